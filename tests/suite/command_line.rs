//! The binary, end to end, run in an empty folder with no display.

use std::{fs, io, path::PathBuf, process::Command};

use emberdeep::gfx;
use image::{DynamicImage, RgbaImage};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    folders::dungeon,
    support::{map_text, project_path},
};

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("gatehouse.ron", fs::read(project_path("maps/gatehouse.ron")).unwrap());
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn run(&self, line: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
        let output = command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env("EMBERDEEP_DATA", self.0.path().join("data"))
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        ran.out
    }

    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, cause: &str) {
        let ran = self.run(line);
        assert!(ran.status == status && ran.err.contains(cause), "{line}: {ran:?}");
    }

    #[track_caller]
    pub fn picture(&self, line: &str) -> RgbaImage {
        self.ok(&format!("{line} -o out.png"));
        gfx::decode(&self.read("out.png")).unwrap()
    }

    fn reports(&self, paths: &str) -> Vec<Value> {
        self.run(&format!("check --json {paths}"))
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

#[test]
fn a_screenshot_is_an_indexed_png_of_the_size_asked() {
    let folder = Folder::new();
    let sizes = ["", "--ui", "--scale 3"].map(|option| {
        folder.picture(&format!("screenshot --seed 4294967295 {option}")).dimensions()
    });
    assert_eq!(sizes, [(200, 150), (320, 200), (600, 450)]);
    assert_eq!(folder.read("out.png")[24..26], [8, 3], "eight bits, indexed");
}

#[test]
fn moves_and_a_pose_lead_to_the_same_view() {
    let folder = Folder::new();
    let walked = folder.picture("screenshot gatehouse.ron --moves wwwdeqq");
    assert!(walked == folder.picture("screenshot gatehouse.ron --at 2,1 --facing north"));
    assert!(walked != folder.picture("screenshot gatehouse.ron --at 2,1 --facing north --unlit"));
}

#[test]
fn the_party_is_put_only_where_it_could_step() {
    let legend = "'S': SecretWall, 'R': SoftRock, 'm': Monster(\"rat\"), 'O': OpenGate";
    let folder = dungeon("@.SRm+O", legend);
    for (x, cause) in [
        (2, "barred by the secret wall; the nearest open cell is 1,0"),
        (3, "barred by the soft rock; the nearest open cell is 1,0"),
        (4, "rat; the nearest open cell is 6,0"),
        (5, "barred by the door"),
    ] {
        folder.fails(&format!("screenshot d --at {x},0 -o x.png"), 1, cause);
    }
    folder.picture("screenshot d --at 6,0");
    folder.picture("screenshot d --at 4,0 --peaceful");
}

#[test]
fn a_generated_level_loads_back_to_the_same_picture() {
    let folder = Folder::new();
    for depth in [1, 8] {
        folder.write("level.ron", folder.ok(&format!("generate --seed 7 --depth {depth}")));
        for moves in ["", "--moves wwewq"] {
            assert!(
                folder.picture(&format!("screenshot level.ron {moves}"))
                    == folder.picture(&format!("screenshot --seed 7 --depth {depth} {moves}"))
            );
        }
    }
}

#[test]
fn the_stairs_lead_to_the_next_depth() {
    let folder = Folder::new();
    let moves = folder.reports("--seeds 7..8")[0]["moves"].as_str().unwrap().to_owned();
    assert!(
        folder.picture(&format!("screenshot --seed 7 --peaceful --moves {moves}w"))
            == folder.picture("screenshot --seed 7 --peaceful --depth 2")
    );
}

#[test]
fn a_png_of_any_kind_beside_the_map_dresses_its_wall() {
    let folder = Folder::new();
    folder.write("sub/map.ron", map_text("@.W", r#"'W': Wall(texture: "art\\grey.png")"#));
    folder.write("sub/art/grey.png", "");
    let grey = DynamicImage::from(RgbaImage::from_pixel(129, 130, [200, 200, 200, 255].into()));
    let kinds: [DynamicImage; 5] = [
        grey.to_rgb8().into(),
        grey.to_luma8().into(),
        grey.to_luma_alpha16().into(),
        grey.to_rgba16().into(),
        grey,
    ];
    for kind in kinds {
        kind.save(folder.0.path().join("sub/art/grey.png")).unwrap();
        let pixel = *folder.picture("screenshot sub/map.ron --unlit").get_pixel(100, 60);
        assert!(
            pixel.0[..3].iter().all(|value| value.abs_diff(200) < 16),
            "{:?} gave {pixel:?}",
            kind.color()
        );
    }
    folder.fails(
        "screenshot sub/map.ron -o sub/../sub/art/grey.png",
        1,
        "one of this command's inputs",
    );
    folder.write("sub/art/grey.png", "GIF89a");
    folder.fails("screenshot sub/map.ron -o out.png", 1, "sub/map.ron:3:33");
}

#[test]
fn nothing_is_replaced_without_force() {
    let folder = Folder::new();
    let before = folder.read("gatehouse.ron");
    folder.fails("generate --seed 1 -o gatehouse.ron", 1, "--force");
    folder.fails("screenshot --seed 1 -o gatehouse.ron", 1, ".png");
    folder.fails("plan gatehouse.ron -o gatehouse.ron", 1, ".png");
    folder.write("map.png", &before);
    folder.fails("screenshot --seed 1 -o map.png", 1, "--force");
    assert_eq!(folder.read("gatehouse.ron"), before);
    folder.ok("generate --seed 1 -o gatehouse.ron --force");
    assert_eq!(folder.read("gatehouse.ron"), folder.ok("generate --seed 1").as_bytes());
}

#[test]
fn a_picture_replaces_only_one_that_this_program_drew() {
    let folder = Folder::new();
    let art = gfx::encode(&RgbaImage::new(4, 4)).unwrap();
    for (command, name, art) in [
        ("screenshot gatehouse.ron", "a.png", &art[..]),
        ("screenshot gatehouse.ron", "a.gif", b"GIF89a and so on"),
        ("plan gatehouse.ron", "b.png", &art),
        ("terrain --seed 1 --size 90x60", "c.png", &art),
        ("terrain --seed 1 --size 90x60", "c.gif", b"GIF89a and so on"),
    ] {
        let line = format!("{command} -o {name}");
        folder.write(name, art);
        folder.fails(&line, 1, "--force");
        fs::hard_link(folder.path(name), folder.path(&format!("old-{name}"))).unwrap();
        folder.ok(&format!("{line} --force"));
        folder.ok(&line);
        assert!(folder.read(name) != art);
        assert!(folder.read(&format!("old-{name}")) == art, "it is never written in place");
    }
}

#[test]
fn a_dash_is_standard_output() {
    let folder = dungeon("@.>", "");
    let ran = folder.run("playtest d --record -");
    assert!(ran.err.starts_with("won at") && !folder.path("-").exists());
    folder.write("game.rec", ran.out);
    folder.ok("replay game.rec --verify");
    assert_eq!(folder.ok("generate --seed 1 -o -"), folder.ok("generate --seed 1"));
}

#[test]
fn a_closed_pipe_fails_only_a_check() {
    for (line, status) in [
        ("generate --seed 1", 0),
        ("cart --seed 1 --print 9", 0),
        ("screenshot --seed 1 -o -", 0),
        ("check --seeds 0..1 --json", 1),
        ("playtest --seeds 0..1 --plain --verify", 1),
    ] {
        // The reader is dropped at once.
        let (_, pipe) = io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
        let ran = command.args(line.split(' ')).stdout(pipe).output().unwrap();
        assert_eq!(
            (ran.status.code(), ran.stderr.is_empty()),
            (Some(status), status == 0),
            "{line}"
        );
    }
}

#[test]
fn bad_input_exits_1_and_wrong_usage_2() {
    let folder = Folder::new();
    folder.write("bad.ron", map_text("@Z", ""));
    for (line, status, cause) in [
        ("screenshot bad.ron -o x.png", 1, "bad.ron:2:3"),
        ("screenshot missing.ron -o x.png", 1, "missing.ron: cannot read"),
        ("screenshot gatehouse.ron --at 0,0 -o x.png", 1, "inside a wall"),
        ("screenshot gatehouse.ron --at -1,99 -o x.png", 1, "outside the level"),
        ("screenshot gatehouse.ron --depth 2 -o x.png", 1, "has 1 level"),
        ("screenshot --seed 1 --scale 4000000000 -o x.png", 1, "limit is 16384"),
        ("screenshot --seed 1 -o nowhere/x.png", 1, "cannot write nowhere/x.png"),
        ("generate --seed 1 --size 4097x9", 1, "4096"),
        ("generate --seed 1 --depth 0", 1, "1 to 12"),
        ("screenshot --seed 1 --moves wwz -o x.png", 2, "move 3"),
        ("screenshot gatehouse.ron --seed 1 -o x.png", 2, "cannot be used with"),
        ("generate --seed 4294967296", 2, "--seed"),
        ("check --seeds 5..5", 2, "empty"),
        ("check", 2, "Usage"),
    ] {
        folder.fails(line, status, cause);
    }
    assert!(!folder.0.path().join("x.png").exists());
}

#[cfg(all(unix, not(target_os = "macos")))]
#[test]
fn with_no_display_playing_points_to_screenshot() {
    ["", "play gatehouse.ron"]
        .into_iter()
        .for_each(|line| Folder::new().fails(line, 1, "emberdeep screenshot"));
}

#[test]
fn check_gives_a_json_line_for_each_level() {
    let folder = Folder::new();
    let keys = r#"'k': Key("iron"), 'D': Door(lock: "iron")"#;
    [("soft.ron", ".D@kD>"), ("shut.ron", "@#>"), ("bad.ron", "@Z")]
        .into_iter()
        .for_each(|(name, grid)| folder.write(name, map_text(grid, keys)));
    let reports = folder.reports("gatehouse.ron soft.ron shut.ron bad.ron");
    let verdicts = reports.iter().map(|it| {
        json!([
            it["ok"],
            it["finishable"],
            it["softlock"],
            it["moves"].is_string(),
            it["problems"][0]["column"]
        ])
    });
    let expected = json!([
        [true, true, false, true, null],
        [false, true, true, true, 3],
        [false, false, false, false, 4],
        [false, null, null, false, 3]
    ]);
    assert_eq!(Value::from_iter(verdicts), expected);
    folder.fails("check gatehouse.ron soft.ron", 1, "spend the iron key on the door at 1,0");
    assert!(folder.ok("check gatehouse.ron").starts_with("gatehouse.ron: ok"));
}

#[test]
fn check_follows_a_dungeon_and_a_range_of_seeds() {
    let folder = Folder::new();
    folder.write("mine/dungeon.ron", r#"Dungeon(levels: [File("gatehouse.ron"), Generated(seed: 7, depth: 2), File("end.ron")])"#);
    folder.write("mine/gatehouse.ron", folder.read("gatehouse.ron"));
    folder.write("mine/end.ron", map_text("<#>", ""));
    assert_eq!(
        Value::from_iter(folder.reports("mine").iter().map(|it| it["ok"].clone())),
        json!([true, true, false])
    );
    assert_eq!(folder.ok("check --seeds 4294967294..4294967296"), "24 levels checked, 0 unsound\n");
}

#[test]
fn a_plan_is_drawn_even_of_a_map_that_fails_its_check() {
    let folder = Folder::new();
    folder.write("shut.ron", map_text("@#.", ""));
    assert!(
        folder.picture("plan shut.ron").width()
            < folder.picture("plan --seed 7 --depth 12").width()
    );
}

#[test]
fn users_text_never_reaches_the_terminal_as_control_codes() {
    let folder = Folder::new();
    folder.write("odd.ron", map_text("@>#k", "'k': Key(\"\\u{1b}[2J\")") + " // \u{1b}[2J");
    let ran = folder.run("check odd.ron");
    assert!(ran.err.contains("[2j key") && !(ran.out + &ran.err).contains('\u{1b}'));

    folder.write("odd.ron", map_text("@>", "'k': Key(\"\u{9b}\"), 'i': Item(\"\u{9b}2J\")"));
    let told = folder.run("check odd.ron").err;
    assert!(told.contains("odd.ron:3:34") && !told.contains('\u{9b}'), "{told}");
    assert!(!folder.run("check odd.ron --json").out.contains('\u{9b}'));
    assert_eq!(folder.reports("odd.ron")[0]["problems"][0]["message"], "unknown item `\u{9b}2j`");

    let folder = dungeon("@m.>", "'m': Monster(\"z\")");
    folder.write(
        "d/rules/z.ron",
        r#"Rules(monsters: {"z": (title: "\u{1b}[31m", picture: "rat", health: 60000, pace: 1, sight: 5,
        attacks: [(verb: "hits", recovery: 1, power: (aim: Group(1), does: [Harm(Fire, 500, 600)]))])})"#,
    );
    assert!(folder.ok("playtest d --games 2").contains("2 killed by the \\u{1b}[31m"));
}

#[test]
fn the_examples_in_the_help_run() {
    let folder = Folder::new();
    for file in ["gatehouse.ron", "old-mine/dungeon.ron", "old-mine/adit.ron", "old-mine/sump.ron"]
    {
        folder.write(&format!("maps/{file}"), fs::read(project_path("maps").join(file)).unwrap());
    }
    let help = ["", "screenshot", "generate", "check", "plan"]
        .map(|command| folder.ok(&format!("{command} --help")))
        .concat();
    let examples =
        help.lines().filter_map(|line| line.strip_prefix("  emberdeep ")?.split("  ").next());
    let examples: Vec<&str> = examples
        .filter(|line| !line.is_empty() && !line.starts_with("play") && !line.contains("--seeds"))
        .collect();
    assert!(examples.len() >= 12);
    examples.into_iter().for_each(|line| _ = folder.ok(line));
}

#[test]
fn a_misspelt_name_is_caught_across_levels_and_in_moves() {
    let folder = Folder::new();
    folder.write("d/dungeon.ron", r#"Dungeon(levels: [File("a.ron"), File("b.ron")])"#);
    folder.write("d/a.ron", map_text("o@k>", r#"'o': Pit(to: "celar"), 'k': Key("irn")"#));
    folder.write("d/b.ron", map_text("D<v>", r#"'v': Landing("cellar"), 'D': Door(lock: "iron")"#));
    let warnings = folder.run("check d").err;
    assert!(
        warnings.contains("did you mean `cellar`?") && warnings.contains("did you mean `iron`?"),
        "{warnings}"
    );
    folder.fails("screenshot d --moves p(rok) -o x.png", 1, "did you mean `rock`?");
}

#[test]
fn each_level_of_a_dungeon_answers_for_its_own_softlock() {
    let folder = Folder::new();
    for (name, grid) in [("a", ".D@kD>"), ("b", ".D@kD>"), ("c", "@#>")] {
        folder.write(
            &format!("d/{name}.ron"),
            map_text(grid, &format!(r#"'k': Key("{name}"), 'D': Door(lock: "{name}")"#)),
        );
    }
    for (last, expected) in [("b", [true, true]), ("c", [true, false])] {
        folder.write(
            "d/dungeon.ron",
            format!(r#"Dungeon(levels: [File("a.ron"), File("{last}.ron")])"#),
        );
        assert_eq!(
            Value::from_iter(folder.reports("d").iter().map(|it| it["softlock"].clone())),
            json!(expected)
        );
    }
}

#[test]
fn playtest_reports_each_game_and_its_recording_verifies_until_it_is_cut_short() {
    let folder = Folder::new();
    let tutorial = project_path("maps/tutorial");
    let lines = folder.ok("playtest --seeds 5..7 --plain --json");
    assert_eq!(folder.ok("playtest --seeds 5..7 --plain --json --verify"), lines);
    let games: Vec<serde_json::Value> =
        lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| (it["seed"].as_u64(), it["won"].as_bool()))),
        [(Some(5), Some(false)), (Some(6), Some(false))]
    );
    assert!(games.iter().all(|game| game["depth"].as_u64() >= Some(1)));

    let record = format!("playtest {} --record game.rec", tutorial.display());
    assert!(folder.ok(&record).starts_with("won at"));
    folder.fails(&record, 1, "--force");
    assert!(folder.ok("replay game.rec --verify").starts_with("ok: "));
    let text = folder.read("game.rec");
    folder.write("game.rec", &text[..text.len() - 30]);
    folder.fails("replay game.rec --verify", 1, "no end mark");
    assert_eq!(folder.picture("replay game.rec").width(), 320);
}
