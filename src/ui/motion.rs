//! What moves in the picture after a command. None of it delays the next one.

use std::time::Duration;

use super::{
    settings::Settings,
    style::{self, BLOOD, Line},
};
use crate::{
    game::{Command, Event, Seat, Travel, World, percent},
    gfx::{Image, Light, ONE_LEVEL, text_width},
    grid::Pos,
    random::scatter,
    view::{self, Antic, Glide, LIFT_STEPS, Moment, Posture, SUBCELLS, Wisp},
};

const GLIDE: Duration = Duration::from_millis(120);
const BUTTON_PRESS: Duration = Duration::from_millis(110);
/// From one flicker of the torch, and one phase of the water, to the next.
const BEAT: Duration = Duration::from_millis(125);
/// How much light is lost with no torch at all, and at most in a flicker.
const DARK: u32 = 140;
const FLICKER: u32 = 12;
/// How far a number floats up, in pixels.
const RISE: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Show {
    Flight {
        picture: String,
        from: Pos,
        to: Pos,
        shines: bool,
    },
    /// Its pictures are this name with `_1` to `_3`.
    Burst {
        picture: String,
        at: Pos,
    },
    Corpse {
        picture: String,
        at: Pos,
    },
    Pose {
        at: Pos,
        posture: Posture,
    },
    Stride {
        from: Pos,
        to: Pos,
    },
    Leaf {
        at: Pos,
        rises: bool,
    },
    /// Over a cell, in one of several columns so that those of one round do not overlap.
    Number {
        at: Pos,
        column: i32,
        line: Line,
    },
    /// On a hero's portrait.
    Mark {
        seat: Seat,
        line: Line,
    },
    Jolt,
}

/// A show, and its time counted from its command.
#[derive(Clone, Debug)]
pub struct Timed {
    pub show: Show,
    pub start: Duration,
    pub length: Duration,
}

#[derive(Default)]
pub struct Motion {
    clock: Duration,
    shows: Vec<Timed>,
    glide: Option<(Glide, Image, Duration)>,
    pressed: Option<(Command, Duration)>,
}

impl Motion {
    /// A step or a turn glides, unless something else moved the party too.
    pub fn glide_of(command: &Command, events: &[Event]) -> Option<Glide> {
        let mut moves =
            events.iter().filter(|it| matches!(it, Event::Moved { .. } | Event::Turned(_)));
        match (command, moves.next()?, moves.next()) {
            (Command::Step(way), Event::Moved { by: Travel::Step, .. }, None) => {
                Some(Glide::Step(*way))
            }
            (Command::TurnLeft, ..) => Some(Glide::TurnLeft),
            (Command::TurnRight, ..) => Some(Glide::TurnRight),
            _ => None,
        }
    }

    pub fn glide(&mut self, glide: Glide, from: Image) {
        self.glide = Some((glide, from, self.clock));
    }

    /// Poses belong to the cells that monsters were in, so a new command ends them. New numbers take
    /// the place of old ones.
    pub fn begin(&mut self, command: &Command, shows: Vec<Timed>) {
        const MOST_SHOWS: usize = 64;
        let is_number = |it: &Timed| matches!(it.show, Show::Number { .. });
        let has_numbers = shows.iter().any(is_number);
        self.shows.retain(|it| !matches!(it.show, Show::Pose { .. } | Show::Stride { .. }));
        self.shows.retain(|it| !(has_numbers && is_number(it)));
        self.shows.extend(shows.into_iter().map(|it| Timed { start: self.clock + it.start, ..it }));
        self.shows.drain(..self.shows.len().saturating_sub(MOST_SHOWS));
        self.pressed = Some((command.clone(), self.clock));
    }

    fn beat(&self) -> u32 {
        (self.clock.as_millis() / BEAT.as_millis()) as u32
    }

    pub fn is_busy(&self) -> bool {
        !self.shows.is_empty() || self.glide.is_some() || self.pressed.is_some()
    }

