//! Classic: ten strikes each, timed by a meter or left to luck.

use super::bot::StrikerBot;
use super::record::Preferences;
use super::rules::puck::BELL_POINTS;
use super::rules::{Command, Options, SCORED_STRIKES, Striker, Style};
use super::view::{self, StrikerMenu, StrikerView};
use crate::play::{BoardInfo, Caption, Encore, Ending, Goals, Mode, ModeInfo};
use crate::sim::{Edition, Rules, Status};
use crate::text::{Text, text};

pub struct Classic;

impl Mode for Classic {
    type Rules = Striker;
    type Bot = StrikerBot;
    type Record = Preferences;
    type View = StrikerView;
    type Menu = StrikerMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::BELL,
        rules: || text!(striker::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[
            BoardInfo {
                id: "timing",
                title: || text!(striker::timing_board),
                goals: Goals::scores([25, 40, 46, 50]),
            },
            BoardInfo {
                id: "lucky",
                title: || text!(striker::lucky_board),
                goals: Goals::scores([22, 28, 32, 36]),
            },
        ],
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<()>] = Edition::NO_CONTENT;
    const STANDARD: Options = Options { style: Style::Timing, players: 1 };
    const ENCORE: Option<Encore<Command>> =
        Some(Encore { button: || text!(striker::encore), command: Command::GoOn });

    fn stake(rules: &Striker) -> Text {
        let count: u32 = rules.tallies.iter().map(|tally| tally.points).sum();
        let points = text!(striker::point_count, count);
        match &rules.tallies[..] {
            [tally] => text!(striker::stake, points, count = tally.attempts),
            all => text!(striker::party_stake, players = all.len(), points),
        }
    }

    fn ending(_rules: &Striker, _preferences: &Preferences) -> Ending {
        Ending::new(text!(striker::results), Text::default())
    }

    fn board(_edition: u8, options: &Options) -> Option<&'static str> {
        Some(match options.style {
            Style::Timing => "timing",
            Style::Lucky => "lucky",
        })
    }

    fn caption(_content: &(), options: &Options) -> Option<Caption> {
        Caption::new(text!(play::mode), view::style_name(options.style))
    }

    fn alone(options: Options) -> Options {
        Options { players: 1, ..options }
    }

    fn can_score(_content: &(), _options: &Options, score: u32) -> bool {
        score <= BELL_POINTS * SCORED_STRIKES as u32
    }

    /// Speed makes no difference to luck.
    fn is_against_the_clock(rules: &Striker) -> bool {
        rules.style == Style::Timing && rules.status() == Status::Running
    }
}
