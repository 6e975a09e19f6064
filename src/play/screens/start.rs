//! A game's start screen: its rules, its controls, its choices and `Play`.

use super::board::marked;
use super::common::{Pick, pause_corner};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::input::Action;
use crate::play::contract::{Caption, ModeInfo};
use crate::play::driver::About;
use crate::save::Entry;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const RULES_HEIGHT: f32 = 42.0;
const CONTROLS_HEIGHT: f32 = 36.0;
const PLAY_HEIGHT: f32 = 52.0;
const MODE_WIDTH: f32 = 120.0;

pub struct Areas {
    pub panel: Rect,
    /// What is left for the game's picture.
    pub cover: Rect,
}

/// What the screen says of this visit.
pub struct Start<'a> {
    pub about: &'a About,
    pub choices_height: f32,
    /// The modes to choose between, if there is a choice.
    pub modes: Vec<&'static ModeInfo>,
    pub best: Option<&'a Entry>,
    pub seed: Option<u32>,
    /// The options, where the occasion has chosen them.
    pub options: Option<Caption>,
    /// Takes the place of the choices, where the occasion has made them.
    pub invitation: Option<Text>,
    pub has_ghost: bool,
}

pub fn layout(choices_height: f32, screen: Rect) -> Areas {
    let height = Ui::panel_height(RULES_HEIGHT + CONTROLS_HEIGHT + choices_height + PLAY_HEIGHT + 2.0 * GAP);
    let mut cover = screen.inset(GAP);
    let panel = if screen.is_tall() {
        cover.cut_bottom(height, GAP).centred(400.0, height)
    } else {
        cover = cover.centred(820.0, 520.0);
        cover.cut_right(340.0, GAP).centred(340.0, height)
    };
    Areas { panel, cover }
}

impl Start<'_> {
    /// `choices` declares the mode's own choices in the room that it is given.
    pub fn screen(self, ui: &mut Ui, choices: &mut dyn FnMut(Rect, &mut Ui)) -> Option<Pick> {
        let About { game, mode, saves_run, .. } = *self.about;
        let Areas { panel, cover } = layout(self.choices_height, ui.screen());
        let mut area = ui.panel((game.name)(), panel, game.color);
        ui.add(Node::text((mode.rules)(), area.cut_top(RULES_HEIGHT, 0.0), BODY));
        let controls = area.cut_top(CONTROLS_HEIGHT, GAP / 2.0);
        let mut row = area.cut_bottom(PLAY_HEIGHT, GAP);
        let how_to_play = Node::text((mode.controls)(ui), controls, SMALL).id("controls");
        match self.invitation.clone() {
            None => {
                ui.add(how_to_play);
                choices(area, ui);
            }
            // A mode that saves its run needs its choices on any occasion.
            Some(invitation) if saves_run => {
                ui.add(Node::text(invitation, controls, BODY.size(14.0).color(GOLD)));
                choices(area, ui);
            }
            Some(invitation) => {
                ui.add(Node::text(invitation, area, BODY.color(GOLD)));
                ui.add(how_to_play);
            }
        }
        let on_cover = self.buttons_on_cover(cover, ui);

        let left = row.cut_left(48.0, GAP).centred(48.0, 48.0);
        let right = row.cut_right(48.0, GAP).centred(48.0, 48.0);
        let pick = ui.pick([
            (Node::icon(text!(board::top_ten), &icons::TROPHY, left), Pick::TopTen),
            (Node::primary(text!(play::play), row), Pick::Play),
            (Node::icon(text!(common::settings), &icons::SETTINGS, right), Pick::Settings),
            (Node::icon(text!(common::leave), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)), Pick::Leave),
        ]);
        self.badges(cover, ui);
        pick.or(on_cover).or(ui.shortcut(Action::Back).then_some(Pick::Leave))
    }

    fn buttons_on_cover(&self, mut cover: Rect, ui: &mut Ui) -> Option<Pick> {
        let mut buttons = Vec::new();
        if self.modes.len() > 1 {
            let row = cover.cut_bottom(TOUCH, GAP).centred(MODE_WIDTH * self.modes.len() as f32, TOUCH);
            for (index, mode) in self.modes.iter().enumerate() {
                let role = Role::Choice { on: mode.id == self.about.mode.id };
                let rect = row.column(index, self.modes.len(), GAP / 2.0);
                buttons.push((Node::new(role, (mode.name)(), rect, Look::Plain), Pick::Mode(mode.id)));
            }
        }
        if self.has_ghost {
            let rect = cover.cut_bottom(TOUCH, 0.0).centred(200.0, TOUCH);
            buttons.push((Node::button(text!(play::race_your_ghost), rect), Pick::RaceGhost));
        }
        ui.pick(buttons)
    }

    fn badges(&self, cover: Rect, ui: &mut Ui) {
        let right_edge =
            if ui.screen().is_tall() { pause_corner(ui.screen()).right() } else { cover.right() };
        let badges = [
            self.best.map(|best| reading(&text!(common::best), marked(best.score, best.assisted))),
            self.seed.map(|seed| reading(&text!(play::seed), seed)),
            self.options.as_ref().map(|options| reading(&options.name, &options.value)),
        ];
        for (row, words) in badges.into_iter().flatten().enumerate() {
            let style = READING.size(16.0);
            let width = style.width(&words) + 24.0;
            let rect = Rect::new(right_edge - width, cover.y + 4.0 + 34.0 * row as f32, width, 30.0);
            ui.add(Node::new(Role::Text, words, rect, Look::Badge(style)));
        }
    }
}
