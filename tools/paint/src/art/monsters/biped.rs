//! The poses of everything that walks upright.

use super::rig::*;
use crate::kit::*;

/// Where a hand goes in each pose, in hundredths of an arm from its shoulder, with x outward.
pub type Gesture = [(i32, i32, i32); 6];

pub const SWING: Gesture =
    [(42, -38, 42), (38, -48, 22), (24, 96, -2), (-32, -22, 88), (72, 14, 10), (55, -62, 30)];
/// Where a weapon points during a [`SWING`].
pub const SWING_AIM: Gesture =
    [(3, 10, 3), (2, 10, 5), (-10, 6, -4), (-9, -6, 5), (8, 8, -2), (6, -1, 8)];
pub const GUARD: Gesture =
    [(14, -58, 50), (10, -52, 58), (48, -34, 44), (52, -48, -10), (-8, -8, 55), (40, -85, 40)];
pub const CLAW: Gesture =
    [(45, -62, 36), (36, -54, 60), (62, 70, 12), (46, 6, 84), (70, -6, 30), (45, -85, 40)];

pub struct Build {
    /// The left hip, from the floor.
    pub hip: Vec3,
    /// The left shoulder, from between the hips.
    pub shoulder: Vec3,
    /// The middle of the head, from between the shoulders.
    pub head: Vec3,
    pub arm: i32,
    /// How far each foot is from the middle.
    pub stance: i32,
    /// How far the trunk bows at rest, in degrees.
    pub stoop: i32,
}

pub struct Biped {
    pose: Posture,
    shoulder_width: f32,
    arm: f32,
    /// Between the hips, and upright.
    pub pelvis: Joint,
    /// Between the shoulders, and bent with the trunk.
    pub chest: Joint,
    pub head: Joint,
    /// Right, then left.
    pub legs: [Limb; 2],
}

impl Build {
    pub fn posed(&self, pose: Posture) -> Biped {
        let unit = self.hip.y / 100.0;
        let hips = [(0, 100, 0), (-3, 98, 0), (0, 80, -2), (0, 80, 8), (6, 94, -14), (22, 20, -8)];
        let trunk =
            [(0, 0, 0), (5, -8, -3), (-5, -12, -9), (22, 18, 4), (-24, 14, -13), (26, 0, 52)];
        let neck =
            [(0, 0, 0), (0, 8, 3), (6, 12, 6), (-16, -16, -4), (-10, 18, -14), (-12, -8, 26)];
        let feet = [
            [(0, 8, -6), (-4, 8, -28), (18, 8, -22), (6, 8, 46), (6, 8, -26), (6, 8, 58)],
            [(0, 8, 8), (-4, 24, 30), (18, 8, 22), (12, 8, -44), (10, 18, 24), (66, 8, 34)],
        ];
        let pelvis = Joint::at(pose.point(hips) * unit);
        let stoop = self.stoop.real() * pose.pick([1.0, 1.0, 0.5, 0.8, 0.7, 0.3]);
        let chest = pelvis.bent(pose.point(trunk)).bowed(stoop).child(self.shoulder.with_x(0.0));
        let leg = |(side, foot): (f32, Gesture)| {
            let ankle = on(side, pose.point(foot) * unit + xy(self.stance, 0));
            let hip = pelvis.point(on(side, self.hip.with_y(0.0)));
            Limb::reaching(hip, ankle, 99.0 * unit, v(side * 0.6, 0.2, 1))
        };
        Biped {
            pose,
            shoulder_width: self.shoulder.x,
            arm: self.arm.real(),
            pelvis,
            chest,
            head: chest.child(self.head).bowed(-stoop).bent(pose.point(neck)),
            legs: [(-1.0, feet[0]), (1.0, feet[1])].map(leg),
        }
    }
}

impl Biped {
    /// Right, then left.
    pub fn arms(&self, right: Gesture, left: Gesture) -> [Limb; 2] {
        [(-1.0, right), (1.0, left)].map(|(side, gesture)| {
            let reach = on(side, self.pose.point(gesture)) * self.arm / 100.0;
            let hand = self.shoulder(side) + reach;
            self.arm_to(side, hand.with_y(hand.y.max(self.arm / 9.0)))
        })
    }

    pub fn arm_to(&self, side: f32, hand: Vec3) -> Limb {
        Limb::reaching(self.shoulder(side), hand, self.arm, v(side, -0.6, -0.5))
    }

    /// Holds a thing modelled along y in the right hand.
    pub fn grip(&self, arm: Limb, aim: Gesture) -> Joint {
        Joint::aimed(arm.tip, on(-1.0, self.pose.point(aim)))
    }

    /// The streak that a strike leaves, from above the right shoulder down to `tip`.
    pub fn streak(&self, glow: Material, tip: Vec3) -> Figure {
        if self.pose != Posture::Strike {
            return Figure::default();
        }
        let start = self.shoulder(-1.0) + v(-0.3, 0.85, 0.0) * self.arm.min(80.0);
        let via = v(tip.x + 24.0, start.y + 16.0, tip.z + 16.0);
        Figure::of(glow, curve([start, via, tip], 0.6, 3.6))
    }

    /// The left foot, modelled about its ankle, and its reflection on the right.
    pub fn feet(&self, foot: Shape) -> Shape {
        foot.clone().flipped().at(self.legs[0].tip) + foot.at(self.legs[1].tip)
    }

    /// On the floor, midway between the feet.
    pub fn footing(&self) -> Vec3 {
        self.legs[0].tip.midpoint(self.legs[1].tip).with_y(0.0)
    }

    fn shoulder(&self, side: f32) -> Vec3 {
        self.chest.point(xy(side * self.shoulder_width, 0))
    }
}

/// The same thing made for both limbs of a pair.
pub fn both<T: std::iter::Sum>(limbs: [Limb; 2], make: impl Fn(Limb) -> T) -> T {
    limbs.into_iter().map(make).sum()
}
