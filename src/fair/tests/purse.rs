//! Paying, buying and merging.

use crate::fair::purse::{Payment, Purse};
use crate::save::{self, Document};

fn payment(run: &str, tickets: u32) -> Payment {
    Payment { run: run.to_owned(), tickets, seconds: 5 * tickets, ..Payment::default() }
}

fn paid(mut purse: Purse, payments: &[(&str, u32)]) -> Purse {
    payments.iter().for_each(|(run, tickets)| purse.pay(payment(run, *tickets)));
    purse
}

fn merged(ours: &Purse, before: &Purse, theirs: &Purse) -> Purse {
    let mut stored = theirs.clone();
    ours.merge_into(before, &mut stored);
    assert!(stored.is_valid());
    stored
}

#[test]
fn a_run_is_paid_only_for_a_rise_in_its_worth() {
    assert_eq!(paid(Purse::default(), &[("a", 4), ("a", 4), ("a", 9), ("a", 2), ("b", 1)]).tickets(), 10);
}

#[test]
fn a_run_that_may_be_resumed_is_remembered_through_any_number_of_others() {
    let mut purse = Purse::default();
    purse.pay(Payment { can_grow: true, ..payment("life", 30) });
    (0..500).for_each(|run| purse.pay(payment(&run.to_string(), 1)));
    assert_eq!(purse.paid_for("life").seconds, 150);
    assert!(save::to_text(&purse).len() < 3000);
    assert_eq!(paid(purse, &[("life", 31)]).tickets(), 531);
}

#[test]
fn two_tabs_keep_the_pay_of_different_runs_and_are_paid_once_for_the_same() {
    let before = paid(Purse::default(), &[("shared", 3)]);
    let ours = paid(before.clone(), &[("shared", 10), ("ours", 100)]);
    let theirs = paid(before.clone(), &[("shared", 8), ("theirs", 1000)]);
    assert_eq!(merged(&ours, &before, &theirs).tickets(), 1110);
    assert_eq!(merged(&theirs, &before, &ours).tickets(), 1110);
}

#[test]
fn two_tabs_that_spend_the_same_tickets_keep_both_prizes_and_pay_once_for_one_that_both_bought() {
    let before = paid(Purse::default(), &[("a", 100)]);
    let [ours, theirs] = ["teddy", "lantern"].map(|prize| {
        let mut purse = before.clone();
        purse.buy("party-hat", 20);
        purse.buy(prize, 70);
        purse.in_use.push(prize.to_owned());
        purse
    });
    let both = merged(&ours, &before, &theirs);
    assert_eq!(both.owned().collect::<Vec<_>>(), ["party-hat", "lantern", "teddy"]);
    assert_eq!((both.tickets(), paid(both, &[("b", 65)]).tickets()), (0, 5));
}

#[test]
fn nothing_is_sold_on_credit_or_twice() {
    let mut purse = paid(Purse::default(), &[("a", 50)]);
    for (prize, price) in [("teddy", 51), ("party-hat", 25), ("party-hat", 25)] {
        purse.buy(prize, price);
    }
    assert_eq!((purse.owned().count(), purse.tickets()), (1, 25));
}

#[test]
fn the_fixture_opens_whole() {
    let text = include_str!("../../../tests/fixtures/fair-1.json");
    let purse: Purse = save::check(save::parse(text).unwrap()).unwrap();
    let [written, read] =
        [&save::to_text(&purse), text].map(|json| serde_json::from_str::<serde_json::Value>(json).unwrap());
    assert_eq!((written, purse.tickets()), (read, 265));
}
