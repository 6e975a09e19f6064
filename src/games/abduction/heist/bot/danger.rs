//! What the bot does about lights.

use super::{Thief, Wish};
use crate::games::abduction::heist::rules::Heist;
use crate::games::abduction::heist::rules::pursuer::{Cone, Pursuer, Role};
use crate::games::abduction::heist::rules::street::{self, CoverKind, LENGTH};
use crate::sim::{Point, point};

impl Thief {
    pub(super) fn heed_danger(&self, wish: Wish, seen: &Heist) -> Wish {
        if self.habits.never_hides {
            return wish;
        }
        let x = seen.saucer.hatch.x;
        let end = seen.chain.end().at;
        let parts = [end, end.lerp(seen.saucer.hatch, 0.5), seen.saucer.hatch];
        let threats = seen.pursuers.iter().filter(|pursuer| self.is_threat(pursuer, &parts, seen));
        let Some(threat) = threats.max_by(|one, other| one.suspicion.total_cmp(&other.suspicion)) else {
            return wish;
        };

        let is_short = seen.chain.links.len() <= seen.kit.cloaked_links();
        if is_short && seen.saucer.cloak > 50 {
            return Wish {
                hides: true,
                lowers: wish.lowers && seen.chain.links.len() < seen.kit.cloaked_links(),
                ..wish
            };
        }
        let away = (x - threat.at.x).signum();
        let standing = seen.street.covers.iter().filter(|cover| cover.kind != CoverKind::Cloud);
        let cover = street::nearest(x, standing.map(|cover| cover.centre.x), |x| *x).unwrap_or(x);
        let beam = seen.mothership.x;
        let has_room = (150.0..LENGTH - 150.0).contains(&(x + 200.0 * away));
        let can_be_outrun = !matches!(threat.role, Role::Car | Role::Helicopter);
        let may_deliver = self.is_delivering || self.habits.delivers_at.is_none();
        let refuge = if !is_short
            && may_deliver
            && seen.mothership.busy < 40
            && (beam - x).abs() < (cover - x).abs() + 130.0
        {
            beam
        } else if can_be_outrun && threat.suspicion < 0.35 && threat.role.is_on_foot() && self.is_delivering {
            // There is time to get past.
            wish.x
        } else if can_be_outrun && has_room && threat.role.is_on_foot() {
            x + 400.0 * away
        } else {
            cover
        };
        Wish { x: refuge + self.misjudgement, lowers: false, hides: true, drops: false }
    }

    /// A novice waits to be noticed. A better player sees a light coming.
    fn is_threat(&self, pursuer: &Pursuer, parts: &[Point], seen: &Heist) -> bool {
        let wary = if pursuer.suspicion > 0.0 { 1.0 } else { self.wits };
        let coming = point((pursuer.at.x - pursuer.before.x) * 50.0 * wary, 0.0);
        let is_near = |cone: Cone| {
            let wider = Cone { spread: cone.spread + 0.03 * wary, reach: cone.reach + 40.0 * wary, ..cone };
            let ahead = Cone { apex: cone.apex + coming, ..wider };
            parts.iter().any(|part| wider.holds(*part) || ahead.holds(*part))
        };
        // A light that has not found it yet is worth the risk if it is a torch, or if the cloak would do.
        let is_long = seen.chain.links.len() > seen.kit.cloaked_links();
        let matters = pursuer.suspicion > 0.0 || self.wits > 0.0 && is_long && !pursuer.role.is_on_foot();
        matters && pursuer.cones(seen.night.clarity()).any(is_near)
    }
}
