//! The game's acts, for A Night at the Fair.

mod rules;
mod view;

use crate::platform::Deferred;
use crate::play::act::{Billing, Control, Script, Troupe};

pub const TROUPE: Troupe =
    Troupe { billings: BILLINGS, scripts: |is_awaited| DEFERRED.ask(is_awaited).copied() };

const BILLINGS: &[Billing] = &[
    Billing { id: "which-card-moved", control: Control::Pick, seconds: 8, is_by_ear: false, edition: 1 },
    Billing { id: "find-the-pair", control: Control::Pick, seconds: 12, is_by_ear: true, edition: 1 },
    Billing { id: "fix-the-picture", control: Control::Pick, seconds: 9, is_by_ear: false, edition: 1 },
    Billing { id: "take-the-king", control: Control::Pick, seconds: 14, is_by_ear: true, edition: 1 },
    Billing { id: "snap", control: Control::Together, seconds: 9, is_by_ear: false, edition: 1 },
];

/// In the order of the billings.
static DEFERRED: Deferred<&[Script]> = Deferred::new(
    "growing-up-acts",
    &[
        view::which_card_moved::SCRIPT,
        view::find_the_pair::SCRIPT,
        view::fix_the_picture::SCRIPT,
        view::take_the_king::SCRIPT,
        view::snap::SCRIPT,
    ],
);
