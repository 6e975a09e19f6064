//! Friends' runs that come by link, in a mode that puts them on its scoreboard.

use super::driver::{GameDriver, ModeDriver};
use super::screens::{sender, short_details, short_name};
use crate::save::{Entry, Settings, Standings};
use crate::scene::Context;
use crate::sim::link::Link;
use crate::text::text;

/// Enters the run that a link tells of, once, and gives the standings if that has changed them.
pub fn welcome(
    link: &Link,
    standings: &Standings,
    game: &mut dyn GameDriver,
    mode: &dyn ModeDriver,
    cx: &mut Context,
) -> Option<Standings> {
    let about = mode.about();
    let guest = Entry { details: about.mode.unpack(&link.extra)?, ..sender(link) };
    let is_guest = |entry: &&Entry| entry.is_same_run(&guest);
    let board = mode.board(link.header.options)?;
    let own = standings.entries(board);
    if guest.score == 0 || own.iter().any(|entry| is_guest(&entry)) {
        return None;
    }
    if let Some(known) = standings.friends(board).iter().find(is_guest) {
        // It may have been sent once before its sender typed a name, and again after.
        let is_named = guest.name != Settings::seat_name(0) && guest.name != known.name;
        return is_named.then(|| {
            game.save(cx, &mut |standings| _ = standings.friends_mut(board).rename(known, &guest.name))
        });
    }
    let mut is_placed = false;
    let standings =
        game.save(cx, &mut |standings| is_placed = standings.friends_mut(board).enter(guest.clone()));
    let name = short_name(&guest.name);
    let details = short_details(about.mode, &guest.details);
    cx.notices.push(if is_placed {
        text!(play::friend_placed, name, details)
    } else {
        text!(play::friend_not_placed, name, details)
    });
    Some(standings)
}
