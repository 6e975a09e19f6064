//! Joins Harvest's rules to its picture, its sound and its controls.

use super::finger::Finger;
use super::flourishes::Flourishes;
use super::layout::ScreenLayout;
use super::stall::Stall;
use super::weather::{self, Weather};
use super::{hud, lessons, string, things, tree};
use crate::games::apples::harvest::rules::bumper::WIND_UP;
use crate::games::apples::harvest::rules::thing::{HEIGHT, WIDTH};
use crate::games::apples::harvest::rules::{Command, Event, Harvest};
use crate::games::apples::harvest::sound::{self, SEASONS, SOUNDS};
use crate::games::apples::record::Register;
use crate::games::apples::view::scenery;
use crate::gfx::palette::{CREAM, LAMPLIGHT};
use crate::gfx::{Gfx, Pose, Vec2, vec2};
use crate::play::{Hold, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::text::{list, text};
use crate::ui::{Layout, Ui};

const LONG_AGO: f32 = 9.0;
/// The scenery is drawn for a square field, and is told how much taller this one is.
const DROP: f32 = HEIGHT - WIDTH;

/// Each `since_` is in seconds.
pub struct HarvestView {
    finger: Finger,
    weather: Weather,
    stall: Stall,
    flourishes: Flourishes,
    seconds: f32,
    /// It runs while a first run holds still, too.
    hand_seconds: f32,
    since_threading: f32,
    since_jolt: f32,
    since_bounce: [f32; 2],
}

impl View for HarvestView {
    type Rules = Harvest;
    type Record = Register;

    fn new(run: Seen<Self>) -> Self {
        Self {
            finger: Finger::new(run.rules),
            weather: Weather::new(run.rules),
            stall: Stall::new(run.rules),
            flourishes: Flourishes::new(),
            seconds: 0.0,
            hand_seconds: 0.0,
            since_threading: LONG_AGO,
            since_jolt: LONG_AGO,
            since_bounce: [LONG_AGO; 2],
        }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, Register>> {
        let layout = ScreenLayout::new(ui.screen());
        ui.in_action();
        hud::readings(run.rules, &layout, ui);
        self.weather.follow(run.rules);
        self.hand_seconds += cx.seconds;
        if ui.spectating {
            self.finger.watch(run.rules, cx.seconds);
            return Vec::new();
        }
        let camera = tree::camera(&run.rules.crop, cx.blend, cx.reduced_motion());
        let in_field = |place| camera.point_at(layout.field.point_at(place));
        self.finger.commands(run.rules, in_field, cx.seconds, ui).into_iter().map(Request::Command).collect()
    }

    fn first_hold(rules: &Harvest) -> Hold {
        lessons::first_hold(rules)
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        lessons::teaching(run.rules, self.finger.at(), is_new, self.hand_seconds, ui)
    }

    fn react(&mut self, event: Event, rules: &Harvest, cx: &mut Context, ui: &mut Ui) {
        sound::play(&event, rules, &mut cx.audio);
        self.stall.react(&event, rules);
        self.flourishes.react(&event, rules);
        if let Some(words) = hud::narration(&event, rules) {
            ui.announce(words);
        }
        match event {
            Event::Threaded(..) => self.since_threading = 0.0,
            Event::Snapped { .. } | Event::TreeSneezed | Event::Lost => self.since_jolt = 0.0,
            Event::Bounced(thing) => self.since_bounce[usize::from(thing.at.x > WIDTH / 2.0)] = 0.0,
            Event::SpellBegan => {
                if rules.year.is_new_season() {
                    self.flourishes.banner(hud::season_news(&rules.year), 840.0, CREAM);
                }
                let names =
                    rules.year.twists.iter().map(|twist| text!(harvest::twist[lessons::id_of(*twist)]));
                self.flourishes.caption(list(names));
            }
            _ => {}
        }
    }

    fn animate(&mut self, seconds: f32) {
        let [left, right] = &mut self.since_bounce;
        for time in [&mut self.seconds, &mut self.since_threading, &mut self.since_jolt, left, right] {
            *time += seconds;
        }
        self.weather.animate(seconds);
        self.stall.animate(seconds);
        self.flourishes.animate(seconds);
    }

    fn music(&self, rules: &Harvest) -> Music {
        let is_bumper_crop = rules.crop.age.is_some_and(|age| age + 20 >= WIND_UP);
        Music {
            tune: SOUNDS.sound(SEASONS[rules.year.season()]),
            interlude: Some((SOUNDS.sound("bumper"), is_bumper_crop)),
        }
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        let rules = run.rules;
        let layout = ScreenLayout::new(gfx.screen());
        let field = layout.field.moved(gfx.shake(self.since_jolt, 12.0) * layout.field.size);
        let camera = tree::camera(&rules.crop, blend, gfx.is_calm());
        let view = camera.part_in(layout.field.part_in(gfx.screen())).inset(-30.0);
        let in_field =
            |gfx: &mut Gfx, draw: &dyn Fn(&mut Gfx)| gfx.group(field, |gfx| gfx.group(camera, draw));
        let lit = Pose::at(0.0, 0.0).tint(self.weather.light());
        let finger = self.finger.at();
        in_field(gfx, &|gfx| {
            gfx.group(lit, |gfx| scenery::behind(self.weather.season, view, DROP, self.seconds, gfx));
            self.weather.draw(view, self.seconds, gfx);
            tree::radiance(&rules.crop, blend, gfx);
            if let Some(light) = rules.light() {
                gfx.glow(finger, Vec2::splat(1.5 * light), LAMPLIGHT.with_alpha(0.8 * self.weather.darkness));
            }
            weather::gust(rules, blend, gfx);
            things::prepare(gfx);
            things::falling(rules, finger, self.weather.darkness, blend, gfx);
            gfx.group(lit, |gfx| scenery::in_front(self.weather.season, view, DROP, gfx));
            tree::face(&rules.crop, blend, self.seconds, gfx);
            things::ground(rules, self.weather.toadstools, self.since_bounce, self.seconds, gfx);
        });
        self.stall.draw(rules, &layout, self.seconds, gfx);
        in_field(gfx, &|gfx| {
            string::draw(rules, finger, blend, gfx);
            string::finger(rules, finger, self.finger.is_ring_shown, self.since_threading, gfx);
            self.flourishes.draw(layout.field.point_at(layout.basket.place(vec2(0.0, -60.0))), gfx);
        });
    }
}
