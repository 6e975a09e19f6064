//! The ship on whatever it is riding, with its gauges and its multiplier.

use super::art::{self, STEP_COLORS};
use super::camera::Shot;
use super::{hud, things};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::meter::{Meter, TOP};
use crate::games::wormhole::surf::rules::ride::{self, Ride};
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::surf::rules::{Event, SHIELD_TICKS, Surf};
use crate::games::wormhole::view::art::ENERGY;
use crate::games::wormhole::view::{gauges, props};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, DUSK, INK, TEAL, WHITE, mix};
use crate::gfx::{Face, Gfx, Pose, TextStyle, Vec2, vec2};
use crate::text::text;

const BADGE_RADIUS: f32 = 23.0;
const TRICK_SECONDS: f32 = 0.45;

/// All of how the ship looks that the rules do not say.
pub struct Rider {
    /// The side of the ship on which the badge flies, and the way that the board faces. Each is from -1 to 1.
    badge_side: Eased,
    footing: Eased,
    since_trick: f32,
    since_step: f32,
    since_mounted: f32,
}

#[derive(Default)]
struct Eased {
    value: f32,
    goal: f32,
}

impl Rider {
    pub fn new() -> Self {
        Self {
            badge_side: Eased { value: 1.0, goal: 1.0 },
            footing: Eased::default(),
            since_trick: f32::MAX,
            since_step: f32::MAX,
            since_mounted: f32::MAX,
        }
    }

    /// The badge keeps to the side that has more room.
    pub fn follow(&mut self, surf: &Surf) {
        if (surf.ship.y - MIDDLE).abs() > 60.0 {
            self.badge_side.goal = (MIDDLE - surf.ship.y).signum();
        }
        self.footing.goal = surf.ship.clings_to.sign();
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::Trick { .. } | Event::BrokeOut(_) => self.since_trick = 0.0,
            Event::Stepped { .. } | Event::WipedOut | Event::CameBack => self.since_step = 0.0,
            Event::Mounted(_) => self.since_mounted = 0.0,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        for Eased { value, goal } in [&mut self.badge_side, &mut self.footing] {
            ease::chase(value, *goal, 0.12, seconds);
        }
        for since in [&mut self.since_trick, &mut self.since_step, &mut self.since_mounted] {
            *since += seconds;
        }
    }

    pub fn draw(&self, surf: &Surf, shot: &Shot, blend: f32, time: f32, gfx: &mut Gfx) {
        let ship = &surf.ship;
        let slope = (ship.y - surf.before.y) / (ship.x() - surf.before.x()).max(1.0);
        // Outside, where nothing can be hit, it is drawn larger.
        let pose = props::attitude(shot.ship, slope, surf.contact).swell(1.0 + 0.45 * shot.outside);
        gfx.glow(shot.ship, Vec2::splat(130.0), WHITE.with_alpha(0.6 * shot.outside));
        let burn = props::burn(ship.is_thrusting(), ship.energy) + ship.boost() + shot.outside;
        let roll = wave(0.25 + gfx.idle(ease::smooth(self.since_trick / TRICK_SECONDS)));
        let arrival = ease::overshoot(self.since_mounted / 0.25);
        props::auras(ship.powers, shot.ship, time, gfx);
        match ship.ride {
            None => props::craft(ship.loadout, pose.stretch(1.0, roll), burn, time, gfx),
            Some(Ride::Board) => on_board(ship.loadout, pose.stretch(1.0, self.footing.value), time, gfx),
            Some(Ride::Whale) => gfx.group(pose.swell(arrival), |gfx| on_whale(ship.loadout, time, gfx)),
            Some(Ride::Twins) => {
                let twin = vec2(0.0, ease::lerp(surf.before.twin, ship.twin, blend));
                spring(shot.ship, twin, time, gfx);
                let mirrored =
                    props::attitude(twin, -slope, 0).tint(mix(WHITE, ENERGY, 0.4)).stretch(1.0, -roll);
                for pose in [mirrored, pose.stretch(1.0, roll)] {
                    props::craft(ship.loadout, pose, burn, time, gfx);
                }
            }
        }
        if ship.is_thrusting() && ship.ride.is_none() {
            props::jet(shot.ship, ship.thrust, time, gfx);
        }
        if surf.shield > 0 {
            let left = surf.shield as f32 / SHIELD_TICKS as f32;
            gfx.sprite(&art::BUBBLE, Pose::from(shot.ship).swell(0.7 + 0.3 * left).fade(0.3 + left));
        }
    }

