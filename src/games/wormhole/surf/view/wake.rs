//! What the ship leaves behind it: a stave with a line for each part of the tune, and the spray that it throws up.

use std::collections::VecDeque;

use super::art::STEP_COLORS;
use crate::gfx::palette::{WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Vec2, vec2};
use crate::sim::{Purpose, Stream};

/// How much of the trail is kept, and the least distance between two of its points.
const KEPT: f32 = 900.0;
const STEP: f32 = 10.0;
const LINE_SPACING: f32 = 6.5;
/// Against the wave.
const DROPS_A_SECOND: f32 = 110.0;
const DROP_SECONDS: f32 = 0.7;

/// The ship at one moment. x is along the course.
#[derive(Clone, Copy)]
pub struct Track {
    pub at: Vec2,
    /// The height of the nearer wave, and its colour.
    pub wave: f32,
    pub color: Color,
    /// From 0 to 1.
    pub spray: f32,
    pub multiplier: u32,
}

impl Track {
    fn inward(&self) -> f32 {
        (self.at.y - self.wave).signum()
    }
}

struct Drop {
    at: Vec2,
    velocity: Vec2,
    radius: f32,
    color: Color,
    age: f32,
}

pub struct Wake {
    /// Oldest first.
    trail: VecDeque<Track>,
    drops: Vec<Drop>,
    /// The share of a drop that is yet to be thrown.
    owed: f32,
    chance: Stream,
}

impl Wake {
    pub fn new() -> Self {
        Self {
            trail: VecDeque::new(),
            drops: Vec::new(),
            owed: 0.0,
            chance: Stream::new(0, Purpose::Cosmetics),
        }
    }

    /// Without a ship there is no trail, but the drops still fall.
    pub fn follow(&mut self, track: Option<Track>) {
        let Some(track) = track else { return self.trail.clear() };
        if self.trail.back().is_none_or(|last| track.at.x >= last.at.x + STEP) {
            self.trail.push_back(track);
        }
        self.trail.retain(|kept| kept.at.x > track.at.x - KEPT);
    }

    pub fn path(&self) -> impl Iterator<Item = Vec2> {
        self.trail.iter().map(|track| track.at)
    }

    pub fn animate(&mut self, seconds: f32) {
        for drop in &mut self.drops {
            drop.velocity *= (-2.5 * seconds).exp();
            drop.at += drop.velocity * seconds;
            drop.age += seconds;
        }
        self.drops.retain(|drop| drop.age < DROP_SECONDS);
        let Some(track) = self.trail.back().copied() else { return };
        self.owed += DROPS_A_SECOND * track.spray.sqrt() * seconds;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            let mut between = |least, most| self.chance.between(least, most);
            self.drops.push(Drop {
                at: vec2(track.at.x + between(-10.0, 26.0), track.wave),
                velocity: vec2(
                    between(120.0, 520.0),
                    track.inward() * between(80.0, 340.0 + 480.0 * track.spray),
                ),
                radius: between(2.5, 5.5 + 4.0 * track.spray),
                color: mix(track.color, WHITE, between(0.3, 1.0)),
                age: 0.0,
            });
        }
    }

    /// `ship` is where the trail ends on the screen, with the ship at x = 0. Nothing is drawn behind `from`.
    pub fn draw(&self, distance: f32, ship: Vec2, from: f32, gfx: &mut Gfx) {
        let shifted = |track: &Track| Track { at: track.at - Vec2::X * distance, ..*track };
        let mut trail: Vec<_> =
            self.trail.iter().map(shifted).filter(|track| (from..-4.0).contains(&track.at.x)).collect();
        trail.extend(self.trail.back().map(|last| Track { at: ship, ..*last }));
        for run in
            trail.chunk_by(|one, next| one.spray > 0.0 && next.spray > 0.0 && one.inward() == next.inward())
        {
            sheet(run, gfx);
        }
        for (line, color) in STEP_COLORS.into_iter().enumerate() {
            let has_line = |track: &Track| track.multiplier > line as u32;
            let point = |track: &Track| {
                let spread = (-track.at.x / 70.0).min(1.0);
                track.at
                    + Vec2::Y * spread * LINE_SPACING * (line as f32 - (track.multiplier - 1) as f32 / 2.0)
            };
            for run in trail.split(|track| !has_line(track)).filter(|run| run.len() > 1) {
                gfx.line(&run.iter().map(point).collect::<Vec<_>>(), 4.0, color.with_alpha(0.75));
            }
        }
        if !gfx.is_calm() {
            for Drop { at, radius, color, age, .. } in &self.drops {
                gfx.circle(*at - Vec2::X * distance, radius * (1.0 - (age / DROP_SECONDS).powi(2)), *color);
            }
        }
    }
}

/// White water, which the ship draws up from the wave, and which falls back behind it.
fn sheet(run: &[Track], gfx: &mut Gfx) {
    let last = run.len() - 1;
    let rungs = run.iter().enumerate().map(|(place, track)| {
        let ends = (place as f32 / 3.0).min((last - place) as f32 + 0.4).min(1.0);
        let height = (26.0 + 70.0 * track.spray) * ends * (track.at.x / 220.0).exp();
        [0.0, height].map(|height| vec2(track.at.x, track.wave + track.inward() * height))
    });
    if last > 0 {
        gfx.ribbon(rungs, Fill { top: WHITE.with_alpha(0.85), foot: run[0].color.with_alpha(0.1) });
    }
}
