//! The order of play, the points, the twists and the titles.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::balance::{acts, party};
use crate::app::TROUPES;
use crate::fair::night::rules::programme::{EDITION, Need};
use crate::fair::night::rules::titles::{self, Title};
use crate::fair::night::rules::twist::{self, Twist};
use crate::fair::night::rules::{Kind, Night, Player};
use crate::play::act::Control;
use crate::sim::act::{End, Level};

const WON: End = End::Won { merit: 1 };

fn play_round(night: &mut Night, end: impl Fn(u8) -> End) {
    for face in night.waiting() {
        night.note(face, end(face), 100);
    }
}

#[test]
fn there_are_twenty_five_acts_or_more_with_four_from_each_game_and_five_played_together() {
    let acts = acts();
    let count = |test: &dyn Fn(Control, bool) -> bool| {
        acts.iter().filter(|act| test(act.billing.control, act.billing.is_by_ear)).count()
    };
    assert!(acts.len() >= 25 && TROUPES.iter().all(|troupe| troupe.billings.len() >= 4));
    assert_eq!(acts.iter().map(|act| act.billing.id).collect::<BTreeSet<_>>().len(), acts.len());
    assert_eq!(acts.iter().map(|act| act.billing.edition).max(), Some(EDITION));
    assert!(count(&|control, _| control == Control::Together) >= 5);
    assert!(count(&|control, by_ear| by_ear && control == Control::Together) >= 2);
    assert!(count(&|control, by_ear| by_ear && control != Control::Together) >= 6);
}

#[test]
fn a_night_repeats_no_act_and_one_by_ear_has_only_those() {
    for seed in 0..100 {
        let night = party(3, seed);
        let programme = night.programme(&acts(), night.rounds - 1);
        assert_eq!(programme.iter().map(|act| act.billing.id).collect::<BTreeSet<_>>().len(), night.rounds);
        for (round, act) in programme.iter().enumerate() {
            assert_eq!(act.billing.control == Control::Together, night.need(round) == Need::Together);
        }
        assert!(
            Night { is_by_ear: true, ..night }.programme(&acts(), 30).iter().all(|act| act.billing.is_by_ear)
        );
    }
}

