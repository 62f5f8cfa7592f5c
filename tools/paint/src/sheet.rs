//! Lays paintings out in rows on contact sheets.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use crate::catalogue::Painting;
use crate::kit::{Area, PALETTE, Plane, rgb};

const WIDTH: i32 = 1464;
const GAP: i32 = 4;

/// Groups paintings under titles such as `crypt` and `monsters-rat`.
pub fn by_folder(paintings: Vec<Painting>) -> BTreeMap<String, Vec<Painting>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for painting in paintings {
        let folder = painting.name.rsplit_once('/').map_or(&*painting.name, |(folder, _)| folder);
        groups.entry(folder.replace('/', "-")).or_default().push(painting);
    }
    groups
}

pub fn arrange(paintings: &[Painting]) -> Plane<Option<u8>> {
    let (mut cursor, mut height) = (IVec2::splat(GAP), 0);
    let mut placed = Vec::new();
    for painting in paintings {
        let area = painting.indices.area();
        if cursor.x + area.size.x > WIDTH {
            cursor = ivec2(GAP, height);
        }
        let corner = ivec2(cursor.x, -cursor.y - area.size.y);
        placed.push((&painting.indices, (corner - area.corner).as_vec2()));
        cursor.x += area.size.x + GAP;
        height = height.max(cursor.y + area.size.y + GAP);
    }
    let backdrop = PALETTE.nearest(rgb(0x54504e));
    Plane::from_fn(Area::new(0, -height, WIDTH, height), |p| {
        placed.iter().find_map(|(indices, offset)| *indices.get(p - *offset)?).or(Some(backdrop))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_folder_gets_one_sheet() {
        let blank = |name: &str| Painting {
            name: name.into(),
            indices: Plane::from_fn(Area::new(0, 0, 1, 1), |_| None),
            depth: None,
        };
        let names = ["palette", "crypt/door", "monsters/rat/side_idle", "crypt/pillar"];
        let groups = by_folder(names.map(blank).into());
        let sizes = Vec::from_iter(groups.iter().map(|(title, group)| (&**title, group.len())));
        assert_eq!(sizes, [("crypt", 2), ("monsters-rat", 1), ("palette", 1)]);
    }
}
