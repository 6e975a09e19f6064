//! What a finished run comes to: its entries on the board, and its links.

mod screen;

use super::share::Message;
use super::{Ending, Game, board};
use crate::audio::FAIR;
use crate::save::{Entry, Standings};
use crate::scene::Context;
use crate::sim::Outcome;
use crate::sim::calendar::DAY;
use crate::sim::link::{Header, Link};
use crate::ui::Ui;

pub struct Results {
    pub board: &'static str,
    /// One for each seat, whether or not it won a place.
    entries: Vec<Entry>,
    placed: Vec<bool>,
    ending: Ending,
    /// To the run, with no name or score.
    link: Link,
    /// Whoever sent the challenge.
    rival: Option<Entry>,
    /// The date whose challenge this was.
    day: Option<u32>,
    is_record: bool,
    age: f32,
    renaming: Option<(&'static str, Entry, String)>,
    sharing: Option<Message>,
}

impl Results {
    pub fn new(
        outcome: &Outcome,
        ending: Ending,
        link: Link,
        rival: Option<Entry>,
        board: &'static str,
        day: Option<u32>,
        cx: &Context,
    ) -> Self {
        let entry = |(seat, &score)| Entry {
            name: cx.settings().player_name(seat),
            score,
            merit: outcome.merit,
            assisted: link.header.assisted,
            details: ending.details.clone(),
            seed: link.header.seed,
        };
        Self {
            board,
            entries: outcome.scores.iter().enumerate().map(entry).collect(),
            placed: Vec::new(),
            ending,
            link,
            rival,
            day,
            is_record: false,
            age: 0.0,
            renaming: None,
            sharing: None,
        }
    }

    /// Scores are saved at once, so that closing the page here loses nothing.
    pub fn enter(&mut self, game: &Game, now: u32, standings: &mut Standings) {
        let (winner, link) = (self.winner(), self.link(true));
        if let Some(day) = self.day {
            standings.daily.note(day, now / DAY, winner.score, winner.assisted);
        }
        let record = standings.entries(self.board).first().map(Entry::rank);
        self.is_record = self.is_earned(winner) && Some(winner.rank()) > record;
        if game.has_ghosts && self.is_record {
            standings.best_run = link.is_within_limits().then(|| link.code());
        }
        let board = standings.board_mut(self.board);
        self.placed =
            self.entries.iter().map(|entry| self.is_earned(entry) && board.enter(entry.clone())).collect();
    }

    /// Call it once the scores have been entered.
    pub fn announce(&self, cx: &mut Context, ui: &mut Ui) {
        cx.audio.play(FAIR.sound(if self.is_record { "record" } else { "results" }));
        for entry in &self.entries {
            ui.announce(format!("{} scored {}.", entry.name, board::score(entry)));
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.name.clone()).collect()
    }

    fn is_earned(&self, entry: &Entry) -> bool {
        entry.score > self.ending.head_start
    }

    fn winner(&self) -> &Entry {
        self.entries
            .iter()
            .fold(&self.entries[0], |best, entry| if entry.score > best.score { entry } else { best })
    }

    /// In the winner's name, as it now stands.
    pub fn link(&self, with_recording: bool) -> Link {
        let (Entry { name, score, merit, .. }, link) = (self.winner().clone(), self.link.clone());
        Link {
            header: Header { score, merit, ..link.header },
            name,
            recording: link.recording.filter(|_| with_recording),
            ..link
        }
    }

    /// A board, an entry as that has it, and the name that the player has since typed for it.
    pub fn take_renaming(&mut self) -> Option<(&'static str, Entry, String)> {
        self.renaming.take()
    }
}
