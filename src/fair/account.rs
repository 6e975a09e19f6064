//! A scene's hold on the purse: it reads and stores it, and hands the prizes in use to whatever draws.

use super::missions::Log;
use super::pay::{self, Wages};
use super::prizes::{self, Catalogue};
use super::purse::Purse;
use crate::gfx::Outfit;
use crate::play::office::Arrival;
use crate::save;
use crate::scene::Context;
use crate::text::{Text, text};

pub struct Account {
    pub purse: Purse,
    /// The prizes that the context's outfit was last made from.
    dressed_in: Option<Vec<String>>,
}

impl Account {
    /// The first time, it pays the welcome. In a visit, that is for the records from before its `arrival`, so that no
    /// run is paid for twice.
    pub fn open(games: &[Wages], arrival: Option<&Arrival>, cx: &mut Context) -> Self {
        let mut account = Self { purse: cx.saves.load(Purse::NAME), dressed_in: None };
        if account.purse.welcome.is_none() {
            let text = |game: &str| match arrival.filter(|arrival| arrival.about.game.id == game) {
                Some(arrival) => arrival.save.clone(),
                None => cx.saves.text(game),
            };
            let tickets = pay::welcome(games, &|game| save::parse(&text(game)?).ok());
            // A visitor who only looks round has nothing stored.
            if tickets > 0 {
                account.edit(cx, &mut |purse| purse.raise_welcome(tickets));
            }
        }
        account.dress(cx);
        account
    }

    pub fn edit(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Purse)) {
        self.purse = cx.saves.edit(Purse::NAME, |purse: &mut Purse| {
            purse.welcome.get_or_insert(0);
            change(purse);
        });
    }

    pub fn reload(&mut self, cx: &mut Context) {
        self.purse = cx.saves.load(Purse::NAME);
    }

    /// It is downloaded only for a player who has a prize or is saving for one.
    pub fn catalogue(&self) -> Option<&'static Catalogue> {
        let is_wanted = self.purse.owned().next().is_some() || self.purse.wish.is_some();
        is_wanted.then(|| prizes::DEFERRED.get_in_background())?
    }

    /// Call it in every frame, since the prizes' art may still be on its way.
    pub fn dress(&mut self, cx: &mut Context) {
        let in_use = &self.purse.in_use;
        if self.dressed_in.as_ref() == Some(in_use) {
            return;
        }
        cx.outfit = match self.catalogue() {
            Some(catalogue) => catalogue.outfit(in_use),
            None if in_use.is_empty() => Outfit::default(),
            None => return,
        };
        self.dressed_in = Some(in_use.clone());
    }
}

/// In words, what an import would lose.
pub fn losses(before: &Purse, after: &Purse) -> Vec<Text> {
    let tickets = before.tickets().saturating_sub(after.tickets());
    let prizes = before.owned().filter(|prize| !after.owns(prize)).count();
    let undone = |log: &Log| {
        let kept = after.log(&log.game).done;
        log.done.iter().filter(|id| !kept.contains(id)).count()
    };
    let missions: usize = before.logs().iter().map(undone).sum();
    let losses = [
        (tickets > 0).then(|| text!(tickets::count, count = tickets)),
        (prizes > 0).then(|| text!(prizes::count, count = prizes)),
        (missions > 0).then(|| text!(missions::done_count, count = missions)),
    ];
    losses.into_iter().flatten().collect()
}
