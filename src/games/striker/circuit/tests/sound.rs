//! The tunes and the cues, against the rules.

use super::Table;
use crate::audio::Sound;
use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::cues::Call;
use crate::games::striker::circuit::rules::metre::SECOND;
use crate::games::striker::circuit::rules::phrase::Kind;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::sound::{Tune, cue};

fn every_cue() -> Vec<Sound> {
    let bout = Bout::new(&FIRST, 0, 0, 0, 0);
    let calls = (0..RIVALS).map(|rival| Call::Note(Kind::Strike, rival));
    let others = [Kind::Hold, Kind::Release, Kind::Feint].map(|kind| Call::Note(kind, 0));
    calls
        .chain(others)
        .chain([Call::Twice, Call::Hush, Call::Hot, Call::Last])
        .map(|call| cue(call, &bout))
        .collect()
}

/// Transposing a sound changes neither its instruments nor when they play.
#[test]
fn every_cue_differs_from_the_others_in_rhythm_or_timbre() {
    let cues = every_cue();
    for (index, one) in cues.iter().enumerate() {
        assert_eq!(one.transposed(5).rhythm_and_timbre(), one.rhythm_and_timbre());
        for other in &cues[..index] {
            assert_ne!(
                one.rhythm_and_timbre(),
                other.rhythm_and_timbre(),
                "{} and {}",
                one.name(),
                other.name()
            );
        }
    }
}

#[test]
fn every_cue_is_heard_within_ten_milliseconds_of_its_time() {
    for cue in every_cue() {
        let levels = cue.levels();
        let loudest = levels.iter().copied().fold(0.0, f32::max);
        assert!(levels[..10].iter().any(|level| *level > 0.1 * loudest), "{}", cue.name());
    }
}

/// In the rendered tune, sound begins more sharply at the rules' beats than at any other time near them.
#[test]
fn every_tune_is_rendered_with_its_beats_where_the_rules_put_them_at_any_speed() {
    for (number, speed) in (0..=RIVALS).map(|number| (number, 1.0)).chain([(5, 0.5), (RIVALS + 6, 0.8)]) {
        let bout = Bout::new(&FIRST, number, 0, 0, 0);
        let backing = Tune::new(&bout).timed(&bout, 0.0).backings.remove(0);
        assert_eq!(backing.tune.beats(), (bout.metre.times.len() - 1) as f32, "{}", backing.tune.name());
        let levels = backing.levels(speed);
        let attack =
            |at: usize| levels[at..at + 4].iter().sum::<f32>() - levels[at - 4..at].iter().sum::<f32>();
        for half in bout.metre.times[1..bout.metre.times.len() - 4].chunks(48) {
            let beats = || half.iter().map(|time| (1000.0 * *time as f32 / SECOND as f32 / speed) as usize);
            let strength = |shift: &usize| beats().map(|at| attack(at + shift - 90)).sum::<f32>();
            let sharpest = (0..180).max_by(|one, other| strength(one).total_cmp(&strength(other))).unwrap();
            assert!(
                sharpest.abs_diff(90) <= 10,
                "{} is {} ms late",
                backing.tune.name(),
                sharpest as i32 - 90
            );
        }
    }
}

#[test]
fn each_note_is_called_one_bar_before_it_is_due_and_a_silent_answer_hushes_the_tune() {
    let mut table = Table::warmed_up("mime");
    table.strike(table.notes()[0].time);
    let bout = &table.rules.bout;
    let timed = Tune::new(bout).timed(bout, bout.now as f32);
    for note in table.notes() {
        let called = (note.time as f32 / SECOND as f32) - 4.0 * 60.0 / 132.0;
        assert!(
            timed.cues.iter().any(|cue| cue.sound.name() == "call-mime" && (cue.time - called).abs() < 0.005)
        );
        assert_eq!(timed.hush.contains(&(note.time as f32 / SECOND as f32)), note.beat % 4.0 != 0.0);
    }
    assert_eq!(bout.notes_in_view(table.notes()[1].beat).count(), 0);
}

#[test]
fn a_good_strike_plays_the_note_that_the_melody_has_reached() {
    let tune = Tune::new(&Bout::new(&FIRST, 0, 0, 0, 0));
    // The march's melody comes in with F5 F4 A4 C5, and `note` is C5.
    assert_eq!([4.0, 5.0, 5.5, 6.0, 7.0].map(|beat| tune.note(beat).semitones()), [5, -7, -7, -3, 0]);
}
