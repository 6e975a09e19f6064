//! The music keeps to the course, and has a part for each step of the multiplier.

use super::{drawn, flying, run_for, skim, surf};
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::beat::{self, LEG_BEATS, Progress};
use crate::games::wormhole::surf::rules::meter::TOP;
use crate::games::wormhole::surf::sound::{timed, tone};

#[test]
fn each_step_brings_in_a_layer_and_a_scrape_strips_the_tune_bare() {
    let mut surf = flying(0, &[drawn(&[])]);
    let mut heard = Vec::new();
    while surf.meter.multiplier < TOP - 1 {
        heard.push(timed(&surf, 1.0).layers);
        skim(&mut surf, Side::Floor, 4.0, 1);
    }
    heard.dedup();
    assert_eq!((heard, timed(&surf, 1.0).layers), (vec![1, 2, 3, 4], 5));
    skim(&mut surf, Side::Floor, -1.0, 1);
    assert_eq!(timed(&surf, 1.0).layers, 1);
}

#[test]
fn the_ship_comes_to_each_beat_of_the_course_as_the_tune_does_and_every_leg_has_a_tune_with_every_layer() {
    let mut surf = surf(3);
    let mut tunes = Vec::new();
    for beat in 0..12 * LEG_BEATS {
        surf.ship.progress = Progress::at(beat);
        surf.ship.ticks = beat::tick_of(beat);
        let timed = timed(&surf, 1.0);
        let now: Vec<_> = timed.backings.iter().take(TOP as usize).collect();
        assert_eq!(now.iter().map(|backing| backing.layer).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
        let unit = 4 * (beat % LEG_BEATS) as usize - usize::from(now[0].first_beat);
        assert!((now[0].beats[unit] - timed.now).abs() < 0.001, "{beat}");
        tunes.push(now[0].tune.name());
    }
    tunes.dedup();
    assert_eq!(tunes.len(), 12);
}

#[test]
fn the_tone_climbs_the_tunes_own_scale_towards_a_wave() {
    let mut surf = flying(0, &[drawn(&[])]);
    let mut semitones = Vec::new();
    for gap in (1..=210).rev() {
        skim(&mut surf, Side::Ceiling, gap as f32, 1);
        let above_a = 12.0 * (tone(&surf).hertz / 110.0).log2();
        assert!((above_a - above_a.round()).abs() < 0.01);
        semitones.push(above_a.round() as u32);
    }
    semitones.dedup();
    assert_eq!(semitones, [0, 2, 4, 7, 9, 12, 14]);
    run_for(&mut surf, 60);
    assert_eq!((tone(&surf).level, timed(&surf, 1.0).layers), (0.0, 0));
}
