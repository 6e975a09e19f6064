//! What the foot of a page tells the player to press.

use crate::input::{Action, Device};
use crate::text::{Text, text};
use crate::ui::Ui;

/// What a press would do.
#[derive(Clone, Copy)]
pub enum Prompt {
    GoOn,
    Hurry,
    Start,
    GoBack,
    SeeScores,
}

impl Prompt {
    /// For the device in use.
    pub fn words(self, ui: &Ui) -> Text {
        let action = ui.key(Action::Confirm);
        match (self, ui.device()) {
            (Self::GoOn, Device::Keyboard) => text!(growing_up::go_on_by_keyboard, action),
            (Self::GoOn, Device::Mouse) => text!(growing_up::go_on_by_mouse),
            (Self::GoOn, Device::Touch) => text!(growing_up::go_on_by_touch),
            (Self::GoOn, Device::Gamepad) => text!(growing_up::go_on_by_gamepad),
            (Self::Hurry, Device::Keyboard) => text!(growing_up::hurry_by_keyboard, action),
            (Self::Hurry, Device::Mouse) => text!(growing_up::hurry_by_mouse),
            (Self::Hurry, Device::Touch) => text!(growing_up::hurry_by_touch),
            (Self::Hurry, Device::Gamepad) => text!(growing_up::hurry_by_gamepad),
            (Self::Start, Device::Keyboard) => text!(growing_up::start_by_keyboard, action),
            (Self::Start, Device::Mouse) => text!(growing_up::start_by_mouse),
            (Self::Start, Device::Touch) => text!(growing_up::start_by_touch),
            (Self::Start, Device::Gamepad) => text!(growing_up::start_by_gamepad),
            (Self::GoBack, Device::Keyboard) => text!(growing_up::go_back_by_keyboard, action),
            (Self::GoBack, Device::Mouse) => text!(growing_up::go_back_by_mouse),
            (Self::GoBack, Device::Touch) => text!(growing_up::go_back_by_touch),
            (Self::GoBack, Device::Gamepad) => text!(growing_up::go_back_by_gamepad),
            (Self::SeeScores, Device::Keyboard) => text!(growing_up::see_scores_by_keyboard, action),
            (Self::SeeScores, Device::Mouse) => text!(growing_up::see_scores_by_mouse),
            (Self::SeeScores, Device::Touch) => text!(growing_up::see_scores_by_touch),
            (Self::SeeScores, Device::Gamepad) => text!(growing_up::see_scores_by_gamepad),
        }
    }

    /// The label of the button that does the same.
    pub fn button(self) -> Text {
        match self {
            Self::Start => text!(growing_up::start),
            _ => text!(growing_up::onward),
        }
    }
}
