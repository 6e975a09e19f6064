//! The strongman drums a rhythm of short and long gaps. The player drums it back, starting when they like.

use super::timing::Nerves;
use super::{FULL_MERIT, SAFE_TICKS};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

const GAPS: [usize; 3] = [3, 4, 5];
/// In ticks. No steady beat is near enough to both.
const SHORT_AND_LONG: [[u32; 2]; 3] = [[24, 54], [22, 48], [19, 42]];
const LEEWAY: [u32; 3] = [14, 11, 9];
/// From his last beat to the player's turn.
const HANDOVER_TICKS: u32 = 26;

pub enum Event {
    Called,
    TurnCame,
    Waggled,
    Matched,
    Early,
    Late,
}

pub struct CopyTheBeat {
    /// The ticks from the first beat to each.
    pub beats: Vec<u32>,
    pub matched: usize,
    ticks: u32,
    /// The ticks since the player's last beat.
    since_beat: u32,
    leeway: u32,
    error: u32,
    has_slipped: bool,
}

impl CopyTheBeat {
    pub fn length(&self) -> u32 {
        self.beats[self.beats.len() - 1]
    }

    /// How far through the rhythm the strongman is, once he has begun.
    pub fn call(&self) -> Option<u32> {
        self.ticks.checked_sub(SAFE_TICKS)
    }

    /// The same for the player. Each of their beats puts it right, so that errors do not add up.
    pub fn answer(&self) -> Option<u32> {
        Some(self.beats[self.matched.checked_sub(1)?] + self.since_beat)
    }

    pub fn is_players_turn(&self) -> bool {
        self.call() >= Some(self.length() + HANDOVER_TICKS)
    }

    fn strike(&mut self) -> Event {
        if !self.is_players_turn() {
            return Event::Waggled;
        }
        let error = self.answer().map_or(0, |now| now.abs_diff(self.beats[self.matched]));
        if error > self.leeway {
            self.has_slipped = true;
            return Event::Early;
        }
        self.error += error;
        self.matched += 1;
        self.since_beat = 0;
        Event::Matched
    }
}

impl Act for CopyTheBeat {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let lengths = level.pick(SHORT_AND_LONG);
        let mut gaps = lengths.to_vec();
        gaps.resize_with(level.pick(GAPS), || *chance.pick(&lengths));
        chance.shuffle(&mut gaps);
        let beats = (0..=gaps.len()).map(|count| gaps[..count].iter().sum()).collect();
        let leeway = level.pick(LEEWAY);
        Self { beats, matched: 0, ticks: 0, since_beat: 0, leeway, error: 0, has_slipped: false }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        events.extend(input.is_pressed.then(|| self.strike()));
        if self.end().is_some() {
            return;
        }
        self.ticks += 1;
        self.since_beat += 1;
        if self.call().is_some_and(|now| self.beats.contains(&now)) {
            events.push(Event::Called);
        } else if self.call() == Some(self.length() + HANDOVER_TICKS) {
            events.push(Event::TurnCame);
        } else if self.answer() > Some(self.beats[self.matched] + self.leeway) {
            self.has_slipped = true;
            events.push(Event::Late);
        }
    }

    fn end(&self) -> Option<End> {
        let won = End::Won { merit: FULL_MERIT - self.error };
        self.has_slipped.then_some(End::Lost).or((self.matched == self.beats.len()).then_some(won))
    }
}

/// It has nothing to remember, since the rhythm stays on screen.
pub struct Drummer {
    reaction: Reaction<bool>,
    nerves: Nerves,
    ticks_to_go: u32,
}

impl ActBot<CopyTheBeat> for Drummer {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { reaction: Reaction::new(skill), nerves: Nerves::new(skill, chance), ticks_to_go: 0 }
    }

    fn input(&mut self, act: &CopyTheBeat) -> Input {
        let is_its_turn = self.reaction.notice(act.is_players_turn()) == Some(true);
        self.ticks_to_go = self.ticks_to_go.saturating_sub(1);
        let is_pressed = is_its_turn && self.ticks_to_go == 0;
        if is_pressed && let [this, next, ..] = act.beats[act.matched..] {
            self.ticks_to_go = self.nerves.blur(next - this);
        }
        Input { is_pressed, ..Input::default() }
    }
}
