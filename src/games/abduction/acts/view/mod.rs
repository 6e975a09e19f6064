//! How Abduction's acts look and sound, and what they share.

pub mod find_the_cow;
pub mod hide;
pub mod mind_the_cow;
pub mod people_only;
mod scenery;
pub mod stop_thief;

use crate::audio::Sound;
use crate::games::abduction::rules::thing::{Doing, Kind};
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, Mood};
use crate::games::abduction::view::cast;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC};
use crate::gfx::{Face, Fill, Gfx, Particles, Pose, TextStyle, Vec2, vec2};
use crate::play::act::Moment;
use crate::play::{Sign, draw_tick};
use crate::sim::act::End;

/// Where feet meet the ground, in the field.
const GROUND: f32 = 130.0;
/// How far below the saucer's middle its ray comes out.
const HATCH: f32 = 18.0;
const NUMBER: TextStyle = TextStyle::new(Face::Title, 26.0).outlined(3.0);

const GOOD_PERSON: Sign = Sign::Drawn(|gfx| {
    gfx.group(Pose::at(0.0, 4.0).size(0.72), |gfx| cast::person(4, Doing::Strolling, false, 0.09, gfx));
    draw_tick(vec2(14.0, 14.0), 10.5, gfx);
});
const BAD_COW: Sign = Sign::Bad(&art::ANIMALS[2][0]);

/// The saucer, which stars in every act, and the sparks that fly around it.
struct Star {
    particles: Particles,
    since_jolt: f32,
}

impl Star {
    fn new() -> Self {
        Self { particles: Particles::new(), since_jolt: f32::MAX }
    }

    fn animate(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.since_jolt += seconds;
    }

    fn jolt(&mut self) {
        self.since_jolt = 0.0;
    }

    fn cheer(&mut self, at: Vec2) {
        self.jolt();
        self.particles.sparks(at, 12, 380.0, GOLD);
    }

    /// It has this `mood` until the act ends.
    fn draw(&self, pose: Pose, mood: Mood, cloak: f32, moment: Moment, gfx: &mut Gfx) {
        let time = gfx.idle(moment.seconds);
        let (mood, dance) = match moment.end {
            Some((End::Lost, _)) => (Mood::Dismayed, 0.0),
            Some((End::Won { .. }, age)) => (Mood::Glad, 10.0 * wave(2.0 * gfx.idle(age))),
            None => (mood, 0.0),
        };
        let gulp = 0.16 * gfx.idle(ease::quiver(self.since_jolt, 4.0, 0.4));
        let pose = pose.moved(Vec2::Y * 3.0 * wave(time / 2.2)).turn(pose.degrees + dance);
        cast::saucer(pose.stretch(1.0 - gulp, 1.0 + gulp), mood, cloak, time, gfx);
        self.particles.draw(gfx);
    }
}

/// An animal's own call, or a chime for a person.
fn voice(kind: Kind) -> Sound {
    SOUNDS.sound(if kind.is_animal() { kind.id() } else { "star" })
}

/// A person or an animal, whose feet are at `pose`.
fn figure(kind: Kind, look: usize, doing: Doing, time: f32, pose: Pose, gfx: &mut Gfx) {
    if kind.is_person() {
        let middle = Pose::at(0.0, -28.0);
        return gfx.group(pose, |gfx| gfx.group(middle, |gfx| cast::person(look, doing, false, time, gfx)));
    }
    let frame = if doing == Doing::Strolling { (5.0 * time) as usize % 2 } else { 2 };
    gfx.frame_of(&art::ANIMALS[kind as usize - Kind::Dog as usize], frame, pose);
}

/// A bobbing arrow that points down at `tip`.
fn pointer(tip: Vec2, moment: Moment, gfx: &mut Gfx) {
    let tip = tip + Vec2::Y * 3.0 * wave(1.5 * gfx.idle(moment.seconds));
    let corners = [vec2(-15.0, -20.0), vec2(15.0, -20.0), Vec2::ZERO];
    gfx.polygon(&corners.map(|corner| tip + 1.4 * corner + Vec2::Y * 5.0), INK);
    gfx.polygon(&corners.map(|corner| tip + corner), Fill::GOLD);
}

/// Dots that show where the ray will fall.
fn aiming_line(saucer: Vec2, foot: f32, gfx: &mut Gfx) {
    let heights = (0..).map(|dot| foot - 18.0 * dot as f32);
    for y in heights.take_while(|y| *y > saucer.y) {
        gfx.circle(vec2(saucer.x, y), 3.0, cast::RAY.with_alpha(0.7));
    }
}

/// A row of badges along the top of the field, which are ticked off. `emblem` is 36 units across.
fn tally(done: usize, wanted: usize, emblem: fn(&mut Gfx), gfx: &mut Gfx) {
    for index in 0..wanted {
        gfx.group(Pose::at(50.0 * (index as f32 - (wanted - 1) as f32 / 2.0), -175.0), |gfx| {
            gfx.circle(Vec2::ZERO, 23.0, INK);
            gfx.circle(Vec2::ZERO, 20.0, LILAC);
            gfx.ring(Vec2::ZERO, 21.0, 2.5, if index < done { GOLD } else { CREAM.with_alpha(0.6) });
            if index < done {
                draw_tick(Vec2::ZERO, 17.0, gfx);
            } else {
                emblem(gfx);
            }
        });
    }
}
