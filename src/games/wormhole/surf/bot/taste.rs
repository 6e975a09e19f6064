//! What the bot wants of the next few beats.

use crate::games::wormhole::rules::LOW_ENERGY;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::chase::MOST_LEAD;
use crate::games::wormhole::surf::rules::thing::Prize;
use crate::games::wormhole::surf::rules::trick::Trick;

pub struct Taste {
    /// How far from a wave it would like the hull to be.
    pub gap: f32,
    /// The room that it tries to leave round a hazard.
    pub berth: f32,
    /// A wave that it would rather be on.
    pub longs_for: Option<Side>,
    is_greedy: bool,
    is_thirsty: bool,
}

impl Taste {
    /// It still dodges, and goes for orbs when it must. `error` is the standard deviation of the bot's aim.
    pub fn habit(gap: f32, seen: &Surf, error: f32) -> Self {
        Self {
            gap,
            berth: 22.0 + error,
            longs_for: None,
            is_greedy: false,
            is_thirsty: seen.ship.energy < 2.0 * LOW_ENERGY,
        }
    }

    /// It goes closer when a ride would take the hit or a creature is near, and crosses whenever that pays in full.
    pub fn judging(seen: &Surf, error: f32) -> Self {
        let is_pressed = seen.chase.is_some_and(|chase| chase.lead < MOST_LEAD / 2.0);
        let caution = if is_pressed || seen.ship.ride.is_some() { 0.8 } else { 1.0 };
        let is_fresh = seen.judge.freshness(Trick::Crossover) >= 0.5 && !is_pressed;
        Self {
            longs_for: seen.judge.last_close.filter(|_| is_fresh).map(|mark| mark.side.opposite()),
            is_greedy: true,
            ..Self::habit(caution * (24.0 + 1.3 * error), seen, error)
        }
    }

    /// Beside 1 for each step of the line that is [`SURF_REACH`] nearer to where it would like to be.
    pub fn worth(&self, prize: Prize) -> f32 {
        match prize {
            Prize::Orb if self.is_thirsty => 2.5,
            _ if !self.is_greedy => 0.0,
            Prize::Orb => 0.2,
            Prize::Star => 0.7,
            Prize::Power(_) | Prize::Ride(_) => 12.0,
        }
    }
}
