//! The second edition by the thousand lives. `--nocapture` prints the figures in `docs/growing-up-balance.md`.

use std::collections::BTreeMap;

use super::parents::{Parent, Tone, Week, family, mean, push_where};
use super::*;
use crate::games::growing_up::rules::ceiling;
use crate::games::growing_up::rules::content::{Bond, Stage};
use crate::sim::{Purpose, Stream};

const LIVES: u32 = 2000;
/// What a perfect first round of each minigame adds, which is the same however the child is raised.
const MINIGAMES: f32 = 72.0;

fn score(life: &Life) -> i32 {
    life.stats.total()
}

/// In percent.
fn career_shares(lives: &[Life]) -> Vec<(&'static str, f32)> {
    let taken: Vec<_> = lives.iter().map(|life| &life.career().id).collect();
    let share =
        |id: &String| 100.0 * taken.iter().filter(|other| **other == id).count() as f32 / lives.len() as f32;
    let shares: Vec<_> =
        second().careers.iter().map(|career| (career.id.as_str(), share(&career.id))).collect();
    println!("careers, in percent: {shares:?}");
    shares
}

/// What goes in each cell, as a place among the activities on offer, and whether it is pushed.
type Habit = [(usize, bool); CELLS];

fn follow(habit: &Habit, life: &mut Life) {
    plan(life, |life, cell| life.timetable.offered()[habit[cell].0]);
    let mut pushes =
        life.timetable.placed().map(|lesson| habit[lesson.cell].1).collect::<Vec<_>>().into_iter();
    push_where(life, || pushes.next().unwrap());
}

/// Climbs, one cell at a time, to the timetable that does best on average for these children.
fn best_habit(lives: &[Life], closeness_worth: f32) -> Habit {
    let worth = |habit: &Habit| {
        let worths = lives.iter().map(|life| {
            let mut life = life.clone();
            follow(habit, &mut life);
            let pupil = life.timetable.forecast(life.pupil(), &life.nature());
            let later = 0.25 * pupil.mood as f32 + closeness_worth * pupil.closeness as f32;
            pupil.stats.total() as f32 + if life.stage == Stage::Teen { 0.0 } else { later }
        });
        worths.sum::<f32>()
    };
    // It starts with a pair of partners on each day, which no change of one cell would find.
    let mut habit: Habit = std::array::from_fn(|cell| (2 * (cell % 4 % 3) + cell / 4 % 2, false));
    let mut best = worth(&habit);
    loop {
        let before = best;
        for (cell, choice) in
            (0..CELLS).flat_map(|cell| (0..12).map(move |choice| (cell, (choice / 2, choice % 2 == 1))))
        {
            let mut trial = habit;
            trial[cell] = choice;
            if let Some(better) = Some(worth(&trial)).filter(|worth| *worth > best) {
                (habit, best) = (trial, better);
            }
        }
        if best == before {
            return habit;
        }
    }
}

/// Every child who is offered the same six activities has the same timetable, chosen with hindsight.
fn raised_by_habit(closeness_worth: f32, tone: Tone) -> Vec<Life> {
    let mut lives: Vec<_> = (0..LIVES).map(newborn).collect();
    for _ in 0..3 {
        let mut offers: BTreeMap<Vec<usize>, Vec<Life>> = BTreeMap::new();
        for life in lives.drain(..) {
            offers.entry(life.timetable.offered().to_vec()).or_default().push(life);
        }
        for alike in offers.into_values() {
            let habit = best_habit(&alike[..alike.len().min(80)], closeness_worth);
            lives.extend(alike.into_iter().map(|mut life| {
                follow(&habit, &mut life);
                let mut chance = Stream::new(life.seed, Purpose::Bot);
                live_week(&mut life, |life| Parent { tone, ..Parent::RANDOM }.answer(life, &mut chance));
                life
            }));
        }
    }
    lives
}

#[test]
#[ignore = "slow"]
fn balance_responding_to_the_child_and_the_week_beats_the_best_fixed_timetable_by_a_tenth() {
    let lives: Vec<_> = (0..LIVES).map(|seed| Parent::RESPONSIVE.raise(newborn(seed))).collect();
    let responsive = mean(lives.iter().map(score));
    let careers = career_shares(&lives);
    assert!(careers.iter().all(|(_, share)| *share <= 10.0));
    let habits =
        [(0.8, Tone::Listening), (1.6, Tone::Listening), (3.0, Tone::Listening), (3.0, Tone::Random)];
    let fixed = habits.map(|(worth, tone)| mean(raised_by_habit(worth, tone).iter().map(score)));
    println!("responsive {responsive}, fixed timetables {fixed:?}");
    assert!(fixed.iter().all(|fixed| responsive + MINIGAMES >= 1.1 * (fixed + MINIGAMES)));
}

