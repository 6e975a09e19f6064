//! Which key means what.

use macroquad::input::KeyCode;

use super::{Action, Device, Press};

/// Each digit's keys, on the top row and on the keypad.
const DIGITS: [[KeyCode; 2]; 10] = {
    use KeyCode::*;
    [
        [Key0, Kp0],
        [Key1, Kp1],
        [Key2, Kp2],
        [Key3, Kp3],
        [Key4, Kp4],
        [Key5, Kp5],
        [Key6, Kp6],
        [Key7, Kp7],
        [Key8, Kp8],
        [Key9, Kp9],
    ]
};

pub fn press(key: KeyCode, shift: bool, repeat: bool) -> Option<Press> {
    let (action, types) = match key {
        KeyCode::Up => (Action::Up, false),
        KeyCode::Down => (Action::Down, false),
        KeyCode::Left => (Action::Left, false),
        KeyCode::Right => (Action::Right, false),
        KeyCode::Enter | KeyCode::KpEnter => (Action::Confirm, false),
        KeyCode::Space => (Action::Confirm, true),
        KeyCode::Escape => (Action::Back, false),
        KeyCode::P => (Action::Pause, true),
        KeyCode::H => (Action::Hide, true),
        KeyCode::M => (Action::Mute, true),
        KeyCode::Tab if shift => (Action::Previous, false),
        KeyCode::Tab => (Action::Next, false),
        KeyCode::Backspace => (Action::Erase, false),
        _ => (Action::Digit(DIGITS.iter().position(|keys| keys.contains(&key))? as u8), true),
    };
    Some(Press { action, device: Device::Keyboard, repeat, types })
}
