//! The pause menu, and the question that it asks before throwing a run away.

use super::question::question;
use super::view::Reset;
use super::{Game, Pick};
use crate::input::Action;
use crate::ui::theme::GAP;
use crate::ui::{Layout, Node, Ui};

const BUTTON: f32 = 48.0;

pub struct PauseMenu {
    /// What starting again would lose, as a sentence, if anything.
    loss: Option<String>,
    /// The pick that is waiting for a yes.
    asking: Option<Pick>,
}

impl PauseMenu {
    pub fn new(loss: Option<String>) -> Self {
        Self { loss, asking: None }
    }

    /// Only the question, for a button that is pressed in play.
    pub fn asking_to(reset: Reset, loss: String) -> Self {
        Self { loss: Some(loss), asking: Some(Pick::Reset(reset)) }
    }

    pub fn screen(&mut self, game: &Game, ui: &mut Ui) -> Option<Pick> {
        if let (Some(pick), Some(loss)) = (self.asking, &self.loss) {
            let (title, yes, otherwise) = match pick {
                Pick::Leave => ("Leave the game?", "Leave", None),
                Pick::Reset(reset) => ("Start over?", reset.button, Some(Pick::Resume)),
                _ => ("Start over?", "Restart", None),
            };
            let confirmed = question(title, loss, yes, game, ui)?;
            self.asking = None;
            return if confirmed { Some(pick) } else { otherwise };
        }
        let mut area = ui.dialog("Paused", 230.0, 4.0 * (BUTTON + GAP) - GAP, game.color);
        let mut row = || area.cut_top(BUTTON, GAP);
        let pick = ui.pick([
            (Node::primary("Resume", row()), Pick::Resume),
            (Node::button("Restart", row()), Pick::Restart),
            (Node::button("Settings", row()), Pick::Settings),
            (Node::button("Leave", row()), Pick::Leave),
        ]);
        let resumes = ui.back() || ui.shortcut(Action::Pause);
        let ends_run = pick == Some(Pick::Restart) || pick == Some(Pick::Leave) && !game.saves_run;
        if ends_run && self.loss.is_some() {
            self.asking = pick;
            return None;
        }
        pick.or(resumes.then_some(Pick::Resume))
    }
}
