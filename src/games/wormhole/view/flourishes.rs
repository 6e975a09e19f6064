//! Sparks, ripples, floating words and shakes: all that answers an event, and then fades.

use super::art::{ENERGY, POWER_COLORS};
use super::hud;
use crate::games::wormhole::rules::Power;
use crate::games::wormhole::rules::tunnel::Side;
use crate::gfx::palette::{CREAM, GOLD, LILAC, ORANGE};
use crate::gfx::{Color, Gfx, Particles, Popups, Pose, Vec2, ease, vec2};
use crate::text::Text;

const RIPPLE_SECONDS: f32 = 0.5;

/// A ring that spreads from a place.
struct Ripple {
    at: Vec2,
    color: Color,
    age: f32,
}

/// What last shook the picture.
#[derive(Default)]
struct Blow {
    strength: f32,
    age: f32,
}

/// Places are in the playfield's units, with the ship at x = 0.
pub struct Flourishes {
    pub particles: Particles,
    pub popups: Popups,
    ripples: Vec<Ripple>,
    blow: Blow,
    pub since_scrape: f32,
}

impl Flourishes {
    pub fn new() -> Self {
        let mut particles = Particles::new();
        particles.force = vec2(-900.0, 0.0);
        Self {
            particles,
            popups: Popups::default(),
            ripples: Vec::new(),
            blow: Blow::default(),
            since_scrape: f32::MAX,
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.blow.age += seconds;
        self.since_scrape += seconds;
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        for ripple in &mut self.ripples {
            ripple.age += seconds;
        }
        self.ripples.retain(|ripple| ripple.age < RIPPLE_SECONDS);
    }

    pub fn cheer(&mut self, words: Text, at: Vec2, color: Color) {
        self.popups.add(words, at, color);
        self.particles.sparks(at, 12, 420.0, color);
    }

    pub fn ripple(&mut self, at: Vec2, color: Color) {
        self.ripples.push(Ripple { at, color, age: 0.0 });
    }

    pub fn jolt(&mut self, strength: f32) {
        self.blow = Blow { strength, age: 0.0 };
    }

    pub fn orb(&mut self, ship: Vec2) {
        self.particles.sparks(ship + Vec2::X * 26.0, 3, 200.0, ENERGY);
    }

    pub fn scrape(&mut self, ship: Vec2, side: Side) {
        self.particles.sparks(ship + Vec2::Y * 12.0 * side.sign(), 6, 460.0, GOLD);
        self.jolt(4.0);
        self.since_scrape = 0.0;
    }

    pub fn power_up(&mut self, ship: Vec2, power: Power) {
        self.cheer(hud::power_name(power), ship + vec2(40.0, -40.0), POWER_COLORS[power as usize]);
        self.ripple(ship, POWER_COLORS[power as usize]);
    }

    pub fn smash(&mut self, at: Vec2) {
        self.particles.sparks(at, 26, 700.0, LILAC);
        self.ripple(at, ORANGE);
        self.jolt(10.0);
    }

    pub fn wreck(&mut self, ship: Vec2) {
        self.particles.force = Vec2::ZERO;
        for color in [GOLD, ORANGE, CREAM] {
            self.particles.sparks(ship, 16, 620.0, color);
        }
        self.ripple(ship, CREAM);
        self.jolt(16.0);
    }

    pub fn shaken(&self, playfield: Pose, gfx: &Gfx) -> Pose {
        playfield.moved(gfx.shake(self.blow.age, self.blow.strength) * playfield.size)
    }

    /// Within the playfield.
    pub fn draw(&self, gfx: &mut Gfx) {
        if !gfx.is_calm() {
            for Ripple { at, color, age } in &self.ripples {
                let share = age / RIPPLE_SECONDS;
                gfx.ring(*at, 20.0 + 130.0 * ease::out(share), 8.0, color.with_alpha(1.0 - share));
            }
        }
        self.particles.draw(gfx);
    }

    /// On the screen, upright, with their middles at least `margin` from its sides.
    pub fn draw_words(&self, playfield: Pose, margin: f32, gfx: &mut Gfx) {
        let least = gfx.screen().point() + vec2(margin, 70.0);
        let most = (2.0 * gfx.screen().center() - least).max(least);
        self.popups.draw_at(
            (30.0 * playfield.size).round(),
            |at| playfield.place(at).clamp(least, most),
            gfx,
        );
    }
}
