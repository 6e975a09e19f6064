//! How everyone and everything moves: people as puppets, the saucer and the car.

use super::art::{self, Mood};
use crate::games::abduction::rules::thing::{Doing, FADE_TICKS, Kind, Thing};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{GOLD, LAMPLIGHT, RED};
use crate::gfx::{Color, Fill, Gfx, Pose, Sprite, Vec2, vec2};
use crate::sim::TICK;

pub const RAY: Color = Color::from_hex(0xb6ff7a);
pub const POLICE: [Color; 2] = [RED, Color::from_hex(0x4f8fff)];

/// `pose` is where its feet are.
pub fn thing(thing: &Thing, pose: Pose, blend: f32, gfx: &mut Gfx) {
    let time = (thing.age as f32 + blend) * TICK;
    let doing = thing.doing;
    let going = if doing == Doing::Strolling { thing.life } else { FADE_TICKS };
    let presence = thing.age.min(going) as f32 / FADE_TICKS as f32;
    let is_aloft = matches!(doing, Doing::Rising | Doing::Falling);
    let squash =
        if doing == Doing::Dizzy { 0.3 * ease::quiver(thing.since as f32 * TICK, 3.0, 0.4) } else { 0.0 };
    let pose = pose.fade(presence).stretch(thing.facing * (1.0 + squash), 1.0 - squash);
    // Aloft, it swings about its middle.
    let swing = Pose::at(0.0, -28.0).turn(if is_aloft { 24.0 * wave(1.4 * time) } else { 0.0 });
    gfx.group(pose, |gfx| {
        gfx.group(swing, |gfx| match thing.kind {
            Kind::Person | Kind::Jogger => person(thing.look, doing, thing.kind == Kind::Jogger, time, gfx),
            kind if kind.is_animal() => {
                let step = if doing == Doing::Strolling {
                    (time * (2.0 + kind.pace() / 14.0)) as usize % 2
                } else {
                    2
                };
                gfx.frame_of(&art::ANIMALS[kind as usize - Kind::Dog as usize], step, Pose::at(0.0, 28.0));
            }
            kind => gfx.sprite(&art::CLUTTER[kind as usize - Kind::Bin as usize], vec2(0.0, 28.0)),
        });
        let alarm = if doing == Doing::Staring { ease::overshoot(thing.since as f32 / 8.0) } else { 0.0 };
        gfx.sprite(&art::ALARM, Pose::at(0.0, -76.0).swell(alarm));
    });
}

/// In the order of [`art::FACES`].
#[derive(Clone, Copy)]
pub enum Expression {
    Calm,
    Startled,
    Panicking,
    Dizzy,
}

/// How a person moves. Angles are in degrees.
#[derive(Clone, Copy)]
pub struct Gait {
    /// Strides a second.
    pub hertz: f32,
    /// How far the legs and the arms swing.
    pub legs: f32,
    pub arms: f32,
    /// How far the arms are raised, and by how much they are stretched.
    pub raised: f32,
    pub reach: f32,
    pub lean: f32,
    pub face: Expression,
}

impl Gait {
    pub const STILL: Self =
        Self { hertz: 0.0, legs: 0.0, arms: 0.0, raised: 0.0, reach: 1.0, lean: 0.0, face: Expression::Calm };
    pub const STROLL: Self = Self { hertz: 1.4, legs: 28.0, arms: 26.0, ..Self::STILL };
    pub const JOG: Self = Self { hertz: 2.8, legs: 55.0, arms: 70.0, lean: 10.0, ..Self::STILL };
    pub const STARE: Self = Self { raised: 35.0, lean: -7.0, face: Expression::Startled, ..Self::STILL };
    pub const FLAILING: Self = Self {
        hertz: 3.8,
        legs: 50.0,
        arms: 50.0,
        raised: 120.0,
        face: Expression::Panicking,
        ..Self::STILL
    };
    pub const FLIGHT: Self =
        Self { hertz: 3.4, legs: 60.0, arms: 25.0, raised: 145.0, lean: 12.0, ..Self::FLAILING };
    pub const HANGING: Self = Self { hertz: 1.3, legs: 14.0, raised: 152.0, reach: 1.9, ..Self::STILL };

    pub fn dizzy(time: f32) -> Self {
        Self { raised: 20.0, lean: 9.0 * wave(1.5 * time), face: Expression::Dizzy, ..Self::STILL }
    }
}

/// A head and a trunk, to which a puppet adds a face and limbs.
#[derive(Clone, Copy)]
pub struct Body {
    pub sprite: &'static Sprite,
    /// The skin and the trousers.
    pub colors: [u32; 2],
    /// Worn over the face.
    pub shades: Option<&'static Sprite>,
}

impl Body {
    pub fn of_stroller(look: usize) -> Self {
        Self { sprite: &art::PEOPLE[look], colors: art::PEOPLE_COLORS[look], shades: None }
    }
}

/// One of Classic's people, as a puppet.
pub fn person(look: usize, doing: Doing, jogs: bool, time: f32, gfx: &mut Gfx) {
    let gait = match doing {
        Doing::Strolling if jogs => Gait::JOG,
        Doing::Strolling => Gait::STROLL,
        Doing::Staring => Gait::STARE,
        Doing::Fleeing => Gait::FLIGHT,
        Doing::Rising | Doing::Falling => Gait::FLAILING,
        Doing::Dizzy => Gait::dizzy(time),
    };
    puppet(&Body::of_stroller(look), gait, time, gfx);
}

