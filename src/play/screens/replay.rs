//! A replay's controls, and the card at its end.

use super::board::marked;
use super::common::pause_corner;
use crate::gfx::palette::{GOLD, NIGHT};
use crate::play::driver::About;
use crate::save::Entry;
use crate::text::{Text, player_name, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Again,
    Play,
    Close,
}

pub fn controls(about: &About, sender: &Entry, haste: &mut f32, way_out: Text, ui: &mut Ui) -> Option<Cue> {
    ui.title(text!(replay::title, game = (about.game.name)()));
    let mut plate =
        ui.screen().inset(4.0).cut_bottom(TOUCH + 30.0, 0.0).cut_right(3.0 * TOUCH + 2.0 * GAP, 0.0);
    ui.add(Node::picture(plate, Look::Plate(NIGHT.with_alpha(0.92))));
    let words = plate.cut_top(22.0, 0.0);
    let name_width = words.w - GAP - SMALL.width(&reading(&Text::default(), sender.score));
    let name = SMALL.clipped(&player_name(&sender.name), name_width);
    ui.add(Node::text(reading(&name, sender.score), words, SMALL.color(GOLD)).id("sender"));
    let speeds = [1_u8, 2, 4].map(|number| (text!(common::times, number), f32::from(number)));
    ui.choice(plate.inset(4.0), &speeds, haste);
    ui.pick([(Node::icon(way_out, &icons::BACK, pause_corner(ui.screen())), Cue::Close)])
}

pub fn end_card(about: &About, sender: &Entry, checksum: u32, way_out: Text, ui: &mut Ui) -> Option<Cue> {
    let mut area = ui.dialog(text!(replay::end), 300.0, 104.0 + 2.0 * (TOUCH + GAP), about.game.color);
    let lower = area.cut_bottom(TOUCH, GAP);
    let upper = area.cut_bottom(TOUCH, GAP);
    let name = BODY.clipped(&player_name(&sender.name), area.w);
    ui.add(Node::text(name, area.cut_top(26.0, 0.0), BODY).id("sender"));
    let score = reading(&(about.mode.score_name)(), marked(sender.score, sender.assisted));
    let style = HEADING.size(38.0).shrunk_to(&score, area.w - GAP);
    ui.add(Node::text(score, area.cut_top(48.0, 0.0), style));
    ui.add(Node::reading(text!(replay::checksum), checksum, area, Look::Text(SMALL)));
    let play = if about.mode.has_ghosts { text!(replay::race) } else { text!(replay::play) };
    ui.pick([
        (Node::primary(play, upper), Cue::Play),
        (Node::button(text!(replay::again), lower.column(0, 2, GAP)), Cue::Again),
        (Node::button(way_out, lower.column(1, 2, GAP)), Cue::Close),
    ])
}
