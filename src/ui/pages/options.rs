//! The settings.

use crate::{
    grid::Rect,
    ui::{
        cart::dashboard,
        input::{Input, Key},
        page::{Flow, Page, Route, Touch},
        settings::{Layout, Settings},
        sheet::Sheet,
        shell::Shell,
        style::FADED,
    },
};

pub const TIME: &str =
    "Turn-based, the world moves only when you do. In real time it will not wait for you.";

pub const fn time_name(is_real: bool) -> &'static str {
    if is_real { "real time" } else { "turn-based" }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Time,
    Layout,
    Gliding,
    Shake,
    Flashes,
    Volume,
    Mute,
    Keys,
    Cart,
    Back,
}

pub struct Options;

impl Page for Options {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        sheet.hall("Options");
        let (it, switch) = (&shell.settings, |is_on| if is_on { "on" } else { "off" });
        let layout = ["view on the left", "view on the right", "status line"][it.layout as usize];
        let volume = format!("{} of {}", it.volume, Settings::LOUDEST);
        let rows = [
            (Choice::Time, "Time", time_name(it.real_time), TIME),
            (Choice::Layout, "Layout", layout, "Where the view and the party are."),
            (
                Choice::Gliding,
                "Gliding",
                switch(it.gliding),
                "Steps, turns, doors and monsters move smoothly.",
            ),
            (Choice::Shake, "Shake", switch(it.shake), "The view jolts when a hero is hurt."),
            (
                Choice::Flashes,
                "Flashes",
                switch(it.flashes),
                "Blows flash, and the torch flickers.",
            ),
            (
                Choice::Volume,
                "Volume",
                &volume,
                "Left and right change it, and so do the two mouse buttons.",
            ),
            (Choice::Mute, "Sound", switch(!it.muted), "Monsters are heard before they are seen."),
            (Choice::Keys, "Keys", "change", "Give any action other keys."),
            (
                Choice::Cart,
                "Cart",
                dashboard::pace_name(it),
                "Relaxed, the mine cart waits for each input, and sets no score.",
            ),
        ];
        for (nth, (choice, name, value, advice)) in (0..).zip(rows) {
            if sheet.entry(Rect::new(70, 24 + 13 * nth, 180, 13), name, value, choice) {
                sheet.paragraphs(Rect::new(60, 146, 200, 27), &[(advice.into(), FADED)]);
            }
        }
        sheet.row(Rect::new(120, 0, 80, 190), vec![("Back", Choice::Back)]);
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        focus: Option<&Choice>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        let choice = *focus.filter(|it| !matches!(it, Choice::Keys | Choice::Back))?;
        match input {
            Input::Press(Key::Right) => Some(self.choose(choice, Touch::Plain, shell)),
            Input::Press(Key::Left) => Some(self.choose(choice, Touch::Other, shell)),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice, touch: Touch, shell: &mut Shell) -> Flow {
        let (it, is_up) = (&mut shell.settings, touch == Touch::Plain);
        match choice {
            Choice::Time => it.real_time ^= true,
            Choice::Layout => {
                let next = it.layout as usize + if is_up { 1 } else { 2 };
                it.layout = [Layout::ViewLeft, Layout::ViewRight, Layout::Plain][next % 3];
            }
            Choice::Gliding => it.gliding ^= true,
            Choice::Shake => it.shake ^= true,
            Choice::Flashes => it.flashes ^= true,
            Choice::Volume => {
                it.volume = it
                    .volume
                    .saturating_add_signed(if is_up { 1 } else { -1 })
                    .min(Settings::LOUDEST)
            }
            Choice::Mute => it.muted ^= true,
            Choice::Cart => it.relaxed_cart ^= true,
            Choice::Keys => return Flow::Open(Route::Keys),
            Choice::Back => return Flow::Close,
        }
        shell.keep_settings();
        Flow::Stay
    }
}
