//! Notices a player who is steadily late, as one with wireless headphones is.

use crate::games::striker::circuit::rules::metre::{Moment, SECOND};

const LEAST_STRIKES: usize = 8;
/// In milliseconds: how late the middle strike must be, and how close the middle half must be to each other.
const LATE: i32 = 50;
const STEADY: i32 = 110;

#[derive(Default)]
pub struct Punctuality {
    /// Of each strike in this bout, in real milliseconds, least first.
    lateness: Vec<i32>,
}

impl Punctuality {
    /// `speed` is the game's, in percent.
    pub fn note(&mut self, lateness: Moment, speed: u32) {
        let milliseconds = lateness * 100_000 / SECOND / speed as i32;
        self.lateness.insert(self.lateness.partition_point(|other| *other < milliseconds), milliseconds);
    }

    /// By how many milliseconds, to the nearest ten, the player has been steadily late. It then starts afresh.
    pub fn take_verdict(&mut self) -> Option<u32> {
        let all = std::mem::take(&mut self.lateness);
        let quartile = |quarters: usize| all[all.len() * quarters / 4];
        let is_late =
            all.len() >= LEAST_STRIKES && quartile(2) >= LATE && quartile(3) - quartile(1) <= STEADY;
        is_late.then(|| (quartile(2) as u32 + 5) / 10 * 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(lateness: &[Moment], speed: u32) -> Option<u32> {
        let mut punctuality = Punctuality::default();
        lateness.iter().for_each(|late| punctuality.note(*late, speed));
        punctuality.take_verdict()
    }

    #[test]
    fn only_enough_strikes_that_are_both_late_and_steady_count() {
        assert_eq!(verdict(&[36, 30, 40, 36, 80, 34, -9, 38], 100), Some(150));
        assert_eq!(verdict(&[36; 8], 50), Some(300));
        assert_eq!(verdict(&[36; 7], 100), None);
        assert_eq!(verdict(&[8; 20], 100), None);
        assert_eq!(verdict(&[-20, -10, 0, 20, 30, 50, 60, 80], 100), None);
    }
}
