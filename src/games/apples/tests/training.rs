use std::rc::Rc;

use super::balance::play;
use super::{drop_a, orchard, put, touch_a};
use crate::games::apples::bot::Picker;
use crate::games::apples::record::{BadName, Edit};
use crate::games::apples::record::{Profile, Register};
use crate::games::apples::rules::drill::{Drill, DrillSettings, STEP, Trial};
use crate::games::apples::rules::object::Drawn;
use crate::games::apples::rules::object::Kind::{self, Carrot, GreenApple};
use crate::games::apples::rules::{End, Ended, Options, Summary};
use crate::games::apples::training::csv;
use crate::games::apples::training::log::DETAILED_ROUNDS;
use crate::games::apples::training::round::{Round, hundredths};
use crate::save::{Record, Remembers, Sitting};
use crate::sim::{Bot, Skill};

const SETTINGS: DrillSettings = DrillSettings { minutes: 1, speed: 8, adaptive: true, size: 1 };

fn drill(groups: &[(usize, Kind, u32, Option<u32>)]) -> Drill {
    let mut drill = Drill::new(SETTINGS);
    for &(count, kind, x, response) in groups {
        drill.trials.extend(vec![Trial { kind, x, appeared: 90, speed: 8, response }; count]);
    }
    drill
}

#[test]
fn three_catches_step_up_a_miss_steps_down_and_each_step_counts_afresh() {
    for adaptive in [true, false] {
        let mut orchard = orchard(Options::Training(DrillSettings { adaptive, ..SETTINGS }));
        let speeds = "cccccmccdcmm".chars().map(|outcome| {
            match outcome {
                'c' => touch_a(&mut orchard, GreenApple),
                'd' => touch_a(&mut orchard, Carrot),
                _ => drop_a(&mut orchard, GreenApple),
            };
            orchard.drill.as_ref().unwrap().speed
        });
        assert_eq!(
            speeds.collect::<Vec<_>>(),
            if adaptive { [8, 8, 9, 9, 9, 8, 8, 8, 8, 9, 8, 7] } else { [8; 12] }
        );
    }
}

#[test]
fn a_simulated_player_settles_at_79_percent() {
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        let mut profile = Profile { minutes: 5, ..Profile::new(0, String::new()) };
        let mut caught = 0;
        let mut apples = 0;
        for round in 0..12 {
            let played =
                play(Options::Training(profile.drill_settings()), round, Some(Picker::new(skill, round)));
            profile.record(&played.drill.unwrap(), 0, 100);
        }
        for round in profile.rounds.iter().skip(2) {
            caught += round.apples().touched;
            apples += round.apples().of;
        }
        let percent = 100.0 * caught as f32 / apples as f32;
        println!("{} ms: {percent:.1}% of {apples} caught, at speed {}", skill.reaction_ms, profile.speed);
        assert!((percent - 79.0).abs() <= 4.0);
    }
}

#[test]
fn a_round_has_its_length_an_even_spread_and_neither_lives_nor_bottles() {
    for minutes in [1, 3, 5] {
        let played =
            play(Options::Training(DrillSettings { minutes, speed: 14, adaptive: false, size: 1 }), 3, None);
        assert_eq!(
            (played.ticks, played.end, played.lives),
            (3600 * u32::from(minutes), Some(Ended { how: End::TimeUp, ticks_since: 0 }), 3)
        );
        let trials = played.drill.unwrap().trials;
        for is_apple in [true, false] {
            let [left, right] = [true, false].map(|side| {
                trials
                    .iter()
                    .filter(|trial| trial.kind.is_apple() == is_apple && trial.is_left() == side)
                    .count()
            });
            assert!(left.abs_diff(right) <= 2 && left >= 10 * usize::from(minutes));
        }
        assert!(trials.iter().all(|trial| trial.kind != Kind::Bottle && trial.speed == 14));
        // Those still falling at the end are not counted.
        assert!(!played.objects.is_empty());
        assert!(played.objects.iter().all(|object| object.speed == 14.0 * STEP
            && trials.iter().all(|trial| trial.appeared != object.appeared)));
    }
}

#[test]
fn larger_objects_are_easier_to_touch() {
    let reaches = [0, 1, 2].map(|size| {
        let mut orchard = orchard(Options::Training(DrillSettings { size, ..SETTINGS }));
        put(&mut orchard, GreenApple, 300.0, 300.0);
        (0..100)
            .filter(|off| orchard.under(300.0 + *off as f32, 300.0, Drawn::plainly(1.0), &[]).is_some())
            .count()
    });
    assert!(reaches.is_sorted_by(|smaller, larger| smaller + 10 < *larger), "{reaches:?}");
}

#[test]
fn fifty_hits_of_fifty_with_17_of_25_distractors_touched_is_1_885() {
    let round = Round::of(
        &drill(&[(50, GreenApple, 100, Some(60)), (17, Carrot, 100, Some(60)), (8, Carrot, 100, None)]),
        0,
        100,
    );
    assert!((round.sensitivity().unwrap() - 1.885).abs() < 0.0005);
    assert_eq!([1.884, 0.049, -0.304, -0.001].map(hundredths), ["1.88", "0.05", "-0.30", "0.00"]);
}

#[test]
fn a_round_counts_each_side_and_times_only_catches() {
    let catches = [30, 60, 90, 120, 150, 600].map(|ticks| (1, GreenApple, 299, Some(ticks)));
    let round = Round::of(
        &drill(&[&catches[..], &[(3, GreenApple, 300, None), (9, Carrot, 1, Some(6))]].concat()),
        0,
        100,
    );
    assert_eq!(
        [round.left, round.right, round.distractors].map(|rate| (rate.touched, rate.of)),
        [(6, 6), (0, 3), (9, 9)]
    );
    assert_eq!((round.times(), round.sensitivity()), (Some([1125, 1750, 2375]), None));
    assert_eq!(Round::of(&drill(&catches[..4]), 0, 100).times(), None);
    assert_eq!(Round::from(<[u32; 15]>::from(round)), round);
}

