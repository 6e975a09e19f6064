//! The main page: the child in their room, the stats, and the ways to everything else.

use super::gauges::Gauges;
use super::sheet::Sheet;
use super::{about, art, room, wording};
use crate::games::growing_up::record::Family;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::palette::{CREAM, GOLD, INK, WHITE};
use crate::gfx::{Pose, Rect, ease};
use crate::play::Request;
use crate::text::{Text, list, reading, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node};

const TILE: f32 = 68.0;
const FINGER: f32 = 36.0;
const REMARK_SECONDS: f32 = 6.0;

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
    remark(sheet, minigames.bottom() + FINGER);

    let mut foot = screen.inset(GAP);
    foot = if sheet.is_tall() { foot.centred(330.0, foot.h) } else { foot.cut_right(196.0, 0.0) };
    let button = foot.cut_bottom(58.0, GAP / 2.0);
    if let Some(left) = what_is_left(life) {
        let height = BODY.size(14.0).wrap(&left, foot.w - 12.0).len() as f32 * 17.5 + 16.0;
        let rect = if life.stage == Stage::Adult {
            foot.h = foot.h.min(button.bottom() - height - GAP / 2.0 - foot.y);
            Rect { y: button.bottom() - height, h: height, ..button }
        } else {
            foot.cut_bottom(height, GAP / 2.0)
        };
        sheet.ui.add(Node::text(left, rect, BODY).look(Look::Badge(BODY.size(14.0))).id("left"));
    }
    if let Some(dream) = life.dream() {
        let words = wording::dream(dream);
        let height = |room: Rect| BODY.size(14.0).wrap(&words, room.w - 12.0).len() as f32 * 17.5 + 13.0;
        let rect = if sheet.is_tall() {
            left.cut_top(height(left), 0.0)
        } else {
            foot.cut_bottom(height(foot), 0.0)
        };
        sheet.ui.add(Node::text(words, rect, BODY).look(Look::Badge(BODY.size(14.0).color(GOLD))));
    }
    let onward = match life.stage {
        Stage::Adult => life
            .is_complete()
            .then(|| (Node::primary(text!(growing_up::result), button).pulsing(true), Command::Result)),
        _ => Some((Node::primary(text!(growing_up::schedule), button), Command::Schedule)),
    };
    sheet.ui.pick(onward).or(opened.into_iter().flatten().next()).map(Request::Command).or(about)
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

/// The child's traits speak first, and a grandparent has every third turn. Says whether this is one of those.
fn words_for_turn(life: &Life, turn: usize) -> (Text, bool) {
    let attempts: u32 = life.practice.iter().map(|practice| practice.attempts).sum();
    let chance = attempts as usize + life.seed as usize % 97;
    if let Some(heritage) = life.heritage.filter(|_| turn % 3 == 1) {
        let opinion = wording::opinion(heritage.keepsake.bond(), chance + turn / 3 + life.stage as usize);
        return (reading(&text!(growing_up::grandparent), opinion), true);
    }
    let of_traits =
        life.traits.iter().map(|streak| wording::trait_remark(&life.trait_of(*streak).id, life.stage));
    let mut remarks: Vec<_> = of_traits.collect();
    remarks.rotate_left(chance.checked_rem(life.traits.len()).unwrap_or(0));
    let others = &life.content.story.remarks[life.stage as usize];
    remarks.extend(others.iter().cycle().skip(chance).take(others.len()).map(|id| wording::remark(id)));
    (remarks.swap_remove(turn % remarks.len()), false)
}

/// Something that is said at home, in a bubble over the child's head and no higher than `ceiling` allows.
fn remark(sheet: &mut Sheet, ceiling: f32) {
    let screen = sheet.ui.screen();
    let turns = sheet.age / REMARK_SECONDS;
    let (words, is_grandparents) = words_for_turn(sheet.life, turns as usize);
    let head =
        if is_grandparents { room::grandparents_crown(screen) } else { room::childs_crown(sheet.life.stage) };
    let crown = origin(screen).place(head);
    let bubble = if sheet.is_tall() {
        Rect::new(
            (crown.x - 40.0).min(screen.w - 158.0),
            (crown.y - 90.0).max(ceiling - FINGER + 4.0),
            150.0,
            64.0,
        )
    } else if is_grandparents {
        Rect::new(crown.x - 20.0, (crown.y - 86.0).max(58.0), 170.0, 64.0)
    } else {
        Rect::new(crown.x + 62.0, (crown.y - 44.0).max(58.0), 170.0, 64.0)
    };
    let opacity = ease::smooth(REMARK_SECONDS * turns.fract().min(1.0 - turns.fract()) / 0.3);
    let tail = if is_grandparents { (crown.x - bubble.x - 10.0).min(bubble.w - 30.0) } else { 0.0 };
    let dots = [(10.0, 8.0, 12.0), (2.0, 20.0, 7.0)]
        .map(|(x, y, side)| Rect::new(bubble.x + tail + x, bubble.bottom() + y - 4.0, side, side));
    for part in dots.into_iter().chain([bubble]) {
        sheet.ui.add(Node::picture(part.inset(-2.0), Look::Plate(INK)).fade(opacity));
        sheet.ui.add(Node::picture(part, Look::Plate(WHITE)).fade(opacity));
    }
    sheet.ui.add(Node::text(words, bubble.inset(5.0), BODY.size(14.0).color(INK)).id("remark").fade(opacity));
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
