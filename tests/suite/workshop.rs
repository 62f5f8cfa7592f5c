//! Reloading in play, and the author's keys.

use std::{
    fs,
    sync::mpsc::{self, Sender},
};

use emberdeep::{
    gfx,
    platform::Dungeon,
    stored::{self, Recording},
    ui::Bulletin,
};

use crate::{
    command_line::Folder,
    folders::{RED, dungeon, flat},
    player::Player,
    scenario::company,
    support::{Played, map_text},
};

struct Author {
    player: Player,
    folder: Folder,
    news: Sender<Bulletin>,
}

impl Author {
    fn of(folder: Folder) -> Self {
        let (mut player, (news, bulletins)) = (Player::at_the_title(), mpsc::channel());
        player.app.play(Dungeon::open(&folder.path("d")).venture().unwrap().enter(company(0)));
        player.app.open_workshop(bulletins);
        Self { player, folder, news }
    }

    fn saves(&mut self, grid: &str, legend: &str) -> &mut Player {
        self.folder.write("d/a.ron", map_text(grid, legend));
        let venture = Dungeon::open(&self.folder.path("d")).venture();
        _ = self.news.send(venture.map_or(Bulletin::Broken("broken".into()), Bulletin::Loaded));
        self.player.wait(20)
    }

    /// Those in one folder of the player's data, each checked.
    fn recordings(&self, folder: &str) -> usize {
        let entries = fs::read_dir(self.player.folder.path().join(folder)).unwrap();
        let texts = entries.filter_map(|it| fs::read_to_string(it.unwrap().path()).ok());
        texts
            .inspect(|it| assert!(Recording::read(it).unwrap().first_difference().is_none()))
            .count()
    }
}

#[test]
fn any_change_to_any_file_is_noticed_even_after_a_failure() {
    let folder = dungeon("@w", "'w': Wall(texture: \"art/w.png\")");
    let mut trace = Dungeon::open(&folder.path("d")).trace;
    let mut loads_after = |change: &dyn Fn()| {
        assert!(!trace.is_stale());
        change();
        assert!(trace.is_stale());
        let dungeon = trace.reopen();
        trace = dungeon.trace.clone();
        dungeon.is_loaded()
    };
    assert!(!loads_after(&|| folder.write("d/art/w.png", &flat(RED)[..50])));
    assert!(loads_after(&|| folder.write("d/art/w.png", flat(RED))));
    assert!(!loads_after(&|| fs::remove_file(folder.path("d/a.ron")).unwrap()));
    assert!(loads_after(&|| folder.write("d/a.ron", map_text("@.>", ""))));
    assert!(!loads_after(&|| folder.write("d/rules/new.ron", "Rules(mons")));
    assert!(loads_after(&|| folder.write("d/rules/new.ron", "Rules()")));
}

#[test]
fn the_party_stays_where_it_stands_or_on_the_nearest_open_cell() {
    let mut author = Author::of(dungeon("@+...>", ""));
    author.player.keys("u w w");
    let player = author.saves("@+...> ..####", "");
    assert_eq!((player.world().at(), player.keys("s").world().at()), ((2, 0), (1, 0)));
    assert_eq!(author.saves("@#r..> #.####", "'r': Monster(\"rat\")").world().at(), (0, 0));
    author.player.keys("j Right Right Right Right Enter");
    assert_eq!(author.saves("@.", "").world().at(), (1, 0));
}

#[test]
fn a_broken_file_leaves_the_game_running_under_its_error() {
    let mut author = Author::of(dungeon("@...>", ""));
    let before = author.player.frame();
    assert!(author.saves("@.?.>", "").frame() != before);
    assert_eq!(author.player.keys("w").world().at(), (1, 0));
    assert_eq!(author.player.app.reload_error(), Some("broken"));
    assert_eq!(author.saves("@...>", "").app.reload_error(), None);
}

#[test]
fn a_finished_game_goes_on_after_a_reload_and_another_game_is_left_alone() {
    let mut author = Author::of(dungeon("@>", ""));
    author.player.keys("w").wait(2000);
    assert_eq!(author.saves("@..>", "").keys("w").world().at(), (2, 0));
    author.player.app.play(crate::player::snapshot(crate::scenario::game("@#.", "")));
    assert_eq!(author.saves("@....>", "").keys("n w").world().at(), (0, 0));
}

#[test]
fn the_authors_keys_reveal_jump_pass_walls_and_show_coordinates() {
    let player = &mut Author::of(dungeon("@.##..#.", "")).player;
    let far = player.world().here((7, 0).into());
    assert!(!player.game().atlas().has_seen(far));
    assert!(player.keys("o Escape").game().atlas().has_seen(far));
    assert_eq!(player.keys("w w").world().at(), (1, 0));
    assert_eq!(player.keys("n w").world().at(), (4, 0));
    assert_eq!(player.keys("w w w").world().at(), (7, 0));
    assert_eq!(
        player.keys("Escape Down Down Down Down Down Enter Down Enter").click(160, 94).world().at(),
        (4, 0)
    );
    let plain = player.keys("k k").app.frame().clone();
    assert!(*player.keys("k").app.frame() != plain);
}

#[test]
fn revisions_are_recorded_apart_from_the_players_own_games() {
    let mut author = Author::of(dungeon("@.#..>", ""));
    author.player.keys("w n w e e");
    assert_eq!(author.recordings("recordings/workshop"), 1);
    for length in 5..30 {
        author.saves(&format!("@{}", ".".repeat(length)), "").keys("e");
    }
    assert_eq!(["recordings", "recordings/workshop"].map(|it| author.recordings(it)), [1, 20]);
}

#[test]
fn not_even_a_thumbnail_holds_a_picture_from_outside() {
    let folder = dungeon("w @", "'w': Wall(texture: \"../secret.png\")");
    folder.write("secret.png", flat(RED));
    let mut player = Author::of(folder).player;
    let run = fs::read_dir(player.keys("F5").folder.path().join("runs")).unwrap().next().unwrap();
    let save = fs::read_to_string(run.unwrap().path().join("quick.save")).unwrap();
    let thumbnail = gfx::decode(&stored::read_label(&save).unwrap().thumbnail.0).unwrap();
    let [red, green, ..] = thumbnail.get_pixel(50, 30).0;
    assert!(red / 3 < green && stored::read_save(&save).unwrap().pictures.0.is_empty());
}
