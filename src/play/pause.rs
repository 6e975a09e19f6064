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
            let (title, yes) =
                if pick == Pick::Leave { ("Leave the game?", "Leave") } else { ("Start over?", "Restart") };
            let confirmed = question(title, "This run will be lost.", yes, game, ui)?;
            return self.asking.take().filter(|_| confirmed);
        }
        let mut area = ui.dialog("Paused", 230.0, 4.0 * (BUTTON + GAP) - GAP, game.color);
        let mut row = || area.cut_top(BUTTON, GAP);
        let pick = ui.pick([
            (Node::primary("Resume", row()), Pick::Resume),
            (Node::button("Restart", row()), Pick::Restart),
            (Node::button("Settings", row()), Pick::Settings),
            (Node::button("Leave", row()), Pick::Leave),
        ]);
        if self.has_progress && (pick == Some(Pick::Restart) || pick == Some(Pick::Leave) && !game.saves_run)
        {
            self.asking = pick;
            return None;
        }
        pick.or((ui.shortcut(Action::Pause) || ui.shortcut(Action::Back)).then_some(Pick::Resume))
    }
}

/// Asks before something is lost, and gives the answer once there is one.
pub fn question(title: &str, loss: &str, yes: &str, game: &Game, ui: &mut Ui) -> Option<bool> {
    either(title, loss, ["Cancel", yes], game, ui).map(|cancelled| !cancelled)
}

/// Offers two buttons, and says whether it was the first once one is pressed. That is the safe one, which Back takes.
pub fn either(
    title: &str,
    words: &str,
    [first, second]: [&str; 2],
    game: &Game,
    ui: &mut Ui,
) -> Option<bool> {
    let height = (BODY.wrap(words, 290.0).len() as f32 * BODY.line_height() + GAP).max(BUTTON);
    let mut area = ui.dialog(title, 290.0, height + BUTTON + GAP, game.color);
    let row = area.cut_bottom(BUTTON, GAP);
    ui.add(Node::text(words, area, BODY));
    let buttons = [
        (Node::primary(first, row.column(0, 2, GAP)), true),
        (Node::button(second, row.column(1, 2, GAP)), false),
    ];
    ui.pick(buttons).or(ui.shortcut(Action::Back).then_some(true))
}
