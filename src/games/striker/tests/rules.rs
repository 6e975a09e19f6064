use proptest::prelude::*;

use super::{awards, run};
use crate::games::striker::rules::meter::Meter;
use crate::games::striker::rules::puck::{self, Puck};
use crate::games::striker::rules::{Command, Event, Options, Phase, Striker, Style};
use crate::sim::{Code, Outcome, Refusal, Rules, Run, Status};

/// Strikes after `wait` ticks, and gives all that happens until the rules want another command.
fn strike(run: &mut Run<Striker>, wait: u32) -> Vec<Event> {
    (0..wait).for_each(|_| run.tick());
    run.take_events();
    run.apply(Command::Strike);
    while run.rules().phase != Phase::Ready && run.rules().status() == Status::Running {
        run.tick();
    }
    run.take_events()
}

fn ticks_to_full(mut meter: Meter) -> u32 {
    (1..).find(|_| (meter.tick(), meter.power()).1 == 1.0).unwrap()
}

#[test]
fn each_band_begins_exactly_at_its_height() {
    for (points, height) in [(1, 0.125_f32), (2, 0.25), (3, 0.5), (4, 0.75), (5, 1.0)] {
        assert_eq!((puck::points(height.next_down()), puck::points(height)), (points - 1, points));
    }
}

#[test]
fn friction_makes_the_fall_slower_than_the_climb() {
    let mut puck = Puck::launched(0.9);
    let up = (1..).find(|_| (puck.tick(), !puck.is_rising()).1).unwrap();
    let down = (1..).find(|_| (puck.tick(), puck.height == 0.0).1).unwrap();
    assert!((puck.peak - 0.81).abs() < 0.001 && down > up + 2, "{up} up and {down} down");
}

#[test]
fn a_middling_strike_climbs_is_awarded_at_its_peak_and_falls() {
    use Event::*;
    let events = strike(&mut run(Style::Timing, 1, 7), 17);
    assert_eq!(
        events,
        [Swung, Hit, Peg(1), Peg(2), Peg(3), Peg(4), Awarded(2), Peg(4), Peg(3), Peg(2), Peg(1), Landed]
    );
}

#[test]
fn a_full_meter_always_rings_the_bell_and_an_empty_one_scores_nothing() {
    for seed in 0..200 {
        assert_eq!(awards(&strike(&mut run(Style::Timing, 1, seed), ticks_to_full(Meter::new(0)))), [5]);
        assert_eq!(awards(&strike(&mut run(Style::Timing, 1, seed), 0)), [0]);
    }
}

#[test]
fn a_little_luck_decides_a_strike_on_the_edge() {
    let outcomes: Vec<_> =
        (0..50).flat_map(|seed| awards(&strike(&mut run(Style::Timing, 1, seed), 44))).collect();
    assert_eq!((outcomes.iter().min(), outcomes.iter().max()), (Some(&4), Some(&5)));
}

#[test]
fn waiting_changes_nothing_of_a_lucky_strike() {
    assert_eq!(strike(&mut run(Style::Lucky, 1, 3), 0), strike(&mut run(Style::Lucky, 1, 3), 46));
}

#[test]
fn presses_are_refused_until_the_puck_is_at_rest() {
    let mut rules = Striker::new(&(), &Options { style: Style::Lucky, players: 1 }, 1);
    let mut events = Vec::new();
    rules.apply(Command::Strike, &mut events).unwrap();
    while rules.phase != Phase::Ready {
        assert_eq!(rules.apply(Command::Strike, &mut events), Err(Refusal));
        rules.tick(&mut events);
    }
    assert_eq!((rules.tally().attempts, awards(&events).len()), (1, 1));
}

#[test]
fn each_bell_in_a_row_quickens_the_meter_and_a_miss_calms_it() {
    let mut run = run(Style::Timing, 1, 1);
    let mut rises = Vec::new();
    for _ in 0..10 {
        rises.push(ticks_to_full(run.rules().meter));
        strike(&mut run, *rises.last().unwrap());
        run.apply(Command::GoOn);
    }
    assert!(rises.is_sorted_by(|slower, faster| slower > faster), "{rises:?}");
    strike(&mut run, 0);
    assert_eq!((run.rules().tally().bells, ticks_to_full(run.rules().meter)), (10, rises[0]));
}

#[test]
fn congratulations_come_once_on_reaching_ten_points() {
    let mut run = run(Style::Lucky, 1, 5);
    for _ in 0..40 {
        let before = run.rules().tally().points;
        let congratulated = strike(&mut run, 0).contains(&Event::Congratulated);
        assert_eq!(congratulated, before < 10 && run.rules().tally().points >= 10);
        run.apply(Command::GoOn);
    }
}

#[test]
fn players_take_turns_and_each_scores_their_own_ten_strikes() {
    for players in 1..=4 {
        let mut run = run(Style::Lucky, players, 9);
        let mut scores = vec![0; players];
        for turn in (0..10 * players).map(|strike| strike % players) {
            assert_eq!(run.rules().turn, turn);
            scores[turn] += awards(&strike(&mut run, 0))[0];
            if run.rules().phase == Phase::Congratulating {
                run.apply(Command::GoOn);
            }
        }
        assert_eq!(run.rules().status(), Status::Over(Outcome { scores, merit: 0 }));
    }
}

proptest! {
    #![proptest_config(crate::headless::seeded(200))]

    #[test]
    fn any_play_keeps_the_tallies_true_and_replays_exactly(
        seed: u32,
        players in 1..=4_usize,
        style in prop::sample::select(&[Style::Timing, Style::Lucky][..]),
        presses in prop::collection::vec((0..150_u32, prop::sample::select(&[Command::Strike, Command::GoOn][..])), 0..200),
    ) {
        let mut played = run(style, players, seed);
        for (wait, command) in presses {
            for _ in 0..wait {
                played.tick();
                let Striker { puck, phase, meter, .. } = played.rules();
                prop_assert!((0.0..=puck.peak).contains(&puck.height) && puck.peak <= 1.0);
                prop_assert!((0.0..=1.0).contains(&meter.power()) && (*phase != Phase::Ready || puck.height == 0.0));
            }
            played.apply(command);
        }
        strike(&mut played, 0);
        let awarded = played.rules().tallies.iter().map(|tally| tally.scored.len());
        let tallies = &played.rules().tallies;
        prop_assert!(awarded.zip(tallies).all(|(scored, tally)| scored == tally.attempts.min(10) as usize));
        prop_assert!(tallies.iter().all(|tally| tallies[0].attempts - tally.attempts <= 1 && tally.points >= 5 * tally.bells));

        let (replay, _) = Run::<Striker>::replay(&(), Options { style: played.rules().style, players: tallies.len() }.code(), seed, played.recording()).unwrap();
        prop_assert_eq!(&replay.rules().tallies, tallies);
    }
}
