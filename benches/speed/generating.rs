//! Mazes and caves, beside other crates that make them.

use std::{hint::black_box, thread};

use emberdeep::{
    generate::{Maze, Order, Winding},
    random::{Dice, Seed},
};
use rand_08::{SeedableRng, rngs::StdRng};

use crate::timing::{race, report};

/// The backtracker of `knossos` recurses once for each cell of a path, so it needs a deep stack.
pub fn mazes(seed: Seed) {
    let carving = thread::Builder::new().stack_size(1 << 29).spawn(move || carve_mazes(seed));
    carving.expect("a thread starts").join().expect("it does not panic");
}

fn carve_mazes(seed: Seed) {
    for side in [16, 128, 1024] {
        let calls = (200_000 / (side * side)).max(1);
        let mut ours = |call: usize| {
            let mut dice = Dice::new(seed, call as u32);
            black_box(Maze::new(side as i32, side as i32).carve(&Winding::PLAIN, &mut dice));
        };
        let mut against = |peer, carve: &mut dyn FnMut(usize)| {
            let [ours, theirs] = race(11, calls, &mut ours, carve);
            report(&format!("carving {side}x{side} cells"), ours, Some((peer, theirs)));
        };
        let mut dice = StdRng::seed_from_u64(seed.into());
        against("irrgarten", &mut |_| {
            let maze = irrgarten::Maze::new(2 * side + 1, 2 * side + 1).expect("the sides are odd");
            black_box(maze.generate(&mut dice));
        });
        #[cfg(feature = "knossos")]
        {
            use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
            against("knossos", &mut |_| {
                let builder = OrthogonalMazeBuilder::new().width(side).height(side);
                black_box(builder.algorithm(Box::new(RecursiveBacktracking)).build());
            });
        }
    }
}

pub fn caves(seed: Seed) {
    let cave = |call: usize| {
        let order = Order::new(seed + call as Seed, 7).and_then(|order| order.with_size(80, 50));
        _ = black_box(order.expect("the size is allowed").bare());
    };
    let mut dice = StdRng::seed_from_u64(seed.into());
    let peer = |_| {
        let mut builder = mapgen::MapBuilder::new(80, 50);
        builder
            .with(mapgen::NoiseGenerator::uniform())
            .with(mapgen::CellularAutomata::new())
            .with(mapgen::AreaStartingPosition::new(mapgen::XStart::CENTER, mapgen::YStart::CENTER))
            .with(mapgen::CullUnreachable::new())
            .with(mapgen::DistantExit::new());
        black_box(builder.build_with_rng(&mut dice));
    };
    let [ours, theirs] = race(11, 100, cave, peer);
    report("bare cave of 80x50", ours, Some(("mapgen", theirs)));
}
