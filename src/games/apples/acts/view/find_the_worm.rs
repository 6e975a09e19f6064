//! A shell game on a picnic table, run by the hedgehog.

use super::{Cheer, arrow_down, art, hedgehog, orchard};
use crate::audio::Audio;
use crate::games::apples::acts::rules::find_the_worm::{DUCKING, Event, FindTheWorm, Watcher};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::view::WORM;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross};
use crate::text::{Text, text};
use crate::ui::{Layout, icons};

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::find_the_worm),
    explanation: || text!(acts_apples::find_the_worm_explained),
    picture: &[
        Sign::Thing(&WORM),
        Sign::Thing(&icons::SWAP),
        Sign::LeadsTo,
        Sign::Press(Action::Confirm, None),
    ],
    start: start::<View>,
};

const TABLE: Rect = Rect::new(-178.0, -10.0, 356.0, 168.0);
const ROW: Rect = Rect::new(-174.0, 8.0, 348.0, 116.0);
const CLOTH: Color = Color::from_hex(0x3f6fb8);
const WOOD: Color = Color::from_hex(0x7a4a32);
/// How far an apple swings to the front or the back as it changes places.
const SWING: f32 = 42.0;
/// The middle of the worm's hole, in its picture.
const HOLE: Vec2 = vec2(8.0, 4.0);

struct View(Cheer);

fn cell(act: &FindTheWorm, place: usize) -> Rect {
    ROW.column(place, act.apples, 0.0)
}

impl ActView for View {
    type Act = FindTheWorm;
    type Bot = Watcher;

    fn new(_act: &FindTheWorm) -> Self {
        Self(Cheer::new())
    }

    fn react(&mut self, event: Event, act: &FindTheWorm, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::Ducked => SOUNDS.sound("catch").transposed(-5),
            Event::SwapBegan(before) => SOUNDS.sound("toss").up_the_scale(before % 5),
            Event::Stopped => SOUNDS.sound("streak"),
            Event::Picked if act.picked == Some(act.worm) => {
                self.0.raise(cell(act, act.worm).center());
                SOUNDS.sound("catch")
            }
            Event::Picked => SOUNDS.sound("wrong"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.0.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::SUNSET, moment, gfx);
    }

    fn draw(&self, act: &FindTheWorm, moment: Moment, gfx: &mut Gfx) {
        // He turns with each swap, and gives nothing away.
        let facing = act.swap().map_or(1.0, |([front, back], _)| if front > back { 1.0 } else { -1.0 });
        hedgehog(Pose::at(0.0, TABLE.y + 20.0).size(1.55).stretch(facing, 1.0), moment, gfx);
        table(gfx);
        let mut apples: Vec<_> =
            (0..act.apples).map(|place| (place, whereabouts(act, place, moment))).collect();
        apples.sort_by(|one, other| one.1.y.total_cmp(&other.1.y));
        for (place, at) in apples {
            apple(act, place, at, moment, gfx);
        }
        self.0.particles.draw(gfx);
    }

    fn targets(&self, act: &FindTheWorm) -> Vec<Target> {
        let target = |place: usize| Target {
            label: text!(training::numbered_apple, number = place + 1),
            rect: cell(act, place),
        };
        (0..act.apples).filter(|_| act.has_stopped()).map(target).collect()
    }
}

fn whereabouts(act: &FindTheWorm, place: usize, moment: Moment) -> Vec2 {
    let home = cell(act, place).center();
    let Some(([front, back], ticks)) = act.swap().filter(|(swap, _)| swap.contains(&place)) else {
        return home;
    };
    let share = ease::smooth((ticks as f32 + moment.blend) / act.swap_ticks as f32);
    let (to, swing) = if place == front { (back, SWING) } else { (front, -SWING) };
    home.lerp(cell(act, to).center(), share) + Vec2::Y * swing * wave(share / 2.0)
}

fn apple(act: &FindTheWorm, place: usize, at: Vec2, moment: Moment, gfx: &mut Gfx) {
    let size = cell(act, place).w / 90.0;
    let out = match moment.end {
        _ if place != act.worm => 0.0,
        Some(_) => 1.25 * ease::overshoot(moment.since_end() / 0.25),
        None => 1.0 - ease::smooth((act.ticks as f32 - DUCKING as f32) / 10.0),
    };
    gfx.glow(at + Vec2::Y * 36.0 * size, vec2(52.0, 14.0) * size, INK);
    gfx.glow(at, Vec2::splat(85.0 * size), GOLD.with_alpha(out.min(1.0)));
    gfx.group(Pose::from(at).size(size), |gfx| {
        gfx.sprite(art(Kind::RedApple), Vec2::ZERO);
        let wriggle = 7.0 * gfx.idle(wave(1.5 * moment.seconds));
        // It leans inwards, to stay in the field.
        let side = if at.x > 0.0 { -1.0 } else { 1.0 };
        let pose = Pose::from(HOLE * vec2(side, 1.0))
            .stretch(side * out, out)
            .swell(0.8)
            .turn(wriggle - 15.0 * side);
        gfx.group(pose, |gfx| gfx.sprite(&WORM, -HOLE));
    });
    if act.has_stopped() && moment.end.is_none() {
        arrow_down(at - Vec2::Y * 50.0 * size, moment, gfx);
    }
    if act.picked == Some(place) && place != act.worm {
        draw_cross(at + Vec2::splat(22.0 * size), 15.0, gfx);
    }
}

fn table(gfx: &mut Gfx) {
    for x in [-150.0, 128.0] {
        gfx.rounded(Rect::new(x, TABLE.bottom() - 10.0, 22.0, 48.0), 5.0, WOOD);
    }
    gfx.rounded(TABLE.inset(-2.0), 10.0, INK);
    gfx.rounded(TABLE, 8.0, Fill::lit(CLOTH));
    let check = CREAM.with_alpha(0.13);
    (1..15).step_by(2).for_each(|stripe| gfx.rect(TABLE.column(stripe, 15, 0.0), check));
    (1..7).step_by(2).for_each(|stripe| gfx.rect(TABLE.row(stripe, 7, 0.0), check));
    gfx.rounded(TABLE.row(6, 7, 0.0), 6.0, INK.with_alpha(0.35));
}
