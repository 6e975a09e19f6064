//! Joins Abduction's rules to its picture, its sound and its controls.

use super::aim::Aim;
use super::layout::{self, ScreenLayout};
use super::stage::Stage;
use super::{controls, hud, lessons, markers, pages};
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::{Command, Event, Phase, Raid};
use crate::games::abduction::sound::{self, HUM_SECONDS, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{Hold, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::Ui;

pub struct AbductionView {
    stage: Stage,
    aim: Aim,
    has_hidden: bool,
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
        Self { stage, aim: Aim::default(), has_hidden: false, waited: 0.0, until_hum: 0.0 }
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
            let layout = ScreenLayout::new(ui.screen(), cx.settings().left_handed);
            let camera = layout::camera(raid.saucer.x, ui.screen());
            hud::declare(raid, self.stage.since_catch, &layout, ui);
            markers::declare(raid, camera.part_in(ui.screen()), layout.figures, ui);
            controls::declare(raid, self.aim.update(camera, ui), &layout, ui)
        };
        commands.into_iter().map(Request::Command).collect()
    }

    fn first_hold(raid: &Raid) -> Hold {
        lessons::first_hold(raid)
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, cx: &Context, ui: &Ui) -> Teaching {
        let layout = ScreenLayout::new(ui.screen(), cx.settings().left_handed);
        lessons::teaching(run.rules, is_new, self.has_hidden, &layout, ui)
    }

    fn react(&mut self, event: Event, raid: &Raid, cx: &mut Context, ui: &mut Ui) {
        self.has_hidden |= event == Event::Hid;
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
        let is_car_near = raid.phase == Phase::Playing && raid.patrol.is_near();
        Music { tune: SOUNDS.sound("prowl"), interlude: Some((SOUNDS.sound("alarm"), is_car_near)) }
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        // Between ticks that are not coming, it would tremble.
        let blend = if run.rules.status() == Status::Running { blend } else { 1.0 };
        self.stage.draw(run.rules, blend, gfx);
    }
}
