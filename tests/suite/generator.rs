//! What a seed gives.

use std::{collections::BTreeSet, sync::Arc};

use emberdeep::{
    game::{Ending, Moves, World},
    generate::{GENERATOR_VERSION, Order, OrderError, Style},
    grid::{Direction, Flood, Pos, Rect},
    map::{Entry, Level, Map},
    random::Dice,
    solve::{self, Outcome},
};
use proptest::{prelude::*, sample::select};

use crate::support::{Played, golden, peaceful, read, seeded};

static STYLES: [Style; 3] = [Style::Maze, Style::Halls, Style::Cave];

/// FNV-1a, which unlike the standard library's hashers is the same everywhere and for ever.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn levels(seeds: std::ops::Range<u32>) -> impl Iterator<Item = Level> {
    seeds.flat_map(Order::campaign).map(Order::level)
}

/// A change here changes people's dungeons: raise `GENERATOR_VERSION` with it.
#[test]
fn seeds_give_the_levels_in_the_catalogue() {
    let mut catalogue = format!("generator version {}\nseed depth level bare\n", GENERATOR_VERSION);
    for seed in [0, 1, 7, 12345, u32::MAX] {
        for (depth, order) in (1..).zip(Order::campaign(seed)) {
            let [level, bare] =
                [order.level().into_map(), order.bare()].map(|map| hash(&map.to_string()));
            catalogue += &format!("{seed} {depth} {level:016x} {bare:016x}\n");
        }
    }
    golden("seeds.txt", catalogue.as_bytes(), |a, b| a == b);
}

#[test]
fn a_level_that_is_written_and_read_back_is_the_same_and_its_solution_finishes() {
    for level in levels(100..125) {
        let loaded = read(&level.map().to_string()).unwrap();
        assert_eq!(loaded.map(), level.map());
        let world = World::begin([loaded]);
        let verdict = solve::check(&world);
        assert_eq!(verdict.unreached, []);
        assert!(verdict.is_sound());
        let Outcome::Finishable { solution, .. } = verdict.outcome else {
            panic!("{}", level.map())
        };
        assert_eq!(
            peaceful(&world).after(&solution.moves.to_string()).ending(),
            Some(Ending::Finished)
        );
    }
}

#[test]
fn the_passes_seldom_need_a_second_draft() {
    let discarded: u32 =
        (200..240).flat_map(Order::campaign).map(|order| order.proved().discarded).sum();
    assert!(discarded <= 10, "{discarded} drafts discarded for 480 levels");
}

#[test]
fn a_dungeon_has_twelve_growing_levels_in_four_regions() {
    let dungeon: Vec<Level> = levels(3..4).collect();
    let themes: Vec<&str> = dungeon.iter().map(|level| &*level.map().theme).collect();
    assert_eq!(themes, ["crypt", "cistern", "caves", "forge"].map(|theme| [theme; 3]).concat());
    assert!(dungeon.is_sorted_by_key(|level| level.bounds().width * level.bounds().height));
    assert!(dungeon[11].find(&Entry::Item("ember".into())).is_some());
    assert_eq!(Order::new(3, 13).err(), Some(OrderError::Depth(13)));
}

#[test]
fn a_dungeon_uses_every_mechanism() {
    let nouns: BTreeSet<&str> = levels(0..3)
        .flat_map(|level| Vec::from_iter(level.parts().map(|part| part.entry.noun())))
        .collect();
    let expected = "door,key,gate,lever,button,loose stone,plate,teleporter,spinner,pit,illusory wall,secret wall,dart trap,\
                    fire trap,alcove,shrine,chest,fountain,inscription,sconce,stairs up,stairs down,soft rock";
    assert_eq!(Vec::from_iter(expected.split(',').filter(|noun| !nouns.contains(noun))), [""; 0]);
}

#[test]
fn every_level_has_a_lock_on_its_main_path() {
    for level in levels(0..20) {
        let is_lock = |entry: &Entry| entry.is_barrier() && *entry != Entry::DOOR;
        let is_free =
            |at| level.is_floor(at) && !level.parts_at(at).any(|part| is_lock(part.entry));
        let flood = Flood::new(level.bounds(), [level.start().at], is_free);
        assert_eq!(
            flood.distance(level.find(&Entry::StairsDown).unwrap()),
            None,
            "{}",
            level.map()
        );
    }
}

#[test]
fn every_false_wall_has_a_clue() {
    for level in levels(0..20) {
        for wall in level
            .parts()
            .filter(|part| matches!(part.entry, Entry::SecretWall | Entry::IllusoryWall))
        {
            let mut beside =
                Direction::ALL.into_iter().flat_map(|way| level.parts_at(wall.at.step(way)));
            assert!(
                beside.any(|part| *part.entry == Entry::Scuffs),
                "{}\n{}",
                wall.at,
                level.map()
            );
        }
    }
}

#[test]
fn a_fall_into_the_cellar_below_never_spoils_a_level() {
    for seed in 0..3 {
        let [upper, lower] = [4, 5].map(|depth| Order::new(seed, depth).unwrap().level());
        assert!(
            lower.landing(&"cellar".into()).is_some() && upper.landing(&"climb".into()).is_some()
        );
        assert!(solve::check(&World::begin([upper, lower])).is_sound(), "seed {seed}");
    }
}

