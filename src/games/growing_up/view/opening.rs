//! The tutorial, and the story of how the child arrived.

use super::prompt::Prompt;
use super::sheet::Sheet;
use super::{art, wording};
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::heritage::Heritage;
use crate::gfx::{Rect, Sprite, palette};
use crate::text::{Person, Text, reading, text};
use crate::ui::theme::{GAP, LABEL};
use crate::ui::{Layout, Look, Node};

struct Tip {
    sprite: &'static Sprite,
    line: fn(&Person) -> Text,
}

const CAREER: Tip = Tip { sprite: &art::GRADUATION, line: |child| text!(growing_up::career_tip, child) };
static FIRST_EDITION_TIPS: [Tip; 4] = [
    Tip { sprite: &art::SCHEDULE, line: |_| text!(growing_up::timetable_tip) },
    Tip { sprite: &art::MINIGAMES[1], line: |_| text!(growing_up::minigames_tip) },
    Tip { sprite: &art::STATS[0], line: |_| text!(growing_up::stats_tip) },
    CAREER,
];
static TIPS: [Tip; 4] = [
    Tip { sprite: &art::SCHEDULE, line: |_| text!(growing_up::plan_and_play_tip) },
    Tip { sprite: &art::MYSTERY, line: |child| text!(growing_up::traits_tip, child) },
    Tip { sprite: &art::CLOSENESS, line: |_| text!(growing_up::closeness_tip) },
    CAREER,
];

fn continue_or_skip(sheet: &mut Sheet, area: &mut Rect) -> Option<Command> {
    sheet.ui.series("opening");
    let skip = (text!(growing_up::skip), Command::Skip);
    let command = sheet.prompt(area, Prompt::GoOn, Command::Next, Some(skip), true);
    command.filter(|_| !sheet.ui.is_double_press())
}

pub fn tutorial(sheet: &mut Sheet) -> Option<Command> {
    let mut area = sheet.panel(text!(growing_up::how_to_play));
    let command = continue_or_skip(sheet, &mut area);
    let list = area.centred(480.0, 360.0);
    let tips = if sheet.life.content.is_first_edition() { &FIRST_EDITION_TIPS } else { &TIPS };
    for (index, tip) in tips.iter().enumerate() {
        let mut row = list.row(index, tips.len(), GAP / 2.0);
        let opacity = sheet.age / 0.25 - 0.5 * index as f32;
        let mount = row.cut_left(64.0, 2.0 * GAP).centred(64.0, 64.0);
        sheet.ui.add(Node::picture(mount, Look::Plate(palette::CREAM)).fade(opacity));
        sheet.ui.add(Node::art(tip.sprite, mount.inset(5.0)).fade(opacity));
        let style = LABEL.size(17.0);
        sheet.ui.add(Node::text(sheet.child.in_room(tip.line, row, style), row, style).fade(opacity));
    }
    command
}

pub fn story(sheet: &mut Sheet, panel: usize) -> Option<Command> {
    if let (0, Some(heritage)) = (panel, sheet.life.heritage) {
        return heirloom(sheet, heritage);
    }
    let id = &sheet.life.content.story.panels[panel];
    let mut area = sheet.panel(wording::panel_title(id));
    let command = continue_or_skip(sheet, &mut area);
    let (picture, words) = sheet.spread(area, 0.6);
    let opacity = sheet.age / 0.3;
    sheet.ui.add(Node::art(sheet.starring(&art::PANELS[panel]), picture).fade(opacity));
    sheet.prose(|child| wording::panel(id, child), words, opacity);
    command
}

/// A later generation's story begins with what is handed down.
fn heirloom(sheet: &mut Sheet, heritage: Heritage) -> Option<Command> {
    let mut area = sheet.panel(text!(growing_up::your_turn));
    let command = continue_or_skip(sheet, &mut area);
    let (picture, mut words) = sheet.spread(area, 0.5);
    let mount = sheet.mount(picture);
    let [giver, gift, taker] = [0, 1, 2].map(|column| mount.column(column, 3, 0.0));
    sheet.ui.add(Node::art(art::starring(&art::GRANDPARENT, heritage.look), giver));
    sheet.ui.add(Node::art(art::keepsake(heritage.keepsake), gift.inset(GAP)).pulsing(true));
    sheet.ui.add(Node::art(art::starring(&art::PARENT, heritage.look), taker));
    sheet.footnote(
        reading(&wording::keepsake(heritage.keepsake), wording::keepsake_rule(heritage.keepsake)),
        &mut words,
    );
    sheet.prose(|_| text!(growing_up::heirloom), words, sheet.age / 0.3);
    command
}