    /// Returns whether the picture may have changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let (was_busy, beat, now) = (self.is_busy(), self.beat(), self.clock + elapsed);
        self.clock = now;
        self.shows.retain(|it| now < it.start + it.length);
        self.glide.take_if(|(.., start)| now >= *start + GLIDE);
        self.pressed.take_if(|(_, start)| now >= *start + BUTTON_PRESS);
        was_busy || self.beat() != beat
    }

    pub fn is_pressed(&self, command: &Command) -> bool {
        self.pressed.as_ref().is_some_and(|(pressed, _)| pressed == command)
    }

    /// Each show that is running, with how far it has got, from 0 to 1.
    fn running(&self) -> impl Iterator<Item = (&Show, f32)> {
        let progress =
            |it: &Timed| Some(self.clock.checked_sub(it.start)?.div_duration_f32(it.length));
        self.shows.iter().rev().filter_map(move |it| Some((&it.show, progress(it)?)))
    }

    /// The newest words on a hero's portrait.
    pub fn mark_on(&self, hero: Seat) -> Option<&Line> {
        self.running().find_map(|(show, _)| match show {
            Show::Mark { seat, line } if *seat == hero => Some(line),
            _ => None,
        })
    }

    pub fn moment(&self, world: &World, settings: &Settings) -> Moment {
        let (rules, beat) = (world.rules(), self.beat());
        let light = world.company().map_or(100, |company| company.light(rules, world.clock()));
        let flicker =
            if settings.flashes && light > 0 { scatter(beat as i32, 0, 0) % FLICKER } else { 0 };
        let gloom = percent(DARK, 100 - light)
            .max(rules.theme(&world.level().map().theme).gloom.into())
            + flicker;
        let gloom = gloom.min(Light::MAX.into()) as Light / ONE_LEVEL;
        let mut moment = Moment { gloom, beat, ..Moment::default() };
        self.running().for_each(|(show, progress)| stage(&mut moment, show, progress, settings));
        moment
    }

    /// Adds what is laid over a view that has been drawn, or done to it.
    pub fn finish(&self, view: &Image, world: &World, settings: &Settings) -> Image {
        let mut view = match &self.glide {
            Some((glide, from, start)) => {
                // It starts a little way in, so that the very first frame answers the key.
                glide.between(
                    from,
                    view,
                    0.12 + 0.88 * (self.clock - *start).div_duration_f32(GLIDE),
                )
            }
            None => view.clone(),
        };
        for (show, progress) in self.running() {
            match show {
                Show::Number { at, column, line: (text, colour) } => {
                    let over = view::pixel_over(world.party().pose(), *at, 0.3);
                    if let Some(pixel) = over.filter(|_| world.is_in_plain_view(world.here(*at))) {
                        let rise = (RISE * progress) as i32 + 5 * (column % 2);
                        let corner = pixel.shifted(
                            [0, -16, 16, -30, 30][*column as usize % 5] - text_width(text) / 2,
                            -rise,
                        );
                        style::outlined(&mut view, corner, text, *colour);
                    }
                }
                Show::Jolt => jolt(&mut view, progress, settings),
                _ => {}
            }
        }
        view
    }
}

fn jolt(view: &mut Image, progress: f32, settings: &Settings) {
    if settings.shake {
        let (x, y) = [(-2, 1), (2, -1), (-1, -1), (1, 0)][(progress * 4.0) as usize % 4];
        view.paste(Pos::new(x, y), &view.clone());
    }
    if settings.flashes {
        [0, -1].into_iter().for_each(|inset| view.outline(view.bounds().grown(inset), BLOOD));
    }
}

/// The point `progress` of the way from one cell to another, in subcells from the middle of `base`.
fn along(from: Pos, to: Pos, progress: f32, base: Pos) -> Pos {
    let axis = |from: i32, to: i32, base: i32| {
        (from - base) * SUBCELLS + (((to - from) * SUBCELLS) as f32 * progress).round() as i32
    };
    Pos::new(axis(from.x, to.x, base.x), axis(from.y, to.y, base.y))
}

fn stage(moment: &mut Moment, show: &Show, progress: f32, settings: &Settings) {
    let (origin, still) = (Pos::default(), Pos::default());
    let mut wisp =
        |picture, at, height, shines| moment.wisps.push(Wisp { picture, at, height, shines });
    match *show {
        Show::Flight { ref picture, from, to, shines } => {
            wisp(picture.clone(), along(from, to, 0.2 + 0.7 * progress, origin), 0.28, shines)
        }
        Show::Burst { ref picture, at } => {
            let frame = 1 + (progress * 3.0) as u8;
            wisp(
                format!("{picture}_{frame}"),
                along(at, at, 0.0, origin),
                0.08,
                settings.flashes && frame == 2,
            )
        }
        Show::Corpse { ref picture, at } => {
            wisp(picture.clone(), along(at, at, 0.0, origin), 0.0, false)
        }
        Show::Pose { at, posture } => {
            let flashes = settings.flashes && posture == Posture::Hurt && progress < 0.25;
            moment.antics.push(Antic { cell: at, posture, drift: still, flashes })
        }
        Show::Stride { from, to } => {
            let drift = if settings.gliding { along(from, to, progress, to) } else { still };
            moment.antics.push(Antic { cell: to, posture: Posture::Step, drift, flashes: false })
        }
        Show::Leaf { at, rises } if settings.gliding => {
            let lift = if rises { progress } else { 1.0 - progress } * f32::from(LIFT_STEPS);
            moment.leaves.push((at, lift as u8))
        }
        Show::Leaf { .. } | Show::Number { .. } | Show::Mark { .. } | Show::Jolt => {}
    }
}
