//! One game's save: its top tens, and the game's own record.

use serde::{Deserialize, Serialize};

use super::board::{Board, Entry};
use super::daily::Daily;
use super::document::{Document, merge_value};
use super::migrations::{self, Migration};
use super::record::{NoRecord, Record};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct GameSave<R> {
    version: u32,
    pub standings: Standings,
    #[serde(rename = "progress")]
    pub record: R,
}

/// Any game's save, as far as it can be read without that game. It must never be written.
pub type AnyGameSave = GameSave<NoRecord>;

/// The part of a save that is alike in every game.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Standings {
    boards: Vec<Board>,
    /// What came by link. It is kept apart, so that it can never push out anything of the player's.
    #[serde(skip_serializing_if = "Board::is_empty")]
    pub friends: Board,
    #[serde(skip_serializing_if = "Daily::is_empty")]
    pub daily: Daily,
    /// The code of a link to the run that holds the record, in a game with ghosts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_run: Option<String>,
    /// From version 1. It moves to [`Runs`](super::Runs) when the game is opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interrupted: Option<Interrupted>,
}

/// A run that was left half way.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Interrupted {
    /// Of a link to it, which may be past a link's limits.
    pub code: String,
    /// The code of the options to start from instead, if the run itself cannot be played back.
    pub options: u32,
}

impl Standings {
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn entries(&self, board: &str) -> &[Entry] {
        self.boards.iter().find(|other| other.id == board).map_or(&[], Board::entries)
    }

    /// The player's entries, with friends' in any places that those leave free.
    pub fn entries_with_friends(&self, board: &str) -> Vec<Entry> {
        let mut shown = Board::default();
        let entries = self.entries(board).iter().chain(self.friends.entries());
        for entry in entries.take(Board::PLACES) {
            shown.enter(entry.clone());
        }
        shown.entries().to_vec()
    }

    pub fn board_mut(&mut self, id: &str) -> &mut Board {
        let index = self.boards.iter().position(|board| board.id == id).unwrap_or_else(|| {
            self.boards.push(Board::new(id));
            self.boards.len() - 1
        });
        &mut self.boards[index]
    }

    /// The player's highest score on any board.
    pub fn best(&self) -> Option<&Entry> {
        self.boards.iter().filter_map(|board| board.entries().first()).max_by_key(|entry| entry.score)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        if self.best().map(Entry::rank) > stored.best().map(Entry::rank) {
            merge_value(&self.best_run, &before.best_run, &mut stored.best_run);
        }
        for board in &self.boards {
            let was = before.boards.iter().find(|other| other.id == board.id).cloned().unwrap_or_default();
            board.merge_into(&was, stored.board_mut(&board.id));
        }
        self.friends.merge_into(&before.friends, &mut stored.friends);
        self.daily.merge_into(&mut stored.daily);
        merge_value(&self.interrupted, &before.interrupted, &mut stored.interrupted);
    }
}

impl<R: Record> Default for GameSave<R> {
    fn default() -> Self {
        Self { version: Self::VERSION, standings: Standings::default(), record: R::default() }
    }
}

impl<R: Record> Document for GameSave<R> {
    const MIGRATIONS: &[Migration] = migrations::GAMES;

    fn is_valid(&self) -> bool {
        let Standings { boards, friends, .. } = &self.standings;
        self.record.is_valid() && boards.iter().chain([friends]).all(Board::is_valid)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        self.standings.merge_into(&before.standings, &mut stored.standings);
        self.record.merge_into(&before.record, &mut stored.record);
    }
}
