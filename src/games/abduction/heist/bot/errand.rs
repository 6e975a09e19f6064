//! What the bot would do if nobody were watching: whom to lift, and when to deliver.

use super::{Thief, Wish};
use crate::games::abduction::heist::rules::Heist;
use crate::games::abduction::heist::rules::being::Being;
use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::{HOOK, REACH};
use crate::games::abduction::heist::rules::night::Theft;
use crate::games::abduction::heist::rules::saucer::Saucer;
use crate::games::abduction::heist::rules::street::LENGTH;
use crate::sim::{Limited, TICK};

/// How far off it sees people. Those who are ordered, and witnesses, are marked wherever they are.
const SIGHT: f32 = 480.0;
/// How far out of its way to the beam it will go for one more.
const DETOUR: f32 = 100.0;

impl Thief {
    pub(super) fn errand(&mut self, seen: &Heist) -> Wish {
        let x = seen.saucer.hatch.x;
        let go = |x: f32, lowers| Wish { x, lowers, ..Wish::default() };
        if seen.night.theft == Theft::Open {
            return go(HOOK.x, (x - HOOK.x).abs() < 80.0);
        }
        // Once it has set off for the beam, only those on its way can tempt it.
        self.is_delivering &= !seen.chain.links.is_empty();
        let quarry = self.quarry(seen);
        let has_enough = !seen.chain.links.is_empty() && self.has_enough(seen, quarry);
        self.is_delivering |= has_enough;
        if has_enough || self.is_delivering && (quarry.is_none() || self.habits.delivers_at.is_some()) {
            return go(seen.mothership.goal, false);
        }
        if !(100.0..LENGTH - 100.0).contains(&x) {
            self.heading = (LENGTH / 2.0 - x).signum();
        }
        let Some(quarry) = quarry.filter(|_| !self.habits.sweeps) else {
            return go(x + 300.0 * self.heading, self.habits.sweeps);
        };
        let lag = self.reaction.ticks() as f32 * self.wits + 14.0;
        let goal = quarry.at.x + (quarry.at.x - quarry.before.x) * lag + self.misjudgement;
        let end = seen.chain.end().at.x;
        // It aims off for the wind, once the chain has settled.
        let windage =
            (x - end).limited(-120.0, 120.0) * f32::from(seen.night.wind() > 0.0 && (goal - x).abs() < 130.0);
        go(goal + windage, (goal - x).abs() < 130.0 && self.is_clear(end, goal, quarry, seen))
    }

    /// Whether a low chain would meet no snag and no junk on its way.
    fn is_clear(&self, end: f32, goal: f32, quarry: &Being, seen: &Heist) -> bool {
        let is_on_way = |x: f32, margin: f32| (end.min(goal) - margin..end.max(goal) + margin).contains(&x);
        let can_snag = !seen.chain.links.is_empty() && !seen.kit.has(Gadget::Butter);
        let is_close = (end - goal).abs() < REACH;
        let has_snag = can_snag && seen.street.snags.iter().any(|snag| is_on_way(snag.x, snag.half_width()));
        let is_junk = |being: &Being| seen.spoils(being.who.kind) && is_on_way(being.at.x, REACH * self.wits);
        is_close || !has_snag && (!quarry.is_in_street() || !seen.crowd.beings.iter().any(is_junk))
    }

    /// The handiest person, allowing for what each is worth and for who is near them.
    fn quarry<'a>(&self, seen: &'a Heist) -> Option<&'a Being> {
        let x = seen.saucer.hatch.x;
        let is_prized = |being: &Being| seen.night.is_ordered(being.who.kind) || being.is_witness();
        let is_wanted = |being: &&Being| {
            let is_sheltered = being.at.y > seen.street.surface(being.at.x);
            let is_known = (being.at.x - x).abs() < SIGHT || is_prized(being);
            let beam = seen.mothership.goal;
            let is_on_way =
                !self.is_delivering || (x.min(beam) - DETOUR..x.max(beam) + DETOUR).contains(&being.at.x);
            is_on_way && !seen.spoils(being.who.kind) && being.can_be_lifted() && !is_sheltered && is_known
        };
        let cost = |being: &Being| {
            let guards = seen.pursuers.iter().filter(|guard| guard.role.is_on_foot());
            let is_guarded = guards.filter(|guard| (guard.at.x - being.at.x).abs() < 170.0).count() as f32;
            let prize = match being.who.kind {
                Kind::Director if self.habits.minds_orders && seen.night.orders[1].missing.is_empty() => {
                    3000.0
                }
                kind if self.habits.minds_orders && kind != Kind::Director && seen.night.is_ordered(kind) => {
                    900.0
                }
                Kind::Director if seen.night.ticks_left < 35 * 60 => 3000.0,
                Kind::Director | Kind::Burglar => -300.0,
                _ if is_prized(being) => 200.0,
                _ => 0.0,
            };
            (being.at.x - x).abs() + 350.0 * is_guarded * self.wits - prize
        };
        seen.crowd.beings.iter().filter(is_wanted).min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    fn has_enough(&self, seen: &Heist, quarry: Option<&Being>) -> bool {
        let x = seen.saucer.hatch.x;
        let people = seen.chain.people();
        let way = (seen.mothership.goal - x).abs();
        let seconds_to_spare =
            seen.night.ticks_left as f32 * TICK - way / Saucer::speed(&seen.chain, false, &seen.kit);
        if seconds_to_spare < 3.5
            || seen.chain.kinds().any(|kind| matches!(kind, Kind::Director | Kind::Headquarters))
        {
            return true;
        }
        if let Some(count) = self.habits.delivers_at {
            return people >= count;
        }
        let fills_quota =
            seen.night.is_short() && seen.night.delivered + people as u32 >= seen.night.wanted();
        if fills_quota && seconds_to_spare < 12.0 {
            return true;
        }
        let seconds_of_flight = way / Saucer::speed(&seen.chain, false, &seen.kit);
        let is_beam_ready = seen.mothership.busy as f32 * TICK < seconds_of_flight + 0.5;
        // It takes one more while that is near and unguarded, and it has lives and wits to spare.
        let next = quarry.map_or(x + SIGHT, |quarry| quarry.at.x);
        let guards = seen.pursuers.iter().filter(|pursuer| (pursuer.at.x - next).abs() < 450.0).count();
        let nerve = 4.5 + 0.7 * (seen.kit.cloaked_links() as f32 + seen.lives as f32) + 4.5 * self.wits;
        let bother = 2.0 * guards as f32 + (next - x).abs().min(600.0) / 75.0;
        people as f32 >= (nerve - bother).max(3.0) + if is_beam_ready { 0.0 } else { 2.0 }
    }
}
