//! Reads an exported file, works out what it would change and lose, and stores it.

use super::catalogue::{GAMES, GameCode, WAGES};
use super::export::{self, FORMAT};
use super::replacement::{File, Replacement};
use crate::fair::{self, Purse, night};
use crate::json::Json;
use crate::save::{self, Flaw, NAME_BYTES, Runs, Settings};
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::{printable, usable_name};

/// The name under which the saves that the last import replaced are kept, as an exported file.
pub const BACKUP: &str = "before-import";

/// A line of what an import would do, and what that would lose.
pub struct Change {
    pub summary: Text,
    pub losses: Vec<Text>,
}

/// A file that has been checked, and what it would change.
pub struct Offer {
    pub file: File,
    pub changes: Vec<Change>,
    replacements: Vec<(&'static str, Replacement)>,
}

/// The saves in a file, or what to tell the player.
pub fn read(text: &str) -> Result<File, Text> {
    let not_ours = || text!(import::not_ours);
    let mut json = save::parse(text).map_err(Flaw::file_refused)?;
    let parts = match (json.take("sideshow"), json.take("saves")) {
        (Some(Json::Whole(format)), _) if format > FORMAT => return Err(Flaw::Newer.file_refused()),
        (Some(Json::Whole(FORMAT)), Some(Json::List(parts))) => parts,
        _ => return Err(not_ours()),
    };
    let part = |mut part: Json| Some((part.get("name")?.read::<String>().ok()?, part.take("save")?));
    let parts: Vec<_> = parts.into_iter().map(part).collect::<Option<_>>().ok_or_else(not_ours)?;
    let is_known = |name: &str| {
        [Settings::NAME, night::INFO.id, Purse::NAME, Runs::NAME].contains(&name)
            || GAMES.iter().any(|game| game.info.id == name)
    };
    if let Some((name, _)) = parts.iter().find(|(name, _)| !is_known(name)) {
        // A file may hold anything, and only the start of it can be shown.
        let start = &name[..name.floor_char_boundary(2 * NAME_BYTES)];
        let (name, _) = usable_name(&printable(start));
        return Err(text!(import::unknown_save, name));
    }
    Ok(File(parts))
}

/// One of the saves that a file may have.
struct Part {
    name: &'static str,
    title: Text,
    read: fn(&File, &mut Context) -> Result<Replacement, Flaw>,
}

fn parts(games: &[&GameCode]) -> Vec<Part> {
    let mut parts =
        vec![Part { name: Settings::NAME, title: text!(common::settings), read: Replacement::of_settings }];
    for (game, code) in GAMES.iter().zip(games) {
        parts.push(Part { name: game.info.id, title: (game.info.name)(), read: code.read });
    }
    let read = |file: &File, cx: &mut Context| Replacement::of_game(&night::AS_GAME, file, cx);
    parts.push(Part { name: night::INFO.id, title: (night::INFO.name)(), read });
    parts.push(Part { name: Purse::NAME, title: text!(saves::purse), read: of_purse });
    parts.push(Part { name: Runs::NAME, title: text!(import::runs), read: Replacement::of_runs });
    parts
}

/// A file from before there were tickets has none, and its records earn the welcome instead. Its saves are of
/// version 1, which those that `Undo import` puts back never are.
fn of_purse(file: &File, cx: &mut Context) -> Result<Replacement, Flaw> {
    let before: Purse = cx.saves.load(Purse::NAME);
    let after = if file.has(Purse::NAME) {
        file.document(Purse::NAME)?
    } else {
        let mut welcomed = before.clone();
        let is_released = |save: &&Json| save.get("version") == Some(&Json::Whole(1));
        let save = |game: &str| {
            file.0.iter().filter(|(name, _)| name == game).map(|(_, save)| save).find(is_released).cloned()
        };
        let tickets = fair::welcome(WAGES, &save);
        if tickets > 0 {
            welcomed.raise_welcome(tickets);
        }
        welcomed
    };
    Ok(Replacement { losses: fair::losses(&before, &after), ..Replacement::new(&before, &after) })
}

fn summary(title: &Text, is_replaced: bool, best: Option<[u32; 2]>) -> Text {
    match (is_replaced, best) {
        (true, Some([from, to])) => text!(import::game_replaced, title, from, to),
        (false, Some([from, to])) => text!(import::game_added, title, from, to),
        (true, None) => text!(import::replaced, title),
        (false, None) => text!(import::added, title),
    }
}

impl Offer {
    /// Or what to tell the player.
    pub fn new(file: File, games: &[&GameCode], cx: &mut Context) -> Result<Self, Text> {
        let mut changes = Vec::new();
        let mut replacements = Vec::new();
        for Part { name, title, read } in parts(games) {
            let is_runs = name == Runs::NAME;
            let found = (file.has(name) || name == Purse::NAME).then(|| read(&file, cx));
            let summary = match found.transpose().map_err(|flaw| flaw.save_refused(&title))? {
                Some(replacement) if replacement.before != replacement.after => {
                    let is_replaced = !is_runs && file.has(name) && cx.saves.text(name).is_some();
                    changes.push(Change {
                        summary: summary(&title, is_replaced, replacement.best),
                        losses: replacement.losses.clone(),
                    });
                    replacements.push((name, replacement));
                    continue;
                }
                // These are worth a line only if they change.
                _ if is_runs || name == Purse::NAME => continue,
                None if name == night::INFO.id && cx.saves.text(name).is_none() => continue,
                Some(_) => text!(import::no_change, title),
                None => text!(import::kept, title),
            };
            changes.push(Change { summary, losses: Vec::new() });
        }
        Ok(Self { file, changes, replacements })
    }

    pub fn changes_anything(&self) -> bool {
        !self.replacements.is_empty()
    }

    /// Whether it would lose just what `other` said that it would.
    pub fn loses_the_same_as(&self, other: &Self) -> bool {
        let losses =
            |offer: &Self| offer.changes.iter().flat_map(|change| change.losses.clone()).collect::<Vec<_>>();
        losses(self) == losses(other)
    }

    /// Stores all of it, with a copy of what it replaces, or else none. Says which.
    pub fn accept(&self, cx: &mut Context) -> bool {
        let side = |text: fn(&Replacement) -> &String| -> Vec<_> {
            self.replacements.iter().map(|(name, replacement)| (*name, text(replacement).clone())).collect()
        };
        let mut documents = side(|replacement| &replacement.after);
        if self.changes_anything() {
            documents.push((BACKUP, export::file(&side(|replacement| &replacement.before))));
        }
        cx.saves.replace_all(&documents)
    }
}
