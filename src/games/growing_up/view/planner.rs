//! The timetable's page: what it shows. `handling.rs` has what can be done to it.

use super::gauges::{self, Gauge};
use super::handling::{CELL, Handling, Slots, Source, TILE, Tile};
use super::sheet::Sheet;
use super::{art, wording};
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::timetable::{CELLS, DAYS, Pupil, attention};
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::palette::{CREAM, DUSK, GOLD, GREEN, INK, NIGHT, mix};
use crate::gfx::{Align, Color, Rect, Vec2, ease};
use crate::play::pause_corner;
use crate::text::{Text, list, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, icons};

const EMPTY: Color = Color::from_hex(0x4a3390);

struct PlannerLayout {
    forecast: Rect,
    board: Rect,
    days: Rect,
    note: Rect,
    finish: Rect,
    slots: Slots,
}

impl PlannerLayout {
    fn new(screen: Rect, activities: Vec<usize>) -> Self {
        let tall = screen.is_tall();
        let mut area = if tall {
            screen.inset(GAP).centred(440.0, 740.0)
        } else {
            screen.inset(GAP).centred(820.0, 460.0)
        };
        let top = area.cut_top(TOUCH, GAP / 2.0);
        let forecast = if tall {
            area.cut_top(gauges::STRIP_HEIGHT, GAP / 2.0)
        } else {
            top.centred(400.0, gauges::STRIP_HEIGHT)
        };
        let mut tray =
            if tall { area.cut_bottom(area.h * 0.4, GAP / 2.0) } else { area.cut_right(area.w * 0.46, GAP) };
        let finish = tray.cut_bottom(48.0, GAP);
        let note = area.cut_bottom(66.0, GAP / 2.0);
        let mut grid = area.inset(6.0);
        let days = grid.cut_top(20.0, 0.0);
        let across = if tall { 3 } else { 2 };
        let shape = (across, activities.len().div_ceil(across));
        let tiles = activities
            .into_iter()
            .enumerate()
            .map(|(index, activity)| Tile { activity, rect: tray.cell(index, shape, GAP / 2.0) });
        let cells = std::array::from_fn(|cell| grid.cell(cell, (DAYS, CELLS / DAYS), GAP / 2.0));
        Self { forecast, board: area, days, note, finish, slots: Slots { tiles: tiles.collect(), cells } }
    }
}

pub fn page(sheet: &mut Sheet, handling: &mut Handling) -> Vec<Command> {
    let life = sheet.life;
    let screen = sheet.ui.screen();
    let layout = PlannerLayout::new(screen, life.content.offered(life.stage));
    let mut commands = handling.read(&life.timetable, &layout.slots, sheet.cx, sheet.ui);
    sheet.ui.title(text!(growing_up::schedule));
    if sheet.is_tall() {
        sheet.ui.add(Node::caption(
            text!(growing_up::schedule),
            Rect { h: TOUCH, ..screen.inset(GAP) },
            HEADING,
        ));
    }

    let Pupil { stats, mood } = life.forecast();
    let gains = Stats::from_fn(|stat| stats[stat] - life.stats[stat]);
    for (index, Gauge { name, icon, value }) in gauges::readings(gains, mood).into_iter().enumerate() {
        let number = if index < Stat::ALL.len() { gauges::signed(value) } else { Text::verbatim(value) };
        let words = Node::reading(
            text!(growing_up::planned, stat = name),
            &number,
            layout.forecast.column(index, 5, 3.0),
            Look::Unpainted,
        );
        gauges::chip(icon, number, words, sheet.ui);
    }
    for &Tile { activity, rect } in &layout.slots.tiles {
        tile(sheet, handling, activity, rect, mood);
        for place in [icon_in(layout.slots.cells[0]), carried_at(rect.center())] {
            sheet.ui.add(Node::art_to_come(art::icon(life.activity(activity)), place));
        }
    }
    sheet.ui.add(Node::picture(layout.board, Look::Plate(DUSK)));
    for day in 0..DAYS {
        sheet.ui.add(Node::caption(
            wording::day(day),
            layout.days.column(day, DAYS, GAP / 2.0),
            READING.size(15.0),
        ));
    }
    for (index, rect) in layout.slots.cells.into_iter().enumerate() {
        cell(sheet, handling, index, rect, &layout.slots);
    }
    let note = Node::text(note(sheet, handling, &layout.slots, mood), layout.note, BODY);
    sheet.ui.add(note.look(Look::Badge(BODY.size(14.0))).id("note"));

    let left = CELLS - life.timetable.lessons().len();
    if left > 0 {
        let prompt = Node::text(
            text!(growing_up::cells_to_fill, count = left),
            layout.finish,
            READING.color(GOLD).outlined(3.0),
        );
        sheet.ui.add(prompt.id("prompt").pulsing(true));
    }
    let finish = (left == 0)
        .then(|| (Node::primary(text!(growing_up::finish), layout.finish).pulsing(true), Command::Finish));
    let back = (
        Node::icon(text!(common::back), &icons::BACK, Rect { x: GAP, ..pause_corner(screen) }),
        Command::Back,
    );
    commands.extend(sheet.ui.pick(finish.into_iter().chain([back])));
    for (activity, centre) in handling.in_the_air() {
        sheet.ui.add(Node::art(art::icon(life.activity(activity)), carried_at(centre)));
    }
    commands
}

