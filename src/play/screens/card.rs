//! The picture of a result that goes to a friend: the game's art, the medal, the score and the name.

use super::board::{marked, short_details};
use super::common::{Edge, veil};
use super::medal;
use crate::gfx::palette::{GOLD, LILAC};
use crate::gfx::{Align, Gfx, Pose, Rect, TextStyle, vec2};
use crate::play::contract::Medal;
use crate::play::driver::{About, MenuDriver};
use crate::save::Entry;
use crate::text::{player_name, text};
use crate::ui::Layout;
use crate::ui::theme::{BODY, GAP, HEADING, READING};

const CAPTION_HEIGHT: f32 = 132.0;

pub struct Card {
    pub about: About,
    /// The code of the run's options.
    pub options: u32,
    pub entry: Entry,
    pub medal: Option<Medal>,
}

impl Card {
    /// The art fills the screen, and the rest stays within `area`.
    pub fn draw(&self, menu: &dyn MenuDriver, mut area: Rect, gfx: &mut Gfx) {
        let caption = area.cut_bottom(CAPTION_HEIGHT, 0.0).centred(344.0, CAPTION_HEIGHT);
        let heading = area.cut_top(58.0, 0.0);
        menu.draw(self.options, area, gfx);
        menu.draw_keepsake(&self.entry.details, area, gfx);
        veil(Edge::Above(heading.bottom() + 14.0), 60.0, gfx);
        veil(Edge::Below(caption.y - 24.0), 64.0, gfx);
        let name = (self.about.game.name)();
        gfx.text(&text!(hub::sign), heading.center() - vec2(0.0, 16.0), READING.size(14.0).color(LILAC));
        gfx.text(&name, heading.center() + vec2(0.0, 10.0), HEADING.shrunk_to(&name, heading.w));
        self.caption(caption, gfx);
    }

    fn caption(&self, mut area: Rect, gfx: &mut Gfx) {
        let Self { about, entry, .. } = self;
        let pose = Pose::fitting(medal::EXTENT, area.cut_left(124.0, GAP));
        medal::rays(pose.at, 130.0, f32::from(self.medal.is_some()), 0.0, gfx);
        medal::draw(self.medal, about.game.color, about.mode.emblem, pose, gfx);

        let mut line = |words: &str, height: f32, style: TextStyle| {
            let row = area.cut_top(height, 0.0);
            let style = style.align(Align::Left).shrunk_to(words, row.w);
            gfx.text(&style.shortened(words, row.w), vec2(row.x, row.center().y), style);
        };
        line(&player_name(&entry.name), 34.0, READING.size(24.0).outlined(2.0));
        // A portrait from the first release may have no score.
        if entry.score > 0 || about.mode.shared_details.is_none() {
            line(&marked(entry.score, entry.assisted), 56.0, HEADING.size(58.0).outlined(4.0));
            line(&(about.mode.score_name)(), 20.0, READING.size(17.0).color(GOLD));
        }
        line(&short_details(about.mode, &entry.details), 20.0, BODY.size(15.0).color(LILAC));
    }
}
