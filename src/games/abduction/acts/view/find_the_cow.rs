//! "Find the cow!"

use super::{Star, figure, scenery, voice};
use crate::audio::Audio;
use crate::games::abduction::acts::rules::find_the_cow::{FindTheCow, LIFTS, Lifted, Searcher, Way};
use crate::games::abduction::rules::thing::{Doing, Kind};
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, Mood};
use crate::games::abduction::view::cast::RAY;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::text::{Text, reading, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_abduction::find_the_cow),
    explanation: || text!(acts_abduction::find_the_cow_explained),
    picture: &[
        Sign::Thing(&HAYSTACK),
        Sign::Drawn(|gfx| gfx.group(Pose::at(0.0, 0.0).size(0.7), |gfx| draw_arrow([1, 0], gfx))),
        Sign::Good(&art::ANIMALS[2][0]),
    ],
    start: start::<View>,
};

static HAYSTACK: Sprite = sprite!("acts/abduction-haystack");

const SKY: Color = Color::from_hex(0x8a4f8f);
const RULED_OUT: Color = Color::from_hex(0x5a6488);
const SAUCER: Vec2 = vec2(0.0, -140.0);
const MEADOW: Rect = Rect::new(-177.0, -76.0, 354.0, 270.0);
/// The horizon is this much higher than in the other acts.
const RISE: f32 = 188.0;
const LIFTING_SECONDS: f32 = 0.4;

struct View {
    star: Star,
    since_lift: f32,
}

fn plot(act: &FindTheCow, place: usize) -> Rect {
    let size = MEADOW.size() / vec2(act.columns as f32, act.rows as f32);
    let [column, row] = act.cell(place);
    Rect::new(MEADOW.x + size.x * column as f32, MEADOW.y + size.y * row as f32, size.x, size.y)
}

fn in_words(way: Way) -> Text {
    match way {
        [-1, -1] => text!(acts_abduction::up_left),
        [0, -1] => text!(acts_abduction::up),
        [1, -1] => text!(acts_abduction::up_right),
        [-1, 0] => text!(acts_abduction::left),
        [1, 0] => text!(acts_abduction::right),
        [-1, 1] => text!(acts_abduction::down_left),
        [0, 1] => text!(acts_abduction::down),
        [1, 1] => text!(acts_abduction::down_right),
        _ => text!(acts_abduction::cow),
    }
}

impl ActView for View {
    type Act = FindTheCow;
    type Bot = Searcher;

    fn new(_act: &FindTheCow) -> Self {
        Self { star: Star::new(), since_lift: 0.0 }
    }

    fn react(&mut self, Lifted(place): Lifted, act: &FindTheCow, audio: &mut Audio) -> Option<Text> {
        self.since_lift = 0.0;
        self.star.jolt();
        audio.play(SOUNDS.sound("grab").up_the_scale(act.lifted.len() - 1));
        if place == act.cow {
            self.star.cheer(plot(act, place).center());
            audio.play(voice(Kind::Cow));
        }
        Some(in_words(act.arrow(place)))
    }

    fn animate(&mut self, seconds: f32) {
        self.star.animate(seconds);
        self.since_lift += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        let moment = Moment { view: moment.view.offset(Vec2::Y * RISE), ..moment };
        gfx.group(Pose::at(0.0, -RISE), |gfx| scenery::farm(SKY, moment, gfx));
    }

