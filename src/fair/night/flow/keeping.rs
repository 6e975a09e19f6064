//! Storing a night as it goes, taking it up again, and paying for it.

use super::{BigTop, Occasion, Panel, Phase};
use crate::fair::night::INFO;
use crate::fair::night::record::GuestBook;
use crate::fair::night::rules::{Kind, Night};
use crate::fair::night::seat::Seat;
use crate::fair::pay;
use crate::fair::purse::Payment;
use crate::input::Action;
use crate::play::ask;
use crate::save::{GameSave, add_once};
use crate::scene::Context;
use crate::text::{Text, list, text};
use crate::ui::Ui;

impl BigTop {
    /// Changes the save as it is stored now. A demo changes only its own copy.
    pub(super) fn edit(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut GameSave<GuestBook>)) {
        if self.is_demo() {
            change(&mut self.save);
        } else {
            self.save = cx.saves.edit(INFO.id, change);
        }
    }

    pub(super) fn keep(&mut self, cx: &mut Context) {
        let night = self.night.clone();
        self.edit(cx, &mut |save| save.record.keep(&night));
    }

    pub(super) fn run_id(&self) -> String {
        format!("{}-{}", INFO.id, self.night.id)
    }

    pub(super) fn pay(&mut self, cx: &mut Context) {
        let (night, run) = (&self.night, self.run_id());
        let goes: usize = night.players.iter().map(|player| player.goes.len()).sum();
        let wins: usize = night.players.iter().map(|player| player.wins()).sum();
        let tickets = pay::for_night(night.seconds as f32, wins as f32 / goes.max(1) as f32);
        let payment =
            Payment { run, mission: None, seconds: night.seconds, tickets, can_grow: !night.is_over() };
        if let Some(account) = &mut self.account {
            account.edit(cx, &mut |purse| purse.pay(payment.clone()));
        }
        if let Some(tune) = cx.audio.music {
            self.note_heard(tune.name(), cx);
        }
    }

    /// For the bandstand.
    pub(super) fn note_heard(&mut self, tune: &str, cx: &mut Context) {
        if let Some(account) = &mut self.account {
            account.edit(cx, &mut |purse| add_once(&mut purse.heard, tune));
        }
    }

    /// A first try at a show is the one that counts, so it cannot be thrown away.
    pub(super) fn is_first_try(&self) -> bool {
        matches!(self.night.kind, Kind::Show(day) if self.book().first_try(day).is_none())
    }

    /// What would be lost with a night, in a few words that can follow a colon.
    pub(super) fn stake(&self, night: &Night) -> Text {
        let names = list(night.players.iter().map(|player| Seat::of(&self.book().member(player.face)).name));
        match night.kind {
            Kind::Party => text!(night::party_stake, count = night.round, names),
            Kind::Alone | Kind::Show(_) => text!(night::stake, count = night.players[0].points),
        }
    }

    /// A show offers only a night of that show, and the lobby any other.
    pub(super) fn look_for_unfinished(&mut self, cx: &mut Context) {
        let suits = |night: &&Night| match (&self.occasion, night.kind) {
            (Occasion::Show(..), kind) => kind == self.night.kind,
            (_, kind) => !matches!(kind, Kind::Show(_)),
        };
        let Some(night) = self.book().under_way().iter().rfind(suits).cloned() else { return };
        if cx.system.is_recovering {
            self.resume(night, cx);
        } else {
            self.panels.push(Panel::Unfinished(Box::new(night)));
        }
    }

    pub(super) fn offer_unfinished(&mut self, night: &Night, cx: &mut Context, ui: &mut Ui) {
        let paragraphs = [text!(night::left), text!(unfinished::so_far, stake = self.stake(night))];
        let mut answers = vec![(text!(common::go_on), true)];
        answers.extend((!self.is_first_try()).then(|| (text!(unfinished::discard), false)));
        let answer = ask(text!(unfinished::title), &paragraphs, &answers, INFO.color, ui);
        let Some(goes_on) = answer.or(ui.shortcut(Action::Back).then_some(true)) else { return };
        self.panels.pop();
        if goes_on {
            self.resume(night.clone(), cx);
        } else {
            self.edit(cx, &mut |save| save.record.close(night.id));
            self.look_for_unfinished(cx);
        }
        ui.refocus();
    }

    /// It goes on from before the go that was being played.
    fn resume(&mut self, night: Night, cx: &mut Context) {
        self.night = night;
        self.panels.pop_to_first();
        if self.night.is_over() {
            return self.finish(cx);
        }
        self.update_programme();
        self.enter(Phase::Call);
        if !matches!(self.night.kind, Kind::Show(_)) {
            self.party = self.playing();
        }
        let is_between_rounds =
            self.night.round > 0 && self.night.waiting().len() == self.night.players.len();
        if self.night.kind == Kind::Party && is_between_rounds {
            self.show_tally(cx);
        }
    }

    pub(super) fn follow_other_tabs(&mut self, cx: &mut Context) {
        self.edit(cx, &mut |_| {});
        if let Some(account) = &mut self.account {
            account.reload(cx);
        }
        if matches!(self.panels.top(), Panel::Unfinished(_)) {
            self.panels.pop();
            self.look_for_unfinished(cx);
        } else if self.is_under_way() && self.book().is_finished(&self.night) {
            cx.notices.push(text!(play::moved_on));
            self.back_to_lobby(cx);
        } else if let Some(further) = self.book().further_than(&self.night).filter(|_| self.is_under_way()) {
            self.resume(further.clone(), cx);
        }
    }
}
