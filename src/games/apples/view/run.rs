//! Joins Catch the Apple's rules to its picture, its sound and its controls.

use super::cursor::Cursor;
use super::layout::Field;
use super::stage::Stage;
use super::{hud, lessons};
use crate::games::apples::record::Register;
use crate::games::apples::rules::{Event, Orchard, Touch};
use crate::games::apples::sound::{self, SOUNDS};
use crate::gfx::Gfx;
use crate::play::{Hold, Music, Request, Seen, Teaching, View};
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
        let wants_plain = run.record.profile().is_some_and(|profile| profile.drills.choices.is_plain);
        stage.is_plain = wants_plain && run.rules.drill.is_some();
        Self { stage, cursor: Cursor::new() }
    }

    fn interface(&mut self, run: Seen<Self>, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Touch, Register>> {
        let orchard = run.rules;
        ui.in_action();
        hud::declare(orchard, ui);
        let field = Field::new(ui.screen());
        let taps = ui.taps().iter().map(|tap| field.under(*tap));
        let mut touches = Vec::new();
        for at in taps.chain(self.cursor.update(cx.seconds, ui)).filter(|_| !ui.spectating) {
            touches.extend(orchard.under(at.x, at.y, field.drawn(cx.blend), &touches));
            self.stage.tap(at);
        }
        touches.into_iter().map(Request::Command).collect()
    }

    fn first_hold(orchard: &Orchard) -> Hold {
        lessons::first_hold(orchard)
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        lessons::teaching(run.rules, self.cursor.at, is_new, !run.record.taught, ui)
    }

    fn react(&mut self, event: Event, orchard: &Orchard, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, orchard, &mut cx.audio);
        self.stage.react(event, orchard, Field::new(ui.screen()));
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
        self.cursor.draw(Field::new(gfx.screen()), gfx);
    }
}
