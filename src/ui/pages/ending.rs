//! Victory or death, with a summary of the run.

use crate::{
    game::Ending,
    grid::{Pos, Rect},
    ui::{
        cart::dashboard,
        hud,
        input::{Input, Key, MouseButton},
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{self, BRIGHT, FRAME, GOLD, PLAIN},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    LastSave,
    Load,
    Title,
}

pub struct Summary {
    has_saves: bool,
}

impl Summary {
    pub fn new(shell: &mut Shell) -> Self {
        shell.host.record_from(None);
        Self { has_saves: shell.has_last_save() }
    }
}

impl Page for Summary {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let session = shell.session.as_ref()?;
        let (game, provenance) = (session.game(), session.provenance());
        let (world, company, rules) = (game.world(), game.company(), game.rules());
        let carried = || world.party().pack.iter().map(|item| rules.item(item));
        let prize =
            carried().find(|item| item.quest).map(|item| format!("The {} is yours", item.title));
        let backdrop = match (world.ending()?, &prize) {
            (Ending::Finished, Some(_)) => "ui/victory",
            (Ending::Finished, None) => "ui/title",
            _ => "ui/defeat",
        };
        let killer =
            session.killer.as_ref().map(|it| format!("Slain by the {}", rules.monster(it).title));
        let title = match world.ending()? {
            Ending::Finished => prize.unwrap_or("You have come through".into()),
            Ending::FellOut => "You fell out of the dungeon".into(),
            Ending::Died => killer.unwrap_or("The dark keeps four more".into()),
        };
        let has_won = world.ending() == Some(Ending::Finished);
        sheet.picture(FRAME.corner(), backdrop);
        let area = Rect::new(60, 74, 200, 118);
        style::panel(sheet.frame, area);
        style::centred(sheet.frame, Rect { y: area.y + 6, ..area }, &title, GOLD);
        for (nth, (seat, _)) in (0..).zip(company.heroes()) {
            hud::portrait(sheet, Pos::new(98 + 32 * nth, area.y + 18), seat, game);
        }
        let level = world.party().place.level;
        let treasure: u64 = carried().map(|item| u64::from(item.worth)).sum();
        let crashes =
            world.escape().map(|it| format!(", {}", dashboard::crash_count(it.crashes())));
        let lines = [
            (provenance.heading(world, level), BRIGHT),
            (
                format!(
                    "Level {}, on {}, in {} ticks",
                    company.earned_level(rules),
                    company.difficulty.name(),
                    world.clock()
                ),
                PLAIN,
            ),
            (
                format!(
                    "{} slain, {treasure} in treasure{}",
                    company.slain,
                    crashes.unwrap_or_default()
                ),
                PLAIN,
            ),
            (provenance.title().unwrap_or_default(), BRIGHT),
        ];
        for (y, (words, colour)) in (area.y + 52..).step_by(10).zip(lines) {
            style::centred(sheet.frame, Rect { y, ..area.grown(-4) }, &words, colour);
        }
        let loads = [("Last save", Choice::LastSave), ("Load", Choice::Load)].into_iter();
        let loads = loads.filter(|_| self.has_saves && !has_won);
        sheet.row(area.grown(-8), loads.chain([("Title", Choice::Title)]).collect());
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, _: &mut Shell) -> Option<Flow> {
        matches!(input, Input::Press(Key::Escape) | Input::Click(_, MouseButton::Right))
            .then_some(Flow::Restart(Route::Title))
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::LastSave => Flow::play_if(shell.load_last()),
            Choice::Load => Flow::Open(Route::Load),
            Choice::Title => Flow::Restart(Route::Title),
        }
    }
}
