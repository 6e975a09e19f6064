//! What records need to know about the letters of a name.

/// Whether it leaves no mark of its own: a space, a joiner, a mark of direction or a selector.
pub fn is_unseen(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{ad}'
                | '\u{34f}'
                | '\u{61c}'
                | '\u{180b}'..='\u{180f}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2060}'..='\u{206f}'
                | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
                | '\u{e0100}'..='\u{e01ef}'
        )
}

/// Names that differ only in case, spacing or letters that cannot be seen would be taken for each other.
pub fn looks_alike(one: &str, other: &str) -> bool {
    likeness(one) == likeness(other)
}

fn likeness(name: &str) -> String {
    let seen = name.chars().filter(|letter| !is_unseen(*letter));
    // Turkish pairs İ with i. Going by way of capitals joins ς to σ, and ß to ss.
    let small = seen.map(|letter| if letter == 'İ' { 'i' } else { letter }).flat_map(char::to_lowercase);
    small.flat_map(char::to_uppercase).collect()
}
