//! The whole game as a stack of screens: input goes in, and frames and sounds come out.

use std::{
    sync::{Arc, mpsc::Receiver},
    time::Duration,
};

use super::{
    bindings::Action,
    host::Host,
    input::{Input, Key},
    page::{Flow, Route},
    pages,
    screen::{Focused, Screen},
    session::Session,
    settings::Settings,
    sheet::Sheet,
    shell::Shell,
    style::{self, FRAME, FROST, Stamps},
    workshop::{Bulletin, Workshop},
};
use crate::{
    gfx::{Image, LINE_HEIGHT, wrap},
    grid::Rect,
    random::Seed,
    rules::Name,
    sound::Cue,
    stored::{SaveKind, Snapshot, Step},
};

const SCREENSHOT_SCALE: u32 = 4;
/// The light on a screen that a dialog lies over.
const BENEATH: u8 = 130;

pub struct App {
    shell: Shell,
    /// The last has the input. With none left, the player has quit.
    screens: Vec<Box<dyn Screen>>,
    stamps: Stamps,
    frame: Image,
}

impl App {
    /// At the title screen.
    pub fn new(settings: Settings, host: Box<dyn Host>) -> Self {
        let (shell, frame) = (Shell::new(settings, host), Image::new(FRAME.width, FRAME.height));
        let mut app = Self { shell, screens: Vec::new(), stamps: Stamps::default(), frame };
        app.follow(Flow::Restart(Route::Title));
        app
    }

    /// Begins a new run at once.
    pub fn play(&mut self, start: Snapshot) {
        self.shell.cues.clear();
        self.shell.begin(start);
        self.follow(Flow::Restart(Route::Play));
    }

    /// Keeps the game in play up with its files, and gives the player the author's keys.
    pub fn open_workshop(&mut self, bulletins: Receiver<Bulletin>) {
        self.shell.workshop = Some(Workshop::new(bulletins));
        self.shell
            .session
            .iter_mut()
            .for_each(|it| it.say("The menu (Esc) has the author's keys.", FROST));
    }

    /// Why the game in play is not that of its files as they now are.
    pub fn reload_error(&self) -> Option<&str> {
        self.shell.workshop.as_ref()?.error.as_deref()
    }

    /// Opens the endless cart run, over the title screen.
    pub fn ride(&mut self, seed: Seed) {
        self.follow(Flow::Open(Route::Arcade(seed)));
    }

    pub fn watch(&mut self, start: Snapshot, steps: Vec<Step>) {
        self.shell.cues.clear();
        self.shell.session = Some(Session::new(start, &self.shell.settings));
        self.screens = vec![Focused::boxed(pages::Viewer::new(steps))];
    }

    pub fn warn(&mut self, words: String) {
        self.shell.complain(words);
    }

