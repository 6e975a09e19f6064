//! Finds words that have not come from the catalogue, while the pseudo-language is being spoken.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Player;
use crate::text::{ENGLISH, TRANSLATED, pseudo};

/// Checks all that the frame shows or announces.
pub fn check(player: &mut Player, is_drawn: bool) {
    let mut said: Vec<_> = player.app.ui.words_mut().map(|words| words.to_string()).collect();
    said.push(player.app.ui.heading().to_string());
    if is_drawn {
        let drawn = player.picture().written;
        // A field shows the end of a name or a link.
        let is_in_field = |line: &String| player.app.ui.nodes().iter().any(|node| node.value.ends_with(line));
        said.extend(drawn.into_iter().filter(|line| !is_in_field(line)));
    }
    for line in said {
        let stray = plain_words(&line).find(|word| !is_players_own(word, player));
        assert!(
            stray.is_none(),
            "{:?} in {:?} is not from the catalogue",
            stray.unwrap(),
            pseudo::in_english(&line)
        );
    }
}

fn plain_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether it is a key's letter, or part of a language's name, or of a name that was typed or saved. A name may have been cut short.
fn is_players_own(word: &str, player: &Player) -> bool {
    let is_in = |name: &String| plain_words(name).any(|part| part.starts_with(word));
    let is_key = word.len() == 1 && word != "x" && word.to_uppercase() == word;
    let mut language_names =
        TRANSLATED.iter().chain([&ENGLISH]).flat_map(|language| plain_words(language.name));
    let is_language = player.heading() == "Language" && language_names.any(|part| part == word);
    is_key || is_language || player.typed.iter().any(is_in) || saved_names(player).iter().any(is_in)
}

fn saved_names(player: &Player) -> Vec<String> {
    let mut names = Vec::new();
    for key in player.storage.keys() {
        if let Ok(save) = serde_json::from_slice(&player.storage.get(&key).unwrap()) {
            gather_names(&save, false, &mut names);
        }
    }
    // This one is an id, which must be put into words.
    names.retain(|name| !name.starts_with("Player "));
    names
}

fn gather_names(json: &Value, is_name: bool, names: &mut Vec<String>) {
    match json {
        Value::String(name) if is_name => names.push(name.clone()),
        Value::Array(items) => items.iter().for_each(|item| gather_names(item, is_name, names)),
        Value::Object(members) => {
            for (key, member) in members {
                match key.as_str() {
                    // A child's name comes before their career.
                    "details" if member.as_array().is_some_and(|details| details.len() >= 2) => {
                        gather_names(&member[0], true, names)
                    }
                    key => gather_names(member, matches!(key, "name" | "names"), names),
                }
            }
        }
        _ => {}
    }
}

#[test]
#[should_panic(expected = "\"Saved\" in \"Saved it\" is not from the catalogue")]
fn words_that_go_round_the_catalogue_are_caught() {
    pseudo::speak(true);
    let mut player = Player::open("#/");
    player.app.cx.notices.push(crate::text::Text::verbatim("Saved it"));
    player.wait(0.1);
}

/// The compiler does this for the lines that Rust says.
#[test]
fn the_page_says_only_lines_that_exist_and_says_each_of_them() {
    let scripts = ["web", "web/inline"].iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = scripts.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut said = BTreeSet::new();
    for path in paths.chain(["index.html".into(), "web/site/manifest.webmanifest".into()]) {
        let source = std::fs::read_to_string(path).unwrap();
        for (opening, closing) in [("say(\"", '"'), ("{{page.", '}')] {
            said.extend(
                source.split(opening).skip(1).map(|rest| rest.split(closing).next().unwrap().to_owned()),
            );
        }
    }
    let lines = words::read(&std::fs::read_to_string("assets/lang/en.po").unwrap()).unwrap();
    let written = lines.into_iter().filter(|line| line.section == "page").map(|line| line.name);
    assert_eq!(said, written.collect());
}
