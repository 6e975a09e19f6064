//! The counter: what the chosen prize is, and what can be done with it.

use crate::fair::prizes::{CATALOGUE, Prize};
use crate::fair::purse::Purse;
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Node, Ui, icons};

/// The kind of its buttons, which are numbered so that the focus stays when `Buy` becomes `Put away`.
pub const BUTTON: &str = "deal";

#[derive(Clone, Copy)]
pub enum Deal {
    Buy(u32),
    Wish(bool),
    Use(bool),
}

impl Deal {
    /// What is bought is put to use at once.
    pub fn make(self, prize: &Prize, purse: &mut Purse) {
        match self {
            Self::Buy(price) => {
                purse.buy(prize.id, price);
                Self::Use(true).make(prize, purse);
            }
            Self::Wish(is_wished) => purse.wish = is_wished.then(|| prize.id.to_owned()),
            Self::Use(is_used) => {
                let Some(piece) = prize.piece().filter(|_| purse.owns(prize.id)) else { return };
                let slot = |id: &str| Some(CATALOGUE.find(id)?.piece()?.slot);
                purse.in_use.retain(|other| slot(other) != Some(piece.slot));
                purse.in_use.extend(is_used.then(|| prize.id.to_owned()));
            }
        }
    }
}

/// An attraction is always in use.
pub fn is_in_use(prize: &Prize, purse: &Purse) -> bool {
    if prize.piece().is_some() { purse.in_use.iter().any(|id| id == prize.id) } else { purse.owns(prize.id) }
}

/// Its price, or why it has none.
pub fn state(prize: &Prize, purse: &Purse) -> Text {
    match prize.price {
        _ if is_in_use(prize, purse) => text!(prizes::in_use),
        _ if purse.owns(prize.id) => text!(prizes::yours),
        Some(count) => text!(tickets::count, count),
        None => text!(prizes::won_by_feat),
    }
}

pub fn declare(prize: &Prize, remark: Text, purse: &Purse, counter: Rect, ui: &mut Ui) -> Option<Deal> {
    let mut area = counter.inset(10.0);
    ui.add(
        Node::text((CATALOGUE.name)(prize.id), area.cut_top(28.0, 0.0), READING.size(22.0).color(GOLD))
            .id("name"),
    );
    let is_wished = purse.wish.as_deref() == Some(prize.id);
    let row = { area }.cut_bottom(TOUCH, 0.0);
    let buttons = match (purse.owns(prize.id), prize.price) {
        (true, _) if prize.piece().is_none() => Vec::new(),
        (true, _) if is_in_use(prize, purse) => {
            vec![(Node::button(text!(prizes::put_away), row), Deal::Use(false))]
        }
        (true, _) => vec![(Node::primary(text!(prizes::put_to_use), row), Deal::Use(true))],
        (false, None) => Vec::new(),
        (false, Some(price)) => {
            let buy = text!(prizes::buy, tickets = price);
            let wish = if is_wished { text!(prizes::stop_saving) } else { text!(prizes::save_for) };
            vec![
                (
                    if price <= purse.tickets() { Node::primary(buy, row) } else { Node::button(buy, row) },
                    Deal::Buy(price),
                ),
                (Node::button(wish, row).sign(&icons::HEART), Deal::Wish(!is_wished)),
            ]
        }
    };
    let count = buttons.len();
    if count > 0 {
        area.cut_bottom(TOUCH, 4.0);
    }
    ui.add(Node::text(remark, area, BODY.size(15.0)).id("remark"));
    ui.pick(buttons.into_iter().enumerate().map(|(index, (button, deal))| {
        let rect = row.column(index, count, GAP).centred(170.0, TOUCH);
        (Node { rect, ..button }.numbered(BUTTON, index).first_choice(false), deal)
    }))
}
