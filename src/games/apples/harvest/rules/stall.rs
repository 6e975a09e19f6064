//! The customers, and whether a string fills an order.

use super::Event;
use super::thing::Variety;
use super::twine::{Bead, Twine};
use crate::sim::{Purpose, Stream, TICKS_PER_SECOND};

pub const CUSTOMERS: usize = 6;
/// In ticks: how long one waits, and the times before the first and between two.
pub const PATIENCE: u32 = 20 * TICKS_PER_SECOND;
const OPENING: u32 = 11 * TICKS_PER_SECOND;
const LULL: u32 = 3 * TICKS_PER_SECOND;
/// An order pays the string's worth again, and this for each apple that it asks for.
pub(super) const PAY_AN_APPLE: u32 = 10;
/// The lengths of an order's runs of one colour. Each order filled brings one more of these into use.
const ORDERS: [&[usize]; 8] = [&[3], &[2, 2], &[3, 2], &[2, 3], &[3, 3], &[1, 2, 1], &[2, 1, 2], &[2, 2, 2]];
/// An order is one of the latest so many.
const CHOICE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Customer {
    pub who: usize,
    /// To be threaded in this order, with no other apple between.
    pub order: Vec<Variety>,
    /// In ticks.
    pub waited: u32,
}

impl Customer {
    /// How much of the order is on a string: all of it anywhere, or else its beginning next to the finger.
    pub fn progress(&self, twine: &Twine) -> usize {
        let suits = |(bead, wanted): (&Bead, &Variety)| [*wanted, Variety::Golden].contains(&bead.variety);
        let begins_order = |beads: &[Bead]| beads.iter().zip(&self.order).all(suits);
        let beads = &twine.beads;
        if beads.windows(self.order.len()).any(begins_order) {
            return self.order.len();
        }
        let lengths = 0..=beads.len().min(self.order.len());
        lengths.rev().find(|length| begins_order(&beads[beads.len() - length..])).unwrap_or(0)
    }

    pub fn is_suited_by(&self, twine: &Twine) -> bool {
        self.progress(twine) == self.order.len()
    }
}

#[derive(Clone)]
pub struct Stall {
    pub customer: Option<Customer>,
    pub served: u32,
    until_next: u32,
    last: usize,
    chance: Stream,
}

impl Stall {
    pub fn new(seed: u32) -> Self {
        let mut chance = Stream::new(seed, Purpose::Outcomes);
        Self { customer: None, served: 0, until_next: OPENING, last: chance.below(CUSTOMERS), chance }
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(customer) = &mut self.customer {
            customer.waited += 1;
            if customer.waited == PATIENCE {
                self.customer = None;
                events.push(Event::CustomerLeft);
            }
            return;
        }
        self.until_next -= 1;
        if self.until_next == 0 {
            self.until_next = LULL;
            self.last = (self.last + 1 + self.chance.below(CUSTOMERS - 1)) % CUSTOMERS;
            self.customer = Some(Customer { who: self.last, order: self.order(), waited: 0 });
            events.push(Event::CustomerCame);
        }
    }

    /// What the customer pays for a string that is being banked, if it fills their order.
    pub fn serve(&mut self, twine: &Twine) -> Option<u32> {
        let customer = self.customer.take_if(|customer| customer.is_suited_by(twine))?;
        self.served += 1;
        Some(twine.worth() + PAY_AN_APPLE * customer.order.len() as u32)
    }

    fn order(&mut self) -> Vec<Variety> {
        let known = (1 + self.served as usize).min(ORDERS.len());
        let runs = self.chance.pick(&ORDERS[known.saturating_sub(CHOICE)..known]);
        let mut colours = [Variety::Red, Variety::Green];
        self.chance.shuffle(&mut colours);
        runs.iter().zip(colours.iter().cycle()).flat_map(|(length, colour)| vec![*colour; *length]).collect()
    }
}
