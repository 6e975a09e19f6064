//! A player who watches the meter rise, guesses when it will be full, and is a little early or late.
#![deny(clippy::disallowed_methods)]

use super::rules::{Command, Phase, Striker, Style};
use crate::sim::{Bot, Purpose, Reaction, Skill, Stream};

/// The standard deviation of a novice's timing: about 130 ms.
const NOVICE_ERROR_TICKS: f32 = 8.0;
const ADMIRING_TICKS: f32 = 120.0;

#[derive(Clone, Copy)]
enum Sight {
    Meter(f32),
    /// `Strike!` is lit and there is no meter.
    Button,
    Congratulations,
    Busy,
}

pub struct StrikerBot {
    reaction: Reaction<Sight>,
    error_ticks: f32,
    nerves: Stream,
    before: Sight,
    /// A press that it has decided on, and the ticks until it comes.
    plan: Option<(Command, f32)>,
    /// Ticks until it has seen the result of its last press.
    following_through: u32,
}

impl StrikerBot {
    fn decide(&mut self, now: Sight) -> Option<(Command, f32)> {
        match (std::mem::replace(&mut self.before, now), now) {
            (Sight::Meter(before), Sight::Meter(power)) if power > before => {
                let pace = power - before;
                let to_top = (1.0 - power) / pace - self.reaction.ticks() as f32;
                // Too late for this swing, so aim for the next.
                let to_top = if to_top < 0.0 { to_top + 2.0 / pace } else { to_top };
                Some((Command::Strike, to_top + self.error_ticks * self.nerves.wobble()))
            }
            (_, Sight::Button) => Some((Command::Strike, 0.0)),
            (_, Sight::Congratulations) => Some((Command::GoOn, ADMIRING_TICKS)),
            _ => None,
        }
    }
}

impl Bot<Striker> for StrikerBot {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            reaction: Reaction::new(skill),
            error_ticks: NOVICE_ERROR_TICKS * skill.aim_error,
            nerves: Stream::new(seed, Purpose::Bot),
            before: Sight::Busy,
            plan: None,
            following_through: 0,
        }
    }

    fn act(&mut self, rules: &Striker) -> Option<Command> {
        let sight = self.reaction.notice(match (rules.phase, rules.style) {
            (Phase::Ready, Style::Timing) => Sight::Meter(rules.meter.power()),
            (Phase::Ready, Style::Lucky) => Sight::Button,
            (Phase::Congratulating, _) => Sight::Congratulations,
            _ => Sight::Busy,
        })?;
        if self.following_through > 0 {
            self.following_through -= 1;
            return None;
        }
        let (command, wait) = self.plan.take().or_else(|| self.decide(sight))?;
        if wait >= 0.5 {
            self.plan = Some((command, wait - 1.0));
            return None;
        }
        (self.before, self.following_through) = (Sight::Busy, self.reaction.ticks());
        Some(command)
    }
}
