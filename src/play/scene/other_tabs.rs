//! Keeps the screen true when another tab has played the same game.

use super::{Phase, Play};
use crate::play::driver::Terms;
use crate::play::interruption::Keeper;
use crate::play::view::Overtaken;
use crate::scene::Context;

impl Play {
    pub(super) fn follow_other_tabs(&mut self, cx: &mut Context) {
        self.save(cx, &mut |_| {});
        self.follow_saved_run(cx);
        match self.phase {
            Phase::Interrupted(_) => self.offer_unfinished_run(cx),
            Phase::Paused(_) if self.keeper.is_finished_elsewhere(cx) => self.give_way(cx),
            Phase::Paused(_) => {
                if let Some(comeback) = self.keeper.overtaken(&*self.driver, cx) {
                    self.take_up(&comeback, cx);
                }
            }
            _ => {}
        }
    }

    /// Another tab may have carried on the saved run that is on screen here, or put an end to it.
    pub(super) fn follow_saved_run(&mut self, cx: &mut Context) {
        let Some(overtaken) = self.driver.take_overtaken() else { return };
        match (&self.phase, overtaken, self.driver.saved_seed()) {
            (Phase::Playing | Phase::Paused(_) | Phase::Replacing, Overtaken::CarriedOn, Some(seed)) => {
                self.driver.begin(Terms::Chosen, seed, cx);
                if matches!(self.phase, Phase::Paused(_)) {
                    self.pause(cx);
                }
            }
            (Phase::Playing | Phase::Paused(_) | Phase::Replacing, ..) => self.give_way(cx),
            _ => {}
        }
    }

    fn give_way(&mut self, cx: &mut Context) {
        cx.notices.push("This game has moved on in another tab.".to_owned());
        self.keeper = Keeper::default();
        self.phase = Phase::Start;
    }
}
