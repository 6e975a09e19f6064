//! One save from an exported file, beside the save that it would replace.

use crate::json::Json;
use crate::play::{Game, ModeInfo};
use crate::save::{self, Document, Entry, Flaw, GameSave, Record, Runs, Settings, Standings};
use crate::scene::Context;
use crate::text::{Text, list, player_name, text};

/// The saves in a file, each with its name.
#[derive(Clone)]
pub struct File(pub Vec<(String, Json)>);

pub struct Replacement {
    /// The JSON on the device, and the JSON that would take its place.
    pub before: String,
    pub after: String,
    /// The best score in each, in a game's save.
    pub best: Option<[u32; 2]>,
    pub losses: Vec<Text>,
}

impl File {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    pub fn document<T: Document>(&self, name: &str) -> Result<T, Flaw> {
        let copies =
            self.0.iter().filter(|(other, _)| other == name).map(|(_, json)| save::check(json.clone()));
        Ok(save::join(copies.collect::<Result<Vec<T>, _>>()?))
    }
}

impl Replacement {
    pub fn new<T: Document>(before: &T, after: &T) -> Self {
        Self { before: save::to_text(before), after: save::to_text(after), best: None, losses: Vec::new() }
    }

    pub fn of_game<R: Record>(game: &Game<R>, file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        let after: GameSave<R> = file.document(game.info.id)?;
        let before: GameSave<R> = cx.saves.load(game.info.id);
        let mut losses = (game.losses)(&before.record, &after.record);
        losses.extend(standings_lost(
            &game.modes.iter().map(|mode| mode.info).collect::<Vec<_>>(),
            &before.standings,
            &after.standings,
        ));
        let best = [&before, &after].map(|save| save.standings.best().map_or(0, |best| best.score));
        Ok(Self { best: Some(best), losses, ..Self::new(&before, &after) })
    }

    pub fn of_settings(file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        Ok(Self::new::<Settings>(&cx.saves.load(Settings::NAME), &file.document(Settings::NAME)?))
    }

    /// Unfinished runs are added to those on the device, so none is lost.
    pub fn of_runs(file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        let before: Runs = cx.saves.load(Runs::NAME);
        let mut after = before.clone();
        for run in &file.document::<Runs>(Runs::NAME)?.runs {
            after.keep(run);
        }
        Ok(Self::new(&before, &after))
    }
}

fn standings_lost(modes: &[&ModeInfo], before: &Standings, after: &Standings) -> Vec<Text> {
    let mut losses = Vec::new();
    let own = before
        .boards()
        .iter()
        .flat_map(|board| board.entries_not_in(after.entries(&board.id), Entry::is_same_run));
    let scores: Vec<_> = own.map(|entry| Text::verbatim(entry.score)).collect();
    if !scores.is_empty() {
        let count = scores.len();
        losses.push(text!(import::scores_lost, count, scores = list(scores)));
    }
    for board in before.friends_boards() {
        let mode = modes.iter().find(|mode| mode.boards.iter().any(|other| other.id == board.id));
        for friend in board.entries_not_in(after.friends(&board.id), Entry::is_same_run) {
            let details = mode.map(|mode| (mode.describe)(&friend.details)).unwrap_or_default();
            losses.push(text!(import::friend_lost, name = player_name(&friend.name), details));
        }
    }
    let days = before.daily.days_not_in(&after.daily);
    if days > 0 {
        losses.push(text!(import::days_lost, count = days));
    }
    if before.interrupted.is_some() && before.interrupted != after.interrupted {
        losses.push(text!(import::run_lost));
    }
    losses
}
