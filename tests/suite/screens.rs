//! The game as keys and clicks meet it.

use emberdeep::{
    game::{Place, World},
    gfx::{Shades, text_width, wrap},
    grid::{Direction, Pos},
    ui::{Input, Key, MouseButton, Provenance, Request, Session},
};
use proptest::prelude::*;

use crate::support::{Played, press, seeded, shipped, world};

fn session(world: World) -> Session {
    Session::new(world, Default::default(), Provenance::default())
}

fn click(session: &mut Session, x: i32, y: i32) {
    session.handle(Input::Click(Pos::new(x, y), MouseButton::Left));
}

fn last_message(session: &Session) -> &str {
    session.messages().last().unwrap()
}

#[test]
fn the_log_tells_what_each_mechanism_did() {
    let mut session = session(shipped("maps/gatehouse.ron"));
    for (keys, expected) in [
        ("ww", "The door is shut."),
        ("u", "The door swings open."),
        ("wwwwu", "The door is locked. It needs the iron key."),
        ("sd", "You find the iron key."),
        ("aqu", "To the east, a gate rattles up."),
        ("ewu", "The door swings open."),
        ("g", "There is nothing underfoot to take."),
    ] {
        press(&mut session, keys);
        assert_eq!(last_message(&session), expected);
    }
}

#[test]
fn the_arrows_move_the_party_and_the_view_uses_what_is_ahead() {
    let mut session = session(world(".+. ... .@.", ""));
    for (x, y) in [(236, 166), (100, 60), (216, 186), (256, 186), (256, 166)] {
        click(&mut session, x, y);
    }
    let world = session.game().world();
    assert_eq!(
        (world.at(), world.party().facing, world.shows_on('+')),
        ((1, 1), Direction::East, true)
    );
}

#[test]
fn a_click_chooses_an_item_and_a_second_puts_it_down() {
    let mut session = session(world("@i", r#"'i': All([Item("gem"), Item("coin")])"#));
    press(&mut session, "wg");
    click(&mut session, 215, 125);
    assert_eq!(last_message(&session), "In hand: the old coin.");
    click(&mut session, 215, 125);
    assert_eq!(session.game().world().party().pack, ["gem".into()]);
}

#[test]
fn the_atlas_holds_only_what_has_been_in_sight() {
    let mut session = session(world("@..+...", ""));
    let seen = |session: &Session| {
        (0..7)
            .filter(|&x| session.game().atlas().has_seen(Place { level: 0, at: Pos::new(x, 0) }))
            .count()
    };
    assert_eq!(seen(&session), 4);
    press(&mut session, "wwu");
    assert_eq!(seen(&session), 7);
}

#[test]
fn the_map_gives_no_secret_away() {
    let map = |legend| {
        let mut session = session(world("#?## @..?", legend));
        press(&mut session, "wqem");
        session.frame(Shades::standard()).clone()
    };
    for secret in ["'?': IllusoryWall", "'?': SecretWall", "'?': Button(hidden: true)"] {
        assert!(map(secret) == map("'?': Wall"), "{secret}");
    }
    assert!(map("'?': Button") != map("'?': Wall"));
}

#[test]
fn notes_are_written_on_the_map_and_rubbed_out() {
    let mut session = session(world("@...", ""));
    let note = |session: &Session| {
        session.game().atlas().note(Place { level: 0, at: Pos::new(1, 0) }).map(str::to_owned)
    };
    let keys = |keys: &[Key]| Vec::from_iter(keys.iter().map(|&key| Input::Press(key)));
    let typing = "młyn!"
        .chars()
        .flat_map(|letter| [Input::Press(Key::Sign(letter)), Input::Typed(letter)])
        .collect();
    for input in
        [keys(&[Key::Tab, Key::Right, Key::Enter]), typing, keys(&[Key::Backspace, Key::Enter])]
            .concat()
    {
        session.handle(input);
    }
    assert_eq!((note(&session).as_deref(), session.game().world().at()), (Some("młyn"), (0, 0)));
    session.handle(Input::Press(Key::Delete));
    assert_eq!(note(&session), None);
}

#[test]
fn a_hint_nudges_first_and_shows_the_way_second() {
    let mut session = session(world("k..@D>", r#"'k': Key("iron"), 'D': Door(lock: "iron")"#));
    let mut after = |keys| {
        press(&mut session, keys);
        last_message(&session).to_owned()
    };
    assert_eq!(after("h"), "There is a key still to find.");
    assert_eq!(after("h"), "2 steps away, to the west: take the iron key.");
    assert_eq!(after("sssh"), "A key on your ring has a lock waiting.");
}

#[test]
fn leaving_asks_first_and_an_ending_offers_to_begin_again() {
    let mut session = session(world("@>", ""));
    let mut answers = |keys: &[Key]| {
        Vec::from_iter(keys.iter().filter_map(|&key| session.handle(Input::Press(key))))
    };
    assert_eq!(answers(&[Key::Escape, Key::Escape, Key::Enter]), []);
    assert_eq!(answers(&[Key::Escape, Key::Enter]), [Request::Quit]);
    answers(&[Key::Escape, Key::Up, Key::Enter]);
    assert_eq!((session.game().world().at(), session.game().world().ending()), ((0, 0), None));
}

#[test]
fn a_held_key_walks_on_but_does_not_work_a_lever_twice() {
    let mut session = session(world("@..L", "'L': Lever"));
    for input in [
        Input::Press(Key::Up),
        Input::Repeat(Key::Up),
        Input::Press(Key::Space),
        Input::Repeat(Key::Space),
    ] {
        session.handle(input);
    }
    assert!(session.game().world().shows_on('L'));
}

fn any_input() -> impl Strategy<Value = Input> {
    let named = [
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
        Key::PageUp,
        Key::PageDown,
        Key::Function(1),
    ];
    prop_oneof![
        8 => prop::sample::select(Vec::from_iter("wwwwsadqeuugptxih.".chars())).prop_map(|letter| Input::Press(Key::Sign(letter))),
        1 => prop::sample::select(named.to_vec()).prop_map(Input::Press),
        1 => any::<char>().prop_map(Input::Typed),
        1 => (0..320, 0..200).prop_map(|(x, y)| Input::Click(Pos::new(x, y), MouseButton::Left)),
    ]
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn drawing_after_any_input_changes_nothing(inputs in prop::collection::vec(any_input(), 150), is_mine: bool) {
        let mut session = session(shipped(if is_mine { "maps/old-mine" } else { "maps/gallery.ron" }));
        for input in inputs {
            session.handle(input);
            let atlas = session.game().atlas().clone();
            let first = session.frame(Shades::standard()).clone();
            prop_assert!(*session.frame(Shades::standard()) == first && *session.game().atlas() == atlas);
        }
    }

    #[test]
    fn wrapping_fits_the_width_and_loses_no_letter(text in "[a-zé \n]{0,200}", width in 8..120) {
        let lines: Vec<&str> = wrap(&text, width).collect();
        prop_assert!(lines.iter().all(|line| text_width(line) <= width));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}
