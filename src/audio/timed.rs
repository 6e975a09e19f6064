//! Music that a game keeps time with, as a scene asks for it. `docs/timing.md` explains how it stays in time.

use std::ops::Range;
use std::rc::Rc;

use super::{Sound, render, score};

/// One frame's request. Times are in the game's own seconds, from the start of the music.
#[derive(Clone)]
pub struct Timed {
    /// The time that this frame shows. Before the music it is negative.
    pub now: f32,
    /// The game's seconds in one real second.
    pub speed: f32,
    /// Whether that time is standing still. The tune is then made ready, but not played.
    pub is_still: bool,
    /// Whether the game waits out a hitch, so that the music must start again. Otherwise it catches up with the music.
    pub waits_for_hitches: bool,
    /// Those that are sounding or soon will be, most urgent first.
    pub backings: Vec<Backing>,
    /// How many layers of them are to be heard.
    pub layers: u8,
    /// When none is to be heard.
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
            waits_for_hitches: false,
            backings: Vec::new(),
            layers: 1,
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

/// One layer of a tune, or of a passage from it, which is played once at whatever pace its beats are given.
#[derive(Clone, PartialEq)]
pub struct Backing {
    pub tune: Sound,
    pub layer: u8,
    /// The beat of the tune at which the passage begins.
    pub first_beat: u16,
    /// The time of each of the passage's beats, and last of its end.
    pub beats: Rc<[f32]>,
}

impl Backing {
    /// All of a tune that has one layer.
    pub fn whole(tune: Sound, beats: Rc<[f32]>) -> Self {
        Self { tune, layer: 0, first_beat: 0, beats }
    }

    /// As [`Sound::order`], with the beats in real seconds from the first. [`render_order`] carries it out.
    pub(super) fn order(&self, speed: f32) -> Vec<u8> {
        let head = [self.layer.into(), self.first_beat.into(), self.beats.len() as u32];
        let mut order = head.map(u32::to_le_bytes).concat();
        order.extend(self.beats.iter().flat_map(|time| ((time - self.beats[0]) / speed).to_le_bytes()));
        order.extend(self.tune.order());
        order
    }
}

pub(super) fn render_order(order: &[u8]) -> Vec<u8> {
    let words = order.as_chunks().0;
    let [layer, first_beat, count] = [0, 1, 2].map(|word| u32::from_le_bytes(words[word]));
    let end = 3 + count as usize;
    let beats: Vec<f32> = words[3..end].iter().copied().map(f32::from_le_bytes).collect();
    render::paced_wav(&score::read_order(&order[4 * end..]).0, layer as u8, first_beat as f32, &beats)
}
