//! What a name may hold, whether it is typed or comes from elsewhere.

use crate::gfx::{character_starts, characters};
use crate::save::NAME_BYTES;
use crate::text::{Text, text};

/// The most that can be typed, as a person counts them.
const NAME_CHARACTERS: usize = 24;

/// Why no name may hold this letter, if none may.
fn objection(letter: char) -> Option<Text> {
    let code = || format!("{:04X}", u32::from(letter));
    match letter {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(text!(common::name_has_line_break)),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            Some(text!(common::name_has_direction, code = code()))
        }
        char::REPLACEMENT_CHARACTER => Some(text!(common::name_has_damage)),
        _ if letter.is_control() => Some(text!(common::name_has_control, code = code())),
        _ => None,
    }
}

/// A name from elsewhere, with a mark for each letter that no name may hold.
pub fn printable(name: &str) -> String {
    name.chars().map(|letter| if objection(letter).is_some() { '?' } else { letter }).collect()
}

/// As much of `wanted` as can be a name, and the reason if that is not all of it.
pub fn usable_name(wanted: &str) -> (String, Option<Text>) {
    let allowed: String = wanted.chars().filter(|letter| objection(*letter).is_none()).collect();
    for (count, (start, character)) in characters(&allowed).enumerate() {
        let complaint = if count == NAME_CHARACTERS {
            text!(common::name_too_long, most = NAME_CHARACTERS)
        } else if start + character.len() > NAME_BYTES {
            text!(common::name_too_large, most = NAME_BYTES)
        } else {
            continue;
        };
        return (allowed[..start].to_owned(), Some(complaint));
    }
    (allowed, wanted.chars().find_map(objection))
}

/// What `name` becomes when the player asks for `wanted`, and the reason if that is something else.
pub fn edited(name: &str, wanted: &str) -> (String, Option<Text>) {
    let (usable, complaint) = usable_name(wanted);
    // An accent that there is no room for must not take its letter away with it.
    let has_lost_an_end = wanted.starts_with(name) && usable.len() < name.len();
    (if has_lost_an_end { name.to_owned() } else { usable }, complaint)
}

pub fn without_last_character(name: &str) -> &str {
    &name[..character_starts(name).next_back().unwrap_or(0)]
}
