//! Play by mouse alone.

use emberdeep::{
    grid::Pos,
    ui::{Input, MouseButton},
};

use crate::{
    player::Player,
    scenario::{Scenario, game, one, tough},
    support::{Played, world},
};

const FORWARD: (i32, i32) = (236, 166);
const SWORDS: (i32, i32) = (215, 140);
const HIGH_IN_THE_VIEW: (i32, i32) = (100, 60);
const LOW_IN_THE_VIEW: (i32, i32) = (100, 145);

impl Player {
    fn press(&mut self, at: (i32, i32), button: MouseButton) -> &mut Self {
        let at = Pos::from(at);
        [Input::Point(at), Input::Click(at, button)].into_iter().for_each(|it| self.app.handle(it));
        self
    }

    fn tap(&mut self, (x, y): (i32, i32)) -> &mut Self {
        self.click(x, y)
    }
}

#[test]
fn a_button_that_is_held_walks_on_until_it_is_let_go_or_left() {
    let walked = |then: Input| {
        let mut player = Player::in_world(world("@...........", ""));
        player.press(FORWARD, MouseButton::Left).wait(700).app.handle(then);
        player.wait(1000).world().at().0
    };
    assert_eq!([Input::Release(FORWARD.into()), Input::Point(SWORDS.into())].map(walked), [4, 4]);
}

#[test]
fn a_button_that_is_held_to_attack_does_not_walk_on_when_the_foe_is_dead() {
    let mut player = Player::of(tough("@m..", &one("skeleton")));
    player.press(HIGH_IN_THE_VIEW, MouseButton::Left);
    while player.game().mobs() > 0 {
        // It stops for each heavy blow.
        player.wait(2000).keys(".");
    }
    assert_eq!(player.wait(2000).world().at(), (0, 0));
}

#[test]
fn a_click_on_the_floor_takes_what_is_underfoot_and_otherwise_walks() {
    let mut player = Player::of(game("@i+.", "'i': Item(\"helm\")"));
    assert_eq!(player.tap(HIGH_IN_THE_VIEW).world().at(), (1, 0));
    assert!(
        player.tap(LOW_IN_THE_VIEW).game().carries("helm") == 1 && !player.world().shows_on('+')
    );
    assert!(player.tap(HIGH_IN_THE_VIEW).world().shows_on('+'));
    assert!(!player.tap(HIGH_IN_THE_VIEW).world().shows_on('+'), "the same click shuts it");
    assert_eq!(player.tap(HIGH_IN_THE_VIEW).tap(LOW_IN_THE_VIEW).world().at(), (2, 0));
}

#[test]
fn when_the_pack_asks_what_to_throw_a_click_says_which() {
    let mut player = Player::of(game("@..", ""));
    player.press(HIGH_IN_THE_VIEW, MouseButton::Right).click(190, 50);
    let landed = player.world().here(Pos::new(2, 0));
    assert_eq!(player.world().pile(landed), ["potion".into()]);
    player.keys("i").click(210, 122).click(190, 50);
    assert_eq!(player.world().pile(player.world().party().place), ["potion".into()]);
}

#[test]
fn a_second_right_click_throws_nothing() {
    let (mut player, on_the_doll) = (Player::of(game("@..", "")), (18, 82));
    let before = player.world().clone();
    player.press(on_the_doll, MouseButton::Right).press(on_the_doll, MouseButton::Right);
    assert!(*player.world() == before);
}

#[test]
fn only_a_step_of_its_own_goes_into_a_pit() {
    let mut player = Player::of(game("@..O.", "'O': Pit()"));
    player.press(FORWARD, MouseButton::Left).wait(2000).tap(HIGH_IN_THE_VIEW).tap(LOW_IN_THE_VIEW);
    assert!(player.world().at() == (2, 0) && player.last_message().starts_with("A pit gapes."));
    assert!(player.tap(FORWARD).world().ending().is_some());

    let legend = "'O': Pit(), 'b': All([Start, Item(\"bomb\")]), '~': SoftRock";
    let mut sapper = Player::of(game("Ob.~", legend));
    assert_eq!(sapper.keys("g").tap(HIGH_IN_THE_VIEW).world().at(), (2, 0));
}

#[test]
fn a_click_on_rubble_takes_one_rock_and_then_walks_on() {
    let mut player = Player::of(game("@r.", "'r': Rubble"));
    (0..3).for_each(|_| _ = player.tap(LOW_IN_THE_VIEW));
    assert_eq!((player.game().carries("rock"), player.world().at()), (1, (2, 0)));
}

#[test]
fn a_tooltip_is_for_what_is_under_the_pointer_now() {
    let slayer = |pointer: &[(i32, i32)]| {
        let mut player = Player::of(tough("@m", &one("rat")));
        while player.game().mobs() > 0 {
            player.tap(SWORDS);
        }
        pointer.iter().for_each(|&at| player.app.handle(Input::Point(at.into())));
        player.frame()
    };
    assert!(slayer(&[]) == slayer(&[FORWARD]), "none stays over what was clicked");
    assert!(slayer(&[]) != slayer(&[FORWARD, SWORDS]));

    let [mut clicked, mut pressed] = [(); 2].map(|()| Player::of(game("@.", "")));
    assert!(clicked.click(270, 140).keys("i").frame() == pressed.keys("i i").frame());
}

#[test]
fn the_wheel_scrolls_the_log_as_far_as_its_start() {
    let mut player = Player::in_world(world("@#", ""));
    player.keys(&"g u ".repeat(12)).click(100, 180);
    let mut scrolled = |notches| {
        player.app.handle(Input::Wheel(notches));
        player.frame()
    };
    let [newest, earlier, first, beyond] = [-1, 1, 9, 1].map(&mut scrolled);
    assert!(newest != earlier && earlier != first && first == beyond);
}
