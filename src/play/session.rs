//! A run, its clock and its view, kept in step.

use super::clock::Clock;
use super::view::{CommandOf, View};
use crate::gfx::Gfx;
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Code, Reel, Rules, Run};
use crate::ui::Ui;

/// Gives the commands of a bot or a recording that are due before a tick.
pub type StandIn<'a, V> = &'a mut dyn FnMut(&Run<<V as View>::Rules>) -> Vec<CommandOf<V>>;

pub struct Session<V: View> {
    pub view: V,
    pub run: Run<V::Rules>,
    /// Someone else's run on the same course, which keeps pace with this one.
    pub ghost: Option<(Run<V::Rules>, Reel)>,
    /// How many times as fast as the game speed setting it goes.
    pub haste: f32,
    clock: Clock,
}

impl<V: View> Session<V> {
    pub fn new(progress: V::Progress, run: Run<V::Rules>) -> Self {
        let mut view = V::new(progress);
        view.begin(run.rules());
        Self { run, view, ghost: None, haste: 1.0, clock: Clock::default() }
    }

    /// Call this before [`Session::advance`], so that a command meets the state that was on screen.
    pub fn apply(&mut self, command: CommandOf<V>, cx: &mut Context, ui: &mut Ui) {
        self.run.apply(command);
        self.react(cx, ui);
    }

    /// Runs this frame's ticks at the player's game speed, asking `stand_in` for commands before each.
    pub fn advance(&mut self, cx: &mut Context, ui: &mut Ui, stand_in: StandIn<V>) {
        let seconds = self.haste * cx.seconds * cx.settings().game_speed as f32 / 100.0;
        self.view.animate(seconds);
        for _ in 0..self.clock.advance(seconds) {
            stand_in(&self.run).into_iter().for_each(|command| self.apply(command, cx, ui));
            self.run.tick();
            self.react(cx, ui);
        }
        if let Some((ghost, reel)) = &mut self.ghost {
            ghost.follow(reel, self.run.recording().ticks);
        }
        cx.blend = self.clock.blend();
        cx.audio.tone = self.view.tone(self.run.rules());
    }

    /// A frame of a run that someone else is playing. Whatever the person watching asks for is dropped.
    pub fn spectate(&mut self, cx: &mut Context, ui: &mut Ui, stand_in: StandIn<V>) {
        ui.spectating = true;
        let _ = self.view.interface(self.run.rules(), cx, ui);
        self.advance(cx, ui, stand_in);
        ui.spectating = false;
    }

    pub fn play_music(&self, cx: &mut Context) {
        (cx.audio.music, cx.audio.interlude) = (Some(self.view.music()), self.view.interlude());
    }

    /// The run so far, with nobody's name or score on it.
    pub fn link(&self) -> Link {
        let Run { options, seed, .. } = &self.run;
        let header = Header {
            game: V::GAME.number,
            revision: V::Rules::REVISION,
            seed: *seed,
            options: options.code(),
            ..Header::default()
        };
        Link { header, recording: Some(self.run.recording().clone()), ..Link::default() }
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        self.view.draw(self.run.rules(), self.clock.blend(), gfx);
        if let Some((ghost, _)) = &self.ghost {
            self.view.draw_ghost(ghost.rules(), self.run.rules(), self.clock.blend(), gfx);
        }
    }

    fn react(&mut self, cx: &mut Context, ui: &mut Ui) {
        for event in self.run.take_events() {
            self.view.react(event, self.run.rules(), cx, ui);
        }
    }
}
