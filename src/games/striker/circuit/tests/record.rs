//! What a career keeps.

use super::Table;
use crate::games::striker::circuit::rules::{Options, Played, Summary};
use crate::games::striker::record::Preferences;
use crate::games::striker::record::career::Career;
use crate::save::{Remembers, Sitting};
use crate::sim::Rules;

fn summary(rival: &'static str, played: &[(&'static str, u32, u8)]) -> Summary {
    let played = played.iter().map(|&(rival, height, stars)| Played { rival, height, stars }).collect();
    Summary { is_match: false, rival, played }
}

fn after(career: &Career, run: Summary, assisted: bool) -> Career {
    let mut record = Preferences::default();
    record.circuit = career.clone();
    record.remember(
        &run,
        &summary("strongman", &[]),
        &Sitting { is_assisted: assisted, ..Sitting::new(0, None) },
    );
    record.circuit
}

fn best(career: &Career, id: &str) -> Option<(u32, bool, u8)> {
    career.against(id).map(|best| (best.height, best.assisted, best.stars))
}

#[test]
fn the_highest_bout_and_the_most_stars_are_kept_and_the_next_rival_is_reached() {
    let first = after(&Career::default(), summary("parrot", &[("strongman", 300, 2)]), false);
    assert_eq!(
        ["strongman", "parrot", "kangaroo"].map(|id| best(&first, id)),
        [Some((300, false, 2)), Some((0, false, 0)), None]
    );
    let second = after(&first, summary("strongman", &[("strongman", 400, 1)]), true);
    assert_eq!(best(&second, "strongman"), Some((400, true, 2)));
    assert_eq!(after(&second, summary("strongman", &[("strongman", 100, 0)]), false), second);
}

#[test]
fn a_party_or_a_challenge_from_one_leaves_nothing() {
    assert!(Table::new(Options::Match { rival: 9, players: 1 }, 1).rules.summary().is_match);
    let party = Summary { is_match: true, ..summary("strongman", &[("strongman", 300, 2)]) };
    assert!(after(&Career::default(), party, false).is_new());
}

#[test]
fn two_tabs_keep_the_better_of_each() {
    let ours = after(&Career::default(), summary("parrot", &[("strongman", 300, 3)]), false);
    let mut stored = after(&Career::default(), summary("strongman", &[("strongman", 500, 1)]), false);
    assert_eq!(ours.lead_over(&stored), (1, 2));
    ours.merge_into(&Career::default(), &mut stored);
    assert_eq!((best(&stored, "strongman"), ours.lead_over(&stored)), (Some((500, false, 3)), (0, 0)));
}
