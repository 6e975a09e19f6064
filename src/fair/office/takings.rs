//! On the results screen: the tickets that spool out, and the way to a prize.

use super::SOUNDS;
use crate::fair::account::Account;
use crate::fair::prizes;
use crate::fair::ticket::{PINK, TICKET};
use crate::gfx::palette::{DUSK, INK, LILAC, NIGHT};
use crate::gfx::{Align, Fill, Gfx, Pose, Rect, Sprite, ease, sprite};
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

static PARCEL: Sprite = sprite!("stall/parcel");

/// The tickets come once the score has counted up, and take no longer than this.
const WAIT_SECONDS: f32 = 0.9;
const MOST_SECONDS: f32 = 1.8;
const TICKETS_A_SECOND: f32 = 12.0;
const PITCH: f32 = 38.4;

pub struct Places {
    pub spool: Rect,
    pub missions: Rect,
    pub prize: Rect,
}

impl Places {
    pub fn new(mut area: Rect) -> Self {
        Self { spool: area.cut_top(34.0, 4.0), prize: area.cut_bottom(TOUCH, 4.0), missions: area }
    }
}

#[derive(Default)]
pub struct Takings {
    age: f32,
    clicks: u32,
}

impl Takings {
    /// Only the picture counts up. The mirror has the whole sum at once.
    pub fn spool(&mut self, tickets: u32, mut row: Rect, cx: &mut Context, ui: &mut Ui) {
        self.age += cx.seconds;
        let length = (tickets as f32).min(MOST_SECONDS * TICKETS_A_SECOND);
        let spooled = match cx.reduced_motion() {
            true => length,
            false => ((self.age - WAIT_SECONDS) * TICKETS_A_SECOND).clamp(0.0, length),
        };
        if std::mem::replace(&mut self.clicks, spooled as u32) < spooled as u32 {
            cx.audio.play(SOUNDS.sound("ticket"));
        }
        ui.add(Node::reading(text!(tickets::won), tickets, row, Look::Unpainted));
        let slot = row.cut_right(68.0, 0.0);
        ui.add(Node::picture(row, Look::Own(paint_strip, spooled)));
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

/// A button that leads to the stall, and says how far off the prize being saved for is. Says whether it is pressed.
pub fn way_to_prize(account: &Account, row: Rect, is_listening: bool, ui: &mut Ui) -> bool {
    let tickets = account.purse.tickets();
    let wish = account.catalogue().zip(account.purse.wish.as_ref()).and_then(|(catalogue, id)| {
        let place = catalogue.prizes.iter().position(|prize| prize.id == id)?;
        Some((place, (catalogue.name)(id), catalogue.prizes[place].price?))
    });
    let words: Text = match &wish {
        Some((_, prize, price)) if tickets < *price => text!(prizes::way_to, prize, count = price - tickets),
        Some((_, prize, _)) => text!(prizes::within_reach, prize),
        None => text!(prizes::to_spend, count = tickets),
    };
    ui.add(Node::picture(row, Look::Plate(NIGHT)));
    let is_pressed =
        ui.add(Node::new(Role::Button, text!(prizes::title), row, Look::Cell).enabled(is_listening));
    ui.add(Node::described(words.clone(), row).id("way-to-prize"));
    let mut inside = row.inset(3.0);
    let picture = inside.cut_left(42.0, 4.0);
    ui.add(Node::icon_picture(&icons::CHEVRON, LILAC, inside.cut_right(18.0, 2.0)));
    match wish {
        Some((place, _, price)) => {
            ui.add(Node::picture(picture, Look::Own(paint_prize, place as f32)));
            let bar = Rect { y: inside.bottom() - 5.0, h: 5.0, ..inside };
            ui.add(Node::picture(bar, Look::Bar(DUSK)));
            let share = (tickets as f32 / price as f32).min(1.0);
            ui.add(Node::picture(Rect { w: bar.w * share, ..bar }, Look::Bar(PINK)));
            inside.cut_bottom(5.0, 0.0);
        }
        None => _ = ui.add(Node::art(&PARCEL, picture)),
    }
    ui.add(Node::caption(words, inside, BODY.size(14.0).align(Align::Left)));
    is_pressed
}

fn paint_prize(node: &Node, place: f32, gfx: &mut Gfx) {
    if let Some(catalogue) = prizes::DEFERRED.get_in_background() {
        catalogue.prizes[place as usize].draw(node.rect, gfx);
    }
}
