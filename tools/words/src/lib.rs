//! Turns `assets/lang/en.po` into what the game and its page are built from. `docs/words.md` is the guide.

mod catalogue;
mod page;
mod rust;

pub use catalogue::{Line, read};
pub use page::{Template, fill_template};
pub use rust::rust_source;
