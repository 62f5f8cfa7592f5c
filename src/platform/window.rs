//! The window's loop. It draws only when something has changed.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use minifb::{MouseMode, ScaleMode, Window, WindowOptions};

use super::{keyboard::Keyboard, speaker::Speaker, viewport::Viewport};
use crate::{
    gfx::Image,
    grid::Pos,
    ui::{App, FRAME, Input, MouseButton},
};

/// Fits on a small laptop's screen.
const FIRST_SCALE: usize = 3;
/// Mouse buttons can only be polled, so this must be quick enough to see any click.
const POLLS_A_SECOND: usize = 120;
/// Two polls, less a little, so that motion is drawn at every other one.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);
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

/// Runs the game in a window until the player leaves. The game is saved however the window
/// closes, and when the process is asked to end.
pub fn play(mut app: App, title: &str) -> Result<()> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let [width, height] = [FRAME.width, FRAME.height].map(|side| side as usize * FIRST_SCALE);
    let window = Window::new(title, width, height, options).map_err(|error| {
        anyhow!("cannot open a window: {error:?}\nWith no display, `emberdeep screenshot --seed 7 -o view.png` draws the view to a file.")
    })?;
    match panic::catch_unwind(AssertUnwindSafe(|| run(window, &mut app))) {
        Ok(ran) => app.close().map_err(anyhow::Error::msg).and(ran),
        Err(_) => Err(anyhow!("the game has crashed. {}", app.salvage().unwrap_or_default())),
    }
}

fn run(mut window: Window, app: &mut App) -> Result<()> {
    let (sender, inputs) = mpsc::channel();
    window.set_input_callback(Box::new(Keyboard::new(sender)));
    window.set_target_fps(POLLS_A_SECOND);
    let (speaker, mut mouse, mut viewport) =
        (Speaker::open(), Mouse::default(), Viewport::new(0, 0));
    let (mut buffer, mut shown) = (viewport.buffer(), Image::new(0, 0));
    let (mut polled, mut painted, mut is_stale) = (Instant::now(), Instant::now(), true);
    let is_ending = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A second signal ends a game that has hung.
        signal_hook::flag::register_conditional_default(signal, is_ending.clone())?;
        signal_hook::flag::register(signal, is_ending.clone())?;
    }
    while window.is_open() && app.is_open() && !is_ending.load(Ordering::Relaxed) {
        let now = Instant::now();
        is_stale |= app.advance(now - std::mem::replace(&mut polled, now));
        let mut is_urgent = false;
        for input in inputs.try_iter().chain(mouse.poll(&window, viewport)) {
            app.handle(input);
            (is_stale, is_urgent) = (true, true);
        }
        let (width, height) = window.get_size();
        if Viewport::new(width, height) != viewport {
            viewport = Viewport::new(width, height);
            (buffer, shown, is_stale) = (viewport.buffer(), Image::new(0, 0), true);
        }
        let mut is_new = false;
        if is_stale && (is_urgent || now - painted >= SHORTEST_FRAME) {
            speaker.set_volume(app.settings().loudness());
            speaker.set_ambience(Some(app.ambience()));
            app.cues().for_each(|cue| speaker.play(cue));
            let frame = app.frame();
            (is_stale, is_new) = (false, *frame != shown);
            if is_new {
                viewport.present(frame, &mut buffer);
                shown.clone_from(frame);
            }
        }
        if is_new || now - painted > REPAINT_INTERVAL {
            window.update_with_buffer(&buffer, viewport.size().0, viewport.size().1)?;
            painted = now;
        } else {
            window.update();
        }
    }
    Ok(())
}

#[derive(Default)]
struct Mouse {
    at: Option<Pos>,
    was_down: [bool; 2],
    /// Where the pointer happens to lie when the window opens is no choice of the player's.
    has_polled: bool,
}

impl Mouse {
    /// What the mouse has done over the frame since the last call.
    fn poll(&mut self, window: &Window, viewport: Viewport) -> impl Iterator<Item = Input> + use<> {
        let is_down = [minifb::MouseButton::Left, minifb::MouseButton::Right]
            .map(|it| window.get_mouse_down(it));
        let was_down = std::mem::replace(&mut self.was_down, is_down);
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let pixel = pointer.and_then(|(x, y)| viewport.frame_pixel(Pos::new(x as i32, y as i32)));
        let has_moved = std::mem::replace(&mut self.at, pixel) != pixel && self.has_polled;
        self.has_polled |= viewport != Viewport::new(0, 0);
        let at = pixel.unwrap_or(Pos::new(-1, -1));
        let wheel = window.get_scroll_wheel().map(|(_, up)| up).filter(|&up| up != 0.0);
        let happenings = [
            (has_moved, Input::Point(at)),
            (is_down[0] && !was_down[0] && pixel.is_some(), Input::Click(at, MouseButton::Left)),
            (is_down[1] && !was_down[1] && pixel.is_some(), Input::Click(at, MouseButton::Right)),
            (was_down[0] && !is_down[0], Input::Release(at)),
            (wheel.is_some(), Input::Wheel(wheel.unwrap_or_default().signum() as i8)),
        ];
        happenings.into_iter().filter_map(|(happened, input)| happened.then_some(input))
    }
}
