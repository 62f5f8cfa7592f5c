//! Walks and recordings as GIFs.

use emberdeep::gfx::Palette;
use image::{Rgba, RgbaImage};

use crate::command_line::Folder;

/// Each frame as it is seen, after checking that the palette is the game's.
fn frames(file: &[u8]) -> Vec<RgbaImage> {
    let (mut decoder, colours) = (gif::Decoder::new(file).unwrap(), Palette::standard().colours());
    assert_eq!(decoder.global_palette(), Some(colours.as_flattened()));
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.delay > 1);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
        for (nth, &ink) in (0..).zip(frame.buffer.iter()) {
            let [red, green, blue] = colours[usize::from(ink)];
            screen.put_pixel(left + nth % width, top + nth / width, Rgba([red, green, blue, 255]));
        }
        frames.push(screen.clone());
    }
    frames
}

#[test]
fn a_walk_runs_from_the_first_view_to_the_last() {
    let folder = Folder::new();
    for options in ["", "--ui", "--scale 3 --unlit"] {
        let shot = format!("screenshot gatehouse.ron {options}");
        folder.ok(&format!("{shot} --moves wuww -o walk.gif"));
        let frames = frames(&folder.read("walk.gif"));
        assert!(frames.len() > 8, "{options}");
        assert!(frames[0] == folder.picture(&shot), "{options}");
        assert!(frames[frames.len() - 1] == folder.picture(&format!("{shot} --moves wuww")));
    }
}

#[test]
fn a_long_walk_has_a_frame_for_each_move() {
    let folder = Folder::new();
    folder.ok(&format!("screenshot gatehouse.ron --moves {} -o spin.gif", "e".repeat(401)));
    assert_eq!(frames(&folder.read("spin.gif")).len(), 402);
}

#[test]
fn a_recording_is_filmed_to_its_end_and_never_over_another_kind_of_file() {
    let folder = Folder::new();
    folder.ok("playtest gatehouse.ron --record game.rec");
    folder.ok("replay game.rec -o game.gif");
    assert!(frames(&folder.read("game.gif")).pop() == Some(folder.picture("replay game.rec")));
    folder.write("notes.gif", "not a picture");
    folder.fails("replay game.rec -o notes.gif", 1, "--force");
    folder.fails("replay game.rec --scale 52 -o huge.gif", 1, "16384");
    assert!(!folder.path("huge.gif").exists());
}
