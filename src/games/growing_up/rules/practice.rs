//! Minigames within a life: beginning a round, and what it pays.

use super::minigame::{Finish, Minigame};
use super::round::{MOST_POINTS, Pace, Round};
use super::stats::Stats;
use super::teaching::Change;
use super::{Ending, Event, Life, Page};

/// How long a finished minigame stays in view, to show how it ended.
const LINGER_TICKS: u32 = 80;
/// The most that a minigame pays at the ages after its debut, so that a good score needs no twelve rounds.
const MOST_POINTS_AGAIN: u32 = 4;
/// Earned by the first round of each age that is played to its end.
pub const PLAY_CLOSENESS: i32 = 3;

impl Life {
    pub fn unplayed(&self) -> impl Iterator<Item = Minigame> {
        Minigame::ALL.into_iter().filter(|game| !self.practice[*game as usize].played)
    }

    /// What a perfect round would pay at this age.
    pub fn most_points(&self, game: Minigame) -> u32 {
        let is_old_hat = self.practice[game as usize].debut.is_some_and(|debut| debut != self.stage);
        if is_old_hat { MOST_POINTS_AGAIN } else { MOST_POINTS }
    }

    pub fn would_play_earn_closeness(&self) -> bool {
        !self.content.is_first_edition() && self.occasions.iter().all(|(_, stage)| *stage != self.stage)
    }

    pub(super) fn begin_round(&mut self, game: Minigame, pace: Pace) -> Page {
        let attempts = &mut self.practice[game as usize].attempts;
        *attempts += 1;
        Page::Playing(Round::new(self.content, game, self.stage, self.seed, *attempts - 1, pace))
    }

    /// Pays for the round in play, if it has just finished.
    pub(super) fn settle(&mut self, finish: Option<Finish>, events: &mut Vec<Event>) {
        let (Page::Playing(round), Some(finish)) = (&self.page, finish) else { return };
        let round = round.clone();
        let game = round.game;
        let points = (round.points(finish) * self.most_points(game)).div_ceil(MOST_POINTS);
        let practice = &mut self.practice[game as usize];
        let ending = Ending { game, finish, points, paid: points.saturating_sub(practice.best) };
        practice.played = true;
        practice.best = practice.best.max(points);
        let gain = |stat| if game.teaches().contains(&stat) { ending.paid as i32 } else { 0 };
        self.stats = self.stats.plus(Stats::from_fn(gain));
        if !self.content.is_first_edition() {
            self.remember_occasion(ending);
        }
        let ticks_left = if finish == Finish::GaveUp { 1 } else { LINGER_TICKS };
        self.page = Page::Lingering { round, ending, ticks_left };
        events.push(Event::Ended(ending));
    }

    fn remember_occasion(&mut self, Ending { game, finish, points, .. }: Ending) {
        if points > 0 {
            self.practice[game as usize].debut.get_or_insert(self.stage);
        }
        if finish == Finish::GaveUp || self.occasions.contains(&(game, self.stage)) {
            return;
        }
        if self.would_play_earn_closeness() {
            self.set_pupil(self.pupil().plus(Change { closeness: PLAY_CLOSENESS, ..Change::default() }));
        }
        self.occasions.push((game, self.stage));
    }
}
