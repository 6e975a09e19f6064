//! The settings pages, which open over any scene.

use super::transfer::{self, Offer};
use super::{catalogue, keyboard};
use crate::audio::FAIR;
use crate::gfx::{Rect, palette};
use crate::input::Action;
use crate::platform::Errand;
use crate::save::{NOT_SAVING, Settings, TimeLimits};
use crate::scene::Context;
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP) + 12.0;
const NOTE_HEIGHT: f32 = 38.0;
const ASSISTED: &str = "Scores made at a lower speed, or with more time, are marked as assisted.";

pub enum Page {
    Main,
    /// With the role that is waiting for its key.
    Keys(Option<usize>),
    /// These two look like the main page, and last until every game is there to check its save.
    Exporting,
    Importing(Vec<u8>),
    Import(Offer),
}

#[derive(PartialEq)]
pub enum Exit {
    Done,
    /// Saves have been replaced, so the scene underneath is out of date.
    Imported,
}

pub fn show(page: &mut Page, cx: &mut Context, ui: &mut Ui) -> Option<Exit> {
    let is_open = match page {
        Page::Main | Page::Exporting | Page::Importing(_) => {
            let exit = main(page, cx, ui);
            transfer(page, cx);
            return exit;
        }
        Page::Keys(waiting) => keyboard::page(waiting, cx, ui),
        Page::Import(offer) => match offer.page(ui) {
            Some(true) => {
                offer.accept(cx);
                return Some(Exit::Imported);
            }
            answer => answer.is_none(),
        },
    };
    if !is_open {
        *page = Page::Main;
    }
    None
}

fn transfer(page: &mut Page, cx: &mut Context) {
    let Some(games) =
        matches!(page, Page::Exporting | Page::Importing(_)).then(catalogue::every_inside).flatten()
    else {
        return;
    };
    match std::mem::replace(page, Page::Main) {
        Page::Importing(file) => match Offer::read(&file, &games, cx) {
            Ok(offer) => *page = Page::Import(offer),
            Err(cause) => cx.notices.push(format!("That file {cause}. Nothing has changed.")),
        },
        _ => transfer::export(&games, cx),
    }
}

fn main(page: &mut Page, cx: &mut Context, ui: &mut Ui) -> Option<Exit> {
    let tall = ui.screen().is_tall();
    let (width, columns, rows) = if tall { (310.0, 2.0, 3) } else { (590.0, 1.0, 1) };
    let buttons_height = rows as f32 * (TOUCH + 4.0) - 4.0;
    let mut area = ui.dialog(
        "Settings",
        width,
        columns * COLUMN_HEIGHT + NOTE_HEIGHT + GAP + buttons_height,
        palette::VIOLET,
    );
    let (buttons, note) = (area.cut_bottom(buttons_height, GAP / 2.0), area.cut_bottom(NOTE_HEIGHT, 0.0));
    let first =
        if tall { area.cut_top(COLUMN_HEIGHT - 12.0, 0.0) } else { area.cut_left(area.w / 2.0 - 16.0, 32.0) };
    sound(first, cx, ui);
    assists(area, cx, ui);
    ui.add(Node::text(if cx.saves.is_failing() { NOT_SAVING } else { ASSISTED }, note, SMALL));

    let place = |index| buttons.cell(index, if tall { (2, 3) } else { (5, 1) }, 4.0);
    if ui.add(Node::button("Export save", place(0))) {
        *page = Page::Exporting;
    }
    cx.errands.extend(ui.add(Node::button("Import save", place(1))).then_some(Errand::ChooseFile));
    if ui.add(Node::button("Keys", place(2))) {
        *page = Page::Keys(None);
    }
    if cx.system.can_fill_screen && ui.add(Node::button("Fullscreen", place(3))) {
        cx.errands.push(Errand::ToggleFullscreen);
    }
    let done = if tall { buttons.row(2, 3, 4.0) } else { place(4) };
    (ui.add(Node::primary("Done", done)) || ui.shortcut(Action::Back)).then_some(Exit::Done)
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
