use proptest::prelude::*;

use super::{drop_a, orchard, put, run_for, touch, touch_a};
use crate::games::apples::rules::Level::{Easy, Hard, Mid};
use crate::games::apples::rules::object::Drawn;
use crate::games::apples::rules::object::Kind::{self, *};
use crate::games::apples::rules::object::{Object, Posture};
use crate::games::apples::rules::*;
use crate::sim::{Outcome, Refusal, Rules, Status};

fn outcome(orchard: &mut Orchard) -> Outcome {
    assert_eq!(orchard.status(), Status::Running);
    run_for(orchard, ENDING_TICKS);
    let Status::Over(outcome) = orchard.status() else { panic!("not over") };
    outcome
}

/// Everything that falls in a minute and a half with nobody touching it.
fn parade(options: Options) -> Vec<Object> {
    let mut orchard = orchard(options);
    let mut seen = Vec::new();
    orchard.lives = 999;
    for _ in 0..5400 {
        run_for(&mut orchard, 1);
        seen.extend(orchard.objects.iter().filter(|object| object.appeared == orchard.ticks));
    }
    seen
}

fn kinds(objects: &[Object]) -> Vec<Kind> {
    Kind::ALL.into_iter().filter(|kind| objects.iter().any(|object| object.kind == *kind)).collect()
}

#[test]
fn the_levels_begin_at_0_50_and_100_with_three_lives() {
    let starts =
        Level::ALL.map(|level| orchard(Options::From(level))).map(|orchard| (orchard.score, orchard.lives));
    assert_eq!(starts, [(0, 3), (50, 3), (100, 3)]);
}

#[test]
fn each_level_adds_its_own_objects_and_only_hard_spins_them() {
    let [easy, mid, hard] = Level::ALL.map(|level| parade(Options::From(level)));
    assert_eq!(
        (kinds(&easy), kinds(&mid), kinds(&hard)),
        (vec![GreenApple], vec![GreenApple, Carrot, Tube], Kind::ALL.to_vec())
    );
    assert!(
        easy.iter().chain(&mid).all(|object| object.spin == 0.0)
            && hard.iter().all(|object| object.spin != 0.0)
    );
    assert!(mid.iter().all(|object| object.kind.is_distractor() == (object.radians != 0.0)));
}

#[test]
fn speeds_vary_and_rise_and_in_endless_never_stop_rising() {
    for (options, rise) in [(Options::From(Mid), 1.25), (Options::Endless, 1.6)] {
        let speeds: Vec<_> =
            parade(options).iter().map(|object| object.speed).filter(|speed| *speed > 0.0).collect();
        let [first, last] =
            [&speeds[..20], &speeds[speeds.len() - 20..]].map(|some| some.iter().sum::<f32>());
        assert!(last > rise * first && !speeds.is_sorted(), "{first} {last}");
    }
}

#[test]
fn an_apple_of_either_colour_is_ten_points_caught_and_a_life_dropped() {
    for kind in [GreenApple, RedApple] {
        let mut orchard = orchard(Options::From(Hard));
        let apple = put(&mut orchard, kind, 300.0, 300.0);
        assert_eq!((touch(&mut orchard, apple), orchard.score), (vec![Event::Caught(apple, 10)], 110));
        assert_eq!(orchard.apply(Touch(apple.id), &mut vec![]), Err(Refusal));
        assert!(matches!(drop_a(&mut orchard, kind)[..], [Event::Dropped(_)]));
        assert_eq!((orchard.score, orchard.lives), (110, 2));
    }
}

#[test]
fn a_distractor_costs_ten_touched_and_nothing_let_go() {
    for kind in [Carrot, Tube, Pepper] {
        let mut orchard = orchard(Options::From(Hard));
        assert!(matches!(touch_a(&mut orchard, kind)[..], [Event::Fooled(_)]));
        assert_eq!((drop_a(&mut orchard, kind), orchard.score, orchard.lives), (vec![], 90, 3));
    }
}

#[test]
fn the_score_stops_at_zero_and_a_level_once_reached_is_kept() {
    let mut orchard = orchard(Options::From(Mid));
    (0..8).for_each(|_| drop(touch_a(&mut orchard, Carrot)));
    assert_eq!((orchard.score, orchard.level), (0, Mid));
    assert!((0..9).all(|_| touch_a(&mut orchard, GreenApple).len() == 1));
}

#[test]
fn the_bottle_gives_a_life_freezes_the_apples_and_destroys_the_distractors() {
    let mut orchard = orchard(Options::From(Mid));
    let [first, second, carrot, tube, bottle] =
        [GreenApple, RedApple, Carrot, Tube, Bottle].map(|kind| put(&mut orchard, kind, 300.0, 200.0));
    assert_eq!(
        touch(&mut orchard, bottle),
        [Event::Burst(bottle), Event::Destroyed(carrot), Event::Destroyed(tube)]
    );
    assert_eq!((orchard.lives, run_for(&mut orchard, FREEZE_TICKS - 1)), (4, vec![]));
    assert!(matches!(touch(&mut orchard, first)[..], [Event::Caught(Object { y: 200.0, .. }, 10)]));
    assert_eq!(run_for(&mut orchard, 2), [Event::Thawed]);
    assert_eq!((orchard.objects[0].id, orchard.objects[0].y), (second.id, 202.0));
}

