//! The game's acts, for A Night at the Fair.

mod rules;
mod view;

use crate::platform::Deferred;
use crate::play::act::{Billing, Control, Script, Troupe};

pub const TROUPE: Troupe =
    Troupe { billings: BILLINGS, scripts: |is_awaited| DEFERRED.ask(is_awaited).copied() };

const BILLINGS: &[Billing] = &[
    Billing { id: "dodge", control: Control::Steer, seconds: 8, is_by_ear: false, edition: 1 },
    Billing { id: "get-the-orbs", control: Control::Steer, seconds: 8, is_by_ear: false, edition: 1 },
    Billing { id: "lift-off", control: Control::Tap, seconds: 7, is_by_ear: true, edition: 1 },
    Billing { id: "park-it", control: Control::Hold, seconds: 8, is_by_ear: false, edition: 1 },
    Billing { id: "gate-race", control: Control::Together, seconds: 10, is_by_ear: false, edition: 1 },
];

/// In the order of the billings.
static DEFERRED: Deferred<&[Script]> = Deferred::new(
    "wormhole-acts",
    &[
        view::dodge::SCRIPT,
        view::get_the_orbs::SCRIPT,
        view::lift_off::SCRIPT,
        view::park_it::SCRIPT,
        view::gate_race::SCRIPT,
    ],
);
