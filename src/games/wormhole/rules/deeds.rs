//! What missions count.

use super::{Event, Flight};
use crate::sim::Deeds;

pub fn note(_rules: &Flight, _events: &[Event], _deeds: &mut Deeds) {}
