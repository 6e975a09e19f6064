//! What High Striker teaches, and when.

use super::layout::ScreenLayout;
use super::{hud, tower};
use crate::games::striker::record::TAUGHT_POINTS;
use crate::games::striker::rules::{Phase, Striker, Style};
use crate::gfx::palette::{INK, RED, TEAL, WHITE};
use crate::gfx::{Fill, Gfx, Rect, vec2};
use crate::input::Action;
use crate::play::{Gesture, Hold, Lesson, Motion, Sign, Teaching};
use crate::text::text;
use crate::ui::{Layout, Ui};

/// The ghost hand is down while the meter is fuller than this.
const CUE_POWER: f32 = 0.82;
/// It keeps time for a learner until they have made this many good strikes.
const GUIDED_STRIKES: usize = 3;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "strike",
        picture: &[Sign::Press(Action::Confirm, None), Sign::LeadsTo, Sign::Thing(&tower::BELL)],
        words: hud::instructions,
    },
    Lesson {
        id: "meter",
        picture: &[Sign::Drawn(full_meter), Sign::LeadsTo, Sign::Good(&tower::BELL)],
        words: |_| text!(striker::hint),
    },
    Lesson {
        id: "streak",
        picture: &[
            Sign::Thing(&tower::BELL),
            Sign::Thing(&tower::BELL),
            Sign::LeadsTo,
            Sign::Thing(&tower::FLAME),
        ],
        words: |_| text!(striker::streak_lesson),
    },
];

fn full_meter(gfx: &mut Gfx) {
    let frame = Rect::new(-10.0, -23.0, 20.0, 46.0);
    gfx.rounded(frame, 6.0, Fill::GOLD);
    gfx.rounded(frame.inset(3.0), 3.0, INK);
    let column = frame.inset(4.0);
    gfx.rounded(column, 2.0, Fill { top: RED, foot: TEAL });
    let mark = Rect::new(-16.0, column.y - 1.0, 32.0, 4.0);
    gfx.rounded(mark.inset(-2.0), 4.0, INK);
    gfx.rounded(mark, 2.0, WHITE);
}

/// At the top of the meter, so that a first strike rings the bell. In a party that would favour the first player.
pub fn first_hold(rules: &Striker) -> Hold {
    match rules.style {
        Style::Lucky => Hold::Here,
        Style::Timing if rules.tallies.len() > 1 => Hold::Never,
        Style::Timing if rules.meter.power() < 1.0 => Hold::Later,
        Style::Timing => Hold::Here,
    }
}

/// `is_learner` says that the player had never timed a strike well before this run.
pub fn teaching(rules: &Striker, is_learner: bool, is_new: bool, ui: &Ui) -> Teaching {
    if rules.phase == Phase::Congratulating {
        return Teaching::default();
    }
    let layout = ScreenLayout::new(ui.screen());
    let is_ready = rules.phase == Phase::Ready;
    let is_timed = rules.style == Style::Timing;
    let good_strikes = rules.tally().scored.iter().filter(|award| **award >= TAUGHT_POINTS).count();
    let is_unsure = is_timed && is_learner && good_strikes < GUIDED_STRIKES;
    let motion = if is_new { Motion::Tap } else { Motion::Timed(rules.meter.power() > CUE_POWER) };
    // A hand goes on the button, and a key beside it.
    let across = if ui.device().is_pointer() { 0.36 * layout.strike.w } else { 0.5 * layout.strike.w + 46.0 };
    let at = layout.strike.center() + vec2(across, -6.0);
    let gesture =
        (is_ready && (is_new || is_unsure)).then_some(Gesture { action: Action::Confirm, at, motion });
    let below_roster =
        if rules.tallies.len() > 1 { (layout.roster.h + 3.0) * rules.tallies.len() as f32 } else { 0.0 };
    let mut room = layout.lesson;
    room.cut_top(below_roster, 0.0);
    Teaching {
        due: Teaching::those_that([("meter", is_timed), ("streak", is_timed && rules.tally().streak >= 2)]),
        room,
        gestures: Vec::from_iter(gesture),
    }
}
