//! A lesson's picture: on a card over play, and on the pause screen's pages of help.

use super::common::Pick;
use super::gesture::{self, HAND};
use super::marks::{draw_cross, draw_tick};
use crate::gfx::palette::{CREAM, DUSK, GOLD, LILAC, NIGHT};
use crate::gfx::{Align, Gfx, Rect, vec2};
use crate::play::contract::{Lesson, Sign};
use crate::play::driver::About;
use crate::text::text;
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

/// The side of a sign on a card, where there is room.
const SIDE: f32 = 44.0;
const LEAST_SIDE: f32 = 28.0;
const LEAST_SIDE_OVER_WORDS: f32 = 36.0;
const MARGIN: f32 = 6.0;

/// Whether a card in `room` would be large enough to make out.
pub fn fits(room: Rect) -> bool {
    room.h >= LEAST_SIDE + 2.0 * MARGIN
}

/// At the top of `room`. Its words go under the picture or beside it, or else only to screen readers.
pub fn card(lesson: &Lesson, room: Rect, opacity: f32, ui: &mut Ui) {
    let words = (lesson.words)(ui);
    let style = SMALL.color(CREAM);
    let inside = room.inset(MARGIN);
    let height = |width: f32| style.wrap(&words, width).len() as f32 * style.line_height();
    // The picture shrinks a little to make room for its words.
    let over_words = inside.h - height(inside.w);
    let fits_under = over_words >= LEAST_SIDE_OVER_WORDS;
    let side = SIDE.min(if fits_under { over_words } else { inside.h });
    let picture_width = width(lesson.picture, side, ui).min(inside.w);
    let beside = inside.w - picture_width - GAP;
    let fits_beside = !fits_under && beside > 110.0 && height(beside) <= side + MARGIN;
    let size = if fits_under {
        vec2(style.snug_width(&words, inside.w).max(picture_width), side + height(inside.w))
    } else if fits_beside {
        vec2(picture_width + GAP + style.snug_width(&words, beside), side)
    } else {
        vec2(picture_width, side)
    };
    let mut area = Rect::new(inside.center().x - size.x / 2.0, inside.y, size.x, size.y);
    ui.add(Node::picture(area.inset(-MARGIN), Look::Own(paint_card, 0.0)).fade(opacity));
    ui.add(Node::described(words.clone(), area).id("lesson"));
    let row = if fits_beside { area.cut_left(picture_width, GAP) } else { area.cut_top(side, 0.0) };
    lesson_picture(lesson.picture, row, opacity, ui);
    if fits_under || fits_beside {
        let align = if fits_beside { Align::Left } else { Align::Centre };
        ui.add(Node::caption(words, area, style.align(align)).fade(opacity));
    }
}

pub fn paint_card(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.rounded(node.rect, 14.0, DUSK);
    gfx.border(node.rect, 14.0, 2.0, GOLD);
}

fn sign_width(sign: Sign, side: f32, ui: &Ui) -> f32 {
    match sign {
        Sign::LeadsTo => 0.55 * side,
        Sign::Press(action, _) if !ui.device().is_pointer() => gesture::key_width(action, ui) + 4.0,
        _ => side + 4.0,
    }
}

fn width(signs: &[Sign], side: f32, ui: &Ui) -> f32 {
    signs.iter().map(|sign| sign_width(*sign, side, ui)).sum()
}

