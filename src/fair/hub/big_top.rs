//! The big top, where A Night at the Fair is, on its hill in the middle of the hub.

use super::grounds::hill;
use super::layout::HubLayout;
use crate::fair::night;
use crate::gfx::fairground::Light;
use crate::gfx::palette::INK;
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, fairground, sprite, vec2};
use crate::ui::{Feel, Layout};

static TENT: Sprite = sprite!("night/tent");
const BOARD_HEIGHT: f32 = 28.0;

pub fn light(place: Rect, feel: Feel) -> Light {
    Light {
        centre: place.center(),
        radii: place.size() * vec2(1.0, 1.2),
        strength: 0.6 + 0.4 * feel.attention,
    }
}

pub fn draw_tent(layout: &HubLayout, feel: Feel, gfx: &mut Gfx) {
    let place = layout.big_top;
    let size = (1.08 * place.w / TENT.extent().w).min((place.h + 20.0) / TENT.extent().h);
    let pose = Pose::at(place.center().x, place.bottom() + 4.0).size(size);
    hill(pose, layout, gfx);
    gfx.sprite(&TENT, pose.swell(1.0 + 0.04 * feel.attention - 0.03 * feel.press));
}

/// It hangs in front of the booths' flags.
pub fn draw_board(layout: &HubLayout, feel: Feel, seconds: f32, gfx: &mut Gfx) {
    let (place, name) = (layout.big_top, (night::INFO.name)());
    let style = TextStyle::new(Face::Title, 22.0).color(INK).shrunk_to(&name, place.w - 16.0);
    let half = vec2(style.width(&name) / 2.0 + 10.0, BOARD_HEIGHT / 2.0);
    let board = Rect::new(-half.x, -half.y, 2.0 * half.x, 2.0 * half.y);
    let pose = Pose::at(place.center().x, place.bottom() - half.y + 5.0)
        .swell(1.0 + 0.06 * feel.attention - 0.04 * feel.press);
    gfx.group(pose, |gfx| {
        gfx.rounded(board, 10.0, INK);
        gfx.rounded(board.inset(2.5), 8.0, Fill::GOLD);
        gfx.text(&name, Vec2::ZERO, style);
        for bulb in 0..9 {
            let chase = 1.0 + 0.3 * ease::wave(gfx.idle(seconds) - bulb as f32 / 4.0);
            let at = Pose::at(board.w * (bulb as f32 - 4.0) / 9.0, board.y).size(0.55);
            gfx.sprite(&fairground::BULB, at.swell(chase + 0.5 * feel.attention));
        }
    });
}
