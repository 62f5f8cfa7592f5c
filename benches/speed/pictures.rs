//! Views and frames.

use std::{
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use emberdeep::{
    bot::{Bot, Tactics},
    game::{Company, Difficulty, Event, Mob, Travel, World},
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

use crate::timing::{race, report, time};

const POSES: usize = 500;

/// Random poses, each different from the last, so that no branch is predicted from repetition.
fn posed(level: Level, dice: &mut Dice) -> impl Iterator<Item = World> {
    let cells: Vec<_> = level.bounds().cells().filter(|&at| level.is_floor(at)).collect();
    let levels = Arc::<[Level]>::from([level]);
    std::iter::repeat_with(move || {
        let pose = Pose { at: cells[dice.below(cells.len())], facing: dice.one_of(Direction::ALL) };
        World::new(levels.clone(), 0, pose)
    })
}

/// With four monsters in plain view; `None` if there is no room for them.
fn crowded(mut world: World) -> Option<World> {
    let pose = world.party().pose();
    for (kind, (lane, row)) in
        [("skeleton", (0, 1)), ("bowman", (-1, 2)), ("robber", (1, 2)), ("shroud", (1, 3))]
    {
        let at = Some(world.here(pose.cell(lane, row))).filter(|&at| world.can_enter(at))?;
        let mob = Mob::new(
            &kind.into(),
            Pose { at: at.at, facing: pose.facing.opposite() },
            Rules::standard(),
        );
        world.apply(&Event::MonsterCame { mob: Box::new(mob), at, by: Travel::Step });
    }
    Some(world)
}

fn against_a_lookup_pass(name: &str, worlds: Vec<World>, moment: &Moment, dice: &mut Dice) {
    let source: Vec<u8> = (0..30_000).map(|_| dice.below(256) as u8).collect();
    let table: [u8; 256] = std::array::from_fn(|_| dice.below(256) as u8);
    let (mut target, mut renderer) = (vec![0; source.len()], Renderer::new(Default::default()));
    let draw =
        |call| _ = black_box(renderer.draw(&worlds[call % POSES], moment, Shades::standard()));
    let look_up = |_| {
        let (source, table) = black_box((&source, &table));
        target.iter_mut().zip(source).for_each(|(to, &from)| *to = table[from as usize]);
        black_box(&mut target);
    };
    let [view, pass] = race(41, POSES, draw, look_up);
    report(name, view, Some(("a table lookup pass", pass)));
}

pub fn views(seed: Seed) {
    let (dice, still) = (&mut Dice::new(seed, 0), Moment::default());
    let order = Order::new(seed, 3).expect("there is a depth 3");
    for (name, style) in [("empty view, maze", Style::Maze), ("empty view, halls", Style::Halls)] {
        let worlds = posed(Level::new(order.with_style(style).bare()), dice).take(POSES).collect();
        against_a_lookup_pass(name, worlds, &still, dice);
    }
    let worlds = posed(order.level(), dice).filter_map(crowded).take(POSES).collect();
    let flickering = Moment { gloom: 6, ..still };
    against_a_lookup_pass("busy view: lights, props, four monsters", worlds, &flickering, dice);
}

pub fn frames(seed: Seed) {
    let company = Company::usual(Rules::standard(), Difficulty::Easy, seed);
    let (mut start, settings) = (Venture::campaign(seed).enter(company), Settings::default());
    let mut session = Session::new(start.clone(), &settings);
    let (viewport, frame) = (Viewport::new(1280, 800), &ui::picture(&mut session, &settings, true));
    let (mut filled, mut buffer) = (viewport.buffer(), viewport.buffer());
    let fill = time(21, 100, |call| black_box(&mut filled).fill(call as u32 + 1));
    let present = time(21, 100, |_| viewport.present(frame, black_box(&mut buffer)));
    report("frame scaled to 1280x800", present, Some(("filling the buffer", fill)));

    // Every view that a whole game shows, with each baked as it is first needed.
    let (mut bot, mut times) = (Bot::new(Tactics::Full), Vec::new());
    while let Some((command, events)) = bot.act(&mut start.game) {
        for step in 0..4 {
            let began = Instant::now();
            if step == 0 {
                session.replay(&command, &events, &settings);
            }
            black_box(session.view(&settings, true));
            let (took, world) = (began.elapsed(), start.game.world());
            if took > Duration::from_millis(16) {
                let (depth, in_cart) = (world.party().place.level + 1, world.escape().is_some());
                println!("a frame took {took:.0?} at depth {depth}; in the cart: {in_cart}");
            }
            times.push(took.as_secs_f64() * 1e6);
            session.advance(Duration::from_millis(50));
        }
    }
    times.sort_by(f64::total_cmp);
    let (count, depth) = (times.len(), start.game.world().party().place.level + 1);
    println!("a game to depth {depth}: {count} frames");
    for (name, index) in [
        ("median", count / 2),
        ("worst in 1,000", count - count.div_ceil(1000)),
        ("worst", count - 1),
    ] {
        report(&format!("frame of that game, {name}"), times[index], None);
    }
}
