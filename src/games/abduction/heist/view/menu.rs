//! Heist's start screen: a chain that swings just clear of a guard's torch.

use super::{agents, art, dangling, scenery};
use crate::games::abduction::heist::rules::Options;
use crate::games::abduction::heist::rules::kind::{Kind, LINK, Who};
use crate::games::abduction::heist::rules::pursuer::Cone;
use crate::games::abduction::heist::sound::SOUNDS;
use crate::games::abduction::record::StarChart;
use crate::games::abduction::view::art::Mood;
use crate::games::abduction::view::cast::{self, Expression, Gait};
use crate::gfx::ease::wave;
use crate::gfx::palette::PALE_GOLD;
use crate::gfx::{Gfx, Pose, Rect, Vec2, vec2};
use crate::play::{Menu, Music};
use crate::sim::point;
use crate::ui::Layout;

const CHAIN: [Kind; 4] = [Kind::Chef, Kind::Bride, Kind::Groom, Kind::Granny];
const HATCH: f32 = -290.0;

pub struct HeistMenu {
    seconds: f32,
}

impl Menu for HeistMenu {
    type Options = Options;
    type Record = StarChart;

    fn new() -> Self {
        Self { seconds: 0.0 }
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("tiptoe"))
    }

    fn draw(&self, _options: &Options, _chart: &StarChart, clear: Rect, gfx: &mut Gfx) {
        let (screen, time) = (gfx.screen(), gfx.idle(self.seconds));
        let foot = if screen.is_tall() { clear.bottom() } else { screen.h };
        let size = ((foot - clear.y) / 400.0).min(clear.w / 300.0);
        let pose = Pose::at(clear.center().x, foot - 30.0 * size).size(size);
        gfx.group(pose, |gfx| {
            scenery::backdrop(&art::setting("old-town"), 0.0, pose.part_in(screen), time, gfx);
            // He looks the wrong way.
            let aim = -0.14 + 0.05 * wave(time / 5.0);
            agents::light(Cone { apex: point(84.0, -34.0), aim, spread: 0.04, reach: 330.0 }, PALE_GOLD, gfx);
            gfx.group(vec2(70.0, 0.0), |gfx| agents::guard(&art::GUARD, Gait::STILL, time, gfx));
            gfx.sprite(&art::TORCH, Pose::at(84.0, -34.0).turn(360.0 * aim));

            let hatch = vec2(-30.0 + 14.0 * wave(time / 3.2), HATCH);
            let mut above = hatch + Vec2::Y * 24.0;
            dangling::ray(hatch, above, time, gfx);
            for (order, kind) in CHAIN.into_iter().enumerate() {
                let lean = 0.3 * wave(time / 3.2 - 0.07 * order as f32 - 0.1);
                let foot = above + Vec2::from_angle(-lean).rotate(Vec2::Y * LINK);
                let face = [Expression::Calm, Expression::Startled][order % 2];
                dangling::link(Who { kind, look: 0 }, [above, foot], face, order, time, gfx);
                above = foot;
            }
            let saucer = Pose::from(hatch - Vec2::Y * 22.0).turn(6.0 * wave(time / 3.2 + 0.25));
            cast::saucer(saucer, Mood::Hushed, 0.0, time, gfx);
        });
    }
}
