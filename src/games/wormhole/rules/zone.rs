//! What an edition gives the rules: its zones, each with a wave and its kinds of debris.

#[derive(Debug)]
pub struct Content {
    /// After the last they come round again, harder.
    pub zones: &'static [Zone],
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub id: &'static str,
    pub wavelength: f32,
    pub partials: [Partial; 3],
    pub patterns: &'static [Pattern],
}

/// One of the sines that add up to a wave.
#[derive(Clone, Debug)]
pub struct Partial {
    /// Of the lowest frequency.
    pub multiple: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// One square, on the side of the line where there is most room.
    Lone,
    /// One on each side.
    Gate,
    /// The line swings right across, round a very large one.
    Slalom,
    /// One that sweeps across the tunnel.
    Drifter,
    /// Several smaller ones, in a slanting wall.
    Swarm,
}

impl Content {
    /// Which of the zones the one with this number is. Numbers count from 0, and on past the last.
    pub fn zone_index(&self, number: usize) -> usize {
        number % self.zones.len()
    }

    pub fn zone(&self, number: usize) -> &Zone {
        &self.zones[self.zone_index(number)]
    }
}
