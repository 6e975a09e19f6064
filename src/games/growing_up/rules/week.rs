//! A week: what the seed deals for it, and how it plays from turn to turn.

use super::content::{Bond, Stage};
use super::nature::PLAIN_SIGN;
use super::timetable::{CELLS, DAYS, Lesson, Timetable};
use super::{Event, Life, Lot, Page};

const PAIRS_OFFERED: usize = 3;
const HAPPENINGS: usize = 3;
/// An activity that lifts the mood by this much is a real rest. Every week offers one.
const RESTFUL: i32 = 16;
/// How many lessons a distant teenager changes.
const REWRITES: usize = 3;

impl Life {
    /// The timetable of this stage, before the parent has touched it.
    pub fn new_week(&self) -> Timetable {
        Timetable::new(self.content, self.offer(), self.happenings())
    }

    /// Pairs of partners, among which are a rest and a way towards the dream.
    fn offer(&self) -> Vec<usize> {
        let choices = self.content.choices(self.stage);
        if self.content.is_first_edition() {
            return choices;
        }
        let pair = |index: usize| {
            let partner = self.content.activity_index(&self.activity(index).partner)?;
            (index < partner).then_some([index, partner])
        };
        let mut pairs: Vec<_> = choices.into_iter().filter_map(pair).collect();
        Lot::Offer(self.stage).stream(self.seed).shuffle(&mut pairs);
        let first_with = |is_wanted: &dyn Fn(&usize) -> bool| {
            pairs.iter().copied().find(|pair| pair.iter().any(is_wanted))
        };
        let restful = first_with(&|index| self.activity(*index).mood >= RESTFUL);
        let dreamt = first_with(&|index| self.leads_to_dream(*index));
        pairs.sort_by_key(|pair| ![restful, dreamt].contains(&Some(*pair)));
        pairs.truncate(PAIRS_OFFERED);
        pairs.sort_unstable();
        pairs.concat()
    }

    /// Each has a day of its own.
    fn happenings(&self) -> Vec<Lesson> {
        let mut course = Lot::Happenings(self.stage).stream(self.seed);
        let mut activities = self.content.happenings(self.stage);
        let mut days: Vec<_> = (0..DAYS).collect();
        course.shuffle(&mut activities);
        course.shuffle(&mut days);
        days.truncate(HAPPENINGS);
        days.sort_unstable();
        let lesson = |(activity, day)| {
            let time = self.activity(activity).happening.as_ref()?.time;
            Some(Lesson { activity, cell: time * DAYS + day })
        };
        activities.into_iter().zip(days).filter_map(lesson).collect()
    }

    pub fn is_rebelling(&self) -> bool {
        self.stage == Stage::Teen && Bond::of(self.closeness) == Bond::Distant
    }

    /// A rebel first swaps the hardest lessons for the easiest thing on offer, without the parent if possible.
    pub(super) fn begin_week(&mut self) -> Page {
        let ease = |activity: usize| self.activity(activity).mood;
        let easiest = self.timetable.offered().iter().copied().max_by_key(|activity| {
            (ease(*activity) > 0 && self.activity(*activity).closeness == 0, ease(*activity))
        });
        let Some(easiest) = easiest.filter(|_| self.is_rebelling()) else { return self.live(0) };
        let mut hardest: Vec<_> =
            self.timetable.placed().filter(|lesson| ease(lesson.activity) < 0).collect();
        hardest.sort_by_key(|lesson| (!self.timetable.is_pushed(lesson.cell), ease(lesson.activity)));
        hardest.truncate(REWRITES);
        hardest.sort_by_key(|lesson| (lesson.cell % DAYS, lesson.cell));
        for lesson in &hardest {
            self.timetable.replace(lesson.cell, easiest);
        }
        if hardest.is_empty() {
            self.live(0)
        } else {
            Page::Rewritten(hardest.iter().map(|it| it.cell).collect())
        }
    }

    pub(super) fn live(&mut self, turn: usize) -> Page {
        let Lesson { activity, cell } = self.timetable.lessons()[turn];
        let is_skipped = self.timetable.is_skipped(turn, self.pupil());
        self.set_pupil(self.pupil().plus(self.timetable.change(turn, self.pupil(), &self.nature())));
        if is_skipped {
            self.skipped.push(activity);
            return Page::Skipped(turn);
        }
        if self.timetable.is_pushed(cell) {
            self.pushed.push(activity);
        }
        let timetable = self.timetable.clone();
        self.add_clues(1, |streak| timetable.stirs(turn, streak).is_some());
        Page::Moment(turn)
    }

    /// The page that follows a turn.
    pub(super) fn after(&mut self, turn: usize, events: &mut Vec<Event>) -> Page {
        // One discovery at a time.
        let is_watching = !matches!(self.page, Page::Discovery { .. });
        if let Some(which) = is_watching.then(|| self.discover(turn)).flatten() {
            Page::Discovery { turn, which }
        } else if turn + 1 == CELLS {
            self.grow_up(events)
        } else if self.question_before(turn + 1).is_some() {
            Page::Question(turn + 1)
        } else {
            self.live(turn + 1)
        }
    }

    fn grow_up(&mut self, events: &mut Vec<Event>) -> Page {
        self.lived.extend(self.timetable.lessons().iter().map(|lesson| lesson.activity));
        self.stage = Stage::ALL[self.stage as usize + 1];
        for practice in &mut self.practice {
            practice.best = 0;
        }
        self.add_clues(PLAIN_SIGN, |_| true);
        let dreams = !self.content.is_first_edition() && self.stage != Stage::Adult;
        if dreams {
            self.dreams.push(self.best_loved());
        }
        self.timetable = self.new_week();
        if dreams {
            return Page::Dream;
        }
        events.push(Event::GrewUp);
        Page::Home
    }
}
