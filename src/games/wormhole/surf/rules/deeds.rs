//! What missions count.

use super::{Event, Surf};
use crate::sim::Deeds;

pub fn note(_rules: &Surf, _events: &[Event], _deeds: &mut Deeds) {}
