//! Tickets on screen: the badge that says how many the player has, and the strip that spools out.

use crate::audio::Songbook;
use crate::gfx::palette::{DUSK, GOLD, INK};
use crate::gfx::{Align, Color, Fill, Gfx, Pose, Rect, Sprite, TextStyle, ease, sprite};
use crate::scene::Context;
use crate::sim::Limited;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, READING};
use crate::ui::{Layout, Look, Node, Ui};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/tickets.json")));
pub static TICKET: Sprite = sprite!("stall/ticket");
pub const PINK: Color = Color::from_hex(0xff7d92);

/// The tickets come once the score has counted up, and take no longer than this.
const WAIT_SECONDS: f32 = 0.9;
const MOST_SECONDS: f32 = 1.8;
const TICKETS_A_SECOND: f32 = 12.0;
const PITCH: f32 = 38.4;

/// `Tickets: N`, with a ticket before it where there is room. If the word is too long, the ticket stands for it.
pub fn badge(tickets: u32, room: Rect, ui: &mut Ui) {
    const PICTURE: f32 = 30.0;
    let name = text!(tickets::name);
    let whole = reading(&name, tickets);
    let has_room = READING.size(TextStyle::SMALLEST).width(&whole) <= room.w - 13.0;
    let words = if has_room { whole } else { Text::verbatim(tickets) };
    let style = READING.size(17.0).color(GOLD).shrunk_to(&words, room.w - 13.0);
    let width = style.width(&words) + 14.0;
    let indent = if width + PICTURE <= room.w { PICTURE } else { 0.0 };
    let mut row = room.centred(indent + width, 30.0);
    let picture = row.cut_left(indent, 0.0);
    ui.add(Node::caption(words, row, style).look(Look::Badge(style)));
    ui.add(Node::reading(name, tickets, row, Look::Unpainted));
    if indent > 0.0 {
        ui.add(Node { degrees: -16.0, ..Node::art(&TICKET, Rect { w: PICTURE + 3.0, ..picture }) });
    }
}

#[derive(Default)]
pub struct Spool {
    age: f32,
    clicks: u32,
}

impl Spool {
    /// Only the picture counts up. The mirror has the whole sum at once.
    pub fn declare(&mut self, tickets: u32, mut row: Rect, cx: &mut Context, ui: &mut Ui) {
        self.age += cx.seconds;
        let length = (tickets as f32).min(MOST_SECONDS * TICKETS_A_SECOND);
        let spooled = match cx.reduced_motion() {
            true => length,
            false => ((self.age - WAIT_SECONDS) * TICKETS_A_SECOND).limited(0.0, length),
        };
        if std::mem::replace(&mut self.clicks, spooled as u32) < spooled as u32 {
            cx.audio.play(SOUNDS.sound("ticket"));
        }
        ui.add(Node::reading(text!(tickets::won), tickets, row, Look::Unpainted));
        let slot = row.cut_right(68.0, 0.0);
        ui.add(Node::picture(row, Look::Own(paint_strip, spooled)));
        if tickets == 0 {
            let style = BODY.size(14.0).align(Align::Right).outlined(2.0);
            ui.add(Node::caption(text!(tickets::too_short), Rect { w: row.w - 8.0, ..row }, style));
        }
        ui.add(Node::picture(slot, Look::Own(paint_slot, 0.0)));
        let counted = if spooled < length { (tickets as f32 * spooled / length) as u32 } else { tickets };
        let words = text!(tickets::more, tickets = counted);
        ui.add(Node::caption(
            words.clone(),
            slot,
            READING.size(24.0).outlined(2.0).shrunk_to(&words, slot.w - 10.0),
        ));
    }
}

/// `spooled` tickets have come out of the slot, which is at the right.
fn paint_strip(node: &Node, spooled: f32, gfx: &mut Gfx) {
    let row = node.rect;
    for ticket in 0..spooled.ceil() as usize {
        let x = row.right() - PITCH * (spooled - ticket as f32 - 0.5);
        let out = (row.right() - x).max(0.0);
        let height = |out: f32| 5.0 * ease::wave(out / 210.0) * ease::smooth(out / 60.0);
        let degrees = ((height(out - 10.0) - height(out + 10.0)) / 20.0).to_degrees();
        let pose = Pose::at(x, row.center().y + height(out)).turn(degrees);
        gfx.sprite(&TICKET, pose.fade((x - row.x) / PITCH + 0.2));
    }
}

fn paint_slot(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.rounded(node.rect, 9.0, INK);
    gfx.rounded(node.rect.inset(2.0), 7.0, Fill::lit(DUSK));
    gfx.border(node.rect, 9.0, 2.0, PINK);
}
