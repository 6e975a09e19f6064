//! What Heist teaches, and when.

use super::art;
use super::camera::Shot;
use super::layout::HudLayout;
use crate::games::abduction::heist::rules::being::Being;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::UNSEEN_TIMES;
use crate::games::abduction::heist::rules::pursuer::{Mind, Pursuer};
use crate::games::abduction::heist::rules::{Heist, Phase};
use crate::games::abduction::view::art::{self as classic, Mood};
use crate::games::abduction::view::cast::{self, Body, Gait};
use crate::games::abduction::view::controls;
use crate::games::abduction::view::layout::ScreenLayout;
use crate::gfx::palette::{CREAM, PALE_GOLD};
use crate::gfx::{Fill, Gfx, Pose, Sprite, Vec2, sprite, vec2};
use crate::input::{Action, Device};
use crate::play::{Gesture, Lesson, Motion, Sign, Teaching, draw_cross, draw_tick};
use crate::text::{self, Text, text};
use crate::ui::Ui;
use crate::ui::theme::HEADING;

pub static EMBLEM: Sprite = sprite!("heist/emblem");

const RAY: Sign = Sign::Press(Action::Confirm, Some(&classic::RAY_ICON));
const HIDE: Sign = Sign::Press(Action::Hide, Some(&classic::HIDE_ICON));
const CHAIN: Sign = Sign::Drawn(|gfx| chain(2, gfx));
const TO: Sign = Sign::LeadsTo;

macro_rules! lesson {
    ($id:literal, $words:ident, $($sign:expr),+) => {
        Lesson { id: $id, picture: &[$($sign),+], words: |_| text!(heist::$words) }
    };
}

pub const LESSONS: &[Lesson] = &[
    Lesson { id: "heist-chain", picture: &[RAY, TO, CHAIN], words: instructions },
    lesson!("heist-deliver", deliver_lesson, CHAIN, TO, Sign::Good(&art::MOTHERSHIP)),
    lesson!(
        "heist-light",
        light_lesson,
        Sign::Drawn(torchlight),
        TO,
        HIDE,
        TO,
        Sign::Good(&classic::SHIMMER)
    ),
    lesson!("heist-cover", cover_lesson, Sign::Drawn(sticking_out), TO, Sign::Drawn(behind_tree)),
    lesson!(
        "heist-drop",
        drop_lesson,
        Sign::Bad(&classic::ANIMALS[1][2]),
        Sign::Bad(&classic::CLUTTER[0]),
        TO,
        Sign::Drawn(tapping)
    ),
    lesson!("heist-witness", witness_lesson, Sign::Drawn(witness), TO, RAY),
    lesson!("heist-unseen", unseen_lesson, Sign::Good(&classic::HIDE_ICON), TO, Sign::Drawn(thrice)),
    lesson!(
        "heist-pets",
        pets_lesson,
        Sign::Thing(&classic::RAY_ICON),
        TO,
        Sign::Bad(&classic::ANIMALS[0][0]),
        Sign::Bad(&classic::ANIMALS[1][0])
    ),
    lesson!("heist-snag", snag_lesson, CHAIN, Sign::Bad(&art::LAMP_POST)),
    lesson!(
        "heist-dog",
        dog_lesson,
        Sign::Thing(&classic::ANIMALS[0][2]),
        Sign::Drawn(tapping),
        TO,
        Sign::Drawn(chasing)
    ),
    lesson!(
        "heist-cow",
        cow_lesson,
        Sign::Thing(&classic::ANIMALS[2][2]),
        Sign::Drawn(tapping),
        TO,
        Sign::Bad(&classic::CAR)
    ),
    lesson!(
        "heist-bin",
        bin_lesson,
        Sign::Thing(&classic::CLUTTER[0]),
        Sign::Drawn(tapping),
        TO,
        Sign::Drawn(clanging)
    ),
    lesson!("heist-spy", spy_lesson, Sign::Bad(&art::SHADES), TO, Sign::Thing(&classic::AGENT)),
];

pub fn instructions(ui: &Ui) -> Text {
    text::sentences([text!(heist::chain_lesson), controls::instructions(ui)])
}

/// A saucer with this many people under it, 48 units tall.
fn chain(people: usize, gfx: &mut Gfx) {
    let size = 52.0 / (44.0 + 54.0 * people as f32);
    gfx.group(Pose::at(0.0, 24.0 * size - 26.0).size(size), |gfx| {
        for place in 0..people {
            let pose = Pose::at(0.0, 46.0 + 54.0 * place as f32);
            gfx.group(pose, |gfx| cast::puppet(&Body::of_stroller(3 + place), Gait::HANGING, 0.1, gfx));
        }
        cast::saucer(Pose::at(0.0, 0.0).size(0.7), Mood::Glad, 0.0, 0.0, gfx);
    });
}

fn torchlight(gfx: &mut Gfx) {
    gfx.polygon(
        &[vec2(-10.0, 8.0), vec2(6.0, -24.0), vec2(26.0, -4.0)],
        Fill::from(PALE_GOLD.with_alpha(0.7)),
    );
    gfx.sprite(&classic::AGENT, Pose::at(-14.0, 24.0).size(0.52));
}

