//! The catalogue, as `build/main.rs` has made it into Rust. Reach it through `text!`.
#![allow(non_camel_case_types)]

use super::entry::{Entry, Line};
use super::{Text, Value};

include!(concat!(env!("OUT_DIR"), "/lines.rs"));
