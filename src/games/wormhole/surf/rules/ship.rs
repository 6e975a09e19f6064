//! The ship, and how it moves through the course.

use super::beat::Progress;
use super::course::Course;
use super::ride::{self, Handling, Ride};
use super::thing::MIDDLE;
use super::tunnel::{Surface, Tunnel};
use crate::games::wormhole::rules::debris::Hull;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::rules::{Power, Thrust, physics};
use crate::sim::{Limited, Point, TICK, point};

/// A hull that is nearer than this to a wave is surfing it.
pub const SURF_REACH: f32 = 80.0;
/// Units a second, each second.
const CURRENT: f32 = 520.0;
/// Added to the pull beside a gap.
const GAP_SUCTION: f32 = 330.0;
/// Units a second.
const RAMP_KICK: f32 = 860.0;
const TWIN_SPEED: f32 = 1100.0;

/// A wave that the ship is near enough to surf.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surfing {
    pub side: Side,
    /// From 0 at [`SURF_REACH`] to 1 on touching.
    pub closeness: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ship {
    pub loadout: Loadout,
    pub progress: Progress,
    pub y: f32,
    /// Downwards, in units a second.
    pub velocity: f32,
    pub thrust: Thrust,
    pub energy: f32,
    /// The ticks left of each [`Power`].
    pub powers: [u32; 2],
    pub ride: Option<Ride>,
    /// The wave that the board is on, or is flipping to.
    pub clings_to: Side,
    /// The height of the second ship, while there is one.
    pub twin: f32,
    pub ticks: u32,
}

impl Ship {
    pub fn new(loadout: Loadout) -> Self {
        Self {
            loadout,
            progress: Progress::default(),
            y: MIDDLE,
            velocity: 0.0,
            thrust: Thrust::Off,
            energy: loadout.tank(),
            powers: [0; 2],
            ride: None,
            clings_to: Side::Floor,
            twin: MIDDLE,
            ticks: 0,
        }
    }

    pub fn x(&self) -> f32 {
        self.progress.x()
    }

    pub fn at(&self) -> Point {
        point(self.x(), self.y)
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers[power as usize] > 0
    }

    pub fn boost(&self) -> f32 {
        physics::boost(self.powers[Power::Overdrive as usize])
    }

    pub fn handling(&self) -> Handling {
        Handling::of(self.loadout.model(), self.ride)
    }

    /// A ride needs no energy.
    pub fn is_thrusting(&self) -> bool {
        self.thrust != Thrust::Off && (self.energy > 0.0 || self.ride.is_some())
    }

    pub fn hull(&self) -> Hull {
        match self.ride {
            Some(Ride::Whale) => {
                Hull { x: self.x(), y: self.y, reach: ride::WHALE_REACH, radius: ride::WHALE_RADIUS }
            }
            _ => self.loadout.hull(self.x(), self.y),
        }
    }

    /// The ship's, and its twin's.
    pub fn hulls(&self) -> impl Iterator<Item = Hull> + Clone + use<> {
        let hull = self.hull();
        std::iter::once(hull).chain((self.ride == Some(Ride::Twins)).then_some(Hull { y: self.twin, ..hull }))
    }

    /// For each [`Side`], the height at which the ship would just touch a wave.
    pub fn limits(&self, tunnel: &Tunnel) -> [f32; 2] {
        let hull = self.hull();
        Side::BOTH.map(|side| physics::limit(&hull, side, |x| tunnel.wall(side, x, self.y)))
    }

    pub fn lean(&self, tunnel: &Tunnel) -> f32 {
        physics::lean(self.y, self.limits(tunnel))
    }

    /// The nearer wave, if it is within reach, whether or not there is a gap in it.
    pub fn beside(&self, tunnel: &Tunnel) -> Option<Surfing> {
        let limits = self.limits(tunnel);
        let side = Side::towards(physics::lean(self.y, limits));
        let closeness = 1.0 - side.sign() * (limits[side as usize] - self.y) / SURF_REACH;
        (closeness > 0.0).then_some(Surfing { side, closeness: closeness.min(1.0) })
    }

    pub fn surfing(&self, tunnel: &Tunnel) -> Option<Surfing> {
        self.beside(tunnel).filter(|surfing| !tunnel.is_open(surfing.side, self.x(), self.y))
    }

    /// All that pushes it, but for its own thrust and drag. Downwards, in units a second, each second.
    pub fn pull(&self, course: &Course) -> f32 {
        if self.has(Power::Overdrive) {
            return 0.0;
        }
        let tunnel = &course.tunnel;
        let lean = self.lean(tunnel);
        let mut pull = physics::pull(lean, self.handling().pull, self.ticks);
        if self.ride == Some(Ride::Twins) {
            pull -= ride::TWIN_SPRING * lean;
        }
        if let Some(Surfing { side, .. }) = self.beside(tunnel)
            && tunnel.is_open(side, self.x(), self.y)
        {
            pull += GAP_SUCTION * side.sign();
        }
        if let Some(side) = tunnel.column(self.x()).current {
            pull += CURRENT * side.sign();
        }
        pull + course.hazards.iter().map(|hazard| hazard.pull_on(self.x(), self.y)).sum::<f32>()
    }

    /// One tick along the course.
    pub fn advance(&mut self) {
        self.ticks += 1;
        self.progress.advance();
    }

    /// One tick across it. Says whether a ramp has thrown the ship.
    pub fn steer(&mut self, course: &Course) -> bool {
        if self.ride == Some(Ride::Board) {
            self.cling(&course.tunnel);
            return false;
        }
        let Handling { thrust, drag, .. } = self.handling();
        let mut push = self.pull(course) - drag * self.velocity;
        if self.is_thrusting() {
            push += thrust * self.thrust.sign();
            if self.ride.is_none() {
                self.energy = (self.energy - self.loadout.thirst() * TICK).max(0.0);
            }
        }
        self.velocity += push * TICK;
        let ramp = self.ramp(&course.tunnel);
        if let Some(side) = ramp {
            // Every ship is thrown as far as the Dart.
            self.velocity = -side.sign() * RAMP_KICK * drag / Loadout::default().model().drag;
        }
        self.y += self.velocity * TICK;
        if self.ride == Some(Ride::Twins) {
            let [top, foot] = self.limits(&course.tunnel);
            self.twin += (top + foot - self.y - self.twin).limited(-TWIN_SPEED * TICK, TWIN_SPEED * TICK);
        }
        ramp.is_some()
    }

    /// The wave whose ramp the ship is leaving on this tick. A lip is always on a beat.
    fn ramp(&self, tunnel: &Tunnel) -> Option<Side> {
        self.progress.new_beat()?;
        self.surfing(tunnel)
            .map(|surfing| surfing.side)
            .filter(|side| tunnel.surface(*side, self.x()) == Surface::Ramp)
    }

    fn cling(&mut self, tunnel: &Tunnel) {
        if self.thrust != Thrust::Off {
            self.clings_to = Side::towards(self.thrust.sign());
        }
        let perch = self.limits(tunnel)[self.clings_to as usize] - self.clings_to.sign() * ride::BOARD_GAP;
        self.velocity = ((perch - self.y) / TICK).limited(-ride::BOARD_SPEED, ride::BOARD_SPEED);
        self.y += self.velocity * TICK;
    }
}
