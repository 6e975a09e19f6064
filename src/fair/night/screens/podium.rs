//! The end of a party's night: the podium under fireworks, and everyone's title.

use super::{BUTTON, Pick, halves, last_row};
use crate::fair::fireworks;
use crate::fair::night::SOUNDS;
use crate::fair::night::seat::Seat;
use crate::fair::ticket::Spool;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, NIGHT};
use crate::gfx::{Align, Color, Fill, Gfx, Pose, Rect, TextStyle, Vec2, fairground, vec2};
use crate::play::DEAF_SECONDS;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const METALS: [Color; 4] =
    [GOLD, Color::from_hex(0xc9d0ee), Color::from_hex(0xe39558), Color::from_hex(0x7d6bc0)];
/// In the podium's own units, for each place.
const STEP_HEIGHTS: [f32; 4] = [96.0, 70.0, 52.0, 34.0];
const STEP_WIDTH: f32 = 92.0;
const BANG_SECONDS: f32 = 0.9;
const MOST_BANGS: f32 = 8.0;
const SPOOL: f32 = 34.0;

/// One player's part in it.
pub struct Placing {
    pub seat: Seat,
    pub points: u32,
    pub title: Text,
    /// What they did to earn the title.
    pub deed: Text,
    /// The nights that they have won, with this one.
    pub wins: u32,
}

pub struct Podium {
    /// Best first.
    pub placings: Vec<Placing>,
    pub tickets: u32,
    /// A demo wins no tickets.
    pub spool: Option<Spool>,
}

impl Podium {
    pub fn headline(&self) -> Text {
        text!(night::winner, name = self.placings[0].seat.name)
    }

    fn row_height(&self, screen: Rect) -> f32 {
        let room = if screen.is_tall() {
            0.36 * screen.h
        } else {
            screen.h - 2.0 * GAP - SPOOL - BUTTON - 2.0 * GAP
        };
        (room / self.placings.len() as f32).min(48.0)
    }

    fn areas(&self, screen: Rect) -> (Rect, Rect) {
        halves(screen, self.row_height(screen) * self.placings.len() as f32 + SPOOL + BUTTON + 2.0 * GAP)
    }

    pub fn screen(&mut self, age: f32, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let (picture, mut area) = self.areas(ui.screen());
        ui.title(text!(night::podium));
        let bangs = |age: f32| (age / BANG_SECONDS).min(MOST_BANGS) as u32;
        if bangs(age) > bangs(age - cx.seconds) {
            cx.audio.play(SOUNDS.sound("bang").transposed(bangs(age) as i32 % 3));
        }
        ui.add(Node::described(self.headline(), picture).id("headline"));
        let buttons = area.cut_bottom(BUTTON, GAP);
        let spool = area.cut_bottom(SPOOL, GAP);
        for (place, placing) in self.placings.iter().enumerate() {
            let Placing { seat, points, title, deed, wins } = placing;
            let row = area.row(place, self.placings.len(), 2.0);
            let words = text!(night::placing, name = seat.name, count = points, title, deed, wins);
            ui.add(Node::new(Role::Text, words, row, Look::Unpainted).numbered("placing", place));
        }
        if let Some(tickets) = &mut self.spool {
            tickets.declare(self.tickets, spool, cx, ui);
        }
        last_row(text!(night::another), false, age >= DEAF_SECONDS, buttons, ui)
    }

    pub fn draw(&self, age: f32, gfx: &mut Gfx) {
        let (picture, mut list) = self.areas(gfx.screen());
        list.cut_bottom(SPOOL + BUTTON + 2.0 * GAP, 0.0);
        self.draw_in(picture, list, age, gfx);
    }

    /// For sharing. The scenery fills the screen, and the rest keeps within `area`.
    pub fn draw_card(&self, mut area: Rect, gfx: &mut Gfx) {
        let list = area
            .cut_bottom((0.45 * area.h).min(40.0 * self.placings.len() as f32), GAP)
            .centred(344.0, area.h);
        self.draw_in(area, list, 30.0, gfx);
    }

