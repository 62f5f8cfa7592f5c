//! The numbers of things, in words. They are worked out from the rules, so they cannot go stale.

use std::cmp::Ordering;

use super::style::{BLOOD, BRIGHT, FADED, FROST, GOLD, Line, MOSS, PLAIN, capitalised};
use crate::{
    game::{Hero, Lingering, Mob, Status, Tick, percent},
    rules::{
        Aim, Bonus, Condition, Effect, Element, Heft, Knack, Name, Power, Rules, Slot, Weapon,
    },
};

fn range(least: u16, most: u16, strength: u32) -> String {
    match [least, most].map(|points| percent(points.into(), strength)) {
        [least, most] if least == most => least.to_string(),
        [least, most] => format!("{least}-{most}"),
    }
}

fn ticks(count: impl Into<Tick>) -> String {
    match count.into() {
        1 => "1 tick".into(),
        count => format!("{count} ticks"),
    }
}

fn meaning(condition: Condition) -> String {
    let loses = |Lingering { share, most, .. }| format!("loses {share}% a tick, up to {most}");
    let words = match condition {
        Condition::Poison => return loses(Status::POISON),
        Condition::Burn => return loses(Status::BURN),
        Condition::Weak => return format!("{}% less harm", Status::WEAKNESS),
        Condition::Might => return format!("{}% more harm", Status::MIGHT),
        Condition::Exposed => return format!("takes {}% more", Status::OFF_GUARD - 100),
        Condition::Ward => return format!("takes {}% less", 100 - Status::WARDED),
        Condition::Slow => "acts a tick later",
        Condition::Sleep => "until hurt; no wounded monster sleeps",
        Condition::Stun => "helpless",
        Condition::Fear => "monsters flee, heroes miss",
        Condition::Held => "cannot step",
        Condition::Haste => "strikes twice",
        Condition::Veil => "until you attack or rest",
        Condition::Glow => "full light",
        Condition::Sense => "monsters show on the map",
    };
    words.into()
}

fn effect(effect: &Effect, strength: u32, rules: &Rules) -> String {
    let lasting =
        |it: Condition, count| format!("{} for {} ({})", it.adjective(), ticks(count), meaning(it));
    match *effect {
        Effect::Harm(element, least, most) => {
            format!("{} {}", range(least, most, strength), element.name())
        }
        Effect::Heal(least, most) => format!("heals {}", range(least, most, strength)),
        Effect::Drain => "drains life".into(),
        Effect::Energy(points) => format!("{points:+} energy"),
        Effect::Cause(condition, count) => lasting(condition, count),
        Effect::Chance(chance, condition, count) => {
            format!("{chance}% {}", lasting(condition, count))
        }
        Effect::Cure => "cures ailments".into(),
        Effect::Revive(share) => format!("wakes with {share}% health"),
        Effect::Interrupt => "breaks a heavy blow".into(),
        Effect::Push => "drives it back, or stuns it against a wall".into(),
        Effect::Teach(ref spell) => format!("teaches {}", rules.spell(spell).title),
        Effect::Blast { radius, harm } => format!(
            "blasts soft rock within {radius} and takes up to {harm}% of the health of all there, you too"
        ),
        Effect::Steal => "steals".into(),
        Effect::Summon(ref kind) => format!("summons the {}", rules.monster(kind).title),
        Effect::Charge => "charges".into(),
        Effect::Feed(count) => format!("food for {}", ticks(count)),
        Effect::Kindle(count) => format!("light for {}", ticks(count)),
        Effect::Chart(radius) => format!("maps all within {radius} cells"),
        Effect::Unveil(radius) => format!("marks secrets within {radius} cells"),
    }
}

