//! The gauges that fly with the ship, since that is where the player's eyes are.

use super::art::{self, ENERGY, POWER_COLORS};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::{FATAL_CONTACT, LOW_ENERGY, Power, WARNING_TICKS};
use crate::gfx::ease::wave;
use crate::gfx::palette::{GREEN, INK, RED};
use crate::gfx::{Color, Gfx, Pose, Vec2};
use crate::ui::Layout;

/// In turns from the ceiling's side: straight behind the ship, and how far the energy's arc reaches each way from there.
const ASTERN: f32 = 0.75;
const REACH: f32 = 0.15;
const ENERGY_RADIUS: f32 = 68.0;
/// For each power.
const POWER_RADII: [f32; 2] = [48.0, 57.0];
/// The hull's gauge stays for this long after a scrape, which is over too soon to read.
const HULL_SECONDS: f32 = 0.7;

/// What the gauges show.
pub struct Dials {
    pub loadout: Loadout,
    pub energy: f32,
    /// Of the energy's arc.
    pub opacity: f32,
    /// The ticks left of each [`Power`].
    pub powers: [u32; 2],
    /// Ticks in a row of touching a wave.
    pub contact: u32,
}

pub fn draw(dials: &Dials, ship: Vec2, since_scrape: f32, time: f32, gfx: &mut Gfx) {
    let is_low = dials.energy <= LOW_ENERGY;
    let throb = if is_low { 1.0 + 0.08 * wave(2.0 * time) } else { 1.0 };
    gfx.group(Pose::from(ship).swell(throb).fade(dials.opacity), |gfx| {
        energy(dials.energy / dials.loadout.tank(), if is_low { RED } else { ENERGY }, gfx)
    });
    for power in Power::ALL {
        let ticks = [dials.powers[power as usize], dials.loadout.ticks_of(power.seconds())];
        time_left(ticks, ship, POWER_RADII[power as usize], POWER_COLORS[power as usize], time, gfx);
    }
    if since_scrape < HULL_SECONDS {
        gfx.group(Pose::from(ship).fade(3.0 * (1.0 - since_scrape / HULL_SECONDS)), |gfx| {
            hull(dials.contact, gfx)
        });
    }
}

/// An arc ahead of the ship, for the ticks that are left out of so many.
pub fn time_left([left, full]: [u32; 2], ship: Vec2, radius: f32, color: Color, time: f32, gfx: &mut Gfx) {
    let share = left as f32 / full as f32;
    let width = if left < WARNING_TICKS { 6.0 + 2.0 * wave(2.5 * time) } else { 5.0 };
    gfx.arc(ship, radius, 0.25 - share / 2.0..0.25 + share / 2.0, width, color);
}

/// An arc behind a ship at the origin, which shrinks towards its middle.
fn energy(share: f32, color: Color, gfx: &mut Gfx) {
    let arc = |share: f32| ASTERN - REACH * share..ASTERN + REACH * share;
    gfx.arc(Vec2::ZERO, ENERGY_RADIUS, arc(1.0), 12.0, INK);
    gfx.arc(Vec2::ZERO, ENERGY_RADIUS, arc(1.0), 4.0, color.with_alpha(0.3));
    gfx.arc(Vec2::ZERO, ENERGY_RADIUS, arc(share), 8.0, color);
}

/// A pip ahead of the ship for each tick of contact that it could take.
fn hull(contact: u32, gfx: &mut Gfx) {
    for pip in 0..FATAL_CONTACT {
        let at = Vec2::from_angle(0.3 * (pip as f32 - 2.0)) * ENERGY_RADIUS;
        gfx.circle(at, 8.0, INK);
        if pip < contact {
            gfx.ring(at, 4.5, 2.0, RED);
        } else {
            gfx.circle(at, 6.0, GREEN);
        }
    }
}

/// A lesson's picture of a ship with all its energy.
pub fn full_tank(gfx: &mut Gfx) {
    let degrees = if gfx.screen().is_tall() { -90.0 } else { 0.0 };
    gfx.group(Pose::at(0.0, 0.0).turn(degrees).size(0.42), |gfx| {
        gfx.group(Vec2::X * 18.0, |gfx| energy(1.0, ENERGY, gfx));
        gfx.sprite(&art::SHIPS[0], Pose::at(10.0, 0.0).size(1.3));
    });
}
