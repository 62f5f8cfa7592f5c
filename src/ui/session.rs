//! A game as the player meets it: input goes in, and a 320x200 frame comes out.

use std::time::Duration;

use super::{
    automap::Automap,
    dialogs,
    effects::Effects,
    hud::{self, FRAME, Hud},
    input::{Input, Intent, Key},
    log::Log,
    narrate::narrate,
    style::{BRIGHT, FROST, PLAIN, Provenance, Stamps},
};
use crate::{
    game::{Command, Event, Game, Travel, World},
    gfx::{Image, Shades},
    rules::{Name, Rules},
    solve::{self, Hint},
    view::{MapTextures, Renderer},
};

/// What only the platform can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Screenshot,
    Quit,
}

enum Screen {
    Dungeon,
    Map(Automap),
    Help,
    Leaving,
}

/// How much help the player has had with the step that they are on.
enum Help {
    None,
    Nudged(String),
    Shown(Hint),
}

pub struct Session {
    game: Game,
    beginning: World,
    provenance: Provenance,
    screen: Screen,
    log: Log,
    /// The item that is put down or thrown.
    chosen: Option<Name>,
    help: Help,
    effects: Effects,
    renderer: Renderer,
    stamps: Stamps,
    frame: Image,
}

impl Session {
    pub fn new(world: World, textures: MapTextures, provenance: Provenance) -> Self {
        let mut session = Self {
            game: Game::new(world.clone()),
            beginning: world,
            provenance,
            screen: Screen::Dungeon,
            log: Log::default(),
            chosen: None,
            help: Help::None,
            effects: Effects::default(),
            renderer: Renderer::new(textures),
            stamps: Stamps::default(),
            frame: Image::new(FRAME.width, FRAME.height),
        };
        session.welcome();
        session
    }

    fn welcome(&mut self) {
        let world = self.game.world();
        let name = self.provenance.level_name(world, world.party().place.level);
        let seed = self.provenance.seed_label().map(|seed| format!(" {seed}.")).unwrap_or_default();
        self.log.say(format!("{name}.{seed}"), BRIGHT);
        self.log.say("Find the stairs down. F1 shows the keys.", PLAIN);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The messages in the log, oldest first.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.log.texts()
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.log.age();
        self.log.say(text, PLAIN);
    }

    pub fn handle(&mut self, input: Input) -> Option<Request> {
        let is_answer = matches!(input, Input::Press(_) | Input::Click(..));
        let has_ended = self.game.world().ending().is_some();
        match (&mut self.screen, input) {
            (_, Input::Press(key)) if key.intent() == Some(Intent::Screenshot) => {
                return Some(Request::Screenshot);
            }
            (Screen::Map(map), _) => {
                let stays_open = map.handle(input, &mut self.game);
                if !stays_open {
                    self.screen = Screen::Dungeon;
                }
            }
            (Screen::Leaving, Input::Press(Key::Enter)) => return Some(Request::Quit),
            (Screen::Help | Screen::Leaving, _) if is_answer => self.screen = Screen::Dungeon,
            (Screen::Dungeon, Input::Press(Key::Escape)) if has_ended => {
                return Some(Request::Quit);
            }
            (Screen::Dungeon, Input::Press(Key::Enter) | Input::Click(..)) if has_ended => {
                self.begin_again()
            }
            (Screen::Dungeon, _) if !has_ended => {
                let intent = match input {
                    Input::Press(key) => key.intent(),
                    Input::Repeat(key) => key.intent().filter(repeats),
                    Input::Click(pixel, button) => hud::intent_at(pixel, button, self.game.world()),
                    Input::Typed(_) => None,
                };
                self.follow(intent?);
            }
            _ => {}
        }
        None
    }

    fn begin_again(&mut self) {
        (self.game, self.chosen, self.help) = (Game::new(self.beginning.clone()), None, Help::None);
        self.log = Log::default();
        self.welcome();
    }

    fn follow(&mut self, intent: Intent) {
        match intent {
            Intent::Play(Command::Put(None)) if !self.faces_shrine() => {
                self.perform(&Command::Put(self.chosen.clone()))
            }
            Intent::Play(Command::Throw(None)) => {
                self.perform(&Command::Throw(self.chosen.clone()))
            }
            Intent::Play(command) => self.perform(&command),
            Intent::NextItem => {
                let pack = &self.game.world().party().pack;
                let kinds: indexmap::IndexSet<&Name> = pack.iter().collect();
                let next = self
                    .chosen
                    .as_ref()
                    .and_then(|item| kinds.get_index(kinds.get_index_of(item)? + 1));
                self.choose(next.or(kinds.first()).map(|&item| item.clone()));
            }
            Intent::Select(slot) => {
                let stacks = hud::stacks(self.game.world(), self.chosen.as_ref());
                match stacks.into_iter().nth(slot).and_then(|stack| stack.item) {
                    item @ Some(_) if item == self.chosen => self.perform(&Command::Put(item)),
                    item => self.choose(item),
                }
            }
            Intent::Map => self.screen = Screen::Map(Automap::open(&self.game)),
            Intent::Hint => self.give_hint(),
            Intent::Help => self.screen = Screen::Help,
            Intent::Leave => self.screen = Screen::Leaving,
            Intent::Screenshot => {}
        }
    }

