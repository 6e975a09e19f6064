//! A balloon with a face, on a pump's hose, inside a gold ring that is edged with pins.

use std::f32::consts::TAU;

use super::{FLOOR, LONG_AGO, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::blow_it_up::{BALLOONS, BlowItUp, Blower, Event};
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::BURST;
use crate::games::striker::view::hero::{FACES, Mood};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, RED, TEAL, VIOLET, WHITE};
use crate::gfx::{Color, Fill, Gfx, Particles, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::blow_it_up),
    explanation: || text!(acts_striker::blow_it_up_how),
    picture: &[PRESS, Sign::LeadsTo, Sign::Drawn(filled_ring), Sign::Bad(&BURST)],
    start: start::<View>,
};

static PUMP: Sprite = sprite!("acts/striker-pump");
static PIP: Sprite = sprite!("fair/balloon");

const CENTRE: Vec2 = vec2(0.0, -28.0);
const PUMP_AT: Vec2 = vec2(-138.0, FLOOR + 8.0);
const COLORS: [Color; BALLOONS] = [RED, TEAL];
/// The radius for which a balloon's face is rasterised.
const DRAWN_RADIUS: f32 = 80.0;
const PINS: u32 = 20;
const PIN_LENGTH: f32 = 20.0;

struct View {
    since_tied: f32,
    since_press: f32,
    /// The air of the last one to be tied, which the rules have forgotten.
    tied_air: u32,
    paper: Particles,
}

fn draw_balloon(pose: Pose, radius: f32, color: Color, mood: Mood, gfx: &mut Gfx) {
    gfx.group(pose, |gfx| {
        let knot = [vec2(0.0, radius - 6.0), vec2(10.0, radius + 12.0), vec2(-10.0, radius + 12.0)];
        gfx.polygon(&knot, color);
        gfx.circle(Vec2::ZERO, radius, INK);
        gfx.circle(Vec2::ZERO, radius - 3.0, Fill::lit(color));
        gfx.arc(Vec2::ZERO, 0.76 * radius, 0.83..0.92, 0.1 * radius, WHITE.with_alpha(0.7));
        let face = Pose::at(0.17 * radius, 0.0).size(1.4).swell(radius / DRAWN_RADIUS);
        gfx.frame_of(&FACES, mood as usize, face);
    });
}

fn filled_ring(gfx: &mut Gfx) {
    gfx.ring(Vec2::ZERO, 19.0, 8.0, GOLD);
    draw_balloon(Pose::at(0.0, 0.0).size(0.4), 44.0, RED, Mood::Joyful, gfx);
}

fn draw_ring([inner, outer]: [f32; 2], gfx: &mut Gfx) {
    gfx.circle(CENTRE, outer, INK.with_alpha(0.45));
    gfx.ring(CENTRE, (inner + outer) / 2.0, outer - inner, GOLD);
    gfx.ring(CENTRE, inner, 2.5, CREAM);
    gfx.ring(CENTRE, outer + PIN_LENGTH, 9.0, INK);
    for way in (0..PINS).map(|pin| Vec2::from_angle(TAU * (pin as f32 + 0.5) / PINS as f32)) {
        let (base, half) = (CENTRE + way * (outer + PIN_LENGTH), 6.0 * way.perp());
        gfx.polygon(&[CENTRE + way * outer, base - half, base + half], WHITE);
    }
    gfx.ring(CENTRE, outer + PIN_LENGTH, 4.5, LILAC);
}

/// `push` is 1 with the handle right down.
fn draw_pump(nozzle: Vec2, push: f32, gfx: &mut Gfx) {
    let (from, bend) = (PUMP_AT + vec2(14.0, -16.0), vec2(nozzle.x + 20.0, FLOOR + 20.0));
    let along = |share: f32| from.lerp(bend, share).lerp(bend.lerp(nozzle, share), share);
    let hose: Vec<_> = (0..=16).map(|step| along(step as f32 / 16.0)).collect();
    gfx.line(&hose, 11.0, INK);
    gfx.line(&hose, 6.0, LILAC);
    let grip = PUMP_AT + Vec2::Y * ease::lerp(-108.0, -84.0, push);
    let rod = Rect::new(grip.x - 3.0, grip.y, 6.0, 40.0);
    for (part, color) in [(rod, CREAM), (Rect::new(grip.x - 26.0, grip.y - 6.0, 52.0, 11.0), GOLD)] {
        gfx.rounded(part.inset(-3.0), 8.0, INK);
        gfx.rounded(part, 5.0, Fill::lit(color));
    }
    gfx.sprite(&PUMP, PUMP_AT);
}

