//! The screens that every game shares. Each declares itself and says what was picked. None knows what comes next.

mod board;
mod common;
pub mod pause;
mod question;
pub mod replay;
pub mod results;
pub mod share;
pub mod start;
pub mod top_ten;

pub use board::{marked, short_details, short_name};
pub use common::{DEAF_SECONDS, Pick, pause_corner};
pub use question::{ask, question};
