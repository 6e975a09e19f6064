//! The things that change how a spell plays, and what each adds to the field.

use serde::Deserialize;

use super::thing::{Coat, FALL, GROUND, Kind, LEAVES, Orbit, Thing, Variety, WIDTH};
use crate::sim::{Limited, Point, Stream, point};

/// The middle of each toadstool, and how far it reaches to either side.
pub const TOADSTOOLS: [f32; 2] = [150.0, 450.0];
pub const TOADSTOOL_REACH: f32 = 95.0;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    Golden,
    Gusts,
    Ripening,
    Wasp,
    Maggots,
    Toadstools,
    Leaves,
    Crow,
    Ice,
    Icicles,
    Night,
    Bubbles,
    Magnet,
    Spider,
    Acorn,
}

impl Twist {
    /// The ticks between its visitors, if it has any.
    pub fn interval(self) -> Option<u32> {
        match self {
            Self::Bubbles => Some(100),
            Self::Leaves | Self::Icicles => Some(170),
            Self::Spider => Some(240),
            Self::Golden => Some(330),
            Self::Wasp | Self::Crow | Self::Magnet | Self::Acorn => Some(450),
            _ => None,
        }
    }

    /// `finger` is where that last was.
    pub fn visitor(self, finger: Point, chance: &mut Stream) -> Option<Thing> {
        let x = chance.between(130.0, WIDTH - 130.0);
        let from_tree = |kind| Thing { is_spare: true, ..Thing::new(kind, point(x, -60.0)) };
        let swaying = |radius, spin| Orbit { radii: point(radius, 0.0), turns: 0.25, spin };
        // A pest comes in from the far side, so that it is seen coming.
        let far_side = point(if finger.x < WIDTH / 2.0 { WIDTH + 50.0 } else { -50.0 }, 150.0 + x);
        Some(match self {
            Self::Golden => Thing {
                velocity: point(0.0, 1.8 * FALL),
                orbit: swaying(90.0, 0.6),
                ..from_tree(Kind::Apple(Variety::Golden))
            },
            Self::Wasp => Thing::new(Kind::Wasp, far_side),
            Self::Crow => Thing::new(Kind::Crow, far_side),
            Self::Leaves => Thing {
                velocity: point(0.0, 0.6 * FALL),
                orbit: swaying(70.0, 0.25),
                ..from_tree(Kind::Leaves)
            },
            Self::Icicles => Thing {
                velocity: point(0.0, 250.0),
                gravity: 700.0,
                wait: 1.3,
                ..Thing::new(Kind::Icicle, point(finger.x.limited(60.0, WIDTH - 60.0), LEAVES + 30.0))
            },
            Self::Bubbles => Thing {
                coat: Coat::Bubble,
                velocity: point(0.0, -1.1 * FALL),
                orbit: swaying(45.0, 0.4),
                ..Thing::new(Kind::Apple(*chance.pick(&[Variety::Red, Variety::Green])), point(x, GROUND))
            },
            // It slows as it lets itself down, and climbs back.
            Self::Spider => Thing { velocity: point(0.0, 340.0), gravity: -80.0, ..from_tree(Kind::Spider) },
            Self::Magnet => from_tree(Kind::Magnet),
            Self::Acorn => from_tree(Kind::Acorn),
            _ => return None,
        })
    }

    /// Changes the apples of a wave that is about to fall.
    pub fn dress(self, wave: &mut [Thing], chance: &mut Stream) {
        let mut apples: Vec<_> = wave.iter_mut().filter(|thing| thing.kind.is_apple()).collect();
        let pick = chance.below(apples.len());
        match (self, apples[pick].kind) {
            // One that was thrown up from the ground would strike a lying string before it was seen.
            (Self::Maggots, Kind::Apple(variety)) if apples[pick].gravity == 0.0 => {
                apples[pick].kind = Kind::Maggoty(variety)
            }
            (Self::Ice, _) => {
                apples.iter_mut().skip(pick % 3).step_by(3).for_each(|apple| apple.coat = Coat::Ice)
            }
            (Self::Ripening, _) => {
                let is_unripe =
                    |apple: &&mut Thing| apple.kind == Kind::Apple(Variety::Green) && apple.at.y < 0.0;
                apples.into_iter().filter(is_unripe).for_each(|apple| apple.coat = Coat::Blossom);
            }
            _ => {}
        }
    }
}
