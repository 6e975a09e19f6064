//! Everything that differs between the browser and the desktop. All `unsafe` lives here.
//!
//! `web` and `native` offer the same items, so nothing above this module names a target.
#![allow(unsafe_code)]

mod texture;
pub use texture::{Patch, Region, Texture, with_backend};

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
use native as target;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
use web as target;

pub use target::{
    DeviceStorage, Drone, Host, KEEPS_PICTURE, SOUND_NOTICE, SoundJob, Tape, catch_up_on_art,
    character_starts, decode, download_progress, event_time, is_audible, is_decoded, language_pack,
    measure_lettering, opening_route, play_at, sound_clock, sound_device_works, use_language, utc_offset,
};

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// Room for ten years of training, however an editor has indented it. `web/files.js` has it too.
pub const MOST_FILE_BYTES: usize = 64 << 20;

/// A value that the web build downloads, with all that only it leads to, when it is first asked for.
///
/// Keep it in a static named `DEFERRED`, by which `tools/pack` finds it.
#[repr(C)]
pub struct Deferred<T> {
    /// That of its file, and of the route that needs it. `tools/pack` reads it from here.
    name: &'static str,
    value: T,
}

impl<T> Deferred<T> {
    pub const fn new(name: &'static str, value: T) -> Self {
        Self { name, value }
    }

    /// While there is none, ask again in a later frame.
    pub fn get(&'static self) -> Option<&'static T> {
        self.ask(true)
    }

    /// For a value that nobody is waiting for. If its download fails, nothing is told, and it is tried again later.
    pub fn get_in_background(&'static self) -> Option<&'static T> {
        self.ask(false)
    }

    /// As [`Deferred::get`] if it is awaited, and otherwise as [`Deferred::get_in_background`].
    pub fn ask(&'static self, is_awaited: bool) -> Option<&'static T> {
        // Left to itself, the optimiser would read a small value now and refer to its contents directly.
        let this = std::hint::black_box(self);
        target::has_part(std::ptr::from_ref(this).addr(), is_awaited).then_some(&this.value)
    }
}

/// How a download stands.
#[derive(PartialEq)]
pub enum Fetch<T> {
    Coming,
    /// Asking again starts afresh.
    Failed,
    Arrived(T),
}

/// Makes a WAV file from an order. It must need nothing else: on the web it runs in another instance
/// of the program, which has never been started.
pub type SoundMaker = fn(&[u8]) -> Vec<u8>;

/// The sound device's own clock, in seconds.
#[derive(Clone, Copy)]
pub struct SoundClock {
    /// That of the sound now being mixed. It may move in steps.
    pub time: f64,
    /// How much later that sound leaves the speaker.
    pub latency: f64,
}

/// Text to be drawn as one piece, in the system's bold sans-serif fonts. Its measures are in texels.
pub struct Lettering {
    pub text: String,
    pub layer: Layer,
    /// The size of the font.
    pub pixels: f32,
    /// How far [`Layer::Outline`] reaches beyond the letters.
    pub outline: f32,
    /// The left end of the baseline.
    pub pen: [f32; 2],
}

/// Lettering is drawn in layers, so that its letters can take any colour while its emoji keep their own.
/// `web/lettering.js` knows them by number.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Layer {
    /// Everything in white, fattened.
    Outline = 0,
    /// Emoji in their colours, and letters in black.
    Colors = 1,
    /// Letters in white, and all else black or clear. It is added to the layer before, so its alpha means nothing.
    Ink = 2,
}

/// Something done to the page rather than to the canvas, often by a screen reader.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum PageEvent {
    /// The address changed, to this fragment.
    Route(String),
    /// The element mirroring this widget took the focus.
    Focus(String),
    /// It was activated with neither a pointer nor a key.
    Press(String),
    /// A text field or slider was given a value.
    Set(String, String),
    /// How an errand went, for the player to read.
    Notice(Text),
    /// The text of a chosen file, with U+FFFD for any bytes that were not text.
    #[serde(skip)]
    File(String),
    /// The chosen file is over [`MOST_FILE_BYTES`].
    FileTooLarge,
    /// The browser's Back was pressed with a panel open.
    Back,
    /// Another tab or window may have written to storage.
    StorageChanged,
    /// The browser has been asked to keep storage for good, and will not.
    StorageLasts(Lifespan),
    /// The canvas may have lost its picture.
    Exposed,
    /// The page can no longer draw, and will be reloaded.
    GraphicsLost,
    /// After that, the player has asked for a file of their saves.
    Export,
    /// A [`Deferred`] that was being asked for will not be coming. Asking again starts afresh.
    DownloadFailed,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Lifespan {
    /// Since the last visit.
    AWeek,
    ThisVisit,
}

/// What the page needs to know of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct PageState {
    /// How many presses of Back it would take to close every panel.
    pub panels: usize,
    /// Whether a run is going on, so that the screen must stay awake.
    pub is_playing: bool,
    /// Whether the hub is showing with nothing over it, so that a reload would interrupt nothing.
    pub is_idle: bool,
    /// Whether nothing has moved for a while, so that a few frames a second will do.
    pub is_still: bool,
    /// Whether anything is held only in memory.
    pub has_unsaved: bool,
    /// Whether the player has made something, so that the browser should be asked to keep storage for good.
    pub has_made_something: bool,
}

/// Something for the device to do on the player's behalf.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// Hands over a file.
    Download {
        name: String,
        text: String,
    },
    /// Prints a page through the browser. Natively it is handed over as a file of this name.
    Print {
        name: String,
        html: String,
    },
    /// By the system's share sheet, or else the clipboard.
    Share {
        text: String,
        url: String,
    },
    /// Shares the picture that the host was last given, as a PNG file of this name.
    SharePicture {
        name: String,
        text: String,
        url: Option<String>,
    },
    /// Hands over that file.
    SavePicture {
        name: String,
    },
    /// Asks for a file, which arrives as [`PageEvent::File`].
    ChooseFile,
    ToggleFullscreen,
}

/// Opaque pixels, from the top row down.
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// One connected gamepad, or anything that claims to be one.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
pub struct Pad {
    pub id: u32,
    /// Whether its buttons and axes are known to be in the W3C standard layout.
    pub is_standard: bool,
    /// One bit for each button.
    pub buttons: u32,
    /// From -1 to 1. In that layout the first two are the left stick, with y pointing down.
    pub axes: Vec<f32>,
    /// When it last changed, by [`Host::clock`], if that is known.
    pub changed: Option<f64>,
}

/// What the player's system says about them before they touch anything.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct System {
    /// Of the site, to begin links with. The native game has none.
    pub address: String,
    pub can_fill_screen: bool,
    pub can_share_files: bool,
    /// Whether the page has reloaded itself after losing its graphics.
    pub is_recovering: bool,
    /// The code of our language that is nearest to the browser's or the system's.
    pub language: String,
    /// On a site of one game, its id. There is then no hub, and no ticket office.
    pub only_game: Option<String>,
    pub reduced_motion: bool,
    pub touch_screen: bool,
}

/// Storage is blocked, full or unreadable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

/// A small key-value store that outlives the program.
pub trait Storage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Unavailable>;
    /// Replaces the whole value or, on failure, leaves the old one.
    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), Unavailable>;
    fn remove(&mut self, key: &str);
    /// A number that changes whenever the value does.
    fn stamp(&self, key: &str) -> u64 {
        FxBuildHasher.hash_one(self.read(key).ok())
    }
}
