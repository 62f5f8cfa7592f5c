//! How one dungeon looks: its pictures, its palette, and the shades of that palette.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{palette::Palette, picture_file, shade::Shades};
use crate::pictures::{PictureName, Pictures};

#[derive(Default)]
pub struct Look {
    pub pictures: Arc<Pictures>,
    /// `None` for the standard one.
    palette: Option<Box<Palette>>,
    phases: [OnceLock<Box<Shades>>; Shades::PHASES],
}

impl Look {
    pub fn standard() -> &'static Arc<Self> {
        static STANDARD: LazyLock<Arc<Look>> = LazyLock::new(Arc::default);
        &STANDARD
    }

    /// A palette that cannot be read leaves the standard one.
    pub fn of(pictures: &Arc<Pictures>) -> Arc<Self> {
        if pictures.0.is_empty() {
            return Self::standard().clone();
        }
        let swatches = pictures.own(&PictureName::texture(Palette::TEXTURE));
        let palette =
            swatches.and_then(|png| Palette::read(&picture_file::decode_exactly(png).ok()?).ok());
        Arc::new(Self {
            pictures: pictures.clone(),
            palette: palette.map(Box::new),
            ..Self::default()
        })
    }

    pub fn palette(&self) -> &Palette {
        self.palette.as_deref().unwrap_or_else(|| Palette::standard())
    }

    /// With `is_lit`, the same as [`Self::shades`]. Without, tables that change no colour.
    pub fn shades_if(&self, is_lit: bool, phase: usize) -> &Shades {
        if is_lit { self.shades(phase) } else { Shades::unlit() }
    }

    /// `phase` moves water and lava on, and wraps around. Phase 0 is the plain tables.
    pub fn shades(&self, phase: usize) -> &Shades {
        let phase = phase % Shades::PHASES;
        self.phases[phase].get_or_init(|| {
            Box::new(if phase == 0 {
                Shades::new(self.palette())
            } else {
                self.shades(0).cycled(phase)
            })
        })
    }
}
