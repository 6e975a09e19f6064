//! The choice of level, and the stars won.

use super::art::{self, COLOR};
use super::rank::Rank;
use super::town;
use crate::games::abduction::editions;
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::Options;
use crate::games::abduction::rules::level::Content;
use crate::gfx::palette::NIGHT;
use crate::gfx::{Align, Rect};
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// In words, what `before` has and `after` lacks.
pub fn losses(before: &StarChart, after: &StarChart) -> Vec<Text> {
    let lost = |level| u32::from(before.stars(level).saturating_sub(after.stars(level)));
    let count: u32 = editions::latest().levels.iter().map(lost).sum();
    Vec::from_iter((count > 0).then(|| text!(abduction::stars_lost, count)))
}

pub fn star_count(chart: &StarChart, mut area: Rect, ui: &mut Ui) {
    ui.add(Node::art(&art::STARS[1], area.cut_left(TOUCH, 0.0).inset(6.0)));
    let content = editions::latest();
    let stars: u8 = content.levels.iter().map(|level| chart.stars(level)).sum();
    let look = Look::Text(READING.align(Align::Left).size(18.0));
    let won = text!(common::fraction, part = stars, whole = 3 * content.level_count());
    ui.add(Node::reading(text!(abduction::stars), won, area, look));
}

pub struct Levels;

impl Page<StarChart> for Levels {
    fn show(&mut self, chart: &StarChart, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<StarChart>> {
        let content = editions::latest();
        let (width, columns) = if ui.screen().is_tall() { (320.0, 2) } else { (600.0, 4) };
        let rows = (content.level_count() as usize + 1).div_ceil(columns);
        let mut area = ui.dialog(text!(abduction::levels), width, 100.0 * rows as f32 + TOUCH, COLOR);
        let back = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
        let mut picked = None;
        for number in 0..=content.level_count() {
            if tile(content, number, chart, area.cell(number as usize, (columns, rows), GAP), ui) {
                picked = Some(MenuRequest::Play(Options::from_level(number as u8).code()));
            }
        }
        Vec::from_iter(ui.pick([(Node::primary(text!(common::back), back), MenuRequest::Close)]).or(picked))
    }
}

/// The button for a level or, after the last, for the endless nights. Says whether it has just been pressed.
fn tile(content: &Content, number: u32, chart: &StarChart, area: Rect, ui: &mut Ui) -> bool {
    let level = content.level(number);
    let is_open = chart.has_reached(content, number);
    let is_endless = number == content.level_count();
    let name = if is_endless { text!(abduction::endless_nights) } else { text!(abduction::level[level.id]) };
    let look = if is_open { Look::Tile(town::color(&level.sky)) } else { Look::Plate(NIGHT) };
    let pressed = ui.add(Node::button(name.clone(), area).look(look).enabled(is_open));

    let mut face = area.inset(GAP);
    let heading = if !is_open {
        text!(abduction::locked)
    } else if is_endless {
        text!(abduction::then)
    } else {
        Rank::of(content, number).title()
    };
    ui.add(Node::caption(heading, face.cut_top(20.0, 0.0), BODY.size(14.0).outlined(2.0)));
    ui.add(Node::caption(name.clone(), face.cut_top(22.0, 0.0), READING.size(16.0).outlined(2.0)));
    if !is_open {
        ui.add(Node::art(&art::PADLOCK, face.centred(28.0, 28.0)));
    } else if is_endless {
        ui.add(Node::art(&art::UFO, face.centred(90.0, 32.0)));
    } else {
        let count = chart.stars(level);
        let row = face.centred(90.0, 28.0);
        ui.add(Node::described(text!(abduction::level_stars, name, count), row));
        for star in 0..3 {
            ui.add(Node::art(&art::STARS[usize::from(star < count)], row.column(star.into(), 3, 2.0)));
        }
    }
    pressed
}
