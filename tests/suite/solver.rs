//! The solver on maps whose answer is known.

use std::assert_matches;

use emberdeep::{
    game::{Ending, World},
    generate::Order,
    grid::Pos,
    solve::{self, Missed, Outcome},
};

use crate::scenario::game;
use crate::support::{Played, level, peaceful, project_path, read, shipped, world};

#[derive(Debug, PartialEq)]
enum Judged {
    Sound,
    Softlock(String),
    Unfinishable,
    Undecided,
}

/// Also plays the solution, to see that it finishes.
fn judge(world: &World) -> Judged {
    match solve::check(world).outcome {
        Outcome::Finishable { solution, softlocks } => {
            let played = peaceful(world).after(&solution.moves.to_string());
            assert_eq!(played.ending(), Some(Ending::Finished), "{}", solution.moves);
            softlocks.first().map_or(Judged::Sound, |play| Judged::Softlock(play.in_words()))
        }
        Outcome::Unfinishable { .. } => Judged::Unfinishable,
        Outcome::Undecided { .. } => Judged::Undecided,
    }
}

const KEYS: &str = r#"'k': Key("iron"), 'D': Door(lock: "iron")"#;

#[test]
fn a_key_behind_its_own_door_is_no_use() {
    let world = world("@.Dk>", KEYS);
    assert_eq!(judge(&world), Judged::Unfinishable);
    let missed: Vec<Missed> =
        solve::check(&world).unreached.into_iter().map(|it| it.what).collect();
    assert_eq!(missed, [Missed::Barrier, Missed::Key("iron".into())]);
}

#[test]
fn a_key_spent_on_the_wrong_door_is_a_softlock() {
    let words = "take the iron key at 3,0, then spend the iron key on the door at 1,0";
    assert_eq!(judge(&world(".D@kD>", KEYS)), Judged::Softlock(words.into()));
    assert_eq!(judge(&world("kD@kD>", KEYS)), Judged::Sound);
}

#[test]
fn a_one_way_teleporter_is_a_softlock_only_if_something_is_left_behind() {
    let legend = format!("{KEYS}, 'T': Teleporter(to: 'x'), 'x': Spot");
    assert_eq!(
        judge(&world("k@T#xD>", &legend)),
        Judged::Softlock("enter the teleporter at 2,0".into())
    );
    assert_eq!(judge(&world("@kT#xD>", &legend)), Judged::Sound);
}

#[test]
fn a_pit_in_a_lone_level_is_neither_a_finish_nor_a_softlock() {
    let legend = "'o': Pit, 'T': Teleporter(to: 'x'), 'x': Spot";
    assert_eq!(
        ["o@>", "@o>", "ox#T@>"].map(|grid| judge(&world(grid, legend))),
        [Judged::Sound, Judged::Unfinishable, Judged::Sound]
    );
}

