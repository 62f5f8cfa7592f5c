//! Each spell does what its description says.

use std::collections::BTreeSet;

use emberdeep::{
    game::{Command, Event, Game, HeroEvent, Mind, MobEvent, Place, Refusal, Seat, Who, World},
    grid::Pos,
    rules::{Condition, Element, Rules},
};

use crate::{
    scenario::*,
    support::{level, world},
};

/// The knight knows the spell, and has just the energy for it.
fn knowing(spell: &str, world: World) -> Game {
    game_with(world, |company| {
        let cost = Rules::standard().spell(spell).cost;
        company[KNIGHT].spells.push(spell.into());
        company[KNIGHT].boons = vec!["brawn".into(); 12];
        (company[KNIGHT].energy, company[KNIGHT].health) = (cost, 100);
    })
}

fn cast(spell: &str, grid: &str, legend: &str) -> (Game, Vec<Event>) {
    let mut game = knowing(spell, world(grid, legend));
    let events = game.cast(KNIGHT, spell);
    assert_eq!(game.company()[KNIGHT].energy, 0, "{spell} costs what it says");
    (game, events)
}

/// Each with its element, how many of two packs of four in a row it hurts, and what it leaves.
const ATTACKS: [(&str, Element, usize, Option<Condition>); 12] = [
    ("spark", Element::Shock, 1, None),
    ("flame dart", Element::Fire, 1, Some(Condition::Burn)),
    ("frost lance", Element::Frost, 1, Some(Condition::Slow)),
    ("fireburst", Element::Fire, 4, Some(Condition::Burn)),
    ("storm path", Element::Shock, 8, None),
    // Its blast reaches the cell behind.
    ("shatter", Element::Blunt, 8, Some(Condition::Exposed)),
    ("gust", Element::Blunt, 4, Some(Condition::Stun)),
    ("smite", Element::Holy, 1, None),
    ("bash", Element::Blunt, 1, Some(Condition::Stun)),
    ("cleave", Element::Edge, 4, None),
    ("pin", Element::Edge, 1, Some(Condition::Held)),
    ("volley", Element::Edge, 4, None),
];
const BLESSINGS: [(&str, Condition); 6] = [
    ("quicken", Condition::Haste),
    ("aegis", Condition::Ward),
    ("rally", Condition::Might),
    ("veil", Condition::Veil),
    ("glow", Condition::Glow),
    ("listen", Condition::Sense),
];
const OTHERS: [&str; 9] = [
    "slumber",
    "dread",
    "mend",
    "renewal",
    "cleanse",
    "recall",
    "provender",
    "far sight",
    "true sight",
];

#[test]
fn every_spell_is_tried_below() {
    let tried = ATTACKS.map(|it| it.0).into_iter().chain(BLESSINGS.map(|it| it.0)).chain(OTHERS);
    assert_eq!(
        BTreeSet::from_iter(tried),
        Rules::standard().spells.keys().map(|it| &**it).collect()
    );
}

#[test]
fn each_attack_hurts_whom_it_should_and_needs_a_target() {
    for (spell, element, victims, condition) in ATTACKS {
        let (game, events) = cast(spell, "@mm", &one("leech"));
        assert!(
            mob_did(
                &events,
                |it| matches!(it, MobEvent::Hurt { element: it, .. } if *it == element)
            ),
            "{spell}"
        );
        assert_eq!(hits(&events).len(), victims, "{spell}");
        assert_eq!(game.mob().1.status.ailments(game.world().clock()).next(), condition, "{spell}");
        let refusal = knowing(spell, world("@+m", &one("leech")))
            .perform(&Command::Cast(KNIGHT, spell.into()));
        assert_eq!(refusal, Err(Refusal::NoTarget), "{spell}");
    }
}

#[test]
fn each_blessing_comes_and_wears_off() {
    for (spell, condition) in BLESSINGS {
        let (mut game, _) = cast(spell, "@.", "");
        assert!(game.world().party_has(condition), "{spell}");
        game.until(".", |game, _| !game.world().party_has(condition));
    }
}

#[test]
fn haste_doubles_blows_might_strengthens_them_and_a_ward_softens_those_taken() {
    let round = |condition: Option<Condition>| {
        let mut game = tough("@m", &one("drowned"));
        game.play(".");
        // The same number of events, so that both have the same dice.
        game.apply(&Seat::ALL.map(|seat| {
            Event::Affected(Who::Hero(seat), condition.unwrap_or(Condition::Glow), 99)
        }));
        let hits = hits(&game.clone().play("x"));
        game.play(&".".repeat(12));
        (hits.len(), hits.iter().sum::<u32>(), game.wounds())
    };
    let (blows, dealt, taken) = round(None);
    assert_eq!(round(Some(Condition::Haste)).0, 2 * blows);
    assert!(round(Some(Condition::Might)).1 > dealt && round(Some(Condition::Ward)).2 < taken);
}

