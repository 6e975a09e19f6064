//! What a bot makes of the picture: where things seem to be, a reaction time late, and what they seem to be.

use crate::games::apples::harvest::rules::Harvest;
use crate::games::apples::harvest::rules::thing::{Coat, GROUND, Kind, Thing, Variety};
use crate::sim::{Point, Purpose, Reaction, Skill, Stream, point};

/// A novice's error in placing a thing, as a standard deviation.
const MISPLACING: f32 = 20.0;
/// A novice's chance of taking a look-alike for an apple, of doing so with a maggoty one, and of not thinking what
/// something will do to the string behind the finger.
const MISTAKING: f32 = 0.06;
const MISSING_A_WRIGGLE: f32 = 0.4;
const OVERLOOKING: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Sighting {
    pub id: u32,
    pub kind: Kind,
    /// Where it should be by now, and how far it goes in a tick.
    pub at: Point,
    pub step: Point,
    pub is_iced: bool,
    pub is_overlooked: bool,
}

pub struct Eye {
    skill: Skill,
    seed: u32,
    reaction: Reaction<Vec<Thing>>,
}

impl Eye {
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self { skill, seed, reaction: Reaction::new(skill) }
    }

    pub fn lag(&self) -> u32 {
        self.reaction.ticks()
    }

    /// Call it once a tick.
    pub fn look(&mut self, rules: &Harvest) -> Vec<Thing> {
        let leaves = || rules.things.iter().filter(|thing| thing.kind == Kind::Leaves);
        let is_hidden = |thing: &Thing| {
            leaves().any(|leaves| {
                leaves.id != thing.id && leaves.at.distance(thing.at) < 0.8 * leaves.kind.reach()
            })
        };
        // What snaps is in plain view before it can do harm.
        let is_seen = |thing: &&Thing| {
            (thing.is_in_play()
                || thing.kind.snaps() && thing.at.y > 0.0 && thing.rush < 30.0 && thing.at.y < GROUND)
                && !is_hidden(thing)
        };
        // In the dark any shape might be an apple.
        let make_out = |thing: &Thing| match rules.light() {
            Some(light) if thing.at.distance(rules.finger) > light && thing.kind != Kind::Icicle => {
                Thing { kind: Kind::Apple(Variety::Green), ..*thing }
            }
            _ => *thing,
        };
        self.reaction.notice(rules.things.iter().filter(is_seen).map(make_out).collect()).unwrap_or_default()
    }

    pub fn judge(&self, thing: &Thing) -> Sighting {
        // Its mistakes about one thing stay the same from tick to tick.
        let mut chance = Stream::numbered(self.seed, Purpose::Bot, thing.id);
        let mut happens =
            |novices_chance: f32| chance.between(0.0, 1.0) < novices_chance * self.skill.aim_error;
        let is_overlooked = happens(OVERLOOKING);
        let kind = match thing.kind {
            Kind::Maggoty(variety) if happens(MISSING_A_WRIGGLE) => Kind::Apple(variety),
            Kind::LookAlike(_) if happens(MISTAKING) => Kind::Apple(Variety::Red),
            kind => kind,
        };
        // Nobody expects what drops at a rush to go on so.
        let step = thing.at - thing.before - point(0.0, thing.last_rush());
        let error = point(chance.wobble(), chance.wobble()) * (MISPLACING * self.skill.aim_error);
        let at = thing.at + step * self.lag() as f32 + error;
        Sighting { id: thing.id, kind, at, step, is_iced: thing.coat == Coat::Ice, is_overlooked }
    }
}
