//! The window's loop. It draws only when something has changed.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use minifb::{MouseMode, ScaleMode, Window, WindowOptions};

use super::{keyboard::Keyboard, store, viewport::Viewport};
use crate::{
    gfx::Shades,
    grid::Pos,
    ui::{FRAME, Input, MouseButton, Request, Session},
};

/// Fits on a small laptop's screen.
const FIRST_SCALE: usize = 3;
const SCREENSHOT_SCALE: u32 = 4;
/// Mouse buttons can only be polled, so this must be quick enough to see any click.
const POLLS_A_SECOND: usize = 120;
/// minifb does not say when the window is uncovered, so it is repainted now and then regardless.
const REPAINT_INTERVAL: Duration = Duration::from_millis(750);

/// minifb crashes if `XMODIFIERS` names an input method that is not running, so this asks for none.
///
/// # Safety
/// No other thread may be running, since this changes the environment.
#[expect(unsafe_code, reason = "the environment is the only way to tell Xlib")]
pub unsafe fn prepare_for_window() {
    if std::env::var_os("XMODIFIERS").is_some() {
        // SAFETY: the caller promises that there is no other thread to read the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

/// Runs a session in a window until the player leaves.
pub fn play(mut session: Session, title: &str) -> Result<()> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let [width, height] = [FRAME.width, FRAME.height].map(|side| side as usize * FIRST_SCALE);
    let mut window = Window::new(title, width, height, options).map_err(|error| {
        anyhow!("cannot open a window: {error:?}\nWith no display, `emberdeep screenshot --seed 7 -o view.png` draws the view to a file.")
    })?;
    let (sender, inputs) = mpsc::channel();
    window.set_input_callback(Box::new(Keyboard::new(sender)));
    window.set_target_fps(POLLS_A_SECOND);

    let mut viewport = Viewport::new(width, height);
    let (mut buffer, mut mouse) = (viewport.buffer(), Mouse::default());
    let (mut polled, mut painted, mut is_stale) = (Instant::now(), Instant::now(), true);
    while window.is_open() {
        let now = Instant::now();
        is_stale |= session.advance(now - std::mem::replace(&mut polled, now));
        for input in inputs.try_iter().chain(mouse.clicks(&window, viewport)) {
            is_stale = true;
            match session.handle(input) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Screenshot) => screenshot(&mut session),
                None => {}
            }
        }
        let (width, height) = window.get_size();
        if Viewport::new(width, height) != viewport {
            viewport = Viewport::new(width, height);
            (buffer, is_stale) = (viewport.buffer(), true);
        }
        if is_stale {
            viewport.present(session.frame(Shades::standard()), &mut buffer);
        }
        if std::mem::take(&mut is_stale) || now - painted > REPAINT_INTERVAL {
            window.update_with_buffer(&buffer, viewport.size().0, viewport.size().1)?;
            painted = now;
        } else {
            window.update();
        }
    }
    Ok(())
}

fn screenshot(session: &mut Session) {
    let png = session.frame(Shades::standard()).to_png(SCREENSHOT_SCALE);
    match png.map_err(anyhow::Error::from).and_then(|png| Ok(store::write_fresh_screenshot(&png)?))
    {
        Ok(name) => session.say(format!("Saved {name}.")),
        Err(error) => session.say(format!("The screenshot was not saved: {error}.")),
    }
}

#[derive(Default)]
struct Mouse {
    was_down: [bool; 2],
}

impl Mouse {
    /// The buttons that have gone down over the frame since the last call.
    fn clicks(
        &mut self,
        window: &Window,
        viewport: Viewport,
    ) -> impl Iterator<Item = Input> + use<> {
        let is_down = [minifb::MouseButton::Left, minifb::MouseButton::Right]
            .map(|button| window.get_mouse_down(button));
        let was_down = std::mem::replace(&mut self.was_down, is_down);
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let pixel = pointer.and_then(|(x, y)| viewport.frame_pixel(Pos::new(x as i32, y as i32)));
        let buttons = [MouseButton::Left, MouseButton::Right].into_iter().enumerate();
        buttons
            .filter(move |&(index, _)| is_down[index] && !was_down[index])
            .filter_map(move |(_, button)| Some(Input::Click(pixel?, button)))
    }
}
