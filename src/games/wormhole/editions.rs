//! The zones of each edition. They come round in turn, so one more would change every long flight: a released
//! edition never changes.

use super::rules::zone::Pattern::{Drifter, Gate, Lone, Slalom, Swarm};
use super::rules::zone::{Content, Partial, Zone};
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

pub static FIRST: Content = Content {
    zones: &[
        Zone {
            id: "sine-shallows",
            wavelength: 330.0,
            partials: [partial(1.0, 22.0), partial(0.37, 7.0), partial(2.0, 0.0)],
            patterns: &[Lone],
        },
        Zone {
            id: "triangle-trench",
            wavelength: 300.0,
            partials: [partial(1.0, 27.0), partial(3.0, -3.0), partial(5.0, 1.1)],
            patterns: &[Gate, Gate, Lone],
        },
        Zone {
            id: "sawtooth-strait",
            wavelength: 340.0,
            partials: [partial(1.0, 20.0), partial(2.0, 9.0), partial(3.0, 4.5)],
            patterns: &[Slalom, Slalom, Gate],
        },
        Zone {
            id: "square-squall",
            wavelength: 400.0,
            partials: [partial(1.0, 27.0), partial(3.0, 7.5), partial(5.0, 3.0)],
            patterns: &[Drifter, Drifter, Slalom],
        },
        Zone {
            id: "beat-abyss",
            wavelength: 150.0,
            partials: [partial(1.0, 11.0), partial(1.2, 11.0), partial(0.2, 9.0)],
            patterns: &[Swarm, Swarm, Drifter, Gate],
        },
    ],
};

/// For what is shown outside a run.
pub fn latest() -> &'static Content {
    (ALL[ALL.len() - 1].content)()
}

const fn partial(multiple: f32, height: f32) -> Partial {
    Partial { multiple, height }
}
