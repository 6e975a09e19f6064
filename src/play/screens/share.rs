//! Sending a run to a friend.

use super::board::marked;
use super::common::Pick;
use crate::gfx::Color;
use crate::gfx::palette::ORANGE;
use crate::platform::Errand;
use crate::play::driver::About;
use crate::route::Route;
use crate::scene::Context;
use crate::sim::calendar::{self, DAY};
use crate::sim::link::Link;
use crate::text::{Text, sentences, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

pub struct Message {
    words: Text,
    /// Missing if the run is past the limits.
    url: Option<String>,
}

impl Message {
    /// Of a replay if the link has a recording, and otherwise of a challenge. It is offered to the device at once.
    /// `details` are those of the run's entry, and `day` is the date whose challenge it was.
    pub fn send(about: &About, link: Link, details: &[String], day: Option<u32>, cx: &mut Context) -> Self {
        let words = words(about, &link, details, day);
        let fits = link.is_within_limits();
        let route = if link.recording.is_some() { Route::Replay(link) } else { Route::Challenge(link) };
        let message = Self { words, url: fits.then(|| format!("{}{route}", cx.system.address)) };
        message.offer(cx);
        message
    }

    fn offer(&self, cx: &mut Context) {
        if let Some(url) = &self.url {
            cx.errands.push(Errand::Share { text: self.words.to_string(), url: url.clone() });
        }
    }

    pub fn screen(&self, color: Color, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let mut area = ui.dialog(text!(share::title), 310.0, 126.0 + 2.0 * (TOUCH + GAP), color);
        let row = area.cut_bottom(TOUCH, GAP);
        let field = area.cut_bottom(TOUCH, GAP);
        if let Some(url) = &self.url {
            ui.add(Node::text(BODY.with_words_shortened(&self.words, area.w), area, BODY));
            ui.add(Node {
                value: url.clone(),
                ..Node::new(Role::Link, text!(share::link), field, Look::Plain)
            });
            if ui.add(Node::button(text!(share::again), row.column(0, 2, GAP))) {
                self.offer(cx);
            }
        } else {
            let words = text!(share::too_long);
            ui.add(Node::notice(words, area, Look::Text(BODY.color(ORANGE))));
        }
        ui.pick([(Node::primary(text!(common::back), row.column(1, 2, GAP)), Pick::Close)])
    }
}

fn words(about: &About, link: &Link, details: &[String], day: Option<u32>) -> Text {
    let game = (about.game.name)();
    let boast = about.mode.shared_details.as_ref().map(|shared| (shared.boast)(details)).unwrap_or_default();
    if link.header.score == 0 && !boast.is_empty() {
        return sentences([boast, text!(share::play, game)]);
    }
    let score = marked(link.header.score, link.header.assisted);
    let scored = match day {
        Some(day) => text!(share::scored_daily, score, game, date = calendar::date(day * DAY)),
        None => text!(share::scored, score, game),
    };
    let dare = if link.recording.is_some() { text!(share::watch) } else { text!(share::dare) };
    sentences([boast, scored, dare])
}
