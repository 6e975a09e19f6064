//! Draws whoever holds the mallet.

use crate::games::striker::rules::MOST_PLAYERS;
use crate::gfx::{Gfx, Pose, Sprite, Vec2, ease, sprite, vec2};

macro_rules! heroes {
    ($($number:literal)*) => {
        [$([sprite!("striker/hero-", $number, "-body"), sprite!("striker/hero-", $number, "-arms")]),*]
    };
}
static HEROES: [[Sprite; 2]; MOST_PLAYERS] = heroes!(1 2 3 4);
pub static MALLET: Sprite = sprite!("striker/mallet");
/// That of a prize that takes the mallet's place.
pub const SLOT: &str = "hammer";
/// In the order of [`Mood`].
pub static FACES: [Sprite; 5] = [
    sprite!("striker/face-ready"),
    sprite!("striker/face-strain"),
    sprite!("striker/face-watch"),
    sprite!("striker/face-joy"),
    sprite!("striker/face-oops"),
];

/// The mallet's angle in degrees: held ready, over the shoulder, and on the lever.
const READY: f32 = 23.0;
const WOUND_UP: f32 = 125.0;
pub const LANDED: f32 = -14.0;
/// The share of a swing that is spent winding up.
const WIND_UP: f32 = 0.55;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Keen,
    Straining,
    Watching,
    Joyful,
    Sheepish,
}

pub struct Hero {
    pub seat: usize,
    pub mood: Mood,
    /// How far through the swing, from 0 to 1, if swinging.
    pub swing: Option<f32>,
    pub since_hit: f32,
    /// Since stepping up to the lever.
    pub since_turn: f32,
    pub seconds: f32,
}

impl Hero {
    fn mallet_degrees(&self, sway: f32) -> f32 {
        match self.swing {
            Some(swing) if swing < WIND_UP => ease::lerp(READY, WOUND_UP, ease::out(swing / WIND_UP)),
            Some(swing) => ease::lerp(WOUND_UP, LANDED, ((swing - WIND_UP) / (1.0 - WIND_UP)).powi(2)),
            None => ease::lerp(LANDED, READY + 2.5 * sway, ease::smooth((self.since_hit - 0.1) / 0.45)),
        }
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        self.draw_with_mallet_at(self.mallet_degrees(ease::wave(gfx.idle(self.seconds) / 1.9)), gfx);
    }

    pub fn draw_with_mallet_at(&self, degrees: f32, gfx: &mut Gfx) {
        let time = gfx.idle(self.seconds);
        let hop = if self.mood == Mood::Joyful { 22.0 * ease::wave(time * 1.3).abs() } else { 0.0 };
        let tall = 1.0 + 0.012 * ease::wave(time / 1.9) + 0.0006 * (degrees - READY)
            - 0.07 * ease::quiver(self.since_hit, 3.0, 0.5);
        let lean = 0.07 * (degrees - READY).max(0.0);
        let pose = Pose::at(252.0, -hop)
            .turn(lean)
            .stretch(1.0 / tall, tall)
            .swell(ease::overshoot(self.since_turn / 0.25));
        let [body, arms] = &HEROES[self.seat];
        gfx.group(pose, |gfx| {
            gfx.sprite(body, Vec2::ZERO);
            gfx.frame_of(&FACES, self.mood as usize, Pose::at(-8.0, -182.0));
            let shoulder = Pose::from(vec2(6.0, -128.0)).turn(degrees);
            gfx.sprite(gfx.outfit.sprite(SLOT).unwrap_or(&MALLET), shoulder);
            gfx.sprite(arms, shoulder);
        });
    }
}
