//! A life as it is stored. `docs/saves.md` has the format.
//!
//! Content is named by its ids, so that adding to it or reordering it spoils no save.

use serde::{Deserialize, Serialize};

use super::rules::content::{AnswerId, Content, Stage};
use super::rules::minigame::{Finish, Minigame};
use super::rules::round::MOST_POINTS;
use super::rules::stats::{Stat, Stats};
use super::rules::teaching::{BEST_MOOD, MOST_CLOSENESS};
use super::rules::timetable::{CELLS, Lesson};
use super::rules::{Choice, Ending, Life, Page, Practice};
use crate::save::EditionNumber;
use crate::sim::{Code, Rules};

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
    answers: Vec<AnswerId>,
    minigames: Vec<SavedPractice>,
    /// There is none in the first edition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    character: Option<Character>,
}

/// What the second edition adds to a life. Each field is as in [`Life`].
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
struct Character {
    /// Its code.
    heritage: u32,
    closeness: i32,
    /// For each trait, which the seed gives: the clues to it, and whether it is known.
    traits: Vec<(u32, bool)>,
    dreams: Vec<String>,
    /// The cells of this week that are pushed.
    pushing: Vec<usize>,
    pushed: Vec<String>,
    skipped: Vec<String>,
    occasions: Vec<(Minigame, Stage)>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum SavedPage {
    Tutorial,
    Story(usize),
    Home,
    Planning,
    Rewritten(Vec<usize>),
    Moment(usize),
    Skipped(usize),
    Discovery { turn: usize, which: usize },
    Dream,
    Question(usize),
    Reply(usize),
    Intro(Minigame),
    Ending { game: Minigame, finish: Finish, points: u32, paid: u32 },
    Leaving,
    Scrapbook(usize),
    Reveal,
    Career,
    Letter,
    Keepsake,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
struct SavedPractice {
    game: Minigame,
    attempts: u32,
    played: bool,
    best: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    debut: Option<Stage>,
}

impl SavedLife {
    pub fn new(life: &Life, assisted: bool) -> Self {
        let id = |activity: usize| life.activity(activity).id.clone();
        let practice = |(game, Practice { attempts, played, best, debut })| SavedPractice {
            game,
            attempts,
            played,
            best,
            debut,
        };
        Self {
            seed: life.seed,
            edition: EditionNumber(life.content.edition),
            assisted,
            page: SavedPage::new(life),
            stage: life.stage,
            stats: life.stats,
            mood: life.mood,
            timetable: life.timetable.placed().map(|lesson| (id(lesson.activity), lesson.cell)).collect(),
            lived: life.lived.iter().copied().map(id).collect(),
            answers: life
                .answers
                .iter()
                .map(|choice| (life.content.questions[choice.question].id.clone(), choice.answer))
                .collect(),
            minigames: Minigame::ALL.into_iter().zip(life.practice).map(practice).collect(),
            character: (!life.content.is_first_edition()).then(|| Character::new(life)),
        }
    }

    /// The code of the options that it began with.
    pub fn options(&self) -> u32 {
        self.character.as_ref().map_or(0, |character| character.heritage)
    }

    /// Grows as a life goes on, so that of two copies it tells the later.
    pub fn headway(&self) -> [usize; 6] {
        let turn = match self.page {
            SavedPage::Question(turn) | SavedPage::Reply(turn) => turn,
            SavedPage::Moment(turn) | SavedPage::Skipped(turn) | SavedPage::Discovery { turn, .. } => {
                turn + 1
            }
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
        let mut life = Life::new(content, &Code::from_code(self.options())?, self.seed);
        life.page = self.page.restore();
        life.stage = self.stage;
        life.stats = self.stats;
        life.mood = self.mood;
        life.lived = activities(&self.lived, content)?;
        for (id, answer) in &self.answers {
            let question = content.question_index(id)?;
            content.questions[question].answers.get(*answer)?;
            life.answers.push(Choice { question, answer: *answer });
        }
        for &SavedPractice { game, attempts, played, best, debut } in &self.minigames {
            if attempts >= MOST_ATTEMPTS || best > MOST_POINTS {
                return None;
            }
            life.practice[game as usize] = Practice { attempts, played, best, debut };
        }
        if let Some(character) = &self.character {
            character.restore(&mut life)?;
        }
        // What is on offer depends on the dream.
        life.timetable = life.new_week();
        for (id, cell) in &self.timetable {
            life.timetable.place(Lesson { activity: content.activity_index(id)?, cell: *cell }).ok()?;
        }
        for cell in self.character.iter().flat_map(|character| &character.pushing) {
            life.timetable.toggle_push(*cell).ok()?;
        }
        (self.character.is_none() == content.is_first_edition() && is_sound(&life)).then_some(life)
    }
}

impl Character {
    fn new(life: &Life) -> Self {
        let ids = |indices: &[usize]| indices.iter().map(|index| life.activity(*index).id.clone()).collect();
        Self {
            heritage: life.heritage.code(),
            closeness: life.closeness,
            traits: life.traits.iter().map(|streak| (streak.clues, streak.is_known)).collect(),
            dreams: life.dreams.iter().map(|index| life.content.careers[*index].id.clone()).collect(),
            pushing: (0..CELLS).filter(|cell| life.timetable.is_pushed(*cell)).collect(),
            pushed: ids(&life.pushed),
            skipped: ids(&life.skipped),
            occasions: life.occasions.clone(),
        }
    }

    fn restore(&self, life: &mut Life) -> Option<()> {
        life.closeness = self.closeness;
        for (streak, &(clues, is_known)) in life.traits.iter_mut().zip(&self.traits) {
            streak.clues = clues;
            streak.is_known = is_known;
        }
        life.dreams = self.dreams.iter().map(|id| life.content.career_index(id)).collect::<Option<_>>()?;
        life.pushed = activities(&self.pushed, life.content)?;
        life.skipped = activities(&self.skipped, life.content)?;
        life.occasions = self.occasions.clone();
        let has_each_dream = life.dreams.len() == (life.stage as usize).min(Stage::Teen as usize);
        (has_each_dream && self.traits.len() == life.traits.len()).then_some(())
    }
}

fn activities(ids: &[String], content: &Content) -> Option<Vec<usize>> {
    ids.iter().map(|id| content.activity_index(id)).collect()
}

fn is_sound(life: &Life) -> bool {
    let is_turn = |turn: usize| life.timetable.is_full() && turn < CELLS;
    let has_memoir = life.is_complete() && !life.content.is_first_edition();
    let page_can_be_shown = match life.page {
        Page::Story(panel) => panel < life.content.story.panels.len(),
        Page::Planning => life.stage != Stage::Adult,
        Page::Rewritten(ref cells) => is_turn(0) && cells.iter().all(|cell| *cell < CELLS),
        Page::Moment(turn) | Page::Skipped(turn) => is_turn(turn),
        Page::Discovery { turn, which } => is_turn(turn) && which < life.traits.len(),
        Page::Dream => life.dream().is_some(),
        Page::Question(turn) | Page::Reply(turn) => is_turn(turn) && life.question().is_some(),
        Page::Ending(ending) => ending.paid <= ending.points && ending.points <= MOST_POINTS,
        Page::Scrapbook(leaf) => has_memoir && leaf < life.photos().len(),
        Page::Leaving | Page::Letter | Page::Keepsake => has_memoir,
        Page::Reveal | Page::Career => has_memoir || life.content.is_first_edition(),
        _ => true,
    };
    page_can_be_shown
        && (0..=BEST_MOOD).contains(&life.mood)
        && (0..=MOST_CLOSENESS).contains(&life.closeness)
        && life.traits.iter().all(|streak| streak.clues < MOST_ATTEMPTS)
        && Stat::ALL.iter().all(|stat| (0..=MOST_STAT).contains(&life.stats[*stat]))
        && life.lived.len() == CELLS * life.stage as usize
        && life.answers.len() <= life.content.questions.len()
}

impl SavedPage {
    fn new(life: &Life) -> Self {
        match life.page {
            Page::Tutorial => Self::Tutorial,
            Page::Story(panel) => Self::Story(panel),
            Page::Home => Self::Home,
            Page::Planning => Self::Planning,
            Page::Rewritten(ref cells) => Self::Rewritten(cells.clone()),
            Page::Moment(turn) => Self::Moment(turn),
            Page::Skipped(turn) => Self::Skipped(turn),
            Page::Discovery { turn, which } => Self::Discovery { turn, which },
            Page::Dream => Self::Dream,
            Page::Question(turn) => Self::Question(turn),
            Page::Reply(turn) => Self::Reply(turn),
            Page::Intro(game) => Self::Intro(game),
            // A round cannot be picked up half way, so it goes back to its intro.
            Page::Playing(ref round) => Self::Intro(round.game),
            Page::Lingering { ending: Ending { game, finish, points, paid }, .. }
            | Page::Ending(Ending { game, finish, points, paid }) => {
                Self::Ending { game, finish, points, paid }
            }
            Page::Leaving => Self::Leaving,
            Page::Scrapbook(leaf) => Self::Scrapbook(leaf),
            Page::Reveal => Self::Reveal,
            Page::Career => Self::Career,
            Page::Done if life.content.is_first_edition() => Self::Career,
            Page::Letter => Self::Letter,
            Page::Keepsake | Page::Done => Self::Keepsake,
        }
    }

    fn restore(&self) -> Page {
        match *self {
            Self::Tutorial => Page::Tutorial,
            Self::Story(panel) => Page::Story(panel),
            Self::Home => Page::Home,
            Self::Planning => Page::Planning,
            Self::Rewritten(ref cells) => Page::Rewritten(cells.clone()),
            Self::Moment(turn) => Page::Moment(turn),
            Self::Skipped(turn) => Page::Skipped(turn),
            Self::Discovery { turn, which } => Page::Discovery { turn, which },
            Self::Dream => Page::Dream,
            Self::Question(turn) => Page::Question(turn),
            Self::Reply(turn) => Page::Reply(turn),
            Self::Intro(game) => Page::Intro(game),
            Self::Ending { game, finish, points, paid } => {
                Page::Ending(Ending { game, finish, points, paid })
            }
            Self::Leaving => Page::Leaving,
            Self::Scrapbook(leaf) => Page::Scrapbook(leaf),
            Self::Reveal => Page::Reveal,
            Self::Career => Page::Career,
            Self::Letter => Page::Letter,
            Self::Keepsake => Page::Keepsake,
        }
    }
}
