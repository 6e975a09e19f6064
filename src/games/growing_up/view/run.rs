//! Joins Growing Up's rules to its pages.

use super::album::Album;
use super::career::{self, Onward};
use super::child::random_child;
use super::gauges::Gauges;
use super::handling::Handling;
use super::sheet::Sheet;
use super::table::Tabletop;
use super::{home, minigame, narration, opening, planner, room, week};
use crate::games::growing_up::record::{Child, Family};
use crate::games::growing_up::rules::minigame::Finish;
use crate::games::growing_up::rules::{Command, Event, Life, Page};
use crate::games::growing_up::sound;
use crate::gfx::{Gfx, Particles, Pose, palette};
use crate::play::{Music, Request, Seen, View};
use crate::scene::Context;
use crate::ui::Ui;

pub struct GrowingUpView {
    child: Child,
    /// A demo has no child in its record, and makes one up.
    needs_child: bool,
    gauges: Gauges,
    handling: Handling,
    tabletop: Tabletop,
    particles: Particles,
    seconds: f32,
    page_age: f32,
    since_growing: f32,
}

impl GrowingUpView {
    fn page(&mut self, life: &Life, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command, Family>> {
        let sheet = &mut Sheet { life, child: &self.child, age: self.page_age, cx, ui };
        let command = match &life.page {
            Page::Planning => {
                return planner::page(sheet, &mut self.handling).into_iter().map(Request::Command).collect();
            }
            Page::Playing(round) | Page::Lingering { round, .. } => {
                return self
                    .tabletop
                    .page(sheet, round)
                    .into_iter()
                    .map(Command::Play)
                    .map(Request::Command)
                    .collect();
            }
            Page::Tutorial => opening::tutorial(sheet),
            Page::Story(panel) => opening::story(sheet, *panel),
            Page::Home => home::page(sheet, &mut self.gauges),
            Page::Moment(turn) => week::moment(sheet, *turn, &mut self.gauges),
            Page::Question(_) => week::question(sheet, &mut self.gauges),
            Page::Reply(_) => week::reply(sheet, &mut self.gauges),
            Page::Intro(game) => minigame::intro(sheet, *game),
            Page::Ending(ending) => minigame::ending(sheet, *ending),
            Page::Reveal => career::reveal(sheet),
            Page::Career | Page::Done => match career::page(sheet) {
                Some(Onward::Album) => {
                    return vec![Request::Open(Box::new(Album::at(Some(&life.career().id))))];
                }
                onward => onward.map(|_| Command::Next),
            },
        };
        Vec::from_iter(command.map(Request::Command))
    }
}

impl View for GrowingUpView {
    type Rules = Life;
    type Record = Family;

    fn new(run: Seen<Self>) -> Self {
        let mut gauges = Gauges::default();
        gauges.catch_up(run.rules, 0.0);
        Self {
            child: run.record.child.clone().unwrap_or_default(),
            needs_child: run.record.child.is_none(),
            gauges,
            handling: Handling::default(),
            tabletop: Tabletop::default(),
            particles: Particles::new(),
            seconds: 0.0,
            page_age: 0.0,
            since_growing: f32::MAX,
        }
    }

    fn interface(&mut self, run: Seen<Self>, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command, Family>> {
        let life = run.rules;
        if std::mem::take(&mut self.needs_child) && ui.spectating {
            self.child = random_child(life.content, cx);
        }
        self.page_age += cx.seconds * cx.settings().game_speed as f32 / 100.0;
        let requests = self.page(life, cx, ui);
        // Confetti stays with the page that earned it.
        if !requests.is_empty() && !matches!(life.page, Page::Playing(_)) {
            self.particles = Particles::new();
        }
        requests
    }

    fn react(&mut self, event: Event, life: &Life, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, life, &mut cx.audio);
        self.tabletop.react(event, life, &mut self.particles, ui);
        if let Some(words) = narration::tell(event, life, &self.child.person()) {
            ui.announce(words);
        }
        match event {
            Event::Turned => {
                self.page_age = 0.0;
                self.handling = Handling::default();
                self.tabletop = Tabletop::default();
            }
            Event::Placed(cell) => self.handling.note_placed(cell),
            Event::GrewUp => self.since_growing = 0.0,
            _ => {}
        }
        let is_triumph = match event {
            Event::Turned => life.page == Page::Career,
            Event::Ended(ending) => ending.finish == Finish::Won,
            _ => event == Event::GrewUp,
        };
        if is_triumph {
            self.particles.celebrate(ui.screen(), 36);
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.since_growing += seconds;
        self.particles.advance(seconds);
    }

    fn music(&self, life: &Life) -> Music {
        Music::of(sound::music(&life.page))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        let life = run.rules;
        let origin = home::origin(gfx.screen());
        let light =
            Pose::at(0.0, 0.0).tint(if life.page == Page::Home { palette::WHITE } else { room::DIMMED });
        gfx.group(light, |gfx| room::draw(life.stage, origin, gfx.screen(), gfx));
        if life.page == Page::Home {
            room::child(life.stage, self.child.look, origin, self.seconds, self.since_growing, gfx);
        }
        self.tabletop.draw(life, blend, self.seconds, gfx);
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.particles.draw(gfx);
    }
}
