//! Which career a childhood leads to.

use super::content::Career;
use super::{Choice, Life};

/// What one turn of a career's activity, and one answer that nudges towards it, add to its fit.
const TURN_WEIGHT: i32 = 4;
const ANSWER_WEIGHT: i32 = 7;
/// What the child's dream gains by each answer that backs it, and loses by each that does not.
const BACKING_WEIGHT: i32 = 9;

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
    pub fn talent(&self, career: &Career) -> i32 {
        let [first, second] = career.stats.map(|stat| self.stats[stat]);
        100 * (2 * first + second) / self.stats.total().max(1)
    }

    pub(super) fn turns_towards(&self, career: &Career) -> i32 {
        career.activities.iter().map(|activity| self.turns_of(activity) as i32).sum()
    }

    fn fit(&self, career: &Career) -> i32 {
        self.talent(career)
            + TURN_WEIGHT * self.turns_towards(career)
            + ANSWER_WEIGHT * self.nudges(career).count() as i32
            + BACKING_WEIGHT * self.backing(career)
            - career.handicap
    }
}
