//! What is made of a round of training once it is over: its measures, and its files.

pub mod csv;
pub mod detail;
pub mod round;
pub mod trend;