fn icon_in(cell: Rect) -> Rect {
    Rect { h: cell.h - 4.0, ..cell }.inset(7.0)
}

fn carried_at(centre: Vec2) -> Rect {
    Rect::new(centre.x - 30.0, centre.y - 30.0, 60.0, 60.0)
}

/// What `activity` would teach if it were placed next, with no partner.
fn offer(sheet: &Sheet, activity: usize, mood: i32) -> Stats {
    let timetable = &sheet.life.timetable;
    timetable.gains(activity, timetable.lessons().len(), false, mood)
}

fn effects(sheet: &Sheet, activity: usize, mood: i32) -> Text {
    let life = sheet.life;
    let about = life.activity(activity);
    let gains = wording::changes(offer(sheet, activity, mood));
    let changes = list(gains.chain([wording::change(wording::mood(), about.mood)]));
    let partner = partner_of(life, activity).map(|partner| wording::activity(life.activity(partner)));
    text!(
        growing_up::effects,
        activity = wording::activity(about),
        changes,
        partner = partner.unwrap_or_default()
    )
}

fn partner_of(life: &Life, activity: usize) -> Option<usize> {
    life.content.activity_index(&life.activity(activity).partner)
}

fn tile(sheet: &mut Sheet, handling: &Handling, activity: usize, rect: Rect, mood: i32) {
    let about = sheet.life.activity(activity);
    let name = wording::activity(about);
    let on = handling.chosen() == Some(Source::Tile(activity));
    let is_open = !sheet.life.timetable.is_full();
    sheet.ui.add(
        Node::new(Role::Choice { on }, name.clone(), rect, Look::Tile(CREAM))
            .numbered(TILE, activity)
            .enabled(is_open),
    );
    sheet.ui.add(Node::described(effects(sheet, activity, mood), rect).numbered("effects", activity));

    let mut face = Rect { h: rect.h - 4.0, ..rect }.inset(5.0);
    let mut chips = face.cut_bottom(20.0, 0.0);
    sheet.ui.add(Node::art(art::icon(about), face.cut_left(face.w * 0.38, 2.0)));
    let name_style = READING.size(19.0).color(INK).shrunk_to(&name, face.w);
    sheet.ui.add(Node::caption(name, face, name_style));
    let gains = offer(sheet, activity, mood).changes().map(|(stat, gain)| (&art::STATS[stat as usize], gain));
    let all: Vec<_> = gains.chain([(art::mood(if about.mood > 0 { 100 } else { 0 }), about.mood)]).collect();
    let style = READING.size(14.0).color(INK).align(Align::Left);
    let icon = (chips.w / 7.2).min(20.0);
    let width = |change: i32| style.width(&gauges::signed(change)) + 1.0;
    chips = chips.centred(all.iter().map(|(_, change)| 1.3 * icon + width(*change)).sum(), chips.h);
    let spare =
        (chips.w - all.iter().map(|(_, change)| icon + width(*change)).sum::<f32>()) / all.len() as f32;
    for (sprite, change) in all {
        sheet.ui.add(Node::art(sprite, chips.cut_left(icon, 0.0)));
        sheet.ui.add(Node::caption(gauges::signed(change), chips.cut_left(width(change), spare), style));
    }
}

