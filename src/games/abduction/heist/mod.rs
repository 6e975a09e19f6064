//! Heist: dangle a chain of people past the Men in Black, and deliver it to the mothership.

mod bot;
mod editions;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use super::record::StarChart;
use crate::play::{BoardInfo, Ending, Goals, Mode, ModeInfo};
use crate::save::Settings;
use crate::sim::Edition;
use crate::text::{Text, text};
use rules::content::Content;
use rules::{Options, Phase};

pub struct Heist;

impl Mode for Heist {
    type Rules = rules::Heist;
    type Bot = bot::Thief;
    type Record = StarChart;
    type View = view::HeistView;
    type Menu = view::HeistMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        id: "heist",
        number: 1,
        name: || text!(heist::name),
        emblem: &view::EMBLEM,
        rules: || text!(heist::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[BoardInfo {
            id: "heist",
            title: || text!(heist::board),
            goals: Goals::scores([3000, 30_000, 100_000, 350_000]),
        }],
        describe: |details| {
            let number = details.first().and_then(|night| night.parse::<u32>().ok());
            number.map(|number| text!(abduction::night_number, number)).unwrap_or_default()
        },
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Options = Options { stretch: Some(1) };

    fn stake(heist: &rules::Heist) -> Text {
        text!(heist::stake, score = heist.score, night = heist.night.number + 1)
    }

    fn ending(heist: &rules::Heist, _chart: &StarChart) -> Ending {
        let Phase::Over(fate) = heist.phase else { unreachable!("a heist that is over has a fate") };
        Ending {
            details: vec![(heist.night.number + 1).to_string()],
            ..Ending::new(text!(common::game_over), view::fate_in_words(fate))
        }
    }

    fn assist(_options: Options, settings: &Settings) -> Options {
        Options { stretch: settings.time_limits.stretch() }
    }

    fn has_more_time(heist: &rules::Heist) -> bool {
        heist.options.stretch != Some(1)
    }
}
