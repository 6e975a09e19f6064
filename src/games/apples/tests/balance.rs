//! How often each kind of player wins. `--nocapture` prints the figures in `docs/catch-the-apple.md`.

use crate::games::apples::bot::Picker;
use crate::games::apples::classic::Classic;
use crate::games::apples::rules::{End, Level, Options, Orchard};
use crate::headless::medals::check_goals;
use crate::sim::{Bot, Rules, Skill};

pub fn play(options: Options, seed: u32, mut picker: Option<Picker>) -> Orchard {
    let mut orchard = Orchard::new(&(), &options, seed);
    let mut events = Vec::new();
    while orchard.end.is_none() && orchard.ticks < 36_000 {
        if let Some(touch) = picker.as_mut().and_then(|picker| picker.act(&orchard)) {
            orchard.apply(touch, &mut events).unwrap();
        }
        orchard.tick(&mut events);
    }
    orchard
}

/// From Easy, over 200 seeds.
fn wins(name: &str, picker: impl Fn(u32) -> Option<Picker>) -> usize {
    let games = (0..200).map(|seed| play(Options::From(Level::Easy), seed, picker(seed)));
    let ticks: Vec<_> = games
        .filter(|game| game.end.is_some_and(|ended| ended.how == End::Won))
        .map(|game| game.ticks)
        .collect();
    println!(
        "{name}: {} wins, in {} s on average",
        ticks.len(),
        ticks.iter().sum::<u32>() / 60 / ticks.len().max(1) as u32
    );
    ticks.len()
}

#[test]
fn the_average_player_mostly_wins_and_the_novice_sometimes() {
    let [novice, average, expert] =
        [("novice", Skill::NOVICE), ("average", Skill::AVERAGE), ("expert", Skill::EXPERT)]
            .map(|(name, skill)| wins(name, |seed| Some(Picker::new(skill, seed))));
    assert!((60..=140).contains(&novice) && average >= 160 && expert >= average);
}

#[test]
fn touching_everything_seldom_wins_and_touching_nothing_never() {
    let greedy = wins("average, touching everything", |seed| {
        let mut picker = Picker::new(Skill::AVERAGE, seed);
        picker.confusion = 1.0;
        Some(picker)
    });
    assert!(greedy < 80 && wins("idle", |_| None) == 0);
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    for options in Level::ALL.map(Options::From).into_iter().chain([Options::Endless]) {
        check_goals::<Classic>(&options);
    }
}