#[test]
fn the_bottle_rises_from_the_bottom_falls_back_and_costs_nothing() {
    let mut orchard = orchard(Options::From(Hard));
    while !run_for(&mut orchard, 1).contains(&Event::Tossed) {}
    let mut heights = Vec::new();
    while let Some(bottle) = orchard.objects.iter().copied().find(|object| object.kind == Bottle) {
        orchard.objects = vec![bottle];
        heights.push(bottle.y);
        assert_eq!(run_for(&mut orchard, 1), []);
    }
    assert!(
        heights[0] == 600.0
            && heights.iter().any(|y| (100.0..200.0).contains(y))
            && *heights.last().unwrap() > 580.0
    );
    assert_eq!((orchard.score, orchard.lives), (100, 3));
}

#[test]
fn every_start_leads_through_the_later_levels_and_a_bottle_to_a_win() {
    for start in Level::ALL {
        let mut orchard = orchard(Options::From(start));
        let mut events = run_for(&mut orchard, 70);
        while orchard.end.is_none() {
            events.extend(touch_a(&mut orchard, GreenApple));
        }
        events.retain(|event| !matches!(event, Event::Caught(..)));
        let path = [Event::Reached(Mid), Event::Reached(Hard), Event::Tossed, Event::Ended(End::Won)];
        assert_eq!((&events[..], outcome(&mut orchard).scores), (&path[start as usize..], vec![150]));
    }
}

#[test]
fn at_every_level_the_third_drop_is_the_end() {
    for options in [Options::From(Easy), Options::From(Mid), Options::From(Hard), Options::Endless] {
        let mut orchard = orchard(options);
        let spare = put(&mut orchard, GreenApple, 100.0, 100.0);
        (0..2).for_each(|_| drop(drop_a(&mut orchard, GreenApple)));
        // Two land together, with one life left.
        put(&mut orchard, GreenApple, 100.0, 599.0);
        assert!(matches!(drop_a(&mut orchard, GreenApple)[..], [Event::Dropped(_), Event::Ended(End::Lost)]));
        assert_eq!((orchard.lives, orchard.apply(Touch(spare.id), &mut vec![])), (0, Err(Refusal)));
        assert_eq!(outcome(&mut orchard), Outcome::solo(orchard.score));
    }
}

#[test]
fn wins_rank_by_lives_and_then_by_time() {
    let merits = [(1, 10), (2, 9000), (2, 8999), (3, 99_000)].map(|(lives, ticks)| {
        let mut orchard = orchard(Options::From(Hard));
        orchard.score = 140;
        orchard.lives = lives;
        orchard.ticks = ticks;
        touch_a(&mut orchard, RedApple);
        outcome(&mut orchard).merit
    });
    assert!(merits.is_sorted_by(|worse, better| worse < better));
}

#[test]
fn in_endless_a_streak_multiplies_until_a_slip_and_nobody_wins() {
    let mut orchard = orchard(Options::Endless);
    let events: Vec<_> = (0..30).flat_map(|_| touch_a(&mut orchard, GreenApple)).collect();
    assert_eq!((orchard.score, orchard.end), (50 + 100 + 150 + 200 + 500, None));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Streak(_))).count(), 4);
    let mut fooled = orchard.clone();
    drop_a(&mut orchard, RedApple);
    touch_a(&mut fooled, Pepper);
    assert_eq!((orchard.multiple(), fooled.multiple()), (1, 1));
}

#[test]
fn a_touch_takes_one_object_and_the_apple_wins_an_overlap() {
    let mut orchard = orchard(Options::From(Hard));
    let [pepper, bottle, apple] = [(Pepper, 300.0), (Bottle, 320.0), (RedApple, 345.0)]
        .map(|(kind, x)| Touch(put(&mut orchard, kind, x, 300.0).id));
    let under = |taken: &[Touch]| orchard.under(300.0, 300.0, Drawn::plainly(1.0), taken);
    assert_eq!([under(&[]), under(&[apple]), under(&[apple, bottle])], [apple, bottle, pepper].map(Some));
    assert_eq!(orchard.under(100.0, 300.0, Drawn::plainly(1.0), &[]), None);
}

#[test]
fn a_touch_is_judged_against_the_place_and_turn_that_were_drawn() {
    let mut orchard = orchard(Options::From(Hard));
    put(&mut orchard, Tube, 300.0, 300.0);
    orchard.objects[0].before = Posture { y: 200.0, radians: 0.0 };
    orchard.objects[0].radians = std::f32::consts::FRAC_PI_2;
    let hits = |x, y| [0.0, 1.0].map(|blend| orchard.under(x, y, Drawn::plainly(blend), &[]).is_some());
    assert_eq!(
        [hits(340.0, 200.0), hits(300.0, 340.0), hits(340.0, 300.0)],
        [[true, false], [false, true], [false, false]]
    );
}

proptest! {
    #![proptest_config(crate::headless::seeded(200))]
    #[test]
    fn whatever_is_touched_ids_stay_unique_and_levels_only_rise(seed: u32, start in 0..4_usize, taps in prop::collection::vec((0..IDS, 0..12_u32), 900)) {
        let mut orchard = Orchard::new(&(), &Level::ALL.get(start).map_or(Options::Endless, |level| Options::From(*level)), seed);
        orchard.lives = 40;
        for (id, wait) in taps {
            let level = orchard.level;
            let _ = orchard.apply(Touch(id), &mut vec![]);
            run_for(&mut orchard, wait);
            let objects = &orchard.objects;
            prop_assert!(orchard.level >= level && (start == 3 || orchard.score <= WINNING_SCORE));
            prop_assert!((0..objects.len()).all(|a| (0..a).all(|b| objects[a].id != objects[b].id)));
            prop_assert!(objects.iter().all(|object| (60.0..=540.0).contains(&object.x)));
        }
    }
}
