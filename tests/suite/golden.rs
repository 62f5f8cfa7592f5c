//! Pictures that have been looked at. `UPDATE_GOLDEN=1 cargo test` paints them anew.

use emberdeep::{
    game::World,
    generate::Order,
    gfx::{self, Image},
    solve,
    ui::{self, Session, Settings},
};

use crate::{
    player::{Player, snapshot},
    scenario::{game_with, one},
    support::{golden, shipped, world},
};

pub fn compare(name: &str, picture: &Image) {
    let is_same = |a: &[u8], b: &[u8]| gfx::decode(a).unwrap() == gfx::decode(b).unwrap();
    golden(&format!("{name}.png"), &picture.to_png(1).unwrap(), is_same);
}

#[test]
fn the_first_view_of_each_region() {
    for depth in [1, 4, 7, 10] {
        let game = game_with(World::begin([Order::new(7, depth).unwrap().level()]), |_| {});
        let mut session = Session::new(snapshot(game), &Settings::default());
        compare(&format!("seed-7-depth-{depth}"), &session.view(&Settings::default(), true));
    }
}

#[test]
fn the_frame_and_the_automap() {
    let mut player = Player::in_world(shipped("maps/gallery.ron"));
    compare("frame", &player.keys("w d d g a a w w w w w w w w").frame());
    compare("automap", &player.keys("Tab").frame());
}

#[test]
fn a_fight_and_the_pages_round_it() {
    let legend = one("skeleton") + r#"'a': All([Start, Item("sword"), Item("helm")]), 's': Sconce"#;
    let mut player =
        Player::of(game_with(world("##s#### a.m....", &legend), |it| it.experience = 60));
    compare("fight", player.keys("g . 4 x").wait(100).app.frame());
    compare("pack", &player.keys("i").frame());
    compare("book", &player.keys("Escape b").frame());
    compare("advance", &player.keys("Escape l").frame());
    compare(
        "status-line",
        &player.keys("Escape Escape Right Down Down Down Enter Down Left Escape").frame(),
    );
    compare("death", &player.keys(&". ".repeat(200)).wait(1000).frame());
}

#[test]
fn a_boss_bars_the_stairs_and_can_be_studied() {
    let mut player = Player::of(game_with(world("@.> #.# #m#", &one("sexton")), |_| {}));
    compare("barred-stairs", &player.keys("w").frame());
    compare("foe", &player.keys("e f").frame());
}

#[test]
fn the_pages_of_the_menu() {
    let mut player = Player::in_world(shipped("maps/gatehouse.ron"));
    compare("help", &player.keys("F1").frame());
    compare("options", &player.keys("Escape Escape Right Down Down Down Enter").frame());
}

#[test]
fn the_party_is_chosen() {
    compare(
        "muster",
        &Player::at_the_title().keys("Down Down Enter").types("7").keys("Enter").frame(),
    );
}

#[test]
fn the_plan() {
    let world = shipped("maps/gatehouse.ron");
    compare("plan", &ui::plan(&world, 0, &solve::check(&world), &Default::default()));
}
