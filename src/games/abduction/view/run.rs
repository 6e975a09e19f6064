//! Joins Abduction's rules to its picture, its sound and its controls.

use super::aim::Aim;
use super::controls::{self, Cloak, Cockpit};
use super::layout::{self, ScreenLayout};
use super::stage::Stage;
use super::{hud, lessons, markers, pages};
use crate::games::abduction::record::StarChart;
use crate::games::abduction::rules::saucer::{FULL_GAUGE, LOW_GAUGE};
use crate::games::abduction::rules::{Command, Event, Phase, Raid};
use crate::games::abduction::sound::{self, Hum, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{Hold, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::Ui;

pub struct AbductionView {
    stage: Stage,
    aim: Aim,
    has_hidden: bool,
    /// Seconds for which a page has been waiting.
    waited: f32,
    hum: Hum,
}

/// `aim` is where in the street a pointer is asking for.
fn commands(raid: &Raid, aim: Option<f32>, layout: &ScreenLayout, ui: &mut Ui) -> Vec<Command> {
    let saucer = &raid.saucer;
    let cockpit = Cockpit {
        x: saucer.x,
        velocity: saucer.velocity,
        is_beaming: saucer.ray.is_some(),
        is_hidden: saucer.hidden,
        is_in_danger: raid.patrol.is_near(),
        cloak: Cloak { ticks: saucer.gauge, low: LOW_GAUGE, full: FULL_GAUGE },
        aim,
        finger_fires: true,
    };
    let Some(asked) = controls::declare(&cockpit, layout, ui) else { return Vec::new() };
    let hide = asked.toggles_cloak.then_some(Command::Hide);
    hide.into_iter().chain([Command::Steer(asked.steer), Command::Ray(asked.fires)]).collect()
}

impl View for AbductionView {
    type Rules = Raid;
    type Record = StarChart;

    fn new(run: Seen<Self>) -> Self {
        let mut stage = Stage::new();
        stage.begin(run.rules);
        Self { stage, aim: Aim::default(), has_hidden: false, waited: 0.0, hum: Hum::default() }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, StarChart>> {
        let raid = run.rules;
        self.hum.keep_up(raid.saucer.ray.is_some(), cx.seconds, &mut cx.audio);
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
            commands(raid, self.aim.update(camera, ui), &layout, ui)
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
