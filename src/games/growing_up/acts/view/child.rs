//! The child, who leans on the far edge of the table and takes it all to heart.

use super::EDGE;
use crate::gfx::palette::{INK, TEAL};
use crate::gfx::{Art, Color, Fill, Gfx, Pose, Sprite, Vec2, ease, sprites, vec2};
use crate::play::act::Moment;
use crate::sim::act::End;

static PARTS: [Sprite; 3] = sprites!("growing-up/cast/": "look-3" "colours-3" "faces");
static CAST: [&Sprite; 3] = [&PARTS[0], &PARTS[1], &PARTS[2]];
/// For each mood.
static HEADS: [Sprite; 5] = sprites!("growing-up/faces/": "happy" "focus" "wow" "laugh" "sad");

/// That of `colours-3`.
const SKIN: Color = Color::from_hex(0x96603f);
const SHIRT: [Vec2; 6] = [
    vec2(-40.0, 0.0),
    vec2(-34.0, -20.0),
    vec2(-16.0, -30.0),
    vec2(16.0, -30.0),
    vec2(34.0, -20.0),
    vec2(40.0, 0.0),
];

#[derive(Clone, Copy)]
pub enum Mood {
    Happy,
    Intent,
    Startled,
    Delighted,
    Sad,
}

pub struct Child {
    pub x: f32,
    pub size: f32,
    pub shirt: Color,
    /// Until the act ends.
    pub mood: Mood,
}

impl Child {
    /// On the left, clear of the verdict.
    pub const X: f32 = -112.0;

    pub fn feeling(mood: Mood) -> Self {
        Self { x: Self::X, size: 0.9, shirt: TEAL, mood }
    }

    pub fn draw(&self, moment: Moment, gfx: &mut Gfx) {
        let (mood, cheer, slump) = match moment.end {
            None => (self.mood, 0.0, 0.0),
            Some((End::Lost, age)) => (Mood::Sad, 0.0, ease::out(age / 0.4)),
            Some((End::Won { .. }, age)) => (Mood::Delighted, ease::overshoot(age / 0.25), 0.0),
        };
        let time = gfx.idle(moment.seconds);
        let bounce = 6.0 * cheer * ease::wave(2.0 * time).abs();
        let tilt = 3.0 * ease::wave(0.4 * time) - 14.0 * slump;
        let head = Pose::at(0.0, -60.0 - bounce + 16.0 * slump).turn(tilt);
        let hands =
            [-1.0, 1.0].map(|side| vec2(side * (38.0 + 20.0 * cheer), 1.0 - 62.0 * cheer - 2.0 * bounce));
        gfx.group(Pose::at(self.x, EDGE).size(self.size), |gfx| {
            for hand in hands {
                let arm = [vec2(24.0 * hand.x.signum(), -16.0), hand];
                gfx.line(&arm, 20.0, INK);
                gfx.line(&arm, 14.0, self.shirt);
            }
            gfx.polygon(&SHIRT, Fill::lit(self.shirt));
            gfx.line(&SHIRT, 3.0, INK);
            gfx.prepare(|gfx| HEADS.iter().for_each(|sprite| gfx.sprite(Art { sprite, parts: &CAST }, head)));
            gfx.sprite(Art { sprite: &HEADS[mood as usize], parts: &CAST }, head);
            hands.into_iter().for_each(|hand| draw_hand(hand, gfx));
        });
    }
}

fn draw_hand(centre: Vec2, gfx: &mut Gfx) {
    gfx.circle(centre, 12.0, INK);
    gfx.circle(centre, 9.0, SKIN);
}
