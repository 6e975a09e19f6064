//! One way to play a game: the types that make it up, and what its options and its runs come to.

use super::info::ModeInfo;
use super::menu::Menu;
use super::view::View;
use crate::save::{Record, Remembers, Settings};
use crate::sim::{Bot, Edition, Rules, Status};
use crate::text::{Text, text};

pub type ContentOf<M> = <<M as Mode>::Rules as Rules>::Content;
pub type OptionsOf<M> = <<M as Mode>::Rules as Rules>::Options;
pub type CommandOf<M> = <<M as Mode>::Rules as Rules>::Command;
pub type SummaryOf<M> = <<M as Mode>::Rules as Rules>::Summary;

/// It is implemented on a type that holds nothing. A small mode needs only the items that have no default.
pub trait Mode: Sized + 'static {
    type Rules: Rules;
    type Bot: Bot<Self::Rules>;
    /// The game's record, which all its modes share.
    type Record: Remembers<SummaryOf<Self>>;
    type View: View<Rules = Self::Rules, Record = Self::Record>;
    type Menu: Menu<Options = OptionsOf<Self>, Record = Self::Record>;

    const INFO: &'static ModeInfo;
    /// A new run has the edition with the highest number. Links and saves may name any.
    const EDITIONS: &'static [Edition<ContentOf<Self>>];
    /// The options of the daily challenge.
    const STANDARD: OptionsOf<Self>;

    /// What the player would lose with the run, in a few words that can follow a colon.
    fn stake(rules: &Self::Rules) -> Text;
    /// What the results screen says of a run that is over.
    fn ending(rules: &Self::Rules, record: &Self::Record) -> Ending;

    /// The options that the demo plays.
    const LIVELIEST: OptionsOf<Self> = Self::STANDARD;
    const ENCORE: Option<Encore<CommandOf<Self>>> = None;
    /// For a mode whose run is saved in the record as it goes, and not as a recording.
    const SAVED_RUN: Option<SavedRun<Self>> = None;

    /// The id of the top ten that options play for in an edition, if they are scored.
    fn board(_edition: u8, _options: &OptionsOf<Self>) -> Option<&'static str> {
        Self::INFO.boards.first().map(|board| board.id)
    }
    /// What the player must be told of options that they did not choose.
    fn caption(_content: &ContentOf<Self>, _options: &OptionsOf<Self>) -> Option<Caption> {
        None
    }
    /// Any options, with whatever help the player's settings ask for.
    fn assist(options: OptionsOf<Self>, _settings: &Settings) -> OptionsOf<Self> {
        options
    }
    /// The options on which one player takes up a challenge that was played on these.
    fn alone(options: OptionsOf<Self>) -> OptionsOf<Self> {
        options
    }
    /// Whether a run could end with this score.
    fn can_score(_content: &ContentOf<Self>, _options: &OptionsOf<Self>, _score: u32) -> bool {
        true
    }
    /// Whether a slower game would now be help.
    fn is_against_the_clock(rules: &Self::Rules) -> bool {
        rules.status() == Status::Running
    }
    /// Whether the run now has a longer time limit than usual, which is help too.
    fn has_more_time(_rules: &Self::Rules) -> bool {
        false
    }
    /// The options that would start at the level that a run has reached.
    fn milestone(_rules: &Self::Rules) -> Option<OptionsOf<Self>> {
        None
    }
}

/// Options in words, as in `Ship: Dart`.
pub struct Caption {
    pub name: Text,
    pub value: Text,
    /// Whether the value is the level that a run starts at.
    pub is_level: bool,
}

impl Caption {
    pub fn new(name: Text, value: Text) -> Option<Self> {
        Some(Self { name, value, is_level: false })
    }

    pub fn from_level(level: Text) -> Option<Self> {
        Some(Self { name: text!(play::from), value: level, is_level: true })
    }
}

/// How a run ended, for its results screen.
pub struct Ending {
    pub title: Text,
    /// A sentence on why, or nothing.
    pub cause: Text,
    /// What to say instead on an upright screen, in a game whose picture is turned there.
    pub upright_cause: Option<Text>,
    /// The ids and numbers that the top ten should keep beside the score.
    pub details: Vec<String>,
    /// The score that the run began with. One that is no higher was not earned.
    pub head_start: u32,
}

impl Ending {
    pub fn new(title: Text, cause: Text) -> Self {
        Self { title, cause, upright_cause: None, details: Vec::new(), head_start: 0 }
    }

    pub fn cause(&self, is_upright: bool) -> &Text {
        self.upright_cause.as_ref().filter(|_| is_upright).unwrap_or(&self.cause)
    }
}

/// A button on the results screen, and the command by which it plays on, unscored.
pub struct Encore<Command> {
    pub button: fn() -> Text,
    pub command: Command,
}

/// With one of these, `Play` carries the saved run on, leaving loses nothing, and another run begins at the start screen.
pub struct SavedRun<M: Mode> {
    pub find: fn(&M::Record) -> Option<Saved>,
    pub restore: fn(&'static ContentOf<M>, &M::Record) -> Option<M::Rules>,
    pub discard: <M::Record as Record>::Edit,
    /// If the run is in a round that can be started again by itself, how.
    pub round_start: fn(&M::Rules, &Settings) -> Option<RoundStart<M>>,
    /// A sentence on what `Restart` would lose.
    pub loss: fn(&M::Rules, &M::Record) -> Text,
    /// A sentence that names the saved run, for a player who is about to begin another.
    pub under_way: fn(&M::Record) -> Text,
}

pub struct Saved {
    pub edition: u8,
    /// The code of its options.
    pub options: u32,
    pub seed: u32,
    pub is_assisted: bool,
}

pub struct RoundStart<M: Mode> {
    /// The run as it was before the round.
    pub rules: M::Rules,
    /// What begins another.
    pub command: CommandOf<M>,
}
