//! The list of saves, to load from or to write to.

use crate::{
    gfx::{self, Stamp},
    grid::Rect,
    stored::SaveKind,
    ui::{
        host::{Among, Listing},
        input::{Input, Key},
        page::{Flow, Keypad, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{self, BLOOD, BRIGHT, FADED, GOLD, PLAIN},
    },
};

const ROWS: usize = 12;
const LONGEST_NAME: usize = 24;
const THUMBNAIL: Rect = Rect::new(206, 24, 100, 75);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Save(usize),
    New,
    More,
    Back,
}

pub struct Saves {
    is_writing: bool,
    saves: Vec<Listing>,
    leaf: usize,
    /// The save that one more press will delete.
    doomed: Option<usize>,
}

fn name(save: &Listing) -> String {
    match save.label.as_ref().map(|label| &label.kind) {
        Ok(SaveKind::Stairs) => "At the stairs".into(),
        Ok(SaveKind::Quit) => "On quitting".into(),
        Ok(SaveKind::Quick) => "Quick save".into(),
        Ok(SaveKind::Named(name)) => name.clone(),
        Ok(SaveKind::Crash) => "After a crash".into(),
        Err(_) => "Does not load".into(),
    }
}

/// Its name and its depth, which tell apart the saves of several runs.
fn heading(save: &Listing) -> String {
    let depth = save.label.as_ref().ok().and_then(|label| label.place.split(':').next());
    depth.map_or(name(save), |depth| format!("{}, {}", name(save), depth.to_lowercase()))
}

impl Saves {
    fn listed(shell: &Shell, is_writing: bool) -> Self {
        // Only the named saves of this run can be written over.
        let mut saves = shell.host.saves(if is_writing { Among::ThisRun } else { Among::AllRuns });
        saves.retain(|it| !is_writing || (it.kind.is_none() && it.label.is_ok()));
        Self { is_writing, saves, leaf: 0, doomed: None }
    }

    pub fn to_load(shell: &Shell) -> Self {
        Self::listed(shell, false)
    }

    pub fn to_write(shell: &Shell) -> Self {
        Self::listed(shell, true)
    }

    fn preview(&self, sheet: &mut Sheet<Choice>, index: usize) {
        let save = &self.saves[index];
        style::well(sheet.frame, THUMBNAIL.grown(1));
        let mut lines = match &save.label {
            Ok(label) => {
                let thumbnail = gfx::decode(&label.thumbnail.0)
                    .ok()
                    .filter(|it| it.width() as i32 <= THUMBNAIL.width);
                let thumbnail = thumbnail.map(|it| Stamp::new(&it, sheet.frame.palette()));
                thumbnail.iter().for_each(|picture| sheet.frame.stamp(THUMBNAIL.corner(), picture));
                vec![
                    (label.dungeon.clone(), GOLD),
                    (label.place.clone(), BRIGHT),
                    (label.party.clone(), PLAIN),
                ]
            }
            Err(trouble) => vec![(format!("It does not load: {trouble}."), BLOOD)],
        };
        if save.is_fallback {
            lines.insert(0, ("The one before a save that does not load.".into(), BLOOD));
        }
        if self.doomed == Some(index) {
            lines = vec![("Once more deletes it for good.".into(), BLOOD)];
        }
        sheet.paragraphs(Rect::new(THUMBNAIL.x - 2, THUMBNAIL.bottom() + 4, 108, 72), &lines);
    }

    fn delete(&mut self, index: usize, shell: &mut Shell) -> Flow {
        if self.doomed.replace(index) == Some(index) {
            if shell.delete(&self.saves[index]) {
                self.saves = Self::listed(shell, self.is_writing).saves;
            }
            self.doomed = None;
        }
        Flow::Stay
    }
}

impl Page for Saves {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, _: &mut Shell) -> Option<()> {
        sheet.hall(if self.is_writing { "Save" } else { "Load" });
        let row = |nth: usize| Rect::new(10, 23 + 11 * nth as i32, 190, 11);
        if self.is_writing {
            sheet.entry(row(0), "A new save", "", Choice::New);
        }
        let leaves = self.saves.len().div_ceil(ROWS).max(1);
        for (nth, (index, save)) in
            self.saves.iter().enumerate().skip(self.leaf % leaves * ROWS).take(ROWS).enumerate()
        {
            if sheet.entry(
                row(nth + usize::from(self.is_writing)),
                &heading(save),
                &save.date,
                Choice::Save(index),
            ) {
                self.preview(sheet, index);
            }
        }
        let advice = match (self.saves.is_empty(), self.is_writing) {
            (true, true) => "Quick saves and the like are under Load.",
            (true, false) => "There are no saves yet.",
            (false, _) => "Del or a right click, twice, deletes one.",
        };
        sheet.text(row(13).corner().shifted(3, 1), 190, advice, FADED);
        let more = (leaves > 1).then_some(("More", Choice::More));
        sheet.row(
            Rect::new(10, 0, 120, 191),
            [("Back", Choice::Back)].into_iter().chain(more).collect(),
        );
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        focus: Option<&Choice>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        self.doomed = self.doomed.filter(|&index| focus == Some(&Choice::Save(index)));
        match (input, focus?) {
            (Input::Press(Key::Delete), &Choice::Save(index)) => Some(self.delete(index, shell)),
            // Space is too easily pressed twice to stand for a right click here.
            (Input::Press(Key::Space), &choice) => Some(self.choose(choice, Touch::Plain, shell)),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice, touch: Touch, shell: &mut Shell) -> Flow {
        let ask = |text| {
            Flow::Open(Route::Ask {
                question: "Save under what name?",
                text,
                longest: LONGEST_NAME,
                keypad: Keypad::Letters,
            })
        };
        match choice {
            Choice::Save(index) if touch == Touch::Other => self.delete(index, shell),
            Choice::Save(index) if self.is_writing => ask(name(&self.saves[index])),
            Choice::Save(index) => {
                // Going over to another run leaves this one, so this one is kept first.
                let save = &self.saves[index];
                Flow::play_if((save.is_this_run || shell.save_for_leaving()) && shell.load(save))
            }
            Choice::New => {
                let mut names = (1..).map(|number| format!("Save {number}"));
                ask(names
                    .find(|it| self.saves.iter().all(|save| name(save) != *it))
                    .unwrap_or_default())
            }
            Choice::More => {
                self.leaf += 1;
                Flow::Stay
            }
            Choice::Back => Flow::Close,
        }
    }

    fn answered(&mut self, name: String, shell: &mut Shell) -> Flow {
        if !name.is_empty() && shell.save(SaveKind::Named(name)) { Flow::Close } else { Flow::Stay }
    }
}
