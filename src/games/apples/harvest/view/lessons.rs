//! What Harvest teaches, and when.

use super::layout::ScreenLayout;
use super::{art, hud};
use crate::games::apples::harvest::rules::Harvest;
use crate::games::apples::harvest::rules::thing::{Kind, LookAlike, Thing, Variety};
use crate::games::apples::harvest::rules::twist::Twist;
use crate::games::apples::view::{BASKET, ICE, WORM, around_the_ring};
use crate::gfx::palette::{CREAM, INK};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, vec2};
use crate::input::Action;
use crate::play::{Gesture, Hold, Lesson, Motion, Sign, Teaching, draw_tick};
use crate::sim::Limited;
use crate::text::text;
use crate::ui::Ui;
use crate::ui::theme::HEADING;

/// A first run holds still when the first wave has fallen this far.
const IN_PLAIN_VIEW: f32 = 330.0;
const SWEEP_SECONDS: f32 = 2.4;

const RED: &Sprite = art::apple(Variety::Red);
const GREEN: &Sprite = art::apple(Variety::Green);
const STRING: Sign = Sign::Thing(&art::EMBLEM);
const SNAPPED: Sign = Sign::Bad(&art::EMBLEM);
const PRESS: Sign = Sign::Press(Action::Confirm, None);

const fn look_alike(which: LookAlike) -> Sign {
    Sign::Thing(art::of(Kind::LookAlike(which)))
}

macro_rules! lesson {
    ($id:literal, $words:ident, $($sign:expr),+) => {
        Lesson { id: $id, picture: &[$($sign),+], words: |_| text!(harvest::$words) }
    };
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "thread",
        picture: &[PRESS, STRING, Sign::LeadsTo, Sign::Good(&BASKET[1])],
        words: hud::instructions,
    },
    lesson!(
        "snap",
        snap_lesson,
        look_alike(LookAlike::Carrot),
        look_alike(LookAlike::Tube),
        look_alike(LookAlike::Pepper),
        Sign::LeadsTo,
        SNAPPED
    ),
    lesson!("room", room_lesson, STRING, Sign::LeadsTo, Sign::Bad(&art::WINDFALL)),
    lesson!("order", order_lesson, Sign::Drawn(order), Sign::LeadsTo, Sign::Drawn(double)),
    lesson!("golden", golden_lesson, Sign::Good(&art::GOLDEN), Sign::LeadsTo, Sign::Drawn(double)),
    lesson!("gusts", gusts_lesson, Sign::Thing(&art::GUST), Sign::LeadsTo, STRING),
    lesson!("ripening", ripening_lesson, Sign::Drawn(in_blossom), Sign::LeadsTo, Sign::Good(RED)),
    lesson!("wasp", wasp_lesson, Sign::Thing(&art::WASP[0]), Sign::LeadsTo, SNAPPED),
    lesson!("maggots", maggots_lesson, Sign::Drawn(maggoty), Sign::LeadsTo, SNAPPED),
    lesson!("toadstools", toadstools_lesson, Sign::Thing(&art::TOADSTOOL), Sign::LeadsTo, Sign::Good(GREEN)),
    lesson!("leaves", leaves_lesson, PRESS, Sign::Thing(&art::LEAVES), Sign::LeadsTo, Sign::Good(RED)),
    lesson!("crow", crow_lesson, PRESS, Sign::LeadsTo, Sign::Bad(&art::CROW[0])),
    lesson!(
        "ice",
        ice_lesson,
        Sign::Thing(&ICE),
        Sign::LeadsTo,
        Sign::Thing(&art::CRACKED_ICE),
        Sign::LeadsTo,
        Sign::Good(RED)
    ),
    lesson!("icicles", icicles_lesson, Sign::Thing(&art::ICICLE), Sign::LeadsTo, SNAPPED),
    lesson!("night", night_lesson, STRING, Sign::LeadsTo, Sign::Good(&art::LANTERN)),
    lesson!("bubbles", bubbles_lesson, Sign::Thing(&art::BUBBLE), Sign::LeadsTo, Sign::Good(GREEN)),
    lesson!(
        "magnet",
        magnet_lesson,
        Sign::Good(&art::MAGNET),
        Sign::LeadsTo,
        Sign::Thing(RED),
        Sign::Thing(GREEN)
    ),
    lesson!("spider", spider_lesson, Sign::Thing(&art::SPIDER), Sign::LeadsTo, SNAPPED),
    lesson!("acorn", acorn_lesson, Sign::Thing(&art::ACORN), Sign::LeadsTo, Sign::Good(&art::EMBLEM)),
];

