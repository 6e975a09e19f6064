//! How a run is shown, and how input becomes commands.

use super::lesson::{Hold, Teaching};
use super::menu::{Music, Page};
use crate::audio::{Sound, Timed, Tone};
use crate::gfx::Gfx;
use crate::save::{Entry, Record};
use crate::scene::Context;
use crate::sim::Rules;
use crate::text::Text;
use crate::ui::Ui;

type CommandOf<V> = <<V as View>::Rules as Rules>::Command;
type EventOf<V> = <<V as View>::Rules as Rules>::Event;

/// A new view is made for every run. It reads the rules and the record, and can change neither.
pub trait View: Sized + 'static {
    type Rules: Rules;
    type Record: Record;

    /// The run may already be under way, if it is being taken up again.
    fn new(run: Seen<Self>) -> Self;
    /// Declares the HUD and the controls, and says what the player asks for.
    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<CommandOf<Self>, Self::Record>>;
    /// Turns an event into sound, motion and words for screen readers.
    fn react(&mut self, event: EventOf<Self>, rules: &Self::Rules, cx: &mut Context, ui: &mut Ui);
    /// Moves on whatever only decorates. It is not called while paused.
    fn animate(&mut self, seconds: f32);
    fn music(&self, rules: &Self::Rules) -> Music;
    /// Draws the game `blend` of the way from the tick before to this one. In a run-up, `blend` is negative.
    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx);

    /// Asked of a player's first run, from its first tick on, until it is not `Later`.
    fn first_hold(_rules: &Self::Rules) -> Hold {
        Hold::Here
    }
    /// `is_new` is true while the player is being shown the mode's first lesson.
    fn teaching(&self, _run: Seen<Self>, _is_new: bool, _cx: &Context, _ui: &Ui) -> Teaching {
        Teaching::default()
    }
    /// A note to hold while the clock runs.
    fn tone(&self, _rules: &Self::Rules) -> Option<Tone> {
        None
    }
    /// Music to keep time with, as it stands `blend` ticks after this one. While it is heard, it paces the ticks.
    fn timed(&self, _rules: &Self::Rules, _blend: f32) -> Option<Timed> {
        None
    }
    /// How many seconds to show and sound again before play goes on from an interruption. The rules wait meanwhile.
    fn run_up(_rules: &Self::Rules) -> f32 {
        0.0
    }
    /// Whether the rules are still waiting for a command `ticks` after this one. During a run-up and just after it, any
    /// other repeats what was done before the interruption, and is dropped.
    fn is_awaited(_rules: &Self::Rules, _ticks: f32) -> bool {
        false
    }
    /// Draws another run on the same course, over this one.
    fn draw_ghost(&self, _ghost: &Self::Rules, _rules: &Self::Rules, _blend: f32, _gfx: &mut Gfx) {}
    /// Draws over any panel but behind its words, as confetti must.
    fn draw_over_panel(&self, _gfx: &mut Gfx) {}
}

/// All that a view sees of a run.
pub struct Seen<'a, V: View> {
    pub rules: &'a V::Rules,
    /// The player's. In a demo or a replay it is blank.
    pub record: &'a V::Record,
    pub is_assisted: bool,
}

pub enum Request<Command, R: Record> {
    Command(Command),
    /// A command that was given `age` seconds before this frame. It is applied at the tick of that moment or, if that
    /// has been run, at the next. `command` makes it from the ticks by which it came after that one.
    Timed {
        age: f32,
        command: fn(f32) -> Command,
    },
    /// Offers to find the timing offset, since the player is steadily late by this many milliseconds.
    OfferTiming(u32),
    /// Throws the run away and begins another. The player is asked first if that would lose anything.
    /// It is not for a mode with a saved run, which begins anew only at its start screen.
    NewRun(Reset),
    /// The run stands still until the page is closed.
    Open(Box<dyn Page<R>>),
    /// As [`MenuRequest::Share`](super::MenuRequest::Share).
    Share(Entry),
}

/// The button that has asked for a new run, and the sound of its being done.
#[derive(Clone)]
pub struct Reset {
    pub button: Text,
    pub sound: Sound,
}
