//! The start screen's choices: the level to start from, Endless, or Training.

use super::stage::Stage;
use super::training::{Entrance, Gate};
use super::{art, hud};
use crate::games::apples::record::{Edit, Register};
use crate::games::apples::rules::drill::PRACTICE;
use crate::games::apples::rules::object::Kind;
use crate::games::apples::rules::{Level, Options};
use crate::games::apples::sound::SOUNDS;
use crate::gfx::palette::{DUSK, GOLD};
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music, Page};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::text;
use crate::ui::{Layout, Look, Node, Ui, icons};

const LEVEL_WIDTH: f32 = 58.0;

pub struct ApplesMenu {
    stage: Stage,
}

impl Menu for ApplesMenu {
    type Options = Options;
    type Record = Register;

    const HEIGHT: f32 = 60.0;

    fn new() -> Self {
        Self { stage: Stage::new() }
    }

    fn choices(
        &mut self,
        mut area: Rect,
        register: &Register,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Register>> {
        let mut tile = |place: usize, label, picture| {
            let rect =
                if place < 3 { area.cut_left(LEVEL_WIDTH, 3.0) } else { area.column(place - 3, 2, 3.0) };
            let is_pressed = ui.picture_tile(Node::button(label, rect).look(Look::Tile(DUSK)), picture);
            // Other games' tiles only choose, so those that start a run say so.
            if place < 4 {
                let corner = Rect::new(rect.right() - 18.0, rect.y + 5.0, 14.0, 14.0);
                ui.add(Node::icon_picture(&icons::PLAY, GOLD, corner));
            }
            is_pressed
        };
        let mut picked = None;
        // Each level shows what it brings.
        for (level, kind) in Level::ALL.into_iter().zip([Kind::GreenApple, Kind::Carrot, Kind::Bottle]) {
            if tile(level as usize, hud::level_name(level), &art::OBJECTS[kind as usize]) {
                picked = Some(Options::From(level));
            }
        }
        if tile(3, text!(apples::endless), &art::ENDLESS) {
            picked = Some(Options::Endless);
        }
        if !tile(4, text!(apples::training), &art::CURSOR) {
            return Vec::from_iter(picked.map(|options| MenuRequest::Play(options.code())));
        }
        let mut requests = vec![MenuRequest::Open(Gate::to(Entrance::Form))];
        // Nobody should have to fill in a form before a first round.
        if register.profiles.is_empty() {
            requests.push(MenuRequest::Edit(Edit::Add {
                id: cx.fresh_seed(),
                name: cx.settings().player_name(0),
            }));
        }
        requests
    }

    fn pages_after_unscored_run(options: &Options) -> Vec<Box<dyn Page<Register>>> {
        let is_practice = matches!(options, Options::Training(settings) if settings.minutes == PRACTICE);
        [Entrance::Form].into_iter().chain((!is_practice).then_some(Entrance::Report)).map(Gate::to).collect()
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("orchard"))
    }

    fn draw(&self, _options: &Options, _register: &Register, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(clear, gfx);
    }
}
