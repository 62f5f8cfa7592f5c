//! Pictures in 256 colours: the palette, its shade tables, indexed images and lettering.

mod colour;
mod film;
mod font;
mod image;
mod look;
mod mark;
mod palette;
mod picture_file;
mod shade;
mod shrink;
mod true_colour;

pub use colour::{Linear, Rgb, to_linear};
pub use film::Film;
pub use font::{LINE_HEIGHT, text_width, wrap};
pub use image::{Image, Stamp};
pub use look::Look;
pub use mark::{MARKED_WITHIN, is_marked};
pub use palette::{Ink, Paint, Palette};
pub use picture_file::{
    MAX_PICTURE_SIDE, MAX_TEXTURE_SIDE, PictureError, built_in, decode, decode_exactly,
    decode_reduced, encode,
};
pub use shade::{LEVELS, Light, LitInk, ONE_LEVEL, Shades};
pub use shrink::fitted;
pub use true_colour::{Animation, encode_strips};
