//! The rules of Growing Up: one life, page by page. `docs/growing-up.md` gives them in words.
#![deny(clippy::disallowed_methods)]

mod asking;
mod career;
pub mod ceiling;
pub mod chess;
mod code;
pub mod content;
mod deeds;
pub mod dream;
mod flow;
pub mod heritage;
pub mod maze;
pub mod memoir;
pub mod memory;
pub mod minigame;
mod nature;
pub mod pixel_art;
pub mod practice;
pub mod round;
pub mod stats;
pub mod teaching;
pub mod timetable;
mod week;

use crate::sim::{Deeds, Outcome, Purpose, Refusal, Rules, Status, Stream};
use content::{Activity, Answer, Content, Stage};
use heritage::Heritage;
use maze::Square;
use minigame::{Finish, Minigame};
use round::{Move, Round};
use stats::Stats;
use teaching::Pupil;
use timetable::{Lesson, Timetable};

const FIRST_MOOD: i32 = 70;
pub const FIRST_CLOSENESS: i32 = 50;
/// In the first edition, a question comes before each of these turns of a week.
pub const QUESTION_TURNS: [usize; 2] = [4, 8];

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
    /// Undoes the placing of the lesson in this cell.
    TakeOut(usize),
    /// Pushes the lesson in this cell, or stops pushing it.
    Push(usize),
    Finish,
    Answer(usize),
    Open(Minigame),
    /// Starts the minigame, with a limit this many times the usual, or none.
    Begin(Option<u32>),
    /// Starts Chess with no clock, and a king who waits for each move.
    BeginByTurns,
    Play(Move),
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The page changed.
    Turned,
    /// A lesson arrived in this cell.
    Placed(usize),
    TakenOut(usize),
    /// The lesson in this cell is now pushed, or no longer is.
    Pushed(usize),
    GrewUp,
    Bumped(Square),
    /// The king has made a move, in Chess by turns.
    Strode,
    AteBiscuit(Square),
    Castled,
    /// The cat has trodden on this cell.
    Wiped(usize),
    /// The pair that was wanted has won more time.
    WonTime,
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
    /// The timetable as a distant teenager has changed it, in these cells.
    Rewritten(Vec<usize>),
    /// This turn of the week, whose gains the child already has.
    Moment(usize),
    /// A turn that the child did not turn up for.
    Skipped(usize),
    /// One of the two traits, found out after this turn.
    Discovery {
        turn: usize,
        which: usize,
    },
    /// The child says what they want to be.
    Dream,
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
    Leaving,
    Scrapbook(usize),
    Reveal,
    Career,
    Letter,
    Keepsake,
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
    /// The stage in which it first paid. It is not noted in the first edition.
    pub debut: Option<Stage>,
}

/// One of the child's two traits, and how near the parent is to finding it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    /// An index into the content's traits.
    pub index: usize,
    pub clues: u32,
    pub is_known: bool,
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
    /// Nothing from here on changes in the first edition.
    pub heritage: Option<Heritage>,
    pub closeness: i32,
    pub traits: Vec<Streak>,
    /// The career that the child has dreamt of in each stage since the first.
    pub dreams: Vec<usize>,
    /// The activity of every lesson that the child was pushed through.
    pub pushed: Vec<usize>,
    /// The activity of every lesson that the child did not turn up for.
    pub skipped: Vec<usize>,
    /// Each minigame that has been played to its end, once for each stage.
    pub occasions: Vec<(Minigame, Stage)>,
}

impl Life {
    pub fn activity(&self, index: usize) -> &'static Activity {
        &self.content.activities[index]
    }

    pub fn answer(&self, choice: Choice) -> &'static Answer {
        &self.content.questions[choice.question].answers[choice.answer]
    }

    pub fn pupil(&self) -> Pupil {
        Pupil { stats: self.stats, mood: self.mood, closeness: self.closeness }
    }

    fn set_pupil(&mut self, pupil: Pupil) {
        Pupil { stats: self.stats, mood: self.mood, closeness: self.closeness } = pupil;
    }

    pub fn is_complete(&self) -> bool {
        self.stage == Stage::Adult && self.unplayed().next().is_none()
    }
}

/// The things that a seed settles outside questions and minigames, each from a stream of its own.
#[derive(Clone, Copy)]
enum Lot {
    Traits,
    Deck,
    Offer(Stage),
    Happenings(Stage),
    Dream(Stage),
}

impl Lot {
    fn stream(self, seed: u32) -> Stream {
        /// Past the numbers of every question and every round.
        const FIRST: u32 = 1 << 24;
        let number = match self {
            Self::Traits => 0,
            Self::Deck => 1,
            Self::Offer(stage) => 4 + stage as u32,
            Self::Happenings(stage) => 8 + stage as u32,
            Self::Dream(stage) => 12 + stage as u32,
        };
        Stream::numbered(seed, Purpose::Course, FIRST + number)
    }
}

impl Rules for Life {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Option<Heritage>;
    type Command = Command;
    type Event = Event;
    /// A life is saved whole as it goes, so it is its own summary.
    type Summary = Self;

    fn new(content: &'static Content, heritage: &Option<Heritage>, seed: u32) -> Self {
        let heritage = heritage.filter(|_| !content.is_first_edition());
        let mut life = Self {
            content,
            seed,
            // Whoever has raised the parent knows how to play.
            page: if heritage.is_some() { Page::Story(0) } else { Page::Tutorial },
            stage: Stage::Early,
            stats: Stats::default(),
            mood: FIRST_MOOD,
            timetable: Timetable::new(content, Vec::new(), Vec::new()),
            lived: Vec::new(),
            answers: Vec::new(),
            practice: Default::default(),
            heritage,
            closeness: FIRST_CLOSENESS,
            traits: nature::born_with(content, heritage, seed),
            dreams: Vec::new(),
            pushed: Vec::new(),
            skipped: Vec::new(),
            occasions: Vec::new(),
        };
        life.timetable = life.new_week();
        life
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (command, &mut self.page) {
            (Command::Place(lesson), Page::Planning) => {
                self.timetable.place(lesson)?;
                events.push(Event::Placed(lesson.cell));
            }
            (Command::Shift { from, to }, Page::Planning) => {
                self.timetable.shift(from, to)?;
                events.push(Event::Placed(to));
            }
            (Command::TakeOut(cell), Page::Planning) if !self.content.is_first_edition() => {
                self.timetable.take_out(cell)?;
                events.push(Event::TakenOut(cell));
            }
            (Command::Push(cell), Page::Planning) if !self.content.is_first_edition() => {
                self.timetable.toggle_push(cell)?;
                events.push(Event::Pushed(cell));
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

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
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
            // Closeness adds nothing while it is as it began, which in the first edition is always.
            (self.mood + 256 * (self.closeness - FIRST_CLOSENESS)) as u32,
            king as u32,
            (career + self.answers.iter().map(|choice| choice.question).sum::<usize>()) as u32,
        ]
    }
}
