mod balance;
mod child;
mod content;
mod fitting;
mod generations;
mod life;
mod minigames;
mod missions;
mod parenting;
mod parents;
mod planning;
mod reading;
mod truth;
mod twists;
mod wording;

use super::editions;
use super::rules::minigame::Minigame;
use super::rules::round::Move;
use super::rules::timetable::{CELLS, Lesson};
use super::rules::{Command, Event, Life, Page};
use crate::sim::{Rules, Status};
use crate::text::{Person, Pronoun};

#[track_caller]
fn act(life: &mut Life, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    life.apply(command, &mut events).unwrap_or_else(|_| panic!("{command:?} was refused on {:?}", life.page));
    events
}

fn at_home(seed: u32) -> Life {
    let mut life = Life::new(first(), &None, seed);
    act(&mut life, Command::Skip);
    life
}

/// A founder in the second edition.
fn newborn(seed: u32) -> Life {
    let mut life = Life::new(second(), &None, seed);
    act(&mut life, Command::Skip);
    life
}

fn refuses(life: &Life, command: Command) -> bool {
    life.clone().apply(command, &mut Vec::new()).is_err()
}

/// Fills the timetable in reading order.
fn plan(life: &mut Life, mut activity: impl FnMut(&Life, usize) -> usize) {
    act(life, Command::Schedule);
    for cell in (0..CELLS).filter(|cell| life.timetable.turn_of(*cell).is_none()).collect::<Vec<_>>() {
        act(life, Command::Place(Lesson { activity: activity(life, cell), cell }));
    }
}

/// Plays a planned week through to the main page, and gives every page on the way.
fn live_week(life: &mut Life, mut answer: impl FnMut(&Life) -> usize) -> Vec<Page> {
    let mut pages = Vec::new();
    act(life, Command::Finish);
    while life.page != Page::Home {
        pages.push(life.page.clone());
        act(
            life,
            if let Page::Question(_) = life.page { Command::Answer(answer(life)) } else { Command::Next },
        );
    }
    pages
}

/// Runs the clock until it stops, and goes back to the main page.
fn go_home(life: &mut Life) {
    while life.status() == Status::Running {
        life.tick(&mut Vec::new());
    }
    act(life, Command::Next);
}

fn give_up(life: &mut Life, game: Minigame) {
    for command in [Command::Open(game), Command::Begin(Some(1)), Command::Play(Move::GiveUp)] {
        act(life, command);
    }
    go_home(life);
}

fn first() -> &'static super::rules::content::Content {
    &editions::FIRST
}

fn second() -> &'static super::rules::content::Content {
    &editions::SECOND
}

impl Life {
    /// What the planner says that the week will make of the child.
    fn forecast(&self) -> super::rules::teaching::Pupil {
        self.timetable.forecast(self.pupil(), &self.known_nature())
    }
}

fn anyone() -> Person {
    Person { name: "Bo".to_owned(), pronoun: Pronoun::They }
}
