//! The heroes: ranks, gear, levels, ailments, death, rest, light and food.

use std::assert_matches;

use emberdeep::{
    game::{
        Command, Company, Difficulty, Ending, Event, Game, HeroEvent, Mind, MobEvent, Refusal,
        Seat, Who, World,
    },
    grid::Direction,
    rules::{Aim, Condition, Effect, Slot},
};

use crate::{
    scenario::*,
    support::{level, world},
};

fn strikers(events: &[Event]) -> Vec<Seat> {
    heroes_who(events, |event| matches!(event, HeroEvent::Acted(_)))
}

fn holding(items: &str) -> Game {
    let entries: Vec<String> = items.split(", ").map(|item| format!("Item({item:?})")).collect();
    let mut game = game("a.", &format!("'a': All([Start, {}])", entries.join(", ")));
    game.play("g");
    game
}

#[test]
fn one_command_attacks_with_everyone_who_is_ready_and_can_reach() {
    let mut near = tough("@m", &one("drowned"));
    assert_eq!(strikers(&near.play("x")), Seat::ALL);
    assert_eq!(strikers(&near.play("x")), [KNIGHT, PRIEST, MAGE], "a bow takes two ticks");
    assert_eq!(strikers(&tough("@..m", &one("drowned")).play("x")), [SCOUT, MAGE]);
    assert_eq!(game("@.", "").perform(&Command::Attack), Err(Refusal::NothingToAttack));
}

#[test]
fn an_attack_turns_to_a_foe_at_the_side_and_stands_its_ground_for_one_on_its_way() {
    let mut game = tough(".# @m", &one("drowned"));
    assert_eq!(strikers(&game.play("x")), Seat::ALL);
    let mut game = tough("@... ...m", &one("drowned"));
    game.play(".x");
    assert_eq!(game.world().clock(), 2);
}

#[test]
fn a_sword_in_the_rear_is_idle_until_the_hero_before_it_falls() {
    let swapped = |front_health| {
        let mut game =
            game_with(world("@m", &one("drowned")), |it| it[SCOUT].health = front_health);
        game.perform(&Command::Swap(KNIGHT, SCOUT)).unwrap();
        game.perform(&Command::Strike(Seat::RearLeft)).map(|events| hits(&events).len())
    };
    assert_eq!([swapped(1), swapped(0)], [Err(Refusal::NoTarget), Ok(1)]);
}

#[test]
fn a_hero_acts_once_a_tick_in_a_fight_and_waits_their_turn_outside_one() {
    let mut fight = tough("@m", &one("drowned"));
    fight.cast(MAGE, "spark");
    assert_eq!(
        fight.perform(&Command::Cast(MAGE, "spark".into())),
        Err(Refusal::Unready("Oren".into()))
    );
    let mut calm = game_with(world("@.", ""), |it| it[KNIGHT].health = 1);
    calm.cast(PRIEST, "mend");
    assert_eq!(calm.world().clock(), 0);
    calm.cast(PRIEST, "mend");
    assert_eq!(calm.world().clock(), 2);
}

#[test]
fn changing_places_in_a_fight_costs_both_heroes_their_turn() {
    let mut game = tough("@m", &one("drowned"));
    game.play(".");
    game.perform(&Command::Swap(KNIGHT, MAGE)).unwrap();
    assert_eq!(strikers(&game.play("x")), [PRIEST, SCOUT]);
}

#[test]
fn gear_goes_where_it_fits_and_what_it_displaces_returns_to_the_pack() {
    let mut game = holding("greatsword, dagger, blood ring");
    let equip = |game: &mut Game, seat, slot, item: &str| {
        game.perform(&Command::Equip(seat, slot, item.into())).err()
    };
    assert_eq!(
        equip(&mut game, MAGE, Slot::Main, "greatsword"),
        Some(Refusal::TooHeavy("Oren".into()))
    );
    assert!(equip(&mut game, KNIGHT, Slot::Head, "greatsword").is_some());
    assert_eq!(equip(&mut game, KNIGHT, Slot::Main, "greatsword"), None);
    assert_eq!(
        [game.carries("short sword"), game.carries("round shield"), game.carries("greatsword")],
        [1, 1, 0]
    );
    assert_eq!(equip(&mut game, KNIGHT, Slot::Off, "dagger"), None);
    assert_eq!(game.carries("greatsword"), 1);

    equip(&mut game, MAGE, Slot::Charm, "blood ring");
    game.play("r");
    let ringed = game.company()[MAGE].health;
    game.perform(&Command::Unequip(MAGE, Slot::Charm)).unwrap();
    assert_eq!(game.company()[MAGE].health, ringed - 15);
}

