//! A night: who plays which act next and on what terms, and what that comes to. It is pure, and is saved as it is.

pub mod programme;
pub mod titles;
pub mod twist;

use serde::{Deserialize, Serialize};

use crate::sim::act::{End, Level};
use crate::sim::{Purpose, Stream};
use programme::{Booking, Need};
use twist::Twist;

pub const MOST_PLAYERS: usize = 6;
pub const MOST_AT_ONCE: usize = 4;
pub const LIVES: usize = 4;
pub const SHOW_ACTS: usize = 7;
/// Alone, the acts quicken by this many percent after every so many.
const QUICKENING: u32 = 6;
pub const ACTS_AT_A_SPEED: usize = 4;
const LITTLE_SPEED: u32 = 80;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Party,
    Alone,
    /// With its date, in days since 1970.
    Show(u32),
}

/// How a go is set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub level: Level,
    pub seed: u32,
    /// In percent.
    pub speed: u32,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Player {
    /// No two players have the same.
    pub face: u8,
    pub is_little: bool,
    pub points: u32,
    /// What the last round added to them.
    pub gain: i32,
    pub goes: Vec<Go>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Go {
    pub round: usize,
    /// There is none if it was lost.
    pub merit: Option<u32>,
    pub ticks: u32,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Night {
    /// Tells it from other nights on the same seed.
    pub id: u32,
    pub kind: Kind,
    pub seed: u32,
    /// Acts from any later edition are left out, so that a seed always means the same acts.
    pub edition: u8,
    pub is_by_ear: bool,
    pub players: Vec<Player>,
    /// From 0. Any past the last of `rounds` is a play-off.
    pub round: usize,
    /// Alone, there is no last round.
    pub rounds: usize,
    /// The faces of those who are in the play-off.
    pub tied: Vec<u8>,
    /// How many goes have been begun. One that is begun again after a reload is laid out afresh.
    pub begun: u32,
    /// The seconds for which it is paid.
    pub seconds: u32,
    pub is_assisted: bool,
}

impl Player {
    pub fn new(face: u8, is_little: bool) -> Self {
        Self { face, is_little, points: 0, gain: 0, goes: Vec::new() }
    }

    pub fn go(&self, round: usize) -> Option<&Go> {
        self.goes.iter().rfind(|go| go.round == round)
    }

    pub fn wins(&self) -> usize {
        self.goes.iter().filter(|go| go.merit.is_some()).count()
    }
}

impl Night {
    pub fn new(id: u32, kind: Kind, seed: u32, players: Vec<Player>) -> Self {
        // A larger party has fewer rounds, so that nobody waits all night.
        let rounds = match (kind, players.len()) {
            (Kind::Party, ..=3) => 9,
            (Kind::Party, 4) => 8,
            (Kind::Party, _) => 7,
            (Kind::Show(_), _) => SHOW_ACTS,
            (Kind::Alone, _) => 0,
        };
        Self {
            id,
            kind,
            seed,
            edition: programme::EDITION,
            is_by_ear: false,
            players,
            round: 0,
            rounds,
            tied: Vec::new(),
            begun: 0,
            seconds: 0,
            is_assisted: false,
        }
    }

    pub fn player(&self, face: u8) -> Option<&Player> {
        self.players.iter().find(|player| player.face == face)
    }

    pub fn is_finale(&self) -> bool {
        self.kind == Kind::Party && self.round + 1 == self.rounds
    }

    pub fn is_play_off(&self) -> bool {
        !self.tied.is_empty()
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.players[0].goes.len() - self.players[0].wins())
    }

    pub fn is_over(&self) -> bool {
        if self.kind == Kind::Alone {
            self.lives() == 0
        } else {
            self.round >= self.rounds && !self.is_play_off()
        }
    }

    /// A party plays at once in every third round, in the finale and in a play-off.
    pub fn need(&self, round: usize) -> Need {
        match self.kind {
            Kind::Party if round + 1 >= self.rounds || round % 3 == 2 && round + 2 < self.rounds => {
                Need::Together
            }
            Kind::Party => Need::InTurn,
            Kind::Alone | Kind::Show(_) => Need::Any,
        }
    }

    /// The acts of the rounds so far, and of `ahead` more than this one.
    pub fn programme(&self, acts: &[Booking], ahead: usize) -> Vec<Booking> {
        let is_offered = |act: &&Booking| {
            act.billing.edition <= self.edition && (act.billing.is_by_ear || !self.is_by_ear)
        };
        let offered = acts.iter().filter(is_offered).copied().collect();
        programme::draw_up(offered, self.seed, (0..=self.round + ahead).map(|round| self.need(round)))
    }

    /// Those who have yet to play in this round, in order. Each round begins with the next player.
    pub fn waiting(&self) -> Vec<u8> {
        let (before, after) = self.players.split_at(self.round % self.players.len());
        let is_due = |player: &&Player| {
            player.go(self.round).is_none() && (!self.is_play_off() || self.tied.contains(&player.face))
        };
        after.iter().chain(before).filter(is_due).map(|player| player.face).collect()
    }

    /// Those who play next. A party that is too large for one heat is split as evenly as it can be.
    pub fn heat(&self, most_at_once: usize) -> Vec<u8> {
        let mut waiting = self.waiting();
        let most = if self.need(self.round) == Need::Together { most_at_once } else { 1 };
        waiting.truncate(waiting.len().div_ceil(waiting.len().div_ceil(most).max(1)));
        // Whoever begins the round, people keep their sides of the screen and their keys.
        self.players.iter().map(|player| player.face).filter(|face| waiting.contains(face)).collect()
    }

    pub fn level(&self) -> Level {
        let step = match self.kind {
            Kind::Alone => self.round / (ACTS_AT_A_SPEED + 1),
            // A play-off that nobody wins gets easier.
            _ if self.is_play_off() => usize::from(self.round == self.rounds),
            Kind::Party | Kind::Show(_) => 3 * self.round / self.rounds,
        };
        Level::ALL[step.min(2)]
    }

    /// Everyone in a heat has the same layout, and every heat another. A show is the same for all the world.
    pub fn terms(&self, face: u8) -> Terms {
        let layout = if let Kind::Show(_) = self.kind { self.round as u32 } else { self.begun };
        let seed = Stream::numbered(self.seed, Purpose::Seeds, layout).seed();
        let mut terms = Terms { level: self.level(), seed, speed: 100 };
        if self.kind == Kind::Alone {
            terms.speed += QUICKENING * (self.round / ACTS_AT_A_SPEED) as u32;
        }
        if self.player(face).is_some_and(|player| player.is_little) {
            terms.level = Level::Easy;
            terms.speed = terms.speed * LITTLE_SPEED / 100;
        }
        if self.twist() == Some(Twist::Hurry) && twist::leaders(&self.players).contains(&face) {
            terms.speed = terms.speed * twist::HURRIED_SPEED / 100;
        }
        terms
    }

    pub fn twist(&self) -> Option<Twist> {
        (self.kind == Kind::Party).then(|| twist::of_round(self.seed, self.round, self.rounds))?
    }

    /// Takes the result of a go, and says whether that has ended the round.
    pub fn note(&mut self, face: u8, end: End, ticks: u32) -> bool {
        let merit = if let End::Won { merit } = end { Some(merit) } else { None };
        if let Some(player) = self.players.iter_mut().find(|player| player.face == face) {
            player.goes.push(Go { round: self.round, merit, ticks });
        }
        let is_round_over = self.waiting().is_empty();
        if is_round_over {
            self.end_round();
        }
        is_round_over
    }

    /// Those who won a round with the most merit.
    pub fn best_in(&self, round: usize) -> Vec<u8> {
        let merit = |player: &Player| player.go(round)?.merit;
        let most = self.players.iter().filter_map(merit).max();
        self.players
            .iter()
            .filter(|player| most.is_some() && merit(player) == most)
            .map(|player| player.face)
            .collect()
    }

    fn end_round(&mut self) {
        let best =
            if self.need(self.round) == Need::Together { self.best_in(self.round) } else { Vec::new() };
        let has_won = |player: &Player| player.go(self.round).is_some_and(|go| go.merit.is_some());
        let gains = match self.kind {
            _ if self.is_play_off() => {
                self.players.iter().map(|player| i32::from(best.contains(&player.face))).collect()
            }
            Kind::Party => twist::gains(self.twist(), &self.players, &has_won, &best),
            Kind::Alone | Kind::Show(_) => vec![i32::from(has_won(&self.players[0]))],
        };
        for (player, gain) in self.players.iter_mut().zip(gains) {
            player.gain = gain;
            player.points = player.points.saturating_add_signed(gain);
        }
        self.round += 1;
        self.call_play_off();
    }

    fn call_play_off(&mut self) {
        let leaders = twist::leaders(&self.players);
        let is_tied = self.kind == Kind::Party && self.round >= self.rounds && leaders.len() > 1;
        self.tied = if is_tied { leaders } else { Vec::new() };
    }

    /// Between rounds. Someone who joins starts level with whoever is last.
    pub fn join(&mut self, player: Player) {
        let points = self.players.iter().map(|other| other.points).min().unwrap_or(0);
        if self.players.len() < MOST_PLAYERS && self.player(player.face).is_none() && !self.is_play_off() {
            self.players.push(Player { points, ..player });
        }
    }

    /// Between rounds. The last two cannot leave.
    pub fn leave(&mut self, face: u8) {
        if self.players.len() > 2 {
            self.players.retain(|player| player.face != face);
            self.call_play_off();
        }
    }

    /// Best first.
    pub fn ranking(&self) -> Vec<&Player> {
        let mut ranking: Vec<_> = self.players.iter().collect();
        ranking.sort_by_key(|player| std::cmp::Reverse(player.points));
        ranking
    }

    pub fn is_valid(&self, faces: usize) -> bool {
        const MOST_ROUNDS: usize = 10_000;
        let counts = if self.kind == Kind::Party { 2..=MOST_PLAYERS } else { 1..=1 };
        let is_sound = |(index, player): (usize, &Player)| {
            usize::from(player.face) < faces
                && self.players[..index].iter().all(|other| other.face != player.face)
        };
        counts.contains(&self.players.len())
            && self.players.iter().enumerate().all(is_sound)
            && self.round.max(self.rounds) < MOST_ROUNDS
            && (self.kind == Kind::Alone || self.rounds > 0)
            && (1..=programme::EDITION).contains(&self.edition)
            && (self.is_over() || !self.waiting().is_empty())
    }
}
