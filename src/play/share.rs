//! Sending a run to a friend.

use super::view::Game;
use super::{board, occasion};
use crate::gfx::palette::ORANGE;
use crate::platform::Errand;
use crate::route::Route;
use crate::scene::Context;
use crate::sim::calendar::{self, DAY};
use crate::sim::link::Link;
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const TOO_LONG: &str =
    "That run is too long for a link. The limits are an hour of play and 32,000 characters.";

pub struct Message {
    text: String,
    /// Missing if the run is past the limits.
    url: Option<String>,
}

impl Message {
    /// Of a replay if the link has a recording, and otherwise of a challenge. It is offered to the device at once.
    /// `details` are those of the run's entry, and `day` is the date whose challenge it was.
    pub fn send(game: &Game, link: Link, details: &[String], day: Option<u32>, cx: &mut Context) -> Self {
        let sender = occasion::sender(&link);
        let daily =
            day.map(|day| format!(" on the challenge for {}", calendar::date(day * DAY))).unwrap_or_default();
        let boast = game.boast.map(|boast| boast(details) + " ").unwrap_or_default();
        let (fits, is_replay) = (link.is_within_limits(), link.recording.is_some());
        let (route, dare) = if is_replay {
            (Route::Replay(link), "Watch how I did it.")
        } else {
            (Route::Challenge(link), "Can you beat it?")
        };
        let text = match (sender.score, game.boast) {
            (0, Some(_)) => format!("{boast}Play Sideshow's {}.", game.name),
            _ => format!(
                "{boast}I scored {} in Sideshow's {}{daily}. {dare}",
                board::score(&sender),
                game.name
            ),
        };
        let message = Self { text, url: fits.then(|| format!("{}{route}", cx.system.address)) };
        message.offer(cx);
        message
    }

    fn offer(&self, cx: &mut Context) {
        cx.errands.extend(self.url.clone().map(|url| Errand::Share { text: self.text.clone(), url }));
    }

    /// Says whether it is still open.
    pub fn screen(&self, game: &Game, cx: &mut Context, ui: &mut Ui) -> bool {
        let mut area = ui.dialog("Share", 310.0, 126.0 + 2.0 * (TOUCH + GAP), game.color);
        let [row, field] = [(); 2].map(|()| area.cut_bottom(TOUCH, GAP));
        if let Some(url) = &self.url {
            ui.add(Node::text(BODY.with_words_shortened(&self.text, area.w), area, BODY));
            ui.add(Node { value: url.clone(), ..Node::new(Role::Link, "Link", field, Look::Plain) });
            if ui.add(Node::button("Share again", row.column(0, 2, GAP))) {
                self.offer(cx);
            }
        } else {
            ui.add(Node::notice(TOO_LONG, area, Look::Text(BODY.color(ORANGE))));
        }
        !(ui.add(Node::primary("Back", row.column(1, 2, GAP))) || ui.back())
    }
}
