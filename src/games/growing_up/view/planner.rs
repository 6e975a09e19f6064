//! The timetable's page: what it shows. `handling.rs` has what can be done to it.

use super::handling::{CELL, Handling, Slots, Source, TILE};
use super::sheet::Sheet;
use super::{art, gauges};
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::content::{self, ACTIVITIES};
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::timetable::{CELLS, DAYS, attention};
use crate::gfx::palette::{CREAM, DUSK, GOLD, GREEN, INK, NIGHT, mix};
use crate::gfx::{Align, Color, Rect, Vec2, ease};
use crate::play::pause_corner;
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, icons};

const DAY_NAMES: [&str; DAYS] = ["Monday", "Tuesday", "Wednesday", "Thursday"];
const TIMES: [&str; 3] = ["morning", "afternoon", "evening"];
const EMPTY: Color = Color::from_hex(0x4a3390);

struct Plan {
    forecast: Rect,
    board: Rect,
    days: Rect,
    note: Rect,
    finish: Rect,
    slots: Slots,
}

impl Plan {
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
        let (finish, note) = (tray.cut_bottom(48.0, GAP), area.cut_bottom(66.0, GAP / 2.0));
        let mut grid = area.inset(6.0);
        let days = grid.cut_top(20.0, 0.0);
        let across = if tall { 3 } else { 2 };
        let shape = (across, activities.len().div_ceil(across));
        let tiles = activities
            .into_iter()
            .enumerate()
            .map(|(index, activity)| (activity, tray.cell(index, shape, GAP / 2.0)));
        let cells = std::array::from_fn(|cell| grid.cell(cell, (DAYS, CELLS / DAYS), GAP / 2.0));
        Self { forecast, board: area, days, note, finish, slots: Slots { tiles: tiles.collect(), cells } }
    }
}

