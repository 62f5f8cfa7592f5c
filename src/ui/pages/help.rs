//! How to play.

use crate::{
    grid::Rect,
    ui::{
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{BRIGHT, PLAIN},
    },
};

const TEXT: Rect = Rect::new(14, 23, 292, 153);

const LEAVES: [(&str, &[&str]); 3] = [
    (
        "Exploring",
        &[
            "Go down through the mountain, and bring out the Ember.",
            "{forward} {back} walk, {turn left} {turn right} turn, {step left} {step right} sidestep. The arrow keys work too.",
            "{use} works what is ahead, {take} takes, {put} puts down, {throw} throws. A click on the view does the obvious thing, or walks; a right click throws. Hold a button down to keep going.",
            "{map} opens the map, where you can write notes. {hint} gives a nudge; ask twice to be shown the way.",
            "Only steps, attacks and waits ({wait}) pass a tick. Turning is free.",
            "Torches burn down and food runs out, but the party sees to both while the pack lasts. The two gauges show how long.",
            "The game saves at stairs and on quitting. {quick save} saves at once, and {quick load} goes back to that.",
        ],
    ),
    (
        "Fighting",
        &[
            "{attack} attacks with everyone who is ready, and turns to a foe at your side. Hold it down: it stops for a heavy blow.",
            "The first two heroes are the front rank. The rear needs reach, missiles or spells.",
            "A spell or a draught uses one hero's turn, and passes no time. So cast first, then attack with the rest.",
            "{spell 1} to {spell 4} cast each hero's ready spell, {cast again} casts the last again, and {heal} heals the worst hurt. {book} opens the book.",
            "When a monster winds up, step out of its line, or break the blow with Bash, Pin or Gust. One that misses is exposed.",
            "Any other time, stepping away gives it a free blow.",
            "{study foe}, or pointing at a foe's name, shows its numbers and weaknesses.",
        ],
    ),
    (
        "The party",
        &[
            "{pack} opens the pack. Pick a hero, then a thing to wear or use it; or drag it onto a hero. Drag one face onto another to change ranks.",
            "Might, finesse and wit each add a tenth a point to the weapons and spells that use them.",
            "Experience is shared. At each level ({level up}) every hero chooses a spell, a knack or better numbers.",
            "{rest} rests until all are whole, and uses up food.",
            "A fountain heals, cures, and wakes the fallen. Every level has one. Waking salts and Recall wake them too.",
            "Slain monsters stay dead. Traps, pits and falling gates hurt them as they hurt you, and most cannot open a door that you shut.",
        ],
    ),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Next,
    Keys,
    Close,
}

#[derive(Default)]
pub struct Help {
    leaf: usize,
}

impl Page for Help {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let (title, paragraphs) = LEAVES[self.leaf];
        sheet.hall(&format!("{title} ({} of {})", self.leaf + 1, LEAVES.len()));
        let colours = [BRIGHT, PLAIN].into_iter().cycle();
        sheet.paragraphs(
            TEXT,
            &Vec::from_iter(
                paragraphs.iter().map(|it| shell.settings.keys.fill_in(it)).zip(colours),
            ),
        );
        sheet.row(
            Rect::new(50, 0, 220, 190),
            vec![("Next", Choice::Next), ("All keys", Choice::Keys), ("Close", Choice::Close)],
        );
        Some(())
    }

    fn choose(&mut self, choice: Choice, _: Touch, _: &mut Shell) -> Flow {
        match choice {
            Choice::Next => self.leaf = (self.leaf + 1) % LEAVES.len(),
            Choice::Keys => return Flow::Open(Route::Keys),
            Choice::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
