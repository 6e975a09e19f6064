//! The hedgehog runs about with the basket on his head. Green apples have worms, so colour is not the only sign.

use super::{Cheer, TALLY, art, emerged, hedgehog, hop, orchard, tally};
use crate::audio::Audio;
use crate::games::apples::acts::rules::only_the_red::{Carrier, Event, OnlyTheRed, RIM};
use crate::games::apples::rules::object::{Kind, Object};
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::view::{BASKET, WORM};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{GOLD, INK};
use crate::gfx::{Gfx, Pose, Vec2, vec2};
use crate::play::act::{ActView, Moment, Script, start};
use crate::play::{Sign, draw_cross, draw_tick};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::only_the_red),
    explanation: || text!(acts_apples::only_the_red_explained),
    picture: &[
        Sign::Good(art(Kind::RedApple)),
        Sign::LeadsTo,
        Sign::Thing(&BASKET[1]),
        Sign::Drawn(no_worms),
    ],
    start: start::<View>,
};

const FEET: f32 = 164.0;
const APPLE_SIZE: f32 = 0.72;
/// From the middle of the basket's picture to its rim.
const BASKET_REACH: f32 = 72.0;

struct View(Cheer);

impl ActView for View {
    type Act = OnlyTheRed;
    type Bot = Carrier;

    fn new(_act: &OnlyTheRed) -> Self {
        Self(Cheer::new())
    }

    fn react(&mut self, event: Event, act: &OnlyTheRed, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::SetOff => SOUNDS.sound("toss").transposed(-12),
            Event::Caught(apple) => {
                self.0.raise(vec2(apple.x, apple.y));
                SOUNDS.sound("catch").up_the_scale(act.quota.got)
            }
            Event::Wormy => SOUNDS.sound("wrong"),
            Event::Missed => SOUNDS.sound("miss"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.0.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::TWILIGHT, moment, gfx);
    }

    fn draw(&self, act: &OnlyTheRed, moment: Moment, gfx: &mut Gfx) {
        act.apples.iter().for_each(|apple| falling_apple(apple, moment, gfx));
        let x = ease::lerp(act.basket.before, act.basket.x, moment.blend);
        let pace = if moment.end.is_some() { 0.0 } else { act.basket.x - act.basket.before };
        let waddle = gfx.idle(pace * wave(x / 50.0));
        gfx.glow(vec2(x, FEET), vec2(55.0, 9.0), INK);
        hedgehog(Pose::at(x, FEET).size(0.85).stretch(-act.basket.facing, 1.0).turn(waddle), moment, gfx);
        let squash = 0.15 * self.0.bounce(gfx);
        let pose = Pose::at(x, RIM + 36.0).size(act.reach / BASKET_REACH).moved(hop(moment, gfx));
        let pose = pose.stretch(1.0 + squash, 1.0 - squash).turn(gfx.idle(-pace));
        gfx.group(pose, |gfx| basket(act, moment, gfx));
        tally(act.quota, Kind::RedApple, TALLY, &self.0, gfx);
        self.0.particles.draw(gfx);
    }

    fn steered_x(&self, act: &OnlyTheRed) -> f32 {
        act.basket.x
    }
}

fn falling_apple(apple: &Object, moment: Moment, gfx: &mut Gfx) {
    let at = vec2(apple.x, apple.seen(moment.blend).y);
    let sway = 12.0 * gfx.idle(wave(at.y / 260.0 + scatter(apple.id.into())));
    let solid = emerged(at.y).min((FEET - at.y) / 50.0);
    gfx.group(Pose::from(at).fade(solid), |gfx| {
        let pose = Pose::at(0.0, 0.0).size(APPLE_SIZE).turn(sway);
        if apple.kind == Kind::RedApple {
            gfx.glow(Vec2::ZERO, Vec2::splat(62.0), GOLD);
            gfx.sprite(art(apple.kind), pose);
        } else {
            wormy_apple(pose, gfx);
        }
        // The first two say which is which.
        match apple.id {
            0 => draw_tick(vec2(24.0, 22.0), 12.0, gfx),
            1 => draw_cross(vec2(24.0, 22.0), 11.0, gfx),
            _ => {}
        }
    });
}

fn basket(act: &OnlyTheRed, moment: Moment, gfx: &mut Gfx) {
    gfx.sprite(&BASKET[0], Vec2::ZERO);
    for x in [0.0, -38.0, 38.0, -19.0, 19.0].into_iter().take(act.quota.got) {
        gfx.sprite(art(Kind::RedApple), Pose::at(x, -56.0).size(0.55).turn(0.5 * x));
    }
    // A worm that gets in lords it over the basket.
    let risen = ease::overshoot(moment.since_end() / 0.3);
    let gloat = 10.0 * gfx.idle(wave(2.0 * moment.since_end()));
    let pose = Pose::at(0.0, -50.0 - 24.0 * risen).size(1.1).turn(gloat);
    wormy_apple(pose.fade(f32::from(act.quota.is_spoilt)), gfx);
    gfx.sprite(&BASKET[1], Vec2::ZERO);
}

fn wormy_apple(pose: Pose, gfx: &mut Gfx) {
    gfx.sprite(art(Kind::GreenApple), pose);
    gfx.sprite(&WORM, pose);
}

fn no_worms(gfx: &mut Gfx) {
    wormy_apple(Pose::at(-3.0, 6.0).size(0.45), gfx);
    draw_cross(vec2(14.0, 14.0), 10.0, gfx);
}
