//! The picture of a ticket, and the badge that says how many the player has.

use crate::gfx::palette::GOLD;
use crate::gfx::{Color, Rect, Sprite, sprite};
use crate::text::{reading, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui};

pub static TICKET: Sprite = sprite!("stall/ticket");
pub const PINK: Color = Color::from_hex(0xff7d92);

/// `Tickets: N`, with a ticket before it where there is room.
pub fn badge(tickets: u32, room: Rect, ui: &mut Ui) {
    const PICTURE: f32 = 30.0;
    let name = text!(tickets::name);
    let words = reading(&name, tickets);
    let style = READING.size(17.0).color(GOLD).shrunk_to(&words, room.w - 13.0);
    let width = style.width(&words) + 14.0;
    let indent = if width + PICTURE <= room.w { PICTURE } else { 0.0 };
    let mut row = room.centred(indent + width, 30.0);
    let picture = row.cut_left(indent, 0.0);
    ui.add(Node::reading(name, tickets, row, Look::Badge(style)));
    if indent > 0.0 {
        ui.add(Node { degrees: -16.0, ..Node::art(&TICKET, Rect { w: PICTURE + 3.0, ..picture }) });
    }
}
