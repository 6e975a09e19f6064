//! Puts the page's own lines into `index.html` and the manifest. They are needed before there is any wasm to say them.

use std::collections::BTreeMap;

use super::catalogue::Line;
use super::translation::Translation;

pub const SECTION: &str = "page";

#[derive(Clone, Copy)]
pub enum Template {
    Html,
    /// Each mark stands between a string's quotes.
    Json,
}

/// Replaces each `{{page.NAME}}` with that line, and `{{page}}` with a JSON object of them all, for a `<script>`.
pub fn fill_template(template: &str, kind: Template, lines: &[Line]) -> Result<String, String> {
    let ours = lines.iter().filter(|line| line.section == SECTION);
    let words: BTreeMap<&str, &str> = ours.map(|line| (line.name.as_str(), line.forms[0].as_str())).collect();
    let mut filled = template.to_owned();
    for (name, words) in &words {
        let escaped = match kind {
            Template::Html => html_escape::encode_double_quoted_attribute(words).into_owned(),
            Template::Json => {
                let quoted = serde_json::Value::from(*words).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            }
        };
        filled = filled.replace(&format!("{{{{page.{name}}}}}"), &escaped);
    }
    if let Some((_, rest)) = filled.split_once("{{page.") {
        return Err(format!("the catalogue has no line 'page.{}'", rest.split('}').next().unwrap_or(rest)));
    }
    // A `<` could begin the end of the script.
    let object = serde_json::json!(words).to_string().replace('<', "\\u003c");
    Ok(filled.replace("{{page}}", &object))
}

/// A script that gives `web/inline/words.js` the page's lines in a language. Any browser can run it, however old.
pub fn page_script(code: &str, translation: &Translation) -> String {
    let ours = translation.lines.iter().filter_map(|(id, forms)| {
        let name = id.strip_prefix(SECTION)?.strip_prefix('.')?;
        Some((name, &forms[0]))
    });
    format!("pageWords[{code:?}] = {};\n", serde_json::json!(BTreeMap::from_iter(ours)))
}

/// Gives the page one game's name and rules, in place of the fair's name and descriptions.
pub fn speak_of_game(game: &str, lines: &mut [Line]) -> Result<(), String> {
    for (ours, its) in [("name", "name"), ("description", "rules"), ("short_description", "rules")] {
        let id = format!("{}.{its}", game.replace('-', "_"));
        let line =
            lines.iter().find(|line| line.id == id).ok_or(format!("the catalogue has no line '{id}'"))?;
        let forms = line.forms.clone();
        if let Some(line) = lines.iter_mut().find(|line| line.section == SECTION && line.name == ours) {
            line.forms = forms;
        }
    }
    Ok(())
}
