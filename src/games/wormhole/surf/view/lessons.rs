//! What Surf teaches, and when.

use super::art::{self, DANGER, ZONE_COLORS};
use super::{creature, rider, things};
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::rules::{AHEAD, Power};
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::itinerary::Creature;
use crate::games::wormhole::surf::rules::meter::{self, Meter};
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::{Danger, MIDDLE, Prize};
use crate::games::wormhole::surf::rules::tunnel::{IslandKind, Surface};
use crate::games::wormhole::view::art::{DEBRIS, SHIPS, WAVE};
use crate::games::wormhole::view::layout::ScreenLayout;
use crate::games::wormhole::view::{controls, gauges, lessons as classic};
use crate::gfx::ease::wave;
use crate::gfx::palette::{PALE_GOLD, WHITE};
use crate::gfx::{Gfx, Pose, Rect, Vec2, vec2};
use crate::play::{Lesson, Sign, Teaching, draw_cross};
use crate::text::{sentences, text};
use crate::ui::{Layout, Ui, icons};

const SURFING: Sign = Sign::Drawn(surfing);
const MORE: Sign = Sign::Drawn(multiplied);
const STAR: Sign = Sign::Good(&art::STAR);

macro_rules! lesson {
    ($id:literal, $words:ident, $($sign:expr),+) => {
        Lesson { id: $id, picture: &[$($sign),+], words: |_| text!(surf::$words) }
    };
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "surf",
        picture: &[SURFING, Sign::LeadsTo, MORE, Sign::Drawn(scraping)],
        words: |ui| sentences([text!(surf::surf_lesson), controls::instructions(ui)]),
    },
    classic::DEBRIS,
    lesson!("refill", refill_lesson, SURFING, Sign::LeadsTo, Sign::Drawn(gauges::full_tank)),
    lesson!("tricks", tricks_lesson, Sign::Drawn(crossing), Sign::LeadsTo, MORE),
    lesson!("board", board_lesson, Sign::Good(&art::RIDES[0]), Sign::LeadsTo, Sign::Drawn(crossing)),
    lesson!("whale", whale_lesson, Sign::Good(&art::RIDES[1]), Sign::LeadsTo, Sign::Good(&DEBRIS[1])),
    lesson!("twins", twins_lesson, Sign::Good(&art::RIDES[2]), Sign::LeadsTo, MORE),
    lesson!(
        "fork",
        fork_lesson,
        Sign::Thing(&art::CALM_SIGN),
        Sign::Thing(&art::RICH_SIGN),
        Sign::LeadsTo,
        STAR
    ),
    lesson!("ramps", ramps_lesson, Sign::Good(&art::KICKER), Sign::LeadsTo, STAR),
    lesson!("breakers", breakers_lesson, Sign::Drawn(in_barrel), Sign::LeadsTo, STAR),
    lesson!("gaps", gaps_lesson, Sign::Drawn(gap), Sign::LeadsTo, Sign::Bad(&SHIPS[0])),
    lesson!("gates", gates_lesson, Sign::Drawn(gate), Sign::LeadsTo, Sign::Good(&SHIPS[0])),
    lesson!("current", current_lesson, Sign::Drawn(current), Sign::LeadsTo, Sign::Bad(&WAVE)),
    lesson!("holes", holes_lesson, Sign::Bad(&art::HOLE)),
    lesson!("dark", dark_lesson, SURFING, Sign::LeadsTo, Sign::Drawn(lit)),
    lesson!("echo", echo_lesson, Sign::Drawn(echo), Sign::LeadsTo, Sign::Bad(&SHIPS[0])),
    lesson!("chase", chase_lesson, SURFING, Sign::LeadsTo, Sign::Drawn(pushed_back)),
    lesson!("attack", attack_lesson, Sign::Drawn(marked), Sign::LeadsTo, Sign::Bad(&SHIPS[0])),
    lesson!("break-out", break_out_lesson, Sign::Drawn(top), Sign::LeadsTo, Sign::Thing(&art::PLANET), STAR),
    classic::OVERDRIVE,
    classic::MAGNET,
];

