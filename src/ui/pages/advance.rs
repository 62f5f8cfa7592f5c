//! Choosing what a level brings.

use crate::{
    game::{Command, Seat},
    grid::{Pos, Rect},
    rules::Name,
    ui::{
        describe,
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{FADED, GOLD, capitalised},
    },
};

pub struct Advance {
    pub seat: Seat,
}

impl Page for Advance {
    /// A boon, or `None` to put the choice off.
    type Choice = Option<Name>;

    fn compose(&self, sheet: &mut Sheet<Option<Name>>, shell: &mut Shell) -> Option<()> {
        let game = shell.game()?;
        let (hero, rules) = (&game.company()[self.seat], game.rules());
        sheet.hall(&format!("{} reaches level {}", hero.name, hero.level() + 1));
        sheet.picture(Pos::new(140, 24), &(hero.recruit.texture_in("heroes") + "_large"));
        let growth = describe::bonus(&hero.class(rules).growth).into_iter();
        let gains = [("Every level brings:".to_owned(), FADED)].into_iter().chain(growth);
        sheet.paragraphs(Rect::new(202, 26, 108, 54), &Vec::from_iter(gains));

        let mut boons = Vec::from_iter(hero.boons_on_offer(rules));
        boons.sort_by_key(|(_, boon)| std::cmp::Reverse(boon.level));
        for (nth, (name, boon)) in (0..).zip(boons) {
            let spell = boon.spell.as_ref();
            let title = spell.map_or(capitalised(name), |spell| rules.spell(spell).title.clone());
            let kind = if spell.is_some() {
                "spell"
            } else if boon.is_repeatable() {
                "training"
            } else {
                "knack"
            };
            if sheet.entry(Rect::new(10, 24 + 12 * nth, 122, 12), &title, kind, Some(name.clone()))
            {
                spell
                    .into_iter()
                    .for_each(|it| sheet.picture(Pos::new(140, 90), &it.texture_in("spells")));
                let lines =
                    spell.map_or(vec![(title, GOLD)], |spell| describe::spell(spell, hero, rules));
                sheet.paragraphs(
                    Rect::new(160, 90, 150, 81),
                    &[lines, Vec::from_iter(describe::bonus(&boon.bonus))].concat(),
                );
            }
        }
        sheet.row(Rect::new(230, 0, 80, 190), vec![("Later", None)]);
        Some(())
    }

    /// It goes on to whoever else has a level to take.
    fn choose(&mut self, boon: Option<Name>, _: Touch, shell: &mut Shell) -> Flow {
        let is_taken = boon.is_some_and(|boon| shell.attempt(&Command::Choose(self.seat, boon)));
        let game = shell.game().filter(|_| is_taken);
        let next = game.and_then(|game| game.company().next_to_advance(game.rules()));
        next.map_or(Flow::Close, |seat| Flow::Replace(Route::Advance(seat)))
    }
}
