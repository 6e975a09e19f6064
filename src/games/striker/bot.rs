//! A player who watches the meter rise, guesses when it will be full, and is a little early or late.
#![deny(clippy::disallowed_methods)]

use super::rules::{Command, Phase, Striker, Style};
use crate::sim::{Bot, Purpose, Reaction, Skill, Stream};

/// The standard deviation of a novice's timing: about 130 ms.
pub const NOVICE_ERROR_TICKS: f32 = 8.0;
const ADMIRING_TICKS: f32 = 120.0;

#[derive(Clone, Copy)]
enum Sight {
    Meter(f32),
    /// `Strike!` is lit and there is no meter.
    Button,
    Congratulations,
    Busy,
}

/// A press that the bot has decided on.
struct Press {
    command: Command,
    ticks_to_go: f32,
}

pub struct StrikerBot {
    reaction: Reaction<Sight>,
    error_ticks: f32,
    nerves: Stream,
    before: Sight,
    next_press: Option<Press>,
    /// Ticks until it has seen the result of its last press.
    following_through: u32,
}

impl StrikerBot {
    fn decide(&mut self, now: Sight) -> Option<Press> {
        match (std::mem::replace(&mut self.before, now), now) {
            (Sight::Meter(before), Sight::Meter(power)) if power > before => {
                let pace = power - before;
                let to_top = (1.0 - power) / pace - self.reaction.ticks() as f32;
                // Too late for this swing, so aim for the next.
                let to_top = if to_top < 0.0 { to_top + 2.0 / pace } else { to_top };
                let ticks_to_go = to_top + self.error_ticks * self.nerves.wobble();
                Some(Press { command: Command::Strike, ticks_to_go })
            }
            (_, Sight::Button) => Some(Press { command: Command::Strike, ticks_to_go: 0.0 }),
            (_, Sight::Congratulations) => {
                Some(Press { command: Command::GoOn, ticks_to_go: ADMIRING_TICKS })
            }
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
            next_press: None,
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
        let Press { command, ticks_to_go } = self.next_press.take().or_else(|| self.decide(sight))?;
        if ticks_to_go >= 0.5 {
            self.next_press = Some(Press { command, ticks_to_go: ticks_to_go - 1.0 });
            return None;
        }
        self.before = Sight::Busy;
        self.following_through = self.reaction.ticks();
        Some(command)
    }
}
