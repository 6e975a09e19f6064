//! A life as it is stored. `docs/saves.md` has the format.
//!
//! Content is named by its ids, so that adding to it or reordering it spoils no save.

use serde::{Deserialize, Serialize};

use super::rules::content::{Content, Stage};
use super::rules::minigame::{Finish, Minigame};
use super::rules::round::MOST_POINTS;
use super::rules::stats::{Stat, Stats};
use super::rules::timetable::{BEST_MOOD, CELLS, Lesson, Timetable};
use super::rules::{Choice, Ending, Life, Page, Practice, QUESTION_TURNS};
use crate::save::EditionNumber;

/// Far beyond what a life can reach, and far below what would overflow.
const MOST_STAT: i32 = 9999;
const MOST_ATTEMPTS: u32 = 1_000_000;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct SavedLife {
    pub seed: u32,
    #[serde(default, skip_serializing_if = "EditionNumber::is_first")]
    pub edition: EditionNumber,
    pub assisted: bool,
    page: SavedPage,
    pub stage: Stage,
    stats: Stats,
    mood: i32,
    /// Each lesson's activity and cell, in the order of placing.
    timetable: Vec<(String, usize)>,
    lived: Vec<String>,
    /// Each question, and the number of its answer from 0.
    answers: Vec<(String, usize)>,
    minigames: Vec<SavedPractice>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum SavedPage {
    Tutorial,
    Story(usize),
    Home,
    Planning,
    Moment(usize),
    Question(usize),
    Reply(usize),
    Intro(Minigame),
    Ending { game: Minigame, finish: Finish, points: u32, paid: u32 },
    Reveal,
    Career,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
struct SavedPractice {
    game: Minigame,
    attempts: u32,
    played: bool,
    best: u32,
}

impl SavedLife {
    pub fn new(life: &Life, assisted: bool) -> Self {
        let id = |activity: usize| life.activity(activity).id.clone();
        let practice =
            |(game, Practice { attempts, played, best })| SavedPractice { game, attempts, played, best };
        Self {
            seed: life.seed,
            edition: EditionNumber(life.content.edition),
            assisted,
            page: SavedPage::new(&life.page),
            stage: life.stage,
            stats: life.stats,
            mood: life.mood,
            timetable: life
                .timetable
                .lessons()
                .iter()
                .map(|lesson| (id(lesson.activity), lesson.cell))
                .collect(),
            lived: life.lived.iter().copied().map(id).collect(),
            answers: life
                .answers
                .iter()
                .map(|choice| (life.content.questions[choice.question].id.clone(), choice.answer))
                .collect(),
            minigames: Minigame::ALL.into_iter().zip(life.practice).map(practice).collect(),
        }
    }

    /// Grows as a life goes on, so that of two copies it tells the later.
    pub fn headway(&self) -> [usize; 6] {
        let turn = match self.page {
            SavedPage::Question(turn) | SavedPage::Reply(turn) => turn,
            SavedPage::Moment(turn) => turn + 1,
            _ => 0,
        };
        let attempts: u32 = self.minigames.iter().map(|practice| practice.attempts).sum();
        [
            self.stage as usize,
            self.answers.len(),
            turn,
            self.timetable.len(),
            self.stats.total() as usize,
            attempts as usize,
        ]
    }

    /// The life, unless this is one that the rules could not carry on.
    pub fn restore(&self, content: &'static Content) -> Option<Life> {
        let mut timetable = Timetable::new(content);
        for (id, cell) in &self.timetable {
            let activity = content
                .activity_index(id)
                .filter(|activity| content.activities[*activity].stage == self.stage)?;
            timetable.place(Lesson { activity, cell: *cell }).ok()?;
        }
        let mut practice = [Practice::default(); 3];
        for &SavedPractice { game, attempts, played, best } in &self.minigames {
            if attempts >= MOST_ATTEMPTS || best > MOST_POINTS {
                return None;
            }
            practice[game as usize] = Practice { attempts, played, best };
        }
        let choice = |(id, answer): &(String, usize)| {
            let question = content.questions.iter().position(|question| question.id == *id)?;
            content.questions[question].answers.get(*answer).map(|_| Choice { question, answer: *answer })
        };
        let life = Life {
            content,
            seed: self.seed,
            page: self.page.restore(),
            stage: self.stage,
            stats: self.stats,
            mood: self.mood,
            timetable,
            lived: self.lived.iter().map(|id| content.activity_index(id)).collect::<Option<_>>()?,
            answers: self.answers.iter().map(choice).collect::<Option<_>>()?,
            practice,
        };
        is_sound(&life).then_some(life)
    }
}

fn is_sound(life: &Life) -> bool {
    let in_week = life.timetable.is_full();
    let page_can_be_shown = match life.page {
        Page::Story(panel) => panel < life.content.story.panels.len(),
        Page::Planning => life.stage != Stage::Adult,
        Page::Moment(turn) => in_week && turn < CELLS,
        Page::Question(turn) => in_week && QUESTION_TURNS.contains(&turn),
        Page::Reply(turn) => in_week && QUESTION_TURNS.contains(&turn) && !life.answers.is_empty(),
        Page::Ending(ending) => ending.paid <= ending.points && ending.points <= MOST_POINTS,
        _ => true,
    };
    page_can_be_shown
        && (0..=BEST_MOOD).contains(&life.mood)
        && Stat::ALL.iter().all(|stat| (0..=MOST_STAT).contains(&life.stats[*stat]))
        && life.lived.len() == CELLS * life.stage as usize
        && life.answers.len() <= QUESTION_TURNS.len() * Stage::Adult as usize
}

impl SavedPage {
    fn new(page: &Page) -> Self {
        match *page {
            Page::Tutorial => Self::Tutorial,
            Page::Story(panel) => Self::Story(panel),
            Page::Home => Self::Home,
            Page::Planning => Self::Planning,
            Page::Moment(turn) => Self::Moment(turn),
            Page::Question(turn) => Self::Question(turn),
            Page::Reply(turn) => Self::Reply(turn),
            Page::Intro(game) => Self::Intro(game),
            // A round cannot be picked up half way, so it goes back to its intro.
            Page::Playing(ref round) => Self::Intro(round.game),
            Page::Lingering { ending: Ending { game, finish, points, paid }, .. }
            | Page::Ending(Ending { game, finish, points, paid }) => {
                Self::Ending { game, finish, points, paid }
            }
            Page::Reveal => Self::Reveal,
            Page::Career | Page::Done => Self::Career,
        }
    }

    fn restore(self) -> Page {
        match self {
            Self::Tutorial => Page::Tutorial,
            Self::Story(panel) => Page::Story(panel),
            Self::Home => Page::Home,
            Self::Planning => Page::Planning,
            Self::Moment(turn) => Page::Moment(turn),
            Self::Question(turn) => Page::Question(turn),
            Self::Reply(turn) => Page::Reply(turn),
            Self::Intro(game) => Page::Intro(game),
            Self::Ending { game, finish, points, paid } => {
                Page::Ending(Ending { game, finish, points, paid })
            }
            Self::Reveal => Page::Reveal,
            Self::Career => Page::Career,
        }
    }
}
