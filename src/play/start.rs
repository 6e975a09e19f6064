//! A game's start screen: its rules, its controls, its choices and `Play`.

use super::{Game, Pick, board, pause_corner};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::input::Action;
use crate::save::Entry;
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

const RULES_HEIGHT: f32 = 42.0;
const CONTROLS_HEIGHT: f32 = 36.0;
const PLAY_HEIGHT: f32 = 52.0;

pub struct Areas {
    pub panel: Rect,
    /// What is left for the game's picture.
    pub cover: Rect,
}

/// What the screen says of this visit.
pub struct Notes<'a> {
    pub best: Option<&'a Entry>,
    pub seed: Option<u32>,
    /// The options, where the occasion has chosen them: a name and its value.
    pub options: Option<(&'static str, String)>,
    /// Takes the place of the choices, where the occasion has made them.
    pub invitation: Option<String>,
    pub has_ghost: bool,
}

pub fn layout(game: &Game, screen: Rect) -> Areas {
    let height =
        Ui::panel_height(RULES_HEIGHT + CONTROLS_HEIGHT + game.choices_height + PLAY_HEIGHT + 2.0 * GAP);
    let mut cover = screen.inset(GAP);
    let panel = if screen.is_tall() {
        cover.cut_bottom(height, GAP).centred(400.0, height)
    } else {
        cover = cover.centred(820.0, 520.0);
        cover.cut_right(340.0, GAP).centred(340.0, height)
    };
    Areas { panel, cover }
}

pub fn screen(
    game: &Game,
    Notes { best, seed, options, invitation, has_ghost }: Notes,
    ui: &mut Ui,
    choose: &mut dyn FnMut(Rect, &mut Ui) -> bool,
) -> Option<Pick> {
    let Areas { panel, cover } = layout(game, ui.screen());
    let mut area = ui.panel(game.name, panel, game.color);
    ui.add(Node::text(game.rules, area.cut_top(RULES_HEIGHT, 0.0), BODY));
    let (controls, mut row) = (area.cut_top(CONTROLS_HEIGHT, GAP / 2.0), area.cut_bottom(PLAY_HEIGHT, GAP));
    // A game that saves its run needs its choices on any occasion.
    let (is_invited, has_choices) = (invitation.is_some(), invitation.is_none() || game.saves_run);
    if let Some(words) = invitation {
        let (room, size) = if has_choices { (controls, 14.0) } else { (area, 16.0) };
        ui.add(Node::text(words, room, BODY.size(size).color(GOLD)));
    }
    if !(is_invited && has_choices) {
        ui.add(Node::text(ui.prompt(game.controls), controls, SMALL).id("controls"));
    }
    let mut chosen = (has_choices && choose(area, ui)).then_some(Pick::Play);
    if has_ghost
        && ui.add(Node::button("Race your ghost", { cover }.cut_bottom(TOUCH, 0.0).centred(200.0, TOUCH)))
    {
        chosen = Some(Pick::RaceGhost);
    }

    let (left, right) = (row.cut_left(48.0, GAP), row.cut_right(48.0, GAP));
    let buttons = [
        (Node::icon("Top ten", &icons::TROPHY, left.centred(48.0, 48.0)), Pick::TopTen),
        (Node::primary("Play", row), Pick::Play),
        (Node::icon("Settings", &icons::SETTINGS, right.centred(48.0, 48.0)), Pick::Settings),
        (Node::icon("Leave", &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)), Pick::Leave),
    ];
    let pick = ui.pick(buttons).or(chosen);

    let right_edge = if ui.screen().is_tall() { pause_corner(ui.screen()).right() } else { cover.right() };
    let notes =
        [best.map(|best| ("Best", board::score(best))), seed.map(|seed| ("Seed", seed.to_string())), options];
    for (row, (name, value)) in notes.into_iter().flatten().enumerate() {
        let style = READING.size(16.0);
        let width = style.width(&format!("{name}: {value}")) + 24.0;
        let rect = Rect::new(right_edge - width, cover.y + 4.0 + 34.0 * row as f32, width, 30.0);
        ui.add(Node::reading(name, value, rect, Look::Badge(style)));
    }
    pick.or(ui.shortcut(Action::Back).then_some(Pick::Leave))
}
