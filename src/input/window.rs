//! Turns the window's events into signals. On the web, `web/input.js` feeds them in from the whole page.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::{Action, Contact, Device, Frame, Pointer, Signal, keys};
use crate::platform::{self, PageEvent};
use crate::save::Keys;

const MOUSE: u64 = u64::MAX;

/// Something that happened to the window, before the player's keys and the screen's scale give it a meaning.
pub enum WindowEvent {
    /// When the next event happened, by the host's clock, if that is known.
    Time(Option<f64>),
    KeyDown {
        code: KeyCode,
        shift: bool,
        repeat: bool,
    },
    KeyUp(KeyCode),
    Typed(char),
    /// At a place in pixels.
    Pointer(u64, Contact, Vec2),
    FocusLost,
    FocusGained,
}

/// Gathers events, and hands them to a function once a frame.
pub struct Window<F> {
    events: Vec<WindowEvent>,
    frame: F,
}

impl<F: FnMut(Vec<WindowEvent>)> Window<F> {
    pub fn new(frame: F) -> Self {
        Self { events: Vec::new(), frame }
    }

    fn push_timed(&mut self, event: WindowEvent) {
        self.events.extend([WindowEvent::Time(platform::event_time()), event]);
    }
}

impl<F: FnMut(Vec<WindowEvent>)> EventHandler for Window<F> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        (self.frame)(std::mem::take(&mut self.events));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(WindowEvent::Pointer(MOUSE, Contact::Move, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push_timed(WindowEvent::Pointer(MOUSE, Contact::Down, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push_timed(WindowEvent::Pointer(MOUSE, Contact::Up, vec2(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let contact = match phase {
            TouchPhase::Started => Contact::Down,
            TouchPhase::Moved => Contact::Move,
            TouchPhase::Ended => Contact::Up,
            TouchPhase::Cancelled => Contact::Cancel,
        };
        self.push_timed(WindowEvent::Pointer(id, contact, vec2(x, y)));
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        if !(modifiers.ctrl || modifiers.alt || modifiers.logo) {
            self.push_timed(WindowEvent::KeyDown { code, shift: modifiers.shift, repeat });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        self.push_timed(WindowEvent::KeyUp(code));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // macOS reports arrows and function keys as private characters, and X11 from U+FE00 up. Emoji need U+FE0F.
        let is_key =
            matches!(character, '\u{e000}'..='\u{f8ff}' | '\u{fe00}'..='\u{fe0e}' | '\u{fe10}'..='\u{ffff}');
        if !character.is_control() && !is_key && !modifiers.logo {
            self.events.push(WindowEvent::Typed(character));
        }
    }

    fn window_minimized_event(&mut self) {
        self.events.push(WindowEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.push(WindowEvent::FocusGained);
    }
}

#[derive(Default)]
pub struct WindowReader {
    /// Each key that is down, with what it meant then. It may since have been given another meaning.
    down: Vec<(KeyCode, Action)>,
}

impl WindowReader {
    pub fn read(&mut self, event: WindowEvent, frame: Frame, keys: &Keys, signals: &mut Vec<Signal>) {
        match event {
            WindowEvent::Time(time) => signals.push(frame.age_of(time)),
            WindowEvent::KeyDown { code, shift, repeat } => {
                signals.extend(keys::choosable(code).filter(|_| !repeat).map(Signal::Key));
                let Some(press) = keys::press(code, shift, repeat, keys) else {
                    return signals.extend((!repeat).then_some(Signal::OtherPress));
                };
                if !self.down.contains(&(code, press.action)) {
                    self.down.push((code, press.action));
                }
                signals.push(Signal::Press(press));
            }
            WindowEvent::KeyUp(code) => {
                let released = self.down.extract_if(.., |(other, _)| *other == code);
                signals.extend(released.map(|(_, action)| Signal::Release(action)));
            }
            WindowEvent::Typed(letter) => signals.push(Signal::Typed(letter)),
            WindowEvent::Pointer(id, contact, pixels) => {
                let device = if id == MOUSE { Device::Mouse } else { Device::Touch };
                signals.push(Signal::Pointer(Pointer {
                    id,
                    device,
                    contact,
                    at: pixels / frame.pixels_per_unit,
                }));
            }
            WindowEvent::FocusLost => {
                self.down.clear();
                signals.push(Signal::FocusLost);
            }
            // Another window may have been played in meanwhile.
            WindowEvent::FocusGained => signals.push(Signal::Page(PageEvent::StorageChanged)),
        }
    }

    pub fn holds(&self, action: Action) -> bool {
        self.down.iter().any(|(_, other)| *other == action)
    }
}
