//! Tricks: what each pays, and spotting those that are made of the way that the ship flies.

use super::beat::BEAT;
use super::ship::{Ship, Surfing};
use super::tunnel::{Island, IslandKind, Tunnel};
use crate::games::wormhole::rules::tunnel::Side;

/// A trick pays half as much for each time that it is among the last few. The oldest is forgotten every bar.
const REMEMBERED: usize = 4;
/// A trick must begin and end at least this close to a wave.
pub const CLOSE: f32 = 0.3;
/// Leaving a crest takes no longer than this, and ends at this many units a second or more.
const AERIAL_LENGTH: f32 = 1.2 * BEAT;
const AERIAL_SPEED: f32 = 170.0;
/// A crossing takes no longer than this, and goes at least this far across.
const CROSSING_LENGTH: f32 = 4.0 * BEAT;
const CROSSING_WIDTH: f32 = 170.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    /// Off a crest, and away from the wave.
    Aerial,
    /// From one wave to the other.
    Crossover,
    /// Between two pieces of debris, or between one and a wave.
    Thread,
    NearMiss,
    /// Off a ramp.
    Launch,
    /// Under the whole of a breaker.
    Barrel,
    /// Over the whole of a gap.
    Leap,
    /// Through the middle of a gate.
    Bullseye,
    /// Close round a black hole.
    Slingshot,
    /// Through the narrow way of a fork.
    Narrows,
    /// Debris, by the whale.
    Gulp,
    /// Debris, in Overdrive.
    Smash,
}

impl Trick {
    /// At x1, when it is fresh.
    pub fn points(self) -> f32 {
        match self {
            Self::Aerial | Self::NearMiss | Self::Bullseye | Self::Gulp | Self::Smash => 80.0,
            Self::Launch | Self::Thread | Self::Crossover => 160.0,
            Self::Leap | Self::Slingshot | Self::Barrel => 240.0,
            Self::Narrows => 400.0,
        }
    }
}

/// Where the ship was close to a wave.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub side: Side,
    x: f32,
    y: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Judge {
    /// Newest last.
    recent: [Option<Trick>; REMEMBERED],
    pub last_close: Option<Mark>,
    crest: Option<Mark>,
    /// Whether the ship has stayed beside a gap ever since it was surfing up to it.
    is_leaping: bool,
    was_surfing: bool,
    /// The island in whose narrow way the ship is.
    inside: Option<Island>,
}

impl Judge {
    /// The share of its points that a trick would now pay.
    pub fn freshness(&self, trick: Trick) -> f32 {
        1.0 / (1 << self.recent.iter().filter(|other| **other == Some(trick)).count()) as f32
    }

    pub fn note(&mut self, trick: Trick) {
        self.forget_oldest();
        self.recent[REMEMBERED - 1] = Some(trick);
    }

    pub fn forget_oldest(&mut self) {
        self.recent.rotate_left(1);
        self.recent[REMEMBERED - 1] = None;
    }

    /// A scrape spoils whatever was under way.
    pub fn interrupt(&mut self) {
        *self = Self { recent: self.recent, ..Self::default() };
    }

    /// Called once a tick, it gives the tricks that have just been finished.
    pub fn watch(&mut self, ship: &Ship, tunnel: &Tunnel) -> [Option<Trick>; 4] {
        let surfing = ship.surfing(tunnel);
        let close = surfing.filter(|surfing| surfing.closeness >= CLOSE);
        let mark = close.map(|Surfing { side, .. }| Mark { side, x: ship.x(), y: ship.y });
        [
            self.is_aerial(ship, tunnel, mark, surfing.is_some()).then_some(Trick::Aerial),
            self.is_crossing(mark).then_some(Trick::Crossover),
            self.is_leap(surfing.is_some(), ship.beside(tunnel).is_some()).then_some(Trick::Leap),
            self.way_finished(ship, tunnel),
        ]
    }

    fn is_aerial(&mut self, ship: &Ship, tunnel: &Tunnel, mark: Option<Mark>, is_surfing: bool) -> bool {
        if let Some(Mark { side, x, y }) = mark
            && ship.progress.new_beat().is_some()
            && tunnel.is_crest(side, x)
            && tunnel.island_towards(side, x, y).is_none()
        {
            self.crest = mark;
        }
        self.crest.take_if(|_| !is_surfing).is_some_and(|crest| {
            ship.x() - crest.x < AERIAL_LENGTH && -crest.side.sign() * ship.velocity > AERIAL_SPEED
        })
    }

    fn is_crossing(&mut self, mark: Option<Mark>) -> bool {
        let Some(now) = mark else { return false };
        self.last_close.replace(now).is_some_and(|last| {
            last.side != now.side
                && now.x - last.x < CROSSING_LENGTH
                && (now.y - last.y).abs() > CROSSING_WIDTH
        })
    }

    fn is_leap(&mut self, is_surfing: bool, is_beside: bool) -> bool {
        let has_landed = self.is_leaping && is_surfing;
        self.is_leaping = is_beside && !is_surfing && (self.is_leaping || self.was_surfing);
        self.was_surfing = is_surfing;
        has_landed
    }

    fn way_finished(&mut self, ship: &Ship, tunnel: &Tunnel) -> Option<Trick> {
        let x = ship.x();
        if let Some(island) = tunnel.island(x) {
            if x < island.from + BEAT {
                self.inside = (island.way(x, ship.y) == island.side).then_some(*island);
            }
            return None;
        }
        self.inside.take().map(|island| match island.kind {
            IslandKind::Fork => Trick::Narrows,
            IslandKind::Curl => Trick::Barrel,
        })
    }
}
