//! The timetable's page: where its parts go, its forecast and its buttons. `handling.rs` has the dragging.

use super::forecast::Forecast;
use super::gauges::{self, Gauge};
use super::handling::{Handling, Slots, Tile};
use super::sheet::Sheet;
use super::{art, cells, planner_note, tray, wording};
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::stats::Stat;
use crate::games::growing_up::rules::teaching::Pupil;
use crate::games::growing_up::rules::timetable::{CELLS, DAYS};
use crate::gfx::palette::{DUSK, GOLD, ORANGE, VIOLET};
use crate::gfx::{Rect, Vec2};
use crate::play::pause_corner;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, HEADING, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, icons};

const TOOL_WIDTH: f32 = 58.0;

struct PlannerLayout {
    forecast: Rect,
    board: Rect,
    days: Rect,
    times: Rect,
    note: Rect,
    finish: Rect,
    slots: Slots,
}

impl PlannerLayout {
    fn new(screen: Rect, activities: &[usize]) -> Self {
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
        let finish = tray.cut_bottom(54.0, GAP);
        let note = area.cut_bottom(66.0, GAP / 2.0);
        let mut grid = area.inset(6.0);
        let mut times = grid.cut_left(20.0, 3.0);
        let days = grid.cut_top(20.0, 0.0);
        times.cut_top(days.h, 0.0);
        let across = if tall { 3 } else { 2 };
        let shape = (across, activities.len().div_ceil(across));
        let tiles = activities
            .iter()
            .enumerate()
            .map(|(index, &activity)| Tile { activity, rect: tray.cell(index, shape, GAP / 2.0) });
        let cells = std::array::from_fn(|cell| grid.cell(cell, (DAYS, CELLS / DAYS), GAP / 2.0));
        Self {
            forecast,
            board: area,
            days,
            times,
            note,
            finish,
            slots: Slots { tiles: tiles.collect(), cells },
        }
    }
}

pub fn page(sheet: &mut Sheet, handling: &mut Handling) -> Vec<Command> {
    let life = sheet.life;
    let screen = sheet.ui.screen();
    let layout = PlannerLayout::new(screen, life.timetable.offered());
    let mut commands = handling.read(&life.timetable, &layout.slots, sheet.cx, sheet.ui);
    sheet.ui.title(text!(growing_up::schedule));
    if sheet.is_tall() {
        sheet.ui.add(Node::caption(
            text!(growing_up::schedule),
            Rect { h: TOUCH, ..screen.inset(GAP) },
            HEADING,
        ));
    }

    let forecast = &Forecast::of(life);
    totals(sheet, forecast.after(), layout.forecast);
    for &Tile { activity, rect } in &layout.slots.tiles {
        tray::tile(sheet, forecast, handling, activity, rect);
        for place in [cells::icon_in(layout.slots.cells[0]), carried_at(rect.center())] {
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
    for (row, sprite) in art::TIMES.iter().enumerate() {
        sheet.ui.add(Node::art(sprite, layout.times.row(row, art::TIMES.len(), 0.0)));
    }
    cells::show(sheet, forecast, handling, &layout.slots);
    planner_note::show(sheet, forecast, handling, layout.note);

    let mut foot = layout.finish;
    if !life.content.is_first_edition() {
        commands.extend(tools(sheet, handling, &mut foot));
    }
    let left = CELLS - life.timetable.lessons().len();
    if left > 0 {
        let style = READING.size(18.0).color(GOLD).outlined(3.0);
        let prompt = Node::text(text!(growing_up::cells_to_fill, count = left), foot, style);
        sheet.ui.add(prompt.id("prompt").pulsing(true));
    }
    let finish =
        (left == 0).then(|| (Node::primary(text!(growing_up::finish), foot).pulsing(true), Command::Finish));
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

/// What the week would add to each stat, and where it would leave the mood and the closeness.
fn totals(sheet: &mut Sheet, after: Pupil, area: Rect) {
    let life = sheet.life;
    let gauges = gauges::readings(life, Pupil { stats: after.stats.since(life.stats), ..after });
    let count = gauges.len();
    for (index, Gauge { name, icon, value }) in gauges.into_iter().enumerate() {
        let number = if index < Stat::ALL.len() { gauges::signed(value) } else { Text::verbatim(value) };
        let name = text!(growing_up::planned, stat = name);
        let words = Node::reading(name, &number, area.column(index, count, 3.0), Look::Unpainted);
        gauges::chip(icon, number, words, sheet.ui);
    }
}

/// `Undo` and `Push`, which take the left of `row`.
fn tools(sheet: &mut Sheet, handling: &mut Handling, row: &mut Rect) -> Option<Command> {
    let timetable = &sheet.life.timetable;
    let cell = handling.lesson_in_mind(timetable);
    let on = cell.is_some_and(|cell| timetable.is_pushed(cell));
    let [undo, push] = [(); 2].map(|()| row.cut_left(TOOL_WIDTH, 6.0));
    let undo = Node::button(text!(growing_up::undo), undo).look(Look::Tile(VIOLET));
    let push = Node::new(
        Role::Choice { on },
        text!(growing_up::push),
        push,
        Look::Tile(if on { ORANGE } else { VIOLET }),
    );
    let wants_undo = sheet.ui.picture_tile(undo.enabled(cell.is_some()), &art::UNDO);
    let wants_push = sheet.ui.picture_tile(push.enabled(cell.is_some()), &art::PUSH);
    let cell = cell.filter(|_| wants_undo || wants_push)?;
    handling.let_go();
    Some(if wants_undo { Command::TakeOut(cell) } else { Command::Push(cell) })
}

fn carried_at(centre: Vec2) -> Rect {
    Rect::new(centre.x - 30.0, centre.y - 30.0, 60.0, 60.0)
}
