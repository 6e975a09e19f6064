//! How each kind of player scores. `--nocapture` prints the figures in `docs/surf.md`.

use std::collections::BTreeMap;

use super::surf;
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::surf as mode;
use crate::games::wormhole::surf::bot::Surfer;
use crate::games::wormhole::surf::rules::{Surf, meter};
use crate::headless::medals::check_goals;
use crate::sim::{Bot, Purpose, Rules, Skill, Status, Stream, TICKS_PER_SECOND};

const SEEDS: u32 = 200;
const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];
/// No place is further than this from a wave.
const MIDDLE: f32 = 210.0;

fn play(seed: u32, mut act: impl FnMut(&Surf) -> Option<Thrust>) -> Surf {
    let (mut rules, mut events) = (surf(seed), Vec::new());
    while rules.status() == Status::Running {
        if let Some(thrust) = act(&rules) {
            _ = rules.apply(thrust, &mut events);
        }
        rules.tick(&mut events);
        events.clear();
    }
    rules
}

fn runs(seeds: u32, skill: Skill, habit: Option<f32>) -> Vec<Surf> {
    let run = |seed| {
        let mut bot = Surfer::new(skill, seed);
        bot.habit = habit;
        play(seed, |rules| bot.act(rules))
    };
    (0..seeds).map(run).collect()
}

fn median(runs: &[Surf], measure: fn(&Surf) -> u32) -> u32 {
    let mut values: Vec<_> = runs.iter().map(measure).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn score(runs: &[Surf]) -> u32 {
    median(runs, Surf::score)
}

fn seconds(runs: &[Surf]) -> u32 {
    median(runs, |run| run.ship.ticks / TICKS_PER_SECOND)
}

fn report(name: &str, runs: &[Surf]) {
    let mut causes = BTreeMap::new();
    for run in runs {
        *causes.entry(format!("{:?}", run.wreck.unwrap().cause)).or_insert(0) += 1;
    }
    println!(
        "{name}: score {}, {} s, x{}, {} tricks, {} orbs, {} broke out, {causes:?}",
        score(runs),
        seconds(runs),
        median(runs, |run| run.best_multiplier),
        median(runs, |run| run.tricks),
        median(runs, |run| run.orbs),
        runs.iter().filter(|run| run.best_multiplier == meter::TOP).count(),
    );
}

fn check_skill(seeds: u32) {
    let [novice, average, expert] = SKILLS.map(|skill| runs(seeds, skill, None));
    for (name, runs) in [("novice", &novice), ("average", &average), ("expert", &expert)] {
        report(name, runs);
    }
    assert!((30..=60).contains(&seconds(&novice)) && median(&novice, |run| run.best_multiplier) >= 2);
    assert!(seconds(&expert) >= 3 * seconds(&novice) && 2 * score(&expert) >= 5 * score(&novice));

    for (skill, judged) in SKILLS.into_iter().zip([&novice, &average, &expert]) {
        let middle = runs(seeds, skill, Some(MIDDLE));
        report("in the middle", &middle);
        assert!(3 * score(&middle) < score(judged));
    }

    // With no ticks between presses it never presses.
    for ticks in [0, 4, 10, 20] {
        let mash = |seed| {
            let mut chance = Stream::new(seed, Purpose::Bot);
            play(seed, |surf| {
                (surf.ship.ticks.checked_rem(ticks) == Some(0)).then(|| *chance.pick(&Thrust::ALL))
            })
        };
        let mashed = score(&(0..seeds).map(mash).collect::<Vec<_>>());
        println!("mashing every {ticks} ticks: {mashed}");
        assert!(2 * mashed < score(&novice));
    }
}

#[test]
fn an_expert_far_outdoes_a_novice_and_both_outdo_the_middle_and_mashing() {
    check_skill(9);
}

#[test]
#[ignore = "slow"]
fn skill_tells_over_every_seed() {
    check_skill(SEEDS);
}

/// With all 200 seeds this takes many minutes, so it has them only if `SIDESHOW_ALL_SEEDS` is set. A novice's runs are
/// short, and vary too much to be judged from fewer.
fn check_habits(skill: Skill) {
    let is_novice = skill.reaction_ms == Skill::NOVICE.reaction_ms;
    let seeds = if is_novice || std::env::var_os("SIDESHOW_ALL_SEEDS").is_some() { SEEDS } else { 20 };
    let judged = score(&runs(seeds, skill, None));
    // Beyond the reach of surfing every distance is much the same, so the steps are longer there.
    let gaps = (0..=80).step_by(10).chain([100, 140, MIDDLE as u32]);
    let habits: Vec<_> = gaps.map(|gap| (score(&runs(seeds, skill, Some(gap as f32))), gap)).collect();
    println!("{} ms: judging {judged}, habits {habits:?}", skill.reaction_ms);
    assert!(habits.iter().all(|(habit, _)| 10 * judged >= 11 * habit));
}

#[test]
#[ignore = "slow"]
fn judging_beats_holding_any_distance_from_the_wave_by_a_tenth() {
    std::thread::scope(|scope| {
        SKILLS.map(|skill| scope.spawn(move || check_habits(skill))).map(|thread| thread.join().unwrap())
    });
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<mode::Surf>(&Loadout::default());
}
