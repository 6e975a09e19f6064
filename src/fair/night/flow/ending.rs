//! What a finished night comes to: its place in the save, its last screen, and what is shared of it.

use std::cmp::Ordering;

use super::{BigTop, Occasion, Panel, Phase};
use crate::fair::night::invitation::Invitation;
use crate::fair::night::record::{GuestBook, Member, Try};
use crate::fair::night::rules::titles::{self, Title};
use crate::fair::night::rules::{Kind, Night};
use crate::fair::night::screens::podium::{Placing, Podium};
use crate::fair::night::screens::verdict::{Outcome, Verdict};
use crate::fair::night::seat::Seat;
use crate::fair::night::{BOARD, INFO, SOUNDS};
use crate::fair::ticket::Spool;
use crate::play::{Sheet, marked, short_name};
use crate::route::Route;
use crate::save::{Entry, GameSave, Settings, not_saving};
use crate::scene::{Context, date_of_day};
use crate::sim::TICKS_PER_SECOND;
use crate::sim::calendar::DAY;
use crate::text::{self, Text, text};

impl BigTop {
    /// The name that a score or a link has.
    fn own_name(&self, settings: &Settings) -> String {
        let name = self.book().member(self.night.players[0].face).name;
        if name.trim().is_empty() { settings.player_name(0) } else { name.trim().to_owned() }
    }

    fn entry(&self, settings: &Settings) -> Entry {
        let Night { seed, is_assisted, .. } = self.night;
        Entry {
            name: self.own_name(settings),
            score: self.night.players[0].points,
            assisted: is_assisted,
            seed,
            ..Entry::default()
        }
    }

    pub(super) fn finish(&mut self, cx: &mut Context) {
        let (night, entry) = (self.night.clone(), self.entry(cx.settings()));
        let (today, utc_day) = (cx.today(), cx.now / DAY);
        let best_before = self.save.standings.best().map_or(0, |best| best.score);
        self.edit(cx, &mut |save| enter(&night, &entry, today, utc_day, save));
        cx.has_made_something |= !self.is_demo();
        if cx.saves.has_unsaved() {
            cx.notices.push(not_saving());
        }
        let tickets =
            self.account.as_ref().map_or(0, |account| account.purse.paid_for(&self.run_id()).tickets);
        cx.audio.play(SOUNDS.sound("podium"));
        self.note_heard("lap-of-honour", cx);
        self.panels.pop_to_first();
        self.enter(match Try::of(&night) {
            Some(attempt) => Phase::Verdict(Box::new(self.show_verdict(attempt, tickets))),
            None if night.kind == Kind::Party => Phase::Podium(Box::new(self.podium(tickets))),
            None => {
                let remark = match entry.score {
                    0 => text!(results::no_points),
                    score if score > best_before => text!(results::record),
                    score if score == best_before => text!(results::level_with_record),
                    score => text!(results::short_of_record, gap = best_before - score),
                };
                let outcome = Outcome::Alone(entry.clone(), best_before.max(entry.score));
                Phase::Verdict(Box::new(Verdict {
                    title: text!(common::game_over),
                    remark,
                    outcome,
                    tickets,
                    spool: Spool::default(),
                }))
            }
        });
    }

    fn friend(&self) -> Option<&Invitation> {
        if let Occasion::Show(_, friend) = &self.occasion { friend.as_ref() } else { None }
    }

    fn show_verdict(&self, attempt: Try, tickets: u32) -> Verdict {
        let first = self.book().first_try(attempt.day).unwrap_or(attempt);
        let mut tries = vec![(text!(night::first_try), first)];
        tries.extend((attempt != first).then(|| (text!(night::this_try), attempt)));
        tries.extend(self.friend().map(|friend| (short_name(&friend.name), friend.attempt)));
        let remark = match self.friend().map(|friend| (short_name(&friend.name), friend.attempt.score())) {
            None => text!(night::first_is_shared),
            Some((name, score)) => match first.score().cmp(&score) {
                Ordering::Greater => text!(results::beat, name),
                Ordering::Equal => text!(results::level, name),
                Ordering::Less => text!(results::lost, name, score),
            },
        };
        Verdict {
            title: text!(night::show),
            remark,
            outcome: Outcome::Show(tries),
            tickets,
            spool: Spool::default(),
        }
    }

