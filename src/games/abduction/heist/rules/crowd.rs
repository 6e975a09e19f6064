//! Who is in the street: those there at dusk, those who come later, and those who see someone lifted.

use super::being::{self, Being, CABINS, Doing, FADE_TICKS};
use super::content::{Happening, Landmark};
use super::kind::{Kind, LOOKS, Nerve, Who};
use super::night::Night;
use super::street::{self, LANDMARK, LENGTH, START, Street};
use crate::sim::{Point, Stream, point};

/// Newcomers keep up this number of people, one every so many ticks, and none appears this near the saucer.
const PEOPLE: usize = 17;
const ARRIVAL_TICKS: u32 = 80;
const UNSEEN: f32 = 380.0;
/// From one of a group to the next.
const SPACING: f32 = 46.0;
/// How far off a lifting is seen.
const EYESHOT: f32 = 250.0;
/// After one witness has set off, no other does for this many ticks.
const GOSSIP_TICKS: u32 = 7 * 60;

#[derive(Clone, Debug)]
pub struct Crowd {
    pub beings: Vec<Being>,
    chance: Stream,
    next_witness: u32,
}

impl Crowd {
    pub fn new(night: &Night, street: &Street, chance: Stream) -> Self {
        let place = night.place;
        let mut crowd = Self { beings: Vec::new(), chance, next_witness: GOSSIP_TICKS };
        crowd.add_group(&[Kind::Stroller; 3], START - SPACING, None);
        for order in night.orders.iter().map(|order| order.kinds) {
            let x = if order.contains(&Kind::Director) {
                LANDMARK + 120.0
            } else {
                crowd.place_in_the_open(street)
            };
            crowd.add_group(order, x, None);
        }
        for roof in street.snags.iter().filter(|snag| snag.has_roof()) {
            let beat = [-1.0, 1.0].map(|side| roof.x + side * (roof.half_width() - 22.0));
            crowd.add(Kind::Stroller, point(roof.x, roof.top()), 1.0).beat = beat;
        }
        for number in (0..CABINS).filter(|_| place.landmark == Landmark::BigWheel) {
            crowd.add(Kind::Stroller, being::cabin(number, 0.0), 1.0).doing = Doing::Riding(number);
        }
        for kind in place.folk.iter().chain(night.junk()) {
            let x = crowd.place_away_from(START);
            crowd.add_group(&[*kind], x, None);
        }
        while crowd.people() < PEOPLE {
            let x = crowd.place_away_from(START);
            crowd.add_group(&[Kind::Stroller; 2], x, None);
        }
        for being in &mut crowd.beings {
            being.age = FADE_TICKS;
        }
        crowd
    }

    fn people(&self) -> usize {
        self.beings.iter().filter(|being| being.who.kind.is_person()).count()
    }

    fn place_away_from(&mut self, x: f32) -> f32 {
        loop {
            let place = self.chance.between(60.0, LENGTH - 160.0);
            if (place - x).abs() > UNSEEN {
                return place;
            }
        }
    }

    /// Someone who kept to a short beat under a roof could never be lifted.
    fn place_in_the_open(&mut self, street: &Street) -> f32 {
        loop {
            let place = self.place_away_from(START);
            if street.surface(place) == 0.0 {
                return place;
            }
        }
    }

    fn add(&mut self, kind: Kind, at: Point, facing: f32) -> &mut Being {
        let who = Who { kind, look: self.chance.below(LOOKS) as u8 };
        self.beings.push(Being::new(who, at, facing));
        self.beings.last_mut().expect("one has just been added")
    }

    /// In a row from `x`, all facing one way.
    fn add_group(&mut self, kinds: &[Kind], x: f32, facing: Option<f32>) {
        let facing = facing.unwrap_or_else(|| *self.chance.pick(&[-1.0, 1.0]));
        for (place, kind) in kinds.iter().enumerate() {
            self.add(*kind, point(x + SPACING * place as f32, 0.0), facing);
        }
    }

    pub fn top_up(&mut self, night: &Night, saucer: f32) {
        let Night { place, ticks, .. } = night;
        if ticks.is_multiple_of(ARRIVAL_TICKS) && self.people() < PEOPLE {
            let kind = if self.chance.below(4) == 0 { *self.chance.pick(place.folk) } else { Kind::Stroller };
            let x = self.place_away_from(saucer);
            self.add_group(&[kind], x, None);
        }
        let junk = self.beings.len() - self.people();
        if ticks % ARRIVAL_TICKS == ARRIVAL_TICKS / 2 && junk < night.junk().len() {
            let (kind, x) = (*self.chance.pick(night.junk()), self.place_away_from(saucer));
            self.add_group(&[kind], x, None);
        }
    }

    /// Those that pass by start a little way off, and come towards the saucer.
    pub fn stage(&mut self, happening: Happening, band: &[Kind], saucer: f32) {
        let way = if saucer < LENGTH / 2.0 { -1.0 } else { 1.0 };
        let start = saucer - way * 650.0 - 3.0 * SPACING;
        match happening {
            Happening::Audience => {
                for place in 0..7 {
                    self.add_group(&[Kind::Stroller], LANDMARK + 36.0 * (place as f32 - 3.0), None);
                }
            }
            Happening::Parade => self.add_group(&band.repeat(2), start + way * 200.0, Some(way)),
            Happening::FunRun => self.add_group(&[Kind::Jogger; 7], start, Some(way)),
            Happening::Stampede => {
                for place in 0..6 {
                    self.add(Kind::Cow, point(start + 70.0 * place as f32, 0.0), way).doing = Doing::Bolting;
                }
            }
            Happening::Fog | Happening::Fireworks | Happening::Lockdown => {}
        }
    }

    /// Those nearby stare, and one may make for a telephone. Says whether one has.
    pub fn see_lifting(&mut self, x: f32, street: &Street, ticks: u32) -> bool {
        let is_onlooker = |being: &&mut Being| {
            let minds = matches!(being.who.kind.nerve(), Nerve::Flees | Nerve::Tells);
            minds && being.doing == Doing::Roaming && being.is_in_street() && (being.at.x - x).abs() < EYESHOT
        };
        let mut has_witness = false;
        for being in self.beings.iter_mut().filter(is_onlooker) {
            let kind = being.who.kind;
            // Whoever is nearest is too busy running.
            let is_free =
                kind == Kind::Stroller && ticks >= self.next_witness && (being.at.x - x).abs() > 70.0;
            let tells = kind.nerve() == Nerve::Tells || is_free;
            being.face(x);
            being.begin(Doing::Staring(
                street::nearest(being.at.x, street.phones.clone(), |x| *x).filter(|_| tells),
            ));
            if tells {
                self.next_witness = ticks + GOSSIP_TICKS;
                has_witness = true;
            }
        }
        has_witness
    }
}
