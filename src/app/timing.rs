//! The page where the timing offset is found, by tapping along with clicks.

use crate::audio::{Cue, FAIR, Timed};
use crate::gfx::palette::{CREAM, DUSK, GOLD, VIOLET};
use crate::gfx::{Gfx, Rect, vec2};
use crate::save::Settings;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Long enough for every offset to fall between two clicks.
const CLICK_SECONDS: f32 = 0.75;
/// A tap this much before a click is early for it. Any sooner, and it is late for the last.
const EARLIEST: f32 = 0.25;
const TAPS: usize = 8;
/// The middle half of the taps must fall within this many seconds of each other.
const MOST_SPREAD: f32 = 0.1;
const STEP: i32 = 10;

pub struct TimingPage {
    seconds: f32,
    /// How late each tap so far was, leaving out the offset now set, least first.
    lateness: Vec<f32>,
    outcome: Option<Text>,
}

impl TimingPage {
    pub fn new() -> Self {
        Self { seconds: -CLICK_SECONDS, lateness: Vec::new(), outcome: None }
    }

    /// Says whether the player has closed the page.
    pub fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> bool {
        self.seconds += cx.seconds;
        let next = (self.seconds / CLICK_SECONDS).floor();
        let click = |ahead| Cue { sound: FAIR.sound("click"), time: (next + ahead) * CLICK_SECONDS };
        cx.audio.timed = Some(Timed { cues: [0.0, 1.0, 2.0].map(click).into(), ..Timed::at(self.seconds) });

        let mut area = ui.dialog(text!(timing::title), 310.0, 264.0, VIOLET);
        let is_silent = cx.settings().muted || cx.settings().effects_volume == 0;
        let words = match &self.outcome {
            _ if is_silent => text!(timing::silent),
            Some(outcome) => outcome.clone(),
            None => text!(timing::how),
        };
        ui.add(Node::text(words, area.cut_top(60.0, 0.0), BODY.size(15.0)).id("how"));
        ui.add(Node::picture(area.cut_top(20.0, 4.0), Look::Own(paint_taps, self.lateness.len() as f32)));
        let foot = area.cut_bottom(TOUCH, GAP);
        let row = area.cut_bottom(TOUCH, GAP);
        ui.add(Node::primary(text!(timing::tap), area).instant());
        if !is_silent {
            for stroke in ui.strokes().to_vec().iter().filter(|stroke| stroke.is_down) {
                self.tap(self.seconds - stroke.age, cx, ui);
            }
        }
        self.nudges(row, cx, ui);
        if ui.add(Node::button(text!(timing::reset), foot.column(0, 2, GAP))) {
            self.set(0, cx);
        }
        ui.add(Node::button(text!(common::back), foot.column(1, 2, GAP)))
    }

    fn nudges(&mut self, mut row: Rect, cx: &mut Context, ui: &mut Ui) {
        let offset = cx.settings().timing_offset;
        let steps = [
            (text!(timing::less), row.cut_left(72.0, 0.0), -STEP),
            (text!(timing::more), row.cut_right(72.0, 0.0), STEP),
        ];
        let value = text!(timing::milliseconds, number = offset);
        ui.add(Node::reading(text!(timing::offset), value, row, Look::Text(READING.size(18.0))));
        if let Some(step) = ui.pick(steps.map(|(label, rect, step)| (Node::button(label, rect), step))) {
            self.set(offset + step, cx);
        }
    }

    fn tap(&mut self, time: f32, cx: &mut Context, ui: &mut Ui) {
        let offset = cx.settings().timing_offset as f32 / 1000.0;
        let lateness = (time + offset + EARLIEST).rem_euclid(CLICK_SECONDS) - EARLIEST;
        self.lateness.insert(self.lateness.partition_point(|other| *other < lateness), lateness);
        if self.lateness.len() < TAPS {
            return;
        }
        let taps = std::mem::take(&mut self.lateness);
        let middle = &taps[TAPS / 4..TAPS - TAPS / 4];
        let outcome = if middle[middle.len() - 1] - middle[0] > MOST_SPREAD {
            text!(timing::uneven)
        } else {
            let mean = 1000.0 * middle.iter().sum::<f32>() / middle.len() as f32;
            self.set((mean / STEP as f32).round() as i32 * STEP, cx);
            text!(timing::found, number = cx.settings().timing_offset)
        };
        ui.announce(outcome.clone());
        self.outcome = Some(outcome);
    }

    fn set(&mut self, offset: i32, cx: &mut Context) {
        let offset = offset.clamp(*Settings::TIMING_OFFSETS.start(), *Settings::TIMING_OFFSETS.end());
        // The clicks keep their own pace, so the time at which they are taken to be heard moves instead.
        self.seconds -= (offset - cx.settings().timing_offset) as f32 / 1000.0;
        self.outcome = None;
        cx.change_settings(|settings| settings.timing_offset = offset);
    }
}

/// Nothing here moves with the clicks, or the player would follow their eyes.
fn paint_taps(node: &Node, count: f32, gfx: &mut Gfx) {
    for tap in 0..TAPS {
        let at = node.rect.center() + vec2(24.0 * (tap as f32 - (TAPS - 1) as f32 / 2.0), 0.0);
        gfx.circle(at, 8.0, if (tap as f32) < count { GOLD } else { DUSK });
        gfx.ring(at, 8.0, 1.5, CREAM);
    }
}
