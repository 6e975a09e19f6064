//! What a game gives the fair beyond its booth. Each field is downloaded only by the part of the fair that uses it.

use crate::gfx::{Art, Gfx};
use crate::json::Json;
use crate::save::Standings;
use crate::text::Text;

pub struct Extras {
    pub missions: Missions,
    /// The ids of any boards that luck decides. A run for one pays a flat rate.
    pub lucky_boards: &'static [&'static str],
    /// Shows the prize that the game has in use, this many seconds into an animation. It keeps within x from -100 to
    /// 100, and y from -170 to 0.
    pub showcase: fn(f32, &mut Gfx),
    /// Those whom the player's scores have brought to the hub.
    pub guests: fn(&Standings) -> Vec<Guest>,
    pub past: Past,
}

#[derive(Clone, Copy)]
pub struct Missions {
    /// A list of [`Mission`](super::Mission)s, in the order in which they open.
    pub json: &'static str,
    /// From a mission's id and its goal.
    pub words: fn(&str, u32) -> Text,
}

pub struct Guest {
    pub name: Text,
    /// With its origin at the feet.
    pub art: Art,
    /// The scale at which it is as tall as other fairgoers.
    pub size: f32,
}

/// How long the play in a save took, for a player who has records from before there were tickets.
#[derive(Clone, Copy)]
pub struct Past {
    /// The seconds of a run that has this score on the board with this id.
    pub run_seconds: fn(&str, u32) -> u32,
    /// The seconds of any play that the record tells of and the boards do not. It is given the record as JSON, so that
    /// it needs none of the game's code.
    pub other_seconds: fn(&Json) -> u32,
}
