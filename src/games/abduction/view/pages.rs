//! The screens on which play waits.

use std::ops::Range;

use super::art::TEAL;
use super::{art, controls};
use crate::games::abduction::rules::level::Level;
use crate::games::abduction::rules::{Command, Phase, Raid};
use crate::games::abduction::sound::SOUNDS;
use crate::gfx::palette::GOLD;
use crate::gfx::{Pose, Rect, ease};
use crate::play::DEAF_SECONDS;
use crate::scene::Context;
use crate::sim::TICKS_PER_SECOND;
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Between one star appearing and the next.
const STAR_SECONDS: f32 = 0.22;

/// `frame` is this frame's stretch of the time for which the page has been showing.
pub fn waiting(raid: &Raid, frame: Range<f32>, cx: &mut Context, ui: &mut Ui) -> Option<Command> {
    let title = match raid.phase {
        Phase::HowToHide => "How to hide",
        Phase::Ending => "Mission complete",
        _ => "Level completed!",
    };
    // Narrow enough to leave the pause button clear.
    let mut area = ui.dialog(title, 300.0, 226.0, TEAL);
    let (row, listening) = (area.cut_bottom(TOUCH, GAP), frame.end >= DEAF_SECONDS);
    let is_answer = raid.phase == Phase::Ending;
    let onward =
        |rect| (Node { is_answer, ..Node::primary("Continue", rect).enabled(listening) }, Command::Continue);
    match raid.phase {
        Phase::HowToHide => {
            how_to_hide(area, ui);
            return ui.pick([onward(row.centred(200.0, TOUCH))]);
        }
        Phase::Ending => ending(raid, area, ui),
        _ => completed(raid, frame, area, cx, ui),
    }
    let home = Node::button("Go home", row.column(0, 2, GAP)).answer().enabled(listening);
    ui.pick([(home, Command::Retire), onward(row.column(1, 2, GAP))])
}

fn how_to_hide(mut area: Rect, ui: &mut Ui) {
    let pictures = area.cut_top(58.0, 4.0);
    ui.add(Node::art(&art::AGENT, pictures.column(0, 2, 0.0)));
    ui.add(Node::art(&art::SHIMMER, pictures.column(1, 2, 0.0)));
    ui.add(Node::text(ui.prompt(controls::how_to_hide), area.cut_bottom(42.0, 0.0), BODY.color(GOLD)));
    let words = "The Men in Black are coming! Hide before the countdown ends, until their car has gone. Your cloak does not last.";
    ui.add(Node::text(words, area, BODY.size(15.0)));
}

fn completed(raid: &Raid, frame: Range<f32>, mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let (row, seconds) = (area.cut_top(112.0, 4.0), raid.ticks.div_ceil(TICKS_PER_SECOND));
    let reasons = [
        "Ten people".to_owned(),
        format!("Time: {seconds} s, par {} s", raid.level().par),
        format!("Mistakes: {}", raid.mistakes),
    ];
    for (index, (is_won, reason)) in raid.stars().into_iter().zip(reasons).enumerate() {
        let (mut column, due) = (row.column(index, 3, GAP), STAR_SECONDS * (index + 1) as f32);
        let star = column.cut_top(70.0, 2.0);
        ui.add(Node::art(&art::STARS[0], star.inset(6.0)));
        ui.add(Node::art(&art::STARS[1], star).fade(f32::from(is_won) * ease::out((frame.end - due) / 0.12)));
        ui.add(Node::text(reason, column, SMALL));
        if is_won && frame.contains(&due) {
            cx.audio.play(SOUNDS.sound("star").up_the_scale(index));
        }
    }
    let stars = raid.stars().into_iter().filter(|is_won| *is_won).count();
    ui.add(Node::reading("Stars", stars, row, Look::Unpainted));
    ui.add(Node::reading("Total", raid.total(), area.cut_top(28.0, 0.0), Look::Text(READING.color(GOLD))));
    if raid.number + 1 != Level::count() {
        ui.add(Node::text(format!("Next: {}", Level::at(raid.number + 1).name), area, BODY));
    }
}

fn ending(raid: &Raid, mut area: Rect, ui: &mut Ui) {
    let crowd = area.cut_top(60.0, 4.0);
    for (place, guest) in [&art::ANIMALS[2][2], &art::UFO, &art::ANIMALS[0][2]].into_iter().enumerate() {
        ui.add(Node::art(guest, crowd.column(place, 3, GAP)).pulsing(place != 1));
    }
    let saucer = Pose::fitting(art::UFO.extent(), crowd.column(1, 3, GAP));
    let face = art::MOODS[1].extent().offset(art::HEAD);
    ui.add(Node::art(&art::MOODS[1], saucer.place_rect(face)));
    let words = format!(
        "Your guests, {} of them, are having the time of their lives, and the Men in Black blame the weather. Go home, or carry on through endless nights?",
        raid.total()
    );
    ui.add(Node::text(words, area, BODY.size(15.0)));
}