/// A row of signs, as large as fits.
pub fn lesson_picture(signs: &[Sign], area: Rect, opacity: f32, ui: &mut Ui) {
    // Keys do not shrink, so the rest make up for them.
    let fixed = width(signs, 0.0, ui);
    let side = ((area.w - fixed) / (width(signs, 1.0, ui) - fixed)).min(area.h).floor();
    let mut row = area.centred(width(signs, side, ui), side);
    for sign in signs {
        let place = row.cut_left(sign_width(*sign, side, ui), 0.0);
        let square = place.centred(side, side);
        let corner =
            Rect::new(square.right() - 0.42 * side, square.bottom() - 0.44 * side, 0.44 * side, 0.44 * side);
        let nodes = match *sign {
            Sign::Thing(thing) => vec![Node::art(thing, square)],
            Sign::Good(thing) => {
                vec![Node::art(thing, square), Node::picture(corner, Look::Own(paint_tick, 0.0))]
            }
            Sign::Bad(thing) => {
                vec![Node::art(thing, square), Node::picture(corner, Look::Own(paint_cross, 0.0))]
            }
            Sign::LeadsTo => vec![Node::icon_picture(&icons::ARROW, GOLD, place.inset(2.0))],
            Sign::Drawn(draw) => vec![Node::picture(square, Look::Drawing(draw))],
            Sign::Press(action, _) if !ui.device().is_pointer() => {
                gesture::key(action, place.center(), 0.0, opacity, ui);
                Vec::new()
            }
            Sign::Press(_, None) => vec![Node::art(&HAND, square)],
            Sign::Press(_, Some(control)) => vec![
                Node::picture(square, Look::Thumb(NIGHT, control)),
                Node::art(&HAND, corner.inset(-0.06 * side)),
            ],
        };
        for node in nodes {
            ui.add(node.fade(opacity));
        }
    }
}

fn paint_tick(node: &Node, _: f32, gfx: &mut Gfx) {
    draw_tick(node.rect.center(), node.rect.w / 2.0, gfx);
}

fn paint_cross(node: &Node, _: f32, gfx: &mut Gfx) {
    draw_cross(node.rect.center(), node.rect.w / 2.0, gfx);
}

/// Every lesson of a mode, one to a page.
pub struct Help {
    page: usize,
}

impl Help {
    /// At the lesson with this id, or else the first.
    pub fn new(about: &About, lesson: Option<&str>) -> Self {
        Self { page: about.mode.lessons.iter().position(|other| Some(other.id) == lesson).unwrap_or(0) }
    }

    pub fn screen(&mut self, about: &About, ui: &mut Ui) -> Option<Pick> {
        let lessons = about.mode.lessons;
        let mut area = ui.dialog(text!(pause::help), 310.0, 196.0 + TOUCH, about.game.color);
        let mut row = area.cut_bottom(TOUCH, GAP);
        let dots = area.cut_bottom(16.0, 0.0).centred(14.0 * lessons.len() as f32, 8.0);
        let plate = area.cut_top(96.0, 4.0);
        let lesson = &lessons[self.page];
        ui.add(Node::picture(plate, Look::Plate(NIGHT.with_alpha(0.5))));
        lesson_picture(lesson.picture, plate.inset(12.0), 1.0, ui);
        ui.add(Node::text((lesson.words)(ui), area, BODY).id("lesson"));
        let place = text!(common::fraction, part = self.page + 1, whole = lessons.len());
        ui.add(Node::reading(text!(pause::help_page), place, dots, Look::Unpainted));
        for page in 0..lessons.len() {
            let (color, side) = if page == self.page { (GOLD, 8.0) } else { (LILAC, 4.0) };
            ui.add(Node::picture(
                dots.column(page, lessons.len(), 0.0).centred(side, side),
                Look::Plate(color),
            ));
        }

        let steps = [
            (
                Node::icon(text!(pause::help_previous), &icons::BACK, row.cut_left(TOUCH, GAP)),
                lessons.len() - 1,
            ),
            (Node::icon(text!(pause::help_next), &icons::ARROW, row.cut_right(TOUCH, GAP)), 1),
        ];
        if let Some(step) = ui.pick(steps) {
            self.page = (self.page + step) % lessons.len();
            ui.announce((lessons[self.page].words)(ui));
        }
        ui.pick([(Node::primary(text!(common::back), row).sign(&icons::CHECK), Pick::Close)])
    }
}
