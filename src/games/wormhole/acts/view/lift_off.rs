//! Lift-off: a rocket on a moon, beside a tower of numbers that lead down to a big red button.

use super::{DART, NEVER, PLANET, UP, puff, rocket_sign, sky};
use crate::audio::Audio;
use crate::games::wormhole::acts::rules::lift_off::{Counter, Event, FIRST_COUNT, Launch, LiftOff};
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::ZONE_COLORS;
use crate::games::wormhole::view::props;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, LILAC, NIGHT, RED, VIOLET, mix};
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::{Layout, icons};

pub const SCRIPT: Script = Script {
    order: || text!(acts_wormhole::lift_off),
    explanation: || text!(acts_wormhole::lift_off_explained),
    picture: &[
        Sign::Drawn(button_sign),
        Sign::Press(Action::Confirm, None),
        Sign::LeadsTo,
        Sign::Drawn(rocket_sign),
    ],
    start: start::<LiftOffView>,
};

const GROUND: f32 = 165.0;
/// The foot of the rocket.
const PAD: Vec2 = vec2(-78.0, 146.0);
const ROCKET_SIZE: f32 = 3.6;
const BUTTON: Vec2 = vec2(62.0, 134.0);
const LAMP_PITCH: f32 = 57.0;
const NUMBER: TextStyle = TextStyle::new(Face::Title, 32.0);

struct LiftOffView {
    since_call: f32,
    since_press: f32,
}

impl ActView for LiftOffView {
    type Act = LiftOff;
    type Bot = Counter;

    fn new(_act: &LiftOff) -> Self {
        Self { since_call: NEVER, since_press: NEVER }
    }

    // The numbers are not spoken, since a screen reader would not keep time.
    fn react(&mut self, event: Event, _act: &LiftOff, audio: &mut Audio) -> Option<Text> {
        let (sound, words) = match event {
            Event::Called => (SOUNDS.sound("orb"), None),
            Event::Fidgeted => (puff(), None),
            Event::Launched(Launch::OnTime) => (SOUNDS.sound("overdrive"), None),
            Event::Launched(Launch::Early) => (SOUNDS.sound("crash"), Some(text!(acts_wormhole::too_soon))),
            Event::Launched(Launch::Late) => (SOUNDS.sound("empty"), Some(text!(acts_wormhole::too_late))),
        };
        match event {
            Event::Called => self.since_call = 0.0,
            _ => self.since_press = 0.0,
        }
        audio.play(sound);
        words
    }

    fn animate(&mut self, seconds: f32) {
        self.since_call += seconds;
        self.since_press += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        sky(ZONE_COLORS[4], 0.0, moment, gfx);
        gfx.sprite(&PLANET, Pose::at(-125.0, -135.0).size(0.65).fade(0.5));
        moon(moment.view, gfx);
    }

    fn draw(&self, act: &LiftOff, moment: Moment, gfx: &mut Gfx) {
        let age = moment.since_end();
        tower(gfx);
        self.rocket(act.launch, age, gfx);
        if act.launch.is_some() {
            smoke(age, if act.launch == Some(Launch::OnTime) { 1.0 } else { 0.45 }, gfx);
        }
        for number in 1..=FIRST_COUNT {
            self.lamp(number, act, gfx);
        }
        let pushed = 0.25 * (1.0 - ease::out(self.since_press / 0.3));
        gfx.glow(BUTTON, Vec2::splat(80.0), GOLD.with_alpha(0.7));
        gfx.group(Pose::from(BUTTON).swell(1.0 - pushed), button);
        if act.launch.is_some() {
            // Where the count had really got to.
            let at = place(act.count()) + Vec2::X * 62.0;
            gfx.circle(at, 20.0, INK);
            gfx.sprite(&icons::ARROW, Pose::from(at).size(1.4).turn(180.0).tint(GOLD));
        }
    }
}

impl LiftOffView {
    fn rocket(&self, launch: Option<Launch>, age: f32, gfx: &mut Gfx) {
        let foot = Pose::from(PAD);
        let (pose, burn) = match launch {
            None => {
                let eager = gfx.idle(ease::quiver(self.since_call.min(self.since_press), 5.0, 0.3));
                (foot.stretch(1.0 + 0.06 * eager, 1.0 - 0.06 * eager), 0.0)
            }
            Some(Launch::OnTime) => {
                (foot.moved(gfx.shake(age, 5.0) - Vec2::Y * age * (70.0 + 380.0 * age)), 0.4 + 1.6 * age)
            }
            // It hops, and comes down askew.
            Some(Launch::Early) => {
                let hop = wave(age.min(0.5));
                (foot.moved(Vec2::NEG_Y * 50.0 * hop).turn(-22.0 * ease::overshoot(age / 0.8)), 0.35 * hop)
            }
            // It goes flat, like an old balloon.
            Some(Launch::Late) => {
                let flat = ease::overshoot(age / 0.6);
                (foot.stretch(1.0 + 0.25 * flat, 1.0 - 0.45 * flat), 0.0)
            }
        };
        let upright = Pose::at(0.0, -30.0 * ROCKET_SIZE).size(ROCKET_SIZE).turn(UP);
        gfx.group(pose, |gfx| props::craft(DART, upright, burn, gfx.idle(age), gfx));
    }

