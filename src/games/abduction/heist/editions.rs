//! The places and orders of each edition. A seed picks among them, so a released edition never changes.

use super::rules::content::{Content, Happening, Landmark, Place};
use super::rules::kind::Kind::{self, *};
use super::rules::pursuer::Role::{Car, Helicopter, Spy, Van, Walker};
use super::rules::street::CoverKind::{Chimney, Poplar};
use super::rules::street::SnagKind::{Containers, Lamp, Shelter, Stall};
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

const BAND: &[Kind] = &[Tuba, Drummer, Trumpeter];

const OLD_TOWN: Place = Place {
    id: "old-town",
    landmark: Landmark::Cinema,
    happening: Happening::Audience,
    covers: [Poplar, Chimney],
    snags: [Lamp; 3],
    wind: 0.0,
    folk: &[Fan, Sleeper],
    junk: &[Dog, Cat, Cat, Bin, Bin],
    pursuers: &[Walker, Walker, Car, Van, Walker, Helicopter],
};

pub static FIRST: Content = Content {
    first: OLD_TOWN,
    middle: &[
        Place {
            id: "fairground",
            landmark: Landmark::BigWheel,
            happening: Happening::Fireworks,
            covers: [Poplar; 2],
            snags: [Stall, Stall, Lamp],
            folk: &[Clown, Strongman, Fan],
            junk: &[Dog, Dog, Cat, Bin, Bin],
            pursuers: &[Spy, Van, Walker, Spy, Car, Helicopter],
            ..OLD_TOWN
        },
        Place {
            id: "park",
            landmark: Landmark::Bandstand,
            happening: Happening::Parade,
            covers: [Poplar; 2],
            snags: [Lamp, Lamp, Shelter],
            folk: &[Granny, Jogger, Reporter],
            junk: &[Dog, Dog, Dog, Dog, Dog, Bin],
            pursuers: &[Walker, Helicopter, Walker, Walker, Spy, Car],
            ..OLD_TOWN
        },
        Place {
            id: "farm",
            landmark: Landmark::Barn,
            happening: Happening::Stampede,
            covers: [Poplar; 2],
            folk: &[Sleeper, Fan, Granny],
            junk: &[Cow, Cow, Cow, Cow, Dog, Dog],
            pursuers: &[Car, Van, Car, Walker, Helicopter, Walker],
            ..OLD_TOWN
        },
        Place {
            id: "promenade",
            landmark: Landmark::Hotel,
            happening: Happening::FunRun,
            snags: [Shelter, Lamp, Stall],
            wind: 1.0,
            folk: &[Jogger, Strongman, Reporter],
            pursuers: &[Helicopter, Walker, Car, Spy, Van, Walker],
            ..OLD_TOWN
        },
        Place {
            id: "docks",
            landmark: Landmark::Lighthouse,
            happening: Happening::Fog,
            covers: [Chimney; 2],
            snags: [Containers; 3],
            folk: &[Burglar, Strongman, Sleeper],
            junk: &[Cat, Cat, Cat, Bin, Bin],
            pursuers: &[Walker, Car, Spy, Van, Helicopter, Walker],
            ..OLD_TOWN
        },
    ],
    last: Place {
        id: "headquarters",
        landmark: Landmark::Headquarters,
        happening: Happening::Lockdown,
        folk: &[Reporter, Fan],
        junk: &[Dog, Dog, Dog, Cow, Bin],
        pursuers: &[Walker, Car, Helicopter, Spy, Van, Walker],
        ..OLD_TOWN
    },
    orders: &[&[Chef], &[Bride, Groom], BAND, &[Granny], &[Strongman], &[Clown], &[Burglar], &[Reporter]],
    band: BAND,
};
