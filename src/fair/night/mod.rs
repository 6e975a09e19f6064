//! A Night at the Fair: a quick run of tiny acts from every game, for a party, alone, or as a daily show.

mod flow;
mod invitation;
mod record;
mod rules;
mod screens;
mod seat;
mod stage;
#[cfg(test)]
pub mod tests;
mod turn;

pub use flow::{Company, open};

use crate::audio::Songbook;
use crate::gfx::palette::GOLD;
use crate::gfx::{Sprite, sprite};
use crate::play::{BoardInfo, Game, GameInfo, Goals, ModeInfo};
use crate::text::{Text, text};
use record::GuestBook;

static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/night.json")));
static EMBLEM: Sprite = sprite!("night/emblem");

/// Its number is far from the games', so that they can go on counting up.
pub const INFO: GameInfo =
    GameInfo { id: "night", number: 250, name: || text!(night::name), tagline: Text::default, color: GOLD };

/// For playing alone. A score is the number of acts won.
pub const BOARD: BoardInfo =
    BoardInfo { id: "alone", title: || text!(night::board), goals: Goals::scores([4, 11, 24, 68]) };
const ALONE: ModeInfo = ModeInfo { emblem: &EMBLEM, ..ModeInfo::CLASSIC };

/// It has no modes, but its save is imported as a game's is.
pub const AS_GAME: Game<GuestBook> = Game { info: INFO, modes: &[], losses, poster: |_, _| {} };

fn losses(before: &GuestBook, after: &GuestBook) -> Vec<Text> {
    let wins = before.wins().saturating_sub(after.wins());
    let is_kept = |night: &&rules::Night| after.under_way().iter().any(|other| other.id == night.id);
    let nights = before.under_way().iter().filter(|night| !is_kept(night)).count();
    let tries =
        before.first_tries().iter().filter(|first| after.first_try(first.day) != Some(**first)).count();
    let losses = [
        (wins > 0).then(|| text!(night::wins, count = wins)),
        (nights > 0).then(|| text!(night::nights_lost, count = nights)),
        (tries > 0).then(|| text!(night::tries_lost, count = tries)),
    ];
    losses.into_iter().flatten().collect()
}
