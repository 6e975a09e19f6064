//! What the night keeps beside its top ten: the party, its wins, nights under way, and first tries at the daily show.

use serde::{Deserialize, Serialize};

use super::rules::{Kind, MOST_PLAYERS, Night, SHOW_ACTS};
use crate::fair::figure::Figure;
use crate::save::{NAME_BYTES, Record, add_latest, merge_value};

const NIGHTS_KEPT: usize = 6;
const FINISHED_KEPT: usize = 20;
const FIRST_TRIES_KEPT: usize = 400;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct GuestBook {
    /// The faces of the last party, in order.
    pub party: Vec<u8>,
    /// Everyone who has been given a name, been marked as little or won a night.
    members: Vec<Member>,
    pub is_by_ear: bool,
    /// The latest comes last.
    under_way: Vec<Night>,
    /// The ids of the latest to have ended, so that no tab brings one back or counts its win again.
    finished: Vec<u32>,
    first_tries: Vec<Try>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Member {
    pub face: u8,
    pub name: String,
    pub is_little: bool,
    pub wins: u32,
}

/// How one day's show went.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Try {
    pub day: u32,
    pub edition: u8,
    /// One bit for each act that was won, with the first act's lowest.
    pub won: u8,
    pub is_assisted: bool,
}

impl Try {
    pub fn of(night: &Night) -> Option<Self> {
        let Kind::Show(day) = night.kind else { return None };
        let wins = night.players[0].goes.iter().filter(|go| go.merit.is_some() && go.round < SHOW_ACTS);
        Some(Self {
            day,
            edition: night.edition,
            won: wins.fold(0, |won, go| won | 1 << go.round),
            is_assisted: night.is_assisted,
        })
    }

    pub fn acts(self) -> [bool; SHOW_ACTS] {
        std::array::from_fn(|act| self.won >> act & 1 == 1)
    }

    pub fn score(self) -> u32 {
        self.won.count_ones()
    }
}

impl GuestBook {
    pub fn member(&self, face: u8) -> Member {
        self.members
            .iter()
            .find(|member| member.face == face)
            .cloned()
            .unwrap_or(Member { face, ..Member::default() })
    }

    pub fn set_member(&mut self, member: Member) {
        self.members.retain(|other| other.face != member.face);
        self.members.push(member);
    }

    pub fn wins(&self) -> u32 {
        self.members.iter().fold(0, |sum, member| sum.saturating_add(member.wins))
    }

    pub fn under_way(&self) -> &[Night] {
        &self.under_way
    }

    pub fn is_finished(&self, night: &Night) -> bool {
        self.finished.contains(&night.id)
    }

    /// The same night, if another tab has taken it further.
    pub fn further_than(&self, night: &Night) -> Option<&Night> {
        let goes = |night: &Night| (night.round, night.players.len() - night.waiting().len());
        self.under_way.iter().find(|other| other.id == night.id && goes(other) > goes(night))
    }

    pub fn keep(&mut self, night: &Night) {
        if !self.is_finished(night) && self.further_than(night).is_none() {
            self.under_way.retain(|other| other.id != night.id);
            self.under_way.push(night.clone());
            self.under_way.drain(..self.under_way.len().saturating_sub(NIGHTS_KEPT));
        }
    }

    /// For a night that has ended or been thrown away.
    pub fn close(&mut self, id: u32) {
        self.under_way.retain(|night| night.id != id);
        add_latest(&mut self.finished, id, FINISHED_KEPT);
    }

    pub fn first_tries(&self) -> &[Try] {
        &self.first_tries
    }

    pub fn first_try(&self, day: u32) -> Option<Try> {
        self.first_tries.iter().find(|first| first.day == day).copied()
    }

    pub fn note_try(&mut self, attempt: Try) {
        if self.first_try(attempt.day).is_none() {
            self.first_tries.push(attempt);
            self.first_tries.drain(..self.first_tries.len().saturating_sub(FIRST_TRIES_KEPT));
        }
    }
}

impl Record for GuestBook {
    type Edit = ();

    fn edit(&mut self, _edit: ()) {}

    fn is_valid(&self) -> bool {
        let is_face = |face: u8| usize::from(face) < Figure::COUNT;
        let is_once = |(index, face): (usize, &u8)| is_face(*face) && !self.party[..index].contains(face);
        self.party.len() <= MOST_PLAYERS
            && self.party.iter().enumerate().all(is_once)
            && self.members.iter().all(|member| is_face(member.face) && member.name.len() <= NAME_BYTES)
            && self.under_way.iter().all(|night| night.is_valid(Figure::COUNT))
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.party, &before.party, &mut stored.party);
        merge_value(&self.is_by_ear, &before.is_by_ear, &mut stored.is_by_ear);
        for ours in &self.members {
            let (was, mut merged) = (before.member(ours.face), stored.member(ours.face));
            merge_value(&ours.name, &was.name, &mut merged.name);
            merge_value(&ours.is_little, &was.is_little, &mut merged.is_little);
            merged.wins = merged.wins.saturating_add(ours.wins.saturating_sub(was.wins));
            stored.set_member(merged);
        }
        self.finished.iter().filter(|id| !before.finished.contains(id)).for_each(|id| stored.close(*id));
        self.under_way
            .iter()
            .filter(|night| !before.under_way.contains(night))
            .for_each(|night| stored.keep(night));
        self.first_tries.iter().for_each(|first| stored.note_try(*first));
    }
}
