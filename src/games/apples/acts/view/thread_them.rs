//! A big needle, with the hedgehog holding the end of its string. A full string is hung up as a garland.

use super::{Cheer, TALLY, art, emerged, hedgehog, orchard, tally};
use crate::audio::Audio;
use crate::games::apples::acts::rules::thread_them::{Event, MIDDLE, NEEDLE, ThreadThem, Threader};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Gfx, Pose, Sprite, Vec2, sprite, vec2};
use crate::play::act::{ActView, Moment, Script, start};
use crate::play::{Sign, draw_cross};
use crate::sim::{Limited, Point};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::thread_them),
    explanation: || text!(acts_apples::thread_them_explained),
    picture: &[
        Sign::Thing(&NEEDLE_ART),
        Sign::LeadsTo,
        Sign::Good(art(Kind::GreenApple)),
        Sign::Bad(art(Kind::Pepper)),
    ],
    start: start::<View>,
};

/// Its pivot is its eye.
static NEEDLE_ART: Sprite = sprite!("acts/apples-needle");

const HOLDER: Vec2 = vec2(70.0, 164.0);
const PAW: Vec2 = vec2(50.0, 144.0);
/// Where a dropped string comes to lie.
const GRASS: f32 = 150.0;

struct View(Cheer);

fn in_field(at: Point) -> Vec2 {
    (at - MIDDLE).into()
}

impl ActView for View {
    type Act = ThreadThem;
    type Bot = Threader;

    fn new(_act: &ThreadThem) -> Self {
        Self(Cheer::new())
    }

    fn react(&mut self, event: Event, act: &ThreadThem, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::SetOff => SOUNDS.sound("toss").transposed(-12),
            Event::Threaded(at) => {
                self.0.raise(in_field(at));
                SOUNDS.sound("catch").up_the_scale(act.quota.got - 1)
            }
            Event::Missed => SOUNDS.sound("miss"),
            Event::Snapped => SOUNDS.sound("wrong"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.0.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::MOONLIGHT, moment, gfx);
    }

    fn draw(&self, act: &ThreadThem, moment: Moment, gfx: &mut Gfx) {
        let tip = vec2(ease::lerp(act.needle.before, act.needle.x, moment.blend), in_field(act.tip()).y);
        let cleared = if moment.since_win().is_some() { moment.since_end() / 0.2 } else { 0.0 };
        gfx.group(Pose::at(0.0, 0.0).fade(1.0 - cleared), |gfx| trail(act, tip, moment, gfx));
        hedgehog(Pose::from(HOLDER).size(0.75), moment, gfx);
        let eye = tip + Vec2::from(NEEDLE);
        string(act, eye, moment, gfx);
        let lean = gfx.idle(2.0 * (act.needle.x - act.needle.before));
        gfx.group(Pose::from(eye).turn(lean).fade(1.0 - cleared), |gfx| {
            gfx.glow(tip - eye, Vec2::splat(26.0), GOLD);
            gfx.sprite(&NEEDLE_ART, Vec2::ZERO);
        });
        tally(act.quota, Kind::GreenApple, TALLY, &self.0, gfx);
        self.0.particles.draw(gfx);
    }

    fn steered_x(&self, act: &ThreadThem) -> f32 {
        act.needle.x
    }
}

/// What is falling, with dots that lead from the needle through each apple.
fn trail(act: &ThreadThem, tip: Vec2, moment: Moment, gfx: &mut Gfx) {
    let things = || act.things.iter().map(|it| (it.kind, in_field(it.before.lerp(it.at, moment.blend))));
    let mut from = tip;
    for (_, to) in things().filter(|(kind, at)| kind.is_apple() && at.y < tip.y) {
        for dot in 1..8 {
            let at = from.lerp(to, dot as f32 / 8.0);
            gfx.circle(at, 3.0, GOLD.with_alpha(0.8 * emerged(at.y).limited(0.0, 1.0)));
        }
        from = to;
    }
    for (kind, at) in things() {
        // What has gone by fades, since it can do nothing more.
        let solid = emerged(at.y).min((tip.y + 110.0 - at.y) / 70.0);
        gfx.group(Pose::from(at).fade(solid), |gfx| {
            let sprite = art(if kind.is_apple() { Kind::GreenApple } else { Kind::Pepper });
            gfx.sprite(sprite, Pose::at(0.0, 0.0).size(0.72).turn(10.0 * gfx.idle(wave(at.y / 240.0))));
            if !kind.is_apple() {
                draw_cross(vec2(17.0, 18.0), 10.0, gfx);
            }
        });
    }
}

/// From the needle, through each apple, to the hedgehog. At the end it is hung up, or drops.
fn string(act: &ThreadThem, eye: Vec2, moment: Moment, gfx: &mut Gfx) {
    let count = act.twine.beads.len();
    let beads = act.twine.beads.iter().rev().map(|bead| in_field(bead.before.lerp(bead.at, moment.blend)));
    let settle = |(index, at): (usize, Vec2)| {
        let across = index as f32 / (count + 1) as f32;
        let hung = vec2(356.0 * across - 178.0, -150.0 + 100.0 * wave(across / 2.0));
        let spilt = vec2(at.x + 120.0 * (scatter(index) - 0.5), GRASS);
        at.lerp(
            if moment.since_win().is_some() { hung } else { spilt },
            ease::overshoot(moment.since_end() / 0.5),
        )
    };
    let places: Vec<_> = [eye].into_iter().chain(beads).chain([PAW]).enumerate().map(settle).collect();
    for (width, color) in [(8.0, INK), (4.0, CREAM)] {
        for link in places.windows(2).filter(|link| link[0].distance(link[1]) > 1.0) {
            gfx.line(link, width, color);
        }
    }
    let bead = |at: Vec2| Pose::from(at).size(0.5);
    gfx.prepare(|gfx| gfx.sprite(art(Kind::GreenApple), bead(eye)));
    for (index, at) in places[1..count + 1].iter().rev().enumerate() {
        gfx.sprite(art(Kind::GreenApple), bead(*at).turn(40.0 * scatter(index) - 20.0));
    }
}
