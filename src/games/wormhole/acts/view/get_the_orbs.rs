//! Get the orbs: a dolphin, the trail that it leaves, and a battery to fill.

use super::chase;
use super::{NEVER, UP, WISP, puff, sky};
use crate::audio::Audio;
use crate::games::wormhole::acts::rules::get_the_orbs::{Event, GetTheOrbs, WANTED};
use crate::games::wormhole::acts::rules::pilot::Pilot;
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::{self, ENERGY, ZONE_COLORS};
use crate::games::wormhole::view::flourishes::Flourishes;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, INK};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_wormhole::get_the_orbs),
    explanation: || text!(acts_wormhole::get_the_orbs_explained, count = WANTED as u32),
    picture: &[Sign::Drawn(chase::steering_sign), Sign::LeadsTo, Sign::Good(&art::ORB)],
    start: start::<OrbsView>,
};

static DOLPHIN: Sprite = sprite!("surf/dolphin");
static GALAXY: Sprite = sprite!("wormhole/far-2");

/// How far the dolphin is ahead of the ship.
const LEAD: f32 = 295.0;
/// Behind the ship, between the places where thumbs go.
const GAUGE: Rect = Rect::new(-68.0, 162.0, 160.0, 24.0);

struct OrbsView {
    flourishes: Flourishes,
    since_orb: f32,
}

impl ActView for OrbsView {
    type Act = GetTheOrbs;
    type Bot = Pilot<GetTheOrbs>;

    fn new(_act: &GetTheOrbs) -> Self {
        Self { flourishes: Flourishes::new(), since_orb: NEVER }
    }

    fn react(&mut self, event: Event, act: &GetTheOrbs, audio: &mut Audio) -> Option<Text> {
        let nose = vec2(40.0, act.craft.at.y);
        match event {
            Event::Steered => audio.play(puff()),
            Event::Gathered(count) => {
                self.since_orb = 0.0;
                self.flourishes.particles.sparks(nose, 7, 340.0, ENERGY);
                audio.play(SOUNDS.sound("orb").transposed(-12).up_the_scale(count));
                if count == WANTED {
                    self.flourishes.ripple(nose, ENERGY);
                    audio.play(SOUNDS.sound("overdrive"));
                }
            }
            Event::RanOut => audio.play(SOUNDS.sound("empty")),
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.since_orb += seconds;
        self.flourishes.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        sky(ZONE_COLORS[1], 200.0, moment, gfx);
        gfx.sprite(&GALAXY, Pose::at(-60.0, -20.0).size(1.6).turn(4.0 * gfx.idle(moment.seconds)).fade(0.2));
    }

    fn draw(&self, act: &GetTheOrbs, moment: Moment, gfx: &mut Gfx) {
        let distance = chase::place(&act.craft, moment).x;
        gfx.group(chase::playfield(), |gfx| {
            trail(act, distance, gfx);
            dolphin(act, distance, moment, gfx);
            // With a flat battery it sinks back, and its nose drops.
            let sunk = ease::smooth(moment.since_loss().unwrap_or(0.0));
            let ship = Vec2::Y * act.craft.at.y;
            gfx.group(Pose::from(ship - Vec2::X * 25.0 * sunk).turn(100.0 * sunk), |gfx| {
                gfx.group(-ship, |gfx| chase::ship(WISP, &act.craft, moment, gfx));
            });
            self.flourishes.draw(gfx);
        });
        let jolt = 0.1 * gfx.idle(ease::quiver(self.since_orb, 5.0, 0.25));
        gfx.group(Pose::from(GAUGE.center()).swell(1.0 + jolt), |gfx| battery(act.gathered, gfx));
    }

    fn steered_x(&self, act: &GetTheOrbs) -> f32 {
        chase::steered_x(&act.craft)
    }
}

fn trail(act: &GetTheOrbs, distance: f32, gfx: &mut Gfx) {
    const STEP: f32 = 14.0;
    let first = (distance / STEP) as usize;
    for dot in first + 3..first + (LEAD / STEP) as usize {
        let at = Vec2::from(act.trail(STEP * dot as f32)) - Vec2::X * distance;
        gfx.glow(at, Vec2::splat(6.0), ENERGY.with_alpha(0.7));
    }
    for orb in &act.orbs {
        let ahead = orb.x - distance;
        let grown = ease::overshoot((LEAD - ahead) / 50.0);
        gfx.sprite(&art::ORB, chase::in_sight(ahead, orb.y).size(2.3).turn(-UP).swell(grown));
    }
}

/// It turns a somersault for a winner.
fn dolphin(act: &GetTheOrbs, distance: f32, moment: Moment, gfx: &mut Gfx) {
    let [behind, here] = [-50.0, 0.0].map(|along| Vec2::from(act.trail(distance + LEAD + along)));
    let heading = (here - behind).to_angle().to_degrees();
    let wriggle = 8.0 * wave(2.0 * gfx.idle(moment.seconds));
    let somersault = 360.0 * gfx.idle(ease::smooth(moment.since_win().unwrap_or(0.0)));
    gfx.sprite(&DOLPHIN, Pose::at(LEAD + 10.0, here.y).turn(heading + wriggle - somersault));
}

/// About the origin, with a cell for each orb that is wanted.
fn battery(charge: usize, gfx: &mut Gfx) {
    let case = GAUGE.offset(-GAUGE.center());
    gfx.rounded(Rect::new(case.right(), -7.0, 10.0, 14.0), 3.0, CREAM);
    gfx.rounded(case.inset(-4.0), 8.0, INK);
    gfx.border(case.inset(-3.0), 7.0, 3.0, CREAM);
    for cell in 0..WANTED {
        let fill = if cell < charge { Fill::lit(ENERGY) } else { ENERGY.with_alpha(0.16).into() };
        gfx.rounded(case.inset(1.5).column(cell, WANTED, 3.0), 2.5, fill);
    }
    gfx.sprite(&art::ORB, Pose::at(case.x - 12.0, 0.0).size(1.6));
}
