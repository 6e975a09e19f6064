//! Each rule, by its name.

use proptest::prelude::*;

use super::Table;
use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::bout::{Bout, Climb};
use crate::games::striker::circuit::rules::metre::{Moment, SECOND};
use crate::games::striker::circuit::rules::phrase::{Grade, Kind, RUNGS, Slip};
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::rules::{Circuit, Command, EARLIEST, Event, LEAD_IN, Options, Phase};
use crate::sim::{Code, Counted, Outcome, Rules, Run, Status};

fn slips(table: &Table) -> Vec<Slip> {
    let slip = |event: &Event| if let Event::Slipped(slip) = event { Some(*slip) } else { None };
    table.events.iter().filter_map(slip).collect()
}

fn rung_on_offer(table: &Table) -> Option<usize> {
    table.rules.bout.phrase.as_ref()?.rung
}

#[test]
fn a_better_strike_lifts_more() {
    let heights = [0, -8, 9, -14, 15, 32].map(|lateness| {
        let mut table = Table::warmed_up("strongman");
        table.answer(lateness);
        table.rules.bout.climb.height
    });
    assert_eq!(heights, [40, 40, 32, 32, 20, 20]);
}

#[test]
fn a_slip_says_whether_it_was_early_or_late_and_makes_the_puck_wobble() {
    for (lateness, slip) in [(-33, Slip::Early), (33, Slip::Late)] {
        let mut table = Table::warmed_up("strongman");
        let notes = table.notes();
        table.strike(notes[0].time);
        table.strike(notes[1].time + lateness);
        assert_eq!(slips(&table), [slip]);
        assert_eq!(table.rules.bout.climb, Climb { height: 20, rungs: 1, wobbles: true });
    }
}

#[test]
fn a_missed_cue_is_a_slip_and_a_second_slip_loses_the_climb_but_not_what_is_banked() {
    let mut table = Table::warmed_up("strongman");
    table.answer(0);
    table.let_pass();
    table.answer(0);
    table.strike(table.notes()[0].time);
    table.let_pass();
    assert_eq!(slips(&table), [Slip::Missed; 2]);
    assert!(table.events.contains(&Event::Fell(Climb { height: 60, rungs: 1, wobbles: true })));
    let bout = &table.rules.bout;
    assert_eq!((bout.climb, bout.banked, rung_on_offer(&table)), (Climb::default(), 40, Some(0)));
}

#[test]
fn one_mistake_is_one_slip() {
    let mut table = Table::warmed_up("strongman");
    table.answer(0);
    let notes = table.notes();
    for time in [notes[0].time, notes[1].time - 45, notes[1].time, notes[2].time] {
        table.strike(time);
    }
    assert_eq!((slips(&table), table.rules.bout.climb.rungs), (vec![Slip::Early], 2));
}

#[test]
fn one_mistimed_strike_is_at_most_one_slip_in_every_phrase_of_every_rival() {
    for rival in 0..=RIVALS {
        let mut table = Table::new(Options::Practice { rival }, 3);
        while table.rules.bout.phrase.is_some() {
            let notes = table.notes();
            for index in (1..notes.len()).filter(|index| notes[*index].kind == Kind::Strike) {
                for error in (-40..=40).step_by(2) {
                    let mut tried = Table { rules: table.rules.clone(), events: Vec::new() };
                    let time = notes[index].time + error;
                    // A strike that passes its neighbour, or lands right on a feint, is a second mistake.
                    let is_passed = |other: usize| (other < index) == (time <= notes[other].time);
                    let is_hit = |other: usize| {
                        notes[other].kind == Kind::Feint && (time - notes[other].time).abs() <= 14
                    };
                    if (0..notes.len()).any(|other| other != index && (is_passed(other) || is_hit(other))) {
                        continue;
                    }
                    tried.answer_each(|other| if other == index { error } else { 0 });
                    assert!(slips(&tried).len() <= 1, "{notes:?}: {index} by {error}: {:?}", slips(&tried));
                }
            }
            table.answer(0);
        }
    }
}

