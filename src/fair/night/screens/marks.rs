//! One try at the daily show, as a row of ticks and crosses.

use crate::fair::night::record::Try;
use crate::fair::night::rules::SHOW_ACTS;
use crate::gfx::palette::{CREAM, GOLD, NIGHT};
use crate::gfx::{Align, Gfx, Rect};
use crate::play::{draw_cross, draw_tick, marked, starred};
use crate::text::{Text, list, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role, Ui};

pub const HEIGHT: f32 = 70.0;

pub fn declare(name: Text, attempt: Try, number: usize, area: Rect, ui: &mut Ui) {
    let acts = list(
        attempt.acts().map(|is_won| if is_won { text!(night::mark_won) } else { text!(night::mark_lost) }),
    );
    let score = marked(attempt.score(), attempt.is_assisted);
    ui.add(
        Node::described(text!(night::marks, name, score, count = SHOW_ACTS, acts), area)
            .numbered("marks", number),
    );
    let packed = u16::from(attempt.won) | u16::from(attempt.is_assisted) << 8;
    ui.add(Node::new(Role::Picture, name, area, Look::Own(paint, packed.into())));
}

/// The row that the player's first try will fill.
pub fn declare_to_come(area: Rect, ui: &mut Ui) {
    ui.add(Node::new(Role::Picture, text!(night::first_try), area, Look::Own(paint_to_come, 0.0)));
}

fn paint_to_come(node: &Node, _: f32, gfx: &mut Gfx) {
    let (_, row) = plate(&node.label, node.rect, gfx);
    for act in 0..SHOW_ACTS {
        let centre = row.column(act, SHOW_ACTS, 0.0).center();
        gfx.ring(centre, 14.0, 2.5, GOLD);
        gfx.text(&(act + 1).to_string(), centre, READING.size(17.0).color(CREAM));
    }
}

/// Gives the line that has the name, and the row for the marks.
fn plate(name: &str, area: Rect, gfx: &mut Gfx) -> (Rect, Rect) {
    gfx.rounded(area, 12.0, NIGHT.with_alpha(0.85));
    let mut inside = area.inset(8.0);
    let top = inside.cut_top(20.0, 2.0);
    gfx.paragraph(name, top, READING.size(18.0).color(CREAM).align(Align::Left));
    (top, inside)
}

fn paint(node: &Node, packed: f32, gfx: &mut Gfx) {
    let attempt = Try { day: 0, edition: 0, won: packed as u16 as u8, is_assisted: packed >= 256.0 };
    draw(&node.label, attempt, node.rect, gfx);
}

pub fn draw(name: &str, attempt: Try, area: Rect, gfx: &mut Gfx) {
    let (top, inside) = plate(name, area, gfx);
    let score =
        text!(common::fraction, part = starred(attempt.score(), attempt.is_assisted), whole = SHOW_ACTS);
    gfx.paragraph(&score, top, READING.color(GOLD).align(Align::Right));
    for (act, is_won) in attempt.acts().into_iter().enumerate() {
        let centre = inside.column(act, SHOW_ACTS, 0.0).center();
        if is_won { draw_tick(centre, 15.0, gfx) } else { draw_cross(centre, 12.0, gfx) }
    }
}
