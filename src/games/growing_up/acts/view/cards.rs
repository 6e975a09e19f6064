//! Playing cards, with pictures that are quick to see and quick to say.

use crate::games::growing_up::acts::rules::FACES;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, ORANGE, TEAL, WHITE};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, sprites, vec2};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::Layout;

static PICTURES: [Sprite; FACES] =
    sprites!("growing-up/props/": "ball" "cake" "car" "clock" "kite" "robot" "sun" "teddy");
static EMBLEM: Sprite = sprite!("growing-up/things/card-back");
pub static MYSTERY: Sprite = sprite!("growing-up/things/mystery");

pub const TURN_SECONDS: f32 = 0.2;

pub fn name(face: usize) -> Text {
    let id = ["ball", "cake", "car", "clock", "kite", "robot", "sun", "teddy"][face];
    text!(acts_growing_up::face[id])
}

#[derive(Clone, Copy)]
pub struct Card {
    pub face: usize,
    pub is_double: bool,
    pub size: Vec2,
    /// From 0, face down, to 1.
    pub turned: f32,
}

impl Card {
    pub fn face_up(face: usize, size: Vec2) -> Self {
        Self { face, is_double: false, size, turned: 1.0 }
    }

    pub fn rect_at(self, centre: Vec2) -> Rect {
        Rect::new(centre.x - self.size.x / 2.0, centre.y - self.size.y / 2.0, self.size.x, self.size.y)
    }

    pub fn draw(self, pose: impl Into<Pose>, gfx: &mut Gfx) {
        let turned = self.turned.limited(0.0, 1.0);
        let rect = self.rect_at(Vec2::ZERO);
        gfx.group(pose.into().stretch((2.0 * turned - 1.0).abs().max(0.04), 1.0), |gfx| {
            gfx.rounded(rect.offset(vec2(0.0, 4.0)), 10.0, INK.with_alpha(0.3));
            gfx.rounded(rect, 10.0, INK);
            if turned > 0.5 {
                gfx.prepare(|gfx| draw_back(rect, gfx));
                self.draw_front(rect, gfx);
            } else {
                gfx.prepare(|gfx| self.draw_front(rect, gfx));
                draw_back(rect, gfx);
            }
        });
    }

    fn draw_front(self, rect: Rect, gfx: &mut Gfx) {
        gfx.rounded(rect.inset(3.0), 7.0, Fill { top: WHITE, foot: CREAM });
        let picture = &PICTURES[self.face];
        let inner = rect.inset(0.09 * rect.w);
        if !self.is_double {
            return gfx.sprite(picture, Pose::fitting(picture.extent(), inner));
        }
        let half = inner.centred(0.66 * inner.w, 0.56 * inner.h);
        for corner in [inner.point() - half.point(), half.point() - inner.point()] {
            gfx.sprite(picture, Pose::fitting(picture.extent(), half.offset(corner)));
        }
    }
}

fn draw_back(rect: Rect, gfx: &mut Gfx) {
    gfx.rounded(rect.inset(3.0), 7.0, Fill::lit(ORANGE));
    gfx.sprite(&EMBLEM, Pose::fitting(EMBLEM.extent(), rect.inset(0.14 * rect.w)));
}

/// A small card, for an act's picture.
pub fn draw_sign(is_up: bool, gfx: &mut Gfx) {
    const TEDDY: usize = 7;
    Card { turned: f32::from(is_up), ..Card::face_up(TEDDY, vec2(38.0, 46.0)) }.draw(Vec2::ZERO, gfx);
}

/// An eye, 48 units across, in a ring that runs down with the time that is `left` for looking.
pub fn draw_eye(left: f32, gfx: &mut Gfx) {
    let lid = |step: usize| {
        let along = Vec2::from_angle(std::f32::consts::TAU * step as f32 / 20.0);
        vec2(16.0 * along.x, 10.5 * along.y * along.y.abs().sqrt())
    };
    gfx.circle(Vec2::ZERO, 24.0, INK);
    gfx.ring(Vec2::ZERO, 20.5, 3.5, DUSK);
    gfx.arc(Vec2::ZERO, 20.5, 0.0..left, 3.5, GOLD);
    gfx.polygon(&(0..20).map(lid).collect::<Vec<_>>(), WHITE);
    gfx.circle(Vec2::ZERO, 8.0, TEAL);
    gfx.circle(Vec2::ZERO, 4.5, INK);
    gfx.circle(vec2(-2.5, -3.0), 2.0, WHITE);
}
