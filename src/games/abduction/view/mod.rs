//! Joins Abduction's rules to its picture, its sound and its controls.

mod art;
mod cast;
mod controls;
mod hud;
mod layout;
mod pages;
mod stage;
mod town;

use super::bot::Alien;
use super::rules::level::{CONTENT, Level};
use super::rules::patrol::Car;
use super::rules::{Command, Event, Fate, Options, Phase, Raid};
use super::save::StarChart;
use super::sound::{self, HUM_SECONDS, SOUNDS};
use crate::audio::Sound;
use crate::gfx::{Color, Gfx, Rect};
use crate::play::{Ending, Game, Menu, Request, View, counted};
use crate::save::Settings;
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui};
use stage::Stage;

const TEAL: Color = Color::from_hex(0x22b3b8);

pub struct AbductionView {
    chart: StarChart,
    options: Options,
    is_choosing_level: bool,
    stage: Stage,
    /// Seconds for which a page has been waiting, and until the ray hums again.
    waited: f32,
    until_hum: f32,
    car_is_near: bool,
}

impl View for AbductionView {
    type Rules = Raid;
    type Bot = Alien;
    type Progress = StarChart;

    const GAME: &'static Game = &Game {
        id: "abduction",
        number: 4,
        name: "Abduction",
        tagline: "People only, please",
        rules: "Beam up ten people, spare everything else, and hide from the Men in Black.",
        controls: controls::instructions,
        color: TEAL,
        choices_height: TOUCH + GAP,
        boards: &[("raids", "Top ten raids")],
        describe: |details| details.join(", "),
        boast: None,
        score_name: "Total",
        again: "Play again",
        saves_run: false,
        has_ghosts: false,
    };
    const STANDARD: Options = Options { level: 0, stretch: Some(1) };
    const LIVELIEST: Options = Options { level: 1, ..Self::STANDARD };

    fn new(chart: StarChart) -> Self {
        let (options, stage) = (Self::STANDARD, Stage::new());
        Self {
            chart,
            options,
            is_choosing_level: false,
            stage,
            waited: 0.0,
            until_hum: 0.0,
            car_is_near: false,
        }
    }

    fn begin(&mut self, raid: &Raid) {
        self.options = raid.options;
        self.stage.begin(raid);
    }

    fn progress(&self) -> &StarChart {
        &self.chart
    }

    fn take_up(&mut self, chart: StarChart) {
        self.chart = chart;
    }

    fn losses(before: &StarChart, after: &StarChart) -> Vec<String> {
        let lost = |level| u32::from(before.stars(level).saturating_sub(after.stars(level)));
        let stars = CONTENT.levels.iter().map(lost).sum();
        if stars > 0 { vec![counted(stars, "star")] } else { Vec::new() }
    }

    fn choose(&mut self, mut area: Rect, _cx: &mut Context, ui: &mut Ui) -> bool {
        (self.options, self.car_is_near) = (Self::STANDARD, false);
        let mut row = area.cut_top(TOUCH, 0.0);
        let levels = Node::button("Levels", row.cut_right(150.0, GAP));
        pages::star_count(&self.chart, row, ui);
        self.is_choosing_level = ui.add(levels);
        false
    }

    fn detour(&mut self, _cx: &mut Context, ui: &mut Ui) -> Menu {
        if !self.is_choosing_level {
            return Menu::Start;
        }
        match pages::levels(&self.chart, ui) {
            Some(Some(level)) => {
                self.options.level = level;
                return Menu::Play;
            }
            Some(None) => self.is_choosing_level = false,
            None => {}
        }
        Menu::Detour
    }

    fn options(&self) -> Options {
        self.options
    }

    fn assist(options: Options, settings: &Settings) -> Options {
        Options { stretch: settings.time_limits.stretch(), ..options }
    }

    fn caption(options: &Options) -> Option<(&'static str, String)> {
        Some(("From", hud::title(options.level.into())))
    }

    fn stake(&self, raid: &Raid) -> String {
        format!("a total of {}, on {}", raid.total(), hud::title(raid.number))
    }

    fn board(_options: &Options) -> Option<&'static str> {
        Some("raids")
    }

    fn milestone(raid: &Raid) -> Option<(Options, String)> {
        Some((
            Options { level: raid.number.min(u8::MAX.into()) as u8, ..raid.options },
            hud::title(raid.number),
        ))
    }

    fn conclude(&mut self, raid: &Raid, _cx: &mut Context) -> Option<Ending> {
        let Phase::Over(fate, _) = raid.phase else { return None };
        self.car_is_near = false;
        let title = if fate == Fate::WentHome { "Home at last" } else { "Game over" };
        Some(Ending {
            details: vec![hud::title(raid.number)],
            ..Ending::new(title, hud::fate_in_words(fate))
        })
    }

    fn assisted(&self) -> bool {
        self.options.stretch != Some(1)
    }

    fn interface(&mut self, raid: &Raid, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command>> {
        self.car_is_near = raid.phase == Phase::Playing && !matches!(raid.patrol.car, Car::Away(_));
        self.until_hum = if raid.saucer.ray.is_some() { self.until_hum - cx.seconds } else { 0.0 };
        if self.until_hum < 0.0 {
            self.until_hum += HUM_SECONDS;
            cx.audio.play(SOUNDS.sound("ray"));
        }
        let commands = if raid.status() == Status::Waiting {
            let before = std::mem::replace(&mut self.waited, 0.0);
            self.waited = before + cx.seconds;
            pages::waiting(raid, before..self.waited, cx, ui).into_iter().collect()
        } else {
            self.waited = 0.0;
            ui.in_action();
            hud::declare(raid, ui);
            controls::declare(raid, ui)
        };
        commands.into_iter().map(Request::Command).collect()
    }

    fn react(&mut self, event: Event, raid: &Raid, cx: &mut Context, ui: &mut Ui) {
        if matches!(event, Event::Entered(Phase::Completed(_))) && raid.number < Level::count() {
            self.chart.award(&raid.level().id, raid.stars().into_iter().map(u8::from).sum());
        }
        sound::play(event, raid, &mut cx.audio);
        self.stage.react(event, raid);
        hud::narration(event, raid).into_iter().for_each(|words| ui.announce(words));
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Sound {
        SOUNDS.sound("prowl")
    }

    fn interlude(&self) -> Option<(Sound, bool)> {
        Some((SOUNDS.sound("alarm"), self.car_is_near))
    }

    fn draw(&self, raid: &Raid, blend: f32, gfx: &mut Gfx) {
        // Between ticks that are not coming, it would tremble.
        self.stage.draw(raid, if raid.status() == Status::Running { blend } else { 1.0 }, gfx);
    }

    fn draw_cover(&self, _options: &Options, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(clear, gfx);
    }

    fn draw_poster(seconds: f32, gfx: &mut Gfx) {
        stage::poster(seconds, gfx);
    }
}
