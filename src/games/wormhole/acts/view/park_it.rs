//! Park it: the Bumble, with a dial for its speed, comes down to a pad on a whale's back.

use super::{BUMBLE, PLANET, SOOT, puff, sky};
use crate::audio::Audio;
use crate::games::wormhole::acts::rules::park_it::{Event, ParkIt};
use crate::games::wormhole::acts::rules::pilot::Pilot;
use crate::games::wormhole::rules::HEIGHT;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::{self, ZONE_COLORS, ZoneColors};
use crate::games::wormhole::view::flourishes::Flourishes;
use crate::games::wormhole::view::props;
use crate::games::wormhole::view::space::{self, Wall};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, LILAC, RED, WHITE};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, start};
use crate::play::{Sign, draw_cross, draw_tick};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::{Layout, icons};

pub const SCRIPT: Script = Script {
    order: || text!(acts_wormhole::park_it),
    explanation: || text!(acts_wormhole::park_it_explained),
    picture: &[Sign::Press(Action::Confirm, None), Sign::LeadsTo, Sign::Drawn(braking_sign)],
    start: start::<ParkView>,
};

static WHALE: Sprite = sprite!("surf/whale");
static WHALE_TAIL: Sprite = sprite!("surf/whale-tail");

const COLORS: ZoneColors = ZONE_COLORS[3];
const PAD: Rect = Rect::new(-72.0, 92.0, 144.0, 16.0);
const WAVE_Y: f32 = 188.0;
/// From the middle of the ship to its feet.
const STANCE: f32 = 50.0;

struct ParkView {
    flourishes: Flourishes,
}

impl ActView for ParkView {
    type Act = ParkIt;
    type Bot = Pilot<ParkIt>;

    fn new(_act: &ParkIt) -> Self {
        let mut flourishes = Flourishes::new();
        flourishes.particles.force = Vec2::Y * 400.0;
        Self { flourishes }
    }

