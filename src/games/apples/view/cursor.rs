//! The ring that keys and pads catch with.

use super::art;
use super::layout::Field;
use crate::games::apples::rules::object::SIDE;
use crate::gfx::{Gfx, Pose, Vec2, ease, vec2};
use crate::input::Action;
use crate::ui::Ui;

/// Units a second: on setting off, so that a tap is a nudge, and after [`WIND_UP_SECONDS`].
const SPEED: [f32; 2] = [380.0, 950.0];
const WIND_UP_SECONDS: f32 = 0.2;

pub struct Cursor {
    /// In the playfield.
    pub at: Vec2,
    is_shown: bool,
    moving_for: f32,
    since_press: f32,
}

impl Cursor {
    pub fn new() -> Self {
        Self { at: Vec2::splat(SIDE / 2.0), is_shown: false, moving_for: 0.0, since_press: f32::MAX }
    }

    /// Moves it, and says where it was drawn if the player has just pressed.
    pub fn update(&mut self, seconds: f32, ui: &Ui) -> Option<Vec2> {
        self.is_shown = !ui.device().is_pointer() && !ui.spectating;
        let pressed = ui.shortcut(Action::Confirm).then_some(self.at);
        let heading = vec2(ui.axis(Action::Left, Action::Right), ui.axis(Action::Up, Action::Down));
        let speed = ease::lerp(SPEED[0], SPEED[1], (self.moving_for + seconds / 2.0) / WIND_UP_SECONDS);
        self.at = (self.at + heading * speed * seconds).clamp(Vec2::splat(30.0), Vec2::splat(SIDE - 30.0));
        self.moving_for = if heading == Vec2::ZERO { 0.0 } else { self.moving_for + seconds };
        self.since_press = if pressed.is_some() { 0.0 } else { self.since_press + seconds };
        pressed
    }

    pub fn draw(&self, field: Field, gfx: &mut Gfx) {
        let squeeze = 0.7 + 0.3 * ease::overshoot(self.since_press / 0.18);
        let opacity = if self.is_shown { 1.0 } else { 0.0 };
        gfx.sprite(
            &art::CURSOR,
            Pose::from(field.on_screen(self.at)).size(field.pose.size).swell(squeeze).fade(opacity),
        );
    }
}
