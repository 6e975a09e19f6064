//! Words and numbers that float up from where they were earned.

use super::{Color, Face, Gfx, Pose, TextStyle, Vec2, ease};
use crate::text::Text;

const SECONDS: f32 = 0.9;

#[derive(Default)]
pub struct Popups {
    live: Vec<Popup>,
}

struct Popup {
    text: Text,
    at: Vec2,
    color: Color,
    age: f32,
}

impl Popups {
    pub fn add(&mut self, text: Text, at: Vec2, color: Color) {
        self.live.push(Popup { text, at, color, age: 0.0 });
    }

    #[cfg(test)]
    pub fn texts(&self) -> Vec<String> {
        self.live.iter().map(|popup| popup.text.to_string()).collect()
    }

    pub fn advance(&mut self, seconds: f32) {
        for popup in &mut self.live {
            popup.age += seconds;
        }
        self.live.retain(|popup| popup.age < SECONDS);
    }

    pub fn draw(&self, size: f32, gfx: &mut Gfx) {
        self.draw_at(size, |at| at, gfx);
    }

    /// For a picture that is turned or stretched, which words must not be. `place` gives where each began.
    pub fn draw_at(&self, size: f32, place: impl Fn(Vec2) -> Vec2, gfx: &mut Gfx) {
        for Popup { text, at, color, age } in &self.live {
            let moving = if gfx.is_calm() { SECONDS } else { *age };
            let style = TextStyle::new(Face::Title, size).color(*color).outlined(size / 9.0);
            let at = gfx.onto_screen(place(*at), style.width(text) / 2.0 + style.outline.0);
            let pose = Pose::from(at - Vec2::Y * 1.3 * size * ease::out(moving / SECONDS));
            gfx.group(pose.swell(ease::overshoot(moving / 0.15)).fade((SECONDS - age) / 0.25), |gfx| {
                gfx.text(text, Vec2::ZERO, style)
            });
        }
    }
}
