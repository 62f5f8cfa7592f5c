use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use image::RgbaImage;

use super::{generate::parse_size, terminal};
use crate::{
    generate::terrain::{self, Backdrop, Crater, Craters, Landscape, Size, Sky, Trims},
    gfx::{self, Animation},
    grid::{Pos, Rect},
    platform::{self, PictureFormat},
    random::Seed,
};

const GROWTH_STEPS: i32 = 8;
const GROWTH_DELAY: Duration = Duration::from_millis(40);
const PAUSE_BEFORE_BLAST: Duration = Duration::from_millis(200);
const PAUSE_AT_START: Duration = Duration::from_millis(600);
const PAUSE_AT_END: Duration = Duration::from_secs(2);

/// Draw a side-view landscape to a PNG, or its craters growing to a GIF
#[derive(Args)]
#[command(after_help = "\
Textures are PNGs of up to 4096 a side, tiled and never scaled.

Examples:
  emberdeep terrain --seed 7 -o land.png
  emberdeep terrain --seed 7 --craters 12 -o blasts.gif
  emberdeep terrain --seed 7 --size 1920x1080 --fill rock.png --no-sky -o level.png
  emberdeep terrain --seed 7 --blast 400,520,60 --mask -o mask.png")]
pub struct Terrain {
    /// The landscape's seed, from 0 to 4294967295
    #[arg(long, value_name = "N")]
    seed: Seed,
    /// The picture's width and height, each from 1 to 16384
    #[arg(long, value_name = "WxH", default_value = "800x600", value_parser = parse_size)]
    size: (u32, u32),
    /// The texture inside the land [default: stony earth]
    #[arg(long, value_name = "PNG")]
    fill: Option<PathBuf>,
    /// The trim centred on upper edges [default: grass]
    #[arg(long, value_name = "PNG")]
    top: Option<PathBuf>,
    /// The trim that ends at lower edges [default: sand]
    #[arg(long, value_name = "PNG")]
    under: Option<PathBuf>,
    /// Cut a crater of radius R at X,Y from the upper left; may be repeated
    #[arg(long, value_name = "X,Y,R", value_parser = parse_blast, allow_hyphen_values = true)]
    blast: Vec<Crater>,
    /// Cut N seeded craters, 100 across, out of the land
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    craters: usize,
    /// Draw the mask: black land on magenta, with no textures
    #[arg(long)]
    mask: bool,
    /// Leave the air transparent
    #[arg(long)]
    no_sky: bool,
    /// The PNG or GIF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write it even over an input, or a file that Emberdeep did not draw
    #[arg(long)]
    force: bool,
}

fn parse_blast(text: &str) -> Result<Crater, &'static str> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, radius @ 0..=i32::MAX]) => Ok(Crater { centre: Pos::new(x, y), radius }),
        Ok([_, _, _]) => Err("a radius cannot be negative"),
        _ => Err("expected a centre and a radius in whole pixels, such as 400,520,60"),
    }
}

impl Terrain {
    pub fn run(self) -> Result<()> {
        let size = Size::new(self.size.0, self.size.1)?;
        let format = PictureFormat::of(&self.output)?;
        let landscape = self.landscape(size)?;
        let craters = self.all_craters(&landscape);
        let backdrop = match (self.no_sky, self.mask) {
            (true, _) => Backdrop::Clear,
            (false, true) => Backdrop::Magenta,
            (false, false) => Backdrop::Sky(Sky::EVENING),
        };
        let file = match format {
            PictureFormat::Png => still(landscape, &craters, backdrop)?,
            PictureFormat::Gif => animated(landscape, &craters, backdrop)?,
        };
        let inputs = Vec::from_iter([self.fill, self.top, self.under].into_iter().flatten());
        platform::write_picture(&self.output, &file, &inputs, self.force)
    }

    fn landscape(&self, size: Size) -> Result<Landscape> {
        let fill = texture(self.fill.as_deref(), "terrain/fill")?;
        let top = texture(self.top.as_deref(), "terrain/top")?;
        let under = texture(self.under.as_deref(), "terrain/under")?;
        let mask = terrain::blob_mask(self.seed, size);
        Ok(if self.mask {
            Landscape::silhouette(mask)
        } else {
            Landscape::dress(mask, &fill, Trims { top: &top, under: &under })
        })
    }

    /// The blasts that were asked for, then seeded craters on the land that those leave.
    fn all_craters(&self, landscape: &Landscape) -> Vec<Crater> {
        let mut spared = landscape.mask().clone();
        self.blast.iter().for_each(|crater| spared.cut(crater.hole()));
        let seeded: Vec<Crater> = Craters::new(self.seed, spared).take(self.craters).collect();
        if seeded.len() < self.craters {
            let made = terminal::counted(seeded.len(), "crater");
            terminal::tell(&format!("warning: no land is left after {made}"));
        }
        [&self.blast[..], &seeded].concat()
    }
}

fn texture(path: Option<&Path>, built_in: &str) -> Result<RgbaImage> {
    match path {
        Some(path) => {
            platform::read_texture(path).with_context(|| format!("cannot use {}", path.display()))
        }
        None => gfx::built_in(built_in).with_context(|| format!("{built_in} is not embedded")),
    }
}

fn still(mut landscape: Landscape, craters: &[Crater], backdrop: Backdrop) -> Result<Vec<u8>> {
    craters.iter().for_each(|&crater| landscape.blast(crater));
    let Rect { width, height, .. } = landscape.size().bounds();
    let rows = (0..height).map(|y| landscape.picture(Rect::new(0, y, width, 1), backdrop));
    Ok(gfx::encode_strips(width as u32, height as u32, rows)?)
}

fn animated(mut landscape: Landscape, craters: &[Crater], backdrop: Backdrop) -> Result<Vec<u8>> {
    let size = landscape.size();
    let whole = landscape.picture(size.bounds(), backdrop);
    let mut animation = Animation::begin(&whole, &backdrop.colours(), PAUSE_AT_START)?;
    drop(whole);
    for &crater in craters {
        let area = crater.hole().bounds(size);
        if area.width == 0 || area.height == 0 {
            continue;
        }
        let stages = (0..=GROWTH_STEPS).map(|step| {
            landscape.blast(crater.growing(step, GROWTH_STEPS));
            let delay = if step == 0 { PAUSE_BEFORE_BLAST } else { GROWTH_DELAY };
            (landscape.picture(area, backdrop), delay)
        });
        animation.change((area.x as u16, area.y as u16), stages)?;
    }
    Ok(animation.finish(PAUSE_AT_END)?)
}
