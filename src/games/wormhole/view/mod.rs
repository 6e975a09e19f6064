//! Joins Wormhole's rules to its picture, its sound and its controls.

mod art;
mod hangar;
mod hud;
mod space;
mod stage;

use super::bot::Pilot;
use super::rules::ship::Loadout;
use super::rules::tunnel::{Side, ZONES};
use super::rules::{Cause, Event, Flight, Thrust};
use super::save::Logbook;
use super::sound::{self, SOUNDS};
use crate::audio::{Sound, Tone};
use crate::gfx::palette::{GOLD, VIOLET};
use crate::gfx::{Gfx, Rect, vec2};
use crate::input::{Action, Device};
use crate::play::{Ending, Game, Menu, Request, View, counted};
use crate::scene::Context;
use crate::ui::theme::{GAP, READING, TOUCH};
use crate::ui::{Layout, Node, Ui};
use stage::Stage;

/// Orbs fewer ticks apart than this are a chain.
const CHAIN_TICKS: u32 = 30;

pub struct WormholeView {
    logbook: Logbook,
    /// The ship being looked at, while the hangar is open.
    hangar: Option<usize>,
    stage: Stage,
    /// Orbs gathered in this run, and how many of them the logbook has. It is not told of each one,
    /// since that would be a write to storage.
    orbs: u32,
    banked: u32,
    /// The length of the chain of orbs, and the tick of its last.
    chain: (usize, u32),
    has_passed_best: bool,
    is_assisted: bool,
}

fn controls(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Hold {Up} or {Down} to thrust that way.",
        Device::Mouse => "Press above or below the ship to thrust that way, or hold {Up} or {Down}.",
        Device::Touch => "Hold a finger above or below the ship to thrust that way.",
        Device::Gamepad => "Push the stick or the d-pad up or down to thrust that way.",
    }
}

fn cause_in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Wave(Side::Ceiling) => "The upper wave tore the hull.",
        Cause::Wave(Side::Floor) => "The lower wave tore the hull.",
        Cause::Stranded => "You ran out of energy.",
        Cause::Debris => "You hit debris.",
    }
}

/// What the keys, or failing those a pointer, are asking for.
fn wanted_thrust(flight: &Flight, ui: &Ui) -> Thrust {
    match (ui.axis(Action::Up, Action::Down), ui.pressure()) {
        (..0.0, _) => Thrust::Up,
        (0.0, None) => Thrust::Off,
        // Easing off as the ship arrives lets it follow a finger without overshooting.
        (0.0, Some(pointer)) => {
            let gap = stage::playfield(ui.screen()).point_at(pointer).y - flight.y;
            let after_coasting = gap - flight.velocity / flight.loadout.model().drag;
            if gap * after_coasting > 0.0 { Thrust::covering(after_coasting) } else { Thrust::Off }
        }
        _ => Thrust::Down,
    }
}

impl WormholeView {
    fn bank_orbs(&mut self) {
        self.logbook.orbs = self.logbook.orbs.saturating_add(self.orbs - self.banked);
        self.banked = self.orbs;
    }
}

impl View for WormholeView {
    type Rules = Flight;
    type Bot = Pilot;
    type Progress = Logbook;

