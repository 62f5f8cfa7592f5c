//! Setting out: from a seed or the tutorial to a dungeon, and from a dungeon to a game.

use std::sync::Arc;

use rayon::prelude::*;

use crate::{
    assets, bot,
    game::{Company, Event, Game, HeroEvent, World},
    generate::{self, GENERATOR_VERSION, Order},
    grid::Pose,
    map::{self, Level, LevelSource, Manifest},
    pictures::Pictures,
    random::Seed,
    rules::Rules,
    stored::{Provenance, Snapshot},
    text::{Document, Problems},
};

/// A dungeon that nobody has entered yet.
#[derive(Clone, PartialEq, Eq)]
pub struct Venture {
    pub levels: Arc<[Level]>,
    pub rules: Arc<Rules>,
    pub provenance: Provenance,
    pub pictures: Arc<Pictures>,
}

impl Venture {
    /// `orders` are the levels of one seed, after the first `skipped`.
    pub fn generated(seed: Seed, orders: Vec<Order>, skipped: usize) -> Self {
        let levels: Vec<Level> = orders.into_par_iter().map(Order::level).collect();
        let provenance = Provenance { name: None, seed: Some((seed, GENERATOR_VERSION)), skipped };
        Self {
            levels: levels.into(),
            rules: Rules::standard().clone(),
            provenance,
            pictures: Arc::default(),
        }
    }

    pub fn campaign(seed: Seed) -> Self {
        Self::generated(seed, Order::campaign(seed).collect(), 0)
    }

    /// The embedded `maps/tutorial`.
    pub fn tutorial() -> Self {
        let read = |(source, _): &(LevelSource, _)| match source {
            LevelSource::File(name) => map::read_level(assets::tutorial(name)?, Rules::standard()),
            LevelSource::Generated { .. } => None,
        };
        let mut problems = Problems::default();
        let manifest = assets::tutorial(Manifest::FILE_NAME)
            .and_then(|text| Manifest::read(&Document::new("", text), &mut problems))
            .filter(|_| !problems.has_errors());
        let Manifest { name, levels } = manifest.expect("the tutorial has a manifest");
        let levels =
            levels.iter().map(read).collect::<Option<_>>().expect("the tutorial's levels load");
        Self {
            levels,
            rules: Rules::standard().clone(),
            provenance: Provenance { name, ..Provenance::default() },
            pictures: Arc::default(),
        }
    }

    /// A party that starts deep in a seed's dungeon is as seasoned and as well armed as that takes.
    pub fn begin(&self, level: usize, pose: Pose, mut company: Company) -> Snapshot {
        let rules = &self.rules;
        let mut world = World::under(rules.clone(), self.levels.clone(), level, pose);
        let depth = self.provenance.seed.map_or(1, |_| self.provenance.depth(level));
        company.experience =
            rules.heroes.levels.iter().take(depth - 1).next_back().copied().unwrap_or(0);
        generate::provisions(depth as u32).for_each(|item| world.apply(&Event::Stowed(item)));
        let mut game = Game::new(world, company);
        if depth > 1 {
            bot::prepare(&mut game);
            let whole = game.company().heroes().map(|(seat, hero)| {
                let sheet = hero.totals(rules);
                Event::Hero(
                    seat,
                    HeroEvent::Became { health: sheet.full_health(), energy: sheet.full_energy() },
                )
            });
            game.apply(&Vec::from_iter(whole));
        }
        Snapshot { game, provenance: self.provenance.clone(), pictures: self.pictures.clone() }
    }

    /// With no heroes in it, as the solver takes it.
    pub fn world(&self) -> World {
        World::begin_under(self.rules.clone(), self.levels.clone())
    }

    /// At the start of the first level.
    pub fn enter(&self, company: Company) -> Snapshot {
        self.begin(0, self.levels[0].start(), company)
    }
}