pub fn power(power: &Power, strength: u32, rules: &Rules) -> String {
    let reach = |whom, cells| {
        if cells > 1 { format!("{whom} within {cells}: ") } else { format!("{whom}: ") }
    };
    let aim = match power.aim {
        Aim::Foe(cells) => reach("a foe", cells),
        Aim::Pair(cells) => reach("two of a pack", cells),
        Aim::Group(cells) => reach("a whole pack", cells),
        Aim::Line(cells) => reach("all in line", cells),
        Aim::Ally => "one hero: ".into(),
        Aim::Fallen => "a fallen hero: ".into(),
        Aim::Allies => "everyone: ".into(),
        Aim::Own => String::new(),
    };
    let effects: Vec<String> = power.does.iter().map(|it| effect(it, strength, rules)).collect();
    capitalised(&format!("{aim}{}.", effects.join(", ")))
}

fn knack(knack: Knack) -> String {
    match knack {
        Knack::Resist(element) => return format!("half harm from {}", element.name()),
        Knack::Riposte => "strikes back after a dodge",
        Knack::Ambush => "over twice the harm to a foe that is unaware or exposed",
        Knack::Pierce => "ignores armour",
        Knack::Sweep => "a near blow hits two of a pack",
        Knack::Thrift => "spells cost a third less",
        Knack::Quiet => "the party is heard half as far",
        Knack::Lamp => "gives light without a torch",
    }
    .into()
}

pub fn bonus(bonus: &Bonus) -> Option<Line> {
    let numbers = bonus
        .numbers()
        .into_iter()
        .filter(|(_, it)| *it != 0)
        .map(|(name, it)| format!("{it:+} {name}"));
    let parts: Vec<String> = numbers.chain(bonus.knacks.iter().copied().map(knack)).collect();
    (!parts.is_empty()).then(|| (capitalised(&(parts.join(", ") + ".")), PLAIN))
}

pub fn weapon(weapon: &Weapon, hero: &Hero, rules: &Rules) -> Line {
    let hits = power(&weapon.power, hero.totals(rules).strength(weapon.stat), rules);
    let notes = [
        (weapon.reach, " Reaches from the rear."),
        (!weapon.works_from_rear(), " Front rank only."),
        (weapon.two_handed, " Two hands."),
        (weapon.paired, " Either hand."),
    ];
    let notes: String =
        notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
    let stat = format!("{:?}", weapon.stat).to_lowercase();
    (
        format!(
            "{hits} Every {}, by {stat}.{notes}",
            ticks(weapon.recovery.max(1)).replace("1 tick", "tick")
        ),
        PLAIN,
    )
}

/// The mean harm that a hero's weapons do in ten ticks.
pub fn harm_rate(hero: &Hero, rules: &Rules) -> u32 {
    let sheet = hero.totals(rules);
    let doubled =
        |weapon: &Weapon| percent(10 * weapon.power.doubled_harm(), sheet.strength(weapon.stat));
    let (main, off) =
        (hero.weapon(rules), hero.gear(Slot::Off, rules).and_then(|it| it.weapon.as_ref()));
    (doubled(main) + off.map_or(0, doubled) / 2) / 2 / u32::from(main.recovery.max(1))
}

pub fn tenths(value: u32) -> String {
    format!("{}.{}", value / 10, value % 10)
}

/// What would get better, and what worse, if `hero` became `changed`.
fn comparison(hero: &Hero, changed: &Hero, rules: &Rules) -> Vec<Line> {
    let [before, after] = [hero, changed].map(|it| it.totals(rules).numbers());
    let numbers = before
        .into_iter()
        .zip(after)
        .map(|((name, old), (_, new))| (new.cmp(&old), format!("{name} {old} to {new}")));
    let [old, new] = [hero, changed].map(|it| harm_rate(it, rules));
    let harm = (new.cmp(&old), format!("harm a tick {} to {}", tenths(old), tenths(new)));
    let changes: Vec<_> = [harm].into_iter().chain(numbers).collect();
    let line = |(sign, word, colour): (Ordering, &str, _)| {
        let parts: Vec<&str> = changes.iter().filter(|it| it.0 == sign).map(|it| &*it.1).collect();
        (!parts.is_empty())
            .then(|| (format!("{} {word}: {}.", hero.name, parts.join(", ")), colour))
    };
    [(Ordering::Greater, "gains", MOSS), (Ordering::Less, "loses", BLOOD)]
        .into_iter()
        .filter_map(line)
        .collect()
}

