//! What every game has, written once: start screen, clock, pause, results, top tens, sharing and demo.
//!
//! A game supplies its [`Rules`](crate::sim::Rules) and a [`View`]. A [`Session`] joins the two, and [`open`]
//! makes a scene of that.

mod board;
mod clock;
mod demo;
mod driver;
mod friends;
mod interruption;
mod lag;
mod occasion;
mod pause;
mod question;
mod replay;
mod results;
mod scene;
mod session;
mod share;
mod start;
mod top_ten;
mod view;

pub use board::{counted, marked, score as marked_score};
pub use driver::Driver;
pub use question::question;
pub use session::{Session, link_to};
pub use share::Message;
pub use view::{Ending, Game, Menu, Overtaken, Request, Reset, View};

use crate::gfx::Rect;
use crate::route::Route;
use crate::scene::{Context, Scene};
use crate::sim::link::Unreadable;
use crate::ui::theme::{GAP, TOUCH};
use demo::Demo;
use driver::Terms;
use occasion::Occasion;
use replay::Replay;
use scene::Play;

/// How long a screen that arrives unasked ignores input, so that a last press cannot dismiss it.
pub const DEAF_SECONDS: f32 = 0.7;

/// What the player picked from one of the shared screens.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Play,
    Restart,
    Reset(Reset),
    Resume,
    Encore,
    /// Back to the start screen.
    Menu,
    TopTen,
    Settings,
    Leave,
    Watch,
    RaceGhost,
}

/// The corner that games must leave free for the pause button.
pub fn pause_corner(screen: Rect) -> Rect {
    Rect::new(screen.w - GAP - TOUCH, GAP, TOUCH, TOUCH)
}

/// The scene for a route to this game, unless it is a link that makes no sense.
pub fn open(driver: Box<dyn Driver>, route: Route, cx: &mut Context) -> Result<Box<dyn Scene>, Unreadable> {
    let is_replay = matches!(route, Route::Replay(_));
    let occasion = match route {
        Route::Game { demo: true, seed, .. } => return Ok(Box::new(Demo::new(driver, seed, cx))),
        Route::Game { seed, .. } => Occasion::Free(seed),
        Route::Hub | Route::Daily(_) => Occasion::Daily(cx.today()),
        Route::Challenge(link) | Route::Replay(link) => match link.recording {
            _ if link.header.revision < driver.revision() => Occasion::Outdated(link),
            _ if driver.board(Terms::Coded(link.header.options)).is_none() => {
                return Err(Unreadable::Damaged);
            }
            None if !driver.can_score(&link) => return Err(Unreadable::Impossible),
            None => Occasion::Challenge(link),
            Some(_) => {
                let replay = Replay::new(driver.stranger(), link).ok_or(Unreadable::Damaged)?;
                if is_replay {
                    return Ok(Box::new(replay));
                }
                Occasion::Challenge(replay.link)
            }
        },
    };
    Ok(Box::new(Play::new(driver, occasion, cx)))
}
