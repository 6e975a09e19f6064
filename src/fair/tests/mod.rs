//! The purse, the missions and the pace of prizes.

mod missions;
mod pace;
mod purse;
