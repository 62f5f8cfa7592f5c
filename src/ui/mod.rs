//! The screens, as pictures and as answers to keys and clicks. Nothing here knows of a window.

mod automap;
mod chart;
mod dialogs;
mod effects;
mod hud;
mod input;
mod log;
mod narrate;
mod plan;
mod session;
mod style;
mod symbols;

pub use hud::FRAME;
pub use input::{Input, Key, MouseButton};
pub use plan::plan;
pub use session::{Request, Session};
pub use style::Provenance;
