//! The start screen's choices: timing or luck, and how many play.

use super::layout::PLAYFIELD;
use super::stage::Stage;
use crate::games::striker::record::Preferences;
use crate::games::striker::rules::{MOST_PLAYERS, Options, Striker, Style};
use crate::games::striker::sound::SOUNDS;
use crate::gfx::{Gfx, Pose, Rect};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::sim::Rules;
use crate::text::{Text, text};
use crate::ui::theme::{SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const NOTE_HEIGHT: f32 = 26.0;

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

    const HEIGHT: f32 = 2.0 * TOUCH + NOTE_HEIGHT;

    fn new() -> Self {
        Self { stage: Stage::new() }
    }

    fn chosen(preferences: &Preferences) -> Option<Options> {
        Some(preferences.options())
    }

    fn choices(
        &mut self,
        mut area: Rect,
        preferences: &Preferences,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Preferences>> {
        let mut options = preferences.options();
        let styles = [Style::Timing, Style::Lucky].map(|style| (style_name(style), style));
        ui.choice(area.cut_top(TOUCH, 0.0), &styles, &mut options.style);
        let note = match options.style {
            Style::Timing => text!(striker::timing_note),
            Style::Lucky => text!(striker::lucky_note),
        };
        ui.add(Node::text(note, area.cut_top(NOTE_HEIGHT, 0.0), SMALL).id("note"));
        let party = |count| (text!(striker::players, count), count);
        let parties: Vec<_> = (1..=MOST_PLAYERS).map(party).collect();
        ui.choice(area.cut_top(TOUCH, 0.0), &parties, &mut options.players);
        vec![MenuRequest::Edit(options)]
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
        self.stage.draw(&rules, 0.5, Pose::fitting(PLAYFIELD.inset(-16.0), clear), gfx);
    }
}