#[test]
fn armour_and_difficulty_scale_the_harm_that_is_taken() {
    let wounds = |change: &dyn Fn(&mut Company)| {
        let levels = [level("@o", "'o': Pit"), level("@.", "")];
        let mut game = game_with(World::begin(levels), change);
        game.play("w");
        game.wounds()
    };
    let by_difficulty = Difficulty::ALL.map(|difficulty| wounds(&|it| it.difficulty = difficulty));
    assert!(by_difficulty.is_sorted_by(|a, b| a < b), "{by_difficulty:?}");
    assert!(
        wounds(&|it| _ = it[KNIGHT].worn.insert(Slot::Body, "plate".into())) < by_difficulty[1]
    );
}

#[test]
fn a_level_must_be_earned_and_brings_one_choice() {
    let choose =
        |game: &mut Game, boon: &str| game.perform(&Command::Choose(KNIGHT, boon.into())).is_ok();
    assert!(!choose(&mut game("@.", ""), "cleave"));
    let mut game = game_with(world("@.", ""), |it| it.experience = 200);
    let before = game.company()[KNIGHT].health;
    assert!(!choose(&mut game, "rally"), "it is for the third level");
    assert!(choose(&mut game, "cleave") && !choose(&mut game, "cleave"));
    assert!(choose(&mut game, "rally") && !choose(&mut game, "brawn"));
    let knight = &game.company()[KNIGHT];
    assert_eq!((knight.level(), knight.spells.len(), knight.health), (3, 3, before + 16));
}

#[test]
fn poison_never_takes_the_last_point_and_a_web_holds_the_party() {
    let mut game = tough(".@m", &one("spider"));
    game.until(".", |game, _| game.world().party_has(Condition::Held));
    assert!(game.play("s").contains(&Event::Struggled) && game.world().party().place.at.x == 1);

    let mut frail = game_with(world("@.", ""), |it| it[MAGE].health = 3);
    frail.apply(&[Event::Affected(Who::Hero(MAGE), Condition::Poison, 50)]);
    frail.play("......");
    assert_eq!(frail.company()[MAGE].health, 1);
}

#[test]
fn the_game_is_lost_with_the_last_hero() {
    let mut game = game("@m", &one("brute"));
    game.until(".", |game, _| game.company().living().count() == 0);
    assert_eq!(game.world().ending(), Some(Ending::Died));
}

#[test]
fn salts_and_a_fountain_wake_the_fallen_but_not_with_a_foe_near() {
    let bereaved = |grid| {
        game_with(world(grid, &(one("drowned") + "'f': Fountain")), |it| it[MAGE].health = 0)
    };
    let mut salted = bereaved("@.");
    salted.perform(&Command::Apply(KNIGHT, "salts".into())).unwrap();
    assert_eq!((salted.company()[MAGE].health, salted.carries("salts")), (11, 0));
    let [mut calm, mut beset] = ["f@...", "f@..m"].map(bereaved);
    calm.play("ee.u");
    beset.play("ee.");
    assert_eq!((calm.wounds(), beset.perform(&Command::Use)), (0, Err(Refusal::Hunted)));
}

#[test]
fn a_trap_hurts_along_its_line_and_one_that_fires_by_itself_can_be_timed() {
    let hurts = |grid, legend, moves| hurt(&game(grid, legend).play(moves)).len();
    let darts = "'^': Plate(fires: ['t']), 't': DartTrap";
    assert_eq!([hurts("@^..t", darts, "w"), hurts("@^.+t", darts, "w")], [1, 0]);
    assert_eq!(
        ["www", ".www"].map(|moves| hurts("##F## @....", "'F': FireTrap(every: 2)", moves)),
        [4, 0]
    );
}

#[test]
fn rest_makes_whole_at_the_cost_of_food_and_is_broken_by_a_foe() {
    let weary = |grid| game_with(world(grid, &one("bat")), |it| it[KNIGHT].health = 1);
    let mut game = weary("@.");
    let food = game.company().food;
    assert_eq!(game.play("r").last(), Some(&Event::Rested { was_disturbed: false }));
    assert!(game.wounds() == 0 && game.company().food < food - 200);
    assert_eq!(game.perform(&Command::Rest), Err(Refusal::NotNeeded));
    let mut game = weary("@... ###. #m..");
    assert_eq!(game.play("r").last(), Some(&Event::Rested { was_disturbed: true }));
    assert_eq!(game.perform(&Command::Rest), Err(Refusal::Hunted));
}

