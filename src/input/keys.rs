//! Which key means what.

use macroquad::input::KeyCode;

use super::{Action, Device, Press};
use crate::save::{Key, Keys};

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

/// For each of [`Keys::ROLES`].
const BOUND: [Action; 8] = [
    Action::Up,
    Action::Down,
    Action::Left,
    Action::Right,
    Action::Confirm,
    Action::Hide,
    Action::Pause,
    Action::Mute,
];

/// The key that has been chosen for an action, if it is one of those that have a choice.
pub fn key_for(action: Action, keys: &Keys) -> Option<Key> {
    BOUND.iter().position(|other| *other == action).map(|role| keys.0[role])
}

/// The key, if it is one that can be chosen.
pub fn choosable(code: KeyCode) -> Option<Key> {
    let mut letter = [0; 4];
    Key::named(match code {
        KeyCode::Up => "Up",
        KeyCode::Down => "Down",
        KeyCode::Left => "Left",
        KeyCode::Right => "Right",
        KeyCode::Space => "Space",
        // A letter's code is its capital's.
        _ => char::from_u32(code as u32)?.encode_utf8(&mut letter),
    })
}

pub fn press(code: KeyCode, shift: bool, repeat: bool, keys: &Keys) -> Option<Press> {
    let (action, types) = match (code, choosable(code)) {
        (_, Some(key)) => (BOUND[keys.0.iter().position(|other| *other == key)?], !key.is_arrow()),
        (KeyCode::Enter | KeyCode::KpEnter, _) => (Action::Confirm, false),
        (KeyCode::Escape, _) => (Action::Back, false),
        (KeyCode::Tab, _) => (if shift { Action::Previous } else { Action::Next }, false),
        (KeyCode::Backspace, _) => (Action::Erase, false),
        _ => (Action::Digit(DIGITS.iter().position(|keys| keys.contains(&code))? as u8), true),
    };
    Some(Press { action, device: Device::Keyboard, repeat, types })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_key_replaces_the_old_one_or_swaps_with_the_role_that_had_it() {
        let mut keys = Keys::default();
        keys.bind(0, choosable(KeyCode::W).unwrap());
        keys.bind(4, choosable(KeyCode::H).unwrap());
        let actions = [KeyCode::W, KeyCode::Up, KeyCode::H, KeyCode::Space, KeyCode::Enter, KeyCode::Key7]
            .map(|code| press(code, false, false, &keys).map(|press| press.action));
        assert_eq!(
            actions,
            [
                Some(Action::Up),
                None,
                Some(Action::Confirm),
                Some(Action::Hide),
                Some(Action::Confirm),
                Some(Action::Digit(7))
            ]
        );
        assert_eq!(key_for(Action::Confirm, &keys), Key::named("H"));
        assert!(!keys.has_usual_arrows());
    }
}
