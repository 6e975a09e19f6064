//! Whether the next phrase is worth its risk. Heights here are as they would be against the first rival.

use super::senses::Standing;
use crate::sim::Skill;

/// What it reckons a won bout to be worth.
const WIN: f32 = 800.0;
/// What it expects to bank in a bar: a flawless player's, and what a novice falls short of that by.
const BEST_PACE: f32 = 36.0;
const NOVICE_SHORTFALL: f32 = 18.0;
/// The bars that pass between the end of one climb and the first beat of the next.
const RESTART_BARS: f32 = 2.0;

/// The chance of a normal error being more than this many standard deviations, either way.
pub fn chance_beyond(deviations: f32) -> f32 {
    libm::erfcf(deviations / std::f32::consts::SQRT_2)
}

/// `risks` has the chance of a slip on each note.
pub fn goes_on(standing: &Standing, skill: Skill, risks: impl Iterator<Item = f32>) -> bool {
    let (mut no_slip, mut one_slip) = (1.0, 0.0);
    for risk in risks {
        one_slip = one_slip * (1.0 - risk) + no_slip * risk;
        no_slip *= 1.0 - risk;
    }
    let survival = if standing.wobbles { no_slip } else { no_slip + one_slip };
    // What it is worth to bank this much, and to start again after this many bars.
    let prospect = |height: f32, bars: f32| {
        let to_come = (BEST_PACE - NOVICE_SHORTFALL * skill.aim_error) * (standing.bars_left - bars).max(0.0);
        let margin = (height - standing.needed) / standing.scale + to_come;
        let is_sure = height >= standing.needed;
        let chance = if is_sure { 1.0 } else { chance_beyond(-margin / (0.45 * to_come + 10.0)) / 2.0 };
        height / standing.scale + to_come + WIN * chance
    };
    let Standing { at_stake, worth, .. } = *standing;
    let lift = worth * (1.0 - 0.3 * skill.aim_error);
    let going_on = survival * prospect(at_stake + lift, RESTART_BARS + 1.0)
        + (1.0 - survival) * prospect(0.0, RESTART_BARS);
    at_stake == 0.0 || going_on >= prospect(at_stake, RESTART_BARS)
}
