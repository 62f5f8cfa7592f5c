//! A game as the player meets it: its log, its motion, its sounds and its view.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use super::{
    cart::{Cab, dashboard},
    log::Log,
    motion::Motion,
    settings::Settings,
    sheet::Sheet,
    style::{BRIGHT, FROST, Line, PLAIN, capitalised},
    telling::{self, Telling},
};
use crate::{
    game::{Command, Event, Game, Refusal, Ride, Seat, Travel, World},
    gfx::{Image, Look, Rgb},
    grid::{Pos, Rect},
    rules::Name,
    solve::{self, Hint},
    sound::Cue,
    stored::{Label, Provenance, SaveKind, Snapshot, Thumbnail},
    view::{self, Moment, Renderer, TUNNEL_VIEW},
};

/// How much help the player has had with the step that they are on.
enum Help {
    None,
    Nudged(String),
    Shown(Hint),
}

pub struct Session {
    now: Snapshot,
    /// The world as far as it has been told of. It follows by events, since a copy for each command
    /// would cost as much as the dungeon is large.
    told: World,
    pub(super) log: Log,
    pub(super) motion: Motion,
    pub(super) cab: Cab,
    /// The sounds that have not been played yet.
    pub(super) cues: Vec<Cue>,
    help: Help,
    /// The kinds of monster that have been described.
    met: BTreeSet<Name>,
    /// The spell that each recruit has at the ready, and who cast last.
    readied: BTreeMap<Name, Name>,
    last_caster: Option<Name>,
    look: Arc<Look>,
    pub(super) killer: Option<Name>,
    renderer: Renderer,
}

/// As much of the view from a cart as the dungeon's view has room for.
fn middle(view: &Image) -> Image {
    view.cropped(Rect::new((TUNNEL_VIEW.width - view::WIDTH) / 2, 0, view::WIDTH, view::HEIGHT))
}

impl Session {
    pub fn new(start: Snapshot, settings: &Settings) -> Self {
        let (mut log, world) = (Log::default(), start.game.world());
        let name = start.provenance.level_name(world, world.party().place.level);
        let title = start.provenance.title().map_or_default(|title| format!(" {title}."));
        log.say(format!("{name}.{title}"), BRIGHT);
        let aim = match start.provenance.seed {
            Some(_) => "Bring out the Ember.",
            None => "Find the stairs down.",
        };
        log.say(settings.keys.fill_in(&format!("{aim} {{help}} gives help.")), PLAIN);
        let look = Look::of(&start.pictures);
        Self {
            told: start.game.world().clone(),
            now: start,
            log,
            motion: Motion::default(),
            cab: Cab::new(&look),
            cues: Vec::new(),
            help: Help::None,
            met: BTreeSet::new(),
            readied: BTreeMap::new(),
            last_caster: None,
            killer: None,
            renderer: Renderer::new(look.clone()),
            look,
        }
    }

    /// Takes over what an earlier session has baked, and the monsters that it has described, if it
    /// was in a dungeon like this one.
    pub(super) fn succeed(&mut self, earlier: Self) {
        if (&earlier.now.pictures, earlier.provenance()) == (&self.now.pictures, self.provenance())
        {
            (self.look, self.renderer, self.met) = (earlier.look, earlier.renderer, earlier.met);
            self.cab = earlier.cab.emptied();
        }
    }

    /// Goes on with another game, keeping the log.
    pub(super) fn replace(&mut self, next: Snapshot) {
        if !Arc::ptr_eq(self.told.levels(), next.game.world().levels()) {
            self.look = Look::of(&next.pictures);
            self.renderer = Renderer::new(self.look.clone());
            self.cab = Cab::new(&self.look);
        }
        self.told = next.game.world().clone();
        (self.now, self.motion, self.help) = (next, Motion::default(), Help::None);
    }

    pub fn look(&self) -> &Arc<Look> {
        &self.look
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.now
    }

