//! What every game has, written once: a setup goes in, and a result comes out.
//!
//! A game implements the traits in `contract`. `driver` erases their types, so that everything above it is compiled
//! only once. An `Attempt` is one run that a player plays, and a `Visit` stacks the shared `screens` around that.

mod attempt;
mod contract;
mod demo;
mod driver;
mod friends;
mod game;
mod interruption;
mod lag;
mod occasion;
mod opening;
mod replay;
mod scoring;
mod screens;
mod visit;

pub use contract::{
    BoardInfo, Caption, Encore, Ending, GameInfo, Menu, MenuRequest, Mode, ModeInfo, Music, Page, Request,
    Reset, RoundStart, Saved, SavedRun, Seen, SharedDetails, View,
};
pub use driver::ModeEntry;
#[cfg(test)]
pub use driver::{About, GameDriver, ModeDriver, Role, StandIn};
pub use game::{Game, Poster};
pub use opening::open;
pub use screens::{DEAF_SECONDS, marked, pause_corner, question};
