//! What a finished run comes to: its entries on the board, and its links.

mod screen;

use super::share::Message;
use super::{Ending, Game, board};
use crate::audio::FAIR;
use crate::save::{Entry, Standings};
use crate::scene::Context;
use crate::sim::Outcome;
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
    is_record: bool,
    age: f32,
    renaming: Option<(&'static str, Entry, String)>,
    sharing: Option<Message>,
}

impl Results {
    /// `before` is the board as it stood.
    pub fn new(
        outcome: &Outcome,
        ending: Ending,
        link: Link,
        rival: Option<Entry>,
        (board, before): (&'static str, &[Entry]),
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Self {
        let (merit, assisted) = (outcome.merit, link.header.assisted);
        let entry = |(seat, &score)| Entry {
            name: cx.settings().player_name(seat),
            score,
            merit,
            assisted,
            details: ending.details.clone(),
        };
        let entries: Vec<_> = outcome.scores.iter().enumerate().map(entry).collect();
        let is_record = entries.iter().any(|entry| entry.rank() > before.first().map_or((0, 0), Entry::rank));
        cx.audio.play(FAIR.sound(if is_record { "record" } else { "results" }));
        entries
            .iter()
            .for_each(|entry| ui.announce(format!("{} scored {}.", entry.name, board::score(entry))));
        Self {
            board,
            entries,
            placed: Vec::new(),
            ending,
            link,
            rival,
            is_record,
            age: 0.0,
            renaming: None,
            sharing: None,
        }
    }

    /// Scores are saved at once, so that closing the page here loses nothing. `day` is the day whose challenge this was.
    pub fn enter(&mut self, game: &Game, day: Option<u32>, standings: &mut Standings) {
        let (winner, link) = (self.winner(), self.link(true));
        if game.has_ghosts
            && link.is_within_limits()
            && standings.best().is_none_or(|best| best.rank() < winner.rank())
        {
            standings.best_run = Some(link.code());
        }
        day.into_iter().for_each(|day| standings.daily.note(day, winner.score, winner.assisted));
        let board = standings.board_mut(self.board);
        self.placed =
            self.entries.iter().map(|entry| entry.score > 0 && board.enter(entry.clone())).collect();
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
