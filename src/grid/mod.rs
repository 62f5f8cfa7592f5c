//! Cells, directions, and rectangles of values.

pub mod cone;
mod direction;
mod flood;
mod position;
mod sieve;
mod table;

pub use direction::{Direction, Turn};
pub use flood::Flood;
pub use position::{Pos, Pose, Rect};
pub use sieve::Sieve;
pub use table::Grid;

/// The longest side a level may have, in cells.
pub const MAX_SIDE: i32 = 4096;
