//! Joins Abduction's rules to its picture, its sound and its controls.

use super::stage::Stage;
use super::{controls, hud, pages};
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::{Command, Event, Phase, Raid};
use crate::games::abduction::sound::{self, HUM_SECONDS, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{Music, Request, Seen, View};
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::Ui;

pub struct AbductionView {
    stage: Stage,
    /// Seconds for which a page has been waiting, and until the ray hums again.
    waited: f32,
    until_hum: f32,
}

impl View for AbductionView {
    type Rules = Raid;
    type Record = StarChart;

    fn new(run: Seen<Self>) -> Self {
        let mut stage = Stage::new();
        stage.begin(run.rules);
        Self { stage, waited: 0.0, until_hum: 0.0 }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, StarChart>> {
        let raid = run.rules;
        self.until_hum = if raid.saucer.ray.is_some() { self.until_hum - cx.seconds } else { 0.0 };
        if self.until_hum < 0.0 {
            self.until_hum += HUM_SECONDS;
            cx.audio.play(SOUNDS.sound("ray"));
        }
        let commands = if raid.status() == Status::Waiting {
            let frame = self.waited..self.waited + cx.seconds;
            self.waited = frame.end;
            Vec::from_iter(pages::waiting(raid, frame, cx, ui))
        } else {
            self.waited = 0.0;
            ui.in_action();
            hud::declare(raid, ui);
            controls::declare(raid, ui)
        };
        commands.into_iter().map(Request::Command).collect()
    }

    fn react(&mut self, event: Event, raid: &Raid, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, raid, &mut cx.audio);
        self.stage.react(event, raid);
        if let Some(words) = hud::narration(event, raid) {
            ui.announce(words);
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self, raid: &Raid) -> Music {
        let is_car_near = raid.phase == Phase::Playing && !matches!(raid.patrol.car, Car::Away(_));
        Music { tune: SOUNDS.sound("prowl"), interlude: Some((SOUNDS.sound("alarm"), is_car_near)) }
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        // Between ticks that are not coming, it would tremble.
        let blend = if run.rules.status() == Status::Running { blend } else { 1.0 };
        self.stage.draw(run.rules, blend, gfx);
    }
}
