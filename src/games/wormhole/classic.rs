//! Classic: fly for as long as you can.

use super::bot::Pilot;
use super::editions;
use super::record::Logbook;
use super::rules::Flight;
use super::rules::ship::Loadout;
use super::rules::zone::Content;
use super::view::{self, WormholeMenu, WormholeView};
use crate::play::{BoardInfo, Caption, Ending, Goals, Mode, ModeInfo};
use crate::sim::Edition;
use crate::text::{Text, sentences, text};

pub struct Classic;

impl Mode for Classic {
    type Rules = Flight;
    type Bot = Pilot;
    type Record = Logbook;
    type View = WormholeView;
    type Menu = WormholeMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::SHIPS[0],
        rules: || text!(wormhole::rules),
        controls: view::instructions,
        lessons: view::LESSONS,
        boards: &[BoardInfo {
            id: "flights",
            title: || text!(wormhole::board),
            goals: Goals::scores([400, 1500, 5000, 10_500]),
        }],
        // The only detail is the ship's id.
        describe: |details| details.first().map(|ship| text!(wormhole::ship[ship])).unwrap_or_default(),
        score_name: || text!(wormhole::light_years),
        has_ghosts: true,
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: Loadout = Loadout { model: 0, levels: [0; 3] };

    fn stake(flight: &Flight) -> Text {
        text!(wormhole::stake, count = flight.light_years())
    }

    fn ending(flight: &Flight, _logbook: &Logbook) -> Ending {
        let cause = |is_upright| flight.wreck.map(|wreck| view::cause_in_words(wreck.cause, is_upright));
        ending(cause, flight.orbs, flight.loadout)
    }

    fn caption(_content: &Content, loadout: &Loadout) -> Option<Caption> {
        caption(loadout)
    }
}

/// For any mode. `cause` is told whether the screen is upright.
pub fn ending(cause: impl Fn(bool) -> Option<Text>, orbs: u32, loadout: Loadout) -> Ending {
    let haul = match orbs {
        0 => Text::default(),
        count => text!(wormhole::haul, count),
    };
    let words = |is_upright| sentences([cause(is_upright).unwrap_or_default(), haul.clone()]);
    Ending {
        upright_cause: Some(words(true)),
        details: vec![loadout.model().id.to_owned()],
        ..Ending::new(text!(common::game_over), words(false))
    }
}

pub fn caption(loadout: &Loadout) -> Option<Caption> {
    let ship = text!(wormhole::ship[loadout.model().id]);
    let value = match loadout.levels.into_iter().map(u32::from).sum::<u32>() {
        0 => ship,
        count => text!(wormhole::upgraded_ship, ship, count),
    };
    Caption::new(text!(wormhole::ship_caption), value)
}