    fn lamp(&self, number: u32, act: &LiftOff, gfx: &mut Gfx) {
        let is_lit = act.called.is_some_and(|called| called <= number);
        let is_silent = number < act.last_call;
        let pop = if act.called == Some(number) { 1.0 - ease::out(self.since_call / 0.4) } else { 0.0 };
        let (fill, ink) = match (is_lit, is_silent) {
            (true, _) => (Fill::GOLD, INK),
            (_, true) => (NIGHT.into(), LILAC),
            _ => (Fill::lit(VIOLET), CREAM),
        };
        gfx.group(Pose::from(place(number as f32)).swell(1.0 + 0.5 * gfx.idle(pop)), |gfx| {
            if is_lit {
                gfx.glow(Vec2::ZERO, Vec2::splat(55.0), GOLD.with_alpha(0.6));
            }
            gfx.circle(Vec2::ZERO, 25.0, INK);
            gfx.circle(Vec2::ZERO, 22.0, fill);
            gfx.text(&number.to_string(), Vec2::ZERO, NUMBER.color(ink));
            if is_silent && act.launch.is_none() {
                gfx.sprite(&icons::MUTED, Pose::at(48.0, 0.0).size(1.2).tint(LILAC));
            }
        });
    }
}

/// Where a count is on the tower.
fn place(count: f32) -> Vec2 {
    /// The button is larger than a lamp.
    const HEADROOM: f32 = 12.0;
    BUTTON - Vec2::Y * (LAMP_PITCH * count + HEADROOM * count.limited(0.0, 1.0))
}

fn button(gfx: &mut Gfx) {
    gfx.circle(Vec2::ZERO, 39.0, INK);
    gfx.circle(Vec2::ZERO, 36.0, Fill::GOLD);
    gfx.circle(Vec2::ZERO, 31.0, INK);
    gfx.circle(Vec2::ZERO, 29.0, Fill::lit(RED));
    gfx.text("0", Vec2::ZERO, NUMBER.size(46.0).outlined(3.0));
}

fn button_sign(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).size(0.58), button);
}

/// With the rocket's pad.
fn tower(gfx: &mut Gfx) {
    let steel = mix(DUSK, LILAC, 0.4);
    let frame = Rect::new(BUTTON.x - 30.0, -192.0, 60.0, GROUND + 192.0);
    let brace =
        |step: u8| vec2(frame.x + frame.w * f32::from(step % 2), frame.y + frame.h * f32::from(step) / 10.0);
    gfx.line(&(0..=10).map(brace).collect::<Vec<_>>(), 3.0, steel);
    gfx.border(frame, 6.0, 5.0, steel);
    let pad = Rect::new(PAD.x - 76.0, PAD.y, 152.0, 24.0);
    gfx.rounded(pad.inset(-3.0), 9.0, INK);
    gfx.rounded(pad, 6.0, Fill::lit(steel));
    for light in 0..6 {
        gfx.circle(pad.column(light, 6, 0.0).center(), 4.5, GOLD);
    }
}

fn smoke(age: f32, amount: f32, gfx: &mut Gfx) {
    let spread = amount * ease::out(age / 1.1);
    for cloud in 0..14 {
        let at = PAD + spread * vec2(17.0 * (cloud as f32 - 6.5), 18.0 - 45.0 * scatter(cloud));
        gfx.circle(at, spread * (20.0 + 16.0 * scatter(cloud + 20)), Fill { top: CREAM, foot: LILAC });
    }
}

/// Hills, and cratered ground before them.
fn moon(view: Rect, gfx: &mut Gfx) {
    for (top, length, color) in [(85.0, 260.0, mix(NIGHT, DUSK, 0.8)), (125.0, 170.0, DUSK)] {
        let across = (0..=80).map(|step| view.x + view.w * step as f32 / 80.0);
        let crest: Vec<_> =
            across.map(|x| vec2(x, top + 15.0 * wave(x / length) + 5.0 * wave(x / 71.0))).collect();
        gfx.ribbon(crest.iter().map(|at| [*at, vec2(at.x, GROUND)]), color);
        gfx.line(&crest, 2.0, mix(color, LILAC, 0.15));
    }
    let ground = Rect { y: GROUND, h: view.bottom() - GROUND, ..view };
    gfx.rect(ground, Fill { top: mix(DUSK, VIOLET, 0.55), foot: DUSK });
    for crater in 0..12 {
        let at = vec2(view.x + view.w * crater as f32 / 12.0, GROUND + 10.0 + ground.h * scatter(crater));
        gfx.group(Pose::from(at).stretch(1.0, 0.3), |gfx| {
            gfx.circle(Vec2::ZERO, 14.0 + 14.0 * scatter(crater + 20), NIGHT.with_alpha(0.3));
        });
    }
}
