//! How lively the fair is. Every medal that the player wins adds to its lights, its crowd and its band.

use super::SOUNDS;
use super::layout::HubLayout;
use crate::audio::{FAIR, Sound};
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{FESTIVE, LAMPLIGHT, PALE_GOLD};
use crate::gfx::{Fill, Gfx, Pose, Vec2, fairground, vec2};
use crate::play::Medal;

/// One for each bronze on a board, two for a silver, and so on.
#[derive(Clone, Copy, Default)]
pub struct Renown(usize);

/// The renown at which each comes.
const LAMPS: usize = 3;
const BAND: usize = 5;
const GALA: usize = 16;
const SEARCHLIGHTS: usize = 12;
const BUNTING: usize = 13;

impl Renown {
    pub fn of<'a>(medals: impl Iterator<Item = &'a Medal>) -> Self {
        Self(medals.map(|medal| *medal as usize + 1).sum())
    }

    pub fn visitors(self) -> usize {
        (6 + self.0.div_ceil(2)).min(20)
    }

    /// The hub's tunes so far, with the fullest last.
    pub fn tunes(self) -> Vec<Sound> {
        let fuller =
            [(BAND, "waltz-band"), (GALA, "waltz-gala")].into_iter().filter(|(least, _)| self.0 >= *least);
        std::iter::once(FAIR.sound("waltz")).chain(fuller.map(|(_, name)| SOUNDS.sound(name))).collect()
    }

    /// Searchlights, and paper lanterns that drift up the sky.
    pub fn draw_sky(self, layout: &HubLayout, seconds: f32, gfx: &mut Gfx) {
        let (time, screen) = (gfx.idle(seconds), gfx.screen());
        for beam in 0..(self.0 / SEARCHLIGHTS * 2).min(4) {
            let foot = vec2(screen.w * [0.2, 0.8, 0.42, 0.58][beam], layout.horizon);
            let lean = 0.45 * wave(time / 13.0 + 0.3 * beam as f32 + 0.1);
            let edge =
                |side: f32| [foot, foot + Vec2::from_angle(lean + side).rotate(Vec2::NEG_Y) * layout.horizon];
            gfx.ribbon([edge(-0.05), edge(0.05)].into_iter(), Fill::fading(PALE_GOLD.with_alpha(0.45)));
        }
        for lantern in 0..self.0.min(28) {
            let risen = (scatter(2 * lantern) + time / (50.0 + lantern as f32)).fract();
            let x = screen.w * scatter(2 * lantern + 1) + 8.0 * wave(3.0 * risen);
            let at = vec2(x, layout.horizon * (1.0 - risen));
            let opacity = (6.0 * risen.min(1.0 - risen)).min(1.0);
            gfx.glow(at, Vec2::splat(9.0), LAMPLIGHT.with_alpha(opacity));
            gfx.circle(at, 2.4, PALE_GOLD.with_alpha(opacity));
        }
    }

    /// At the ends of the promenade.
    pub fn draw_lamps(self, layout: &HubLayout, gfx: &mut Gfx) {
        let lane = layout.promenade;
        for x in [lane.x + 6.0, lane.right() - 6.0].into_iter().filter(|_| self.0 >= LAMPS) {
            fairground::lamp(gfx, Pose::at(x, lane.bottom() - 0.2 * lane.h).size(lane.h / 170.0));
        }
    }

    /// Strings of bulbs from flagpole to flagpole, one after another, and later bunting under them.
    pub fn draw_strings(self, layout: &HubLayout, seconds: f32, gfx: &mut Gfx) {
        let time = gfx.idle(seconds);
        let neighbours = layout.booths.windows(2).map(|pair| [pair[0].0, pair[1].0]);
        for (index, poles) in neighbours.filter(|[left, right]| left.at.y == right.at.y).enumerate() {
            let size = poles[0].size;
            let ends = poles.map(|pole| pole.place(vec2(0.0, -318.0)));
            if self.0 > 2 * index {
                fairground::festoon(gfx, ends, (34.0 + 2.0 * wave(time / 5.0)) * size, 0.9 * size, time);
            }
            for flag in (0..9).filter(|_| self.0 >= BUNTING + 2 * index) {
                let on_string = |along: f32| {
                    let share = (flag as f32 + along) / 9.0;
                    ends[0].lerp(ends[1], share) + Vec2::Y * size * (4.0 + 136.0 * share * (1.0 - share))
                };
                let tip = on_string(0.5) + vec2(2.0 * wave(time / 2.0 + scatter(flag)), 24.0) * size;
                gfx.polygon(&[on_string(0.12), on_string(0.88), tip], FESTIVE[(flag + index) % 6]);
            }
        }
    }
}
