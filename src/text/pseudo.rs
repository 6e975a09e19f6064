//! A language for tests, in which every line is its English in full-width letters. Any plain letter on screen
//! has therefore not come from the catalogue.

use super::translation::{IN_USE, Translation};

const SHIFT: u32 = 'Ａ' as u32 - 'A' as u32;

/// Changes this thread's language to the pseudo-language, or back to English.
pub fn speak(is_pseudo: bool) {
    IN_USE.set(is_pseudo.then(translation));
}

pub fn is_spoken() -> bool {
    IN_USE.with_borrow(Option::is_some)
}

fn translation() -> Translation {
    let lines = words::read(include_str!("../../assets/lang/en.po")).unwrap().into_iter();
    Translation {
        lines: lines.map(|line| (line.id, line.forms.iter().map(|form| disguised(form)).collect())).collect(),
        plural_form: |count| usize::from(count != 1),
    }
}

fn disguised(form: &str) -> String {
    let mut is_placeholder = false;
    let disguise = |letter: char| {
        is_placeholder = letter == '{' || is_placeholder && letter != '}';
        if letter.is_ascii_alphabetic() && !is_placeholder {
            char::from_u32(letter as u32 + SHIFT).unwrap()
        } else {
            letter
        }
    };
    form.chars().map(disguise).collect()
}

/// The letter that a full-width one stands for. Any other stays as it is.
pub fn plain(letter: char) -> char {
    match letter {
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' => char::from_u32(letter as u32 - SHIFT).unwrap(),
        _ => letter,
    }
}

pub fn in_english(words: &str) -> String {
    words.chars().map(plain).collect()
}
