//! The reasons for shipping a module whole.

use std::fmt;

use crate::roots::MOST_DEFERRED;

#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// With the parser's complaint.
    Unreadable(String),
    NoRelocations,
    /// With the import's name.
    ImportsState(String),
    StateInGlobals,
    StartFunction,
    UnplacedData,
    NothingDeferred,
    TooManyDeferred,
    /// With the static's path.
    Nameless(String),
    BadName(String),
    RepeatedName(String),
    LongFileName(String),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(complaint) => write!(f, "some of it cannot be read: {complaint}"),
            Self::NoRelocations => {
                write!(f, "it has no relocations: link with --emit-relocs, and keep symbols")
            }
            Self::ImportsState(name) => write!(f, "its import `{name}` is not a function"),
            Self::StateInGlobals => write!(f, "it keeps state in globals, which adding a part would reset"),
            Self::StartFunction => write!(f, "it has a start function, which adding a part would run again"),
            Self::UnplacedData => write!(f, "some of its data has no fixed address"),
            Self::NothingDeferred => write!(f, "no static is named DEFERRED"),
            Self::TooManyDeferred => write!(f, "more than {MOST_DEFERRED} statics are named DEFERRED"),
            Self::Nameless(path) => write!(f, "`{path}` does not begin with a name, as a `Deferred` does"),
            Self::BadName(name) => write!(f, "the name {name:?} is not made of a-z, 0-9 and hyphens"),
            Self::RepeatedName(name) => write!(f, "two deferred statics have the name {name:?}"),
            Self::LongFileName(name) => write!(f, "a part's file name would be too long: {name}"),
        }
    }
}

impl From<wasmparser::Error> for Obstacle {
    fn from(error: wasmparser::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<wasm_encoder::reencode::Error> for Obstacle {
    fn from(error: wasm_encoder::reencode::Error) -> Self {
        match error {
            wasm_encoder::reencode::Error::ParseError(error) => error.into(),
            other => Self::Unreadable(other.to_string()),
        }
    }
}