/// An item as it would serve `hero`. If `is_worn`, it is not compared with itself.
pub fn item(name: &Name, hero: &Hero, is_worn: bool, rules: &Rules) -> Vec<Line> {
    let item = rules.item(name);
    let mut lines = vec![(capitalised(&item.title), GOLD)];
    lines.extend(item.power.iter().map(|it| (power(it, 100, rules), PLAIN)));
    if let Some(gear) = &item.gear {
        lines[0].0 += match gear.heft {
            Heft::Light => "",
            Heft::Medium => " (medium)",
            Heft::Heavy => " (heavy)",
        };
        lines
            .extend(gear.weapon.iter().map(|it| weapon(it, hero, rules)).chain(bonus(&gear.bonus)));
        match hero.wearing(name, gear.slot, rules) {
            _ if is_worn => {}
            Some(changed) => lines.extend(comparison(hero, &changed, rules)),
            None => lines.push((format!("Too heavy for {}.", hero.name), BLOOD)),
        }
    }
    if item.worth > 0 {
        lines.push((
            format!(
                "Treasure worth {}, to your tally at the end. It will also weigh down a plate.",
                item.worth
            ),
            PLAIN,
        ));
    }
    if lines.len() == 1 {
        lines.push(("A weight for a plate, or something to throw.".into(), FADED));
    }
    lines
}

pub fn spell(name: &Name, hero: &Hero, rules: &Rules) -> Vec<Line> {
    let spell = rules.spell(name);
    let heading = format!(
        "{}: {} energy, busy for {}",
        spell.title,
        hero.cost(spell, rules),
        ticks(spell.recovery.max(1))
    );
    vec![
        (heading, GOLD),
        (power(&spell.power, hero.totals(rules).strength(spell.stat), rules), PLAIN),
    ]
}

pub fn conditions(status: &Status, now: Tick) -> impl Iterator<Item = Line> {
    status.conditions(now).map(move |it| {
        let words =
            format!("{} for {}: {}.", it.adjective(), ticks(status.left(it, now)), meaning(it));
        (capitalised(&words), if it.is_ailment() { BLOOD } else { FROST })
    })
}

pub fn monster(mob: &Mob, rules: &Rules, now: Tick) -> Vec<Line> {
    let kind = rules.monster(&mob.kind);
    let elements = |word, list: &[Element], colour| {
        let names: Vec<&str> = list.iter().map(|it| it.name()).collect();
        (!names.is_empty()).then(|| (format!("{word} {}.", names.join(", ")), colour))
    };
    let each = if kind.pack > 1 { " each" } else { "" };
    let mut lines = vec![(capitalised(&kind.title), GOLD), (kind.lore.clone(), BRIGHT)];
    lines.push((format!("Health {}{each}, armour {}.", kind.health, kind.armour), PLAIN));
    lines.extend(elements("Weak to", &kind.weak_to, MOSS).into_iter().chain(elements(
        "Resists",
        &kind.resists,
        BLOOD,
    )));
    let deed = |verb: &str, power: &Power, is_heavy: bool| {
        let briefly = |it: &Effect| match *it {
            Effect::Cause(condition, _) => condition.adjective().into(),
            Effect::Chance(chance, condition, _) => format!("{chance}% {}", condition.adjective()),
            _ => effect(it, 100, rules),
        };
        let parts = power.does.iter().map(briefly).chain(is_heavy.then(|| "heavy".into()));
        (format!("{}: {}.", capitalised(verb), Vec::from_iter(parts).join(", ")), PLAIN)
    };
    lines.extend(kind.attacks.iter().map(|it| deed(&it.verb, &it.power, it.windup > 0)));
    lines.extend(kind.last_gasp.iter().map(|gasp| deed("as it dies", gasp, false)));
    lines.extend(conditions(&mob.status, now));
    lines
}
