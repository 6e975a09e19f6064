//! The composed waves that fruit comes in, and the content that lists them. `docs/harvest.md` gives the format.

use serde::Deserialize;

use super::thing::{GROUND, Kind, LookAlike, MARGIN, Orbit, Thing, Variety, WIDTH};
use super::twist::Twist;
use crate::sim::{Stream, point};

/// How far above the field a wave's lowest thing begins.
const IN_THE_TREE: f32 = 40.0;
/// Where its highest thing is when its rush is over.
const IN_VIEW: f32 = 70.0;
/// The seconds allowed for each thing in a wave, at the pace at which a run begins.
const SECONDS_A_THING: f32 = 0.24;

#[derive(Deserialize)]
pub struct Content {
    /// The twist of each spell of a year, and what the second year brings in beside them.
    pub year: Vec<Option<Twist>>,
    pub second_year: Vec<Option<Twist>>,
    pub waves: Vec<Wave>,
    pub bumper_crops: Vec<Wave>,
}

/// Each also has an `id` in the content, for whoever reads that.
#[derive(Deserialize)]
pub struct Wave {
    /// The first spell in which it may come.
    #[serde(default)]
    pub from: usize,
    pub strands: Vec<Strand>,
}

/// The values for a strand's first thing and its last. Those between are evenly spaced.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Span(f32, f32);

/// A row of things along one curve.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strand {
    /// `a` and `b` are apples of the two colours, `x` is a look-alike and `.` is a gap.
    pub things: String,
    x: Span,
    /// Above the lowest that a wave can begin.
    y: Span,
    /// What the middle of the strand has added to its `x`, and to its `y`.
    bend: f32,
    bow: f32,
    /// Around the place that `x` and `y` give. `spin` is in turns a second.
    radius: Span,
    turn: Span,
    spin: f32,
    /// Whether it only sways from side to side.
    is_flat: bool,
    /// Units a second to the right.
    drift: Span,
    /// If given, it is thrown this high from the ground.
    toss: Span,
    /// In seconds.
    delay: Span,
}

impl Span {
    fn at(self, share: f32) -> f32 {
        self.0 + (self.1 - self.0) * share
    }
}

impl Strand {
    fn thing(&self, kind: Kind, share: f32) -> Thing {
        let bulge = 4.0 * share * (1.0 - share);
        let x = self.x.at(share) + self.bend * bulge;
        let mut thing = Thing::new(kind, point(x, -IN_THE_TREE - self.y.at(share) - self.bow * bulge));
        let radius = self.radius.at(share);
        let radii = point(radius, if self.is_flat { 0.0 } else { radius });
        thing.orbit = Orbit { radii, turns: self.turn.at(share), spin: self.spin };
        thing.velocity.x = self.drift.at(share);
        thing.wait = self.delay.at(share);
        if self.toss.0 > 0.0 {
            thing.at.y = GROUND;
            thing.throw(self.toss.at(share), thing.velocity.x);
        }
        thing
    }
}

impl Wave {
    /// The seed picks the colours and the look-alikes, may mirror it, and moves it sideways as far as there is room.
    pub fn things(&self, chance: &mut Stream) -> Vec<Thing> {
        let mut colours = [Variety::Red, Variety::Green];
        chance.shuffle(&mut colours);
        let mut things = Vec::new();
        for strand in &self.strands {
            for (place, letter) in strand.things.chars().enumerate() {
                let kind = match letter {
                    'a' => Kind::Apple(colours[0]),
                    'b' => Kind::Apple(colours[1]),
                    'x' => look_alike(chance),
                    _ => continue,
                };
                things.push(strand.thing(kind, place as f32 / (strand.things.len() - 1).max(1) as f32));
            }
        }
        let room =
            |thing: &Thing| WIDTH / 2.0 - MARGIN - thing.orbit.radii.x - (thing.course.x - WIDTH / 2.0).abs();
        let room = things.iter().map(room).fold(WIDTH, f32::min).max(0.0);
        let (shift, is_mirrored) = (chance.between(-room, room), chance.below(2) == 1);
        let top = things.iter().map(|thing| thing.course.y - thing.orbit.radii.y).fold(0.0, f32::min);
        for thing in &mut things {
            thing.rush = if thing.gravity > 0.0 { 0.0 } else { IN_VIEW - top };
            thing.course.x += shift;
            if is_mirrored {
                thing.course.x = WIDTH - thing.course.x;
                thing.velocity.x *= -1.0;
                thing.orbit =
                    Orbit { turns: 0.5 - thing.orbit.turns, spin: -thing.orbit.spin, ..thing.orbit };
            }
            thing.place();
            thing.before = thing.at;
        }
        things
    }
}

pub fn look_alike(chance: &mut Stream) -> Kind {
    Kind::LookAlike(*chance.pick(&[LookAlike::Carrot, LookAlike::Tube, LookAlike::Pepper]))
}

/// The seconds that these are given, before the rest that follows them.
pub fn duration(things: &[Thing]) -> f32 {
    things.iter().map(|thing| thing.wait).fold(0.0, f32::max) + SECONDS_A_THING * things.len() as f32
}