/// The id of its lesson, which is also the key of its name.
pub fn id_of(twist: Twist) -> &'static str {
    // They are in the same order, after the four that have no twist.
    LESSONS[4 + twist as usize].id
}

fn order(gfx: &mut Gfx) {
    gfx.rounded(Rect::new(-26.0, -17.0, 52.0, 34.0), 9.0, INK);
    gfx.rounded(Rect::new(-24.0, -15.0, 48.0, 30.0), 8.0, CREAM);
    for (x, apple) in [(-11.0, RED), (11.0, GREEN)] {
        gfx.sprite(apple, Pose::at(x, 1.0).size(0.27));
    }
    draw_tick(vec2(17.0, 16.0), 8.0, gfx);
}

fn double(gfx: &mut Gfx) {
    gfx.text(&text!(apples::multiple_banner, multiple = 2_u32), Vec2::ZERO, HEADING.size(34.0));
}

fn in_blossom(gfx: &mut Gfx) {
    gfx.sprite(GREEN, Pose::at(0.0, 2.0).size(0.5));
    gfx.sprite(&art::BLOSSOM, Pose::at(12.0, -12.0).size(0.6));
}

fn maggoty(gfx: &mut Gfx) {
    for sprite in [RED, &WORM] {
        gfx.sprite(sprite, Pose::at(0.0, 4.0).size(0.46));
    }
}

pub fn first_hold(rules: &Harvest) -> Hold {
    if rules.things.iter().any(|thing| thing.at.y >= IN_PLAIN_VIEW) { Hold::Here } else { Hold::Later }
}

/// `ring` is where that is in the field.
pub fn teaching(rules: &Harvest, ring: Vec2, is_new: bool, seconds: f32, ui: &Ui) -> Teaching {
    let layout = ScreenLayout::new(ui.screen());
    let mut due = Teaching::those_that([
        ("snap", rules.things.iter().any(|thing| matches!(thing.kind, Kind::LookAlike(_)))),
        ("room", rules.fallen > 0),
        ("order", rules.stall.customer.is_some()),
    ]);
    due.extend(rules.year.twists.iter().map(|twist| id_of(*twist)));
    let room = if is_new { layout.first_lesson } else { layout.lesson };
    let gestures = match (is_new, ui.device().is_pointer()) {
        (false, _) => Vec::new(),
        (true, true) => Vec::from_iter(sweep(&rules.things, layout.field, seconds)),
        (true, false) => around_the_ring(layout.field.place(ring), Motion::Hold),
    };
    Teaching { due, room, gestures }
}

/// The ghost hand comes down on one end of the wave, sweeps to the other, and lifts.
fn sweep(wave: &[Thing], field: Pose, seconds: f32) -> Option<Gesture> {
    let share = 1.6 * (seconds / SWEEP_SECONDS).fract() - 0.25;
    let place = share.limited(0.0, 1.0) * wave.len().checked_sub(1)? as f32;
    let at = wave[place as usize].at.lerp(wave[place.ceil() as usize].at, place.fract());
    let motion = Motion::Timed((-0.1..1.1).contains(&share));
    Some(Gesture { action: Action::Confirm, at: field.place(at.into()), motion })
}
