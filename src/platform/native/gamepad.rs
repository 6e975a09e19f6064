//! Gamepads through gilrs, reported as a browser would report them.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::platform::Pad;

/// The W3C standard layout, in order.
const STANDARD: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

fn bits(is_down: impl Fn(Button) -> bool) -> u32 {
    STANDARD.iter().enumerate().map(|(index, &button)| u32::from(is_down(button)) << index).sum()
}

pub fn poll(gilrs: &mut Gilrs) -> Pad {
    let mut pad = Pad::default();
    while let Some(event) = gilrs.next_event() {
        // A tap may begin and end between two frames.
        if let EventType::ButtonPressed(pressed, _) = event.event {
            pad.buttons |= bits(|button| button == pressed);
        }
    }
    for (_, gamepad) in gilrs.gamepads() {
        pad.buttons |= bits(|button| gamepad.is_pressed(button));
        pad.stick.0 += gamepad.value(Axis::LeftStickX);
        pad.stick.1 -= gamepad.value(Axis::LeftStickY);
    }
    pad
}
