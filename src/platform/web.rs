//! The browser's side of the platform. Each import is implemented in `web/imports.js`.

use macroquad::miniquad::RawId;
use serde::de::DeserializeOwned;

use super::texture::with_backend;
use super::{
    Errand, Fetch, Image, Lettering, Pad, PageEvent, PageState, Patch, Region, SoundClock, SoundMaker,
    Storage, System, Texture, Unavailable,
};
use crate::json::Json;

/// Bytes lent to JavaScript for the length of one call: their address, then their length.
#[repr(C)]
struct Lent(*const u8, usize);

fn lend(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Lent {
    Lent(bytes.as_ref().as_ptr(), bytes.as_ref().len())
}

const MISSING: i32 = -1;

/// A canvas goes on showing the last frame that was drawn.
pub const KEEPS_PICTURE: bool = true;

// Functions that answer with text return its length, and `take_answer` then fetches it.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn take_answer(into: *mut u8);
    safe fn page_has_part(address: usize, is_awaited: bool) -> bool;
    safe fn page_download_progress() -> f32;
    safe fn page_is_audible() -> bool;
    safe fn page_clock() -> f64;
    safe fn page_event_time() -> f64;
    safe fn page_date() -> f64;
    safe fn page_pixel_ratio() -> f32;
    safe fn page_route() -> i32;
    safe fn page_system() -> i32;
    safe fn page_events() -> i32;
    safe fn page_file() -> i32;
    safe fn page_pads() -> i32;
    safe fn page_utc_offset(seconds: f64) -> i32;
    safe fn page_show_state(json: &Lent);
    safe fn page_show_route(route: &Lent, replace: bool);
    safe fn page_show_mirror(json: &Lent);
    safe fn page_run_errand(json: &Lent);
    safe fn page_keep_picture(width: u32, height: u32, rgba: &Lent);
    safe fn page_language_pack(code: &Lent) -> i32;
    safe fn page_use_language(code: &Lent);
    safe fn page_add_font(font: &Lent);
    safe fn page_panic(message: &Lent);
    safe fn job_start(make: *const (), order: &Lent);
    safe fn job_is_done() -> bool;
    safe fn sound_time() -> f64;
    safe fn sound_latency() -> f64;
    safe fn sound_time_next(time: f64, skipped: f64);
    safe fn tone_hold(hertz: f32, gain: f32, harmonics: &[f32; 4]);
    safe fn storage_read(key: &Lent) -> i32;
    safe fn storage_write(key: &Lent, value: &Lent) -> bool;
    safe fn storage_remove(key: &Lent);
    safe fn storage_stamp(key: &Lent) -> u32;
    safe fn texture_write_svg(texture: u32, region: &[u32; 4], margin: u32, svg: &Lent);
    safe fn texture_take_patches(texture: u32, x: u32, y: u32) -> i32;
    safe fn texture_write_art(milliseconds: u32) -> bool;
    safe fn texture_write_lettering(
        texture: u32,
        region: &[u32; 4],
        text: &Lent,
        layer: u32,
        measures: &[f32; 4],
    );
    safe fn text_measure(text: &Lent) -> f32;
    safe fn text_character_starts(text: &Lent) -> i32;
}

/// Fetches the answer to the call that has just returned `length`.
fn answer(length: i32) -> Vec<u8> {
    let mut bytes = vec![0; length as usize];
    // SAFETY: the glue writes exactly the number of bytes that it last announced.
    unsafe { take_answer(bytes.as_mut_ptr()) };
    bytes
}

fn json_answer<T: DeserializeOwned + Default>(length: i32) -> T {
    let text = (length != MISSING).then(|| String::from_utf8(answer(length)).ok()).flatten();
    text.and_then(|text| Json::parse(&text).ok()?.read().ok()).unwrap_or_default()
}

/// The fragment of the page's address. The app itself deals with one that it does not know.
pub fn opening_route(_routes: &[String], _is_known: impl Fn(&str) -> bool) -> String {
    String::from_utf8_lossy(&answer(page_route())).into_owned()
}

/// The page around the canvas.
pub struct Host;

impl Host {
    /// `field_font` is lent to the page so that its text fields match the canvas.
    pub fn new(field_font: &[u8]) -> Self {
        // miniquad sets a hook of its own on starting, so this cannot be done sooner.
        std::panic::set_hook(Box::new(|panic| page_panic(&lend(&panic.to_string()))));
        page_add_font(&lend(field_font));
        Self
    }

    /// Seconds on a clock that never goes back.
    pub fn clock(&self) -> f64 {
        page_clock()
    }

    /// Seconds since 1970, which may jump.
    pub fn date(&self) -> f64 {
        page_date()
    }

