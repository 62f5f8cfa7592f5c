//! Everything around the view, in screen pixels.

mod buttons;
mod doll;
mod endings;
mod frames;
mod landscape;
mod logo;
mod marks;
mod page;
mod title;

use crate::catalogue::Catalogue;
use crate::kit::*;

const SCREEN: Area = Area::new(0, 0, 320, 200);

/// Left, top, width and height, as the game measures them: from the top left of the screen.
type Bounds = [i32; 4];

pub fn list(catalogue: &mut Catalogue) {
    buttons::list(catalogue);
    doll::list(catalogue);
    frames::list(catalogue);
    marks::list(catalogue);
    catalogue.add("ui/page", page::page);
    catalogue.add("ui/logo", logo::logo);
    catalogue.add("ui/title", title::title);
    catalogue.add("ui/victory", endings::victory);
    catalogue.add("ui/defeat", endings::defeat);
}

fn rectangle([x, y, width, height]: Bounds) -> Shape {
    let reach = xy(width, height) / 2.0;
    panel(xy(x.real() + reach.x, (SCREEN.size.y - y).real() - reach.y), reach.x, reach.y)
}