    pub fn draw_gauges(&self, surf: &Surf, shot: &Shot, since_scrape: f32, time: f32, gfx: &mut Gfx) {
        let reach = match surf.ship.ride {
            _ if surf.outside.is_some() => 90.0,
            // A ride spends no energy, so its time takes that gauge's place.
            Some(_) => {
                let full = surf.ship.loadout.ticks_of(ride::SECONDS);
                gauges::time_left([surf.ride_ticks / 2, full], shot.ship, 76.0, TEAL, time, gfx);
                104.0
            }
            None => {
                gauges::draw(&hud::dials(surf), shot.ship, since_scrape, time, gfx);
                74.0
            }
        };
        // It swings round behind the ship, where it hides nothing that is coming.
        let angle = self.badge_side.value * 80_f32.to_radians();
        let at = shot.ship + vec2(-angle.cos() * 1.3, angle.sin()) * reach;
        let bounce = 1.0 + gfx.idle(0.5 * (1.0 - ease::out(self.since_step / 0.35)));
        gfx.group(Pose::from(at).turn(shot.upright()).swell(bounce), |gfx| badge(surf.meter, gfx));
    }
}

/// At the start, where a first run holds still, a ghost shows the way out to the shallows.
pub fn example(surf: &Surf, gfx: &mut Gfx) {
    let line = |x: f32| {
        vec2(x, ease::lerp(MIDDLE, surf.course.tunnel.wave(Side::Floor, x) - 50.0, ease::smooth(x / 240.0)))
    };
    for dot in 2..26 {
        gfx.circle(line(22.0 * dot as f32), 3.5, WHITE.with_alpha(0.7));
    }
    props::craft(surf.ship.loadout, Pose::from(line(300.0)).fade(0.6), 0.8, 0.0, gfx);
}

/// The multiplier, in a ring that fills towards the next.
pub fn badge(meter: Meter, gfx: &mut Gfx) {
    let color = STEP_COLORS[meter.multiplier as usize - 1];
    let fill = if meter.multiplier == TOP { 1.0 } else { meter.fill.min(1.0) };
    gfx.circle(Vec2::ZERO, BADGE_RADIUS + 6.0, INK);
    gfx.ring(Vec2::ZERO, BADGE_RADIUS, 6.0, DUSK);
    gfx.arc(Vec2::ZERO, BADGE_RADIUS, 0.0..fill, 7.0, color);
    let style = TextStyle::new(Face::Title, 27.0).color(if meter.is_draining() { CREAM } else { color });
    gfx.text(&text!(surf::multiple, multiple = meter.multiplier), Vec2::ZERO, style);
}

/// With the board's underside towards the floor.
pub fn on_board(loadout: Loadout, pose: Pose, time: f32, gfx: &mut Gfx) {
    gfx.group(pose, |gfx| {
        props::craft(loadout, Pose::at(0.0, -4.0).turn(4.0 * wave(time)), 0.8, time, gfx);
        gfx.sprite(&art::RIDES[Ride::Board as usize], Vec2::Y * 16.0);
    });
}

fn on_whale(loadout: Loadout, time: f32, gfx: &mut Gfx) {
    gfx.glow(Vec2::ZERO, vec2(130.0, 80.0), TEAL.with_alpha(0.45));
    things::whale(time, gfx);
    props::craft(loadout, Pose::at(-5.0, -42.0 + 2.0 * wave(1.2 * time)).size(0.7), 0.5, time, gfx);
}

/// What joins the twins.
fn spring(one: Vec2, other: Vec2, time: f32, gfx: &mut Gfx) {
    for (phase, color) in [(0.0, ENERGY), (0.5, WHITE)] {
        let coil = |step: u8| {
            let along = f32::from(step) / 40.0;
            one.lerp(other, along) + Vec2::X * 11.0 * wave(5.0 * along + time + phase) * wave(along / 2.0)
        };
        gfx.line(&(0..=40).map(coil).collect::<Vec<_>>(), 2.5, color.with_alpha(0.6));
    }
}
