//! The `cave` style: caverns in the shapes of the terrain's islands, strung on winding tunnels.
//!
//! The cave grows from its mouth, and what is dug touches the rest only where it begins. So it is
//! always connected, and every tunnel is a choke point that a lock can bar.

mod cavern;
mod delver;
mod porches;

pub use delver::{Tunnels, open_mouth, spread};