pub fn teaching(surf: &Surf, is_new: bool, ui: &Ui) -> Teaching {
    let (ship, course) = (&surf.ship, &surf.course);
    let is_in_sight = |x: f32| (0.0..AHEAD).contains(&(x - ship.x()));
    let offers =
        |prize| course.pickups.iter().any(|pickup| pickup.prize == prize && is_in_sight(pickup.at.x));
    let shows = |is_it: fn(Danger) -> bool| {
        course
            .hazards
            .iter()
            .any(|hazard| is_it(hazard.danger) && is_in_sight(hazard.at.x - hazard.half_length()))
    };
    let nears = |kind| {
        course.tunnel.islands.iter().any(|island| island.kind == kind && is_in_sight(island.from - 300.0))
    };
    let far = course.tunnel.column(ship.x() + AHEAD);
    let rides = |ride| ship.ride == Some(ride);
    let matters = [
        ("board", rides(Ride::Board)),
        ("whale", rides(Ride::Whale)),
        ("twins", rides(Ride::Twins)),
        ("attack", shows(|danger| matches!(danger, Danger::Blast(_) | Danger::Mine))),
        ("chase", surf.leg().creature.is_some()),
        ("fork", nears(IslandKind::Fork)),
        ("breakers", nears(IslandKind::Curl)),
        ("ramps", far.surfaces.contains(&Surface::Ramp)),
        ("gaps", far.surfaces.contains(&Surface::Gap)),
        ("current", far.current.is_some()),
        ("gates", shows(|danger| matches!(danger, Danger::Gate { .. }))),
        ("holes", shows(|danger| danger == Danger::Hole)),
        ("echo", shows(|danger| danger == Danger::Echo)),
        ("dark", surf.darkness() > 0.0),
        ("overdrive", offers(Prize::Power(Power::Overdrive))),
        ("magnet", offers(Prize::Power(Power::Magnet))),
        ("debris", shows(|danger| matches!(danger, Danger::Debris(_)))),
        ("refill", ship.energy < ship.loadout.tank() / 2.0),
        ("break-out", surf.meter.multiplier >= meter::TOP - 1),
        // Not so soon that it would keep the first debris from its lesson.
        ("tricks", ship.progress.beat >= 40),
    ];
    // The ghost hand holds where a ship would surf. At the edge of the screen it would lead one into the wave.
    let layout = ScreenLayout::new(ui.screen());
    let shallows = Side::BOTH.map(|side| layout.playfield.place(vec2(40.0, MIDDLE + 140.0 * side.sign())));
    let teaching = classic::with_gestures(Teaching::those_that(matters), is_new.then_some(shallows), &layout);
    // The first lesson is long. The course ahead is still empty, so upright it can go there with its words.
    if is_new && ui.screen().is_tall() { Teaching { room: layout.message, ..teaching } } else { teaching }
}

/// Draws a piece of the course, turned as the course is.
fn as_flown(gfx: &mut Gfx, draw: impl FnOnce(&mut Gfx)) {
    gfx.group(Pose::at(0.0, 0.0).turn(if gfx.screen().is_tall() { -90.0 } else { 0.0 }), draw);
}

fn small_wave(from: i8, to: i8, y: f32, gfx: &mut Gfx) {
    let points: Vec<_> =
        (from..=to).map(|x| vec2(2.0 * f32::from(x), y + 2.5 * wave(f32::from(x) / 12.0))).collect();
    gfx.line(&points, 4.0, ZONE_COLORS[0].floor);
}

fn small_ship(x: f32, y: f32, gfx: &mut Gfx) {
    gfx.sprite(&SHIPS[0], Pose::at(x, y).size(0.52));
}

