//! Take the king: the white king glides until a piece stops him, and the border is the end of him.

use super::glides::{Glide, glides, lay_out, plain_choice};
use super::{SAFE_TICKS, Wits};
use crate::games::growing_up::rules::Event as GameEvent;
use crate::games::growing_up::rules::chess::Chess;
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::minigame::Finish;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

const SPEED: i32 = 75;

pub enum Event {
    Began,
    SetOff,
    Bumped(Square),
    Finished(Finish),
}

pub struct TakeTheKing {
    /// Its trail is the squares on which he has stopped.
    pub chess: Chess,
    pub is_gliding: bool,
    /// Whether the ways that lead over the edge are marked.
    pub has_warnings: bool,
    pub finish: Option<Finish>,
    ticks: u32,
}

impl TakeTheKing {
    /// What can be picked.
    pub fn ways(&self) -> Vec<Glide> {
        if self.is_gliding { Vec::new() } else { glides(&self.chess.maze, self.chess.square) }
    }

    fn glide(&mut self, events: &mut Vec<Event>) {
        let mut happened = Vec::new();
        self.finish = self.chess.tick(&mut happened);
        events.extend(self.finish.map(Event::Finished));
        // In the game he would bounce back. Here he stops, to be sent another way.
        if let Some(GameEvent::Bumped(piece)) = happened.pop() {
            self.is_gliding = false;
            self.chess.offset = 0;
            self.chess.trail.push(self.chess.square);
            events.push(Event::Bumped(piece));
        }
    }
}

impl Act for TakeTheKing {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let maze = lay_out(level.pick([2, 3, 5]), &mut chance);
        let chess = Chess {
            square: maze.start,
            heading: Heading::Up,
            offset: 0,
            turn: None,
            speed: SPEED,
            waiting: 0,
            biscuits: Vec::new(),
            eaten: 0,
            rook: None,
            has_power_cut: false,
            is_by_turns: false,
            trail: vec![maze.start],
            maze,
        };
        Self { chess, is_gliding: false, has_warnings: level == Level::Easy, finish: None, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        events.extend((self.ticks == 0).then_some(Event::Began));
        self.ticks += 1;
        let way = input.pick.and_then(|pick| self.ways().get(pick).copied());
        if let Some(way) = way.filter(|way| !way.is_fatal || self.ticks > SAFE_TICKS) {
            self.chess.heading = way.heading;
            self.is_gliding = true;
            events.push(Event::SetOff);
        }
        if self.is_gliding {
            self.glide(events);
        }
    }

    fn end(&self) -> Option<End> {
        self.finish.map(|finish| End::after(self.ticks, finish == Finish::Won))
    }
}

pub struct Bot {
    wits: Wits,
    /// To where the king has stopped, if he has.
    reaction: Reaction<Option<Square>>,
}

impl ActBot<TakeTheKing> for Bot {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { wits: Wits::new(skill, chance), reaction: Reaction::new(skill) }
    }

    fn input(&mut self, act: &TakeTheKing) -> Input {
        const THINKING_SECONDS: f32 = 1.5;
        let stop = (!act.is_gliding).then_some(act.chess.square);
        let has_noticed = self.reaction.notice(stop) == Some(stop);
        if act.is_gliding || !has_noticed || !self.wits.has_thought(THINKING_SECONDS) {
            return Input::default();
        }
        let ways = act.ways();
        let choice = plain_choice(&act.chess.maze, &ways, &act.chess.trail);
        let choice = choice.or(ways.iter().position(|way| !way.is_fatal));
        // Without warnings, it must also work out how each way ends.
        let things = ways.len() * if act.has_warnings { 1 } else { 2 };
        self.wits.pick(choice.unwrap_or(0), ways.len(), things)
    }
}
