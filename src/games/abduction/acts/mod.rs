//! The game's acts, for A Night at the Fair.

mod rules;
mod view;

use crate::platform::Deferred;
use crate::play::act::{Billing, Control, Script, Troupe};

pub const TROUPE: Troupe =
    Troupe { billings: BILLINGS, scripts: |is_awaited| DEFERRED.ask(is_awaited).copied() };

const BILLINGS: &[Billing] = &[
    Billing { id: "mind-the-cow", control: Control::Hold, seconds: 12, is_by_ear: false, edition: 1 },
    Billing { id: "hide", control: Control::Hold, seconds: 12, is_by_ear: true, edition: 1 },
    Billing { id: "stop-thief", control: Control::Steer, seconds: 9, is_by_ear: false, edition: 1 },
    Billing { id: "find-the-cow", control: Control::Pick, seconds: 13, is_by_ear: true, edition: 1 },
    Billing { id: "people-only", control: Control::Together, seconds: 12, is_by_ear: true, edition: 1 },
];

/// In the order of the billings.
static DEFERRED: Deferred<&[Script]> = Deferred::new(
    "abduction-acts",
    &[
        view::mind_the_cow::SCRIPT,
        view::hide::SCRIPT,
        view::stop_thief::SCRIPT,
        view::find_the_cow::SCRIPT,
        view::people_only::SCRIPT,
    ],
);
