//! What lies over the shut curtain while a part of the fair is being downloaded.

use crate::gfx::palette::VIOLET;
use crate::input::Action;
use crate::ui::theme::{BODY, GAP, HEADING, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub const DOWNLOAD_FAILED: &str =
    "That part of the fair could not be downloaded. Check your connection, and try again.";

/// Says whether the player has chosen to go back.
pub fn downloading(has_way_back: bool, ui: &mut Ui) -> bool {
    ui.title("Loading");
    let mut area = ui.screen().centred(300.0, 110.0);
    ui.add(Node::text("One moment…", area.cut_top(50.0, GAP), HEADING));
    has_way_back && (ui.add(Node::primary("Back", area.centred(160.0, TOUCH))) || ui.shortcut(Action::Back))
}

/// For a failure with no scene to go back to. Says whether the player wants another try.
pub fn stranded(ui: &mut Ui) -> bool {
    let mut area = ui.dialog("No connection", 290.0, 80.0 + TOUCH, VIOLET);
    let button = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
    ui.add(Node::text(DOWNLOAD_FAILED, area, BODY));
    ui.add(Node::primary("Try again", button))
}