#[test]
fn the_files_have_a_row_for_each_object_and_each_round() {
    let mut profile = Profile::new(0, "Zoë".into());
    let outcomes = [
        (1, GreenApple, 61, Some(45)),
        (1, Kind::RedApple, 62, None),
        (1, Kind::Tube, 63, Some(1)),
        (1, Kind::Pepper, 364, None),
    ];
    profile.record(&drill(&outcomes), 86_400, 80);
    let rows = |text: String| {
        text.lines().skip(1).map(|line| line.replace("\"Zoë\",1970-01-02 00:00:00,", "")).collect::<Vec<_>>()
    };
    assert_eq!(
        rows(csv::objects(&profile.details).file(&profile.name, false)),
        [
            "green_apple,61,1500,8,hit,750",
            "red_apple,62,1500,8,miss,",
            "tube,63,1500,8,false_alarm,17",
            "pepper,364,1500,8,correct_rejection,"
        ]
    );
    let history = csv::history(&profile.rounds.to_vec()).file(&profile.name, false);
    assert!(history.lines().all(|line| line.split(',').count() == 19));
    assert_eq!(rows(history), ["1,medium,yes,80,2,1,2,1,2,1,0,0,,,,8,"]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for name in
        ["=1+1", "+44 20", "-Sam", "@home", " =A1", "007", "1/2", "(12)", "$5", "TRUE", "Mar 3", "'quoted"]
    {
        assert_eq!(csv::text_cell(name), format!("\"'{name}\""));
    }
    assert_eq!(
        ["Émile", "Mary", "Player 1", "a,\"b\";=1"].map(csv::text_cell),
        ["\"Émile\"", "\"Mary\"", "\"Player 1\"", "\"a,\"\"b\"\";=1\""]
    );
}

#[test]
fn ten_years_of_all_three_drills_for_four_profiles_take_under_half_of_what_a_browser_allows() {
    let longest = play(
        Options::Training(DrillSettings { minutes: 5, speed: 30, ..SETTINGS }),
        1,
        Some(Picker::new(Skill::AVERAGE, 1)),
    )
    .drill
    .unwrap();
    let mut profile = Profile::new(u32::MAX, "x".repeat(24));
    (0..3653).for_each(|day| profile.record(&longest, 1_800_000_000 + 86_400 * day, 100));
    assert_eq!((profile.rounds.len(), profile.details.len()), (3653, DETAILED_ROUNDS));
    super::drills::add_ten_years(&mut profile);
    assert_eq!(profile.round_count(), 3 * 3653);
    let register =
        Register { profiles: [(); 4].map(|()| Rc::new(profile.clone())).into(), ..Default::default() };
    let json = serde_json::to_string(&register).unwrap();
    println!("ten years for four profiles: {} bytes", json.len());
    assert!(
        json.len() < 5 * 1024 * 1024 / 2
            && register.is_valid()
            && serde_json::from_str::<Register>(&json).unwrap() == register
    );
}

fn add(register: &mut Register, id: u32, name: &str) {
    register.edit(Edit::Add { id, name: name.to_owned() });
}

/// A round for the profile in use, which the record is told of twice.
fn train(register: &mut Register, started: u32) {
    let sitting = Sitting::new(started, register.owner());
    let finished = Summary { streak: 0, finished_drill: Some(drill(&[])) };
    register.remember(&finished, &Summary { streak: 0, finished_drill: None }, &sitting);
    register.remember(&finished, &finished, &sitting);
}

#[test]
fn a_profile_needs_a_new_name_and_room() {
    let mut register = Register::default();
    for id in 0..9 {
        add(&mut register, id, &format!(" P{id} "));
    }
    assert_eq!(register.profiles.len(), 8);
    let refusals = ["  ", "P3", "Ninth"].map(|name| register.check_new_name(name).unwrap_err());
    assert_eq!(refusals, [BadName::Blank, BadName::Taken, BadName::NoRoom]);
}

#[test]
fn two_tabs_keep_each_others_rounds_profiles_and_deletions() {
    let mut before = Register::default();
    ["Old", "Gone", "Ana"].into_iter().zip(0..).for_each(|(name, id)| add(&mut before, id, name));
    let mut here = before.clone();
    let mut stored = before.clone();
    train(&mut stored, 1);
    add(&mut stored, 7, "Elsewhere");
    stored.profiles.remove(1);
    train(&mut here, 2);
    here.profiles.remove(0);
    Rc::make_mut(&mut here.profiles[0]).size = 0;
    Rc::make_mut(&mut stored.profiles[1]).minutes = 5;
    here.merge_into(&before, &mut stored);
    let kept: Vec<_> = stored
        .profiles
        .iter()
        .map(|profile| (profile.name.as_str(), profile.rounds.len(), profile.details.len()))
        .collect();
    assert_eq!(kept, [("Ana", 2, 2), ("Elsewhere", 0, 0)]);
    assert_eq!(stored.profiles[0].minutes, 5);
}

#[test]
fn a_name_in_any_script_gets_an_apostrophe_only_if_a_spreadsheet_might_calculate_it() {
    for name in ["Łucja", "Оксана", "민준", "أحمد علي", "🎈 Bo", "❤\u{fe0f}", "\u{200f}דנה"]
    {
        assert_eq!(csv::text_cell(name), format!("\"{name}\""));
    }
    for name in ["＝1+1", "٤٢", "€5", "\u{200b}=1"] {
        assert_eq!(csv::text_cell(name), format!("\"'{name}\""));
    }
}
