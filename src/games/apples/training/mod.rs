//! Training apart from its pictures: Follow and Search themselves, and the measures and files of every drill.
//!
//! Catch is played by Classic's rules. `round` and `detail` are what is made of it afterwards.

pub mod csv;
mod detail;
pub mod drills;
pub mod follow;
pub mod log;
pub mod round;
pub mod rounds;
pub mod scan;
pub mod search;
pub mod trend;
