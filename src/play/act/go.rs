//! One player's go at one act, with its types erased.

use super::{ActView, Moment, Target};
use crate::audio::Audio;
use crate::gfx::Gfx;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Purpose, Skill, Stream};
use crate::text::Text;

/// Where a method is named after one of [`Act`] or [`ActView`], it does the same.
pub trait Go {
    fn tick(&mut self, input: Input);
    fn end(&self) -> Option<End>;
    /// What a bot would do in the next tick. `seed` decides its mistakes.
    fn bot_input(&mut self, skill: Skill, seed: u32) -> Input;
    /// Shows and sounds all that has happened since it was last called, and gives the words for it.
    fn react(&mut self, seconds: f32, audio: &mut Audio) -> Vec<Text>;
    fn targets(&self) -> Vec<Target>;
    fn steered_x(&self) -> f32;
    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx);
    fn draw(&self, moment: Moment, gfx: &mut Gfx);
}

pub struct Typed<V: ActView> {
    act: V::Act,
    view: V,
    events: Vec<<V::Act as Act>::Event>,
    bot: Option<V::Bot>,
}

impl<V: ActView> Typed<V> {
    pub fn new(level: Level, seed: u32) -> Self {
        let act = V::Act::new(level, Stream::new(seed, Purpose::Course));
        Self { view: V::new(&act), act, events: Vec::new(), bot: None }
    }
}

impl<V: ActView> Go for Typed<V> {
    fn tick(&mut self, input: Input) {
        self.act.tick(input, &mut self.events);
    }

    fn end(&self) -> Option<End> {
        self.act.end()
    }

    fn bot_input(&mut self, skill: Skill, seed: u32) -> Input {
        let bot = self.bot.get_or_insert_with(|| V::Bot::new(skill, Stream::new(seed, Purpose::Bot)));
        bot.input(&self.act)
    }

    fn react(&mut self, seconds: f32, audio: &mut Audio) -> Vec<Text> {
        self.view.animate(seconds);
        self.events.drain(..).filter_map(|event| self.view.react(event, &self.act, audio)).collect()
    }

    fn targets(&self) -> Vec<Target> {
        self.view.targets(&self.act)
    }

    fn steered_x(&self) -> f32 {
        self.view.steered_x(&self.act)
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        self.view.draw_backdrop(moment, gfx);
    }

    fn draw(&self, moment: Moment, gfx: &mut Gfx) {
        self.view.draw(&self.act, moment, gfx);
    }
}
