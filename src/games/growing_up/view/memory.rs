//! Memory: the cards as buttons, and as pictures that turn.

use super::{art, wording};
use crate::games::growing_up::rules::content::Content;
use crate::games::growing_up::rules::memory::{Memory, PAIRS};
use crate::games::growing_up::rules::round::Move;
use crate::gfx::palette::{CREAM, INK, ORANGE, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, ease, sprite};
use crate::text::text;
use crate::ui::{Layout, Look, Node, Ui};

static EMBLEM: Sprite = sprite!("growing-up/things/card-back");

const CARD: &str = "card";
const BAIZE: Fill = Fill { top: Color::from_hex(0x1f7a6b), foot: Color::from_hex(0x14544f) };
const TURN_SECONDS: f32 = 0.16;
const VANISH_SECONDS: f32 = 0.65;

#[derive(Default)]
pub struct Cards {
    motion: [Motion; 2 * PAIRS],
}

/// Both go from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Motion {
    turned: f32,
    vanished: f32,
}

pub fn card_rect(board: Rect, card: usize) -> Rect {
    board.inset(8.0).cell(card, (6, 4), 5.0)
}

pub fn controls(content: &Content, memory: &Memory, board: Rect, ui: &mut Ui) -> Vec<Move> {
    for card in 0..2 * PAIRS {
        let number = card + 1;
        let label = if memory.matched[card] {
            text!(growing_up::matched_card, number)
        } else if memory.open.contains(&card) {
            let activity = wording::activity(&content.activities[memory.faces[card]]);
            text!(growing_up::open_card, number, activity)
        } else {
            text!(growing_up::card, number)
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
        for (card, Motion { turned, vanished }) in self.motion.iter_mut().enumerate() {
            let is_up = memory.matched[card] || memory.open.contains(&card);
            *turned = (*turned + seconds / if is_up { TURN_SECONDS } else { -TURN_SECONDS }).clamp(0.0, 1.0);
            if memory.matched[card] {
                *vanished = (*vanished + seconds / VANISH_SECONDS).min(1.0);
            }
        }
    }

    pub fn draw(&self, content: &Content, memory: &Memory, board: Rect, gfx: &mut Gfx) {
        gfx.rounded(board.inset(-2.5), 16.0, INK);
        gfx.rounded(board, 14.0, BAIZE);
        for (card, &Motion { turned, vanished }) in self.motion.iter().enumerate() {
            let place = card_rect(board, card);
            gfx.rounded(place.inset(2.0), 8.0, INK.with_alpha(0.2));
            let is_up = turned > 0.5;
            let size = place.w / 76.0;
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
                let icon = art::icon(&content.activities[memory.faces[card]]);
                let face = |gfx: &mut Gfx| gfx.sprite(icon, Pose::at(0.0, 0.0).size(size));
                let back = |gfx: &mut Gfx| gfx.sprite(&EMBLEM, Pose::at(0.0, 0.0).size(0.85 * size));
                if is_up {
                    gfx.prepare(back);
                    face(gfx);
                } else {
                    gfx.prepare(face);
                    back(gfx);
                }
            });
        }
    }
}
