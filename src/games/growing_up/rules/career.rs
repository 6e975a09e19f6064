//! Which career a childhood leads to.

use super::content::Career;
use super::{Choice, Life};

/// What one turn of a career's activity, and one answer that nudges towards it, add to its fit.
const TURN_WEIGHT: i32 = 4;
const ANSWER_WEIGHT: i32 = 7;

impl Life {
    /// The career that fits best.
    pub fn career(&self) -> &'static Career {
        &self.content.careers[self.career_index()]
    }

    pub(super) fn career_index(&self) -> usize {
        let careers = &self.content.careers;
        (0..careers.len()).max_by_key(|index| self.fit(&careers[*index])).unwrap_or(0)
    }

    pub fn turns_of(&self, activity: &str) -> usize {
        self.lived.iter().filter(|index| self.content.activities[**index].id == activity).count()
    }

    pub fn nudges(&self, career: &Career) -> impl Iterator<Item = Choice> {
        self.answers.iter().copied().filter(|choice| self.answer(*choice).career == career.id)
    }

    /// Stats count by their share of the whole, so that a low score can still reach any career.
    fn fit(&self, career: &Career) -> i32 {
        let [first, second] = career.stats.map(|stat| self.stats[stat]);
        let talent = 100 * (2 * first + second) / self.stats.total().max(1);
        let turns: usize = career.activities.iter().map(|activity| self.turns_of(activity)).sum();
        talent + TURN_WEIGHT * turns as i32 + ANSWER_WEIGHT * self.nudges(career).count() as i32
    }
}
