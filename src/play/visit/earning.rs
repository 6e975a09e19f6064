//! Tells the ticket office what the player is doing.

use super::{Screen, Visit};
use crate::gfx::Rect;
use crate::play::attempt::Attempt;
use crate::play::contract::{Activity, BoardInfo};
use crate::play::office::{Arrival, Effort, Office, OpenOffice, Stage, Work};
use crate::save::Entry;
use crate::scene::Context;
use crate::sim::Deeds;
use crate::ui::Ui;

/// What waits for the office to be downloaded.
pub struct Queue {
    open: OpenOffice,
    arrival: Arrival,
    finished: Vec<Finished>,
}

struct Finished {
    effort: Effort,
    deeds: Deeds,
    board: Option<&'static BoardInfo>,
    entry: Entry,
    head_start: u32,
}

impl Queue {
    pub fn new(open: OpenOffice, arrival: Arrival) -> Self {
        Self { open, arrival, finished: Vec::new() }
    }

    /// Keeps a run that has been scored, unless it has it already.
    fn hold(&mut self, Work { effort, deeds, board, stage }: Work) {
        if let Stage::Scored { entry, head_start } = stage
            && self.finished.last().is_none_or(|last| last.effort.number != effort.number)
        {
            self.finished.push(Finished {
                effort: effort.clone(),
                deeds: deeds.clone(),
                board,
                entry: entry.clone(),
                head_start,
            });
        }
    }

    /// Gives the office if it has come, having told it of the runs that it missed.
    fn open(&self, cx: &mut Context, ui: &mut Ui) -> Option<Box<dyn Office>> {
        let mut office = (self.open)(&self.arrival, cx)?;
        for Finished { effort, deeds, board, entry, head_start } in &self.finished {
            let stage = Stage::Scored { entry, head_start: *head_start };
            office.follow(Some(Work { effort, deeds, board: *board, stage }), cx, ui);
        }
        Some(office)
    }
}

impl Visit {
    pub(super) fn begin_effort(&mut self, attempt: &Attempt, is_fresh: bool) {
        let session = &attempt.session;
        // A saved run has a new sitting each time that it is taken up.
        let started = if self.about.saves_run { 0 } else { session.sitting().started };
        let run = format!("{}-{}-{started}", self.about.game.id, session.setup().seed);
        self.take_up(run, is_fresh, session.recording().packed.len());
    }

    fn take_up(&mut self, run: String, is_fresh: bool, answers: usize) {
        self.efforts += 1;
        self.effort = Some(Effort::new(run, self.efforts, is_fresh, answers));
    }

    /// Call it at the end of every frame.
    pub(super) fn report_to_office(&mut self, cx: &mut Context, ui: &mut Ui) {
        if let Some(office) = self.queue.as_ref().and_then(|queue| queue.open(cx, ui)) {
            (self.office, self.queue) = (Some(office), None);
        }
        let stage = self.time_effort(cx);
        let no_deeds = Deeds::default();
        let work = self.effort.as_ref().map(|effort| {
            let Some(Attempt { mode, session, .. }) = &self.attempt else {
                return Work { effort, deeds: &no_deeds, board: None, stage };
            };
            let board = mode.board(session.setup().options).map(|id| mode.about().mode.board(id));
            let stage = self.scores.as_ref().map_or(stage, |scores| Stage::Scored {
                entry: scores.winner(),
                head_start: scores.ending.head_start,
            });
            Work { effort, deeds: session.deeds(), board, stage }
        });
        if let Some(office) = &mut self.office {
            office.follow(work, cx, ui);
        } else if let (Some(queue), Some(work)) = (&mut self.queue, work) {
            queue.hold(work);
        }
    }

    fn time_effort(&mut self, cx: &Context) -> Stage<'static> {
        let (answers, room) = match (self.screens.top(), &self.attempt) {
            (Screen::Run, Some(attempt)) if !attempt.coach.is_holding() => {
                (attempt.session.recording().packed.len(), attempt.coach.free_room)
            }
            (_, Some(_)) => return Stage::Stopped,
            (screen, None) => match screen.activity() {
                Activity::Playing { answers } => (answers, Rect::default()),
                Activity::Paused => return Stage::Stopped,
                Activity::Browsing => {
                    self.effort = None;
                    return Stage::Stopped;
                }
            },
        };
        match &mut self.effort {
            Some(effort) => effort.advance(cx.seconds, answers),
            None => self.take_up(format!("{}-page-{}", self.about.game.id, cx.now), true, answers),
        }
        Stage::Playing(room)
    }
}
