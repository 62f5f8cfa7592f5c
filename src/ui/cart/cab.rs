//! The ride as it is seen and heard. None of it changes where the cart is.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use glam::Vec2;
use rayon::ThreadPoolBuilder;

use super::{
    driver::{self, Driver},
    sparks::{SPARKS, SPLINTERS, Spray},
};
use crate::{
    game::{Drive, Ride},
    gfx::{Image, Look},
    grid::Pos,
    random::scatter,
    rules::Rules,
    sound::Cue,
    track::{Column, Lane},
    ui::{
        regions::REGIONS,
        settings::Settings,
        style::{BLOOD, Stamps},
    },
    view::{TUNNEL_VIEW, Tunnel, Vantage},
};

/// How far through its column a cart stands when time does not move it.
const REST: f32 = 0.3;
/// In columns a second, when it moves a column at a time.
const STEP_SPEED: f32 = 5.0;
// In seconds.
const SWERVE: f32 = 0.11;
const CRASH: f32 = 0.55;
const SPARK: f32 = 0.28;
const BEAT: f32 = 0.125;
/// The clock wraps here, and so stays exact.
const CLOCK_PERIOD: f32 = 280.0;
/// Where the wheels meet the rails, from the middle of the view.
const WHEEL: Vec2 = Vec2::new(64.0, 130.0);

/// What is baked for one look, and serves any number of rides.
struct Scenery {
    look: Arc<Look>,
    tunnel: Tunnel,
    stamps: Stamps,
}

#[derive(Default)]
pub struct Cab {
    scenery: Scenery,
    /// Scenery that another thread is baking.
    warming: Option<JoinHandle<Scenery>>,
    clock: f32,
    /// How far through its column real time has the cart, and at how many columns a second.
    coasting: Option<(f32, f32)>,
    /// How much of the last step is still to be shown.
    lag: f32,
    /// The lane that the eye is making for, and how many lanes it is short of it.
    heading: Option<Lane>,
    swing: f32,
    /// What is left of the last crash, from 1 down to 0, and the column that it was in.
    shock: f32,
    smashed: Option<u64>,
}

impl Scenery {
    fn new(look: &Arc<Look>) -> Self {
        Self { look: look.clone(), tunnel: Tunnel::new(look.clone()), stamps: Stamps::of(look) }
    }
}

impl Default for Scenery {
    fn default() -> Self {
        Self::new(Look::standard())
    }
}

const fn side(lane: Lane) -> f32 {
    match lane {
        Lane::Left => -1.0,
        Lane::Right => 1.0,
    }
}

impl Cab {
    pub fn new(look: &Arc<Look>) -> Self {
        Self { scenery: Scenery::new(look), ..Self::default() }
    }

    /// For another ride, with all that has been baked.
    pub fn emptied(self) -> Self {
        Self { scenery: self.scenery, warming: self.warming, ..Self::default() }
    }

    /// The first view of a ride takes longer than a frame to bake, so this does it in the background.
    pub fn warm_up(&mut self) {
        if self.warming.is_none() && !self.scenery.tunnel.has_baked() {
            let mut spare = Self::new(&self.scenery.look);
            let bake = move || {
                // In the shared pool it would hold up the baking of the frames that go by meanwhile.
                let pool = ThreadPoolBuilder::new().num_threads(1).build();
                let mut view = || spare.view(&Ride::endless(0), &Settings::default(), true);
                pool.iter().for_each(|pool| _ = pool.install(&mut view));
                spare.scenery
            };
            self.warming = thread::Builder::new().spawn(bake).ok();
        }
    }

    /// Shows a drive that is about to be made, and returns its sounds.
    pub fn show(&mut self, drive: Drive, before: &Ride) -> Vec<Cue> {
        let (mut ride, mut cues) = (before.clone(), Vec::new());
        ride.drive(drive);
        self.heading.get_or_insert(before.lane());
        if drive == Drive::Roll {
            self.lag = 1.0;
            cues.push(Cue::here("cart/clack"));
        } else {
            cues.push(Cue::here("cart/swerve"));
        }
        if ride.has_crashed() {
            (self.shock, self.smashed) = (1.0, Some(ride.travelled()));
            cues.push(Cue::here("cart/crash"));
        } else if let (Drive::Roll, Column::Blocked(lane)) = (drive, ride.column(0)) {
            cues.push(Cue { right: side(lane) as i32, ..Cue::here("cart/pass") });
        }
        cues
    }

    /// Keeps the picture in step with a driver. It leans at once into a swerve that is held.
    pub fn follow(&mut self, driver: &Driver, ride: &Ride) {
        let is_timed = !driver.is_relaxed || ride.to_go() == Some(0);
        self.coasting = is_timed.then(|| (driver.progress, driver.throttle * driver::speed(ride)));
        self.head_for(driver.held.unwrap_or(ride.lane()));
    }

    pub fn head_for(&mut self, lane: Lane) {
        if self.heading.replace(lane) == Some(lane.other()) {
            self.swing = 1.0 - self.swing;
        }
    }

