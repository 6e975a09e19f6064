//! The list of games, and the scene that each route opens.

use super::hub::Hub;
use crate::games;
use crate::gfx::Gfx;
use crate::play::{Demo, Game, Play, View};
use crate::route::{self, Route};
use crate::save::{Entry, Record, Saves};
use crate::scene::{Context, Scene};

/// In the order of their booths.
pub static GAMES: &[Listing] = &[
    Listing::of::<games::striker::StrikerView>(),
    Listing::of::<games::apples::ApplesView>(),
    Listing::of::<games::wormhole::WormholeView>(),
    Listing::of::<games::abduction::AbductionView>(),
    Listing::of::<games::growing_up::GrowingUpView>(),
];

/// A game with its types erased.
pub struct Listing {
    pub game: &'static Game,
    pub poster: fn(f32, &mut Gfx),
    pub best: fn(&mut Saves) -> Option<Entry>,
    play: fn(Option<u32>, &mut Context) -> Box<dyn Scene>,
    demo: fn(Option<u32>, &mut Context) -> Box<dyn Scene>,
}

impl Listing {
    const fn of<V: View>() -> Self {
        Self {
            game: V::GAME,
            poster: V::draw_poster,
            best: |saves| saves.load::<Record<V::Progress>>(V::GAME.id).best().cloned(),
            play: |seed, cx| Box::new(Play::<V>::new(seed, cx)),
            demo: |seed, cx| Box::new(Demo::<V>::new(seed, cx)),
        }
    }
}

fn listing(id: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| listing.game.id == id)
}

/// The route that `fragment` names, or what to tell the player if it names none.
pub fn find(fragment: &str) -> Result<Route, &'static str> {
    match Route::parse(fragment)? {
        Route::Game { id, .. } if listing(&id).is_none() => Err(route::UNKNOWN),
        route => Ok(route),
    }
}

pub fn open(route: &Route, cx: &mut Context) -> Box<dyn Scene> {
    if let Route::Game { id, demo, seed } = route
        && let Some(listing) = listing(id)
    {
        return if *demo { (listing.demo)(*seed, cx) } else { (listing.play)(*seed, cx) };
    }
    Box::new(Hub::new(cx))
}

/// An example of every kind of route, for `--help`.
pub fn examples() -> Vec<String> {
    let each =
        |listing: &Listing| ["", "?seed=7", "/demo"].map(|ending| format!("#/{}{ending}", listing.game.id));
    std::iter::once(Route::Hub.to_string()).chain(GAMES.iter().flat_map(each)).collect()
}
