//! "Hide!"

use super::{GROUND, NUMBER, Star, scenery, tally};
use crate::audio::Audio;
use crate::games::abduction::acts::rules::hide::{BEATS, Event, Hide, PASS_TICKS, Skulker};
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, CLOAK, Mood, WARNING};
use crate::games::abduction::view::cast;
use crate::gfx::palette::{INK, PALE_GOLD};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_abduction::hide),
    explanation: || text!(acts_abduction::hide_explained),
    picture: &[
        Sign::Thing(&art::CAR),
        Sign::LeadsTo,
        Sign::Press(Action::Confirm, Some(&art::HIDE_ICON)),
        Sign::LeadsTo,
        Sign::Good(&art::SHIMMER),
    ],
    start: start::<View>,
};

const SKY: Color = Color::from_hex(0x6a3f9f);
const SAUCER: Vec2 = vec2(0.0, -62.0);
const ROAD: f32 = GROUND + 42.0;
/// From the middle: where the car waits, and where its light first touches the saucer.
const WAITING: f32 = 148.0;
const TOUCHING: f32 = 96.0;
const TURNING_SECONDS: f32 = 0.5;

struct View {
    star: Star,
    is_hidden: bool,
    /// How far the saucer has faded, from 0 to 1.
    cloak: f32,
    since_pass: f32,
}

impl ActView for View {
    type Act = Hide;
    type Bot = Skulker;

    fn new(_act: &Hide) -> Self {
        Self { star: Star::new(), is_hidden: false, cloak: 0.0, since_pass: TURNING_SECONDS }
    }

    fn react(&mut self, event: Event, act: &Hide, audio: &mut Audio) -> Option<Text> {
        self.is_hidden = act.is_hidden && act.passed < act.passes;
        match event {
            Event::Hid | Event::Showed | Event::RanOut | Event::Seen => self.star.jolt(),
            Event::AllClear => self.since_pass = 0.0,
            Event::Count(_) | Event::Arrived => {}
        }
        audio.play(match event {
            Event::Hid => SOUNDS.sound("hide"),
            Event::Showed => SOUNDS.sound("show"),
            Event::RanOut => SOUNDS.sound("gauge-low"),
            Event::Count(count) => SOUNDS.sound("count").up_the_scale(2 * (BEATS - count) as usize),
            Event::Arrived => SOUNDS.sound("siren"),
            Event::AllClear => SOUNDS.sound("all-clear"),
            Event::Seen => SOUNDS.sound("blocked"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.star.animate(seconds);
        self.since_pass += seconds;
        ease::chase(&mut self.cloak, f32::from(self.is_hidden), 0.12, seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        scenery::town(SKY, moment, gfx);
    }

    fn draw(&self, act: &Hide, moment: Moment, gfx: &mut Gfx) {
        let (x, facing) = self.place_car(act, moment);
        let caught = moment.since_loss().unwrap_or(0.0);
        draw_searchlight(x, ease::lerp(x, SAUCER.x, ease::out(caught / 0.2)), gfx);
        let car = Pose::at(x, ROAD).size(1.1).stretch(facing, 1.0);
        cast::car(car, x * facing.signum(), gfx.idle(moment.seconds), gfx);
        let agent = Pose::at(x - 105.0 * x.signum(), ROAD + 10.0).size(1.7).stretch(x.signum(), 1.0);
        gfx.sprite(&art::AGENT, agent.swell(ease::overshoot((caught - 0.2) / 0.2)));

        let mood = if matches!(act.car, Car::Away(_)) { Mood::Calm } else { Mood::Hushed };
        self.star.draw(Pose::from(SAUCER).size(1.2), mood, self.cloak, moment, gfx);
        draw_gauge(act.gauge as f32 / act.full_gauge as f32, gfx);
        if let Some(count) = act.countdown() {
            gfx.text(&count.to_string(), vec2(0.0, 55.0), NUMBER.size(72.0).color(WARNING).outlined(6.0));
        }
        let emblem = |gfx: &mut Gfx| gfx.sprite(&art::CAR, Pose::at(0.0, 7.0).size(0.21));
        tally(act.passed as usize, act.passes as usize, emblem, gfx);
    }
}

impl View {
    /// Where the car is, and which way it faces: between -1 and 1 while it turns round.
    fn place_car(&self, act: &Hide, moment: Moment) -> (f32, f32) {
        let turned = self.since_pass / TURNING_SECONDS;
        let (before_middle, facing) = match act.car {
            // They have seen nothing, and drive home.
            _ if act.passed == act.passes => (TOUCHING + 420.0 * self.since_pass, -1.0),
            Car::Away(_) => {
                let facing = ease::lerp(-1.0, 1.0, 2.0 * turned - 1.0);
                (ease::lerp(TOUCHING, WAITING, ease::out(turned)), facing)
            }
            Car::Coming(left) => {
                let share = (left as f32 - moment.blend) / (BEATS * act.beat) as f32;
                (ease::lerp(TOUCHING, WAITING, share), 1.0)
            }
            Car::Passing(since) => {
                (ease::lerp(TOUCHING, -TOUCHING, (since as f32 + moment.blend) / PASS_TICKS as f32), 1.0)
            }
        };
        (-act.heading * before_middle, act.heading * facing)
    }
}

/// From the roof of a car at `x`, through `aim` at the saucer's height.
fn draw_searchlight(x: f32, aim: f32, gfx: &mut Gfx) {
    let lamp = vec2(x, ROAD - 66.0);
    let spot = vec2(aim, SAUCER.y);
    let end = lamp.lerp(spot, 1.9);
    let rungs = [-1.0, 1.0].map(|side| [lamp + Vec2::X * 7.0 * side, end + Vec2::X * 38.0 * side]);
    gfx.ribbon(rungs.into_iter(), Fill::fading(PALE_GOLD.with_alpha(0.9)));
    gfx.glow(spot, vec2(42.0, 60.0), PALE_GOLD.with_alpha(0.6));
}

fn draw_gauge(share: f32, gfx: &mut Gfx) {
    let track = Rect::new(-38.0, SAUCER.y + 46.0, 96.0, 14.0);
    let icon = vec2(track.x - 17.0, track.center().y);
    gfx.rounded(Rect::new(track.x - 3.0, track.y - 3.0, track.w + 6.0, track.h + 6.0), 10.0, INK);
    gfx.rounded(
        Rect { w: track.w * share, ..track },
        7.0,
        Fill::lit(if share < 0.25 { WARNING } else { CLOAK }),
    );
    gfx.circle(icon, 17.0, INK);
    gfx.sprite(&art::HIDE_ICON, Pose::from(icon).size(0.55));
}
