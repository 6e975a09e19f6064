//! The start screen's choices: the level to start from, Endless, or Training.

use super::hud;
use super::report::Report;
use super::stage::Stage;
use super::training::Training;
use crate::games::apples::record::{Edit, Register};
use crate::games::apples::rules::{Level, Options};
use crate::games::apples::sound::SOUNDS;
use crate::gfx::{Gfx, Rect};
use crate::play::{Menu, MenuRequest, Music, Page};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::text;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub struct ApplesMenu {
    stage: Stage,
}

impl Menu for ApplesMenu {
    type Options = Options;
    type Record = Register;

    const HEIGHT: f32 = 2.0 * (TOUCH + GAP);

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
        let levels = area.cut_top(TOUCH, GAP);
        let others = area.cut_top(TOUCH, 0.0);
        let button = |level| {
            (
                Node::button(hud::level_name(level), levels.column(level as usize, 3, GAP)),
                Options::From(level),
            )
        };
        let endless = (Node::button(text!(apples::endless), others.column(0, 2, GAP)), Options::Endless);
        let picked = ui.pick(Level::ALL.map(button).into_iter().chain([endless]));
        if !ui.add(Node::button(text!(apples::training), others.column(1, 2, GAP))) {
            return Vec::from_iter(picked.map(|options| MenuRequest::Play(options.code())));
        }
        let mut requests = vec![MenuRequest::open(Training)];
        // Nobody should have to fill in a form before a first round.
        if register.profiles.is_empty() {
            requests.push(MenuRequest::Edit(Edit::Add {
                id: cx.fresh_seed(),
                name: cx.settings().player_name(0),
            }));
        }
        requests
    }

    fn pages_after_unscored_run() -> Vec<Box<dyn Page<Register>>> {
        vec![Box::new(Training), Box::new(Report::default())]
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
