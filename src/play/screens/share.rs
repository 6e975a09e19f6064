//! Sending a run to a friend.

use super::board::{self, marked};
use super::card::Card;
use super::sheet::Sheet;
use crate::play::driver::{About, ModeDriver};
use crate::route::Route;
use crate::save::Entry;
use crate::scene::{Context, date_of_day};
use crate::sim::link::Link;
use crate::text::{Text, sentences, text};

pub struct Message {
    pub card: Card,
    pub sheet: Sheet,
}

impl Message {
    /// Of a replay if the link has a recording, and otherwise of a challenge.
    /// `details` are those of the run's entry, and `day` is the date whose challenge it was.
    pub fn send(
        mode: &dyn ModeDriver,
        link: Link,
        details: &[String],
        day: Option<u32>,
        cx: &mut Context,
    ) -> Self {
        let about = *mode.about();
        let options = link.header.options;
        let entry = Entry { details: details.to_vec(), ..board::sender(&link) };
        let medal = mode.board(options).and_then(|board| about.mode.board(board).goals.won(&entry));
        let words = words(&about, &link, details, day);
        let fits = link.is_within_limits();
        let route = if link.recording.is_some() { Route::Replay(link) } else { Route::Challenge(link) };
        let sheet = Sheet::send(about.game.id, words, fits.then_some(route), cx);
        Self { card: Card { about, options, entry, medal }, sheet }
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
        Some(day) => text!(share::scored_daily, score, game, date = date_of_day(day)),
        None => text!(share::scored, score, game),
    };
    let dare = if link.recording.is_some() { text!(share::watch) } else { text!(share::dare) };
    sentences([boast, scored, dare])
}