fn cell(sheet: &mut Sheet, handling: &Handling, index: usize, rect: Rect, slots: &Slots) {
    let timetable = &sheet.life.timetable;
    let placed = timetable.turn_of(index).map(|turn| (turn, timetable.lessons()[turn]));
    let contents = match placed {
        Some((_, lesson)) => wording::activity(sheet.life.activity(lesson.activity)),
        None => text!(growing_up::empty_cell),
    };
    let label = reading(&wording::time_of(index), contents);
    let is_partnered = placed.is_some_and(|(_, lesson)| timetable.is_partnered(lesson));
    let color = match placed {
        _ if handling.target(timetable, slots) == Some(index) => GOLD,
        Some(_) if is_partnered => mix(CREAM, GREEN, 0.5),
        Some(_) => CREAM,
        None => EMPTY,
    };
    let role = Role::Choice { on: handling.chosen() == Some(Source::Cell(index)) };
    sheet.ui.add(
        Node::new(role, label, rect, Look::Tile(color))
            .numbered(CELL, index)
            .pulsing(placed.is_none() && handling.chosen().is_some()),
    );
    let Some((turn, lesson)) = placed else { return };

    let picture = Node::art(art::icon(sheet.life.activity(lesson.activity)), icon_in(rect));
    let opacity = if handling.is_lifted(index) { 0.25 } else { 1.0 };
    let since = handling.since_placed(index);
    sheet.ui.add(Node { degrees: 25.0 * ease::quiver(since, 5.0, 0.35), ..picture.fade(opacity) });
    let number = Rect::new(rect.x, rect.y, 20.0, 20.0);
    sheet.ui.add(Node::picture(number, Look::Plate(NIGHT)));
    sheet.ui.add(Node::caption(Text::verbatim(turn + 1), number, SMALL.color(CREAM)));
    if is_partnered {
        sheet.ui.add(Node::art(&art::LINK, Rect::new(rect.right() - 23.0, rect.bottom() - 27.0, 22.0, 22.0)));
    }
}

/// Each pair among the activities on offer.
fn partners(life: &Life, slots: &Slots) -> Text {
    let pair = |tile: &Tile| {
        let partner = partner_of(life, tile.activity).filter(|partner| *partner > tile.activity)?;
        let [first, second] = [tile.activity, partner].map(|index| wording::activity(life.activity(index)));
        Some(text!(growing_up::partner_pair, first, second))
    };
    list(slots.tiles.iter().filter_map(pair))
}

/// The effects of whichever activity has the player's attention, or else how the page works.
fn note(sheet: &Sheet, handling: &Handling, slots: &Slots, mood: i32) -> Text {
    let timetable = &sheet.life.timetable;
    let mut tiles = slots.tiles.iter().map(|tile| tile.activity);
    let heeded = match handling.chosen() {
        Some(Source::Cell(_)) => {
            return text!(growing_up::move_help);
        }
        Some(Source::Tile(activity)) => Some(activity),
        None => tiles.find(|activity| sheet.ui.is_heeded(TILE, *activity)),
    };
    match heeded {
        _ if timetable.is_full() => text!(growing_up::partners, pairs = partners(sheet.life, slots)),
        Some(activity) => effects(sheet, activity, mood),
        None if timetable.lessons().is_empty() => {
            text!(growing_up::place_help)
        }
        None => text!(growing_up::attention, percent = attention(mood)),
    }
}
