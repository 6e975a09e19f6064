//! Everything that differs between the browser and the desktop. All `unsafe` lives here.
//!
//! `web` and `native` offer the same items, so nothing above this module names a target.
#![allow(unsafe_code)]

mod texture;
pub use texture::{Region, Texture, with_backend};

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
use native as target;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
use web as target;

pub use target::{
    DeviceStorage, Drone, Host, SoundJob, catch_up_on_art, is_audible, is_decoded, opening_route,
    sound_device_works,
};

use serde::{Deserialize, Serialize};

/// Larger than browsers allow a whole site, so no real save is refused. `web/errands.js` has it too.
pub const MOST_FILE_BYTES: usize = 8 << 20;

/// A value that the web build downloads, with all that only it leads to, when it is first asked for.
///
/// Keep it in a static named `DEFERRED`, by which `scripts/pack` finds it.
#[repr(C)]
pub struct Deferred<T> {
    /// That of its file, and of the route that needs it. `scripts/pack` reads it from here.
    name: &'static str,
    value: T,
}

impl<T> Deferred<T> {
    pub const fn new(name: &'static str, value: T) -> Self {
        Self { name, value }
    }

    /// While there is none, ask again in a later frame.
    pub fn get(&'static self) -> Option<&'static T> {
        // Left to itself, the optimiser would read a small value now and refer to its contents directly.
        let this = std::hint::black_box(self);
        target::has_part(std::ptr::from_ref(this).addr()).then_some(&this.value)
    }
}

/// Makes a WAV file from an order. It must need nothing else: on the web it runs in another instance
/// of the program, which has never been started.
pub type SoundMaker = fn(&[u8]) -> Vec<u8>;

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
    Notice(String),
    /// The bytes of a chosen file, in base64.
    File(String),
    /// A [`Deferred`] that was being asked for will not be coming. Asking again starts afresh.
    DownloadFailed,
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
    /// By the system's share sheet, or else the clipboard.
    Share {
        text: String,
        url: String,
    },
    /// Asks for a file, which arrives as [`PageEvent::File`].
    ChooseFile,
    ToggleFullscreen,
}

/// Every connected gamepad, merged into one.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub struct Pad {
    /// One bit for each button, numbered as in the W3C standard layout.
    pub buttons: u32,
    /// The left stick, from -1 to 1, with y pointing down.
    pub stick: (f32, f32),
}

/// What the player's system says about them before they touch anything.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct System {
    /// Of the site, to begin links with. The native game has none.
    pub address: String,
    pub can_fill_screen: bool,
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
}
