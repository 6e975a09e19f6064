//! The shape of the source, as `docs/architecture.md` gives it.

use super::files;

/// A module may import only from those after it.
const LAYERS: [&str; 15] = [
    "app", "fair", "games", "play", "scene", "route", "ui", "gfx", "audio", "input", "save", "sim",
    "platform", "text", "json",
];

/// Each file's path below `src`, and its code without its tests.
fn sources() -> Vec<(String, String)> {
    let code = |text: String| text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    let all = files("src")
        .into_iter()
        .map(|(path, text)| (path.to_str().unwrap()[4..].replace('\\', "/"), code(text)));
    all.filter(|(path, _)| !path.contains("tests") && path != "main.rs").collect()
}

fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::")
        .skip(1)
        .map(|rest| rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap())
}

#[test]
fn imports_point_down_and_no_game_imports_another() {
    let depth = |module: &str| {
        let layer = LAYERS.iter().position(|layer| *layer == module);
        layer.unwrap_or_else(|| panic!("'{module}' is in no layer; give each module its own `use crate::`"))
    };
    for (path, code) in sources() {
        let own = path.split(['/', '.']).next().unwrap();
        for import in imports(&code) {
            assert!(depth(import) >= depth(own), "{path} imports {import}");
        }
        if let ["games", game, _, ..] = path.split('/').collect::<Vec<_>>()[..] {
            assert!(
                code.split("crate::games").skip(1).all(|rest| rest.starts_with(&format!("::{game}"))),
                "{path}"
            );
        }
    }
}

#[test]
fn rules_and_bots_touch_nothing_outside_the_simulation() {
    const PURE: &str = "#![deny(clippy::disallowed_methods)]";
    for (path, code) in sources() {
        assert!(
            code.contains(PURE)
                || !(path.ends_with("/rules.rs")
                    || path.ends_with("/rules/mod.rs")
                    || path.starts_with("games") && path.ends_with("/bot.rs"))
        );
        if code.contains(PURE) || path.starts_with("sim/") || path.contains("/rules/") {
            assert!(
                imports(&code).all(|import| ["sim", "games", "json"].contains(&import)),
                "{path} imports from outside"
            );
            for banned in ["macroquad", "HashMap", "HashSet", "std::time", "std::fs", "std::env"] {
                assert!(!code.contains(banned), "{path} uses {banned}");
            }
        }
    }
}

#[test]
fn only_the_platform_names_a_target() {
    for (path, code) in sources().into_iter().filter(|(path, _)| !path.starts_with("platform/")) {
        assert!(!code.contains("target_arch") && !code.contains("target_os"), "{path}");
    }
}
