//! Moving activities into the timetable: by dragging, or by choosing one thing and then another.

use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::timetable::{CELLS, Lesson, Timetable};
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::{Rect, Vec2, ease};
use crate::input::{Contact, Device, Pointer};
use crate::scene::Context;
use crate::ui::{Layout, Ui};

/// The kinds of node that stand for the activities on offer, and for the timetable's cells.
pub const TILE: &str = "tile";
pub const CELL: &str = "cell";

/// A pointer that moves less than this is tapping.
const DRAG_DISTANCE: f32 = 8.0;
/// The share of a cell's width and height within which a drop counts.
const CENTRAL: f32 = 0.7;
const FLIGHT_SECONDS: f32 = 0.25;

pub struct Slots {
    pub tiles: Vec<Tile>,
    pub cells: [Rect; CELLS],
}

/// An activity on offer.
pub struct Tile {
    pub activity: usize,
    pub rect: Rect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// An activity's tile.
    Tile(usize),
    Cell(usize),
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: u64,
    source: Source,
    activity: usize,
    /// The middle of where it came from.
    home: Vec2,
    grabbed_at: Vec2,
    /// Where it is, once it has moved far enough to be a drag.
    at: Option<Vec2>,
}

#[derive(Default)]
pub struct Handling {
    chosen: Option<Source>,
    drag: Option<Drag>,
    returning: Option<Flight>,
    placed: Option<Placed>,
}

/// A drag that came to nothing, on its way home.
#[derive(Clone, Copy)]
struct Flight {
    drag: Drag,
    seconds: f32,
}

/// The cell last filled.
#[derive(Clone, Copy)]
struct Placed {
    cell: usize,
    seconds_ago: f32,
}

