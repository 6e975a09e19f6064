//! What missions count.

use super::{Event, Raid};
use crate::sim::Deeds;

pub fn note(_rules: &Raid, _events: &[Event], _deeds: &mut Deeds) {}
