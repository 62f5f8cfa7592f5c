//! The default content, embedded so that the game runs from any folder.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/starter");
static TUTORIAL: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/tutorial");
static TEXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/textures");

/// The text of `rules/<name>.ron`.
pub fn rules(name: &str) -> Option<&'static str> {
    RULES.get_file(format!("{name}.ron"))?.contents_utf8()
}

/// The text of a file in `maps/tutorial/`.
pub fn tutorial(file: &str) -> Option<&'static str> {
    TUTORIAL.get_file(file)?.contents_utf8()
}

/// Every file of `maps/starter/`, with its path from there.
pub fn starter() -> Vec<(&'static Path, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&STARTER]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    files
}

/// The names for [`rules`] of the files in one folder, in order.
pub fn rules_in(folder: &str) -> Vec<&'static str> {
    let files = RULES.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut names: Vec<&str> =
        files.filter_map(|file| file.path().to_str()?.strip_suffix(".ron")).collect();
    names.sort_unstable();
    names
}

/// The bytes of `textures/<name>.png`.
pub fn texture(name: &str) -> Option<&'static [u8]> {
    let path = format!("{name}.png");
    // `Dir::get_file` would compare the path with that of every file in every folder.
    let folder = name.match_indices('/').try_fold(&TEXTURES, |folder, (end, _)| {
        folder.dirs().find(|dir| dir.path().as_os_str() == &name[..end])
    })?;
    folder.files().find(|file| file.path().as_os_str() == path.as_str()).map(File::contents)
}

/// Every name that [`texture`] knows, relief maps aside.
pub fn texture_names() -> impl Iterator<Item = &'static str> {
    TEXTURES
        .dirs()
        .flat_map(|folder| folder.dirs().chain([folder]))
        .flat_map(Dir::files)
        .filter_map(|file| file.path().to_str()?.strip_suffix(".png"))
        .filter(|name| !name.ends_with(".depth"))
}
