//! The screens, as pictures and as answers to keys and clicks. Nothing here knows of a window.

mod app;
mod authoring;
mod bindings;
mod chart;
mod describe;
mod host;
mod hud;
mod input;
mod log;
mod motion;
mod page;
mod pages;
mod plan;
mod session;
mod settings;
mod sheet;
mod shell;
mod slot_diagram;
mod stamps;
mod style;
mod symbols;
mod telling;
mod workshop;

pub use app::App;
pub use bindings::{Action, Bindings};
pub use host::{Host, Listing};
pub use hud::picture;
pub use input::{Input, Key, MouseButton};
pub use plan::plan;
pub use session::Session;
pub use settings::{Layout, Settings};
pub use slot_diagram::slot_diagram;
pub use style::FRAME;
pub use workshop::Bulletin;
