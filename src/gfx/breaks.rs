//! Where a line of text may break.

use super::font::is_wide;

/// Japanese and Chinese begin no line with closing punctuation, a small kana, or a mark that prolongs or repeats.
const NEVER_FIRST: &str =
    "、。，．・·：；？！）」』】》〉”’…—～〜ー々ゝゞぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;?!)%";
/// Nor do they end one with opening punctuation.
const NEVER_LAST: &str = "（「『【《〈“‘(";

/// Where each line might end: at a space, after a hyphen inside a word, or beside a Chinese or Japanese character.
pub fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let mut before = [' '; 2];
    text.char_indices().filter_map(move |(index, letter)| {
        let [earlier, last] = before;
        before = [last, letter];
        let may_break = match last {
            _ if letter == ' ' => true,
            ' ' => false,
            '-' => is_letter(earlier) && is_letter(letter),
            _ if last.is_ascii() && letter.is_ascii() => false,
            // A number stays with what it counts.
            '0'..='9' => false,
            _ => {
                (is_wide(last) || is_wide(letter))
                    && !NEVER_FIRST.contains(letter)
                    && !NEVER_LAST.contains(last)
            }
        };
        may_break.then_some(index)
    })
}

/// Of the Latin, Greek or Cyrillic alphabets. It is enough to tell a hyphen from a minus sign, or from one in a date.
fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || ('À'..='ӿ').contains(&letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_may_break_where_the_language_allows() {
        for marked in [
            "Mood| -8| on| 2026-12-31,| look-|alikes",
            "Bravo\u{a0}!| «\u{a0}Oui\u{a0}»",
            "будь-|яке| слово",
            "「チャー|ハ|ン」|を|12個、|Sideshow|で。",
            "你|好，|（孩|子）！",
        ] {
            let mut text = marked.replace('|', "");
            for index in breaks(&text).collect::<Vec<_>>().into_iter().rev() {
                text.insert(index, '|');
            }
            assert_eq!(text, marked);
        }
    }
}
