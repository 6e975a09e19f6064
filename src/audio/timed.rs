//! Music that a game keeps time with, as a scene asks for it. `docs/timing.md` explains how it stays in time.

use std::ops::Range;
use std::rc::Rc;

use super::Sound;

/// One frame's request. Times are in the game's own seconds, from the start of the tune.
#[derive(Clone)]
pub struct Timed {
    /// The time that this frame shows. Before the tune it is negative.
    pub now: f32,
    /// The game's seconds in one real second.
    pub speed: f32,
    /// Whether that time is standing still. The tune is then made ready, but not played.
    pub is_still: bool,
    pub backing: Option<Backing>,
    /// When the backing is not to be heard.
    pub hush: Range<f32>,
    /// Every sound that is to come. One that leaves the list before its time is not played.
    pub cues: Vec<Cue>,
    /// Effects that may soon be wanted at no notice.
    pub likely: Vec<Sound>,
}

impl Timed {
    pub fn at(now: f32) -> Self {
        Self {
            now,
            speed: 1.0,
            is_still: false,
            backing: None,
            hush: 0.0..0.0,
            cues: Vec::new(),
            likely: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub time: f32,
}

/// A tune that is played once through, at whatever pace its beats are given.
#[derive(Clone, PartialEq)]
pub struct Backing {
    pub tune: Sound,
    /// The time of each beat, and last of the tune's end.
    pub beats: Rc<[f32]>,
}

impl Backing {
    /// As [`Sound::order`], with the beats in real seconds. [`read_order`] reads it.
    pub(super) fn order(&self, speed: f32) -> Vec<u8> {
        let mut order = (self.beats.len() as u32).to_le_bytes().to_vec();
        order.extend(self.beats.iter().flat_map(|time| (time / speed).to_le_bytes()));
        order.extend(self.tune.order());
        order
    }
}

/// The beats, and the order for the tune.
pub(super) fn read_order(order: &[u8]) -> (Vec<f32>, &[u8]) {
    let (count, rest) = order.split_first_chunk().expect("an order begins with its count");
    let (beats, tune) = rest.split_at(4 * u32::from_le_bytes(*count) as usize);
    (beats.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(), tune)
}
