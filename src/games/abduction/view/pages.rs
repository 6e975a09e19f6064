//! The screens on which play waits.

use std::ops::Range;

use super::art::{self, COLOR, Mood};
use super::{controls, lessons};
use crate::games::abduction::rules::{Command, Phase, Raid};
use crate::games::abduction::sound::SOUNDS;
use crate::gfx::palette::GOLD;
use crate::gfx::{Pose, Rect, ease};
use crate::play::{DEAF_SECONDS, lesson_picture};
use crate::scene::Context;
use crate::sim::TICKS_PER_SECOND;
use crate::text::text;
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

/// Between one star appearing and the next.
const STAR_SECONDS: f32 = 0.22;

/// `frame` is this frame's stretch of the time for which the page has been showing.
pub fn waiting(raid: &Raid, frame: Range<f32>, cx: &mut Context, ui: &mut Ui) -> Option<Command> {
    let title = match raid.phase {
        Phase::HowToHide => text!(abduction::how_to_hide),
        Phase::Ending => text!(abduction::mission_complete),
        _ => text!(abduction::level_completed),
    };
    // Narrow enough to leave the pause button clear.
    let mut area = ui.dialog(title, 300.0, 226.0, COLOR);
    let row = area.cut_bottom(TOUCH, GAP);
    let listening = frame.end >= DEAF_SECONDS;
    // The ray's key may still be hammered as either of these comes up.
    let is_answer = matches!(raid.phase, Phase::Ending | Phase::HowToHide);
    let onward = |rect| {
        (
            Node {
                is_answer,
                ..Node::primary(text!(abduction::carry_on), rect).sign(&icons::PLAY).enabled(listening)
            },
            Command::Continue,
        )
    };
    match raid.phase {
        Phase::HowToHide => {
            let picture = area.cut_top(64.0, 4.0);
            how_to_hide(picture, area, ui);
            // Its picture of the Hide button invites a tap.
            let is_tapped = listening && ui.taps().iter().any(|tap| picture.contains(*tap));
            return ui.pick([onward(row.centred(200.0, TOUCH))]).or(is_tapped.then_some(Command::Continue));
        }
        Phase::Ending => ending(raid, area, ui),
        _ => completed(raid, frame, area, cx, ui),
    }
    let home = Node::button(text!(abduction::go_home), row.column(0, 2, GAP))
        .sign(&icons::DOOR)
        .answer()
        .enabled(listening);
    ui.pick([(home, Command::Retire), onward(row.column(1, 2, GAP))])
}

fn how_to_hide(picture: Rect, mut area: Rect, ui: &mut Ui) {
    lesson_picture(lessons::HIDING, picture, 1.0, ui);
    ui.add(Node::text(controls::how_to_hide(ui), area.cut_bottom(42.0, 0.0), BODY.color(GOLD)));
    let words = text!(abduction::hiding_lesson);
    ui.add(Node::text(words, area, BODY.size(15.0)));
}

fn completed(raid: &Raid, frame: Range<f32>, mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let row = area.cut_top(112.0, 4.0);
    let seconds = raid.ticks.div_ceil(TICKS_PER_SECOND);
    let reasons = [
        text!(abduction::star_for_people),
        text!(abduction::star_for_time, seconds, par = raid.level().par),
        text!(abduction::star_for_care, mistakes = raid.mistakes),
    ];
    for (index, (is_won, reason)) in raid.stars().into_iter().zip(reasons).enumerate() {
        let mut column = row.column(index, 3, GAP);
        let due = STAR_SECONDS * (index + 1) as f32;
        let star = column.cut_top(70.0, 2.0);
        ui.add(Node::art(&art::STARS[0], star.inset(6.0)));
        let opacity = if is_won { ease::out((frame.end - due) / 0.12) } else { 0.0 };
        ui.add(Node::art(&art::STARS[1], star).fade(opacity));
        ui.add(Node::text(reason, column, SMALL));
        if is_won && frame.contains(&due) {
            cx.audio.play(SOUNDS.sound("star").up_the_scale(index));
        }
    }
    let stars = raid.stars().into_iter().filter(|is_won| *is_won).count();
    ui.add(Node::reading(text!(abduction::stars), stars, row, Look::Unpainted));
    ui.add(Node::reading(
        text!(abduction::total),
        raid.total(),
        area.cut_top(28.0, 0.0),
        Look::Text(READING.color(GOLD)),
    ));
    if !raid.is_last_level() {
        let level = text!(abduction::level[raid.content.level(raid.number + 1).id]);
        ui.add(Node::text(text!(abduction::next_level, level), area, BODY));
    }
}

fn ending(raid: &Raid, mut area: Rect, ui: &mut Ui) {
    let crowd = area.cut_top(60.0, 4.0);
    for (place, guest) in [&art::ANIMALS[2][2], &art::UFO, &art::ANIMALS[0][2]].into_iter().enumerate() {
        ui.add(Node::art(guest, crowd.column(place, 3, GAP)).pulsing(place != 1));
    }
    let saucer = Pose::fitting(art::UFO.extent(), crowd.column(1, 3, GAP));
    let face = &art::MOODS[Mood::Glad as usize];
    ui.add(Node::art(face, saucer.place_rect(face.extent().offset(art::HEAD))));
    let words = text!(abduction::ending, count = raid.total());
    ui.add(Node::text(words, area, BODY.size(15.0)));
}
