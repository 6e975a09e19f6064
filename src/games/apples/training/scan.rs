//! Picking with one switch: a highlight steps through groups of things, and then through the group that is picked.

use std::ops::Range;

/// The seconds for which the highlight rests: with scanning off, slow and fast.
pub const DWELLS: [Option<f32>; 3] = [None, Some(2.0), Some(1.0)];
/// A switch that bounces, or a hand that trembles, presses again within this.
const BOUNCE_SECONDS: f32 = 0.25;

pub struct Scanner {
    dwell: f32,
    /// Things are known by their numbers, and each group is a run of them.
    groups: Vec<Range<usize>>,
    group: usize,
    /// Once a group has been picked, the thing in it that is lit.
    thing: Option<usize>,
    rested: f32,
    since_press: f32,
}

impl Scanner {
    pub fn new(dwell: f32) -> Self {
        Self { dwell, groups: Vec::new(), group: 0, thing: None, rested: 0.0, since_press: 0.0 }
    }

    /// It starts again from the first, if they are not as they were.
    pub fn set_groups(&mut self, groups: Vec<Range<usize>>) {
        if groups != self.groups {
            *self = Self { groups, ..Self::new(self.dwell) };
        }
    }

    pub fn lit(&self) -> Range<usize> {
        self.thing.map_or(self.groups.get(self.group).cloned().unwrap_or_default(), |thing| thing..thing + 1)
    }

    /// Says whether the highlight has moved. It never stops, so no answer can come too late.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.since_press += seconds;
        self.rested += seconds;
        if self.rested < self.dwell || self.groups.len() < 2 {
            return false;
        }
        self.rested = 0.0;
        match self.thing {
            // After the last thing, its group is lit again, in case one in it was let by.
            Some(thing) => self.thing = Some(thing + 1).filter(|next| self.groups[self.group].contains(next)),
            None => self.group = (self.group + 1) % self.groups.len(),
        }
        true
    }

    /// The thing that the switch picks, unless it picks a group.
    pub fn press(&mut self) -> Option<usize> {
        if std::mem::take(&mut self.since_press) < BOUNCE_SECONDS {
            return None;
        }
        self.rested = 0.0;
        let lit = self.lit();
        if lit.len() > 1 {
            self.thing = Some(lit.start);
        }
        (lit.len() == 1).then_some(lit.start)
    }
}