#[test]
fn a_large_maze_needs_no_deep_stack() {
    let map =
        Order::new(1, 1).unwrap().with_style(Style::Maze).with_size(1024, 1023).unwrap().bare();
    assert!(map.grid.values().iter().filter(|&&glyph| glyph == Map::FLOOR).count() > 500_000);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_bare_level_fills_its_size_and_is_connected(seed: u32, width in 5..48, height in 5..48, style in select(&STYLES)) {
        let map = Order::new(seed, 1).unwrap().with_style(style).with_size(width as u32, height as u32).unwrap().bare();
        prop_assert_eq!((map.grid.width(), map.grid.height()), (width, height));
        prop_assert!(map.legend.is_empty() && map.grid.values().iter().all(|glyph| "#.@>".contains(*glyph)));
        let level = read(&map.to_string()).unwrap();
        let open: Vec<Pos> = level.bounds().cells().filter(|&at| level.is_floor(at)).collect();
        prop_assert!(open.iter().all(|&at| level.bounds().grown(-1).contains(at)), "the border is wall");

        let (start, exit) = (level.start().at, level.find(&Entry::StairsDown).unwrap());
        let flood = Flood::new(level.bounds(), [start], |at| level.is_floor(at));
        prop_assert_eq!(flood.order().len(), open.len());
        prop_assert!(flood.distance(exit).unwrap() >= flood.distance(*flood.order().last().unwrap()).unwrap() * 3 / 4);
        if style == Style::Maze {
            let touches = |edge: fn(Pos) -> i32, at| open.iter().any(|&cell| edge(cell) == at);
            prop_assert!(touches(|it| it.x, 1) && touches(|it| it.y, 1) && touches(|it| it.x, width - 2) && touches(|it| it.y, height - 2));
            let links = open.iter().flat_map(|at| [at.shifted(1, 0), at.shifted(0, 1)]).filter(|&at| level.is_floor(at)).count();
            prop_assert!(links >= open.len() || width.min(height) < 9, "it has a loop");
        }
    }

    #[test]
    fn a_level_of_any_size_and_style_is_sound(seed: u32, depth in 1..=12u32, width in 5..60u32, height in 5..60u32, style in select(&STYLES)) {
        let level = Order::new(seed, depth).unwrap().with_style(style).with_size(width, height).unwrap().level();
        prop_assert_eq!((level.bounds().width as u32, level.bounds().height as u32), (width, height));
        prop_assert!(solve::check(&World::begin([read(&level.map().to_string()).unwrap()])).is_sound());
    }
}

#[test]
fn the_stairs_up_lead_to_the_stairs_down_of_the_level_above() {
    let dungeon: Arc<[Level]> = levels(3..4).collect();
    for (index, level) in dungeon.iter().enumerate().skip(1) {
        assert!(level.map().legend.keys().all(|&glyph| !Map::is_built_in(glyph)));
        let world = World::new(dungeon.clone(), index, level.start()).after("s");
        assert_eq!((world.party().place.level, world.glyph()), (index - 1, '>'));
    }
}

#[test]
fn even_the_smallest_levels_can_be_finished() {
    for (Pos { x, y }, seed) in
        Rect::new(5, 5, 7, 7).cells().flat_map(|size| (0..12).map(move |seed| (size, seed)))
    {
        for style in STYLES {
            let order = Order::new(seed, 1 + seed)
                .unwrap()
                .with_style(style)
                .with_size(x as u32, y as u32)
                .unwrap();
            for level in [Level::new(order.bare()), order.level()] {
                let verdict = solve::check(&World::begin([level.clone()]));
                assert!(verdict.is_sound() && verdict.unreached.is_empty(), "{}", level.map());
            }
        }
    }
}

/// The solver assumes a party that does not squander its items. This one does.
#[test]
fn a_careless_party_can_still_finish() {
    let scale: u32 = std::env::var("BRUTE_FORCE_SCALE").map_or(1, |it| it.parse().unwrap());
    for seed in 0..3 * scale {
        let (dungeon, mut dice) =
            (levels(seed..seed + 1).collect::<Arc<[Level]>>(), Dice::new(seed, 0));
        for (index, level) in dungeon.iter().enumerate() {
            let Outcome::Finishable { solution, .. } =
                solve::check(&World::begin([level.clone()])).outcome
            else {
                panic!()
            };
            let deed = dice.pick(&solution.deeds).unwrap();
            let mut moves = Moves(solution.moves.0[..deed.after].to_vec()).to_string();
            moves.extend((0..150).map(|_| dice.one_of(*b"wwwwsadqeuuggptt.") as char));
            let world = peaceful(&World::new(dungeon.clone(), index, level.start())).after(&moves);
            let hint = solve::hint(&world);
            assert!(
                !hint.trail.is_empty() || world.ending().is_some(),
                "--seed {seed} --depth {} --moves '{moves}': {}",
                index + 1,
                hint.way
            );
        }
    }
}
