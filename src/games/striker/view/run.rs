//! Joins High Striker's rules to its picture, its sound and its controls.

use super::hud;
use super::layout::ScreenLayout;
use super::stage::{self, Stage};
use crate::games::striker::record::Preferences;
use crate::games::striker::rules::puck::BELL_POINTS;
use crate::games::striker::rules::{Command, Event, Phase, Striker, Style};
use crate::games::striker::sound::{self, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{DEAF_SECONDS, Music, Request, Seen, View};
use crate::scene::Context;
use crate::text::{Text, sentences, text};
use crate::ui::theme::BODY;
use crate::ui::{Look, Node, Ui};

pub struct StrikerView {
    stage: Stage,
    /// Real seconds for which the congratulations have been showing.
    congratulating: f32,
}

impl View for StrikerView {
    type Rules = Striker;
    type Record = Preferences;

    fn new(_run: Seen<Self>) -> Self {
        Self { stage: Stage::new(), congratulating: 0.0 }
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
        let is_learning = !run.record.taught && !ui.spectating;
        if is_learning && rules.style == Style::Timing && rules.phase == Phase::Ready {
            let hint = Node::text(text!(striker::hint), layout.hint, BODY);
            ui.add(hint.look(Look::Badge(BODY)));
        }
        Vec::from_iter(hud::controls(rules, &layout, ui))
    }

    fn react(&mut self, event: Event, rules: &Striker, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, &mut cx.audio);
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
        self.stage.draw(run.rules, blend, ScreenLayout::new(gfx.screen()).playfield, gfx);
    }
}
