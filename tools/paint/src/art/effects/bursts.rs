//! What a blow or a spell looks like as it lands.

use super::flare::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

/// One frame of a burst. Its frames share a seed, so that each piece keeps its course.
#[derive(Clone, Copy)]
struct Moment {
    seed: Seed,
    frame: usize,
}

impl Moment {
    /// The value for growing, for the peak or for scattering.
    fn of(self, values: [i32; 3]) -> f32 {
        values[self.frame].real()
    }

    fn around(self, count: i32, piece: impl Fn(Seed, f32) -> Shape) -> Shape {
        spokes(self.seed.with(count), count).map(|(seed, bearing)| piece(seed, bearing)).sum()
    }

    /// Pieces that fly outward.
    fn strewn(self, count: i32, piece: impl Fn(Vec3) -> Shape) -> Shape {
        self.around(count, |seed, to| {
            piece(polar(self.of([34, 62, 75]) * seed.between(0.72, 1), to))
        })
    }

    fn puffs(self, count: i32, out: [i32; 3], size: [i32; 3]) -> impl Iterator<Item = (Vec3, f32)> {
        spokes(self.seed.with(count), count).map(move |(seed, to)| {
            (
                polar(self.of(out) * seed.between(0.75, 1.05), to),
                self.of(size) * seed.between(0.7, 1.1),
            )
        })
    }
}

type Burst = fn(Flare, Moment) -> Flare;

pub fn list(catalogue: &mut Catalogue) {
    let bursts: [(&str, Burst); 14] = [
        ("slash", slash),
        ("fire", fire),
        ("frost", frost),
        ("shock", shock),
        ("venom", venom),
        ("holy", holy),
        ("shadow", shadow),
        ("sleep", sleep),
        ("wind", wind),
        ("heal", heal),
        ("ward", ward),
        ("reveal", reveal),
        ("smoke", smoke),
        ("blast", blast),
    ];
    for (name, burst) in bursts {
        for frame in 0..3 {
            let moment = Moment { seed: Seed::of(name), frame };
            catalogue.add(format!("bursts/{name}_{}", frame + 1), move |_| {
                burst(Flare::new(85), moment).0
            });
        }
    }
}

fn slash(flare: Flare, now: Moment) -> Flare {
    let (from, to) = (now.of([0, 0, 45]) / 100.0, now.of([55, 100, 100]) / 100.0);
    let path = |along: f32| polar(190, -20.0 - 58.0 * (from + (to - from) * along)) + xy(-114, 134);
    let drops = now.around(9, |seed, to| {
        let out = now.of([14, 40, 62]) * seed.between(0.6, 1.1);
        limb(polar(out * 0.72, to), polar(out, to), 1, now.of([3, 5, 4]))
    });
    flare.with(BLOOD, 4, drops).with(PALE, 4, sweep(now.of([6, 10, 4]), path))
}

fn fire(flare: Flare, now: Moment) -> Flare {
    let tongues = |count: i32, out: f32, height: f32| {
        now.around(count, |seed, to| {
            tongue(
                seed,
                polar(out, to) * v(1, 0.85, 1) + xy(0, now.of([-22, -22, -6])),
                height * seed.between(0.7, 1.1),
            )
            .rough(1.6, 9)
        })
    };
    let ring = tongues(7, now.of([18, 53, 64]), now.of([46, 58, 32]));
    flare.with(FLAME, now.of([9, 10, 6]), ring).with(SUNLIGHT, 4, now.strewn(7, |at| ball(at, 3.4)))
}

fn frost(flare: Flare, now: Moment) -> Flare {
    let long = now.around(7, |seed, to| {
        ray(
            to,
            now.of([0, 16, 56]),
            now.of([46, 84, 84]) * seed.between(0.85, 1),
            now.of([8, 10, 6]),
        )
    });
    let flake =
        |at: Vec3| rod(Vec3::ZERO, xy(0, now.of([5, 9, 9])), 1.8).around(Vec3::Z, 6).at(at * 0.9);
    flare.with(AZURE, 6, long).with(PALE, 2, now.strewn(6, flake))
}

