//! A try at the daily show as a link and a line of emoji. Neither names an act.

use super::INFO;
use super::record::Try;
use super::rules::{SHOW_ACTS, programme};
use crate::play::marked;
use crate::scene::date_of_day;
use crate::sim::Setup;
use crate::sim::calendar::DAY;
use crate::sim::link::{Header, Link, Unreadable};
use crate::text::{Text, text};

const REVISION: u16 = 1;

#[derive(Clone)]
pub struct Invitation {
    pub name: String,
    pub attempt: Try,
}

impl Invitation {
    /// The link's seed is the day, and its options are the acts that were won.
    pub fn link(&self) -> Link {
        let Try { day, edition, won, is_assisted } = self.attempt;
        let setup = Setup { game: INFO.number, mode: 0, edition, options: won.into(), seed: day };
        let header =
            Header { score: self.attempt.score(), assisted: is_assisted, ..Header::new(setup, REVISION) };
        Link { header, name: self.name.clone(), ..Link::default() }
    }

    pub fn read(link: &Link) -> Result<Self, Unreadable> {
        let Header { mode, edition, revision, seed: day, options, score, assisted, .. } = link.header;
        if mode != 0 || revision > REVISION || edition > programme::EDITION {
            return Err(Unreadable::Newer);
        }
        if edition == 0 || day > u32::MAX / DAY {
            return Err(Unreadable::Damaged);
        }
        if options >> SHOW_ACTS != 0 || options.count_ones() != score {
            return Err(Unreadable::Impossible);
        }
        Ok(Self {
            name: link.name.clone(),
            attempt: Try { day, edition, won: options as u8, is_assisted: assisted },
        })
    }

    pub fn words(&self) -> Text {
        let Try { day, is_assisted, .. } = self.attempt;
        let marks: String =
            self.attempt.acts().map(|is_won| if is_won { '⭐' } else { '💥' }).iter().collect();
        let score = marked(self.attempt.score(), is_assisted);
        text!(night::show_shared, date = date_of_day(day), marks, score, acts = SHOW_ACTS)
    }
}
