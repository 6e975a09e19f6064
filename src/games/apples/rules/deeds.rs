//! What missions count.

use super::{Event, Orchard};
use crate::sim::Deeds;

pub fn note(_rules: &Orchard, _events: &[Event], _deeds: &mut Deeds) {}
