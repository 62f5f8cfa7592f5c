//! Each mechanism in a small map. The party starts on `@`, facing its first open side.

use std::assert_matches;

use emberdeep::{
    game::{Command, Ending, Event, Moves, Place, Refusal, World},
    grid::Direction,
    map::Level,
};
use proptest::prelude::*;

use crate::support::{Played, level, seeded, shipped, world};

fn pack(world: &World) -> Vec<&str> {
    world.party().pack.iter().map(|item| &**item).collect()
}

#[test]
fn steps_and_turns_are_counted_from_the_way_the_party_faces() {
    let room = || world("... .@. ...", "");
    assert_eq!(
        ["w", "s", "a", "d"].map(|step| room().after(step).at()),
        [(1, 0), (1, 2), (0, 1), (2, 1)]
    );
    assert_eq!(
        ["ew", "qw", "eea", "qd"].map(|moves| room().after(moves).at()),
        [(2, 1), (0, 1), (2, 1), (1, 0)]
    );
}

#[test]
fn a_blocked_move_is_a_bump_and_takes_no_time() {
    let mut world = world("@.O.", "'O': Pillar");
    assert_matches!(world.play("s")[..], [Event::Bumped(_)], "outside the grid is wall");
    world.play("wwwqe");
    assert_eq!((world.at(), world.clock()), ((1, 0), 1));
}

#[test]
fn a_door_opens_to_use() {
    assert_eq!(world("@+x", "'x': Spot").after("ww").glyph(), '@');
    assert_eq!(world("@+x", "'x': Spot").after("uuww").glyph(), 'x');
}

#[test]
fn a_lock_spends_one_key_of_its_own_kind() {
    let legend = r#"'k': Key("iron"), 'j': Key("gold"), 'D': Door(lock: "Iron")"#;
    assert_eq!(world("@jD.", legend).after("wuw").glyph(), 'j');
    let world = world("@kD.D.", legend).after("wsw uuww uw");
    assert_eq!((world.at(), world.party().keys.len()), ((3, 0), 0));
}

#[test]
fn a_lever_flips_every_gate_with_its_glyphs_from_any_side() {
    let mut world =
        world("@L. ... GHG", "'L': Lever(toggles: ['G', 'H']), 'G': Gate, 'H': OpenGate");
    world.play("qu");
    assert_eq!((world.shows_on('G'), world.shows_on('H')), (true, false));
    world.play("dwqu");
    assert_eq!((world.shows_on('G'), world.shows_on('H')), (false, true));
}

#[test]
fn a_wall_feature_with_a_side_is_only_on_that_side() {
    let mut world =
        world("@L. ... G##", "'L': Lever(toggles: ['G'], side: South), 'G': Gate").after("q");
    assert_eq!(world.perform(&Command::Use, &mut Vec::new()), Err(Refusal::NothingToUse));
    assert!(world.after("dwqu").shows_on('G'));
}

#[test]
fn a_gate_that_drops_on_the_party_lets_it_step_out() {
    let world =
        world("@Hx #L#", "'H': OpenGate, 'L': Lever(toggles: ['H']), 'x': Spot").after("weuqw");
    assert_eq!((world.glyph(), world.shows_on('H')), ('x', false));
}

#[test]
fn a_timed_button_allows_as_many_steps_as_it_has_ticks() {
    let race = |moves| {
        world("@..Gx B####", "'B': Button(opens: ['G'], ticks: 3), 'G': Gate, 'x': Spot")
            .after(moves)
    };
    assert_eq!(race("euq wwww").glyph(), 'x');
    assert_eq!(race("euq .wwww").at(), (2, 0));
    assert_eq!(race("eu..uq wwww").glyph(), 'x', "pressing again starts the count again");
    assert!(!race("euq wwww").shows_on('G'));
}

#[test]
fn a_plate_is_tripped_by_each_arrival() {
    let mut world = world("@^.G", "'^': Plate(toggles: ['G']), 'G': Gate").after("ww");
    assert!(world.shows_on('G') && !world.shows_on('^'));
    world.play("s");
    assert!(!world.shows_on('G'));
}

