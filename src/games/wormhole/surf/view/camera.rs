//! Where the playfield lies on the screen, and what one frame shows of it.

use super::art;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::beat::{BEAT, LEG_BEATS};
use crate::games::wormhole::surf::rules::chase::{BURSTS, COMES};
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::view::art::ZoneColors;
use crate::games::wormhole::view::layout::{SIGHT, ScreenLayout};
use crate::games::wormhole::view::props;
use crate::gfx::{Pose, Rect, Vec2, ease, vec2};
use crate::ui::Layout;

/// It draws back this far to show a creature, and this far to show the stars.
const CHASE_ZOOM: f32 = 0.86;
const OUTSIDE_ZOOM: f32 = 0.85;
/// From the middle of the tunnel to the middle of the screen, while the ship is outside.
const OUTSIDE_SHIFT: f32 = 430.0;

/// Places are in the playfield's units, with the ship at x = 0.
pub struct Shot {
    pub playfield: Pose,
    /// What is on the screen.
    pub view: Rect,
    /// How far along the course the ship is.
    pub distance: f32,
    pub ship: Vec2,
    /// How far out of the wormhole it is, from 0 to 1.
    pub outside: f32,
    pub sight: f32,
    pub colors: ZoneColors,
}

impl Shot {
    pub fn of(surf: &Surf, blend: f32, screen: Rect) -> Self {
        let distance = ease::lerp(surf.before.x(), surf.ship.x(), blend);
        let beats = distance / BEAT % LEG_BEATS as f32;
        let chased = surf.leg().creature.map_or(0.0, |_| {
            ease::smooth((beats - (COMES - 2) as f32).min((BURSTS + 4) as f32 - beats) / 2.0)
        });
        let outside = surf.outside.map_or(0.0, |outside| outside.share(distance));
        let shift = surf.outside.map_or(0.0, |outside| outside.side.sign()) * OUTSIDE_SHIFT * outside;
        let zoom = ease::lerp(ease::lerp(1.0, CHASE_ZOOM, chased), OUTSIDE_ZOOM, outside);
        // The far end stays where it is, so that what is gained is the view behind.
        let far_end = vec2(SIGHT, MIDDLE);
        let resting = ScreenLayout::new(screen).playfield;
        let zoomed = resting.swell(zoom);
        let playfield = zoomed.moved(resting.place(far_end) - zoomed.place(far_end + Vec2::Y * shift));
        Self {
            playfield,
            view: playfield.part_in(screen).inset(-20.0),
            distance,
            ship: vec2(0.0, ease::lerp(surf.before.y, surf.ship.y, blend)),
            outside,
            sight: surf.sight(),
            colors: art::colors_at(distance, &surf.course.itinerary),
        }
    }

    /// For a thing on the course, which fades out where the player cannot see.
    pub fn place(&self, x: f32, y: f32) -> Pose {
        props::in_sight(x - self.distance, y, self.sight)
    }

    /// The turn that keeps a picture the right way up on the screen.
    pub fn upright(&self) -> f32 {
        -self.playfield.degrees
    }

    /// It is 1 on every second beat and dies away, which keeps it under three a second at any tempo.
    pub fn pulse(&self) -> f32 {
        1.0 - ease::out((self.distance / (2.0 * BEAT)).fract())
    }

    /// The edge of the view on one side.
    pub fn edge(&self, side: Side) -> f32 {
        if side == Side::Ceiling { self.view.y } else { self.view.bottom() }
    }
}
