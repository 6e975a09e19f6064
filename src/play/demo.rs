//! A bot playing the real game, for ever. It reads and writes no save.

use super::session::Session;
use super::{View, pause_corner};
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::route::Route;
use crate::scene::{Context, Scene, Transition};
use crate::sim::{Bot, Rules, Run, Skill, Status};
use crate::ui::{Node, Ui};

pub struct Demo<V: View> {
    session: Session<V>,
    bot: V::Bot,
    seed: Option<u32>,
}

impl<V: View> Demo<V> {
    pub fn new(seed: Option<u32>, cx: &mut Context) -> Self {
        let run_seed = seed.unwrap_or_else(|| cx.fresh_seed());
        let session = Session::new(V::Progress::default(), Run::new(&V::LIVELIEST, run_seed));
        Self { session, bot: V::Bot::new(Skill::EXPERT, run_seed), seed }
    }
}

impl<V: View> Scene for Demo<V> {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if matches!(self.session.run.rules().status(), Status::Over(_)) {
            *self = Self::new(self.seed, cx);
        }
        self.session.spectate(cx, ui, &mut |run| self.bot.act(run.rules()).into_iter().collect());
        self.session.play_music(cx);

        ui.title(&format!("{} demo", V::GAME.name));
        let corner = pause_corner(ui.screen());
        if ui.add(Node::primary("Play", Rect { x: corner.x - 20.0, w: corner.w + 20.0, ..corner })) {
            Transition::Go(Route::Game { id: V::GAME.id.to_owned(), demo: false, seed: self.seed })
        } else if ui.shortcut(Action::Back) {
            Transition::Go(Route::Hub)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.session.draw(gfx);
    }

    fn draw_front(&self, gfx: &mut Gfx) {
        self.session.view.draw_front(gfx);
    }
}
