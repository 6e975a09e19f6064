//! What a finished run comes to on the boards, and its links.

use super::contract::{Ending, Goals, Medal};
use super::driver::{About, RunResult};
use crate::save::{EditionNumber, Entry, Settings, Standings};
use crate::sim::calendar::DAY;
use crate::sim::link::{Header, Link};

pub struct Scores {
    pub about: About,
    pub board: &'static str,
    /// One for each seat, whether or not it won a place.
    pub entries: Vec<Entry>,
    pub placed: Vec<bool>,
    pub ending: Ending,
    /// Whoever sent the challenge.
    pub rival: Option<Entry>,
    /// The date whose challenge this was.
    pub day: Option<u32>,
    pub is_record: bool,
    /// To the run, with no name or score.
    link: Link,
}

impl Scores {
    /// There are none for a run that has no board.
    pub fn new(about: About, result: RunResult, settings: &Settings) -> Option<Self> {
        let RunResult { outcome, board, ending, link } = result;
        let entry = |(seat, &score)| Entry {
            name: settings.player_name(seat),
            score,
            merit: outcome.merit,
            assisted: link.header.assisted,
            details: ending.details.clone(),
            seed: link.header.seed,
            edition: EditionNumber(link.header.edition),
            options: if about.mode.shared_details.is_some() { link.header.options } else { 0 },
        };
        let entries = outcome.scores.iter().enumerate().map(entry).collect();
        Some(Self {
            about,
            board: board?,
            entries,
            placed: Vec::new(),
            ending,
            rival: None,
            day: None,
            is_record: false,
            link,
        })
    }

    pub fn enter(&mut self, now: u32, standings: &mut Standings) {
        let winner = self.winner();
        if let Some(day) = self.day {
            standings.daily.note(day, now / DAY, winner.score, winner.assisted);
        }
        let record = standings.entries(self.board).first().map(Entry::rank);
        self.is_record = self.is_earned(winner) && Some(winner.rank()) > record;
        let board = standings.board_mut(self.board);
        if self.about.mode.has_ghosts && self.is_record {
            let replay = self.replay();
            board.best_run = replay.is_within_limits().then(|| replay.code());
        }
        self.placed =
            self.entries.iter().map(|entry| self.is_earned(entry) && board.enter(entry.clone())).collect();
    }

    pub fn is_earned(&self, entry: &Entry) -> bool {
        entry.score > self.ending.head_start
    }

    pub fn goals(&self) -> &'static Goals {
        &self.about.mode.board(self.board).goals
    }

    pub fn medal(&self) -> Option<Medal> {
        self.goals().won(self.winner())
    }

    /// Everyone who played, and whoever sent the challenge.
    pub fn contestants(&self) -> Vec<&Entry> {
        self.entries.iter().chain(&self.rival).collect()
    }

    /// Of those who share the highest score, the one in the first seat.
    pub fn winner(&self) -> &Entry {
        self.entries.iter().rev().max_by_key(|entry| entry.score).expect("a run has a player")
    }

    /// In the winner's name, as it now stands.
    pub fn replay(&self) -> Link {
        let Entry { name, score, merit, .. } = self.winner().clone();
        Link { header: Header { score, merit, ..self.link.header }, name, ..self.link.clone() }
    }

    pub fn challenge(&self) -> Link {
        Link { recording: None, ..self.replay() }
    }
}
