//! How large a landscape may be.

use crate::grid::Rect;

pub const MAX_SIDE: u32 = 16_384;

/// A width and a height, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: i32,
    height: i32,
}

#[derive(Debug, thiserror::Error)]
#[error("the picture would be {0}x{1}, and a side must be from 1 to the limit of {MAX_SIDE}")]
pub struct SizeError(u32, u32);

impl Size {
    pub const STANDARD: Self = Self { width: 800, height: 600 };

    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        if [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            Ok(Self { width: width as i32, height: height as i32 })
        } else {
            Err(SizeError(width, height))
        }
    }

    pub const fn width(self) -> i32 {
        self.width
    }

    pub const fn height(self) -> i32 {
        self.height
    }

    pub const fn area(self) -> i32 {
        self.width * self.height
    }

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}
