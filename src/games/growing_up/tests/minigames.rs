use proptest::prelude::*;

use super::*;
use crate::games::growing_up::rules::Ending;
use crate::games::growing_up::rules::chess::Chess;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::maze::{Heading, Maze};
use crate::games::growing_up::rules::memory::Memory;
use crate::games::growing_up::rules::minigame::Finish;
use crate::games::growing_up::rules::pixel_art::PixelArt;
use crate::games::growing_up::rules::round::{Pace, Round, Table};
use crate::games::growing_up::rules::stats::Stat;
use crate::sim::{Purpose, Refusal, Stream};

fn begin(life: &mut Life, game: Minigame) -> Table {
    act(life, Command::Open(game));
    act(life, Command::Begin(Some(1)));
    round(life).table.clone()
}

fn round(life: &Life) -> &Round {
    life.page.round().unwrap_or_else(|| panic!("{:?}", life.page))
}

fn ending(life: &Life) -> Ending {
    let Page::Lingering { ending, .. } = life.page else { panic!("{:?}", life.page) };
    ending
}

fn wait(life: &mut Life, seconds: u32) {
    (0..60 * seconds).for_each(|_| life.tick(&mut Vec::new()));
}

fn chess(stage: Stage, seed: u32) -> Chess {
    Chess::new(stage, &[], false, &mut Stream::new(seed, Purpose::Course))
}

/// Takes the best way at every tick.
fn solve(chess: &mut Chess) -> (Finish, u32) {
    (1..)
        .find_map(|ticks| {
            chess.steer(chess.maze.way(chess.square, chess.maze.goal).unwrap());
            Some((chess.tick(&mut Vec::new())?, ticks))
        })
        .unwrap()
}

#[test]
fn every_maze_can_be_won_in_time_and_they_grow_harder_with_age() {
    let mean_ticks = Stage::ALL.map(|stage| {
        let runs = (0..250).map(|seed| solve(&mut chess(stage, seed)));
        runs.inspect(|run| assert!(run.0 == Finish::Won && (120..1800).contains(&run.1), "{run:?}"))
            .map(|run| run.1)
            .sum::<u32>()
            / 250
    });
    assert!(mean_ticks.is_sorted_by(|younger, older| younger < older), "{mean_ticks:?}");
}

/// A king on an open square whose neighbour along `heading` is as `wanted`.
fn king_facing(heading: Heading, wanted: impl Fn(&Maze, (i32, i32)) -> bool) -> Chess {
    let chess = chess(Stage::Early, 1);
    let maze = &chess.maze;
    let square = maze.squares().find(|square| {
        !maze.has_piece(*square) && *square != maze.goal && wanted(maze, heading.step(*square))
    });
    Chess { square: square.unwrap(), heading, waiting: 0, ..chess }
}

#[test]
fn a_piece_bounces_the_king_back() {
    let (mut chess, mut events) = (king_facing(Heading::Down, Maze::has_piece), Vec::new());
    let piece = Heading::Down.step(chess.square);
    (0..8).for_each(|_| assert_eq!(chess.tick(&mut events), None));
    assert_eq!((events, chess.heading), (vec![Event::Bumped(piece)], Heading::Up));
}

#[test]
fn every_border_loses_however_fast_the_move() {
    for heading in Heading::ALL {
        for speed in [1, 30, 601, 100_000] {
            let mut chess = Chess { speed, ..king_facing(heading, |maze, ahead| !maze.contains(ahead)) };
            assert_eq!((0..300).find_map(|_| chess.tick(&mut Vec::new())), Some(Finish::Border));
        }
    }
}

#[test]
fn a_faster_win_at_chess_earns_more_iq_and_creativity() {
    let [brisk, dawdling] = [0, 40 * 60].map(|dithering| {
        let mut life = at_home(3);
        begin(&mut life, Minigame::Chess);
        for tick in 0.. {
            let Page::Playing(Round { table: Table::Chess(chess), .. }) = &life.page else { break };
            let heading = if tick < dithering {
                chess.heading.reversed()
            } else {
                chess.maze.way(chess.square, chess.maze.goal).unwrap()
            };
            act(&mut life, Command::Play(Move::Steer(heading)));
            life.tick(&mut Vec::new());
        }
        Stat::ALL.map(|stat| life.stats[stat])
    });
    assert_eq!((brisk, dawdling), ([11, 0, 0, 11], [6, 0, 0, 6]));
}

#[test]
fn each_minigame_is_lost_exactly_at_its_limit_which_settings_stretch() {
    for (game, seconds) in [(Minigame::Chess, 60), (Minigame::PixelArt, 120), (Minigame::Memory, 60)] {
        for stretch in [Some(1), Some(3), None] {
            let mut round =
                Round::new(first(), game, Stage::Early, 1, 0, stretch.map_or(Pace::Unlimited, Pace::Limited));
            let end = (1..=30_000).find_map(|ticks| {
                if let Table::Chess(chess) = &mut round.table {
                    chess.steer(chess.heading.reversed());
                }
                Some((round.tick(&mut Vec::new())?, ticks))
            });
            assert_eq!(end, stretch.map(|stretch| (Finish::OutOfTime, 60 * seconds * stretch)));
            assert_eq!(
                (round.clock(), round.points(Finish::OutOfTime)),
                (if stretch.is_some() { 0 } else { 500 }, 0)
            );
        }
    }
}

