//! What a seed makes of the content: the order of the zones, and the stretches of each leg.

use super::content::{Content, Grade, Stretch, Zone};
use super::ride::Ride;
use super::thing::Prize;
use crate::games::wormhole::rules::Power;
use crate::sim::{Purpose, Stream};
use Grade::{Chase, Easy, First, Fork, Gift, Hard, Rest};

/// Each of these fills a leg. A fork is twice as long as any other stretch.
const PLAIN: &[Grade] = &[Rest, First, Easy, Gift, Hard, Rest, Easy, Hard];
const FORKED: &[Grade] = &[Rest, First, Easy, Fork, Hard, Gift, Hard];
const CHASED: &[Grade] = &[Rest, Chase, Chase, Chase, Chase, Chase, Chase, Rest];
/// Three zones and a chase. The first chase comes a zone sooner.
const ROUND_LEGS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Creature {
    Hiss,
    Crackle,
    Howl,
}

impl Creature {
    pub const ALL: [Self; 3] = [Self::Hiss, Self::Crackle, Self::Howl];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// Counted from 0, and on past the last zone. A chase belongs to the zone that it ends.
    pub zone_number: u32,
    /// A place in the content's zones.
    pub zone: usize,
    pub creature: Option<Creature>,
    /// Once every zone has been flown, each has the others' stretches too.
    pub is_mixed: bool,
}

/// A stretch as it is to be laid.
#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub stretch: &'static Stretch,
    pub is_flipped: bool,
    pub gift: Prize,
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    pub content: &'static Content,
    seed: u32,
    zones: Vec<usize>,
    rides: [Ride; 3],
    creatures: [Creature; 3],
}

impl Itinerary {
    pub fn new(content: &'static Content, seed: u32) -> Self {
        let mut chance = Stream::new(seed, Purpose::Course);
        let mut zones: Vec<_> = (0..content.zones.len()).collect();
        for tier in zones.chunk_by_mut(|one, other| content.zones[*one].tier == content.zones[*other].tier) {
            chance.shuffle(tier);
        }
        let mut rides = Ride::ALL;
        chance.shuffle(&mut rides);
        let mut creatures = Creature::ALL;
        chance.shuffle(&mut creatures);
        Self { content, seed, zones, rides, creatures }
    }

    pub fn leg(&self, number: u32) -> Leg {
        let chases = (number + 2) / ROUND_LEGS;
        let zone_number = number - chases;
        let is_chase = (number + 2).is_multiple_of(ROUND_LEGS);
        Leg {
            zone_number,
            zone: self.zones[zone_number as usize % self.zones.len()],
            creature: is_chase.then(|| self.creatures[(chases as usize - 1) % self.creatures.len()]),
            is_mixed: zone_number as usize >= self.zones.len(),
        }
    }

    pub fn zone(&self, leg: Leg) -> &'static Zone {
        &self.content.zones[leg.zone]
    }

    /// No stretch comes twice in a leg.
    pub fn stretches(&self, number: u32) -> Vec<Pick> {
        let leg = self.leg(number);
        let mut chance = Stream::numbered(self.seed, Purpose::Course, 1 + number);
        let grades = match number {
            _ if leg.creature.is_some() => CHASED,
            0 => PLAIN,
            1 => FORKED,
            _ => *chance.pick(&[PLAIN, FORKED]),
        };
        let gift = if leg.zone_number.is_multiple_of(2) {
            Prize::Ride(self.rides[leg.zone_number as usize / 2 % self.rides.len()])
        } else {
            Prize::Power(*chance.pick(&Power::ALL))
        };
        let zones = if leg.is_mixed { &self.content.zones } else { std::slice::from_ref(self.zone(leg)) };
        let mut unused: Vec<_> =
            self.content.common.iter().chain(zones.iter().flat_map(|zone| &zone.stretches)).collect();
        chance.shuffle(&mut unused);
        let pick = |grade: &Grade| {
            let grade = if leg.is_mixed && *grade == First { Easy } else { *grade };
            let place = unused.iter().position(|stretch| stretch.grade == grade);
            let stretch = unused.remove(place.expect("a zone has enough stretches of each grade"));
            Pick { stretch, is_flipped: chance.below(2) == 0, gift }
        };
        grades.iter().map(pick).collect()
    }
}
