//! Divides a line between one of our faces and the system's fonts.

use std::ops::Range;

use super::Face;
use super::characters::characters;
use super::font::is_wide;

/// A line's pieces are laid out from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// Set glyph by glyph, in our face.
    Glyphs(&'a str),
    /// Shaped and drawn whole by the platform, in whichever direction it reads.
    Lettering(&'a str),
}

/// A word that `face` cannot set goes to the platform whole, and so does a row of such words. The punctuation around
/// them stays ours, so that a right-to-left name cannot carry off the score beside it.
pub fn pieces(text: &str, face: Face) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for run in lettered_runs(text, face) {
        pieces.push(Piece::Glyphs(&text[done..run.start]));
        done = run.end;
        pieces.push(Piece::Lettering(&text[run]));
    }
    pieces.push(Piece::Glyphs(&text[done..]));
    pieces
}

fn lettered_runs(text: &str, face: Face) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for word in words(text) {
        let letters = &text[word.clone()];
        let is_lacked = !face.sets_all(letters);
        let is_number = letters.bytes().all(|byte| byte.is_ascii_digit());
        let joins = |run: &&mut Range<usize>| {
            let gap = &text[run.end..word.start];
            if is_lacked { !gap.contains(ends_a_run) } else { is_number && gap == " " }
        };
        if let Some(run) = runs.last_mut().filter(joins) {
            run.end = word.end;
        } else if is_lacked {
            runs.push(word);
        }
    }
    runs
}

/// A word of ours does, and so does what stands between the items of a list.
fn ends_a_run(letter: char) -> bool {
    letter.is_ascii_alphabetic() || !letter.is_ascii() || matches!(letter, ',' | ':')
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (start, character) in characters(text) {
        let is_punctuation =
            matches!(character.as_bytes(), [byte] if !byte.is_ascii_alphanumeric() && *byte != b'-');
        let end = start + character.len();
        match words.last_mut() {
            // Chinese and Japanese put no space between a name and the sentence around it.
            _ if is_punctuation || character.chars().all(is_wide) => {}
            Some(word) if word.end == start => word.end = end,
            _ => words.push(start..end),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With what the platform draws in brackets.
    fn divided(text: &str) -> String {
        let marked = |piece| match piece {
            Piece::Glyphs(text) => String::from(text),
            Piece::Lettering(text) => format!("[{text}]"),
        };
        pieces(text, Face::Text).into_iter().map(marked).collect()
    }

    #[test]
    fn the_platform_gets_whole_names_and_nothing_beside_them() {
        for marked in [
            "Zoë scored 20…",
            "[Łucja]'s childhood",
            "At home with [Anna-Łucja].",
            "1. [أحمد علي]: 20",
            "[أحمد], [ليلى], Lawyer",
            "[د. أحمد 2] (3)",
            "[أحم…] and [민준 🎈]",
            "[Łucja]と[🎈]、20点",
            "Bo [👨‍👩‍👧]!",
            "[Zoe\u{308}] is [#\u{fe0f}\u{20e3}]",
        ] {
            assert_eq!(divided(&marked.replace(['[', ']'], "")), marked);
        }
    }
}
