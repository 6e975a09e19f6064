//! Gate race: one lane of sliding gates, with a finish at the top.

use super::{DART, NEVER, PLANET, SOOT, UP, finish_line, rocket_sign, sky};
use crate::audio::Audio;
use crate::games::wormhole::acts::rules::gate_race::{DASH_SECONDS, Event, GATES, GateRace, LIVES, Racer};
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::ZONE_COLORS;
use crate::games::wormhole::view::props;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, LILAC, NIGHT, RED, WHITE, mix};
use crate::gfx::{Fill, Gfx, Particles, Pose, Rect, Vec2, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, LANE, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::{Layout, icons};

pub const SCRIPT: Script = Script {
    order: || text!(acts_wormhole::gate_race),
    explanation: || text!(acts_wormhole::gate_race_explained),
    picture: &[Sign::Press(Action::Confirm, None), Sign::Drawn(open_gate_sign)],
    start: start::<RaceView>,
};

const START_Y: f32 = 124.0;
/// From one gate to the next. The ship waits midway between them.
const PITCH: f32 = 73.0;
const HALF_WIDTH: f32 = 39.0;
const BUMP_SECONDS: f32 = 0.2;

struct RaceView {
    sparks: Particles,
    since_dash: f32,
    since_bump: f32,
}

impl ActView for RaceView {
    type Act = GateRace;
    type Bot = Racer;

    fn new(_act: &GateRace) -> Self {
        Self { sparks: Particles::new(), since_dash: NEVER, since_bump: NEVER }
    }

    fn react(&mut self, event: Event, act: &GateRace, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Dashed => {
                self.since_dash = 0.0;
                self.sparks.sparks(gate_place(act.passed - 1), 7, 140.0, GREEN);
                audio.play(SOUNDS.sound("near-miss").up_the_scale(act.passed));
                if act.passed == GATES {
                    self.sparks.confetti(place(GATES as f32), 20, Vec2::NEG_Y * 260.0);
                }
            }
            Event::Bumped => {
                self.since_bump = 0.0;
                self.sparks.sparks(gate_place(act.passed), 10, 180.0, GOLD);
                audio.play(SOUNDS.sound(if act.lives == 0 { "crash" } else { "smash" }));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.since_dash += seconds;
        self.since_bump += seconds;
        self.sparks.advance(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        sky(ZONE_COLORS[2], 60.0, moment, gfx);
        gfx.sprite(&PLANET, Pose::at(-135.0, -70.0).size(0.9).fade(0.45));
        gfx.sprite(&PLANET, Pose::at(135.0, 95.0).size(0.4).turn(50.0).fade(0.3));
    }

    fn draw(&self, act: &GateRace, moment: Moment, gfx: &mut Gfx) {
        let dashed = ease::out(self.since_dash / DASH_SECONDS);
        let at = place(act.passed as f32 - 1.0 + dashed);
        track(at.y, moment, gfx);
        finish_line(place(GATES as f32).y - 6.0, HALF_WIDTH - 3.0, 6.0, gfx);
        for index in 0..GATES {
            let is_passed = index < act.passed;
            let opening = if is_passed { 1.0 } else { act.opening(index) };
            let pose = Pose::from(gate_place(index)).fade(if index == act.passed { 1.0 } else { 0.8 });
            gfx.group(pose, |gfx| gate(opening, !is_passed && act.is_open(index), gfx));
        }
        self.ship(at, 1.0 - dashed, act, moment, gfx);
        for life in 0..LIVES {
            let pose = Pose::at(66.0 * life as f32 - 33.0, 178.0);
            gfx.sprite(&icons::HEART, pose.size(1.05).tint(INK));
            gfx.sprite(
                &icons::HEART,
                pose.size(0.8).tint(if life < act.lives { RED } else { LILAC.with_alpha(0.15) }),
            );
        }
        self.sparks.draw(gfx);
    }
}

impl RaceView {
    fn ship(&self, at: Vec2, boost: f32, act: &GateRace, moment: Moment, gfx: &mut Gfx) {
        let time = gfx.idle(moment.seconds);
        let lunge = 12.0 * wave(0.5 * (self.since_bump / BUMP_SECONDS).min(1.0));
        let reel = 30.0 * gfx.idle(ease::quiver(self.since_bump, 5.0, 0.7));
        let loop_the_loop = 360.0 * gfx.idle(ease::smooth(moment.since_win().unwrap_or(0.0) / 0.8));
        let capsized = 160.0 * ease::smooth(moment.since_loss().unwrap_or(0.0) / 0.6);
        let pose = Pose::from(at - Vec2::Y * lunge).size(0.9).turn(UP + reel + loop_the_loop + capsized);
        let is_hurt = act.lives == 0 || (!act.is_ready() && self.since_bump < self.since_dash);
        let (tint, burn) = if is_hurt { (SOOT, 0.0) } else { (WHITE, 0.35 + 2.0 * boost) };
        gfx.glow(at, Vec2::splat(48.0), moment.color);
        props::craft(DART, pose.tint(tint), burn, time, gfx);
    }
}

/// Where the ship is after this many gates.
fn place(passed: f32) -> Vec2 {
    vec2(0.0, START_Y - PITCH * passed)
}

fn gate_place(index: usize) -> Vec2 {
    place(index as f32 + 0.5)
}

/// Two waves in the player's colour, which also fills the lane as far as the ship has got.
fn track(ship_y: f32, moment: Moment, gfx: &mut Gfx) {
    let bed = LANE.centred(2.0 * HALF_WIDTH, LANE.h);
    gfx.rounded(bed, 10.0, NIGHT.with_alpha(0.75));
    let flown = Rect { y: ship_y, h: bed.bottom() - ship_y, ..bed };
    gfx.rounded(flown, 10.0, Fill { top: moment.color.with_alpha(0.0), foot: moment.color.with_alpha(0.6) });
    let time = gfx.idle(moment.seconds);
    for way in [-1.0, 1.0] {
        let point = |step: u8| {
            let y = LANE.y + LANE.h * f32::from(step) / 60.0;
            vec2(way * (HALF_WIDTH + 2.0 * wave(y / 50.0 - time)), y)
        };
        let edge: Vec<_> = (0..=60).map(point).collect();
        gfx.line(&edge, 5.0, moment.color);
        gfx.line(&edge, 1.5, mix(moment.color, WHITE, 0.7));
    }
}

/// Two striped doors, with an arrow between them while the ship would fit.
fn gate(opening: f32, is_inviting: bool, gfx: &mut Gfx) {
    const STRIPE: f32 = 13.0;
    let color = if opening >= 0.5 { GREEN } else { RED };
    let edge = opening * (HALF_WIDTH - 5.0);
    for way in [-1.0, 1.0] {
        gfx.group(Pose::at(0.0, 0.0).stretch(way, 1.0), |gfx| {
            let door = Rect::new(edge, -7.0, HALF_WIDTH - edge, 14.0);
            gfx.rounded(door.inset(-2.0), 4.0, INK);
            gfx.rounded(door, 2.0, Fill::lit(color));
            for stripe in 0..(door.w / STRIPE) as usize {
                gfx.rect(Rect { x: edge + 6.0 + STRIPE * stripe as f32, w: 5.0, ..door }, CREAM);
            }
            gfx.circle(Vec2::X * (HALF_WIDTH - 2.0), 8.0, INK);
            gfx.circle(Vec2::X * (HALF_WIDTH - 2.0), 5.5, Fill::lit(color));
        });
    }
    gfx.group(Pose::at(0.0, 0.0).fade(if is_inviting { 1.0 } else { 0.0 }), |gfx| {
        gfx.glow(Vec2::ZERO, vec2(36.0, 22.0), GREEN.with_alpha(0.6));
        gfx.sprite(&icons::CHEVRON, Pose::at(0.0, 0.0).size(1.1).turn(UP).tint(CREAM));
    });
}

fn open_gate_sign(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).size(0.6), |gfx| gate(0.55, false, gfx));
    rocket_sign(gfx);
}