    pub fn game(&self) -> &Game {
        &self.now.game
    }

    pub fn provenance(&self) -> &Provenance {
        &self.now.provenance
    }

    /// The messages in the log, oldest first.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.log.texts()
    }

    pub fn say(&mut self, text: impl Into<String>, colour: Rgb) {
        self.log.age();
        self.log.say(text, colour);
    }

    /// Plays one command and tells of it.
    pub fn perform(
        &mut self,
        command: &Command,
        settings: &Settings,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.now.game.perform(command)?;
        self.present(command, &events, settings);
        Ok(events)
    }

    /// The same, with a refusal told in the log.
    pub fn attempt(&mut self, command: &Command, settings: &Settings) {
        if let Err(refusal) = self.perform(command, settings) {
            self.say(refusal.to_string(), PLAIN);
        }
    }

    /// Shows a recorded command.
    pub fn replay(&mut self, command: &Command, events: &[Event], settings: &Settings) {
        self.now.game.apply(events);
        if let Command::Cast(seat, spell) = command {
            self.ready(*seat, spell.clone());
        }
        self.present(command, events, settings);
    }

    fn present(&mut self, command: &Command, events: &[Event], settings: &Settings) {
        let (Snapshot { game, provenance, .. }, before) = (&self.now, &mut self.told);
        if let Some(glide) = Motion::glide_of(command, events).filter(|_| settings.gliding) {
            let moment = self.motion.moment(before, settings);
            self.motion.glide(glide, self.renderer.draw(before, &moment).clone());
        }
        if let (Command::Drive(drive), Some(escape)) = (command, before.escape()) {
            self.cues.extend(self.cab.show(*drive, &escape.ride()));
            game.world().escape().into_iter().for_each(|it| self.cab.head_for(it.ride().lane()));
        }
        self.killer = game.world().killer(events).cloned();
        let Telling { lines, cues, shows } =
            telling::tell(before, game.world(), events, provenance, settings);
        debug_assert!(self.told == *game.world(), "the events leave something out");
        // A monster is described before the blows, which matter more and so must stay in sight.
        let lines = Vec::from_iter(self.meet_monster().into_iter().chain(lines));
        if !lines.is_empty() {
            self.log.age();
        }
        lines.into_iter().for_each(|(text, colour)| self.log.say(text, colour));
        self.cues.extend(cues);
        self.motion.begin(command, shows);
        self.follow_trail(command, events);
    }

    /// What there is to say of the foe ahead, if its kind is new to the party.
    fn meet_monster(&mut self) -> Option<Line> {
        let world = self.now.game.world();
        let mob = world.monster(world.foe()?).filter(|mob| self.met.insert(mob.kind.clone()))?;
        let kind = world.kind_of(mob);
        Some((format!("{}: {}", capitalised(&kind.title), kind.lore), FROST))
    }

    /// Puts a spell at the ready, as the one to cast again.
    pub(super) fn ready(&mut self, seat: Seat, spell: Name) {
        let recruit = self.game().company()[seat].recruit.clone();
        self.readied.insert(recruit.clone(), spell);
        self.last_caster = Some(recruit);
    }

    pub(super) fn readied(&self, seat: Seat) -> Option<&Name> {
        let hero = &self.game().company()[seat];
        self.readied.get(&hero.recruit).or(hero.spells.first())
    }

    /// Until someone has cast, it is the hindmost hero.
    pub(super) fn last_caster(&self) -> Seat {
        let seat = self.last_caster.as_ref().and_then(|it| self.game().company().seat_of(it));
        seat.unwrap_or(Seat::RearRight)
    }

    /// A nudge first. If the next thing to do is still the same when asked again, the way to it.
    pub(super) fn give_hint(&mut self) {
        if self.game().world().escape().is_some() {
            return;
        }
        let hint = solve::hint(self.game().world());
        match &self.help {
            Help::Nudged(nudge) | Help::Shown(Hint { nudge, .. }) if *nudge == hint.nudge => {
                self.say(&hint.way, FROST);
                self.help = Help::Shown(hint);
            }
            _ => {
                self.say(&hint.nudge, FROST);
                self.help = Help::Nudged(hint.nudge);
            }
        }
    }

    pub(super) fn trail(&self) -> &[Pos] {
        if let Help::Shown(hint) = &self.help { &hint.trail } else { &[] }
    }

    fn follow_trail(&mut self, command: &Command, events: &[Event]) {
        let here = self.game().world().party().place.at;
        let Help::Shown(Hint { trail, .. }) = &mut self.help else { return };
        trail.drain(..trail.iter().position(|&at| at == here).map_or(0, |index| index + 1));
        let is_carried_off =
            events.iter().any(|it| matches!(it, Event::Moved { by, .. } if *by != Travel::Step));
        if trail.is_empty() || is_carried_off || (trail.len() == 1 && *command == Command::Use) {
            self.help = Help::None;
        }
    }

    /// Lets time pass for the picture alone. Returns whether it may have changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if self.told.has_prize() {
            self.cab.warm_up();
        }
        self.motion.advance(elapsed) | self.cab.advance(elapsed)
    }

    /// Ends all motion, and stops the light at its brightest.
    pub fn settle(&mut self) {
        self.motion = Motion::default();
        self.cab.settle();
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_busy() || self.cab.is_busy()
    }

    /// The 200x150 view alone.
    pub fn view(&mut self, settings: &Settings, is_lit: bool) -> Image {
        if let Some(escape) = self.game().world().escape() {
            return middle(&self.cab.view(&escape.ride(), settings, is_lit));
        }
        let world = self.now.game.world();
        let moment = Moment { is_unlit: !is_lit, ..self.motion.moment(world, settings) };
        let view = self.renderer.draw(world, &moment);
        self.motion.finish(view, world, settings)
    }

    /// The whole frame, with the party in the cart.
    pub(super) fn draw_escape<C>(
        &mut self,
        sheet: &mut Sheet<C>,
        ride: &Ride,
        settings: &Settings,
        is_lit: bool,
    ) {
        if sheet.is_shown() {
            dashboard::draw(sheet.frame, &mut self.cab, ride, settings, is_lit);
            dashboard::escape_gauges(sheet, self.game(), ride);
        }
    }

    /// Not even a thumbnail may show a picture from outside the dungeon's folder.
    fn thumbnail(&mut self) -> Thumbnail {
        let (pictures, settings) = (Arc::new(self.now.pictures.shareable()), Settings::default());
        if pictures != self.now.pictures {
            return Self::new(Snapshot { pictures, ..self.now.clone() }, &settings).thumbnail();
        }
        let world = self.now.game.world();
        let view = match world.escape() {
            Some(escape) => &middle(&self.cab.view(&escape.ride(), &settings, true)),
            None => self.renderer.draw(world, &Moment::default()),
        };
        Thumbnail(view.resized(view::WIDTH / 2, view::HEIGHT / 2).to_png(1).unwrap_or_default())
    }

    pub(super) fn label(&mut self, kind: SaveKind, saved_at: i64) -> Label {
        // Drawing may be what crashed.
        let thumbnail =
            if kind == SaveKind::Crash { Thumbnail::default() } else { self.thumbnail() };
        let Snapshot { game, provenance, .. } = &self.now;
        let names: Vec<&str> = game.company().heroes().map(|(_, hero)| &*hero.name).collect();
        Label {
            kind,
            saved_at,
            dungeon: provenance.title().unwrap_or_else(|| "A map".into()),
            place: provenance.heading(game.world(), game.world().party().place.level),
            party: format!(
                "Level {}: {}",
                game.company().earned_level(game.rules()),
                names.join(", ")
            ),
            thumbnail,
        }
    }
}
