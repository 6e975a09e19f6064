//! Which act each round has.

use crate::play::act::{Billing, Control};
use crate::sim::{Purpose, Stream};

/// The highest that any act's billing has. Raise it with the first act that is added after a release.
pub const EDITION: u8 = 1;

/// An act, and where it is in the fair's list of troupes.
#[derive(Clone, Copy)]
pub struct Booking {
    pub game: usize,
    pub place: usize,
    pub billing: Billing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    InTurn,
    Together,
    Any,
}

/// No act comes twice until all that suit have come, and the games take turns as far as they can.
pub fn draw_up(mut acts: Vec<Booking>, seed: u32, needs: impl Iterator<Item = Need>) -> Vec<Booking> {
    // So that the order of the booths, or of a game's list, changes nothing.
    acts.sort_by_key(|act| act.billing.id);
    let mut chance = Stream::new(seed, Purpose::Course);
    let mut programme: Vec<Booking> = Vec::new();
    let mut uses = vec![0; acts.len()];
    let mut order: Vec<usize> = (0..acts.len()).collect();
    for need in needs {
        chance.shuffle(&mut order);
        let suits = |index: &&usize| {
            need == Need::Any
                || (acts[**index].billing.control == Control::Together) == (need == Need::Together)
        };
        let recency = |game: usize| {
            programme.iter().rev().take(4).position(|act| act.game == game).map_or(0, |ago| 4 - ago)
        };
        let next =
            order.iter().filter(suits).min_by_key(|index| (uses[**index], recency(acts[**index].game)));
        let next = *next.expect("the fair has acts of every kind");
        uses[next] += 1;
        programme.push(acts[next]);
    }
    programme
}