#[test]
fn the_stairs_are_sealed_until_the_boss_has_been_reached() {
    let legend = format!(
        "{KEYS}, 'B': Monster(\"sexton\"), 'T': Teleporter(to: 'x'), 'x': Spot, 'o': Pit,
        'P': All([HeldPlate(opens: ['G']), Monster(\"sexton\")]), 'G': Gate"
    );
    for (grid, expected) in [
        ("@B.>", Judged::Sound),
        ("BDk@>", Judged::Sound),
        ("@.>#B", Judged::Unfinishable),
        ("@.>.B", Judged::Unfinishable),
        ("BD@B>", Judged::Unfinishable),
        ("@.>#PG", Judged::Unfinishable),
        ("B@T#x>", Judged::Softlock("enter the teleporter at 2,0".into())),
    ] {
        assert_eq!(judge(&world(grid, &legend)), expected, "{grid}");
    }
    let missed = solve::check(&world("@.>#B", &legend)).unreached.remove(0).what;
    assert_eq!(missed, Missed::Boss("sexton".into()));

    let above = |grid| judge(&World::begin([level(grid, &legend), level("<.>", "")]));
    assert_eq!(above("@>.B"), Judged::Unfinishable, "it could be reached only from below");
    assert_eq!(above("o@>#B"), Judged::Sound, "a pit is never sealed");
}

#[test]
fn a_race_is_counted_in_steps() {
    let race = |ticks| {
        judge(&world(
            "B##### @.+.G>",
            &format!("'B': Button(opens: ['G'], ticks: {ticks}), 'G': Gate"),
        ))
    };
    assert_eq!([3, 4].map(race), [Judged::Unfinishable, Judged::Sound]);
}

#[test]
fn a_held_plate_needs_a_weight() {
    let legend = r#"'_': HeldPlate(opens: ['G']), 'G': Gate, 'c': Item("coin")"#;
    assert_eq!(
        ["_@.G>", "_@cG>"].map(|grid| judge(&world(grid, legend))),
        [Judged::Unfinishable, Judged::Sound]
    );
}

#[test]
fn a_rock_thrown_back_through_a_gate_can_shut_the_party_in() {
    let world = world(">.@r. #.### _.H.#", "'r': Rubble, '_': Plate(closes: ['H']), 'H': OpenGate");
    assert!(
        matches!(judge(&world), Judged::Softlock(words) if words.contains("throw the rock west"))
    );
}

#[test]
fn keys_and_stairs_are_followed_across_levels() {
    let dungeon = |lower| {
        World::begin([
            level("jE@>", r#"'j': Key("iron"), 'E': Door(lock: "gold")"#),
            level(lower, &format!(r#"{KEYS}, 'g': Key("gold")"#)),
        ])
    };
    assert_eq!(
        ["<gD>", "@gD>"].map(|lower| judge(&dungeon(lower))),
        [Judged::Sound, Judged::Unfinishable]
    );
}

#[test]
fn what_cannot_be_reached_is_listed() {
    let verdict =
        solve::check(&world("@>#..c#a", r#"'c': Item("coin"), 'a': Alcove(holds: ["gem"])"#));
    assert!(verdict.is_sound());
    let missed: Vec<Missed> = verdict.unreached.into_iter().map(|it| it.what).collect();
    assert_eq!(missed, [Missed::Area(3), Missed::Item("coin".into()), Missed::Item("gem".into())]);
}

/// `count` levers and gates, each lever right before its gate or all of them at the start.
fn levers(count: usize, are_together: bool) -> World {
    let pairs: Vec<(char, char)> = ('α'..).zip('А'..).take(count).collect();
    let legend: String = pairs
        .iter()
        .map(|(lever, gate)| format!("'{lever}': Lever(toggles: ['{gate}']), '{gate}': Gate,"))
        .collect();
    let wall: String = pairs.iter().map(|(lever, _)| format!("{lever}#")).collect();
    let gates: String = pairs.iter().map(|(_, gate)| format!(".{gate}")).collect();
    world(
        &format!(
            "#{wall} @{}{gates}>",
            if are_together { "..".repeat(count) } else { String::new() }
        ),
        &legend,
    )
}

#[test]
fn puzzles_in_a_row_add_up_and_do_not_multiply() {
    assert!(solve::check_within(&levers(40, false), 1000).is_sound());
}

#[test]
fn many_keys_in_one_room_are_not_tried_in_every_order() {
    let pairs: Vec<(char, char)> = ('α'..).zip('А'..).take(24).collect();
    let legend: String = pairs
        .iter()
        .map(|(key, door)| format!("'{key}': Key(\"{key}\"), '{door}': Door(lock: \"{key}\"),"))
        .collect();
    let keys: String = pairs.iter().map(|(key, _)| format!("{key}#")).collect();
    let doors: String = pairs.iter().map(|(_, door)| format!(".{door}")).collect();
    assert!(
        solve::check_within(
            &world(&format!("#{keys} @{}{doors}>", "..".repeat(24)), &legend),
            100_000
        )
        .is_sound()
    );
}

#[test]
fn past_its_limit_the_solver_says_undecided() {
    assert_eq!(judge(&levers(6, true)), Judged::Sound);
    assert_matches!(
        solve::check_within(&levers(30, true), 10_000).outcome,
        Outcome::Undecided { .. }
    );
}

#[test]
fn every_shipped_map_and_vault_is_sound() {
    for path in ["maps/gatehouse.ron", "maps/gallery.ron", "maps/old-mine"] {
        assert_eq!(judge(&shipped(path)), Judged::Sound, "{path}");
    }
    let regions = ["crypt", "cistern", "caves", "forge"]
        .map(|region| project_path("rules/vaults").join(region));
    let vaults: Vec<_> = regions
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    assert!(vaults.len() >= 24);
    for path in vaults {
        assert_eq!(judge(&shipped(path.to_str().unwrap())), Judged::Sound, "{path:?}");
    }
}

#[test]
fn hints_follow_the_party_through_a_level() {
    let mut played = shipped("maps/gatehouse.ron").after("wuwww");
    assert_eq!(solve::hint(&played).nudge, "Somewhere a lever stands the wrong way.");
    assert_eq!(solve::hint(&played).way, "Just north of you: pull the lever.");
    played.play("qus");
    assert_eq!(
        solve::hint(&played).way,
        "2 steps away, to the north-east: spend the iron key on the door."
    );
    let stuck = world(".D@kD>", KEYS).after("wseeu");
    assert!(solve::hint(&stuck).nudge.contains("no way"));
}

#[test]
fn a_hint_knows_of_the_boss_goes_round_traps_and_parts_with_nothing_dear() {
    let lair = world("@..> .... .m..", "'m': Monster(\"sexton\")");
    assert_eq!(solve::hint(&lair).nudge, "The Pale Sexton bars the stairs.");
    assert!(solve::hint(&lair).way.ends_with("face the Pale Sexton, whose flames are out."));
    assert_eq!(solve::hint(&lair).trail.last(), Some(&Pos::new(1, 2)));
    let legend = "'m': Monster(\"sexton\"), '^': Plate(fires: ['t']), 't': DartTrap";
    let beyond_a_trap = solve::hint(&world("@.> ^t# .m#", legend));
    assert_eq!(beyond_a_trap.trail, [(0, 1), (0, 2), (1, 2)].map(Pos::from));
    let lit = world("@..> .... Sm..", "'m': Monster(\"sexton\"), 'S': Sconce()");
    assert!(solve::hint(&lit).way.ends_with("put out a flame that guards the Pale Sexton."));
    assert_eq!(solve::hint(&lit).trail, [(0, 1), (0, 2)].map(Pos::from));

    let legend =
        "'^': Plate(fires: ['t']), 't': DartTrap, 'k': Key(\"iron\"), 'D': Door(lock: \"iron\")";
    let mut gallery = world(">D@^k^t ##...##", legend);
    assert_eq!(solve::hint(&gallery).trail, [(2, 1), (3, 1), (4, 1), (4, 0)].map(Pos::from));
    gallery.play("eewqwwqw");
    assert!(solve::hint(&gallery).trail.iter().all(|&at| !gallery.is_trapped(gallery.here(at))));

    let legend = "'a': All([Start, Rubble]), '_': HeldPlate(opens: ['G']), 'G': Gate";
    let way = solve::hint(game("_a.G>", legend).world()).way;
    assert_eq!(way, "Where you stand: take the rock.");
    let on_the_plate = world("_a.G>", legend).after("gs");
    assert_eq!(solve::hint(&on_the_plate).way, "Where you stand: leave the rock on the plate.");
}

#[test]
fn a_key_is_fetched_from_the_side_that_has_no_trap() {
    let legend =
        "'^': Plate(fires: ['t']), 't': DartTrap, 'k': Key(\"iron\"), 'D': Door(lock: \"iron\")";
    for grid in ["#t### .^.## k^@D> ...##", "...## k^@D> .^.## #t###"] {
        let gallery = world(grid, legend);
        let route = solve::route(&gallery).unwrap();
        assert!(route.trail.iter().all(|&(place, ..)| !gallery.is_trapped(place)), "{grid}");
    }
}

#[test]
fn the_way_through_a_generated_level_springs_no_trap() {
    for (seed, depth) in (0..4).flat_map(|seed| (1..=12).map(move |depth| (seed, depth))) {
        let level = Order::new(seed, depth).unwrap().proved().world;
        let trail = solve::route(&level).unwrap().trail;
        assert!(!trail.iter().any(|&(place, ..)| level.is_trapped(place)), "{seed}, {depth}");
    }
}

/// Generates a level, rewrites the first legend line that holds `old`, and judges the result.
fn edited(seed: u32, depth: u32, old: &str, new: &str) -> Option<Judged> {
    let text = Order::new(seed, depth).unwrap().level().map().to_string();
    let line = text.lines().find(|line| line.contains(old))?;
    let (glyph, _) = line.split_once("': ")?;
    Some(judge(&World::begin([read(&text.replace(line, &format!("{glyph}': {new},"))).ok()?])))
}

#[test]
fn a_generated_level_is_still_decided_after_an_edit() {
    let verdicts = |old, new| -> Vec<Judged> {
        let levels = (0..6).flat_map(|seed| [3, 6, 9, 12].map(|depth| (seed, depth)));
        levels.filter_map(|(seed, depth)| edited(seed, depth, old, new)).collect()
    };
    let keyless = verdicts(r#"Key("iron")"#, "Floor");
    assert!(
        keyless.len() > 12 && keyless.iter().all(|it| *it == Judged::Unfinishable),
        "{keyless:?}"
    );
    let tempted = verdicts(r#"': Chest(holds: ["gem""#, r#"Chest(lock: "iron")"#);
    assert!(
        tempted.iter().any(|it| matches!(it, Judged::Softlock(_)))
            && !tempted.contains(&Judged::Undecided)
    );
    let tripped = verdicts("Landing(\"climb\")", "Plate(toggles: ['g'])");
    assert!(tripped.len() > 6 && !tripped.contains(&Judged::Undecided), "{tripped:?}");
}

#[test]
fn an_offering_can_be_wasted_on_a_decoy_or_thrown_into_a_cage() {
    let legend = |item: &str| {
        format!(
            r#"'i': Item("{item}"), 'W': Shrine(wants: "{item}", opens: ['G']), 'V': Shrine(wants: "{item}"), 'G': Gate,
                   'r': Rubble, 'X': Gate, '_': Plate(opens: ['H']), 'H': Gate"#
        )
    };
    assert!(
        matches!(judge(&world("V#W## @i.G>", &legend("gem"))), Judged::Softlock(words) if words.ends_with("shrine at 0,0"))
    );
    let cage = "####W#### _Xr@i.HG>";
    assert!(
        matches!(judge(&world(cage, &legend("gem"))), Judged::Softlock(words) if words.contains("throw the cut gem"))
    );
    assert_eq!(
        judge(&world(cage, &legend("idol"))),
        Judged::Sound,
        "an idol is too precious to throw"
    );
}

#[test]
fn a_caged_monster_goes_on_holding_its_plate() {
    let legend = |action| {
        format!(
            r#"'m': All([HeldPlate({action}: ['G']), Monster("rat")]), 'X': Gate, 'G': {}"#,
            if action == "opens" { "Gate" } else { "OpenGate" }
        )
    };
    assert_eq!(
        ["opens", "closes"].map(|action| judge(&world("mX@.G>", &legend(action)))),
        [Judged::Sound, Judged::Unfinishable]
    );
}

#[test]
fn a_rock_can_be_thrown_down_a_pit_onto_a_plate() {
    let lower = level("<.G>#v", r#"'v': All([Landing("v"), HeldPlate(opens: ['G'])]), 'G': Gate"#);
    let upper = level(">@cXo", r#"'c': Item("coin"), 'X': Gate, 'o': Pit(to: "v")"#);
    assert_eq!(judge(&World::begin([upper, lower])), Judged::Sound);
}

#[test]
fn a_solution_takes_only_the_keys_that_it_needs_and_a_key_at_the_start_is_in_hand() {
    let Outcome::Finishable { solution, .. } =
        solve::check(&world("k.k.k.k.k.k.k# .............# @............D #############>", KEYS))
            .outcome
    else {
        panic!()
    };
    assert_eq!(solution.in_words().matches("take the iron key").count(), 1);
    assert_eq!(
        judge(&world("@D>", r#"'@': All([Start, Key("iron")]), 'D': Door(lock: "iron")"#)),
        Judged::Sound
    );
}

#[test]
fn a_monster_on_a_plate_can_be_driven_off_only_from_beside_it() {
    let judged = |grid, plate| {
        judge(&world(
            grid,
            &format!(r#"'m': All([HeldPlate({plate}), Monster("rat")]), 'G': Gate, 'H': OpenGate"#),
        ))
    };
    assert_eq!(judged("m@.H>", "closes: ['H']"), Judged::Sound);
    assert_eq!(judged("@.Hm>", "closes: ['H']"), Judged::Unfinishable);
    assert_eq!(judged("m@.G>", "opens: ['G']"), Judged::Softlock("kill the monster at 0,0".into()));
}

#[test]
fn a_precious_item_can_weigh_a_plate_but_not_be_thrown_at_one() {
    let legend = r#"'i': Item("idol"), 'c': Item("coin"), 'X': Gate, '_': HeldPlate(opens: ['G']), 'G': Gate"#;
    assert_eq!(
        ["_@iG>", "_X@iG>", "_X@ciG>"].map(|grid| judge(&world(grid, legend))),
        [Judged::Sound, Judged::Unfinishable, Judged::Sound]
    );
}
