//! Bots at whole nights. `docs/night.md` has the figures.

use crate::app::{TROUPES, WAGES};
use crate::fair::night::rules::programme::Booking;
use crate::fair::night::rules::{Kind, Night, Player, Terms, twist};
use crate::fair::night::turn::Turn;
use crate::fair::night::{BOARD, Company, INFO};
use crate::fair::pay;
use crate::play::Medal;
use crate::save::Entry;
use crate::sim::act::{End, Level};
use crate::sim::link::daily_seed;
use crate::sim::{Skill, TICK};

const COMPANY: Company = Company { troupes: TROUPES, wages: WAGES };

pub fn acts() -> Vec<Booking> {
    COMPANY.acts()
}

pub fn party(players: u8, seed: u32) -> Night {
    Night::new(1, Kind::Party, seed, (0..players).map(|face| Player::new(face, false)).collect())
}

struct Played {
    night: Night,
    /// Of the acts, with their orders and verdicts.
    seconds: f32,
    heats: u32,
    /// Whether whoever was last before the finale could still have won or tied.
    had_a_chance: bool,
}

/// Each bot has the skill at the place of its face.
fn play(mut night: Night, skills: &[Skill]) -> Played {
    let (acts, mut seconds, mut heats, mut had_a_chance) = (acts(), 0.0, 0, false);
    while !night.is_over() {
        if night.is_finale() {
            let ranking = night.ranking();
            let gap = ranking[0].points - ranking[ranking.len() - 1].points;
            had_a_chance = gap as i32 <= twist::FINALE_WIN + twist::FINALE_BEST;
        }
        let act = night.programme(&acts, 0)[night.round];
        night.begun += 1;
        let goes = night.heat(4).into_iter().map(|face| {
            let mut turn =
                Turn::new(&act.billing, COMPANY.script(&act, true).unwrap(), night.terms(face), Some(1));
            while turn.end().is_none() {
                let input = turn.bot_input(skills[usize::from(face)], turn.terms.seed ^ u32::from(face));
                turn.tick(input);
            }
            (face, turn)
        });
        let goes: Vec<_> = goes.collect();
        let lasted =
            goes.iter().map(|(_, turn)| turn.ticks() as f32 * TICK * 100.0 / turn.terms.speed as f32);
        seconds += 2.8 + lasted.fold(0.0, f32::max);
        heats += 1;
        goes.into_iter().for_each(|(face, turn)| _ = night.note(face, turn.end().unwrap(), turn.ticks()));
    }
    Played { night, seconds, heats, had_a_chance }
}

fn wins_by_seat(nights: u32, skills: &[Skill], little: Option<usize>) -> Vec<u32> {
    let (mut wins, mut seconds, mut chances) = (vec![0; skills.len()], 0.0, 0);
    for seed in 0..nights {
        let mut night = party(skills.len() as u8, seed);
        little.into_iter().for_each(|seat| night.players[seat].is_little = true);
        let played = play(night, skills);
        wins[usize::from(played.night.ranking()[0].face)] += 1;
        // People take about three seconds to pass the phone, and five to read the scores.
        seconds += played.seconds + 3.0 * played.heats as f32 + 5.0 * played.night.round as f32;
        chances += u32::from(played.had_a_chance);
    }
    let reactions: Vec<_> = skills.iter().map(|skill| skill.reaction_ms).collect();
    let minutes = seconds / 60.0 / nights as f32;
    println!(
        "{reactions:?}, little {little:?}: wins {wins:?}, {minutes:.1} minutes, last has a chance in {chances}"
    );
    assert!(skills.len() != 3 || (4.0..6.5).contains(&minutes));
    wins
}

fn check_nights(nights: u32) {
    for players in [2, 3, 6] {
        let share = 1.0 / players as f32;
        let deviation = (nights as f32 * share * (1.0 - share)).sqrt();
        for wins in wins_by_seat(nights, &vec![Skill::AVERAGE; players], None) {
            assert!((wins as f32 - share * nights as f32).abs() < 3.0 * deviation);
        }
    }
    assert!(wins_by_seat(nights, &[Skill::NOVICE, Skill::EXPERT], None)[1] > 3 * nights / 4);
    let [unhelped, little] =
        [None, Some(0)].map(|little| wins_by_seat(nights, &[Skill::NOVICE, Skill::AVERAGE], little)[0]);
    assert!(little >= nights / 4 && little > unhelped && little < 3 * nights / 4);
}

#[test]
fn seats_are_equal_skill_tells_and_a_little_player_has_a_chance() {
    check_nights(100);
}

#[test]
#[ignore = "slow"]
fn and_so_over_a_thousand_nights() {
    check_nights(1000);
}

#[test]
fn medals_suit_the_bots_alone_and_tickets_come_as_in_any_game() {
    let [novice, average, expert] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT].map(|skill| {
        let alone =
            |seed| play(Night::new(1, Kind::Alone, seed, vec![Player::new(0, false)]), &[skill]).night;
        let nights: Vec<_> = (0..100).map(alone).collect();
        let mut scores: Vec<_> = nights.iter().map(|night| night.players[0].points).collect();
        scores.sort_unstable();
        let medal = |score: &u32| BOARD.goals.won(&Entry { score: *score, ..Entry::default() });
        let won = Medal::ALL.map(|least| scores.iter().filter(|score| medal(score) >= Some(least)).count());
        let share_won =
            scores.iter().sum::<u32>() as f32 / nights.iter().map(|night| night.round).sum::<usize>() as f32;
        let rate = pay::for_night(600.0, share_won) as f32 / 10.0;
        println!(
            "{} ms: scores {:?}, medals {won:?}, {rate} tickets a minute",
            skill.reaction_ms,
            [20, 50, 80, 96].map(|place| scores[place])
        );
        assert!((10.0..16.0).contains(&rate));
        won
    });
    assert!(novice[0] >= 70 && average[1] >= 70 && expert[2] >= 70, "{novice:?} {average:?} {expert:?}");
    assert!(novice[2] <= 35 && average[3] <= 10 && expert[3] >= 1, "{novice:?} {average:?} {expert:?}");
}

/// A friend's link must lead to the same show for ever, so this is never edited once it has been released.
#[test]
fn every_act_and_a_show_play_out_as_they_did() {
    let mut lines = Vec::new();
    for act in acts() {
        let mut checksum = 0_u32;
        for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed))) {
            let script = COMPANY.script(&act, true).unwrap();
            let mut turn = Turn::new(&act.billing, script, Terms { level, seed, speed: 100 }, Some(1));
            while turn.end().is_none() {
                let input = turn.bot_input(Skill::AVERAGE, seed);
                turn.tick(input);
            }
            let merit = if let Some(End::Won { merit }) = turn.end() { merit } else { u32::MAX };
            checksum =
                [turn.ticks(), merit].iter().fold(checksum, |sum, number| sum.wrapping_mul(31) ^ number);
        }
        lines.push(format!("{} {checksum}", act.billing.id));
    }
    let show =
        Night::new(1, Kind::Show(20_818), daily_seed(INFO.number, 20_818), vec![Player::new(0, false)]);
    let ids: Vec<_> =
        Night { edition: 1, ..show }.programme(&acts(), 6).iter().map(|act| act.billing.id).collect();
    lines.push(format!("show {}", ids.join(" ")));
    let frozen = include_str!("../../../../tests/fixtures/acts-1.txt");
    assert!(
        !frozen.is_empty() && frozen.lines().all(|line| lines.iter().any(|other| other == line)),
        "\n{}",
        lines.join("\n")
    );
}
