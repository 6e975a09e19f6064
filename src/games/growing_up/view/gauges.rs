//! The stats, the mood and the closeness, each with its latest change beside it.

use super::{art, wording};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::stats::Stat;
use crate::games::growing_up::rules::teaching::{BEST_MOOD, Pupil};
use crate::gfx::palette::{DUSK, GOLD, GREEN, NIGHT};
use crate::gfx::{Align, Color, Rect, Sprite, ease};
use crate::text::Text;
use crate::ui::theme::{LABEL, READING};
use crate::ui::{Layout, Look, Node, Ui};

const CHANGE_SECONDS: f32 = 2.6;
const LOSS: Color = Color::from_hex(0xff9aa6);
pub const STRIP_HEIGHT: f32 = 30.0;
const ROW: f32 = 26.0;
/// The four stats, and then the mood.
const MOOD: usize = 4;
const MOOD_BAR: f32 = 10.0;
const MOST_GAUGES: usize = 6;

pub struct Gauge {
    pub name: Text,
    pub icon: &'static Sprite,
    pub value: i32,
}

/// The four stats, the mood and, in an edition that has it, the closeness.
pub fn readings(life: &Life, Pupil { stats, mood, closeness }: Pupil) -> Vec<Gauge> {
    let of_stat =
        |stat| Gauge { name: wording::stat(stat), icon: &art::STATS[stat as usize], value: stats[stat] };
    let mut gauges = Vec::from(Stat::ALL.map(of_stat));
    gauges.push(Gauge { name: wording::mood(), icon: art::mood(mood), value: mood });
    if !life.content.is_first_edition() {
        gauges.push(Gauge { name: wording::closeness(), icon: &art::CLOSENESS, value: closeness });
    }
    gauges
}

/// A number with its sign, even if that is a plus.
pub fn signed(change: i32) -> Text {
    Text::verbatim(format!("{change:+}"))
}

/// An icon and a number on a dark plate, with the words that it stands for.
pub fn chip(icon: &'static Sprite, number: Text, words: Node, ui: &mut Ui) {
    let mut rect = words.rect.centred(words.rect.w.min(84.0), words.rect.h);
    ui.add(Node::picture(rect, Look::Plate(NIGHT.with_alpha(0.9))));
    ui.add(words);
    ui.add(Node::art(icon, rect.cut_left((0.4 * rect.w).min(28.0), 0.0).inset(1.5)));
    let style = READING.size(17.0).shrunk_to(&number, rect.w - 2.0);
    ui.add(Node::caption(number, rect, style));
}

#[derive(Default)]
pub struct Gauges {
    /// The values when the player last saw them.
    seen: Option<Vec<i32>>,
    changes: [Change; MOST_GAUGES],
}

#[derive(Clone, Copy, Default)]
struct Change {
    amount: i32,
    seconds_left: f32,
}

impl Gauges {
    /// Notes what has changed since the gauges were last on screen.
    pub fn catch_up(&mut self, life: &Life, seconds: f32) {
        let now: Vec<_> = readings(life, life.pupil()).iter().map(|gauge| gauge.value).collect();
        let before = self.seen.replace(now.clone()).unwrap_or_else(|| now.clone());
        for (index, change) in self.changes[..now.len()].iter_mut().enumerate() {
            if now == before {
                change.seconds_left -= seconds;
            } else {
                *change = Change { amount: now[index] - before[index], seconds_left: CHANGE_SECONDS };
            }
        }
    }

    /// Drops the changes that are still fading, where they would be taken for those of something else.
    pub fn settle(&mut self) {
        self.changes = Default::default();
    }

    /// With their names, for the main page. They take what they need from the top of `room`.
    pub fn column(&mut self, life: &Life, room: &mut Rect, seconds: f32, ui: &mut Ui) {
        self.catch_up(life, seconds);
        let gauges = readings(life, life.pupil());
        let mut area = room.cut_top(ROW * gauges.len() as f32 + MOOD_BAR + 8.0, 4.0);
        ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.9))));
        area = area.inset(4.0);
        for (index, Gauge { name, icon, value }) in gauges.into_iter().enumerate() {
            let mut row = area.cut_top(ROW, 0.0);
            self.change(index, Rect { x: row.right() + 8.0, w: 46.0, ..row }, Align::Left, ui);
            ui.add(Node::art(icon, row.cut_left(27.0, 3.0).inset(2.0)));
            ui.add(Node::reading(name, value, row, Look::Text(LABEL.size(15.0))));
            if index == MOOD {
                let bar = area.cut_top(MOOD_BAR, 0.0).centred(area.w - 12.0, 6.0);
                ui.add(Node::picture(bar, Look::Plate(DUSK)));
                ui.add(Node::picture(
                    Rect { w: bar.w * value as f32 / BEST_MOOD as f32, ..bar },
                    Look::Plate(GOLD),
                ));
            }
        }
    }

    /// Icons and numbers in a row, for pages with less room.
    pub fn strip(&mut self, life: &Life, area: Rect, seconds: f32, ui: &mut Ui) {
        self.catch_up(life, seconds);
        let area = area.centred(430.0, STRIP_HEIGHT);
        let gauges = readings(life, life.pupil());
        let count = gauges.len();
        for (index, Gauge { name, icon, value }) in gauges.into_iter().enumerate() {
            let rect = area.column(index, count, 3.0);
            chip(icon, Text::verbatim(value), Node::reading(name, value, rect, Look::Unpainted), ui);
            self.change(index, Rect { y: rect.bottom() - 3.0, h: 22.0, ..rect }, Align::Centre, ui);
        }
    }

    fn change(&self, index: usize, rect: Rect, align: Align, ui: &mut Ui) {
        let Change { amount, seconds_left } = self.changes[index];
        if amount != 0 && seconds_left > 0.0 {
            let style = READING.color(if amount > 0 { GREEN } else { LOSS }).outlined(2.5).align(align);
            ui.add(Node::caption(signed(amount), rect, style).fade(ease::smooth(seconds_left / 0.8)));
        }
    }
}
