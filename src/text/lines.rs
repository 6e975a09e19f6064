//! The catalogue, as `build.rs` has made it into Rust. Reach it through `text!`.
#![allow(non_camel_case_types)]

use super::entry::{Entry, Line};
use super::{Text, Value};

include!(concat!(env!("OUT_DIR"), "/lines.rs"));
