//! The bandstand's programme.

use crate::audio::{Songbook, Sound};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::platform::Deferred;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

/// Every tune in the fair.
struct Programme {
    book: &'static Songbook,
    title: fn(&str) -> Text,
}

static EVERY_TUNE: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/every-tune.json")));
static DEFERRED: Deferred<Programme> =
    Deferred::new("tunes", Programme { book: &EVERY_TUNE, title: |name| text!(tunes::title[name]) });

/// The bandstand's choice among the tunes that have been heard. Gives any other that the player asks for.
pub fn choose_tune(
    heard: &[&str],
    is_skipped: bool,
    mut row: Rect,
    cx: &Context,
    ui: &mut Ui,
) -> Option<Sound> {
    let Some(Programme { book, title }) = DEFERRED.get_in_background() else {
        ui.add(Node::text(text!(waiting::one_moment), row, READING.outlined(2.0)));
        return None;
    };
    let tunes: Vec<_> = book.names().filter(|name| heard.contains(name)).collect();
    let playing = tunes.iter().position(|name| Some(*name) == cx.audio.music.map(Sound::name)).unwrap_or(0);
    let before =
        Node::icon(text!(tunes::previous), &icons::BACK, row.cut_left(TOUCH, 4.0).centred(TOUCH, TOUCH));
    let words =
        text!(tunes::playing, title = title(tunes[playing]), number = playing + 1, tunes = tunes.len());
    let style = READING.size(17.0).color(GOLD).shrunk_to(&words, row.w - 14.0);
    ui.add(Node::new(Role::Text, words, row.centred(row.w, TOUCH), Look::Badge(style)));
    let step = if ui.add(before) { tunes.len() - 1 } else { is_skipped.then_some(1)? };
    let chosen = tunes[(playing + step) % tunes.len()];
    ui.announce(title(chosen));
    Some(book.sound(chosen))
}