    fn react(&mut self, event: Event, _act: &ParkIt, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Puffed => audio.play(puff()),
            Event::Parked => {
                self.flourishes.particles.confetti(PAD.center(), 50, Vec2::NEG_Y * 950.0);
                audio.play(SOUNDS.sound("buy"));
            }
            Event::Crashed => {
                self.flourishes.wreck(PAD.center());
                audio.play(SOUNDS.sound("crash"));
                return Some(text!(acts_wormhole::too_fast));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.flourishes.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        sky(COLORS, 0.0, moment, gfx);
        gfx.sprite(&PLANET, Pose::at(135.0, -20.0).size(0.6).fade(0.35));
        swell(WAVE_Y - 45.0, 0.4, moment, gfx);
    }

    fn draw(&self, act: &ParkIt, moment: Moment, gfx: &mut Gfx) {
        let time = gfx.idle(moment.seconds);
        let crash = moment.since_loss().filter(|_| act.has_crashed());
        // The whale is ducked by a crash, and bobs for a good landing.
        let ducked = crash.map_or(0.0, |age| ease::overshoot(age / 0.35));
        let bob = moment.since_win().map_or(0.0, |age| ease::quiver(age, 2.0, 1.2));
        let ride = Pose::at(0.0, 30.0 * ducked + 12.0 * gfx.idle(bob)).turn(7.0 * ducked);
        let at = vec2(0.0, PAD.y - STANCE - ease::lerp(act.height_before, act.height, moment.blend));
        gfx.group(self.flourishes.shaken(ride, gfx), |gfx| {
            whale(time, gfx);
            pad(act.height, time, gfx);
            let tint = if crash.is_some() { SOOT } else { WHITE };
            let pose = Pose::from(at + Vec2::Y * 20.0 * ducked).turn(195.0 * ducked).tint(tint);
            gfx.group(pose, |gfx| lander(act.burn > 0 && moment.end.is_none(), time, gfx));
        });
        swell(WAVE_Y, 1.0, moment, gfx);
        gfx.group(at - Vec2::X * 122.0, |gfx| dial(act.speed / act.safe_speed, gfx));
        self.flourishes.draw(gfx);
    }
}

/// One of the game's waves, lying at `y`.
fn swell(y: f32, nearness: f32, moment: Moment, gfx: &mut Gfx) {
    const REST: f32 = HEIGHT - 100.0;
    let pose = Pose::at(0.0, y - REST).fade(nearness);
    let view = pose.part_in(moment.view);
    let height = &|x: f32| REST + 9.0 * wave(x / 150.0 + nearness);
    let wall = Wall { side: Side::Floor, color: COLORS.floor, glow: 0.5, span: space::across(view), height };
    let distance = 40.0 * nearness * gfx.idle(moment.seconds);
    gfx.group(pose, |gfx| space::wall(wall, view, distance, moment.seconds, gfx));
}

fn whale(time: f32, gfx: &mut Gfx) {
    gfx.group(Pose::at(-8.0, 162.0).size(1.6), |gfx| {
        gfx.sprite(&WHALE_TAIL, Pose::at(-70.0, 0.0).turn(14.0 * wave(0.6 * time)));
        gfx.sprite(&WHALE, Vec2::ZERO);
    });
}

/// With arrows down to it, in what room there is under a ship at this height.
fn pad(height: f32, time: f32, gfx: &mut Gfx) {
    gfx.rect(
        Rect { y: PAD.y - 70.0, h: 70.0, ..PAD.inset(6.0) },
        Fill { top: GOLD.with_alpha(0.0), foot: GOLD.with_alpha(0.4) },
    );
    for above in [30.0, 56.0, 82.0] {
        let pose = Pose::at(0.0, PAD.y - above + 4.0 * wave(time)).size(1.8).turn(90.0).tint(GOLD);
        gfx.sprite(&icons::CHEVRON, pose.fade((height - above) / 40.0));
    }
    gfx.rounded(PAD.inset(-3.0), 9.0, INK);
    gfx.rounded(PAD, 6.0, Fill::GOLD);
    for stripe in 0..5 {
        gfx.rounded(PAD.column(stripe, 5, 0.0).centred(14.0, 6.0), 3.0, INK);
    }
}

fn lander(is_burning: bool, time: f32, gfx: &mut Gfx) {
    let burn = if is_burning { 1.0 + 0.12 * wave(11.0 * time) } else { 0.2 };
    gfx.sprite(&art::FLAME, Pose::at(0.0, 28.0).size(1.9).turn(-90.0).stretch(burn, 1.0));
    for way in [-1.0, 1.0] {
        let foot = vec2(38.0 * way, STANCE - 6.0);
        for (width, color) in [(11.0, INK), (5.0, LILAC)] {
            gfx.line(&[vec2(22.0 * way, 15.0), foot], width, color);
            gfx.rounded(Rect::new(foot.x - 9.0, foot.y, 18.0, 0.0).inset(-width / 2.0), width, color);
        }
    }
    props::craft(BUMBLE, Pose::at(0.0, 0.0).size(2.0), 0.0, time, gfx);
}

/// `speed` is 1 at the most that is safe, where the needle stands upright.
fn dial(speed: f32, gfx: &mut Gfx) {
    const REACH: f32 = 0.3;
    let is_safe = speed <= 1.0;
    gfx.circle(Vec2::ZERO, 44.0, INK);
    gfx.ring(Vec2::ZERO, 42.0, 3.0, CREAM);
    gfx.arc(Vec2::ZERO, 31.0, -REACH..-0.03, 10.0, GREEN);
    gfx.arc(Vec2::ZERO, 31.0, 0.03..REACH, 10.0, RED);
    gfx.group(Pose::at(0.0, 0.0).turn(360.0 * REACH * (speed - 1.0).limited(-1.0, 1.0)), |gfx| {
        gfx.polygon(&[vec2(0.0, -36.0), vec2(5.0, 0.0), vec2(-5.0, 0.0)], WHITE);
    });
    gfx.circle(Vec2::ZERO, 6.0, WHITE);
    let mark = if is_safe { draw_tick } else { draw_cross };
    mark(Vec2::Y * 30.0, 14.0, gfx);
}

fn braking_sign(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, -10.0).size(0.34), |gfx| lander(true, 0.0, gfx));
}
