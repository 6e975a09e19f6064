//! What missions count.

use super::{Event, Heist};
use crate::sim::Deeds;

pub fn note(_rules: &Heist, _events: &[Event], _deeds: &mut Deeds) {}
