//! Writes paintings as PNG files, and compares them with the files that are there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::catalogue::{Painting, is_chosen};
use crate::kit::{PALETTE, Plane};

const MAGENTA: [u8; 3] = [255, 0, 255];

pub fn write_all(folder: &Path, paintings: &[Painting]) -> Result<()> {
    encode_all(paintings)?.iter().try_for_each(|(name, png)| write(&folder.join(name), png))
}

pub fn write_picture(path: &Path, indices: &Plane<Option<u8>>) -> Result<()> {
    write(path, &encode_indexed(indices)?)
}

/// One line for each file that is missing, has other pixels, or is not in the catalogue.
pub fn compare(folder: &Path, paintings: &[Painting], prefixes: &[String]) -> Result<Vec<String>> {
    let expected = encode_all(paintings)?;
    let mut faults = Vec::new();
    for (name, png) in &expected {
        match fs::read(folder.join(name)) {
            Err(error) => faults.push(format!("{name}: {error}")),
            Ok(found) if decode(&found).ok() != Some(decode(png)?) => {
                faults.push(format!("{name}: the pixels differ"))
            }
            Ok(_) => {}
        }
    }
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let name = entry?.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".png") && is_chosen(&name, prefixes) && !expected.contains_key(&name) {
            faults.push(format!("{name}: nothing paints this file"));
        }
    }
    Ok(faults)
}

fn write(path: &Path, png: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, png));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn encode_all(paintings: &[Painting]) -> Result<BTreeMap<String, Vec<u8>>> {
    let colours = paintings
        .par_iter()
        .map(|it| Ok((format!("{}.png", it.name), encode_indexed(&it.indices)?)));
    let depths = paintings.par_iter().filter_map(|it| {
        let png =
            encode(it.depth.as_ref()?, |encoder| encoder.set_color(png::ColorType::Grayscale));
        Some(png.map(|png| (format!("{}.depth.png", it.name), png)))
    });
    colours.chain(depths).collect()
}

/// The file lists only the colours it uses, which leaves an entry free for clear.
fn encode_indexed(indices: &Plane<Option<u8>>) -> Result<Vec<u8>> {
    let used = Vec::from_iter(BTreeSet::from_iter(indices.values().copied()));
    let colours = used.iter().flat_map(|index| index.map_or(MAGENTA, |index| PALETTE.srgb(index)));
    encode(&indices.map(|_, index| used.partition_point(|other| other < index) as u8), |encoder| {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(colours));
        if used.contains(&None) {
            encoder.set_trns(vec![0]);
        }
    })
}

fn encode(
    bytes: &Plane<u8>,
    describe: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let size = bytes.area().size.as_uvec2();
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    describe(&mut encoder);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(bytes.values().copied()))?;
    writer.finish()?;
    Ok(file)
}

/// The width and the pixels, so that a change of compressor is not a change of art.
fn decode(file: &[u8]) -> Result<(u32, Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    Ok((reader.next_frame(&mut pixels)?.width, pixels))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Area;

    #[test]
    fn clear_and_black_survive_a_file() {
        let indices = Plane::from_fn(Area::new(0, 0, 2, 1), |p| (p.x > 1.0).then_some(0));
        let (width, pixels) = decode(&encode_indexed(&indices).unwrap()).unwrap();
        assert_eq!((width, pixels), (2, vec![255, 0, 255, 0, 0, 0, 0, 255]));
    }
}
