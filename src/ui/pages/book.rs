//! The spell book.

use crate::{
    game::{Command, Refusal, Seat},
    grid::{Pos, Rect},
    rules::Name,
    ui::{
        bindings::Action,
        describe, hud,
        input::Input,
        page::{Flow, Page, Touch},
        sheet::{SLOT, Sheet},
        shell::Shell,
        style::{self, BRIGHT, FADED, FROST, PLAIN},
    },
};

const COLUMNS: i32 = 4;
const MOST_SHOWN: i32 = 16;

/// A hero's spell, or the way out.
type Choice = Option<(Seat, Name)>;

pub struct Book {
    last: Choice,
}

impl Book {
    pub fn new(shell: &Shell) -> Self {
        let last = shell
            .session
            .as_ref()
            .and_then(|it| Some((it.last_caster(), it.readied(it.last_caster())?.clone())));
        Self { last }
    }
}

impl Page for Book {
    type Choice = Choice;

    fn first(&self) -> Option<Choice> {
        Some(self.last.clone())
    }

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let session = shell.session.as_ref()?;
        let (game, rules) = (session.game(), session.game().rules());
        sheet.hall("Spells and feats");
        for (nth, (seat, hero)) in (0..).zip(game.company().heroes()) {
            let corner = Pos::new(10 + 76 * nth, 22);
            hud::portrait(sheet, corner, seat, game);
            sheet.text(corner.shifted(31, 4), 42, &hero.name, BRIGHT);
            sheet.text(
                corner.shifted(31, 15),
                42,
                &format!("{}/{}", hero.energy, hero.totals(rules).energy),
                FROST,
            );
            for (nth, spell) in (0..MOST_SHOWN).zip(&hero.spells) {
                let area = Rect::new(
                    corner.x + nth % COLUMNS * SLOT,
                    54 + nth / COLUMNS * SLOT,
                    SLOT,
                    SLOT,
                );
                if sheet.slot(
                    area.corner(),
                    &spell.texture_in("spells"),
                    Some((seat, spell.clone())),
                ) {
                    sheet.paragraphs(
                        Rect::new(12, 132, 296, 45),
                        &describe::spell(spell, hero, rules),
                    );
                } else if session.readied(seat) == Some(spell) {
                    sheet.frame.outline(area, FROST);
                }
                if !hero.is_alive() || hero.energy < hero.cost(rules.spell(spell), rules) {
                    style::dim(sheet.frame, area.grown(-1), 130);
                }
            }
        }
        sheet.text(
            Pos::new(12, 183),
            296,
            "Enter or click: cast. Space or right click: only make ready.",
            FADED,
        );
        sheet.button(Rect::new(276, 8, 34, 12), "Close", None);
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, shell: &mut Shell) -> Option<Flow> {
        matches!(input, Input::Press(key) if shell.settings.keys.action(key) == Some(Action::Book))
            .then_some(Flow::Close)
    }

    fn choose(&mut self, choice: Choice, touch: Touch, shell: &mut Shell) -> Flow {
        let Some((seat, spell)) = choice else { return Flow::Close };
        shell.session.iter_mut().for_each(|session| session.ready(seat, spell.clone()));
        if touch == Touch::Other {
            return Flow::Stay;
        }
        let words = match shell.perform(&Command::Cast(seat, spell)) {
            Ok(()) => return Flow::Close,
            Err(Refusal::NoTarget | Refusal::NotNeeded) => {
                format!(
                    "It is ready for when it is needed: {}.",
                    shell.settings.keys.label(Action::Spell(seat))
                )
            }
            Err(refusal) => refusal.to_string(),
        };
        shell.session.iter_mut().for_each(|session| session.say(&words, PLAIN));
        Flow::Close
    }
}
