//! What a screen is, and how keys and the mouse reach its controls. Written once here, so that every
//! screen works by keyboard alone and by mouse alone.

use std::time::Duration;

use super::{
    input::{Input, Key, MouseButton},
    sheet::{Control, Sheet},
    shell::Shell,
    style::{FRAME, Stamps},
};
use crate::{
    game::Seat,
    gfx::Image,
    grid::{Direction, Pos, Rect},
    random::Seed,
};

/// The pointer must move this many pixels for a click to become a drag.
const DRAG_DISTANCE: i32 = 4;

/// The screens that one can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Title,
    Muster(Seed),
    Play,
    Pause,
    Pack(Seat),
    Book,
    Advance(Seat),
    Map,
    /// The map, on which the author picks a cell to go to.
    Jump,
    /// The author's keys.
    Tools,
    Chronicle,
    Foe,
    Help,
    Options,
    Keys,
    Load,
    Save,
    Ending,
    Descent,
    Arcade(Seed),
    /// Asks for a line of text, which goes to the screen beneath.
    Ask {
        question: &'static str,
        text: String,
        longest: usize,
        keypad: Keypad,
    },
}

/// The keys that are drawn for the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    Letters,
    Digits,
}

impl Route {
    pub const fn asking_for_seed(text: String) -> Self {
        Self::Ask { question: "Which seed?", text, longest: 20, keypad: Keypad::Digits }
    }
}

pub enum Flow {
    Stay,
    /// Stays, with a picture that time has changed.
    Redraw,
    Open(Route),
    Close,
    Replace(Route),
    /// Closes, and hands the text to the screen beneath.
    Answer(String),
    /// Closes every screen, and opens this one.
    Restart(Route),
    Screenshot,
    Quit,
}

impl Flow {
    pub const fn play_if(has_loaded: bool) -> Self {
        if has_loaded { Self::Restart(Route::Play) } else { Self::Stay }
    }
}

/// How a control was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// The left button, or Enter.
    Plain,
    /// The right button, or Space.
    Other,
}

pub trait Page {
    type Choice: Clone + PartialEq;
    /// Whether the screen beneath shows round it.
    const IS_DIALOG: bool = false;
    /// Whether some control always has the focus, and the arrow keys move it.
    const HAS_CURSOR: bool = true;
    /// Whether even the key for a screenshot closes it.
    const IS_FLEETING: bool = false;

    /// `None` if it has nothing to show, which closes it.
    fn compose(&self, sheet: &mut Sheet<Self::Choice>, shell: &mut Shell) -> Option<()>;

    fn choose(&mut self, choice: Self::Choice, touch: Touch, shell: &mut Shell) -> Flow;

    /// The control that has the focus at first, if not the first one.
    fn first(&self) -> Option<Self::Choice> {
        None
    }

    /// Sees each input first, and keeps it by answering.
    fn intercept(
        &mut self,
        _: Input,
        _focus: Option<&Self::Choice>,
        _: &mut Shell,
    ) -> Option<Flow> {
        None
    }

    fn dragged(&mut self, _from: Self::Choice, _onto: Self::Choice, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    fn answered(&mut self, _text: String, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    /// Time passes for the topmost screen only.
    fn advance(&mut self, _elapsed: Duration, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    /// What is heard in place of the level's own ambience.
    fn ambience(&self) -> Option<&'static str> {
        None
    }

    /// The window is going.
    fn close(&mut self, _: &mut Shell) {}
}

/// A page of any kind, with its focus.
pub trait Screen {
    fn is_dialog(&self) -> bool;
    fn is_fleeting(&self) -> bool;
    fn ambience(&self) -> Option<&'static str>;
    fn close(&mut self, shell: &mut Shell);
    fn draw(&mut self, frame: &mut Image, stamps: &mut Stamps, shell: &mut Shell, is_top: bool);
    fn handle(&mut self, input: Input, stamps: &mut Stamps, shell: &mut Shell) -> Flow;
    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow;
    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow;
}

struct Drag<C> {
    choice: C,
    picture: String,
    from: Pos,
    /// Where the pointer is, once it has gone far enough.
    at: Option<Pos>,
}

pub struct Focused<P: Page> {
    page: P,
    focus: Option<usize>,
    drag: Option<Drag<P::Choice>>,
}

impl<P: Page + 'static> Focused<P> {
    pub fn boxed(page: P) -> Box<dyn Screen> {
        Box::new(Self { page, focus: None, drag: None })
    }
}

impl<P: Page> Focused<P> {
    /// The controls as they now are, with the focus kept on one of them.
    fn controls(
        &mut self,
        stamps: &mut Stamps,
        shell: &mut Shell,
    ) -> Option<Vec<Control<P::Choice>>> {
        let mut nowhere = Image::new(0, 0);
        let mut sheet = Sheet::new(&mut nowhere, stamps, None);
        self.page.compose(&mut sheet, shell)?;
        let first = self
            .page
            .first()
            .and_then(|first| sheet.controls.iter().position(|it| it.choice == first));
        let focus = if P::HAS_CURSOR { self.focus.or(first).or(Some(0)) } else { self.focus };
        self.focus =
            focus.zip(sheet.controls.len().checked_sub(1)).map(|(focus, last)| focus.min(last));
        Some(sheet.controls)
    }

    fn point(&mut self, at: Pos, controls: &[Control<P::Choice>]) -> Option<usize> {
        let under = controls.iter().rposition(|control| control.area.contains(at));
        self.focus = under.or(self.focus.filter(|_| P::HAS_CURSOR));
        under
    }