impl View {
    /// The one on the hose, or what became of it.
    fn draw_current(&self, act: &BlowItUp, moment: Moment, gfx: &mut Gfx) {
        let [least, most] = act.limits();
        let (radius, color) = (act.radius(act.air), COLORS[act.tied]);
        let burst = Pose::from(CENTRE).size(2.4);
        gfx.prepare(|gfx| gfx.sprite(&BURST, burst));
        match moment.since_loss() {
            Some(age) if act.air > most => {
                gfx.sprite(&BURST, burst.swell(ease::overshoot(age / 0.12)).fade(4.0 - 3.0 * age));
            }
            Some(age) => {
                // It hangs for a moment, to show by how much it fell short, and then whizzes off.
                let flown = (age - 0.35).max(0.0);
                let path = vec2(110.0 * ease::wave(1.6 * flown), -260.0 * flown) * gfx.idle(flown);
                let pose = Pose::from(CENTRE + path).turn(500.0 * gfx.idle(flown));
                draw_balloon(pose, ease::lerp(radius, 14.0, flown), color, Mood::Sheepish, gfx);
            }
            None => {
                let mood = match act.air {
                    0 => Mood::Keen,
                    air if air < least => Mood::Straining,
                    _ => Mood::Joyful,
                };
                let wobble = 0.08 * ease::quiver(self.since_press, 7.0, 0.3);
                let pose = Pose::from(CENTRE).stretch(1.0 + wobble, 1.0 - wobble);
                draw_balloon(pose, radius, color, mood, gfx);
            }
        }
    }

    /// The first floats away at once, and the last stays to be admired.
    fn draw_tied(&self, act: &BlowItUp, gfx: &mut Gfx) {
        let Some(last) = act.tied.checked_sub(1) else { return };
        let gone = if act.tied < BALLOONS { self.since_tied / 0.45 } else { 0.0 };
        let bounce = 0.07 * ease::quiver(gfx.idle(self.since_tied), 4.0, 1.0);
        let pose = Pose::from(CENTRE + vec2(120.0, -260.0) * gfx.idle(gone)).fade(2.0 - 2.0 * gone);
        let radius = act.radius(self.tied_air);
        draw_balloon(pose.stretch(1.0 + bounce, 1.0 - bounce), radius, COLORS[last], Mood::Joyful, gfx);
    }
}

impl ActView for View {
    type Act = BlowItUp;
    type Bot = Blower;

    fn new(_act: &BlowItUp) -> Self {
        Self { since_tied: LONG_AGO, since_press: LONG_AGO, tied_air: 0, paper: Particles::new() }
    }

    fn react(&mut self, event: Event, _act: &BlowItUp, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Began | Event::Sighed => {
                self.since_press = 0.0;
                audio.play(SOUNDS.sound("swing"));
            }
            Event::Notch(notch) => props::click(notch, audio),
            Event::Tied { air } => {
                (self.since_tied, self.tied_air) = (0.0, air);
                self.paper.sparks(CENTRE, 18, 640.0, GOLD);
                audio.play(SOUNDS.sound("bell"));
            }
            Event::Escaped => {
                audio.play(SOUNDS.sound("clear"));
                return Some(text!(acts_striker::too_soon));
            }
            Event::Popped => {
                for quarter in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    self.paper.confetti(CENTRE, 12, 700.0 * quarter);
                }
                audio.play(SOUNDS.sound("thump").transposed(12));
                return Some(text!(acts_striker::too_late));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.since_tied += seconds;
        self.since_press += seconds;
        self.paper.advance(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::big_top(VIOLET, moment, gfx);
    }

    fn draw(&self, act: &BlowItUp, moment: Moment, gfx: &mut Gfx) {
        draw_ring(act.limits().map(|air| act.radius(air)), gfx);
        let push = 0.5 - 0.5 * ease::wave(act.air as f32 / 22.0 + 0.25);
        draw_pump(CENTRE + Vec2::Y * (act.radius(act.air) + 8.0), push, gfx);
        if moment.since_win().is_none() {
            self.draw_current(act, moment, gfx);
        }
        self.draw_tied(act, gfx);
        self.paper.draw(gfx);
        props::pips(&PIP, act.tied as u32, BALLOONS as u32, gfx);
    }
}
