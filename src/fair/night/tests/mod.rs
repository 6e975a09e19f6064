//! The acts, and the night's rules and balance.

pub mod acts;
mod balance;
mod rules;
