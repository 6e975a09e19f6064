//! The second edition's child: traits, closeness, a dream and a will of their own.

use super::parents::{Parent, push_where};
use super::planning::{change, week};
use super::*;
use crate::games::growing_up::rules::content::{Bond, Need, Stage};
use crate::games::growing_up::rules::dream::Spark;
use crate::games::growing_up::rules::teaching::Nature;

fn with_trait(id: &str) -> Nature {
    Nature { traits: vec![&second().traits[second().trait_index(id).unwrap()]], ..Nature::default() }
}

fn teenager(seed: u32, closeness: i32) -> Life {
    let mut life = newborn(seed);
    while life.stage != Stage::Teen {
        plan(&mut life, |life, cell| life.timetable.offered()[cell % 6]);
        live_week(&mut life, |_| 0);
    }
    Life { closeness, ..life }
}

fn hardest(life: &Life) -> usize {
    *life.timetable.offered().iter().min_by_key(|activity| life.activity(**activity).mood).unwrap()
}

#[test]
fn every_child_has_two_traits_that_go_together_and_every_trait_is_common() {
    let mut counts = [0; 12];
    for life in (0..1200).map(newborn) {
        let [first, second] = [0, 1].map(|which| life.trait_of(life.traits[which]));
        assert!(life.traits.len() == 2 && first.id != second.id && !first.unlike.contains(&second.id));
        life.traits.iter().for_each(|streak| counts[streak.index] += 1);
    }
    assert!(counts.iter().all(|count| (150..260).contains(count)), "{counts:?}");
}

#[test]
fn a_trait_changes_what_a_lesson_teaches_and_costs() {
    let owl = |cell| change(&week(&[("sums", cell)]), cell, &with_trait("night-owl"));
    assert_eq!(
        [0, 4, 8].map(|cell| (owl(cell).stats.total(), owl(cell).mood)),
        [(6, -17), (10, -14), (16, -14)]
    );
    for each in &second().traits {
        assert!(
            each.effects.iter().any(|it| it.percent > 100) && each.effects.iter().any(|it| it.percent < 100)
        );
    }
}

#[test]
fn the_effects_of_traits_and_the_day_add_up_and_a_push_multiplies_them() {
    let traits = ["bookworm", "early-bird"].into_iter().flat_map(|id| with_trait(id).traits).collect();
    let nature = Nature { traits, ..Nature::default() };
    let mut week = week(&[("sums", 1), ("museum", 0), ("heatwave", 6), ("spelling", 10)]);
    assert_eq!([1, 10].map(|cell| change(&week, cell, &nature).stats.total()), [21, 5]);
    week.toggle_push(1).unwrap();
    assert_eq!(change(&week, 1, &nature).stats.total(), 32);
}

#[test]
fn the_planner_keeps_a_trait_secret_until_it_is_found_out_once() {
    let mut life = newborn(3);
    plan(&mut life, |life, cell| life.timetable.offered()[cell % 6]);
    assert_eq!(life.forecast(), life.timetable.forecast(life.pupil(), &Nature::default()));
    assert_ne!(life.forecast(), life.timetable.forecast(life.pupil(), &life.nature()));
    let mut pages = live_week(&mut life, |_| 0);
    while life.stage != Stage::Adult {
        plan(&mut life, |life, cell| life.timetable.offered()[cell % 6]);
        pages.extend(live_week(&mut life, |_| 0));
    }
    assert_eq!(pages.iter().filter(|page| matches!(page, Page::Discovery { .. })).count(), 2);
    assert_eq!(life.known_nature().traits.len(), 2);
}

#[test]
fn the_dream_is_told_at_school_has_a_real_cause_and_is_on_offer() {
    for seed in 0..200 {
        let mut life = newborn(seed);
        plan(&mut life, |life, cell| life.timetable.offered()[(cell + seed as usize) % 6]);
        assert!(life.dream().is_none());
        assert_eq!(live_week(&mut life, |life| life.answers.len() % 3).last(), Some(&Page::Dream));
        let dream = life.dream().unwrap();
        match life.spark() {
            Some(Spark::Answer(choice)) => {
                assert!(life.answers.contains(&choice) && life.answer(choice).career == dream.id)
            }
            Some(Spark::Lesson(activity)) => {
                assert!(life.lived.contains(&activity) && life.leads_to_dream(activity))
            }
            None => panic!("{} came from nowhere", dream.id),
        }
        assert!(life.timetable.offered().iter().any(|activity| life.leads_to_dream(*activity)));
    }
}

#[test]
fn a_lesson_towards_the_dream_earns_closeness_unless_it_is_pushed() {
    let nature =
        Nature { dream: second().careers.iter().find(|career| career.id == "teacher"), ..Nature::default() };
    let mut week = week(&[("sums", 0), ("piano", 1), ("sums", 2)]);
    week.toggle_push(2).unwrap();
    assert_eq!([0, 1, 2].map(|cell| change(&week, cell, &nature).closeness), [1, 0, -4]);
}

#[test]
fn a_distant_teenager_rewrites_the_timetable_and_skips_what_is_pushed() {
    let mut life = teenager(2, 10);
    plan(&mut life, |life, _| hardest(life));
    push_where(&mut life, || true);
    let work = hardest(&life);
    let pages = live_week(&mut life, |_| 0);
    assert!(matches!(&pages[0], Page::Rewritten(cells) if cells.len() == 3));
    assert_eq!((life.skipped, life.pushed), (vec![work; 6], vec![]));
}

#[test]
fn a_warm_teenager_does_the_week_as_planned_and_a_younger_child_always_does() {
    for mut life in [teenager(2, 60), Life { closeness: 0, ..newborn(2) }] {
        plan(&mut life, |life, _| hardest(life));
        let pages = live_week(&mut life, |_| 0);
        assert!(!pages.iter().any(|page| matches!(page, Page::Rewritten(_) | Page::Skipped(_))));
    }
}

#[test]
fn only_a_close_teenager_confides() {
    for (closeness, bond) in [(0, Bond::Distant), (55, Bond::Warm), (100, Bond::Close)] {
        let mut life = teenager(4, closeness);
        plan(&mut life, |life, _| hardest(life));
        live_week(&mut life, |_| 0);
        let needs =
            life.answers.iter().filter_map(|choice| match second().questions[choice.question].needs {
                Some(Need::Bond(bond)) => Some(bond),
                _ => None,
            });
        assert!(needs.eq([bond]));
    }
}

#[test]
fn the_ending_goes_from_leaving_home_through_the_scrapbook_to_the_letter_and_scores_the_sum_of_the_stats() {
    let mut life = Parent::RANDOM.raise(newborn(5));
    Minigame::ALL.into_iter().for_each(|game| give_up(&mut life, game));
    act(&mut life, Command::Result);
    let mut pages = Vec::new();
    while life.page != Page::Done {
        pages.push(life.page.clone());
        act(&mut life, Command::Next);
    }
    let leaves = (0..7).map(Page::Scrapbook);
    assert!(pages.into_iter().eq([Page::Leaving].into_iter().chain(leaves).chain([
        Page::Reveal,
        Page::Career,
        Page::Letter,
        Page::Keepsake
    ])));
    assert_eq!(life.status(), Status::Over(crate::sim::Outcome::solo(life.stats.total() as u32)));
}