#[test]
fn weakness_and_resistance_count() {
    let smitten = |kind| hits(&cast("smite", "@m", &one(kind)).1)[0];
    assert!(smitten("skeleton") > smitten("robber"));
    assert!(!cast("flame dart", "@m", &one("hound")).0.mob_is(Condition::Burn));
}

#[test]
fn gust_drives_a_monster_into_a_pit() {
    let upper = level("@mo", &(one("skeleton") + "'o': Pit"));
    let mut game = knowing("gust", World::begin([upper, level("@..", "")]));
    game.cast(KNIGHT, "gust");
    assert_eq!(game.mob().0.level, 1);
}

#[test]
fn slumber_lasts_until_a_blow_and_dread_sends_a_monster_away_but_neither_moves_a_boss() {
    let (mut game, _) = cast("slumber", "@m", &one("drowned"));
    assert_eq!(hurt(&game.play("........")), []);
    game.play("x");
    assert!(!game.mob_is(Condition::Sleep));
    game.apply(&[Event::Hero(KNIGHT, HeroEvent::Became { health: 100, energy: 9 })]);
    game.cast(KNIGHT, "slumber");
    assert!(!game.mob_is(Condition::Sleep), "it is wounded now");
    assert!(!cast("shatter", "@..m", &one("borer")).0.mob_is(Condition::Exposed));
    let (mut game, _) = cast("dread", "@m....", &one("skeleton"));
    game.play("....");
    assert!(game.mob().0.at.x >= 3 && game.mob_is(Condition::Weak));
    assert!(!cast("slumber", "@m", &one("king")).0.mob_is(Condition::Sleep));
    assert!(!cast("dread", "@m", &one("king")).0.mob_is(Condition::Fear));
}

#[test]
fn a_veil_hides_the_party_until_it_attacks_and_listening_finds_an_ambusher() {
    let (mut game, _) = cast("veil", "@.m", &one("drowned"));
    assert!(hurt(&game.play("w....")).is_empty() && game.mob().1.mind == Mind::Idle);
    game.until("x", |game, _| !game.world().party_has(Condition::Veil));
    let (mut game, _) = cast("listen", "@......m", &one("spider"));
    game.play(".");
    assert_ne!(game.mob().1.mind, Mind::Lurking);
}

#[test]
fn healing_goes_to_the_worst_hurt_or_to_all_and_recall_to_the_fallen() {
    let healed = |spell| {
        let mut game = knowing(spell, world("@.", ""));
        let hurts = [(PRIEST, 5), (SCOUT, 20), (MAGE, 99)];
        game.apply(
            &hurts.map(|(seat, points)| Event::Hero(seat, HeroEvent::Hurt(points, Element::Edge))),
        );
        heroes_who(&game.cast(KNIGHT, spell), |it| matches!(it, HeroEvent::Healed(_)))
    };
    assert_eq!(
        ["mend", "renewal", "recall"].map(healed),
        [vec![SCOUT], vec![KNIGHT, PRIEST, SCOUT], vec![MAGE]]
    );
}

#[test]
fn cleanse_lifts_ailments_only_and_provender_feeds() {
    let mut game = knowing("cleanse", world("@.", ""));
    game.apply(
        &[Condition::Poison, Condition::Ward].map(|it| Event::Affected(Who::Hero(MAGE), it, 99)),
    );
    game.cast(KNIGHT, "cleanse");
    assert_eq!(Vec::from_iter(game.company()[MAGE].status.conditions(0)), [Condition::Ward]);
    let mut game = knowing("provender", world("@.", ""));
    game.play(".");
    let before = game.company().food;
    game.cast(KNIGHT, "provender");
    assert_eq!(game.company().food, before + 120);
}

#[test]
fn far_sight_maps_beyond_walls_and_true_sight_marks_secrets() {
    let place = |x| Place { level: 0, at: Pos::new(x, 0) };
    let (game, _) = cast("far sight", "@.#..........", "");
    assert_eq!([8, 10].map(|x| game.atlas().has_seen(place(x))), [true, false]);
    let (game, _) = cast("true sight", "@.S.........S", "'S': SecretWall");
    let is_unveiled = |x| {
        game.world().parts_at(place(x)).any(|it| game.atlas().is_unveiled(place(x).switch(it.id)))
    };
    assert_eq!([2, 12].map(is_unveiled), [true, false]);
}
