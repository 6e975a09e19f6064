//! What stands between braces in a line.

/// The placeholder for a child, whose choices are for he, she and they.
pub const CHILD: &str = "child";
/// The placeholder that chooses among a line's plural forms.
pub const COUNT: &str = "count";

/// `{name}` shows a value. `{name|one|other}` shows whichever of its choices suits the value.
pub struct Mark<'a> {
    pub name: &'a str,
    pub choices: usize,
}

/// There are none at all if a brace is out of place.
pub fn marks(form: &str) -> Option<Vec<Mark<'_>>> {
    let mut pieces = form.split('{');
    if pieces.next()?.contains('}') {
        return None;
    }
    pieces.map(mark).collect()
}

fn mark(after_brace: &str) -> Option<Mark<'_>> {
    let (inside, after) = after_brace.split_once('}')?;
    let mut parts = inside.split('|');
    let name = parts.next()?;
    (is_name(name) && !after.contains('}')).then(|| Mark { name, choices: parts.count() })
}

pub fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'))
}
