//! The end of a night for one: a medal for playing alone, or the marks of a show.

use super::ring::{self, Gesture};
use super::{BUTTON, Pick, halves, last_row, marks};
use crate::fair::night::record::Try;
use crate::fair::night::{ALONE, BOARD, INFO};
use crate::fair::ticket::Spool;
use crate::gfx::palette::{GOLD, LAMPLIGHT, LILAC};
use crate::gfx::{Align, Gfx, Pose, Rect, ease, vec2};
use crate::play::{DEAF_SECONDS, marked, medal};
use crate::save::Entry;
use crate::scene::Context;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING};
use crate::ui::{Layout, Look, Node, Ui};

const SPOOL: f32 = 34.0;
const SCORE_HEIGHT: f32 = 150.0;

pub enum Outcome {
    /// With the best on the board.
    Alone(Entry, u32),
    /// Each try with whose it is.
    Show(Vec<(Text, Try)>),
}

pub struct Verdict {
    pub title: Text,
    pub remark: Text,
    pub outcome: Outcome,
    pub tickets: u32,
    pub spool: Spool,
}

impl Verdict {
    fn height(&self) -> f32 {
        match &self.outcome {
            Outcome::Alone(..) => SCORE_HEIGHT,
            Outcome::Show(tries) => tries.len() as f32 * (marks::HEIGHT + 4.0),
        }
    }

    fn areas(&self, screen: Rect) -> (Rect, Rect) {
        halves(screen, self.height() + SPOOL + BUTTON + 2.0 * GAP)
    }

    pub fn screen(&mut self, age: f32, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let (mut picture, mut area) = self.areas(ui.screen());
        ui.title(self.title.clone());
        picture.cut_top(50.0, 0.0);
        ui.add(Node::text(self.remark.clone(), picture.cut_top(42.0, 0.0), BODY.outlined(2.0)).id("remark"));
        let buttons = area.cut_bottom(BUTTON, GAP);
        let spool = area.cut_bottom(SPOOL, GAP);
        match &self.outcome {
            Outcome::Alone(entry, best) => {
                ui.add(Node::reading(
                    text!(common::score),
                    marked(entry.score, entry.assisted),
                    area,
                    Look::Unpainted,
                ));
                ui.add(Node::reading(text!(common::best), best, area, Look::Unpainted));
                ui.add(Node::described(goal(entry), area).id("goal"));
                if let Some(won) = BOARD.goals.won(entry) {
                    ui.add(Node::reading(text!(medal::label), won.name(), picture, Look::Unpainted));
                }
            }
            Outcome::Show(tries) => {
                for (row, (name, attempt)) in tries.iter().enumerate() {
                    marks::declare(name.clone(), *attempt, row, area.cut_top(marks::HEIGHT, 4.0), ui);
                }
            }
        }
        self.spool.declare(self.tickets, spool, cx, ui);
        let has_board = matches!(self.outcome, Outcome::Alone(..));
        last_row(text!(play::again), has_board, age >= DEAF_SECONDS, buttons, ui)
    }

    pub fn draw(&self, age: f32, gfx: &mut Gfx) {
        let (picture, area) = self.areas(gfx.screen());
        self.draw_picture(picture, 42.0, age, gfx);
        if let Outcome::Alone(entry, best) = &self.outcome {
            score(entry, *best, Rect { h: SCORE_HEIGHT, ..area }, gfx);
        }
    }

    /// For sharing. The scenery fills the screen, and the rest keeps within `area`.
    pub fn draw_card(&self, mut area: Rect, gfx: &mut Gfx) {
        let mut lower = area.cut_bottom(self.height(), GAP).centred(330.0, area.h);
        self.draw_picture(area, 0.0, 30.0, gfx);
        match &self.outcome {
            Outcome::Alone(entry, best) => score(entry, *best, lower, gfx),
            Outcome::Show(tries) => tries.iter().for_each(|(name, attempt)| {
                marks::draw(name, *attempt, lower.cut_top(marks::HEIGHT, 4.0), gfx)
            }),
        }
    }

    /// It leaves `gap` under the title.
    fn draw_picture(&self, mut area: Rect, gap: f32, age: f32, gfx: &mut Gfx) {
        let title = area.cut_top(50.0, gap);
        area = area.cut_bottom(area.h.min(300.0), 0.0).inset(4.0);
        ring::draw(vec2(area.center().x, area.bottom()), LAMPLIGHT, age, gfx);
        if let Outcome::Alone(entry, _) = &self.outcome {
            let (won, pose) = (BOARD.goals.won(entry), Pose::fitting(medal::EXTENT, area));
            let arrived = if gfx.is_calm() { 1.0 } else { ease::overshoot(age / 0.35) };
            medal::rays(pose.at, 1.2 * area.h, f32::from(won.is_some()), age, gfx);
            medal::draw(won, INFO.color, ALONE.emblem, pose.swell(arrived), gfx);
        } else {
            ring::ringmaster(Gesture::Cheering, area, age, gfx);
        }
        gfx.text(
            &self.title,
            title.center(),
            HEADING.size(38.0).outlined(4.0).shrunk_to(&self.title, title.w - GAP),
        );
    }
}

fn goal(entry: &Entry) -> Text {
    match BOARD.goals.next(entry) {
        Some(next) => text!(medal::goal, medal = next.name(), score = BOARD.goals.of(next).score),
        None => text!(medal::none_higher),
    }
}

fn score(entry: &Entry, best: u32, mut area: Rect, gfx: &mut Gfx) {
    let number = marked(entry.score, entry.assisted);
    let place = area.cut_top(92.0, 6.0);
    gfx.text(&number, place.center(), HEADING.size(88.0).outlined(4.0).shrunk_to(&number, place.w - GAP));
    let share = BOARD.goals.next(entry).map_or(1.0, |next| BOARD.goals.of(next).progress(entry));
    gfx.progress_bar(area.cut_top(12.0, 4.0).centred(300.0, 12.0), share);
    let row = area.cut_top(24.0, 0.0).centred(300.0, 24.0);
    let style = BODY.size(15.0).outlined(2.0);
    gfx.paragraph(&reading(&text!(common::best), best), row, style.color(LILAC).align(Align::Left));
    gfx.paragraph(&goal(entry), row, style.color(GOLD).align(Align::Right));
}
