//! `include_dir!` does not tell Cargo which files it read.

fn main() {
    for folder in ["maps/starter", "maps/tutorial", "rules", "textures"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
