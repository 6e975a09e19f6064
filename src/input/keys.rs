//! Which key means what.

use macroquad::input::KeyCode;

use super::{Action, Device, Press};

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
        KeyCode::M => (Action::Mute, true),
        KeyCode::Tab if shift => (Action::Previous, false),
        KeyCode::Tab => (Action::Next, false),
        KeyCode::Backspace => (Action::Erase, false),
        _ => return None,
    };
    Some(Press { action, device: Device::Keyboard, repeat, types })
}