    pub fn pixel_ratio(&self) -> f32 {
        page_pixel_ratio()
    }

    pub fn system(&self) -> System {
        json_answer(page_system())
    }

    pub fn page_events(&mut self) -> Vec<PageEvent> {
        let mut events: Vec<_> = json_answer(page_events());
        // A file comes by itself, since it may be too large to copy about.
        let length = page_file();
        if length != MISSING {
            events.push(PageEvent::File(decode(answer(length))));
        }
        events
    }

    pub fn pads(&mut self) -> Vec<Pad> {
        json_answer(page_pads())
    }

    pub fn show_state(&mut self, state: PageState) {
        page_show_state(&lend(&serde_json::to_vec(&state).expect("the state is plain data")));
    }

    pub fn show_route(&mut self, route: &str, replace: bool) {
        page_show_route(&lend(route), replace);
    }

    pub fn run(&mut self, errand: Errand) {
        page_run_errand(&lend(&serde_json::to_vec(&errand).expect("an errand is plain data")));
    }

    pub fn keep_picture(&mut self, image: Image) {
        page_keep_picture(image.width, image.height, &lend(&image.rgba));
    }

    pub fn show_mirror(&mut self, json: &str) {
        page_show_mirror(&lend(json));
    }
}

/// A pack is never freed, so keep it.
pub fn language_pack(code: &str) -> Fetch<&'static str> {
    match page_language_pack(&lend(code)) {
        MISSING => Fetch::Coming,
        ..MISSING => Fetch::Failed,
        length => Fetch::Arrived(decode(answer(length)).leak()),
    }
}

pub fn use_language(code: &'static str) {
    page_use_language(&lend(code));
}

/// The browser has already made text of whatever it hands over.
pub fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("the page sends UTF-8")
}

/// The seconds by which the player's clocks are ahead of UTC at a moment.
pub fn utc_offset(seconds: u32) -> i32 {
    page_utc_offset(seconds.into())
}

/// The browser's `localStorage`.
#[derive(Default)]
pub struct DeviceStorage {}

impl Storage for DeviceStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        match storage_read(&lend(key)) {
            MISSING => Ok(None),
            ..MISSING => Err(Unavailable),
            length => Ok(Some(answer(length))),
        }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), Unavailable> {
        storage_write(&lend(key), &lend(value)).then_some(()).ok_or(Unavailable)
    }

    fn remove(&mut self, key: &str) {
        storage_remove(&lend(key));
    }

    /// The page can tell without copying the value.
    fn stamp(&self, key: &str) -> u64 {
        storage_stamp(&lend(key)).into()
    }
}

/// Its place in `GL.textures`.
fn texture_number(texture: &Texture) -> u32 {
    // SAFETY: the glue only writes texels, and restores the binding that miniquad has cached.
    let RawId::OpenGl(id) = with_backend(|gl| unsafe { gl.texture_raw_id(texture.0) });
    id
}

pub(super) fn write_svg(texture: &Texture, to: Region, margin: u32, svg: &str) {
    texture_write_svg(texture_number(texture), &[to.x, to.y, to.width, to.height], margin, &lend(svg));
}

/// `web/painter/patches.js` gives nine bytes for each.
pub(super) fn take_patches(texture: &Texture, region: Region) -> Option<Vec<Patch>> {
    let length = texture_take_patches(texture_number(texture), region.x, region.y);
    let patch = |bytes: &[u8]| Patch {
        corners: [0, 2, 4, 6].map(|at| [f32::from(bytes[at]) / 255.0, f32::from(bytes[at + 1]) / 255.0]),
        is_solid: bytes[8] != 0,
    };
    (length != MISSING).then(|| answer(length).chunks(9).map(patch).collect())
}

pub(super) fn write_lettering(texture: &Texture, to: Region, lettering: &Lettering) {
    let Lettering { ref text, layer, pixels, outline, pen: [x, y] } = *lettering;
    let region = [to.x, to.y, to.width, to.height];
    texture_write_lettering(
        texture_number(texture),
        &region,
        &lend(text),
        layer as u32,
        &[pixels, outline, x, y],
    );
}

/// In ems.
pub fn measure_lettering(text: &str) -> f32 {
    text_measure(&lend(text))
}

/// The browser's own Unicode tables cost no download.
pub fn character_starts(text: &str) -> Vec<usize> {
    json_answer(text_character_starts(&lend(text)))
}

/// Spends about this long on the SVG that textures are waiting for, and says whether that was the last of it.
pub fn catch_up_on_art(milliseconds: u32) -> bool {
    texture_write_art(milliseconds)
}

/// A tone that glides, which the browser has an oscillator for.
pub struct Drone {
    harmonics: &'static [f32; 4],
    held: Option<(f32, f32)>,
}

