//! Classic: one childhood, saved as it goes.

use super::bot::ParentBot;
use super::editions;
use super::record::{Edit, Family, Grown};
use super::rules::content::Content;
use super::rules::heritage::Heritage;
use super::rules::round::Table;
use super::rules::{Command, Life, Page, ceiling};
use super::view::{self, GrowingUpMenu, GrowingUpView};
use crate::play::{BoardInfo, Ending, Goals, Mode, ModeInfo, RoundStart, Saved, SavedRun, SharedDetails};
use crate::save::Settings;
use crate::sim::Edition;
use crate::text::{Text, text};

pub struct Classic;

impl Mode for Classic {
    type Rules = Life;
    type Bot = ParentBot;
    type Record = Family;
    type View = GrowingUpView;
    type Menu = GrowingUpMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::GRADUATION,
        rules: || text!(growing_up::rules),
        controls: view::instructions,
        boards: &[
            BoardInfo {
                id: "families",
                title: || text!(growing_up::board),
                goals: Goals::scores([360, 540, 660, 820]),
            },
            BoardInfo {
                id: "lives",
                title: || text!(growing_up::first_board),
                goals: Goals::scores([280, 380, 420, 445]),
            },
        ],
        describe: view::describe,
        shared_details: Some(SharedDetails { boast: view::boast, pack: view::pack, unpack: view::unpack }),
        again: || text!(pause::restart),
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Option<Heritage> = None;
    const SAVED_RUN: Option<SavedRun<Self>> = Some(SavedRun {
        find: |family| {
            family.life.as_ref().map(|life| Saved {
                edition: life.edition.0,
                options: life.options(),
                seed: life.seed,
                is_assisted: life.assisted,
            })
        },
        restore: |content, family| family.life.as_ref()?.restore(content),
        discard: Edit::EndLife,
        round_start,
        loss: view::restart_loss,
        under_way: view::under_way,
    });

    fn stake(life: &Life) -> Text {
        view::wording::stage(life.stage)
    }

    fn ending(life: &Life, family: &Family) -> Ending {
        let child = family.child.clone().unwrap_or_default();
        let grown = (!life.content.is_first_edition()).then(|| Grown::id_of(&child, life));
        Ending {
            details: view::details(&child, &life.career().id, grown),
            ..Ending::new(text!(growing_up::scoreboard), Text::default())
        }
    }

    fn board(edition: u8, heritage: &Option<Heritage>) -> Option<&'static str> {
        match (edition, heritage) {
            (1, None) => Some("lives"),
            (1, Some(_)) => None,
            _ => Some("families"),
        }
    }

    fn can_score(content: &Content, _heritage: &Option<Heritage>, score: u32) -> bool {
        score <= ceiling::highest_score(content)
    }

    fn has_more_time(life: &Life) -> bool {
        matches!(&life.page, Page::Playing(round) if round.has_more_time())
    }
}

fn round_start(life: &Life, settings: &Settings) -> Option<RoundStart<Classic>> {
    let round = life.page.round()?;
    let rules = Life { page: Page::Intro(round.game), ..life.clone() };
    let command = match &round.table {
        Table::Chess(chess) if chess.is_by_turns => Command::BeginByTurns,
        _ => Command::Begin(settings.time_limits.stretch()),
    };
    Some(RoundStart { rules, command })
}