#[test]
fn a_wrong_colour_can_be_painted_over_and_the_right_one_locks_the_cell() {
    let (mut art, mut events) =
        (PixelArt::new(&first().pictures[0], false, &[], Stream::new(1, Purpose::Course)), Vec::new());
    let (right, wrong) = (art.wanted[0], art.wanted[0] + 1);
    let results = [wrong, wrong, right, wrong].map(|color| art.paint(0, color, &mut events));
    assert_eq!(results, [Ok(()), Err(Refusal), Ok(()), Err(Refusal)]);
    assert_eq!(events, [Event::Painted { cell: 0, right: false }, Event::Painted { cell: 0, right: true }]);
    assert_eq!(art.slips, 1);
}

fn paint_picture(life: &mut Life, after_seconds: u32, scrubbing: bool) -> Ending {
    let Table::PixelArt(art) = begin(life, Minigame::PixelArt) else { unreachable!() };
    wait(life, after_seconds);
    for color in 0..7 {
        for cell in art.left().filter(|cell| scrubbing || art.wanted[*cell] == color) {
            let _ = life.apply(Command::Play(Move::Paint { cell, color }), &mut Vec::new());
        }
    }
    let ending = ending(life);
    go_home(life);
    ending
}

#[test]
fn scrubbing_any_picture_with_every_colour_pays_nothing() {
    let mut life = at_home(1);
    for _ in 0..10 {
        let Ending { finish, points, .. } = paint_picture(&mut life, 0, true);
        assert_eq!((finish, points), (Finish::Won, 0));
    }
}

#[test]
fn a_better_retry_pays_only_the_difference_until_the_next_stage() {
    let mut life = at_home(1);
    let paid = [90, 100, 30, 30].map(|seconds| paint_picture(&mut life, seconds, false).paid);
    assert_eq!((paid, Stat::ALL.map(|stat| life.stats[stat])), ([6, 0, 4, 0], [0, 10, 0, 10]));
    plan(&mut life, |_, _| 0);
    live_week(&mut life, |_| 0);
    assert_eq!(paint_picture(&mut life, 90, false).paid, 6);
}

#[test]
fn each_attempt_draws_a_new_layout_and_the_seed_decides_them() {
    for game in Minigame::ALL {
        let layouts = |seed| {
            (0..10)
                .map(|attempt| Round::new(first(), game, Stage::Teen, seed, attempt, Pace::Unlimited).table)
                .collect::<Vec<_>>()
        };
        let mine = layouts(1);
        assert!(mine.iter().enumerate().all(|(index, layout)| !mine[..index].contains(layout)));
        assert!(mine == layouts(1) && mine != layouts(2));
    }
}

fn twin(memory: &Memory, card: usize) -> usize {
    (0..24).find(|other| *other != card && memory.faces[*other] == memory.faces[card]).unwrap()
}

#[test]
fn each_pair_is_a_point_for_memory_and_eq_even_if_time_runs_out() {
    let mut life = at_home(1);
    let Table::Memory(memory) = begin(&mut life, Minigame::Memory) else { unreachable!() };
    for card in (0..24).filter(|card| *card < twin(&memory, *card)).take(5) {
        act(&mut life, Command::Play(Move::Flip(card)));
        let other = twin(&memory, card);
        assert_eq!(
            act(&mut life, Command::Play(Move::Flip(other))),
            [Event::Flipped(other), Event::Matched([card, other])]
        );
    }
    wait(&mut life, 60);
    assert_eq!(
        (ending(&life).finish, Stat::ALL.map(|stat| life.stats[stat])),
        (Finish::OutOfTime, [0, 5, 5, 0])
    );
}

#[test]
fn one_card_twice_is_no_match_and_a_quick_third_card_is_turned() {
    let (mut memory, events) = (Memory::new(first(), &[], Stream::new(1, Purpose::Course)), &mut Vec::new());
    let other = (1..24).find(|card| *card != twin(&memory, 0)).unwrap();
    assert_eq!([0, 0, other].map(|card| memory.flip(card, events)), [Ok(()), Err(Refusal), Ok(())]);
    memory.flip(twin(&memory, 0), events).unwrap();
    (0..600).for_each(|_| memory.tick());
    assert_eq!((memory.open.clone(), memory.pairs()), (vec![twin(&memory, 0)], 0));
}

proptest! {
    #![proptest_config(crate::headless::seeded(200))]

    #[test]
    fn the_king_never_stops_and_never_enters_a_piece(seed: u32, turns in prop::collection::vec((0..4_usize, 1..40), 60)) {
        let mut chess = chess(Stage::Teen, seed);
        for (heading, ticks) in turns {
            chess.steer(Heading::ALL[heading]);
            for _ in 0..ticks {
                let before = chess.clone();
                if chess.tick(&mut Vec::new()).is_some() {
                    return Ok(());
                }
                prop_assert!(chess != before && chess.maze.contains(chess.square) && !chess.maze.has_piece(chess.square));
            }
        }
    }

    #[test]
    fn no_flurry_of_clicks_leaves_a_card_stuck(seed: u32, flips in prop::collection::vec((0..24_usize, 0..70), 0..80)) {
        let (mut memory, events) = (Memory::new(first(), &[], Stream::new(seed, Purpose::Course)), &mut Vec::new());
        for (card, ticks) in flips {
            let _ = memory.flip(card, events);
            (0..ticks).for_each(|_| memory.tick());
            prop_assert!(memory.open.len() <= 2 && (0..24).all(|card| memory.matched[card] == memory.matched[twin(&memory, card)]));
        }
        (0..60).for_each(|_| memory.tick());
        prop_assert!(memory.open.len() < 2 && memory.open.iter().all(|card| !memory.matched[*card]));
    }
}
