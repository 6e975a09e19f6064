//! The grown child's letter, put together from their memoir.

use super::art::{CAREERS, CLOSE_MEDAL, DREAM_MEDAL, STAMP};
use super::{Ask, wording};
use crate::games::growing_up::record::Grown;
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::content::Bond;
use crate::games::growing_up::rules::memoir::Memoir;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::games::growing_up::view::{art, entries};
use crate::gfx::palette::{DUSK, INK, WHITE};
use crate::gfx::{Align, Color, Fill, Gfx, Pose, Rect, Sprite, TextStyle, vec2};
use crate::play::Request;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{GAP, LABEL, READING};
use crate::ui::{Layout, Look, Node, Ui};

const PAPER: Color = Color::from_hex(0xfffaf0);
const PEN: Color = Color::from_hex(0x27306b);
const HEADING: TextStyle = READING.size(18.0).color(PEN).align(Align::Left);
const HEADING_HEIGHT: f32 = 22.0;

/// Each says only what the memoir has.
pub fn paragraphs(memoir: &Memoir, child: &Person) -> Vec<Text> {
    let dream = if memoir.has_dream_come_true() {
        text!(growing_up::letter_dream_true, child)
    } else {
        text!(growing_up::letter_dream_kept, dream = wording::career(&memoir.dream, child), child)
    };
    let lessons = match (memoir.skipped, memoir.pushed) {
        (0, 0) => text!(growing_up::letter_never_pushed, child),
        (0, count) => text!(growing_up::letter_pushed, count, child),
        (count, _) => text!(growing_up::letter_skipped, count, child),
    };
    let habit = memoir.traits.last().map(|id| wording::letter_trait(id, child)).unwrap_or_default();
    let mut paragraphs = vec![sentences([wording::letter_career(&memoir.career, child), dream])];
    paragraphs.extend(memoir.story_endings.iter().map(|id| wording::letter_story(id, child)));
    paragraphs.push(sentences([lessons, habit, wording::letter_closing(memoir.bond(), child)]));
    paragraphs
}

pub fn medals(memoir: &Memoir) -> impl Iterator<Item = &'static Sprite> + use<> {
    let medals = [(&CLOSE_MEDAL, memoir.bond() == Bond::Close), (&DREAM_MEDAL, memoir.has_dream_come_true())];
    medals.into_iter().filter_map(|(medal, is_won)| is_won.then_some(medal))
}

/// A line of the letter in its place.
struct Passage {
    words: Text,
    rect: Rect,
    style: TextStyle,
}

/// The whole letter, in the largest hand that fits `room`.
fn written(grown: &Grown, mut room: Rect) -> Vec<Passage> {
    let height =
        |words: &Text, style: TextStyle| style.wrap(words, room.w).len() as f32 * style.line_height();
    let spare = |paragraphs: &[Text], style| {
        room.h - 2.0 * HEADING_HEIGHT - paragraphs.iter().map(|words| height(words, style)).sum::<f32>()
    };
    let smallest = LABEL.size(TextStyle::SMALLEST).color(PEN);
    let mut paragraphs = paragraphs(&grown.memoir, &grown.child.person());
    // On the smallest screens there is room only if the paragraphs run on.
    if spare(&paragraphs, smallest) < 0.0 {
        paragraphs = vec![sentences(paragraphs)];
    }
    let gaps = (paragraphs.len() + 1) as f32;
    let hands = [18.0, 17.0, 16.0, 15.0].map(|size| smallest.size(size));
    let style = hands.into_iter().find(|style| spare(&paragraphs, *style) > gaps * GAP).unwrap_or(smallest);
    let gap = (spare(&paragraphs, style) / gaps).min(3.0 * GAP);
    let heights: Vec<_> = paragraphs.iter().map(|words| height(words, style)).collect();
    let mut passages = vec![Passage {
        words: text!(growing_up::letter_greeting),
        rect: room.cut_top(HEADING_HEIGHT, gap),
        style: HEADING,
    }];
    for (words, height) in paragraphs.into_iter().zip(heights) {
        passages.push(Passage { words, rect: room.cut_top(height, gap), style });
    }
    let words = text!(growing_up::letter_signature, child = grown.child.within(room.w - 130.0));
    passages.push(Passage {
        words,
        rect: room.cut_top(HEADING_HEIGHT, 0.0),
        style: HEADING.align(Align::Right),
    });
    passages
}

pub fn show(grown: &Grown, area: Rect, opacity: f32, ui: &mut Ui) {
    ui.add(Node::picture(area, Look::Bar(PAPER)).fade(opacity));
    let stamp = Rect::new(area.right() - 54.0, area.y - 16.0, 55.0, 44.0);
    ui.add(Node { degrees: 6.0, ..Node::art(&STAMP, stamp).fade(opacity) });
    let margin = (0.03 * area.h).min(16.0);
    let room = Rect { x: area.x + 12.0, w: area.w - 24.0, ..area.inset(margin) };
    for (index, Passage { words, rect, style }) in written(grown, room).into_iter().enumerate() {
        ui.add(Node::text(words, rect, style).numbered("letter", index).fade(opacity));
    }
}

pub fn page(sheet: &mut Sheet) -> Option<Ask> {
    let grown = Grown::new(sheet.child, sheet.life, None, sheet.is_assisted);
    let mut area = sheet.bare(text!(growing_up::letter_title));
    let share = (text!(common::share), Request::Share(entries::entry(&grown, sheet.cx.settings())));
    let ask = sheet.prompt(
        &mut area,
        Prompt::GoOn,
        Request::Command(Command::Next),
        Some(share),
        sheet.is_listening(),
    );
    show(&grown, area, sheet.age / 0.4, sheet.ui);
    ask
}

/// For a shared picture, which is seen larger than a phone's screen: the letter, with a photo and any medals.
pub fn draw(grown: &Grown, clear: Rect, gfx: &mut Gfx) {
    const SHEET: Rect = Rect::new(0.0, 0.0, 560.0, 450.0);
    gfx.rect(gfx.screen(), Fill { top: DUSK, foot: INK });
    gfx.group(Pose::fitting(SHEET, Rect { h: clear.h - 14.0, ..clear }), |gfx| {
        gfx.rounded(SHEET, 8.0, PAPER);
        let mut room = SHEET.inset(16.0);
        let mut margin = room.cut_right(130.0, 14.0);
        for Passage { words, rect, style } in written(grown, room) {
            gfx.paragraph(&words, rect, style);
        }
        gfx.sprite(&STAMP, Pose::from(margin.cut_top(70.0, GAP).center() + vec2(20.0, 0.0)).turn(6.0));
        let career = CAREERS.get(&grown.memoir.career);
        gfx.group(Pose::from(margin.cut_top(150.0, GAP).center()).turn(4.0), |gfx| {
            let print = Rect::new(-66.0, -66.0, 132.0, 132.0);
            gfx.rounded(print.offset(vec2(2.0, 3.0)), 4.0, INK.with_alpha(0.25));
            gfx.rounded(print, 4.0, WHITE);
            gfx.sprite(
                art::starring(career, grown.child.look),
                Pose::fitting(career.extent(), print.inset(6.0)),
            );
        });
        for (index, sprite) in
            medals(&grown.memoir).chain([art::keepsake(grown.memoir.keepsake())]).enumerate()
        {
            gfx.sprite(sprite, Pose::fitting(sprite.extent(), margin.cell(index, (2, 2), 4.0)));
        }
    });
}