impl Drone {
    pub fn new(harmonics: &'static [f32; 4], _encode: fn(&[f32]) -> Vec<u8>) -> Self {
        Self { harmonics, held: None }
    }

    /// Sounds at this pitch and gain, or falls silent.
    pub fn hold(&mut self, _device: &quad_snd::AudioContext, tone: Option<(f32, f32)>) {
        let before = std::mem::replace(&mut self.held, tone);
        if let Some((hertz, gain)) = tone.or(before.map(|(hertz, _)| (hertz, 0.0))).filter(|_| tone != before)
        {
            tone_hold(hertz, gain, self.harmonics);
        }
    }
}

/// A sound that `web/job.js` is making in a worker. Starting another abandons it.
pub struct SoundJob;

impl SoundJob {
    pub fn start(make: SoundMaker, order: Vec<u8>) -> Self {
        job_start(make as *const (), &lend(&order));
        Self
    }

    pub fn finish(&mut self, device: &quad_snd::AudioContext) -> Option<quad_snd::Sound> {
        // The glue takes an empty file to mean the job's, which thus never passes through this memory.
        job_is_done().then(|| quad_snd::Sound::load(device, &[]))
    }

    pub fn finish_tape(&mut self, device: &quad_snd::AudioContext) -> Option<Tape> {
        self.finish(device).map(|sound| Tape { sound, skipped: 0.0 })
    }
}

/// How far ahead a timed sound is given to the browser. It is then played on time through any shorter stall.
pub const SOUND_NOTICE: f64 = 0.6;

pub fn sound_clock() -> Option<SoundClock> {
    is_audible().then(|| SoundClock { time: sound_time(), latency: sound_latency() })
}

pub fn play_at(
    sound: &quad_snd::Sound,
    device: &quad_snd::AudioContext,
    time: f64,
    volume: f32,
) -> quad_snd::Playback {
    sound_time_next(time, 0.0);
    sound.play(device, quad_snd::PlaySoundParams { looped: false, volume })
}

/// A long sound that can be started part of the way through.
pub struct Tape {
    sound: quad_snd::Sound,
    skipped: f64,
}

impl Tape {
    /// Winding takes no time. This is for the rest of the frame.
    pub const WINDING_SECONDS: f64 = 0.05;

    pub fn wind(&mut self, _device: &quad_snd::AudioContext, seconds: f64) {
        self.skipped = seconds;
    }

    pub fn play_at(&self, device: &quad_snd::AudioContext, time: f64, volume: f32) {
        sound_time_next(time, self.skipped);
        self.sound.play(device, quad_snd::PlaySoundParams { looped: false, volume });
    }

    pub fn set_volume(&self, device: &quad_snd::AudioContext, volume: f32) {
        self.sound.set_volume(device, volume);
    }

    pub fn stop(&self, device: &quad_snd::AudioContext) {
        self.sound.stop(device);
    }

    pub fn delete(self, device: &quad_snd::AudioContext) {
        self.sound.delete(device);
    }
}

/// When the key or the pointer that is now being reported moved, by [`Host::clock`].
pub fn event_time() -> Option<f64> {
    Some(page_event_time())
}

/// Runs in the worker, whose memory is then thrown away whole. The order is the answer that awaits.
#[unsafe(no_mangle)]
#[expect(improper_ctypes_definitions, reason = "JavaScript only hands back the pointer that it was given")]
extern "C" fn run_job(make: SoundMaker, order_length: i32) -> &'static Lent {
    Box::leak(Box::new(lend(make(&answer(order_length)).leak())))
}

pub(super) fn has_part(address: usize, is_awaited: bool) -> bool {
    page_has_part(address, is_awaited)
}

/// How much of the parts that are on their way has come, from 0 to 1.
pub fn download_progress() -> f32 {
    page_download_progress()
}

pub fn sound_device_works() -> bool {
    true
}

/// The browser decodes in the background, and a sound played sooner stays silent.
pub fn is_decoded(sound: &quad_snd::Sound) -> bool {
    sound.is_loaded()
}

/// Sounds played before the player has touched the page would wait, and then be heard all at once.
pub fn is_audible() -> bool {
    page_is_audible()
}

/// The standard library calls these for views, and has its own copy of `libm` for the purpose. With the rules' copy
/// in its place, a page downloads only one.
mod trigonometry {
    #[unsafe(no_mangle)]
    extern "C" fn sinf(angle: f32) -> f32 {
        libm::sinf(angle)
    }

    #[unsafe(no_mangle)]
    extern "C" fn cosf(angle: f32) -> f32 {
        libm::cosf(angle)
    }
}
