//! Reads all devices as one.

use super::Signal;
use super::pad::PadReader;
use super::window::{WindowEvent, WindowReader};
use crate::platform::Pad;
use crate::save::Keys;

#[derive(Default)]
pub struct Devices {
    window: WindowReader,
    pads: PadReader,
}

impl Devices {
    /// This frame's signals. An action is released only when the last key or button that holds it is.
    pub fn read(
        &mut self,
        events: Vec<WindowEvent>,
        pads: &[Pad],
        pixels_per_unit: f32,
        keys: &Keys,
        seconds: f32,
    ) -> Vec<Signal> {
        let mut signals = Vec::new();
        for event in events {
            self.window.read(event, pixels_per_unit, keys, &mut signals);
        }
        self.pads.read(pads, seconds, &mut signals);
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

    fn down(code: KeyCode) -> WindowEvent {
        WindowEvent::KeyDown { code, shift: false, repeat: false }
    }

    fn releases(devices: &mut Devices, events: Vec<WindowEvent>, buttons: u32, keys: &Keys) -> Vec<Signal> {
        let pad = Pad { buttons, is_standard: true, ..Pad::default() };
        let mut signals = devices.read(events, &[pad], 1.0, keys, 0.016);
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
