//! The choice of level, and the stars won.

use super::art::{self, TEAL};
use super::rank::Rank;
use super::town;
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::Options;
use crate::games::abduction::rules::level::{CONTENT, Level};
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
    let count: u32 = CONTENT.levels.iter().map(lost).sum();
    Vec::from_iter((count > 0).then(|| text!(abduction::stars_lost, count)))
}

pub fn star_count(chart: &StarChart, mut area: Rect, ui: &mut Ui) {
    ui.add(Node::art(&art::STARS[1], area.cut_left(TOUCH, 0.0).inset(6.0)));
    let stars: u8 = CONTENT.levels.iter().map(|level| chart.stars(level)).sum();
    let look = Look::Text(READING.align(Align::Left).size(18.0));
    ui.add(Node::reading("Stars", format!("{stars}/{}", 3 * Level::count()), area, look));
}

pub struct Levels;

impl Page<StarChart> for Levels {
    fn show(&mut self, chart: &StarChart, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<StarChart>> {
        let tall = ui.screen().is_tall();
        let (width, grid) = if tall { (320.0, (2, 4)) } else { (600.0, (4, 2)) };
        let mut area = ui.dialog("Levels", width, 100.0 * grid.1 as f32 + TOUCH, TEAL);
        let (back, mut picked) = (area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH), None);
        for number in 0..=Level::count() {
            let (tile, is_open, is_endless) =
                (area.cell(number as usize, grid, GAP), chart.has_reached(number), number == Level::count());
            let name = if is_endless { "Endless nights" } else { &Level::at(number).name };
            let look =
                if is_open { Look::Tile(town::color(&Level::at(number).sky)) } else { Look::Plate(NIGHT) };
            let button = Node::button(name, tile).look(look).enabled(is_open);
            if ui.add(button) {
                picked = Some(MenuRequest::Play(Options::from_level(number as u8).code()));
            }
            let mut face = tile.inset(GAP);
            let rank = if is_endless { "Then".to_owned() } else { Rank::of(number).title().to_string() };
            ui.add(Node::caption(
                if is_open { &rank } else { "Locked" },
                face.cut_top(20.0, 0.0),
                BODY.size(14.0).outlined(2.0),
            ));
            ui.add(Node::caption(name, face.cut_top(22.0, 0.0), READING.size(16.0).outlined(2.0)));
            if !is_open {
                ui.add(Node::art(&art::PADLOCK, face.centred(28.0, 28.0)));
            } else if is_endless {
                ui.add(Node::art(&art::UFO, face.centred(90.0, 32.0)));
            } else {
                let (stars, row) = (chart.stars(Level::at(number)), face.centred(90.0, 28.0));
                ui.add(Node::described(format!("{name}: {stars} of 3 stars"), row));
                for star in 0..3 {
                    ui.add(Node::art(
                        &art::STARS[usize::from(star < stars)],
                        row.column(star.into(), 3, 2.0),
                    ));
                }
            }
        }
        Vec::from_iter(ui.pick([(Node::primary(text!(common::back), back), MenuRequest::Close)]).or(picked))
    }
}