    fn podium(&self, tickets: u32) -> Podium {
        let placings =
            self.night.ranking().into_iter().zip(titles::award(&self.night)).map(|(player, title)| {
                let member = self.book().member(player.face);
                let (title, deed) = self.in_words(title);
                Placing { seat: Seat::of(&member), points: player.points, title, deed, wins: member.wins }
            });
        Podium { placings: placings.collect(), tickets, spool: self.account.is_some().then(Spool::default) }
    }

    /// A title, and what was done to earn it.
    fn in_words(&self, title: Title) -> (Text, Text) {
        // After a reload, the game of an earlier round may not have been downloaded again.
        let act = |round: usize| {
            let script = self.programme.get(round).and_then(|act| self.company.script(act, false));
            script.map_or_else(|| text!(night::round_number, number = round + 1), |script| (script.order)())
        };
        match title {
            Title::Flawless => (text!(titles::flawless), text!(titles::flawless_for)),
            Title::BigFinish => (text!(titles::big_finish), text!(titles::big_finish_for)),
            Title::Lightning(ticks) => {
                let tenths = 10 * u64::from(ticks) / u64::from(TICKS_PER_SECOND);
                (
                    text!(titles::lightning),
                    text!(titles::lightning_for, seconds = text::tenths(tenths as u32)),
                )
            }
            Title::FrontRunner(count) => {
                (text!(titles::front_runner), text!(titles::front_runner_for, count))
            }
            Title::OnARoll(count) => (text!(titles::on_a_roll), text!(titles::on_a_roll_for, count)),
            Title::BouncedBack(count) => {
                (text!(titles::bounced_back), text!(titles::bounced_back_for, count))
            }
            Title::OnlyOne(round) => (text!(titles::only_one), text!(titles::only_one_for, act = act(round))),
            Title::Mastered(round) => {
                (text!(titles::mastered), text!(titles::mastered_for, act = act(round)))
            }
            Title::GoodSport(count) => (text!(titles::good_sport), text!(titles::good_sport_for, count)),
        }
    }

    /// A show shares its first try, whichever has just been played.
    pub(super) fn share(&mut self, cx: &mut Context) {
        let first = if let Kind::Show(day) = self.night.kind { self.book().first_try(day) } else { None };
        let (words, route, card) = match (first, &self.phase) {
            (Some(attempt), _) => {
                let invitation = Invitation { name: self.own_name(cx.settings()), attempt };
                let card = Verdict {
                    title: text!(night::show_of, date = date_of_day(attempt.day)),
                    remark: Text::default(),
                    outcome: Outcome::Show(vec![(short_name(&invitation.name), attempt)]),
                    tickets: 0,
                    spool: Spool::default(),
                };
                (invitation.words(), Route::Challenge(invitation.link()), Some(Box::new(card)))
            }
            (None, Phase::Podium(podium)) => {
                (text!(night::party_shared, name = podium.placings[0].seat.name), Route::game(INFO.id), None)
            }
            (None, _) => {
                let score = marked(self.night.players[0].points, self.night.is_assisted);
                let route = Route::Game {
                    id: INFO.id.to_owned(),
                    demo: false,
                    mode: None,
                    seed: Some(self.night.seed),
                };
                (text!(night::alone_shared, score), route, None)
            }
        };
        let sheet = Sheet::send(INFO.id, words, Some(route), cx);
        self.panels.push(Panel::Share(Box::new(sheet), card));
    }
}

/// Does nothing if another tab has already finished the same night.
fn enter(night: &Night, entry: &Entry, today: u32, utc_day: u32, save: &mut GameSave<GuestBook>) {
    if save.record.is_finished(night) {
        return;
    }
    save.record.close(night.id);
    if let Some(attempt) = Try::of(night) {
        save.record.note_try(attempt);
        // Yesterday's still counts, so that midnight cuts no show short.
        if (today.saturating_sub(1)..=today).contains(&attempt.day) {
            save.standings.daily.note(attempt.day, utc_day, attempt.score(), attempt.is_assisted);
        }
    } else if night.kind == Kind::Party {
        let winner = save.record.member(night.ranking()[0].face);
        save.record.set_member(Member { wins: winner.wins.saturating_add(1), ..winner });
    } else if entry.score > 0 {
        save.standings.board_mut(BOARD.id).enter(entry.clone());
    }
}
