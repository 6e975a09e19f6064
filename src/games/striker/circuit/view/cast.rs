//! How each rival looks and moves.

use super::art::MIRROR_BALL;
use super::moves::{self, Trick, landing};
use crate::gfx::palette::VIOLET;
use crate::gfx::{Color, Gfx, Pose, Sprite, Vec2, sprite, vec2};

/// A puppet of a body, a head and one arm, which faces left. Its feet are at the origin.
pub struct Puppet {
    id: &'static str,
    body: Sprite,
    head: Sprite,
    /// In the order of [`Expression`].
    faces: [Sprite; 3],
    arm: Sprite,
    /// What stands for their notes on the lane.
    pub token: Sprite,
    joints: Joints,
    color: Color,
    /// How they move at a beat.
    dance: fn(f32) -> Pose,
    pub trick: fn(f32) -> Trick,
}

struct Joints {
    neck: Vec2,
    shoulder: Vec2,
    /// Degrees from the arm's hit to its wind-up.
    lift: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Expression {
    Keen,
    Calling,
    Sad,
}

macro_rules! puppet {
    ($id:literal, $color:literal, $neck:expr, $shoulder:expr, $lift:literal, $dance:ident, $trick:ident) => {
        Puppet {
            id: $id,
            body: sprite!("striker/rivals/", $id, "-body"),
            head: sprite!("striker/rivals/", $id, "-head"),
            faces: [
                sprite!("striker/rivals/", $id, "-keen"),
                sprite!("striker/rivals/", $id, "-call"),
                sprite!("striker/rivals/", $id, "-sad"),
            ],
            arm: sprite!("striker/rivals/", $id, "-arm"),
            token: sprite!("striker/rivals/", $id, "-token"),
            joints: Joints { neck: $neck, shoulder: $shoulder, lift: $lift },
            color: Color::from_hex($color),
            dance: moves::$dance,
            trick: moves::$trick,
        }
    };
}

static CAST: [Puppet; 10] = [
    puppet!("strongman", 0xe8435a, vec2(10.0, -172.0), vec2(60.0, -152.0), 32.0, stomp, flex),
    puppet!("parrot", 0x3fc463, vec2(-8.0, -152.0), vec2(18.0, -130.0), 62.0, strut, loop_the_loop),
    puppet!("kangaroo", 0x22b3b8, vec2(-2.0, -158.0), vec2(28.0, -140.0), -28.0, hop, double_backflip),
    puppet!("clown", 0xff7ab8, vec2(22.0, -156.0), vec2(64.0, -118.0), 26.0, float, float_upside_down),
    puppet!("bear", 0xb58cff, vec2(8.0, -166.0), vec2(40.0, -142.0), -28.0, waltz, pirouette),
    puppet!("robot", 0x8fc4e0, vec2(14.0, -148.0), vec2(-26.0, -124.0), 75.0, tick, lose_head),
    puppet!("magician", 0xff8a3c, vec2(14.0, -138.0), vec2(-8.0, -122.0), 62.0, lunge, vanish),
    puppet!("mime", 0x9a94c8, vec2(12.0, -166.0), vec2(-8.0, -150.0), 40.0, lean, blow_away),
    puppet!("octopus", 0xf577b0, vec2(8.0, -112.0), vec2(-26.0, -96.0), 60.0, jiggle, melt),
    puppet!("champion", 0xffc94a, vec2(20.0, -132.0), vec2(-6.0, -118.0), 75.0, swagger, moonwalk),
];

/// The middle of a face, from the neck.
const FACE: Vec2 = vec2(-5.0, -46.0);

/// Remix has no puppet of its own.
pub fn puppet(id: &str) -> Option<&'static Puppet> {
    CAST.iter().find(|puppet| puppet.id == id)
}

pub fn color(id: &str) -> Color {
    puppet(id).map_or(VIOLET, |puppet| puppet.color)
}

/// A head around the origin, about 120 units across.
pub fn portrait(id: &str, expression: Expression, pose: Pose, gfx: &mut Gfx) {
    match puppet(id) {
        Some(puppet) => gfx.group(pose, |gfx| puppet.head(expression, Pose::from(-FACE), gfx)),
        None => gfx.sprite(&MIRROR_BALL, pose),
    }
}

impl Puppet {
    fn head(&'static self, expression: Expression, pose: Pose, gfx: &mut Gfx) {
        gfx.sprite(&self.head, pose);
        gfx.frame_of(&self.faces, expression as usize, pose);
    }

    /// `raised` is 0 as the arm hits and 1 when it is wound up. With no `beat` they stand still.
    pub fn draw(
        &'static self,
        expression: Expression,
        raised: f32,
        beat: Option<f32>,
        trick: &Trick,
        gfx: &mut Gfx,
    ) {
        let Joints { neck, shoulder, lift } = self.joints;
        let effort = (1.0 - 2.0 * raised).max(0.0);
        let pose =
            beat.map_or(Pose::at(0.0, 0.0), self.dance).stretch(1.0 + 0.04 * effort, 1.0 - 0.05 * effort);
        let nod = if expression == Expression::Sad {
            -12.0
        } else {
            7.0 * effort - 5.0 * beat.map_or(0.0, landing)
        };
        let head = trick.head.moved(neck).turn(trick.head.degrees + nod).swell(1.0 + 0.08 * effort);
        gfx.group(trick.whole, |gfx| {
            gfx.group(pose, |gfx| {
                gfx.sprite(&self.body, Pose::at(0.0, 0.0).fade(trick.body_opacity));
                self.head(expression, head, gfx);
                gfx.sprite(&self.arm, Pose::from(shoulder).turn(lift * raised));
            })
        });
    }
}
