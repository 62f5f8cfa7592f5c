//! Missiles and bursts. Each canvas is square, with the point of impact in its middle.

mod bursts;
mod flare;
mod missiles;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    bursts::list(catalogue);
    missiles::list(catalogue);
}
