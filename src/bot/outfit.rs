//! Choosing boons, and who wears what.

use crate::{
    game::{Command, Game, Hero, Seat},
    rules::{Aim, Boon, Condition, Effect, Name, Rules, Slot, Weapon},
};

/// Takes every level that has been earned, and puts on the best of the pack.
pub fn prepare(game: &mut Game) {
    while next(game).is_some_and(|command| game.perform(&command).is_ok()) {}
}

pub fn next(game: &Game) -> Option<Command> {
    advance(game).or_else(|| dress(game))
}

fn advance(game: &Game) -> Option<Command> {
    let (company, rules) = (game.company(), game.rules());
    let seat = company.next_to_advance(rules)?;
    let hero = &company[seat];
    let appeal = |(name, boon): &(&Name, &Boon)| {
        let is_useful = |spell: &Name| {
            rules.spell(spell).power.has(|it| {
                matches!(it, Effect::Harm(..) | Effect::Heal(..) | Effect::Revive(_) | Effect::Cure)
                    || matches!(it, Effect::Cause(Condition::Ward | Condition::Might, _))
            })
        };
        match &boon.spell {
            Some(spell) if is_useful(spell) => 100 + i32::from(boon.level),
            Some(_) => -100,
            None if boon.is_repeatable() => {
                -(hero.boons.iter().filter(|it| it == name).count() as i32)
            }
            None => 50,
        }
    };
    Some(Command::Choose(seat, hero.boons_on_offer(rules).max_by_key(appeal)?.0.clone()))
}

/// What a hero is worth in a fight, in no unit.
fn worth(hero: &Hero, is_in_front: bool, rules: &Rules) -> i64 {
    let totals = hero.totals(rules);
    let harm = |weapon: &Weapon| {
        let breadth = if let Aim::Foe(_) = weapon.power.aim { 4 } else { 5 };
        let reaches = u32::from(is_in_front || weapon.works_from_rear());
        i64::from(weapon.power.doubled_harm() * breadth * reaches)
            * i64::from(totals.strength(weapon.stat))
            / 8
    };
    let main = hero.weapon(rules);
    let off = hero.gear(Slot::Off, rules).and_then(|gear| gear.weapon.as_ref());
    let offence = (harm(main) + off.map_or(0, harm) / 2) / i64::from(main.recovery.max(1));
    let [armour, dodge, health, energy, wit] =
        [totals.armour, totals.dodge, totals.health, totals.energy, totals.wit].map(i64::from);
    let defence = (30 * armour + 8 * dodge + 6 * health) * if is_in_front { 3 } else { 1 };
    offence + defence + (4 * wit + energy) * wit * 2 + 40 * totals.knacks.len() as i64
}

/// The one change of gear that gains the most.
fn dress(game: &Game) -> Option<Command> {
    let (company, rules) = (game.company(), game.rules());
    let pack = game.world().party().pack.iter();
    let gear = pack.filter_map(|item| Some((item, rules.item(item).gear.as_ref()?.slot)));
    let changes = company.living().flat_map(|(seat, hero)| {
        let is_in_front = matches!(seat, Seat::FrontLeft | Seat::FrontRight);
        let before = worth(hero, is_in_front, rules);
        gear.clone().filter_map(move |(item, slot)| {
            let gain = worth(&hero.wearing(item, slot, rules)?, is_in_front, rules) - before;
            (gain > 0).then_some((gain, seat, slot, item))
        })
    });
    let (_, seat, slot, item) = changes.max_by_key(|(gain, ..)| *gain)?;
    Some(Command::Equip(seat, slot, item.clone()))
}
