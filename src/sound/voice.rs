//! The five sounds of a monster, derived from its cry and its footfall.

use serde::Deserialize;

use super::recipe::{Layer, Recipe};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// Of its call. See [`Recipe::level`].
    level: f32,
    cry: Vec<Layer>,
    foot: Vec<Layer>,
}

/// A way of uttering a cry.
struct Manner {
    /// The cry is hurried or drawn out to last this long.
    seconds: f32,
    bend: (f32, f32),
    /// What multiplies the time that it takes to swell.
    onset: f32,
}

impl Voice {
    /// Each with what follows the monster's name.
    pub fn recipes(&self) -> [(&'static str, Recipe); 5] {
        let call = Recipe::new(self.level, self.cry.clone());
        let seconds = call.seconds();
        let lunge = Manner { seconds: (seconds * 0.6).min(0.55), bend: (0.95, 1.35), onset: 0.4 };
        let yelp = Manner { seconds: (seconds * 0.45).min(0.35), bend: (1.35, 1.0), onset: 0.15 };
        let wail = Manner { seconds: seconds * 1.5, bend: (1.2, 0.5), onset: 0.3 };

        let uttered = |manner| self.cry.iter().map(move |layer| utter(layer, manner, seconds));
        let collapse = self.foot.iter().map(|layer| collapse(layer, wail.seconds * 0.7));
        [
            ("call", call),
            ("attack", Recipe::new(self.level + 2.0, uttered(&lunge).collect())),
            ("hurt", Recipe::new(self.level + 1.0, uttered(&yelp).collect())),
            ("death", Recipe::new(self.level + 2.0, uttered(&wail).chain(collapse).collect())),
            ("step", Recipe::new(self.level - 7.0, self.foot.clone())),
        ]
    }
}

fn utter(layer: &Layer, manner: &Manner, cry_seconds: f32) -> Layer {
    let stretch = manner.seconds / cry_seconds;
    Layer {
        at: layer.at * stretch,
        lasts: layer.lasts * stretch,
        attack: layer.attack * stretch * manner.onset,
        release: layer.release.map(|release| release * stretch),
        every: layer.every * stretch,
        bend: (layer.bend.0 * manner.bend.0, layer.bend.1 * manner.bend.1),
        ..layer.clone()
    }
}

fn collapse(foot: &Layer, at: f32) -> Layer {
    Layer {
        at: at + foot.at,
        bend: (0.9, 0.65),
        times: foot.times + 2,
        every: 0.11,
        fade: 0.7,
        scatter: 0.6,
        ..foot.clone()
    }
}
