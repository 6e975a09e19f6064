//! The Men in Black drive to and fro with a searchlight. Hold the cloak, which lasts little longer than one pass.

use super::ticks_between;
use crate::games::abduction::rules::patrol::Car;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

/// The light is on the saucer for this long.
pub const PASS_TICKS: u32 = 66;
/// The countdown to a pass has this many beats, at a tempo of its own.
pub const BEATS: u32 = 3;
const BEAT_TICKS: [u32; 2] = [22, 29];
const REST_TICKS: [u32; 2] = [40, 70];
const PASSES: [u32; 3] = [2, 2, 3];
/// How much longer than a pass the cloak lasts.
const SPARE_TICKS: [u32; 3] = [42, 28, 21];
/// Quick enough to be full for the next pass.
const REFILL: u32 = 4;

pub enum Event {
    Hid,
    Showed,
    RanOut,
    /// The countdown has come down to this.
    Count(u32),
    Arrived,
    AllClear,
    Seen,
}

pub struct Hide {
    pub car: Car,
    /// 1 if it next drives to the right, and -1 if to the left.
    pub heading: f32,
    pub beat: u32,
    pub passes: u32,
    pub passed: u32,
    pub is_hidden: bool,
    pub gauge: u32,
    pub full_gauge: u32,
    /// Once the cloak has run out, the button must be let go.
    is_spent: bool,
    hidden_ticks: u32,
    chance: Stream,
}

impl Hide {
    pub fn countdown(&self) -> Option<u32> {
        if let Car::Coming(left) = self.car { Some(left.div_ceil(self.beat)) } else { None }
    }

    fn cloak(&mut self, is_held: bool, events: &mut Vec<Event>) {
        self.is_spent = is_held && (self.is_spent || self.gauge == 0);
        let is_hidden = is_held && !self.is_spent;
        match (self.is_hidden, is_hidden) {
            (false, true) => events.push(Event::Hid),
            (true, false) => events.push(if self.is_spent { Event::RanOut } else { Event::Showed }),
            _ => {}
        }
        self.is_hidden = is_hidden;
        self.hidden_ticks += u32::from(is_hidden);
        self.gauge = if is_hidden { self.gauge - 1 } else { (self.gauge + REFILL).min(self.full_gauge) };
    }

    fn drive(&mut self, events: &mut Vec<Event>) {
        let counted = self.countdown();
        self.car = match self.car {
            Car::Away(1) => {
                self.beat = ticks_between(BEAT_TICKS, &mut self.chance);
                Car::Coming(BEATS * self.beat)
            }
            Car::Away(left) => Car::Away(left - 1),
            Car::Coming(1) => {
                events.push(Event::Arrived);
                Car::Passing(0)
            }
            Car::Coming(left) => Car::Coming(left - 1),
            Car::Passing(since) if since + 1 < PASS_TICKS => Car::Passing(since + 1),
            Car::Passing(_) => {
                events.push(Event::AllClear);
                self.passed += 1;
                self.heading = -self.heading;
                Car::Away(ticks_between(REST_TICKS, &mut self.chance))
            }
        };
        events.extend(self.countdown().filter(|now| Some(*now) != counted).map(Event::Count));
    }

    fn is_seen(&self) -> bool {
        matches!(self.car, Car::Passing(_)) && !self.is_hidden
    }
}

impl Act for Hide {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let full_gauge = PASS_TICKS + level.pick(SPARE_TICKS);
        Self {
            car: Car::Away(ticks_between(REST_TICKS, &mut chance) / 2),
            heading: *chance.pick(&[-1.0, 1.0]),
            beat: BEAT_TICKS[0],
            passes: level.pick(PASSES),
            passed: 0,
            is_hidden: false,
            gauge: full_gauge,
            full_gauge,
            is_spent: false,
            hidden_ticks: 0,
            chance,
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.cloak(input.is_held, events);
        self.drive(events);
        events.extend(self.is_seen().then_some(Event::Seen));
    }

    fn end(&self) -> Option<End> {
        let won = End::Won { merit: u32::MAX - self.hidden_ticks };
        if self.is_seen() { Some(End::Lost) } else { (self.passed == self.passes).then_some(won) }
    }
}

/// The standard deviation of a novice's timing, in ticks.
const NOVICE_ERROR: f32 = 11.0;

/// It follows the light's steady approach, and comes out when it sees that the car has gone.
pub struct Skulker {
    skill: Skill,
    chance: Stream,
    reaction: Reaction<Car>,
    lateness: f32,
}

impl ActBot<Hide> for Skulker {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { skill, chance, reaction: Reaction::new(skill), lateness: 0.0 }
    }

    fn input(&mut self, act: &Hide) -> Input {
        let spare = (act.full_gauge - PASS_TICKS) as f32;
        let lead = self.reaction.ticks() as f32 + spare / 2.0 + 1.0 - self.lateness;
        let is_held = match self.reaction.notice(act.car) {
            Some(Car::Coming(left)) => left as f32 <= lead,
            Some(Car::Passing(_)) => true,
            Some(Car::Away(_)) | None => {
                self.lateness = NOVICE_ERROR * self.skill.aim_error * self.chance.wobble();
                false
            }
        };
        Input { is_held, ..Input::default() }
    }
}
