//! The main page: the child in their room, the stats, and the ways to everything else.

use super::gauges::Gauges;
use super::sheet::Sheet;
use super::{about, art, remarks, wording};
use crate::games::growing_up::record::Family;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Pose, Rect, TextStyle};
use crate::play::Request;
use crate::text::{Text, list, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node};

const TILE: f32 = 68.0;
const FINGER: f32 = 36.0;
const BADGE: TextStyle = BODY.size(14.0);

/// Where the room's wall meets its floor, under the window.
pub fn origin(screen: Rect) -> Pose {
    if screen.is_tall() {
        let size = (screen.h / 760.0).min(screen.w / 420.0);
        Pose::at((screen.w * 0.68).min(screen.w / 2.0 + 70.0), screen.h - 128.0 - 95.0 * size).size(size)
    } else {
        let size = (screen.h / 590.0).min(screen.w / 900.0);
        Pose::at(screen.w / 2.0, screen.h - 140.0 * size).size(size)
    }
}

pub fn page(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Request<Command, Family>> {
    let life = sheet.life;
    let screen = sheet.ui.screen();
    sheet.ui.title(text!(growing_up::at_home, child = sheet.child.person()));
    let mut left = screen.inset(GAP);
    let stage = Rect { h: TOUCH, ..left }.centred(184.0, 40.0);
    sheet.ui.add(
        Node::text(wording::stage(life.stage), stage, READING)
            .look(Look::Badge(READING.size(22.0).color(GOLD))),
    );
    if sheet.is_tall() {
        left.cut_top(TOUCH, GAP);
    }
    let minigames = Rect { w: 3.0 * TILE + GAP, ..left.cut_top(TILE + 4.0, FINGER + 2.0) };
    let opened =
        Minigame::ALL.map(|game| minigame(sheet, game, minigames.column(game as usize, 3, GAP / 2.0)));
    left.w = 146.0;
    gauges.column(life, &mut left, sheet.cx.seconds, sheet.ui);
    let about = about::button(sheet, left.cut_top(TOUCH + 4.0, 4.0));
    remarks::show(sheet, origin(screen), minigames.bottom() + 4.0);

    let mut foot = screen.inset(GAP);
    foot = if sheet.is_tall() { foot.centred(330.0, foot.h) } else { foot.cut_right(196.0, 0.0) };
    let button = foot.cut_bottom(58.0, GAP / 2.0);
    // An adult has no button until nothing is left to do, so the list takes its place.
    if life.stage == Stage::Adult && !life.is_complete() {
        foot.h = button.bottom() - foot.y;
    }
    if let Some(words) = what_is_left(life) {
        let rect = foot.cut_bottom(badge_height(&words, foot), GAP / 2.0);
        sheet.ui.add(Node::text(words, rect, BADGE).look(Look::Badge(BADGE)).id("left"));
    }
    if let Some(words) = life.dream().map(|dream| wording::dream(dream, &sheet.child.person())) {
        let rect = if sheet.is_tall() {
            left.cut_top(badge_height(&words, left), 0.0)
        } else {
            foot.cut_bottom(badge_height(&words, foot), 0.0)
        };
        sheet.ui.add(Node::text(words, rect, BADGE).look(Look::Badge(BADGE.color(GOLD))));
    }
    let onward = match life.stage {
        Stage::Adult => life
            .is_complete()
            .then(|| (Node::primary(text!(growing_up::result), button).pulsing(true), Command::Result)),
        _ => Some((Node::primary(text!(growing_up::schedule), button), Command::Schedule)),
    };
    sheet.ui.pick(onward).or(opened.into_iter().flatten().next()).map(Request::Command).or(about)
}

fn badge_height(words: &Text, room: Rect) -> f32 {
    BADGE.wrap(words, room.w - 12.0).len() as f32 * BADGE.line_height() + 14.0
}

fn minigame(sheet: &mut Sheet, game: Minigame, tile: Rect) -> Option<Command> {
    let next_unplayed = sheet.life.unplayed().next();
    let button = Node::button(wording::minigame(game), tile).look(Look::Tile(CREAM));
    let pressed =
        sheet.ui.add(button.first_choice(sheet.life.stage == Stage::Adult && next_unplayed == Some(game)));
    let mut face = Rect { h: tile.h - 4.0, ..tile }.inset(4.0);
    sheet.ui.add(Node::caption(
        wording::minigame(game),
        face.cut_bottom(17.0, 0.0),
        READING.size(14.0).color(INK),
    ));
    sheet.ui.add(Node::art(&art::MINIGAMES[game as usize], face.inset(1.0)));
    if sheet.life.unplayed().any(|unplayed| unplayed == game) {
        let finger = Rect { y: tile.bottom(), h: FINGER, ..tile }.centred(FINGER, FINGER);
        sheet.ui.add(Node { degrees: 90.0, ..Node::art(&art::FINGER, finger).pulsing(true) });
    }
    pressed.then_some(Command::Open(game))
}

fn what_is_left(life: &Life) -> Option<Text> {
    let mut things = Vec::new();
    let count = Stage::Adult as usize - life.stage as usize;
    if count > 0 {
        things.push(text!(growing_up::schedules, count));
    }
    things.extend(life.unplayed().map(wording::minigame));
    (!things.is_empty()).then(|| text!(growing_up::still_to_do, things = list(things)))
}
