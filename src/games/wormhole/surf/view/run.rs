//! Joins Surf's rules to its picture, its sound and its controls.

use super::camera::Shot;
use super::stage::Stage;
use super::{hud, lessons, words};
use crate::audio::{Timed, Tone};
use crate::games::wormhole::record::Logbook;
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::sound::Chain;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::surf::rules::{Event, Surf};
use crate::games::wormhole::surf::sound::{self, SOUNDS};
use crate::games::wormhole::view::controls;
use crate::games::wormhole::view::layout::ScreenLayout;
use crate::gfx::Gfx;
use crate::play::{Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::ui::{Layout, Ui};

pub struct SurfView {
    stage: Stage,
    pickups: Chain,
}

/// What a pointer asks for, when it is held at this height of the playfield.
fn following(y: f32, surf: &Surf) -> Thrust {
    let ship = &surf.ship;
    if ship.ride == Some(Ride::Board) && surf.outside.is_none() {
        // The board has only two places to be.
        return Thrust::covering(y - MIDDLE);
    }
    controls::following(y - ship.y, ship.velocity / ship.handling().drag)
}

impl View for SurfView {
    type Rules = Surf;
    type Record = Logbook;

    fn new(_run: Seen<Self>) -> Self {
        Self { stage: Stage::new(), pickups: Chain::default() }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Thrust, Logbook>> {
        let surf = run.rules;
        let layout = ScreenLayout::new(ui.screen());
        ui.in_action();
        self.stage.follow(surf);
        hud::declare(surf, &layout, ui);
        controls::thumb_rests(surf.ship.is_thrusting().then_some(surf.ship.thrust), &layout, ui);
        let playfield = Shot::of(surf, 1.0, ui.screen()).playfield;
        let follow = |pointer| following(playfield.point_at(pointer).y, surf);
        vec![Request::Command(controls::wanted_thrust(&layout, ui, follow))]
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        lessons::teaching(run.rules, is_new, ui)
    }

    fn react(&mut self, event: Event, surf: &Surf, cx: &mut Context, ui: &mut Ui) {
        if matches!(event, Event::Orb | Event::Star) {
            self.pickups.add(surf.ship.ticks);
        }
        if let Some(words) = words::announcement(event, surf, ui.screen().is_tall()) {
            ui.announce(words);
        }
        if let Some(effect) = sound::effect(event, surf, self.pickups.length) {
            cx.audio.play(effect);
        }
        self.stage.react(event, surf);
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    /// It is heard once the run is over.
    fn music(&self, _surf: &Surf) -> Music {
        Music::of(SOUNDS.sound("swell"))
    }

    fn timed(&self, surf: &Surf, blend: f32) -> Option<Timed> {
        Some(sound::timed(surf, blend))
    }

    fn tone(&self, surf: &Surf) -> Option<Tone> {
        Some(sound::tone(surf))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(run.rules, blend, gfx);
    }

    fn draw_ghost(&self, ghost: &Surf, surf: &Surf, blend: f32, gfx: &mut Gfx) {
        self.stage.draw_ghost(ghost, surf, blend, gfx);
    }
}
