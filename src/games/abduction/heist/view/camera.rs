//! What part of the street is on screen.

use crate::games::abduction::heist::rules::chain::SHORTEST_RAY;
use crate::games::abduction::heist::rules::night::Theft;
use crate::games::abduction::heist::rules::saucer::LOWEST;
use crate::games::abduction::heist::rules::street::LENGTH;
use crate::games::abduction::heist::rules::{Heist, Phase};
use crate::games::abduction::view::layout::{ScreenLayout, has_sides};
use crate::gfx::{Pose, Rect, Vec2, ease, vec2};
use crate::sim::Limited;
use crate::ui::Layout;

/// However narrow the screen, it shows this much of the street, and more as the saucer climbs.
const LEAST_VIEW: f32 = 500.0;
const WIDENING: f32 = 0.35;
/// Over the hatch, for the saucer and the foot of the mothership.
const HEADROOM: f32 = 190.0;
/// How far beyond each end of the street can be seen.
const OUTSKIRTS: f32 = 110.0;
/// It looks ahead by this many seconds of flight.
const FORESIGHT: f32 = 0.22;
const PEAK_ZOOM: f32 = 1.35;

/// It trails the saucer a little, so that it never jerks.
#[derive(Clone, Copy)]
pub struct Camera {
    height: f32,
    lead: f32,
    zoom: f32,
}

/// The street's place on the screen.
#[derive(Clone, Copy)]
pub struct Shot {
    /// Its size is the one that the street has now, so use it to place things, and `drawing` to draw them.
    pub pose: Pose,
    /// The same, with a size that never changes and the rest as a swell.
    pub drawing: Pose,
    /// What is on screen, in the street's units.
    pub view: Rect,
    /// Below this height on the screen, its sides may be under the buttons for thumbs.
    pub thumb_line: f32,
}

impl Camera {
    /// Where it would come to rest.
    pub fn on(heist: &Heist) -> Self {
        let is_moving = heist.phase == Phase::Playing;
        // It makes room for the headquarters before that comes up.
        let height = match heist.night.theft {
            Theft::Open => (SHORTEST_RAY - heist.saucer.hatch.y).max(LOWEST + 120.0),
            _ => -heist.saucer.hatch.y,
        };
        let is_wrenching = matches!(heist.phase, Phase::Wrenching(_));
        Self {
            height: if is_wrenching { LOWEST } else { height },
            lead: if is_moving { FORESIGHT * heist.saucer.velocity } else { 0.0 },
            zoom: if is_wrenching { PEAK_ZOOM } else { 1.0 },
        }
    }

    pub fn chase(&mut self, goal: Self, seconds: f32) {
        ease::chase(&mut self.height, goal.height, 0.5, seconds);
        ease::chase(&mut self.lead, goal.lead, 1.4, seconds);
        ease::chase(&mut self.zoom, goal.zoom, 0.7, seconds);
    }

    /// With the saucer at `x`.
    pub fn shot(&self, x: f32, screen: Rect) -> Shot {
        let (head, foot) = if has_sides(screen) { (0.0, 30.0) } else { (84.0, 128.0) };
        let size_for = |height: f32| {
            let across = screen.w / (LEAST_VIEW + WIDENING * (height - LOWEST));
            across.min((screen.h - head - foot) / (height + HEADROOM)).max(0.01)
        };
        let size = size_for(self.height) * if screen.is_tall() { self.zoom } else { 1.0 };
        let slack = (LENGTH / 2.0 + OUTSKIRTS - screen.w / size / 2.0).max(0.0);
        let middle = (x + self.lead).limited(LENGTH / 2.0 - slack, LENGTH / 2.0 + slack);
        let origin = Pose::from(vec2(screen.center().x, screen.h - foot) - Vec2::X * middle * size);
        let pose = origin.size(size);
        let thumb_line = ScreenLayout::new(screen, false).hide.y;
        let nearest = size_for(LOWEST);
        Shot {
            pose,
            drawing: origin.size(nearest).swell(size / nearest),
            view: pose.part_in(screen),
            thumb_line,
        }
    }
}
