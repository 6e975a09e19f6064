//! Joins Growing Up's rules to its pages, and keeps its save up to date.

mod album;
pub(super) mod art;
mod career;
mod chess;
mod gauges;
mod handling;
mod home;
mod memory;
mod minigame;
mod narration;
mod opening;
mod pixel_art;
mod planner;
mod room;
mod sheet;
mod table;
mod title;
mod week;

use super::bot::ParentBot;
use super::rules::content::{self, CAREERS, Stage};
use super::rules::round::Finish;
use super::rules::{Command, Event, Life, Page, ceiling};
use super::save::{Child, Family, Portrait};
use super::saved_life::SavedLife;
use super::sound;
use crate::audio::Sound;
use crate::gfx::{Gfx, Particles, Pose, Rect, palette};
use crate::input::Device;
use crate::play::{self, Game, Menu, Overtaken, Request, View};
use crate::save::{NAME_BYTES, Settings, TimeLimits};
use crate::scene::Context;
use crate::ui::{Ui, printable};
use album::Album;
use career::Onward;
use gauges::Gauges;
use handling::Handling;
use sheet::Sheet;
use table::Tabletop;
use title::Detour;

pub struct GrowingUpView {
    family: Family,
    /// Who is on screen. They outlast the save of a finished life, for the scoreboard.
    child: Child,
    assisted: bool,
    detour: Option<Detour>,
    album: Album,
    overtaken: Option<Overtaken>,
    music: Sound,
    gauges: Gauges,
    handling: Handling,
    tabletop: Tabletop,
    particles: Particles,
    seconds: f32,
    page_age: f32,
    since_growing: f32,
}

fn controls(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Move with {Arrows}. {Action} chooses. {Pause} pauses and {Mute} mutes.",
        Device::Mouse => "Click and drag, or use the keyboard.",
        Device::Touch => "Tap and drag.",
        Device::Gamepad => "The stick moves and A chooses. Start pauses.",
    }
}

/// A scoreboard entry's details are the child's name and the career's id.
fn describe(details: &[String]) -> String {
    let [child, career] = details else { return String::new() };
    format!("{child}, {}", content::career(career).map_or(career, |career| &CAREERS[career].name))
}

fn boast(details: &[String]) -> String {
    let [child, career] = details else { return String::new() };
    let title = content::career(career).map_or(career, |career| &CAREERS[career].title);
    format!("{child} grew up to be {title}.")
}

impl GrowingUpView {
    fn page(&mut self, life: &Life, cx: &mut Context, ui: &mut Ui) -> Vec<Command> {
        let sheet = &mut Sheet { life, child: &self.child, age: self.page_age, cx, ui };
        let command = match &life.page {
            Page::Planning => return planner::page(sheet, &mut self.handling),
            Page::Playing(round) | Page::Lingering(round, ..) => {
                return self.tabletop.page(sheet, round).into_iter().map(Command::Play).collect();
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
                Some(Onward::Album) if !sheet.ui.spectating => {
                    (self.detour, self.album) = (Some(Detour::Album), Album::at(Some(life.career())));
                    None
                }
                onward => onward.map(|_| Command::Next),
            },
        };
        command.into_iter().collect()
    }
}

impl View for GrowingUpView {
    type Rules = Life;
    type Bot = ParentBot;
    type Progress = Family;

