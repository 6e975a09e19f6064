//! Abduction's rules, levels and balance.

mod balance;
mod content;
mod missions;
mod rules;
