//! The page of rivals: who has been reached, the stars and best bout against each, and the way to play one.

use super::cards::paint_stars;
use super::cast::{self, Expression};
use crate::games::striker::circuit::editions;
use crate::games::striker::circuit::rules::Options;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::record::career::{Best, Career};
use crate::games::striker::record::{Choice, Preferences};
use crate::games::striker::view::COLOR;
use crate::gfx::palette::{DUSK, INK, NIGHT, mix};
use crate::gfx::{Gfx, Pose, Rect};
use crate::play::{MenuRequest, Page, marked, starred};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// The first is met by everyone.
pub fn is_reached(number: usize, career: &Career) -> bool {
    number == 0 || career.against(&editions::latest().rival(number).id).is_some()
}

pub struct Rivals;

impl Page<Preferences> for Rivals {
    fn show(
        &mut self,
        preferences: &Preferences,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Preferences>> {
        let (width, grid) = if ui.screen().is_tall() { (320.0, (3, 4)) } else { (600.0, (6, 2)) };
        let mut area = ui.dialog(text!(circuit::rivals), width, 118.0 * grid.1 as f32 + TOUCH + GAP, COLOR);
        let mut foot = area.cut_bottom(TOUCH, GAP);
        let back = foot.cut_right(110.0, GAP);
        let players = preferences.players;
        let note =
            if players > 1 { text!(circuit::choose_for_party) } else { text!(circuit::choose_to_practise) };
        ui.add(Node::text(note, foot, SMALL));
        let mut requests = Vec::new();
        for rival in 0..=RIVALS {
            if tile(rival, &preferences.circuit, area.cell(rival, grid, 5.0), ui) {
                let options =
                    if players > 1 { Options::Match { rival, players } } else { Options::Practice { rival } };
                requests = vec![
                    MenuRequest::Edit(Choice::Rival(&editions::latest().rival(rival).id)),
                    MenuRequest::Play(options.code()),
                ];
            }
        }
        ui.add(Node::text(text!(circuit::stars_for), area.cell(RIVALS + 1, grid, 5.0), SMALL));
        requests.extend(ui.add(Node::primary(text!(common::back), back)).then_some(MenuRequest::Close));
        requests
    }
}

/// Says whether it has just been pressed.
fn tile(number: usize, career: &Career, area: Rect, ui: &mut Ui) -> bool {
    let id = &editions::latest().rival(number).id;
    let mut face = Rect { h: area.h - 4.0, ..area }.inset(4.0);
    if !is_reached(number, career) {
        let label = text!(circuit::not_reached, number = number + 1);
        ui.add(Node::button(label, area).look(Look::Plate(NIGHT)).enabled(false).numbered("rival", number));
        ui.add(Node::picture(face.inset(GAP), Look::Own(paint_shadow, number as f32)));
        ui.add(Node::caption(Text::verbatim('?'), face, READING.size(26.0)));
        return false;
    }
    let name = text!(circuit::rival_name[id]);
    let tile = Node::button(name.clone(), area).look(Look::Tile(mix(cast::color(id), INK, 0.55)));
    let is_pressed = ui.add(tile.numbered("rival", number));
    let Best { height, assisted, stars, .. } = career.against(id).cloned().unwrap_or_default();
    let style = READING.size(14.0).outlined(2.0);
    let best = marked(height, assisted);
    let words = text!(circuit::record_against, name, count = stars, best);
    ui.add(Node::described(words, face).numbered("record", number));
    ui.add(Node::caption(starred(height, assisted), face.cut_bottom(16.0, 0.0), style));
    ui.add(Node::picture(face.cut_bottom(18.0, 0.0), Look::Own(paint_stars, stars.into())));
    let name_row = face.cut_bottom(16.0, 0.0);
    ui.add(Node::picture(face, Look::Own(paint_portrait, number as f32)));
    ui.add(Node::caption(style.clipped(&name, name_row.w), name_row, style));
    is_pressed
}

fn paint_portrait(node: &Node, number: f32, gfx: &mut Gfx) {
    let pose = Pose::from(node.rect.center()).size(node.rect.size().min_element() / 118.0);
    cast::portrait(&editions::latest().rival(number as usize).id, Expression::Keen, pose, gfx);
}

fn paint_shadow(node: &Node, number: f32, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).tint(DUSK), |gfx| paint_portrait(node, number, gfx));
}