    fn choose(&mut self, choice: P::Choice, touch: Touch, shell: &mut Shell) -> Flow {
        if P::HAS_CURSOR {
            shell.sound("click");
        }
        self.page.choose(choice, touch, shell)
    }

    fn press(&mut self, key: Key, controls: &[Control<P::Choice>], shell: &mut Shell) -> Flow {
        let focused = self.focus.map(|focus| controls[focus].choice.clone());
        match (key, focused) {
            (Key::Escape, _) => Flow::Close,
            (Key::Enter, Some(choice)) => self.choose(choice, Touch::Plain, shell),
            (Key::Space, Some(choice)) => self.choose(choice, Touch::Other, shell),
            _ => Flow::Stay,
        }
    }
}

/// The control that lies most nearly one way from another. Past the last comes the farthest back.
fn neighbour<C>(controls: &[Control<C>], from: usize, way: Direction) -> usize {
    let (origin, (dx, dy)) = (controls[from].area, way.delta());
    let remoteness = |&(_, control): &(usize, &Control<C>)| {
        let (area, middle) = (control.area, origin.centre());
        let along = (area.centre().x - middle.x) * dx + (area.centre().y - middle.y) * dy;
        let shared = area.overlap(match dx {
            0 => Rect { y: area.y, ..origin },
            _ => Rect { x: area.x, ..origin },
        });
        let aside =
            ((area.centre().x - middle.x) * dy).abs() + ((area.centre().y - middle.y) * dx).abs();
        let penalty =
            if shared.width * shared.height > 0 { aside / 8 } else { FRAME.width + 2 * aside };
        if along > 0 { along + penalty } else { 8 * FRAME.width + along + penalty }
    };
    let others = controls.iter().enumerate().filter(|&(index, _)| index != from);
    others.min_by_key(remoteness).map_or(from, |(index, _)| index)
}

pub const fn arrow(key: Key) -> Option<Direction> {
    match key {
        Key::Up => Some(Direction::North),
        Key::Right => Some(Direction::East),
        Key::Down => Some(Direction::South),
        Key::Left => Some(Direction::West),
        _ => None,
    }
}

impl<P: Page> Screen for Focused<P> {
    fn is_dialog(&self) -> bool {
        P::IS_DIALOG
    }

    fn is_fleeting(&self) -> bool {
        P::IS_FLEETING
    }

    fn ambience(&self) -> Option<&'static str> {
        self.page.ambience()
    }

    fn close(&mut self, shell: &mut Shell) {
        self.page.close(shell);
    }

    fn draw(&mut self, frame: &mut Image, stamps: &mut Stamps, shell: &mut Shell, is_top: bool) {
        if P::HAS_CURSOR {
            self.controls(stamps, shell);
        }
        let mut sheet = Sheet::new(frame, stamps, self.focus.filter(|_| is_top));
        self.page.compose(&mut sheet, shell);
        if let Some(Drag { picture, at: Some(at), .. }) = &self.drag {
            sheet.picture(at.shifted(-8, -8), picture);
        }
    }

    fn handle(&mut self, input: Input, stamps: &mut Stamps, shell: &mut Shell) -> Flow {
        let Some(controls) = self.controls(stamps, shell) else { return Flow::Close };
        let focused = self.focus.map(|focus| &controls[focus].choice);
        if let Some(flow) = self.page.intercept(input, focused, shell) {
            self.focus = self.focus.filter(|_| P::HAS_CURSOR);
            return flow;
        }
        match input {
            Input::Press(key) | Input::Repeat(key) if arrow(key).is_some() => {
                self.focus =
                    self.focus.zip(arrow(key)).map(|(from, way)| neighbour(&controls, from, way))
            }
            Input::Press(Key::Tab) => self.focus = self.focus.map(|it| (it + 1) % controls.len()),
            Input::Press(key) => return self.press(key, &controls, shell),
            Input::Point(at) => {
                self.point(at, &controls);
                let drag = self
                    .drag
                    .as_mut()
                    .filter(|it| it.at.is_some() || it.from.distance(at) >= DRAG_DISTANCE);
                drag.into_iter().for_each(|drag| drag.at = Some(at));
            }
            Input::Click(at, button) => {
                match (self.point(at, &controls).map(|it| &controls[it]), button) {
                    (Some(Control { choice, drags: Some(picture), .. }), MouseButton::Left) => {
                        self.drag = Some(Drag {
                            choice: choice.clone(),
                            picture: picture.clone(),
                            from: at,
                            at: None,
                        })
                    }
                    (Some(it), MouseButton::Left) => {
                        return self.choose(it.choice.clone(), Touch::Plain, shell);
                    }
                    (Some(it), MouseButton::Right) => {
                        return self.choose(it.choice.clone(), Touch::Other, shell);
                    }
                    (None, MouseButton::Right) if P::HAS_CURSOR => return Flow::Close,
                    (None, _) => {}
                }
            }
            // Without a drag, this ends the click that opened the page, and must not move its focus.
            Input::Release(_) if self.drag.is_none() => {}
            Input::Release(at) => {
                let onto = self.point(at, &controls).map(|it| controls[it].choice.clone());
                return match self.drag.take().zip(onto) {
                    Some((drag, onto)) if drag.choice == onto => {
                        self.choose(onto, Touch::Plain, shell)
                    }
                    Some((drag, onto)) => self.page.dragged(drag.choice, onto, shell),
                    None => Flow::Stay,
                };
            }
            Input::Repeat(_) | Input::Typed(_) => {}
        }
        Flow::Stay
    }

    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow {
        self.page.answered(text, shell)
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        self.page.advance(elapsed, shell)
    }
}
