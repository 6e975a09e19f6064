//! What missions count.

use super::{Event, Harvest};
use crate::sim::Deeds;

pub fn note(_rules: &Harvest, _events: &[Event], _deeds: &mut Deeds) {}
