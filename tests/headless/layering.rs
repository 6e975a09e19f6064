//! The shape of the source, as `docs/architecture.md` gives it.

use std::collections::BTreeSet;

use super::files;

/// A module may import only from those after it.
const LAYERS: [&str; 15] = [
    "app", "fair", "games", "play", "scene", "route", "ui", "gfx", "audio", "input", "save", "sim",
    "platform", "text", "json",
];

struct Source {
    /// Its path below `src`, without `.rs`.
    path: String,
    /// Without comments or tests.
    code: String,
}

/// What a file in a game's folder, or in one of its modes' folders, is for.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Rules,
    Record,
    View,
    Other,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<_> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        Self { path: path.to_owned(), code: lines.join("\n") }
    }

    fn module(&self) -> Vec<&str> {
        self.path.split('/').filter(|name| *name != "mod").collect()
    }

    /// Each path of ours that it names, in full and with any braces opened.
    fn imports(&self) -> Vec<Vec<String>> {
        let mut imports = Vec::new();
        for root in ["crate::", "super::"] {
            for (start, _) in
                self.code.match_indices(root).filter(|(start, _)| !self.code[..*start].ends_with("::"))
            {
                for path in paths(&mut &self.code[start..]) {
                    imports.push(self.resolve(path));
                }
            }
        }
        imports
    }

    fn resolve(&self, path: Vec<String>) -> Vec<String> {
        let mut full: Vec<String> = self.module().into_iter().map(str::to_owned).collect();
        for name in path {
            match name.as_str() {
                "crate" => full.clear(),
                "super" => _ = full.pop(),
                "self" => {}
                _ => full.push(name),
            }
        }
        full
    }
}

