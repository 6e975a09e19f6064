//! A game as the shared screens see it, with its types erased. This is the only code that is compiled for each game.
//!
//! The drivers of one game share its record. They alone can change it, and they lend it to views and menus.

mod about;
mod clock;
mod game;
mod menu;
mod mode;
mod session;
mod typed_session;

pub use about::About;
pub use clock::Clock;
pub use game::{GameDriver, for_game};
pub use menu::{MenuDriver, PageDriver, Step};
pub(crate) use mode::deferred_mode;
pub use mode::{ModeCode, ModeDriver, ModeEntry, Role};
pub use session::{Interruption, RunResult, Session, StandIn, spectate};
