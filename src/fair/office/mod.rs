//! The ticket office. It follows a visit to a game, pays for the play and judges the missions.

mod cards;
mod cheer;
mod stint;
mod takings;

use super::account::Account;
use super::missions::{Log, Open, Roster};
use super::pay::Wages;
use super::purse::Purse;
use super::ticket::{SOUNDS, Spool};
use crate::gfx::Rect;
use crate::play::office::{Arrival, Office, Stage, Work};
use crate::play::{Mission, Missions, ModeInfo};
use crate::save::add_once;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::Ui;
use cards::{Card, Cards};
use cheer::Cheers;
use stint::Stint;

/// One game's missions.
pub struct Counter {
    pub game: &'static str,
    pub missions: Missions,
}

struct TicketOffice {
    account: Account,
    wages: &'static Wages,
    roster: Roster,
    words: fn(&str, u32) -> Text,
    modes: Vec<&'static ModeInfo>,
    /// The game's missions as they are stored, with any empty places filled.
    log: Log,
    stint: Option<Stint>,
    /// Whether luck decides the board in hand, so that no mission can advance.
    is_lucky: bool,
    /// The tunes of this visit, which are stored with its next payment.
    heard: Vec<String>,
    cards: Cards,
    cheers: Cheers,
    spool: Spool,
}

pub fn open_office(
    arrival: &Arrival,
    counters: &[Counter],
    wages: &'static [Wages],
    cx: &mut Context,
) -> Option<Box<dyn Office>> {
    let about = arrival.about;
    let game = about.game.id;
    let missions = counters.iter().find(|counter| counter.game == game)?.missions;
    let roster = Roster::new(missions.json, about.mode.id);
    let account = Account::open(wages, Some(arrival), cx);
    let mut office = TicketOffice {
        log: account.purse.log(game).filled(&roster),
        account,
        wages: wages.iter().find(|wages| wages.game == game)?,
        roster,
        words: missions.words,
        modes: arrival.modes.clone(),
        stint: None,
        is_lucky: false,
        heard: Vec::new(),
        cards: Cards::default(),
        cheers: Cheers::default(),
        spool: Spool::default(),
    };
    office.replace_done(cx);
    Some(Box::new(office))
}

