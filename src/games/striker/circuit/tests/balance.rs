//! How far each kind of player gets. `--nocapture` prints the figures in `docs/circuit.md`.

use crate::games::striker::circuit::bot::{CircuitBot, Senses};
use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::phrase::RUNGS;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::rules::{Circuit, Command, Options};
use crate::sim::{Bot, Rules, Skill, Status};

const SEEDS: u32 = 200;
const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];

fn play(options: Options, seed: u32, mut act: impl FnMut(&Circuit) -> Option<Command>) -> Circuit {
    let (mut rules, mut events) = (Circuit::new(&FIRST, &options, seed), Vec::new());
    while !matches!(rules.status(), Status::Over(_)) {
        if let Some(command) = act(&rules) {
            _ = rules.apply(command, &mut events);
        }
        rules.tick(&mut events);
        events.clear();
    }
    rules
}

fn runs(options: Options, seeds: u32, skill: Skill, change: impl Fn(&mut CircuitBot)) -> Vec<Circuit> {
    let run = |seed| {
        let mut bot = CircuitBot::new(skill, seed);
        change(&mut bot);
        play(options, seed, |rules| bot.act(rules))
    };
    (0..seeds).map(run).collect()
}

fn median(runs: &[Circuit]) -> u32 {
    let mut heights: Vec<_> = runs.iter().map(Circuit::height).collect();
    heights.sort_unstable();
    heights[heights.len() / 2]
}

#[test]
fn zz() {
    for skill in SKILLS {
        for rival in 0..=RIVALS {
            let all = runs(Options::Practice { rival }, 100, skill, |_| {});
            let c = |f: &dyn Fn(&Circuit) -> bool| all.iter().filter(|r| f(r)).count();
            println!(
                "{} rival {rival}: median {} won {} moon {} fell {}",
                skill.reaction_ms,
                median(&all),
                c(&|r| r.bout.is_won()),
                c(&|r| r.bout.has_rung_moon),
                c(&|r| r.bout.has_fallen)
            );
        }
        let all = runs(Options::Tour, SEEDS / 2, skill, |_| {});
        let mut ends = [0; 20];
        all.iter().for_each(|r| ends[r.bout.number.min(19)] += 1);
        println!("median {} ends {ends:?}", median(&all));
        println!(
            "habits {:?}",
            (2..=RUNGS)
                .map(|k| median(&runs(Options::Tour, 50, skill, |b| b.habit = Some(k))))
                .collect::<Vec<_>>()
        );
        println!(
            "senses {:?}",
            [true, false].map(|hears| median(
                &runs(Options::Tour, 50, skill, |b| b.senses = Senses { hears, sees: !hears })
            ))
        );
    }
}
