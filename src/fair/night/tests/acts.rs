//! What must hold of every act. `docs/acts.md` has the figures.

use crate::app::TROUPES;
use crate::audio::Audio;
use crate::fair::night::rules::Terms;
use crate::fair::night::turn::Turn;
use crate::gfx::Rect;
use crate::play::act::{Billing, Control, FIELD, Script};
use crate::sim::act::{End, Input, Level};
use crate::sim::{Purpose, Skill, Stream};
use crate::ui::Layout;

const SEEDS: u32 = 200;

pub fn every_act() -> Vec<(&'static Billing, &'static Script)> {
    let acts = TROUPES.iter().flat_map(|troupe| troupe.billings.iter().zip((troupe.scripts)(true).unwrap()));
    acts.collect()
}

fn play(
    act: (&Billing, &Script),
    level: Level,
    seed: u32,
    mut input: impl FnMut(&mut Turn) -> Input,
) -> Turn {
    let mut turn = Turn::new(act.0, act.1, Terms { level, seed, speed: 100 }, Some(1));
    while turn.end().is_none() {
        let input = input(&mut turn);
        turn.tick(input);
    }
    turn
}

fn is_won(turn: &Turn) -> bool {
    turn.end() != Some(End::Lost)
}

/// Presses, steers and picks at random, about five times a second.
fn mashing(seed: u32) -> impl FnMut(&mut Turn) -> Input {
    let (mut chance, mut last) = (Stream::new(seed, Purpose::Bot), Input::default());
    move |turn| {
        if chance.below(12) > 0 {
            return Input { is_pressed: false, pick: None, ..last };
        }
        let targets = turn.go.targets().len();
        let pick = (targets > 0).then(|| chance.below(targets));
        last = Input { is_pressed: true, is_held: !last.is_held, steer: chance.below(3) as f32 - 1.0, pick };
        last
    }
}

fn check_troupe(place: usize) {
    let mut faults = Vec::new();
    let troupe = &TROUPES[place];
    assert_eq!(troupe.billings.len(), (troupe.scripts)(true).unwrap().len());
    for act in troupe.billings.iter().zip((troupe.scripts)(true).unwrap()) {
        for level in Level::ALL {
            let by_bot = |skill, seed, luck| play(act, level, seed, |turn| turn.bot_input(skill, luck));
            let percent = |wins: &dyn Fn(u32) -> bool| {
                100 * (0..SEEDS).filter(|seed| wins(*seed)).count() as u32 / SEEDS
            };
            let [novice, average, expert] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT]
                .map(|skill| percent(&|seed| is_won(&by_bot(skill, seed, seed))));
            let random = percent(&|seed| is_won(&play(act, level, seed, mashing(seed))));
            let ticks: u32 = (0..20).map(|seed| by_bot(Skill::AVERAGE, seed, seed).ticks()).sum();
            println!(
                "{} {level:?}: novice {novice}, average {average}, expert {expert}, random {random}; {:.1} s",
                act.0.id,
                ticks as f32 / 1200.0
            );
            let mut check = |holds: bool, fault: &str| {
                faults.extend((!holds).then(|| format!("{} {level:?}: {fault}", act.0.id)))
            };
            let can_be_won =
                |seed| (0..30).any(|luck| is_won(&by_bot(Skill::EXPERT, seed, seed + 1000 * luck)));
            check((0..SEEDS).all(can_be_won), "some layout cannot be won");
            check(
                (0..SEEDS).all(|seed| !is_won(&play(act, level, seed, |_| Input::default()))),
                "doing nothing can win",
            );
            check(level != Level::Easy || novice >= 70, "the novice wins too seldom");
            check(level != Level::Hard || novice + 15 <= expert, "skill counts for too little");
            check(random + 20 <= average, "random input does too well");
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn acts_of_striker_can_be_won_but_not_by_doing_nothing() {
    check_troupe(0);
}

#[test]
fn acts_of_apples_can_be_won_but_not_by_doing_nothing() {
    check_troupe(1);
}

#[test]
fn acts_of_wormhole_can_be_won_but_not_by_doing_nothing() {
    check_troupe(2);
}

#[test]
fn acts_of_abduction_can_be_won_but_not_by_doing_nothing() {
    check_troupe(3);
}

#[test]
fn acts_of_growing_up_can_be_won_but_not_by_doing_nothing() {
    check_troupe(4);
}

#[test]
fn targets_are_large_and_apart_and_an_act_by_ear_has_a_sound_or_words() {
    for act @ (billing, _) in every_act() {
        assert!((5..=15).contains(&billing.seconds));
        for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
            let (mut audio, mut has_spoken) = (Audio::default(), false);
            play(act, level, seed, |turn| {
                has_spoken |= !turn.go.react(0.0, &mut audio).is_empty();
                let rects: Vec<Rect> = turn.go.targets().iter().map(|target| target.rect).collect();
                assert!(rects.is_empty() || billing.control == Control::Pick, "{}", billing.id);
                for (index, rect) in rects.iter().enumerate() {
                    let is_apart = rects[..index].iter().all(|other| !other.overlaps(&rect.inset(0.1)));
                    let is_within = FIELD.combine_with(*rect) == FIELD;
                    assert!(
                        is_apart && is_within && rect.size().min_element() >= 52.0,
                        "{} {rect:?}",
                        billing.id
                    );
                }
                has_spoken |= !rects.is_empty();
                turn.bot_input(Skill::EXPERT, seed)
            });
            assert!(!billing.is_by_ear || has_spoken || !audio.effects.is_empty(), "{}", billing.id);
        }
    }
}
