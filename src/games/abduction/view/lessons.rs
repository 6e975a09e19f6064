//! What Abduction teaches, and when. A level's own idea has that level's id.

use super::layout::{self, ScreenLayout};
use super::{art, cast, controls};
use crate::games::abduction::rules::thing::{Doing, FADE_TICKS, Thing};
use crate::games::abduction::rules::{Phase, Raid};
use crate::gfx::palette::LILAC;
use crate::gfx::{Gfx, Pose, Rect, Vec2, vec2};
use crate::input::{Action, Device};
use crate::play::{Gesture, Hold, Lesson, Motion, Sign, Teaching, draw_cross, draw_tick};
use crate::text::text;
use crate::ui::Ui;

const PERSON: Sign = Sign::Drawn(|gfx| person(Doing::Strolling, false, gfx));
pub const HIDING: &[Sign] = &[
    Sign::Thing(&art::CAR),
    Sign::LeadsTo,
    Sign::Press(Action::Hide, Some(&art::HIDE_ICON)),
    Sign::LeadsTo,
    Sign::Good(&art::SHIMMER),
];

macro_rules! level {
    ($id:literal, $($sign:expr),+) => {
        Lesson { id: $id, picture: &[$($sign),+], words: |_| text!(abduction::idea[$id]) }
    };
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "beam",
        picture: &[Sign::Press(Action::Confirm, Some(&art::RAY_ICON)), Sign::LeadsTo, Sign::Drawn(beaming)],
        words: controls::instructions,
    },
    level!(
        "old-town",
        Sign::Drawn(wanted),
        Sign::Bad(&art::ANIMALS[0][0]),
        Sign::Bad(&art::ANIMALS[1][0]),
        Sign::Bad(&art::CLUTTER[0])
    ),
    Lesson { id: "hide", picture: HIDING, words: |_| text!(abduction::hiding_lesson) },
    level!("park", Sign::Drawn(wanted), Sign::Bad(&art::ANIMALS[0][0])),
    level!("farm", Sign::Drawn(wanted), Sign::Bad(&art::ANIMALS[2][0])),
    level!("high-street", Sign::Thing(&art::RAY_ICON), Sign::LeadsTo, Sign::Drawn(sheltering)),
    level!(
        "promenade",
        Sign::Drawn(|gfx| person(Doing::Strolling, true, gfx)),
        Sign::LeadsTo,
        Sign::Good(&art::RAY_ICON)
    ),
    level!("docks", Sign::Drawn(in_fog), Sign::LeadsTo, Sign::Thing(&art::UFO), Sign::LeadsTo, PERSON),
    level!("headquarters", Sign::Thing(&art::CAR), Sign::Good(&art::SHIMMER), Sign::Drawn(oncoming_car)),
];

fn person(doing: Doing, jogs: bool, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 4.0).size(0.72), |gfx| cast::person(4, doing, jogs, 0.09, gfx));
}

fn wanted(gfx: &mut Gfx) {
    person(Doing::Strolling, false, gfx);
    draw_tick(vec2(14.0, 14.0), 10.5, gfx);
}

fn beaming(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, -15.0).size(0.36), |gfx| {
        cast::ray(vec2(0.0, 18.0), 104.0, 0.0, gfx);
        gfx.group(Pose::at(0.0, 70.0).turn(15.0), |gfx| cast::person(4, Doing::Rising, false, 0.05, gfx));
        cast::saucer(Pose::at(0.0, 0.0), art::Mood::Glad, 0.0, 0.0, gfx);
    });
}

fn sheltering(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 9.0).size(0.7), |gfx| person(Doing::Strolling, false, gfx));
    let shelter = art::scenery("shelter");
    gfx.sprite(shelter, Pose::fitting(shelter.extent(), Rect::new(-26.0, -24.0, 52.0, 50.0)));
    draw_cross(vec2(14.0, 14.0), 10.5, gfx);
}

fn in_fog(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).fade(0.4), |gfx| person(Doing::Strolling, false, gfx));
    for y in [-10.0, 2.0, 14.0] {
        gfx.glow(vec2(0.0, y), vec2(34.0, 12.0), LILAC);
    }
}

fn oncoming_car(gfx: &mut Gfx) {
    gfx.sprite(&art::CAR, Pose::at(0.0, 9.0).size(0.274).stretch(-1.0, 1.0));
}

/// Once the town's people have faded in.
pub fn first_hold(raid: &Raid) -> Hold {
    if raid.ticks < FADE_TICKS { Hold::Later } else { Hold::Here }
}

/// `has_hidden` says whether the player has yet hidden in this run.
pub fn teaching(raid: &Raid, is_new: bool, has_hidden: bool, layout: &ScreenLayout, ui: &Ui) -> Teaching {
    if raid.phase != Phase::Playing {
        return Teaching::default();
    }
    let is_car_near = raid.patrol.is_near();
    let mut gestures = if is_new { flying_and_beaming(raid, layout, ui) } else { Vec::new() };
    // `How to hide` has just said this, but not everyone can read it.
    if raid.number == 0 && is_car_near && !has_hidden {
        gestures = vec![controls::hiding_gesture(layout, ui)];
    }
    let due = Teaching::those_that([
        // Whoever began at the first level has been shown this by `How to hide`.
        ("hide", is_car_near && raid.number > 0 && !has_hidden),
        (raid.level().id.as_str(), !is_car_near),
    ]);
    Teaching { due, room: if is_new { layout.first_lesson } else { layout.lesson }, gestures }
}

fn flying_and_beaming(raid: &Raid, layout: &ScreenLayout, ui: &Ui) -> Vec<Gesture> {
    let saucer = raid.saucer.x;
    let camera = layout::camera(saucer, ui.screen());
    let people = raid.crowd.things.iter().filter(|thing| thing.kind.is_person());
    let nearest = people.min_by(|a, b| (a.x - saucer).abs().total_cmp(&(b.x - saucer).abs()));
    let hold = |action, at| Gesture { action, at, motion: Motion::Hold };
    match ui.device() {
        Device::Touch => {
            let side = usize::from(nearest.is_some_and(|person| person.x > saucer));
            vec![
                hold(Action::Right, layout.steering[side].center()),
                hold(Action::Confirm, layout.ray.center()),
            ]
        }
        Device::Mouse => {
            let on = |person: &Thing| hold(Action::Confirm, camera.place(vec2(person.x, person.y - 30.0)));
            Vec::from_iter(nearest.map(on))
        }
        Device::Keyboard | Device::Gamepad => {
            let under_title = vec2(layout.title.center().x, layout.title.bottom() + 48.0);
            vec![
                hold(Action::Left, under_title - Vec2::X * 76.0),
                hold(Action::Right, under_title + Vec2::X * 76.0),
                hold(Action::Confirm, under_title),
            ]
        }
    }
}
