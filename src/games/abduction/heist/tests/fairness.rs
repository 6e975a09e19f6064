//! What must hold on every seed. The promise of a warning is tested beside the markers that keep it.

use std::collections::BTreeSet;

use super::{careless, on_night};
use crate::games::abduction::heist::bot::Thief;
use crate::games::abduction::heist::editions::FIRST;
use crate::games::abduction::heist::rules::content::WEEK;
use crate::games::abduction::heist::rules::kind::{Kind, Who};
use crate::games::abduction::heist::rules::night::{MOST_WANTED, TICKS};
use crate::games::abduction::heist::rules::street::LENGTH;
use crate::games::abduction::heist::rules::{Heist, Phase};
use crate::games::abduction::rules::saucer::Steer;
use crate::sim::{Bot, Rules, Skill};

fn check_chain(heist: &Heist) {
    let (chain, hatch) = (&heist.chain, heist.saucer.hatch);
    if heist.phase != Phase::Playing {
        return;
    }
    assert!((chain.top.at.distance(hatch) - chain.ray).abs() < 0.05);
    let mut above = chain.top.at;
    for link in &chain.links {
        let foot = link.foot;
        assert!((foot.at.distance(above) - link.who.kind.length()).abs() < 0.05);
        assert!(foot.at.y > above.y, "{foot:?}");
        above = foot.at;
    }
}

/// With no wind, and nobody to lift.
fn check_rest(mut heist: Heist, is_lowered: bool) {
    (heist.night.place, heist.night.ticks_left) = (&FIRST.first, TICKS);
    (heist.saucer.steer, heist.saucer.ray) = (Steer::Still, is_lowered.then_some(99));
    for _ in 0..20 * 60 {
        heist.crowd.beings.clear();
        heist.pursuers.clear();
        heist.tick(&mut Vec::new());
    }
    let end = heist.chain.end();
    assert!(
        end.velocity.length() < 5.0 && (end.at.x - heist.saucer.hatch.x).abs() < 5.0,
        "seed {}: {end:?}",
        heist.seed
    );
}

#[test]
fn a_chain_of_any_length_never_stretches_or_turns_over_and_comes_to_rest_when_left_alone() {
    for seed in 0..60 {
        let mut heist = on_night(seed, seed % WEEK);
        // Nobody is there to take it away.
        heist.pursuers.clear();
        heist.mothership.busy = u32::MAX;
        for _ in 0..seed {
            heist.chain.attach(Who { kind: Kind::Stroller, look: 0 });
            // The saucer climbs.
            (0..20).for_each(|_| heist.tick(&mut Vec::new()));
        }
        heist.night.ticks_left = TICKS / 3;
        let mut wildest = heist.clone();
        careless(heist, seed, |heist, _| {
            check_chain(heist);
            if heist.phase == Phase::Playing
                && heist.chain.end().velocity.length() > wildest.chain.end().velocity.length()
            {
                wildest = heist.clone();
            }
        });
        check_rest(wildest, seed % 2 == 0);
    }
}

#[test]
fn everyone_who_is_ordered_is_in_the_street_at_dusk_and_the_chef_is_under_no_roof() {
    for seed in 0..500 {
        let heist = on_night(seed, seed % 13);
        for kind in heist.night.orders.iter().flat_map(|order| order.kinds) {
            let being = heist.crowd.beings.iter().find(|being| being.who.kind == *kind).unwrap();
            assert!((0.0..=LENGTH).contains(&being.at.x) && being.can_be_lifted());
        }
        let mut chefs = heist.crowd.beings.iter().filter(|being| being.who.kind == Kind::Chef);
        assert!(chefs.all(|chef| heist.street.surface(chef.at.x) == 0.0));
    }
}

/// Whether the bot delivers enough people before dawn, and whether it delivers everyone who is ordered.
fn unpursued(seed: u32, night: u32, skill: Skill) -> [bool; 2] {
    let (mut heist, mut bot) = (on_night(seed, night), Thief::new(skill, seed));
    bot.habits.minds_orders = true;
    while heist.phase == Phase::Playing && heist.night.ticks <= TICKS {
        heist.pursuers.clear();
        if let Some(command) = bot.act(&heist) {
            _ = heist.apply(command, &mut Vec::new());
        }
        heist.tick(&mut Vec::new());
    }
    [!heist.night.is_short(), heist.night.orders.iter().all(|order| order.missing.is_empty())]
}

/// Each try is a bot with another delay or aim, so each plays the night differently.
fn check_orders(seeds: u32) {
    for seed in 0..seeds {
        let night = seed % (4 * WEEK);
        let mut tries =
            (0..100).map(|nth| Skill { reaction_ms: 17 * (nth % 20), aim_error: 0.2 * (nth / 20) as f32 });
        assert!(tries.any(|skill| unpursued(seed, night, skill) == [true; 2]), "seed {seed}, night {night}");
    }
}

#[test]
fn there_is_time_to_fill_every_nights_number_and_both_its_orders() {
    assert_eq!(on_night(0, 4 * WEEK - 1).night.wanted(), MOST_WANTED);
    check_orders(48);
}

#[test]
#[ignore = "slow"]
fn there_is_time_on_a_thousand_seeds() {
    check_orders(1000);
}

#[test]
fn a_week_has_six_different_places_and_always_the_fairground() {
    for seed in 0..100 {
        let week: Vec<_> = (0..WEEK).map(|night| FIRST.place(seed, night).id).collect();
        assert_eq!(week.iter().collect::<BTreeSet<_>>().len(), 6);
        assert!(week[0] == "old-town" && week[5] == "headquarters" && week.contains(&"fairground"));
    }
}
