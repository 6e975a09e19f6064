//! A night under way: from each call to its act, and on to the next.

use super::{BigTop, Panel, Phase};
use crate::fair::night::SOUNDS;
use crate::fair::night::rules::{Kind, MOST_AT_ONCE};
use crate::fair::night::screens::call::{self, Coming};
use crate::fair::night::screens::{Pick, interval, tally};
use crate::fair::night::seat::Seat;
use crate::fair::night::stage::{Performer, Stage};
use crate::fair::night::turn::Turn;
use crate::gfx::Rect;
use crate::input::Action;
use crate::platform;
use crate::play::act::{Control, Script};
use crate::play::pause_corner;
use crate::scene::Context;
use crate::sim::Skill;
use crate::sim::act::End;
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui, icons};

/// How long a demo stays on a screen that waits for a player.
const DEMO_CALL_SECONDS: f32 = 1.5;
const DEMO_TALLY_SECONDS: f32 = 3.5;
/// A go is paid for with this much more, for the call before it.
const CALL_SECONDS: f32 = 3.0;
/// With no time limit, an act may be left on screen for ever.
const MOST_PAID_SECONDS: f32 = 45.0;

impl BigTop {
    /// Those who play next.
    pub(super) fn seats(&self) -> Vec<Seat> {
        self.night
            .heat(self.most_at_once)
            .into_iter()
            .map(|face| Seat::of(&self.book().member(face)))
            .collect()
    }

    pub(super) fn explanation(&self) -> Option<Text> {
        self.stage().map(Stage::explanation)
    }

    pub(super) fn round_name(&self) -> Text {
        match self.night.kind {
            _ if self.night.is_play_off() => text!(night::play_off),
            _ if self.night.is_finale() => text!(night::finale),
            Kind::Party => text!(night::round, number = self.night.round + 1, rounds = self.night.rounds),
            Kind::Alone | Kind::Show(_) => text!(night::act, number = self.night.round + 1),
        }
    }

    /// One player alone is not kept waiting, unless a screen reader must have time to explain the act.
    pub(super) fn call_next(&mut self, cx: &mut Context) {
        self.update_programme();
        if self.night.kind == Kind::Party || self.night.is_by_ear {
            cx.audio.play(SOUNDS.sound("call"));
            return self.enter(Phase::Call);
        }
        if interval::is_faster(&self.night) {
            cx.audio.play(SOUNDS.sound("faster"));
        }
        self.enter(Phase::Interval);
    }

    pub(super) fn perform(&mut self, cx: &mut Context, ui: &mut Ui) {
        let corner = self.stage().map_or(pause_corner(ui.screen()), |stage| stage.pause_place(ui.screen()));
        match self.phase {
            Phase::Call => self.call(cx, ui),
            Phase::Interval => self.interval(cx, ui),
            Phase::Tally => self.tally(cx, ui),
            _ => self.act(cx, ui),
        }
        if self.is_demo() || !self.is_under_way() {
            return;
        }
        let is_pressed = ui.add(Node::icon(text!(pause::pause), &icons::PAUSE, corner));
        // A screen that waits for a player needs no pausing when the phone is put down.
        let has_clock = matches!(self.phase, Phase::Interval | Phase::Act(_));
        if is_pressed || ui.shortcut(Action::Pause) || ui.shortcut(Action::Back) || cx.focus_lost && has_clock
        {
            self.panels.push(Panel::Paused);
        }
    }

    fn coming(&mut self, cx: &Context) -> Coming {
        self.has_download_failed |= cx.has_download_failed;
        let script = self.company.script(&self.programme[self.night.round], !self.has_download_failed);
        self.has_download_failed &= script.is_none();
        match script {
            Some(script) => Coming::Act(script),
            None if self.has_download_failed => Coming::Failed,
            None => Coming::Late(platform::download_progress()),
        }
    }

    fn call(&mut self, cx: &mut Context, ui: &mut Ui) {
        let coming = self.coming(cx);
        let pick = call::screen(&self.seats(), self.round_name(), coming, ui);
        let is_demo_due = self.is_demo() && self.age > DEMO_CALL_SECONDS;
        match coming {
            _ if pick == Some(Pick::OneAtATime) => self.most_at_once = 1,
            Coming::Act(script) if pick == Some(Pick::Go) || is_demo_due => self.start_act(script, cx, ui),
            Coming::Failed if pick == Some(Pick::Go) => self.has_download_failed = false,
            _ => {}
        }
    }

    fn interval(&mut self, cx: &mut Context, ui: &mut Ui) {
        ui.in_action();
        interval::screen(&self.night, ui);
        match self.coming(cx) {
            _ if self.age < interval::SECONDS => {}
            Coming::Act(script) => self.start_act(script, cx, ui),
            // The call has the room to say so.
            Coming::Late(_) | Coming::Failed => self.enter(Phase::Call),
        }
    }

