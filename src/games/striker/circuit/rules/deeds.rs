//! What missions count.

use super::{Circuit, Event};
use crate::sim::Deeds;

pub fn note(_rules: &Circuit, _events: &[Event], _deeds: &mut Deeds) {}
