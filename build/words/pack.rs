//! The one file from which the game takes a language. `src/text/translation.rs` reads it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::languages::{Assets, Language, Letters};
use super::page;
use super::translation::Translation;

/// The first line has a digit for each count's plural form. The second is `latin`, `device`, or two typefaces in
/// base 64. Each other line has an id and its forms. Fields are divided by tabs.
///
/// It is text, so that any host compresses it.
pub fn pack(language: &Language, translation: &Translation, assets: &Assets) -> Result<String, String> {
    let plurals: String = translation.plurals.0.iter().map(usize::to_string).collect();
    let encoded = |name: &str| assets.font(name).map(|file| URL_SAFE_NO_PAD.encode(file));
    let letters = match &language.letters {
        Letters::Latin => "latin".to_owned(),
        Letters::Device => "device".to_owned(),
        Letters::Own([title, text]) => format!("{}\t{}", encoded(title)?, encoded(text)?),
    };
    let mut pack = format!("{plurals}\n{letters}\n");
    // In the catalogue's order a question is next to its answers, which compresses best.
    for line in assets.english.iter().filter(|line| line.section != page::SECTION) {
        if let Some(forms) = translation.lines.get(&line.id) {
            pack += &format!("{}\t{}\n", line.id, forms.join("\t"));
        }
    }
    Ok(pack)
}
