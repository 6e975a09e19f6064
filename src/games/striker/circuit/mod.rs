//! Circuit: a rhythm game against ten rivals, and then all of them at once.

mod bot;
mod editions;
mod record;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use super::record::Preferences;
use crate::play::{BoardInfo, Caption, Ending, Goals, Mode, ModeInfo};
use crate::sim::Edition;
use crate::text::{Text, text};
use rules::rival::{Content, RIVALS};
use rules::{Options, Phase};

pub struct Circuit;

impl Mode for Circuit {
    type Rules = rules::Circuit;
    type Bot = bot::CircuitBot;
    type Record = Preferences;
    type View = view::CircuitView;
    type Menu = view::CircuitMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        id: "circuit",
        number: 1,
        name: || text!(circuit::name),
        emblem: &view::EMBLEM,
        rules: || text!(circuit::rules),
        controls: super::view::instructions,
        lessons: view::LESSONS,
        boards: &[
            BoardInfo {
                id: "circuit",
                title: || text!(circuit::board),
                goals: Goals::scores([2000, 9000, 28_000, 44_000]),
            },
            BoardInfo {
                id: "bouts",
                title: || text!(circuit::bouts_board),
                goals: Goals::scores([300, 550, 900, 2500]),
            },
        ],
        describe: |details| details.first().map(|id| text!(circuit::rival_name[id])).unwrap_or_default(),
        score_name: || text!(circuit::height),
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Options = Options::Tour;

    fn stake(rules: &rules::Circuit) -> Text {
        text!(
            circuit::stake,
            height = rules.height(),
            name = text!(circuit::rival_name[rules.bout.rival().id])
        )
    }

    fn ending(rules: &rules::Circuit, _preferences: &Preferences) -> Ending {
        let id = &rules.bout.rival().id;
        let name = text!(circuit::rival_name[id]);
        let cause = match (rules.options, rules.bout.number.checked_sub(RIVALS)) {
            (Options::Tour, Some(round)) => text!(circuit::ended_in_remix, round = round + 1),
            (Options::Tour, None) => text!(circuit::ended_by, name),
            _ => text!(circuit::rival_climbed, name, height = rules.bout.target),
        };
        Ending { details: vec![id.clone()], ..Ending::new(text!(striker::results), cause) }
    }

    fn board(_edition: u8, options: &Options) -> Option<&'static str> {
        match options {
            Options::Tour => Some("circuit"),
            Options::Practice { .. } => None,
            Options::Match { .. } => Some("bouts"),
        }
    }

    fn caption(content: &Content, options: &Options) -> Option<Caption> {
        match *options {
            Options::Tour => Caption::new(text!(play::mode), text!(circuit::name)),
            Options::Practice { rival } | Options::Match { rival, .. } => {
                Caption::new(text!(circuit::against), text!(circuit::rival_name[content.rival(rival).id]))
            }
        }
    }

    fn alone(options: Options) -> Options {
        match options {
            Options::Match { rival, .. } => Options::Match { rival, players: 1 },
            other => other,
        }
    }

    fn is_against_the_clock(rules: &rules::Circuit) -> bool {
        rules.phase() == Phase::Playing
    }
}

/// In words, what `before` has and `after` lacks.
pub fn losses(before: &Preferences, after: &Preferences) -> Vec<Text> {
    let (rivals, stars) = before.circuit.lead_over(&after.circuit);
    let rivals = (rivals > 0).then(|| text!(circuit::rivals_lost, count = rivals));
    rivals.into_iter().chain((stars > 0).then(|| text!(circuit::stars_lost, count = stars))).collect()
}
