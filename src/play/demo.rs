//! A bot playing the real game, for ever. It reads and writes no save.

use std::rc::Rc;

use super::driver::{self, ModeDriver, Role, Session, StandIn};
use super::screens::play_corner;
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::scene::{Context, Scene, Transition};
use crate::sim::{Skill, Status};
use crate::text::text;
use crate::ui::{Node, Ui};

pub struct Demo {
    mode: Rc<dyn ModeDriver>,
    session: Box<dyn Session>,
    seed: Option<u32>,
}

impl Demo {
    pub fn new(mode: Rc<dyn ModeDriver>, seed: Option<u32>, cx: &mut Context) -> Self {
        let options = mode.assist(mode.about().liveliest, cx.settings());
        let setup = mode.about().setup(options, seed.unwrap_or_else(|| cx.fresh_seed()));
        let session = mode.start(setup, Role::Watching).expect("the options are the mode's own");
        Self { mode, session, seed }
    }
}

impl Scene for Demo {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if matches!(self.session.status(), Status::Over(_)) {
            *self = Self::new(self.mode.clone(), self.seed, cx);
        }
        driver::spectate(&mut *self.session, 1.0, &mut StandIn::Bot(Skill::EXPERT), cx, ui);

        let about = self.mode.about();
        ui.title(text!(play::demo, game = (about.game.name)()));
        if ui.add(Node::primary(text!(play::play), play_corner(ui.screen()))) {
            Transition::Go(about.route(self.seed))
        } else if ui.shortcut(Action::Back) {
            Transition::Go(Route::Hub)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.session.draw(gfx);
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.session.draw_over_panel(gfx);
    }
}
