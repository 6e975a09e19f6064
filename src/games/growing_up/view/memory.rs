//! Memory: the cards as buttons, and as pictures that turn.

use super::art;
use crate::games::growing_up::rules::content::ACTIVITIES;
use crate::games::growing_up::rules::memory::{Memory, PAIRS};
use crate::games::growing_up::rules::round::Move;
use crate::gfx::palette::{CREAM, INK, ORANGE, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, ease, sprite};
use crate::ui::{Layout, Look, Node, Ui};

static EMBLEM: Sprite = sprite!("growing-up/things/card-back");

const CARD: &str = "card";
const BAIZE: Fill = Fill { top: Color::from_hex(0x1f7a6b), foot: Color::from_hex(0x14544f) };
const TURN_SECONDS: f32 = 0.16;
const VANISH_SECONDS: f32 = 0.65;

#[derive(Default)]
pub struct Cards {
    /// How far each has turned face up, and how far it has vanished, from 0 to 1.
    motion: [(f32, f32); 2 * PAIRS],
}

pub fn card_rect(board: Rect, card: usize) -> Rect {
    board.inset(8.0).cell(card, (6, 4), 5.0)
}

pub fn controls(memory: &Memory, board: Rect, ui: &mut Ui) -> Vec<Move> {
    for card in 0..2 * PAIRS {
        let label = match card {
            _ if memory.matched[card] => format!("Card {}: matched", card + 1),
            _ if memory.open.contains(&card) => {
                format!("Card {}: {}", card + 1, ACTIVITIES[memory.faces[card]].name)
            }
            _ => format!("Card {}", card + 1),
        };
        // Matched cards keep their places, so that the arrow keys always move by one.
        let button =
            Node::button(label, card_rect(board, card)).look(Look::Cell).numbered(CARD, card).instant();
        ui.add(button.enabled(!memory.matched[card]).first_choice(card == 0));
    }
    ui.activated(CARD).into_iter().map(Move::Flip).collect()
}

impl Cards {
    pub fn animate(&mut self, memory: &Memory, seconds: f32) {
        for (card, (turned, vanished)) in self.motion.iter_mut().enumerate() {
            let is_up = memory.matched[card] || memory.open.contains(&card);
            *turned = (*turned + seconds / if is_up { TURN_SECONDS } else { -TURN_SECONDS }).clamp(0.0, 1.0);
            *vanished = (*vanished + f32::from(memory.matched[card]) * seconds / VANISH_SECONDS).min(1.0);
        }
    }

    pub fn draw(&self, memory: &Memory, board: Rect, gfx: &mut Gfx) {
        gfx.rounded(board.inset(-2.5), 16.0, INK);
        gfx.rounded(board, 14.0, BAIZE);
        for (card, &(turned, vanished)) in self.motion.iter().enumerate() {
            let place = card_rect(board, card);
            gfx.rounded(place.inset(2.0), 8.0, INK.with_alpha(0.2));
            let (is_up, size) = (turned > 0.5, place.w / 76.0);
            let swell = ease::overshoot((1.0 - vanished) / 0.6) * (1.0 + 0.06 * turned);
            let pose = Pose::from(place.center()).stretch((2.0 * turned - 1.0).abs(), 1.0).swell(swell);
            gfx.group(pose, |gfx| {
                let rect = place.offset(-place.center());
                gfx.rounded(rect, 9.0, INK);
                gfx.rounded(
                    rect.inset(2.5),
                    7.0,
                    if is_up { Fill { top: WHITE, foot: CREAM } } else { Fill::lit(ORANGE) },
                );
                let sides = [(&EMBLEM, 0.85 * size), (art::icon(memory.faces[card]), size)];
                let side = |(sprite, size), gfx: &mut Gfx| gfx.sprite(sprite, Pose::at(0.0, 0.0).size(size));
                gfx.prepare(|gfx| side(sides[usize::from(!is_up)], gfx));
                side(sides[usize::from(is_up)], gfx);
            });
        }
    }
}
