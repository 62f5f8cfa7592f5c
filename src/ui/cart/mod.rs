//! What the endless run and the escape share: how the cart is driven, seen and heard.

mod cab;
pub mod dashboard;
mod driver;
mod sparks;

pub use cab::Cab;
pub use driver::{Driver, Order};
