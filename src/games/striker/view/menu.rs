//! The start screen's choices: timing or luck, and how many play.

use super::layout::Grounds;
use super::party;
use super::stage::Stage;
use crate::games::striker::record::{Choice, Preferences};
use crate::games::striker::rules::{Options, Striker, Style};
use crate::games::striker::sound::SOUNDS;
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::sim::Rules;
use crate::text::{Text, text};
use crate::ui::theme::TOUCH;
use crate::ui::{Layout, Ui};

pub struct StrikerMenu {
    stage: Stage,
}

pub fn style_name(style: Style) -> Text {
    match style {
        Style::Timing => text!(striker::timing),
        Style::Lucky => text!(striker::lucky),
    }
}

impl Menu for StrikerMenu {
    type Options = Options;
    type Record = Preferences;

    const HEIGHT: f32 = TOUCH;

    fn new() -> Self {
        Self { stage: Stage::new() }
    }

    fn chosen(preferences: &Preferences) -> Option<Options> {
        Some(preferences.options())
    }

    fn sentence(options: &Options) -> Option<Text> {
        (options.style == Style::Lucky).then(|| text!(striker::lucky_rules))
    }

    fn choices(
        &mut self,
        mut area: Rect,
        preferences: &Preferences,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Preferences>> {
        let players = party::room(&mut area);
        let mut style = preferences.options().style;
        ui.choice(area, &[Style::Timing, Style::Lucky].map(|style| (style_name(style), style)), &mut style);
        [MenuRequest::Edit(Choice::Style(style))]
            .into_iter()
            .chain(party::choice(players, preferences, ui))
            .collect()
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("march"))
    }

    fn draw(&self, options: &Options, _preferences: &Preferences, clear: Rect, gfx: &mut Gfx) {
        // The last player chosen steps up, so that choosing players shows who they are.
        let mut rules = Striker::new(&(), options, 0);
        rules.turn = options.players - 1;
        self.stage.draw(&rules, 0.5, Grounds::filling(clear.inset(10.0)), gfx);
    }
}
