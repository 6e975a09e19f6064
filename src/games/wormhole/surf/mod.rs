//! Surf: ride the waves for a multiplier, which brings in the parts of the music.

mod bot;
mod editions;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use super::classic::{self, Classic};
use super::record::Logbook;
use super::rules::ship::Loadout;
use crate::play::{BoardInfo, Caption, Ending, Goals, Mode, ModeInfo};
use crate::sim::Edition;
use crate::text::{Text, text};
use rules::content::Content;

pub struct Surf;

impl Mode for Surf {
    type Rules = rules::Surf;
    type Bot = bot::Surfer;
    type Record = Logbook;
    type View = view::SurfView;
    type Menu = view::SurfMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        id: "surf",
        number: 1,
        name: || text!(surf::name),
        emblem: &view::EMBLEM,
        rules: || text!(surf::rules),
        controls: Classic::INFO.controls,
        lessons: view::LESSONS,
        boards: &[BoardInfo {
            id: "surf",
            title: || text!(surf::board),
            goals: Goals::scores([3000, 25_000, 140_000, 280_000]),
        }],
        describe: Classic::INFO.describe,
        has_ghosts: true,
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Loadout = Classic::STANDARD;

    fn stake(surf: &rules::Surf) -> Text {
        text!(surf::stake, score = surf.score())
    }

    fn ending(surf: &rules::Surf, _logbook: &Logbook) -> Ending {
        let cause = |is_upright| surf.wreck.map(|wreck| view::cause_in_words(wreck.cause, is_upright));
        classic::ending(cause, surf.orbs, surf.ship.loadout)
    }

    fn caption(_content: &Content, loadout: &Loadout) -> Option<Caption> {
        classic::caption(loadout)
    }
}
