//! How a save holds one object of a round of Catch.

use serde::{Deserialize, Serialize};

use crate::games::apples::rules::drill::Trial;
use crate::games::apples::rules::object::{Kind, SIDE};

/// Kind, x, tick of appearing, speed, and ticks to the touch or null.
type TrialRow = (u8, u16, u16, u8, Option<u16>);

impl Serialize for Trial {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.kind as u32, self.x, self.appeared, self.speed, self.response).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Trial {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (kind, x, appeared, speed, response) = TrialRow::deserialize(input)?;
        let kind =
            Kind::ALL.get(usize::from(kind)).filter(|kind| **kind != Kind::Bottle && f32::from(x) <= SIDE);
        let kind = *kind.ok_or_else(|| serde::de::Error::custom("no such object"))?;
        Ok(Self {
            kind,
            x: x.into(),
            appeared: appeared.into(),
            speed: speed.into(),
            response: response.map(u32::from),
        })
    }
}