#[test]
fn a_show_has_every_game_and_is_unchanged_by_later_acts_or_the_order_of_the_list() {
    let show = Night::new(1, Kind::Show(20_818), 7, vec![Player::new(0, false)]);
    let ids = |acts: &[_]| show.programme(acts, 6).iter().map(|act| act.billing.id).collect::<Vec<_>>();
    let mut later = acts();
    later.reverse();
    later.push(later[0]);
    later[0].billing.id = "a-later-act";
    later[0].billing.edition = 2;
    assert_eq!(ids(&later), ids(&acts()));
    assert_eq!(show.programme(&acts(), 6).iter().map(|act| act.game).collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(Night { begun: 9, id: 2, ..show.clone() }.terms(0), show.terms(0));
}

#[test]
fn the_order_rotates_and_everyone_has_the_same_level_on_another_layout() {
    let mut night = party(3, 7);
    assert_eq!(night.waiting(), [0, 1, 2]);
    play_round(&mut night, |_| WON);
    assert_eq!((night.waiting(), night.heat(4)), (vec![1, 2, 0], vec![1]));
    let first = night.terms(1);
    night.begun += 1;
    assert!(night.terms(2).level == first.level && night.terms(2).seed != first.seed);
}

#[test]
fn players_keep_their_sides_in_every_round_that_they_play_together() {
    let night = party(3, 7);
    let together = (0..night.rounds).filter(|round| night.need(*round) == Need::Together);
    let heats: Vec<_> = together.map(|round| Night { round, ..night.clone() }.heat(4)).collect();
    assert!(heats.len() > 1 && heats.iter().all(|heat| *heat == night.waiting()), "{heats:?}");
}

#[test]
fn larger_parties_play_together_in_even_heats() {
    for (players, sizes) in [(2, &[2][..]), (4, &[4]), (5, &[3, 2]), (6, &[3, 3])] {
        let mut night = Night { round: 2, ..party(players, 7) };
        for size in sizes {
            let heat = night.heat(4);
            assert_eq!(heat.len(), *size);
            heat.into_iter().for_each(|face| _ = night.note(face, WON, 1));
        }
        assert_eq!(night.round, 3);
    }
}

#[test]
fn a_little_player_has_an_easier_and_slower_act() {
    let mut night = Night { round: 8, ..party(2, 7) };
    night.players[1].is_little = true;
    let [big, little] = [0, 1].map(|face| night.terms(face));
    assert!(big.level == Level::Hard && little.level < big.level && little.speed < big.speed);
}

#[test]
fn each_twist_gives_what_its_card_says() {
    let players: Vec<_> = [6, 4, 2]
        .into_iter()
        .zip(0..)
        .map(|(points, face)| Player { points, ..Player::new(face, false) })
        .collect();
    let gains = |twist| twist::gains(twist, &players, &|_| true, &[1]);
    assert_eq!(gains(None), [2, 3, 2]);
    assert_eq!(gains(Some(Twist::Double)), [4, 6, 4]);
    assert_eq!(gains(Some(Twist::Underdog)), [2, 3, 4]);
    assert_eq!(gains(Some(Twist::Pickpocket)), [0, 4, 3]);
    assert_eq!(gains(Some(Twist::Finale)), [5, 8, 5]);
    let hurried = (0..)
        .map(|seed| Night { round: 3, players: players.clone(), ..party(3, seed) })
        .find(|night| night.twist() == Some(Twist::Hurry));
    assert_eq!([0, 1].map(|face| hurried.as_ref().unwrap().terms(face).speed), [125, 100]);
}

#[test]
fn a_tie_for_first_is_played_off_until_someone_is_best() {
    let mut night = party(3, 7);
    while !night.is_play_off() {
        play_round(&mut night, |face| if face < 2 { WON } else { End::Lost });
    }
    assert_eq!(night.heat(4).into_iter().collect::<BTreeSet<_>>(), [0, 1].into());
    play_round(&mut night, |_| End::Lost);
    assert!(night.is_play_off() && night.level() == Level::Easy);
    play_round(&mut night, |face| End::Won { merit: face.into() });
    assert!(night.is_over() && night.ranking()[0].face == 1);
}

#[test]
fn someone_who_joins_starts_level_with_the_last_and_the_last_two_cannot_leave() {
    let mut night = party(2, 7);
    play_round(&mut night, |_| WON);
    play_round(&mut night, |face| if face == 0 { WON } else { End::Lost });
    night.join(Player::new(5, false));
    assert_eq!(night.player(5).unwrap().points, 2);
    night.leave(0);
    night.leave(1);
    assert_eq!(night.players.iter().map(|player| player.face).collect::<Vec<_>>(), [1, 5]);
}

#[test]
fn alone_there_are_four_lives_and_it_gets_ever_faster() {
    let mut night = Night::new(1, Kind::Alone, 7, vec![Player::new(0, false)]);
    let speeds: Vec<_> = (0..100).map(|_| (night.terms(0).speed, night.note(0, WON, 1)).0).collect();
    assert!(speeds.is_sorted() && speeds[0] == 100 && speeds[99] > speeds[90]);
    for lives in [3, 2, 1, 0] {
        assert!(!night.is_over());
        night.note(0, End::Lost, 1);
        assert_eq!(night.lives(), lives);
    }
    assert!(night.is_over() && night.players[0].points == 100);
}

proptest! {
    #![proptest_config(crate::headless::seeded(300))]
    #[test]
    fn any_night_ends_with_one_winner_and_a_true_title_for_everyone(
        players in 2..=6_u8,
        seed: u32,
        luck in prop::collection::vec((0..5_u32, 1..400_u32), 61),
    ) {
        let (mut night, mut luck) = (party(players, seed), luck.into_iter().cycle());
        while !night.is_over() && night.round < 200 {
            prop_assert!(night.is_valid(8));
            let (merit, ticks) = luck.next().unwrap();
            night.note(night.heat(4)[0], if merit < 2 { End::Lost } else { End::Won { merit } }, ticks);
        }
        let ranking = night.ranking();
        prop_assert!(night.is_over() && ranking[0].points > ranking[1].points);
        for (player, title) in ranking.iter().zip(titles::award(&night)) {
            prop_assert!(player.goes.len() >= night.rounds, "nobody is knocked out");
            let marks: String = player.goes.iter().map(|go| if go.merit.is_some() { 'w' } else { 'l' }).collect();
            let won = |player: &Player, round| player.go(round).is_some_and(|go| go.merit.is_some());
            let is_true = match title {
                Title::Flawless => !marks.contains('l'),
                Title::OnARoll(count) => marks.contains(&"w".repeat(count)),
                Title::BouncedBack(count) => marks.matches("lw").count() == count,
                Title::Mastered(round) => won(player, round),
                Title::OnlyOne(round) => ranking.iter().all(|other| won(other, round) == (other.face == player.face)),
                Title::BigFinish => night.best_in(night.rounds - 1).contains(&player.face),
                Title::FrontRunner(count) => count <= player.wins(),
                Title::Lightning(ticks) => {
                    ranking.iter().flat_map(|other| &other.goes).all(|go| go.merit.is_none() || go.ticks >= ticks)
                }
                Title::GoodSport(count) => count == marks.len(),
            };
            prop_assert!(is_true, "{:?}", title);
        }
    }
}
