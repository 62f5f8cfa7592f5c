//! Exported slot pictures, and what painting over them does.

use std::fs;

use emberdeep::{assets, gfx};

use crate::folders::{RED, dungeon, flat};

#[test]
fn exported_slots_are_just_what_is_drawn_and_a_painted_one_replaces_only_itself() {
    let folder =
        dungeon("www ,,w ,,w ,@w", "'w': Wall(texture: \"w.png\"), ',': Floor(texture: \"w.png\")");
    folder.write("d/w.png", assets::texture("forge/wall_1").unwrap());
    let computed = folder.picture("screenshot d");
    folder.ok("slots d/w.png -o d");
    assert_eq!(fs::read_dir(folder.path("d")).unwrap().count(), 3 + 2 + 23 + 24 + 30 + 28);
    assert_eq!(gfx::decode(&folder.read("d/w.front-0c.png")).unwrap().dimensions(), (144, 120));
    assert_eq!(folder.read("d/palette.gpl").split(|&it| it == b'\t').count(), 257);
    assert!(folder.picture("screenshot d") == computed);

    folder.write("d/w.front-2c.png", flat(RED));
    let painted = folder.picture("screenshot d");
    for (x, y, pixel) in painted.enumerate_pixels() {
        let is_in_slot = (69..131).contains(&x) && (36..87).contains(&y);
        assert!(is_in_slot || pixel == computed.get_pixel(x, y), "{x},{y}");
    }
    assert!(painted.get_pixel(100, 60) != computed.get_pixel(100, 60));

    folder.fails("slots d/w.png -o d", 1, "--force");
    folder.fails("screenshot --seed 7 -o d/w.front-2c.png", 1, "--force");
    assert_eq!(folder.read("d/w.front-2c.png"), flat(RED));
    folder.ok("slots d/w.png -o d --force");
    assert!(folder.picture("screenshot d") == computed);
}

#[test]
fn a_built_in_texture_is_exported_by_name_and_painted_under_textures() {
    let folder = dungeon("w @", "'w': Wall(texture: \"crypt/wall_1\")");
    let computed = folder.picture("screenshot d");
    folder.ok("slots crypt/wall_1 -o out");
    folder.ok("slots crypt/wall_1 -o out");
    folder.write("d/textures/crypt/wall_1.front-0c.png", folder.read("out/wall_1.front-0c.png"));
    assert!(folder.picture("screenshot d") == computed);
    folder.write("d/textures/crypt/wall_1.front-0c.png", flat(RED));
    assert!(folder.picture("screenshot d") != computed);
    folder.fails("slots crypt/wal_1 -o out", 1, "did you mean");
}
