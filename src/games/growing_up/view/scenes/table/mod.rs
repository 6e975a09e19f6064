//! A round in play: hands each job to the minigame that it belongs to.

mod chess;
mod chess_by_turns;
mod memory;
mod pixel_art;
mod round_hud;
mod round_layout;

use crate::games::growing_up::rules::pixel_art::SIDE;
use crate::games::growing_up::rules::round::{Move, Round, Table};
use crate::games::growing_up::rules::{Event, Life, Page};
use crate::games::growing_up::view::sheet::Sheet;
use crate::games::growing_up::view::wording;
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Particles};
use crate::text::text;
use crate::ui::Ui;
pub use chess::{BLACK_KING, WHITE_KING};
use chess::{Board, Ended};
use memory::Cards;
use pixel_art::Easel;
pub use round_hud::instructions;
use round_layout::RoundLayout;

/// The view holds a [`Tabletop`] by this trait, so that the minigames are downloaded with the scenes.
pub trait RoundView {
    fn page(&mut self, sheet: &mut Sheet, round: &Round) -> Vec<Move>;
    fn react(&mut self, event: Event, life: &Life, particles: &mut Particles, ui: &mut Ui);
    fn draw(&self, life: &Life, blend: f32, seconds: f32, gfx: &mut Gfx);
}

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

impl RoundView for Tabletop {
    fn page(&mut self, sheet: &mut Sheet, round: &Round) -> Vec<Move> {
        let layout = RoundLayout::new(sheet.ui.screen());
        let seconds = sheet.cx.seconds;
        self.board.animate(seconds);
        self.easel.animate(seconds);
        if matches!(sheet.life.page, Page::Lingering { .. }) {
            self.since_end += seconds;
        }
        round_hud::show(sheet, round, &layout);
        let gave_up = round_hud::give_up(sheet, &layout, &mut self.asked_to_give_up);
        let moves = match &round.table {
            Table::Chess(chess) if chess.is_by_turns => chess_by_turns::controls(chess, &layout, sheet.ui),
            Table::Chess(chess) => self.board.controls(chess, layout.board, sheet.ui),
            Table::PixelArt(art) => self.easel.controls(art, &layout, sheet.ui),
            Table::Memory(memory) => {
                self.cards.animate(memory, seconds);
                memory::wanted(sheet.life.content, memory, layout.tools, sheet.ui);
                memory::controls(sheet.life.content, memory, layout.board, sheet.ui)
            }
        };
        moves.into_iter().chain(gave_up).collect()
    }

    fn react(&mut self, event: Event, life: &Life, particles: &mut Particles, ui: &mut Ui) {
        match (event, life.page.round().map(|round| &round.table)) {
            (Event::Bumped(square), _) => self.board.bump(square),
            (Event::Strode, Some(Table::Chess(chess))) => ui.announce(chess_by_turns::bearings(chess)),
            (Event::AteBiscuit(square), Some(Table::Chess(chess))) => {
                ui.announce(text!(growing_up::a_biscuit));
                let board = RoundLayout::new(ui.screen()).board;
                particles.sparks(chess::square_rect(chess, board, square).center(), 7, 200.0, GOLD);
            }
            (Event::Castled, _) => ui.announce(text!(growing_up::castled)),
            (Event::WonTime, _) => ui.announce(text!(growing_up::won_time)),
            (Event::Wiped(cell), _) => {
                self.easel.note_wiped(cell);
                ui.announce(text!(growing_up::wiped, row = cell / SIDE + 1, column = cell % SIDE + 1));
            }
            (Event::Missed, Some(Table::Memory(memory))) if memory.is_swapping => {
                ui.announce(text!(growing_up::cards_swap));
            }
            (Event::Painted { cell, right }, Some(Table::PixelArt(art))) => {
                self.easel.note_painted(art, cell);
                if !right {
                    ui.announce(text!(growing_up::wrong_colour));
                } else if art.left().next().is_none() {
                    ui.announce(wording::finished_picture(art.picture));
                }
            }
            (Event::Flipped(card), Some(Table::Memory(memory))) => {
                ui.announce(wording::activity(life.activity(memory.faces[card])))
            }
            (Event::Matched(cards), _) => {
                ui.announce(text!(growing_up::a_pair));
                let board = RoundLayout::new(ui.screen()).board;
                for card in cards {
                    particles.sparks(memory::card_rect(board, card).center(), 7, 260.0, GOLD);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, life: &Life, blend: f32, seconds: f32, gfx: &mut Gfx) {
        let Some(round) = life.page.round() else { return };
        let board = RoundLayout::new(gfx.screen()).board;
        let ended = if let Page::Lingering { ending, .. } = life.page {
            Some(Ended { finish: ending.finish, seconds_ago: self.since_end })
        } else {
            None
        };
        match &round.table {
            Table::Chess(chess) => self.board.draw(chess, board, blend, ended, seconds, gfx),
            Table::PixelArt(art) => self.easel.draw(art, board, gfx),
            Table::Memory(memory) => self.cards.draw(life.content, memory, board, gfx),
        }
    }
}
