//! The catalogue as Rust: a module for each section, and a struct for each line with a field for each placeholder.
//!
//! So the compiler refuses a line or a placeholder that does not exist, and warns of a line that nothing says.
//! A line's English is linked only where it is used, and so is downloaded only with the game that says it.

use std::collections::{BTreeMap, BTreeSet};

use super::catalogue::Line;
use super::languages::Language;
use super::page;

pub fn rust_source(lines: &[Line]) -> String {
    let mut sections: BTreeMap<&str, BTreeMap<&str, Vec<&Line>>> = BTreeMap::new();
    for line in lines.iter().filter(|line| line.section != page::SECTION) {
        sections.entry(&line.section).or_default().entry(&line.name).or_default().push(line);
    }
    let mut source = String::new();
    for (section, names) in sections {
        // Only the desktop build says these.
        if section == "native" {
            source += "#[cfg(not(target_arch = \"wasm32\"))]\n";
        }
        source += &format!("pub mod {section} {{\nuse super::*;\n");
        for (name, lines) in names {
            source += &item(section, name, &lines);
        }
        source += "}\n";
    }
    source
}

/// `lines` share a name: they are one line, or a whole table.
fn item(section: &str, name: &str, lines: &[&Line]) -> String {
    let placeholders: BTreeSet<_> = lines.iter().flat_map(|line| &line.placeholders).collect();
    let mut fields: String =
        placeholders.iter().map(|field| format!("pub {field}: &'a dyn Value,")).collect();
    let values: String = placeholders.iter().map(|field| format!("({field:?}, self.{field}),")).collect();
    let table: String =
        lines.iter().map(|line| format!("Line {{ id: {:?}, forms: &{:?} }},", line.id, line.forms)).collect();
    let mut key = "None";
    if lines.iter().any(|line| line.is_keyed) {
        fields += "pub key: &'a str,";
        key = "Some(self.key)";
    }
    let (declared, elided) = if fields.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
    format!(
        "pub struct {name}{declared} {{ {fields} }}\n\
         impl {name}{elided} {{ pub fn text(self) -> Text {{ \
         static ENTRY: Entry = Entry {{ id: \"{section}.{name}\", lines: &[{table}] }}; \
         ENTRY.fill({key}, &[{values}]) }} }}\n"
    )
}

/// An array of each language's code and name.
pub fn rust_languages(languages: &[Language]) -> String {
    let listed =
        |Language { code, name, .. }: &Language| format!("Language {{ code: {code:?}, name: {name:?} }},");
    format!("[{}]", languages.iter().map(listed).collect::<String>())
}