    /// A shrine is offered what it wants, whatever is chosen.
    fn faces_shrine(&self) -> bool {
        let world = self.game.world();
        let mut ahead = world.level().parts_facing(world.party().pose());
        ahead.any(|part| {
            part.entry.trigger().is_some_and(|it| it.wants.is_some())
                && !world.is_on(world.party().place.switch(part.id))
        })
    }

    fn choose(&mut self, item: Option<Name>) {
        if let Some(name) = &item {
            self.say(format!("In hand: the {}.", Rules::standard().item_title(name)));
            self.chosen = item;
        }
    }

    /// A nudge first. If the next thing to do is still the same when asked again, the way to it.
    fn give_hint(&mut self) {
        let hint = solve::hint(self.game.world());
        self.log.age();
        match &self.help {
            Help::Nudged(nudge) | Help::Shown(Hint { nudge, .. }) if *nudge == hint.nudge => {
                self.log.say(&hint.way, FROST);
                self.help = Help::Shown(hint);
            }
            _ => {
                self.log.say(&hint.nudge, FROST);
                self.help = Help::Nudged(hint.nudge);
            }
        }
    }

    /// Plays one command and tells of it. One that is refused only says why.
    pub fn perform(&mut self, command: &Command) {
        let events = match self.game.perform(command) {
            Ok(events) => events,
            Err(refusal) => return self.say(refusal.to_string()),
        };
        let world = self.game.world();
        let lines = narrate(&events, world, self.provenance);
        if !lines.is_empty() {
            self.log.age();
        }
        lines.into_iter().for_each(|(text, colour)| self.log.say(text, colour));
        self.effects.begin(command, &events);

        let pack = &world.party().pack;
        if events.iter().any(|event| matches!(event, Event::Took { .. }))
            || !self.chosen.as_ref().is_some_and(|it| pack.contains(it))
        {
            self.chosen = pack.last().cloned();
        }
        if let Help::Shown(Hint { trail, .. }) = &mut self.help {
            let walked = trail
                .iter()
                .position(|&at| at == world.party().place.at)
                .map_or(0, |index| index + 1);
            trail.drain(..walked);
            let is_carried_off = events
                .iter()
                .any(|event| matches!(event, Event::Moved { by, .. } if *by != Travel::Step));
            if trail.is_empty() || is_carried_off || (trail.len() == 1 && *command == Command::Use)
            {
                self.help = Help::None;
            }
        }
    }

    /// Lets time pass for the picture alone. Returns whether it needs drawing again.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.effects.advance(elapsed)
    }

    /// The 200x150 view alone.
    pub fn view(&mut self, shades: &Shades) -> &Image {
        self.renderer.draw(self.game.world(), &self.effects.airborne(), shades)
    }

    pub fn frame(&mut self, shades: &Shades) -> &Image {
        let Self { game, provenance, log, effects, frame, stamps, .. } = self;
        let (world, provenance) = (game.world(), *provenance);
        let trail = if let Help::Shown(hint) = &self.help { &hint.trail[..] } else { &[] };
        if let Screen::Map(map) = &self.screen {
            map.draw(frame, game, provenance, trail, stamps);
            return frame;
        }
        let (chosen, pressed, is_hurt) =
            (self.chosen.as_ref(), effects.pressed(), effects.is_hurt());
        let view = self.renderer.draw(world, &effects.airborne(), shades);
        Hud { game, provenance, log, chosen, pressed, is_hurt, trail }.draw(frame, view, stamps);
        match (&self.screen, world.ending()) {
            (Screen::Help, _) => dialogs::help(frame),
            (Screen::Leaving, _) => dialogs::confirm_leaving(frame, provenance),
            (_, Some(ending)) => dialogs::ending(frame, world, ending, provenance),
            _ => {}
        }
        frame
    }
}

/// Holding a key walks on, but does not work a lever back and forth.
fn repeats(intent: &Intent) -> bool {
    matches!(
        intent,
        Intent::Play(Command::Step(_) | Command::TurnLeft | Command::TurnRight | Command::Wait)
    )
}
