//! Notices that nothing is happening, so that the page can stop asking for frames.

use crate::sim::TICK;

/// Long enough for a fade of the sound to finish, and for a double tap to be timed in full frames.
const SETTLING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct Stillness {
    seconds: f32,
}

impl Stillness {
    pub fn is_still(&self) -> bool {
        self.seconds >= SETTLING_SECONDS
    }

    /// How long to take a frame to be. The input that wakes the game may start a run, which must not leap ahead by
    /// the time spent dozing.
    pub fn frame_length(&self, seconds: f32, has_input: bool) -> f32 {
        if self.is_still() && has_input { seconds.min(TICK) } else { seconds }
    }

    /// A frame is busy if it had input, changed the picture, or keeps a clock that the player can feel.
    pub fn note_frame(&mut self, seconds: f32, is_busy: bool) {
        self.seconds = if is_busy { 0.0 } else { self.seconds + seconds };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_after_a_second_and_the_frame_that_wakes_it_is_one_tick_long() {
        let mut stillness = Stillness::default();
        stillness.note_frame(0.9, false);
        assert_eq!((stillness.is_still(), stillness.frame_length(0.2, true)), (false, 0.2));
        stillness.note_frame(0.2, false);
        assert_eq!([false, true].map(|has_input| stillness.frame_length(0.2, has_input)), [0.2, TICK]);
        stillness.note_frame(TICK, true);
        assert!(!stillness.is_still());
    }
}
