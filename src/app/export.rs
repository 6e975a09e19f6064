//! Every save in one file, to move between browsers and the native game. It needs no game's code, so it works offline.

use super::catalogue::GAMES;
use crate::fair::{AnyPurse, Purse, night};
use crate::platform::Errand;
use crate::save::{self, AnyGameSave, Document, Runs, Settings};
use crate::scene::Context;
use crate::text::{Text, text};

pub const FORMAT: i64 = 1;

/// Each part is a save's name and its JSON.
pub fn file(parts: &[(&str, String)]) -> String {
    let part = |(name, json): &(&str, String)| format!("\n{{\"name\":\"{name}\",\"save\":{}}}", json.trim());
    format!(
        "{{\"sideshow\":{FORMAT},\"saves\":[{}\n]}}\n",
        parts.iter().map(part).collect::<Vec<_>>().join(",")
    )
}

pub fn export(cx: &mut Context) {
    cx.saves.retry();
    let mut parts = sound_copies::<Settings>(Settings::NAME, &text!(common::settings), cx);
    for game in GAMES {
        parts.extend(sound_copies::<AnyGameSave>(game.info.id, &(game.info.name)(), cx));
    }
    parts.extend(sound_copies::<AnyGameSave>(night::INFO.id, &(night::INFO.name)(), cx));
    parts.extend(sound_copies::<AnyPurse>(Purse::NAME, &text!(saves::purse), cx));
    parts.extend(sound_copies::<Runs>(Runs::NAME, &text!(saves::runs), cx));
    cx.errands.push(Errand::Download {
        name: format!("sideshow-save-{}.json", cx.date(cx.now)),
        text: file(&parts),
    });
}

/// A flawed save would spoil the whole file, so it is left out, and the player is told.
fn sound_copies<T: Document>(
    name: &'static str,
    title: &Text,
    cx: &mut Context,
) -> Vec<(&'static str, String)> {
    let mut parts = Vec::new();
    for text in cx.saves.copies::<T>(name) {
        match save::parse(&text).and_then(save::check::<T>) {
            Ok(_) => parts.push((name, text)),
            Err(flaw) => cx.notices.push(flaw.left_out(title)),
        }
    }
    parts
}
