//! Each way in which monsters behave, in a small map.

use std::assert_matches;

use emberdeep::{
    game::{Command, Ending, Event, Game, Mind, MobEvent, Refusal, Seat, Travel, Who, World},
    grid::{Direction, Turn},
    rules::{Aim, Condition, Effect, Element, Power},
};

use crate::{
    scenario::*,
    support::{Played, level, world},
};

fn distance(game: &Game) -> i32 {
    game.mob().0.at.distance(game.world().party().place.at)
}

fn is_hunting(game: &Game) -> bool {
    game.mob().1.is_hunting(game.world().clock())
}

fn mean(hits: Vec<u32>) -> u32 {
    10 * hits.iter().sum::<u32>() / hits.len() as u32
}

#[test]
fn a_monster_sees_along_a_passage_and_hears_round_a_corner_but_not_through_a_door() {
    let notices = |grid, kind| {
        let mut game = game(grid, &one(kind));
        game.play(".");
        is_hunting(&game)
    };
    assert!(notices("@.....m", "skeleton") && !notices("@.......m", "skeleton"));
    assert!(notices("@.... ####. ##m..", "bat"), "it is blind, and hears eight steps");
    assert!(!notices("@.... ####. ##m..", "skeleton") && !notices("@.+.m", "bat"));
}

