//! Pixel art: the palette, the brush, and drawing the picture.

use super::round_layout::RoundLayout;
use crate::games::growing_up::rules::content::Paint;
use crate::games::growing_up::rules::minigame::Twist;
use crate::games::growing_up::rules::pixel_art::{PixelArt, SIDE};
use crate::games::growing_up::rules::round::Move;
use crate::games::growing_up::view::{art, wording};
use crate::gfx::palette::{CREAM, INK, LILAC, WHITE, mix};
use crate::gfx::{Color, Face, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, sprite, vec2};
use crate::input::{Action, Contact, Device};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING};
use crate::ui::{Layout, Look, Node, Role, Ui};

static CRAYON: Sprite = sprite!("growing-up/things/pencil");

const CELL: &str = "pixel";
const FRAME: f32 = 4.0;
const POP_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Easel {
    color: usize,
    strokes: Vec<Stroke>,
    /// The cell under the cursor a frame ago.
    cursor: Option<usize>,
    /// Where the mouse last was, if that was on the board.
    mouse: Option<Vec2>,
    fresh: Vec<Dab>,
    /// Cells that the cat has trodden on, until they are painted again.
    prints: Vec<usize>,
}

/// A pointer that is painting.
struct Stroke {
    pointer: u64,
    last_at: Vec2,
}

/// A cell that has just been painted.
struct Dab {
    cell: usize,
    age: f32,
}

/// Colours are numbered from 1 on screen.
fn digit(color: usize) -> Text {
    Text::verbatim(color + 1)
}

fn color_of(paint: &Paint) -> Color {
    Color::from_hex(u32::from_str_radix(&paint.hex, 16).unwrap_or_default())
}

/// A numeral that reads on `ground`, with an outline of the opposite shade.
fn numeral(size: f32, ground: Color) -> TextStyle {
    let is_light = 0.3 * ground.r + 0.6 * ground.g + 0.1 * ground.b > 0.55;
    let (ink, rim) = if is_light { (INK, WHITE) } else { (WHITE, INK) };
    TextStyle { outline: (1.2, rim), ..READING.size(size).color(ink) }
}

fn cell_rect(board: Rect, cell: usize) -> Rect {
    board.inset(FRAME).cell(cell, (SIDE, SIDE), 0.0)
}

fn cell_at(board: Rect, at: Vec2) -> Option<usize> {
    let grid = board.inset(FRAME);
    let place = ((at - grid.point()) / grid.size() * SIDE as f32).floor();
    (place.min_element() >= 0.0 && place.max_element() < SIDE as f32)
        .then(|| place.y as usize * SIDE + place.x as usize)
}

/// Every cell on the way from one point to another, so that a fast stroke skips none.
fn cells_between(board: Rect, from: Vec2, to: Vec2) -> Vec<usize> {
    let steps = (from.distance(to) / (cell_rect(board, 0).w / 4.0)).limited(1.0, 400.0) as usize;
    let mut cells: Vec<_> =
        (0..=steps).filter_map(|step| cell_at(board, from.lerp(to, step as f32 / steps as f32))).collect();
    cells.dedup();
    cells
}

impl Easel {
    pub fn controls(&mut self, art: &PixelArt, layout: &RoundLayout, ui: &mut Ui) -> Vec<Move> {
        self.palette(art, layout.tools, ui);
        let mut cells = ui.activated(CELL);
        cells.extend(self.stroke(layout.board, ui));
        let crossed = self.hover(layout.board, ui);
        let cursor = ui.focused_number(CELL);
        let has_moved = std::mem::replace(&mut self.cursor, cursor) != cursor;
        if ui.is_held(Action::Confirm) {
            cells.extend(crossed.into_iter().chain(cursor.filter(|_| has_moved)));
        }
        for cell in 0..SIDE * SIDE {
            let row = cell / SIDE + 1;
            let column = cell % SIDE + 1;
            let label = if art.is_done(cell) {
                text!(growing_up::painted_cell, row, column)
            } else if !art.shows_number(cell) {
                text!(growing_up::secret_cell, row, column)
            } else {
                text!(growing_up::unpainted_cell, row, column, digit = digit(art.wanted[cell]))
            };
            ui.add(
                Node::button(label, cell_rect(layout.board, cell))
                    .look(Look::Cell)
                    .numbered(CELL, cell)
                    .instant()
                    .first_choice(cell == 0),
            );
        }
        cells.into_iter().map(|cell| Move::Paint { cell, color: self.color }).collect()
    }

    fn palette(&mut self, art: &PixelArt, area: Rect, ui: &mut Ui) {
        let paints = &art.picture.colors;
        let before = self.color;
        for action in ui.shortcuts().iter().filter(|_| !ui.spectating) {
            match *action {
                Action::Digit(digit) if (1..=paints.len()).contains(&digit.into()) => {
                    self.color = usize::from(digit) - 1
                }
                Action::Cycle(step) => {
                    self.color = (self.color + paints.len()).wrapping_add_signed(step.into()) % paints.len()
                }
                _ => {}
            }
        }
        if self.color != before {
            ui.announce(text!(
                growing_up::paint_taken,
                digit = digit(self.color),
                paint = wording::paint(&paints[self.color])
            ));
        }
        let shape = if area.is_tall() { (2, 4) } else { (paints.len(), 1) };
        let area = Rect { y: area.y, ..area.centred(66.0 * shape.0 as f32, 62.0 * shape.1 as f32) };
        for (index, paint) in paints.iter().enumerate() {
            let rect = area.cell(index, shape, GAP / 2.0);
            let color = color_of(paint);
            let is_used_up = art.left().all(|cell| art.wanted[cell] != index);
            let pot =
                Node::new(Role::Choice { on: index == self.color }, digit(index), rect, Look::Tile(color));
            if ui.add(pot.numbered("paint", index).instant()) {
                self.color = index;
            }
            let face = Rect { h: rect.h - 4.0, ..rect };
            let opacity = if is_used_up { 0.25 } else { 1.0 };
            ui.add(Node::caption(digit(index), face, numeral(24.0, color)).fade(opacity));
        }
    }