    pub fn session(&self) -> Option<&Session> {
        self.shell.session.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    pub fn notice(&self) -> Option<&str> {
        self.shell.notice.as_ref().map(|(words, _)| &**words)
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// The window is going, so the game is saved. An error says why it was not.
    pub fn close(&mut self) -> Result<(), String> {
        self.screens.iter_mut().for_each(|screen| screen.close(&mut self.shell));
        let is_kept = self.shell.save_for_leaving();
        self.shell.leave();
        self.screens.clear();
        if is_kept { Ok(()) } else { Err(self.notice().unwrap_or_default().to_owned()) }
    }

    /// After a panic. The game may be in any state, so it replaces none of the usual saves. Returns
    /// what became of it, if one was in play.
    pub fn salvage(&mut self) -> Option<String> {
        let is_in_play = self.shell.has_news && self.shell.game()?.world().ending().is_none();
        let outcome = is_in_play.then(|| match self.shell.save(SaveKind::Crash) {
            true => "The game was saved. It is under Load, as \"After a crash\".".into(),
            false => self.notice().unwrap_or_default().to_owned(),
        });
        self.screens.iter_mut().for_each(|screen| screen.close(&mut self.shell));
        self.shell.leave();
        outcome
    }

    pub fn handle(&mut self, input: Input) {
        if matches!(input, Input::Press(_) | Input::Click(..)) {
            self.shell.notice = None;
        }
        // A function key cannot be meant for anything that is being typed.
        let action = match input {
            Input::Press(key @ Key::Function(_)) => self.shell.settings.keys.action(key),
            _ => None,
        };
        let Self { screens, stamps, shell, .. } = self;
        let flow = match (screens.last_mut(), action) {
            (Some(_), Some(Action::Screenshot)) => Flow::Screenshot,
            (Some(screen), _) => screen.handle(input, stamps, shell),
            (None, _) => Flow::Stay,
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay | Flow::Redraw => {}
            Flow::Open(route) => self.screens.push(pages::open(route, &mut self.shell)),
            Flow::Close => _ = self.screens.pop(),
            Flow::Replace(route) => {
                [Flow::Close, Flow::Open(route)].into_iter().for_each(|it| self.follow(it))
            }
            Flow::Answer(text) => {
                self.screens.pop();
                let flow =
                    self.screens.last_mut().map(|screen| screen.answered(text, &mut self.shell));
                self.follow(flow.unwrap_or(Flow::Stay));
            }
            Flow::Restart(route) => self.screens = vec![pages::open(route, &mut self.shell)],
            Flow::Screenshot => self.take_screenshot(),
            Flow::Quit => {
                self.shell.leave();
                self.screens.clear();
            }
        }
    }

    fn take_screenshot(&mut self) {
        self.screens.pop_if(|screen| screen.is_fleeting());
        let png = self.frame().to_png(SCREENSHOT_SCALE).map_err(anyhow::Error::from);
        match png.and_then(|png| self.shell.host.keep_screenshot(&png)) {
            Ok(name) => self.shell.notice = Some((format!("Saved {name}."), FROST)),
            Err(error) => self.shell.complain(format!("The screenshot was not saved: {error:#}.")),
        }
    }

    /// Returns whether the frame may have changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let has_news = self.shell.read_bulletin().map(|flow| self.follow(flow)).is_some();
        let has_moved = self.shell.session.as_mut().is_some_and(|session| session.advance(elapsed));
        let flow =
            self.screens.last_mut().map_or(Flow::Stay, |it| it.advance(elapsed, &mut self.shell));
        let is_new = !matches!(flow, Flow::Stay);
        self.follow(flow);
        has_news || has_moved || is_new
    }

    /// The sounds that have come up since the last call.
    pub fn cues(&mut self) -> impl Iterator<Item = Cue> {
        let in_play = self.shell.session.iter_mut().flat_map(|session| session.cues.drain(..));
        self.shell.cues.drain(..).chain(in_play)
    }

    pub fn ambience(&self) -> Name {
        let theme = self.shell.game().map_or("title", |game| &game.world().level().map().theme);
        let theme = self.screens.last().and_then(|screen| screen.ambience()).unwrap_or(theme);
        format!("ambience/{theme}").into()
    }

    pub fn frame(&mut self) -> &Image {
        let Self { screens, stamps, shell, frame } = self;
        let look = shell.look();
        if !Arc::ptr_eq(look, frame.look()) {
            (*frame, *stamps) = (Image::in_look(look, FRAME.width, FRAME.height), Stamps::of(look));
        }
        let (first, count) =
            (screens.iter().rposition(|it| !it.is_dialog()).unwrap_or(0), screens.len());
        for (index, screen) in screens.iter_mut().enumerate().skip(first) {
            if index == first || index + 1 == count {
                if index > first {
                    style::dim(frame, FRAME, BENEATH);
                }
                screen.draw(frame, stamps, shell, index + 1 == count);
            }
        }
        if let Some(workshop) = &shell.workshop {
            workshop.draw_error(&mut Sheet::new(frame, stamps, None));
        }
        if let Some(line) = &shell.notice {
            let height = wrap(&line.0, 268).count().min(8) as i32 * LINE_HEIGHT + 11;
            let area = Rect::new(20, FRAME.height - height - 8, 280, height);
            style::panel(frame, area);
            Sheet::<()>::new(frame, stamps, None)
                .paragraphs(area.grown(-5), std::slice::from_ref(line));
        }
        frame
    }
}