fn sticking_out(gfx: &mut Gfx) {
    chain(4, gfx);
    draw_cross(vec2(16.0, 14.0), 9.0, gfx);
}

fn behind_tree(gfx: &mut Gfx) {
    gfx.sprite(&art::POPLAR, Pose::at(0.0, 26.0).size(0.088).stretch(1.5, 1.0));
    gfx.group(Pose::at(0.0, -2.0).size(0.8).fade(0.6), |gfx| chain(4, gfx));
    draw_tick(vec2(18.0, 14.0), 9.0, gfx);
}

/// The ray's button, with the marks of a quick tap round it.
fn tapping(gfx: &mut Gfx) {
    gfx.sprite(&classic::RAY_ICON, Pose::at(0.0, 0.0).size(0.62));
    for mark in 0..8 {
        let way = Vec2::from_angle(std::f32::consts::TAU * (mark as f32 + 0.5) / 8.0);
        gfx.line(&[way * 18.0, way * 24.0], 2.5, CREAM);
    }
}

fn witness(gfx: &mut Gfx) {
    gfx.group(Pose::at(-10.0, 6.0).size(0.66), |gfx| {
        cast::puppet(&Body::of_stroller(4), Gait::FLIGHT, 0.07, gfx)
    });
    gfx.circle(vec2(14.0, -10.0), 13.0, CREAM);
    gfx.sprite(&art::HANDSET, Pose::at(14.0, 0.0).size(0.46));
}

fn thrice(gfx: &mut Gfx) {
    gfx.text(
        &text!(heist::times, times = UNSEEN_TIMES),
        Vec2::ZERO,
        HEADING.size(36.0).color(classic::CLOAK),
    );
}

fn chasing(gfx: &mut Gfx) {
    gfx.sprite(&classic::AGENT, Pose::at(-14.0, 20.0).size(0.58).turn(14.0));
    gfx.sprite(&classic::ANIMALS[0][1], Pose::at(14.0, 20.0).size(0.55));
}

fn clanging(gfx: &mut Gfx) {
    gfx.sprite(&classic::CLUTTER[0], Pose::at(-12.0, 6.0).size(0.8).turn(70.0));
    for radius in [18.0, 24.0] {
        gfx.ring(Vec2::ZERO, radius, 2.0, CREAM.with_alpha(0.7));
    }
}

pub fn teaching(heist: &Heist, is_new: bool, shot: &Shot, thumbs: &ScreenLayout, ui: &Ui) -> Teaching {
    if heist.phase != Phase::Playing {
        return Teaching::default();
    }
    let x = heist.saucer.hatch.x;
    let links = heist.chain.links.len();
    let last = heist.chain.kinds().last();
    let is_near = |other: f32| (other - x).abs() < 0.45 * shot.view.w;
    let has_pursuer =
        |is_so: fn(&Pursuer) -> bool| heist.pursuers.iter().any(|one| is_so(one) && is_near(one.at.x));
    let is_suspected = heist.is_suspected();
    let due = Teaching::those_that([
        ("heist-light", is_suspected || has_pursuer(Pursuer::is_alert)),
        ("heist-drop", last.is_some_and(|kind| heist.spoils(kind))),
        ("heist-deliver", links >= 2),
        ("heist-cover", links > heist.kit.cloaked_links()),
        ("heist-witness", heist.crowd.beings.iter().any(Being::is_witness)),
        ("heist-snag", links > 0 && heist.street.snags.iter().any(|snag| (snag.x - x).abs() < 140.0)),
        ("heist-pets", heist.is_trailing()),
        ("heist-unseen", !heist.night.is_first() && links > 0 && heist.chain.is_unseen),
        ("heist-dog", last == Some(Kind::Dog)),
        ("heist-cow", last == Some(Kind::Cow)),
        ("heist-bin", last == Some(Kind::Bin)),
        ("heist-spy", has_pursuer(|pursuer| pursuer.mind == Mind::Disguised)),
    ]);
    let mut gestures = if is_new { lowering(heist, shot, thumbs, ui) } else { Vec::new() };
    let can_hide = !heist.saucer.is_hidden && links <= heist.kit.cloaked_links();
    if heist.night.is_first() && is_suspected && can_hide {
        gestures = vec![controls::hiding_gesture(thumbs, ui)];
    }
    Teaching { due, room: HudLayout::new(ui.screen()).lesson, gestures }
}

fn lowering(heist: &Heist, shot: &Shot, thumbs: &ScreenLayout, ui: &Ui) -> Vec<Gesture> {
    let hatch = Vec2::from(heist.saucer.hatch);
    let hold = |action, at| Gesture { action, at, motion: Motion::Hold };
    let by_saucer = |offset: Vec2| shot.pose.place(hatch) + offset;
    match ui.device() {
        Device::Touch => vec![hold(Action::Confirm, thumbs.ray.center())],
        Device::Mouse => vec![hold(Action::Confirm, shot.pose.place(vec2(hatch.x, -40.0)))],
        Device::Keyboard | Device::Gamepad => vec![
            hold(Action::Left, by_saucer(vec2(-80.0, 0.0))),
            hold(Action::Right, by_saucer(vec2(80.0, 0.0))),
            hold(Action::Confirm, by_saucer(vec2(0.0, 70.0))),
        ],
    }
}
