//! The twelve cells of the planner. Each shows what its lesson gives, or what the one in hand would.

use super::forecast::{Forecast, Outlook};
use super::handling::{CELL, Handling, Slots, Source};
use super::sheet::Sheet;
use super::{art, gauges, wording};
use crate::games::growing_up::rules::content::Activity;
use crate::games::growing_up::rules::timetable::{CELLS, Lesson};
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, NIGHT, ORANGE, TEAL, mix};
use crate::gfx::{Color, Rect, Sprite, ease};
use crate::text::{Text, reading, text};
use crate::ui::theme::{READING, SMALL};
use crate::ui::{Layout, Look, Node, Role};

const EMPTY: Color = Color::from_hex(0x4a3390);
const BADGE: f32 = 22.0;

pub fn icon_in(cell: Rect) -> Rect {
    Rect { h: cell.h - 4.0, ..cell }.inset(7.0)
}

pub fn show(sheet: &mut Sheet, forecast: &Forecast, handling: &Handling, slots: &Slots) {
    let life = sheet.life;
    let previews: [_; CELLS] = std::array::from_fn(|cell| match handling.chosen()? {
        Source::Tile(activity) => Some(forecast.preview(Lesson { activity, cell })?.stats.total()),
        Source::Cell(_) => None,
    });
    let [least, most] = [previews.iter().flatten().min(), previews.iter().flatten().max()];
    for (cell, rect) in slots.cells.into_iter().enumerate() {
        button(sheet, handling, cell, slots);
        if let Some(lesson) = life.timetable.lesson_in(cell) {
            contents(sheet, forecast, handling, lesson, rect);
        } else if let Some(total) = previews[cell] {
            let is_best = Some(&total) == most && most != least;
            let style = if is_best { READING.size(28.0).color(GREEN) } else { READING.size(19.0) };
            sheet.ui.add(Node::caption(
                gauges::signed(total),
                Rect { h: rect.h - 4.0, ..rect },
                style.outlined(2.0),
            ));
        }
    }
}

fn button(sheet: &mut Sheet, handling: &Handling, cell: usize, slots: &Slots) {
    let timetable = &sheet.life.timetable;
    let lesson = timetable.lesson_in(cell);
    let name = lesson.map(|lesson| wording::activity(sheet.life.activity(lesson.activity)));
    let contents = match name {
        Some(activity) if timetable.is_fixed(cell) => text!(growing_up::fixed_cell, activity),
        Some(activity) if timetable.is_pushed(cell) => text!(growing_up::pushed_cell, activity),
        Some(activity) => activity,
        None => text!(growing_up::empty_cell),
    };
    let color = match lesson {
        _ if handling.target(timetable, slots) == Some(cell) => GOLD,
        _ if timetable.is_fixed(cell) => TEAL,
        _ if timetable.is_pushed(cell) => mix(CREAM, ORANGE, 0.7),
        Some(lesson) if timetable.is_partnered(lesson) => mix(CREAM, GREEN, 0.5),
        Some(_) => CREAM,
        None => EMPTY,
    };
    let role = Role::Choice { on: handling.chosen() == Some(Source::Cell(cell)) };
    let node =
        Node::new(role, reading(&wording::time_of(cell), contents), slots.cells[cell], Look::Tile(color));
    sheet.ui.add(node.numbered(CELL, cell).pulsing(lesson.is_none() && handling.chosen().is_some()));
}

fn contents(sheet: &mut Sheet, forecast: &Forecast, handling: &Handling, lesson: Lesson, rect: Rect) {
    let life = sheet.life;
    let (timetable, cell) = (&life.timetable, lesson.cell);
    let Some(Outlook { turn, change, is_skipped }) = forecast.outlook(cell) else { return };
    let activity = life.activity(lesson.activity);
    let place = icon_in(rect);
    if timetable.is_fixed(cell) {
        return happening(sheet, activity, place);
    }
    let picture = Node::art(art::icon(activity), place);
    let opacity = if handling.is_lifted(cell) || is_skipped { 0.25 } else { 1.0 };
    let degrees = 25.0 * ease::quiver(handling.since_placed(cell), 5.0, 0.35);
    sheet.ui.add(Node { degrees, ..picture.fade(opacity) });
    let (right, foot) = (rect.right() - BADGE - 1.0, rect.bottom() - BADGE - 5.0);
    let badges: [(&'static Sprite, bool, Rect); 3] = [
        (&art::LINK, timetable.is_partnered(lesson), Rect::new(right, foot, BADGE, BADGE)),
        (&art::PUSH, timetable.is_pushed(cell), Rect::new(right, rect.y + 1.0, BADGE, BADGE)),
        (&art::DOOR, is_skipped, icon_in(rect)),
    ];
    for (sprite, _, place) in badges.into_iter().filter(|(_, applies, _)| *applies) {
        sheet.ui.add(Node::art(sprite, place));
    }
    let number = Rect::new(rect.x, rect.y, 20.0, 20.0);
    sheet.ui.add(Node::picture(number, Look::Plate(NIGHT)));
    sheet.ui.add(Node::caption(Text::verbatim(turn + 1), number, SMALL.color(CREAM)));
    let gain = Rect::new(rect.x + 1.0, foot + 2.0, 32.0, 20.0);
    sheet.ui.add(Node::caption(gauges::signed(change.stats.total()), gain, READING.size(16.0).outlined(2.5)));
}

/// With its name, where the cell has room for that as well as the picture.
fn happening(sheet: &mut Sheet, activity: &Activity, mut place: Rect) {
    let name = wording::activity(activity);
    let style = READING.size(14.0).color(INK);
    let width = place.w + 10.0;
    let height = style.wrap(&name, width).len() as f32 * style.line_height();
    let is_whole = name.split(' ').all(|word| style.width(word) <= width);
    if is_whole && place.h - height >= 28.0 {
        let row = place.cut_bottom(height - 3.0, 0.0);
        sheet.ui.add(Node::caption(name, Rect { x: row.x - 5.0, w: width, h: height, ..row }, style));
    }
    sheet.ui.add(Node::art(art::icon(activity), place));
}