    fn draw_in(&self, mut picture: Rect, list: Rect, age: f32, gfx: &mut Gfx) {
        let count = self.placings.len();
        let headline = picture.cut_top((0.2 * picture.h).min(64.0), 0.0);
        let size = (picture.w / (STEP_WIDTH * count as f32)).min(picture.h / 235.0).min(1.45);
        let base = Pose::at(picture.center().x, picture.bottom()).size(size);
        fairground::backdrop(gfx, base.at.y - 30.0 * size, 0.55, age);
        for shell in 0..5 {
            let clock = gfx.idle(age) / 2.2 + 0.5 + 0.41 * shell as f32;
            let sky = vec2(
                picture.x + picture.w * (0.1 + 0.2 * shell as f32),
                headline.y + 250.0 + 25.0 * (shell % 2) as f32,
            );
            gfx.group(sky, |gfx| fireworks::burst(7 * clock as usize + shell, clock.fract(), 0.5, gfx));
        }
        // From the middle outwards, second place to the left.
        for (index, placing) in self.placings.iter().enumerate().rev() {
            let slot = if index % 2 == 1 { -((index + 1) as f32) / 2.0 } else { index as f32 / 2.0 };
            let x = STEP_WIDTH * (slot + if count.is_multiple_of(2) { 0.5 } else { 0.0 });
            let place = self.placings.iter().filter(|other| other.points > placing.points).count().min(3);
            let risen = if gfx.is_calm() {
                1.0
            } else {
                ease::overshoot(age / 0.4 - 0.5 * (count - 1 - index) as f32)
            };
            gfx.group(base.moved(Vec2::X * x * size), |gfx| step(placing, place, risen, age, gfx));
        }
        let words = self.headline();
        gfx.text(
            &words,
            headline.center(),
            HEADING.size(44.0).outlined(4.0).shrunk_to(&words, headline.w - GAP),
        );
        for (place, placing) in self.placings.iter().enumerate() {
            title_row(placing, list.row(place, count, 2.0), gfx);
        }
    }
}

fn step(placing: &Placing, place: usize, risen: f32, age: f32, gfx: &mut Gfx) {
    let height = (STEP_HEIGHTS[place] * risen).max(8.0);
    let block = Rect::new(-STEP_WIDTH / 2.0, -height, STEP_WIDTH, height);
    gfx.rounded(block, 7.0, INK);
    gfx.rounded(block.inset(2.5), 5.0, Fill::lit(METALS[place]));
    gfx.group(Pose::from(block.center()).fade(2.0 * risen - 1.0), |gfx| {
        // Without its star, the number would be read as a place.
        let style = READING.size(if place < 3 { 36.0 } else { 26.0 }).outlined(3.0);
        let points = placing.points.to_string();
        let star = Pose::at(-style.width(&points) / 2.0 - 2.0, 0.0).size(style.size / 34.0);
        gfx.sprite(&icons::STAR, star.swell(1.3).tint(INK));
        gfx.sprite(&icons::STAR, star.tint(GOLD));
        gfx.text(&points, Vec2::X * 0.45 * style.size, style);
    });
    let time = gfx.idle(age);
    let hop = if place == 0 { 14.0 * wave(0.9 * time).abs() } else { 0.0 };
    let pose = Pose::at(0.0, -height - hop).size(if place == 0 { 1.45 } else { 1.15 });
    gfx.group(pose.swell(risen), |gfx| Seat::draw(placing.seat.face, 0.5 * time, gfx));
}

fn title_row(Placing { seat, title, deed, wins, .. }: &Placing, row: Rect, gfx: &mut Gfx) {
    gfx.rounded(row, 9.0, NIGHT.with_alpha(0.88));
    let mut inside = row.inset(2.0);
    let badge = inside.cut_left(34.0, 6.0);
    gfx.rounded(badge, 7.0, Fill::lit(seat.color()));
    gfx.group(Pose::at(badge.center().x, badge.bottom() - 1.0).size(badge.h / 92.0), |gfx| {
        Seat::draw(seat.face, 0.0, gfx)
    });
    if *wins > 0 {
        let tally = inside.cut_right(42.0, 2.0);
        gfx.sprite(&icons::TROPHY, Pose::at(tally.x + 9.0, tally.center().y).size(0.7).tint(GOLD));
        gfx.text(&wins.min(&99).to_string(), tally.center() + Vec2::X * 9.0, READING.size(17.0).color(CREAM));
    }
    let line = |words: &str, y: f32, style: TextStyle, gfx: &mut Gfx| {
        let style = style.align(Align::Left).shrunk_to(words, inside.w);
        gfx.text(&style.shortened(words, inside.w), vec2(inside.x, inside.center().y + y), style);
    };
    line(&text!(night::titled, name = seat.name, title), -8.0, READING.size(16.0).color(GOLD), gfx);
    line(deed, 8.0, BODY.size(14.0).color(LILAC), gfx);
}
