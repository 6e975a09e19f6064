//! Notices a device that cannot keep up, since the slower game that it gives is help.

/// The share of the time that may be lost for good without notice.
const TOLERATED: f32 = 0.1;
/// One stall, however long, counts for this many seconds at most.
const LONGEST_LOSS: f32 = 0.2;
const MOST_OWED: f32 = 0.6;

#[derive(Default)]
pub struct Lag {
    /// Seconds played and lost since the game last kept up.
    played: f32,
    lost: f32,
}

impl Lag {
    /// Takes a frame, and gives the game's speed in percent if it has fallen too far behind.
    pub fn note(&mut self, played: f32, lost: f32) -> Option<u32> {
        self.played += played;
        self.lost += lost.min(LONGEST_LOSS);
        let total = self.played + self.lost;
        let owed = self.lost - TOLERATED * total;
        if owed <= 0.0 {
            *self = Self::default();
        }
        (owed > MOST_OWED).then(|| (100.0 * self.played / total).round() as u32)
    }
}