#[test]
fn a_slip_between_two_quick_notes_is_named_for_the_note_that_it_was_meant_for() {
    for (error, slip) in [(-30, Slip::Early), (30, Slip::Late)] {
        let mut table = Table::warmed_up("parrot");
        table.rules.bout.phrase.as_mut().unwrap().leeway = 20;
        // Its three notes are 55 moments apart, so the strike is nearer to a neighbour.
        table.answer_each(|index| if index == 1 { error } else { 0 });
        assert_eq!(slips(&table), [slip]);
    }
}

#[test]
fn a_strike_that_is_off_the_first_beat_says_so_and_does_not_take_the_phrase() {
    for (lateness, slip) in [(-40, Slip::Early), (-31, Slip::Early), (31, Slip::Late), (60, Slip::Late)] {
        let mut table = Table::warmed_up("strongman");
        table.answer(0);
        let first = table.notes()[0].time;
        table.strike(first + lateness);
        table.wait_until(first + SECOND);
        assert!(table.events.contains(&Event::Whiffed(Some(slip))), "{lateness}");
        assert_eq!((slips(&table), table.rules.height()), (vec![], 40));
    }
}

#[test]
fn the_lights_go_out_only_for_a_silent_phrase_that_is_taken() {
    let mut table = Table::warmed_up("mime");
    assert!(table.rules.bout.silence().is_empty());
    table.strike(table.notes()[0].time);
    assert!(!table.rules.bout.silence().is_empty());
}

#[test]
fn the_moons_bonus_can_overtake_the_rival() {
    let mut table = Table::warmed_up("strongman");
    table.rules.bout.target = 950;
    table.play_perfectly();
    assert!(table.events.contains(&Event::Overtook));
}

#[test]
fn striking_along_with_the_rival_does_no_harm_and_does_not_take_the_phrase() {
    let mut table = Table::warmed_up("strongman");
    table.answer(0);
    for note in table.notes() {
        table.strike(table.rules.bout.metre.time(note.beat - 4.0));
    }
    table.let_pass();
    assert_eq!((slips(&table), table.rules.height()), (vec![], 40));
}

#[test]
fn letting_the_first_beat_pass_banks_and_a_new_climb_begins_from_the_easiest_phrase() {
    let mut table = Table::warmed_up("strongman");
    table.answer(0);
    table.answer(0);
    assert_eq!((table.rules.height(), rung_on_offer(&table)), (0, Some(2)));
    table.let_pass();
    assert_eq!(table.events.last(), Some(&Event::Banked(Climb { height: 100, rungs: 2, wobbles: false })));
    assert_eq!((table.rules.height(), rung_on_offer(&table)), (100, Some(0)));
}

#[test]
fn the_end_of_the_tune_banks() {
    let mut table = Table::warmed_up("strongman");
    while table.rules.bout.next.is_some() {
        table.let_pass();
    }
    table.answer(0);
    assert_eq!(table.rules.height(), 0);
    table.wait_for(Phase::Verdict);
    assert_eq!(table.rules.height(), 40);
}

#[test]
fn the_warm_up_cannot_be_lost_and_scores_nothing() {
    for lateness in [0, 40] {
        let mut table = Table::new(Options::Tour, 1);
        table.answer(lateness);
        table.answer(lateness);
        let bout = &table.rules.bout;
        assert_eq!((bout.climb, bout.has_fallen, rung_on_offer(&table)), (Climb::default(), false, Some(0)));
        assert_eq!(slips(&table).len(), if lateness == 0 { 0 } else { 5 });
    }
}

#[test]
fn the_seventh_phrase_rings_the_moon_which_banks_with_a_bonus_against_every_rival() {
    for rival in 0..=RIVALS {
        let mut table = Table::new(Options::Practice { rival }, 3);
        table.play_perfectly();
        let moon = |event: &Event| matches!(event, Event::Banked(climb) if climb.rungs == RUNGS);
        assert!(table.events.iter().any(moon) && table.rules.bout.stars() == 3, "rival {rival}");
        if rival == 0 {
            assert_eq!(table.rules.height(), 40 + 60 + 85 + 115 + 150 + 200 + 250 + 100);
        }
    }
}

