//! What every game has, written once: a setup goes in, and a result comes out.
//!
//! A game implements the traits in `contract`. `driver` erases their types, so that everything above it is compiled
//! only once. An `Attempt` is one run that a player plays, and a `Visit` stacks the shared `screens` around that.

pub mod act;
mod attempt;
mod coach;
mod contract;
mod demo;
mod driver;
mod friends;
mod game;
mod interruption;
mod lag;
mod occasion;
pub mod office;
mod opening;
mod replay;
mod scoring;
mod screens;
mod visit;

pub use contract::{
    Activity, BoardInfo, Caption, Encore, Ending, Extras, GameInfo, Gesture, Goal, Goals, Guest, Hold,
    Lesson, Medal, Menu, MenuRequest, Mission, Missions, Mode, ModeInfo, Motion, Music, Page, Past, Request,
    Reset, RoundStart, Saved, SavedRun, Seen, SharedDetails, Sign, Teaching, View, has_score,
};
pub(crate) use driver::deferred_mode;
#[cfg(test)]
pub use driver::{About, GameDriver, ModeDriver, Role, Session, StandIn};
pub use driver::{Clock, ModeCode, ModeEntry};
pub use game::{Boards, Game, ModeNames, Poster};
pub use opening::open;
pub use screens::gesture::show as show_gestures;
pub use screens::lesson::{lesson_picture, paint_card as paint_lesson_card};
pub use screens::marks::{draw_cross, draw_tick};
pub use screens::pause::{button as pause_button, menu as pause_menu};
pub use screens::sheet::Sheet;
pub use screens::{
    DEAF_SECONDS, Table, ask, marked, medal, pause_corner, play_corner, question, short_name, starred, table,
};
