//! "Mind the cow!"

use super::{BAD_COW, GOOD_PERSON, GROUND, HATCH, Star, aiming_line, figure, pointer, scenery, tally, voice};
use crate::audio::Audio;
use crate::games::abduction::acts::rules::mind_the_cow::{Event, LIFT_TICKS, MindTheCow, Rustler, WANTED};
use crate::games::abduction::rules::thing::{Doing, Kind};
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, Mood};
use crate::games::abduction::view::cast::{self, RAY};
use crate::gfx::{Color, Gfx, Pose, Vec2, ease, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, start};
use crate::play::{Sign, draw_cross};
use crate::sim::TICK;
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_abduction::mind_the_cow),
    explanation: || text!(acts_abduction::mind_the_cow_explained),
    picture: &[Sign::Press(Action::Confirm, Some(&art::RAY_ICON)), Sign::LeadsTo, GOOD_PERSON, BAD_COW],
    start: start::<View>,
};

const SKY: Color = Color::from_hex(0x3d6fa8);
/// From the rules' units to the field's.
const SIZE: f32 = 1.35;
/// It is off centre, to show more of who is coming.
const SAUCER: Vec2 = vec2(85.0, -80.0);

struct View {
    star: Star,
}

impl ActView for View {
    type Act = MindTheCow;
    type Bot = Rustler;

    fn new(_act: &MindTheCow) -> Self {
        Self { star: Star::new() }
    }

    fn react(&mut self, event: Event, act: &MindTheCow, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::Shone => SOUNDS.sound("ray"),
            Event::Grabbed(Kind::Cow) => voice(Kind::Cow),
            Event::Grabbed(_) => SOUNDS.sound("grab"),
            Event::Dropped => SOUNDS.sound("drop"),
            Event::Taken => {
                self.star.cheer(SAUCER);
                SOUNDS.sound("person").up_the_scale(act.taken)
            }
        });
        let Event::Grabbed(kind) = event else { return None };
        Some(text!(abduction::lifting[kind.id()]))
    }

    fn animate(&mut self, seconds: f32) {
        self.star.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        scenery::farm(SKY, moment, gfx);
    }

    fn draw(&self, act: &MindTheCow, moment: Moment, gfx: &mut Gfx) {
        // A cow is too heavy: it is the saucer that moves, and it ends up as the cow's hat.
        let dragged = if act.has_cow() { ease::overshoot((moment.since_end() - 0.25) / 0.4) } else { 0.0 };
        let saucer = Pose::from(SAUCER + Vec2::Y * 112.0 * dragged).size(SIZE).turn(-14.0 * dragged);
        draw_ray(act, saucer.at, moment, gfx);
        for index in 0..act.walkers.len() {
            draw_walker(act, index, moment, gfx);
        }
        self.star.draw(saucer, Mood::Calm, 0.0, moment, gfx);
        tally(act.taken, WANTED, |gfx| cast::head(&art::PEOPLE[4], gfx), gfx);
    }
}

/// While it is off, only its path is shown.
fn draw_ray(act: &MindTheCow, saucer: Vec2, moment: Moment, gfx: &mut Gfx) {
    gfx.glow(vec2(saucer.x, GROUND), vec2(62.0, 16.0), RAY);
    if act.is_beaming && moment.since_end() < 0.5 {
        let time = gfx.idle(moment.seconds);
        let foot = (GROUND - saucer.y) / SIZE;
        gfx.group(Pose::from(saucer).size(SIZE), |gfx| cast::ray(Vec2::Y * HATCH, foot, time, gfx));
    } else if moment.end.is_none() {
        aiming_line(saucer, GROUND, gfx);
    }
}

fn draw_walker(act: &MindTheCow, index: usize, moment: Moment, gfx: &mut Gfx) {
    let walker = act.walkers[index];
    let is_cargo = act.cargo == Some(index);
    // Once it is over they walk on, unless a cow in the ray holds them up.
    let is_held_up = act.has_cow() && act.cargo <= Some(index);
    let ticks_on = moment.blend - 1.0 + if is_held_up { 0.0 } else { moment.since_end() / TICK };
    let x = SAUCER.x + SIZE * (walker.x + act.step * ticks_on);
    let lift = walker.lift as f32 / LIFT_TICKS as f32;
    let pull = if is_cargo && act.has_cow() { moment.since_end() / 0.4 } else { 2.0 * lift };
    let at = vec2(ease::lerp(x, SAUCER.x, ease::out(pull)), ease::lerp(GROUND, SAUCER.y + 30.0, lift));
    let doing = if is_cargo || walker.lift > 0 { Doing::Rising } else { Doing::Strolling };
    let shrunk = ease::lerp(1.0, 0.4, 2.0 * lift - 1.0);
    let time = (act.ticks as f32 + ticks_on) * TICK;
    figure(walker.kind, walker.look, doing, time, Pose::from(at).size(SIZE).swell(shrunk), gfx);
    if doing == Doing::Strolling && walker.x < walker.kind.reach() && moment.end.is_none() {
        match walker.kind {
            Kind::Cow => draw_cross(at - Vec2::Y * 100.0, 16.0, gfx),
            _ => pointer(at - Vec2::Y * 106.0, moment, gfx),
        }
    }
}
