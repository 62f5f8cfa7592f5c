//! How keys and the mouse reach a page's controls. Written once here, so that every page works by
//! keyboard alone and by mouse alone.

use std::time::Duration;

use super::{
    input::{Input, Key, MouseButton},
    page::{Flow, Page, Touch},
    sheet::{Control, Sheet},
    shell::Shell,
    style::{FRAME, Stamps},
};
use crate::{
    gfx::Image,
    grid::{Direction, Pos, Rect},
};

/// The pointer must move this many pixels for a click to become a drag.
const DRAG_DISTANCE: i32 = 4;
/// A button that is held down repeats after the first of these, and then at the second.
const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(160);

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
    /// On a page with no cursor, the focus is on whatever is now under this.
    pointer: Option<Pos>,
    drag: Option<Drag<P::Choice>>,
    /// What the left button is down on, and how long it is until that repeats.
    held: Option<(P::Choice, Duration)>,
}

impl<P: Page + 'static> Focused<P> {
    pub fn boxed(page: P) -> Box<dyn Screen> {
        Box::new(Self { page, focus: None, pointer: None, drag: None, held: None })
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
        let focus = match P::HAS_CURSOR {
            true => self.focus.or(first).or(Some(0)),
            false => self.pointer.and_then(|at| under(at, &sheet.controls)),
        };
        self.focus =
            focus.zip(sheet.controls.len().checked_sub(1)).map(|(focus, last)| focus.min(last));
        Some(sheet.controls)
    }

    fn point(&mut self, at: Pos, controls: &[Control<P::Choice>]) -> Option<usize> {
        let under = under(at, controls);
        (self.focus, self.pointer) = (under.or(self.focus), Some(at));
        self.held.take_if(|(held, _)| under.is_none_or(|it| controls[it].choice != *held));
        under
    }

    /// A page that opens over this one takes the mouse's news from it.
    fn follow(&mut self, flow: Flow) -> Flow {
        if matches!(flow, Flow::Open(_)) {
            (self.pointer, self.held) = (None, None);
        }
        flow
    }

    fn choose(&mut self, choice: P::Choice, touch: Touch, shell: &mut Shell) -> Flow {
        if P::HAS_CURSOR {
            shell.sound("click");
        }
        let flow = self.page.choose(choice, touch, shell);
        self.follow(flow)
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

fn under<C>(at: Pos, controls: &[Control<C>]) -> Option<usize> {
    controls.iter().rposition(|control| control.area.contains(at))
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
        match P::HAS_CURSOR || self.pointer.is_some() {
            true => _ = self.controls(stamps, shell),
            false => self.focus = None,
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
            self.pointer = None;
            if P::IS_TYPED_IN && matches!(input, Input::Typed(_) | Input::Press(Key::Backspace)) {
                self.focus = None;
            }
            return self.follow(flow);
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
                        self.held = Some((it.choice.clone(), FIRST_REPEAT));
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
            Input::Release(_) if self.drag.is_none() => self.held = None,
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
            Input::Repeat(_) | Input::Typed(_) | Input::Wheel(_) => {}
        }
        Flow::Stay
    }

    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow {
        self.page.answered(text, shell)
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        let has_repeated = self.held.as_mut().is_some_and(|(choice, left)| {
            let is_due = *left <= elapsed;
            *left = if is_due { REPEAT } else { *left - elapsed };
            is_due && self.page.held(choice.clone(), shell)
        });
        match self.page.advance(elapsed, shell) {
            Flow::Stay if has_repeated => Flow::Redraw,
            flow => self.follow(flow),
        }
    }
}
