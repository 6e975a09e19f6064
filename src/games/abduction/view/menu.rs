//! The start screen's count of stars, and the way to the choice of level.

use super::levels::{self, Levels};
use super::stage::Stage;
use crate::games::abduction::editions;
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::Options;
use crate::games::abduction::sound::SOUNDS;
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub struct AbductionMenu {
    stage: Stage,
}

impl Menu for AbductionMenu {
    type Options = Options;
    type Record = StarChart;

    const HEIGHT: f32 = TOUCH;

    fn new() -> Self {
        Self { stage: Stage::new() }
    }

    fn choices(
        &mut self,
        area: Rect,
        chart: &StarChart,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<StarChart>> {
        let mut row = area.centred(290.0, TOUCH);
        let button = Node::button(text!(abduction::levels), row.cut_right(120.0, GAP));
        levels::star_count(chart, row, ui);
        Vec::from_iter(ui.add(button).then(|| MenuRequest::open(Levels)))
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Music {
        Music { tune: SOUNDS.sound("prowl"), interlude: Some((SOUNDS.sound("alarm"), false)) }
    }

    fn draw(&self, _options: &Options, _chart: &StarChart, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(editions::latest(), clear, gfx);
    }
}
