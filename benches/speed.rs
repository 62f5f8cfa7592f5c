//! `cargo bench`: each piece of work beside its yardstick, in one run.
//!
//! The seeds come from the clock, so nothing can have been tuned to them. A word after `--` runs
//! only the groups whose names contain it.

use std::{
    hint::black_box,
    process::Command,
    sync::Arc,
    time::{Instant, SystemTime},
};

use emberdeep::{
    game::{Company, Difficulty, World},
    generate::{Order, Style},
    gfx::Shades,
    grid::{Direction, Pose},
    map::Level,
    platform::Viewport,
    random::{Dice, Seed},
    rules::Rules,
    ui::{self, Session, Settings},
    venture::Venture,
    view::{Moment, Renderer},
};

fn main() {
    let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros());
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("seed {seed}");
    let groups =
        [("views", views as fn(Seed)), ("frame", frame), ("process", process), ("levels", levels)];
    groups.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, run)| run(seed));
}

/// The median of `rounds` rounds of `calls` calls, in microseconds a call.
fn time(rounds: usize, calls: usize, mut work: impl FnMut(usize)) -> f64 {
    let round = |round| {
        let began = Instant::now();
        (0..calls).for_each(|call| work(round * calls + call));
        began.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    let mut times: Vec<f64> = (0..rounds).map(round).collect();
    times.sort_by(f64::total_cmp);
    times[rounds / 2]
}

fn report(work: &str, micros: f64, yardstick: Option<(&str, f64)>) {
    let ratio =
        yardstick.map(|(name, time)| format!("{:5.2}x {name} ({time:.1} us)", micros / time));
    println!("{work:<34}{micros:>10.1} us  {}", ratio.unwrap_or_default());
}

fn table_lookup_pass(dice: &mut Dice) -> f64 {
    let source: Vec<u8> = (0..30_000).map(|_| dice.below(256) as u8).collect();
    let table: [u8; 256] = std::array::from_fn(|_| dice.below(256) as u8);
    let mut target = vec![0; source.len()];
    time(41, 500, |_| {
        let (source, table) = black_box((&source, &table));
        target.iter_mut().zip(source).for_each(|(to, &from)| *to = table[from as usize]);
        black_box(&mut target);
    })
}

/// Random poses, each different from the last, so that no branch is predicted from repetition.
fn views(seed: Seed) {
    const POSES: usize = 500;
    let mut dice = Dice::new(seed, 0);
    let order = Order::new(seed, 3).expect("there is a depth 3");
    for (name, level) in [
        ("empty view, maze", Level::new(order.with_style(Style::Maze).bare())),
        ("empty view, halls", Level::new(order.with_style(Style::Halls).bare())),
        ("furnished view: doors, lamps, items", order.level()),
    ] {
        let cells: Vec<_> = level.bounds().cells().filter(|&at| level.is_floor(at)).collect();
        let levels = Arc::<[Level]>::from([level]);
        let pose =
            |_| Pose { at: cells[dice.below(cells.len())], facing: dice.one_of(Direction::ALL) };
        let worlds: Vec<World> =
            (0..POSES).map(pose).map(|pose| World::new(levels.clone(), 0, pose)).collect();
        let mut renderer = Renderer::new(Default::default());
        let micros = time(41, POSES, |call| {
            _ = black_box(renderer.draw(
                &worlds[call % POSES],
                &Moment::default(),
                Shades::standard(),
            ))
        });
        report(name, micros, Some(("a table lookup pass", table_lookup_pass(&mut dice))));
    }
    let firsts: Vec<World> =
        Order::campaign(seed).map(|order| World::begin([order.level()])).collect();
    let bake = |call: usize| {
        _ = black_box(Renderer::new(Default::default()).draw(
            &firsts[call],
            &Moment::default(),
            Shades::standard(),
        ))
    };
    report("first view of a level, with baking", time(firsts.len(), 1, bake), None);
}

fn frame(seed: Seed) {
    let start =
        Venture::campaign(seed).enter(Company::usual(Rules::standard(), Difficulty::Normal, seed));
    let settings = Settings::default();
    let mut session = Session::new(start, Default::default(), &settings);
    let (viewport, frame) = (Viewport::new(1280, 800), &ui::picture(&mut session, &settings, true));
    let mut buffer = viewport.buffer();
    let fill = time(21, 100, |call| black_box(&mut buffer).fill(call as u32 + 1));
    let present = time(21, 100, |_| viewport.present(frame, black_box(&mut buffer)));
    report("frame scaled to 1280x800", present, Some(("filling the buffer", fill)));
}

fn process(seed: Seed) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let run = |line: String| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
        assert!(
            command
                .args(line.split(' '))
                .current_dir(&folder)
                .output()
                .is_ok_and(|it| it.status.success())
        );
    };
    let idle = Some(("--version", time(41, 1, |_| run("--version".into()))));
    report(
        "screenshot --seed 7",
        time(41, 1, |_| run("screenshot --seed 7 -o view.png".into())),
        idle,
    );
    let any = |call| {
        run(format!(
            "screenshot --seed {} --depth {} -o view.png",
            seed as usize + call,
            1 + call % 12
        ))
    };
    report("screenshot, any seed and depth", time(49, 1, any), idle);
    let check = time(3, 1, |_| run(format!("check --seeds {seed}..{}", seed + 500)));
    println!("check --seeds: {:.0} levels a second", 6000.0 / check * 1e6);
}

fn levels(seed: Seed) {
    let cave = |call: usize| {
        let order = Order::new(seed + call as Seed, 7).and_then(|order| order.with_size(80, 50));
        _ = black_box(order.expect("the size is allowed").bare());
    };
    report("bare cave of 80x50", time(9, 500, cave), None);
    for side in [33, 257, 2049] {
        let order = |call: usize| {
            let order =
                Order::new(seed + call as Seed, 2).and_then(|order| order.with_size(side, side));
            order.expect("the size is allowed")
        };
        let calls = (100_000 / (side * side) as usize).max(1);
        report(
            &format!("bare maze of {side}x{side}"),
            time(5, calls, |call| _ = black_box(order(call).bare())),
            None,
        );
        report(
            &format!("proved level of {side}x{side}"),
            time(3, calls, |call| _ = black_box(order(call).proved())),
            None,
        );
    }
}
