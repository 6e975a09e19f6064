//! The desktop's side of the platform.

mod arguments;
mod drone;
mod files;
mod gamepad;
mod language;
mod lettering;
mod timing;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use chrono::{DateTime, Local};
use macroquad::miniquad::window;
use resvg::{tiny_skia, usvg};

pub use arguments::opening_route;
pub use drone::Drone;
pub use files::DeviceStorage;
pub use language::{language_pack, use_language};
pub(super) use lettering::write_lettering;
pub use lettering::{character_starts, measure_lettering};
pub use timing::{SOUND_NOTICE, Tape, play_at};

use super::{
    Errand, Image, MOST_FILE_BYTES, Pad, PageEvent, PageState, Patch, Region, SoundClock, SoundMaker, System,
    Texture,
};
use crate::text::text;

/// miniquad swaps the window's buffers after every frame, whether or not it was drawn.
pub const KEEPS_PICTURE: bool = false;

static SOUND_DEVICE_WORKS: AtomicBool = AtomicBool::new(true);

/// The desktop around the window. It has no address bar and no page to mirror into.
pub struct Host {
    started: Instant,
    gamepads: Option<gilrs::Gilrs>,
    events: Vec<PageEvent>,
    is_fullscreen: bool,
    /// As a PNG file.
    picture: Vec<u8>,
}

impl Host {
    pub fn new(_field_font: &[u8]) -> Self {
        notice_a_dying_sound_thread();
        Self {
            started: Instant::now(),
            gamepads: gilrs::Gilrs::new().ok(),
            events: Vec::new(),
            is_fullscreen: false,
            picture: Vec::new(),
        }
    }

    /// Seconds on a clock that never goes back.
    pub fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// Seconds since 1970, which may jump.
    pub fn date(&self) -> f64 {
        macroquad::miniquad::date::now()
    }

    pub fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn system(&self) -> System {
        let language = language::nearest(sys_locale::get_locales()).to_owned();
        System { can_fill_screen: true, language, ..System::default() }
    }

    pub fn page_events(&mut self) -> Vec<PageEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn run(&mut self, errand: Errand) {
        let event = match errand {
            Errand::Download { name, text } | Errand::Print { name, html: text } => {
                export(name, text.as_bytes())
            }
            // A window has no share sheet, and says so in its `System`.
            Errand::SavePicture { name } | Errand::SharePicture { name, .. } => export(name, &self.picture),
            Errand::Share { text, url } => {
                window::clipboard_set(&format!("{text} {url}"));
                PageEvent::Notice(text!(native::copied))
            }
            Errand::ChooseFile => match files::latest_export() {
                Ok(bytes) if bytes.len() > MOST_FILE_BYTES => PageEvent::FileTooLarge,
                Ok(bytes) => PageEvent::File(decode(bytes)),
                Err(problem) => PageEvent::Notice(problem),
            },
            Errand::ToggleFullscreen => {
                self.is_fullscreen = !self.is_fullscreen;
                return window::set_fullscreen(self.is_fullscreen);
            }
        };
        self.events.push(event);
    }

    pub fn keep_picture(&mut self, Image { width, height, rgba }: Image) {
        let pixels =
            tiny_skia::PixmapRef::from_bytes(&rgba, width, height).expect("an image has all its pixels");
        self.picture = pixels.encode_png().expect("memory can be written to");
    }

    pub fn pads(&mut self) -> Vec<Pad> {
        self.gamepads.as_mut().map(gamepad::poll).unwrap_or_default()
    }

    pub fn show_route(&mut self, _route: &str, _replace: bool) {}

    pub fn show_mirror(&mut self, _json: &str) {}

    pub fn show_state(&mut self, _state: PageState) {}
}

/// Saves a file for the player, and says how that went.
fn export(name: String, contents: &[u8]) -> PageEvent {
    PageEvent::Notice(match files::export(&name, contents) {
        Ok(path) => text!(native::saved, path = path.display().to_string()),
        Err(error) => text!(native::not_saved, name, error = error.to_string()),
    })
}

/// As UTF-8, or as a byte order mark says, with U+FFFD for any bytes that are not text.
pub fn decode(bytes: Vec<u8>) -> String {
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The seconds by which the player's clocks are ahead of UTC at a moment.
pub fn utc_offset(seconds: u32) -> i32 {
    let moment = DateTime::from_timestamp(seconds.into(), 0).unwrap_or_default();
    moment.with_timezone(&Local).offset().local_minus_utc()
}

/// Without a device quad-snd's thread panics, and every later call to it prints an error.
/// The panic is the only sign that it gives, so listen for that.
fn notice_a_dying_sound_thread() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let in_background = thread::current().name() != Some("main");
        if in_background && panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
            SOUND_DEVICE_WORKS.store(false, Ordering::SeqCst);
            eprintln!("sideshow: no sound device, so playing in silence");
        } else {
            report(panic);
        }
    }));
}

/// A sound that another thread is making.
pub struct SoundJob(Option<JoinHandle<Vec<u8>>>);

impl SoundJob {
    pub fn start(make: SoundMaker, order: Vec<u8>) -> Self {
        Self(Some(thread::spawn(move || make(&order))))
    }

    pub fn finish(&mut self, device: &quad_snd::AudioContext) -> Option<quad_snd::Sound> {
        Some(quad_snd::Sound::load(device, &self.take_wav()?))
    }

    pub fn finish_tape(&mut self, _device: &quad_snd::AudioContext) -> Option<Tape> {
        self.take_wav().map(Tape::new)
    }

    fn take_wav(&mut self) -> Option<Vec<u8>> {
        Some(self.0.take_if(|thread| thread.is_finished())?.join().expect("tests render every score"))
    }
}

pub fn sound_clock() -> Option<SoundClock> {
    sound_device_works().then(timing::clock)
}

/// A window's events carry no time.
pub fn event_time() -> Option<f64> {
    None
}

pub(super) fn has_part(_address: usize, _is_awaited: bool) -> bool {
    true
}

pub fn download_progress() -> f32 {
    1.0
}

pub fn sound_device_works() -> bool {
    SOUND_DEVICE_WORKS.load(Ordering::SeqCst)
}

pub fn is_audible() -> bool {
    true
}

pub fn is_decoded(_sound: &quad_snd::Sound) -> bool {
    true
}

pub(super) fn write_svg(texture: &Texture, to: Region, margin: u32, svg: &str) {
    let tree =
        usvg::Tree::from_str(svg, &Default::default(), &Default::default()).expect("tests parse all art");
    let mut pixels = tiny_skia::Pixmap::new(to.width, to.height).expect("regions are never empty");
    let across = (to.width - 2 * margin) as f32 / tree.size().width();
    let down = (to.height - 2 * margin) as f32 / tree.size().height();
    let fit = tiny_skia::Transform::from_row(across, 0.0, 0.0, down, margin as f32, margin as f32);
    resvg::render(&tree, fit, &mut pixels.as_mut());
    texture.write_pixels(to, pixels.data());
}

/// A desktop's GPU has pixels to spare, so sprites are drawn whole.
pub(super) fn take_patches(_texture: &Texture, _region: Region) -> Option<Vec<Patch>> {
    Some(Vec::new())
}

pub fn catch_up_on_art(_milliseconds: u32) -> bool {
    true
}
