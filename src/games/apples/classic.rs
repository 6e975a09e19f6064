//! Classic: three levels to a winning score, or without end. Its rules also run a round of training.

use super::bot::Picker;
use super::goals;
use super::record::Register;
use super::rules::object::Kind;
use super::rules::{End, Level, Options, Orchard, POINTS, WINNING_SCORE};
use super::view::{self, ApplesMenu, ApplesView};
use crate::play::{BoardInfo, Caption, Ending, Goals, Mode, ModeInfo};
use crate::sim::{Edition, TICKS_PER_SECOND};
use crate::text::{self, Text, list, text};

pub struct Classic;

impl Mode for Classic {
    type Rules = Orchard;
    type Bot = Picker;
    type Record = Register;
    type View = ApplesView;
    type Menu = ApplesMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::OBJECTS[Kind::RedApple as usize],
        rules: || text!(apples::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[
            BoardInfo { id: "easy", title: || text!(apples::easy_board), goals: goals::from::<20>(50) },
            BoardInfo { id: "mid", title: || text!(apples::mid_board), goals: goals::from::<13>(100) },
            BoardInfo { id: "hard", title: || text!(apples::hard_board), goals: goals::from::<5>(120) },
            BoardInfo {
                id: "endless",
                title: || text!(apples::endless_board),
                goals: Goals::scores([250, 1500, 5000, 9000]),
            },
        ],
        describe,
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<()>] = Edition::NO_CONTENT;
    const STANDARD: Options = Options::From(Level::Easy);
    const LIVELIEST: Options = Options::Endless;

    fn stake(orchard: &Orchard) -> Text {
        match orchard.drill {
            Some(_) => text!(apples::training_stake, count = orchard.ticks / TICKS_PER_SECOND),
            None => text!(apples::stake, score = orchard.score),
        }
    }

    fn ending(orchard: &Orchard, _register: &Register) -> Ending {
        if orchard.end.is_some_and(|ended| ended.how == End::Lost) {
            let head_start = if let Options::From(level) = orchard.options { level.threshold() } else { 0 };
            let cause = text!(apples::lost);
            return Ending { head_start, ..Ending::new(text!(common::game_over), cause) };
        }
        let tenths = orchard.ticks * 10 / TICKS_PER_SECOND;
        let cause = text!(apples::won_in, time = time(tenths), count = orchard.lives);
        Ending {
            details: vec![orchard.lives.to_string(), tenths.to_string()],
            ..Ending::new(text!(apples::won), cause)
        }
    }

    fn board(_edition: u8, options: &Options) -> Option<&'static str> {
        match options {
            Options::From(Level::Easy) => Some("easy"),
            Options::From(Level::Mid) => Some("mid"),
            Options::From(Level::Hard) => Some("hard"),
            Options::Endless => Some("endless"),
            Options::Training(_) => None,
        }
    }

    fn caption(_content: &(), options: &Options) -> Option<Caption> {
        match options {
            Options::From(level) => Caption::from_level(view::level_name(*level)),
            Options::Endless => Caption::new(text!(play::mode), text!(apples::endless)),
            Options::Training(_) => Caption::new(text!(play::mode), text!(apples::training)),
        }
    }

    fn can_score(_content: &(), options: &Options, score: u32) -> bool {
        score.is_multiple_of(POINTS) && (*options == Options::Endless || score <= WINNING_SCORE)
    }

    fn milestone(orchard: &Orchard) -> Option<Options> {
        matches!(orchard.options, Options::From(_)).then_some(Options::From(orchard.level))
    }
}

/// A win's details are the lives left, and the time taken in tenths of a second.
fn describe(details: &[String]) -> Text {
    let numbers: Vec<u32> = details.iter().filter_map(|detail| detail.parse().ok()).collect();
    let [count, tenths] = numbers[..] else { return Text::default() };
    list([text!(apples::life_count, count), time(tenths)])
}

fn time(tenths: u32) -> Text {
    text!(apples::seconds, seconds = text::tenths(tenths))
}
