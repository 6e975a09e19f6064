//! What the second edition adds to the minigames.

use super::parents::bot_plays;
use super::*;
use crate::games::growing_up::rules::Ending;
use crate::games::growing_up::rules::chess::Chess;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::memory::Memory;
use crate::games::growing_up::rules::minigame::Finish;
use crate::games::growing_up::rules::pixel_art::{PixelArt, SIDE};
use crate::games::growing_up::rules::round::Table;
use crate::sim::Skill;

fn playing(game: Minigame, stage: Stage, seed: u32, begin: Command) -> Life {
    let mut life = Life { stage, page: Page::Intro(game), ..newborn(seed) };
    act(&mut life, begin);
    life
}

fn table(life: &Life) -> &Table {
    &life.page.round().unwrap().table
}

fn chess(life: &Life) -> &Chess {
    let Table::Chess(chess) = table(life) else { panic!() };
    chess
}

fn cards(life: &Life) -> &Memory {
    let Table::Memory(memory) = table(life) else { panic!() };
    memory
}

fn easel(life: &Life) -> &PixelArt {
    let Table::PixelArt(art) = table(life) else { panic!() };
    art
}

fn ending(life: &Life) -> Option<Ending> {
    if let Page::Lingering { ending, .. } = life.page { Some(ending) } else { None }
}

/// By turns, to whatever `target` picks, until the round is won.
fn stride(life: &mut Life, target: impl Fn(&Chess) -> Square) -> Vec<Event> {
    let mut events = Vec::new();
    while ending(life).is_none() {
        let way = chess(life).maze.way(chess(life).square, target(chess(life))).unwrap();
        events.extend(act(life, Command::Play(Move::Steer(way))));
    }
    events
}

#[test]
fn by_turns_the_king_waits_cannot_fall_off_and_can_win_every_maze_with_every_biscuit() {
    for (seed, stage) in (0..400).zip(Stage::ALL.into_iter().cycle()) {
        let mut life = playing(Minigame::Chess, stage, seed, Command::BeginByTurns);
        let before = life.clone();
        (0..600).for_each(|_| life.tick(&mut Vec::new()));
        assert!(life == before && life.page.round().unwrap().has_more_time());
        let open: Vec<_> = chess(&life).maze.openings(chess(&life).square).collect();
        assert!(
            Heading::ALL
                .iter()
                .all(|way| refuses(&life, Command::Play(Move::Steer(*way))) != open.contains(way))
        );
        let events = stride(&mut life, |chess| chess.biscuits.first().copied().unwrap_or(chess.maze.goal));
        let castlings = events.iter().filter(|event| **event == Event::Castled).count();
        assert_eq!(castlings, usize::from(stage as usize >= 2));
        assert_eq!(ending(&life).unwrap().finish, Finish::Won);
        assert!(stage != Stage::School || chess(&life).eaten == 3, "{seed}");
    }
}

#[test]
fn only_chess_in_the_second_edition_is_played_by_turns() {
    assert!(refuses(&Life { page: Page::Intro(Minigame::Chess), ..at_home(1) }, Command::BeginByTurns));
    assert!(refuses(&Life { page: Page::Intro(Minigame::Memory), ..newborn(1) }, Command::BeginByTurns));
}

#[test]
fn biscuits_are_worth_going_for() {
    let points = |is_greedy: bool| {
        let rounds = (0..50).map(|seed| {
            let mut life = playing(Minigame::Chess, Stage::School, seed, Command::BeginByTurns);
            stride(&mut life, |chess| {
                chess.biscuits.first().copied().filter(|_| is_greedy).unwrap_or(chess.maze.goal)
            });
            ending(&life).unwrap().points
        });
        rounds.sum::<u32>()
    };
    assert!(points(true) > points(false) + 50);
}

