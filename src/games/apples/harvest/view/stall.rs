//! Draws the stall with its customer and their order, and the basket.

use super::art;
use super::layout::ScreenLayout;
use crate::games::apples::harvest::rules::stall::{CUSTOMERS, PATIENCE};
use crate::games::apples::harvest::rules::thing::Variety;
use crate::games::apples::harvest::rules::{Event, Harvest};
use crate::games::apples::view;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, RED, TEAL};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, sprite, sprites, vec2};
use crate::play::draw_tick;
use crate::ui::Layout;

static COUNTER: Sprite = sprite!("apples/harvest/stall");
/// Each waiting, and then served.
static CAST: [[Sprite; 2]; CUSTOMERS] = [
    sprites!("apples/harvest/": "pig" "pig-glad"),
    sprites!("apples/harvest/": "owl" "owl-glad"),
    sprites!("apples/harvest/": "badger" "badger-glad"),
    sprites!("apples/harvest/": "rabbit" "rabbit-glad"),
    sprites!("apples/harvest/": "frog" "frog-glad"),
    sprites!("apples/harvest/": "goat" "goat-glad"),
];

const MOST_IN_BASKET: usize = 7;
const REJOICING_SECONDS: f32 = 1.4;

/// Each `since_` is in seconds.
pub struct Stall {
    /// The customer who is here, or who was last.
    who: usize,
    was_served: bool,
    since_change: f32,
    basket: Vec<Variety>,
    since_haul: f32,
}

impl Stall {
    pub fn new(rules: &Harvest) -> Self {
        let who = rules.stall.customer.as_ref().map_or(0, |customer| customer.who);
        Self { who, was_served: false, since_change: 9.0, basket: Vec::new(), since_haul: 9.0 }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_change += seconds;
        self.since_haul += seconds;
    }

    pub fn react(&mut self, event: &Event, rules: &Harvest) {
        match event {
            Event::CustomerCame | Event::CustomerLeft => {
                self.who = rules.stall.customer.as_ref().map_or(self.who, |customer| customer.who);
                (self.was_served, self.since_change) = (false, 0.0);
            }
            Event::Banked(haul) => {
                self.basket.extend(haul.twine.beads.iter().map(|bead| bead.variety));
                self.basket.drain(..self.basket.len().saturating_sub(MOST_IN_BASKET));
                self.since_haul = 0.0;
                if haul.pay.is_some() {
                    (self.was_served, self.since_change) = (true, 0.0);
                }
            }
            _ => {}
        }
    }

    pub fn draw(&self, rules: &Harvest, layout: &ScreenLayout, seconds: f32, gfx: &mut Gfx) {
        let thump = gfx.idle(0.14 * ease::quiver((self.since_haul - 0.5).max(0.0), 5.0, 0.6));
        gfx.group(layout.basket.stretch(1.0 + thump, 1.0 - thump), |gfx| basket(&self.basket, gfx));
        let risen = match rules.stall.customer {
            Some(_) => ease::overshoot(self.since_change / 0.35),
            None if self.was_served => 1.0 - ease::smooth((self.since_change - REJOICING_SECONDS) / 0.3),
            None => 1.0 - ease::smooth(self.since_change / 0.4),
        };
        let is_glad = self.was_served || rules.is_order_ready();
        gfx.group(layout.counter, |gfx| customer(self.who, is_glad, risen, seconds, gfx));
        gfx.group(Pose::at(0.0, 0.0).fade(4.0 * self.since_change), |gfx| order(rules, layout.order, gfx));
    }
}

/// With the hedgehog's harvest in it, around its foot.
pub fn basket(apples: &[Variety], gfx: &mut Gfx) {
    gfx.sprite(&view::basket(gfx)[0], Vec2::ZERO);
    for (index, variety) in apples.iter().enumerate().rev() {
        let (row, column) = ((index / 4) as f32, (index % 4) as f32);
        let at = vec2(30.0 * column + 15.0 * row - 45.0, -58.0 - 22.0 * row);
        gfx.sprite(art::apple(*variety), Pose::from(at).size(0.48).turn(50.0 * scatter(index) - 25.0));
    }
    gfx.sprite(&view::basket(gfx)[1], Vec2::ZERO);
}

/// Behind the counter, around its foot. They have `risen` from 0 to 1.
pub fn customer(who: usize, is_glad: bool, risen: f32, seconds: f32, gfx: &mut Gfx) {
    let bob = gfx.idle(if is_glad { 0.07 * wave(3.0 * seconds) } else { 0.02 * wave(0.6 * seconds) });
    let pose = Pose::at(0.0, -28.0);
    let pose = if gfx.is_calm() { pose.fade(risen) } else { pose.stretch(1.0 - bob, risen * (1.0 + bob)) };
    gfx.frame_of(&CAST[who], usize::from(is_glad), pose);
    gfx.sprite(&COUNTER, Pose::at(0.0, 0.0).size(0.52));
}

/// The apples that are wanted, with a tick on each that is on the string, over the patience that is left.
fn order(rules: &Harvest, area: Rect, gfx: &mut Gfx) {
    let Some(customer) = &rules.stall.customer else { return };
    let count = customer.order.len();
    let bubble = area.centred(16.0 + 38.0 * count as f32, area.h);
    gfx.rounded(bubble, 16.0, INK);
    gfx.rounded(bubble.inset(2.5), 14.0, if rules.is_order_ready() { GOLD } else { CREAM });
    let mut inside = bubble.inset(7.0);
    let mut patience = inside.cut_bottom(5.0, 1.0);
    let left = 1.0 - customer.waited as f32 / PATIENCE as f32;
    gfx.rounded(patience.cut_left(left * patience.w, 0.0), 2.5, if left < 0.25 { RED } else { TEAL });
    let progress = customer.progress(&rules.twine);
    for (place, variety) in customer.order.iter().enumerate() {
        let cell = inside.column(place, count, 0.0);
        gfx.sprite(
            art::apple(*variety),
            Pose::from(cell.center() + Vec2::Y * 2.0).size(0.42).swell((cell.w / 34.0).min(1.0)),
        );
        if place < progress {
            draw_tick(cell.center() + vec2(5.0, 10.0), 9.0, gfx);
        }
    }
}
