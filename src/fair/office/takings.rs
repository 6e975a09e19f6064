//! On the results screen: where the takings go, and the way to a prize.

use crate::fair::account::Account;
use crate::fair::prizes;
use crate::fair::ticket::PINK;
use crate::gfx::palette::{DUSK, NIGHT};
use crate::gfx::{Align, Gfx, Rect, Sprite, sprite};
use crate::text::{Text, text};
use crate::ui::theme::{BODY, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

static PARCEL: Sprite = sprite!("stall/parcel");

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

/// How far off the prize being saved for is, or else how many tickets there are to spend.
pub fn way_to_prize(account: &Account, row: Rect, ui: &mut Ui) {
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
    ui.add(Node::described(words.clone(), row).id("way-to-prize"));
    let mut inside = row.inset(3.0);
    let picture = inside.cut_left(42.0, 4.0);
    inside.cut_right(6.0, 0.0);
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
}

fn paint_prize(node: &Node, place: f32, gfx: &mut Gfx) {
    if let Some(catalogue) = prizes::DEFERRED.get_in_background() {
        catalogue.prizes[place as usize].draw(node.rect, gfx);
    }
}
