//! The signs and gauges that several acts show.

use crate::audio::Audio;
use crate::games::striker::acts::rules::gauge::Gauge;
use crate::games::striker::rules::Event;
use crate::games::striker::sound;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, NIGHT, TEAL, WHITE, mix};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, ease, vec2};
use crate::play::draw_tick;
use crate::ui::Layout;
use crate::ui::icons::STAR;

const PIP_PITCH: f32 = 38.0;
const PIP_SIDE: f32 = 28.0;

pub fn click(notch: u32, audio: &mut Audio) {
    sound::play(Event::Notch(notch), audio);
}

/// Half a tick ahead on average, so that a press is judged by the nearest tick.
pub fn shown_power(gauge: &Gauge, blend: f32) -> f32 {
    gauge.meter.power_after(if gauge.swing().is_some() { blend - 0.5 } else { 0.0 })
}

/// A meter that fills `well`, with a starred band of gold from `gold_from` up.
pub fn meter(well: Rect, power: f32, gold_from: f32, gfx: &mut Gfx) {
    let level = |power: f32| well.bottom() - well.h * power;
    let gold = Rect { h: level(gold_from) - well.y, ..well };
    let rim = 1.5 + 0.1 * well.w;
    let shine = if power >= gold_from { 1.0 } else { 0.55 };
    gfx.glow(gold.center(), Vec2::splat(1.7 * well.w), GOLD.with_alpha(shine));
    gfx.rounded(well.inset(-rim - 3.0), rim + 7.0, INK);
    gfx.rounded(well.inset(-rim), rim + 4.0, CREAM);
    gfx.rounded(well, 4.0, NIGHT);
    let column = Rect { y: level(power), h: well.h * power, ..well };
    gfx.rounded(column, 4.0, Fill { top: mix(TEAL, WHITE, 0.6 * power), foot: TEAL });
    gfx.rounded(gold, 4.0, Fill::GOLD);
    gfx.sprite(&STAR, Pose::from(gold.center()).size(gold.size().min_element() / 28.0).tint(INK));
    let needle = Rect { y: level(power), h: 0.0, ..well }.inset(-2.0 * rim);
    let needle = needle.centred(needle.w, 1.3 * rim + 1.0);
    gfx.rounded(needle.inset(-2.5), 7.0, INK);
    gfx.rounded(needle, 4.0, WHITE);
}

/// For an act's picture.
pub fn full_meter(gfx: &mut Gfx) {
    meter(Rect::new(-8.0, -18.0, 16.0, 37.0), 1.0, 0.55, gfx);
}

/// It points down at the origin of `pose`.
pub fn pointer(pose: Pose, seconds: f32, gfx: &mut Gfx) {
    let bob = -4.0 * ease::wave(gfx.idle(seconds)).abs();
    gfx.group(pose, |gfx| {
        for (grow, fill) in [(3.0, INK.into()), (0.0, Fill::GOLD)] {
            let (side, top) = (13.0 + 1.7 * grow, bob - 20.0 - grow);
            gfx.polygon(&[vec2(-side, top), vec2(side, top), vec2(0.0, bob + 1.8 * grow)], fill);
        }
    });
}

/// A row of `wanted` things at the top of the field, of which the first `done` are ticked.
pub fn pips(thing: &'static Sprite, done: u32, wanted: u32, gfx: &mut Gfx) {
    let width = PIP_PITCH * wanted as f32;
    let row = Rect::new(-166.0, -194.0, width, PIP_PITCH);
    gfx.rounded(row.inset(-3.0), PIP_PITCH, INK);
    gfx.rounded(row, PIP_PITCH, DUSK);
    for pip in 0..wanted {
        let place = row.column(pip as usize, wanted as usize, 0.0).centred(PIP_SIDE, PIP_SIDE);
        gfx.sprite(thing, Pose::fitting(thing.extent(), place));
        let shown = Pose::from(place.center()).fade(f32::from(pip < done));
        gfx.group(shown, |gfx| draw_tick(Vec2::ZERO, PIP_SIDE / 2.0, gfx));
    }
}
