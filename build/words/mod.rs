//! Turns the catalogues in `assets/lang` into what the game and its page are built from. `docs/words.md` is the guide.

mod catalogue;
mod languages;
mod marks;
mod pack;
mod page;
mod rust;
mod translation;

pub use catalogue::{Line, read};
pub use languages::{Assets, Language, Letters};
pub use pack::pack;
pub use page::{Template, fill_template, page_script, speak_of_game};
pub use rust::{rust_languages, rust_source};
pub use translation::{Plurals, Translation};
