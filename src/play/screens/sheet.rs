//! The screen that offers a picture and a link for sharing.

use super::common::{Edge, veil};
use crate::gfx::palette::ORANGE;
use crate::gfx::{Gfx, Rect};
use crate::platform::Errand;
use crate::route::Route;
use crate::scene::{Context, Picture};
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const BUTTON: f32 = 48.0;
const LEAST_HEIGHT_FOR_NOTICE: f32 = 420.0;

pub struct Sheet {
    /// Its id, for the picture's file name.
    game: &'static str,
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

impl Sheet {
    /// The scene is then asked to draw the picture.
    pub fn send(game: &'static str, words: Text, route: Option<Route>, cx: &mut Context) -> Self {
        let sheet = Self { game, words, url: route.map(|route| format!("{}{route}", cx.system.address)) };
        cx.picture = Picture::Wanted;
        // Where the picture can go too, a share sheet now would hide that choice.
        if !cx.system.can_share_files {
            sheet.offer_link(cx);
        }
        sheet
    }

    fn offer_link(&self, cx: &mut Context) {
        if let Some(url) = &self.url {
            cx.errands.push(Errand::Share { text: self.words.to_string(), url: url.clone() });
        }
    }

    fn offer_picture(&self, cx: &mut Context) {
        let name = format!("sideshow-{}.png", self.game);
        cx.errands.push(if cx.system.can_share_files {
            Errand::SharePicture { name, text: self.words.to_string(), url: self.url.clone() }
        } else {
            Errand::SavePicture { name }
        });
    }

    /// Says whether the player has pressed `Back`.
    pub fn screen(&self, cx: &mut Context, ui: &mut Ui) -> bool {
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
        ui.add(Node::icon(text!(common::back), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)))
    }

    /// `picture` fills the screen, and keeps what matters within the room that it is given.
    pub fn draw(gfx: &mut Gfx, picture: impl FnOnce(Rect, &mut Gfx)) {
        let Areas { card, controls } = Areas::new(gfx.screen());
        picture(card, gfx);
        if !gfx.screen().is_tall() {
            veil(Edge::RightOf(controls.x - 50.0), 60.0, gfx);
        }
    }
}