#[test]
fn a_fight_is_heard_farther_than_steps() {
    let mut game = tough("r@.. ###. #m..", &(one("skeleton") + r#"'r': Monster("drowned")"#));
    let skeleton_hunts = |game: &Game| {
        game.world()
            .monsters_within(9)
            .any(|(_, it)| &*it.kind == "skeleton" && it.is_hunting(game.world().clock()))
    };
    game.play(".");
    assert!(!skeleton_hunts(&game));
    game.play("x");
    assert!(skeleton_hunts(&game));
}

#[test]
fn a_pack_shares_a_cell_and_goes_round_to_the_flank() {
    let mut game = tough("..... .@..m .....", &one("rat"));
    game.play("e");
    assert_eq!(game.mob().1.members.len(), 3);
    game.until(".", |game, _| distance(game) == 1);
    assert_ne!(game.mob().0, game.world().party().ahead());
}

#[test]
fn a_blow_meets_the_rank_that_is_nearest_to_it() {
    let struck = |turns| {
        let mut game = tough("@m", &one("rat"));
        hurt(&game.play(&format!("{turns}{}", ".".repeat(20))))
    };
    assert_eq!(
        [struck(""), struck("ee"), struck("e")],
        [[KNIGHT, PRIEST], [SCOUT, MAGE], [KNIGHT, SCOUT]]
    );
}

#[test]
fn an_archer_shoots_from_afar_and_backs_off_when_crowded() {
    let mut game = tough("@...m....", &one("bowman"));
    assert!(!hurt(&game.play("......")).is_empty());
    assert_eq!(distance(&game), 4);
    game.play("www....");
    assert!(game.mob().0.at.x > 4);
}

#[test]
fn a_caster_mends_its_kin() {
    let mut game = tough("@mw", &(one("drowned") + r#"'w': Monster("witch")"#));
    game.until("x", |_, events| mob_did(events, |it| matches!(it, MobEvent::Healed { .. })));
    assert_eq!(&*game.mob().1.kind, "drowned");
}

#[test]
fn an_ambusher_lies_still_until_the_party_is_beside_it_and_then_strikes_first() {
    let mut game = tough("@..m", &one("lurker"));
    game.play("w....");
    assert_eq!(game.mob().1.mind, Mind::Lurking);
    assert!(mob_did(&game.play("w"), |it| matches!(it, MobEvent::Attacked(_))));
}

#[test]
fn a_thief_runs_off_with_something_and_drops_it_when_caught() {
    let mut game = tough("@m......", &one("robber"));
    let carried = game.world().party().pack.len();
    game.until(".", |game, _| !game.mob().1.stolen.is_empty());
    let loot = game.mob().1.stolen[0].clone();
    game.play("....");
    assert!(game.world().party().pack.len() == carried - 1 && distance(&game) > 1);
    game.until("wx", |game, _| game.mobs() == 0);
    game.play(&"wg".repeat(8));
    assert!(game.world().party().pack.len() >= carried && game.carries(&loot) > 0);
}

#[test]
fn nothing_that_a_shrine_wants_is_stolen_or_eaten() {
    let wants = ["torch", "bread", "potion", "salts"].map(|it| format!("Shrine(wants: {it:?})"));
    let legend = format!(
        "{}'a': {}, 'b': {}, 'c': {}, 'd': {}",
        one("robber"),
        wants[0],
        wants[1],
        wants[2],
        wants[3]
    );
    let mut game = tough("abcd @m..", &legend);
    let pack = game.world().party().pack.clone();
    game.play(&".".repeat(1000));
    assert_eq!(game.world().party().pack, pack);
}

#[test]
fn a_summoner_calls_once_and_again_when_half_dead_and_what_it_calls_is_worth_nothing() {
    let mut game = tough("....... .@...m. .......", &one("stoker"));
    let came = |events: Vec<Event>| {
        events.iter().filter(|it| matches!(it, Event::MonsterCame { .. })).count()
    };
    assert_eq!(came(game.play(&".".repeat(150))), 1);
    let is_stoker =
        |game: &Game, place| game.world().monster(place).is_some_and(|it| !it.is_summoned);
    let stoker = game.world().monster_places().find(|&it| is_stoker(&game, it)).unwrap();
    let points = game.rules().monster("stoker").health / 2;
    game.apply(&[Event::Mob(stoker, MobEvent::Hurt { member: 0, points, element: Element::Edge })]);
    assert_eq!(came(game.play(&".".repeat(150))), 1);
    game.until("x", |game, _| game.company().slain >= 3);
    assert_eq!(game.company().experience, 0);
}

#[test]
fn a_coward_runs_when_it_is_nearly_done_for() {
    let mut game = tough("@m........", &one("rat"));
    game.until("x", |game, _| game.mob_is(Condition::Fear));
    game.play("..");
    assert!(distance(&game) > 1);
}

#[test]
fn a_door_stops_a_rat_but_a_warden_opens_it_and_a_shroud_drifts_through() {
    let after_shutting = |kind| {
        let mut game = tough("@+.....m", &one(kind));
        game.play("u");
        game.until("ws", |game, _| is_hunting(game));
        game.play("u........");
        (game.world().shows_on('+'), distance(&game))
    };
    assert_eq!(
        ["rat", "skeleton", "shroud"].map(after_shutting).map(|(open, far)| (open, far == 1)),
        [(false, false), (true, true), (false, true)]
    );
}

#[test]
fn a_door_cannot_be_shot_through_and_shut_for_nothing() {
    let mut game = tough("@+..m", &one("bowman"));
    game.play("u");
    game.cast(MAGE, "spark");
    assert!(mob_did(&game.play("u"), |it| matches!(it, MobEvent::Attacked(_))));
    assert!(!game.world().shows_on('+'));
}

#[test]
fn a_heavy_blow_can_be_dodged_and_leaves_the_monster_exposed() {
    let mut game = tough(".@m", &one("skeleton"));
    game.until(".", winds_up);
    assert!(hurt(&game.clone().play(".")).len() == 1, "standing still is hit");
    let events = game.play("s");
    assert!(hurt(&events).is_empty() && mob_did(&events, |it| *it == MobEvent::Whiffed));
    assert!(game.mob_is(Condition::Exposed));
}

#[test]
fn a_heavy_blow_can_be_interrupted() {
    let mut game = tough("@m", &one("skeleton"));
    game.until(".", winds_up);
    assert!(mob_did(&game.cast(KNIGHT, "bash"), |it| *it == MobEvent::Staggered));
    assert_eq!(hurt(&game.play(".")), []);
}

#[test]
fn circling_a_monster_does_not_keep_it_from_striking() {
    let mut game = tough("@m ..", &one("lurker"));
    let mut blows = 0;
    for _ in 0..12 {
        game.until(".", |game, _| distance(game) == 1);
        let (world, here) = (game.world(), game.world().party().place);
        let free = Turn::ALL
            .into_iter()
            .find(|&it| world.can_enter(here.step(world.party().facing.turned(it))));
        let events = game.perform(&Command::Step(free.unwrap())).unwrap();
        let before_the_step =
            events.iter().position(|it| matches!(it, Event::Moved { .. })).unwrap_or(events.len());
        blows += usize::from(mob_did(&events[..before_the_step], |it| {
            matches!(it, MobEvent::Attacked(_))
        }));
    }
    assert!(blows >= 8, "{blows}");
}

#[test]
fn traps_gates_and_pits_work_on_monsters() {
    let full =
        |game: &Game| game.mob().1.health() == u32::from(game.world().kind_of(game.mob().1).health);
    let mut darted =
        tough("##t## @.^.m", &(one("skeleton") + "'^': Plate(fires: ['t']), 't': DartTrap"));
    darted.until(".", |game, _| distance(game) == 1);
    let mut crushed =
        tough("L### @G.m", &(one("skeleton") + "'L': Lever(toggles: ['G']), 'G': OpenGate"));
    crushed.until(".", |game, _| distance(game) == 1);
    assert!(full(&crushed));
    crushed.play("qu");
    assert!(!full(&darted) && !full(&crushed));

    let upper =
        level("L### @o.m", &(one("skeleton") + "'L': Lever(toggles: ['o']), 'o': Pit(shut: true)"));
    let mut dropped = game_with(World::begin([upper, level("@... ....", "")]), |_| {});
    dropped.until(".", |game, _| distance(game) == 1);
    dropped.play("qu");
    assert!(dropped.mob().0.level == 1 && !full(&dropped));
}

#[test]
fn a_lever_that_hurts_takes_a_tick_and_a_refused_fountain_works_no_lever() {
    let legend =
        one("drowned") + "'L': Button(fires: ['t']), 't': DartTrap, 'f': All([Lever, Fountain])";
    let mut game = tough("L### @..m ###t", &legend);
    game.play("qu");
    assert_eq!(game.world().clock(), 1);
    let mut game = tough("f@..m", &legend);
    game.play(".ee");
    assert!(game.perform(&Command::Use) == Err(Refusal::Hunted) && !game.world().shows_on('f'));
}

#[test]
fn stairs_and_pits_are_no_way_to_dodge() {
    let mut game = tough("#># O@m #.#", &format!("'O': Pit(), {}", one("brute")));
    game.until(".", winds_up);
    assert_eq!(Vec::from_iter(game.world().dodges()), [Direction::South]);
}

#[test]
fn a_monster_on_which_the_party_arrives_is_put_aside() {
    let mut game =
        tough("@T#x..", r#"'T': Teleporter(to: 'x'), 'x': All([Spot, Monster("king")])"#);
    game.play("w");
    assert_eq!((game.world().at(), distance(&game)), ((3, 0), 1));
}

#[test]
fn a_boss_does_not_follow_the_party_out_of_an_open_lair() {
    let mut game = tough("............@.m", &one("sexton"));
    game.play(&"s..".repeat(10));
    assert_eq!(game.world().boss().map(|it| it.at.x), Some(6));
}

#[test]
fn only_fliers_cross_a_pit_and_none_treads_on_a_plate_that_moves_something() {
    let arrives = |between, kind| {
        let legend = one(kind) + "'o': Pit, '_': HeldPlate(opens: ['G']), 'G': Gate";
        let mut game = tough(&format!("@.{between}m G###"), &legend);
        game.play(&".".repeat(12));
        distance(&game) == 1
    };
    assert_eq!(
        [arrives('o', "bat"), arrives('o', "rat"), arrives('_', "rat"), arrives('.', "rat")],
        [true, false, false, true]
    );
}

#[test]
fn a_monster_that_is_put_on_a_plate_stays_there_and_leaves_no_weight() {
    let mut game =
        tough("@.mG", r#"'m': All([Monster("robber"), HeldPlate(opens: ['G'])]), 'G': Gate"#);
    game.play("......");
    assert!(game.world().shows_on('G'));
    game.until("wx", |game, _| game.mobs() == 0);
    assert!(!game.world().shows_on('G'));
}

#[test]
fn a_shield_turns_steel_except_during_a_windup() {
    let mut game = tough("@m", &one("crab"));
    game.play(".");
    let is_turned = |game: &Game| {
        mob_did(&game.clone().perform(&Command::Strike(KNIGHT)).unwrap(), |it| {
            *it == MobEvent::Guarded
        })
    };
    game.until(".", |game, events| !winds_up(game, events));
    assert!(is_turned(&game));
    game.until(".", winds_up);
    assert!(!is_turned(&game));
}

#[test]
fn a_leech_keeps_what_it_drinks_and_a_brute_mends_unless_it_burns() {
    let mends = |events: &[Event]| mob_did(events, |it| matches!(it, MobEvent::Healed { .. }));
    tough("@m", &one("leech")).until("x.", |_, events| mends(events));
    let mut brute = game_with(world("@.Gm", &(one("brute") + "'G': Gate")), |it| {
        it[MAGE].spells.push("flame dart".into())
    });
    assert!(mends(&brute.clone().play("x")));
    brute.cast(MAGE, "flame dart");
    assert!(!mends(&brute.play("..")));
}

#[test]
fn an_edge_splits_slag_and_a_puffball_bursts_on_those_beside_it() {
    let mut slag = tough("@m", &one("slag"));
    slag.perform(&Command::Strike(PRIEST)).unwrap();
    assert_eq!(slag.mob().1.members.len(), 1, "a club does not");
    slag.perform(&Command::Strike(KNIGHT)).unwrap();
    assert_eq!(slag.mob().1.members.len(), 2);
    let last_round = |grid| {
        hurt(&tough(grid, &(one("puffball") + "'G': Gate")).until("x", |game, _| game.mobs() == 0))
    };
    assert_eq!([last_round("@m"), last_round("@Gm")], [Seat::ALL.to_vec(), Vec::new()]);
}

#[test]
fn a_nimble_monster_dodges_weapons_and_never_spells() {
    let dodges =
        |events: &[Event]| events.iter().any(|it| matches!(it, Event::Dodged(Who::Mob(_))));
    let mut game = tough("@m", &one("bat"));
    for _ in 0..10 {
        assert!(!dodges(&game.cast(MAGE, "spark")));
        game.play(".");
    }
    assert!(dodges(&game.play("xxx")));
}

#[test]
fn the_sexton_is_guarded_while_a_flame_burns_in_his_lair() {
    let mut game = tough("#s#### #@.m+s", &(one("sexton") + "'s': Sconce"));
    let is_guarded = |game: &Game| game.world().is_guarded(game.mob().0);
    let sparks = |game: &Game| mean(hits(&game.clone().cast(MAGE, "spark")));
    let guarded = sparks(&game);
    assert!(is_guarded(&game));
    game.play("que");
    assert!(
        !is_guarded(&game) && sparks(&game) > 2 * guarded,
        "the flame beyond the door is not his"
    );
}

#[test]
fn the_eel_comes_up_in_line_and_is_open_only_as_she_rears() {
    let mut game = tough("...m... ....... ....... .@..... .......", &one("eel"));
    assert!(game.world().is_guarded(game.mob().0));
    game.until(".", |_, events| {
        mob_did(events, |it| matches!(it, MobEvent::Moved { by: Travel::Teleport, .. }))
    });
    let party = game.world().party().place;
    assert!(game.world().threats_to(party).count() == 1 && !game.world().is_guarded(game.mob().0));
}

#[test]
fn the_borer_is_dazed_by_the_wall_that_its_charge_meets() {
    let mut game = tough("..@...m .......", &one("borer"));
    game.until(".", winds_up);
    assert!(game.world().is_guarded(game.mob().0));
    game.play("d.");
    assert!(
        game.mob().0.at.x == 0
            && game.mob_is(Condition::Stun)
            && !game.world().is_guarded(game.mob().0)
    );
}

#[test]
fn the_king_is_quenched_by_a_fountain_or_by_frost() {
    let is_guarded =
        |game: &Game| game.world().boss().is_some_and(|it| game.world().is_guarded(it));
    let [mut dry, mut wet] =
        ["## @m", "#f @m"].map(|grid| tough(grid, &(one("king") + "'f': Fountain")));
    dry.play(".");
    wet.play(".");
    assert!(is_guarded(&dry) && !is_guarded(&wet));
    let mut frosted =
        game_with(world("@..m", &one("king")), |it| it[MAGE].spells.push("frost lance".into()));
    frosted.cast(MAGE, "frost lance");
    assert!(!is_guarded(&frosted));
}

#[test]
fn a_boss_seals_the_stairs_keeps_to_its_lair_and_mends_if_shot_from_outside() {
    let mut game = tough(">@+..m", &one("sexton"));
    assert_matches!(game.play("s")[..], [Event::Sealed(_)]);
    game.play("u");
    game.until("x", |_, events| mob_did(events, |it| matches!(it, MobEvent::Healed { .. })));
    assert!(game.world().boss().is_some_and(|boss| boss.at.x > 2));
    game.until("wx", |game, _| game.world().boss().is_none());
    game.until("xs", |game, _| game.world().ending().is_some());
    assert_eq!(game.perform(&Command::Wait), Err(Refusal::Ended));
    assert_eq!(game.world().ending(), Some(Ending::Finished));
}

#[test]
fn a_throw_that_springs_a_trap_on_a_monster_takes_a_tick() {
    let legend =
        one("drowned") + "'a': All([Start, Rubble]), '^': Plate(fires: ['t']), 't': DartTrap";
    let mut game = tough("a^.m.t", &legend);
    assert_eq!((hits(&game.play("gt")).len(), game.world().clock()), (1, 1));
}

#[test]
fn a_blow_at_a_whole_pack_catches_all_of_it_off_guard() {
    let mut game = changed("@..m", &one("rat"), |rules| {
        rules.monsters.get_mut("rat").unwrap().health = 1000;
        let spark = &mut rules.spells.get_mut("spark").unwrap().power;
        (spark.aim, spark.does) = (Aim::Group(3), vec![Effect::Harm(Element::Holy, 50, 50)]);
    });
    let hits = hits(&game.cast(MAGE, "spark"));
    assert!(hits.len() > 1 && hits.iter().all(|&hit| hit == hits[0]), "{hits:?}");
}

#[test]
fn what_is_summoned_does_not_summon() {
    let mut game = changed("@...m.. ....... .......", &one("witch"), |rules| {
        let witch = rules.monsters.get_mut("witch").unwrap();
        witch.attacks.truncate(1);
        witch.attacks[0].power = Power {
            aim: Aim::Own,
            does: vec![Effect::Summon("witch".into())],
            missile: None,
            burst: None,
        };
    });
    game.play(&".".repeat(60));
    assert_eq!(game.mobs(), 2);
}

#[test]
fn a_heavy_blow_threatens_from_any_distance_but_not_through_another_monster() {
    let threats = |grid| {
        let mut game =
            changed(grid, &(one("bowman") + "'p': All([Monster(\"rat\"), HeldPlate])"), |rules| {
                rules.monsters.get_mut("bowman").unwrap().attacks[0].power.aim = Aim::Foe(12)
            });
        let place = game.world().monster_places().last().unwrap();
        game.apply(&[Event::Mob(place, MobEvent::WoundUp { attack: 0, lands_at: 1 })]);
        game.world().threats_to(game.world().party().place).count()
    };
    assert_eq!([threats("@..........m"), threats("@.p.m")], [1, 0]);
}

#[test]
fn a_last_gasp_is_named_as_the_killer() {
    let mut game = game_with(world("@m", &one("puffball")), |company| {
        Seat::ALL.into_iter().for_each(|seat| company[seat].health = 1)
    });
    let (place, points) = (game.mob().0, game.mob().1.members[0] - 1);
    let wound =
        |member| Event::Mob(place, MobEvent::Hurt { member, points, element: Element::Fire });
    let kill = |member| [wound(member), wound(member)];
    (1..game.mob().1.members.len()).rev().for_each(|member| game.apply(&kill(member)));
    game.apply(&[wound(0)]);
    let events = game.play("x");
    assert_eq!(game.world().killer(&events).map(|it| &**it), Some("puffball"));
}
