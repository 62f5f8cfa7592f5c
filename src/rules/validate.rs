//! What can be wrong with rules that parse: names of nothing, missing pictures, senseless numbers.

use std::collections::BTreeMap;

use super::{
    book::Rules,
    hero::Recruit,
    item::Item,
    monster::Monster,
    name::Name,
    power::{Aim, Effect, Power},
    read::{Contents, Subject},
    theme::Theme,
};
use crate::text::{Document, Problem, Problems, Severity, Span};

/// Checks what one file defines against `rules`, which must have it and every other file in them.
pub fn validate(document: &Document, contents: &Contents, rules: &Rules, problems: &mut Problems) {
    for (subject, span) in contents {
        Inspector { document, rules, problems, entry: span.clone() }.inspect(subject);
    }
}

struct Inspector<'a> {
    document: &'a Document,
    rules: &'a Rules,
    problems: &'a mut Problems,
    entry: Span,
}

impl Inspector<'_> {
    fn inspect(&mut self, subject: &Subject) {
        let (rules, heroes) = (self.rules, &self.rules.heroes);
        match subject {
            Subject::Theme(name) => self.theme(rules.theme(name)),
            Subject::Item(name) => self.item(name, rules.item(name)),
            Subject::Monster(name) => self.monster(name, rules.monster(name)),
            Subject::Spell(name) => {
                self.own_picture(Severity::Warning, name, "spells", "");
                self.blow(&rules.spell(name).power);
            }
            Subject::Recruit(name) => self.recruit(name, rules.recruit(name)),
            Subject::Class(name) => {
                let spells = rules.class(name).boons.values().flat_map(|boon| &boon.spell);
                spells.for_each(|spell| self.known("spell", "spell", spell, &rules.spells));
            }
            Subject::Usual => {
                for (index, name) in heroes.usual.iter().enumerate() {
                    self.known("hero", "", name, &heroes.recruits);
                    if heroes.usual[..index].contains(name) {
                        let message = format!("`{name}` is in the party twice");
                        self.error(
                            &[&quoted(name), ",", &quoted(name)],
                            message,
                            "name four different heroes",
                        );
                    }
                }
            }
            Subject::Pack => {
                heroes.pack.iter().for_each(|it| self.known("item", "", it, &rules.items))
            }
            Subject::Fists => self.blow(&heroes.fists.power),
            Subject::Levels if heroes.levels.is_sorted() => {}
            Subject::Levels => self.error(
                &["["],
                "these do not rise".into(),
                "each is the whole experience so far",
            ),
        }
    }

    /// Points at the last of `trail`. A full list of problems costs no search.
    fn report(&mut self, trail: &[&str], problem: impl FnOnce(Span) -> Problem) {
        if !self.problems.is_full(Severity::Error) {
            self.problems.add(problem(self.document.find(self.entry.clone(), trail)));
        }
    }

    fn error(&mut self, trail: &[&str], message: String, help: &str) {
        self.report(trail, |span| Problem::error(span, message).with_help(help.to_owned()));
    }

    fn known<T>(&mut self, kind: &str, field: &str, name: &Name, known: &BTreeMap<Name, T>) {
        if !known.contains_key(name) {
            let names = known.keys().map(|name| &**name);
            self.report(&[field, &quoted(name)], |span| Problem::unknown(span, kind, name, names));
        }
    }

    fn texture(&mut self, field: &str, spelled: &str, texture: &str) {
        let rules = self.rules;
        if !self.problems.is_full(Severity::Error) && !rules.has_texture(texture) {
            self.report(&[field, &quoted(spelled)], |span| rules.unknown_texture(span, texture));
        }
    }

    /// The picture that goes by a thing's own name.
    fn own_picture(&mut self, severity: Severity, name: &Name, folder: &str, suffix: &str) {
        let texture = name.texture_in(folder);
        if !self.rules.has_texture(&format!("{texture}{suffix}")) {
            let borrow = match folder {
                "monsters" => ", or borrow one with picture: \"rat\"",
                "items" => ", or borrow one with picture: \"gem\"",
                _ => "",
            };
            let help = format!("save one as textures/{texture}.png{borrow}");
            self.report(&[&quoted(name)], |span| {
                let problem = Problem::error(span, format!("`{name}` has no picture"));
                Problem { severity, ..problem.with_help(help) }
            });
        }
    }

    /// A picture in `folder`: the one that is borrowed, else the thing's own.
    fn picture(&mut self, name: &Name, borrowed: Option<&Name>, folder: &str, suffix: &str) {
        match borrowed {
            Some(other) => self.texture("picture", other, &(other.texture_in(folder) + suffix)),
            None => self.own_picture(Severity::Error, name, folder, suffix),
        }
    }

    fn theme(&mut self, theme: &Theme) {
        for (field, _) in theme.needed_lists().into_iter().filter(|(_, list)| list.is_empty()) {
            let help = "list at least one texture, or leave the field out";
            self.error(&[&format!("{field}:")], format!("`{field}` is empty"), help);
        }
        for texture in theme.textures() {
            self.texture("", texture, texture);
        }
    }

    fn item(&mut self, name: &Name, item: &Item) {
        self.picture(name, item.picture.as_ref(), "items", "");
        let weapon = item.gear.iter().flat_map(|gear| &gear.weapon).map(|weapon| &weapon.power);
        weapon.for_each(|power| self.blow(power));
        item.power.iter().for_each(|power| self.power(power));
    }

    fn monster(&mut self, name: &Name, monster: &Monster) {
        self.picture(name, monster.picture.as_ref(), "monsters", "/front_idle");
        if usize::from(monster.pack) > Monster::LARGEST_PACK {
            let help = format!("a cell holds up to {}", Monster::LARGEST_PACK);
            let pack = monster.pack.to_string();
            self.error(&["pack:", &pack], format!("a pack of {pack} is too large"), &help);
        }
        for (item, chance) in &monster.drops {
            self.known("item", "drops", item, &self.rules.items);
            self.chance("drops", *chance);
        }
        let attacks = monster.attacks.iter().map(|attack| &attack.power);
        attacks.chain(&monster.last_gasp).for_each(|power| self.blow(power));
    }

    fn recruit(&mut self, name: &Name, recruit: &Recruit) {
        let rules = self.rules;
        self.own_picture(Severity::Warning, name, "heroes", "");
        self.known("class", "class", &recruit.class, &rules.heroes.classes);
        recruit.spells.iter().for_each(|spell| self.known("spell", "spells", spell, &rules.spells));
        for (&slot, item) in &recruit.worn {
            self.known("item", "worn", item, &rules.items);
            let fits = |it: &Item| it.gear.as_ref().is_some_and(|gear| gear.fits(slot));
            if !rules.items.get(item).is_none_or(fits) {
                let message = format!("`{item}` does not go in the {slot:?} slot");
                self.error(&["worn", &quoted(item)], message, "its `gear` names its slot");
            }
        }
    }

    /// A draught may well be poison, but a weapon, a spell or an attack that hurts its user
    /// has most likely lost its aim.
    fn blow(&mut self, power: &Power) {
        if power.aim == Aim::Own && power.harms().next().is_some() {
            self.report(&["Harm("], |span| {
                let problem = Problem::warning(span, "this hurts its own user");
                problem.with_help("give it an aim, such as aim: Foe(1)".to_owned())
            });
        }
        self.power(power);
    }

    fn power(&mut self, power: &Power) {
        if let Some(missile) = &power.missile {
            self.texture("missile", missile, &missile.texture_in("missiles"));
        }
        if let Some(burst) = &power.burst {
            self.texture("burst", burst, &(burst.texture_in("bursts") + "_1"));
        }
        for effect in &power.does {
            match *effect {
                Effect::Summon(ref kind) => {
                    self.known("monster", "Summon", kind, &self.rules.monsters)
                }
                Effect::Teach(ref spell) => self.known("spell", "Teach", spell, &self.rules.spells),
                Effect::Chance(chance, ..) => self.chance("Chance", chance),
                Effect::Harm(_, least, most) => self.range("Harm(", least, most),
                Effect::Heal(least, most) => self.range("Heal(", least, most),
                _ => {}
            }
        }
    }

    fn chance(&mut self, field: &str, chance: u8) {
        if chance > 100 {
            let message = format!("a chance of {chance} is more than certain");
            self.error(&[field, &chance.to_string()], message, "a chance is out of 100");
        }
    }

    fn range(&mut self, effect: &str, least: u16, most: u16) {
        if least > most {
            let message = format!("this range runs from {least} down to {most}");
            self.error(&[effect, &format!("{least},")], message, "give the smaller number first");
        }
    }
}

fn quoted(name: &str) -> String {
    format!("{name:?}")
}
