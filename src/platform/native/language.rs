//! On the desktop every language is built in.

use crate::platform::Fetch;
use crate::text::{ENGLISH, TRANSLATED};

/// Each with its code.
static PACKS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/packs.rs"));

pub fn language_pack(code: &str) -> Fetch<&'static str> {
    PACKS.iter().find(|(other, _)| *other == code).map_or(Fetch::Failed, |(_, pack)| Fetch::Arrived(pack))
}

pub fn use_language(code: &'static str) {
    super::lettering::set_language(code);
}

/// The code of our language for the first of the system's tags that has one. `web/inline/language.js` does the same.
pub fn nearest(tags: impl IntoIterator<Item = String>) -> &'static str {
    let codes = || TRANSLATED.iter().chain([&ENGLISH]).map(|language| language.code);
    let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
    let for_tag = |tag: String| {
        let exact = codes().find(|code| code.eq_ignore_ascii_case(&tag));
        exact.or_else(|| codes().find(|code| primary(code) == primary(&tag)))
    };
    tags.into_iter().find_map(for_tag).unwrap_or(ENGLISH.code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_language_that_we_have_in_any_form_is_taken() {
        for (tags, code) in [
            ("es-MX", "es"),
            ("pt-PT en", "pt-BR"),
            ("zh-TW", "zh-Hans"),
            ("nl DE-ch fr", "de"),
            ("en-GB de", "en"),
            ("nl fry", "en"),
            ("", "en"),
        ] {
            assert_eq!(super::nearest(tags.split(' ').map(str::to_owned)), code, "{tags}");
        }
    }
}
