//! Turns the gamepad's polled state into presses.

use super::{Action, Device, Press, Signal};
use crate::platform::Pad;

const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;

/// Buttons by their number in the W3C standard layout.
const BINDINGS: [(u32, Action); 11] = [
    (0, Action::Confirm),
    (1, Action::Back),
    (2, Action::Hide),
    (4, Action::Cycle(-1)),
    (5, Action::Cycle(1)),
    (8, Action::Mute),
    (9, Action::Pause),
    (UP, Action::Up),
    (DOWN, Action::Down),
    (LEFT, Action::Left),
    (RIGHT, Action::Right),
];

/// The stick presses past one tilt and lets go under a smaller one, so that it cannot chatter.
const TILT_TO_PRESS: f32 = 0.55;
const TILT_TO_RELEASE: f32 = 0.35;

/// A held direction repeats as a key would: after a wait, and then steadily.
const FIRST_REPEAT_SECONDS: f32 = 0.35;
const REPEAT_SECONDS: f32 = 0.12;

#[derive(Default)]
pub struct PadReader {
    held: u32,
    until_repeat: f32,
}

impl PadReader {
    pub fn read(&mut self, pad: Pad, seconds: f32, signals: &mut Vec<Signal>) {
        let was_held = self.held;
        let (x, y) = pad.stick;
        self.held = pad.buttons;
        for (button, tilt) in [(UP, -y), (DOWN, y), (LEFT, -x), (RIGHT, x)] {
            let threshold = if was_held & 1 << button == 0 { TILT_TO_PRESS } else { TILT_TO_RELEASE };
            self.held |= u32::from(tilt > threshold) << button;
        }
        self.until_repeat =
            if self.held == was_held { self.until_repeat - seconds } else { FIRST_REPEAT_SECONDS };
        let repeating = self.until_repeat <= 0.0;
        if repeating {
            self.until_repeat = REPEAT_SECONDS;
        }
        for (button, action) in BINDINGS {
            let press =
                |repeat| Signal::Press(Press { action, device: Device::Gamepad, repeat, types: false });
            match [was_held, self.held].map(|held| held & 1 << button != 0) {
                [false, true] => signals.push(press(false)),
                [true, true] if repeating && button >= UP => signals.push(press(true)),
                [true, false] => signals.push(Signal::Release(action)),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(states: impl IntoIterator<Item = Pad>) -> usize {
        let (mut reader, mut signals) = (PadReader::default(), Vec::new());
        states.into_iter().for_each(|pad| reader.read(pad, 0.05, &mut signals));
        signals.iter().filter(|signal| matches!(signal, Signal::Press(_))).count()
    }

    #[test]
    fn a_held_button_is_one_press() {
        assert_eq!(presses([1, 1, 1, 0, 1].map(|buttons| Pad { buttons, stick: (0.0, 0.0) })), 2);
    }

    #[test]
    fn a_stick_trembling_at_the_threshold_is_one_press() {
        assert_eq!(presses([0.2, 0.56, 0.54, 0.56, 0.5].map(|x| Pad { buttons: 0, stick: (x, 0.0) })), 1);
    }

    #[test]
    fn only_directions_repeat() {
        let held_for_a_second = |buttons| presses([Pad { buttons, stick: (0.0, 0.0) }; 20]);
        assert_eq!((held_for_a_second(1), held_for_a_second(1 << LEFT)), (1, 6));
    }
}
