//! Why a game is being played, which settles its seed and its options.

use super::board;
use super::driver::{Driver, Terms};
use super::view::Game;
use crate::save::Entry;
use crate::sim::calendar::{self, DAY};
use crate::sim::link::{Header, Link, daily_seed};
use crate::ui::printable;

pub enum Occasion {
    /// With the seed, if the route gives one.
    Free(Option<u32>),
    /// With its date, in days since 1970.
    Daily(u32),
    Challenge(Link),
    /// A link from older rules, which has only its score left to show.
    Outdated(Link),
}

/// Whoever sent a link, as an entry on a board.
pub fn sender(link: &Link) -> Entry {
    let (Header { score, merit, assisted, seed, .. }, name) = (link.header, printable(&link.name));
    let name = if name.trim().is_empty() { "A friend".to_owned() } else { name };
    Entry { name, score, merit, assisted, details: Vec::new(), seed }
}

impl Occasion {
    pub fn seed(&self, game: &Game) -> Option<u32> {
        match self {
            Self::Free(seed) => *seed,
            Self::Outdated(_) => None,
            Self::Daily(day) => Some(daily_seed(game.number, *day)),
            Self::Challenge(link) => Some(link.header.seed),
        }
    }

    /// The options that it sets, unless the player is free to choose.
    pub fn terms(&self) -> Option<Terms> {
        match self {
            Self::Free(_) | Self::Outdated(_) => None,
            Self::Daily(_) => Some(Terms::Standard),
            Self::Challenge(link) => Some(Terms::Challenge(link.header.options)),
        }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Self::Challenge(link) = self { Some(link) } else { None }
    }

    /// What the start screen says in place of the usual choices.
    pub fn invitation(&self, driver: &dyn Driver) -> Option<String> {
        match self {
            Self::Free(_) | Self::Outdated(_) => None,
            Self::Daily(day) => Some(format!(
                "Today's challenge: the same run for everyone on {}.",
                calendar::date(day * DAY)
            )),
            // A portrait from the first release may have no score to tell of.
            Self::Challenge(link) => {
                Some(match driver.unpack_details(&link.extra).filter(|_| link.header.score == 0) {
                    Some(details) => {
                        format!(
                            "From {}: {}.",
                            board::short_name(&sender(link).name),
                            (driver.game().describe)(&details)
                        )
                    }
                    None => format!("{} Can you beat it?", boast(link)),
                })
            }
        }
    }
}

pub fn boast(link: &Link) -> String {
    let entry = sender(link);
    format!("{} scored {}.", board::short_name(&entry.name), board::score(&entry))
}

/// The day whose challenge a run on this seed is. Yesterday's still counts, so that midnight cuts no run short.
pub fn day_of(seed: u32, game: &Game, today: u32) -> Option<u32> {
    (today.saturating_sub(1)..=today).find(|day| daily_seed(game.number, *day) == seed)
}
