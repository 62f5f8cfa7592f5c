//! Whole frames as the window makes them: input, rules, saving, baking, drawing and scaling.

use std::{
    collections::BTreeMap,
    hint::black_box,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use emberdeep::{
    bot::{Bot, Tactics},
    game::{Command, Company, Difficulty, Event, Travel},
    platform::{Home, Viewport},
    random::Seed,
    rules::Rules,
    stored::{Snapshot, Step},
    ui::{App, Input, Key, Settings},
    venture::Venture,
};

use crate::timing::{race, report};

const FRAME: Duration = Duration::from_micros(16_667);
/// A recording is watched at a command every 0.2 s, so each command gets four frames.
const STRIDE: Duration = Duration::from_millis(50);

/// No player goes from one key to the next in less.
const LAST_STEP: Duration = Duration::from_millis(120);

/// A window with no screen, which keeps the time of each frame under the name of what it showed.
struct Stage {
    viewport: Viewport,
    buffer: Vec<u32>,
    times: BTreeMap<&'static str, Vec<f64>>,
}

impl Stage {
    fn frame(&mut self, name: &'static str, app: &mut App, key: Option<Key>, elapsed: Duration) {
        let began = Instant::now();
        app.advance(elapsed);
        key.into_iter().for_each(|key| app.handle(Input::Press(key)));
        app.cues().for_each(drop);
        self.viewport.present(app.frame(), black_box(&mut self.buffer));
        self.times.entry(name).or_default().push(began.elapsed().as_secs_f64() * 1e6);
    }

    /// Presses a key, and watches for `frames` frames.
    fn press(&mut self, name: &'static str, app: &mut App, key: Key, frames: usize) {
        (0..frames).for_each(|it| self.frame(name, app, (it == 0).then_some(key), FRAME));
    }

    /// Plays the step that takes the stairs or boards the cart, and visits the screens beyond it.
    fn cross(&mut self, before: Snapshot, step: &Command, folder: &Path) {
        let Some(letter) = step.to_string().chars().next() else { return };
        let app = &mut App::new(Settings::default(), Box::new(Home::at(folder.to_owned())));
        app.play(before);
        black_box((app.advance(FRAME), app.frame()));
        thread::sleep(LAST_STEP);
        self.press("taking the stairs, with the save", app, Key::Sign(letter), 1);
        (0..60).for_each(|_| self.frame("the mountain in section", app, None, FRAME));
        if app.session().is_some_and(|it| it.game().world().escape().is_some()) {
            self.press("the cart, in real time", app, Key::Enter, 300);
            for key in [Key::Left, Key::Right].repeat(40) {
                self.press("the cart, in real time", app, key, 45);
            }
            return;
        }
        self.press("the first of a level", app, Key::Sign('z'), 1);
        for key in ['i', 'b', 'm', 'f'].map(Key::Sign).into_iter().chain([Key::Function(1)]) {
            self.press("opening a page", app, key, 1);
            self.press("closing a page", app, Key::Escape, 1);
        }
        self.press("a hint", app, Key::Sign('h'), 1);
        self.press("a quick save", app, Key::Function(5), 1);
        self.press("a quick load", app, Key::Function(9), 1);
    }
}

/// The first game from `seed` on that the bot wins, and its steps.
fn won_game(seed: Seed) -> (Snapshot, Vec<Step>) {
    let play = |seed| {
        let company = Company::usual(Rules::standard(), Difficulty::Easy, seed);
        let start = Venture::campaign(seed).enter(company);
        let (mut game, mut bot) = (start.game.clone(), Bot::new(Tactics::Full));
        let steps = std::iter::from_fn(|| bot.act(&mut game).map(|it| Step(it.0, it.1))).collect();
        game.world().escape().map(|_| (start, steps))
    };
    (seed..).find_map(play).expect("the bot wins most easy games")
}

pub fn all(seed: Seed) {
    let (viewport, (start, steps)) = (Viewport::new(1280, 800), won_game(seed));
    let mut stage = Stage { viewport, buffer: viewport.buffer(), times: BTreeMap::new() };
    let folder = tempfile::tempdir().expect("a temporary folder");
    let app = &mut App::new(Settings::default(), Box::new(Home::at(folder.path().to_owned())));

    for key in [Key::Right, Key::Down, Key::Down] {
        app.handle(Input::Press(key));
        black_box(app.frame());
    }
    thread::sleep(LAST_STEP);
    stage.press("opening the endless cart run", app, Key::Enter, 1);

    app.play(start.clone());
    let (frame, mut filled) = (app.frame(), viewport.buffer());
    let present = |_| viewport.present(frame, black_box(&mut stage.buffer));
    let [present, fill] = race(21, 100, present, |it| black_box(&mut filled).fill(it as u32 + 1));
    report("frame scaled to 1280x800", present, Some(("filling the buffer", fill)));

    let mut now = start.clone();
    for Step(command, events) in &steps {
        let descends = |event: &Event| match event {
            Event::Moved { to, by: Travel::Stairs } => !now.game.atlas().has_visited(to.level),
            _ => matches!(event, Event::Boarded(_)),
        };
        if events.iter().any(descends) {
            stage.cross(now.clone(), command, folder.path());
        }
        now.game.apply(events);
    }
    let on_foot =
        steps.iter().take_while(|step| !step.1.iter().any(|it| matches!(it, Event::Boarded(_))));
    let frames = 4 * on_foot.count();
    app.watch(start, steps);
    (0..frames).for_each(|_| stage.frame("a whole game, up to the cart", app, None, STRIDE));

    for (name, mut times) in stage.times {
        times.sort_by(f64::total_cmp);
        let late = times.iter().filter(|&&time| time > 16_000.0).count();
        let [median, worst] = [times.len() / 2, times.len() - 1].map(|it| times[it] / 1e3);
        let count = times.len();
        println!(
            "{name:<34}median {median:>6.2} ms, worst {worst:>6.2} ms, {late} of {count} over 16 ms"
        );
    }
}