    const GAME: &'static Game = &Game {
        id: "growing-up",
        number: 1,
        name: "Growing Up",
        tagline: "Raise a child",
        rules: "Plan a childhood, play together, and find out who your child becomes.",
        controls,
        color: palette::ORANGE,
        choices_height: title::HEIGHT,
        boards: &[("lives", "Top ten lives")],
        describe,
        boast: Some(boast),
        score_name: "Score",
        again: "Restart",
        saves_run: true,
        has_ghosts: false,
    };
    const STANDARD: Option<Life> = None;

    fn new(family: Family) -> Self {
        Self {
            child: family.child.clone().unwrap_or_default(),
            assisted: family.life.as_ref().is_some_and(|life| life.assisted),
            family,
            detour: None,
            album: Album::default(),
            overtaken: None,
            music: sound::music(&Page::Home),
            gauges: Gauges::default(),
            handling: Handling::default(),
            tabletop: Tabletop::default(),
            particles: Particles::new(),
            seconds: 0.0,
            page_age: 0.0,
            since_growing: f32::MAX,
        }
    }

    fn progress(&self) -> &Family {
        &self.family
    }

    fn take_up(&mut self, family: Family) {
        let (before, after) = (self.family.lives().into_iter().next(), family.lives().into_iter().next());
        self.family = family;
        if before == after {
            return;
        }
        let is_same_child = before.zip(after).is_some_and(|(before, after)| before.is_same_child(&after));
        self.overtaken = Some(if is_same_child { Overtaken::CarriedOn } else { Overtaken::Gone });
        // The question would now be about someone else.
        self.detour.take_if(|detour| !is_same_child && matches!(detour, Detour::StartOver));
    }

    fn take_overtaken(&mut self) -> Option<Overtaken> {
        self.overtaken.take()
    }

    fn losses(before: &Family, after: &Family) -> Vec<String> {
        let mut losses = Vec::new();
        for life in before.lives() {
            let (name, kept) =
                (life.child.called(), after.lives().into_iter().find(|other| other.is_same_child(&life)));
            match kept {
                None => losses.push(format!("{name}'s childhood")),
                Some(kept) if kept.life.headway() < life.life.headway() => {
                    losses.push(format!("the latest part of {name}'s childhood"));
                }
                Some(_) => {}
            }
        }
        for portrait in &before.album {
            if after.portrait(&portrait.career).is_none_or(|kept| kept.child != portrait.child) {
                let who = describe(&[portrait.child.called(), portrait.career.clone()]);
                losses.push(format!("a portrait ({who})"));
            }
        }
        losses
    }

    fn choose(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> bool {
        self.music = sound::music(&Page::Home);
        self.detour = title::choices(&mut self.family, area, cx, ui);
        if matches!(self.detour, Some(Detour::Album)) {
            self.album =
                Album::at(self.family.album.last().and_then(|portrait| content::career(&portrait.career)));
        }
        self.child = self.family.child.clone().unwrap_or_default();
        false
    }

    fn detour(&mut self, cx: &mut Context, ui: &mut Ui) -> Menu {
        let stays = match self.detour {
            None => return Menu::Start,
            Some(Detour::Album) => self.album.page(&self.family, cx, ui),
            Some(Detour::StartOver) => {
                let loss = format!("{}'s childhood will be lost.", self.child.called());
                let answer = play::question("Start over?", &loss, "Start over", Self::GAME, ui);
                if answer == Some(true) {
                    self.abandon();
                }
                answer.is_none()
            }
        };
        self.detour.take_if(|_| !stays);
        Menu::Detour
    }

    fn options(&self) -> Option<Life> {
        self.family.life.as_ref()?.restore()
    }

    fn board(_life: &Option<Life>) -> Option<&'static str> {
        Some("lives")
    }

    fn can_score(_life: &Option<Life>, score: u32) -> bool {
        score <= ceiling::highest_score()
    }

    fn stake(&self, life: &Life) -> String {
        match &life.page {
            Page::Playing(round) | Page::Lingering(round, ..) => {
                format!("This round of {}", round.game.name())
            }
            _ => format!("{}'s childhood", self.child.called()),
        }
    }

    fn round_start(life: &Life, settings: &Settings) -> Option<(Option<Life>, Command)> {
        let (Page::Playing(round) | Page::Lingering(round, ..)) = &life.page else { return None };
        let before = Life { page: Page::Intro(round.game), ..life.clone() };
        Some((Some(before), Command::Begin(settings.time_limits.stretch())))
    }

    /// The career's place in the list, to which careers are only ever added, and the child's name.
    fn pack_details(details: &[String]) -> Vec<u8> {
        let [child, career] = details else { return Vec::new() };
        content::career(career).map(|career| career as u8).into_iter().chain(child.bytes()).collect()
    }

    fn unpack_details(bytes: &[u8]) -> Option<Vec<String>> {
        let (career, child) = bytes.split_first().filter(|(_, child)| child.len() <= NAME_BYTES)?;
        Some(vec![printable(str::from_utf8(child).ok()?), CAREERS.get(usize::from(*career))?.id.clone()])
    }

    fn saved_seed(&self) -> Option<u32> {
        self.family.life.as_ref().map(|life| life.seed)
    }

    fn conclude(&mut self, life: &Life, _cx: &mut Context) -> Option<play::Ending> {
        Some(play::Ending {
            details: vec![self.child.full_name(), CAREERS[life.career()].id.clone()],
            ..play::Ending::new("Scoreboard", "")
        })
    }

    fn assisted(&self) -> bool {
        self.assisted
    }

    fn note_assisted(&mut self, _speed: u32) {
        self.assisted = true;
    }

    fn abandon(&mut self) {
        self.family.end_life();
    }

    fn interface(&mut self, life: &Life, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command>> {
        // Only the demo comes here without passing the title screen.
        if self.family.child.is_none() {
            self.child = self.family.child.insert(title::random_child(cx)).clone();
        }
        if !self.gauges.is_primed() {
            self.gauges.catch_up(life, 0.0);
        }
        let settings = cx.settings();
        self.assisted |= settings.time_limits != TimeLimits::Normal && matches!(life.page, Page::Playing(_));
        self.page_age += cx.seconds * settings.game_speed as f32 / 100.0;
        self.family.life.get_or_insert_with(|| SavedLife::new(life, false)).assisted = self.assisted;
        self.music = sound::music(&life.page);
        if self.detour(cx, ui) == Menu::Detour {
            return Vec::new();
        }
        let commands: Vec<_> = self.page(life, cx, ui).into_iter().map(Request::Command).collect();
        // Confetti stays with the page that earned it.
        if !commands.is_empty() && !matches!(life.page, Page::Playing(_)) {
            self.particles = Particles::new();
        }
        commands
    }

    fn react(&mut self, event: Event, life: &Life, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, life, &mut cx.audio);
        self.tabletop.react(event, life, &mut self.particles, ui);
        narration::tell(event, life).into_iter().for_each(|text| ui.announce(self.child.in_text(&text)));
        match event {
            Event::Turned => (self.page_age, self.handling, self.tabletop) = Default::default(),
            Event::Placed(cell) => self.handling.note_placed(cell),
            Event::GrewUp => self.since_growing = 0.0,
            _ => {}
        }
        let has_career = event == Event::Turned && life.page == Page::Career;
        if has_career {
            self.family.collect(Portrait {
                career: CAREERS[life.career()].id.clone(),
                child: self.child.clone(),
                score: life.stats.total() as u32,
                assisted: self.assisted,
                seed: life.seed,
            });
        }
        if has_career
            || event == Event::GrewUp
            || matches!(event, Event::Ended(ending) if ending.finish == Finish::Won)
        {
            self.particles.celebrate(ui.screen(), 36);
        }
        self.family.life = Some(SavedLife::new(life, self.assisted));
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.since_growing += seconds;
        self.particles.advance(seconds);
    }

    fn music(&self) -> Sound {
        self.music
    }

    fn draw(&self, life: &Life, blend: f32, gfx: &mut Gfx) {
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
        if self.detour.is_none() {
            self.particles.draw(gfx);
        }
    }

    fn draw_cover(&self, _life: &Option<Life>, clear: Rect, gfx: &mut Gfx) {
        let stage = self.family.life.as_ref().map_or(Stage::Early, |life| life.stage);
        let origin = Pose::fitting(room::FOCUS, clear);
        room::draw(stage, origin, gfx.screen(), gfx);
        room::child(stage, self.child.look, origin, self.seconds, f32::MAX, gfx);
    }

    fn draw_poster(seconds: f32, gfx: &mut Gfx) {
        room::poster(seconds, gfx);
    }
}
