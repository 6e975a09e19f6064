//! A title for everyone on the podium, from what they did.

use super::programme::Need;
use super::{Night, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    /// Won every go.
    Flawless,
    /// Had the night's quickest win, in this many ticks.
    Lightning(u32),
    /// Was the best at the finale.
    BigFinish,
    /// Was the best in this many acts that were played together.
    FrontRunner(usize),
    /// Won this many goes in a row.
    OnARoll(usize),
    /// Won this many goes straight after a miss.
    BouncedBack(usize),
    /// Was the only one to win the act of this round.
    OnlyOne(usize),
    /// Won the act of this round.
    Mastered(usize),
    /// Had this many goes.
    GoodSport(usize),
}

/// Those that are true of a player, proudest first.
fn earned(player: &Player, night: &Night) -> Vec<Title> {
    let wins: Vec<_> = player.goes.iter().filter(|go| go.merit.is_some()).collect();
    let everyones_wins =
        || night.players.iter().flat_map(|other| &other.goes).filter(|go| go.merit.is_some());
    let quickest =
        everyones_wins().map(|go| go.ticks).min().filter(|ticks| wins.iter().any(|go| go.ticks == *ticks));
    let was_best =
        |round: &usize| night.need(*round) == Need::Together && night.best_in(*round).contains(&player.face);
    let bests = (0..night.round).filter(was_best).count();
    let streak = player.goes.split(|go| go.merit.is_none()).map(<[_]>::len).max().unwrap_or(0);
    let comebacks =
        player.goes.windows(2).filter(|pair| pair[0].merit.is_none() && pair[1].merit.is_some()).count();
    let alone = wins.iter().rfind(|go| everyones_wins().filter(|other| other.round == go.round).count() == 1);
    let titles = [
        (wins.len() == player.goes.len() && wins.len() > 2).then_some(Title::Flawless),
        was_best(&(night.rounds - 1)).then_some(Title::BigFinish),
        alone.map(|go| Title::OnlyOne(go.round)),
        quickest.map(Title::Lightning),
        (streak > 2).then_some(Title::OnARoll(streak)),
        (bests > 0).then_some(Title::FrontRunner(bests)),
        (comebacks > 0).then_some(Title::BouncedBack(comebacks)),
    ];
    titles.into_iter().flatten().chain(wins.iter().rev().map(|go| Title::Mastered(go.round))).collect()
}

/// In the order of the ranking. The last player chooses first, having fewest to choose from, and no two have the same
/// if that can be helped.
pub fn award(night: &Night) -> Vec<Title> {
    let mut given: Vec<Title> = Vec::new();
    for player in night.ranking().into_iter().rev() {
        let is_taken = |title: &Title| {
            given.iter().any(|other| match (other, title) {
                (Title::Mastered(one), Title::Mastered(another)) => one == another,
                _ => std::mem::discriminant(other) == std::mem::discriminant(title),
            })
        };
        let title = earned(player, night).into_iter().find(|title| !is_taken(title));
        given.push(title.unwrap_or(Title::GoodSport(player.goes.len())));
    }
    given.reverse();
    given
}
