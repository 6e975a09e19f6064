//! Medals: what the bots win, and where a player sees what they have won.

use crate::play::{Medal, Mode};
use crate::save::Entry;
use crate::sim::{Bot, Rules, Run, Skill, Status};

const SEEDS: u32 = 100;

/// In how many of 100 runs of a mode's first edition a bot wins each medal, or a better one.
pub fn medals_won<M: Mode>(options: &<M::Rules as Rules>::Options, skill: Skill) -> [usize; 4] {
    medals_won_in::<M>(0, options, skill)
}

/// `edition` is a place in the mode's list.
fn medals_won_in<M: Mode>(
    edition: usize,
    options: &<M::Rules as Rules>::Options,
    skill: Skill,
) -> [usize; 4] {
    let board = M::INFO.board(M::board(M::EDITIONS[edition].number, options).unwrap());
    let mut entries: Vec<_> = (0..SEEDS).map(|seed| bots_entry::<M>(edition, options, skill, seed)).collect();
    entries.sort_by_key(Entry::rank);
    let won =
        Medal::ALL.map(|medal| entries.iter().filter(|entry| board.goals.won(entry) >= Some(medal)).count());
    let median = entries[entries.len() / 2].score;
    println!("{}, {} ms: median {median}, medals {won:?}", board.id, skill.reaction_ms);
    won
}

fn bots_entry<M: Mode>(
    edition: usize,
    options: &<M::Rules as Rules>::Options,
    skill: Skill,
    seed: u32,
) -> Entry {
    let mut run = Run::<M::Rules>::new((M::EDITIONS[edition].content)(), options, seed);
    let mut bot = M::Bot::new(skill, seed);
    loop {
        if let Status::Over(outcome) = run.rules().status() {
            return Entry { score: outcome.scores[0], merit: outcome.merit, ..Entry::default() };
        }
        if let Some(command) = bot.act(run.rules()) {
            run.apply(command);
        }
        run.tick();
        run.take_events();
    }
}

/// Bronze is within a novice's reach, silver an average player's and gold an expert's. Diamond is rare.
pub fn check_goals<M: Mode>(options: &<M::Rules as Rules>::Options) {
    for edition in 0..M::EDITIONS.len() {
        let [novice, average, expert] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT]
            .map(|skill| medals_won_in::<M>(edition, options, skill));
        assert!(novice[0] >= 70 && average[1] >= 70 && expert[2] >= 70, "{novice:?} {average:?} {expert:?}");
        assert!(novice[2] <= 35 && average[3] <= 10 && expert[3] >= 1, "{novice:?} {average:?} {expert:?}");
    }
}
