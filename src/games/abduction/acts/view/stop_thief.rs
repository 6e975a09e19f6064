//! "Catch the thief!"

use super::{GROUND, HATCH, Star, pointer, scenery};
use crate::audio::Audio;
use crate::games::abduction::acts::rules::stop_thief::{Chaser, Event, FULL_GRIP, MIDDLE, StopThief};
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, Mood};
use crate::games::abduction::view::cast::{self, Body, Gait};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Color, Gfx, Pose, Sprite, Vec2, ease, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::sim::TICK;
use crate::sim::act::End;
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_abduction::stop_thief),
    explanation: || text!(acts_abduction::stop_thief_explained),
    picture: &[
        Sign::Thing(&art::RAY_ICON),
        Sign::LeadsTo,
        Sign::Drawn(|gfx| {
            gfx.group(Pose::at(4.0, 6.0).size(0.68), |gfx| cast::puppet(&THIEF, Gait::JOG, 0.06, gfx))
        }),
    ],
    start: start::<View>,
};

static BURGLAR: Sprite = sprite!("heist/burglar");
static THIEF: Body = Body { sprite: &BURGLAR, colors: [0xf0bc94, 0x54467e], shades: None };

const SKY: Color = Color::from_hex(0x9a4a86);
/// From the rules' units to the field's.
const SIZE: f32 = 1.05;
const THIEF_SIZE: f32 = 1.35;
const ALTITUDE: f32 = -115.0;
/// The grip lifts him this far before it has him.
const LIFT: f32 = 95.0;
const RING: f32 = 54.0;

struct View {
    star: Star,
}

fn in_field(x: f32) -> f32 {
    SIZE * (x - MIDDLE)
}

/// Of the thief's middle.
fn height(act: &StopThief) -> f32 {
    let grip = act.grip as f32 / FULL_GRIP as f32;
    GROUND - 28.0 * THIEF_SIZE - LIFT * grip * grip
}

impl ActView for View {
    type Act = StopThief;
    type Bot = Chaser;

    fn new(_act: &StopThief) -> Self {
        Self { star: Star::new() }
    }

    fn react(&mut self, event: Event, act: &StopThief, audio: &mut Audio) -> Option<Text> {
        match event {
            // His swag is shaken loose.
            Event::Tightened => {
                self.star.particles.sparks(vec2(in_field(act.x), height(act)), 3, 220.0, GOLD)
            }
            Event::Taken => self.star.cheer(vec2(in_field(act.saucer.x), ALTITUDE)),
            _ => {}
        }
        audio.play(match event {
            Event::Gripped => SOUNDS.sound("grab"),
            Event::Slipped => SOUNDS.sound("drop"),
            Event::Tightened => SOUNDS.sound("count").transposed((12 * act.grip / FULL_GRIP) as i32 - 12),
            Event::Turned => SOUNDS.sound("blocked"),
            Event::Taken => SOUNDS.sound("person"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.star.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        scenery::town(SKY, moment, gfx);
    }

    fn draw(&self, act: &StopThief, moment: Moment, gfx: &mut Gfx) {
        let saucer = vec2(in_field(ease::lerp(act.saucer.before, act.saucer.x, moment.blend)), ALTITUDE);
        let time = gfx.idle(moment.seconds);
        let ray = Pose::from(saucer).stretch(1.3, 1.0).fade(2.0 - 3.0 * moment.since_end());
        gfx.group(ray, |gfx| cast::ray(Vec2::Y * HATCH, GROUND - ALTITUDE, time, gfx));
        draw_thief(act, saucer, moment, gfx);
        let bank = if moment.end.is_none() { act.saucer.velocity / 16.0 } else { 0.0 };
        let mood = if act.is_in_ray() { Mood::Glad } else { Mood::Calm };
        self.star.draw(Pose::from(saucer).size(1.15).turn(bank), mood, 0.0, moment, gfx);
    }

    fn steered_x(&self, act: &StopThief) -> f32 {
        in_field(act.resting_x())
    }
}

fn draw_thief(act: &StopThief, saucer: Vec2, moment: Moment, gfx: &mut Gfx) {
    let at = vec2(in_field(act.x + act.step * (moment.blend - 1.0)), height(act));
    let facing = if act.step == 0.0 { (MIDDLE - act.x).signum() } else { act.step.signum() };
    let pose = Pose::from(at).size(THIEF_SIZE).stretch(facing, 1.0);
    let (pose, gait) = match moment.end {
        Some((End::Won { .. }, age)) => {
            let risen = ease::smooth(age / 0.6);
            (pose.moved((saucer - at) * risen).turn(360.0 * risen).swell(1.0 - risen * risen), Gait::FLAILING)
        }
        Some((End::Lost, age)) => (pose.moved(Vec2::X * facing * 480.0 * age), Gait::JOG),
        None if act.step == 0.0 => (pose, Gait::STARE),
        None if act.is_in_ray() => (pose, Gait::FLIGHT),
        None => (pose, Gait::JOG),
    };
    if moment.end.is_none() {
        let centre = at - Vec2::Y * 8.0;
        gfx.glow(centre, Vec2::splat(1.4 * RING), GOLD.with_alpha(0.5));
        gfx.ring(centre, RING, 10.0, INK.with_alpha(0.7));
        gfx.ring(centre, RING, 3.0, CREAM.with_alpha(0.6));
        gfx.arc(centre, RING, 0.0..act.grip as f32 / FULL_GRIP as f32, 8.0, GOLD);
        if !act.is_in_ray() {
            pointer(centre - Vec2::Y * (RING + 14.0), moment, gfx);
        }
    }
    let time = (act.ticks as f32 + moment.blend) * TICK + moment.since_end();
    gfx.group(pose, |gfx| cast::puppet(&THIEF, gait, time, gfx));
}
