//! Every RON example in the manual loads. One whose first line is a comment with a path is that file
//! of the dungeon which `new` writes, and the dungeon must be sound after each.

use std::{collections::BTreeMap, fs};

use emberdeep::{
    map::Manifest,
    rules::Power,
    sound,
    text::{self, Document, Problems},
    ui::Settings,
};

use crate::{command_line::Folder, support::project_path};

fn examples(page: &str) -> impl Iterator<Item = &str> {
    page.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next())
}

fn parses<T: serde::de::DeserializeOwned>(example: &str) {
    text::options().from_str::<T>(example).unwrap_or_else(|error| panic!("{example}{error}"));
}

fn load(example: &str, folder: &Folder) {
    let check = |path: &str, text: &str, checked: &str| {
        folder.write(&format!("mine/{path}"), text);
        folder.ok(&format!("check mine/{checked}"));
    };
    let table = |name: &str| format!("Rules({name}: {{ {example} }})");
    let path = example.lines().next().and_then(|line| line.strip_prefix("// "));
    match (path.filter(|it| it.ends_with(".ron")), example.split_once('(').unwrap().0) {
        (Some(path), _) => check(path, example, ""),
        (_, "Map") => check("example.ron", example, "example.ron"),
        (_, "Dungeon") => {
            let mut problems = Problems::default();
            Manifest::read(&Document::new("", example), &mut problems);
            assert!(!problems.has_errors(), "{example}");
        }
        (_, "Settings") => parses::<Settings>(example),
        (_, "") => parses::<Power>(example),
        (_, start) if start.ends_with("Monster") => check("rules/a.ron", &table("monsters"), ""),
        (_, start) if start.ends_with("Item") => check("rules/b.ron", &table("items"), ""),
        _ => parses::<BTreeMap<String, sound::Recipe>>(&format!("{{ {example} }}")),
    }
}

#[test]
fn every_example_loads() {
    let pages = fs::read_dir(project_path("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain([project_path("README.md")]).filter(|page| page.is_file()) {
        let folder = Folder::new();
        folder.ok("new mine");
        examples(&fs::read_to_string(&page).unwrap()).for_each(|example| load(example, &folder));
        if page.ends_with("tutorial.md") {
            assert!(folder.ok("playtest mine --json").contains(r#""won":true,"depth":2"#));
        }
    }
}
