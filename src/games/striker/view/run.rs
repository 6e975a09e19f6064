//! Joins High Striker's rules to its picture, its sound and its controls.

use super::hero;
use super::layout::ScreenLayout;
use super::stage::{self, Stage};
use super::{hud, lessons};
use crate::games::striker::record::Preferences;
use crate::games::striker::rules::puck::BELL_POINTS;
use crate::games::striker::rules::{Command, Event, Phase, Striker};
use crate::games::striker::sound::{self, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{DEAF_SECONDS, Hold, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::text::{Text, sentences, text};
use crate::ui::Ui;

pub struct StrikerView {
    stage: Stage,
    /// Real seconds for which the congratulations have been showing.
    congratulating: f32,
    is_learner: bool,
}

impl View for StrikerView {
    type Rules = Striker;
    type Record = Preferences;

    fn new(run: Seen<Self>) -> Self {
        Self { stage: Stage::new(), congratulating: 0.0, is_learner: !run.record.taught }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, Preferences>> {
        let rules = run.rules;
        let layout = ScreenLayout::new(ui.screen());
        hud::readings(rules, &layout, cx, ui);
        if rules.phase == Phase::Congratulating {
            self.congratulating += cx.seconds;
            return Vec::from_iter(hud::congratulations(rules, self.congratulating >= DEAF_SECONDS, cx, ui));
        }
        self.congratulating = 0.0;
        Vec::from_iter(hud::controls(rules, &layout, cx, ui))
    }

    fn first_hold(rules: &Striker) -> Hold {
        lessons::first_hold(rules)
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        lessons::teaching(run.rules, self.is_learner, is_new, ui)
    }

    fn react(&mut self, event: Event, rules: &Striker, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, &mut cx.audio);
        if let Some(sound) = cx.outfit.sound(hero::SLOT).filter(|_| event == Event::Hit) {
            cx.audio.play(sound);
        }
        self.stage.react(event, rules);
        let total = rules.tally().points;
        match event {
            Event::Awarded(points) => {
                let bell = if points == BELL_POINTS { text!(striker::bell_rings) } else { Text::default() };
                let sum = text!(striker::awarded, points, total);
                ui.announce(sentences([stage::verdict(rules), bell, sum]));
            }
            Event::Congratulated => ui.announce(text!(striker::congratulated, total)),
            Event::TurnPassed => ui.announce(text!(striker::turn, name = cx.player_name(rules.turn))),
            _ => {}
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self, _rules: &Striker) -> Music {
        Music::of(SOUNDS.sound("march"))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(run.rules, blend, ScreenLayout::new(gfx.screen()).grounds, gfx);
    }
}
