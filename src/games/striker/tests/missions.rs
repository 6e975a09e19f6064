//! The missions. `--nocapture` prints the figures that their goals are set from.

use super::run;
use crate::games::striker::bot::StrikerBot;
use crate::games::striker::circuit::Circuit;
use crate::games::striker::classic::Classic;
use crate::games::striker::rules::{Command, Phase, Striker, Style};
use crate::headless::mission_bots::{Trial, check_missions};
use crate::play::Mode;
use crate::sim::{Bot, Purpose, Run, Skill, Stream};

const SEEDS: u32 = 20;
/// The power in the middle of each award's band.
const POWERS: [f32; 6] = [0.07, 0.23, 0.45, 0.68, 0.87, 1.0];
const RISE_TICKS: f32 = 46.0;

/// Watches three swings of the meter for its beat, and then aims for the least award that it has not won.
struct Collector {
    /// As the mode's own bot has it.
    error_ticks: f32,
    nerves: Stream,
    ticks_to_go: Option<f32>,
}

impl Bot<Striker> for Collector {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            error_ticks: 8.0 * skill.aim_error,
            nerves: Stream::new(seed, Purpose::Bot),
            ticks_to_go: None,
        }
    }

    fn act(&mut self, rules: &Striker) -> Option<Command> {
        if rules.phase != Phase::Ready {
            return (rules.phase == Phase::Congratulating).then_some(Command::GoOn);
        }
        let wanted = (0..5).find(|award| !rules.tally().scored.contains(award)).unwrap_or(5);
        let ticks = self.ticks_to_go.take().unwrap_or_else(|| {
            (6.0 + POWERS[wanted as usize]) * RISE_TICKS + self.error_ticks * self.nerves.wobble()
        });
        self.ticks_to_go = (ticks >= 0.5).then_some(ticks - 1.0);
        self.ticks_to_go.is_none().then_some(Command::Strike)
    }
}

#[test]
fn a_bot_finishes_every_mission() {
    let mut trials = Vec::new();
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        trials.push(Trial::of::<Classic>(&Classic::STANDARD, skill, SEEDS));
        trials.push(Trial::of::<Circuit>(&Circuit::STANDARD, skill, SEEDS));
    }
    let skill = Skill::AVERAGE;
    trials.push(Trial::with::<Classic, _>(&Classic::STANDARD, skill, SEEDS, |seed| {
        Collector::new(skill, seed)
    }));
    trials.push(Trial::with::<Circuit, _>(&Circuit::STANDARD, skill, SEEDS, |seed| {
        let mut bot = <Circuit as Mode>::Bot::new(skill, seed);
        bot.habit = Some(1);
        bot
    }));
    check_missions(include_str!("../../../../assets/content/striker/missions.json"), &trials);
}

/// Strikes when the meter is full, and plays on to whatever comes next.
fn ring(run: &mut Run<Striker>) {
    while run.rules().meter.power() < 1.0 {
        run.tick();
    }
    run.apply(Command::Strike);
    while run.rules().phase != Phase::Ready {
        run.tick();
        run.apply(Command::GoOn);
    }
}

#[test]
fn the_encore_counts_nothing_and_a_party_shares_no_streak() {
    let mut run = run(Style::Timing, 2, 1);
    (0..24).for_each(|_| ring(&mut run));
    assert_eq!(run.rules().tally().bells, 12);
    assert_eq!(["bells", "bell-streak", "strong-streak"].map(|deed| run.deeds().most(deed)), [20, 10, 10]);
}

#[test]
fn luck_counts_nothing() {
    let mut run = run(Style::Lucky, 1, 1);
    let mut bot = StrikerBot::new(Skill::EXPERT, 1);
    while run.rules().phase != Phase::Finished {
        if let Some(command) = bot.act(run.rules()) {
            run.apply(command);
        }
        run.tick();
    }
    assert_eq!(run.deeds().names().count(), 0);
}
