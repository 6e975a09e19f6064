//! Turns the gamepads' polled state into presses.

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

/// An axis is at rest in the middle if it is within this of it when first seen, or later for this many frames.
const CENTRED: f32 = 0.2;
const RESTING_FRAMES: u32 = 30;
/// A browser may report 0 for a pedal until it is first used. One that then stays at its end this long is found out.
const STUCK_SECONDS: f32 = 4.0;

/// On a pad that the system has no layout for, the axis that may be its d-pad.
const HAT: usize = 9;
/// The hat's eight positions, clockwise from up, which it reports as -1 to 1. At rest it is beyond 1.
const HAT_POSITIONS: [&[u32]; 8] =
    [&[UP], &[UP, RIGHT], &[RIGHT], &[DOWN, RIGHT], &[DOWN], &[DOWN, LEFT], &[LEFT], &[UP, LEFT]];

/// What has been learnt about one connected pad.
#[derive(Default)]
struct Known {
    id: u32,
    /// For each of the first two axes, the frames in a row for which it has been near the middle, and
    /// whether it has ever rested there. A pedal or a throttle rests at one end, and is no stick.
    centred_for: [u32; 2],
    is_stick: [bool; 2],
    at_end_for: [f32; 2],
    has_hat: bool,
    has_been_read: bool,
    has_been_used: bool,
    is_first_button_down: bool,
}

impl Known {
    /// The buttons that are down in the standard layout, with the stick and the hat as its d-pad.
    fn buttons(&mut self, pad: &Pad, was_held: u32, seconds: f32) -> u32 {
        let axis = |index: usize| pad.axes.get(index).copied().unwrap_or(0.0);
        // Without the standard layout, the d-pad's numbers may be switches that are always on.
        let mut buttons = if pad.is_standard { pad.buttons } else { pad.buttons & ((1 << UP) - 1) };
        for (index, less, more) in [(0, LEFT, RIGHT), (1, UP, DOWN)] {
            let is_centred = axis(index).abs() < CENTRED;
            self.centred_for[index] = if is_centred { self.centred_for[index].saturating_add(1) } else { 0 };
            self.at_end_for[index] =
                if axis(index).abs() > 0.99 { self.at_end_for[index] + seconds } else { 0.0 };
            self.is_stick[index] &= self.at_end_for[index] < STUCK_SECONDS;
            self.is_stick[index] |= pad.is_standard
                || is_centred && !self.has_been_read
                || self.centred_for[index] >= RESTING_FRAMES;
            for (button, tilt) in [(less, -axis(index)), (more, axis(index))] {
                let threshold = if was_held & 1 << button == 0 { TILT_TO_PRESS } else { TILT_TO_RELEASE };
                buttons |= u32::from(self.is_stick[index] && tilt > threshold) << button;
            }
        }
        // A hat that has not yet moved may report 0, which is none of its positions.
        let position = (axis(HAT) + 1.0) * 3.5;
        let is_at_position = (position - position.round()).abs() < 0.1;
        self.has_hat |= !pad.is_standard && axis(HAT) > 1.1;
        if self.has_hat && is_at_position {
            for button in HAT_POSITIONS.get(position.round() as usize).copied().unwrap_or_default() {
                buttons |= 1 << button;
            }
        }
        self.has_been_read = true;
        self.has_been_used |= buttons != 0;
        buttons
    }
}

#[derive(Default)]
pub struct PadReader {
    known: Vec<Known>,
    held: u32,
    until_repeat: f32,
}

impl PadReader {
    pub fn holds(&self, action: Action) -> bool {
        BINDINGS.iter().any(|(button, other)| *other == action && self.held & 1 << button != 0)
    }

