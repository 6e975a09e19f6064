//! What Circuit teaches, and when.

use super::art::DUD;
use super::cards::CARD_HEIGHT;
use super::hud;
use super::lane::release_mark;
use super::layout::ScreenLayout;
use crate::games::striker::circuit::rules::metre::SECOND;
use crate::games::striker::circuit::rules::phrase::{Kind, Phrase};
use crate::games::striker::circuit::rules::{Circuit, Phase};
use crate::games::striker::view::{BELL, FLAME, PUCK};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Gfx, Pose, Sprite, Vec2, sprites, vec2};
use crate::input::Action;
use crate::play::{Gesture, Lesson, Motion, Sign, Teaching};
use crate::text::text;
use crate::ui::theme::GAP;
use crate::ui::{Layout, Ui, icons};

/// Lessons are downloaded with the game, so they must not refer to the whole cast.
static TOKENS: [Sprite; 3] = sprites!("striker/rivals/": "strongman-token" "clown-token" "magician-token");

const PRESS: Sign = Sign::Press(Action::Confirm, None);

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "circuit-answer",
        picture: &[Sign::Drawn(token_in_ring), PRESS, Sign::LeadsTo, Sign::Good(&PUCK)],
        words: |_| text!(circuit::answer_lesson),
    },
    Lesson {
        id: "circuit-bank",
        picture: &[Sign::Drawn(first_token_let_pass), Sign::LeadsTo, Sign::Good(&BELL)],
        words: |_| text!(circuit::bank_lesson),
    },
    Lesson {
        id: "circuit-slip",
        picture: &[Sign::Drawn(wobble), Sign::Drawn(wobble), Sign::LeadsTo, Sign::Bad(&PUCK)],
        words: |_| text!(circuit::slip_lesson),
    },
    Lesson {
        id: "circuit-hot",
        picture: &[Sign::Thing(&FLAME), Sign::LeadsTo, Sign::Thing(&BELL), Sign::Thing(&BELL)],
        words: |_| text!(circuit::hot_lesson),
    },
    Lesson {
        id: "circuit-hold",
        picture: &[Sign::Thing(&TOKENS[1]), PRESS, Sign::LeadsTo, Sign::Drawn(release_mark)],
        words: |_| text!(circuit::hold_lesson),
    },
    Lesson {
        id: "circuit-feint",
        picture: &[Sign::Bad(&DUD), Sign::Good(&TOKENS[2])],
        words: |_| text!(circuit::feint_lesson),
    },
];

fn token_in_ring(gfx: &mut Gfx) {
    gfx.ring(Vec2::ZERO, 21.0, 3.5, CREAM);
    gfx.sprite(&TOKENS[0], Pose::at(0.0, 0.0).size(0.75));
}

fn first_token_let_pass(gfx: &mut Gfx) {
    gfx.sprite(&TOKENS[0], Pose::at(0.0, 0.0).size(0.8));
    gfx.ring(Vec2::ZERO, 20.0, 3.5, GOLD);
    // A cross would say that letting it pass is a mistake.
    let badge = vec2(14.0, 14.0);
    gfx.circle(badge, 12.0, INK);
    gfx.circle(badge, 10.0, CREAM);
    gfx.sprite(&icons::PAUSE, Pose::from(badge).size(0.55).tint(INK));
}

fn wobble(gfx: &mut Gfx) {
    gfx.sprite(&PUCK, Pose::at(0.0, 0.0).size(0.8).turn(24.0));
    for start in [0.18, 0.68] {
        gfx.arc(Vec2::ZERO, 22.0, start..start + 0.14, 2.5, CREAM);
    }
}

/// `is_learner` says that this rival has never been beaten.
pub fn teaching(rules: &Circuit, is_learner: bool, is_new: bool, ui: &Ui) -> Teaching {
    let layout = ScreenLayout::new(ui.screen());
    let bout = &rules.bout;
    let has = |kind| bout.phrases().flat_map(|phrase| &phrase.notes).any(|note| note.kind == kind);
    let due = Teaching::those_that([
        ("circuit-hold", has(Kind::Hold)),
        ("circuit-feint", has(Kind::Feint)),
        ("circuit-bank", bout.climb.rungs > 0),
        ("circuit-slip", bout.climb.wobbles),
        ("circuit-hot", bout.phrase.as_ref().is_some_and(|phrase| phrase.is_hot)),
    ]);
    let mut room = layout.room;
    if rules.phase() != Phase::Playing {
        room.cut_bottom(CARD_HEIGHT, GAP);
    }
    let warm_up = bout
        .phrase
        .as_ref()
        .filter(|phrase| is_learner && phrase.rung.is_none() && hud::is_time_to_answer(bout));
    let motion = match rules.phase() {
        Phase::Meeting if is_new || rules.players() > 1 => Some(Motion::Tap),
        Phase::Playing => warm_up.map(|phrase| Motion::Timed(should_be_down(phrase, bout.now))),
        _ => None,
    };
    // A hand presses the button, and a key lies beside it.
    let aside = if ui.device().is_pointer() {
        vec2(0.36 * layout.strike.w, -6.0)
    } else {
        vec2(layout.strike.w / 2.0 + 46.0, 0.0)
    };
    let at = layout.strike.center() + aside;
    Teaching {
        due,
        room,
        gestures: Vec::from_iter(motion.map(|motion| Gesture { action: Action::Confirm, at, motion })),
    }
}

fn should_be_down(phrase: &Phrase, now: i32) -> bool {
    // It is drawn a frame later.
    let now = now + SECOND / 40;
    phrase.notes.iter().rfind(|note| note.time <= now).is_some_and(|note| match note.kind {
        Kind::Strike => now - note.time < SECOND / 12,
        Kind::Hold => true,
        Kind::Release | Kind::Feint => false,
    })
}
