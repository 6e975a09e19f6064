//! Classic: seven levels, and then the endless nights.

use super::bot::Alien;
use super::editions;
use super::record::StarChart;
use super::rules::level::Content;
use super::rules::{Fate, Options, Phase, Raid};
use super::view::{self, AbductionMenu, AbductionView, Rank};
use crate::play::{BoardInfo, Caption, Ending, Goals, Mode, ModeInfo};
use crate::save::Settings;
use crate::sim::Edition;
use crate::text::{Text, text};

pub struct Classic;

impl Mode for Classic {
    type Rules = Raid;
    type Bot = Alien;
    type Record = StarChart;
    type View = AbductionView;
    type Menu = AbductionMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::UFO,
        rules: || text!(abduction::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[BoardInfo {
            id: "raids",
            title: || text!(abduction::board),
            goals: Goals::scores([10, 50, 150, 500]),
        }],
        describe: |details| Rank::from_details(details).map(Rank::title).unwrap_or_default(),
        score_name: || text!(abduction::total),
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Options = Options::from_level(0);
    const LIVELIEST: Options = Options::from_level(1);

    fn stake(raid: &Raid) -> Text {
        text!(abduction::stake, total = raid.total(), level = Rank::of(raid.content, raid.number).title())
    }

    fn ending(raid: &Raid, _chart: &StarChart) -> Ending {
        let Phase::Over(fate, _) = raid.phase else { unreachable!("a raid that is over has a fate") };
        let title = if fate == Fate::WentHome { text!(abduction::home) } else { text!(common::game_over) };
        Ending {
            details: Rank::of(raid.content, raid.number).details(),
            ..Ending::new(title, view::fate_in_words(fate))
        }
    }

    fn caption(content: &Content, options: &Options) -> Option<Caption> {
        Caption::from_level(Rank::of(content, options.level.into()).title())
    }

    fn assist(options: Options, settings: &Settings) -> Options {
        Options { stretch: settings.time_limits.stretch(), ..options }
    }

    fn has_more_time(raid: &Raid) -> bool {
        raid.options.stretch != Some(1)
    }

    fn milestone(raid: &Raid) -> Option<Options> {
        Some(Options { level: raid.number.min(u8::MAX.into()) as u8, ..raid.options })
    }
}
