//! Bots at each game's missions.

use std::collections::BTreeSet;

use crate::play::{Mission, Mode};
use crate::sim::{Bot, Deeds, Rules, Run, Skill, Status, TICKS_PER_SECOND};

/// An expert may never lose, and a mission should not take longer than this.
const MOST_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

/// What bots did in some runs of one mode, at one skill.
pub struct Trial {
    mode: &'static str,
    skill: Skill,
    runs: Vec<Deeds>,
}

impl Trial {
    /// The mode's own bot, on the latest edition.
    pub fn of<M: Mode>(options: &<M::Rules as Rules>::Options, skill: Skill, seeds: u32) -> Self {
        Self::with::<M, _>(options, skill, seeds, |seed| M::Bot::new(skill, seed))
    }

    /// For a way to play that the mode's own bot would not try.
    pub fn with<M: Mode, B: Bot<M::Rules>>(
        options: &<M::Rules as Rules>::Options,
        skill: Skill,
        seeds: u32,
        bot: impl Fn(u32) -> B,
    ) -> Self {
        let play = |seed| {
            let mut run = Run::<M::Rules>::new((M::EDITIONS.last().unwrap().content)(), options, seed);
            let mut bot = bot(seed);
            while !matches!(run.rules().status(), Status::Over(_)) && run.recording().ticks < MOST_TICKS {
                if let Some(command) = bot.act(run.rules()) {
                    run.apply(command);
                }
                run.tick();
                run.take_events();
            }
            run.deeds().clone()
        };
        let trial = Self { mode: M::INFO.id, skill, runs: (0..seeds).map(play).collect() };
        trial.print();
        trial
    }

    /// The figures that goals are set from.
    fn print(&self) {
        println!("{}, {} ms: least, median, upper quartile, most", self.mode, self.skill.reaction_ms);
        for name in self.runs.iter().flat_map(Deeds::names).collect::<BTreeSet<_>>() {
            let mut counts: Vec<_> = self.runs.iter().map(|deeds| deeds.most(name)).collect();
            counts.sort_unstable();
            println!(
                "  {name}: {:?}",
                [0, 2, 3, 4].map(|quarters| counts[(counts.len() - 1) * quarters / 4])
            );
        }
    }

    /// The share of its runs that finish a mission.
    fn share(&self, mission: &Mission) -> f32 {
        let finishes = |deeds: &&Deeds| mission.mode == self.mode && mission.progress(deeds) == mission.goal;
        self.runs.iter().filter(finishes).count() as f32 / self.runs.len() as f32
    }
}

/// A bot finishes every mission, and a novice each of the first three in at least half of its runs.
pub fn check_missions(json: &str, trials: &[Trial]) {
    let mut faults = Vec::new();
    for (place, mission) in Mission::list(json).iter().enumerate() {
        let best_at = |skill: Skill| {
            let alike = trials.iter().filter(|trial| trial.skill.reaction_ms == skill.reaction_ms);
            alike.map(|trial| trial.share(mission)).fold(0.0, f32::max)
        };
        let shares = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT].map(best_at);
        println!("{}: {shares:.2?}", mission.id);
        if shares == [0.0; 3] || place < 3 && shares[0] < 0.5 {
            faults.push(mission.id.clone());
        }
    }
    assert_eq!(faults, [""; 0]);
}
