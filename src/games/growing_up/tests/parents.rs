//! Ways of raising a child in the second edition, quick enough for thousands of lives.

use super::*;
use crate::games::growing_up::bot::ParentBot;
use crate::games::growing_up::bot::planning::Planner;
use crate::games::growing_up::record::{Child, Grown};
use crate::games::growing_up::rules::content::{Answer, Stage};
use crate::sim::{Bot, Purpose, Skill, Stream};

/// Lets a bot play until `done`, and gives all that happened.
pub fn bot_plays(life: &mut Life, skill: Skill, done: impl Fn(&Life) -> bool) -> Vec<Event> {
    let (mut bot, mut events) = (ParentBot::new(skill, life.seed), Vec::new());
    while !done(life) {
        if let Some(command) = bot.act(life) {
            let _ = life.apply(command, &mut events);
        }
        life.tick(&mut events);
    }
    events
}

#[derive(Clone, Copy, Debug)]
pub enum Week {
    Random,
    /// By the forecast, with closeness worth this many points of stats.
    Considered(f32),
    /// By the forecast, and then with every lesson pushed.
    AllPushed,
    /// By the forecast, with no push at all.
    NonePushed,
    /// Half of it is whatever leads to the dream.
    ForTheDream,
}

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Random,
    Listening,
    Pushing,
}

#[derive(Clone, Copy, Debug)]
pub struct Parent {
    pub week: Week,
    pub tone: Tone,
}

impl Parent {
    pub const RANDOM: Self = Self { week: Week::Random, tone: Tone::Random };
    pub const RESPONSIVE: Self = Self { week: Week::Considered(1.6), tone: Tone::Listening };

    pub fn fill_week(self, life: &mut Life, chance: &mut Stream) {
        let mut planner = Planner::new(Skill::EXPERT);
        match self.week {
            Week::Random => {
                let eagerness = chance.below(5);
                plan(life, |life, _| *chance.pick(life.timetable.offered()));
                return push_where(life, || chance.below(6) < eagerness);
            }
            Week::ForTheDream => {
                return plan(life, |life, cell| {
                    let mut offered = life.timetable.offered().iter().copied();
                    let dreamt = offered.find(|activity| life.leads_to_dream(*activity) && cell % 2 == 0);
                    dreamt.unwrap_or_else(|| *chance.pick(life.timetable.offered()))
                });
            }
            Week::Considered(worth) => planner.closeness_worth = worth,
            Week::AllPushed | Week::NonePushed => {}
        }
        act(life, Command::Schedule);
        loop {
            match planner.next(life, chance) {
                Command::Finish => break,
                command => act(life, command),
            };
        }
        match self.week {
            Week::AllPushed => push_where(life, || true),
            Week::NonePushed => push_where(life, || false),
            _ => {}
        }
    }

    pub fn answer(self, life: &Life, chance: &mut Stream) -> usize {
        let answers: &[Answer] = &life.question().unwrap().answers;
        let warmth = |answer: &usize| answers[*answer].closeness;
        match self.tone {
            Tone::Random => chance.below(3),
            Tone::Listening => (0..3).max_by_key(warmth).unwrap(),
            Tone::Pushing => (0..3).min_by_key(warmth).unwrap(),
        }
    }

    /// To adulthood, with no minigames.
    pub fn raise(self, mut life: Life) -> Life {
        let mut chance = Stream::new(life.seed, Purpose::Bot);
        while life.stage != Stage::Adult {
            self.fill_week(&mut life, &mut chance);
            live_week(&mut life, |life| self.answer(life, &mut chance));
        }
        life
    }
}

pub fn push_where(life: &mut Life, mut is_pushed: impl FnMut() -> bool) {
    for lesson in life.timetable.placed().collect::<Vec<_>>() {
        if life.timetable.is_pushed(lesson.cell) != is_pushed() {
            act(life, Command::Push(lesson.cell));
        }
    }
}

/// The child of a grown child, at home.
pub fn heir(parent: &Life, seed: u32) -> Life {
    let heritage = Grown::new(&Child::default(), parent, None, false).bequest();
    let mut life = Life::new(second(), &heritage, seed);
    act(&mut life, Command::Skip);
    life
}

/// Five generations, each raised by `parent`.
pub fn family(number: u32, parent: Parent) -> Vec<Life> {
    let mut lives = vec![parent.raise(newborn(5 * number))];
    for generation in 1..5 {
        lives.push(parent.raise(heir(lives.last().unwrap(), 5 * number + generation)));
    }
    lives
}

pub fn mean(values: impl Iterator<Item = i32>) -> f32 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<i32>() as f32 / values.len() as f32
}
