//! The fairground between the games: the hub, the ticket office that pays for play, and the prize stall.

mod account;
mod figure;
mod fireworks;
mod hub;
mod missions;
pub mod night;
mod office;
mod pay;
pub mod prizes;
mod purse;
mod stall;
#[cfg(test)]
mod tests;
mod ticket;

pub use account::losses;
pub use hub::{Booth, GuestList, Hub};
pub use office::{Counter, open_office};
pub use pay::{Wages, welcome};
pub use purse::{AnyPurse, Purse};
pub use stall::{Showcase, Stall};
