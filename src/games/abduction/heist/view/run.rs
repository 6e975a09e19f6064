//! Joins Heist's rules to its picture, its sound and its controls.

use super::camera::Shot;
use super::layout::HudLayout;
use super::stage::Stage;
use super::{gadgets, hud, lessons, mothership, words};
use crate::games::abduction::heist::rules::night::Theft;
use crate::games::abduction::heist::rules::saucer::{FULL_CLOAK, LOW_CLOAK};
use crate::games::abduction::heist::rules::{Command, Event, Heist};
use crate::games::abduction::heist::sound;
use crate::games::abduction::record::StarChart;
use crate::games::abduction::sound::Hum;
use crate::games::abduction::view::aim::Aim;
use crate::games::abduction::view::controls::{self, Cloak, Cockpit};
use crate::games::abduction::view::layout::ScreenLayout;
use crate::gfx::Gfx;
use crate::play::{DEAF_SECONDS, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::Ui;

/// A pointer within this share of the screen's width from its side keeps the saucer flying that way.
const VERGE: f32 = 0.1;
/// A finger lowers the chain only if it is below this height. In the sky it only steers.
const ROOFTOPS: f32 = -290.0;

pub struct HeistView {
    stage: Stage,
    aim: Aim,
    hum: Hum,
    /// Seconds for which a page has been waiting.
    waited: f32,
    /// How many of the last delivery have been heard going aboard.
    aboard: usize,
}

impl HeistView {
    fn aim(&mut self, shot: &Shot, ui: &Ui) -> Option<f32> {
        let width = ui.screen().w;
        let pointer = ui.held_at().or(ui.mouse());
        match pointer.filter(|at| (at.x / width - 0.5).abs() > 0.5 - VERGE) {
            Some(at) => {
                self.aim = Aim::default();
                Some(shot.pose.point_at(at).x)
            }
            None => self.aim.update(shot.pose, ui),
        }
    }

    fn fly(&mut self, heist: &Heist, cx: &Context, ui: &mut Ui) -> Vec<Command> {
        ui.in_action();
        let shot = self.stage.shot(heist, 1.0, ui.screen());
        hud::declare(heist, &shot, &HudLayout::new(ui.screen()), ui);
        let saucer = &heist.saucer;
        let is_low = ui.held_at().is_some_and(|at| shot.pose.point_at(at).y > ROOFTOPS);
        let cockpit = Cockpit {
            x: saucer.hatch.x,
            velocity: saucer.velocity,
            is_beaming: saucer.ray.is_some(),
            is_hidden: saucer.is_hidden,
            is_in_danger: heist.is_suspected(),
            cloak: Cloak { ticks: saucer.cloak, low: LOW_CLOAK, full: FULL_CLOAK },
            aim: self.aim(&shot, ui),
            finger_fires: is_low || heist.night.theft == Theft::Open,
        };
        let thumbs = ScreenLayout::new(ui.screen(), cx.settings().left_handed);
        let Some(asked) = controls::declare(&cockpit, &thumbs, ui) else { return Vec::new() };
        let hide = asked.toggles_cloak.then_some(Command::Hide);
        hide.into_iter().chain([Command::Steer(asked.steer), Command::Ray(asked.fires)]).collect()
    }

    /// A note for each of a delivery as they go aboard, each higher than the last.
    fn count_aboard(&mut self, heist: &Heist, cx: &mut Context) {
        let next = heist.last_delivery.get(self.aboard);
        if next.is_some_and(|link| self.stage.since_delivery >= mothership::arrival(self.aboard, link)) {
            cx.audio.play(sound::going_aboard(self.aboard));
            self.aboard += 1;
        }
    }
}

impl View for HeistView {
    type Rules = Heist;
    type Record = StarChart;

    fn new(run: Seen<Self>) -> Self {
        let aboard = run.rules.last_delivery.len();
        Self { stage: Stage::new(run.rules), aim: Aim::default(), hum: Hum::default(), waited: 0.0, aboard }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, StarChart>> {
        let heist = run.rules;
        self.stage.follow(heist);
        let is_waiting = heist.status() == Status::Waiting;
        self.waited = if is_waiting { self.waited + cx.seconds } else { 0.0 };
        self.hum.keep_up(heist.is_lowering() && heist.status() == Status::Running, cx.seconds, &mut cx.audio);
        self.count_aboard(heist, cx);
        let commands = if is_waiting {
            Vec::from_iter(gadgets::page(heist, self.waited >= DEAF_SECONDS, ui))
        } else {
            self.fly(heist, cx, ui)
        };
        commands.into_iter().map(Request::Command).collect()
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, cx: &Context, ui: &Ui) -> Teaching {
        let thumbs = ScreenLayout::new(ui.screen(), cx.settings().left_handed);
        lessons::teaching(run.rules, is_new, &self.stage.shot(run.rules, 1.0, ui.screen()), &thumbs, ui)
    }

    fn react(&mut self, event: Event, heist: &Heist, cx: &mut Context, ui: &mut Ui) {
        if matches!(event, Event::Delivered { .. }) {
            self.aboard = 0;
        }
        if let Some(effect) = sound::effect(event, heist) {
            cx.audio.play(effect);
        }
        if let Some(words) = words::announcement(event, heist) {
            ui.announce(words);
        }
        self.stage.react(event, heist);
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self, heist: &Heist) -> Music {
        sound::music(heist)
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        // Between ticks that are not coming, it would tremble.
        let blend = if run.rules.status() == Status::Running { blend } else { 1.0 };
        self.stage.draw(run.rules, blend, gfx);
    }
}
