//! The fairground between the games: the hub, its booths, and the page of today's challenges.

mod booth;
mod daily;
mod hub;
mod layout;

pub use booth::Booth;
pub use hub::Hub;
