//! Between the acts of one player: the lives or the marks so far, for a moment.

use super::ring::{self, Gesture};
use crate::fair::night::rules::{ACTS_AT_A_SPEED, Kind, LIVES, Night, SHOW_ACTS};
use crate::gfx::palette::{CREAM, INK, LAMPLIGHT, LILAC};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::play::{draw_cross, draw_tick};
use crate::text::text;
use crate::ui::theme::{GAP, HEADING};
use crate::ui::{Layout, Look, Node, Ui};

static LIFE: Sprite = sprite!("night/life");
pub const SECONDS: f32 = 1.3;
const STAR: f32 = 64.0;

struct Areas {
    words: Rect,
    number: Rect,
    row: Rect,
    ringmaster: Rect,
}

impl Areas {
    fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP).centred(620.0, 540.0);
        let ringmaster = match screen.is_tall() {
            true => area.cut_bottom(250.0, GAP),
            false => area.cut_left(0.42 * area.w, GAP).centred(area.w, 260.0),
        };
        area = area.centred(330.0, 220.0);
        Self { words: area.cut_top(50.0, 0.0), number: area.cut_top(104.0, GAP), row: area, ringmaster }
    }
}

pub fn is_faster(night: &Night) -> bool {
    night.kind == Kind::Alone && night.round > 0 && night.round.is_multiple_of(ACTS_AT_A_SPEED)
}

pub fn screen(night: &Night, ui: &mut Ui) {
    let areas = Areas::new(ui.screen());
    let words = match night.kind {
        _ if is_faster(night) => text!(night::faster),
        Kind::Show(_) if night.round + 1 == SHOW_ACTS => text!(night::last_act),
        _ => text!(night::act, number = night.round + 1),
    };
    ui.title(words.clone());
    ui.add(Node::caption(words, areas.words, HEADING.size(42.0).outlined(4.0)));
    // Without its star, the score would pass for a countdown.
    let points = night.players[0].points;
    let digits = HEADING.size(areas.number.h).width(&points.to_string()) + 2.0 * GAP;
    let mut score = areas.number.centred(STAR + digits, areas.number.h);
    ui.add(Node::art(&ring::POINT, score.cut_left(STAR, 0.0)));
    ui.big_number(text!(common::score), points, score, false);
    if night.kind == Kind::Alone {
        ui.add(Node::reading(text!(night::lives), night.lives(), areas.row, Look::Unpainted));
    }
}

pub fn draw(night: &Night, age: f32, seconds: f32, gfx: &mut Gfx) {
    let Areas { row, ringmaster, .. } = Areas::new(gfx.screen());
    let has_missed = night.players[0].goes.last().is_some_and(|go| go.merit.is_none());
    ring::draw(vec2(ringmaster.center().x, ringmaster.bottom()), LAMPLIGHT, seconds, gfx);
    ring::ringmaster(if has_missed { Gesture::Poised } else { Gesture::Cheering }, ringmaster, age, gfx);
    if night.kind == Kind::Alone {
        lives(night.lives(), has_missed.then_some(age), row.centred(240.0, 50.0), gfx);
        return;
    }
    for act in 0..SHOW_ACTS {
        let centre = row.column(act, SHOW_ACTS, 0.0).center();
        match night.players[0].go(act).map(|go| go.merit.is_some()) {
            Some(true) => draw_tick(centre, 18.0, gfx),
            Some(false) => draw_cross(centre, 15.0, gfx),
            None => {
                gfx.ring(centre, 14.0, 3.0, if act == night.round { CREAM } else { LILAC.with_alpha(0.5) })
            }
        }
    }
}

/// One that has just been lost falls away.
pub fn lives(left: usize, since_loss: Option<f32>, row: Rect, gfx: &mut Gfx) {
    for life in 0..LIVES {
        let pose = Pose::fitting(LIFE.extent(), row.column(life, LIVES, 0.1 * row.h));
        gfx.sprite(&LIFE, if life < left { pose } else { pose.tint(INK).fade(0.7) });
        if let Some(age) = since_loss.filter(|_| life == left && !gfx.is_calm()) {
            let fallen = Vec2::Y * (420.0 * age * age - 130.0 * age);
            gfx.sprite(&LIFE, pose.moved(fallen).turn(150.0 * age).fade(1.0 - ease::smooth(age)));
        }
    }
}
