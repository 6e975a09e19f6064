//! The game's acts, for A Night at the Fair.

mod rules;
mod view;

use crate::platform::Deferred;
use crate::play::act::{Billing, Control, Script, Troupe};

pub const TROUPE: Troupe =
    Troupe { billings: BILLINGS, scripts: |is_awaited| DEFERRED.ask(is_awaited).copied() };

const BILLINGS: &[Billing] = &[
    Billing { id: "ring-it", control: Control::Tap, seconds: 7, is_by_ear: true, edition: 1 },
    Billing { id: "wake-the-moon", control: Control::Tap, seconds: 9, is_by_ear: false, edition: 1 },
    Billing { id: "copy-the-beat", control: Control::Tap, seconds: 11, is_by_ear: true, edition: 1 },
    Billing { id: "smash-the-melons", control: Control::Tap, seconds: 6, is_by_ear: false, edition: 1 },
    Billing { id: "blow-it-up", control: Control::Hold, seconds: 9, is_by_ear: true, edition: 1 },
    Billing { id: "tower-race", control: Control::Together, seconds: 9, is_by_ear: true, edition: 1 },
];

/// In the order of the billings.
static DEFERRED: Deferred<&[Script]> = Deferred::new(
    "striker-acts",
    &[
        view::ring_it::SCRIPT,
        view::wake_the_moon::SCRIPT,
        view::copy_the_beat::SCRIPT,
        view::smash_the_melons::SCRIPT,
        view::blow_it_up::SCRIPT,
        view::tower_race::SCRIPT,
    ],
);
