//! Decides when a run holds still for a newcomer, and which lesson is showing.

use super::contract::{Lesson, ModeInfo, has_score};
use super::driver::Session;
use super::screens::{gesture, lesson};
use crate::gfx::Rect;
use crate::save::Standings;
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::TOUCH;
use crate::ui::{Layout, Node, Ui};

const LESSON_SECONDS: f32 = 4.0;
/// A lesson that a run's end cuts shorter than this comes again.
const SEEN_SECONDS: f32 = 2.0;
const FADE_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Coach {
    unseen: Vec<&'static Lesson>,
    showing: Option<Showing>,
    is_holding: bool,
    /// The lesson that was shown last, at which the pause screen's help opens.
    pub latest: Option<&'static str>,
    /// The id of a lesson that has just been seen, for whoever has the save to take.
    pub newly_seen: Option<&'static str>,
    /// Where words would now hide neither the play nor a lesson.
    pub free_room: Rect,
    seconds: f32,
}

struct Showing {
    lesson: &'static Lesson,
    age: f32,
}

impl Coach {
    /// If this is the player's first run of the mode, it is taken to the moment at which it holds still.
    pub fn new(session: &mut dyn Session, is_resumed: bool, standings: &Standings) -> Self {
        let mode = session.about().mode;
        let unseen = mode.lessons.iter().filter(|lesson| !standings.has_seen(lesson.id)).collect();
        let is_holding = !is_resumed && is_newcomer(mode, standings) && session.skip_to_first_hold();
        Self { unseen, is_holding, ..Self::default() }
    }

    pub fn is_holding(&self) -> bool {
        self.is_holding
    }

    /// Declares this frame's lesson and gestures, over the view's own interface.
    pub fn update(&mut self, session: &dyn Session, cx: &Context, ui: &mut Ui) {
        self.seconds += cx.seconds;
        let Some(first) = session.about().mode.lessons.first() else { return };
        if self.is_holding && ui.any_press() {
            self.is_holding = false;
            // It has done its job, and would now be in the way.
            self.showing = None;
            self.note_seen(first);
        }
        let is_new =
            self.is_holding || self.showing.as_ref().is_some_and(|showing| showing.lesson.id == first.id);
        let teaching = session.teaching(is_new, cx, ui);
        // Without room, as on a page of the game's own, a lesson waits.
        if lesson::fits(teaching.room) {
            self.pick_lesson(std::iter::once(first.id).chain(teaching.due), ui);
            self.show_lesson(teaching.room, cx.seconds, ui);
        }
        self.free_room = if self.showing.is_some() { Rect::default() } else { teaching.room };
        if self.is_holding {
            ui.add(Node::described(text!(play::waiting), ui.screen().centred(TOUCH, TOUCH)));
        }
        gesture::show(&teaching.gestures, self.seconds, cx.reduced_motion(), ui);
    }

    fn pick_lesson(&mut self, mut due: impl Iterator<Item = &'static str>, ui: &mut Ui) {
        if self.showing.is_some() {
            return;
        }
        if let Some(&lesson) = due.find_map(|id| self.unseen.iter().find(|lesson| lesson.id == id)) {
            self.showing = Some(Showing { lesson, age: 0.0 });
            self.latest = Some(lesson.id);
            ui.announce((lesson.words)(ui));
        }
    }

    fn show_lesson(&mut self, room: Rect, seconds: f32, ui: &mut Ui) {
        let Some(Showing { lesson, age }) = self.showing else { return };
        let age = (age + seconds).min(if self.is_holding { FADE_SECONDS } else { LESSON_SECONDS });
        lesson::card(lesson, room, age.min(LESSON_SECONDS - age) / FADE_SECONDS, ui);
        if age >= SEEN_SECONDS {
            self.note_seen(lesson);
        }
        self.showing = (age < LESSON_SECONDS).then_some(Showing { lesson, age });
    }

    fn note_seen(&mut self, lesson: &Lesson) {
        if let Some(place) = self.unseen.iter().position(|other| other.id == lesson.id) {
            self.newly_seen = Some(self.unseen.remove(place).id);
        }
    }
}

/// Someone with a score from before there were lessons knows how to play.
fn is_newcomer(mode: &ModeInfo, standings: &Standings) -> bool {
    mode.lessons.first().is_some_and(|lesson| !standings.has_seen(lesson.id))
        && !has_score(mode.boards, standings)
}
