//! Something wrong with a level that has been read.

use crate::grid::Pos;

/// It is told by its cell, for whoever has the file to point into that.
#[derive(Debug)]
pub struct Flaw {
    pub at: Pos,
    pub message: String,
    pub help: Option<String>,
}
