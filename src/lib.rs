//! A first-person grid dungeon crawler: its rules, its generator, its solver and its renderer.
//!
//! ```
//! use emberdeep::{game::{Command, World}, generate::Order, view::Renderer};
//!
//! let mut world = World::begin([Order::new(7, 1)?.level()]);
//! world.perform(&Command::TurnLeft, &mut Vec::new())?;
//!
//! let mut renderer = Renderer::new(Default::default());
//! let view = renderer.draw(&world, &Default::default());
//! assert_eq!(view.pixels().len(), 200 * 150);
//! let png = view.to_png(1)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The modules are listed in layers. Each imports only from its own layer and those below it.

// Outside: the command line, files and the window.
pub mod cli;
pub mod platform;

// Pictures and sound.
pub mod gfx;
pub mod sound;
pub mod ui;
pub mod view;

// Reasoning.
pub mod bot;
pub mod generate;
pub mod solve;
pub mod venture;

// Play.
pub mod game;
pub mod stored;

// Data.
pub mod assets;
pub mod grid;
pub mod map;
pub mod pictures;
pub mod random;
pub mod rules;
pub mod text;
pub mod track;
