//! What a game must provide beside its rules.

use crate::audio::{Sound, Tone};
use crate::gfx::{Color, Gfx, Rect};
use crate::input::Device;
use crate::save::{Progress, Settings};
use crate::scene::Context;
use crate::sim::{Bot, Rules, Status};
use crate::ui::Ui;

/// What the hub and the shared screens say about a game.
pub struct Game {
    /// Its route, and the name of its save. Never change it.
    pub id: &'static str,
    /// What links know it by. Never change it either.
    pub number: u8,
    pub name: &'static str,
    /// A few words under its booth.
    pub tagline: &'static str,
    /// The rules, in one sentence.
    pub rules: &'static str,
    pub controls: fn(Device) -> &'static str,
    pub color: Color,
    /// The room that [`View::choose`] needs.
    pub choices_height: f32,
    /// Each top ten's id in the save, and its title.
    pub boards: &'static [(&'static str, &'static str)],
    /// Puts an entry's details into words.
    pub describe: fn(&[String]) -> String,
    /// Tells a friend of those details, in a game whose entries can be shared at any time.
    pub boast: Option<fn(&[String]) -> String>,
    /// What its score is called.
    pub score_name: &'static str,
    /// The button for another run, on the results screen.
    pub again: &'static str,
    /// Whether a run is saved as it goes. If so, `Play` carries it on, leaving loses nothing, and
    /// another begins at the start screen.
    pub saves_run: bool,
    /// Whether a recorded run can be raced. If so, the view has [`View::draw_ghost`].
    pub has_ghosts: bool,
}

pub enum Request<Command> {
    Command(Command),
    /// Throws the run away and begins another. The player is asked first if that would lose anything.
    NewRun(Reset),
}

/// The button that has asked for a new run, and the sound of its being done.
#[derive(Clone, Copy)]
pub struct Reset {
    pub button: &'static str,
    pub sound: Sound,
}

impl PartialEq for Reset {
    fn eq(&self, other: &Self) -> bool {
        self.button == other.button
    }
}

/// What another tab has done with a saved run.
#[derive(Clone, Copy, PartialEq)]
pub enum Overtaken {
    CarriedOn,
    /// It is finished or lost, or another has its place.
    Gone,
}

/// What a game's own part of the start screen has come to.
#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    /// The start screen itself.
    Start,
    /// A screen of the game's own.
    Detour,
    /// A run, with the options now chosen.
    Play,
}

/// How a run ended, for its results screen.
pub struct Ending {
    pub title: &'static str,
    /// A sentence on why, or nothing.
    pub cause: String,
    /// What the top ten should record beside the score.
    pub details: Vec<String>,
    /// The score that the run began with. One that is no higher was not earned.
    pub head_start: u32,
}

impl Ending {
    pub fn new(title: &'static str, cause: impl Into<String>) -> Self {
        Self { title, cause: cause.into(), details: Vec::new(), head_start: 0 }
    }
}

pub type OptionsOf<V> = <<V as View>::Rules as Rules>::Options;
pub type CommandOf<V> = <<V as View>::Rules as Rules>::Command;

