//! The game as keys and clicks meet it.

use emberdeep::{
    game::{Difficulty, Game, Place, Seat, World},
    gfx::{self, Image, Look, Palette, text_width, wrap},
    grid::{Direction, Pos, Rect, Turn},
    pictures::{PictureName, Pictures, Png},
    rules::Slot,
    ui::{Input, Key, MouseButton},
    view::Glide,
};
use proptest::prelude::*;

use crate::{
    player::Player,
    scenario::{KNIGHT, MAGE, PRIEST, Scenario, game, game_with, one, tough, winds_up},
    support::{Played, level, seeded, shipped, world},
};

#[test]
fn the_log_tells_what_each_mechanism_did() {
    let mut player = Player::in_world(shipped("maps/gatehouse.ron"));
    for (keys, expected) in [
        ("w w", "The door is shut."),
        ("u", "The door slides open."),
        ("w w w w u", "The door is locked. It needs the iron key."),
        ("s d", "You find the iron key."),
        ("a q u", "To the east, a gate rattles up."),
        ("g", "There is nothing underfoot to take."),
    ] {
        assert_eq!(player.keys(keys).last_message(), expected);
    }
}

#[test]
fn the_log_tells_of_a_trap_in_the_order_that_it_happens() {
    let mut player = Player::of(game("@^..t", "'^': Plate(fires: ['t']), 't': DartTrap"));
    let told = Vec::from_iter(player.keys("w").app.session().unwrap().messages().skip(2));
    assert_eq!(told[..2], ["A plate sinks with a click.", "A dart finds you!"]);
    assert!(told[2].starts_with("The trap hits"), "{told:?}");

    let cellar = level("<p", "'p': Plate()");
    let mut player = Player::in_world(World::begin([level("@O", "'O': Pit()"), cellar]));
    assert!(
        player
            .keys("w")
            .app
            .session()
            .unwrap()
            .messages()
            .any(|it| it.starts_with("The fall hurts"))
    );
}

#[test]
fn a_round_is_told_in_a_line_for_each_side() {
    let mut player = Player::of(tough("@m", &one("leech")));
    player.keys("x");
    let told: Vec<&str> = player.app.session().unwrap().messages().skip(2).collect();
    let openings = ["Sump leech: ", "You hit the sump leech for ", "The sump leech bleeds "];
    assert!(
        told.len() == 3 && told.iter().zip(openings).all(|(line, it)| line.starts_with(it)),
        "{told:?}"
    );
}

#[test]
fn enter_twice_begins_a_turn_based_game_with_the_usual_party() {
    let mut player = Player::at_the_title();
    player.keys("Enter Enter").wait(3000).keys(".").wait(3000);
    assert_eq!((player.world().clock(), player.world().levels().len()), (1, 12));
    assert_eq!(
        (&*player.game().company()[KNIGHT].name, player.game().company().difficulty),
        ("Brannoc", Difficulty::Normal)
    );
}

#[test]
fn the_click_that_opens_a_page_leaves_enter_on_its_default() {
    let (mut player, new_game) = (Player::at_the_title(), Pos::new(100, 142));
    player.app.handle(Input::Click(new_game, MouseButton::Left));
    player.app.handle(Input::Release(new_game));
    assert_eq!(player.keys("Enter").world().levels().len(), 12);
}

#[test]
fn a_seed_a_party_a_name_and_a_difficulty_are_chosen_by_mouse_alone() {
    let mut player = Player::at_the_title();
    // Enter a seed, the digit 7, Done.
    player.click(120, 170).click(109, 112).click(80, 130);
    // Hedda in Brannoc's place, her name less a letter and with a Z, then hard, and Begin.
    player
        .click(24, 68)
        .click(60, 93)
        .click(160, 150)
        .click(265, 93)
        .click(80, 150)
        .click(60, 158)
        .click(120, 184);
    let (company, provenance) =
        (player.game().company(), player.app.session().unwrap().provenance());
    assert_eq!(
        (provenance.seed.unwrap().0, &*company[KNIGHT].name, company.difficulty),
        (7, "HeddZ", Difficulty::Hard)
    );
}

