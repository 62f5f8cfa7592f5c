//! The dungeon: what keys and clicks do in play, and the clock of real time.

use std::time::Duration;

use crate::{
    game::{Act, Command, Event, Game, HeroEvent, Missile, RUBBLE_YIELD, Seat, World},
    map::Entry,
    rules::{Aim, Effect, Power},
    stored::SaveKind,
    ui::{
        bindings::Action,
        host::Among,
        hud::{self, Target},
        input::{Input, Key},
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{FROST, PLAIN},
    },
};

/// In real time, a tick passes whenever the party has let this long go by without one.
const TICK: Duration = Duration::from_millis(800);
/// The last blow is left in view for this long.
const LAST_LOOK: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub struct Play {
    /// The tick that it is, and for how long it has been. Real time waits for the first.
    tick: Option<(u64, Option<Duration>)>,
    since_the_end: Duration,
    /// What the last click on the view did. Held down, it does only that again.
    clicked: Option<Action>,
    /// What was last clicked, while the pointer stays on it. Its tooltip would hide what came of that.
    used: Option<Target>,
}

/// The first of `commands` that can be done is done. If none can, the log says why the first cannot.
fn attempt(shell: &mut Shell, commands: impl IntoIterator<Item = Command>) {
    let mut first_refusal = None;
    for command in commands {
        if shell.pass_through_wall(&command) {
            return;
        }
        match shell.perform(&command) {
            Ok(()) => return,
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    let words = first_refusal.map_or("You have nothing for that.".into(), |it| it.to_string());
    shell.session.iter_mut().for_each(|session| session.say(&words, PLAIN));
}

/// Each way of healing the worst hurt, spells before draughts.
fn remedies(game: &Game) -> Vec<Command> {
    let (company, rules) = (game.company(), game.rules());
    let heals =
        |power: &Power| power.aim == Aim::Ally && power.has(|it| matches!(it, Effect::Heal(..)));
    let worst =
        company.living().min_by_key(|(_, hero)| hero.wholeness(rules)).map(|(seat, _)| seat);
    let spells = company.living().flat_map(|(seat, hero)| {
        let known = hero.spells.iter().filter(|it| heals(&rules.spell(it).power));
        known.map(move |spell| Command::Cast(seat, spell.clone()))
    });
    let draughts = game
        .world()
        .party()
        .pack
        .iter()
        .filter(|it| rules.item(it).power.as_ref().is_some_and(heals));
    spells.chain(draughts.filter_map(|item| Some(Command::Apply(worst?, item.clone())))).collect()
}

/// Whether a command that names no item would merely drop one that is of use.
fn squanders(command: &Command, game: &Game) -> bool {
    let mut events = Vec::new();
    _ = game.world().clone().perform(command, &mut events);
    let is_dropped = |event: &Event| {
        matches!(event, Event::Landed { .. } | Event::Flew { missile: Missile::Item(_), .. })
    };
    events.iter().any(is_dropped)
        && events.iter().any(
            |event| matches!(event, Event::Released(item) if game.rules().item(item).is_of_use()),
        )
        && !events
            .iter()
            .any(|event| matches!(event, Event::Hero(_, HeroEvent::Acted(Act::Item(_)))))
}

fn act(action: Action, shell: &mut Shell) -> Option<Flow> {
    let session = shell.session.as_mut()?;
    let game = session.game();
    let commands = match action {
        Action::Cast => return act(Action::Spell(session.last_caster()), shell),
        Action::Spell(seat) => {
            let spell = session.readied(seat).cloned();
            spell.iter().for_each(|spell| session.ready(seat, spell.clone()));
            Vec::from_iter(spell.map(|spell| Command::Cast(seat, spell)))
        }
        Action::Heal => remedies(game),
        Action::Pack => return Some(Flow::Open(Route::Pack(Seat::FrontLeft))),
        Action::Book => return Some(Flow::Open(Route::Book)),
        Action::Map => return Some(Flow::Open(Route::Map)),
        Action::Look => return Some(Flow::Open(Route::Foe)),
        Action::Help => return Some(Flow::Open(Route::Help)),
        Action::Screenshot => return Some(Flow::Screenshot),
        Action::Put | Action::Throw if action.command().is_some_and(|it| squanders(&it, game)) => {
            return Some(Flow::Open(Route::Parting(action)));
        }
        Action::Level => {
            let seat = game.company().next_to_advance(game.rules());
            if seat.is_none() {
                session.say("No one has a level to take yet.", PLAIN);
            }
            return seat.map(Route::Advance).map(Flow::Open);
        }
        Action::Hint => {
            session.give_hint();
            return None;
        }
        Action::QuickSave => {
            shell.save(SaveKind::Quick);
            return None;
        }
        Action::QuickLoad => {
            return Some(Flow::play_if(shell.load_newest(Among::QuickSaves)));
        }
        Action::Mute => {
            shell.settings.muted ^= true;
            session.say(if shell.settings.muted { "Sound is off." } else { "Sound is on." }, FROST);
            shell.keep_settings();
            return None;
        }
        _ => Vec::from_iter(action.command()),
    };
    attempt(shell, commands);
    None
}

/// A held key walks and fights on, but works no lever twice. It stops for a heavy blow and at the
/// edge of a pit, and a fight stops for a hero in danger.
fn repeats(action: Action, game: &Game) -> bool {
    let world = game.world();
    let party = world.party();
    if let Some(Command::Step(turn)) = action.command()
        && world.has_active(party.place.step(party.facing.turned(turn)), Entry::is_pit)
    {
        return false;
    }
    let is_endless = matches!(
        action.command(),
        Some(
            Command::Step(_)
                | Command::TurnLeft
                | Command::TurnRight
                | Command::Wait
                | Command::Attack
        )
    );
    let is_dire =
        game.company().living().any(|(_, hero)| hero.wholeness(game.rules()) < hud::DANGER);
    let stays = matches!(action, Action::Attack | Action::Wait);
    is_endless
        && !(stays && is_dire && world.is_hunted())
        && world.threats_to(party.place).next().is_none()
}

/// A click on the view does what the prompt says, and with no prompt walks on where it can. One on
/// the floor first takes what lies underfoot, and walks rather than work anything. Neither walks
/// into a pit.
fn meaning_of_click(target: Target, world: &World) -> Action {
    let (party, prompt) = (world.party(), hud::prompt(world).map(|(action, _)| action));
    let is_clear = world.can_enter(party.ahead())
        && !world.blocks_sight(party.ahead())
        && !world.has_active(party.ahead(), Entry::is_pit);
    let wants_a_rock =
        world.has_rubble(party.place) && !party.pack.iter().any(|item| **item == *RUBBLE_YIELD);
    let is_doorway = world.parts_at(party.ahead()).any(|part| *part.entry == Entry::DOOR);
    match (target, prompt) {
        (Target::Floor, _) if !world.pile(party.place).is_empty() => Action::Take,
        (_, Some(Action::Attack)) => Action::Attack,
        (Target::Floor, _) if wants_a_rock => Action::Take,
        (Target::Floor, _) if is_clear => Action::Forward,
        (_, Some(action)) => action,
        _ if is_clear && !is_doorway => Action::Forward,
        _ if world.parts_at(party.ahead()).any(|part| part.entry.is_stairs()) => Action::Forward,
        _ => Action::Use,
    }
}

impl Page for Play {
    type Choice = Target;
    const HAS_CURSOR: bool = false;

    fn compose(&self, sheet: &mut Sheet<Target>, shell: &mut Shell) -> Option<()> {
        let tip = hud::compose(sheet, shell.session.as_mut()?, &shell.settings, true);
        if let Some((beside, lines)) = tip.filter(|_| sheet.focused() != self.used.as_ref()) {
            sheet.tooltip(beside, &lines);
        }
        if let Some(workshop) = &shell.workshop {
            workshop.draw_coordinates(
                sheet,
                hud::Places::of(shell.settings.layout).view,
                shell.game()?,
            );
        }
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        focus: Option<&Target>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        self.used.take_if(|used| Some(&*used) != focus);
        let (game, keys) = (shell.game()?, &shell.settings.keys);
        let action = match input {
            _ if game.world().ending().is_some() => None,
            Input::Press(Key::Escape) => return Some(Flow::Open(Route::Pause)),
            Input::Press(key) if keys.action(key).is_none() => {
                return Some(shell.press_authors_key(key));
            }
            Input::Press(key) => keys.action(key),
            Input::Repeat(key) => keys.action(key).filter(|&action| repeats(action, game)),
            _ => return None,
        };
        Some(action.and_then(|action| act(action, shell)).unwrap_or(Flow::Stay))
    }

    fn choose(&mut self, target: Target, touch: Touch, shell: &mut Shell) -> Flow {
        let Some(game) = shell.game() else { return Flow::Stay };
        self.used = Some(target).filter(|it| matches!(it, Target::Button(_) | Target::Weapon(_)));
        let action = match (target, touch) {
            (Target::View | Target::Floor, Touch::Plain) => {
                *self.clicked.insert(meaning_of_click(target, game.world()))
            }
            (Target::View | Target::Floor, Touch::Other) => Action::Throw,
            (Target::Menu, Touch::Other) => Action::Hint,
            (Target::Button(Action::Attack), Touch::Other) => Action::Wait,
            (Target::Button(Action::Cast), Touch::Other) => Action::Heal,
            (Target::Button(Action::Spell(_)), Touch::Other) => Action::Book,
            (Target::Button(action), _) => action,
            (Target::Weapon(seat), Touch::Plain) => {
                attempt(shell, [Command::Strike(seat)]);
                return Flow::Stay;
            }
            (Target::Portrait(seat), Touch::Plain)
                if game.company().may_advance(seat, game.rules()) =>
            {
                return Flow::Open(Route::Advance(seat));
            }
            (Target::Portrait(seat) | Target::Weapon(seat), _) => {
                return Flow::Open(Route::Pack(seat));
            }
            (Target::Log, _) => return Flow::Open(Route::Chronicle),
            (Target::Menu, _) => return Flow::Open(Route::Pause),
            (Target::Gauge, _) => return Flow::Stay,
        };
        act(action, shell).unwrap_or(Flow::Stay)
    }

    fn held(&mut self, target: Target, shell: &mut Shell) -> bool {
        let Some(game) = shell.game().filter(|it| it.world().ending().is_none()) else {
            return false;
        };
        let action = match target {
            Target::Button(action) => action,
            Target::View | Target::Floor => meaning_of_click(target, game.world()),
            _ => return false,
        };
        let is_the_same = matches!(target, Target::Button(_)) || self.clicked == Some(action);
        is_the_same && repeats(action, game) && act(action, shell).is_none()
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        if std::mem::take(&mut shell.has_descended) {
            return Flow::Open(Route::Descent);
        }
        let Some(world) = shell.game().map(Game::world) else { return Flow::Stay };
        if world.escape().is_some() {
            return Flow::Restart(Route::Play);
        }
        if world.ending().is_some() {
            self.since_the_end += elapsed;
            return if self.since_the_end >= LAST_LOOK {
                Flow::Restart(Route::Ending)
            } else {
                Flow::Stay
            };
        }
        let (tick, idle) = self.tick.get_or_insert((world.clock(), None));
        *idle =
            if *tick == world.clock() { idle.map(|it| it + elapsed) } else { Some(Duration::ZERO) };
        *tick = world.clock();
        if shell.settings.real_time && *idle >= Some(TICK) {
            attempt(shell, [Command::Wait]);
        }
        Flow::Stay
    }
}
