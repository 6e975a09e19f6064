//! What the hub and the shared screens say about a game and its modes. Words are functions, since the language can change.

use super::lesson::Lesson;
use super::medal::Goals;
use crate::gfx::{Color, Sprite};
use crate::save::Standings;
use crate::text::{Text, text};
use crate::ui::{Ui, icons};

#[derive(Clone, Copy)]
pub struct GameInfo {
    /// Its route, and the name of its save. Never change it.
    pub id: &'static str,
    /// What links know it by. Never change it either.
    pub number: u8,
    pub name: fn() -> Text,
    /// A few words under its booth.
    pub tagline: fn() -> Text,
    pub color: Color,
}

pub struct ModeInfo {
    /// What follows `?mode=` in a route. Never change it.
    pub id: &'static str,
    /// What links know it by. Never change it either.
    pub number: u8,
    pub name: fn() -> Text,
    /// Its picture on its card and its medals.
    pub emblem: &'static Sprite,
    /// The rules, in one sentence.
    pub rules: fn() -> Text,
    /// How to play with the device in use, for screen readers.
    pub controls: fn(&Ui) -> Text,
    /// The first is the one that a player's first run holds still for.
    pub lessons: &'static [Lesson],
    pub boards: &'static [BoardInfo],
    /// Puts the details of a board's entry into words.
    pub describe: fn(&[String]) -> Text,
    /// In a mode whose links put their sender on the board, and whose entries can be shared at any time.
    pub shared_details: Option<SharedDetails>,
    /// What its score is called.
    pub score_name: fn() -> Text,
    /// The button for another run, on the results screen.
    pub again: fn() -> Text,
    /// Whether a recorded run can be raced. If so, the view has `draw_ghost`.
    pub has_ghosts: bool,
}

/// A top ten.
pub struct BoardInfo {
    /// Its name in the game's save, which all the game's modes share.
    pub id: &'static str,
    pub title: fn() -> Text,
    pub goals: Goals,
}

/// Whether the player has a score on any of these boards.
pub fn has_score(boards: &[BoardInfo], standings: &Standings) -> bool {
    boards.iter().any(|board| !standings.entries(board.id).is_empty())
}

pub struct SharedDetails {
    /// A sentence that tells a friend of an entry's details.
    pub boast: fn(&[String]) -> Text,
    /// The details in the room of a name and a few bytes more, and back.
    pub pack: fn(&[String]) -> Vec<u8>,
    pub unpack: fn(&[u8]) -> Option<Vec<String>>,
}

impl ModeInfo {
    /// A game's first mode, with the usual words. Use it to fill in the fields that a mode leaves out.
    pub const CLASSIC: Self = Self {
        id: "classic",
        number: 0,
        name: || text!(play::classic),
        emblem: &icons::TROPHY,
        rules: Text::default,
        controls: |_| Text::default(),
        lessons: &[],
        boards: &[],
        describe: |_| Text::default(),
        shared_details: None,
        score_name: || text!(common::score),
        again: || text!(play::again),
        has_ghosts: false,
    };

    /// Panics if the mode has no such board, as indexing would.
    pub fn board(&self, id: &str) -> &'static BoardInfo {
        self.boards.iter().find(|board| board.id == id).expect("a mode plays only for its own boards")
    }

    pub fn pack(&self, details: &[String]) -> Vec<u8> {
        self.shared_details.as_ref().map(|shared| (shared.pack)(details)).unwrap_or_default()
    }

    pub fn unpack(&self, bytes: &[u8]) -> Option<Vec<String>> {
        (self.shared_details.as_ref()?.unpack)(bytes)
    }
}