#[test]
fn each_phrase_is_worth_more_and_forgives_less_than_the_one_before_hot_or_not() {
    let mut hot = 0;
    for (rival, seed) in (0..=RIVALS).flat_map(|rival| (0..10).map(move |seed| (rival, seed))) {
        let mut table = Table::new(Options::Practice { rival }, seed);
        while let Bout { phrase: Some(phrase), next: Some(next), .. } = &table.rules.bout {
            if next.rung > Some(0) {
                assert!(next.worth > phrase.worth && (next.leeway < phrase.leeway || next.leeway == 8));
            }
            assert!(rival > 0 || !next.is_hot);
            hot += usize::from(next.is_hot);
            table.answer(0);
        }
    }
    assert!(hot > 100, "{hot}");
}

#[test]
fn a_hold_ends_with_a_release_or_with_a_second_tap_and_letting_go_too_soon_is_a_slip() {
    let play = |release: Moment, taps_end: bool| {
        let mut table = Table::warmed_up("clown");
        let notes = table.notes();
        table.strike(notes[0].time);
        table.give(Command::Release, notes[0].time + release);
        if taps_end {
            table.strike(notes[1].time);
        }
        table.wait_until(notes[1].time + SECOND / 2);
        slips(&table)
    };
    let length = 2 * 60 * SECOND / 132;
    assert_eq!([play(length, false), play(20, true)], [vec![], vec![]]);
    assert_eq!([play(length / 2, false), play(20, false)], [[Slip::Early], [Slip::Missed]]);
}

#[test]
fn a_feint_lifts_if_it_is_let_by_and_is_a_slip_if_it_is_answered() {
    let mut table = Table::warmed_up("magician");
    table.answer(0);
    let is_dodge = |event: &Event| {
        matches!(event, Event::Met { kind: Kind::Feint, grade: Grade::Perfect, lift: 1.., .. })
    };
    assert!(table.events.iter().any(is_dodge) && slips(&table).is_empty());
    let mut table = Table::warmed_up("magician");
    table.notes().iter().for_each(|note| table.strike(note.time));
    assert_eq!(slips(&table), [Slip::Fooled]);
}

#[test]
fn a_strike_is_judged_by_when_it_was_made_and_not_by_when_it_was_reported() {
    let mut table = Table::warmed_up("strongman");
    let time = table.notes()[0].time;
    table.wait_until(time - EARLIEST);
    table.rules.apply(Command::Strike(time - table.rules.bout.now), &mut table.events).unwrap();
    assert_eq!(table.rules.bout.climb.height, 20);
}

#[test]
fn a_strike_cuts_the_patter_short() {
    let mut table = Table::new(Options::Tour, 1);
    table.strike(table.rules.bout.now);
    assert_eq!((table.rules.bout.now, table.rules.phase()), (LEAD_IN, Phase::Playing));
}

#[test]
fn a_win_meets_the_next_rival_a_loss_meets_the_same_and_three_losses_end_the_run() {
    let mut table = Table::new(Options::Tour, 1);
    table.play_perfectly();
    let mut met = Vec::new();
    while table.rules.lives() > 0 {
        table.wait_for(Phase::Meeting);
        met.push((table.rules.bout.number, table.rules.lives()));
        table.wait_for(Phase::Verdict);
    }
    assert_eq!(met, [(1, 3), (1, 2), (1, 1)]);
    table.wait_for(Phase::Over);
    assert_eq!(table.rules.status(), Status::Over(Outcome::solo(1000)));
}

#[test]
fn drawing_level_is_not_enough() {
    let mut bout = Bout::new(&FIRST, 0, 1, 0, 0);
    bout.banked = bout.target;
    assert_eq!(bout.stars(), 0);
    bout.banked += 1;
    assert_eq!(bout.stars(), 2);
    bout.has_fallen = true;
    assert_eq!(bout.stars(), 1);
}

#[test]
fn the_rival_climbs_steadily_to_their_target() {
    let mut table = Table::new(Options::Tour, 1);
    let mut heights = vec![0];
    while table.rules.phase() != Phase::Verdict {
        table.tick();
        heights.push(table.rules.bout.rival_height());
    }
    heights.dedup();
    assert!(
        heights.is_sorted() && heights.len() == 19 && heights[18] == table.rules.bout.target,
        "{heights:?}"
    );
}

