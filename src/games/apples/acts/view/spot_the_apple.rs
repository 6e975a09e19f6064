//! Crates of look-alikes slide past, with an apple in each.

use super::{Cheer, TALLY, art, orchard, tally};
use crate::audio::Audio;
use crate::games::apples::acts::rules::spot_the_apple::{
    CHANGING_TICKS, Event, Item, Searcher, SpotTheApple,
};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::training::csv::KINDS;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{GOLD, INK, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::spot_the_apple),
    explanation: || text!(acts_apples::spot_the_apple_explained),
    picture: &[
        Sign::Press(Action::Confirm, None),
        Sign::Good(art(Kind::RedApple)),
        Sign::Bad(art(Kind::Pepper)),
    ],
    start: start::<View>,
};

const INSIDE: Rect = Rect::new(-158.0, -172.0, 316.0, 316.0);
const SLAT: f32 = 14.0;
const WOOD: Color = Color::from_hex(0xcf9450);
const BOARDS: Color = Color::from_hex(0x684330);

struct View(Cheer);

fn cell(act: &SpotTheApple, place: usize) -> Rect {
    INSIDE.cell(place, (act.across, act.across), 0.0)
}

impl ActView for View {
    type Act = SpotTheApple;
    type Bot = Searcher;

    fn new(_act: &SpotTheApple) -> Self {
        Self(Cheer::new())
    }

    fn react(&mut self, event: Event, act: &SpotTheApple, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::Found(place) => {
                self.0.raise(cell(act, place).center());
                SOUNDS.sound("catch").up_the_scale(act.quota.got)
            }
            Event::Fooled => SOUNDS.sound("wrong"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.0.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::TWILIGHT, moment, gfx);
    }

    fn draw(&self, act: &SpotTheApple, moment: Moment, gfx: &mut Gfx) {
        let arrived = ease::smooth(1.0 - (act.changing as f32 - moment.blend) / CHANGING_TICKS as f32);
        // Under reduced motion one fades into the next.
        let stride = gfx.idle(INSIDE.w + 60.0);
        if act.changing > 0 {
            let leaving = Pose::at(-stride * arrived, 0.0).fade(2.0 - 2.0 * arrived);
            gfx.group(leaving, |gfx| full_crate(act, &act.crates[act.shown - 1], 1.0, gfx));
        }
        let revealed = moment.since_end() / 0.25;
        gfx.group(Pose::at(stride * (1.0 - arrived), 0.0).fade(2.0 * arrived), |gfx| {
            full_crate(act, &act.crates[act.shown], revealed, gfx);
        });
        if let Some(place) = act.picked.filter(|_| act.quota.is_spoilt) {
            draw_cross(cell(act, place).center(), 17.0, gfx);
        }
        let jig =
            if moment.since_win().is_some() { 6.0 * gfx.idle(wave(2.0 * moment.since_end())) } else { 0.0 };
        tally(act.quota, Kind::RedApple, Pose::from(TALLY).turn(jig), &self.0, gfx);
        self.0.particles.draw(gfx);
    }

    fn targets(&self, act: &SpotTheApple) -> Vec<Target> {
        let target = |(place, item): (usize, &Item)| {
            let name = text!(training::kind[KINDS[item.kind as usize]]);
            Target { label: text!(training::object, name, number = place + 1), rect: cell(act, place) }
        };
        // They stay while the crates change, so that the keyboard keeps its place.
        act.crates[act.shown].iter().enumerate().map(target).collect()
    }
}

/// As `revealed` goes from 0 to 1, the apple comes forward and the rest fade.
fn full_crate(act: &SpotTheApple, items: &[Item], revealed: f32, gfx: &mut Gfx) {
    empty_crate(gfx);
    let size = cell(act, 0).w / 104.0;
    let pose = |place| Pose::from(cell(act, place).center()).size(size);
    for (place, item) in items.iter().enumerate().filter(|(_, item)| !item.kind.is_apple()) {
        gfx.sprite(art(item.kind), pose(place).turn(item.degrees).fade(ease::lerp(1.0, 0.4, revealed)));
    }
    for (place, apple) in items.iter().enumerate().filter(|(_, item)| item.kind.is_apple()) {
        let pose = pose(place).turn(ease::lerp(apple.degrees, 0.0, revealed));
        gfx.glow(pose.at, Vec2::splat(110.0 * size), GOLD.with_alpha(revealed.min(1.0)));
        gfx.sprite(art(apple.kind), pose.swell(0.95 + 0.4 * ease::overshoot(revealed)));
    }
}

fn empty_crate(gfx: &mut Gfx) {
    let outside = INSIDE.inset(-SLAT);
    gfx.rounded(outside.inset(-3.0), 12.0, INK);
    gfx.rounded(outside, 9.0, Fill::lit(WOOD));
    gfx.rounded(INSIDE.inset(-2.0), 4.0, mix(BOARDS, INK, 0.6));
    for board in 0..6 {
        gfx.rect(INSIDE.row(board, 6, 2.0), Fill { top: BOARDS, foot: mix(BOARDS, INK, 0.2) });
    }
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        gfx.circle(INSIDE.center() + corner * (INSIDE.w + SLAT) / 2.0, 3.0, BOARDS);
    }
}
