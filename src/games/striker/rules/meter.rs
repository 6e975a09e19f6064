//! The power meter, by which a strike is timed.
#![deny(clippy::disallowed_methods)]

/// Ticks from empty to full, before any bells.
const RISE_TICKS: u32 = 46;
/// However long the run of bells, one tick on the way is at the very top.
const FASTEST_RISE_TICKS: u32 = 14;
/// The meter clicks this many times on its way up, the last at the top, so it can be played by ear.
pub const NOTCHES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meter {
    ticks: u32,
    pub rise_ticks: u32,
}

impl Meter {
    /// An empty meter, which is about a tenth faster for each bell in a row.
    pub fn new(streak: u32) -> Self {
        let rise_ticks = (0..streak.min(RISE_TICKS)).fold(RISE_TICKS, |ticks, _| ticks - ticks / 10);
        Self { ticks: 0, rise_ticks: rise_ticks.max(FASTEST_RISE_TICKS) }
    }

    /// From 0 to 1 and back, at an even pace.
    pub fn power(&self) -> f32 {
        self.power_after(0.0)
    }

    /// The power a fraction of a tick from now, for drawing between ticks.
    pub fn power_after(&self, ticks: f32) -> f32 {
        1.0 - ((self.ticks as f32 + ticks) / self.rise_ticks as f32 - 1.0).abs().min(1.0)
    }

    /// Moves on, and gives the notch that it has just risen to, if any.
    pub fn tick(&mut self) -> Option<u32> {
        let below = self.ticks * NOTCHES / self.rise_ticks;
        self.ticks = (self.ticks + 1) % (2 * self.rise_ticks);
        Some(self.ticks * NOTCHES / self.rise_ticks).filter(|notch| (below + 1..=NOTCHES).contains(notch))
    }
}
