//! Keeps the screen true when another tab has played the same game.

use super::{Screen, Visit};
use crate::play::interruption::Unfinished;
use crate::save::Overtaken;
use crate::scene::Context;
use crate::text::text;

impl Visit {
    pub(super) fn follow_other_tabs(&mut self, cx: &mut Context) {
        if self.game.has_unsaved_record() {
            self.keep_run(cx);
        }
        self.save(cx, &mut |_| {});
        self.follow_saved_run(cx);
        if matches!(self.screens.top(), Screen::Unfinished(_)) {
            return self.offer_unfinished_run(cx);
        }
        let Some(attempt) = self.attempt.as_ref().filter(|_| self.screens.top().is_paused()) else { return };
        if attempt.keeper.is_finished_elsewhere(cx) {
            self.give_way(cx);
        } else if let Some(further) =
            attempt.keeper.overtaken(cx).and_then(|kept| Unfinished::new(kept, &*self.game))
        {
            self.resume(&further, cx);
        }
    }

    /// Another tab may have carried on the saved run that is on screen here, or put an end to it.
    pub(super) fn follow_saved_run(&mut self, cx: &mut Context) {
        let Some(overtaken) = self.game.take_overtaken().filter(|_| self.about.saves_run) else { return };
        let is_in_run = self.screens.top_down().any(|screen| matches!(screen, Screen::Run));
        let is_asking = matches!(self.screens.top(), Screen::Replacing);
        match overtaken {
            Overtaken::CarriedOn if is_in_run => {
                let was_paused = self.screens.top().is_paused();
                self.start_attempt(self.options(), cx);
                if was_paused {
                    self.pause(cx);
                }
            }
            Overtaken::Gone if is_in_run || is_asking => self.give_way(cx),
            _ => {}
        }
    }

    fn give_way(&mut self, cx: &mut Context) {
        cx.notices.push(text!(play::moved_on));
        self.back_to_start();
    }
}
