//! The rules of Growing Up: one life, page by page. `docs/growing-up.md` gives them in words.
#![deny(clippy::disallowed_methods)]

mod career;
pub mod ceiling;
pub mod chess;
mod code;
pub mod content;
pub mod maze;
pub mod memory;
pub mod minigame;
pub mod pixel_art;
pub mod round;
pub mod stats;
pub mod timetable;

use crate::sim::{Outcome, Purpose, Refusal, Rules, Status, Stream};
use content::{Activity, Answer, Content, Stage};
use maze::Square;
use minigame::{Finish, Minigame};
use round::{Move, Round};
use stats::Stats;
use timetable::{CELLS, Lesson, Pupil, Timetable};

const FIRST_MOOD: i32 = 70;
/// A question comes before each of these turns of a week.
pub const QUESTION_TURNS: [usize; 2] = [4, 8];
/// How long a finished minigame stays in view, to show how it ended.
const LINGER_TICKS: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Turns the page, wherever that is all there is to do.
    Next,
    /// Goes from the tutorial or the story to the main page.
    Skip,
    /// Goes from the timetable or a minigame's intro to the main page.
    Back,
    Schedule,
    Place(Lesson),
    Shift {
        from: usize,
        to: usize,
    },
    Finish,
    Answer(usize),
    Open(Minigame),
    /// Starts the minigame, with a limit this many times the usual, or none.
    Begin(Option<u32>),
    Play(Move),
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The page changed.
    Turned,
    /// A lesson arrived in this cell.
    Placed(usize),
    GrewUp,
    Bumped(Square),
    Painted {
        cell: usize,
        right: bool,
    },
    Flipped(usize),
    Matched([usize; 2]),
    Missed,
    RunningOut,
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Tutorial,
    Story(usize),
    Home,
    Planning,
    /// This turn of the week, whose gains the child already has.
    Moment(usize),
    /// The question, and then the reply, that come before this turn.
    Question(usize),
    Reply(usize),
    Intro(Minigame),
    Playing(Round),
    /// A round that is over and paid for, but still on screen.
    Lingering {
        round: Round,
        ending: Ending,
        ticks_left: u32,
    },
    Ending(Ending),
    Reveal,
    Career,
    Done,
}

impl Page {
    /// The round that is on screen, whether or not it is over.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Playing(round) | Self::Lingering { round, .. } => Some(round),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub game: Minigame,
    pub finish: Finish,
    pub points: u32,
    /// What was added to each of its stats: only what beats this stage's best.
    pub paid: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Practice {
    /// Rounds begun in this life.
    pub attempts: u32,
    /// Whether any was played to an end, won or lost.
    pub played: bool,
    /// The most points earned in this stage.
    pub best: u32,
}

/// An answer that was given, as indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub question: usize,
    pub answer: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Life {
    pub content: &'static Content,
    pub seed: u32,
    pub page: Page,
    pub stage: Stage,
    pub stats: Stats,
    pub mood: i32,
    pub timetable: Timetable,
    /// The activities of every finished week.
    pub lived: Vec<usize>,
    pub answers: Vec<Choice>,
    /// In the order of [`Minigame::ALL`].
    pub practice: [Practice; 3],
}

impl Life {
    pub fn activity(&self, index: usize) -> &'static Activity {
        &self.content.activities[index]
    }