    /// The cells that pointers have been dragged over.
    fn stroke(&mut self, board: Rect, ui: &mut Ui) -> Vec<usize> {
        let mut cells = Vec::new();
        for pointer in ui.pointers() {
            let under = cell_at(board, pointer.at);
            let last = self
                .strokes
                .iter()
                .position(|stroke| stroke.pointer == pointer.id)
                .map(|index| self.strokes.remove(index).last_at);
            let from = if pointer.contact == Contact::Down { under.map(|_| pointer.at) } else { last };
            if let Some(from) = from.filter(|_| pointer.contact != Contact::Cancel) {
                cells.extend(cells_between(board, from, pointer.at));
                if pointer.contact != Contact::Up {
                    self.strokes.push(Stroke { pointer: pointer.id, last_at: pointer.at });
                }
            }
        }
        // A release may have come during a pause.
        self.strokes.retain(|stroke| ui.is_down(stroke.pointer));
        cells
    }

    /// The cells that the mouse has crossed, with the cursor following it. Where it went while it was off the
    /// board is not known.
    fn hover(&mut self, board: Rect, ui: &mut Ui) -> Vec<usize> {
        let mut crossed = Vec::new();
        for pointer in ui.pointers().iter().filter(|pointer| pointer.device == Device::Mouse) {
            let to = cell_at(board, pointer.at).map(|_| pointer.at);
            if let Some(from) = std::mem::replace(&mut self.mouse, to).or(to) {
                crossed.extend(cells_between(board, from, pointer.at));
            }
        }
        if let Some(cell) = crossed.last() {
            ui.focus_on(CELL, *cell);
        }
        crossed
    }

    pub fn note_painted(&mut self, art: &PixelArt, cell: usize) {
        self.fresh.push(Dab { cell, age: 0.0 });
        // It is already so for a player. In the demo, this shows the bot's colour.
        self.color = art.painted[cell].unwrap_or(self.color);
    }

    pub fn note_wiped(&mut self, cell: usize) {
        self.prints.push(cell);
    }

    pub fn animate(&mut self, seconds: f32) {
        for dab in &mut self.fresh {
            dab.age += seconds;
        }
        self.fresh.retain(|dab| dab.age < POP_SECONDS);
    }

    pub fn draw(&self, art: &PixelArt, board: Rect, gfx: &mut Gfx) {
        let paint = |index: usize| color_of(&art.picture.colors[index]);
        gfx.rounded(board.inset(-2.5), 9.0, INK);
        gfx.rounded(board, 7.0, CREAM);
        gfx.rect(board.inset(FRAME), mix(LILAC, INK, 0.2));
        for cell in 0..SIDE * SIDE {
            let rect = cell_rect(board, cell);
            if art.is_done(cell) {
                gfx.rect(rect, paint(art.wanted[cell]));
                continue;
            }
            if !art.shows_number(cell) {
                gfx.rect(rect.inset(0.6), art.painted[cell].map_or(mix(LILAC, INK, 0.45), paint));
                continue;
            }
            // The cells that want the colour in hand stand out, by their ground and by bolder type.
            let is_wanted = art.wanted[cell] == self.color;
            let ground = art.painted[cell].map_or(if is_wanted { LILAC } else { WHITE }, paint);
            gfx.rect(rect.inset(0.6), ground);
            if self.prints.contains(&cell) {
                gfx.sprite(&art::PAW, Pose::fitting(art::PAW.extent(), rect).fade(0.35));
            }
            let size = (rect.h * 0.58).round();
            let style = match art.painted[cell] {
                Some(_) => numeral(size, ground),
                None => TextStyle::new(if is_wanted { Face::Title } else { Face::Text }, size).color(INK),
            };
            gfx.text(&digit(art.wanted[cell]), rect.center(), style);
        }
        if art.twists.contains(&Twist::Folded) {
            gfx.rect(board.centred(2.0, board.h), INK.with_alpha(0.45));
        }
        for &Dab { cell, age } in self.fresh.iter().filter(|dab| art.is_done(dab.cell)) {
            let swell = if gfx.is_calm() { 0.0 } else { 4.0 * (1.0 - ease::smooth(age / POP_SECONDS)) };
            gfx.rounded(cell_rect(board, cell).inset(-swell), swell, paint(art.wanted[cell]));
        }
        if let Some(&Dab { cell, .. }) = self.fresh.last() {
            gfx.sprite(&CRAYON, Pose::from(cell_rect(board, cell).center() + vec2(16.0, -16.0)).size(0.6));
        }
    }
}
