//! Harvest: thread falling apples on a string, through the seasons, and bank it before it snaps.

mod bot;
mod editions;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use super::record::Register;
use crate::play::{BoardInfo, Ending, Goals, Mode, ModeInfo};
use crate::sim::Edition;
use crate::text::{Text, text};
use rules::wave::Content;

pub struct Harvest;

impl Mode for Harvest {
    type Rules = rules::Harvest;
    type Bot = bot::Threader;
    type Record = Register;
    type View = view::HarvestView;
    type Menu = view::HarvestMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        id: "harvest",
        number: 1,
        name: || text!(harvest::name),
        emblem: &view::EMBLEM,
        rules: || text!(harvest::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[BoardInfo {
            id: "harvest",
            title: || text!(harvest::board),
            goals: Goals::scores([1000, 6000, 18_000, 33_000]),
        }],
        describe,
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: () = ();

    fn stake(rules: &rules::Harvest) -> Text {
        text!(apples::stake, score = rules.score)
    }

    fn ending(rules: &rules::Harvest, _register: &Register) -> Ending {
        let cause = text!(harvest::lost, when = view::date(&rules.year), count = rules.longest);
        Ending { details: vec![rules.longest.to_string()], ..Ending::new(text!(common::game_over), cause) }
    }
}

/// An entry's one detail is its longest string.
fn describe(details: &[String]) -> Text {
    let longest = details.first().and_then(|count| count.parse::<u32>().ok());
    longest.map(|count| text!(harvest::longest, count)).unwrap_or_default()
}