    pub fn answer(&self, choice: Choice) -> &'static Answer {
        &self.content.questions[choice.question].answers[choice.answer]
    }

    pub fn pupil(&self) -> Pupil {
        Pupil { stats: self.stats, mood: self.mood }
    }

    /// What the lessons placed so far would make of the child.
    pub fn forecast(&self) -> Pupil {
        self.timetable.forecast(self.pupil())
    }

    /// The index of the next question: one of this stage's that has not been asked.
    pub fn question(&self) -> usize {
        let questions = &self.content.questions;
        let is_new = |index: &usize| self.answers.iter().all(|choice| choice.question != *index);
        let unasked: Vec<_> = (0..questions.len())
            .filter(|index| questions[*index].stage == self.stage)
            .filter(is_new)
            .collect();
        *Stream::numbered(self.seed, Purpose::Course, 4 * self.answers.len() as u32).pick(&unasked)
    }

    pub fn unplayed(&self) -> impl Iterator<Item = Minigame> {
        Minigame::ALL.into_iter().filter(|game| !self.practice[*game as usize].played)
    }

    pub fn is_complete(&self) -> bool {
        self.stage == Stage::Adult && self.unplayed().next().is_none()
    }

    fn next_page(&mut self, events: &mut Vec<Event>) -> Result<Page, Refusal> {
        Ok(match self.page {
            Page::Tutorial => Page::Story(0),
            Page::Story(panel) if panel + 1 < self.content.story.panels.len() => Page::Story(panel + 1),
            Page::Story(_) | Page::Ending(_) => Page::Home,
            Page::Moment(turn) if turn + 1 == CELLS => self.grow_up(events),
            Page::Moment(turn) if QUESTION_TURNS.contains(&(turn + 1)) => Page::Question(turn + 1),
            Page::Moment(turn) => self.live(turn + 1),
            Page::Reply(turn) => self.live(turn),
            Page::Reveal => Page::Career,
            Page::Career => Page::Done,
            _ => return Err(Refusal),
        })
    }

    fn live(&mut self, turn: usize) -> Page {
        let pupil = self.timetable.play(turn, self.pupil());
        self.stats = pupil.stats;
        self.mood = pupil.mood;
        Page::Moment(turn)
    }

    fn grow_up(&mut self, events: &mut Vec<Event>) -> Page {
        self.lived.extend(self.timetable.lessons().iter().map(|lesson| lesson.activity));
        self.timetable = Timetable::new(self.content);
        self.stage = Stage::ALL[self.stage as usize + 1];
        for practice in &mut self.practice {
            practice.best = 0;
        }
        events.push(Event::GrewUp);
        Page::Home
    }

    /// Pays for the round in play, if it has just finished.
    fn settle(&mut self, finish: Option<Finish>, events: &mut Vec<Event>) {
        let (Page::Playing(round), Some(finish)) = (&self.page, finish) else { return };
        let game = round.game;
        let points = round.points(finish);
        let practice = &mut self.practice[game as usize];
        let ending = Ending { game, finish, points, paid: points.saturating_sub(practice.best) };
        practice.played = true;
        practice.best = practice.best.max(points);
        let gain = |stat| if game.teaches().contains(&stat) { ending.paid as i32 } else { 0 };
        self.stats = self.stats.plus(Stats::from_fn(gain));
        let ticks_left = if finish == Finish::GaveUp { 1 } else { LINGER_TICKS };
        self.page = Page::Lingering { round: round.clone(), ending, ticks_left };
        events.push(Event::Ended(ending));
    }

    /// The page that a command leads to, for those that lead to another.
    fn follow(&mut self, command: Command, events: &mut Vec<Event>) -> Result<Page, Refusal> {
        Ok(match (command, &self.page) {
            (Command::Next, _) => self.next_page(events)?,
            (Command::Skip, Page::Tutorial | Page::Story(_))
            | (Command::Back, Page::Planning | Page::Intro(_)) => Page::Home,
            (Command::Schedule, Page::Home) if self.stage != Stage::Adult => Page::Planning,
            (Command::Finish, Page::Planning) if self.timetable.is_full() => self.live(0),
            (Command::Answer(answer @ ..3), &Page::Question(turn)) => {
                let choice = Choice { question: self.question(), answer };
                self.stats = self.stats.plus(self.answer(choice).gains);
                self.answers.push(choice);
                Page::Reply(turn)
            }
            (Command::Open(game), Page::Home) => Page::Intro(game),
            (Command::Begin(stretch @ (None | Some(1..=3))), &Page::Intro(game)) => {
                let attempts = &mut self.practice[game as usize].attempts;
                *attempts += 1;
                Page::Playing(Round::new(self.content, game, self.stage, self.seed, *attempts - 1, stretch))
            }
            (Command::Result, Page::Home) if self.is_complete() => Page::Reveal,
            _ => return Err(Refusal),
        })
    }
}

impl Rules for Life {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = ();
    type Command = Command;
    type Event = Event;
    /// A life is saved whole as it goes, so it is its own summary.
    type Summary = Self;

    fn new(content: &'static Content, _options: &(), seed: u32) -> Self {
        Self {
            content,
            seed,
            page: Page::Tutorial,
            stage: Stage::Early,
            stats: Stats::default(),
            mood: FIRST_MOOD,
            timetable: Timetable::new(content),
            lived: Vec::new(),
            answers: Vec::new(),
            practice: Default::default(),
        }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (command, &mut self.page) {
            (Command::Place(lesson), Page::Planning) => {
                if !self.content.offered(self.stage).contains(&lesson.activity) {
                    return Err(Refusal);
                }
                self.timetable.place(lesson)?;
                events.push(Event::Placed(lesson.cell));
            }
            (Command::Shift { from, to }, Page::Planning) => {
                self.timetable.shift(from, to)?;
                events.push(Event::Placed(to));
            }
            (Command::Play(played), Page::Playing(round)) => {
                let finish = round.apply(played, events)?;
                self.settle(finish, events);
            }
            _ => {
                self.page = self.follow(command, events)?;
                events.push(Event::Turned);
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.page {
            Page::Playing(round) => {
                let finish = round.tick(events);
                self.settle(finish, events);
            }
            &mut Page::Lingering { ending, ticks_left: 1, .. } => {
                self.page = Page::Ending(ending);
                events.push(Event::Turned);
            }
            Page::Lingering { ticks_left, .. } => *ticks_left -= 1,
            _ => {}
        }
    }

    fn status(&self) -> Status {
        match self.page {
            Page::Playing(_) | Page::Lingering { .. } => Status::Running,
            Page::Done => Status::Over(Outcome::solo(self.stats.total() as u32)),
            _ => Status::Waiting,
        }
    }

    fn summary(&self) -> Self {
        self.clone()
    }

    fn fingerprint(&self) -> [u32; 4] {
        let king = match &self.page {
            Page::Playing(Round { table: round::Table::Chess(chess), .. }) => chess.offset,
            _ => 0,
        };
        let career = if self.is_complete() { self.career_index() } else { 0 };
        [
            self.stats.total() as u32,
            self.mood as u32,
            king as u32,
            (career + self.answers.iter().map(|choice| choice.question).sum::<usize>()) as u32,
        ]
    }
}
