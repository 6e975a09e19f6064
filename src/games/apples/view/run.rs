//! Joins Catch the Apple's rules to its picture, its sound and its controls.

use super::cursor::Cursor;
use super::hud;
use super::stage::{self, Stage};
use crate::games::apples::record::Register;
use crate::games::apples::rules::{Event, Orchard, Touch};
use crate::games::apples::sound::{self, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{Music, Request, Seen, View};
use crate::scene::Context;
use crate::ui::Ui;

pub struct ApplesView {
    stage: Stage,
    cursor: Cursor,
}

impl View for ApplesView {
    type Rules = Orchard;
    type Record = Register;

    fn new(run: Seen<Self>) -> Self {
        let mut stage = Stage::new();
        stage.begin(run.rules);
        Self { stage, cursor: Cursor::new() }
    }

    fn interface(&mut self, run: Seen<Self>, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Touch, Register>> {
        let orchard = run.rules;
        ui.in_action();
        hud::declare(orchard, self.stage.news(), !run.record.taught && !ui.spectating, ui);
        let playfield = stage::playfield(ui.screen());
        let taps = ui.taps().iter().map(|tap| playfield.point_at(*tap));
        let mut touches = Vec::new();
        for at in taps.chain(self.cursor.update(cx.seconds, ui)).filter(|_| !ui.spectating) {
            touches.extend(orchard.under(at.x, at.y, cx.blend, &touches));
            self.stage.tap(at);
        }
        touches.into_iter().map(Request::Command).collect()
    }

    fn react(&mut self, event: Event, orchard: &Orchard, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, orchard, &mut cx.audio);
        self.stage.react(event, orchard);
        if let Some(words) = hud::narration(event, orchard) {
            ui.announce(words);
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self, orchard: &Orchard) -> Music {
        Music::of(SOUNDS.sound(if orchard.drill.is_some() { "practice" } else { "orchard" }))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(run.rules, blend, gfx);
        gfx.group(stage::playfield(gfx.screen()), |gfx| self.cursor.draw(gfx));
    }
}