    pub fn read(&mut self, pads: &[Pad], seconds: f32, signals: &mut Vec<Signal>) {
        let mut before = std::mem::take(&mut self.known);
        let was_held = std::mem::take(&mut self.held);
        for (number, pad) in pads.iter().enumerate() {
            let place = before.iter().position(|known| known.id == pad.id);
            let mut known =
                place.map_or(Known { id: pad.id, ..Known::default() }, |place| before.remove(place));
            let buttons = known.buttons(pad, was_held, seconds);
            let was_down = std::mem::replace(&mut known.is_first_button_down, buttons & 1 != 0);
            // Only several pads need telling apart.
            if known.is_first_button_down && !was_down && pads.len() > 1 {
                signals.push(Signal::PadPress(number));
            }
            self.held |= buttons;
            self.known.push(known);
        }
        // Those that are left have been unplugged.
        if before.iter().any(|known| known.has_been_used) {
            signals.push(Signal::FocusLost);
        }
        self.until_repeat =
            if self.held == was_held { self.until_repeat - seconds } else { FIRST_REPEAT_SECONDS };
        let repeating = self.until_repeat <= 0.0;
        if repeating {
            self.until_repeat = REPEAT_SECONDS;
        }
        let unbound = BINDINGS.iter().fold(self.held, |held, (button, _)| held & !(1 << button));
        if unbound & !was_held != 0 {
            signals.push(Signal::OtherPress);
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

    fn standard(buttons: u32, x: f32) -> Vec<Pad> {
        vec![Pad { id: 0, is_standard: true, buttons, axes: vec![x, 0.0], changed: None }]
    }

    fn unknown(y: f32, hat: f32) -> Vec<Pad> {
        let mut axes = vec![0.0; 10];
        (axes[1], axes[HAT]) = (y, hat);
        vec![Pad { id: 1, is_standard: false, buttons: 0, axes, changed: None }]
    }

    fn signals(frames: impl IntoIterator<Item = Vec<Pad>>) -> Vec<Signal> {
        let (mut reader, mut signals) = (PadReader::default(), Vec::new());
        frames.into_iter().for_each(|pads| reader.read(&pads, 0.05, &mut signals));
        signals
    }

    fn presses(frames: impl IntoIterator<Item = Vec<Pad>>) -> Vec<Action> {
        let action = |signal| if let Signal::Press(press) = signal { Some(press.action) } else { None };
        signals(frames).into_iter().filter_map(action).collect()
    }

    #[test]
    fn a_held_button_is_one_press() {
        assert_eq!(presses([1, 1, 1, 0, 1].map(|buttons| standard(buttons, 0.0))), [Action::Confirm; 2]);
    }

    #[test]
    fn a_stick_trembling_at_the_threshold_is_one_press() {
        assert_eq!(presses([0.2, 0.56, 0.54, 0.56, 0.5].map(|x| standard(0, x))), [Action::Right]);
    }

    #[test]
    fn only_directions_repeat() {
        let held_for_a_second = |buttons| presses(vec![standard(buttons, 0.0); 20]).len();
        assert_eq!((held_for_a_second(1), held_for_a_second(1 << LEFT)), (1, 6));
    }

    #[test]
    fn an_axis_that_rests_at_one_end_presses_nothing_and_a_stick_on_such_a_pad_works() {
        assert_eq!(presses(vec![unknown(-1.0, -1.0); 20]), []);
        assert_eq!(presses([0.0, -1.0].map(|y| unknown(y, 0.0))), [Action::Up]);
    }

    #[test]
    fn a_pedal_that_is_pressed_and_let_go_holds_nothing() {
        let pedalled = [-1.0, -1.0, -0.5, 0.0, 1.0, 0.0, -1.0, -1.0];
        assert_eq!(presses(pedalled.map(|y| unknown(y, 0.0))), []);
    }

    #[test]
    fn a_pedal_that_read_as_centred_until_it_was_used_is_let_go_of() {
        let frames = std::iter::once(unknown(0.0, 0.0)).chain(vec![unknown(-1.0, 0.0); 200]);
        assert_eq!(signals(frames).last(), Some(&Signal::Release(Action::Up)));
    }

    #[test]
    fn a_hat_is_a_d_pad() {
        use Action::*;
        let rest = 9.0 / 7.0;
        let turned = [0.0, rest, -1.0, rest, -3.0 / 7.0, rest, 1.0 / 7.0, rest, 1.0];
        assert_eq!(presses(turned.map(|hat| unknown(0.0, hat))), [Up, Right, Down, Up, Left]);
    }

    #[test]
    fn unplugging_a_pad_pauses_only_if_it_was_in_use() {
        assert!(
            signals([standard(1, 0.0), vec![]])
                .ends_with(&[Signal::FocusLost, Signal::Release(Action::Confirm)])
        );
        assert_eq!(signals([standard(0, 0.0), vec![]]), []);
    }
}
