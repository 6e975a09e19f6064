//! The hangar, where orbs buy ships and upgrades.

use super::art;
use crate::games::wormhole::record::{Logbook, Purchase};
use crate::games::wormhole::rules::ship::{MODELS, Upgrade};
use crate::games::wormhole::sound::SOUNDS;
use crate::gfx::palette::{DUSK, GOLD, VIOLET};
use crate::gfx::{Align, Rect};
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, LABEL, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const SHIPS_HEIGHT: f32 = 186.0;

pub struct Hangar {
    /// The ship being looked at.
    shown: usize,
}

pub fn purse(logbook: &Logbook, mut area: Rect, ui: &mut Ui) {
    ui.add(Node::art(&art::ORB, area.cut_left(TOUCH, 0.0)));
    let look = Look::Text(READING.align(Align::Left).size(18.0));
    ui.add(Node::reading(text!(wormhole::orbs), logbook.purse(), area, look));
}

fn can_afford(logbook: &Logbook, purchase: Purchase) -> bool {
    logbook.cost(purchase).is_some_and(|cost| cost <= logbook.purse())
}

/// Whether there is anything that the purse would buy.
pub fn has_bargain(logbook: &Logbook) -> bool {
    let ships = (0..MODELS.len()).filter(|model| !logbook.owns(*model)).map(Purchase::Ship);
    ships.chain(Upgrade::ALL.map(Purchase::Upgrade)).any(|purchase| can_afford(logbook, purchase))
}

/// In words, what `before` has and `after` lacks.
pub fn losses(before: &Logbook, after: &Logbook) -> Vec<Text> {
    let mut losses = Vec::new();
    for model in (0..MODELS.len()).filter(|model| before.owns(*model) && !after.owns(*model)) {
        losses.push(text!(wormhole::ship_lost, ship = ship_name(model)));
    }
    for upgrade in Upgrade::ALL.into_iter().filter(|upgrade| before.level(*upgrade) > after.level(*upgrade)) {
        let name = text!(wormhole::upgrade[upgrade.id()]);
        losses.push(text!(wormhole::upgrade_lost, name, level = before.level(upgrade)));
    }
    if before.orbs > after.orbs {
        losses.push(text!(wormhole::orbs_lost, count = before.orbs - after.orbs));
    }
    losses
}

fn ship_name(model: usize) -> Text {
    text!(wormhole::ship[MODELS[model].id])
}

impl Page<Logbook> for Hangar {
    fn show(&mut self, logbook: &Logbook, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Logbook>> {
        let is_tall = ui.screen().is_tall();
        let (width, height) =
            if is_tall { (320.0, 2.0 * SHIPS_HEIGHT + 16.0) } else { (600.0, SHIPS_HEIGHT) };
        let mut area = ui.dialog(text!(wormhole::hangar), width, height + 2.0 * GAP + TOUCH, VIOLET);
        let mut foot = area.cut_bottom(TOUCH, 2.0 * GAP);
        let ships = if is_tall {
            area.cut_top(SHIPS_HEIGHT, 16.0)
        } else {
            area.cut_left(area.w / 2.0 - GAP, 2.0 * GAP)
        };
        let mut purchase = self.ships(logbook, ships, ui);
        for (row, upgrade) in Upgrade::ALL.into_iter().enumerate() {
            purchase = purchase.or(upgrade_row(logbook, upgrade, area.row(row, 3, GAP), ui));
        }
        if let Some(cost @ 1..) = purchase.and_then(|purchase| logbook.cost(purchase)) {
            cx.audio.play(SOUNDS.sound("buy"));
            ui.announce(text!(wormhole::bought, count = logbook.purse() - cost));
        }
        let back = Node::primary(text!(common::back), foot.cut_right(150.0, GAP));
        purse(logbook, foot, ui);
        purchase.map(MenuRequest::Edit).into_iter().chain(ui.pick([(back, MenuRequest::Close)])).collect()
    }
}

impl Hangar {
    pub fn new(logbook: &Logbook) -> Self {
        Self { shown: logbook.loadout().model.into() }
    }

    fn ships(&mut self, logbook: &Logbook, mut area: Rect, ui: &mut Ui) -> Option<Purchase> {
        let row = area.cut_top(80.0, 4.0);
        let mut taken_out = None;
        for model in 0..MODELS.len() {
            let tile = row.column(model, MODELS.len(), GAP);
            if ui.add(Node::new(
                Role::Choice { on: model == self.shown },
                ship_name(model),
                tile,
                Look::Tile(DUSK),
            )) {
                self.shown = model;
                // Looking at a ship that is already owned takes it out.
                taken_out = logbook.owns(model).then_some(Purchase::Ship(model));
            }
            let mut face = tile.inset(6.0);
            ui.add(Node::caption(
                ship_name(model),
                face.cut_bottom(24.0, 0.0),
                READING.size(15.0).outlined(2.0),
            ));
            ui.add(Node::art(&art::SHIPS[model], face).fade(if logbook.owns(model) { 1.0 } else { 0.5 }));
        }
        let model = &MODELS[self.shown];
        let ship = ship_name(self.shown);
        let action = area.cut_bottom(TOUCH, 0.0).centred(240.0, TOUCH);
        ui.add(Node::text(text!(wormhole::blurb[model.id]), area, BODY.size(15.0)).id("blurb"));
        if logbook.owns(self.shown) {
            ui.add(Node::text(text!(wormhole::you_fly, ship), action, READING.color(GOLD)));
            return taken_out;
        }
        let purchase = Purchase::Ship(self.shown);
        let label = text!(wormhole::buy, ship, count = model.price);
        ui.pick([(Node::button(label, action).answer().enabled(can_afford(logbook, purchase)), purchase)])
    }
}

fn upgrade_row(logbook: &Logbook, upgrade: Upgrade, mut row: Rect, ui: &mut Ui) -> Option<Purchase> {
    let name = text!(wormhole::upgrade[upgrade.id()]);
    ui.add(Node::art(&art::UPGRADES[upgrade as usize], row.cut_left(42.0, 4.0)));
    let action = row.cut_right(128.0, 4.0).centred(128.0, TOUCH);
    let words = row.centred(row.w, 40.0);
    let level =
        text!(wormhole::upgrade_level, name, level = logbook.level(upgrade), most = Upgrade::PRICES.len());
    ui.add(Node::text(level, words.row(0, 2, 0.0), LABEL.size(15.0)));
    ui.add(Node::text(text!(wormhole::effect[upgrade.id()]), words.row(1, 2, 0.0), SMALL.align(Align::Left)));
    let purchase = Purchase::Upgrade(upgrade);
    let label = match logbook.cost(purchase) {
        Some(cost) => reading(&name, cost),
        None => text!(wormhole::upgrade_full, name),
    };
    ui.pick([(
        Node::button(label, action).id(upgrade.id()).answer().enabled(can_afford(logbook, purchase)),
        purchase,
    )])
}
