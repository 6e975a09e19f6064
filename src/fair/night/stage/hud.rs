//! What lies over an act: its order and its picture, the fuse, and a tick or a cross.

use super::Performer;
use super::layout::StageLayout;
use crate::fair::night::seat::Seat;
use crate::gfx::palette::{CREAM, GOLD, INK, ORANGE, RED};
use crate::gfx::{Fill, Gfx, Pose, Rect, TextStyle, Vec2, ease, vec2};
use crate::play::act::{Control, LANE, Script};
use crate::play::{Sign, draw_cross, draw_tick, lesson_picture, paint_lesson_card};
use crate::sim::act::End;
use crate::text::text;
use crate::ui::theme::{HEADING, READING};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const TAG: TextStyle = READING.size(17.0).color(INK);

pub fn order(script: &Script, layout: &StageLayout, seconds: f32, is_calm: bool, ui: &mut Ui) {
    let words = (script.order)();
    ui.add(Node::described((script.explanation)(), layout.order).id("explanation"));
    ui.add(Node::new(
        Role::Picture,
        words,
        layout.order,
        Look::Own(paint_order, if is_calm { 1.0 } else { seconds }),
    ));
}

pub fn picture(signs: &[Sign], control: Control, is_shared: bool, area: Rect, ui: &mut Ui) {
    // Players who share an act each have a key or a corner of their own, which their button shows.
    let is_shown = |sign: &Sign| !(is_shared && matches!(sign, Sign::Press(..)));
    let signs: Vec<_> =
        signs.iter().copied().filter(is_shown).skip_while(|sign| matches!(sign, Sign::LeadsTo)).collect();
    ui.add(Node::picture(area, Look::Own(paint_lesson_card, 0.0)));
    lesson_picture(&signs, area.inset(6.0), 1.0, ui);
    // No picture of a hand can tell holding from tapping.
    if control == Control::Hold {
        let word = text!(play::hold);
        let tag = Rect { y: area.y - 19.0, h: 24.0, ..area }.centred(TAG.width(&word) + 18.0, 24.0);
        ui.add(Node::new(Role::Picture, word, tag, Look::Own(paint_tag, 0.0)));
    }
}

fn paint_tag(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.rounded(node.rect, 12.0, INK);
    gfx.rounded(node.rect.inset(2.0), 10.0, Fill::GOLD);
    gfx.text(&node.label, node.rect.center(), TAG);
}

/// It comes down like a stamp.
fn paint_order(node: &Node, age: f32, gfx: &mut Gfx) {
    let area = node.rect;
    let fits =
        |size: &f32| HEADING.size(*size).fits(&node.label, Rect { w: area.w - 8.0, h: area.h + 6.0, ..area });
    let style =
        HEADING.size([50.0, 42.0, 36.0, 30.0, 25.0].into_iter().find(fits).unwrap_or(20.0)).outlined(5.0);
    let landed = ease::overshoot(age / 0.25);
    gfx.group(Pose::from(area.center()).turn(-3.0).swell(2.2 - 1.2 * landed).fade(age / 0.1), |gfx| {
        gfx.paragraph(&node.label, area.offset(-area.center()), style);
    });
}

/// It is that of whoever has longest left.
pub fn fuse(performers: &[Performer], layout: &StageLayout, ui: &mut Ui) {
    let playing = performers.iter().filter(|performer| performer.since_end.is_none());
    let left = playing.map(|performer| performer.turn.time_left()).reduce(f32::max);
    ui.add(Node::picture(layout.fuse, Look::Own(paint_fuse, left.unwrap_or(performers[0].turn.time_left()))));
}

fn paint_fuse(node: &Node, left: f32, gfx: &mut Gfx) {
    let track = node.rect.centred(node.rect.w - 12.0, 9.0);
    let cord = Rect { w: track.w * left, ..track };
    gfx.rounded(track.inset(-2.5), 7.0, INK.with_alpha(0.85));
    gfx.rounded(cord, 4.5, Fill::lit(if left < 0.3 { RED } else { CREAM }));
    let spark = vec2(cord.right(), cord.center().y);
    gfx.glow(spark, Vec2::splat(22.0), ORANGE);
    gfx.sprite(&icons::STAR, Pose::from(spark).turn(gfx.idle(1500.0 * left)).tint(GOLD));
}

/// Says whose a lane is.
pub fn lane_marker(seat: &Seat, gfx: &mut Gfx) {
    let centre = vec2(0.0, LANE.bottom() - 22.0);
    gfx.circle(centre, 22.0, INK);
    gfx.circle(centre, 19.5, Fill::lit(seat.color()));
    gfx.group(Pose::from(centre + Vec2::Y * 17.0).size(0.44), |gfx| Seat::draw(seat.face, 0.0, gfx));
}

/// It keeps to the top of the field, so that the cause can be seen.
pub fn verdict(end: Option<(End, f32)>, is_in_lane: bool, gfx: &mut Gfx) {
    let Some((end, age)) = end else { return };
    let (at, radius) = if is_in_lane { (vec2(0.0, 20.0), 28.0) } else { (vec2(128.0, -150.0), 40.0) };
    let arrived = if gfx.is_calm() { 1.0 } else { ease::overshoot(age / 0.22) };
    gfx.group(Pose::from(at).turn(-8.0).swell(arrived), |gfx| match end {
        End::Lost => draw_cross(Vec2::ZERO, 0.85 * radius, gfx),
        End::Won { .. } => {
            gfx.glow(Vec2::ZERO, Vec2::splat(2.4 * radius), GOLD);
            draw_tick(Vec2::ZERO, radius, gfx);
        }
    });
}