pub fn page(sheet: &mut Sheet, handling: &mut Handling) -> Vec<Command> {
    let (life, screen) = (sheet.life, sheet.ui.screen());
    let plan = Plan::new(screen, life.stage.activities());
    let mut commands = handling.read(&life.timetable, &plan.slots, sheet.cx, sheet.ui);
    sheet.ui.title("Schedule");
    if sheet.is_tall() {
        sheet.ui.add(Node::caption("Schedule", Rect { h: TOUCH, ..screen.inset(GAP) }, HEADING));
    }

    let (stats, mood) = life.timetable.forecast(life.stats, life.mood);
    let gains = Stats::from_fn(|stat| stats[stat] - life.stats[stat]);
    for (index, (name, icon, value)) in gauges::readings(gains, mood).into_iter().enumerate() {
        let number = if index < Stat::ALL.len() { format!("{value:+}") } else { value.to_string() };
        let words = Node::reading(
            &format!("Planned {name}"),
            &number,
            plan.forecast.column(index, 5, 3.0),
            Look::Unpainted,
        );
        gauges::chip(icon, number, words, sheet.ui);
    }
    for &(activity, rect) in &plan.slots.tiles {
        tile(sheet, handling, activity, rect, mood);
        for place in [icon_in(plan.slots.cells[0]), carried_at(rect.center())] {
            sheet.ui.add(Node::art_to_come(art::icon(activity), place));
        }
    }
    sheet.ui.add(Node::picture(plan.board, Look::Plate(DUSK)));
    for (day, name) in DAY_NAMES.iter().enumerate() {
        sheet.ui.add(Node::caption(&name[..3], plan.days.column(day, DAYS, GAP / 2.0), READING.size(15.0)));
    }
    for (index, rect) in plan.slots.cells.into_iter().enumerate() {
        cell(sheet, handling, index, rect, &plan.slots);
    }
    let note = Node::text(note(sheet, handling, &plan.slots, mood), plan.note, BODY);
    sheet.ui.add(note.look(Look::Badge(BODY.size(14.0))).id("note"));

    let left = CELLS - life.timetable.lessons().len();
    if left > 0 {
        let prompt = Node::text(
            format!("Fill the timetable: {left} to go"),
            plan.finish,
            READING.color(GOLD).outlined(3.0),
        );
        sheet.ui.add(prompt.id("prompt").pulsing(true));
    }
    let finish = (left == 0).then(|| (Node::primary("Finish", plan.finish).pulsing(true), Command::Finish));
    let back = (Node::icon("Back", &icons::BACK, Rect { x: GAP, ..pause_corner(screen) }), Command::Back);
    commands.extend(sheet.ui.pick(finish.into_iter().chain([back])));
    for (activity, centre) in handling.in_the_air() {
        sheet.ui.add(Node::art(art::icon(activity), carried_at(centre)));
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

fn effects(sheet: &Sheet, activity: usize, mood: i32) -> String {
    let (gains, about) = (gauges::in_words(offer(sheet, activity, mood)), &ACTIVITIES[activity]);
    let partner = content::activity(&about.partner).map_or("", |partner| &ACTIVITIES[partner].name);
    let gains = if gains.is_empty() { gains } else { gains + ", " };
    format!("{}: {gains}Mood {:+}. Pays half as much again on a day with {partner}.", about.name, about.mood)
}

fn tile(sheet: &mut Sheet, handling: &Handling, activity: usize, rect: Rect, mood: i32) {
    let (about, on) = (&ACTIVITIES[activity], handling.chosen() == Some(Source::Tile(activity)));
    let is_open = !sheet.life.timetable.is_full();
    sheet.ui.add(
        Node::new(Role::Choice { on }, &about.name, rect, Look::Tile(CREAM))
            .numbered(TILE, activity)
            .enabled(is_open),
    );
    sheet.ui.add(Node::described(effects(sheet, activity, mood), rect).numbered("effects", activity));

    let mut face = Rect { h: rect.h - 4.0, ..rect }.inset(5.0);
    let mut chips = face.cut_bottom(20.0, 0.0);
    sheet.ui.add(Node::art(art::icon(activity), face.cut_left(face.w * 0.38, 2.0)));
    sheet.ui.add(Node::caption(
        &about.name,
        face,
        READING.size(19.0).color(INK).shrunk_to(&about.name, face.w),
    ));
    let gains = offer(sheet, activity, mood).changes().map(|(stat, gain)| (&art::STATS[stat as usize], gain));
    let all: Vec<_> = gains.chain([(art::mood(if about.mood > 0 { 100 } else { 0 }), about.mood)]).collect();
    let (style, icon) = (READING.size(14.0).color(INK).align(Align::Left), (chips.w / 7.2).min(20.0));
    let width = |change: i32| style.width(&format!("{change:+}")) + 1.0;
    chips = chips.centred(all.iter().map(|(_, change)| 1.3 * icon + width(*change)).sum(), chips.h);
    let spare =
        (chips.w - all.iter().map(|(_, change)| icon + width(*change)).sum::<f32>()) / all.len() as f32;
    for (sprite, change) in all {
        sheet.ui.add(Node::art(sprite, chips.cut_left(icon, 0.0)));
        sheet.ui.add(Node::caption(format!("{change:+}"), chips.cut_left(width(change), spare), style));
    }
}

fn cell(sheet: &mut Sheet, handling: &Handling, index: usize, rect: Rect, slots: &Slots) {
    let timetable = &sheet.life.timetable;
    let placed = timetable.turn_of(index).map(|turn| (turn, timetable.lessons()[turn]));
    let contents = placed.map_or("empty", |(_, lesson)| &ACTIVITIES[lesson.activity].name);
    let label = format!("{} {}: {contents}", DAY_NAMES[index % DAYS], TIMES[index / DAYS]);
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

    let picture = Node::art(art::icon(lesson.activity), icon_in(rect));
    let (opacity, since) = (if handling.is_lifted(index) { 0.25 } else { 1.0 }, handling.since_placed(index));
    sheet.ui.add(Node { degrees: 25.0 * ease::quiver(since, 5.0, 0.35), ..picture.fade(opacity) });
    let number = Rect::new(rect.x, rect.y, 20.0, 20.0);
    sheet.ui.add(Node::picture(number, Look::Plate(NIGHT)));
    sheet.ui.add(Node::caption((turn + 1).to_string(), number, SMALL.color(CREAM)));
    if is_partnered {
        sheet.ui.add(Node::art(&art::LINK, Rect::new(rect.right() - 23.0, rect.bottom() - 27.0, 22.0, 22.0)));
    }
}

/// Each pair among the activities on offer.
fn partners(slots: &Slots) -> String {
    let pair = |&(activity, _): &(usize, Rect)| {
        let partner =
            content::activity(&ACTIVITIES[activity].partner).filter(|partner| *partner > activity)?;
        Some(format!("{} and {}", ACTIVITIES[activity].name, ACTIVITIES[partner].name))
    };
    slots.tiles.iter().filter_map(pair).collect::<Vec<_>>().join(", ")
}

/// The effects of whichever activity has the player's attention, or else how the page works.
fn note(sheet: &Sheet, handling: &Handling, slots: &Slots, mood: i32) -> String {
    let timetable = &sheet.life.timetable;
    let mut tiles = slots.tiles.iter().map(|(activity, _)| *activity);
    let heeded = match handling.chosen() {
        Some(Source::Cell(_)) => {
            return "Choose a cell to move it to. It keeps its turn in the week.".to_owned();
        }
        Some(Source::Tile(activity)) => Some(activity),
        None => tiles.find(|activity| sheet.ui.is_heeded(TILE, *activity)),
    };
    match heeded {
        _ if timetable.is_full() => format!("Partners pay more on the same day: {}.", partners(slots)),
        Some(activity) => effects(sheet, activity, mood),
        None if timetable.lessons().is_empty() => {
            "Drag an activity into a cell, or choose one and then the other. Repeats pay less.".to_owned()
        }
        None => format!(
            "In this mood the next activity teaches {}% of its worth. Rest and play lift it.",
            attention(mood)
        ),
    }
}
