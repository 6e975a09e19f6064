//! A run, its clock and its view, kept in step.

use super::clock::Clock;
use super::view::{CommandOf, OptionsOf, View};
use crate::gfx::Gfx;
use crate::scene::Context;
use crate::sim::Run;
use crate::ui::Ui;

pub struct Session<V: View> {
    pub view: V,
    pub run: Run<V::Rules>,
    clock: Clock,
}

impl<V: View> Session<V> {
    pub fn new(mut view: V, options: &OptionsOf<V>, seed: u32) -> Self {
        let run = Run::new(options, seed);
        view.begin(run.rules());
        Self { run, view, clock: Clock::default() }
    }

    /// Call this before [`Session::advance`], so that a command meets the state that was on screen.
    pub fn apply(&mut self, command: CommandOf<V>, cx: &mut Context, ui: &mut Ui) {
        self.run.apply(command);
        self.react(cx, ui);
    }

    /// Runs this frame's ticks at the player's game speed, asking `bot` before each.
    pub fn advance(
        &mut self,
        cx: &mut Context,
        ui: &mut Ui,
        mut bot: impl FnMut(&V::Rules) -> Option<CommandOf<V>>,
    ) {
        let seconds = cx.seconds * cx.settings().game_speed as f32 / 100.0;
        self.view.animate(seconds);
        for _ in 0..self.clock.advance(seconds) {
            if let Some(command) = bot(self.run.rules()) {
                self.apply(command, cx, ui);
            }
            self.run.tick();
            self.react(cx, ui);
        }
        cx.blend = self.clock.blend();
        cx.audio.tone = self.view.tone(self.run.rules());
    }

    pub fn play_music(&self, cx: &mut Context) {
        (cx.audio.music, cx.audio.interlude) = (Some(self.view.music()), self.view.interlude());
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        self.view.draw(self.run.rules(), self.clock.blend(), gfx);
    }

    fn react(&mut self, cx: &mut Context, ui: &mut Ui) {
        for event in self.run.take_events() {
            self.view.react(event, self.run.rules(), cx, ui);
        }
    }
}
