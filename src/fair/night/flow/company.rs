//! Every game's acts, and their downloads.

use crate::fair::night::rules::programme::Booking;
use crate::fair::pay::Wages;
use crate::play::act::{Script, Troupe};

/// What the catalogue gives the night.
#[derive(Clone, Copy)]
pub struct Company {
    pub troupes: &'static [Troupe],
    pub wages: &'static [Wages],
}

impl Company {
    pub fn acts(self) -> Vec<Booking> {
        let of_game = |(game, troupe): (usize, &Troupe)| {
            troupe.billings.iter().enumerate().map(move |(place, billing)| Booking {
                game,
                place,
                billing: *billing,
            })
        };
        self.troupes.iter().enumerate().flat_map(of_game).collect()
    }

    /// There is none until its game's acts have been downloaded.
    pub fn script(self, act: &Booking, is_awaited: bool) -> Option<&'static Script> {
        (self.troupes[act.game].scripts)(is_awaited)?.get(act.place)
    }

    /// Fetches the games of these acts, one at a time and in order.
    pub fn fetch(self, acts: &[Booking]) {
        _ = acts.iter().all(|act| self.script(act, false).is_some());
    }
}
