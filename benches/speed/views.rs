//! The 200x150 view, with its slots baked.

use std::{hint::black_box, sync::Arc};

use emberdeep::{
    game::{Event, Mob, Travel, World},
    generate::{Order, Style},
    gfx::LEVELS,
    grid::{Direction, Pose},
    map::Level,
    random::{Dice, Seed},
    rules::Rules,
    view::{Moment, Renderer},
};

use crate::timing::{race, report};

const POSES: usize = 500;
/// How many levels a torch flickers between.
const FLICKER: usize = 2;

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

/// The torch flickers among `glooms` from one view to the next, and the beat moves on.
fn against_a_lookup_pass(name: &str, worlds: &[World], glooms: usize, dice: &mut Dice) {
    let source: Vec<u8> = (0..30_000).map(|_| dice.below(256) as u8).collect();
    let table: [u8; 256] = std::array::from_fn(|_| dice.below(256) as u8);
    let (mut target, mut renderer) = (vec![0; source.len()], Renderer::new(Default::default()));
    let draw = |call| {
        let moment =
            Moment { gloom: dice.below(glooms) as u8, beat: call as u32, ..Moment::default() };
        black_box(renderer.draw(&worlds[call % POSES], &moment));
    };
    let look_up = |_| {
        let (source, table) = black_box((&source, &table));
        target.iter_mut().zip(source).for_each(|(to, &from)| *to = table[from as usize]);
        black_box(&mut target);
    };
    let [view, pass] = race(41, POSES, draw, look_up);
    report(name, view, Some(("a table lookup pass", pass)));
}

pub fn all(seed: Seed) {
    let dice = &mut Dice::new(seed, 0);
    let order = Order::new(seed, 3).expect("there is a depth 3");
    for (name, style) in [("empty view, maze", Style::Maze), ("empty view, halls", Style::Halls)] {
        let worlds: Vec<_> =
            posed(Level::new(order.with_style(style).bare()), dice).take(POSES).collect();
        against_a_lookup_pass(name, &worlds, FLICKER, dice);
    }
    let worlds: Vec<_> = posed(order.level(), dice).filter_map(crowded).take(POSES).collect();
    against_a_lookup_pass("busy view: lights, props, four monsters", &worlds, FLICKER, dice);
    against_a_lookup_pass("busy view, in a new light each time", &worlds, LEVELS, dice);
}
