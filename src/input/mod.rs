//! Keyboard, mouse, touch and gamepad, reduced to one ordered list of signals a frame.
//!
//! Signals are queued rather than polled, so a tap that begins and ends within a frame counts.

mod devices;
mod keys;
mod pad;
mod window;

use macroquad::math::Vec2;

pub use devices::Devices;
pub use keys::key_for;
pub use window::{Window, WindowEvent};

use crate::platform::PageEvent;
use crate::save::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

impl Device {
    /// Whether it presses places on the screen, as keys and pads do not.
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
}

/// What a key or a gamepad button means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Mute,
    Hide,
    Next,
    Previous,
    Erase,
    Digit(u8),
    /// A shoulder button: -1 for the left, 1 for the right.
    Cycle(i8),
}

impl Action {
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub action: Action,
    pub device: Device,
    /// The key is being held and the system is repeating it.
    pub repeat: bool,
    /// The key also types a character, so it means nothing more in a text field.
    pub types: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Down,
    Move,
    Up,
    Cancel,
}

/// The mouse or one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: u64,
    pub device: Device,
    pub contact: Contact,
    /// In layout units.
    pub at: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The signals that follow happened this many seconds before the frame.
    Age(f32),
    Press(Press),
    Release(Action),
    Pointer(Pointer),
    /// A key that could be chosen has gone down, whatever it means.
    Key(Key),
    /// The first button of the pad that has this place among those connected has gone down.
    PadPress(usize),
    /// A key or a pad's button that has no meaning has gone down.
    OtherPress,
    Typed(char),
    Page(PageEvent),
    /// The window lost the focus, the tab was hidden, or the gamepad in use was unplugged.
    FocusLost,
}

impl Signal {
    /// The device that the player must be holding to have sent this.
    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Press(press) => Some(press.device),
            Self::Pointer(pointer) if pointer.contact == Contact::Down => Some(pointer.device),
            _ => None,
        }
    }
}

/// What it takes to place an event in this frame, and to time it.
#[derive(Clone, Copy)]
pub struct Frame {
    pub pixels_per_unit: f32,
    /// When it began, by the host's clock.
    pub now: f64,
    /// Since the frame before.
    pub seconds: f32,
}

impl Frame {
    /// What has no time of its own most likely happened half way between the frames.
    fn age_of(self, time: Option<f64>) -> Signal {
        Signal::Age(time.map_or(self.seconds / 2.0, |time| (self.now - time).max(0.0) as f32))
    }
}
