//! Follow and Search: what they deal, their measures, their files and what is kept of them.

use std::rc::Rc;

use proptest::prelude::*;

use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::training::csv;
use crate::games::apples::training::follow::{self, APPLES, CELL, Phase, SPEEDS, Staircase, Swarm, TRIALS};
use crate::games::apples::training::scan::Scanner;
use crate::games::apples::training::search::{self, Item, Pick};
use crate::games::apples::training::trend::{Measure, Trend};
use crate::save::{Owner, Record};
use crate::sim::{Point, Purpose, Stream, point};

fn staircase(speed: u8, answers: &[u8]) -> Staircase {
    let mut staircase = Staircase::new(speed);
    answers.iter().for_each(|right| staircase.note(2, *right));
    staircase
}

#[test]
fn the_staircase_hurries_from_a_slow_start_and_then_goes_one_up_and_three_down() {
    let staircase = staircase(5, &[2, 2, 2, 2, 1, 2, 2, 0]);
    let speeds: Vec<_> = staircase.trials.iter().map(|trial| trial.speed).collect();
    assert_eq!((speeds, staircase.speed), (vec![5, 6, 7, 10, 13, 10, 11, 12], 9));
    let round = follow::Round::of(&staircase, 0, false, 100);
    // (13 + 10 + 11 + 12) / 4, and 13 of 16.
    assert_eq!((round.speed_held, round.percent_right()), (115, 81));
}

#[test]
fn the_staircase_stops_at_its_ends_and_without_a_reversal_the_last_speed_is_held() {
    let [slowest, fastest] = [0, 2].map(|right| staircase(10, &[right; TRIALS]));
    assert_eq!([slowest.speed_held(), fastest.speed_held()], [10, 250]);
}

/// Looks ten times a second, with an error, and takes the apple nearest to where each marked one was seen last.
fn track(speed: u8, marked: u8, error: f32, chance: &mut Stream) -> u8 {
    let mut swarm = Swarm::new(speed, chance.seed());
    let marks = follow::marks(marked, chance.seed());
    let mut tracked = marks.clone();
    while swarm.phase() != Phase::Stopped {
        let expect = |apple: &usize| {
            let apple = swarm.apples[*apple];
            let step = (apple.at - apple.before) * 6.0;
            apple.at + step + point(chance.wobble(), chance.wobble()) * (error * step.length())
        };
        let expected: Vec<Point> = tracked.iter().map(expect).collect();
        (0..6).for_each(|_| swarm.tick());
        let distance = |apple: &usize, to: &Point| swarm.apples[*apple].at.distance(*to);
        let nearest =
            |at| (0..APPLES).min_by(|one, other| distance(one, at).total_cmp(&distance(other, at))).unwrap();
        tracked = expected.iter().map(nearest).collect();
    }
    marks.iter().filter(|apple| tracked.contains(apple)).count() as u8
}

#[test]
fn a_bot_of_fixed_ability_settles_at_the_same_speed_from_a_slow_start_and_a_fast_one() {
    let mut levels = Vec::new();
    for error in [0.6, 0.25] {
        let [slow, fast] = [SPEEDS.start(), SPEEDS.end()].map(|start| {
            let (mut held, mut right) = (0.0, 0.0);
            for seed in 0..60 {
                let mut chance = Stream::numbered(seed, Purpose::Bot, u32::from(*start));
                let mut staircase = Staircase::new(*start);
                for _round in 0..2 {
                    staircase = Staircase::new(staircase.speed);
                    (0..TRIALS).for_each(|_| staircase.note(2, track(staircase.speed, 2, error, &mut chance)));
                }
                held += staircase.speed_held() as f32 / 600.0;
                right += staircase.trials.iter().filter(|trial| trial.is_right()).count() as f32 / 720.0;
            }
            println!("error {error}, from speed {start}: the second round holds {held:.1}, with {right:.2} all right");
            assert!((0.65..0.85).contains(&right));
            held
        });
        assert!((slow - fast).abs() < 1.0, "{slow} and {fast}");
        levels.push(slow);
    }
    assert!(levels[1] > levels[0] + 3.0);
}

#[test]
fn every_apple_is_as_likely_to_be_marked_wherever_it_ends_and_apples_do_cross() {
    let (mut by_place, mut crossings) = ([0; APPLES], 0);
    for seed in 0..800 {
        let mut swarm = Swarm::new(10, seed);
        let mut has_crossed = false;
        while swarm.phase() != Phase::Stopped {
            swarm.tick();
            has_crossed |= swarm.apples[1..].iter().any(|other| other.at.distance(swarm.apples[0].at) < 50.0);
        }
        crossings += usize::from(has_crossed);
        let marks = follow::marks(2, seed);
        for (place, apple) in swarm.left_to_right().iter().enumerate() {
            by_place[place] += usize::from(marks.contains(apple));
        }
    }
    assert!(
        by_place.iter().all(|count| (160..240).contains(count)) && crossings > 600,
        "{by_place:?} {crossings}"
    );
}

