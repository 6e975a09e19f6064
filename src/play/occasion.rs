//! Why a game is being played, which settles its seed and its options.

use super::board;
use super::view::Game;
use crate::save::Entry;
use crate::sim::calendar::{self, DAY};
use crate::sim::link::{Header, Link, daily_seed};
use crate::ui::printable;

pub enum Occasion {
    /// With the seed, if the route gives one.
    Free(Option<u32>),
    Daily,
    Challenge(Link),
    /// A link from older rules, which has only its score left to show.
    Outdated(Link),
}

/// Whoever sent a link, as an entry on a board.
pub fn sender(link: &Link) -> Entry {
    let (Header { score, merit, assisted, .. }, name) = (link.header, printable(&link.name));
    let name = if name.trim().is_empty() { "A friend".to_owned() } else { name };
    Entry { name, score, merit, assisted, details: Vec::new() }
}

impl Occasion {
    pub fn seed(&self, game: &Game, now: u32) -> Option<u32> {
        match self {
            Self::Free(seed) => *seed,
            Self::Outdated(_) => None,
            Self::Daily => Some(daily_seed(game.number, now / DAY)),
            Self::Challenge(link) => Some(link.header.seed),
        }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Self::Challenge(link) = self { Some(link) } else { None }
    }

    /// What the start screen says in place of the usual choices.
    pub fn invitation(&self, now: u32) -> Option<String> {
        match self {
            Self::Free(_) | Self::Outdated(_) => None,
            Self::Daily => {
                Some(format!("Today's challenge: the same run for everyone on {}.", calendar::date(now)))
            }
            Self::Challenge(link) => Some(format!("{} Can you beat it?", boast(link))),
        }
    }
}

pub fn boast(link: &Link) -> String {
    let entry = sender(link);
    format!("{} scored {}.", board::short_name(&entry.name), board::score(&entry))
}

/// The day whose challenge a run on this seed is. Yesterday's still counts, so that midnight cuts no run short.
pub fn day_of(seed: u32, game: &Game, now: u32) -> Option<u32> {
    ((now / DAY).saturating_sub(1)..=now / DAY).find(|day| daily_seed(game.number, *day) == seed)
}
