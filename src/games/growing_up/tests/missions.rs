//! The missions.
