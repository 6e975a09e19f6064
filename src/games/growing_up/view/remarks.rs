//! What the child and the grandparent say on the main page.

use super::sheet::Sheet;
use super::{room, wording};
use crate::games::growing_up::rules::Life;
use crate::gfx::palette::{INK, WHITE};
use crate::gfx::{Pose, Rect, ease};
use crate::text::{Person, Text, reading, text};
use crate::ui::theme::BODY;
use crate::ui::{Layout, Look, Node};

const REMARK_SECONDS: f32 = 6.0;

struct Remark {
    words: Text,
    is_grandparents: bool,
}

/// The child's traits speak first. A grandparent has every other turn.
fn remark(life: &Life, child: &Person, mut turn: usize) -> Remark {
    let attempts: u32 = life.practice.iter().map(|practice| practice.attempts).sum();
    let chance = attempts as usize + life.seed as usize % 97;
    if let Some(heritage) = life.heritage {
        let is_grandparents = turn % 2 == 1;
        turn /= 2;
        if is_grandparents {
            let opinion =
                wording::opinion(heritage.keepsake.bond(), chance + turn + life.stage as usize, child);
            return Remark { words: reading(&text!(growing_up::grandparent), opinion), is_grandparents };
        }
    }
    let of_trait = |streak| wording::trait_remark(&life.trait_of(streak).id, life.stage, child);
    let mut remarks: Vec<_> = life.traits.iter().copied().map(of_trait).collect();
    remarks.rotate_left(chance.checked_rem(life.traits.len()).unwrap_or(0));
    let others = &life.content.story.remarks[life.stage as usize];
    remarks
        .extend(others.iter().cycle().skip(chance).take(others.len()).map(|id| wording::remark(id, child)));
    Remark { words: remarks.swap_remove(turn % remarks.len()), is_grandparents: false }
}

/// In a bubble over the speaker's head in a room at `origin`, and upright no higher than `ceiling`.
pub fn show(sheet: &mut Sheet, origin: Pose, ceiling: f32) {
    let screen = sheet.ui.screen();
    let turns = sheet.age / REMARK_SECONDS;
    let Remark { words, is_grandparents } = remark(sheet.life, &sheet.child.person(), turns as usize);
    let head =
        if is_grandparents { room::grandparents_crown(screen) } else { room::childs_crown(sheet.life.stage) };
    let crown = origin.place(head);
    let bubble = if sheet.is_tall() {
        Rect::new((crown.x - 40.0).min(screen.w - 158.0), (crown.y - 90.0).max(ceiling), 150.0, 64.0)
    } else if is_grandparents {
        Rect::new(crown.x - 20.0, (crown.y - 86.0).max(58.0), 170.0, 64.0)
    } else {
        Rect::new(crown.x + 62.0, (crown.y - 44.0).max(58.0), 170.0, 64.0)
    };
    let opacity = ease::smooth(REMARK_SECONDS * turns.fract().min(1.0 - turns.fract()) / 0.3);
    let tail = if is_grandparents { (crown.x - bubble.x - 10.0).min(bubble.w - 30.0) } else { 0.0 };
    let dots = [(10.0, 8.0, 12.0), (2.0, 20.0, 7.0)]
        .map(|(x, y, side)| Rect::new(bubble.x + tail + x, bubble.bottom() + y - 4.0, side, side));
    for part in dots.into_iter().chain([bubble]) {
        sheet.ui.add(Node::picture(part.inset(-2.0), Look::Plate(INK)).fade(opacity));
        sheet.ui.add(Node::picture(part, Look::Plate(WHITE)).fade(opacity));
    }
    sheet.ui.add(Node::text(words, bubble.inset(5.0), BODY.size(14.0).color(INK)).id("remark").fade(opacity));
}
