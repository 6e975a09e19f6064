//! The start screen's choices: timing or luck, and how many play.

use super::layout::Grounds;
use super::stage::Stage;
use crate::games::striker::record::Preferences;
use crate::games::striker::rules::{MOST_PLAYERS, Options, Striker, Style};
use crate::games::striker::sound::SOUNDS;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK};
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::sim::Rules;
use crate::text::{Text, text};
use crate::ui::theme::TOUCH;
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

pub struct StrikerMenu {
    stage: Stage,
}

pub fn style_name(style: Style) -> Text {
    match style {
        Style::Timing => text!(striker::timing),
        Style::Lucky => text!(striker::lucky),
    }
}

/// A tile with a figure for each player. Says whether it has just been pressed.
fn party(count: usize, on: bool, area: Rect, ui: &mut Ui) -> bool {
    let (cloth, ink) = if on { (GOLD, INK) } else { (DUSK, CREAM) };
    let tile = Node::new(Role::Choice { on }, text!(striker::players, count), area, Look::Tile(cloth));
    let is_pressed = ui.add(tile.numbered("party", count));
    let side = if count == 1 { 24.0 } else { 16.0 };
    let mut rows = Rect { h: area.h - 4.0, ..area }.centred(area.w, side * count.div_ceil(2) as f32);
    for in_row in [count.saturating_sub(2), count.min(2)].into_iter().filter(|in_row| *in_row > 0) {
        let row = rows.cut_top(side, 0.0).centred(side * in_row as f32, side);
        for figure in 0..in_row {
            ui.add(Node::icon_picture(&icons::PERSON, ink, row.column(figure, in_row, 0.0)));
        }
    }
    is_pressed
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
        let mut options = preferences.options();
        let styles = [Style::Timing, Style::Lucky].map(|style| (style_name(style), style));
        ui.choice(
            area.cut_left(area.w - MOST_PLAYERS as f32 * (TOUCH + 2.0) - 4.0, 6.0),
            &styles,
            &mut options.style,
        );
        for count in 1..=MOST_PLAYERS {
            if party(count, count == options.players, area.column(count - 1, MOST_PLAYERS, 2.0), ui) {
                options.players = count;
            }
        }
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
        self.stage.draw(&rules, 0.5, Grounds::filling(clear.inset(10.0)), gfx);
    }
}
