//! The small things on the hub that do something when they are poked.

use super::SOUNDS;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{LAMPLIGHT, NIGHT};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::scene::Context;
use crate::text::text;
use crate::ui::{Look, Node, Role, Ui};

const EXTENT: Rect = Rect::new(-50.0, -100.0, 100.0, 100.0);
const SURPRISE_SECONDS: f32 = 2.2;
const BITS: usize = 6;

struct Thing {
    id: &'static str,
    /// At rest, and when poked.
    frames: [Sprite; 2],
    /// What flies out of it.
    bit: Sprite,
}

macro_rules! things {
    ($($id:literal)+) => {
        [$(Thing {
            id: $id,
            frames: [sprite!("pokes/", $id), sprite!("pokes/", $id, "-poked")],
            bit: sprite!("pokes/", $id, "-bit"),
        }),+]
    };
}

/// In the order of the layout's places.
static THINGS: [Thing; 10] =
    things!("moon" "cloud" "star" "kite" "cat" "popcorn" "mole" "hat" "cannon" "seal");
const IN_SKY: usize = 4;
/// The fairground's name can be poked too. It comes after the things.
const SIGN: usize = THINGS.len();
pub const COUNT: usize = SIGN + 1;

pub struct Pokes {
    since: [f32; COUNT],
}

impl Pokes {
    pub fn new() -> Self {
        Self { since: [f32::MAX; COUNT] }
    }

    pub fn since_sign(&self) -> f32 {
        self.since[SIGN]
    }

    /// Gives the id of any that is poked.
    pub fn declare(
        &mut self,
        places: &[Rect],
        sign: Rect,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Option<&'static str> {
        let mut poked = None;
        for (index, place) in places.iter().chain([&sign]).enumerate() {
            let id = THINGS.get(index).map_or("sign", |thing| thing.id);
            self.since[index] += cx.seconds;
            if ui.add(Node::new(Role::Button, text!(hub::thing[id]), *place, Look::Cell).instant()) {
                self.since[index] = 0.0;
                cx.audio.play(SOUNDS.sound(&format!("poke-{id}")));
                ui.announce(text!(hub::poked[id]));
                poked = Some(id);
            }
        }
        poked
    }

    pub fn draw_sky(&self, places: &[Rect], seconds: f32, gfx: &mut Gfx) {
        for (index, place) in places.iter().enumerate().take(IN_SKY) {
            let drift = wave(gfx.idle(seconds) / 5.0 + scatter(index));
            let pose = Pose::fitting(EXTENT, *place).turn(3.0 * drift);
            self.draw(
                index,
                pose.size(pose.size * [1.0, 1.0, 0.7, 0.9][index]).moved(Vec2::Y * 2.0 * drift),
                gfx,
            );
        }
    }

    pub fn draw_ground(&self, places: &[Rect], seconds: f32, gfx: &mut Gfx) {
        for (index, place) in places.iter().enumerate().skip(IN_SKY) {
            let size = place.size().min_element() / EXTENT.h;
            let breath = 1.0 + 0.02 * wave(gfx.idle(seconds) / 2.6 + scatter(index));
            let pose = Pose::at(place.center().x, place.bottom() - 2.0).size(size);
            gfx.glow(pose.at, vec2(72.0, 18.0) * size, LAMPLIGHT.with_alpha(0.4));
            gfx.glow(pose.at, vec2(55.0, 9.0) * size, NIGHT);
            self.draw(index, pose.stretch(1.0 / breath, breath), gfx);
        }
    }

    fn draw(&self, index: usize, pose: Pose, gfx: &mut Gfx) {
        let (thing, since) = (&THINGS[index], self.since[index]);
        let spring = 0.3 * gfx.idle(ease::quiver(since, 3.0, 0.5));
        gfx.group(pose, |gfx| {
            let frame = usize::from(since < SURPRISE_SECONDS);
            gfx.frame_of(&thing.frames, frame, Pose::at(0.0, 0.0).stretch(1.0 - spring, 1.0 + spring));
            let age = if gfx.is_calm() { 1.0 } else { since.min(1.0) };
            for bit in 0..BITS {
                let thrown = vec2(44.0 * (bit as f32 - 2.5), -230.0 - 110.0 * scatter(bit + index));
                let at = vec2(0.0, -55.0) + thrown * age + Vec2::Y * 330.0 * age * age;
                gfx.sprite(&thing.bit, Pose::from(at).size(1.4).turn(thrown.x * age).fade(3.0 - 3.0 * age));
            }
        });
    }
}