#[test]
fn a_hunter_round_a_corner_forbids_rest_only_if_it_can_come() {
    let is_hunted = |kind| {
        let legend = format!("'O': Pit(), {}", one(kind));
        let mut game = tough("@Om .## .##", &legend);
        game.until(".", |game, _| game.mob().1.is_hunting(game.world().clock()));
        game.play("dd");
        assert_eq!(game.world().party().place.at, (0, 2).into());
        assert!(game.mob().1.is_hunting(game.world().clock()));
        game.world().is_hunted()
    };
    assert_eq!(["bat", "rat"].map(is_hunted), [true, false]);
}

#[test]
fn the_party_eats_and_lights_torches_until_it_has_none_and_is_then_weak_and_in_the_dark() {
    let mut game = game("@.", "");
    let light = |game: &Game| game.company().light(game.rules(), game.world().clock());
    game.play(&".".repeat(1000));
    assert_eq!((game.carries("torch"), game.carries("bread"), light(&game)), (1, 1, 100));
    game.play(&".".repeat(1650));
    assert!((1..100).contains(&light(&game)));
    game.play(&".".repeat(60));
    assert!(light(&game) == 0 && game.world().party_has(Condition::Weak));
    game.cast(MAGE, "glow");
    assert_eq!((light(&game), game.perform(&Command::Rest)), (100, Err(Refusal::Starving)));
}

#[test]
fn a_throw_at_a_foe_picks_a_bomb_and_otherwise_what_is_least_use() {
    let legend = one("leech") + r#"'a': All([Start, Item("bomb"), Item("rock")])"#;
    let mut game = tough("a...m", &legend);
    assert_eq!(hits(&game.play("gt")).len(), 4);
    assert_eq!([game.carries("bomb"), game.carries("rock")], [0, 1]);
    let mut game = tough("a....", &legend);
    game.play("gt");
    assert_eq!([game.carries("bomb"), game.carries("rock")], [1, 0]);
}

#[test]
fn a_draught_is_not_wasted_and_a_primer_teaches_once() {
    let mut game = holding("red primer, red primer");
    let mut apply = |item: &str| game.perform(&Command::Apply(KNIGHT, item.into())).err();
    assert_eq!(
        ["potion", "red primer", "red primer"].map(&mut apply),
        [Some(Refusal::NotNeeded), None, Some(Refusal::NotNeeded)]
    );
    assert!(game.company()[KNIGHT].spells.contains(&"flame dart".into()));
}

#[test]
fn the_ember_is_taken_without_asking() {
    let mut game = game("@*", r#"'*': All([Item("ember"), Item("gem")])"#);
    game.play("w");
    assert_eq!([game.carries("ember"), game.carries("gem")], [1, 0]);
}

#[test]
fn a_hunter_round_the_corner_or_with_a_shot_keeps_the_party_from_the_fountain() {
    for (grid, kind, is_refused) in [
        ("f@#m #... ####", "drowned", true),
        ("f@#m #.#. #.#. #...", "drowned", false),
        ("f@.......m", "bowman", true),
    ] {
        let mut game = changed(grid, &(one(kind) + "'f': Fountain"), |rules| {
            rules.monsters.get_mut("bowman").unwrap().attacks[0].power.aim = Aim::Foe(9)
        });
        let hunts = Event::Mob(game.mob().0, MobEvent::Minded(Mind::Hunting { until: 20 }));
        game.apply(&[hunts, Event::Turned(Direction::West)]);
        assert_eq!(game.perform(&Command::Use).is_err(), is_refused, "{grid}");
    }
}

#[test]
fn a_veil_does_not_hide_a_resting_party() {
    let mut game = game_with(world("@m", &one("drowned")), |it| it[KNIGHT].health = 1);
    game.apply(&[Event::Affected(Who::Hero(SCOUT), Condition::Veil, 100)]);
    assert_eq!(game.play("r").last(), Some(&Event::Rested { was_disturbed: true }));
}

#[test]
fn a_flask_waits_for_free_hands_and_taking_gear_off_in_a_fight_costs_the_turn() {
    let mut game = tough("a.m", &(one("drowned") + "'a': All([Start, Item(\"bomb\")])"));
    game.play("g.");
    for seat in Seat::ALL {
        game.perform(&Command::Unequip(seat, Slot::Body)).unwrap();
    }
    assert_matches!(game.perform(&Command::Throw(None)), Err(Refusal::Unready(_)));
    assert_eq!(game.carries("bomb"), 1);
}

#[test]
fn what_is_for_the_whole_party_happens_once_whoever_it_is_aimed_at() {
    let mut game = changed("@.", "", |rules| {
        let mend = &mut rules.spells.get_mut("mend").unwrap().power;
        (mend.aim, mend.does) = (Aim::Allies, vec![Effect::Feed(100)]);
    });
    game.play(".");
    let food = game.company().food;
    game.cast(PRIEST, "mend");
    assert_eq!(game.company().food, food + 100);
}
