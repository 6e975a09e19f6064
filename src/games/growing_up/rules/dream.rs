//! What the child wants to be. It comes of what they have enjoyed, and takes no notice of their stats.

use super::content::Career;
use super::{Choice, Life, Lot};

/// What each of these adds to the child's love of a career.
const FOND_ANSWER: i32 = 4;
const LESSON: i32 = 1;
const PUSHED_LESSON: i32 = -2;
const APT_TRAIT: i32 = 3;
const BACKING: i32 = 4;

/// What set a dream going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spark {
    Answer(Choice),
    /// An activity.
    Lesson(usize),
}

impl Life {
    pub fn dream(&self) -> Option<&'static Career> {
        self.dreams.last().map(|index| &self.content.careers[*index])
    }

    pub fn leads_to_dream(&self, activity: usize) -> bool {
        self.dream().is_some_and(|career| career.activities.contains(&self.activity(activity).id))
    }

    /// The latest thing that really did point the child to their dream.
    pub fn spark(&self) -> Option<Spark> {
        let answer = self.fond_answers(self.dream()?).last().map(Spark::Answer);
        answer.or_else(|| {
            self.lived.iter().copied().rfind(|lived| self.leads_to_dream(*lived)).map(Spark::Lesson)
        })
    }

    /// How far the parent's answers have backed this career, if it is the dream.
    pub(super) fn backing(&self, career: &Career) -> i32 {
        let is_dream = self.dream().is_some_and(|dream| dream.id == career.id);
        self.answers.iter().filter(|_| is_dream).map(|choice| self.answer(*choice).backing).sum()
    }

    pub(super) fn best_loved(&self) -> usize {
        let mut careers: Vec<_> = (0..self.content.careers.len()).collect();
        careers.retain(|index| {
            let career = &self.content.careers[*index];
            self.turns_towards(career) > 0 || self.fond_answers(career).next().is_some()
        });
        // So that ties fall to no career more than another.
        Lot::Dream(self.stage).stream(self.seed).shuffle(&mut careers);
        careers.into_iter().max_by_key(|index| self.love(&self.content.careers[*index])).unwrap_or(0)
    }

    fn fond_answers(&self, career: &Career) -> impl Iterator<Item = Choice> {
        self.nudges(career).filter(|choice| self.answer(*choice).closeness >= 0)
    }

    fn love(&self, career: &Career) -> i32 {
        let pushed =
            self.pushed.iter().filter(|index| career.activities.contains(&self.activity(**index).id));
        let apt = self.traits.iter().filter(|streak| self.trait_of(**streak).careers.contains(&career.id));
        FOND_ANSWER * self.fond_answers(career).count() as i32
            + LESSON * self.turns_towards(career)
            + PUSHED_LESSON * pushed.count() as i32
            + APT_TRAIT * apt.count() as i32
            + BACKING * self.backing(career)
            - career.handicap / 2
    }
}
