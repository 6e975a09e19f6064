//! The tag on the shelf's edge: a price, a tick for what the player has, or a trophy for what must be won.

use super::counter;
use super::scenery::PLANK;
use crate::fair::prizes::Prize;
use crate::fair::purse::Purse;
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, GREEN, INK, RED};
use crate::text::Text;
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui, icons};

pub fn declare(prize: &Prize, purse: &Purse, mut place: Rect, ui: &mut Ui) {
    let edge = place.cut_bottom(PLANK, 0.0);
    if purse.wish.as_deref() == Some(prize.id) {
        ui.add(Node::icon_picture(
            &icons::HEART,
            RED,
            Rect::new(place.right() - 19.0, place.y + 3.0, 17.0, 17.0),
        ));
    }
    let is_owned = purse.owns(prize.id);
    let is_within_reach = !is_owned && prize.price.is_some_and(|price| price <= purse.tickets());
    if is_within_reach || counter::is_in_use(prize, purse) {
        let color = if is_within_reach { CREAM } else { GREEN };
        ui.add(Node::picture(edge.centred(36.0, PLANK - 2.0), Look::Plate(color)));
    }
    ui.add(match prize.price {
        _ if is_owned => Node::icon_picture(&icons::CHECK, INK, edge.centred(15.0, 15.0)),
        None => Node::icon_picture(&icons::TROPHY, INK, edge.centred(15.0, 15.0)),
        Some(price) => Node::caption(Text::verbatim(price), edge, READING.size(14.0).color(INK)),
    });
}
