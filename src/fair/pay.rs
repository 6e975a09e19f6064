//! What play is worth in tickets. `docs/tickets.md` gives the reasons and the measured rates.

use crate::json::Json;
use crate::play::{Boards, Goals, Medal, Past};
use crate::save::{self, AnyGameSave, Entry};

/// Tickets a minute for a run that just wins each medal.
const MEDAL_RATES: [f32; 4] = [10.0, 12.0, 14.0, 16.0];
/// For a run that scores nothing, or is left unfinished.
pub const LEAST_RATE: f32 = 4.0;
/// For training and practice, however they go.
pub const PRACTICE_RATE: f32 = 11.0;
/// For a whole run that luck decides.
pub const FLAT_PAY: u32 = 2;

/// What the fair needs to know of a game to pay for it.
pub struct Wages {
    pub game: &'static str,
    pub boards: Boards,
    pub lucky_boards: &'static [&'static str],
    pub past: Past,
}

pub fn for_time(seconds: f32, rate: f32) -> u32 {
    (seconds * rate / 60.0) as u32
}

/// For A Night at the Fair, in which this share of the acts was won.
pub fn for_night(seconds: f32, share_won: f32) -> u32 {
    for_time(seconds, LEAST_RATE + (MEDAL_RATES[3] - LEAST_RATE) * share_won)
}

/// For a run that has been scored. Only one that wins a medal is ever rounded up.
pub fn for_run(seconds: f32, goals: &Goals, entry: &Entry, head_start: u32) -> u32 {
    let tickets = seconds * rate(goals, entry, head_start) / 60.0;
    (if goals.won(entry).is_some() { tickets.round() } else { tickets }) as u32
}

/// Tickets a minute. It rises steadily from one medal to the next.
fn rate(goals: &Goals, entry: &Entry, head_start: u32) -> f32 {
    let Some(won) = goals.won(entry) else {
        let way = goals.of(Medal::Bronze).score.saturating_sub(head_start).max(1);
        let share = entry.score.saturating_sub(head_start) as f32 / way as f32;
        return LEAST_RATE + (MEDAL_RATES[0] - LEAST_RATE) * share.min(1.0);
    };
    let least = MEDAL_RATES[won as usize];
    let Some(next) = goals.next(entry) else { return least };
    let (from, to) = (goals.of(won).score, goals.of(next).score);
    // Where merit alone tells two medals apart, there is no step between them.
    let share = entry.score.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32;
    least + (MEDAL_RATES[next as usize] - least) * share.min(1.0)
}

/// What the records in the games' saves would have earned. `save` gives a game's save by its id.
pub fn welcome(games: &[Wages], save: &dyn Fn(&str) -> Option<Json>) -> u32 {
    games.iter().filter_map(|wages| wages.for_records(save(wages.game)?)).fold(0, u32::saturating_add)
}

impl Wages {
    fn for_records(&self, save: Json) -> Option<u32> {
        let mut tickets = for_time((self.past.other_seconds)(save.get("progress")?) as f32, PRACTICE_RATE);
        let standings = save::check::<AnyGameSave>(save).ok()?.standings;
        for board in self.boards.into_iter().flatten() {
            for entry in standings.entries(board.id) {
                let seconds = (self.past.run_seconds)(board.id, entry.score) as f32;
                let is_lucky = self.lucky_boards.contains(&board.id);
                let pay = if is_lucky { FLAT_PAY } else { for_run(seconds, &board.goals, entry, 0) };
                tickets = tickets.saturating_add(pay);
            }
        }
        Some(tickets)
    }
}
