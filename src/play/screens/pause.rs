//! The pause button and its menu.

use super::common::{Pick, pause_corner};
use crate::gfx::{Rect, Sprite};
use crate::input::Action;
use crate::play::driver::About;
use crate::play::office::{MISSIONS_HEIGHT, Office};
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui, icons};

const RESUME: f32 = 60.0;
const BUTTONS_WIDTH: f32 = 230.0;
const MISSIONS_WIDTH: f32 = 320.0;

/// Says whether the game should pause: by the button, by its key, or because the window has lost the focus.
pub fn button(cx: &Context, ui: &mut Ui) -> bool {
    let is_pressed = ui.add(Node::icon(text!(pause::pause), &icons::PAUSE, pause_corner(ui.screen())));
    is_pressed || cx.focus_lost || ui.shortcut(Action::Pause)
}

pub fn screen(
    about: &About,
    office: Option<&mut (dyn Office + 'static)>,
    cx: &mut Context,
    ui: &mut Ui,
) -> Option<Pick> {
    let mut buttons = vec![(text!(pause::restart), &icons::AGAIN, Pick::Restart)];
    if !about.mode.lessons.is_empty() {
        buttons.push((text!(pause::help), &icons::HELP, Pick::Help));
    }
    buttons.push((text!(common::settings), &icons::SETTINGS, Pick::Settings));
    buttons.push((text!(common::leave), &icons::DOOR, Pick::Leave));
    let height = RESUME + buttons.len() as f32 * (TOUCH + 4.0);
    let (title, color) = (text!(pause::title), about.game.color);
    let (mut area, missions) = if cx.system.only_game.is_some() {
        (ui.dialog(title, BUTTONS_WIDTH, height, color), Rect::default())
    } else if ui.screen().is_tall() {
        let mut area = ui.dialog(title, MISSIONS_WIDTH, height + GAP + MISSIONS_HEIGHT, color);
        let missions = area.cut_bottom(MISSIONS_HEIGHT, GAP);
        (area.centred(BUTTONS_WIDTH, height), missions)
    } else {
        let mut area = ui.dialog(title, BUTTONS_WIDTH + 2.0 * GAP + MISSIONS_WIDTH, height, color);
        (area.cut_left(BUTTONS_WIDTH, 2.0 * GAP), area.centred(area.w, MISSIONS_HEIGHT + 4.0 * GAP))
    };
    let pick = menu(area.cut_top(RESUME, 4.0), area, buttons, Pick::Close, ui);
    if let Some(office) = office {
        office.missions(missions, cx, ui);
    }
    pick
}

/// `Resume`, which the pause key also picks, over a column of other buttons.
pub fn menu<P: Copy>(
    top: Rect,
    mut area: Rect,
    others: Vec<(Text, &'static Sprite, P)>,
    resume: P,
    ui: &mut Ui,
) -> Option<P> {
    let first = (Node::primary(text!(pause::resume), top).sign(&icons::PLAY), resume);
    let others = others
        .into_iter()
        .map(|(label, sign, pick)| (Node::button(label, area.cut_top(TOUCH, 4.0)).sign(sign), pick));
    ui.pick([first].into_iter().chain(others)).or(ui.shortcut(Action::Pause).then_some(resume))
}
