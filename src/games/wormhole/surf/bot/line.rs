//! Finds the best line through what is in sight, on a grid, by working back from the far end.

use super::taste::Taste;
use crate::games::wormhole::rules::Power;
use crate::games::wormhole::rules::debris::Hull;
use crate::games::wormhole::rules::physics::PICKUP_REACH;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::ship::{SURF_REACH, Ship};
use crate::games::wormhole::surf::rules::thing::{Danger, Hazard, MIDDLE};
use crate::sim::Limited;

/// Between the grid's points, along the course and across it.
const STEP: f32 = 40.0;
const LANE: f32 = 10.0;
const LANES: usize = 43;
/// The bot steers for the line as it is this many steps on.
const LOOK: usize = 2;
/// What it costs to touch something, and to move one lane in one step.
const CRASH: f32 = 30.0;
const SWERVE: f32 = 0.02;

fn height(lane: usize) -> f32 {
    MIDDLE + LANE * (lane as f32 - (LANES / 2) as f32)
}

/// The height to steer for. `ship` is where the bot believes it to be.
pub fn aim(seen: &Surf, ship: &Ship, taste: &Taste) -> f32 {
    let steps = ((seen.ship.x() + seen.sight() - ship.x()) / STEP).max(LOOK as f32) as usize;
    let sideways = if ship.ride == Some(Ride::Board) { 780.0 } else { 250.0 };
    let most_lanes = (sideways / ship.progress.speed() * STEP / LANE).round() as usize;
    let best_from = |lane: usize, reach: usize, values: &[f32; LANES]| {
        let value = |to: usize| (values[to] - SWERVE * lane.abs_diff(to).pow(2) as f32 / reach as f32, to);
        let reachable = lane.saturating_sub(reach)..(lane + reach + 1).min(LANES);
        reachable.map(value).fold((f32::MIN, lane), |best, next| if next.0 > best.0 { next } else { best })
    };
    let mut values = [0.0; LANES];
    for step in (LOOK..=steps).rev() {
        let here = appeal(seen, ship, ship.x() + STEP * step as f32, taste);
        values = std::array::from_fn(|lane| here[lane] + best_from(lane, most_lanes, &values).0);
    }
    let drift = if ship.ride == Some(Ride::Board) { 0.0 } else { 0.5 * ship.velocity / ship.handling().drag };
    let lane = (((ship.y + drift - height(0)) / LANE).round() as usize).min(LANES - 1);
    height(best_from(lane, LOOK * most_lanes + 1, &values).1)
}

/// How much the bot would like to be in each lane at `x`.
fn appeal(seen: &Surf, ship: &Ship, x: f32, taste: &Taste) -> [f32; LANES] {
    let tunnel = &seen.course.tunnel;
    let hull = Hull { x, ..ship.hull() };
    let outer = Side::BOTH.map(|side| tunnel.wave(side, x));
    let island =
        tunnel.island(x).map(|island| (island.spine(x), Side::BOTH.map(|side| island.edge(side, x))));
    let walls = |y: f32| match island {
        Some((spine, [edge, _])) if y < spine => [outer[0], edge],
        Some((_, [_, edge])) => [edge, outer[1]],
        None => outer,
    };
    let mut appeal = std::array::from_fn(|lane| {
        let y = height(lane);
        let [top, foot] = walls(y);
        let side = Side::towards(2.0 * y - top - foot);
        let gap = (y - top).min(foot - y) - hull.radius;
        // It knows better than to want a gap in the wave, or the island's point.
        let is_unwanted = tunnel.is_open(side, x, y) || taste.longs_for == Some(side.opposite());
        let squeeze = (1.0 - gap / taste.gap.min(taste.berth + 20.0)).max(0.0);
        -((gap - taste.gap).abs() / SURF_REACH).min(if taste.gap > SURF_REACH { 3.0 } else { 0.8 })
            - if is_unwanted { 0.6 } else { 0.0 }
            - CRASH * cube(squeeze)
    });
    for hazard in seen.course.hazards.iter().filter(|hazard| is_feared(hazard, seen, x, taste)) {
        // Debris is taken for the circle that it sweeps, and a black hole is given more room for its pull.
        let round = matches!(hazard.danger, Danger::Debris(_)).then(|| hazard.half_length() - 4.0);
        let extra = if hazard.danger == Danger::Hole { 25.0 } else { 0.0 };
        let has_twin = ship.ride == Some(Ride::Twins);
        let clearance = |y: f32| match round {
            Some(radius) => Hull { y, ..hull }.distance_to(hazard.at.x, hazard.at.y) - radius,
            None => hazard.clearance(&Hull { y, ..hull }, ship.ride) - extra,
        };
        for (lane, appeal) in appeal.iter_mut().enumerate() {
            let y = height(lane);
            let twin = if has_twin { walls(y).iter().sum::<f32>() - y } else { y };
            let squeeze = 1.0 - clearance(y).min(clearance(twin)) / (taste.berth + 10.0);
            *appeal -= CRASH * cube(squeeze.limited(0.0, 1.5));
        }
    }
    for pickup in seen.course.pickups.iter().filter(|pickup| (pickup.at.x - x).abs() <= STEP / 2.0) {
        for (lane, appeal) in appeal.iter_mut().enumerate() {
            if (height(lane) - pickup.at.y).abs() < PICKUP_REACH {
                *appeal += taste.worth(pickup.prize);
            }
        }
    }
    appeal
}

fn is_feared(hazard: &Hazard, seen: &Surf, x: f32, taste: &Taste) -> bool {
    let destroys = seen.ship.ride == Some(Ride::Whale) && seen.ride_ticks > 120
        || seen.ship.powers[Power::Overdrive as usize] > 120;
    let is_in_sight = hazard.at.x - hazard.half_length() < seen.ship.x() + seen.sight();
    is_in_sight
        && (hazard.at.x - x).abs() < hazard.half_length() + taste.berth + STEP
        && !(destroys && hazard.is_loose())
}

fn cube(x: f32) -> f32 {
    x * x * x
}
