//! How each kind of player scores. `--nocapture` prints the figures in `docs/surf.md`.

use std::collections::BTreeMap;

use super::surf;
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::surf::bot::Surfer;
use crate::games::wormhole::surf::rules::{Surf, meter};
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

#[test]
fn explore() {
    for skill in SKILLS {
        report(&format!("{} ms", skill.reaction_ms), &runs(60, skill, None));
        for gap in [10, 20, 30, 40, 50, 60, 70, 90, 210] {
            report(&format!("   gap {gap}"), &runs(60, skill, Some(gap as f32)));
        }
    }
}
