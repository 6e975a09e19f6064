//! The settings page, which opens over any scene.

use crate::audio::FAIR;
use crate::gfx::{Rect, palette};
use crate::input::Action;
use crate::save::{NOT_SAVING, Settings, TimeLimits};
use crate::scene::Context;
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP) + 12.0;
const NOTE_HEIGHT: f32 = 38.0;
const ASSISTED: &str = "Scores made at a lower speed, or with more time, are marked as assisted.";

/// Says whether the page is still open.
pub fn page(cx: &mut Context, ui: &mut Ui) -> bool {
    let tall = ui.screen().is_tall();
    let (width, columns_height) = if tall { (310.0, 2.0 * COLUMN_HEIGHT) } else { (560.0, COLUMN_HEIGHT) };
    let mut area = ui.dialog("Settings", width, columns_height + NOTE_HEIGHT + GAP + TOUCH, palette::VIOLET);
    let (done, note) = (area.cut_bottom(TOUCH, GAP / 2.0), area.cut_bottom(NOTE_HEIGHT, 0.0));
    let first =
        if tall { area.cut_top(COLUMN_HEIGHT - 12.0, 0.0) } else { area.cut_left(area.w / 2.0 - 16.0, 32.0) };
    sound(first, cx, ui);
    assists(area, cx, ui);
    ui.add(Node::text(if cx.saves.is_failing() { NOT_SAVING } else { ASSISTED }, note, SMALL));
    !(ui.add(Node::primary("Done", done.centred(170.0, TOUCH))) || ui.shortcut(Action::Back))
}

fn sound(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut music_volume, mut effects_volume, mut muted, .. } = *cx.settings();
    if ui.slider("Music volume", area.cut_top(TOUCH, GAP), 0, &mut music_volume) {
        cx.change_settings(|settings| settings.music_volume = music_volume);
    }
    if ui.slider("Effects volume", area.cut_top(TOUCH, GAP), 0, &mut effects_volume) {
        cx.change_settings(|settings| settings.effects_volume = effects_volume);
        cx.audio.play(FAIR.sound("press"));
    }
    if ui.checkbox("Mute", area.cut_top(TOUCH, GAP), &mut muted) {
        cx.change_settings(|settings| settings.muted = muted);
    }
}

fn assists(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut game_speed, mut time_limits, .. } = *cx.settings();
    let mut reduced_motion = cx.reduced_motion();
    if ui.checkbox("Reduced motion", area.cut_top(TOUCH, GAP), &mut reduced_motion) {
        cx.change_settings(|settings| settings.reduced_motion = Some(reduced_motion));
    }
    if ui.slider("Game speed", area.cut_top(TOUCH, GAP), Settings::SLOWEST, &mut game_speed) {
        cx.change_settings(|settings| settings.game_speed = game_speed);
    }
    let mut row = area.cut_top(TOUCH, 0.0);
    let choices = row.cut_right(164.0, 0.0);
    ui.add(Node::text("Time limits", row, LABEL));
    ui.choice(
        choices,
        &[("1x", TimeLimits::Normal), ("3x", TimeLimits::Triple), ("Off", TimeLimits::Off)],
        &mut time_limits,
    );
    if time_limits != cx.settings().time_limits {
        cx.change_settings(|settings| settings.time_limits = time_limits);
    }
}
