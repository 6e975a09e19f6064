//! Circuit's moon over a bare lever, with a dotted line for the puck's path.

use super::mallet::Mallet;
use super::{FLOOR, LONG_AGO, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::timing::TimingBot;
use crate::games::striker::acts::rules::wake_the_moon::{Event, HITS, PUCKS, WakeTheMoon};
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::PUCK;
use crate::games::striker::view::tower::{FULCRUM, LEVER, PAD_AT};
use crate::gfx::palette::{CREAM, GOLD, LAMPLIGHT};
use crate::gfx::{Color, Gfx, Pose, Sprite, Vec2, ease, sprite, sprites, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::wake_the_moon),
    explanation: || text!(acts_striker::wake_the_moon_how),
    picture: &[PRESS, Sign::LeadsTo, Sign::Thing(&PUCK), Sign::LeadsTo, Sign::Drawn(woken_moon)],
    start: start::<View>,
};

static MOON: Sprite = sprite!("striker/circuit/moon");
/// After each number of hits.
static FACES: [Sprite; 3] = sprites!("striker/circuit/moon-": "asleep" "peeking" "rung");

const MIDNIGHT: Color = Color::from_hex(0x2f5aa0);
const ART_RADIUS: f32 = 122.0;
const MOON_Y: f32 = -95.0;
const PUCK_Y: f32 = FLOOR - 40.0;
const PIVOT: Vec2 = vec2(56.0, -40.0);
/// Units a second.
const STRAY_SPEED: f32 = 1000.0;
const DOTS: u32 = 9;

struct View {
    mallet: Mallet,
    since_bonk: f32,
    since_miss: f32,
}

fn draw_moon(hits: u32, pose: Pose, gfx: &mut Gfx) {
    gfx.sprite(&MOON, pose);
    gfx.frame_of(&FACES, hits as usize, pose);
}

fn woken_moon(gfx: &mut Gfx) {
    draw_moon(HITS, Pose::at(0.0, 0.0).size(23.0 / ART_RADIUS), gfx);
}

impl View {
    fn draw_pucks(&self, act: &WakeTheMoon, moment: Moment, gfx: &mut Gfx) {
        let top = MOON_Y + act.radius;
        let mut left = PUCKS - act.hits - act.misses;
        if let Some(puck) = act.puck {
            let y = ease::lerp(PUCK_Y, top, ease::lerp(puck.was, puck.height, moment.blend));
            gfx.glow(vec2(0.0, y + 30.0), vec2(20.0, 60.0), GOLD);
            gfx.sprite(&PUCK, Pose::at(0.0, y).stretch(0.8, 1.3));
            left -= 1;
        } else if act.is_loaded() {
            gfx.sprite(&PUCK, vec2(0.0, PUCK_Y));
            left -= 1;
        }
        for spare in 0..left {
            gfx.sprite(&PUCK, vec2(-62.0 - 48.0 * spare as f32, FLOOR - 12.0));
        }
        let stray = Pose::at(0.0, top - STRAY_SPEED * self.since_miss);
        gfx.sprite(&PUCK, stray.fade(2.0 - 8.0 * self.since_miss));
        let rebound = vec2(-110.0, 700.0 * self.since_bonk) * self.since_bonk;
        let tumbling = Pose::at(0.0, top).moved(rebound).turn(600.0 * gfx.idle(self.since_bonk));
        gfx.sprite(&PUCK, tumbling.fade(2.0 - 5.0 * self.since_bonk));
    }
}

impl ActView for View {
    type Act = WakeTheMoon;
    type Bot = TimingBot;

    fn new(_act: &WakeTheMoon) -> Self {
        Self { mallet: Mallet::new(), since_bonk: LONG_AGO, since_miss: LONG_AGO }
    }

    fn react(&mut self, event: Event, act: &WakeTheMoon, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Waggled => self.mallet.waggle(audio),
            Event::Launched => self.mallet.hit(audio),
            Event::Bonked => {
                self.since_bonk = 0.0;
                self.mallet.sparks.sparks(vec2(0.0, MOON_Y + act.radius), 9, 520.0, GOLD);
                audio.play(SOUNDS.sound("bell").transposed(if act.hits < HITS { -12 } else { -5 }));
            }
            Event::Missed => {
                self.since_miss = 0.0;
                audio.play(SOUNDS.sound("swing").transposed(7));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.mallet.animate(seconds);
        self.since_bonk += seconds;
        self.since_miss += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::fairground(MIDNIGHT, moment, gfx);
    }

    fn draw(&self, act: &WakeTheMoon, moment: Moment, gfx: &mut Gfx) {
        for dot in 1..=DOTS {
            let y = ease::lerp(PUCK_Y - 6.0, MOON_Y + 72.0, dot as f32 / DOTS as f32);
            gfx.circle(vec2(0.0, y), 3.5, CREAM.with_alpha(0.8));
        }
        props::pointer(Pose::at(0.0, MOON_Y + 56.0).turn(180.0), moment.seconds, gfx);
        gfx.ring(vec2(0.0, MOON_Y), act.radius + 5.0, 3.0, GOLD.with_alpha(0.7));
        let at = vec2(act.moon_x(moment.blend - 1.0), MOON_Y);
        let jolt = ease::quiver(gfx.idle(self.since_bonk), 5.0, 0.8);
        let moon = Pose::from(at).size(act.radius / ART_RADIUS).turn(25.0 * jolt);
        gfx.glow(at, Vec2::splat(2.4 * act.radius), LAMPLIGHT.with_alpha(0.4 + 0.25 * act.hits as f32));
        draw_moon(act.hits, moon.stretch(1.0 + 0.25 * jolt, 1.0 - 0.25 * jolt), gfx);
        gfx.group(Pose::at(0.0, FLOOR).size(0.54), |gfx| {
            gfx.sprite(&LEVER, Pose::from(PIVOT).turn(-5.0 + 15.0 * self.mallet.down()));
            gfx.sprite(&FULCRUM, PIVOT);
            self.mallet.draw_with_hero(1, moment, gfx);
            self.mallet.draw_burst(PAD_AT, gfx);
        });
        self.draw_pucks(act, moment, gfx);
        self.mallet.sparks.draw(gfx);
        props::pips(&MOON, act.hits, HITS, gfx);
    }
}
