//! The built-in rules hold together: every name in them means something, and has its pictures.

use std::collections::BTreeSet;

use emberdeep::{
    assets,
    game::Hero,
    generate::Order,
    grid::Turn,
    map::Entry,
    rules::{Effect, Name, Power, Rules},
    sound,
    view::Posture,
};

fn powers(rules: &Rules) -> Vec<&Power> {
    let weapons =
        rules.items.values().filter_map(|it| Some(&it.gear.as_ref()?.weapon.as_ref()?.power));
    let attacks = rules
        .monsters
        .values()
        .flat_map(|it| it.attacks.iter().map(|it| &it.power).chain(&it.last_gasp));
    let items = rules.items.values().flat_map(|item| &item.power);
    weapons.chain(attacks).chain(items).chain(rules.spells.values().map(|it| &it.power)).collect()
}

#[test]
fn every_name_in_the_rules_is_defined_and_every_spell_can_be_learned() {
    let rules = Rules::standard();
    let (recruits, mut spells) = (rules.heroes.recruits.values(), BTreeSet::new());
    let drops = rules.monsters.values().flat_map(|it| &it.drops).map(|(item, _)| item);
    for item in
        drops.chain(recruits.clone().flat_map(|it| it.worn.values())).chain(&rules.heroes.pack)
    {
        assert!(rules.items.contains_key(item), "{item}");
    }
    for effect in powers(rules).into_iter().flat_map(|power| &power.does) {
        match effect {
            Effect::Summon(kind) => assert!(rules.monsters.contains_key(kind), "{kind}"),
            Effect::Teach(spell) => _ = spells.insert(spell),
            _ => {}
        }
    }
    spells.extend(recruits.flat_map(|recruit| &recruit.spells));
    spells.extend(
        rules.heroes.classes.values().flat_map(|it| it.boons.values()).flat_map(|it| &it.spell),
    );
    assert_eq!(spells, rules.spells.keys().collect());
    for name in rules.heroes.recruits.keys() {
        let hero = Hero::new(name, rules);
        assert!(
            hero.worn.iter().all(|(&slot, item)| hero.wearing(item, slot, rules).is_some()),
            "{name}"
        );
    }
}

#[test]
fn everything_has_its_pictures_and_its_sounds() {
    let rules = Rules::standard();
    let mut pictures = Vec::new();
    pictures.extend(
        rules
            .items
            .keys()
            .flat_map(|it| ["items", "icons"].map(|folder| rules.item_picture(folder, it))),
    );
    pictures.extend(rules.spells.keys().map(|spell| spell.texture_in("spells")));
    pictures.extend(
        rules
            .heroes
            .recruits
            .keys()
            .flat_map(|it| ["", "_large"].map(|size| it.texture_in("heroes") + size)),
    );
    for kind in rules.monsters.keys() {
        pictures.extend(
            Turn::ALL.into_iter().flat_map(|turn| Posture::ALL.map(|it| it.picture(kind, turn))),
        );
    }
    for Power { missile, burst, .. } in powers(rules) {
        pictures.extend(missile.iter().map(|it| it.texture_in("missiles")));
        pictures.extend(
            burst.iter().flat_map(|it| {
                [1, 2, 3].map(|frame| format!("{}_{frame}", it.texture_in("bursts")))
            }),
        );
        let mut sounds = missile
            .iter()
            .map(|it| format!("missile/{it}"))
            .chain(burst.iter().map(|it| format!("burst/{it}")));
        assert!(sounds.all(|name| sound::is_known(&name)), "{missile:?} {burst:?}");
    }
    assert!(rules.spells.values().all(|spell| spell.power.burst.is_some()));
    pictures.retain(|name| assets::texture(name).is_none());
    assert_eq!(pictures, Vec::<String>::new());
}

#[test]
fn a_few_dungeons_hold_every_monster_and_each_region_ends_with_its_boss() {
    let (rules, mut met) = (Rules::standard(), BTreeSet::<Name>::new());
    for (depth, order) in (0..3).flat_map(|seed| (1..).zip(Order::campaign(seed))) {
        let level = order.level();
        let kinds = level
            .parts()
            .filter_map(|it| if let Entry::Monster(kind) = it.entry { Some(kind) } else { None });
        let kinds: Vec<&Name> = kinds.collect();
        assert_eq!(
            kinds.iter().filter(|it| rules.monster(it).is_boss()).count(),
            usize::from(depth % 3 == 0)
        );
        assert!(
            level
                .parts()
                .flat_map(|part| part.entry.contents())
                .all(|item| rules.items.contains_key(item))
        );
        assert!(
            level.parts().any(|part| matches!(part.entry, Entry::Fountain { .. })),
            "depth {depth}"
        );
        met.extend(kinds.into_iter().cloned());
    }
    assert_eq!(met, rules.monsters.keys().cloned().collect());
}
