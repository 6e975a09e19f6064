//! The attractions that the player owns, on their plots behind the booths.

use super::layout::{HubLayout, Plot};
use crate::fair::account::Account;
use crate::fair::prizes::Kind;
use crate::fair::prizes::attractions::{Attraction, EXTENT, Motor, Show};
use crate::gfx::palette::LAMPLIGHT;
use crate::gfx::{Color, Fill, Gfx, Pose, vec2};
use crate::text::Text;
use crate::ui::{Look, Node, Role, Ui};

/// In the order of the layout's plots.
const PLOTS: [&str; 7] =
    ["ghost-train", "carousel", "bandstand", "swingboat", "fountain", "balloon", "fireworks"];
const ON_HILLS: usize = 5;
const HILL: Fill = Fill { top: Color::from_hex(0x5a2f8c), foot: Color::from_hex(0x3f2470) };

#[derive(Clone)]
pub struct Owned {
    pub id: &'static str,
    pub name: Text,
    pub attraction: &'static Attraction,
}

pub struct Grounds {
    /// By plot.
    pub owned: [Option<Owned>; PLOTS.len()],
    pub motors: [Motor; PLOTS.len()],
}

impl Grounds {
    pub fn new() -> Self {
        Self { owned: Default::default(), motors: [Motor::IDLE; PLOTS.len()] }
    }

    pub fn advance(&mut self, account: &Account, seconds: f32) {
        self.motors.iter_mut().for_each(|motor| motor.advance(seconds));
        let Some(catalogue) = account.catalogue() else { return };
        self.owned = PLOTS.map(|id| match &catalogue.find(id).filter(|_| account.purse.owns(id))?.kind {
            Kind::Attraction(attraction) => Some(Owned { id, name: (catalogue.name)(id), attraction }),
            Kind::ForFigure(_) | Kind::ForGame(..) => None,
        });
    }

    /// Gives the plot of any that is touched.
    pub fn declare(&self, layout: &HubLayout, ui: &mut Ui) -> Option<usize> {
        ui.pick(self.standing(layout).map(|(index, owned, plot)| {
            (Node::new(Role::Button, owned.name.clone(), plot.button, Look::Cell), index)
        }))
    }

    fn standing(&self, layout: &HubLayout) -> impl Iterator<Item = (usize, &Owned, Plot)> {
        self.owned
            .iter()
            .enumerate()
            .filter_map(|(index, owned)| Some((index, owned.as_ref()?, layout.plots[index])))
    }

    /// Draws either those behind the booths, or any on the promenade.
    pub fn draw(&self, layout: &HubLayout, is_in_front: bool, gfx: &mut Gfx) {
        let stands_there =
            |(_, _, plot): &(usize, &Owned, Plot)| (plot.button.y > layout.horizon) == is_in_front;
        let mut standing: Vec<_> = self.standing(layout).filter(stands_there).collect();
        // Those that stand lower are nearer.
        standing.sort_by_key(|(_, _, plot)| plot.picture.bottom() as i32);
        for (index, owned, plot) in standing {
            let pose = Pose::fitting(EXTENT, plot.picture);
            if index < ON_HILLS && !is_in_front {
                hill(pose, layout, gfx);
            }
            let show = Show { is_far_off: true, ..self.motors[index].show(None, gfx) };
            gfx.group(pose, |gfx| (owned.attraction.draw)(&show, gfx));
        }
    }
}

/// It rises from the ground to a flat top under the pose.
pub fn hill(top: Pose, layout: &HubLayout, gfx: &mut Gfx) {
    let summit = top.at.y - 8.0 * top.size;
    // The distant tents stand a little below the horizon, and their feet must not show under it.
    let height = layout.horizon + 28.0 * layout.size - summit;
    let rung = |step: i32| {
        let share = step as f32 / 10.0;
        let x = top.at.x + share * (190.0 * top.size + 0.6 * height);
        [vec2(x, summit + height * share.abs().powi(3)), vec2(x, summit + height)]
    };
    gfx.ribbon((-10..11).map(rung), HILL);
    gfx.glow(top.at, vec2(165.0, 36.0) * top.size, LAMPLIGHT.with_alpha(0.5));
}
