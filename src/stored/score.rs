//! The high score of the cart run: a heading, and one line.

use serde::{Deserialize, Serialize};

use super::line::{Format, StoredError, from_line, to_line};
use crate::random::Seed;

const FORMAT: Format = Format { name: "high score", version: 1 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub columns: u64,
    /// Of the track that it was set on.
    pub seed: Seed,
}

impl HighScore {
    pub fn read(text: &str) -> Result<Self, StoredError> {
        from_line(FORMAT.open(text)?.next().unwrap_or_default())
    }

    pub fn to_text(self) -> String {
        FORMAT.heading() + &to_line(&self)
    }
}