#[test]
fn in_real_time_ticks_pass_by_themselves_but_not_in_a_menu() {
    let mut player = Player::in_world(world("@..", ""));
    player.keys("Escape Right Down Down Enter Escape").wait(2000);
    assert_eq!(player.world().clock(), 0, "it waits for the first move");
    player.keys("w").wait(2600);
    assert_eq!(player.world().clock(), 4);
    assert_eq!(player.keys("i").wait(3000).world().clock(), 4);
}

#[test]
fn the_arrows_move_the_party_and_the_view_uses_what_is_ahead_in_each_layout() {
    for (layout, (left, top), view) in
        [(0, (207, 158), 100), (1, (3, 158), 220), (2, (261, 120), 160)]
    {
        let mut player = Player::in_world(world(".+. ... .@.", ""));
        player
            .keys("Escape Right Down Down Down Enter Down")
            .keys(&"Enter ".repeat(layout))
            .keys("Escape");
        player.click(left + 29, top + 8).click(view, 60);
        player.click(left + 9, top + 28).click(left + 49, top + 28).click(left + 49, top + 8);
        let world = player.world();
        assert_eq!(
            (world.at(), world.party().facing, world.shows_on('+')),
            ((1, 1), Direction::East, true)
        );
    }
}

#[test]
fn gear_is_worn_swapped_and_dropped_by_dragging_and_by_keys() {
    let armed = || {
        let mut player = Player::of(game("a.", r#"'a': All([Start, Item("helm")])"#));
        player.keys("g i");
        player
    };
    let helmed = |player: &Player| {
        Vec::from_iter(
            Seat::ALL
                .into_iter()
                .filter(|&it| player.game().company()[it].worn.contains_key(&Slot::Head)),
        )
    };
    let mut mouse = armed();
    assert_eq!(helmed(mouse.drag((190, 50), (55, 20))), [PRIEST]);
    assert_eq!(helmed(mouse.drag((55, 20), (120, 20))), [MAGE], "the faces change places");
    assert_eq!(helmed(mouse.drag((20, 52), (210, 122))), []);
    assert_eq!(mouse.world().pile(mouse.world().party().place), ["helm".into()]);

    let mut keyboard = armed();
    assert_eq!(helmed(keyboard.keys("Tab Enter")), [PRIEST]);
    assert_eq!(keyboard.keys("p").game().carries("potion"), 1);
}

#[test]
fn one_key_repeats_the_last_spell_and_one_heals() {
    let mut player = Player::of(tough("@m", &one("drowned")));
    let energies =
        |player: &Player| [PRIEST, MAGE].map(|seat| player.game().company()[seat].energy);
    let [priest, mage] = energies(&player);
    assert_eq!(energies(player.keys("c . c .")), [priest, mage - 4]);
    // The priest's second spell, from the book.
    assert_eq!(energies(player.keys("b Left Left Left Enter . c . .")), [priest - 6, mage - 4]);
    assert_eq!(energies(player.keys("v")), [priest - 10, mage - 4]);
}

#[test]
fn no_key_drops_a_thing_of_use_unasked() {
    let mut player = Player::of(game("a..", r#"'a': All([Start, Item("rock")])"#));
    let pack = player.world().party().pack.clone();
    assert_eq!(player.keys("t Escape p Escape g t w").world().party().pack, pack);
    assert_eq!(player.world().at(), (1, 0));
}

#[test]
fn a_held_attack_stops_for_a_hero_in_danger() {
    let mut player = Player::of(game("@m", &one("lurker")));
    (0..60).for_each(|_| player.app.handle(Input::Repeat(Key::Sign('x'))));
    assert!(player.game().company().living().count() >= 3 && player.game().mobs() == 1);
}

#[test]
fn taking_levels_goes_round_the_party() {
    let mut player = Player::of(game_with(world("@.", ""), |it| it.experience = 60));
    player.keys("l Enter Enter Enter Enter w");
    assert!(
        player.game().company().heroes().all(|(_, hero)| hero.level() == 2)
            && player.world().at() == (1, 0)
    );
}

#[test]
fn a_key_that_is_rebound_works_and_lasts() {
    let mut player = Player::in_world(world("@..", ""));
    player.keys("F1 Right Enter Enter z Escape Escape w z");
    assert_eq!(player.world().at(), (1, 0));
    assert_eq!(player.restarted().keys("Enter z").world().at(), (2, 0));
}

#[test]
fn the_atlas_holds_only_what_has_been_in_sight() {
    let mut game = game("@..+...", "");
    let seen = |game: &Game| {
        (0..7).filter(|&x| game.atlas().has_seen(Place { level: 0, at: Pos::new(x, 0) })).count()
    };
    assert_eq!(seen(&game), 4);
    game.play("wwu");
    assert_eq!(seen(&game), 7);
}

#[test]
fn the_map_gives_no_secret_away() {
    let map = |legend| Player::in_world(world("#?## @..?", legend)).keys("w q e m").frame();
    for secret in ["'?': IllusoryWall", "'?': SecretWall", "'?': Button(hidden: true)"] {
        assert!(map(secret) == map("'?': Wall"), "{secret}");
    }
    assert!(map("'?': Button") != map("'?': Wall"));
}

#[test]
fn notes_are_written_on_the_map_and_rubbed_out() {
    let mut player = Player::in_world(world("@...", ""));
    let note = |player: &Player| {
        player.game().atlas().note(Place { level: 0, at: Pos::new(1, 0) }).map(str::to_owned)
    };
    player.keys("Tab Right Enter m w").types("młyn!").keys("Backspace Enter");
    assert_eq!((note(&player).as_deref(), player.world().at()), (Some("młyn"), (0, 0)));
    assert_eq!(note(player.keys("Delete")), None);
}

#[test]
fn a_hint_nudges_first_and_shows_the_way_second() {
    let mut player =
        Player::in_world(world("k..@D>", r#"'k': Key("iron"), 'D': Door(lock: "iron")"#));
    assert_eq!(player.keys("h").last_message(), "There is a key still to find.");
    assert_eq!(player.keys("h").last_message(), "2 steps away, to the west: take the iron key.");
    assert_eq!(player.keys("s s s h").last_message(), "A key on your ring has a lock waiting.");
}

#[test]
fn a_held_key_walks_on_but_works_no_lever_twice_and_stops_for_a_heavy_blow() {
    let mut player = Player::in_world(world("@..L", "'L': Lever"));
    for input in [
        Input::Press(Key::Up),
        Input::Repeat(Key::Up),
        Input::Press(Key::Space),
        Input::Repeat(Key::Space),
    ] {
        player.app.handle(input);
    }
    assert!(player.world().shows_on('L'));
    let mut player = Player::of(tough("@m", &one("brute")));
    (0..60).for_each(|_| player.app.handle(Input::Repeat(Key::Sign('x'))));
    assert!(winds_up(player.game(), &[]));
}

#[test]
fn a_step_glides_for_an_eighth_of_a_second_and_is_made_at_once() {
    let mut player = Player::in_world(world("@....", ""));
    let mut frames = vec![player.app.frame().clone()];
    assert_eq!(player.keys("w").world().at(), (1, 0));
    frames.extend((0..6).map(|_| {
        let frame = player.app.frame().clone();
        player.wait(20);
        frame
    }));
    assert!(
        frames.array_windows().all(|[before, after]| before != after)
            && !player.app.session().unwrap().is_moving()
    );
}

#[test]
fn without_a_torch_the_view_is_far_darker() {
    let brightness = |torch| {
        let frame = Player::of(game_with(world("@...", ""), |it| it.torch = torch)).frame();
        let view = frame.cropped(Rect::new(3, 3, 200, 150));
        view.pixels().iter().map(|&ink| Palette::standard().linear(ink).element_sum()).sum::<f32>()
    };
    assert!(brightness(900) > 1.5 * brightness(50) && brightness(50) > 1.5 * brightness(0));
}

#[test]
fn a_monster_is_heard_from_where_it_is_before_it_is_seen() {
    let mut player = Player::in_world(world("@.. ##. ##m", &one("bat")));
    let cues = Vec::from_iter(player.keys(".").app.cues());
    let call = cues.iter().find(|cue| &*cue.name == "bat/call").unwrap();
    assert_eq!((call.right, call.ahead, call.is_muffled), (2, 2, true));
    assert!(cues.iter().all(|cue| emberdeep::sound::is_known(&cue.name)));
}

fn any_input() -> impl Strategy<Value = Input> {
    use Key::*;
    let named = [
        Enter,
        Enter,
        Escape,
        Tab,
        Space,
        Backspace,
        Delete,
        PageUp,
        Up,
        Down,
        Left,
        Right,
        Function(1),
        Function(5),
        Function(9),
    ];
    let pixel = || (-5..325, -5..205).prop_map(Pos::from);
    prop_oneof![
        8 => prop::sample::select(Vec::from_iter("wwwwsadqeuugptxxibclmrvh.1234".chars())).prop_map(|letter| Input::Press(Sign(letter))),
        5 => prop::sample::select(named.to_vec()).prop_map(Input::Press),
        1 => any::<char>().prop_map(Input::Typed),
        3 => (pixel(), prop::sample::select(vec![MouseButton::Left, MouseButton::Right])).prop_map(|(at, button)| Input::Click(at, button)),
        1 => pixel().prop_map(Input::Point),
        1 => any::<i8>().prop_map(Input::Wheel),
        2 => pixel().prop_map(Input::Release),
    ]
}

proptest! {
    #![proptest_config(seeded(std::env::var("CASES").map_or(12, |it| it.parse().unwrap())))]

    #[test]
    fn no_input_panics_and_drawing_changes_nothing(inputs in prop::collection::vec(any_input(), 200), is_mine: bool) {
        let mut player = Player::in_world(shipped(if is_mine { "maps/tutorial" } else { "maps/gallery.ron" }));
        for input in inputs {
            player.app.handle(input);
            player.wait(40);
            let game = player.app.session().map(|it| it.game().clone());
            let first = player.app.frame().clone();
            prop_assert!(*player.app.frame() == first && player.app.session().map(|it| it.game()) == game.as_ref());
        }
    }

    #[test]
    fn wrapping_fits_the_width_and_loses_no_letter(text in "[a-zé \n]{0,200}", width in 8..120) {
        let lines: Vec<&str> = wrap(&text, width).collect();
        prop_assert!(lines.iter().all(|line| text_width(line) <= width));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}

#[test]
fn enter_on_cancel_cancels() {
    let notes = |before, after| {
        let mut player = Player::in_world(world("@.", ""));
        player.keys("m Enter").keys(before).types("Rats").keys(after);
        player.game().atlas().note(player.world().party().place).is_some()
    };
    assert_eq!([notes("", "Enter"), notes("", "Right Right Enter")], [true, false]);
    assert!(notes("Right Right", "Enter"), "typing goes back to Done");
}

#[test]
fn a_held_attack_goes_on_beside_a_fallen_hero_and_healing_leaves_the_ready_spell() {
    let mut player = Player::of(game_with(world("@m", &one("rat")), |it| it[MAGE].health = 0));
    (0..2).for_each(|_| player.app.handle(Input::Repeat(Key::Sign('x'))));
    assert_eq!(player.world().clock(), 2);

    let mut player = Player::of(tough("@m", &one("drowned")));
    player.keys("b Left Left Left Space Escape . . v . .");
    let health = player.game().mob().1.health();
    assert!(player.keys("2").game().mob().1.health() < health, "it is still Smite");
}

#[test]
fn the_log_tells_of_a_last_gasp_and_of_food_that_a_rest_has_nearly_used_up() {
    let told = |player: &Player, words: &str| {
        player.app.session().unwrap().messages().any(|line| line.contains(words))
    };
    let mut player = Player::of(tough("@m", &one("puffball")));
    assert!(told(player.keys(&"x ".repeat(60)), "last gasp hits "));
    let mut player =
        Player::of(game_with(world("@.", ""), |it| (it.food, it[KNIGHT].health) = (200, 1)));
    player.keys("i Right Right p p Escape");
    assert!(told(player.keys("r"), "Your food is nearly gone."));
}

#[test]
fn a_glide_keeps_the_palette_of_its_views() {
    let swatches = image::RgbaImage::from_fn(4, 1, |x, _| image::Rgba([0, 80 * x as u8, 0, 255]));
    let png = Png { bytes: gfx::encode(&swatches).unwrap().into(), is_private: false };
    let pictures = Pictures([(PictureName::texture(Palette::TEXTURE), png)].into());
    let view = Image::in_look(&Look::of(&pictures.into()), 200, 150);
    for glide in [Glide::Step(Turn::Ahead), Glide::TurnLeft] {
        assert!(glide.between(&view, &view, 0.5) == view, "{glide:?}");
    }
}
