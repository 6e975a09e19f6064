//! The pause menu, and the question that it asks before throwing a run away.

use super::{Game, Pick};
use crate::input::Action;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node, Ui};

const BUTTON: f32 = 48.0;

pub struct PauseMenu {
    has_progress: bool,
    /// The pick that is waiting for a yes.
    asking: Option<Pick>,
}

impl PauseMenu {
    pub fn new(has_progress: bool) -> Self {
        Self { has_progress, asking: None }
    }

    pub fn screen(&mut self, game: &Game, ui: &mut Ui) -> Option<Pick> {
        if let Some(pick) = self.asking {
            return self.question(pick, game, ui);
        }
        let mut area = ui.dialog("Paused", 230.0, 4.0 * (BUTTON + GAP) - GAP, game.color);
        let mut row = || area.cut_top(BUTTON, GAP);
        let pick = ui.pick([
            (Node::primary("Resume", row()), Pick::Resume),
            (Node::button("Restart", row()), Pick::NewRun),
            (Node::button("Settings", row()), Pick::Settings),
            (Node::button("Leave", row()), Pick::Leave),
        ]);
        if self.has_progress && matches!(pick, Some(Pick::NewRun | Pick::Leave)) {
            self.asking = pick;
            return None;
        }
        pick.or((ui.shortcut(Action::Pause) || ui.shortcut(Action::Back)).then_some(Pick::Resume))
    }

    fn question(&mut self, pick: Pick, game: &Game, ui: &mut Ui) -> Option<Pick> {
        let (title, yes) =
            if pick == Pick::Leave { ("Leave the game?", "Leave") } else { ("Start over?", "Restart") };
        let mut area = ui.dialog(title, 290.0, 2.0 * BUTTON, game.color);
        let row = area.cut_bottom(BUTTON, GAP);
        ui.add(Node::text("This run will be lost.", area, BODY));
        if ui.add(Node::primary("Cancel", row.column(0, 2, GAP))) || ui.shortcut(Action::Back) {
            self.asking = None;
        }
        ui.add(Node::button(yes, row.column(1, 2, GAP))).then_some(pick)
    }
}