/// Reads `a::{b, c::d}` from the start of `code` as `a::b` and `a::c::d`.
fn paths(code: &mut &str) -> Vec<Vec<String>> {
    *code = code.trim_start();
    if let Some(rest) = code.strip_prefix('{') {
        *code = rest;
        let mut found = Vec::new();
        while !code.trim_start().starts_with('}') {
            found.extend(paths(code));
            *code = code[code.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        *code = &code.trim_start()[1..];
        return found;
    }
    let (name, rest) =
        code.split_at(code.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap());
    *code = rest;
    let Some(rest) = code.strip_prefix("::") else { return vec![vec![name.to_owned()]] };
    *code = rest;
    paths(code).into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect()
}

fn part_of(module: &[impl AsRef<str>]) -> Part {
    let names: Vec<&str> = module.iter().map(AsRef::as_ref).collect();
    let has = |wanted: &[&str]| names.iter().any(|name| wanted.contains(name));
    match names[0] {
        "sim" => Part::Rules,
        "games" if has(&["view", "sound"]) => Part::View,
        "games" if has(&["rules", "bot"]) => Part::Rules,
        "games" if has(&["record", "saved_life", "training", "editions"]) => Part::Record,
        _ => Part::Other,
    }
}

fn sources() -> Vec<Source> {
    let all = files("src").into_iter().map(|(path, text)| {
        let path = path.strip_prefix("src").unwrap().with_extension("");
        Source::new(&path.to_str().unwrap().replace('\\', "/"), &text)
    });
    all.filter(|source| !source.path.contains("tests") && source.path != "main").collect()
}

/// How a file breaks the rules for its layer and its part, if it does.
fn fault(source: &Source) -> Option<String> {
    let module = source.module();
    let depth = |name: &str| {
        LAYERS.iter().position(|layer| *layer == name).unwrap_or_else(|| panic!("'{name}' is in no layer"))
    };
    for import in source.imports() {
        let is_other_game = module[0] == "games"
            && import[0] == "games"
            && import.get(1).map(String::as_str) != module.get(1).copied();
        let is_allowed = match (part_of(&module), import[0].as_str()) {
            _ if depth(&import[0]) < depth(module[0]) || is_other_game => false,
            (Part::Rules, layer) => layer == "json" || part_of(&import) == Part::Rules,
            // The store is the way to a device.
            (Part::Record, "save") => {
                !import.iter().any(|name| ["Saves", "Flaw", "not_saving"].contains(&name.as_str()))
            }
            (Part::Record, layer) => {
                layer == "json" || matches!(part_of(&import), Part::Rules | Part::Record)
            }
            // Without these two traits in scope, a record has no method that changes it.
            (Part::View, "save") => {
                !import.iter().any(|name| ["Record", "Remembers"].contains(&name.as_str()))
            }
            (Part::View | Part::Other, _) => true,
        };
        if !is_allowed {
            return Some(format!("imports {}", import.join("::")));
        }
    }
    let banned: &[&str] = match part_of(&module) {
        Part::Rules | Part::Record => {
            &["macroquad", "HashMap", "HashSet", "std::time", "std::fs", "std::env", "thread_local"]
        }
        Part::View => &[".saves", "change_settings", "RefCell", "&mut Self::Record"],
        Part::Other => &[],
    };
    let targets = if module[0] == "platform" { &[][..] } else { &["target_arch", "target_os"] };
    banned.iter().chain(targets).find(|word| source.code.contains(**word)).map(|word| format!("uses {word}"))
}

#[test]
fn every_file_keeps_to_its_layer_and_its_part() {
    let faults: Vec<_> =
        sources().iter().filter_map(|source| Some(format!("{} {}", source.path, fault(source)?))).collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_kind_of_trespass_is_caught() {
    for (path, code, caught) in [
        ("ui/node", "use crate::{gfx::Gfx, play::View};", "imports play::View"),
        (
            "games/apples/view/hud",
            "use crate::games::striker::rules::Striker;",
            "imports games::striker::rules::Striker",
        ),
        ("games/apples/view/hud", "use super::super::super::striker;", "imports games::striker"),
        ("games/apples/rules/tree", "use crate::text::text;", "imports text::text"),
        ("games/apples/harvest/rules", "let pose = crate::gfx::Pose::at(0.0, 0.0);", "imports gfx::Pose::at"),
        ("games/apples/rules/mod", "use super::view::COLOR;", "imports games::apples::view::COLOR"),
        ("games/apples/rules/mod", "use super::editions::first;", "imports games::apples::editions::first"),
        ("games/apples/record", "use crate::text::Text;", "imports text::Text"),
        ("games/apples/record", "use crate::input::Device;", "imports input::Device"),
        ("games/apples/record", "use crate::save::{Record, Saves};", "imports save::Saves"),
        ("games/apples/view/run", "use crate::save::{Entry, Remembers};", "imports save::Remembers"),
        ("games/apples/view/run", "cx.saves.edit(name, change);", "uses .saves"),
        ("sim/run", "let now = std::time::Instant::now();", "uses std::time"),
        ("gfx/mod", "#[cfg(target_arch = \"wasm32\")]", "uses target_arch"),
    ] {
        assert_eq!(fault(&Source::new(path, code)).as_deref(), Some(caught), "{path}");
    }
}

#[test]
fn rules_and_bots_deny_what_differs_between_targets() {
    for source in sources().iter().filter(|source| source.path.starts_with("games/")) {
        if matches!(source.module().last(), Some(&"rules" | &"bot")) {
            assert!(source.code.contains("#![deny(clippy::disallowed_methods)]"), "{}", source.path);
        }
    }
}

/// From one file or folder to another in the same folder. An import of the folder's own `mod.rs` is no edge.
fn edges(sources: &[Source]) -> BTreeSet<(String, String)> {
    let mut edges = BTreeSet::new();
    for source in sources {
        let module = source.module();
        for import in source.imports() {
            let shared = module.iter().zip(&import).take_while(|(ours, theirs)| ours == theirs).count();
            if shared < module.len() && shared < import.len() {
                edges.insert((module[..=shared].join("/"), import[..=shared].join("/")));
            }
        }
    }
    edges
}

/// The edges that are left once every one that leads to a dead end has been taken away.
fn cycles(mut edges: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            return edges;
        }
    }
}

#[test]
fn no_two_files_in_a_folder_import_each_other() {
    assert_eq!(cycles(edges(&sources())), BTreeSet::new());
    let looped =
        [("ui/a", "use super::b::B;"), ("ui/b/mod", "use crate::ui::a::A;"), ("ui/c", "use super::a::A;")];
    assert_eq!(cycles(edges(&looped.map(|(path, code)| Source::new(path, code)))).len(), 2);
}
