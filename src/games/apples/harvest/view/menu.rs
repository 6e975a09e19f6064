//! The picture behind Harvest's start screen.

use super::{art, stall, string};
use crate::games::apples::harvest::rules::thing::{Variety, WIDTH};
use crate::games::apples::harvest::sound::SOUNDS;
use crate::games::apples::record::Register;
use crate::games::apples::view::scenery::{self, Season};
use crate::gfx::ease::wave;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Gfx, Pose, Rect, Vec2, vec2};
use crate::play::{Menu, Music};

const BEADS: usize = 11;

pub struct HarvestMenu {
    seconds: f32,
}

impl Menu for HarvestMenu {
    type Options = ();
    type Record = Register;

    fn new() -> Self {
        Self { seconds: 0.0 }
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("spring"))
    }

    fn draw(&self, _options: &(), _register: &Register, clear: Rect, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let time = gfx.idle(self.seconds);
        let height = clear.bottom();
        let size = height.min(clear.w) / WIDTH;
        let drop = height / size - WIDTH;
        let pose = Pose::at(clear.center().x - size * WIDTH / 2.0, 0.0).size(size);
        let view = pose.part_in(screen);
        let autumn = Season { going: 2, coming: 2, share: 1.0 };
        let along = |place: usize| {
            let share = place as f32 / BEADS as f32;
            vec2(150.0 - 300.0 * share, 62.0 * wave(0.85 * share - time / 3.0) + 60.0 * share)
        };
        let places: Vec<_> = (0..=BEADS).map(along).collect();
        let varieties: Vec<_> =
            (0..BEADS).map(|place| [Variety::Red, Variety::Green][place / 3 % 2]).collect();
        gfx.group(pose, |gfx| {
            scenery::behind(autumn, view, drop, time, gfx);
            scenery::in_front(autumn, view, drop, gfx);
            gfx.group(Pose::at(WIDTH / 2.0, 190.0 + 0.45 * drop).size(1.35), |gfx| {
                gfx.glow(places[0], Vec2::splat(80.0), GOLD);
                string::apples_on_a_string(&places, &varieties, 5.0, CREAM, gfx);
                gfx.sprite(&art::GOLDEN, Pose::from(places[0]).size(art::FALLING));
            });
            let ground = WIDTH + drop - 4.0;
            gfx.group(Pose::at(170.0, ground).size(1.1), |gfx| stall::basket(&varieties[..7], gfx));
            gfx.group(Pose::at(410.0, ground).size(1.1), |gfx| {
                stall::customer(0, true, 1.0, time / 3.0, gfx)
            });
        });
    }
}
