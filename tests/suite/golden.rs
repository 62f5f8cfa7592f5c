//! Pictures that have been looked at. `UPDATE_GOLDEN=1 cargo test` paints them anew.

use emberdeep::{
    game::World,
    generate::Order,
    gfx::{self, Image, Shades},
    solve,
    ui::{self, Input, Key, Provenance, Session},
};

use crate::support::{golden, press, shipped};

fn compare(name: &str, picture: &Image) {
    let is_same = |a: &[u8], b: &[u8]| gfx::decode(a).unwrap() == gfx::decode(b).unwrap();
    golden(&format!("{name}.png"), &picture.to_png(1).unwrap(), is_same);
}

fn session(world: World) -> Session {
    Session::new(world, Default::default(), Provenance::default())
}

#[test]
fn the_first_view_of_each_region() {
    for depth in [1, 4, 7, 10] {
        let world = World::begin([Order::new(7, depth).unwrap().level()]);
        compare(&format!("seed-7-depth-{depth}"), session(world).view(Shades::standard()));
    }
}

#[test]
fn the_frame_and_the_automap() {
    let mut session = session(shipped("maps/gallery.ron"));
    press(&mut session, "wddgaawwwwwwww");
    compare("frame", session.frame(Shades::standard()));
    session.handle(Input::Press(Key::Tab));
    compare("automap", session.frame(Shades::standard()));
}

#[test]
fn the_plan() {
    let world = shipped("maps/gatehouse.ron");
    compare("plan", &ui::plan(&world, 0, &solve::check(&world), Provenance::default()));
}
