//! The ticket office, as a visit sees it. The fair provides it, so that no game need know of tickets or prizes.

use super::contract::{BoardInfo, ModeInfo};
use super::driver::About;
use crate::gfx::Rect;
use crate::save::Entry;
use crate::scene::Context;
use crate::sim::Deeds;
use crate::ui::Ui;

/// The room that the missions need: to show all three, or one at a time.
pub const MISSIONS_HEIGHT: f32 = 140.0;
pub const ONE_MISSION_HEIGHT: f32 = 48.0;
/// What the takings need beside their missions.
pub const TAKINGS_EXTRA: f32 = 86.0;

/// There is none until it has been downloaded, and play does not wait.
pub type OpenOffice = fn(&Arrival, &mut Context) -> Option<Box<dyn Office>>;

/// How a visit began.
pub struct Arrival {
    pub about: About,
    pub modes: Vec<&'static ModeInfo>,
    /// The game's save, before any run of this visit was added to it.
    pub save: Option<String>,
}

pub trait Office {
    /// Call it at the end of every frame, with whatever is being played or has just been.
    fn follow(&mut self, work: Option<Work>, cx: &mut Context, ui: &mut Ui);
    /// Tells of the board that `Play` would be for.
    fn choose_board(&mut self, board: Option<&str>);
    /// Declares the open missions, each with a button to swap it.
    fn missions(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui);
    /// Declares what the run has earned. It adds no button, since the results may have only four.
    fn takings(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui);
    fn take_up_saves(&mut self, cx: &mut Context);
}

/// A run, or a round on one of a game's own pages.
pub struct Work<'a> {
    pub effort: &'a Effort,
    pub deeds: &'a Deeds,
    /// There is none in practice or training.
    pub board: Option<&'static BoardInfo>,
    pub stage: Stage<'a>,
}

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// With a place where words would hide none of the play. It may be empty.
    Playing(Rect),
    Stopped,
    Scored {
        entry: &'a Entry,
        head_start: u32,
    },
}

/// The time that a player has put into one piece of work since they took it up.
#[derive(Clone)]
pub struct Effort {
    /// It is the same whenever the same run is resumed.
    pub run: String,
    /// Tells this effort from the others of the visit.
    pub number: u32,
    /// Whether the run began with it.
    pub is_fresh: bool,
    pub seconds: f32,
    answers: usize,
    since_answer: f32,
}

impl Effort {
    /// It is enough to read a question, or to watch a trial. Any longer, and the player has looked away.
    const LONGEST_THOUGHT: f32 = 15.0;

    /// `answers` is a figure that changes whenever the player does something that the rules accept.
    pub fn new(run: String, number: u32, is_fresh: bool, answers: usize) -> Self {
        Self { run, number, is_fresh, seconds: 0.0, answers, since_answer: 0.0 }
    }

    /// Time counts only once an answer follows it, so doing nothing comes to nothing.
    pub fn advance(&mut self, seconds: f32, answers: usize) {
        self.since_answer += seconds;
        if std::mem::replace(&mut self.answers, answers) != answers {
            self.seconds += std::mem::take(&mut self.since_answer).min(Self::LONGEST_THOUGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_time_before_an_answer_counts_and_no_more_than_a_thought_of_it() {
        let mut effort = Effort::new(String::new(), 0, true, 0);
        let counted = [(600.0, 0), (1.0, 1), (2.0, 2), (9.0, 2)].map(|(seconds, answers)| {
            effort.advance(seconds, answers);
            effort.seconds
        });
        assert_eq!(counted, [0.0, 15.0, 17.0, 17.0]);
    }
}
