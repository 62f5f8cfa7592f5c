//! What monsters do with their turn.

mod attacks;
mod bosses;
mod noticing;
mod paths;
mod turn;