    /// Returns whether the picture may have changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let (seconds, was_busy) = (elapsed.as_secs_f32(), self.is_busy());
        self.clock = (self.clock + seconds) % CLOCK_PERIOD;
        self.lag = (self.lag - seconds * STEP_SPEED).max(0.0);
        self.swing = (self.swing - seconds / SWERVE).max(0.0);
        self.shock = (self.shock - seconds / CRASH).max(0.0);
        was_busy
    }

    pub fn settle(&mut self) {
        (self.lag, self.swing, self.shock) = (0.0, 0.0, 0.0);
    }

    /// In columns a second.
    pub fn speed(&self) -> f32 {
        self.coasting.map_or(STEP_SPEED * self.lag.ceil(), |(_, speed)| speed)
    }

    pub fn is_busy(&self) -> bool {
        self.speed() + self.swing + self.shock > 0.0
    }

    /// How far through its column the cart is seen to be.
    pub fn progress(&self, settings: &Settings) -> f32 {
        match self.coasting {
            _ if !settings.gliding => REST,
            Some((progress, _)) => progress,
            None => REST - self.lag,
        }
    }

    /// From -1 in the left lane to 1 in the right.
    pub fn sway(&self, ride: &Ride, settings: &Settings) -> f32 {
        let swing = if settings.gliding { self.swing } else { 0.0 };
        side(self.heading.unwrap_or(ride.lane())) * (1.0 - 2.0 * swing)
    }

    /// The whole [`TUNNEL_VIEW`].
    pub fn view(&mut self, ride: &Ride, settings: &Settings, is_lit: bool) -> Image {
        if let Some(Ok(scenery)) = self.warming.take().map(JoinHandle::join) {
            self.scenery = scenery;
        }
        let mut regions = REGIONS.map(|(theme, _)| Rules::standard().theme(theme));
        regions.reverse();
        let vantage = Vantage {
            ride,
            progress: self.progress(settings),
            sway: self.sway(ride, settings),
            has_smashed: self.smashed == Some(ride.travelled()),
            regions: &regions,
        };
        let beat = if self.is_busy() { (self.clock / BEAT) as usize } else { 0 };
        let shades = self.scenery.look.shades_if(is_lit, beat);
        let mut view = self.scenery.tunnel.draw(vantage, shades);
        self.throw_sparks(&mut view);
        self.draw_cart(&mut view, ride, settings);
        self.jolt(&mut view, settings);
        view
    }

    fn throw_sparks(&self, view: &mut Image) {
        let middle = TUNNEL_VIEW.centre().x as f32;
        let count = (2.5 * self.speed() + 26.0 * self.swing.ceil()) as i32;
        for outward in Lane::BOTH.map(side) {
            let source = Vec2::new(middle + outward * WHEEL.x, WHEEL.y + 4.0);
            let (throw, spread) = (Vec2::new(outward * 62.0, -50.0), Vec2::new(40.0, 26.0));
            Spray { source, throw, spread, count, weight: 1, colours: SPARKS }
                .stream(view, self.clock / SPARK);
        }
        if self.shock > 0.0 {
            let source = Vec2::new(middle, WHEEL.y - 6.0);
            let (throw, spread) = (Vec2::new(0.0, -100.0), Vec2::new(190.0, 80.0));
            Spray { source, throw, spread, count: 60, weight: 2, colours: SPLINTERS }
                .burst(view, 1.0 - self.shock);
        }
    }

    /// The cart is ahead of the eye in a swerve. The one that is making for daylight has the prize.
    fn draw_cart(&mut self, view: &mut Image, ride: &Ride, settings: &Settings) {
        let sway = self.sway(ride, settings);
        let lead = (self.heading.map_or(0.0, side) * (1.0 - sway * sway) * 10.0) as i32;
        let parts = [("cart/prow", 26), ("cart/ember", 24)];
        for (name, rise) in parts.into_iter().take(1 + usize::from(ride.to_go().is_some())) {
            if let Some(stamp) = self.scenery.stamps.get(name) {
                let x = TUNNEL_VIEW.centre().x + lead - stamp.width() / 2;
                view.stamp(Pos::new(x, TUNNEL_VIEW.bottom() - rise), stamp);
            }
        }
    }

    fn jolt(&self, view: &mut Image, settings: &Settings) {
        if settings.shake {
            let [x, y, ..] = scatter((self.clock * 30.0) as i32, 0, 0).to_le_bytes();
            let shift = |luck: u8| (self.shock * (f32::from(luck) - 127.5) / 20.0) as i32;
            let joint = i32::from(self.lag > 0.75);
            view.paste(Pos::new(shift(x), shift(y) + joint), &view.clone());
        }
        if settings.flashes {
            let border = (6.0 * self.shock).ceil() as i32;
            (0..border).for_each(|inset| view.outline(TUNNEL_VIEW.grown(-inset), BLOOD));
        }
    }
}
