//! One run with its view, from its setup to its result.

use super::about::About;
use super::menu::PageDriver;
use crate::gfx::Gfx;
use crate::play::contract::{Ending, Music, Reset, Teaching};
use crate::save::{Entry, Sitting};
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Deeds, Outcome, Recording, Reel, Setup, Skill, Status};
use crate::text::Text;
use crate::ui::Ui;

pub trait Session: Drive + Report + Show {}

/// What moves a run on.
pub trait Drive {
    /// Declares the interface and carries out the player's commands.
    fn take_input(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Interruption>;
    /// Runs this frame's ticks, `haste` times as fast as the player's game speed.
    fn advance(&mut self, haste: f32, stand_in: Option<&mut StandIn>, cx: &mut Context, ui: &mut Ui);
    /// Says that play has stopped for a while, so that it goes on with a run-up if the view has one.
    fn interrupt(&mut self);
    /// Goes to the moment at which a first run holds still, and says whether there is one.
    fn skip_to_first_hold(&mut self) -> bool;
    /// Goes to the end of a recording of this setup, and gives its checksum if the rules accept all of it.
    fn skip_to_end_of(&mut self, recording: &Recording) -> Option<u32>;
    /// Adds someone else's run, which keeps pace with this one.
    fn add_ghost(&mut self, link: &Link);
    fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui);
    /// Says whether there was a round of a saved run to start again.
    fn restart_round(&mut self, cx: &mut Context, ui: &mut Ui) -> bool;
    fn set_sitting(&mut self, sitting: Sitting);
    /// Tells the record what has happened since it was last told.
    fn update_record(&mut self);
    /// What the run has come to, once it is over.
    fn result(&self) -> Option<RunResult>;
}

/// How a run stands. Where a method is named after one of [`Mode`](crate::play::Mode), it does the same.
pub trait Report {
    fn about(&self) -> &About;
    fn setup(&self) -> Setup;
    fn status(&self) -> Status;
    fn recording(&self) -> &Recording;
    fn deeds(&self) -> &Deeds;
    fn sitting(&self) -> &Sitting;
    fn stake(&self) -> Text;
    /// A sentence on what `Restart` would lose, if the run is one that is saved in the record.
    fn saved_run_loss(&self) -> Option<Text>;
    fn is_against_the_clock(&self) -> bool;
    fn has_more_time(&self) -> bool;
    fn milestone(&self) -> Option<u32>;

    /// The run so far, with nobody's name or score on it.
    fn link(&self) -> Link {
        let header = Header {
            assisted: self.sitting().is_assisted,
            ..Header::new(self.setup(), self.about().revision)
        };
        Link { header, recording: Some(self.recording().clone()), ..Link::default() }
    }
}

/// Each method does what that of [`View`](crate::play::View) does.
pub trait Show {
    fn animate(&mut self, seconds: f32);
    fn teaching(&self, is_new: bool, cx: &Context, ui: &Ui) -> Teaching;
    fn music(&self) -> Music;
    fn draw(&self, gfx: &mut Gfx);
    fn draw_over_panel(&self, gfx: &mut Gfx);
}

/// What a view asks for that is not a command.
pub enum Interruption {
    NewRun(Reset),
    Open(Box<dyn PageDriver>),
    Share(Entry),
    OfferTiming(u32),
}

/// Who gives the commands in a run that is only being watched.
pub enum StandIn {
    Bot(Skill),
    Recording {
        reel: Reel,
        /// The ticks for which it has stayed on a screen that the player stopped at.
        dwelt: u32,
    },
}

pub struct RunResult {
    pub outcome: Outcome,
    /// The top ten that it plays for, unless it is unscored.
    pub board: Option<&'static str>,
    pub ending: Ending,
    /// To the run, with nobody's name or score on it.
    pub link: Link,
}

/// A frame of a run that someone else is playing. Whatever the person watching asks for is dropped.
pub fn spectate(
    session: &mut dyn Session,
    haste: f32,
    stand_in: &mut StandIn,
    cx: &mut Context,
    ui: &mut Ui,
) {
    ui.spectating = true;
    session.take_input(cx, ui);
    session.advance(haste, Some(stand_in), cx, ui);
    ui.spectating = false;
    session.music().play(cx);
}
