//! The paper doll of the inventory, and the ghosts that show what each of its slots takes.

use crate::art::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

const DIM: [u32; 5] = [0x1c1f2c, 0x262a38, 0x303442, 0x414654, 0x565c6c];

type Outline = fn() -> Shape;

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("ui/doll", |_| doll());
    let slots: [(&str, Outline); 6] = [
        ("main", || {
            let blade = polygon(&[(-2, -3), (2, -3), (2, 6), (0, 9), (-2, 6)]).grown(-0.4);
            (blade + panel(xy(0, -3.5), 4, 0.9) + rod(xy(0, -4), xy(0, -7.5), 1))
                .turned(Vec3::Z, -45)
        }),
        ("off", || {
            polygon(&[(0, 7), (6, 5), (5, -2), (0, -7), (-5, -2), (-6, 5)]) - ball(xy(0, 1), 1.6)
        }),
        ("head", || arch(6, -6, 7) - panel(xy(0, 0), 4, 1) - panel(xy(0, -4), 1, 4)),
        ("body", || {
            polygon(&[(0, 3), (3, 6), (7, 4), (7, 0), (4, 1), (4, -3), (5, -6), (0, -6), (-1, 0)])
                .mirrored()
        }),
        ("feet", || polygon(&[(-5, 6), (2, 6), (1, -1), (6, -3), (6, -6), (-5, -6), (-4, 0)])),
        ("charm", || {
            ring(xy(0, -2), 4, 1.1) + polygon(&[(0, 1), (4, 5), (2, 7), (-2, 7), (-4, 5)])
        }),
    ];
    for (name, outline) in slots {
        catalogue.add(format!("ui/slot_{name}"), move |_| ghost(&outline()));
    }
}

fn ghost(outline: &Shape) -> Picture {
    Picture::from_fn(Area::new(-8, -8, 16, 16), |p| {
        match [p, p + Vec2::Y, p - Vec2::X].map(|p| outline.inset(p) > 0.0) {
            [false, ..] => Texel::Clear,
            [true, true, true] => lit(DIM[2]),
            _ => lit(DIM[3]),
        }
    })
}

fn doll() -> Picture {
    let trunk = egg(xy(0, 118), v(19, 19, 11))
        .blend(egg(xy(0, 90), v(15, 17, 10)), 10)
        .blend(rod(xy(0, 130), xy(0, 146), 5), 5);
    let arm = ball(xy(20, 127), 7.5)
        .blend(strand(&[xy(22, 124), xy(28, 103), v(34, 82, 4)], 6.3, 3.8), 3)
        + egg(v(35, 76, 4), v(4, 7, 4));
    let leg = limb(xy(8, 82), xy(12, 47), 9, 5.5).blend(egg(xy(13, 31), v(6, 16, 6)), 4)
        + rod(xy(13, 24), xy(14, 7), 3.8)
        + egg(v(16, 5, 4), v(7, 4, 9));
    let body = trunk.blend((arm + leg).mirrored(), 4) + egg(xy(0, 153), v(9, 12, 10));
    let shaded =
        Figure::of(Material::plain(0xb0b0b0), body).front().shrunk(Area::new(-22, 0, 44, 84), 2.0);
    shaded
        .recoloured(|_, texel| match texel {
            Texel::Lit(colour) => banded(&DIM, brightness(colour) * 1.15),
            _ => texel,
        })
        .outlined(1)
}
