//! Why a game is being played, which settles its seed and its options.

use super::driver::{About, ModeDriver};
use super::screens::{marked, sender, short_details, short_name};
use crate::save::Entry;
use crate::scene::date_of_day;
use crate::sim::link::{Link, daily_seed};
use crate::text::{Text, sentences, text};

pub enum Occasion {
    /// With the seed, if the route gives one.
    Free(Option<u32>),
    /// With its date, in days since 1970.
    Daily(u32),
    Challenge(Link),
    /// A link from older rules, which has only its score left to show.
    Outdated(Link),
}

impl Occasion {
    pub fn seed(&self, about: &About) -> Option<u32> {
        match self {
            Self::Free(seed) => *seed,
            Self::Outdated(_) => None,
            Self::Daily(day) => Some(daily_seed(about.game.number, *day)),
            Self::Challenge(link) => Some(link.header.seed),
        }
    }

    /// The code of the options that it sets, unless the player is free to choose.
    pub fn options(&self, mode: &dyn ModeDriver) -> Option<u32> {
        match self {
            Self::Free(_) | Self::Outdated(_) => None,
            Self::Daily(_) => Some(mode.about().standard),
            Self::Challenge(link) => Some(mode.alone(link.header.options)),
        }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Self::Challenge(link) = self { Some(link) } else { None }
    }

    /// What the start screen says in place of the usual choices.
    pub fn invitation(&self, about: &About) -> Option<Text> {
        match self {
            Self::Free(_) | Self::Outdated(_) => None,
            Self::Daily(day) => Some(text!(play::daily, date = date_of_day(*day))),
            Self::Challenge(link) => Some(match about.mode.unpack(&link.extra) {
                // A portrait from the first release may have no score to tell of.
                Some(details) if link.header.score == 0 => {
                    text!(
                        play::entry_from,
                        name = short_name(&sender(link).name),
                        details = short_details(about.mode, &details)
                    )
                }
                _ => sentences([boast(link), text!(share::dare)]),
            }),
        }
    }
}

pub fn boast(link: &Link) -> Text {
    let Entry { name, score, assisted, .. } = sender(link);
    text!(play::scored, name = short_name(&name), score = marked(score, assisted))
}

/// The day whose challenge a run on this seed is. Yesterday's still counts, so that midnight cuts no run short.
pub fn day_of(seed: u32, about: &About, today: u32) -> Option<u32> {
    (today.saturating_sub(1)..=today).find(|day| daily_seed(about.game.number, *day) == seed)
}
