//! A thief who sees the street a moment late, aims a little to one side, and knows only what is on screen or marked
//! at its edge.
#![deny(clippy::disallowed_methods)]

mod danger;
mod errand;

use super::rules::gadget::{Gadget, SLOTS};
use super::rules::{Command, Heist, Phase, TAP_TICKS};
use crate::sim::{Bot, Purpose, Reaction, Skill, Stream};

/// The standard deviation of a novice's aim, in units.
const NOVICE_ERROR: f32 = 30.0;
/// Ticks between one misjudgement and the next.
const GLANCE_TICKS: u32 = 45;
/// It looks at the gadgets for this long, so that a demo shows them.
const PONDER_TICKS: u32 = 150;

/// A fixed way to play, to measure judgement against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    /// It delivers as soon as the chain has this many people, and otherwise only before dawn.
    pub delivers_at: Option<usize>,
    pub never_hides: bool,
    /// It flies from end to end with the ray held down, except to deliver.
    pub sweeps: bool,
    /// It goes any distance for someone who is ordered.
    pub minds_orders: bool,
}

/// What it wants its hands to do.
#[derive(Clone, Copy, Debug, Default)]
struct Wish {
    x: f32,
    lowers: bool,
    hides: bool,
    drops: bool,
}

pub struct Thief {
    pub habits: Habits,
    reaction: Reaction<Option<Heist>>,
    /// Ticks between decisions.
    pace: u32,
    /// From 0 for a novice towards 1.
    wits: f32,
    misjudgement: f32,
    nerves: Stream,
    ticks: u32,
    pondered: u32,
    wish: Option<Wish>,
    is_delivering: bool,
    /// The way that it goes when it sees nobody.
    heading: f32,
}

impl Thief {
    /// `seen` is the street as it was a moment ago. It knows its own saucer and chain as they are.
    fn decide(&mut self, mut seen: Heist, now: &Heist) -> Wish {
        if seen.night.number != now.night.number || seen.chain.links.len() > now.chain.links.len() {
            self.is_delivering = false;
        }
        // It does not go back for whoever it has just lifted.
        if seen.chain.links.len() < now.chain.links.len() {
            seen.crowd.beings.retain(|being| (being.at.x - now.chain.end().at.x).abs() > 50.0);
        }
        let has_junk = seen.chain.kinds().last().is_some_and(|kind| seen.spoils(kind));
        seen.saucer = now.saucer;
        seen.chain = now.chain.clone();
        let errand = self.errand(&seen);
        let drops = has_junk && now.chain.kinds().last().is_some_and(|kind| now.spoils(kind));
        let wish = Wish { drops: drops && !self.habits.sweeps, ..errand };
        self.heed_danger(wish, &seen)
    }

    fn hands(&self, wish: Wish, heist: &Heist) -> Option<Command> {
        let saucer = &heist.saucer;
        let steer = saucer.steer_to(wish.x);
        let has_junk = heist.chain.kinds().last().is_some_and(|kind| heist.spoils(kind));
        let ray = match saucer.ray {
            // To drop a link it lets go, and then taps.
            Some(ticks) if wish.drops && has_junk => ticks < 4,
            None if wish.drops && has_junk => self.ticks.is_multiple_of(self.pace),
            Some(ticks) => wish.lowers || ticks <= TAP_TICKS,
            None => wish.lowers,
        };
        let commands = [
            (wish.hides != saucer.is_hidden && (!wish.hides || saucer.cloak > 30)).then_some(Command::Hide),
            (ray != saucer.ray.is_some()).then_some(Command::Ray(ray)),
            (steer != saucer.steer).then_some(Command::Steer(steer)),
        ];
        commands.into_iter().flatten().next()
    }
}

impl Bot<Heist> for Thief {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            habits: Habits::default(),
            reaction: Reaction::new(skill),
            pace: 2 + skill.reaction_ticks() / 4,
            wits: 1.0 - skill.aim_error,
            misjudgement: 0.0,
            nerves: Stream::new(seed, Purpose::Bot),
            ticks: 0,
            pondered: 0,
            wish: None,
            is_delivering: false,
            heading: 1.0,
        }
    }

    fn act(&mut self, heist: &Heist) -> Option<Command> {
        // It takes the first gadget on offer, and keeps the four that it has.
        match heist.phase {
            Phase::Choosing(_) | Phase::Replacing(_) => {
                self.wish = None;
                self.pondered = (self.pondered + 1) % PONDER_TICKS;
                let has_room = heist.kit.0.len() < SLOTS;
                let choice = if has_room { Command::Choose(0) } else { Command::Decline };
                return (self.pondered == 0).then_some(choice);
            }
            Phase::Playing => {}
            _ => return None,
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            self.misjudgement = NOVICE_ERROR * (1.0 - self.wits) * self.nerves.wobble();
        }
        let glance = self.ticks.is_multiple_of(self.pace).then(|| heist.clone());
        if let Some(seen) = self.reaction.notice(glance).flatten() {
            let mut wish = self.decide(seen, heist);
            wish.lowers &= !wish.hides || heist.kit.has(Gadget::Ghost);
            self.wish = Some(wish);
        }
        self.hands(self.wish?, heist)
    }
}
