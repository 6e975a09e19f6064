//! Memory: the cards as buttons, and as pictures that turn.

use crate::games::growing_up::rules::content::Content;
use crate::games::growing_up::rules::memory::{Memory, PAIRS};
use crate::games::growing_up::rules::round::Move;
use crate::games::growing_up::view::{art, wording};
use crate::gfx::palette::{CREAM, INK, ORANGE, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, ease, sprite};
use crate::sim::Limited;
use crate::text::text;
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui};

static EMBLEM: Sprite = sprite!("growing-up/things/card-back");

const CARD: &str = "card";
const BAIZE: Fill = Fill { top: Color::from_hex(0x1f7a6b), foot: Color::from_hex(0x14544f) };
const TURN_SECONDS: f32 = 0.16;
const SLIDE_SECONDS: f32 = 0.45;
const VANISH_SECONDS: f32 = 0.65;

#[derive(Default)]
pub struct Cards {
    motion: [Motion; 2 * PAIRS],
    /// The cards as they lay a frame ago, by which a swap is noticed.
    faces: Vec<usize>,
}

/// Each share goes from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Motion {
    turned: f32,
    vanished: f32,
    /// The place that the card is sliding from, and how much of the way it has still to come.
    slide: Option<(usize, f32)>,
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
        } else if memory.cat == Some(card) {
            text!(growing_up::card_under_cat, number)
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
        let before = std::mem::replace(&mut self.faces, memory.faces.clone());
        let moved: Vec<_> = (0..before.len()).filter(|card| before[*card] != memory.faces[*card]).collect();
        if let [first, second] = moved[..] {
            self.motion[first].slide = Some((second, 1.0));
            self.motion[second].slide = Some((first, 1.0));
        }
        for (card, Motion { turned, vanished, slide }) in self.motion.iter_mut().enumerate() {
            *slide = slide
                .map(|(from, left)| (from, left - seconds / SLIDE_SECONDS))
                .filter(|(_, left)| *left > 0.0);
            let is_up = memory.matched[card] || memory.open.contains(&card);
            *turned =
                (*turned + seconds / if is_up { TURN_SECONDS } else { -TURN_SECONDS }).limited(0.0, 1.0);
            if memory.matched[card] {
                *vanished = (*vanished + seconds / VANISH_SECONDS).min(1.0);
            }
        }
    }

    pub fn draw(&self, content: &Content, memory: &Memory, board: Rect, gfx: &mut Gfx) {
        gfx.rounded(board.inset(-2.5), 16.0, INK);
        gfx.rounded(board, 14.0, BAIZE);
        let mut cards: Vec<_> = (0..2 * PAIRS).collect();
        for card in &cards {
            gfx.rounded(card_rect(board, *card).inset(2.0), 8.0, INK.with_alpha(0.2));
        }
        // Those that slide pass over the rest.
        cards.sort_by_key(|card| self.motion[*card].slide.is_some());
        for card in cards {
            let Motion { turned, vanished, slide } = self.motion[card];
            let home = card_rect(board, card);
            let away = |(from, left)| (card_rect(board, from).point() - home.point()) * ease::smooth(left);
            let place = home.offset(slide.map(away).unwrap_or_default());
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
        if let Some(card) = memory.cat {
            gfx.sprite(&art::CAT, Pose::fitting(art::CAT.extent(), card_rect(board, card).inset(-7.0)));
        }
    }
}

/// The picture whose pair would win more time.
pub fn wanted(content: &Content, memory: &Memory, area: Rect, ui: &mut Ui) {
    let Some(activity) = memory.wanted.map(|face| &content.activities[face]) else { return };
    let mut badge = Rect { y: area.y, ..area.centred(220.0, if area.is_tall() { 140.0 } else { 52.0 }) };
    ui.add(Node::picture(badge, Look::Plate(CREAM)));
    let icon = if badge.is_tall() { badge.cut_top(76.0, 0.0) } else { badge.cut_left(56.0, 0.0) };
    ui.add(Node::art(art::icon(activity), icon.inset(5.0)));
    ui.add(Node::reading(
        text!(growing_up::wanted),
        wording::activity(activity),
        badge,
        Look::Text(READING.size(16.0).color(INK)),
    ));
}
