//! Soft rock, and the bombs and the spell that clear it.

use std::assert_matches;

use emberdeep::{
    game::{Command, Event, Game, Refusal, World},
    generate::{Order, Style},
    grid::{Flood, Pos},
    map::{Entry, Level},
    random::Dice,
    solve::{self, Outcome},
};

use crate::{
    command_line::Folder,
    scenario::{MAGE, Scenario, game, game_with, hits, hurt},
    support::{Played, map_text, world},
};

/// `b` is the start, with a bomb underfoot.
const LEGEND: &str = r#"
    '~': SoftRock, 'b': All([Start, Item("bomb")]), 'm': Monster("puffball"),
    '_': HeldPlate(opens: ['G']), 'G': Gate, 'C': Chest(holds: ["gem"]),"#;

fn sapper(grid: &str) -> Game {
    let mut game = game(grid, LEGEND);
    game.play("g");
    game
}

/// The rows of the level, with `~` for whole soft rock and `:` for rubble.
fn rock(world: &World) -> String {
    let glyphs = world.level().map().grid.map(|at, &glyph| match glyph {
        '~' if world.has_rubble(world.here(at)) => ':',
        _ => glyph,
    });
    Vec::from_iter(glyphs.rows().map(String::from_iter)).join(" ")
}

#[test]
fn a_bomb_leaves_a_round_crater() {
    let mut game = sapper("#~~~~~~~ #~~~~~~~ #~~~~~~~ b...~~~~ #~~~~~~~ #~~~~~~~ #~~~~~~~");
    game.play("t");
    let crater = "#~~~~~~~ #~~:::~~ #~:::::~ b...:::~ #~:::::~ #~~:::~~ #~~~~~~~";
    assert_eq!(rock(game.world()), crater);
    assert_eq!((game.carries("bomb"), game.wounds()), (0, 0));
}

#[test]
fn hard_rock_shields_what_is_behind_it() {
    let mut game = sapper("b..~#~");
    game.play("t");
    assert_eq!(rock(game.world()), "b..:#~");
}

#[test]
fn soft_rock_is_wall_until_it_is_blasted_and_then_gives_rocks() {
    let mut game = sapper("b..~>");
    assert_matches!(game.play("www")[..], [.., Event::Bumped(_)]);
    assert!(!game.atlas().has_seen(game.world().here(Pos::new(4, 0))));
    game.play("sst");
    assert!(game.atlas().has_seen(game.world().here(Pos::new(4, 0))));
    game.play("wwwg");
    assert_eq!((game.world().at(), game.carries("rock")), ((3, 0), 1));
}

#[test]
fn the_nearer_the_party_stands_the_more_it_is_hurt() {
    let [beside, near, clear] = ["b~", "b.~", "b..~"].map(|grid| {
        let mut game = sapper(grid);
        game.play("t");
        game.wounds()
    });
    assert!(beside > near && near > 0 && clear == 0, "{beside}, {near}, {clear}");
}

#[test]
fn a_blast_hurts_monsters_beside_it_and_breaks_rock_behind_a_foe() {
    assert!(!hits(&sapper("b..~m").play("t")).is_empty());
    let mut game = sapper("b..m~");
    game.play("t");
    assert_eq!(rock(game.world()), "b..m:");
}

#[test]
fn shatter_can_be_cast_at_soft_rock_but_not_at_hard() {
    let mage = |grid| game_with(world(grid, LEGEND), |it| it[MAGE].spells.push("shatter".into()));
    let mut game = mage("#~~~~ @.~~~ #~~~~");
    assert_eq!(hurt(&game.cast(MAGE, "shatter")), []);
    assert_eq!(rock(game.world()), "#~:~~ @.::~ #~:~~");
    assert_eq!(hurt(&mage("@~").cast(MAGE, "shatter")).len(), 4);
    for grid in ["@.#~", "@...~"] {
        let cast = Command::Cast(MAGE, "shatter".into());
        assert_eq!(mage(grid).perform(&cast), Err(Refusal::NoTarget));
    }
}

