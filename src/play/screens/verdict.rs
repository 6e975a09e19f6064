//! How a run went, in one line.

use std::cmp::Ordering;

use super::board::short_name;
use crate::play::scoring::Scores;
use crate::save::Entry;
use crate::text::{Text, text};

/// `top` is the run's board, with the run entered.
pub fn verdict(scores: &Scores, top: &[Entry]) -> Text {
    let winner = scores.winner();
    if let Some(rival) = &scores.rival {
        return verdict_against(rival, winner);
    }
    let best = top.first().map_or(0, |best| best.score);
    let is_solo = scores.entries.len() == 1;
    let is_draw = scores.entries.iter().filter(|entry| entry.score == winner.score).count() > 1;
    match top.first() {
        _ if winner.score == 0 => text!(results::no_points),
        _ if !scores.is_earned(winner) => text!(results::not_earned, score = scores.ending.head_start),
        _ if is_draw => text!(results::draw),
        _ if !is_solo => text!(results::winner, name = short_name(&winner.name)),
        _ if scores.is_record => text!(results::record),
        Some(record) if record.score == winner.score && record.merit > winner.merit => {
            text!(results::record_stands, details = (scores.about.mode.describe)(&record.details))
        }
        _ if winner.score >= best => text!(results::level_with_record),
        _ => text!(results::short_of_record, gap = best - winner.score),
    }
}

fn verdict_against(rival: &Entry, player: &Entry) -> Text {
    let name = short_name(&rival.name);
    let score = rival.score;
    match (player.rank().cmp(&rival.rank()), score == player.score) {
        (Ordering::Greater, false) => text!(results::beat, name),
        (Ordering::Greater, true) => text!(results::beat_on_tie_break, name),
        (Ordering::Equal, _) => text!(results::level, name),
        (Ordering::Less, false) => text!(results::lost, name, score),
        (Ordering::Less, true) => text!(results::lost_on_tie_break, name, score),
    }
}