    const GAME: &'static Game = &Game {
        id: "wormhole",
        number: 2,
        name: "Wormhole",
        tagline: "Ride the sound wave",
        rules: "The waves pull you in: dodge the debris and gather orbs to keep your thrust.",
        controls,
        color: VIOLET,
        choices_height: TOUCH + GAP,
        boards: &[("flights", "Top ten flights")],
        describe: |details| details.join(", "),
        boast: None,
        score_name: "Light years",
        again: "Play again",
        saves_run: false,
        has_ghosts: true,
    };
    const STANDARD: Loadout = Loadout { model: 0, levels: [0; 3] };

    fn new(logbook: Logbook) -> Self {
        Self {
            logbook,
            hangar: None,
            stage: Stage::new(),
            orbs: 0,
            banked: 0,
            chain: (0, 0),
            has_passed_best: false,
            is_assisted: false,
        }
    }

    /// A run that is taken up again was banked when it was kept.
    fn begin(&mut self, flight: &Flight) {
        (self.orbs, self.banked) = (flight.orbs, flight.orbs);
    }

    fn take_up(&mut self, logbook: Logbook) {
        self.logbook = logbook;
    }

    fn losses(before: &Logbook, after: &Logbook) -> Vec<String> {
        hangar::losses(before, after)
    }

    fn progress(&self) -> &Logbook {
        &self.logbook
    }

    fn choose(&mut self, mut area: Rect, _cx: &mut Context, ui: &mut Ui) -> bool {
        let mut row = area.cut_top(TOUCH, 0.0);
        let hangar = Node::button("Hangar", row.cut_right(150.0, GAP));
        hangar::purse(&self.logbook, row, READING, ui);
        if ui.add(hangar.pulsing(hangar::has_bargain(&self.logbook))) {
            self.hangar = Some(self.logbook.loadout().model.into());
        }
        false
    }

    fn detour(&mut self, cx: &mut Context, ui: &mut Ui) -> Menu {
        let Some(shown) = &mut self.hangar else { return Menu::Start };
        if !hangar::page(&mut self.logbook, shown, cx, ui) {
            self.hangar = None;
        }
        Menu::Detour
    }

    fn options(&self) -> Loadout {
        self.logbook.loadout()
    }

    fn caption(loadout: &Loadout) -> Option<(&'static str, String)> {
        let name = loadout.model().name;
        Some(match loadout.levels.into_iter().map(u32::from).sum() {
            0 => ("Ship", name.to_owned()),
            upgrades => ("Ship", format!("{name}, {}", counted(upgrades, "upgrade"))),
        })
    }

    fn stake(&self, flight: &Flight) -> String {
        counted(flight.light_years(), "light year")
    }

    fn board(_loadout: &Loadout) -> Option<&'static str> {
        Some("flights")
    }

    fn conclude(&mut self, flight: &Flight, _cx: &mut Context) -> Option<Ending> {
        self.bank_orbs();
        self.logbook.note_flight(flight.light_years(), self.is_assisted);
        let haul = match self.orbs {
            0 => String::new(),
            1 => " 1 orb goes to the hangar.".to_owned(),
            orbs => format!(" {orbs} orbs go to the hangar."),
        };
        let cause = format!("{}{haul}", cause_in_words(flight.wreck?.0));
        Some(Ending {
            details: vec![flight.loadout.model().name.to_owned()],
            ..Ending::new("Game over", cause)
        })
    }

    fn checkpoint(&mut self) -> Vec<u8> {
        self.bank_orbs();
        Vec::new()
    }

    fn note_assisted(&mut self, _speed: u32) {
        self.is_assisted = true;
    }

    fn interface(&mut self, flight: &Flight, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Thrust>> {
        ui.in_action();
        self.stage.hertz = sound::tone(flight).hertz;
        let best = self.logbook.farthest;
        let is_assisted =
            if flight.light_years() > best { self.is_assisted } else { self.logbook.farthest_assisted };
        hud::declare(flight, best, is_assisted, ui);
        if best > 0 && flight.light_years() > best && !std::mem::replace(&mut self.has_passed_best, true) {
            cx.audio.play(SOUNDS.sound("past-best"));
            self.stage.cheer("New best!", vec2(150.0, flight.y - 40.0), GOLD);
            ui.announce("That is past your best.");
        }
        vec![Request::Command(wanted_thrust(flight, ui))]
    }

    fn react(&mut self, event: Event, flight: &Flight, cx: &mut Context, ui: &mut Ui) {
        match event {
            Event::Orb => {
                let is_chained = self.orbs > 0 && flight.ticks - self.chain.1 < CHAIN_TICKS;
                self.chain = (if is_chained { self.chain.0 + 1 } else { 0 }, flight.ticks);
                self.orbs = flight.orbs;
            }
            Event::EnergyLow => ui.announce("Energy is low."),
            Event::EnergyOut => ui.announce("No energy left."),
            Event::Gained(power) => ui.announce(format!("{}.", hud::name(power))),
            Event::Expiring(power) => ui.announce(format!("{} is ending.", hud::name(power))),
            Event::Zone(number) => {
                ui.announce(format!("Zone {}: {}.", number + 1, ZONES[number % ZONES.len()].name))
            }
            Event::Wrecked(cause) => ui.announce(cause_in_words(cause)),
            Event::Scraped(_) | Event::Smashed(_) | Event::NearMiss => {}
        }
        sound::play(event, flight, self.chain.0, &mut cx.audio);
        self.stage.react(event, flight);
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Sound {
        SOUNDS.sound("flight")
    }

    fn tone(&self, flight: &Flight) -> Option<Tone> {
        Some(sound::tone(flight))
    }

    fn draw(&self, flight: &Flight, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(flight, blend, self.logbook.farthest, gfx);
    }

    fn draw_ghost(&self, ghost: &Flight, flight: &Flight, blend: f32, gfx: &mut Gfx) {
        self.stage.draw_ghost(ghost, flight, blend, gfx);
    }

    fn draw_cover(&self, loadout: &Loadout, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(*loadout, clear, gfx);
    }

    fn draw_poster(seconds: f32, gfx: &mut Gfx) {
        space::poster(seconds, gfx);
    }
}
