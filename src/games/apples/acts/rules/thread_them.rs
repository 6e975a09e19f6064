//! Thread them: lead a needle along a winding trail of apples, round the peppers. It is in Harvest's coordinates.

use super::steering::{Chaser, Slider};
use super::{Quota, TOP};
use crate::games::apples::harvest::rules::thing::{GROUND, Kind, LookAlike, Thing, Variety, WIDTH};
use crate::games::apples::harvest::rules::twine::{Bead, Twine};
use crate::sim::act::{Act, ActBot, End, Input, Level, merit_of_speed};
use crate::sim::{Point, Skill, Stream, TICK, point};

/// The middle of the field. The end of a long string lies on the grass.
pub const MIDDLE: Point = point(WIDTH / 2.0, GROUND - 148.0);
/// From the needle's tip to its eye.
pub const NEEDLE: Point = point(0.0, 52.0);
/// Heights from the middle: of the tip, and of the first apple at each level.
const TIP: f32 = 0.0;
const FIRST_ROW: [f32; 3] = [-115.0, -135.0, -165.0];
const ROW_PITCH: f32 = 68.0;
/// How far the trail swings to each side. An apple beyond `BEND` has a pepper on its inside.
const SWING: f32 = 130.0;
const BEND: f32 = 112.0;

pub enum Event {
    SetOff,
    Threaded(Point),
    Missed,
    Snapped,
}

pub struct ThreadThem {
    pub needle: Slider,
    pub twine: Twine,
    /// Lowest first.
    pub things: Vec<Thing>,
    pub quota: Quota,
    speed: f32,
    ticks: u32,
}

impl ThreadThem {
    pub fn tip(&self) -> Point {
        MIDDLE + point(self.needle.x, TIP)
    }
}

impl Act for ThreadThem {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let quota = Quota::new(level.pick([6, 8, 10]), 1);
        let speed = level.pick([125.0, 165.0, 200.0]);
        let falling =
            |kind, x, y| Thing { velocity: point(0.0, speed), ..Thing::new(kind, MIDDLE + point(x, y)) };
        // It starts on a bend, so that there is a pepper in the first picture.
        let mut turns = chance.pick(&[0.0, 0.5]) + chance.between(0.0, 0.06);
        let mut things = Vec::new();
        for row in 0..quota.to_come {
            let x = SWING * Point::heading(turns).x;
            let y = level.pick(FIRST_ROW) - ROW_PITCH * row as f32;
            things.push(falling(Kind::Apple(Variety::Green), x, y));
            if x.abs() > BEND {
                let inside = x - x.signum() * level.pick([125.0, 105.0, 90.0]);
                things.push(falling(Kind::LookAlike(LookAlike::Pepper), inside, y));
            }
            turns += level.pick([0.12, 0.12, 0.15]) * chance.between(0.7, 1.3);
        }
        let twine = Twine { head: MIDDLE + NEEDLE, ..Twine::default() };
        Self { needle: Slider::CENTRED, twine, things, quota, speed, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.needle.steer(input.steer) {
            events.push(Event::SetOff);
        }
        let tip = self.tip();
        self.twine.trail(tip + NEEDLE, 0.0);
        self.things.retain_mut(|thing| {
            thing.fall(TICK, 0.0);
            let is_touched = thing.at.distance(tip) < thing.kind.reach();
            let out_of_reach = tip.y + thing.kind.reach();
            match thing.kind {
                Kind::Apple(variety) if is_touched => {
                    self.twine.beads.push(Bead { variety, is_ripe: false, at: thing.at, before: thing.at });
                    self.quota.get();
                    events.push(Event::Threaded(thing.at));
                    return false;
                }
                Kind::Apple(_) if thing.before.y < out_of_reach && thing.at.y >= out_of_reach => {
                    self.quota.miss();
                    events.push(Event::Missed);
                }
                _ if is_touched => {
                    self.quota.is_spoilt = true;
                    events.push(Event::Snapped);
                }
                _ => {}
            }
            true
        });
    }

    fn end(&self) -> Option<End> {
        self.quota.end(merit_of_speed(self.ticks))
    }
}

pub struct Threader(Chaser);

impl ActBot<ThreadThem> for Threader {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self(Chaser::new(skill, nerves))
    }

    fn input(&mut self, act: &ThreadThem) -> Input {
        let apples = act.things.iter().filter(|thing| thing.kind.is_apple());
        let wanted = apples.map(|apple| apple.at - MIDDLE).filter(|at| at.y > TOP).collect();
        self.0.chase(wanted, act.speed, TIP, &act.needle)
    }
}
