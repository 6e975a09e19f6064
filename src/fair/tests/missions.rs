//! The lists of missions and prizes, and which missions are open.

use std::collections::BTreeSet;

use crate::app::{COUNTERS, GAMES};
use crate::fair::missions::{Log, Roster};
use crate::fair::prizes::{CATALOGUE, Kind};
use crate::ui::theme::BODY;

fn heist() -> Roster {
    Roster::new(COUNTERS.iter().find(|counter| counter.game == "abduction").unwrap().missions.json, "heist")
}

fn ids(log: &Log) -> Vec<String> {
    log.open.iter().map(|open| open.id.clone()).collect()
}

#[test]
fn each_game_has_twenty_missions_or_more_with_words_that_fit_the_narrowest_card() {
    let mut too_long = Vec::new();
    for (counter, listing) in COUNTERS.iter().zip(GAMES) {
        let roster = Roster::new(counter.missions.json, "classic");
        let all = || roster.missions.iter().chain(&roster.feats);
        assert!(roster.missions.len() >= 20 && roster.missions.iter().all(|mission| mission.tickets > 0));
        assert_eq!(all().map(|mission| &mission.id).collect::<BTreeSet<_>>().len(), all().count());
        let game = (listing.code.get().unwrap().driver)();
        for mission in all() {
            let words = (counter.missions.words)(&mission.id, mission.goal);
            assert!(
                words.id().starts_with("missions.") && game.latest(&mission.mode).is_some(),
                "{}",
                mission.id
            );
            if mission.prize.is_none() && BODY.size(14.0).wrap(&words, 192.0).len() > 2 {
                too_long.push(words.to_string());
            }
        }
    }
    assert_eq!(too_long, [""; 0]);
}

#[test]
fn a_newcomer_has_the_first_three_and_always_one_for_the_mode_being_played() {
    let classic = Roster { mode: "classic", ..heist() };
    let first: Vec<_> = classic.missions[..3].iter().map(|mission| mission.id.clone()).collect();
    assert_eq!(ids(&Log::new("").filled(&classic)), first);
    let mut log = Log::new("").filled(&classic);
    for _ in 0..30 {
        log.swap(&log.open[1].id.clone(), &heist());
        assert_eq!(heist().find(&log.open[1].id).unwrap().mode, "heist");
    }
}

#[test]
fn opening_another_mode_gives_it_the_place_of_the_mission_least_begun() {
    let classic = Roster { mode: "classic", ..heist() };
    let mut log = Log::new("").filled(&classic);
    log.open[2].best = 1;
    let (before, log) = (ids(&log), log.filled(&heist()));
    assert_eq!([&ids(&log)[0], &ids(&log)[2]], [&before[0], &before[2]]);
    assert_eq!(heist().find(&log.open[1].id).unwrap().mode, "heist");
    // Going to and fro changes nothing more.
    assert_eq!(log.clone().filled(&classic).filled(&heist()), log);
}

#[test]
fn swapping_reaches_every_mission() {
    let roster = heist();
    let mut log = Log::new("").filled(&roster);
    let mut seen = BTreeSet::new();
    for _ in 0..roster.missions.len() {
        log.swap(&log.open[2].id.clone(), &roster);
        seen.extend(ids(&log));
    }
    assert_eq!(seen.len(), roster.missions.len());
}

#[test]
fn three_are_still_open_when_all_have_been_done() {
    let roster = heist();
    let mut log = Log::new("").filled(&roster);
    for _ in 0..roster.missions.len() {
        for mission in ids(&log).iter().map(|id| roster.find(id).unwrap()) {
            assert!(log.note(mission, mission.goal) && !log.note(mission, mission.goal));
        }
        log.replace_done(&roster);
        assert_eq!(ids(&log).iter().collect::<BTreeSet<_>>().len(), 3);
    }
    assert_eq!(log.done.len(), roster.missions.len());
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let roster = heist();
    let before = Log::new("").filled(&roster);
    let [first, second] = [0, 1].map(|place| roster.find(&before.open[place].id).unwrap());
    let (mut ours, mut stored) = (before.clone(), before.clone());
    ours.note(first, first.goal);
    ours.replace_done(&roster);
    stored.note(second, 1);
    ours.merge_into(&before, &mut stored);
    assert_eq!((ids(&stored), stored.open[1].best, stored.done), (ids(&ours), 1, vec![first.id.clone()]));
}

#[test]
fn there_are_fifty_prizes_or_more_and_each_without_a_price_has_a_feat() {
    let prizes = CATALOGUE.prizes;
    assert!(prizes.iter().map(|prize| prize.id).collect::<BTreeSet<_>>().len() >= 50);
    assert!(prizes.iter().filter(|prize| matches!(prize.kind, Kind::Attraction(_))).count() >= 6);
    assert!(prizes.iter().all(|prize| (CATALOGUE.name)(prize.id).id().starts_with("prizes.")));
    let of_games = COUNTERS.iter().flat_map(|counter| Roster::new(counter.missions.json, "").feats);
    let won: BTreeSet<_> =
        of_games.filter_map(|feat| feat.prize).chain(["crown", "monocle"].map(String::from)).collect();
    assert_eq!(
        won,
        prizes.iter().filter(|prize| prize.price.is_none()).map(|prize| prize.id.to_owned()).collect()
    );
}
