//! White pictograms, 24 units square, to be tinted.

use crate::gfx::{Sprite, sprite};

pub static AGAIN: Sprite = sprite!("icons/again");
pub static ARROW: Sprite = sprite!("icons/arrow");
pub static BACK: Sprite = sprite!("icons/back");
pub static BROOM: Sprite = sprite!("icons/broom");
pub static CHECK: Sprite = sprite!("icons/check");
pub static CHEVRON: Sprite = sprite!("icons/chevron");
pub static CROSS: Sprite = sprite!("icons/cross");
pub static DOOR: Sprite = sprite!("icons/door");
pub static FILM: Sprite = sprite!("icons/film");
pub static GHOST: Sprite = sprite!("icons/ghost");
pub static GLOBE: Sprite = sprite!("icons/globe");
pub static HEART: Sprite = sprite!("icons/heart");
pub static HELP: Sprite = sprite!("icons/help");
pub static LINK: Sprite = sprite!("icons/link");
pub static MUTED: Sprite = sprite!("icons/muted");
pub static PAUSE: Sprite = sprite!("icons/pause");
pub static PERSON: Sprite = sprite!("icons/person");
pub static PICTURE: Sprite = sprite!("icons/picture");
pub static PLAY: Sprite = sprite!("icons/play");
pub static SETTINGS: Sprite = sprite!("icons/settings");
pub static SHARE: Sprite = sprite!("icons/share");
pub static SOUND: Sprite = sprite!("icons/sound");
pub static STAR: Sprite = sprite!("icons/star");
pub static SWAP: Sprite = sprite!("icons/swap");
pub static TROPHY: Sprite = sprite!("icons/trophy");
