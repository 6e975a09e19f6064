//! What Catch the Apple teaches, and when.

use super::layout::{Field, ScreenLayout};
use super::{art, hud};
use crate::games::apples::rules::object::{Kind, Object};
use crate::games::apples::rules::{LIVES, Level, Options, Orchard};
use crate::gfx::palette::CREAM;
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, vec2};
use crate::input::{Action, Device};
use crate::play::{Gesture, Hold, Lesson, Motion, Sign, Teaching};
use crate::text::text;
use crate::ui::Ui;
use crate::ui::theme::HEADING;

/// A first run holds still when an apple has fallen this far, well clear of the leaves and of the lesson.
const IN_PLAIN_VIEW: f32 = 190.0;

const fn sprite(kind: Kind) -> &'static Sprite {
    &art::OBJECTS[kind as usize]
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "catch",
        picture: &[
            Sign::Press(Action::Confirm, None),
            Sign::Good(sprite(Kind::GreenApple)),
            Sign::LeadsTo,
            Sign::Thing(&art::BASKET[1]),
        ],
        words: hud::instructions,
    },
    Lesson {
        id: "drop",
        picture: &[Sign::Drawn(fallen_apple), Sign::LeadsTo, Sign::Bad(&art::HEARTS[1])],
        words: |_| text!(apples::drop_lesson),
    },
    Lesson {
        id: "look-alikes",
        picture: &[
            Sign::Good(sprite(Kind::GreenApple)),
            Sign::Bad(sprite(Kind::Carrot)),
            Sign::Bad(sprite(Kind::Tube)),
        ],
        words: |_| text!(apples::mid_lesson),
    },
    Lesson {
        id: "red",
        picture: &[Sign::Good(sprite(Kind::RedApple)), Sign::Bad(sprite(Kind::Pepper))],
        words: |_| text!(apples::red_lesson),
    },
    Lesson {
        id: "bottle",
        picture: &[
            Sign::Good(sprite(Kind::Bottle)),
            Sign::LeadsTo,
            Sign::Thing(&art::HEARTS[1]),
            Sign::Thing(&art::ICE),
        ],
        words: |_| text!(apples::bottle_lesson),
    },
    Lesson {
        id: "streak",
        picture: &[
            Sign::Thing(sprite(Kind::GreenApple)),
            Sign::Thing(sprite(Kind::RedApple)),
            Sign::Thing(sprite(Kind::GreenApple)),
            Sign::LeadsTo,
            Sign::Drawn(double),
        ],
        words: |_| text!(apples::streak_lesson),
    },
];

fn fallen_apple(gfx: &mut Gfx) {
    gfx.sprite(sprite(Kind::GreenApple), Pose::at(0.0, 4.0).size(0.42).turn(65.0));
    gfx.rounded(Rect::new(-24.0, 13.0, 48.0, 10.0), 5.0, art::COLOR);
    for x in [-9.0, 0.0, 9.0] {
        gfx.line(&[vec2(x, -24.0), vec2(x, -15.0)], 2.5, CREAM);
    }
}

fn double(gfx: &mut Gfx) {
    gfx.text(&text!(apples::multiple_banner, multiple = 2_u32), Vec2::ZERO, HEADING.size(34.0));
}

fn lowest_apple(orchard: &Orchard) -> Option<&Object> {
    orchard.objects.iter().filter(|object| object.kind.is_apple()).max_by(|a, b| a.y.total_cmp(&b.y))
}

/// Training times each catch from when the apple appeared, so it holds before any has.
pub fn first_hold(orchard: &Orchard) -> Hold {
    let is_in_view = lowest_apple(orchard).is_some_and(|apple| apple.y >= IN_PLAIN_VIEW);
    if is_in_view || orchard.drill.is_some() { Hold::Here } else { Hold::Later }
}

/// `cursor` is where the ring for keys and pads is. `is_unsure` keeps a hand on the next apple to catch.
pub fn teaching(orchard: &Orchard, cursor: Vec2, is_new: bool, is_unsure: bool, ui: &Ui) -> Teaching {
    // Anything that drew the eye would change the times that training measures.
    if orchard.drill.is_some() && orchard.ticks > 0 {
        return Teaching::default();
    }
    let field = Field::new(ui.screen());
    let has = |wanted: fn(Kind) -> bool| orchard.objects.iter().any(|object| wanted(object.kind));
    let due = Teaching::those_that([
        ("look-alikes", has(|kind| matches!(kind, Kind::Carrot | Kind::Tube))),
        ("red", has(|kind| matches!(kind, Kind::RedApple | Kind::Pepper))),
        ("bottle", has(|kind| kind == Kind::Bottle)),
        ("drop", orchard.lives < LIVES),
        ("streak", orchard.options == Options::Endless && orchard.streak >= 2),
    ]);
    let gestures = match ui.device() {
        Device::Keyboard | Device::Gamepad if is_new => around_the_ring(field.on_screen(cursor), Motion::Tap),
        Device::Mouse | Device::Touch if is_new || is_unsure && orchard.level == Level::Easy => {
            let apple = lowest_apple(orchard).filter(|apple| apple.y >= IN_PLAIN_VIEW);
            let tap = |apple: &Object| Gesture {
                action: Action::Confirm,
                at: field.on_screen(vec2(apple.x, apple.y)),
                motion: Motion::Tap,
            };
            Vec::from_iter(apple.map(tap))
        }
        _ => Vec::new(),
    };
    let layout = ScreenLayout::new(ui.screen());
    let room = if is_new { layout.first_lesson } else { layout.lesson };
    Teaching { due, room, gestures }
}

/// The keys that steer the ring, and the one that acts with this motion.
pub fn around_the_ring(ring: Vec2, acting: Motion) -> Vec<Gesture> {
    let keys = [
        (Action::Left, vec2(-58.0, 0.0)),
        (Action::Up, vec2(0.0, -58.0)),
        (Action::Right, vec2(58.0, 0.0)),
        (Action::Down, vec2(0.0, 58.0)),
        (Action::Confirm, vec2(0.0, 110.0)),
    ];
    let motion = |action| if action == Action::Confirm { acting } else { Motion::Tap };
    keys.map(|(action, offset)| Gesture { action, at: ring + offset, motion: motion(action) }).to_vec()
}
