//! Sparks and confetti.

use std::f32::consts::TAU;

use super::{Color, Gfx, Pose, Rect, Sprite, Vec2, ease, palette, sprite, vec2};
use crate::sim::{Purpose, Stream};

static STAR: Sprite = sprite!("icons/star");

/// Units a second, each second.
const GRAVITY: Vec2 = vec2(0.0, 520.0);

struct Particle {
    is_paper: bool,
    at: Vec2,
    velocity: Vec2,
    /// Degrees a second.
    spin: f32,
    color: Color,
    age: f32,
    life: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    chance: Stream,
    /// What carries them off: gravity, unless a game has a wind instead.
    pub force: Vec2,
}

impl Particles {
    pub fn new() -> Self {
        Self { live: Vec::new(), chance: Stream::new(0, Purpose::Cosmetics), force: GRAVITY }
    }

    /// Little stars, flying every way at up to `speed`.
    pub fn sparks(&mut self, at: Vec2, count: usize, speed: f32, color: Color) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(self.chance.between(0.0, TAU)) * speed * self.chance.between(0.4, 1.0);
            let spin = self.chance.between(-400.0, 400.0);
            let life = self.chance.between(0.45, 0.95);
            self.live.push(Particle { is_paper: false, at, velocity, spin, color, age: 0.0, life });
        }
    }

    /// A cannon of paper, fired roughly along `aim`.
    pub fn confetti(&mut self, at: Vec2, count: usize, aim: Vec2) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(0.22 * self.chance.wobble()).rotate(aim) * self.chance.between(0.35, 1.0);
            let spin = self.chance.between(-500.0, 500.0);
            let life = self.chance.between(2.0, 3.4);
            let color = *self.chance.pick(&palette::FESTIVE);
            self.live.push(Particle { is_paper: true, at, velocity, spin, color, age: 0.0, life });
        }
    }

    /// A cannon in each bottom corner of `area`, with this much paper in each.
    pub fn celebrate(&mut self, area: Rect, count: usize) {
        for (x, lean) in [(area.left(), 1.0), (area.right(), -1.0)] {
            self.confetti(vec2(x, area.bottom()), count, vec2(1.2 * lean * area.w, -3.2 * area.h));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (-3.0 * seconds).exp();
        self.live.retain_mut(|particle| {
            particle.velocity = particle.velocity * drag + self.force * seconds;
            particle.at += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    /// Draws nothing under reduced motion, so particles must never be the only sign of anything.
    pub fn draw(&self, gfx: &mut Gfx) {
        if gfx.is_calm() {
            return;
        }
        for particle in &self.live {
            let left = 1.0 - particle.age / particle.life;
            let degrees = particle.spin * particle.age;
            if particle.is_paper {
                let flutter = ease::wave(degrees / 250.0);
                let pose =
                    Pose::from(particle.at + vec2(9.0 * flutter, 0.0)).turn(degrees).stretch(1.0, flutter);
                gfx.group(pose.fade(5.0 * left), |gfx| {
                    gfx.rect(Rect::new(-6.0, -4.0, 12.0, 8.0), particle.color)
                });
            } else {
                gfx.sprite(
                    &STAR,
                    Pose::from(particle.at).turn(degrees).swell(ease::out(left)).tint(particle.color),
                );
            }
        }
    }
}