/// About their middle, 28 above the feet.
pub fn puppet(body: &Body, gait: Gait, time: f32, gfx: &mut Gfx) {
    let Gait { hertz, legs, arms, raised, reach, lean, face } = gait;
    let [skin, trousers] = body.colors.map(Color::from_hex);
    let stride = wave(hertz * time);
    let arm = |x: f32, degrees: f32| Pose::at(x, -14.0).turn(degrees).stretch(1.0, reach).tint(skin);
    gfx.group(Pose::at(0.0, 13.0 - 2.0 * stride.abs()).turn(lean), |gfx| {
        gfx.sprite(&art::ARM, arm(8.0, arms * stride - raised - 8.0));
        for side in [1.0, -1.0] {
            gfx.sprite(&art::LEG, Pose::at(4.0 * side, 0.0).turn(-side * legs * stride).tint(trousers));
        }
        gfx.sprite(body.sprite, Vec2::ZERO);
        gfx.sprite(&art::ARM, arm(-8.0, raised + 8.0 - arms * stride));
        gfx.frame_of(&art::FACES, face as usize, Pose::at(0.0, -30.0));
        if let Some(shades) = body.shades {
            gfx.sprite(shades, vec2(0.0, -30.0));
        }
    });
}

/// Someone small enough for a badge around the origin, without their limbs.
pub fn head(body: &'static Sprite, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 15.0).swell(0.66), |gfx| {
        gfx.sprite(body, Vec2::ZERO);
        gfx.sprite(&art::FACES[0], vec2(0.0, -30.0));
    });
}

/// `cloak` goes from 0, in plain view, to 1.
pub fn saucer(pose: Pose, mood: Mood, cloak: f32, time: f32, gfx: &mut Gfx) {
    gfx.group(pose.fade(1.0 - 0.88 * cloak), |gfx| {
        gfx.glow(Vec2::ZERO, vec2(130.0, 70.0), art::COLOR.with_alpha(0.5));
        gfx.sprite(gfx.outfit.sprite("saucer").unwrap_or(&art::UFO), Vec2::ZERO);
        gfx.frame_of(&art::MOODS, mood as usize, art::HEAD.into());
        for lamp in -2..=2 {
            let at = vec2(20.0 * lamp as f32, 6.0);
            let lit = 0.65 + 0.35 * wave(time - lamp as f32 / 5.0);
            gfx.circle(at, 3.6, GOLD.with_alpha(lit));
            gfx.glow(at, Vec2::splat(11.0), GOLD.with_alpha(lit));
        }
    });
    gfx.sprite(
        &art::SHIMMER,
        pose.stretch(1.0 + 0.03 * wave(1.5 * time), 1.0).fade(cloak * (0.8 + 0.2 * wave(time))),
    );
}

/// From the hatch straight down to `foot`.
pub fn ray(hatch: Vec2, foot: f32, time: f32, gfx: &mut Gfx) {
    let half = |y: f32| 14.0 + 0.034 * (y - hatch.y);
    for (share, top, bottom) in [(1.5, 0.18, 0.1), (1.0, 0.55, 0.25), (0.4, 0.5, 0.1)] {
        let corners = [(-1.0, hatch.y), (1.0, hatch.y), (1.0, foot), (-1.0, foot)];
        let fill = Fill { top: RAY.with_alpha(top), foot: RAY.with_alpha(bottom) };
        gfx.polygon(&corners.map(|(side, y)| vec2(hatch.x + side * share * half(y), y)), fill);
    }
    let hoops = (0..8).map(|hoop| hatch.y + 60.0 * (hoop as f32 + 1.0 - (2.5 * time).fract()));
    for y in hoops.filter(|y| *y < foot) {
        gfx.glow(vec2(hatch.x, y), vec2(2.0 * half(y), 6.0), RAY);
    }
    gfx.glow(vec2(hatch.x, foot), vec2(3.0 * half(foot), 18.0), RAY);
}

/// `pose` is where its wheels meet the road, and `rolled` how far it has come.
pub fn car(pose: Pose, rolled: f32, time: f32, gfx: &mut Gfx) {
    gfx.group(pose, |gfx| {
        let beam = [-1.0, 1.0].map(|side| [vec2(82.0, 4.0 * side - 24.0), vec2(330.0, 30.0 * side - 24.0)]);
        gfx.ribbon(beam.into_iter(), Fill::fading(LAMPLIGHT.with_alpha(0.5)));
        gfx.sprite(&art::CAR, Pose::at(0.0, 0.8 * wave(rolled / 60.0)));
        [-52.0, 52.0]
            .into_iter()
            .for_each(|x| gfx.sprite(&art::WHEEL, Pose::at(x, -13.0).turn(4.4 * rolled)));
        for (side, color) in [-1.0, 1.0].into_iter().zip(POLICE) {
            gfx.glow(
                vec2(8.0 * side, -58.0),
                Vec2::splat(60.0),
                color.with_alpha(0.65 + 0.35 * side * wave(1.4 * time)),
            );
        }
    });
}
