//! Reading and writing the RON formats.

use emberdeep::{
    game::World,
    grid::{Direction, Pos},
    map::{self, Entry},
    rules::Rules,
    solve,
    text::{Document, Problem, Problems, Severity},
};
use proptest::prelude::*;

use crate::support::{level, map_text, project_path, read, seeded, shipped};

/// Each problem as `line:column message (help)`.
fn problems(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let mut problems = Problems::default();
    let document = Document::decode("test.ron", bytes.as_ref(), &mut problems);
    map::read(&document, Rules::standard(), &mut problems);
    let spell = |problem: &Problem| {
        let (line, column) = document.line_and_column(problem.span.start);
        assert!(document.render(problem).contains("test.ron"));
        let warning = if problem.severity == Severity::Warning { "warning: " } else { "" };
        format!(
            "{line}:{column} {warning}{} ({})",
            problem.message,
            problem.help.as_deref().unwrap_or_default()
        )
    };
    problems.iter().map(spell).collect()
}

#[track_caller]
fn assert_problem(text: impl AsRef<[u8]>, expected: &str) {
    let found = problems(text);
    assert!(found.len() == 1 && found[0].starts_with(expected), "{found:#?}");
}

#[test]
fn only_the_grid_is_required() {
    let level = read(r##"Map(grid: ["#.", "#@.", " ."])"##).unwrap();
    assert_eq!((level.start().at, level.start().facing), (Pos::new(1, 1), Direction::North));
    assert!(
        !level.is_floor(Pos::new(2, 0))
            && !level.is_floor(Pos::new(0, 2))
            && !level.is_floor(Pos::new(9, 9))
    );
}

#[test]
fn the_version_1_fixtures_open_whole() {
    for (path, levels, parts) in
        [("tests/fixtures/map-v1.ron", 1, 54), ("tests/fixtures/dungeon-v1", 3, 12)]
    {
        let world = shipped(path);
        assert_eq!((world.levels().len(), world.level().parts().len()), (levels, parts));
        assert!(solve::check(&world).is_sound());
    }
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    assert_problem("Map(\n  grid: [\"@.\" \"..\"])", "2:15 expected comma");
    assert_problem("Map(\n  gird: [\"@\"])", "2:3 unknown field `gird` (did you mean `grid`?)");
    assert_problem("Map(grid: [\n\"é\\u{e9}@Z\"], legend: {'é': Spot})", "2:10 unknown glyph 'Z'");
    assert_problem(
        "Map(theme: \"crpyt\", grid: [\"@\"])",
        "1:12 unknown theme `crpyt` (did you mean `crypt`?)",
    );
    assert_problem("Map(grid: [\"..\"])", "1:11 the map has no start");
    assert_problem("Map(grid: [\"@.@\"])", "1:15 the map has a second start");
    assert_problem("Map(grid: [])", "1:11 the grid is empty");
    assert_problem("// a grid\nMap(grid: [\"..\"])", "2:11 the map has no start");
    assert_problem("", "1:1 the file is empty");
    assert_problem(
        "// (old)\nMap(version: 2, depth: 1)",
        "2:14 format version 2 needs a newer Emberdeep",
    );
    assert_problem(b"Map(name: \"caf\xe9\", grid: [\"@\"])", "1:15 this is not UTF-8 text");
    assert_problem("Map(grid: [\"@.\", \"###\"])", "1:14 warning: this row is shorter");
}

#[test]
fn errors_in_the_legend_point_at_the_very_name() {
    for (legend, expected) in [
        ("'a': Levr", "3:19 unknown name `Levr` (did you mean `Lever`?)"),
        ("'a': Door(lok: \"x\")", "3:24 unknown field `lok` (did you mean `lock`?)"),
        ("'a': All([Spot, Item(\"gme\")])", "3:35 unknown item `gme` (did you mean `gem`?)"),
        ("'a': Monster(\"dragon\")", "3:27 unknown monster `dragon` (expected one of"),
        (
            "'a': Wall(texture: \"crypt/wal_1\")",
            "3:33 unknown texture `crypt/wal_1` (did you mean `crypt/wall_1`?)",
        ),
        ("'a': Spot, 'a': Gate", "3:25 the legend gives 'a' twice"),
        ("'a': Lever(toggles: ['G'])", "3:35 the link to 'G' leads to nothing"),
        ("'a': Lever(toggles: ['@'])", "3:35 '@' is nothing that a trigger can move"),
        ("'a': Teleporter(to: '#')", "3:34 '#' is not a cell to stand on"),
        ("'a': Lever(hidden: true)", "3:25 this lever takes no `hidden`"),
        ("'a': All([Lever, Gate])", "3:31 this gate cannot share a cell with the lever"),
        ("\"a\": Spot", "3:14 a legend key is one character in single quotes"),
        ("'a': Lever(toggles: 'G')", "3:34 expected opening `[` (a list goes in square brackets"),
        (
            "'a': Lever(side: North)",
            "2:3 warning: this lever is on the north side, which is against a wall",
        ),
        ("'a': All([Sconce, Lever(opens: ['a'], fires: ['a'])])", "3:60 'a' is not a trap"),
        ("'a': Shrine", "3:19 this shrine does not say what it wants"),
        ("'a': Teleporter", "3:19 the field `to` is missing"),
    ] {
        assert_problem(map_text("@a", legend), expected);
    }
}

#[test]
fn one_run_reports_every_problem() {
    assert_eq!(problems(map_text("@abZY", "'a': Levr, 'b': Item(\"x\")")).len(), 4);
}

#[test]
fn past_the_limit_comes_a_refusal_that_names_it() {
    assert_problem(
        format!("Map(grid: [\"@{}\"])", ".".repeat(4096)),
        "1:12 this row has 4097 cells; the limit is 4096",
    );
    assert_problem(
        format!("Map(grid: [{}])", "\"@\",".repeat(4097)),
        "1:11 the grid has 4097 rows; the limit is 4096",
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = std::fs::read_to_string(project_path("maps/gallery.ron"))
        .unwrap()
        .replace("Gallery", "Galerie à l'été");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        format!("// A remark.\n{text}").replace('\n', "\r"),
        text.replace("    ", "\t"),
        text.replace("\"iron\"", "\"IRON\""),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        let decoded = Document::decode("", &bytes, &mut Problems::default());
        assert_eq!(read(&decoded.text).unwrap().map(), read(&text).unwrap().map());
    }
}

#[test]
fn entries_may_leave_out_their_brackets_and_built_in_glyphs_may_be_redefined() {
    let level = level("#@ab", r##"'#': Wall(texture: "forge/wall_1"), 'a': Pit, 'b': Pit()"##);
    assert_eq!(level.map().legend[&'a'], level.map().legend[&'b']);
    assert_eq!(
        level.parts_at(Pos::new(0, 0)).next().unwrap().entry.texture(),
        Some("forge/wall_1")
    );
}

#[test]
fn every_map_in_the_docs_loads() {
    let pages = project_path("docs")
        .read_dir()
        .unwrap()
        .map(|page| page.unwrap().path())
        .chain([project_path("README.md")]);
    let text: String = pages.filter_map(|page| std::fs::read_to_string(page).ok()).collect();
    let maps: Vec<&str> = text
        .split("```")
        .filter_map(|block| block.strip_prefix("ron\n"))
        .filter(|it| it.starts_with("Map("))
        .collect();
    assert!(maps.len() >= 2);
    maps.into_iter().for_each(|map| assert_eq!(problems(map), [""; 0]));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_and_any_glyph_survive_writing(name: String, words in "(?s).*", glyph: char) {
        prop_assume!(glyph != '@');
        let mut map = level("@?", "'?': Spot").into_map();
        map.grid[Pos::new(1, 0)] = glyph;
        map.legend = [(glyph, vec![Entry::Inscription { text: words, side: None }])].into();
        map.name = Some(name);
        prop_assert_eq!(read(&map.to_string()).map(|level| level.into_map()), Ok(map));
    }

    #[test]
    fn a_damaged_file_either_loads_and_can_be_checked_or_says_why_not(cuts in prop::collection::vec((0..1400usize, 0..6usize, "[ -~é\n]{0,2}"), 1..4)) {
        let mut text: Vec<char> = include_str!("../fixtures/map-v1.ron").chars().collect();
        for (start, length, patch) in cuts {
            text.splice(start..start + length, patch.chars());
        }
        match read(&String::from_iter(text)) {
            Ok(level) => _ = solve::check_within(&World::begin([level]), 2000),
            Err(problems) => prop_assert!(problems.contains("error: ") && problems.contains("test.ron:")),
        }
    }
}

#[test]
fn the_nearest_standing_room_is_the_first_in_reading_order_of_those_as_near() {
    for seed in 0..200 {
        let mut dice = emberdeep::random::Dice::new(seed, 0);
        let mut cell =
            || if dice.percent(2 + seed % 20) { '.' } else { dice.one_of(['#', '+', '>']) };
        let rows = [(); 9].map(|()| String::from_iter([(); 11].map(|()| cell())));
        let level = crate::support::level(&rows.join(" ").replacen('#', "<", 1), "");
        let floor = || level.bounds().cells().filter(|&at| level.map().grid[at] == '.');
        for at in level.bounds().grown(3).cells() {
            let expected = floor().min_by_key(|cell| cell.distance(at)).unwrap_or(level.start().at);
            assert_eq!(level.nearest_standing_room(at), expected, "{rows:?} {at}");
        }
    }
}

#[test]
fn a_landing_is_the_first_cell_that_has_its_name() {
    let legend = r#"'a': Landing("x"), 'b': Landing("X"), 'c': Landing("y"), 'd': Landing("z")"#;
    let level = crate::support::level("@bacb", legend);
    let found = ["x", "y", "z"].map(|name| level.landing(&name.into()).map(|at| at.x));
    assert_eq!(found, [Some(1), Some(3), None]);
}
