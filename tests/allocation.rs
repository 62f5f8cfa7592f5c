//! In a binary of its own, since it replaces the allocator.

use emberdeep::{
    game::{Drive, Ride, World},
    generate::Order,
    gfx::Look,
    grid::{Direction, Pose},
    rules::Rules,
    view::{Moment, Renderer, Tunnel, Vantage},
};

#[test]
fn a_view_whose_slots_are_baked_allocates_nothing() {
    let start = World::begin([Order::new(7, 3).unwrap().level()]);
    let cells = start.level().bounds().cells().filter(|&at| start.level().is_floor(at)).step_by(5);
    let poses = cells.flat_map(|at| Direction::ALL.map(|facing| Pose { at, facing }));
    let worlds: Vec<World> =
        poses.map(|pose| World::new(start.levels().clone(), 0, pose)).collect();
    let mut renderer = Renderer::new(Default::default());
    let mut allocations = || {
        let draw_all =
            || worlds.iter().for_each(|world| _ = renderer.draw(world, &Moment::default()));
        allocation_counter::measure(draw_all).count_total
    };
    assert!(allocations() > 0, "the first pass bakes");
    assert_eq!(allocations(), 0);
}

#[test]
fn a_cart_ride_takes_no_more_room_once_its_tunnel_is_baked() {
    let (mut tunnel, mut ride) = (Tunnel::default(), Ride::endless(7));
    let regions = &[Rules::standard().theme("caves")];
    let mut growth = || {
        let roll = || {
            for _ in 0..500 {
                ride.drive(Drive::Roll);
                let vantage =
                    Vantage { ride: &ride, progress: 0.5, sway: 1.0, has_smashed: false, regions };
                tunnel.draw(vantage, Look::standard().shades(0));
            }
        };
        allocation_counter::measure(roll).bytes_current
    };
    // The counter sees only its own thread, so the baking is kept to it.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert!(pool.install(&mut growth) > 0, "the first stretch bakes");
    assert_eq!(pool.install(growth), 0);
}