#[test]
fn a_held_plate_bears_the_party_an_item_or_a_monster() {
    let legend = r#"'_': HeldPlate(opens: ['G']), 'G': Gate, 'r': Item("rock"), 'm': All([HeldPlate(opens: ['G']), Monster("rat")])"#;
    let after = |moves| world("@r_.G", legend).after(moves).shows_on('G');
    assert_eq!(
        ["ww", "www", "wgwpw", "wgwpwsgw", "wgt"].map(after),
        [true, false, true, false, true]
    );
    assert!(world("@m.G", legend).shows_on('G'));
    assert!(!world("@m.G", legend).after("x").shows_on('G'));
}

#[test]
fn a_gate_with_inputs_follows_all_of_them() {
    let legend = "'a': Lever, 'b': Sconce(off: true), 'c': Lever, 'G': Gate(needs: ['a', 'b'], unless: ['c'])";
    let after = |moves| world("abc# @..G", legend).after(moves).shows_on('G');
    assert_eq!(["qu", "qudu", "qududu", "qududuu"].map(after), [false, true, false, true]);
}

#[test]
fn a_teleporter_keeps_the_facing_and_a_pair_does_not_bounce() {
    let mut world = world("@a#b.", "'a': Teleporter(to: 'b'), 'b': Teleporter(to: 'a')").after("w");
    assert_eq!((world.glyph(), world.party().facing), ('b', Direction::East));
    world.play("ws");
    assert_eq!(world.glyph(), 'a');
}

