//! Turns a pointer, or the ring that keys and pads move, into the rules' one finger.

use crate::games::apples::harvest::rules::code::{SAMPLE_TICKS, Spot};
use crate::games::apples::harvest::rules::ring::Ring;
use crate::games::apples::harvest::rules::thing::within_bounds;
use crate::games::apples::harvest::rules::{Command, Harvest};
use crate::gfx::{Vec2, ease};
use crate::input::{Action, Contact};
use crate::sim::point;
use crate::ui::Ui;

pub struct Finger {
    /// Where it is drawn, which is finer and sooner than the rules have it.
    ring: Ring,
    /// The one that is threading. Any other is ignored until that lifts.
    pointer: Option<u64>,
    /// Every pointer that is down and has been heard of.
    known: Vec<u64>,
    /// The tick at which the rules were last told where it is.
    reported: u32,
    pub is_ring_shown: bool,
}

impl Finger {
    pub fn new(rules: &Harvest) -> Self {
        Self {
            ring: Ring::new(rules.finger),
            pointer: None,
            known: Vec::new(),
            reported: rules.ticks,
            is_ring_shown: false,
        }
    }

    /// In the field.
    pub fn at(&self) -> Vec2 {
        self.ring.at.into()
    }

    /// For a bot's or a recording's finger, which moves in steps.
    pub fn watch(&mut self, rules: &Harvest, seconds: f32) {
        self.is_ring_shown = rules.is_down;
        ease::chase(&mut self.ring.at.x, rules.finger.x, 0.09, seconds);
        ease::chase(&mut self.ring.at.y, rules.finger.y, 0.09, seconds);
    }

    pub fn commands(
        &mut self,
        rules: &Harvest,
        in_field: impl Fn(Vec2) -> Vec2,
        seconds: f32,
        ui: &Ui,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut is_down = rules.is_down;
        for pointer in ui.pointers() {
            // A press just after `Resume` is held back as a possible double tap, and is first heard of when it moves.
            let is_new = match pointer.contact {
                Contact::Down => ui.taps().contains(&pointer.at),
                Contact::Move => !self.known.contains(&pointer.id) && ui.held_at() == Some(pointer.at),
                Contact::Up | Contact::Cancel => false,
            };
            self.known.extend(is_new.then_some(pointer.id));
            let is_pressing = is_new && !is_down;
            if !is_pressing && self.pointer != Some(pointer.id) {
                continue;
            }
            let at = in_field(pointer.at);
            // A cancelled touch has no place that can be trusted.
            if pointer.contact != Contact::Cancel {
                self.ring.at = within_bounds(point(at.x, at.y));
            }
            if is_pressing || pointer.contact != Contact::Move {
                is_down = is_pressing;
                self.pointer = is_pressing.then_some(pointer.id);
                commands.push(self.report(rules));
                commands.extend((!is_down).then_some(Command::LetGo));
            }
        }
        // A pause or a turn of the phone loses a pointer without a word.
        self.pointer.take_if(|id| !ui.is_down(*id));
        self.known.retain(|id| ui.is_down(*id));
        self.is_ring_shown = !ui.device().is_pointer();
        if self.is_ring_shown && self.pointer.is_none() {
            self.ring.steer(
                point(ui.axis(Action::Left, Action::Right), ui.axis(Action::Up, Action::Down)),
                seconds,
                &rules.things,
            );
        }
        if self.pointer.is_none() && !ui.is_on(Action::Confirm) {
            commands.extend((is_down && self.is_ring_shown).then(|| self.report(rules)));
            commands.extend(is_down.then_some(Command::LetGo));
        } else if !is_down || rules.ticks >= self.reported + SAMPLE_TICKS {
            commands.push(self.report(rules));
        }
        commands
    }

    fn report(&mut self, rules: &Harvest) -> Command {
        self.reported = rules.ticks;
        Command::Finger(Spot::nearest(self.ring.at))
    }
}
