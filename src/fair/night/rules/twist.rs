//! The points that a party's round gives, and the twists that keep the last player in with a chance.

use super::Player;
use crate::sim::{Purpose, Stream};

pub const WIN: i32 = 2;
/// For the best of those who win an act that is played together.
pub const BEST: i32 = 1;
pub const FINALE_WIN: i32 = 5;
pub const FINALE_BEST: i32 = 3;
pub const HURRIED_SPEED: u32 = 125;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// Whoever is last wins double.
    Underdog,
    /// Everyone does.
    Double,
    /// A win also takes a point from whoever leads.
    Pickpocket,
    /// Whoever leads plays faster.
    Hurry,
    Finale,
}

/// The round before the finale always favours the underdog, and two before that have another twist each.
pub fn of_round(seed: u32, round: usize, rounds: usize) -> Option<Twist> {
    let mut others = [Twist::Double, Twist::Pickpocket, Twist::Hurry];
    Stream::new(seed, Purpose::Outcomes).shuffle(&mut others);
    match rounds.checked_sub(round)? {
        0 => None,
        1 => Some(Twist::Finale),
        2 => Some(Twist::Underdog),
        3 => Some(others[0]),
        _ => (round == 3).then_some(others[1]),
    }
}

fn having(players: &[Player], points: Option<u32>) -> Vec<u8> {
    players.iter().filter(|player| Some(player.points) == points).map(|player| player.face).collect()
}

pub fn leaders(players: &[Player]) -> Vec<u8> {
    having(players, players.iter().map(|player| player.points).max())
}

pub fn last(players: &[Player]) -> Vec<u8> {
    having(players, players.iter().map(|player| player.points).min())
}

/// For each player. `best` are the faces of the best at an act that was played together.
pub fn gains(
    twist: Option<Twist>,
    players: &[Player],
    has_won: &dyn Fn(&Player) -> bool,
    best: &[u8],
) -> Vec<i32> {
    let (leaders, last) = (leaders(players), last(players));
    let thieves =
        players.iter().filter(|player| has_won(player) && !leaders.contains(&player.face)).count() as i32;
    let gain = |player: &Player| {
        let (win, for_best) = match twist {
            Some(Twist::Finale) => (FINALE_WIN, FINALE_BEST),
            Some(Twist::Double) => (2 * WIN, 2 * BEST),
            Some(Twist::Underdog) if last.contains(&player.face) => (2 * WIN, 2 * BEST),
            _ => (WIN, BEST),
        };
        let won =
            if has_won(player) { win } else { 0 } + if best.contains(&player.face) { for_best } else { 0 };
        match twist {
            Some(Twist::Pickpocket) if leaders.contains(&player.face) => {
                won - thieves.min(player.points as i32)
            }
            Some(Twist::Pickpocket) if has_won(player) => won + 1,
            _ => won,
        }
    };
    players.iter().map(gain).collect()
}