#[test]
fn arriving_by_teleporter_counts_as_entering() {
    assert_eq!(
        world("@T#>", "'T': Teleporter(to: '>')").after("w").ending(),
        Some(Ending::Finished)
    );
    assert_eq!(
        world("@T#k", r#"'T': Teleporter(to: 'k'), 'k': Key("iron")"#)
            .after("w")
            .party()
            .keys
            .len(),
        1
    );
}

#[test]
fn a_sleeping_teleporter_is_floor() {
    let legend = "'T': Teleporter(to: 'x', off: true), 'x': Spot, 'L': Lever(toggles: ['T'])";
    assert_eq!(
        ["w", "quew"].map(|moves| world("L### @T#x", legend).after(moves).glyph()),
        ['T', 'x']
    );
}

#[test]
fn a_spinner_turns_the_party() {
    assert_eq!(world("@%.", "'%': Spinner").after("w").party().facing, Direction::West);
    assert_eq!(
        world("@%.", "'%': Spinner(turn: Left)").after("w").party().facing,
        Direction::North
    );
}

#[test]
fn a_pit_drops_to_its_landing_else_straight_down_else_beside_the_wall() {
    let fall = |pit, below| {
        let world = World::begin([level("@.o", pit), level(below, r#"'v': Landing("cellar")"#)])
            .after("ww");
        assert_eq!(world.party().place.level, 1);
        world.at()
    };
    assert_eq!(fall(r#"'o': Pit(to: "cellar")"#, "@...v"), (4, 0));
    assert_eq!(fall("'o': Pit", "@...v"), (2, 0));
    assert_eq!(fall("'o': Pit", "@.##v"), (1, 0));
    assert_eq!(world("@o", "'o': Pit").after("w").ending(), Some(Ending::FellOut));
}

#[test]
fn a_pit_that_opens_swallows_what_is_on_it() {
    let upper = level(
        "L### @.oo",
        r#"'L': Lever(toggles: ['o']), 'o': All([Pit(shut: true), Item("gem"), Monster("rat")])"#,
    );
    let world = World::begin([upper, level("#### @...", "")]).after("qu");
    let below = Place {
        level: 1,
        ..world.party().ahead().step(Direction::South).step(Direction::East).step(Direction::East)
    };
    assert_eq!((world.pile(below).len(), world.monster(below).is_some()), (1, true));
    assert!(world.monster_places().all(|place| place.level == 1));
}

#[test]
fn false_walls_hide_what_is_behind_them() {
    let mut world = world(
        "h#### @I.Sx",
        "'I': IllusoryWall, 'S': SecretWall, 'x': Spot, 'h': Button(opens: ['S'], hidden: true)",
    );
    assert!(world.blocks_sight(world.party().ahead()));
    world.play("wwww");
    assert_eq!(world.at(), (2, 1));
    assert_eq!(world.after("ssquewwww").glyph(), 'x');
}

#[test]
fn alcoves_and_chests_give_up_their_items() {
    let mut world = world(
        "a## @kC",
        r#"'a': Alcove(holds: ["gem"]), 'k': Key("iron"), 'C': Chest(holds: ["coin"], lock: "iron")"#,
    );
    world.play("qg");
    assert_eq!(pack(&world), ["gem"]);
    world.play("pewu");
    assert_eq!(pack(&world), ["coin"]);
    world.play("squ");
    assert_eq!(pack(&world), ["coin", "gem"]);
}

#[test]
fn a_shrine_keeps_only_what_it_wants() {
    let legend = r#"'i': All([Item("gem"), Item("coin")]), 'W': Shrine(wants: "gem", opens: ['G']), 'G': Gate"#;
    let mut world = world("@iW G##", legend).after("wgp(coin)");
    assert_eq!((pack(&world).len(), world.shows_on('G')), (2, false));
    world.play("p");
    assert_eq!((pack(&world), world.shows_on('G')), (vec!["coin"], true));
}

#[test]
fn a_throw_passes_bars_and_pits_but_not_doors() {
    let lands = |grid| {
        let events =
            world(grid, "'r': Rubble, 'G': Gate, 'o': Pit, 'T': Teleporter(to: 'x'), 'x': Spot")
                .play("wgt");
        events.iter().find_map(|event| {
            if let Event::Landed { at, .. } = event { Some(at.at.x) } else { None }
        })
    };
    assert_eq!(
        ["@r......", "@rGo.#", "@r.+.", "@r#", "@rT#x", "@ro#"].map(lands),
        [Some(5), Some(4), Some(2), Some(1), Some(4), None]
    );
}

#[test]
fn stairs_lead_both_ways_and_levels_keep_their_state() {
    let mut world = World::begin([level("@+>", ""), level("#@.< #>##", "")]).after("uww");
    assert_eq!(
        (world.party().place.level, world.glyph(), world.party().facing),
        (1, '<', Direction::West)
    );
    world.play("ws");
    assert_eq!((world.party().place.level, world.glyph(), world.shows_on('+')), (0, '>', true));
    assert_eq!(world.after("wswwqw").ending(), Some(Ending::Finished));
}

#[test]
fn local_keys_fit_only_their_own_level() {
    let with_keys = |local_keys| {
        let mut upper = level("@k>", r#"'k': Key("iron")"#).into_map();
        upper.local_keys = local_keys;
        World::begin([Level::new(upper), level("@Dx", r#"'D': Door(lock: "iron"), 'x': Spot"#)])
            .after("wwuww")
            .glyph()
    };
    assert_eq!([false, true].map(with_keys), ['x', '@']);
}

#[test]
fn moves_read_and_write_the_same() {
    let moves: Moves = "W s,a d qeu g p(Rock) p t(gem) x .".parse().unwrap();
    assert_eq!(moves.to_string(), "wsadqeugp(rock)pt(gem)x.");
    assert!("wwz".parse::<Moves>().unwrap_err().contains("move 3 is 'z'"));
    assert!("p(rock".parse::<Moves>().is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_events_alone_make_the_new_state(moves in "[wwwwsadqeuugptx.]{400}", is_mine: bool) {
        let mut world = shipped(if is_mine { "maps/old-mine" } else { "maps/gallery.ron" });
        let mut replayed = world.clone();
        world.play(&moves).iter().for_each(|event| replayed.apply(event));
        prop_assert!(world == replayed);
    }
}

#[test]
fn a_pit_onto_stairs_that_lead_back_to_it_comes_to_rest() {
    let upper = level("@o", r#"'o': All([Pit(to: "c"), Landing("top")])"#);
    let lower = level("<.", r#"'<': All([StairsUp(to: "top"), Landing("c")])"#);
    let world = World::begin([upper, lower]).after("w ws");
    assert_eq!((world.party().place.level, world.glyph()), (1, '<'));
}
