//! The stats and the mood, each with its latest change beside it.

use super::{art, wording};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::timetable::BEST_MOOD;
use crate::gfx::palette::{DUSK, GOLD, GREEN, NIGHT};
use crate::gfx::{Align, Color, Rect, Sprite, ease};
use crate::text::Text;
use crate::ui::theme::{LABEL, READING};
use crate::ui::{Layout, Look, Node, Ui};

const CHANGE_SECONDS: f32 = 2.6;
const LOSS: Color = Color::from_hex(0xff9aa6);
pub const STRIP_HEIGHT: f32 = 30.0;
pub const COLUMN_HEIGHT: f32 = 5.0 * 27.0 + 18.0;

pub struct Gauge {
    pub name: Text,
    pub icon: &'static Sprite,
    pub value: i32,
}

/// The four stats and then the mood.
pub fn readings(stats: Stats, mood: i32) -> [Gauge; 5] {
    let [iq, eq, memory, creativity] = Stat::ALL.map(|stat| Gauge {
        name: wording::stat(stat),
        icon: &art::STATS[stat as usize],
        value: stats[stat],
    });
    [iq, eq, memory, creativity, Gauge { name: wording::mood(), icon: art::mood(mood), value: mood }]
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
    ui.add(Node::art(icon, rect.cut_left(28.0, 0.0).inset(3.0)));
    let style = READING.size(17.0).shrunk_to(&number, rect.w - 2.0);
    ui.add(Node::caption(number, rect, style));
}

#[derive(Default)]
pub struct Gauges {
    /// The values when the player last saw them.
    seen: Option<[i32; 5]>,
    changes: [Change; 5],
}

#[derive(Clone, Copy, Default)]
struct Change {
    amount: i32,
    seconds_left: f32,
}

impl Gauges {
    /// Notes what has changed since the gauges were last on screen.
    pub fn catch_up(&mut self, life: &Life, seconds: f32) {
        let now = readings(life.stats, life.mood).map(|gauge| gauge.value);
        let before = self.seen.replace(now).unwrap_or(now);
        for (index, change) in self.changes.iter_mut().enumerate() {
            if now == before {
                change.seconds_left -= seconds;
            } else {
                *change = Change { amount: now[index] - before[index], seconds_left: CHANGE_SECONDS };
            }
        }
    }

    /// With their names, for the main page.
    pub fn column(&mut self, life: &Life, mut area: Rect, seconds: f32, ui: &mut Ui) {
        self.catch_up(life, seconds);
        ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.9))));
        area = area.inset(4.0);
        let bar = area.cut_bottom(10.0, 0.0).centred(area.w - 12.0, 6.0);
        ui.add(Node::picture(bar, Look::Plate(DUSK)));
        ui.add(Node::picture(
            Rect { w: bar.w * life.mood as f32 / BEST_MOOD as f32, ..bar },
            Look::Plate(GOLD),
        ));
        for (index, Gauge { name, icon, value }) in readings(life.stats, life.mood).into_iter().enumerate() {
            let mut row = area.row(index, 5, 0.0);
            self.change(index, Rect { x: row.right() + 8.0, w: 46.0, ..row }, Align::Left, ui);
            ui.add(Node::art(icon, row.cut_left(27.0, 3.0).inset(2.0)));
            ui.add(Node::reading(name, value, row, Look::Text(LABEL.size(15.0))));
        }
    }

    /// Icons and numbers in a row, for pages with less room.
    pub fn strip(&mut self, life: &Life, area: Rect, seconds: f32, ui: &mut Ui) {
        self.catch_up(life, seconds);
        let area = area.centred(430.0, STRIP_HEIGHT);
        for (index, Gauge { name, icon, value }) in readings(life.stats, life.mood).into_iter().enumerate() {
            let rect = area.column(index, 5, 3.0);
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