    fn draw(&self, act: &FindTheCow, moment: Moment, gfx: &mut Gfx) {
        for place in act.places().filter(|place| *place != act.cow || moment.end.is_none()) {
            if act.lifted.contains(&place) {
                gfx.group(plot(act, place).center(), |gfx| draw_arrow(act.arrow(place), gfx));
            } else if act.is_ruled_out(place) {
                // This shows that a slanting arrow means a whole corner of the field, and not a line.
                gfx.sprite(&HAYSTACK, stack_pose(act, place).swell(0.7).tint(RULED_OUT));
            } else {
                gfx.sprite(&HAYSTACK, stack_pose(act, place));
            }
        }
        draw_cow(act, moment, gfx);
        if let Some(&place) = act.lifted.last() {
            draw_lifting(stack_pose(act, place), self.since_lift / LIFTING_SECONDS, gfx);
        }
        self.star.draw(SAUCER.into(), Mood::Calm, 0.0, moment, gfx);
        draw_wish(gfx);
        for lift in 0..LIFTS {
            let pose = Pose::at(86.0 + 36.0 * lift as f32, SAUCER.y - 8.0);
            gfx.group(pose.fade(if lift + act.lifted.len() < LIFTS { 1.0 } else { 0.2 }), |gfx| {
                gfx.circle(Vec2::ZERO, 17.0, INK);
                gfx.sprite(&art::RAY_ICON, Pose::at(0.0, 0.0).size(0.56).tint(RAY));
            });
        }
    }

    fn targets(&self, act: &FindTheCow) -> Vec<Target> {
        let target = |place: usize| {
            let [column, row] = act.cell(place).map(|index| index + 1);
            let name = text!(acts_abduction::haystack, row, column, rows = act.rows, columns = act.columns);
            let is_lifted = act.lifted.contains(&place);
            let label = if is_lifted { reading(&name, in_words(act.arrow(place))) } else { name };
            Target { label, rect: plot(act, place) }
        };
        act.places().map(target).collect()
    }
}

fn stack_pose(act: &FindTheCow, place: usize) -> Pose {
    Pose::fitting(HAYSTACK.extent(), plot(act, place))
}

/// A haystack on its way up the ray, until `share` reaches 1.
fn draw_lifting(stack: Pose, share: f32, gfx: &mut Gfx) {
    let rungs = [-1.0, 1.0].map(|side| [SAUCER + vec2(10.0 * side, 18.0), stack.at + vec2(30.0 * side, 0.0)]);
    let light = RAY.with_alpha(ease::lerp(0.6, 0.0, 2.0 * share - 1.0));
    gfx.ribbon(rungs.into_iter(), Fill { top: light, foot: light.with_alpha(0.4 * light.a) });
    let risen = ease::smooth(share);
    gfx.sprite(&HAYSTACK, stack.moved((SAUCER - stack.at) * risen).swell(1.0 - risen * risen));
}

/// Found or not, it jumps out at the end.
fn draw_cow(act: &FindTheCow, moment: Moment, gfx: &mut Gfx) {
    let age = moment.since_end();
    let centre = plot(act, act.cow).center();
    let hop = 12.0 * wave(1.5 * gfx.idle(age)).abs();
    let doing = if act.lifted.contains(&act.cow) { Doing::Rising } else { Doing::Strolling };
    let pose = Pose::from(centre + Vec2::Y * (30.0 - hop)).size(1.1).swell(ease::overshoot(age / 0.25));
    gfx.glow(centre, Vec2::splat(90.0 * ease::out(age / 0.25)), GOLD);
    figure(Kind::Cow, 0, doing, age, pose, gfx);
}

/// What the alien is thinking of.
fn draw_wish(gfx: &mut Gfx) {
    let bubble = vec2(-124.0, -150.0);
    for (at, radius) in [(vec2(-42.0, -176.0), 5.0), (vec2(-62.0, -176.0), 8.0), (bubble, 46.0)] {
        gfx.circle(at, radius + 3.0, INK);
        gfx.circle(at, radius, CREAM);
    }
    gfx.sprite(&art::ANIMALS[2][0], Pose::from(bubble + vec2(-2.0, 26.0)).size(0.9));
}

fn draw_arrow([across, down]: Way, gfx: &mut Gfx) {
    gfx.circle(Vec2::ZERO, 29.0, INK);
    gfx.circle(Vec2::ZERO, 26.0, CREAM);
    gfx.group(Pose::at(0.0, 0.0).turn((down as f32).atan2(across as f32).to_degrees()), |gfx| {
        gfx.rounded(Rect::new(-19.0, -5.5, 26.0, 11.0), 3.0, INK);
        gfx.polygon(&[vec2(2.0, -15.0), vec2(22.0, 0.0), vec2(2.0, 15.0)], INK);
    });
}
