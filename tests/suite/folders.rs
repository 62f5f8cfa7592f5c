//! Dungeon folders: what they may bring, what is said when it is wrong, and what they may not reach.

use std::fs;

use emberdeep::{
    assets, gfx,
    platform::Dungeon,
    rules::{self, Rules},
    stored::Recording,
    text::{Document, Problems},
};
use image::{Rgba, RgbaImage};

use crate::{command_line::Folder, support::map_text};

pub const RED: [u8; 3] = [200, 30, 30];

pub fn flat([red, green, blue]: [u8; 3]) -> Vec<u8> {
    gfx::encode(&RgbaImage::from_pixel(40, 90, Rgba([red, green, blue, 255]))).unwrap()
}

/// A dungeon `d` of one level, `a.ron`.
pub fn dungeon(grid: &str, legend: &str) -> Folder {
    let folder = Folder::new();
    folder.write("d/dungeon.ron", r#"Dungeon(levels: [File("a.ron")])"#);
    folder.write("d/a.ron", map_text(grid, legend));
    folder
}

fn is_red(picture: &RgbaImage, x: u32, y: u32) -> bool {
    let [red, green, ..] = picture.get_pixel(x, y).0.map(u32::from);
    red > 3 * green && red > 60
}

/// The bot's game in `d`, which is then removed.
fn recorded(folder: &Folder) -> Recording {
    folder.ok("playtest d --record game.rec");
    fs::remove_dir_all(folder.path("d")).unwrap();
    folder.ok("replay game.rec --verify");
    Recording::read(&String::from_utf8(folder.read("game.rec")).unwrap()).unwrap()
}

#[test]
fn new_writes_a_dungeon_that_is_sound_and_never_overwrites() {
    let folder = Folder::new();
    folder.ok("new deep/mine");
    assert_eq!(folder.run("check deep/mine deep/mine/hall.ron").err, "");
    assert!(folder.ok("playtest deep/mine").starts_with("won"));
    folder.write("deep/mine/hall.ron", "my work");
    folder.fails("new deep/mine", 1, "exists already");
    folder.fails("new gatehouse.ron", 1, "exists already");
    folder.fails("new typo/../deep/mine", 1, "cannot write");
    folder.fails("slots crypt/wall_1 -o typo/../deep/mine", 1, "cannot write");
    assert!(!folder.path("typo").exists());
    assert_eq!(folder.read("deep/mine/hall.ron"), b"my work");
}

#[test]
fn the_built_in_rules_pass_as_an_authors_would() {
    let (mut read, mut problems) = (Rules::default(), Problems::default());
    for name in Rules::FILES {
        let document = Document::new(name, assets::rules(name).unwrap());
        let (chapter, contents) = rules::read(&document, &mut problems);
        read.add(chapter);
        rules::validate(&document, &contents, Rules::standard(), &mut problems);
    }
    assert_eq!(problems, Problems::default());
    assert!(read == **Rules::standard());

    let folder = dungeon("@.>", "");
    let folders = ["", "/arenas", "/crypt", "/cistern", "/caves", "/forge"];
    for name in folders.iter().flat_map(|it| assets::rules_in(&format!("vaults{it}"))) {
        folder.write(&format!("d/rules/{name}.ron"), assets::rules(name).unwrap());
    }
    folder.ok("check d");
}

#[test]
fn one_picture_makes_a_monster_and_goes_into_the_recording() {
    let folder = dungeon("@m.>", "'m': Monster(\"Red Thing\")");
    folder.write("d/rules/any.ron", r#"Rules(monsters: {"red thing": (health: 9, pace: 9)})"#);
    folder.write("d/textures/monsters/Red_Thing.PNG", flat(RED));
    for moves in [".", "wqe"] {
        assert!(is_red(&folder.picture(&format!("screenshot d --moves {moves}")), 100, 95));
    }
    assert!(is_red(&folder.picture("screenshot d/a.ron"), 100, 95));
    let start = recorded(&folder).start;
    assert_eq!(start.game.rules().monster("red thing").title, "red thing");
    assert_eq!(start.pictures.0.len(), 1);
}

#[test]
fn a_dot_in_the_name_of_a_monster_or_a_folder_names_no_slot() {
    let folder = dungeon("w# @m", r#"'m': Monster("Mr. Bones"), 'w': Wall(texture: "v1.2/red")"#);
    folder.write("d/rules/any.ron", r#"Rules(monsters: {"mr. bones": (health: 9)})"#);
    folder.write("d/textures/monsters/mr._bones.png", flat(RED));
    folder.write("d/textures/v1.2/red.png", flat(RED));
    assert_eq!(folder.run("screenshot d -o x.png").err, "");
    assert!(is_red(&folder.picture("screenshot d"), 100, 95));
    assert!(is_red(&folder.picture("screenshot d --facing north"), 100, 60));
    folder.write("d/textures/v1.2/red.frnt-0c.png", flat(RED));
    assert!(folder.run("screenshot d -o x.png").err.contains("no slot is called `frnt-0c`"));
}

#[test]
fn a_folder_replaces_textures_themes_items_and_heroes() {
    let folder = dungeon("@", "");
    (1..=10).for_each(|nth| folder.write(&format!("d/textures/crypt/wall_{nth}.png"), flat(RED)));
    assert!(is_red(&folder.picture("screenshot d"), 100, 60));

    let folder = dungeon("@.>", "");
    folder.write("d/textures/red.png", flat(RED));
    folder.write(
        "d/rules/all.ron",
        r#"Rules(
            themes: {"crypt": (floors: ["red"])},
            items: {"torch": (title: "brand", picture: "gem")},
            recruits: {"ann": (class: "mage", spells: ["spark"])},
            usual: ("ann", "maeve", "ysolde", "oren"),
        )"#,
    );
    assert!(is_red(&folder.picture("screenshot d"), 100, 140));
    folder.ok("playtest d --party oren,ann,hedda,maeve");
    let game = recorded(&folder).start.game;
    assert_eq!(game.rules().item("torch").title, "brand");
    assert!(game.company().seat_of(&"ann".into()).is_some());
}

#[test]
fn a_palette_colours_the_view_the_frame_and_the_replay() {
    let folder = dungeon("@..>", "");
    let green = |x: u32, _| Rgba([0, (250 - 10 * x) as u8, 0, 255]);
    folder.write("d/textures/palette.png", gfx::encode(&RgbaImage::from_fn(26, 1, green)).unwrap());
    let is_green = |picture: RgbaImage| {
        picture.pixels().filter(|it| it[0] == 0 && it[2] == 0).count() * 50 > 49 * picture.len() / 4
    };
    assert!(is_green(folder.picture("screenshot d --ui")));
    recorded(&folder);
    assert!(is_green(folder.picture("replay game.rec")));

    let folder = dungeon("@>", "");
    let many = RgbaImage::from_fn(30, 30, |x, y| Rgba([x as u8, y as u8, 0, 255]));
    folder.write("d/textures/palette.png", gfx::encode(&many).unwrap());
    folder.fails("check d", 1, "at most 216 colours");
}

#[test]
fn a_vault_comes_up_in_generated_levels_or_is_told_why_it_cannot() {
    let folder = Folder::new();
    folder.write("d/dungeon.ron", "Dungeon(levels: [Generated(seed: 7)])");
    let vault = |grid| map_text(grid, "'i': Inscription(\"mine\")");
    folder.write("d/rules/vaults/crypt/well.ron", vault("##i## #..>@ #...# #...# #####"));
    folder.ok("check d");
    assert!(Dungeon::open(&folder.path("d")).levels[0].map().to_string().contains("\"mine\""));
    for (grid, cause) in [
        ("#i## #.>@ ####", "odd number"),
        ("##i## ...>@ #####", "gap in the vault's wall"),
        ("##i## #@.># #####", "no passage can come"),
    ] {
        folder.write("d/rules/vaults/crypt/well.ron", vault(grid));
        folder.fails("check d", 1, cause);
    }
}

#[test]
fn a_level_that_a_vault_leaves_bare_is_told_with_the_vault() {
    let folder = Folder::new();
    folder.write("d/dungeon.ron", "Dungeon(levels: [Generated(seed: 7)])");
    folder.write("d/rules/vaults/crypt/open.ron", map_text("##### @..># #####", ""));
    assert_eq!(folder.run("check d").err, "");
    folder.write("d/rules/vaults/crypt/shut.ron", map_text("##### @.G># #####", "'G': Gate"));
    assert_eq!(
        folder.run("check d").err,
        "warning: seed 7, depth 1: every draft of this level failed its proof, so it is left bare \
        (run `emberdeep check` on rules/vaults/crypt/shut.ron)\n"
    );
}

#[test]
fn every_problem_of_every_file_is_told_in_one_run_at_its_name() {
    let folder = dungeon("@mn>", "'m': Monster(\"ghul\"), 'n': Monster(\"imp\")");
    folder.write(
        "d/rules/mine.ron",
        r#"Rules(
themes: {"mine": (walls: [], door: "crypt/dor")},
items: {"book": (picture: "gem", power: (does: [Teach("Sparc")]))},
monsters: {
"ghoul": (drops: [("torsh", 5)], last_gasp: (does: [Summon("rats"), Harm(Fire, 9, 2)])),
"imp": (helth: 3),
"IMP": (),
})"#,
    );
    folder.write("d/rules/new.ron", "Rules(version: 2, weather: Rain)");
    let ran = folder.run("check d");
    let problems: Vec<&str> = ran.err.split("error: ").collect();
    for (message, place, help) in [
        ("`walls` is empty", "mine.ron:2:19", "at least one"),
        ("unknown texture `crypt/dor`", "mine.ron:2:36", "`crypt/door`?"),
        ("unknown spell `sparc`", "mine.ron:3:55", "`spark`?"),
        ("`ghoul` has no picture", "mine.ron:5:1", "textures/monsters/ghoul.png"),
        ("unknown item `torsh`", "mine.ron:5:20", "`torch`?"),
        ("unknown monster `rats`", "mine.ron:5:60", "`rat`?"),
        ("this range runs", "mine.ron:5:80", "smaller"),
        ("unknown field `helth`", "mine.ron:6:9", "`health`?"),
        ("`imp` is given twice", "mine.ron:7:1", "rename"),
        ("format version 2", "new.ron:1:16", "newer"),
        ("unknown monster `ghul`", "a.ron:3:", "`ghoul`?"),
    ] {
        let told = |it: &&str| it.starts_with(message) && it.contains(place) && it.contains(help);
        assert!(problems.iter().any(told), "{message}\n{}", ran.err);
    }
    assert_eq!((ran.status, problems.len()), (1, 13), "{}", ran.err);
}

#[test]
fn an_attack_with_no_aim_is_warned_of() {
    let folder = dungeon("@.>", "");
    let rat = r#"Rules(monsters: {"rat": (attacks: [(verb: "bites", power: (does: [Harm(Edge, 1, 2)]))])})"#;
    folder.write("d/rules/mine.ron", rat);
    assert!(folder.run("check d").err.contains("hurts its own user"));
}

#[test]
fn a_broken_rules_file_is_not_counted_as_a_level() {
    let folder = dungeon("@>", "");
    folder.write("d/rules/bad.ron", "Rules(");
    folder.fails("check d", 1, "error: 1 supporting file failed the check");
    folder.write("d/a.ron", map_text("@Z", ""));
    folder.fails("check d gatehouse.ron", 1, "error: 1 of 2 levels and 1 supporting file failed");
}

#[test]
fn nothing_can_have_an_empty_name() {
    let folder = dungeon("@>", "");
    folder.write("d/rules/a.ron", r#"Rules(items: {"": (picture: "gem")})"#);
    folder.fails("check d", 1, "a name cannot be empty");
}

#[test]
fn paths_may_be_in_another_case_and_spell_their_accents_either_way() {
    let folder = Folder::new();
    folder.write("d/Dungeon.RON", r#"Dungeon(levels: [File("maps\\ENTRÉE.ron")])"#);
    let legend = r#"'é': Wall(texture: "..\\ART\\Café.png")"#;
    folder.write("d/Maps/entrée.ron", map_text("é @ >", legend));
    folder.write("d/art/cafe\u{301}.PNG", flat(RED));
    assert!(is_red(&folder.picture("screenshot d --facing north"), 100, 60));
    folder.write("d/Dungeon.RON", r#"Dungeon(levels: [File("maps/entre.ron")])"#);
    folder.fails("check d", 1, "did you mean `entrée.ron`?");
}

#[test]
fn a_picture_from_outside_shows_but_is_never_stored() {
    let folder = dungeon("w @ >", "'w': Wall(texture: \"../secret.png\")");
    folder.write("secret.png", flat(RED));
    assert!(is_red(&folder.picture("screenshot d --facing north"), 100, 60));
    assert!(folder.run("check d").err.contains("outside the dungeon's folder"));
    assert!(recorded(&folder).start.pictures.0.is_empty());
}

#[test]
fn nothing_else_is_read_from_outside() {
    let folder = dungeon("@>", "");
    folder.write("d/dungeon.ron", r#"Dungeon(levels: [File("../gatehouse.ron")])"#);
    folder.fails("check d", 1, "outside the dungeon's folder");
    #[cfg(unix)]
    for (link, target) in [
        ("a.ron", "gatehouse.ron"),
        ("rules/more.ron", "gatehouse.ron"),
        ("textures/red.png", "art/red.png"),
        ("textures", "art"),
    ] {
        let folder = dungeon("@>", "");
        folder.write("art/red.png", flat(RED));
        let link = folder.path("d").join(link);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        _ = fs::remove_file(&link);
        std::os::unix::fs::symlink(folder.path(target), link).unwrap();
        folder.fails("check d", 1, "outside the dungeon's folder");
    }
}

#[test]
fn nothing_under_rules_or_textures_is_passed_over_in_silence() {
    let folder = dungeon("@>", "");
    folder.write("d/rules/2/3/4/5/6/7/8/a.ron", "Rules()");
    folder.ok("check d");
    folder.write("d/rules/2/3/4/5/6/7/8/9/a.ron", "Rules()");
    folder.fails("check d", 1, "8/9: cannot read it: the limit is 8 folders deep");
    #[cfg(unix)]
    for (link, target, status) in [
        ("rules/a.ron", "gone.ron", 1),
        ("textures", "gone", 1),
        ("textures/round", ".", 1),
        ("rules/.#a.ron", "an editor's lock", 0),
    ] {
        let folder = dungeon("@>", "");
        let path = folder.path("d").join(link);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, path).unwrap();
        let ran = folder.run("check d");
        let is_told = ran.err.contains(&format!("d/{link}: cannot read it"));
        assert_eq!((ran.status, is_told), (status, status == 1), "{link}: {ran:?}");
    }
}

#[test]
fn a_dungeon_past_a_limit_is_refused_by_its_name() {
    let rats = format!("@ {}", format!("{} ", "r".repeat(1024)).repeat(1025));
    dungeon(&rats, "'r': Monster(\"rat\")").fails("check d", 1, "monsters; the limit is 1048576");
    let folder = dungeon("@>", "");
    folder.write("d/textures/wide.png", gfx::encode(&RgbaImage::new(4097, 1)).unwrap());
    folder.write("d/rules/deep.ron", format!("Rules(pack: {})", "[".repeat(100_000)));
    fs::File::create(folder.path("d/rules/long.ron")).unwrap().set_len(65 << 20).unwrap();
    for cause in ["4096 a side", "nested too deeply", "64 MiB"] {
        folder.fails("check d", 1, cause);
    }
}

#[test]
fn a_photograph_keeps_its_tones_and_does_not_glow() {
    let folder = dungeon("w @", "'w': Wall(texture: \"sky.png\")");
    let sky = |x: u32, y: u32| Rgba([(90 + x / 20) as u8, (120 + y / 20) as u8, 190, 255]);
    folder.write("d/sky.png", gfx::encode(&RgbaImage::from_fn(1440, 1200, sky)).unwrap());
    let view = folder.picture("screenshot d --facing north --unlit");
    let palette = gfx::Palette::standard();
    assert!(
        image::imageops::crop_imm(&view, 28, 10, 144, 120)
            .to_image()
            .pixels()
            .all(|it| { palette.reserved([it[0], it[1], it[2]]).is_none() })
    );
    let greens = |y| (60..140).map(|x| u32::from(view.get_pixel(x, y)[1])).sum::<u32>();
    let bands = [15, 40, 65, 90, 115].map(|top| (top..top + 8).map(greens).sum::<u32>());
    assert!(bands.is_sorted_by(|a, b| a < b), "{bands:?}");
}
