//! A round in play: hands each job to the minigame that it belongs to.

use super::chess::Board;
use super::memory::{self, Cards};
use super::minigame::{self, Plan};
use super::pixel_art::Easel;
use super::sheet::Sheet;
use crate::games::growing_up::rules::content::ACTIVITIES;
use crate::games::growing_up::rules::round::{Move, Round, Table};
use crate::games::growing_up::rules::{Event, Life, Page};
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Particles};
use crate::ui::Ui;

/// All that a round shows beyond its rules. Each round has a new one.
#[derive(Default)]
pub struct Tabletop {
    board: Board,
    easel: Easel,
    cards: Cards,
    asked_to_give_up: Option<f32>,
    /// Seconds since the round finished, once it has.
    since_end: f32,
}

fn round(life: &Life) -> Option<&Round> {
    if let Page::Playing(round) | Page::Lingering(round, ..) = &life.page { Some(round) } else { None }
}

impl Tabletop {
    pub fn page(&mut self, sheet: &mut Sheet, round: &Round) -> Vec<Move> {
        let (plan, seconds) = (Plan::new(sheet.ui.screen()), sheet.cx.seconds);
        self.board.animate(seconds);
        self.easel.animate(seconds);
        self.since_end += seconds * f32::from(matches!(sheet.life.page, Page::Lingering(..)));
        let reading = match &round.table {
            Table::Chess(_) => ("Try", sheet.life.practice[round.game as usize].attempts as usize),
            Table::PixelArt(art) => ("Slips", art.slips as usize),
            Table::Memory(memory) => ("Pairs", memory.pairs()),
        };
        minigame::hud(sheet, round, &plan, reading);
        let gave_up = minigame::give_up(sheet, &plan, &mut self.asked_to_give_up);
        let moves = match &round.table {
            Table::Chess(chess) => self.board.controls(chess, plan.board, sheet.ui),
            Table::PixelArt(art) => self.easel.controls(art, &plan, sheet.ui),
            Table::Memory(memory) => {
                self.cards.animate(memory, seconds);
                memory::controls(memory, plan.board, sheet.ui)
            }
        };
        moves.into_iter().chain(gave_up).collect()
    }

    pub fn react(&mut self, event: Event, life: &Life, particles: &mut Particles, ui: &mut Ui) {
        match (event, round(life).map(|round| &round.table)) {
            (Event::Bumped(square), _) => self.board.bump(square),
            (Event::Painted { cell, right }, Some(Table::PixelArt(art))) => {
                self.easel.note_painted(art, cell);
                if !right {
                    ui.announce("Wrong colour.");
                } else if art.left().next().is_none() {
                    ui.announce(format!("It is {}!", art.picture().name));
                }
            }
            (Event::Flipped(card), Some(Table::Memory(memory))) => {
                ui.announce(ACTIVITIES[memory.faces[card]].name.as_str())
            }
            (Event::Matched(cards), _) => {
                ui.announce("A pair!");
                let board = Plan::new(ui.screen()).board;
                cards.into_iter().for_each(|card| {
                    particles.sparks(memory::card_rect(board, card).center(), 7, 260.0, GOLD)
                });
            }
            _ => {}
        }
    }

    pub fn draw(&self, life: &Life, blend: f32, seconds: f32, gfx: &mut Gfx) {
        let Some(round) = round(life) else { return };
        let board = Plan::new(gfx.screen()).board;
        let ended = if let Page::Lingering(_, ending, _) = life.page {
            Some((ending.finish, self.since_end))
        } else {
            None
        };
        match &round.table {
            Table::Chess(chess) => self.board.draw(chess, board, blend, ended, seconds, gfx),
            Table::PixelArt(art) => self.easel.draw(art, board, gfx),
            Table::Memory(memory) => self.cards.draw(memory, board, gfx),
        }
    }
}
