//! An act on screen: its order, the players' goes side by side, and how each went.

mod controls;
pub mod corners;
mod hud;
mod layout;

use super::SOUNDS;
use super::seat::Seat;
use super::turn::Turn;
use crate::gfx::{Gfx, Rect};
use crate::play::act::{Billing, Control, Moment, Script};
use crate::play::{Clock, show_gestures};
use crate::scene::Context;
use crate::sim::Skill;
use crate::sim::act::{End, Input};
use crate::text::{Text, text};
use crate::ui::Ui;
pub use layout::StageLayout;

/// The act stands still for the first of these, while the order is read, and stays for the second once it has ended.
const ORDER_SECONDS: f32 = 1.4;
const VERDICT_SECONDS: f32 = 1.4;
/// After this, someone who can already see what to pick need not wait for the order to be read.
const EARLIEST_PICK_SECONDS: f32 = 0.5;

pub struct Performer {
    pub seat: Seat,
    pub turn: Turn,
    /// With the seed of its mistakes.
    bot: Option<(Skill, u32)>,
    clock: Clock,
    /// What they have done since the last tick.
    input: Input,
    since_end: Option<f32>,
}

impl Performer {
    pub fn new(seat: Seat, turn: Turn, bot: Option<(Skill, u32)>) -> Self {
        Self { seat, turn, bot, clock: Clock::default(), input: Input::default(), since_end: None }
    }

    fn end(&self) -> Option<(End, f32)> {
        self.turn.end().zip(self.since_end)
    }
}

pub struct Stage {
    pub billing: Billing,
    script: &'static Script,
    pub performers: Vec<Performer>,
    seconds: f32,
}

impl Stage {
    pub fn new(billing: Billing, script: &'static Script, performers: Vec<Performer>) -> Self {
        Self { billing, script, performers, seconds: 0.0 }
    }

    /// Whether the corners of the screen are the players' buttons.
    pub fn is_shared(&self) -> bool {
        self.performers.len() > 1
    }

    pub fn layout(&self, screen: Rect) -> StageLayout {
        StageLayout::new(screen, self.is_shared())
    }

    pub fn pause_place(&self, screen: Rect) -> Rect {
        self.layout(screen).pause(self.performers.len())
    }

    pub fn explanation(&self) -> Text {
        (self.script.explanation)()
    }

    /// Whether music would get in the way of someone who is playing it by ear.
    pub fn needs_quiet(&self) -> bool {
        self.billing.is_by_ear && self.billing.control != Control::Pick
    }

    pub fn is_over(&self) -> bool {
        self.performers
            .iter()
            .all(|performer| performer.since_end.is_some_and(|seconds| seconds >= VERDICT_SECONDS))
    }

    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn update(&mut self, cx: &mut Context, ui: &mut Ui) {
        if self.seconds == 0.0 && cx.seconds > 0.0 {
            cx.audio.play(SOUNDS.sound("order"));
            ui.announce((self.script.order)());
        }
        self.seconds += cx.seconds;
        let layout = self.layout(ui.screen());
        ui.title((self.script.order)());
        hud::order(self.script, &layout, self.seconds, cx.reduced_motion(), ui);
        let (control, is_shared) = (self.billing.control, self.is_shared());
        hud::picture(self.script.picture, control, is_shared, layout.picture, ui);
        self.read_controls(&layout, ui);
        let Performer { input, turn, .. } = &self.performers[0];
        let has_picked = input.pick.is_some() || turn.has_acted;
        let is_running = self.seconds > if has_picked { EARLIEST_PICK_SECONDS } else { ORDER_SECONDS };
        for performer in &mut self.performers {
            let seconds =
                cx.seconds * (cx.settings().game_speed * performer.turn.terms.speed) as f32 / 10_000.0;
            if is_running {
                play(performer, seconds, control, &layout, ui);
            } else {
                performer.input = Input { is_held: performer.input.is_held, ..Input::default() };
            }
            // Four commentaries at once would be none.
            for words in performer.turn.go.react(seconds, &mut cx.audio).into_iter().filter(|_| !is_shared) {
                ui.announce(words);
            }
            note_end(performer, cx, ui);
        }
        hud::fuse(&self.performers, &layout, ui);
        let first = &self.performers[0];
        // Where it matters when to tap, a hand that taps to its own beat would mislead.
        let would_mislead = is_running && matches!(control, Control::Tap | Control::Together);
        if !is_shared && !would_mislead && !first.turn.has_acted && first.since_end.is_none() {
            let control = if control == Control::Together { Control::Tap } else { control };
            show_gestures(&controls::gestures(control, &layout), self.seconds, cx.reduced_motion(), ui);
        }
    }

    fn read_controls(&mut self, layout: &StageLayout, ui: &mut Ui) {
        let count = self.performers.len();
        if let [Performer { turn, input, .. }] = &mut self.performers[..] {
            return controls::read(self.billing.control, &*turn.go, layout, input, ui);
        }
        ui.in_action();
        for (index, performer) in self.performers.iter_mut().enumerate() {
            performer.input.is_pressed |= corners::declare(&performer.seat, index, count, layout, ui);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        let layout = self.layout(gfx.screen());
        let moment = |performer: &Performer| Moment {
            view: layout.field.part_in(gfx.screen()),
            blend: if performer.since_end.is_some() || performer.turn.ticks() == 0 {
                1.0
            } else {
                performer.clock.blend()
            },
            seconds: self.seconds,
            end: performer.end(),
            color: performer.seat.color(),
        };
        let moments: Vec<_> = self.performers.iter().map(moment).collect();
        gfx.group(layout.field, |gfx| {
            self.performers[0].turn.go.draw_backdrop(moments[0], gfx);
            for (index, (performer, moment)) in self.performers.iter().zip(&moments).enumerate() {
                gfx.group(StageLayout::lane(index, moments.len()), |gfx| {
                    performer.turn.go.draw(*moment, gfx);
                    if self.is_shared() {
                        hud::lane_marker(&performer.seat, gfx);
                    }
                });
            }
            for (index, moment) in moments.iter().enumerate() {
                gfx.group(StageLayout::lane(index, moments.len()), |gfx| {
                    hud::verdict(moment.end, self.is_shared(), gfx)
                });
            }
        });
    }
}

fn play(performer: &mut Performer, seconds: f32, control: Control, layout: &StageLayout, ui: &Ui) {
    for _ in 0..performer.clock.advance(seconds) {
        let mut input = performer.input;
        performer.input = Input { is_pressed: false, pick: None, ..input };
        if let Some((skill, seed)) = performer.bot {
            input = performer.turn.bot_input(skill, seed);
        } else if control == Control::Steer && input.steer == 0.0 {
            input.steer = controls::steer_to_pointer(&*performer.turn.go, layout, ui).unwrap_or(0.0);
        }
        performer.turn.tick(input);
    }
}

fn note_end(performer: &mut Performer, cx: &mut Context, ui: &mut Ui) {
    match (&mut performer.since_end, performer.turn.end()) {
        (Some(seconds), _) => *seconds += cx.seconds,
        (None, Some(end)) => {
            performer.since_end = Some(0.0);
            let name = &performer.seat.name;
            cx.audio.play(SOUNDS.sound(if end == End::Lost { "lost" } else { "won" }));
            ui.announce(if end == End::Lost { text!(night::lost, name) } else { text!(night::won, name) });
        }
        (None, None) => {}
    }
}
