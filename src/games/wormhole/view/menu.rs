//! The start screen's purse, and the way to the hangar.

use super::hangar::{self, Hangar};
use super::stage::Stage;
use crate::games::wormhole::editions;
use crate::games::wormhole::record::Logbook;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::sound::SOUNDS;
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui};

/// The purse, and the button that opens the hangar.
pub fn way_to_hangar(area: Rect, logbook: &Logbook, ui: &mut Ui) -> Vec<MenuRequest<Logbook>> {
    let mut row = area.centred(290.0, TOUCH);
    let button = Node::button(text!(wormhole::hangar), row.cut_right(120.0, GAP));
    hangar::purse(logbook, row, ui);
    let opens = ui.add(button.pulsing(hangar::has_bargain(logbook)));
    Vec::from_iter(opens.then(|| MenuRequest::open(Hangar::new(logbook))))
}

pub struct WormholeMenu {
    stage: Stage,
}

impl Menu for WormholeMenu {
    type Options = Loadout;
    type Record = Logbook;

    const HEIGHT: f32 = TOUCH;

    fn new() -> Self {
        Self { stage: Stage::new() }
    }

    fn chosen(logbook: &Logbook) -> Option<Loadout> {
        Some(logbook.loadout())
    }

    fn choices(
        &mut self,
        area: Rect,
        logbook: &Logbook,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Logbook>> {
        way_to_hangar(area, logbook, ui)
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("flight"))
    }

    fn draw(&self, loadout: &Loadout, _logbook: &Logbook, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(editions::latest(), *loadout, clear, gfx);
    }
}
