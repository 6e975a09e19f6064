//! How far each kind of player gets. `--nocapture` prints the figures in `docs/circuit.md`.

use crate::games::striker::circuit;
use crate::games::striker::circuit::bot::{CircuitBot, Senses};
use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::metre::MOMENTS_PER_TICK;
use crate::games::striker::circuit::rules::phrase::RUNGS;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::rules::{Circuit, Command, Options};
use crate::headless::medals::check_goals;
use crate::sim::{Bot, Rules, Skill, Status};

const SEEDS: u32 = 200;
const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];

fn play(options: Options, seed: u32, mut act: impl FnMut(&Circuit) -> Option<Command>) -> Circuit {
    let (mut rules, mut events) = (Circuit::new(&FIRST, &options, seed), Vec::new());
    while !matches!(rules.status(), Status::Over(_)) {
        if let Some(command) = act(&rules) {
            _ = rules.apply(command, &mut events);
        }
        rules.tick(&mut events);
        events.clear();
    }
    rules
}

fn runs(options: Options, seeds: u32, skill: Skill, change: impl Fn(&mut CircuitBot)) -> Vec<Circuit> {
    let run = |seed| {
        let mut bot = CircuitBot::new(skill, seed);
        change(&mut bot);
        play(options, seed, |rules| bot.act(rules))
    };
    (0..seeds).map(run).collect()
}

fn median(runs: &[Circuit]) -> u32 {
    let mut heights: Vec<_> = runs.iter().map(Circuit::height).collect();
    heights.sort_unstable();
    heights[heights.len() / 2]
}

fn share(runs: &[Circuit], is_so: impl Fn(&Circuit) -> bool) -> f32 {
    runs.iter().filter(|run| is_so(run)).count() as f32 / runs.len() as f32
}

#[test]
fn a_novice_beats_the_first_rival_and_mostly_ends_between_the_third_and_the_sixth() {
    let runs = runs(Options::Tour, SEEDS, Skill::NOVICE, |_| {});
    let first = share(&runs, |run| run.played[0].stars > 0);
    let ends = share(&runs, |run| (3..=6).contains(&(run.bout.number + 1)));
    println!("novice: beats the first rival in {first}, ends at the third to the sixth in {ends}");
    assert!(first >= 0.9 && ends > 0.7);
}

#[test]
fn mashing_and_idling_lose_to_the_first_rival() {
    for ticks in [3, 5, 7, 9, 12, i32::MAX] {
        let mash =
            |rules: &Circuit| (rules.bout.now / MOMENTS_PER_TICK % ticks == 1).then_some(Command::Strike(0));
        let runs: Vec<_> = (0..SEEDS).map(|seed| play(Options::Tour, seed, mash)).collect();
        println!("a strike every {ticks} ticks: median {}", median(&runs));
        assert!(runs.iter().all(|run| run.bout.number == 0 && run.height() < 200), "{ticks}");
    }
}

#[test]
#[ignore = "slow"]
fn an_expert_reaches_remix_and_climbs_many_times_as_high_as_a_novice() {
    let [novice, _, expert] = SKILLS.map(|skill| {
        let runs = runs(Options::Tour, SEEDS, skill, |_| {});
        let remix = share(&runs, |run| run.bout.number >= RIVALS);
        let mut ends: Vec<_> = runs.iter().map(|run| run.bout.number + 1).collect();
        ends.sort_unstable();
        let moon = share(&runs, |run| run.played.iter().any(|played| played.stars == 3));
        let (height, end) = (median(&runs), ends[ends.len() / 2]);
        println!(
            "{} ms: median {height}, ends at rival {end}, Remix in {remix}, three stars in {moon}",
            skill.reaction_ms
        );
        (height, remix)
    });
    assert!(expert.1 > 0.5 && 2 * expert.0 >= 5 * novice.0);
}

#[test]
#[ignore = "slow"]
fn judging_each_phrase_beats_every_habit_by_a_tenth() {
    for skill in SKILLS {
        let judged = median(&runs(Options::Tour, SEEDS, skill, |_| {}));
        let habit = |rungs| median(&runs(Options::Tour, SEEDS, skill, |bot| bot.habit = Some(rungs)));
        let habits: Vec<_> = (1..=RUNGS).map(habit).collect();
        println!("{} ms: judging {judged}, banking after 1 to 7 phrases {habits:?}", skill.reaction_ms);
        assert!(habits.iter().all(|habit| 10 * judged >= 11 * habit));
    }
}

fn check_senses(seeds: u32, skill: Skill) {
    let [both, ear, eye] = [(true, true), (true, false), (false, true)].map(|(hears, sees)| {
        median(&runs(Options::Tour, seeds, skill, |bot| bot.senses = Senses { hears, sees }))
    });
    println!("{} ms: both {both}, ear alone {ear}, eye alone {eye}", skill.reaction_ms);
    assert!(10 * ear.min(eye) >= 9 * both);
}

#[test]
fn the_ear_alone_or_the_eye_alone_is_enough_for_every_rival() {
    check_senses(5, Skill::EXPERT);
    let senseless =
        runs(Options::Tour, 1, Skill::EXPERT, |bot| bot.senses = Senses { hears: false, sees: false });
    assert_eq!(median(&senseless), 0);
}

#[test]
#[ignore = "slow"]
fn either_sense_alone_does_about_as_well_as_both_at_every_skill() {
    SKILLS.into_iter().for_each(|skill| check_senses(SEEDS, skill));
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<circuit::Circuit>(&Options::Tour);
}
