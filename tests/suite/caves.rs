//! The `cave` style.

use emberdeep::{
    generate::{Order, Style},
    grid::{Flood, Pos},
    map::{Entry, Level},
};

fn bare(seed: u32, width: u32, height: u32) -> Level {
    let order = Order::new(seed, 1).unwrap().with_style(Style::Cave);
    Level::new(order.with_size(width, height).unwrap().bare())
}

fn count(level: &Level, test: impl Fn(Pos) -> bool) -> usize {
    level.bounds().cells().filter(|&at| test(at)).count()
}

#[test]
fn a_cave_of_any_size_is_connected_and_has_an_exit() {
    let small = (5..24).flat_map(|width| (5..24).map(move |height| (width, height)));
    let odd = [(5, 4096), (4096, 6), (80, 50), (9, 300), (700, 500)];
    for (seed, (width, height)) in (0..).zip(small.chain(odd)) {
        let cave = bare(seed, width, height);
        let flood = Flood::new(cave.bounds().grown(-1), [cave.start().at], |at| cave.is_floor(at));
        assert_eq!(flood.order().len(), count(&cave, |at| cave.is_floor(at)), "{}", cave.map());
        assert!(cave.find(&Entry::StairsDown).is_some(), "{}", cave.map());
    }
}

#[test]
fn a_cave_fills_its_grid_with_caverns_and_rock_islands() {
    for seed in 0..40 {
        let cave = bare(seed, 80, 50);
        let floor = count(&cave, |at| cave.is_floor(at));
        let wide = count(&cave, |at| at.surroundings(1).cells().all(|it| cave.is_floor(it)));
        let mainland = Flood::new(cave.bounds(), [Pos::new(0, 0)], |at| !cave.is_floor(at));
        let islands = 80 * 50 - floor - mainland.order().len();
        assert!((1400..2600).contains(&floor) && wide > 100 && islands > 10, "{}", cave.map());
    }
}

#[test]
fn a_campaign_cave_has_all_that_other_levels_have() {
    for (seed, depth) in (0..100).flat_map(|seed| [(seed, 7), (seed, 9)]) {
        let proved = Order::new(seed, depth).unwrap().proved();
        assert!(proved.verdict.is_sound() && proved.verdict.unreached.is_empty());
        let level = proved.world.level();
        let has = |what: &str, test: fn(&Entry) -> bool| {
            assert!(level.parts_where(test).next().is_some(), "no {what}: {seed}, depth {depth}")
        };
        has("fountain", |it| matches!(it, Entry::Fountain { .. }));
        has("secret", Entry::is_secret);
        has("monster", |it| matches!(it, Entry::Monster(_)));
        has("soft rock", |it| *it == Entry::SoftRock);
        has("bomb", |it| it.contents().contains(&"bomb".into()));
        has("cellar", |it| *it == Entry::Landing("cellar".into()));
        assert_eq!(proved.world.boss().is_some(), depth == 9, "{seed}, depth {depth}");
    }
}
