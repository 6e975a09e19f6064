//! The list of games, and the scene that each route opens.

use super::hub::Hub;
use super::import::{File, Replacement};
use crate::games::{abduction, apples, growing_up, striker, wormhole};
use crate::gfx::{Color, Gfx};
use crate::platform::Deferred;
use crate::play::{self, Session, View};
use crate::route::{self, Route};
use crate::save::Flaw;
use crate::scene::{Context, Scene};
use crate::sim::Rules;
use crate::sim::link::Unreadable;

macro_rules! catalogue {
    ($($view:ty),+ $(,)?) => {
        /// In the order of their booths.
        pub static GAMES: &[Listing] = &[$({
            static DEFERRED: Deferred<Inside> = Deferred::new(<$view>::GAME.id, Inside::of::<$view>());
            Listing::of::<$view>(&DEFERRED)
        }),+];
        /// In the same order. Only the hub leads to these, so only the hub downloads them.
        pub static POSTERS: &[Poster] = &[$(<$view>::draw_poster),+];
    };
}

catalogue![
    striker::StrikerView,
    apples::ApplesView,
    wormhole::WormholeView,
    abduction::AbductionView,
    growing_up::GrowingUpView,
];

pub type Poster = fn(f32, &mut Gfx);

/// The front of a game's booth, which every page starts with.
pub struct Listing {
    pub id: &'static str,
    pub name: &'static str,
    pub tagline: &'static str,
    pub color: Color,
    number: u8,
    pub revision: u16,
    pub inside: &'static Deferred<Inside>,
}

/// The rest of a game, with its types erased.
pub struct Inside {
    #[cfg(test)]
    pub driver: fn() -> Box<dyn play::Driver>,
    /// Reads the game's save from a file, to replace the one in storage.
    pub read: fn(&File, &mut Context) -> Result<Replacement, Flaw>,
    open: Opener,
}

/// There is no scene for a link that makes no sense. Calling through this keeps the shared screens
/// out of the hub's download, and the hub out of every game's.
type Opener = fn(Route, &mut Context) -> Result<Box<dyn Scene>, Unreadable>;

impl Listing {
    const fn of<V: View>(inside: &'static Deferred<Inside>) -> Self {
        let game = V::GAME;
        Self {
            id: game.id,
            name: game.name,
            tagline: game.tagline,
            color: game.color,
            number: game.number,
            revision: V::Rules::REVISION,
            inside,
        }
    }
}

impl Inside {
    const fn of<V: View>() -> Self {
        Self {
            #[cfg(test)]
            driver: Session::<V>::boxed,
            read: Replacement::of_game::<V>,
            open: |route, cx| play::open(Session::<V>::boxed(), route, cx),
        }
    }
}

fn listing(route: &Route) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| match route {
        Route::Hub => false,
        Route::Game { id, .. } | Route::Daily(id) => listing.id == id,
        Route::Challenge(link) | Route::Replay(link) => listing.number == link.header.game,
    })
}

/// The route that `fragment` names, or what to tell the player if it names none.
pub fn find(fragment: &str) -> Result<Route, &'static str> {
    let route = Route::parse(fragment)?;
    match (&route, listing(&route)) {
        (Route::Game { .. } | Route::Daily(_), None) => Err(route::UNKNOWN),
        (Route::Challenge(link) | Route::Replay(link), listing)
            if listing.is_none_or(|listing| listing.revision < link.header.revision) =>
        {
            Err(route::complaint(Unreadable::Newer))
        }
        _ => Ok(route),
    }
}

/// Asking is what sets a download going, so it is worth doing before the scene is wanted.
fn opener(route: &Route) -> Option<Opener> {
    static DEFERRED: Deferred<Opener> = Deferred::new("hub", |_, cx| Ok(Box::new(Hub::new(cx))));
    match listing(route) {
        Some(listing) => listing.inside.get().map(|inside| inside.open),
        None => DEFERRED.get().copied(),
    }
}

pub fn is_ready(route: &Route) -> bool {
    opener(route).is_some()
}

/// The scene of a route that is ready, or what to tell the player.
pub fn open(route: &Route, cx: &mut Context) -> Result<Box<dyn Scene>, &'static str> {
    let open = opener(route).expect("the route is ready");
    open(route.clone(), cx).map_err(route::complaint)
}

/// The inside of every game, once all have been downloaded.
pub fn every_inside() -> Option<Vec<&'static Inside>> {
    // All are asked for before any is missed.
    GAMES.iter().map(|listing| listing.inside.get()).collect::<Vec<_>>().into_iter().collect()
}

/// An example of every kind of route, for `--help`.
pub fn examples() -> Vec<String> {
    let each = |listing: &Listing| {
        ["", "?seed=7", "/demo", "/daily"].map(|ending| format!("#/{}{ending}", listing.id))
    };
    let others = ["#/", "#/challenge/CODE", "#/replay/CODE"].map(str::to_owned);
    others.into_iter().chain(GAMES.iter().flat_map(each)).collect()
}
