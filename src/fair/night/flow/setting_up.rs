//! The lobby: who is playing, and which night they will have.

use super::{BigTop, Company, Occasion, Panel, Phase};
use crate::fair::account::Account;
use crate::fair::figure::Figure;
use crate::fair::night::record::Member;
use crate::fair::night::rules::{Kind, MOST_AT_ONCE, MOST_PLAYERS, Night, Player};
use crate::fair::night::screens::{Pick, lobby};
use crate::fair::night::{INFO, SOUNDS};
use crate::save::GameSave;
use crate::scene::{Context, Transition};
use crate::sim::link::daily_seed;
use crate::text::text;
use crate::ui::{Stack, Ui};

const DEMO_PARTY: [u8; 3] = [0, 6, 3];
/// Enough for every game to have come up.
const ROUNDS_AHEAD: usize = 6;

impl BigTop {
    pub(super) fn new(company: Company, occasion: Occasion, cx: &mut Context) -> Self {
        let is_demo = matches!(occasion, Occasion::Demo(_));
        let mut big_top = Self {
            company,
            acts: company.acts(),
            occasion,
            save: if is_demo { GameSave::default() } else { cx.saves.load(INFO.id) },
            account: (!is_demo).then(|| Account::open(company.wages, None, cx)),
            night: Night::new(0, Kind::Alone, 0, vec![Player::new(0, false)]),
            programme: Vec::new(),
            party: Vec::new(),
            phase: Phase::Lobby,
            panels: Stack::new(Panel::None),
            most_at_once: MOST_AT_ONCE,
            has_download_failed: false,
            age: 0.0,
            seconds: 0.0,
            exit: Transition::Stay,
        };
        big_top.party = match &big_top.book().party[..] {
            _ if is_demo => DEMO_PARTY.to_vec(),
            [] => vec![big_top.own_face()],
            party => party.to_vec(),
        };
        big_top.back_to_lobby(cx);
        if is_demo {
            big_top.call_next(cx);
        } else {
            big_top.look_for_unfinished(cx);
        }
        big_top
    }

    /// That of the player's figure on the hub.
    fn own_face(&self) -> u8 {
        self.account.as_ref().map_or(0, |account| account.purse.figure % Figure::COUNT as u8)
    }

    pub(super) fn back_to_lobby(&mut self, cx: &mut Context) {
        self.panels.pop_to_first();
        self.enter(Phase::Lobby);
        self.night.id = cx.fresh_seed();
        self.night.seed = match self.occasion {
            Occasion::Free(seed) | Occasion::Demo(seed) => seed.unwrap_or_else(|| cx.fresh_seed()),
            Occasion::Show(day, _) => daily_seed(INFO.number, day),
        };
        self.plan();
    }

    /// Makes the night that `Play` would begin. A show is the same for everyone, so nobody is little in it.
    fn plan(&mut self) {
        let Night { id, seed, .. } = self.night;
        let player = |face: &u8| Player::new(*face, self.book().member(*face).is_little);
        let own = vec![Player::new(self.own_face(), false)];
        self.night = match (&self.occasion, self.party.len()) {
            (Occasion::Show(day, friend), _) => {
                let night = Night::new(id, Kind::Show(*day), seed, own);
                Night {
                    edition: friend.as_ref().map_or(night.edition, |friend| friend.attempt.edition),
                    ..night
                }
            }
            (_, 0) => Night::new(id, Kind::Alone, seed, own),
            (_, count) => {
                let kind = if count == 1 { Kind::Alone } else { Kind::Party };
                let night = Night::new(id, kind, seed, self.party.iter().map(player).collect());
                Night { is_by_ear: self.book().is_by_ear, ..night }
            }
        };
        self.update_programme();
    }

    pub(super) fn update_programme(&mut self) {
        self.programme = self.night.programme(&self.acts, ROUNDS_AHEAD);
    }

    pub(super) fn lobby(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        match &self.occasion {
            // The date moves on only here, where the player can see it.
            Occasion::Show(day, None) if *day != cx.today() => {
                self.occasion = Occasion::Show(cx.today(), None);
                self.back_to_lobby(cx);
                return self.lobby(cx, ui);
            }
            Occasion::Show(day, friend) => {
                return lobby::show(*day, self.book().first_try(*day), friend.as_ref(), ui);
            }
            Occasion::Free(_) | Occasion::Demo(_) => {}
        }
        let choices = lobby::screen(&self.party, self.book(), ui);
        if choices.is_by_ear != self.book().is_by_ear {
            self.edit(cx, &mut |save| save.record.is_by_ear = choices.is_by_ear);
            self.plan();
        }
        choices.face.into_iter().for_each(|face| self.toggle(face, cx, ui));
        choices.pick
    }

    /// The faces of those who are in the night, or are picked for it.
    pub(super) fn playing(&self) -> Vec<u8> {
        if self.is_under_way() {
            self.night.players.iter().map(|player| player.face).collect()
        } else {
            self.party.clone()
        }
    }

    pub(super) fn toggle(&mut self, face: u8, cx: &mut Context, ui: &mut Ui) {
        let before = self.playing();
        let is_leaving = before.contains(&face);
        match (self.is_under_way(), is_leaving) {
            (true, true) => self.night.leave(face),
            (true, false) => self.night.join(Player::new(face, self.book().member(face).is_little)),
            (false, true) => self.party.retain(|other| *other != face),
            (false, false) => self.party.extend((before.len() < MOST_PLAYERS).then_some(face)),
        }
        self.party = self.playing();
        if self.party == before {
            return cx.notices.push(match is_leaving {
                true => text!(night::needs_two),
                false if before.len() == MOST_PLAYERS => text!(night::is_full, count = MOST_PLAYERS),
                false => text!(night::too_late),
            });
        }
        cx.audio.play(SOUNDS.sound("join").up_the_scale(self.party.len()));
        ui.announce(text!(night::playing, count = self.party.len()));
        let party = self.party.clone();
        self.edit(cx, &mut |save| save.record.party.clone_from(&party));
        self.note_change(cx);
    }

    pub(super) fn change_member(&mut self, changed: Member, cx: &mut Context) {
        self.edit(cx, &mut |save| {
            save.record.set_member(Member { wins: save.record.member(changed.face).wins, ..changed.clone() })
        });
        for player in self.night.players.iter_mut().filter(|player| player.face == changed.face) {
            player.is_little = changed.is_little;
        }
        self.note_change(cx);
    }

    fn note_change(&mut self, cx: &mut Context) {
        if !self.is_under_way() {
            self.plan();
        } else if self.night.is_over() {
            // Whoever left was all that stood between the other and the win.
            self.finish(cx);
        } else {
            self.keep(cx);
        }
    }

    pub(super) fn begin(&mut self, cx: &mut Context, ui: &mut Ui) {
        self.most_at_once = MOST_AT_ONCE;
        self.call_next(cx);
        ui.refocus();
    }
}
