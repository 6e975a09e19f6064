//! What missions count.

use super::{Event, Striker};
use crate::sim::Deeds;

pub fn note(_rules: &Striker, _events: &[Event], _deeds: &mut Deeds) {}
