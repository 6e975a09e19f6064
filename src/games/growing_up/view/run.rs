//! Joins Growing Up's rules to its pages.

use super::child::random_child;
use super::download::Download;
use super::figure::Figure;
use super::gauges::Gauges;
use super::handling::Handling;
use super::scenes::table::RoundView;
use super::sheet::Sheet;
use super::{home, narration, opening, planner, room};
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
    scenes: Download,
    gauges: Gauges,
    handling: Handling,
    /// There is one while a round is on screen.
    tabletop: Option<Box<dyn RoundView>>,
    particles: Particles,
    seconds: f32,
    page_age: f32,
    since_growing: f32,
}

impl GrowingUpView {
    fn page(&mut self, run: &Seen<Self>, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command, Family>> {
        let life = run.rules;
        let scenes = self.scenes.poll(cx);
        let sheet =
            &mut Sheet { life, child: &self.child, is_assisted: run.is_assisted, age: self.page_age, cx, ui };
        let commands = match &life.page {
            Page::Planning => planner::page(sheet, &mut self.handling),
            Page::Playing(round) | Page::Lingering { round, .. } if let Some(scenes) = scenes => {
                let tabletop = self.tabletop.get_or_insert_with(scenes.lay_table);
                tabletop.page(sheet, round).into_iter().map(Command::Play).collect()
            }
            Page::Tutorial => Vec::from_iter(opening::tutorial(sheet)),
            Page::Story(panel) => Vec::from_iter(opening::story(sheet, *panel)),
            Page::Home => return Vec::from_iter(home::page(sheet, &mut self.gauges)),
            _ if let Some(scenes) = scenes => return Vec::from_iter((scenes.page)(sheet, &mut self.gauges)),
            _ => {
                self.scenes.wait(false, ui);
                self.page_age = 0.0;
                Vec::new()
            }
        };
        commands.into_iter().map(Request::Command).collect()
    }
}

impl View for GrowingUpView {
    type Rules = Life;
    type Record = Family;

    fn new(run: Seen<Self>) -> Self {
        let mut gauges = Gauges::default();
        gauges.catch_up(run.rules, 0.0);
        Self {
            child: run.record.child.clone().unwrap_or_default().born_to(run.rules.heritage),
            needs_child: run.record.child.is_none(),
            scenes: Download::default(),
            gauges,
            handling: Handling::default(),
            tabletop: None,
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
        let requests = self.page(&run, cx, ui);
        // Confetti stays with the page that earned it.
        if !requests.is_empty() && !matches!(life.page, Page::Playing(_)) {
            self.particles = Particles::new();
        }
        requests
    }

    fn react(&mut self, event: Event, life: &Life, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, life, &mut cx.audio);
        if let Some(tabletop) = &mut self.tabletop {
            tabletop.react(event, life, &mut self.particles, ui);
        }
        let child = self.child.person();
        let of_scene = || (self.scenes.get().filter(|_| event == Event::Turned)?.tell)(life, &child);
        if let Some(words) = narration::tell(event, life, &child).or_else(of_scene) {
            ui.announce(words);
        }
        match event {
            Event::Turned => {
                self.page_age = 0.0;
                self.handling = Handling::default();
                self.tabletop = None;
            }
            Event::Placed(cell) | Event::Pushed(cell) => self.handling.note_placed(cell),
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
        if self
            .scenes
            .get()
            .is_some_and(|scenes| (scenes.draw_backdrop)(life, &self.child, self.page_age, gfx))
        {
            return;
        }
        let origin = home::origin(gfx.screen());
        let light =
            Pose::at(0.0, 0.0).tint(if life.page == Page::Home { palette::WHITE } else { room::DIMMED });
        gfx.group(light, |gfx| room::draw(life.stage, origin, gfx.screen(), gfx));
        if life.page == Page::Home {
            if let Some(heritage) = life.heritage {
                room::grandparent(heritage, origin, self.seconds, gfx);
            }
            room::child(&Figure::of(life, self.child.look), origin, self.seconds, self.since_growing, gfx);
        }
        if let Some(tabletop) = &self.tabletop {
            tabletop.draw(life, blend, self.seconds, gfx);
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.particles.draw(gfx);
    }
}