proptest! {
    #![proptest_config(crate::headless::seeded(400))]
    #[test]
    fn the_apples_stay_in_the_field_and_soon_come_to_rest_apart(speed in SPEEDS, seed: u32) {
        let mut swarm = Swarm::new(speed, seed);
        for _ in 0..11 * 60 {
            swarm.tick();
            prop_assert!(swarm.apples.iter().all(|it| (it.at.x - 300.0).abs().max((it.at.y - 300.0).abs()) <= 254.0));
        }
        prop_assert_eq!(swarm.phase(), Phase::Stopped);
        let gap = |one: Point, other: Point| (one.x - other.x).abs().max((one.y - other.y).abs());
        let near = |at| swarm.apples.iter().filter(|other| gap(other.at, at) < CELL).count();
        prop_assert!(swarm.apples.iter().all(|apple| near(apple.at) == 1));
    }

    #[test]
    fn a_tree_has_as_many_apples_on_each_side_and_centre_is_nothing_when_all_are_found(density in 0..3_u8, seed: u32) {
        let mut items = search::deal(density, seed);
        let untouched = search::Round::of(&items, density, 0, 0);
        let half = [4, 9, 16][usize::from(density)];
        prop_assert_eq!((items.len(), untouched.left, untouched.right, untouched.centre), (4 * half as usize, half, half, None));
        (0..items.len()).for_each(|index| search::pick(&mut items, index, 0));
        let all = search::Round::of(&items, density, 0, 0);
        prop_assert_eq!((all.missed(), all.look_alikes, all.centre), (0, 2 * half, Some(0)));
    }
}

/// Apples at 100, 200, 400 and 560, whose mean is 315 and half span 230, and a carrot outside them.
fn tree(picks: &[usize]) -> Vec<Item> {
    let kinds = [Kind::RedApple, Kind::GreenApple, Kind::RedApple, Kind::GreenApple, Kind::Carrot];
    let mut items: Vec<_> = kinds
        .into_iter()
        .zip([100, 200, 400, 560, 20])
        .map(|(kind, x)| Item { kind, x, y: 50, pick: None })
        .collect();
    picks.iter().zip(1..).for_each(|(index, second)| search::pick(&mut items, *index, 1000 * second));
    items
}

#[test]
fn centre_is_as_worked_by_hand() {
    let centre = |picks: &[usize]| search::Round::of(&tree(picks), 0, 0, 0).centre;
    // (480 - 315) / 230, (150 - 315) / 230, (560 - 315) / 230, (330 - 315) / 230 and (1160 / 3 - 315) / 230.
    let cases: [&[usize]; 5] = [&[2, 3], &[0, 1], &[3], &[0, 3], &[1, 2, 3, 4]];
    assert_eq!(cases.map(centre), [717, -717, 1065, 65, 312].map(Some));
    assert_eq!([centre(&[0, 1, 2, 3]), centre(&[4])], [Some(0), None]);
}

#[test]
fn the_path_is_in_the_order_of_first_picks() {
    let items = tree(&[3, 4, 3, 0]);
    assert_eq!(search::path(&items).iter().map(|item| item.x).collect::<Vec<_>>(), [560, 20, 100]);
    assert_eq!(items[3].pick, Some(Pick { order: 1, milliseconds: 1000 }));
}

#[test]
fn a_scan_goes_by_rows_and_then_by_things_for_ever_and_ignores_a_bounce() {
    let mut scanner = Scanner::new(1.0);
    scanner.set_groups(vec![0..2, 2..4, 4..5]);
    let mut lit = Vec::new();
    let mut wait = |scanner: &mut Scanner, steps| {
        for _ in 0..steps {
            scanner.advance(1.0);
            lit.push(scanner.lit());
        }
    };
    wait(&mut scanner, 4);
    assert_eq!([scanner.press(), scanner.press()], [None, None]);
    wait(&mut scanner, 1);
    assert_eq!(scanner.press(), Some(3));
    wait(&mut scanner, 2);
    assert_eq!(scanner.press(), Some(4));
    assert_eq!(lit, [2..4, 4..5, 0..2, 2..4, 3..4, 2..4, 4..5]);
}

fn owner() -> Owner {
    Owner { id: 1, name: "Zoë, Jr.".to_owned() }
}

fn followed(started: u32) -> Edit {
    let staircase = staircase(5, &[2, 1, 2]);
    Edit::Followed { owner: owner(), round: follow::Round::of(&staircase, started, false, 80), staircase }
}

