//! What a game provides beside its rules and its record. Each file is one job.

mod extras;
mod info;
mod lesson;
mod medal;
mod menu;
mod mission;
mod mode;
mod view;

pub use extras::{Extras, Guest, Missions, Past};
pub use info::{BoardInfo, GameInfo, ModeInfo, SharedDetails, has_score};
pub use lesson::{Gesture, Hold, Lesson, Motion, Sign, Teaching};
pub use medal::{Goal, Goals, Medal};
pub use menu::{Activity, Menu, MenuRequest, Music, Page};
pub use mission::Mission;
pub use mode::{
    Caption, CommandOf, ContentOf, Encore, Ending, Mode, OptionsOf, RoundStart, Saved, SavedRun, SummaryOf,
};
pub use view::{Request, Reset, Seen, View};