#[test]
fn a_plate_catches_a_bomb_that_is_thrown_as_a_weight() {
    let mut game = sapper("b._~ G###");
    game.play("t");
    assert!(game.world().shows_on('G') && !game.world().shows_on('~'));
}

#[test]
fn a_crater_outlasts_a_save_and_a_replay() {
    let mut game = sapper("b..~~~~");
    let mut replay = game.clone();
    replay.apply(&game.play("t"));
    let state = ron::from_str(&ron::to_string(&game.state()).unwrap()).unwrap();
    let loaded = Game::restore(game.world().levels().clone(), game.world().rules().clone(), state);
    for other in [replay, loaded.unwrap()] {
        assert_eq!(rock(other.world()), "b..:::~");
        assert_eq!((other.world(), other.atlas()), (game.world(), game.atlas()));
    }
}

#[test]
fn the_solver_never_blasts_but_walks_through_craters() {
    let mut game = sapper("b..~.>");
    assert_matches!(solve::check(game.world()).outcome, Outcome::Unfinishable { .. });
    game.play("t");
    assert!(solve::check(game.world()).is_sound());
}

#[test]
fn what_is_buried_in_soft_rock_is_not_reported_as_out_of_reach() {
    assert_eq!(solve::check(&world(">@~~C ##~.#", LEGEND)).unreached, []);
    assert_eq!(solve::check(&world(">@~#C", LEGEND)).unreached.len(), 1);
}

fn levels_with_seams(seeds: std::ops::Range<u32>) -> impl Iterator<Item = Level> {
    seeds.flat_map(|seed| {
        let order = move |depth| Order::new(seed, depth).unwrap();
        let maze = order(8).with_style(Style::Maze);
        [order(7), order(8), order(9), order(10), maze].map(Order::level)
    })
}

#[test]
fn blasting_in_any_order_leaves_a_generated_level_sound() {
    let mut dice = Dice::new(0, 0);
    for level in levels_with_seams(0..12) {
        let mut world = World::begin([level]);
        let mut rock = Vec::from_iter(world.all_soft_rock());
        dice.shuffle(&mut rock);
        for blast in rock.chunks(4) {
            blast.iter().for_each(|&switch| world.apply(&Event::Switched { switch, on: true }));
            assert!(solve::check(&world).is_sound(), "{}", world.level().map());
        }
        assert_eq!(solve::check(&world).unreached, [], "{}", world.level().map());
    }
}

#[test]
fn generated_soft_rock_leads_past_no_lock_or_secret() {
    for level in levels_with_seams(0..60) {
        let is_soft = |at| level.parts_at(at).any(|part| *part.entry == Entry::SoftRock);
        let is_free = |at| {
            let bars = |it: &Entry| (it.is_barrier() && *it != Entry::DOOR) || it.is_secret();
            level.is_floor(at) && !level.parts_at(at).any(|part| bars(part.entry))
        };
        for rock in level.parts_where(|entry| *entry == Entry::SoftRock) {
            let seam = Flood::new(level.bounds(), [rock.at], is_soft);
            let beside = seam.order().iter().flat_map(|at| at.neighbours()).map(|(_, at)| at);
            let shores = Vec::from_iter(beside.filter(|&at| level.is_floor(at) && !is_soft(at)));
            let walks = Flood::new(level.bounds(), [shores[0]], is_free);
            assert!(shores.iter().all(|&at| walks.distance(at).is_some()), "{}", level.map());
        }
    }
}

#[test]
fn check_says_what_it_makes_of_soft_rock() {
    let (folder, legend) = (Folder::new(), "'~': SoftRock, 'T': Teleporter(to: 'x'), 'x': Spot");
    for (name, grid) in [("spare", ">@~."), ("needed", "@~>"), ("snare", ">@~T#x")] {
        folder.write(&format!("{name}.ron"), map_text(grid, legend));
    }
    assert!(folder.ok("check spare.ron").contains("(without blasting): ok"));
    folder.fails("check needed.ron", 1, "only by blasting");
    folder.fails("check snare.ron", 1, "softlock: with the soft rock blasted");
}