impl Handling {
    pub fn read(
        &mut self,
        timetable: &Timetable,
        slots: &Slots,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Command> {
        let has_just_filled =
            timetable.is_full() && self.placed.is_some_and(|placed| placed.seconds_ago == 0.0);
        if has_just_filled && ui.focused_number(TILE).is_some() {
            ui.refocus();
        }
        if let Some(flight) = &mut self.returning {
            flight.seconds += cx.seconds;
        }
        self.returning.take_if(|flight| flight.seconds >= FLIGHT_SECONDS);
        if let Some(placed) = &mut self.placed {
            placed.seconds_ago += cx.seconds;
        }
        if ui.spectating {
            return Vec::new();
        }
        // Its release may have come during a pause, or with the window out of focus.
        self.drag.take_if(|drag| !ui.is_down(drag.pointer) && ui.pointers().is_empty());
        let mut commands = Vec::new();
        let mut dragged = false;
        for &pointer in ui.pointers() {
            dragged |= self.follow(pointer, timetable, slots, cx, &mut commands);
        }
        // A drag that ends where it began must not also count as a tap.
        if !dragged {
            for activity in ui.activated(TILE) {
                self.choose_tile(activity, timetable, ui);
            }
            commands.extend(
                ui.activated(CELL).into_iter().filter_map(|cell| self.choose_cell(cell, timetable, ui)),
            );
        }
        commands
    }

    pub fn note_placed(&mut self, cell: usize) {
        self.placed = Some(Placed { cell, seconds_ago: 0.0 });
    }

    /// The lesson that `Undo` and `Push` act on: the one that is chosen, or else the last placed.
    pub fn lesson_in_mind(&self, timetable: &Timetable) -> Option<usize> {
        match self.chosen {
            Some(Source::Cell(cell)) => (!timetable.is_fixed(cell)).then_some(cell),
            _ => timetable.placed().next_back().map(|lesson| lesson.cell),
        }
    }

    pub fn let_go(&mut self) {
        self.chosen = None;
    }

    /// What the player has in hand.
    pub fn chosen(&self) -> Option<Source> {
        self.drag.filter(|drag| drag.at.is_some()).map(|drag| drag.source).or(self.chosen)
    }

    /// The cell that would take what is being dragged, if it were let go now.
    pub fn target(&self, timetable: &Timetable, slots: &Slots) -> Option<usize> {
        let Drag { source, at, .. } = self.drag?;
        let cell = slots.cells.iter().position(|cell| {
            at.is_some_and(|at| cell.centred(cell.w * CENTRAL, cell.h * CENTRAL).contains(at))
        })?;
        command(source, cell, timetable).map(|_| cell)
    }

    pub fn is_lifted(&self, cell: usize) -> bool {
        let away = self.drag.into_iter().chain(self.returning.map(|flight| flight.drag));
        away.filter(|drag| drag.at.is_some()).any(|drag| drag.source == Source::Cell(cell))
    }

    pub fn since_placed(&self, cell: usize) -> f32 {
        self.placed.filter(|placed| placed.cell == cell).map_or(f32::MAX, |placed| placed.seconds_ago)
    }

    /// Each activity that is being dragged or is flying home, and where it is.
    pub fn in_the_air(&self) -> impl Iterator<Item = (usize, Vec2)> {
        let all = self.drag.map(|drag| Flight { drag, seconds: 0.0 }).into_iter().chain(self.returning);
        all.filter_map(|Flight { drag, seconds }| {
            Some((drag.activity, drag.at?.lerp(drag.home, ease::smooth(seconds / FLIGHT_SECONDS))))
        })
    }

    /// Says whether this was part of a drag.
    fn follow(
        &mut self,
        pointer: Pointer,
        timetable: &Timetable,
        slots: &Slots,
        cx: &mut Context,
        commands: &mut Vec<Command>,
    ) -> bool {
        if pointer.contact == Contact::Down && self.drag.is_none_or(|drag| drag.pointer == pointer.id) {
            self.drag = grab(pointer, timetable, slots);
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.pointer == pointer.id) else { return false };
        if drag.at.is_none() && pointer.at.distance(drag.grabbed_at) > DRAG_DISTANCE {
            drag.at = Some(pointer.at);
            self.chosen = None;
            cx.audio.play(SOUNDS.sound("lift"));
        }
        drag.at = drag.at.and(Some(pointer.at));
        let drag = *drag;
        if matches!(pointer.contact, Contact::Up | Contact::Cancel) {
            match self.target(timetable, slots).filter(|_| pointer.contact == Contact::Up) {
                Some(cell) => commands.extend(command(drag.source, cell, timetable)),
                None if drag.at.is_some() => {
                    self.returning = Some(Flight { drag, seconds: 0.0 });
                    cx.audio.play(SOUNDS.sound("return"));
                }
                None => {}
            }
            self.drag = None;
        }
        drag.at.is_some()
    }

    /// With keys or a pad, the focus goes on ahead to an empty cell.
    fn choose_tile(&mut self, activity: usize, timetable: &Timetable, ui: &mut Ui) {
        self.chosen = Some(Source::Tile(activity)).filter(|source| self.chosen != Some(*source));
        let empty = (0..CELLS).find(|cell| timetable.turn_of(*cell).is_none());
        if let (Some(_), Some(cell), Device::Keyboard | Device::Gamepad) = (self.chosen, empty, ui.device()) {
            ui.focus_on(CELL, cell);
        }
    }

    fn choose_cell(&mut self, cell: usize, timetable: &Timetable, ui: &mut Ui) -> Option<Command> {
        let chosen = self.chosen.take();
        let command = chosen.and_then(|source| command(source, cell, timetable));
        match command {
            Some(Command::Place(lesson)) => ui.focus_on(TILE, lesson.activity),
            None if chosen != Some(Source::Cell(cell)) => {
                self.chosen = timetable.turn_of(cell).map(|_| Source::Cell(cell))
            }
            _ => {}
        }
        command
    }
}

fn grab(pointer: Pointer, timetable: &Timetable, slots: &Slots) -> Option<Drag> {
    let tiles = slots
        .tiles
        .iter()
        .filter(|_| !timetable.is_full())
        .map(|&Tile { activity, rect }| (Source::Tile(activity), activity, rect));
    let placed = timetable
        .placed()
        .map(|lesson| (Source::Cell(lesson.cell), lesson.activity, slots.cells[lesson.cell]));
    let (source, activity, rect) = tiles.chain(placed).find(|(.., rect)| rect.contains(pointer.at))?;
    Some(Drag {
        pointer: pointer.id,
        source,
        activity,
        home: rect.center(),
        grabbed_at: pointer.at,
        at: None,
    })
}

/// What putting `source` in `cell` would mean, if it is allowed.
fn command(source: Source, cell: usize, timetable: &Timetable) -> Option<Command> {
    match source {
        Source::Tile(activity) => {
            timetable.turn_of(cell).is_none().then_some(Command::Place(Lesson { activity, cell }))
        }
        Source::Cell(from) => {
            let can_move = from != cell && !timetable.is_fixed(from) && !timetable.is_fixed(cell);
            can_move.then_some(Command::Shift { from, to: cell })
        }
    }
}
