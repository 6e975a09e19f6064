//! The game's acts, for A Night at the Fair.

mod rules;
mod view;

use crate::platform::Deferred;
use crate::play::act::{Billing, Control, Script, Troupe};

pub const TROUPE: Troupe =
    Troupe { billings: BILLINGS, scripts: |is_awaited| DEFERRED.ask(is_awaited).copied() };

const BILLINGS: &[Billing] = &[
    Billing { id: "only-the-red", control: Control::Steer, seconds: 7, is_by_ear: false, edition: 1 },
    Billing { id: "find-the-worm", control: Control::Pick, seconds: 9, is_by_ear: false, edition: 1 },
    Billing { id: "spot-the-apple", control: Control::Pick, seconds: 7, is_by_ear: false, edition: 1 },
    Billing { id: "count-them", control: Control::Pick, seconds: 12, is_by_ear: true, edition: 1 },
    Billing { id: "thread-them", control: Control::Steer, seconds: 7, is_by_ear: false, edition: 1 },
    Billing { id: "apple-grab", control: Control::Together, seconds: 8, is_by_ear: false, edition: 1 },
];

/// In the order of the billings.
static DEFERRED: Deferred<&[Script]> = Deferred::new(
    "apples-acts",
    &[
        view::only_the_red::SCRIPT,
        view::find_the_worm::SCRIPT,
        view::spot_the_apple::SCRIPT,
        view::count_them::SCRIPT,
        view::thread_them::SCRIPT,
        view::apple_grab::SCRIPT,
    ],
);
