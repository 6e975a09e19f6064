//! What one run has earned while the player has had it on screen.

use crate::fair::missions::{Log, Roster};
use crate::fair::pay::{self, Wages};
use crate::fair::purse::{Payment, Purse};
use crate::play::Mission;
use crate::play::office::{Stage, Work};
use crate::sim::Deeds;

/// The most pay that is lost if the page is killed.
const SETTLE_EVERY_SECONDS: f32 = 3.0;
/// A run in which the player has done less than this, such as one tap to begin it, is one in which they did nothing.
const LEAST_SECONDS: f32 = 1.0;

pub struct Stint {
    pub number: u32,
    /// What earlier sittings put into the same run.
    earlier_seconds: f32,
    is_practice: bool,
    /// Whether it is the kind of run that counts for missions.
    pub is_judged: bool,
    /// The seconds and the pay at which the run was scored. Any encore adds to them.
    scored: Option<(f32, u32)>,
    claim: Claim,
    is_settled: bool,
    since_settling: f32,
}

/// All that the purse needs to be told. Telling it twice pays nothing more.
#[derive(Clone, PartialEq)]
pub struct Claim {
    payment: Payment,
    /// Whether whatever was paid under the run's id was for an older run.
    is_new_run: bool,
    /// There are none until the player has done something, or if the run does not count for missions.
    deeds: Option<Deeds>,
}

impl Stint {
    pub fn new(work: &Work, wages: &Wages, purse: &Purse) -> Self {
        let run = work.effort.run.clone();
        let earlier_seconds = if work.effort.is_fresh { 0.0 } else { purse.paid_for(&run).seconds as f32 };
        let payment = Payment { run, can_grow: true, ..Payment::default() };
        Self {
            number: work.effort.number,
            earlier_seconds,
            is_practice: work.board.is_none(),
            is_judged: work.board.is_some_and(|board| !wages.lucky_boards.contains(&board.id)),
            scored: None,
            claim: Claim { payment, is_new_run: work.effort.is_fresh, deeds: None },
            is_settled: true,
            since_settling: 0.0,
        }
    }

    /// Takes in a frame of this length, and says whether it is time to settle.
    pub fn follow(&mut self, work: &Work, frame: f32) -> bool {
        let seconds = self.earlier_seconds + work.effort.seconds;
        let has_played = seconds >= LEAST_SECONDS;
        let is_lucky = !self.is_practice && !self.is_judged;
        if let (Stage::Scored { entry, head_start }, Some(board), None) =
            (work.stage, work.board, self.scored)
        {
            let tickets = match is_lucky {
                true => pay::FLAT_PAY,
                false => pay::for_run(seconds, &board.goals, entry, head_start),
            };
            self.scored = Some((seconds, tickets));
            self.claim.payment.can_grow = false;
            // Even a run that pays nothing must be known to the purse, or its score would later earn a welcome.
            self.is_settled = false;
        }
        let (scored_at, for_score) = self.scored.unwrap_or_default();
        let rate = match (is_lucky, work.board.is_some() && self.scored.is_none()) {
            (true, _) => 0.0,
            (false, true) => pay::LEAST_RATE,
            (false, false) => pay::PRACTICE_RATE,
        };
        let tickets = for_score + pay::for_time(seconds - scored_at, rate);
        let payment = &mut self.claim.payment;
        if has_played && (payment.seconds, payment.tickets) != (seconds as u32, tickets) {
            (payment.seconds, payment.tickets) = (seconds as u32, tickets);
            self.is_settled = false;
        }
        if has_played && self.is_judged && self.claim.deeds.as_ref() != Some(work.deeds) {
            self.claim.deeds = Some(work.deeds.clone());
            self.is_settled = false;
        }
        self.since_settling += frame;
        self.since_settling >= SETTLE_EVERY_SECONDS || !matches!(work.stage, Stage::Playing(_))
    }

    /// There is none if nothing has changed since the last was taken.
    pub fn take_claim(&mut self) -> Option<Claim> {
        self.since_settling = 0.0;
        let claim = (!std::mem::replace(&mut self.is_settled, true)).then(|| self.claim.clone())?;
        self.claim.is_new_run = false;
        Some(claim)
    }

    /// The run has been thrown away, or has given way to another.
    pub fn close(&mut self) {
        let payment = &mut self.claim.payment;
        self.is_settled &= !(std::mem::take(&mut payment.can_grow) && payment.seconds > 0);
    }

    /// For when other missions have been opened, which the run may already have done.
    pub fn unsettle(&mut self) {
        self.is_settled &= !self.is_judged;
    }

    pub fn progress(&self, mission: &Mission, roster: &Roster) -> u32 {
        self.claim.progress(mission, roster)
    }

    /// With its missions, and in every sitting.
    pub fn paid(&self, purse: &Purse) -> u32 {
        if self.claim.is_new_run { 0 } else { purse.paid_for(&self.claim.payment.run).tickets }
    }

    pub fn practice_pay(&self) -> Option<u32> {
        let for_score = self.scored.map(|(_, tickets)| tickets).or(self.is_practice.then_some(0))?;
        Some(self.claim.payment.tickets.saturating_sub(for_score)).filter(|tickets| *tickets > 0)
    }
}

impl Claim {
    fn progress(&self, mission: &Mission, roster: &Roster) -> u32 {
        self.deeds.as_ref().filter(|_| mission.mode == roster.mode).map_or(0, |deeds| mission.progress(deeds))
    }

    /// Gives the missions and feats that it finishes.
    pub fn pay(&self, purse: &mut Purse, log: &mut Log, roster: &Roster) -> Vec<Mission> {
        let run = &self.payment.run;
        if self.is_new_run {
            purse.forget(run);
        }
        if self.payment.seconds > 0 {
            purse.pay(self.payment.clone());
        }
        let mut finished = Vec::new();
        for mission in &roster.missions {
            let payment = Payment {
                run: run.clone(),
                mission: Some(mission.id.clone()),
                tickets: mission.tickets,
                ..Payment::default()
            };
            // A mission that has come round again must be done in another run.
            if !purse.has_paid(&payment) && log.note(mission, self.progress(mission, roster)) {
                purse.pay(payment);
                finished.push(mission.clone());
            }
        }
        for feat in roster.feats.iter().filter(|feat| self.progress(feat, roster) >= feat.goal) {
            if let Some(prize) = feat.prize.as_ref().filter(|prize| !purse.owns(prize)) {
                purse.buy(prize, 0);
                finished.push(feat.clone());
            }
        }
        finished
    }
}
