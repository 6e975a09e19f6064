//! Which question comes next, and what an answer does.

use super::content::{AnswerId, Bond, Need, Question};
use super::heritage::Place;
use super::nature::PLAIN_SIGN;
use super::stats::Stat;
use super::teaching::Change;
use super::{Choice, Life, Page, QUESTION_TURNS};
use crate::sim::{Purpose, Stream};

impl Life {
    /// The question that is being asked, or has just been answered.
    pub fn question(&self) -> Option<&'static Question> {
        let index = match self.page {
            Page::Question(turn) => self.question_before(turn)?,
            Page::Reply(_) => self.answers.last()?.question,
            _ => return None,
        };
        Some(&self.content.questions[index])
    }

    /// The index of the question that would now come before this turn. None comes twice in a life.
    pub fn question_before(&self, turn: usize) -> Option<usize> {
        let questions = &self.content.questions;
        let is_new = |index: &usize| {
            questions[*index].stage == self.stage
                && self.answers.iter().all(|choice| choice.question != *index)
        };
        let mut deck: Vec<_> = (0..questions.len()).collect();
        if self.content.is_first_edition() {
            deck.retain(is_new);
            let mut course = Stream::numbered(self.seed, Purpose::Course, 4 * self.answers.len() as u32);
            return (QUESTION_TURNS.contains(&turn) && !deck.is_empty()).then(|| *course.pick(&deck));
        }
        let mut turns = self.content.turns_to_ask.iter();
        let topic = &turns.find(|ask| ask.stage == self.stage && ask.turn == turn)?.topic;
        let place = Place::of(self.heritage, self.seed);
        Stream::new(place.deck as u32, Purpose::Course).shuffle(&mut deck);
        deck.retain(|index| {
            questions[*index].topic == *topic && is_new(index) && self.opens(&questions[*index])
        });
        deck.get(place.generation.checked_rem(deck.len())?).copied()
    }

    pub fn has_given_any(&self, answers: &[AnswerId]) -> bool {
        self.answers.iter().any(|choice| {
            let asked = &self.content.questions[choice.question].id;
            answers.iter().any(|(id, answer)| id == asked && *answer == choice.answer)
        })
    }

    fn opens(&self, question: &Question) -> bool {
        let is_met = |need: &Need| match need {
            Need::Trait(id) => self.traits.iter().any(|streak| self.trait_of(*streak).id == *id),
            Need::Stat(stat) => Stat::ALL.iter().all(|other| self.stats[*other] <= self.stats[*stat]),
            Need::Bond(bond) => Bond::of(self.closeness) == *bond,
            Need::Grandparent(bond) => {
                self.heritage.is_some_and(|heritage| heritage.keepsake.bond() == *bond)
            }
        };
        (question.after.is_empty() || self.has_given_any(&question.after))
            && question.needs.iter().all(is_met)
    }

    pub(super) fn give(&mut self, choice: Choice) {
        let answer = self.answer(choice);
        self.set_pupil(self.pupil().plus(Change {
            stats: answer.gains,
            mood: 0,
            closeness: answer.closeness,
        }));
        if let Some(Need::Trait(id)) = &self.content.questions[choice.question].needs {
            self.add_clues(PLAIN_SIGN, |streak| streak.id == *id);
        }
        self.answers.push(choice);
    }
}
