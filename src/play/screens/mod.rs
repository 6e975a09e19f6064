//! The screens that every game shares. Each declares itself and says what was picked. None knows what comes next.

mod board;
mod card;
mod ceremony;
mod common;
pub mod gesture;
pub mod lesson;
pub mod marks;
pub mod medal;
pub mod pause;
mod question;
pub mod replay;
pub mod results;
pub mod scoresheet;
pub mod share;
pub mod sheet;
pub mod start;
pub mod top_ten;
mod verdict;

pub use board::{Table, marked, sender, short_details, short_name, starred, table};
pub use common::{DEAF_SECONDS, Pick, pause_corner, play_corner};
pub use question::{ask, question};
