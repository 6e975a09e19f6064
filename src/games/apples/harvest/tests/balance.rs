//! How each kind of player scores. `--nocapture` prints the figures in `docs/harvest.md`.

use crate::games::apples::harvest;
use crate::games::apples::harvest::bot::Threader;
use crate::games::apples::harvest::editions::FIRST;
use crate::games::apples::harvest::rules::code::Spot;
use crate::games::apples::harvest::rules::{Command, Harvest};
use crate::headless::medals::check_goals;
use crate::sim::{Bot, Purpose, Rules, Skill, Status, Stream, TICKS_PER_SECOND, point};

const SEEDS: u32 = 200;
const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];

fn play(seed: u32, mut act: impl FnMut(&Harvest) -> Option<Command>) -> Harvest {
    let (mut rules, mut events) = (Harvest::new(&FIRST, &(), seed), Vec::new());
    while rules.status() == Status::Running {
        if let Some(command) = act(&rules) {
            _ = rules.apply(command, &mut events);
        }
        rules.tick(&mut events);
        events.clear();
    }
    rules
}

fn runs(seeds: u32, skill: Skill, change: impl Fn(&mut Threader)) -> Vec<Harvest> {
    let run = |seed| {
        let mut bot = Threader::new(skill, seed);
        change(&mut bot);
        play(seed, |rules| bot.act(rules))
    };
    (0..seeds).map(run).collect()
}

fn median(runs: &[Harvest], measure: fn(&Harvest) -> u32) -> u32 {
    let mut values: Vec<_> = runs.iter().map(measure).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn score(runs: &[Harvest]) -> u32 {
    median(runs, |run| run.score)
}

fn check_skill(seeds: u32) {
    let [novice, _, expert] = SKILLS.map(|skill| {
        let runs = runs(seeds, skill, |_| {});
        println!(
            "{} ms: score {}, {} s, longest string {}, orders {}",
            skill.reaction_ms,
            score(&runs),
            median(&runs, |run| run.ticks / TICKS_PER_SECOND),
            median(&runs, |run| run.longest),
            median(&runs, |run| run.stall.served),
        );
        score(&runs)
    });
    assert!(2 * expert >= 5 * novice);
    // Taps anywhere, a scribble that is let go of every second or two, and nothing at all.
    for (name, moves) in [("tapping", 1), ("scribbling", 20), ("scribbling longer", 40), ("idling", 0)] {
        let mash = |seed| {
            let mut chance = Stream::new(seed, Purpose::Bot);
            play(seed, |rules| match rules.ticks / 3 % (moves + 1) {
                _ if rules.ticks % 3 > 0 => None,
                0 => Some(Command::LetGo),
                _ => {
                    let anywhere = point(chance.between(0.0, 600.0), chance.between(0.0, 1000.0));
                    let at = if rules.is_down { rules.finger.towards(anywhere, 150.0) } else { anywhere };
                    Some(Command::Finger(Spot::nearest(at)))
                }
            })
        };
        let mashed = score(&(0..seeds).map(mash).collect::<Vec<_>>());
        println!("{name}: {mashed}");
        assert!(2 * mashed < novice, "{name}");
    }
    // A blind zigzag down the field at six widths a second, let go of at its foot.
    for rows in [3, 6, 9] {
        let wipe = |rules: &Harvest| {
            let step = rules.ticks / 3 % (3 * rows + 2);
            let x = [40.0, 213.0, 386.0, 560.0, 386.0, 213.0][step as usize % 6];
            let finger = Command::Finger(Spot::nearest(point(x, 90.0 + 30.0 * step as f32)));
            rules.ticks.is_multiple_of(3).then_some(if step > 3 * rows { Command::LetGo } else { finger })
        };
        let wiped = score(&(0..seeds).map(|seed| play(seed, wipe)).collect::<Vec<_>>());
        println!("wiping {rows} rows: {wiped}");
        assert!(2 * wiped < novice, "{rows}");
    }
}

#[test]
fn an_expert_scores_many_times_what_a_novice_does_and_mashing_under_half() {
    check_skill(9);
}

#[test]
#[ignore = "slow"]
fn skill_tells_over_every_seed() {
    check_skill(SEEDS);
}

#[test]
#[ignore = "slow"]
fn keys_score_about_as_well_as_a_finger() {
    for skill in SKILLS {
        let [finger, keys] =
            [false, true].map(|uses_keys| score(&runs(SEEDS, skill, |bot| bot.uses_keys = uses_keys)));
        println!("{} ms: finger {finger}, keys {keys}", skill.reaction_ms);
        assert!(4 * keys >= 3 * finger && 4 * finger >= 3 * keys);
    }
}

/// With all 200 seeds this takes five minutes, so it has them only if `SIDESHOW_ALL_SEEDS` is set.
fn check_habits(skill: Skill) {
    let seeds = if std::env::var_os("SIDESHOW_ALL_SEEDS").is_some() { SEEDS } else { 20 };
    let judged = score(&runs(seeds, skill, |_| {}));
    let mut habits = Vec::new();
    // Once no run banks a string of some length, no greater one can do better.
    for length in 1.. {
        let runs = runs(seeds, skill, |bot| bot.habit = Some(length));
        habits.push((score(&runs), length));
        if runs.iter().all(|run| run.longest < length) {
            break;
        }
    }
    let (best, length) = habits.iter().max().unwrap();
    println!("{} ms: judging {judged}, best habit {best} at {length} of {}", skill.reaction_ms, habits.len());
    assert!(10 * judged >= 11 * best);
}

#[test]
#[ignore = "slow"]
fn judging_when_to_let_go_beats_always_letting_go_at_any_length_by_a_tenth() {
    std::thread::scope(|scope| {
        SKILLS.map(|skill| scope.spawn(move || check_habits(skill))).map(|thread| thread.join().unwrap())
    });
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<harvest::Harvest>(&());
}
