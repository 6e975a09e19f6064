//! What missions count.

use super::{Event, Life};
use crate::sim::Deeds;

pub fn note(_rules: &Life, _events: &[Event], _deeds: &mut Deeds) {}