    fn tally(&mut self, cx: &mut Context, ui: &mut Ui) {
        let has_gained = self.night.players.iter().any(|player| player.gain > 0);
        if has_gained && (self.age - cx.seconds..self.age).contains(&tally::GROWTH.start) {
            cx.audio.play(SOUNDS.sound("point"));
        }
        match tally::screen(&self.night, self.book(), self.round_name(), self.age, cx.reduced_motion(), ui) {
            Some(Pick::Go) => self.begin(cx, ui),
            Some(pick) => self.follow(pick, cx),
            None if self.is_demo() && self.age > DEMO_TALLY_SECONDS => self.begin(cx, ui),
            None => {}
        }
    }

    fn start_act(&mut self, script: &'static Script, cx: &mut Context, ui: &mut Ui) {
        let billing = self.programme[self.night.round].billing;
        self.night.begun = self.night.begun.wrapping_add(1);
        let mut performers = Vec::new();
        for seat in self.seats() {
            let turn =
                Turn::new(&billing, script, self.night.terms(seat.face), cx.settings().time_limits.stretch());
            let bot = self.is_demo().then(|| (Skill::AVERAGE, turn.terms.seed ^ u32::from(seat.face)));
            performers.push(Performer::new(seat, turn, bot));
        }
        self.night.is_assisted |=
            billing.control == Control::Pick && cx.settings().time_limits.stretch() != Some(1);
        self.night.is_assisted |= self.night.players.iter().all(|player| player.is_little);
        self.enter(Phase::Act(Box::new(Stage::new(billing, script, performers))));
        self.keep(cx);
        ui.refocus();
    }

    /// Someone with no name has one in the language in use, which may have changed during a pause.
    pub(super) fn rename_performers(&mut self) {
        let seats = self.seats();
        let Phase::Act(stage) = &mut self.phase else { return };
        for performer in &mut stage.performers {
            if let Some(seat) = seats.iter().find(|seat| seat.face == performer.seat.face) {
                performer.seat = seat.clone();
            }
        }
    }

    fn act(&mut self, cx: &mut Context, ui: &mut Ui) {
        let Phase::Act(stage) = &mut self.phase else { return };
        stage.update(cx, ui);
        self.night.is_assisted |= cx.settings().game_speed < 100;
        let badge = stage.layout(ui.screen()).badge;
        match (self.night.kind, &stage.performers[..]) {
            (Kind::Alone, _) => {
                _ = ui.add(Node::reading(text!(night::lives), self.night.lives(), badge, Look::Unpainted))
            }
            (Kind::Party, [performer]) => whose_go(&performer.seat, badge, ui),
            _ => {}
        }
        if stage.is_over() {
            self.end_act(cx);
        }
    }

    fn end_act(&mut self, cx: &mut Context) {
        let Phase::Act(stage) = &self.phase else { return };
        if stage.performers.iter().any(|performer| performer.turn.has_acted) {
            let seconds = stage.seconds().min(MOST_PAID_SECONDS)
                + if self.night.kind == Kind::Party { CALL_SECONDS } else { interval::SECONDS };
            self.night.seconds = self.night.seconds.saturating_add(seconds.round() as u32);
        }
        let mut is_round_over = false;
        for Performer { seat, turn, .. } in &stage.performers {
            is_round_over = self.night.note(seat.face, turn.end().unwrap_or(End::Lost), turn.ticks());
        }
        self.pay(cx);
        if self.night.is_over() {
            return self.finish(cx);
        }
        self.keep(cx);
        if is_round_over && self.night.kind == Kind::Party {
            self.show_tally(cx);
        } else {
            self.call_next(cx);
        }
    }

    pub(super) fn show_tally(&mut self, cx: &mut Context) {
        self.most_at_once = MOST_AT_ONCE;
        self.update_programme();
        if self.night.twist().is_some() || self.night.is_play_off() {
            cx.audio.play(SOUNDS.sound("twist"));
        }
        self.enter(Phase::Tally);
    }
}

fn whose_go(seat: &Seat, area: Rect, ui: &mut Ui) {
    let mut plate = area.centred(area.w, 36.0);
    ui.add(Node::picture(plate, Look::Plate(seat.color())));
    ui.add(seat.portrait(plate.cut_left(34.0, 0.0).inset(1.0)));
    let style = READING.size(17.0).outlined(2.0);
    ui.add(Node::caption(style.clipped(&seat.name, plate.w - 6.0), plate, style));
    ui.add(Node::reading(text!(night::player), &seat.name, area, Look::Unpainted));
}
