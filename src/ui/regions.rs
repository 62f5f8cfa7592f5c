//! The mountain that every seed's dungeon is in.

/// The theme and the title of each region, from the top down.
pub const REGIONS: [(&str, &str); 4] =
    [("crypt", "Crypts"), ("cistern", "Cisterns"), ("caves", "Caves"), ("forge", "Forge")];
