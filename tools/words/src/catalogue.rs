//! The lines of a gettext catalogue.

use std::collections::BTreeSet;

use polib::message::MessageView;

/// One entry. Its `msgctxt` is its id: `section.name`, then perhaps `[key]`, then perhaps `/he` or `/she`.
#[derive(Debug)]
pub struct Line {
    pub id: String,
    pub section: String,
    pub name: String,
    /// Whether it is one of a table, from which the game picks by a key.
    pub is_keyed: bool,
    /// The English. A line that counts something has its singular and then its plural.
    pub forms: Vec<String>,
    pub placeholders: BTreeSet<String>,
}

/// Every line of a catalogue, or what is wrong with it.
pub fn read(po: &str) -> Result<Vec<Line>, String> {
    let catalogue = polib::po_file::parse_from_reader(po.as_bytes()).map_err(|error| error.to_string())?;
    let lines: Vec<Line> = catalogue.messages().map(read_line).collect::<Result<_, _>>()?;
    let mut ids = BTreeSet::new();
    for line in &lines {
        if !ids.insert(line.id.as_str()) {
            return Err(format!("two lines have the id '{}'", line.id));
        }
    }
    for line in &lines {
        if let Some((general, _)) = line.id.split_once('/')
            && !ids.contains(general)
        {
            return Err(format!("'{}' needs a line '{general}' beside it, for they", line.id));
        }
    }
    Ok(lines)
}

fn read_line(message: &dyn MessageView) -> Result<Line, String> {
    let id = message.msgctxt().ok_or_else(|| format!("\"{}\" has no msgctxt", message.msgid()))?;
    let general = id.strip_suffix("/he").or(id.strip_suffix("/she")).unwrap_or(id);
    let keyed = general.strip_suffix(']').and_then(|rest| rest.split_once('['));
    let path = keyed.map_or(general, |(path, _)| path);
    let (section, name) = path
        .split_once('.')
        .filter(|(section, name)| is_name(section) && is_name(name))
        .ok_or_else(|| format!("the id '{id}' is not of the form section.name"))?;

    let mut forms = vec![message.msgid().to_owned()];
    forms.extend(message.msgid_plural().ok().map(str::to_owned));
    let mut placeholders = BTreeSet::new();
    for opened in forms.iter().flat_map(|form| form.split('{').skip(1)) {
        match opened.split_once('}') {
            Some((placeholder, _)) if is_name(placeholder) => placeholders.insert(placeholder.to_owned()),
            _ => return Err(format!("'{id}' has a brace that does not hold a placeholder's name")),
        };
    }
    if message.is_plural() {
        placeholders.insert("count".to_owned());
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

fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'))
}
