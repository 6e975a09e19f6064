//! Reads macroquad's raw events. On the web, `web/input.js` feeds them in from the whole page.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, clear_input_queue, simulate_mouse_with_touch};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::{Contact, Device, Pointer, Signal, keys};
use crate::save::Keys;

const MOUSE: u64 = u64::MAX;

pub struct WindowReader {
    subscriber: usize,
}

impl WindowReader {
    pub fn new() -> Self {
        // With this on, a cancelled touch leaves the mouse button down.
        simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber() }
    }

    pub fn read(&mut self, pixels_per_unit: f32, keys: Keys, signals: &mut Vec<Signal>) {
        repeat_all_miniquad_input(&mut Listener { pixels_per_unit, keys, signals }, self.subscriber);
        // macroquad queues typed characters for its own API too, without limit.
        clear_input_queue();
    }
}

struct Listener<'a> {
    pixels_per_unit: f32,
    keys: Keys,
    signals: &'a mut Vec<Signal>,
}

impl Listener<'_> {
    fn pointer(&mut self, id: u64, contact: Contact, x: f32, y: f32) {
        let device = if id == MOUSE { Device::Mouse } else { Device::Touch };
        self.signals.push(Signal::Pointer(Pointer {
            id,
            device,
            contact,
            at: vec2(x, y) / self.pixels_per_unit,
        }));
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(MOUSE, Contact::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, Contact::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, Contact::Up, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let contact = match phase {
            TouchPhase::Started => Contact::Down,
            TouchPhase::Moved => Contact::Move,
            TouchPhase::Ended => Contact::Up,
            TouchPhase::Cancelled => Contact::Cancel,
        };
        self.pointer(id, contact, x, y);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        if !(modifiers.ctrl || modifiers.alt || modifiers.logo) {
            self.signals.extend(keys::choosable(key).filter(|_| !repeat).map(Signal::Key));
            self.signals.extend(keys::press(key, modifiers.shift, repeat, &self.keys).map(Signal::Press));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.signals
            .extend(keys::press(key, false, false, &self.keys).map(|press| Signal::Release(press.action)));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // X11 reports arrows and function keys as characters from U+FE00 up.
        if !character.is_control() && character < '\u{e000}' && !modifiers.logo {
            self.signals.push(Signal::Typed(character));
        }
    }

    fn window_minimized_event(&mut self) {
        self.signals.push(Signal::FocusLost);
    }
}
