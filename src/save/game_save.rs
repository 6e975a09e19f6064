//! One game's save: its top tens, and the game's own record.

use serde::{Deserialize, Serialize};

use super::board::{Board, Entry};
use super::daily::Daily;
use super::document::{Document, add_once, merge_value};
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
    /// What came by link, for each board. It is kept apart, so that it can never push out anything of the player's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    friends: Vec<Board>,
    #[serde(skip_serializing_if = "Daily::is_empty")]
    pub daily: Daily,
    /// The ids of the lessons that the player has been shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lessons: Vec<String>,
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

    pub fn friends_boards(&self) -> &[Board] {
        &self.friends
    }

    pub fn entries(&self, board: &str) -> &[Entry] {
        find(&self.boards, board).map_or(&[], Board::entries)
    }

    pub fn friends(&self, board: &str) -> &[Entry] {
        find(&self.friends, board).map_or(&[], Board::entries)
    }

    pub fn best_run(&self, board: &str) -> Option<&str> {
        find(&self.boards, board)?.best_run.as_deref()
    }

    /// The player's entries, with friends' in any places that those leave free.
    pub fn entries_with_friends(&self, board: &str) -> Vec<Entry> {
        let mut shown = Board::default();
        let entries = self.entries(board).iter().chain(self.friends(board));
        for entry in entries.take(Board::PLACES) {
            shown.enter(entry.clone());
        }
        shown.entries().to_vec()
    }

    pub fn board_mut(&mut self, board: &str) -> &mut Board {
        find_or_add(&mut self.boards, board)
    }

    pub fn friends_mut(&mut self, board: &str) -> &mut Board {
        find_or_add(&mut self.friends, board)
    }

    pub fn has_seen(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|id| id == lesson)
    }

    pub fn note_seen(&mut self, lesson: &str) {
        add_once(&mut self.lessons, lesson);
    }

    /// The player's highest score on any board.
    pub fn best(&self) -> Option<&Entry> {
        self.boards.iter().filter_map(|board| board.entries().first()).max_by_key(|entry| entry.score)
    }

    fn news_since(&self, known: &Self) -> Self {
        let news = |ours: &[Board], known: &[Board]| {
            let news =
                |board: &Board| find(known, &board.id).map_or(board.clone(), |known| board.news_since(known));
            ours.iter().map(news).collect()
        };
        Self {
            boards: news(&self.boards, &known.boards),
            friends: news(&self.friends, &known.friends),
            ..self.clone()
        }
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_boards(&self.boards, &before.boards, &mut stored.boards);
        merge_boards(&self.friends, &before.friends, &mut stored.friends);
        self.daily.merge_into(&mut stored.daily);
        self.lessons.iter().for_each(|lesson| stored.note_seen(lesson));
        merge_value(&self.interrupted, &before.interrupted, &mut stored.interrupted);
    }
}

fn find<'a>(boards: &'a [Board], id: &str) -> Option<&'a Board> {
    boards.iter().find(|board| board.id == id)
}

fn find_or_add<'a>(boards: &'a mut Vec<Board>, id: &str) -> &'a mut Board {
    let index = boards.iter().position(|board| board.id == id).unwrap_or_else(|| {
        boards.push(Board::new(id));
        boards.len() - 1
    });
    &mut boards[index]
}

fn merge_boards(ours: &[Board], before: &[Board], stored: &mut Vec<Board>) {
    for board in ours {
        let was = find(before, &board.id).cloned().unwrap_or_default();
        board.merge_into(&was, find_or_add(stored, &board.id));
    }
}

impl<R: Record> Default for GameSave<R> {
    fn default() -> Self {
        Self { version: Self::VERSION, standings: Standings::default(), record: R::default() }
    }
}

impl<R: Record> Document for GameSave<R> {
    const MIGRATIONS: &[Migration] = migrations::GAMES;
    const HAS_HISTORY: bool = R::HAS_HISTORY;

    fn is_valid(&self) -> bool {
        let Standings { boards, friends, .. } = &self.standings;
        self.record.is_valid() && boards.iter().chain(friends).all(Board::is_valid)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        self.standings.merge_into(&before.standings, &mut stored.standings);
        self.record.merge_into(&before.record, &mut stored.record);
    }

    fn news_since(&self, known: &Self) -> Self {
        let record = self.record.news_since(&known.record);
        Self { version: self.version, standings: self.standings.news_since(&known.standings), record }
    }
}
