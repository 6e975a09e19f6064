//! Whole lives, by the thousand. `--nocapture` prints the figures in `docs/growing-up-balance.md`.

use super::parents::bot_plays;
use super::*;
use crate::games::growing_up::classic::Classic;
use crate::games::growing_up::rules::content::{Activity, Stage};
use crate::games::growing_up::rules::minigame::Finish;
use crate::headless::medals::check_goals;
use crate::play::Mode;
use crate::sim::{Purpose, Skill, Stream};

const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];

fn career_at_the_end(mut life: Life) -> usize {
    life.unplayed().collect::<Vec<_>>().into_iter().for_each(|game| give_up(&mut life, game));
    act(&mut life, Command::Result);
    act(&mut life, Command::Next);
    assert_eq!(life.page, Page::Career);
    first().career_index(&life.career().id).unwrap()
}

#[test]
fn balance_a_parent_who_aims_for_any_career_usually_reaches_it() {
    for career in first().careers.iter() {
        let reached = (0..20).filter(|seed| {
            let mut life = at_home(*seed);
            while life.stage != Stage::Adult {
                // The career's own activities where there are any, and else what teaches its stats.
                let mut offered = first().choices(life.stage);
                offered.sort_by_key(|activity| {
                    let Activity { id, gains, .. } = &first().activities[*activity];
                    (!career.activities.contains(id), -2 * gains[career.stats[0]] - gains[career.stats[1]])
                });
                plan(&mut life, |_, cell| offered[[0, 1, 0, 2][cell % 4]]);
                live_week(&mut life, |life| {
                    life.question()
                        .unwrap()
                        .answers
                        .iter()
                        .position(|answer| answer.career == career.id)
                        .unwrap_or(0)
                });
            }
            first().careers[career_at_the_end(life)].id == career.id
        });
        let reached = reached.count();
        println!("{}: reached in {reached} of 20 lives", career.id);
        assert!(reached > 10);
    }
}

#[test]
fn balance_no_career_takes_a_quarter_of_2000_random_lives_and_no_question_comes_twice() {
    let mut counts = vec![0; first().careers.len()];
    for seed in 0..2000 {
        let (mut life, mut chance) = (at_home(seed), Stream::new(seed, Purpose::Bot));
        while life.stage != Stage::Adult {
            act(&mut life, Command::Open(*chance.pick(&Minigame::ALL)));
            bot_plays(&mut life, *chance.pick(&SKILLS), |life| life.page == Page::Home);
            plan(&mut life, |life, _| *chance.pick(&first().choices(life.stage)));
            live_week(&mut life, |_| chance.below(3));
        }
        let asked: std::collections::BTreeSet<_> =
            life.answers.iter().map(|choice| choice.question).collect();
        assert_eq!(asked.len(), 6);
        counts[career_at_the_end(life)] += 1;
    }
    println!(
        "careers: {:?}",
        first().careers.iter().map(|career| &career.id).zip(&counts).collect::<Vec<_>>()
    );
    assert!(counts.iter().all(|count| (1..=500).contains(count)));
}

#[test]
fn balance_a_considered_timetable_far_outscores_twelve_of_any_one_activity() {
    for stage in [Stage::Early, Stage::School, Stage::Teen] {
        let mut fresh = Life { stage, ..at_home(1) };
        fresh.timetable = fresh.new_week();
        let taught = |life: &Life| life.forecast().stats.total();
        let monotonous = first().choices(stage).into_iter().map(|activity| {
            let mut life = fresh.clone();
            plan(&mut life, |_, _| activity);
            taught(&life)
        });
        let (monotonous, mut life) = (monotonous.max().unwrap(), fresh.clone());
        act(&mut life, Command::Schedule);
        bot_plays(&mut life, Skill::EXPERT, |life| life.timetable.is_full());
        println!("{stage:?}: considered {}, twelve of the best one {monotonous}", taught(&life));
        assert!(taught(&life) > 2 * monotonous);
    }
}

#[test]
fn balance_skill_pays_in_every_minigame_and_a_novice_can_win_the_first_maze() {
    for (game, stage) in
        Minigame::ALL.map(|game| (game, Stage::Early)).into_iter().chain([(Minigame::Chess, Stage::Adult)])
    {
        let results = SKILLS.map(|skill| {
            let endings = (0..200).map(|seed| {
                let mut life = Life { stage, page: Page::Intro(game), ..at_home(seed) };
                let Some(Event::Ended(ending)) =
                    bot_plays(&mut life, skill, |life| matches!(life.page, Page::Lingering { .. })).pop()
                else {
                    panic!()
                };
                (u32::from(ending.finish == Finish::Won), ending.points)
            });
            endings.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1))
        });
        println!(
            "{game:?}, {stage:?}: wins of 200 and mean points {:?}",
            results.map(|(wins, points)| (wins, points as f32 / 200.0))
        );
        let [novice, average, expert] = results;
        assert!(novice.1 < expert.1 && average.1 <= expert.1 && expert.0 >= 190);
        assert!((game, stage) != (Minigame::Chess, Stage::Early) || novice.0 >= 100);
    }
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<Classic>(&Classic::STANDARD);
}
