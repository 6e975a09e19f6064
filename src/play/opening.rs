//! From a route to the scene that it opens.

use super::demo::Demo;
use super::driver::GameDriver;
use super::occasion::Occasion;
use super::office::OpenOffice;
use super::replay::Replay;
use super::visit::Visit;
use crate::route::Route;
use crate::scene::{Context, Scene};
use crate::sim::link::{Link, Unreadable};
use crate::text::text;

/// The scene for a route to this game, unless it is a link that makes no sense.
pub fn open(
    game: Box<dyn GameDriver>,
    route: Route,
    office: OpenOffice,
    cx: &mut Context,
) -> Result<Box<dyn Scene>, Unreadable> {
    let first =
        || game.latest(game.infos()[0].id).expect("a route that names no other mode leads to the first");
    let (mode, occasion) = match route {
        Route::Game { demo, mode, seed, .. } => {
            match mode.map_or_else(|| Some(first()), |id| game.latest(&id)) {
                Some(mode) if demo => return Ok(Box::new(Demo::new(mode, seed, cx))),
                Some(mode) => (mode, Occasion::Free(seed)),
                None => {
                    let name = (first().about().game.name)();
                    cx.notices.push(text!(routes::unknown_mode, name));
                    (first(), Occasion::Free(seed))
                }
            }
        }
        Route::Hub | Route::Prizes | Route::Daily(_) => (first(), Occasion::Daily(cx.today())),
        Route::Challenge(link) => return open_link(game, link, false, office, cx),
        Route::Replay(link) => return open_link(game, link, true, office, cx),
    };
    Ok(Box::new(Visit::new(game, mode, occasion, office, cx)))
}

fn open_link(
    game: Box<dyn GameDriver>,
    link: Link,
    is_replay: bool,
    office: OpenOffice,
    cx: &mut Context,
) -> Result<Box<dyn Scene>, Unreadable> {
    let header = link.header;
    let mode = game.mode_for(header.setup()).filter(|mode| mode.about().revision >= header.revision);
    let mode = mode.ok_or(Unreadable::Newer)?;
    let occasion = match link.recording {
        _ if header.revision < mode.about().revision => {
            // All that is played from here is a new run.
            let latest = game.latest(mode.about().mode.id).unwrap_or(mode);
            return Ok(Box::new(Visit::new(game, latest, Occasion::Outdated(link), office, cx)));
        }
        _ if mode.board(header.options).is_none() => return Err(Unreadable::Damaged),
        None if !mode.can_score(header.options, header.score) => return Err(Unreadable::Impossible),
        None => Occasion::Challenge(link),
        Some(_) => {
            let replay = Replay::new(mode.clone(), link).ok_or(Unreadable::Damaged)?;
            if is_replay {
                return Ok(Box::new(replay));
            }
            Occasion::Challenge(replay.link)
        }
    };
    Ok(Box::new(Visit::new(game, mode, occasion, office, cx)))
}
