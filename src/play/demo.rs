//! A bot playing the real game, for ever. It reads and writes no save.

use super::driver::{self, Driver, StandIn, Terms};
use super::pause_corner;
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::route::Route;
use crate::scene::{Context, Scene, Transition};
use crate::sim::Status;
use crate::ui::{Node, Ui};

pub struct Demo {
    driver: Box<dyn Driver>,
    seed: Option<u32>,
}

impl Demo {
    pub fn new(mut driver: Box<dyn Driver>, seed: Option<u32>, cx: &mut Context) -> Self {
        driver.begin(Terms::Liveliest, seed.unwrap_or_else(|| cx.fresh_seed()), cx);
        Self { driver, seed }
    }
}

impl Scene for Demo {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if matches!(self.driver.status(), Status::Over(_)) {
            *self = Self::new(self.driver.stranger(), self.seed, cx);
        }
        driver::spectate(&mut *self.driver, 1.0, &mut StandIn::Bot, cx, ui);

        let (game, corner) = (self.driver.game(), pause_corner(ui.screen()));
        ui.title(&format!("{} demo", game.name));
        if ui.add(Node::primary("Play", Rect { x: corner.x - 20.0, w: corner.w + 20.0, ..corner })) {
            Transition::Go(Route::Game { id: game.id.to_owned(), demo: false, seed: self.seed })
        } else if ui.shortcut(Action::Back) {
            Transition::Go(Route::Hub)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.driver.draw(gfx);
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.driver.draw_over_panel(gfx);
    }
}
