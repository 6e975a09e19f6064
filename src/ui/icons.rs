//! White pictograms, 24 units square, to be tinted.

use crate::gfx::{Sprite, sprite};

pub static BACK: Sprite = sprite!("icons/back");
pub static CHECK: Sprite = sprite!("icons/check");
pub static MUTED: Sprite = sprite!("icons/muted");
pub static PAUSE: Sprite = sprite!("icons/pause");
pub static SETTINGS: Sprite = sprite!("icons/settings");
pub static SOUND: Sprite = sprite!("icons/sound");
pub static TROPHY: Sprite = sprite!("icons/trophy");
