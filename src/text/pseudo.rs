//! A language for tests, in which every line is its English in full-width letters. Any plain letter on screen
//! has therefore not come from the catalogue.

use std::sync::LazyLock;

use super::translation::{self, Translation};

const SHIFT: u32 = 'Ａ' as u32 - 'A' as u32;
const CODE: &str = "en-XA";

static PSEUDO: LazyLock<Translation> = LazyLock::new(|| {
    let plurals: String = words::Plurals::of("en").unwrap().0.iter().map(usize::to_string).collect();
    let mut pack = format!("{plurals}\nlatin\n");
    for line in words::read(include_str!("../../assets/lang/en.po")).unwrap() {
        pack += &format!("{}\t{}\n", line.id, disguised(&line.forms.join("\t")));
    }
    Translation::read(CODE, pack.leak())
});

/// Changes this thread's language to the pseudo-language, or back to English.
pub fn speak(is_pseudo: bool) {
    translation::speak(is_pseudo.then(|| &*PSEUDO));
}

pub fn is_spoken() -> bool {
    translation::language_code() == CODE
}

fn disguised(form: &str) -> String {
    let mut is_placeholder = false;
    let disguise = |letter: char| {
        is_placeholder = letter == '{' || is_placeholder && !matches!(letter, '}' | '|');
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
