//! Keeps the second half of a double tap from acting on whatever the first half brought up.
//!
//! A press is ignored only if it repeats the last one (the same key, or a place nearby) and would
//! have meant something else on the screen that the last one was aimed at.

use super::Node;
use super::theme::TOUCH;
use crate::gfx::Vec2;
use crate::input::{Action, Press};

/// A press this soon after another, and this near, may be a repeat.
const REPEAT_SECONDS: f32 = 0.6;
const NEAR: f32 = TOUCH;
/// Nobody reads a page in less than this.
const DOUBLE_PRESS_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// Always without `repeat`. The rest of a press tells Space from Enter, and both from a pad.
    Key(Press),
    Place(Vec2),
}

struct LastPress {
    source: Source,
    age: f32,
    /// Frames that have ended since it took effect.
    frames: u32,
    /// The controls that were showing, and the one that it landed on.
    controls: Vec<Node>,
    target: Option<Node>,
    has_screen_changed: bool,
    /// Whether it repeated the one before at once.
    is_double: bool,
}

#[derive(Default)]
pub struct Guard {
    last: Option<LastPress>,
}

impl Guard {
    /// Says whether a press should count. `target` is the control that it lands on, among `nodes`.
    pub fn admits(&mut self, source: Source, target: Option<&Node>, nodes: &[Node]) -> bool {
        if let Some(last) = &mut self.last
            && last.is_repeated_by(source)
            && !last.offered(source, target, nodes)
        {
            // Someone who is still drumming has not read the question.
            if target.map_or_else(|| nodes.iter().any(|node| node.is_answer), |node| node.is_answer) {
                last.source = source;
                last.age = 0.0;
            }
            return false;
        }
        let is_double = self.last.as_ref().is_some_and(|last| {
            last.is_repeated_by(source) && last.age < DOUBLE_PRESS_SECONDS && !last.is_double
        });
        self.last = Some(LastPress {
            is_double,
            source,
            age: 0.0,
            frames: 0,
            controls: nodes.iter().filter(|node| node.role.is_control()).cloned().collect(),
            target: target.cloned(),
            has_screen_changed: false,
        });
        true
    }

    /// A button acts when it is let go, so the wait begins again then.
    pub fn note_release(&mut self) {
        if let Some(last) = &mut self.last {
            last.age = 0.0;
            last.frames = 0;
        }
    }

    pub fn note_new_screen(&mut self) {
        if let Some(last) = &mut self.last {
            last.has_screen_changed = true;
        }
    }

    /// The player has done something else, so their next press is no repeat.
    pub fn reset(&mut self) {
        self.last = None;
    }

    pub fn end_frame(&mut self, seconds: f32) {
        if let Some(last) = &mut self.last {
            last.age += seconds;
            last.frames += 1;
        }
        self.last.take_if(|last| last.age >= REPEAT_SECONDS);
    }

    pub fn is_double_press(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.is_double)
    }

    pub fn is_watching(&self) -> bool {
        self.last.is_some()
    }
}

impl LastPress {
    fn is_repeated_by(&self, source: Source) -> bool {
        match (self.source, source) {
            (Source::Place(before), Source::Place(now)) => before.distance(now) <= NEAR,
            (before, now) => before == now,
        }
    }

    /// Whether the screen that this press was aimed at offered the same thing to a press from `source`.
    fn offered(&self, source: Source, target: Option<&Node>, nodes: &[Node]) -> bool {
        // What a press brings up is declared a frame later, so until then the list is out of date.
        let may_change_screen = match &self.target {
            Some(node) => !node.instant,
            None => matches!(self.source, Source::Key(Press { action: Action::Back | Action::Pause, .. })),
        };
        if self.has_screen_changed || may_change_screen && self.frames == 1 {
            return false;
        }
        match (source, target) {
            // The focus may have moved on by itself, as it does in the timetable, but not for want of its button.
            (Source::Key(_), _)
                if self.target.as_ref().is_some_and(|was| nodes.iter().all(|node| node.id != was.id)) =>
            {
                false
            }
            (Source::Key(_), Some(target)) => self.controls.iter().any(|node| means_the_same(node, target)),
            (Source::Key(_), None) => self.target.is_none(),
            (Source::Place(at), _) => {
                match (self.controls.iter().rfind(|node| node.rect.contains(at)), target) {
                    (Some(before), Some(now)) => means_the_same(before, now),
                    (before, now) => before.is_none() && now.is_none(),
                }
            }
        }
    }
}

/// A button with new words, such as a higher price, is a new offer. A control for play is not.
fn means_the_same(before: &Node, now: &Node) -> bool {
    before.id == now.id && (now.instant || before.label == now.label)
}
