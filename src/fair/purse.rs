//! The fair's own save: tickets, missions and prizes.

use serde::{Deserialize, Serialize};

use super::missions::Log;
use crate::save::{Document, add_once, merge_value};

/// Past this many, the oldest that cannot grow is forgotten.
const PAYMENTS_KEPT: usize = 40;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Purse {
    version: u32,
    /// All that play has ever paid.
    earned: u32,
    /// What records from before there were tickets came to. There is none until that has been worked out.
    pub welcome: Option<u32>,
    pub is_welcome_told: bool,
    /// The latest comes last.
    payments: Vec<Payment>,
    owned: Vec<Purchase>,
    /// The ids of prizes. Of two for the same slot, the later counts.
    pub in_use: Vec<String>,
    /// The id of the prize that is being saved for.
    pub wish: Option<String>,
    pub figure: u8,
    missions: Vec<Log>,
    /// The names of tunes, and the ids of things on the hub.
    pub heard: Vec<String>,
    pub poked: Vec<String>,
}

/// The most that a run, or a mission in it, has been worth. Only a rise is paid, so nothing is paid twice.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Payment {
    pub run: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
    pub seconds: u32,
    pub tickets: u32,
    /// Whether its run may yet be resumed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub can_grow: bool,
}

/// It keeps its price, so that prices can be tuned.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
struct Purchase {
    id: String,
    price: u32,
}

impl Purse {
    pub const NAME: &str = "fair";

    /// Two tabs may have spent the same tickets. Both purchases stand, and later play pays off the debt.
    pub fn tickets(&self) -> u32 {
        let income = self.earned.saturating_add(self.welcome.unwrap_or(0));
        self.owned.iter().fold(income, |left, purchase| left.saturating_sub(purchase.price))
    }

    pub fn raise_welcome(&mut self, tickets: u32) {
        if Some(tickets) > self.welcome {
            (self.welcome, self.is_welcome_told) = (Some(tickets), false);
        }
    }

    pub fn pay(&mut self, payment: Payment) {
        let rise = self.note(payment);
        self.earned = self.earned.saturating_add(rise);
    }

    /// Gives the tickets by which it is more than was known.
    fn note(&mut self, payment: Payment) -> u32 {
        let earlier = self.payment_like(&payment).cloned().unwrap_or_default();
        let rise = payment.tickets.saturating_sub(earlier.tickets);
        let seconds = payment.seconds.max(earlier.seconds);
        self.payments.retain(|other| *other != earlier);
        self.payments.push(Payment { seconds, tickets: earlier.tickets + rise, ..payment });
        if self.payments.len() > PAYMENTS_KEPT {
            let older = &self.payments[..PAYMENTS_KEPT / 2];
            self.payments.remove(older.iter().position(|payment| !payment.can_grow).unwrap_or(0));
        }
        rise
    }

    pub fn has_paid(&self, payment: &Payment) -> bool {
        self.payment_like(payment).is_some()
    }

    fn payment_like(&self, payment: &Payment) -> Option<&Payment> {
        self.payments.iter().find(|other| other.run == payment.run && other.mission == payment.mission)
    }

    /// All that a run has been paid, with its missions.
    pub fn paid_for(&self, run: &str) -> Payment {
        let mut sum = Payment::default();
        for payment in self.payments.iter().filter(|payment| payment.run == run) {
            sum.seconds = sum.seconds.max(payment.seconds);
            sum.tickets = sum.tickets.saturating_add(payment.tickets);
        }
        sum
    }

    /// For a new run that has an old one's id, as a second life on the same seed does.
    pub fn forget(&mut self, run: &str) {
        self.payments.retain(|payment| payment.run != run);
    }

    pub fn owns(&self, prize: &str) -> bool {
        self.owned().any(|id| id == prize)
    }

    pub fn owned(&self) -> impl Iterator<Item = &str> {
        self.owned.iter().map(|purchase| purchase.id.as_str())
    }

    /// Does nothing if the player has it already, or has too few tickets. A prize for a feat has a price of 0.
    pub fn buy(&mut self, prize: &str, price: u32) {
        if !self.owns(prize) && price <= self.tickets() {
            self.owned.push(Purchase { id: prize.to_owned(), price });
            self.wish.take_if(|wish| wish == prize);
        }
    }

    pub fn logs(&self) -> &[Log] {
        &self.missions
    }

    pub fn log(&self, game: &str) -> Log {
        self.missions.iter().find(|log| log.game == game).cloned().unwrap_or_else(|| Log::new(game))
    }

    pub fn set_log(&mut self, log: Log) {
        match self.missions.iter_mut().find(|other| other.game == log.game) {
            Some(other) => *other = log,
            None => self.missions.push(log),
        }
    }
}

impl Default for Purse {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            earned: 0,
            welcome: None,
            is_welcome_told: false,
            payments: Vec::new(),
            owned: Vec::new(),
            in_use: Vec::new(),
            wish: None,
            figure: 0,
            missions: Vec::new(),
            heard: Vec::new(),
            poked: Vec::new(),
        }
    }
}

impl Document for Purse {
    fn is_valid(&self) -> bool {
        self.in_use.iter().all(|prize| self.owns(prize)) && self.missions.iter().all(Log::is_valid)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        let mut gain = self.earned.saturating_sub(before.earned);
        for payment in self.payments.iter().filter(|payment| !before.payments.contains(payment)) {
            // What the other tab has paid for the same run is not paid again.
            let ours =
                payment.tickets.saturating_sub(before.payment_like(payment).map_or(0, |was| was.tickets));
            gain = gain.saturating_sub(ours.saturating_sub(stored.note(payment.clone())));
        }
        stored.earned = stored.earned.saturating_add(gain);
        stored.welcome = stored.welcome.max(self.welcome);
        stored.is_welcome_told |= self.is_welcome_told;
        for purchase in self.owned.iter().filter(|purchase| !before.owns(&purchase.id)) {
            if !stored.owns(&purchase.id) {
                stored.owned.push(purchase.clone());
            }
        }
        stored.in_use.retain(|prize| self.in_use.contains(prize) || !before.in_use.contains(prize));
        for prize in self.in_use.iter().filter(|prize| !before.in_use.contains(prize)) {
            if stored.owns(prize) {
                add_once(&mut stored.in_use, prize);
            }
        }
        merge_value(&self.wish, &before.wish, &mut stored.wish);
        merge_value(&self.figure, &before.figure, &mut stored.figure);
        for log in &self.missions {
            let mut merged = stored.log(&log.game);
            log.merge_into(&before.log(&log.game), &mut merged);
            stored.set_log(merged);
        }
        self.heard.iter().for_each(|tune| add_once(&mut stored.heard, tune));
        self.poked.iter().for_each(|thing| add_once(&mut stored.poked, thing));
    }
}

/// The purse as far as the export needs to read it, which is on every page. It must never be written.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
pub struct AnyPurse {}

impl Document for AnyPurse {
    const VERSION: u32 = Purse::VERSION;

    fn is_valid(&self) -> bool {
        true
    }

    fn merge_into(&self, _before: &Self, _stored: &mut Self) {}
}
