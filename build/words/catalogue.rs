//! The lines of the English catalogue.

use std::collections::BTreeSet;

use polib::catalog::Catalog;
use polib::message::MessageView;

use super::marks::{CHILD, COUNT, is_name, marks};

/// In a line's note, it makes the game say which child is meant, though the English does not need to know.
const ABOUT_THE_CHILD: &str = "About the child.";

/// One entry. Its `msgctxt` is its id: `section.name`, and then perhaps `[key]`.
#[derive(Debug)]
pub struct Line {
    pub id: String,
    pub section: String,
    pub name: String,
    /// Whether it is one of a table, from which the game picks by a key.
    pub is_keyed: bool,
    /// The English. A line that counts something has its singular and then its plural.
    pub forms: Vec<String>,
    /// The values that the game gives it.
    pub placeholders: BTreeSet<String>,
}

/// Every line of a catalogue, or what is wrong with it.
pub fn read(po: &str) -> Result<Vec<Line>, String> {
    let lines: Vec<Line> = parse(po)?.messages().map(read_line).collect::<Result<_, _>>()?;
    let mut ids = BTreeSet::new();
    for line in &lines {
        if !ids.insert(line.id.as_str()) {
            return Err(format!("two lines have the id '{}'", line.id));
        }
    }
    Ok(lines)
}

pub(crate) fn parse(po: &str) -> Result<Catalog, String> {
    // Some editors begin with a byte order mark, or with an empty comment, at which the parser would panic.
    let lines = po.trim_start_matches('\u{feff}').lines().map(str::trim_end);
    let kept: Vec<_> = lines.filter(|line| *line != "#").collect();
    polib::po_file::parse_from_reader(kept.join("\n").as_bytes()).map_err(|error| error.to_string())
}

/// Its `msgid`, and then any `msgid_plural`.
pub(crate) fn english_of(message: &dyn MessageView) -> Vec<String> {
    [message.msgid()].into_iter().chain(message.msgid_plural().ok()).map(str::to_owned).collect()
}

fn read_line(message: &dyn MessageView) -> Result<Line, String> {
    let id = message.msgctxt().ok_or_else(|| format!("\"{}\" has no msgctxt", message.msgid()))?;
    let keyed = id.strip_suffix(']').and_then(|rest| rest.split_once('['));
    let path = keyed.map_or(id, |(path, _)| path);
    let (section, name) = path
        .split_once('.')
        .filter(|(section, name)| is_name(section) && is_name(name))
        .ok_or_else(|| format!("the id '{id}' is not of the form section.name"))?;

    let forms = english_of(message);
    let mut placeholders = BTreeSet::new();
    for form in &forms {
        let marks = marks(form)
            .ok_or_else(|| format!("'{id}' has a brace that does not hold a placeholder's name"))?;
        placeholders.extend(marks.iter().map(|mark| mark.name.to_owned()));
    }
    if message.is_plural() {
        placeholders.insert(COUNT.to_owned());
    }
    if message.extracted_comments().contains(ABOUT_THE_CHILD) {
        placeholders.insert(CHILD.to_owned());
    }
    Ok(Line {
        id: id.to_owned(),
        section: section.to_owned(),
        name: name.to_owned(),
        is_keyed: keyed.is_some(),
        forms,
        placeholders,
    })
}
