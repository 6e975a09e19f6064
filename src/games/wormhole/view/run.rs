//! Joins Wormhole's rules to its picture, its sound and its controls.

use super::layout::ScreenLayout;
use super::stage::Stage;
use super::{controls, hud, lessons};
use crate::audio::Tone;
use crate::games::wormhole::record::Logbook;
use crate::games::wormhole::rules::{Event, Flight, Thrust};
use crate::games::wormhole::sound::{self, Chain, SOUNDS};
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, vec2};
use crate::play::{Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::text::text;
use crate::ui::{Layout, Ui};

pub struct WormholeView {
    stage: Stage,
    orbs: Chain,
    has_passed_best: bool,
}

impl View for WormholeView {
    type Rules = Flight;
    type Record = Logbook;

    fn new(_run: Seen<Self>) -> Self {
        Self { stage: Stage::new(), orbs: Chain::default(), has_passed_best: false }
    }

    fn interface(&mut self, run: Seen<Self>, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Thrust, Logbook>> {
        let flight = run.rules;
        let layout = ScreenLayout::new(ui.screen());
        ui.in_action();
        self.stage.hertz = sound::tone(flight).hertz;
        let best = run.record.farthest;
        let is_past_best = flight.light_years() > best;
        hud::declare(
            flight,
            best,
            if is_past_best { run.is_assisted } else { run.record.farthest_assisted },
            &layout,
            ui,
        );
        if best > 0 && is_past_best && !self.has_passed_best {
            self.has_passed_best = true;
            cx.audio.play(SOUNDS.sound("past-best"));
            self.stage.flourishes.cheer(text!(wormhole::new_best), vec2(150.0, flight.y - 40.0), GOLD);
            ui.announce(text!(wormhole::past_best));
        }
        controls::thumb_rests(flight.is_thrusting().then_some(flight.thrust), &layout, ui);
        let coast = flight.velocity / flight.loadout.model().drag;
        let follow = |pointer| controls::following(layout.playfield.point_at(pointer).y - flight.y, coast);
        vec![Request::Command(controls::wanted_thrust(&layout, ui, follow))]
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        lessons::teaching(run.rules, is_new, ui)
    }

    fn react(&mut self, event: Event, flight: &Flight, cx: &mut Context, ui: &mut Ui) {
        match event {
            Event::Orb => self.orbs.add(flight.ticks),
            Event::EnergyLow => ui.announce(text!(wormhole::energy_is_low)),
            Event::EnergyOut => ui.announce(text!(wormhole::energy_is_out)),
            Event::Gained(power) => {
                ui.announce(text!(wormhole::power_gained, power = hud::power_name(power)))
            }
            Event::Expiring(power) => {
                ui.announce(text!(wormhole::power_ending, power = hud::power_name(power)))
            }
            Event::Zone(zone) => {
                let name = hud::zone_name(flight, zone);
                ui.announce(text!(wormhole::zone_entered, number = zone + 1, name));
            }
            Event::Wrecked(cause) => ui.announce(hud::cause_in_words(cause, ui.screen().is_tall())),
            Event::Scraped(_) | Event::Smashed(_) | Event::NearMiss => {}
        }
        sound::play(event, flight, self.orbs.length, &mut cx.audio);
        self.stage.react(event, flight);
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self, _flight: &Flight) -> Music {
        Music::of(SOUNDS.sound("flight"))
    }

    fn tone(&self, flight: &Flight) -> Option<Tone> {
        Some(sound::tone(flight))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(run.rules, blend, run.record.farthest, gfx);
    }

    fn draw_ghost(&self, ghost: &Flight, flight: &Flight, blend: f32, gfx: &mut Gfx) {
        self.stage.draw_ghost(ghost, flight, blend, gfx);
    }
}
