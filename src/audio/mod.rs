//! Music and effects, all rendered at run time by one synthesiser. `docs/art-and-sound.md` gives the format.
//!
//! Scenes say what they want to hear through [`Audio`], which needs no device.
//! The [`Speaker`] renders and plays it.

mod band;
mod clock;
mod instrument;
mod render;
mod score;
mod shelf;
mod speaker;
#[cfg(test)]
mod tests;
mod timed;

pub use score::{Songbook, Sound};
pub use speaker::Speaker;
pub use timed::{Backing, Cue, Timed};

/// The interface's own clicks, and the hub's tune.
pub static FAIR: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/fair.json")));

/// What should be heard after this frame.
#[derive(Default)]
pub struct Audio {
    /// The tune to loop. It carries over from frame to frame.
    pub music: Option<Sound>,
    /// A second tune to have ready, and whether it is heard instead. The first runs on unheard meanwhile.
    pub interlude: Option<(Sound, bool)>,
    /// While set, the music is silent. Setting it cuts short any effect that is playing.
    pub paused: bool,
    /// Silences the music alone, for this frame only.
    pub is_music_hushed: bool,
    /// The tone to hold, for this frame only.
    pub tone: Option<Tone>,
    /// Music to keep time with, for this frame only. The looped tune is silent meanwhile.
    pub timed: Option<Timed>,
    /// Set by the speaker while that is being heard: the seconds by which it has moved on since the last frame.
    pub time_heard: Option<f32>,
    /// Effects to start.
    pub effects: Vec<Sound>,
}

/// A soft continuous note, which glides as it is changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// From 80 to 260.
    pub hertz: f32,
    /// Its peak, from 0 to 1.
    pub level: f32,
}

impl Audio {
    pub fn play(&mut self, effect: Sound) {
        // Two at once would only be louder.
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }
}