#[test]
#[ignore = "slow"]
fn balance_no_way_of_playing_has_both_the_highest_stats_and_the_highest_closeness() {
    let parents = [
        (Week::AllPushed, Tone::Pushing),
        (Week::AllPushed, Tone::Listening),
        (Week::Considered(1.6), Tone::Pushing),
        (Week::Considered(1.6), Tone::Listening),
        (Week::Considered(2.2), Tone::Listening),
        (Week::NonePushed, Tone::Listening),
        (Week::Considered(8.0), Tone::Listening),
        (Week::Random, Tone::Random),
    ];
    let results = parents.map(|(week, tone)| {
        let lives: Vec<_> = (0..LIVES).map(|seed| Parent { week, tone }.raise(newborn(seed))).collect();
        assert!(
            lives
                .iter()
                .all(|life| score(life) as f32 + 4.0 * MINIGAMES < ceiling::highest_score(second()) as f32)
        );
        let (stats, closeness) =
            (mean(lives.iter().map(score)), mean(lives.iter().map(|life| life.closeness)));
        println!("{week:?}, {tone:?}: stats {stats:.0}, closeness {closeness:.0}");
        (stats, closeness)
    });
    let cleverest = results.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let closest = results.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    assert!(closest.0 < 0.95 * cleverest.0 && cleverest.1 < closest.1 - 25.0);
    assert!(results[..2].iter().all(|always_pushing| always_pushing.0 < 0.95 * cleverest.0));
}

#[test]
fn balance_2000_lives_reach_every_career_question_and_ending_and_no_career_takes_a_tenth() {
    let content = second();
    let tones =
        [Tone::Random, Tone::Listening, Tone::Random, Tone::Listening, Tone::Pushing].into_iter().cycle();
    let families =
        (0..LIVES / 5).zip(tones).map(|(number, tone)| family(number, Parent { tone, ..Parent::RANDOM }));
    let lives: Vec<_> = families.flatten().collect();
    let share = |is_counted: &dyn Fn(&Life) -> bool| {
        100.0 * lives.iter().filter(|life| is_counted(life)).count() as f32 / LIVES as f32
    };
    let careers = career_shares(&lives);
    for (index, question) in content.questions.iter().enumerate() {
        assert!(
            share(&|life| life.answers.iter().any(|choice| choice.question == index)) > 0.0,
            "{}",
            question.id
        );
    }
    for ending in &content.story_endings {
        assert!(share(&|life| life.has_given_any(&ending.after)) > 0.0, "{}", ending.id);
    }
    let bonds =
        [Bond::Distant, Bond::Warm, Bond::Close].map(|bond| share(&|life| Bond::of(life.closeness) == bond));
    let changed = share(&|life| life.dreams[0] != life.dreams[1]);
    let come_true = share(&|life| life.memoir().has_dream_come_true());
    let unsuited =
        share(&|life| content.careers.iter().any(|it| life.talent(it) > life.talent(life.dream().unwrap())));
    let asked = lives.iter().map(|life| life.answers.len());
    println!(
        "bonds {bonds:?}; dream changed {changed}, came true {come_true}, not best for the stats {unsuited}"
    );
    println!("questions: {:?} to {:?}", asked.clone().min(), asked.clone().max());
    assert!(careers.iter().all(|(_, share)| *share > 0.0 && *share <= 10.0));
    assert!(asked.min() > Some(6) && (20.0..70.0).contains(&changed) && come_true < 50.0 && unsuited > 60.0);
    assert!(
        lives
            .iter()
            .all(|life| life.memoir().story_endings.len() == 3 && life.traits.iter().all(|it| it.is_known))
    );
}

#[test]
fn balance_a_parent_who_backs_the_dream_usually_sees_it_come_true() {
    let come_true = |week, tone| {
        (0..400)
            .filter(|seed| Parent { week, tone }.raise(newborn(*seed)).memoir().has_dream_come_true())
            .count()
    };
    let (backed, steered) =
        (come_true(Week::ForTheDream, Tone::Listening), come_true(Week::Random, Tone::Pushing));
    println!("of 400 dreams, {backed} come true when backed and {steered} when steered from");
    assert!(backed > 320 && steered < 60);
}
