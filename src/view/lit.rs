//! A slot's picture with its light, and the finished pixels that have lately come of the two.

use std::ops::Range;

use super::{bake::Picture, copy, light::Change, slot::Run};
use crate::{
    gfx::{Ink, Light, LitInk, ONE_LEVEL, Shades},
    grid::cone::Columns,
};

/// How one view is lit, lamps and shadows aside.
#[derive(Clone, Copy)]
pub struct Lighting<'a> {
    pub shades: &'a Shades,
    /// Which of the look's tables those are; `None` for the ones that change no colour.
    pub phase: Option<u8>,
    pub gloom: Light,
}

/// Pixels that need only be copied, for as long as the gloom and the phase are these.
#[derive(Default)]
struct Finished {
    under: Option<(Light, Option<u8>)>,
    pixels: Vec<Ink>,
}

pub struct LitPicture {
    runs: Vec<Run>,
    /// In the light that they have with no lamp near.
    inks: Vec<LitInk>,
    /// Whether nothing in it flows or glows, so that it is the same in every phase.
    is_still: bool,
    /// A torch flickers between one level and the next, so there is one for the even levels of
    /// gloom and one for the odd.
    finished: [Finished; 2],
}

impl LitPicture {
    /// `lights` has one for each of the picture's inks.
    pub fn new(Picture { inks, runs }: Picture, lights: &[Light]) -> Self {
        let inks = inks.into_iter().zip(lights).map(|(ink, &light)| LitInk::new(ink, light));
        let inks = Vec::from_iter(inks);
        Self {
            runs,
            is_still: inks.iter().all(|ink| ink.is_still()),
            inks,
            finished: Default::default(),
        }
    }

    /// Draws the rows that no lamp or shadow touches: all but those of the inks in `touched`.
    #[inline]
    pub fn draw_untouched(
        &mut self,
        touched: &Range<usize>,
        lighting: Lighting,
        columns: Columns,
        view: &mut [Ink],
    ) {
        if touched.len() == self.inks.len() {
            return;
        }
        let (Lighting { shades, phase, gloom }, skipped) = (lighting, self.runs_of(touched));
        let under = (gloom, phase.map(|phase| if self.is_still { 0 } else { phase }));
        let finished = &mut self.finished[usize::from(gloom / ONE_LEVEL % 2)];
        if finished.under.replace(under) != Some(under) {
            finished.pixels.clear();
            finished.pixels.extend(self.inks.iter().map(|ink| shades.shade(ink.dimmer(gloom))));
        }
        for runs in [&self.runs[..skipped.start], &self.runs[skipped.end..]] {
            copy::slot(runs, &finished.pixels, columns, view, |ink| ink);
        }
    }

    /// Draws the other rows. `room` must have a place for each ink.
    #[inline]
    pub fn draw_touched<'a>(
        &self,
        touched: Range<usize>,
        changes: impl Iterator<Item = &'a Change>,
        Lighting { shades, gloom, .. }: Lighting,
        (columns, view): (Columns, &mut [Ink]),
        room: &mut [LitInk],
    ) {
        let runs = &self.runs[self.runs_of(&touched)];
        let inks = room[touched.clone()].iter_mut().zip(&self.inks[touched]);
        inks.for_each(|(relit, ink)| *relit = ink.dimmer(gloom));
        changes.for_each(|change| change.apply(room));
        copy::slot(runs, room, columns, view, |ink| shades.shade(ink));
    }

    #[inline]
    fn runs_of(&self, inks: &Range<usize>) -> Range<usize> {
        let first_from = |ink| self.runs.partition_point(|run| (run.offset as usize) < ink);
        if inks.is_empty() { 0..0 } else { first_from(inks.start)..first_from(inks.end) }
    }
}