fn shock(flare: Flare, now: Moment) -> Flare {
    let forks = now.around(6, |seed, to| {
        let seed = seed.with(now.frame as i32);
        lightning(seed, to, now.of([0, 0, 44]), now.of([44, 82, 82]), now.of([5, 6, 3]))
            + lightning(seed.with(9), to + 25.0, now.of([10, 24, 60]), now.of([24, 60, 70]), 2.5)
    });
    flare.with(AZURE, 3, forks).with(PALE, 5, twinkle(Vec3::ZERO, now.of([26, 34, 10])))
}

fn venom(flare: Flare, now: Moment) -> Flare {
    let splashes = now.around(9, |seed, to| {
        let (out, sag) = (now.of([36, 70, 70]) * seed.between(0.65, 1), xy(0, -now.of([0, 4, 9])));
        let trail = if now.frame == 2 { polar(out, to) + xy(0, 10) } else { polar(out * 0.4, to) };
        limb(trail, polar(out, to) + sag, 1.5, now.of([7, 9, 6]))
    });
    flare
        .with(SLIME, 8, splashes)
        .billowing(SLIME, 1.1, now.puffs(4, [9, 24, 40], [15, 13, 7]))
        .with(SPRING, 2.5, now.strewn(5, |at| ring(at, now.of([4, 7, 8]), 2)))
}

fn holy(flare: Flare, now: Moment) -> Flare {
    let inner = now.of([0, 8, 52]);
    let rays = ray(90.0, inner, now.of([52, 84, 84]), now.of([7, 9, 4])).around(Vec3::Z, 4)
        + ray(45.0, inner + 16.0, now.of([36, 70, 82]), 4).around(Vec3::Z, 4);
    flare
        .with(SUNLIGHT, 3, ring(Vec3::ZERO, now.of([22, 48, 70]), now.of([3, 4, 2])))
        .with(SUNLIGHT, 5, rays)
}

fn shadow(flare: Flare, now: Moment) -> Flare {
    let (inner, outer) = (now.of([2, 20, 54]), now.of([46, 82, 82]));
    let coils = now.around(6, |_, to| {
        sweep(now.of([8, 10, 5]), |along| {
            polar(
                inner + (outer - inner) * along,
                to + now.of([0, 25, 90]) + now.of([120, 105, 45]) * along,
            )
        })
        .rough(1.5, 9)
    });
    flare.with(VOID, 8, coils).with(AZURE, 9, now.strewn(7, |at| ball(at, 4)))
}

fn sleep(flare: Flare, now: Moment) -> Flare {
    let letter = |at: Vec3, size: f32| {
        strand(
            &[xy(-size, size), xy(size, size), xy(-size, -size), xy(size, -size)],
            2.0 + size / 7.0,
            2.0 + size / 7.0,
        )
        .turned(Vec3::Z, 12)
        .at(at)
    };
    let rise = xy(0, now.of([-14, 0, 16]));
    let letters = [(xy(-34, -6), 8.0), (xy(-2, 16), 12.0), (xy(40, 40), 17.0)]
        .into_iter()
        .skip(now.frame / 2)
        .take(now.frame + 2);
    flare.with(DREAM, 3.5, now.strewn(9, |at| twinkle(at, now.of([9, 13, 8])))).with(
        PALE,
        3,
        letters.map(|(at, size)| letter(at + rise, size)).sum(),
    )
}

fn wind(flare: Flare, now: Moment) -> Flare {
    let gust = |(x, y, curl): (i32, i32, f32)| {
        let eye = xy(x.real() + now.of([-44, 0, 12]), y.real() * now.of([7, 10, 11]) / 10.0);
        let (start, radius) = (now.of([0, 0, 35]) / 100.0, curl * now.of([7, 10, 10]) / 10.0);
        sweep(now.of([3, 4, 2]), |along| match start + (1.0 - start) * along {
            run @ ..0.3 => {
                eye + xy(now.of([50, 95, 95]) * (run / 0.3 - 1.0), -radius + 4.0 * wave(run, 0.3))
            }
            turn => eye + polar(radius * (1.27 - 0.9 * turn), -90.0 + 600.0 * (turn - 0.3)),
        })
    };
    let gusts = [(16, 48, 21.0), (46, 4, 24.0), (24, -46, 17.0)].map(gust);
    flare.with(PALE, 3, gusts.into_iter().sum())
}

