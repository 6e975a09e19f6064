//! The page under the results' scores icon: the players' names, the top ten, the replay and any encore.

use super::board;
use super::common::Pick;
use crate::gfx::Rect;
use crate::gfx::palette::ORANGE;
use crate::play::scoring::Scores;
use crate::save::{Entry, Standings};
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

const PITCH: f32 = TOUCH + 4.0;
const COMPLAINT_HEIGHT: f32 = 20.0;

/// An entry on the run's board, for which the player has typed a new name.
pub struct Renaming {
    /// As the board has it.
    pub entry: Entry,
    pub name: String,
}

pub fn screen(
    scores: &mut Scores,
    standings: &Standings,
    renamings: &mut Vec<Renaming>,
    cx: &mut Context,
    ui: &mut Ui,
) -> Option<Pick> {
    let about = scores.about;
    let seats = scores.entries.len();
    let names_height = PITCH * seats.div_ceil(2) as f32 + COMPLAINT_HEIGHT;
    let buttons_height = if about.saves_run { PITCH } else { 2.0 * PITCH };
    let controls_height = names_height + buttons_height;
    let is_tall = ui.screen().is_tall();
    let (width, height) =
        if is_tall { (320.0, board::HEIGHT + 40.0 + controls_height) } else { (660.0, board::HEIGHT + 40.0) };
    let mut area = ui.dialog(text!(board::top_ten), width, height, about.game.color);
    let mut controls =
        if is_tall { area.cut_bottom(controls_height, GAP) } else { area.cut_right(area.w / 2.0, GAP) };
    let mut buttons = controls.cut_bottom(buttons_height - 4.0, 4.0);

    let mut names = controls.cut_top(names_height, 0.0);
    let note = names.cut_bottom(COMPLAINT_HEIGHT, 4.0);
    for seat in 0..seats {
        let place = names.cell(seat, (seats.min(2), seats.div_ceil(2)), 4.0);
        renamings.extend(name_field(scores, seat, place, cx, ui));
    }
    if let Some(complaint) = ui.complaint() {
        ui.add(Node::notice(complaint, note, Look::Text(SMALL.color(ORANGE))));
    }
    board::with_run(scores, standings, area, ui);

    let mut offers = Vec::new();
    if !about.saves_run {
        let row = buttons.cut_top(TOUCH, 4.0);
        offers.push((
            Node::button(text!(results::watch), row.column(0, 2, 4.0)).sign(&icons::FILM),
            Pick::Watch,
        ));
        offers.push((
            Node::button(text!(results::share_replay), row.column(1, 2, 4.0)).sign(&icons::SHARE),
            Pick::ShareReplay,
        ));
    }
    if let Some(encore) = about.encore {
        offers.push((Node::button(encore(), buttons.cut_left(buttons.w / 2.0 - 2.0, 4.0)), Pick::Encore));
    }
    offers.push((Node::primary(text!(common::back), buttons.centred(160.0, TOUCH)), Pick::Close));
    ui.pick(offers)
}

fn name_field(
    scores: &mut Scores,
    seat: usize,
    area: Rect,
    cx: &mut Context,
    ui: &mut Ui,
) -> Option<Renaming> {
    let is_solo = scores.entries.len() == 1;
    let label = if is_solo { text!(results::your_name) } else { text!(common::player, number = seat + 1) };
    let mut typed = cx.settings().entered_name(seat).to_owned();
    if !ui.name_field(label, area, &mut typed) {
        return None;
    }
    cx.change_settings(|settings| settings.enter_name(seat, &typed));
    let name = cx.settings().player_name(seat);
    let entry = scores.entries[seat].clone();
    scores.entries[seat].name.clone_from(&name);
    scores.placed[seat].then_some(Renaming { entry, name })
}
