//! Keeps the town stocked with people, animals and clutter.

use super::lane::Lane;
use super::level::{Content, Level, Twist};
use super::thing::{Doing, Kind, Menace, Thing};
use crate::sim::{Limited, Purpose, Stream};

/// The looks that anyone may have.
const LOOKS: usize = 8;
const JOGGER_LOOK: usize = LOOKS;
const FARMER_LOOK: usize = LOOKS + 1;
const TICKS_BETWEEN_ARRIVALS: u32 = 45;
const LIFE_TICKS: [f32; 2] = [480.0, 900.0];
/// Nothing that costs a point appears this near the saucer.
const FAIR_DISTANCE: f32 = 90.0;
/// A dog on a lead ranges this far to each side of its walker.
const LEAD: f32 = 58.0;

#[derive(Clone, Debug)]
pub struct Crowd {
    pub things: Vec<Thing>,
    content: &'static Content,
    level: &'static Level,
    /// Who comes, and where, is apart from how they wander, which the player disturbs.
    arrivals: Stream,
    whims: Stream,
    count: u32,
}

impl Crowd {
    pub fn new(content: &'static Content, seed: u32, number: u32, saucer_x: f32) -> Self {
        let [arrivals, whims] =
            [Purpose::Course, Purpose::Outcomes].map(|purpose| Stream::numbered(seed, purpose, number));
        let level = content.level(number);
        let mut crowd = Self { things: Vec::new(), content, level, arrivals, whims, count: 0 };
        for _ in 0..24 {
            crowd.restock(saucer_x);
        }
        crowd
    }

    pub fn tick(&mut self, ticks: u32, saucer_x: f32, menace: Option<Menace>) {
        for thing in &mut self.things {
            thing.live(menace, self.level.flight, &mut self.whims);
        }
        for index in 0..self.things.len() {
            self.follow_walker(index);
        }
        self.things.retain(|thing| thing.life > 0 || thing.doing != Doing::Strolling);
        if ticks.is_multiple_of(TICKS_BETWEEN_ARRIVALS) {
            self.restock(saucer_x);
        }
    }

    /// The lead slips as soon as either end leaves the ground.
    fn follow_walker(&mut self, index: usize) {
        let id = self.things[index].walker;
        let walker =
            self.things.iter().find(|other| Some(other.id) == id && other.y == other.lane.y).copied();
        let dog = &mut self.things[index];
        let Some(walker) = walker.filter(|_| dog.doing == Doing::Strolling) else {
            dog.walker = None;
            return;
        };
        let wanted = walker.x + LEAD * libm::sinf(dog.age as f32 / 45.0);
        dog.x = dog.x_before + (wanted - dog.x_before).limited(-3.5, 3.5);
        dog.facing = (dog.x - dog.x_before).signum();
        dog.life = walker.life;
    }

    /// Adds one of each sort that is short.
    fn restock(&mut self, saucer_x: f32) {
        let level = self.level;
        let count = |is_sort: fn(Kind) -> bool| {
            self.things.iter().filter(|thing| is_sort(thing.kind) && thing.walker.is_none()).count()
        };
        let [people, animals, clutter] =
            [Kind::is_person, Kind::is_animal, |kind: Kind| kind.pace() == 0.0].map(count);
        if people < level.people {
            self.add_person();
        }
        for (is_short, kinds) in
            [(animals < level.animals, &level.species), (clutter < level.clutter, &level.junk)]
        {
            if is_short {
                let kind = *self.arrivals.pick(kinds);
                let on_roof = kind == Kind::Cat && self.arrivals.below(3) > 0;
                let lane = if on_roof {
                    *self.arrivals.pick(&self.content.roofs(level).collect::<Vec<_>>())
                } else {
                    Lane::STREET
                };
                let thing = self.make(kind, lane);
                let is_crowded =
                    self.things.iter().any(|other| other.lane == lane && (other.x - thing.x).abs() < 44.0);
                if (thing.x - saucer_x).abs() > FAIR_DISTANCE && !is_crowded {
                    self.things.push(thing);
                }
            }
        }
    }

    fn add_person(&mut self) {
        let level = self.level;
        let perches: Vec<_> = self.content.roofs(level).chain(self.content.windows(level)).collect();
        let perch = *self.arrivals.pick(&perches);
        let is_free = !self.things.iter().any(|thing| thing.lane == perch && thing.kind.is_person());
        let lane = if is_free && self.arrivals.below(5) < 2 { perch } else { Lane::STREET };
        let jogs = level.has(Twist::Joggers) && lane == Lane::STREET;
        let mut person = self.make(if jogs { Kind::Jogger } else { Kind::Person }, lane);
        // Twins would be confusing.
        let is_unused =
            |look: &usize| self.things.iter().all(|other| other.kind != Kind::Person || other.look != *look);
        person.look =
            (person.look..person.look + LOOKS).map(|look| look % LOOKS).find(is_unused).unwrap_or(0);
        if jogs || level.has(Twist::Farmers) && self.arrivals.below(2) == 0 {
            person.look = if jogs { JOGGER_LOOK } else { FARMER_LOOK };
        }
        self.things.push(person);
        if level.has(Twist::DogWalkers) && lane == Lane::STREET {
            let dog = Thing {
                x: person.x,
                x_before: person.x_before,
                walker: Some(person.id),
                ..self.make(Kind::Dog, lane)
            };
            self.things.push(dog);
        }
    }

    fn make(&mut self, kind: Kind, lane: Lane) -> Thing {
        self.count += 1;
        let x = self.arrivals.between(lane.from, lane.to);
        let y = lane.y;
        Thing {
            id: self.count,
            kind,
            look: self.arrivals.below(LOOKS),
            x,
            y,
            x_before: x,
            y_before: y,
            facing: *self.arrivals.pick(&[-1.0, 1.0]),
            lane,
            doing: Doing::Strolling,
            since: 0,
            age: 0,
            life: self.arrivals.between(LIFE_TICKS[0], LIFE_TICKS[1]) as u32,
            walker: None,
        }
    }
}