fn heal(flare: Flare, now: Moment) -> Flare {
    let cross = |(x, y, size): (i32, i32, i32)| {
        let size = size.real() * now.of([7, 10, 6]) / 10.0;
        let arms = panel(Vec3::ZERO, size, size * 0.36) + panel(Vec3::ZERO, size * 0.36, size);
        arms.at(xy(x.real() * now.of([7, 10, 11]) / 10.0, y.real() + now.of([-28, 0, 28])))
    };
    let crosses =
        [(0, 34, 21), (-48, 6, 16), (50, 14, 15), (-20, -38, 12), (30, -32, 13)].map(cross);
    flare.with(SUNLIGHT, 3, now.strewn(8, |at| twinkle(at, 8))).with(
        SPRING,
        5,
        crosses.into_iter().sum(),
    )
}

fn ward(flare: Flare, now: Moment) -> Flare {
    let radius = now.of([40, 70, 77]);
    let gap = now.of([0, 0, 30]) / 100.0;
    let (from, to) = (polar(radius, 30), polar(radius, 90));
    let sides = rod(from.lerp(to, gap), to.lerp(from, gap), now.of([4, 5, 3])).around(Vec3::Z, 6);
    let shield = polygon(&[(0, 40), (32, 31), (29, -12), (0, -42), (-29, -12), (-32, 31)])
        .stretched(Vec3::splat(now.of([5, 10, 13]) / 10.0));
    let studs = twinkle(to, now.of([9, 14, 7])).around(Vec3::Z, 6);
    flare.with(AZURE, 4, sides).with(PALE, 3, shield.shell(now.of([3, 4, 2]) * 0.9) + studs)
}

fn reveal(flare: Flare, now: Moment) -> Flare {
    let (width, opening) = (now.of([48, 64, 70]), now.of([10, 32, 38]));
    let lid =
        sweep(now.of([4, 5, 2]), |along| xy(width * (2.0 * along - 1.0), opening * wave(along, 2)));
    let lash = |turn: i32| ray(turn.real(), now.of([22, 48, 64]), now.of([38, 80, 84]), 3.5);
    let lashes: Shape = [40, 65, 90, 115, 140].map(lash).into_iter().sum();
    flare.with(SUNLIGHT, 3, (lid + lashes).around(Vec3::Z, 2)).with(
        AZURE,
        3.5,
        ring(Vec3::ZERO, now.of([4, 20, 27]), now.of([4, 5, 2])) + twinkle(Vec3::ZERO, 10),
    )
}

fn smoke(flare: Flare, now: Moment) -> Flare {
    let wisps = now.around(5, |_, to| {
        sweep(now.of([2, 3, 4]), |along| {
            polar(now.of([16, 24, 34]) + 24.0 * along, to + 70.0 * along)
        })
    });
    flare
        .with(ASH, 6, wisps)
        .billowing(ASH, 0.9, now.puffs(9, [22, 60, 66], [17, 18, 12]))
        .billowing(ASH, 1.1, now.puffs(3, [10, 26, 34], [17, 9, 6]))
}

fn blast(flare: Flare, now: Moment) -> Flare {
    let spikes = now.around(11, |seed, to| {
        ray(to, now.of([0, 36, 58]), now.of([58, 84, 84]) * seed.between(0.8, 1), now.of([9, 6, 3]))
    });
    let fireballs = now.puffs(7, [12, 52, 58], [14, 19, 9]);
    flare
        .billowing(ASH, 0.45, now.puffs(9, [0, 56, 66], [4, 13, 15]))
        .with(SUNLIGHT, 6, spikes)
        .billowing(FLAME, now.of([18, 12, 7]) / 10.0, fireballs)
}
