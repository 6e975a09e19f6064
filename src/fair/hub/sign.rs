//! The fairground's name, in lights.

use crate::gfx::fairground::Light;
use crate::gfx::palette::INK;
use crate::gfx::{Align, Color, Face, Fill, Gfx, Rect, TextStyle, Vec2, ease, vec2};
use crate::sim::Limited;
use crate::text::text;

fn letter_size(area: Rect) -> f32 {
    area.h.min(area.w / 5.3).round()
}

/// It brightens when it is poked, which shows with reduced motion.
pub fn light(area: Rect, since_poke: f32) -> Light {
    let strength = if since_poke < 1.5 { 0.85 } else { 0.45 };
    Light { centre: area.center(), radii: vec2(3.8, 1.3) * letter_size(area), strength }
}

/// Its letters jump one after another when it is poked.
pub fn draw(area: Rect, seconds: f32, since_poke: f32, gfx: &mut Gfx) {
    let name = text!(hub::sign);
    let style = TextStyle::new(Face::Title, letter_size(area)).align(Align::Left);
    let unit = style.size / 100.0;
    let time = gfx.idle(seconds);
    let rim = Color::from_hex(0xc2384f);
    // An outline is the whole letter, fattened, so those behind need no face.
    let faceless = style.color(INK.with_alpha(0.0));
    let layers = [
        (6.0, TextStyle { outline: (8.0 * unit, INK), ..faceless }),
        (5.0, TextStyle { outline: (2.4 * unit, rim), ..faceless }),
        (0.0, style.fill(Fill::GOLD)),
    ];
    for (drop, layer) in layers {
        let mut x =
            area.center().x - (style.width(&name) + 4.0 * unit * (name.chars().count() - 1) as f32) / 2.0;
        for (index, letter) in name.split_inclusive(|_| true).enumerate() {
            let jump = ease::wave(((since_poke - 0.07 * index as f32) / 0.7).limited(0.0, 0.5));
            let bob = 2.5 * ease::wave(time / 3.0 - index as f32 / 9.0) - 22.0 * gfx.idle(jump);
            gfx.group(vec2(x, area.center().y + (drop + bob - 4.0) * unit), |gfx| {
                gfx.text(letter, Vec2::ZERO, layer)
            });
            x += style.width(letter) + 4.0 * unit;
        }
    }
}