impl TicketOffice {
    /// Changes the purse and the game's missions as they are stored now, whatever another tab has done.
    fn edit(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Purse, &mut Log, &Roster)) {
        self.account.edit(cx, &mut |purse| {
            self.log = purse.log(self.wages.game).filled(&self.roster);
            change(purse, &mut self.log, &self.roster);
            purse.set_log(self.log.clone());
            self.heard.iter().for_each(|tune| add_once(&mut purse.heard, tune));
        });
    }

    fn replace_done(&mut self, cx: &mut Context) {
        if self.log.open.iter().any(|open| self.roster.is_done(open)) {
            self.edit(cx, &mut |_, log, roster| log.replace_done(roster));
        }
    }

    fn listen(&mut self, cx: &Context) {
        let timed = cx.audio.timed.as_ref().map(|timed| timed.backings.first().map(|backing| backing.tune));
        let interlude = cx.audio.interlude.filter(|(_, is_heard)| *is_heard).map(|(tune, _)| tune);
        if let Some(tune) = timed.unwrap_or(interlude.or(cx.audio.music)) {
            add_once(&mut self.heard, tune.name());
        }
    }

    fn change_stint(&mut self, work: Option<&Work>, cx: &mut Context, ui: &mut Ui) {
        if let Some(stint) = &mut self.stint {
            stint.close();
        }
        self.settle(cx, ui);
        // Practice and encores have no results screen to tell of their pay.
        if let Some(count) = self.stint.take().and_then(|stint| stint.practice_pay()) {
            cx.notices.push(text!(tickets::for_practice, count));
        }
        self.replace_done(cx);
        self.cards = Cards::default();
        self.spool = Spool::default();
        self.cheers = Cheers::default();
        self.stint = work.map(|work| Stint::new(work, self.wages, &self.account.purse));
    }

    /// Stores what the stint has come to, and cheers any mission or feat that this finishes.
    fn settle(&mut self, cx: &mut Context, ui: &mut Ui) {
        let Some(claim) = self.stint.as_mut().and_then(Stint::take_claim) else { return };
        let mut finished = Vec::new();
        self.edit(cx, &mut |purse, log, roster| finished = claim.pay(purse, log, roster));
        for mission in finished {
            // Where cards take turns, the one that is done comes to the front.
            self.cards = Cards::default();
            self.cheers.add(&mission, (self.words)(&mission.id, mission.goal), cx, ui);
        }
    }

    /// Whether the stint has just done a mission or a feat, which is then settled at once.
    fn has_news(&self, stint: &Stint) -> bool {
        let open = self.log.open.iter().filter(|open| !self.roster.is_done(open));
        let is_to_win =
            |feat: &&Mission| feat.prize.as_ref().is_some_and(|prize| !self.account.purse.owns(prize));
        let mut awaited = open
            .filter_map(|open| self.roster.find(&open.id))
            .chain(self.roster.feats.iter().filter(is_to_win));
        awaited.any(|mission| stint.progress(mission, &self.roster) >= mission.goal)
    }

    /// During a run and after it they show that run's progress, and otherwise the best so far.
    fn cards(&self) -> Vec<Card> {
        let card = |open: &Open| {
            let mission = self.roster.find(&open.id)?;
            let is_this_mode = mission.mode == self.roster.mode;
            let stint = self.stint.as_ref().filter(|stint| is_this_mode && stint.is_judged);
            let progress = stint
                .filter(|_| open.best < mission.goal)
                .map_or(open.best, |stint| stint.progress(mission, &self.roster));
            let mode = self.modes.iter().find(|mode| mode.id == mission.mode)?;
            let condition = match is_this_mode {
                true => self.is_lucky.then(|| text!(missions::not_by_luck)),
                false => Some((mode.name)()),
            };
            Some(Card {
                words: (self.words)(&mission.id, mission.goal),
                mode,
                condition,
                progress: progress.min(mission.goal),
                goal: mission.goal,
                tickets: mission.tickets,
            })
        };
        self.log.open.iter().filter_map(card).collect()
    }
}

impl Office for TicketOffice {
    fn follow(&mut self, work: Option<Work>, cx: &mut Context, ui: &mut Ui) {
        self.account.dress(cx);
        self.listen(cx);
        if self.stint.as_ref().map(|stint| stint.number) != work.as_ref().map(|work| work.effort.number) {
            self.change_stint(work.as_ref(), cx, ui);
        }
        let (Some(work), Some(stint)) = (work, &mut self.stint) else { return };
        let is_due = stint.follow(&work, cx.seconds);
        self.choose_board(work.board.map(|board| board.id));
        if is_due || self.stint.as_ref().is_some_and(|stint| self.has_news(stint)) {
            self.settle(cx, ui);
        }
        match work.stage {
            Stage::Playing(room) => self.cheers.show(room, cx, ui),
            Stage::Stopped | Stage::Scored { .. } => self.cheers.tell_of_feat(cx),
        }
    }

    fn choose_board(&mut self, board: Option<&str>) {
        self.is_lucky = board.is_some_and(|board| self.wages.lucky_boards.contains(&board));
    }

    fn missions(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) {
        let Some(place) = self.cards.with_swaps(&self.cards(), area, ui) else { return };
        let id = self.log.open[place].id.clone();
        self.edit(cx, &mut |_, log, roster| log.swap(&id, roster));
        if let Some(stint) = &mut self.stint {
            stint.unsettle();
        }
        cx.audio.play(SOUNDS.sound("swap"));
        ui.announce(self.cards()[place].in_words());
    }

    fn takings(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) {
        let tickets = self.stint.as_ref().map_or(0, |stint| stint.paid(&self.account.purse));
        let cards = self.cards();
        let places = takings::Places::new(area);
        self.spool.declare(tickets, places.spool, cx, ui);
        self.cards.as_results(&cards, places.missions, cx.seconds, ui);
        takings::way_to_prize(&self.account, places.prize, ui);
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.account.reload(cx);
        self.log = self.account.purse.log(self.wages.game).filled(&self.roster);
    }
}