#[test]
fn folded_paper_prints_only_a_right_colour_and_a_secret_number_shows_beside_a_finished_cell() {
    let mut life = playing(Minigame::PixelArt, Stage::Teen, 1, Command::Begin(Some(1)));
    let wanted = easel(&life).wanted.clone();
    let cell = (1..SIDE / 2).find(|cell| wanted[*cell] == wanted[SIDE - 1 - cell]).unwrap();
    act(&mut life, Command::Play(Move::Paint { cell, color: (wanted[cell] + 1) % 3 }));
    assert!(easel(&life).painted[SIDE - 1 - cell].is_none() && !easel(&life).shows_number(cell + SIDE));
    act(&mut life, Command::Play(Move::Paint { cell, color: wanted[cell] }));
    assert!(easel(&life).is_done(SIDE - 1 - cell) && easel(&life).shows_number(cell + SIDE));
}

#[test]
fn the_cat_treads_on_a_finished_cell_only_in_adulthood() {
    let is_kept = [Stage::Teen, Stage::Adult].map(|stage| {
        let mut life = playing(Minigame::PixelArt, stage, 1, Command::Begin(Some(1)));
        let color = easel(&life).wanted[0];
        act(&mut life, Command::Play(Move::Paint { cell: 0, color }));
        (0..601).for_each(|_| life.tick(&mut Vec::new()));
        easel(&life).is_done(0)
    });
    assert_eq!(is_kept, [true, false]);
}

#[test]
fn in_memory_the_cat_guards_a_card_a_miss_swaps_two_and_the_wanted_pair_wins_time() {
    let mut life = playing(Minigame::Memory, Stage::Adult, 2, Command::Begin(Some(1)));
    let before = cards(&life).clone();
    assert!(refuses(&life, Command::Play(Move::Flip(before.cat.unwrap()))));
    let mut free = (0..24).filter(|card| before.cat != Some(*card));
    let first = free.next().unwrap();
    let other = free.find(|card| before.faces[*card] != before.faces[first]).unwrap();
    for card in [first, other] {
        act(&mut life, Command::Play(Move::Flip(card)));
    }
    (0..600).for_each(|_| life.tick(&mut Vec::new()));
    assert_eq!(
        [cards(&life).faces[first], cards(&life).faces[other]],
        [before.faces[other], before.faces[first]]
    );
    assert_ne!(cards(&life).cat, before.cat);
    for card in (0..24).filter(|card| Some(cards(&life).faces[*card]) == before.wanted).collect::<Vec<_>>() {
        act(&mut life, Command::Play(Move::Flip(card)));
    }
    assert_eq!(life.page.round().unwrap().clock(), 55);
    assert!(cards(&life).wanted.is_some() && cards(&life).wanted != before.wanted);
}

#[test]
fn a_minigame_pays_in_full_at_its_debut_and_a_third_later_and_play_earns_closeness_once_an_age() {
    let mut life = newborn(1);
    give_up(&mut life, Minigame::Memory);
    assert_eq!(life.closeness, 50);
    let mut paid = Vec::new();
    for stage in [Stage::School, Stage::School, Stage::Teen] {
        if life.stage != stage {
            life.practice[Minigame::Memory as usize].best = 0;
        }
        life = Life { stage, page: Page::Intro(Minigame::Memory), ..life };
        bot_plays(&mut life, Skill::EXPERT, |life| ending(life).is_some());
        paid.push((ending(&life).unwrap().paid, life.closeness));
    }
    assert_eq!(paid, [(12, 53), (0, 53), (4, 56)]);
}

#[test]
fn balance_every_twist_can_be_won_and_skill_pays() {
    for (game, stage) in Minigame::ALL.into_iter().flat_map(|game| Stage::ALL.map(|stage| (game, stage))) {
        let results = [Skill::NOVICE, Skill::EXPERT].map(|skill| {
            let endings = (0..100).map(|seed| {
                let mut life = Life { stage, page: Page::Intro(game), ..newborn(seed) };
                bot_plays(&mut life, skill, |life| ending(life).is_some());
                ending(&life).unwrap()
            });
            endings.fold((0, 0), |(wins, points), it| {
                (wins + u32::from(it.finish == Finish::Won), points + it.points)
            })
        });
        println!("{game:?}, {stage:?}: wins and points in 100 rounds, novice and expert: {results:?}");
        let [novice, expert] = results;
        assert!(expert.0 >= 90 && novice.1 < expert.1 && novice.1 >= 400);
    }
}
