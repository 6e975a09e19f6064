//! What Wormhole teaches, and when.

use super::layout::ScreenLayout;
use super::{art, controls, gauges};
use crate::games::wormhole::rules::{AHEAD, Flight, Power};
use crate::gfx::{Gfx, Pose, Vec2, vec2};
use crate::play::{Gesture, Lesson, Motion, Sign, Teaching};
use crate::text::text;
use crate::ui::{Layout, Ui, icons};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "steer",
        picture: &[Sign::Bad(&art::WAVE), Sign::Drawn(ship_between_arrows), Sign::Bad(&art::WAVE)],
        words: controls::instructions,
    },
    DEBRIS,
    Lesson {
        id: "orbs",
        picture: &[Sign::Good(&art::ORB), Sign::LeadsTo, Sign::Drawn(gauges::full_tank)],
        words: |_| text!(wormhole::energy_hint),
    },
    OVERDRIVE,
    MAGNET,
];

pub const DEBRIS: Lesson = Lesson {
    id: "debris",
    picture: &[Sign::Bad(&art::DEBRIS[0]), Sign::Bad(&art::DEBRIS[1]), Sign::Bad(&art::DEBRIS[2])],
    words: |_| text!(wormhole::debris_lesson),
};
pub const OVERDRIVE: Lesson = Lesson {
    id: "overdrive",
    picture: &[Sign::Good(&art::POWERS[0]), Sign::LeadsTo, Sign::Good(&art::DEBRIS[1])],
    words: |_| text!(wormhole::overdrive_lesson),
};
pub const MAGNET: Lesson = Lesson {
    id: "magnet",
    picture: &[Sign::Good(&art::POWERS[1]), Sign::LeadsTo, Sign::Thing(&art::ORB), Sign::Thing(&art::ORB)],
    words: |_| text!(wormhole::magnet_lesson),
};

fn ship_between_arrows(gfx: &mut Gfx) {
    let degrees = if gfx.screen().is_tall() { -90.0 } else { 0.0 };
    gfx.group(Pose::at(0.0, 0.0).turn(degrees), |gfx| {
        gfx.sprite(&art::SHIPS[0], Pose::at(0.0, 0.0).size(0.62));
        for side in [-1.0, 1.0] {
            gfx.sprite(&icons::CHEVRON, Pose::from(vec2(0.0, 19.0 * side)).size(0.6).turn(90.0 * side));
        }
    });
}

pub fn teaching(flight: &Flight, is_new: bool, ui: &Ui) -> Teaching {
    let is_in_sight = |x: f32| (0.0..AHEAD).contains(&(x - flight.distance));
    let has_pickup =
        |power| flight.course.pickups.iter().any(|pickup| pickup.power == power && is_in_sight(pickup.x));
    let matters = [
        ("overdrive", has_pickup(Some(Power::Overdrive)) || flight.has(Power::Overdrive)),
        ("magnet", has_pickup(Some(Power::Magnet)) || flight.has(Power::Magnet)),
        ("debris", flight.course.debris.iter().any(|debris| is_in_sight(debris.at(flight.distance).x))),
        ("orbs", has_pickup(None)),
    ];
    let layout = ScreenLayout::new(ui.screen());
    with_gestures(
        Teaching::those_that(matters),
        is_new.then(|| layout.thumbs.map(|rest| rest.center())),
        &layout,
    )
}

/// A newcomer is shown where to press to go to each side.
pub fn with_gestures(due: Vec<&'static str>, places: Option<[Vec2; 2]>, layout: &ScreenLayout) -> Teaching {
    let gestures = places.map(|places| {
        [1, 0]
            .map(|side| Gesture { action: layout.steering[side], at: places[side], motion: Motion::Hold })
            .to_vec()
    });
    Teaching { due, room: layout.lesson, gestures: gestures.unwrap_or_default() }
}
