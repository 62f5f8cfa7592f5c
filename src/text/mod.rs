//! RON files that people write: their text, and what is wrong with them.

mod document;
mod header;
mod pairs;
mod problem;

pub use document::{Document, MAX_FILE_BYTES, options};
pub use pairs::Pairs;
pub use problem::{Problem, Problems, Severity, Span, likeliest, printable, suggestion};