/// Shows a game's rules, and turns the player's input into commands for them.
///
/// A new view is made for every run. It may read the rules but never change them.
pub trait View: 'static {
    type Rules: Rules;
    type Bot: Bot<Self::Rules>;
    /// What the game remembers between visits. It is saved whenever it changes.
    type Progress: Progress;

    const GAME: &'static Game;
    /// A button on the results screen, and the command by which it plays on, unscored.
    const ENCORE: Option<(&'static str, CommandOf<Self>)> = None;
    /// The options of the daily challenge, and those that the demo plays.
    const STANDARD: OptionsOf<Self>;
    const LIVELIEST: OptionsOf<Self> = Self::STANDARD;

    fn new(progress: Self::Progress) -> Self;
    /// Catches up with the run that it is about to show.
    fn begin(&mut self, _rules: &Self::Rules) {}
    fn progress(&self) -> &Self::Progress;
    /// Takes the progress as it is now stored, which another tab has changed.
    fn take_up(&mut self, progress: Self::Progress);
    /// In words, each thing that the player would lose if `after` replaced `before`.
    fn losses(_before: &Self::Progress, _after: &Self::Progress) -> Vec<String> {
        Vec::new()
    }

    /// Declares the start screen's choices, and says whether one of them begins a run.
    fn choose(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> bool;
    /// Declares any screen of the game's own that those have led to.
    fn detour(&mut self, _cx: &mut Context, _ui: &mut Ui) -> Menu {
        Menu::Start
    }
    /// The options now chosen.
    fn options(&self) -> OptionsOf<Self>;
    /// Any options, with whatever help the player's settings ask for.
    fn assist(options: OptionsOf<Self>, _settings: &Settings) -> OptionsOf<Self> {
        options
    }
    /// The options on which one player takes up a challenge that was played on these.
    fn alone(options: OptionsOf<Self>) -> OptionsOf<Self> {
        options
    }
    /// What the player must be told of options that they did not choose: a name and its value.
    fn caption(_options: &OptionsOf<Self>) -> Option<(&'static str, String)> {
        None
    }
    /// Whether a run could end with this score.
    fn can_score(_options: &OptionsOf<Self>, _score: u32) -> bool {
        true
    }
    /// What the player would lose with the run, in a few words.
    fn stake(&self, rules: &Self::Rules) -> String;
    /// Whether a slower game would now be help.
    fn is_against_the_clock(rules: &Self::Rules) -> bool {
        rules.status() == Status::Running
    }
    /// The id of the top ten that options play for, if they are scored.
    fn board(options: &OptionsOf<Self>) -> Option<&'static str>;
    /// The options that would start at the level that a run has reached, and its name.
    fn milestone(_rules: &Self::Rules) -> Option<(OptionsOf<Self>, String)> {
        None
    }
    /// An entry's details in 26 bytes at most, and back, in a game whose links put their sender on the board.
    fn pack_details(_details: &[String]) -> Vec<u8> {
        Vec::new()
    }
    fn unpack_details(_bytes: &[u8]) -> Option<Vec<String>> {
        None
    }
    /// Takes note of a finished run. With no ending it is not scored, and the game's detour follows.
    fn conclude(&mut self, rules: &Self::Rules, cx: &mut Context) -> Option<Ending>;
    /// Whether the run has had help that the scene does not know of: more time, or a
    /// slower game on an earlier visit.
    fn assisted(&self) -> bool {
        false
    }
    /// The scene has marked the run as assisted. The game is now at this percentage of its speed.
    fn note_assisted(&mut self, _speed: u32) {}
    /// The seed of the saved run, in a game that has one.
    fn saved_seed(&self) -> Option<u32> {
        None
    }
    /// What [`View::take_up`] has done to the saved run since this was last asked.
    fn take_overtaken(&mut self) -> Option<Overtaken> {
        None
    }
    /// In a round of a saved run, the run as it was before the round, and the command that begins another.
    fn round_start(_rules: &Self::Rules, _settings: &Settings) -> Option<(OptionsOf<Self>, CommandOf<Self>)> {
        None
    }
    /// Forgets the saved run, in a game that has one.
    fn abandon(&mut self) {}
    /// The run is being kept, in case the page is closed. What it has earned should go into the progress now.
    /// Whatever bytes it gives are handed to [`View::resume`] if the run is taken up on a later visit.
    fn checkpoint(&mut self) -> Vec<u8> {
        Vec::new()
    }
    fn resume(&mut self, _memo: &[u8]) {}

    /// Declares the HUD and the controls, and says what the player asks for.
    fn interface(
        &mut self,
        rules: &Self::Rules,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<CommandOf<Self>>>;
    /// Turns an event into sound, motion and words for screen readers.
    fn react(
        &mut self,
        event: <Self::Rules as Rules>::Event,
        rules: &Self::Rules,
        cx: &mut Context,
        ui: &mut Ui,
    );
    /// Moves on whatever only decorates. It is not called while paused.
    fn animate(&mut self, seconds: f32);
    fn music(&self) -> Sound;
    /// A second tune to have ready, and whether it should now be heard instead.
    fn interlude(&self) -> Option<(Sound, bool)> {
        None
    }
    fn tone(&self, _rules: &Self::Rules) -> Option<Tone> {
        None
    }

    /// Draws the game `blend` of the way from the tick before to this one.
    fn draw(&self, rules: &Self::Rules, blend: f32, gfx: &mut Gfx);
    /// Draws another run on the same course, over this one.
    fn draw_ghost(&self, _ghost: &Self::Rules, _rules: &Self::Rules, _blend: f32, _gfx: &mut Gfx) {}
    /// Draws over any panel but behind its words, as confetti must.
    fn draw_over_panel(&self, _gfx: &mut Gfx) {}
    /// Fills the screen behind the start panel, which leaves `clear` uncovered. `Play` would start on `options`.
    fn draw_cover(&self, options: &OptionsOf<Self>, clear: Rect, gfx: &mut Gfx);
    /// Fills the window of the game's booth: x from -88 to 88, and y from -182 to 0.
    fn draw_poster(seconds: f32, gfx: &mut Gfx);
}
