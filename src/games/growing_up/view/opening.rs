//! The tutorial, and the story of how the child arrived.

use super::prompt::Prompt;
use super::sheet::Sheet;
use super::{art, wording};
use crate::games::growing_up::rules::Command;
use crate::gfx::{Rect, Sprite, palette};
use crate::text::{Person, Text, text};
use crate::ui::theme::{GAP, LABEL};
use crate::ui::{Layout, Look, Node};

struct Tip {
    sprite: &'static Sprite,
    line: fn(&Person) -> Text,
}

static TIPS: [Tip; 4] = [
    Tip { sprite: &art::SCHEDULE, line: |_| text!(growing_up::timetable_tip) },
    Tip { sprite: &art::MINIGAMES[1], line: |_| text!(growing_up::minigames_tip) },
    Tip { sprite: &art::STATS[0], line: |_| text!(growing_up::stats_tip) },
    Tip { sprite: &art::GRADUATION, line: |child| text!(growing_up::career_tip, child) },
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
    for (index, tip) in TIPS.iter().enumerate() {
        let mut row = list.row(index, TIPS.len(), GAP / 2.0);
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
    let id = &sheet.life.content.story.panels[panel];
    let mut area = sheet.panel(wording::panel_title(id));
    let command = continue_or_skip(sheet, &mut area);
    let (picture, words) = sheet.spread(area, 0.6);
    let opacity = sheet.age / 0.3;
    sheet.ui.add(Node::art(sheet.starring(&art::PANELS[panel]), picture).fade(opacity));
    sheet.prose(|child| wording::panel(id, child), words, opacity);
    command
}