#[test]
fn remix_follows_the_tenth_mixes_their_cues_gets_faster_and_never_stops_a_perfect_player() {
    let mut table = Table::new(Options::Tour, 5);
    let (mut lengths, mut guests) = (Vec::new(), Vec::new());
    for number in 0..40 {
        assert_eq!(
            (table.rules.bout.number, table.rules.bout.rival().id == "remix"),
            (number, number >= RIVALS)
        );
        while let Some(phrase) = table.rules.bout.phrase.as_ref().filter(|_| number >= RIVALS) {
            guests.push(phrase.player);
            table.answer(0);
        }
        table.play_perfectly();
        lengths.push(table.rules.bout.metre.end());
        table.wait_for(Phase::Meeting);
    }
    assert!((0..RIVALS).all(|rival| guests.contains(&rival)) && guests.iter().all(|guest| *guest < RIVALS));
    assert!(lengths[RIVALS..RIVALS + 7].is_sorted_by(|before, after| before > after));
    assert!(lengths.iter().all(|length| (30 * SECOND..=45 * SECOND).contains(length)), "{lengths:?}");
}

#[test]
fn a_party_takes_turns_at_the_same_bout_and_each_turn_waits_for_a_strike() {
    let mut table = Table::new(Options::Match { rival: 2, players: 3 }, 9);
    for seat in 0..3 {
        table.wait_for(Phase::Meeting);
        assert_eq!(
            (table.rules.status(), table.rules.turn(), table.rules.height()),
            (Status::Waiting, seat, 0)
        );
        table.strike(table.rules.bout.now);
        if seat == 1 { table.wait_for(Phase::Verdict) } else { table.play_perfectly() }
    }
    table.wait_for(Phase::Over);
    let Status::Over(Outcome { scores, .. }) = table.rules.status() else { panic!("it is not over") };
    assert!(scores[0] > 0 && scores == [scores[0], 0, scores[0]], "{scores:?}");
}

#[test]
fn every_code_reads_back() {
    let options: Vec<_> = (0..100).filter_map(Options::from_code).collect();
    assert!(options.len() == 56 && options.iter().zip(0..).all(|(options, code)| options.code() == code));
    let commands: Vec<_> = (0..100).filter_map(Command::from_code).collect();
    assert!(
        commands.len() as u32 == Command::COUNT
            && commands.iter().zip(0..).all(|(command, code)| command.code() == code)
    );
}

proptest! {
    #![proptest_config(crate::headless::seeded(150))]
    #[test]
    fn whatever_is_pressed_the_score_is_what_was_banked_nothing_is_left_at_stake_and_the_replay_agrees(
        rival in 0..=RIVALS,
        seed: u32,
        errors in prop::collection::vec(prop_oneof![6 => -12..12, 1 => -70..70], 200),
        strays in prop::collection::vec((0..3100_u32, 0..Command::COUNT), 0..12),
    ) {
        let options = Options::Practice { rival };
        let mut run = Run::<Circuit>::new(&FIRST, &options, seed);
        let mut banked = 0;
        while run.rules().status() == Status::Running {
            let bout = &run.rules().bout;
            let due = bout.phrase.iter().flat_map(|phrase| &phrase.notes).filter_map(|note| {
                let after = note.time + errors[note.time as usize % errors.len()] - bout.now;
                let command = if note.kind == Kind::Release { Command::Release } else { Command::Strike };
                (note.kind != Kind::Feint && (0..4).contains(&after)).then(|| command(after))
            });
            let strays = strays.iter().filter(|(tick, _)| *tick == run.recording().ticks);
            let commands: Vec<_> = due.chain(strays.filter_map(|(_, code)| Command::from_code(*code))).collect();
            commands.into_iter().for_each(|command| run.apply(command));
            run.tick();
            for event in run.take_events() {
                if let Event::Banked(climb) = event {
                    banked += climb.height;
                }
            }
            prop_assert_eq!(run.rules().height(), banked);
        }
        prop_assert_eq!((run.rules().bout.climb.height, run.rules().played[0].height), (0, banked));
        let (again, _) = Run::<Circuit>::replay(&FIRST, options.code(), seed, run.recording()).unwrap();
        prop_assert_eq!(again.rules().status(), run.rules().status());
    }
}
