//! Sending a run to a friend.

use super::board::{self, marked};
use super::card::Card;
use super::common::{Edge, Pick, veil};
use crate::gfx::palette::ORANGE;
use crate::gfx::{Gfx, Rect};
use crate::platform::Errand;
use crate::play::driver::{About, MenuDriver, ModeDriver};
use crate::route::Route;
use crate::save::Entry;
use crate::scene::{Context, Picture};
use crate::sim::calendar::{self, DAY};
use crate::sim::link::Link;
use crate::text::{Text, sentences, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const BUTTON: f32 = 48.0;
const LEAST_HEIGHT_FOR_NOTICE: f32 = 420.0;

pub struct Message {
    pub card: Card,
    words: Text,
    /// Missing if the run is past the limits.
    url: Option<String>,
}

struct Areas {
    card: Rect,
    controls: Rect,
}

impl Areas {
    fn new(screen: Rect) -> Self {
        let mut card = screen.inset(GAP);
        // The notice that the link has been copied comes here, and would cover the game's name.
        if screen.h > LEAST_HEIGHT_FOR_NOTICE {
            card.cut_top(TOUCH, 0.0);
        }
        let controls = if screen.is_tall() {
            let height = TOUCH + BUTTON + GAP;
            card.cut_bottom(height, GAP).centred(344.0, height)
        } else {
            card = card.centred(720.0, 480.0);
            card.cut_right(240.0, 3.0 * GAP).centred(240.0, TOUCH + 2.0 * (BUTTON + GAP))
        };
        Self { card, controls }
    }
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
        let url = fits.then(|| format!("{}{route}", cx.system.address));
        let message = Self { card: Card { about, options, entry, medal }, words, url };
        cx.picture = Picture::Wanted;
        // Where the picture can go too, a share sheet now would hide that choice.
        if !cx.system.can_share_files {
            message.offer_link(cx);
        }
        message
    }

    fn offer_link(&self, cx: &mut Context) {
        if let Some(url) = &self.url {
            cx.errands.push(Errand::Share { text: self.words.to_string(), url: url.clone() });
        }
    }

    fn offer_picture(&self, cx: &mut Context) {
        let name = format!("sideshow-{}.png", self.card.about.game.id);
        cx.errands.push(if cx.system.can_share_files {
            Errand::SharePicture { name, text: self.words.to_string(), url: self.url.clone() }
        } else {
            Errand::SavePicture { name }
        });
    }

    pub fn screen(&self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        ui.title(text!(share::title));
        let Areas { card, mut controls } = Areas::new(ui.screen());
        ui.add(Node::described(self.words.clone(), card).id("words"));
        let field = controls.cut_top(TOUCH, GAP);
        let grid = if ui.screen().is_tall() { (2, 1) } else { (1, 2) };
        match &self.url {
            Some(url) => {
                ui.add(Node {
                    value: url.clone(),
                    ..Node::new(Role::Link, text!(share::link), field, Look::Plain)
                });
                if ui.add(
                    Node::button(text!(share::share_link), controls.cell(1, grid, GAP)).sign(&icons::LINK),
                ) {
                    self.offer_link(cx);
                }
            }
            None => {
                let room = Rect { y: field.y - 12.0, h: field.h + 16.0, ..field };
                ui.add(Node::notice(text!(share::too_long), room, Look::Text(BODY.size(14.0).color(ORANGE))));
            }
        }
        let label =
            if cx.system.can_share_files { text!(share::share_picture) } else { text!(share::save_picture) };
        let picture = Node::primary(label, controls.cell(0, grid, GAP)).sign(&icons::PICTURE);
        if ui.add(picture.enabled(cx.picture == Picture::Ready)) {
            self.offer_picture(cx);
        }
        ui.pick([(
            Node::icon(text!(common::back), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)),
            Pick::Close,
        )])
    }

    pub fn draw(&self, menu: &dyn MenuDriver, gfx: &mut Gfx) {
        let Areas { card, controls } = Areas::new(gfx.screen());
        self.card.draw(menu, card, gfx);
        if !gfx.screen().is_tall() {
            veil(Edge::RightOf(controls.x - 50.0), 60.0, gfx);
        }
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