fn searched(started: u32, density: u8) -> Edit {
    let items = tree(&[1, 4, 0]);
    Edit::Searched { owner: owner(), round: search::Round::of(&items, density, started, 12_340), items }
}

fn after(edits: impl IntoIterator<Item = Edit>) -> Register {
    let mut register = Register::default();
    edits.into_iter().for_each(|edit| register.edit(edit));
    register
}

#[test]
fn each_drill_has_its_own_files_with_commas_or_with_semicolons() {
    let register = after([followed(86_400), searched(86_400, 0)]);
    let Profile { name, drills, .. } = register.profile().unwrap();
    let line = |sheet: csv::Sheet, semicolons, line| {
        sheet.file(name, semicolons).lines().nth(line).unwrap().to_owned()
    };
    let start = "\"Zoë, Jr.\",1970-01-02 00:00:00";
    assert_eq!(line(csv::follow_trials(&drills.follow.details), false, 2), format!("{start},2,6,2,1"));
    assert_eq!(
        line(csv::follow_history(&drills.follow.rounds.to_vec()), false, 1),
        format!("{start},2,no,80,3,5,0.833,4.5")
    );
    let objects = |number| line(csv::search_objects(&drills.search.details), false, number);
    assert_eq!(objects(1), format!("{start},red_apple,100,50,hit,3,3000"));
    assert_eq!(objects(3), format!("{start},red_apple,400,50,miss,,"));
    assert_eq!(objects(5), format!("{start},carrot,20,50,false_alarm,2,2000"));
    let history = |number| line(csv::search_history(&drills.search.rounds.to_vec()), true, number);
    assert!(history(0).starts_with("\u{feff}profile;started;density;"));
    assert_eq!(history(1), "\"Zoë, Jr.\";1970-01-02 00:00:00;sparse;no;no;12,3;8;0;2;1;-0,717");
}

#[test]
fn a_chart_marks_every_bar_with_a_round_that_was_set_otherwise_and_compares_only_the_rest() {
    let trend = |densities: Vec<u8>| {
        let register =
            after(densities.into_iter().zip(0..).map(|(density, started)| searched(started, density)));
        Trend::of(&Measure::SearchTime.points(&Default::default(), &register.profile().unwrap().drills))
    };
    let hollow = |trend: &Trend| trend.bars.iter().map(|bar| bar.unwrap().is_unlike).collect::<Vec<_>>();
    let few = trend(vec![0, 2, 1]);
    assert_eq!((hollow(&few), few.change, few.has_other_settings), (vec![true, true, false], None, true));
    let many = trend((0..80).map(|round| u8::from(round == 3)).collect());
    assert_eq!(hollow(&many), (0..40).map(|bar| bar == 1).collect::<Vec<_>>());
    assert!(!trend(vec![1, 1]).has_other_settings);
}

#[test]
fn rounds_from_two_tabs_are_all_kept_even_by_a_profile_that_one_has_deleted() {
    let before = after((0..12).map(|started| searched(started, 0)));
    let edited = |edits: Vec<Edit>| {
        let mut register = before.clone();
        edits.into_iter().for_each(|edit| register.edit(edit));
        register
    };
    let mut stored = edited(vec![searched(20, 1)]);
    edited(vec![followed(30), searched(31, 2)]).merge_into(&before, &mut stored);
    let drills = &stored.profile().unwrap().drills;
    let detailed: Vec<_> = drills.search.details.iter().map(|detail| detail.started).collect();
    assert_eq!((drills.search.rounds.len(), drills.follow.rounds.len(), drills.choices.speed), (14, 1, 4));
    assert_eq!(detailed, [4, 5, 6, 7, 8, 9, 10, 11, 20, 31]);
    edited(vec![Edit::Delete(1)]).merge_into(&before, &mut stored);
    assert_eq!(stored.profile().unwrap().round_count(), 15);
}

/// Ten years of a daily round of Follow and of Search, each as large as such a round is likely to be.
pub fn add_ten_years(profile: &mut Profile) {
    let mut register = Register { profiles: vec![Rc::new(profile.clone())], ..Register::default() };
    let owner = Owner { id: profile.id, name: profile.name.clone() };
    let staircase = staircase(20, &[2, 2, 2, 0].repeat(3));
    let mut items = search::deal(2, 1);
    (0..items.len()).filter(|index| index % 8 < 3).for_each(|index| search::pick(&mut items, index, 123_456));
    for started in (0..3653).map(|day| 1_800_000_000 + 86_400 * day) {
        let round = follow::Round::of(&staircase, started, false, 100);
        register.edit(Edit::Followed { owner: owner.clone(), round, staircase: staircase.clone() });
        let round = search::Round::of(&items, 2, started, 123_456);
        register.edit(Edit::Searched { owner: owner.clone(), round, items: items.clone() });
    }
    *profile = register.profile().unwrap().clone();
}
