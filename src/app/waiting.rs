//! What lies over the shut curtain while a part of the fair is being downloaded.

use crate::gfx::palette::VIOLET;
use crate::input::Action;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, HEADING, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub fn download_failed() -> Text {
    text!(waiting::failed)
}

/// Says whether the player has chosen to go back.
pub fn downloading(has_way_back: bool, ui: &mut Ui) -> bool {
    ui.title(text!(waiting::loading));
    let mut area = ui.screen().centred(300.0, 110.0);
    ui.add(Node::text(text!(waiting::one_moment), area.cut_top(50.0, GAP), HEADING));
    has_way_back
        && (ui.add(Node::primary(text!(common::back), area.centred(160.0, TOUCH)))
            || ui.shortcut(Action::Back))
}

/// For a failure with no scene to go back to. Says whether the player wants another try.
pub fn stranded(ui: &mut Ui) -> bool {
    let mut area = ui.dialog(text!(waiting::no_connection), 290.0, 80.0 + TOUCH, VIOLET);
    let button = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
    ui.add(Node::text(download_failed(), area, BODY));
    ui.add(Node::primary(text!(waiting::try_again), button))
}
