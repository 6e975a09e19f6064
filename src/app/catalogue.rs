//! The list of games, and the scene that each route opens.

use super::hub::Hub;
use crate::games::{abduction, apples, growing_up, striker, wormhole};
use crate::gfx::Gfx;
use crate::play::{Demo, Game, Occasion, Play, Replay, View};
use crate::route::{self, Route};
use crate::save::{self, Flaw, Record, Saves, Standings};
use crate::scene::{Context, Scene};
use crate::sim::link::{Link, Unreadable};
use crate::sim::{Code, Rules};

/// In the order of their booths.
pub static GAMES: &[Listing] = &[
    Listing::of::<striker::StrikerView>(),
    Listing::of::<apples::ApplesView>(),
    Listing::of::<wormhole::WormholeView>(),
    Listing::of::<abduction::AbductionView>(),
    Listing::of::<growing_up::GrowingUpView>(),
];

/// A game with its types erased.
pub struct Listing {
    pub game: &'static Game,
    pub poster: fn(f32, &mut Gfx),
    pub standings: fn(&mut Saves) -> Standings,
    /// Reads a save that is not in storage, and gives its JSON as it would be stored.
    pub read: fn(&[u8]) -> Result<(Standings, String), Flaw>,
    pub revision: u16,
    /// A link of this revision with the score that its recording earns, if all of it makes sense.
    checked: fn(Link) -> Option<Link>,
    play: fn(Occasion, &mut Context) -> Box<dyn Scene>,
    demo: fn(Option<u32>, &mut Context) -> Box<dyn Scene>,
    replay: fn(Link) -> Option<Box<dyn Scene>>,
}

impl Listing {
    const fn of<V: View>() -> Self {
        Self {
            game: V::GAME,
            poster: V::draw_poster,
            standings: |saves| saves.load::<Record<V::Progress>>(V::GAME.id).standings,
            read: |bytes| {
                save::parse(bytes)
                    .map(|record: Record<V::Progress>| (record.standings.clone(), save::to_text(&record)))
            },
            revision: V::Rules::REVISION,
            checked: |link| {
                V::board(&Code::from_code(link.header.options)?)?;
                if link.recording.is_some() {
                    Replay::<V>::new(link).map(Replay::into_link)
                } else {
                    Some(link)
                }
            },
            play: |occasion, cx| Box::new(Play::<V>::new(occasion, cx)),
            demo: |seed, cx| Box::new(Demo::<V>::new(seed, cx)),
            replay: |link| Some(Box::new(Replay::<V>::new(link)?)),
        }
    }
}

fn listing(route: &Route) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| match route {
        Route::Hub => false,
        Route::Game { id, .. } | Route::Daily(id) => listing.game.id == id,
        Route::Challenge(link) | Route::Replay(link) => listing.game.number == link.header.game,
    })
}

/// The route that `fragment` names, or what to tell the player if it names none.
pub fn find(fragment: &str) -> Result<Route, &'static str> {
    let route = Route::parse(fragment)?;
    let listing = listing(&route);
    let check = |link: Link| match listing {
        Some(listing) if link.header.revision < listing.revision => Ok(link),
        Some(listing) if link.header.revision == listing.revision => {
            (listing.checked)(link).ok_or(Unreadable::Damaged)
        }
        _ => Err(Unreadable::Newer),
    };
    match route {
        Route::Game { .. } | Route::Daily(_) if listing.is_none() => Err(route::UNKNOWN),
        Route::Challenge(link) => check(link).map(Route::Challenge).map_err(route::complaint),
        Route::Replay(link) => check(link).map(Route::Replay).map_err(route::complaint),
        route => Ok(route),
    }
}

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Scene> {
    let Some(listing) = listing(&route) else { return Box::new(Hub::new(cx)) };
    let occasion = match route {
        Route::Game { demo: true, seed, .. } => return (listing.demo)(seed, cx),
        Route::Game { seed, .. } => Occasion::Free(seed),
        Route::Hub | Route::Daily(_) => Occasion::Daily,
        Route::Challenge(link) => Occasion::Challenge(link),
        // One that cannot be played back still has its score to show.
        Route::Replay(link) => {
            match (link.header.revision == listing.revision).then(|| (listing.replay)(link.clone())) {
                Some(Some(replay)) => return replay,
                _ => Occasion::Challenge(link),
            }
        }
    };
    (listing.play)(occasion, cx)
}

/// An example of every kind of route, for `--help`.
pub fn examples() -> Vec<String> {
    let each = |listing: &Listing| {
        ["", "?seed=7", "/demo", "/daily"].map(|ending| format!("#/{}{ending}", listing.game.id))
    };
    let others = ["#/", "#/challenge/CODE", "#/replay/CODE"].map(str::to_owned);
    others.into_iter().chain(GAMES.iter().flat_map(each)).collect()
}
