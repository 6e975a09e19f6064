//! Friends' runs that come by link, in a game that puts them on its scoreboard.

use super::board;
use super::driver::{Driver, Terms};
use super::occasion;
use crate::save::{Entry, Settings, Standings};
use crate::scene::Context;
use crate::sim::link::Link;

/// Enters the run that a link tells of, once, and gives the standings if that has changed them.
pub fn welcome(
    link: &Link,
    standings: &Standings,
    driver: &mut dyn Driver,
    cx: &mut Context,
) -> Option<Standings> {
    let guest = Entry { details: driver.unpack_details(&link.extra)?, ..occasion::sender(link) };
    let is_guest = |entry: &&Entry| entry.is_same_run(&guest);
    let own = standings.entries(driver.board(Terms::Standard)?);
    if guest.score == 0 || own.iter().any(|entry| is_guest(&entry)) {
        return None;
    }
    if let Some(known) = standings.friends.entries().iter().find(is_guest) {
        // It may have been sent once before its sender typed a name, and again after.
        let is_named = guest.name != Settings::seat_name(0) && guest.name != known.name;
        return is_named
            .then(|| driver.save(cx, &mut |standings| _ = standings.friends.rename(known, &guest.name)));
    }
    let mut is_placed = false;
    let standings = driver.save(cx, &mut |standings| is_placed = standings.friends.enter(guest.clone()));
    let fate = if is_placed { "is on your scoreboard" } else { "did not make your friends' top ten" };
    let child = (driver.game().describe)(&guest.details);
    cx.notices.push(format!("From {}: {child} {fate}.", board::short_name(&guest.name)));
    Some(standings)
}
