//! The player's mallet, and the sparks that it raises. It is held high, so that a press lands at once.

use super::LONG_AGO;
use crate::audio::Audio;
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::BURST;
use crate::games::striker::view::hero::{Hero, LANDED, Mood};
use crate::gfx::{Gfx, Particles, Pose, ease};
use crate::play::act::Moment;

const RAISED: f32 = 34.0;
const DOWN_SECONDS: f32 = 0.06;
const LIFT_SECONDS: f32 = 0.18;
const BURST_SECONDS: f32 = 0.2;

pub struct Mallet {
    pub since_hit: f32,
    since_waggle: f32,
    pub sparks: Particles,
}

impl Mallet {
    pub fn new() -> Self {
        Self { since_hit: LONG_AGO, since_waggle: LONG_AGO, sparks: Particles::new() }
    }

    pub fn hit(&mut self, audio: &mut Audio) {
        self.since_hit = 0.0;
        audio.play(SOUNDS.sound("thump"));
    }

    /// The answer to a press that does nothing.
    pub fn waggle(&mut self, audio: &mut Audio) {
        self.since_waggle = 0.0;
        audio.play(SOUNDS.sound("swing"));
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_hit += seconds;
        self.since_waggle += seconds;
        self.sparks.advance(seconds);
    }

    /// 1 as it lands, and 0 once it is up again.
    pub fn down(&self) -> f32 {
        1.0 - ease::smooth((self.since_hit - DOWN_SECONDS) / LIFT_SECONDS)
    }

    pub fn degrees(&self) -> f32 {
        ease::lerp(RAISED, LANDED, self.down()) - 16.0 * ease::quiver(self.since_waggle, 5.0, 0.3)
    }

    /// In the game's playfield, where it lands on the lever's pad.
    pub fn draw_with_hero(&self, seat: usize, moment: Moment, gfx: &mut Gfx) {
        let mood = match (moment.since_win(), moment.since_loss()) {
            (Some(_), _) => Mood::Joyful,
            (_, Some(_)) => Mood::Sheepish,
            _ if self.down() > 0.0 => Mood::Straining,
            _ => Mood::Keen,
        };
        let Self { since_hit, .. } = *self;
        let hero = Hero { seat, mood, swing: None, since_hit, since_turn: LONG_AGO, seconds: moment.seconds };
        hero.draw_with_mallet_at(self.degrees(), gfx);
    }

    pub fn draw_burst(&self, pose: impl Into<Pose>, gfx: &mut Gfx) {
        let age = self.since_hit / BURST_SECONDS;
        gfx.sprite(&BURST, pose.into().swell(0.5 + 0.6 * ease::out(age)).fade(3.0 - 3.0 * age));
    }
}
