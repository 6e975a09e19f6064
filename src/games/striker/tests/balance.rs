//! What each kind of player wins. `--nocapture` prints the figures in `docs/high-striker.md`.

use super::{awards, run};
use crate::games::striker::bot::StrikerBot;
use crate::games::striker::classic::Classic;
use crate::games::striker::rules::{Options, Style};
use crate::headless::medals::{check_goals, medals_won};
use crate::play::Mode;
use crate::sim::{Bot, Rules, Skill, Status};

/// How often each award comes in 1,000 strikes: ten on each of 100 seeds.
fn spread(style: Style, skill: Skill) -> [u32; 6] {
    let mut counts = [0; 6];
    for seed in 0..100 {
        let mut run = run(style, 1, seed);
        let mut bot = StrikerBot::new(skill, seed);
        while !matches!(run.rules().status(), Status::Over(_)) {
            if let Some(command) = bot.act(run.rules()) {
                run.apply(command);
            }
            run.tick();
        }
        awards(&run.take_events()).into_iter().for_each(|points| counts[points as usize] += 1);
    }
    println!("{style:?}, {} ms: awards 0 to 5 came {counts:?} times", skill.reaction_ms);
    assert_eq!(counts.iter().sum::<u32>(), 1000);
    counts
}

#[test]
fn lucky_gives_every_award_and_a_bell_in_five_to_ten() {
    let counts = spread(Style::Lucky, Skill::AVERAGE);
    assert!((100..=200).contains(&counts[5]) && !counts.contains(&0));
}

#[test]
fn an_expert_rings_three_times_as_many_bells_as_a_novice() {
    let [novice, average, expert] =
        [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT].map(|skill| spread(Style::Timing, skill)[5]);
    assert!(100 < novice && novice < average && average < expert && expert >= 3 * novice);
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<Classic>(&Classic::STANDARD);
}

#[test]
fn luck_wins_bronze_mostly_and_diamond_seldom() {
    let [bronze, silver, gold, diamond] =
        medals_won::<Classic>(&Options { style: Style::Lucky, players: 1 }, Skill::AVERAGE);
    assert!(bronze > 65 && (20..50).contains(&silver) && (4..20).contains(&gold) && diamond < 4);
}
