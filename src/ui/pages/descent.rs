//! Between levels: the mountain in section, with the way down blasted on to the new depth.

use std::{time::Duration, vec};

use crate::{
    generate::terrain::Crater,
    gfx::{Image, text_width},
    grid::{Pos, Rect},
    ui::{
        input::Input,
        page::{Flow, Page, Touch},
        regions::REGIONS,
        scenery::Section,
        sheet::Sheet,
        shell::Shell,
        style::{self, BRIGHT, FADED, FRAME, GOLD, PLAIN},
    },
};

/// A crater opens in this many steps, each of this length.
const GROWTH_STEPS: i32 = 3;
const STEP: Duration = Duration::from_millis(35);

pub struct Descent {
    section: Section,
    picture: Image,
    title: String,
    /// The stages of the craters that are still to grow.
    blasts: vec::IntoIter<Crater>,
    party: Pos,
    due: Duration,
}

impl Descent {
    pub fn new(shell: &Shell) -> Self {
        let whereabouts = shell.session.as_ref().map(|session| {
            let (world, provenance) = (session.game().world(), session.provenance());
            let level = world.party().place.level;
            let seed = provenance.seed.map_or(0, |(seed, _)| seed);
            (seed, provenance.depth(level), provenance.heading(world, level))
        });
        let (seed, depth, title) = whereabouts.unwrap_or_default();
        let mut section = Section::new(seed);
        let ways = (1..=depth).map(|it| section.way_to(it)).take_while(|way| !way.is_empty());
        let mut ways = Vec::from_iter(ways);
        let (new, old) = (ways.pop().unwrap_or_default(), ways.concat());
        old.iter().for_each(|&crater| section.blast(crater));
        let stages =
            |crater: Crater| (1..=GROWTH_STEPS).map(move |it| crater.growing(it, GROWTH_STEPS));
        Self {
            picture: section.picture(),
            section,
            title,
            blasts: Vec::from_iter(new.into_iter().flat_map(stages)).into_iter(),
            party: old.last().map_or(FRAME.centre(), |crater| crater.centre),
            due: Duration::ZERO,
        }
    }
}

impl Page for Descent {
    type Choice = ();
    const HAS_CURSOR: bool = false;
    const IS_FLEETING: bool = true;

    fn compose(&self, sheet: &mut Sheet<()>, _: &mut Shell) -> Option<()> {
        sheet.frame.paste(FRAME.corner(), &self.picture);
        for (nth, (_, title)) in REGIONS.into_iter().enumerate() {
            let y = Section::level_of(nth);
            let is_reached = self.party.y > y - 18;
            let colour = if is_reached { BRIGHT } else { FADED };
            style::outlined(sheet.frame, Pos::new(315 - text_width(title), y - 4), title, colour);
        }
        sheet.picture(self.party.shifted(-3, -3), "marks/torch");
        let banner = Rect::new(0, 0, text_width(&self.title) + 20, 19);
        let banner = Rect { x: (FRAME.width - banner.width) / 2, y: 2, ..banner };
        style::panel(sheet.frame, banner);
        style::centred(sheet.frame, Rect { y: banner.y + 6, ..banner }, &self.title, GOLD);
        style::outlined(sheet.frame, Pos::new(4, 189), "Any key", PLAIN);
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&()>, _: &mut Shell) -> Option<Flow> {
        matches!(input, Input::Press(_) | Input::Click(..)).then_some(Flow::Close)
    }

    fn choose(&mut self, (): (), _: Touch, _: &mut Shell) -> Flow {
        Flow::Close
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        self.due += elapsed.min(STEP);
        let Some(rest) = self.due.checked_sub(STEP) else { return Flow::Stay };
        let Some(crater) = self.blasts.next() else { return Flow::Stay };
        match self.blasts.len() as i32 {
            0 => shell.sound("burst/blast"),
            left if left % GROWTH_STEPS == 0 => shell.sound("bump"),
            _ => {}
        }
        self.section.blast(crater);
        (self.picture, self.party, self.due) = (self.section.picture(), crater.centre, rest);
        Flow::Redraw
    }
}
