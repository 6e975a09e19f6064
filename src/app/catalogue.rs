//! The list of games, and the scene that each route opens.

use super::replacement::{File, Replacement};
use crate::fair::night::{self, Company};
use crate::fair::{self, Booth, Counter, GuestList, Hub, Showcase, Stall, Wages};
use crate::games;
use crate::platform::Deferred;
use crate::play::act::Troupe;
use crate::play::office::{Arrival, Office, OpenOffice};
use crate::play::{self, GameInfo};
use crate::route::{BadRoute, Route};
use crate::save::Flaw;
use crate::scene::{Context, Scene};
use crate::sim::link::Unreadable;

macro_rules! catalogue {
    ($($game:ident),+ $(,)?) => {
        /// In the order of their booths.
        pub static GAMES: &[Listing] = &[$({
            use games::$game::GAME;
            static DEFERRED: Deferred<GameCode> = Deferred::new(GAME.info.id, GameCode {
                #[cfg(test)]
                driver: || GAME.driver(),
                read: |file, cx| Replacement::of_game(&GAME, file, cx),
                has_mode_for: |route| GAME.driver_for(route).is_some(),
                open: |route, cx| play::open(GAME.driver_for(&route).expect("the route is ready"), route, office, cx),
            });
            Listing { info: GAME.info, code: &DEFERRED }
        }),+];
        /// Only the hub leads to these, so only the hub downloads their posters.
        static BOOTHS: &[Booth] = &[$({
            use games::$game::{EXTRAS, GAME};
            Booth {
                game: GAME.info,
                poster: GAME.poster,
                boards: GAME.boards(),
                lucky_boards: EXTRAS.lucky_boards,
                mode_names: GAME.mode_names(),
            }
        }),+];
        /// These lists are apart for the same reason: each is downloaded only with what reads it.
        pub static WAGES: &[Wages] = &[$({
            use games::$game::{EXTRAS, GAME};
            Wages { game: GAME.info.id, boards: GAME.boards(), lucky_boards: EXTRAS.lucky_boards, past: EXTRAS.past }
        }),+];
        pub static COUNTERS: &[Counter] = &[$(
            Counter { game: games::$game::GAME.info.id, missions: games::$game::EXTRAS.missions }
        ),+];
        static SHOWCASES: &[Showcase] = &[$({
            use games::$game::{EXTRAS, GAME};
            Showcase { game: GAME.info, draw: EXTRAS.showcase, missions: EXTRAS.missions }
        }),+];
        pub static TROUPES: &[Troupe] = &[$(games::$game::TROUPE),+];
        static GUEST_LISTS: &[GuestList] = &[$(games::$game::EXTRAS.guests),+];
    };
}

catalogue![striker, apples, wormhole, abduction, growing_up];

/// What every page knows of a game.
pub struct Listing {
    pub info: GameInfo,
    pub code: &'static Deferred<GameCode>,
}

/// The rest of a game, which is downloaded when it is first wanted.
pub struct GameCode {
    #[cfg(test)]
    pub driver: fn() -> Box<dyn play::GameDriver>,
    /// Reads the game's save from a file, to replace the one in storage.
    pub read: fn(&File, &mut Context) -> Result<Replacement, Flaw>,
    /// Whether the mode that a route leads to is here too. It may be a download of its own.
    has_mode_for: fn(&Route) -> bool,
    open: Opener,
}

/// There is no scene for a link that makes no sense. Calling through this keeps the shared screens
/// out of the hub's download, and the hub out of every game's.
type Opener = fn(Route, &mut Context) -> Result<Box<dyn Scene>, Unreadable>;

pub fn leads_to(game: &GameInfo, route: &Route) -> bool {
    match route {
        Route::Hub | Route::Prizes => false,
        Route::Game { id, .. } | Route::Daily(id) => game.id == id,
        Route::Challenge(link) | Route::Replay(link) => game.number == link.header.game,
    }
}

fn listing(route: &Route) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| leads_to(&listing.info, route))
}

pub fn game(id: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| listing.info.id == id)
}

fn is_night(route: &Route) -> bool {
    leads_to(&night::INFO, route)
}

/// The route that `fragment` names, if its game exists.
pub fn find(fragment: &str) -> Result<Route, BadRoute> {
    let route = Route::parse(fragment)?;
    match (&route, listing(&route)) {
        _ if is_night(&route) => Ok(route),
        (Route::Game { .. } | Route::Daily(_), None) => Err(BadRoute::Unknown),
        (Route::Challenge(_) | Route::Replay(_), None) => Err(BadRoute::Link(Unreadable::Newer)),
        _ => Ok(route),
    }
}

/// Asking is what sets a download going, so it is worth doing before the scene is wanted.
fn opener(route: &Route) -> Option<Opener> {
    match listing(route) {
        Some(listing) => listing.code.get().filter(|code| (code.has_mode_for)(route)).map(|code| code.open),
        None if is_night(route) => big_top(),
        None if *route == Route::Prizes => stall(),
        None => hub(),
    }
}

fn hub() -> Option<Opener> {
    static DEFERRED: Deferred<Opener> =
        Deferred::new("hub", |_, cx| Ok(Box::new(Hub::new(BOOTHS, WAGES, guest_lists, cx))));
    DEFERRED.get().copied()
}

fn guest_lists() -> Option<&'static [GuestList]> {
    static DEFERRED: Deferred<fn() -> &'static [GuestList]> = Deferred::new("guests", || GUEST_LISTS);
    DEFERRED.get_in_background().map(|lists| lists())
}

fn big_top() -> Option<Opener> {
    static DEFERRED: Deferred<Opener> = Deferred::new("night", |route, cx| {
        night::open(route, Company { troupes: TROUPES, wages: WAGES }, cx)
    });
    DEFERRED.get().copied()
}

fn stall() -> Option<Opener> {
    static DEFERRED: Deferred<Opener> =
        Deferred::new("prizes", |_, cx| Ok(Box::new(Stall::new(SHOWCASES, WAGES, cx))));
    DEFERRED.get().copied()
}

fn office(arrival: &Arrival, cx: &mut Context) -> Option<Box<dyn Office>> {
    static DEFERRED: Deferred<OpenOffice> =
        Deferred::new("office", |arrival, cx| fair::open_office(arrival, COUNTERS, WAGES, cx));
    DEFERRED.get_in_background()?(arrival, cx)
}

pub fn is_ready(route: &Route) -> bool {
    opener(route).is_some()
}

/// The scene of a route that is ready.
pub fn open(route: &Route, cx: &mut Context) -> Result<Box<dyn Scene>, BadRoute> {
    let open = opener(route).expect("the route is ready");
    open(route.clone(), cx).map_err(BadRoute::Link)
}

/// The code of every game, once all have been downloaded.
pub fn every_game() -> Option<Vec<&'static GameCode>> {
    // All are asked for before any is missed.
    let asked: Vec<_> = GAMES.iter().map(|listing| listing.code.get()).collect();
    asked.into_iter().collect()
}

/// An example of every kind of route, for `--help`.
pub fn examples() -> Vec<String> {
    let each = |listing: &Listing| {
        ["", "?seed=7", "?mode=classic", "/demo", "/daily"]
            .map(|ending| format!("#/{}{ending}", listing.info.id))
    };
    let others = [
        "#/",
        "#/prizes",
        "#/night",
        "#/night/demo",
        "#/night/daily",
        "#/striker?mode=circuit",
        "#/apples?mode=harvest",
        "#/challenge/CODE",
        "#/replay/CODE",
    ]
    .map(str::to_owned);
    others.into_iter().chain(GAMES.iter().flat_map(each)).collect()
}
