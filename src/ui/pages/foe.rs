//! The numbers of the foe ahead.

use crate::{
    gfx::{LINE_HEIGHT, wrap},
    ui::{
        bindings::Action,
        describe,
        input::Input,
        page::{Flow, Page, Touch},
        sheet::Sheet,
        shell::Shell,
        style::PLAIN,
    },
};

const WIDTH: i32 = 260;

pub struct Foe;

impl Page for Foe {
    type Choice = ();
    const IS_DIALOG: bool = true;

    fn compose(&self, sheet: &mut Sheet<()>, shell: &mut Shell) -> Option<()> {
        let world = shell.game()?.world();
        let lines = match world.foe().and_then(|place| world.monster(place)) {
            Some(mob) => describe::monster(mob, world.rules(), world.clock()),
            None => vec![("There is no foe straight ahead.".into(), PLAIN)],
        };
        let rows: usize = lines.iter().map(|(text, _)| wrap(text, WIDTH - 20).count()).sum();
        let area = sheet.dialog("You study the foe", WIDTH, 47 + LINE_HEIGHT * rows.min(16) as i32);
        sheet.paragraphs(area, &lines);
        sheet.row(area, vec![("Close", ())]);
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&()>, shell: &mut Shell) -> Option<Flow> {
        matches!(input, Input::Press(key) if shell.settings.keys.action(key) == Some(Action::Look))
            .then_some(Flow::Close)
    }

    fn choose(&mut self, (): (), _: Touch, _: &mut Shell) -> Flow {
        Flow::Close
    }
}
