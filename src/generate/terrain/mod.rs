//! Side-view landscapes of blobs, in true colour. `x` runs right and `y` down, in pixels.
//!
//! Only whole numbers are used, so a seed gives the same landscape everywhere. Each step also
//! stands alone: any [`Mask`] can be dressed, and [`Trims`] can be drawn on any picture.
//!
//! ```
//! use emberdeep::generate::terrain::{self, Backdrop, Crater, Landscape, Size, Sky, Trims};
//! use emberdeep::{gfx::built_in, grid::Pos};
//!
//! let [fill, top, under] =
//!     ["terrain/fill", "terrain/top", "terrain/under"].map(|name| built_in(name).unwrap());
//! let mask = terrain::blob_mask(7, Size::STANDARD);
//! let mut landscape = Landscape::dress(mask, &fill, Trims { top: &top, under: &under });
//!
//! let centre = Pos::new(400, 570);
//! assert!(landscape.land().contains(centre));
//! landscape.blast(Crater { centre, radius: 30 });
//! assert!(!landscape.land().contains(centre));
//!
//! let picture = landscape.picture(Size::STANDARD.bounds(), Backdrop::Sky(Sky::EVENING));
//! assert_eq!(picture.dimensions(), (800, 600));
//! ```

mod blobs;
mod craters;
mod dressing;
mod landscape;
mod mask;
mod oval;
mod size;
mod sky;
mod touch;

pub use blobs::{blob_mask, hills, island, islands};
pub use craters::{Crater, Craters};
pub use dressing::Trims;
pub use landscape::Landscape;
pub use mask::Mask;
pub use oval::Oval;
pub use size::{MAX_SIDE, Size, SizeError};
pub use sky::{Backdrop, Sky};

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

const CLEAR: Pixel = [0; 4];
const BLACK: Pixel = [0, 0, 0, 255];
const MAGENTA: Pixel = [255, 0, 255, 255];

/// A texture's pixel is all there or not at all: it shows from half opacity up, unless magenta.
fn shows(pixel: Pixel) -> bool {
    pixel[3] >= 128 && opaque(pixel) != MAGENTA
}

const fn opaque([red, green, blue, _]: Pixel) -> Pixel {
    [red, green, blue, 255]
}
