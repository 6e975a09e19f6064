//! Reads all devices as one.

use super::pad::PadReader;
use super::window::{WindowEvent, WindowReader};
use super::{Frame, Signal};
use crate::platform::Pad;
use crate::save::Keys;

#[derive(Default)]
pub struct Devices {
    window: WindowReader,
    pads: PadReader,
}

impl Devices {
    /// This frame's signals. An action is released only when the last key or button that holds it is.
    pub fn read(&mut self, events: Vec<WindowEvent>, pads: &[Pad], frame: Frame, keys: &Keys) -> Vec<Signal> {
        let mut signals = Vec::new();
        for event in events {
            self.window.read(event, frame, keys, &mut signals);
        }
        if !pads.is_empty() {
            // Some pads keep no time. A change that is new in this frame came after the last.
            let since = frame.now - f64::from(frame.seconds);
            let changes = pads.iter().filter_map(|pad| pad.changed).filter(|time| *time >= since);
            signals.push(frame.age_of(changes.reduce(f64::max)));
        }
        self.pads.read(pads, frame.seconds, &mut signals);
        signals.retain(|signal| match *signal {
            Signal::Release(action) => !self.window.holds(action) && !self.pads.holds(action),
            _ => true,
        });
        signals
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::KeyCode;

    use super::*;
    use crate::input::Action;
    use crate::save::Key;

    const FRAME: Frame = Frame { pixels_per_unit: 1.0, now: 10.0, seconds: 0.25 };

    fn down(code: KeyCode) -> WindowEvent {
        WindowEvent::KeyDown { code, shift: false, repeat: false }
    }

    fn releases(devices: &mut Devices, events: Vec<WindowEvent>, buttons: u32, keys: &Keys) -> Vec<Signal> {
        let pad = Pad { buttons, is_standard: true, ..Pad::default() };
        let mut signals = devices.read(events, &[pad], FRAME, keys);
        signals.retain(|signal| matches!(signal, Signal::Release(_)));
        signals
    }

    #[test]
    fn an_action_stays_down_until_space_enter_and_the_pad_have_all_let_go() {
        let (devices, keys) = (&mut Devices::default(), &Keys::default());
        releases(devices, vec![down(KeyCode::Space), down(KeyCode::Enter)], 1, keys);
        assert_eq!(releases(devices, vec![WindowEvent::KeyUp(KeyCode::Enter)], 1, keys), []);
        assert_eq!(releases(devices, vec![], 0, keys), []);
        assert_eq!(
            releases(devices, vec![WindowEvent::KeyUp(KeyCode::Space)], 0, keys),
            [Signal::Release(Action::Confirm)]
        );
    }

    #[test]
    fn a_press_has_the_age_that_its_device_gives_or_else_half_a_frame() {
        let ages = |time, changed| {
            let pad = Pad { buttons: 1, changed, ..Pad::default() };
            let events = vec![WindowEvent::Time(time), down(KeyCode::Space)];
            let mut signals = Devices::default().read(events, &[pad], FRAME, &Keys::default());
            signals.retain(|signal| matches!(signal, Signal::Age(_)));
            signals
        };
        assert_eq!(ages(Some(9.5), Some(9.9375)), [Signal::Age(0.5), Signal::Age(0.0625)]);
        assert_eq!(ages(None, Some(0.0)), [Signal::Age(0.125), Signal::Age(0.125)]);
    }

    #[test]
    fn a_key_releases_what_it_pressed_though_it_has_a_new_meaning() {
        let (devices, mut keys) = (&mut Devices::default(), Keys::default());
        releases(devices, vec![down(KeyCode::Up)], 0, &keys);
        keys.bind(0, Key::named("W").unwrap());
        assert_eq!(
            releases(devices, vec![WindowEvent::KeyUp(KeyCode::Up)], 0, &keys),
            [Signal::Release(Action::Up)]
        );
    }

    #[test]
    fn a_key_let_go_in_another_window_holds_nothing() {
        let (devices, keys) = (&mut Devices::default(), &Keys::default());
        releases(devices, vec![down(KeyCode::Space), WindowEvent::FocusLost], 1, keys);
        assert_eq!(releases(devices, vec![], 0, keys), [Signal::Release(Action::Confirm)]);
    }
}
