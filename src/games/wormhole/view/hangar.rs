//! The hangar, where orbs buy ships and upgrades.

use super::art;
use crate::games::wormhole::rules::ship::{MODELS, Upgrade};
use crate::games::wormhole::save::Logbook;
use crate::games::wormhole::sound::SOUNDS;
use crate::gfx::palette::{DUSK, GOLD, VIOLET};
use crate::gfx::{Align, Rect, TextStyle};
use crate::play::counted;
use crate::scene::Context;
use crate::ui::theme::{BODY, GAP, LABEL, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const SHIPS_HEIGHT: f32 = 186.0;
/// Each upgrade's name, and what a level of it does.
const UPGRADES: [(&str, &str); 3] =
    [("Tank", "+20 energy"), ("Efficiency", "10% less fuel"), ("Duration", "Powers +25%")];

pub fn purse(logbook: &Logbook, mut area: Rect, style: TextStyle, ui: &mut Ui) {
    ui.add(Node::art(&art::ORB, area.cut_left(TOUCH, 0.0)));
    ui.add(Node::reading("Orbs", logbook.purse(), area, Look::Text(style.align(Align::Left).size(18.0))));
}

/// Whether there is anything that the purse would buy.
pub fn has_bargain(logbook: &Logbook) -> bool {
    let ships = (0..MODELS.len()).filter(|model| !logbook.owns(*model)).map(|model| MODELS[model].price);
    ships
        .chain(Upgrade::ALL.into_iter().filter_map(|upgrade| logbook.price(upgrade)))
        .any(|price| price <= logbook.purse())
}

/// In words, what `before` has and `after` lacks.
pub fn losses(before: &Logbook, after: &Logbook) -> Vec<String> {
    let ships = (0..MODELS.len()).filter(|model| before.owns(*model) && !after.owns(*model));
    let mut losses: Vec<_> = ships.map(|model| format!("the {}", MODELS[model].name)).collect();
    for upgrade in Upgrade::ALL.into_iter().filter(|upgrade| before.level(*upgrade) > after.level(*upgrade)) {
        losses.push(format!("{} level {}", UPGRADES[upgrade as usize].0, before.level(upgrade)));
    }
    if before.orbs > after.orbs {
        losses.push(format!("{} gathered", counted(before.orbs - after.orbs, "orb")));
    }
    losses
}

/// Says whether the page is still open. `shown` is the ship being looked at.
pub fn page(logbook: &mut Logbook, shown: &mut usize, cx: &mut Context, ui: &mut Ui) -> bool {
    let (tall, purse_before) = (ui.screen().is_tall(), logbook.purse());
    let (width, height) = if tall { (320.0, 2.0 * SHIPS_HEIGHT + 16.0) } else { (600.0, SHIPS_HEIGHT) };
    let mut area = ui.dialog("Hangar", width, height + 2.0 * GAP + TOUCH, VIOLET);
    let mut foot = area.cut_bottom(TOUCH, 2.0 * GAP);
    let left =
        if tall { area.cut_top(SHIPS_HEIGHT, 16.0) } else { area.cut_left(area.w / 2.0 - GAP, 2.0 * GAP) };
    ships(logbook, shown, left, ui);
    for (row, upgrade) in Upgrade::ALL.into_iter().enumerate() {
        self::upgrade(logbook, upgrade, area.row(row, 3, GAP), ui);
    }
    if logbook.purse() < purse_before {
        cx.audio.play(SOUNDS.sound("buy"));
        ui.announce(format!("Bought. {} left.", counted(logbook.purse(), "orb")));
    }
    let back = Node::primary("Back", foot.cut_right(150.0, GAP));
    purse(logbook, foot, READING, ui);
    !(ui.add(back) || ui.back())
}

fn ships(logbook: &mut Logbook, shown: &mut usize, mut area: Rect, ui: &mut Ui) {
    let row = area.cut_top(80.0, 4.0);
    for (index, model) in MODELS.iter().enumerate() {
        let tile = row.column(index, MODELS.len(), GAP);
        if ui.add(Node::new(Role::Choice { on: index == *shown }, model.name, tile, Look::Tile(DUSK))) {
            *shown = index;
            // Looking at a ship that is already owned takes it out.
            let _ = logbook.owns(index) && logbook.fly(index);
        }
        let mut face = tile.inset(6.0);
        ui.add(Node::caption(model.name, face.cut_bottom(24.0, 0.0), READING.size(15.0).outlined(2.0)));
        ui.add(Node::art(&art::SHIPS[index], face).fade(if logbook.owns(index) { 1.0 } else { 0.5 }));
    }
    let (model, action) = (&MODELS[*shown], area.cut_bottom(TOUCH, 0.0).centred(240.0, TOUCH));
    ui.add(Node::text(model.blurb, area, BODY.size(15.0)).id("blurb"));
    if logbook.owns(*shown) {
        ui.add(Node::text(format!("You fly the {}.", model.name), action, READING.color(GOLD)));
    } else {
        let buy = Node::button(format!("Buy {}: {} orbs", model.name, model.price), action);
        let _ = ui.add(buy.answer().enabled(model.price <= logbook.purse())) && logbook.fly(*shown);
    }
}

fn upgrade(logbook: &mut Logbook, upgrade: Upgrade, mut row: Rect, ui: &mut Ui) {
    let ((name, effect), level) = (UPGRADES[upgrade as usize], logbook.level(upgrade));
    ui.add(Node::art(&art::UPGRADES[upgrade as usize], row.cut_left(42.0, 4.0)));
    let action = row.cut_right(128.0, 4.0).centred(128.0, TOUCH);
    let words = row.centred(row.w, 40.0);
    ui.add(Node::text(
        format!("{name} {level}/{}", Upgrade::PRICES.len()),
        words.row(0, 2, 0.0),
        LABEL.size(15.0),
    ));
    ui.add(Node::text(effect, words.row(1, 2, 0.0), SMALL.align(Align::Left)));
    let price = logbook.price(upgrade);
    let button =
        Node::button(price.map_or(format!("{name}: full"), |price| format!("{name}: {price}")), action);
    if ui.add(button.id(name).answer().enabled(price.is_some_and(|price| price <= logbook.purse()))) {
        logbook.buy(upgrade);
    }
}