fn surfing(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        gfx.rounded(Rect::new(-24.0, -14.0, 48.0, 29.0), 5.0, ZONE_COLORS[0].floor.with_alpha(0.35));
        small_wave(-12, 12, 15.0, gfx);
        for (x, y, radius) in [(-10.0, 9.0, 3.5), (-17.0, 4.0, 3.0), (-22.0, -3.0, 2.4), (-14.0, -5.0, 1.8)] {
            gfx.circle(vec2(x, y), radius, WHITE);
        }
        small_ship(8.0, -1.0, gfx);
    });
}

fn scraping(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        small_wave(-12, 12, 4.0, gfx);
        gfx.sprite(&SHIPS[0], Pose::at(2.0, -3.0).size(0.52).turn(30.0));
    });
    draw_cross(vec2(14.0, 14.0), 10.0, gfx);
}

fn multiplied(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).size(0.8), |gfx| rider::badge(Meter::RETURNED, gfx));
}

fn top(gfx: &mut Gfx) {
    let mut meter = Meter::EMPTY;
    meter.multiplier = meter::TOP;
    gfx.group(Pose::at(0.0, 0.0).size(0.8), |gfx| rider::badge(meter, gfx));
}

fn crossing(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        small_wave(-12, 12, 21.0, gfx);
        small_wave(-12, 12, -21.0, gfx);
        gfx.line(&[vec2(-23.0, 13.0), vec2(-12.0, 11.0), vec2(0.0, 0.0)], 3.0, WHITE);
        gfx.sprite(&SHIPS[0], Pose::at(9.0, -6.0).size(0.46).turn(-32.0));
    });
}

fn in_barrel(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        small_wave(-12, 12, 21.0, gfx);
        gfx.sprite(&art::CURL, Pose::at(8.0, -7.0).size(0.3).tint(ZONE_COLORS[0].floor));
        small_ship(0.0, 7.0, gfx);
    });
}

fn gap(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        gfx.glow(Vec2::Y * 6.0, Vec2::splat(26.0), DANGER);
        small_wave(-12, -6, 4.0, gfx);
        small_wave(6, 12, 4.0, gfx);
        gfx.sprite(&icons::ARROW, Pose::at(0.0, 2.0).turn(90.0));
    });
}

fn gate(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        for side in [-1.0, 1.0] {
            gfx.line(&[Vec2::Y * 14.0 * side, Vec2::Y * 26.0 * side], 5.0, DANGER);
            gfx.sprite(&art::POST, Pose::at(0.0, 10.0 * side).size(0.28).stretch(1.0, -side));
        }
        gfx.sprite(&icons::ARROW, Pose::at(0.0, 0.0).size(0.8));
    });
}

fn current(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        for y in [-13.0, 0.0, 13.0] {
            gfx.sprite(&icons::CHEVRON, Pose::at(0.0, y).size(1.2).turn(90.0).tint(ZONE_COLORS[0].floor));
        }
    });
}

fn lit(gfx: &mut Gfx) {
    gfx.glow(Vec2::ZERO, Vec2::splat(36.0), PALE_GOLD);
    gfx.sprite(&DEBRIS[0], Pose::at(0.0, 0.0).size(0.26));
}

fn echo(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| gfx.group(Pose::at(0.0, 0.0).size(0.75), |gfx| things::echo(0, 0.0, gfx)));
}

fn pushed_back(gfx: &mut Gfx) {
    as_flown(gfx, |gfx| {
        gfx.group(Pose::at(14.0, 0.0).size(0.16), |gfx| creature::figure(Creature::Hiss, 0.0, gfx));
        gfx.sprite(&icons::CHEVRON, Pose::at(22.0, 0.0).size(0.8).turn(180.0));
    });
}

fn marked(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).size(0.45), |gfx| {
        creature::warning(Rect::new(-54.0, -34.0, 108.0, 68.0), 0.0, gfx)
    });
}
