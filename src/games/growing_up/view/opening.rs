//! The tutorial, and the story of how the child arrived.

use super::art;
use super::sheet::Sheet;
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::content::STORY;
use crate::gfx::{Rect, Sprite, palette};
use crate::ui::theme::{GAP, LABEL};
use crate::ui::{Layout, Look, Node};

static LESSONS: [(&Sprite, &str); 4] = [
    (&art::SCHEDULE, "Fill a timetable for each of three life stages."),
    (&art::MINIGAMES[1], "Play three minigames. They pay afresh at every age."),
    (&art::STATS[0], "It all builds IQ, EQ, Memory and Creativity. A tired child learns less."),
    (&art::GRADUATION, "Then see what {name} becomes."),
];
const PANEL_TITLES: [&str; 4] = ["The couple", "The news", "The hospital", "Coming home"];

fn continue_or_skip(sheet: &mut Sheet, area: &mut Rect) -> Option<Command> {
    sheet.ui.series("opening");
    let command =
        sheet.prompt(area, "go on", ("Continue", Command::Next), Some(("Skip", Command::Skip)), true);
    command.filter(|_| !sheet.ui.is_double_press())
}

pub fn tutorial(sheet: &mut Sheet) -> Option<Command> {
    let mut area = sheet.panel("How to play");
    let command = continue_or_skip(sheet, &mut area);
    let list = area.centred(480.0, 360.0);
    for (index, (sprite, text)) in LESSONS.iter().enumerate() {
        let mut row = list.row(index, LESSONS.len(), GAP / 2.0);
        let opacity = sheet.age / 0.25 - 0.5 * index as f32;
        let mount = row.cut_left(64.0, 2.0 * GAP).centred(64.0, 64.0);
        sheet.ui.add(Node::picture(mount, Look::Plate(palette::CREAM)).fade(opacity));
        sheet.ui.add(Node::art(*sprite, mount.inset(5.0)).fade(opacity));
        sheet.ui.add(
            Node::text(sheet.child.in_room(text, row, LABEL.size(17.0)), row, LABEL.size(17.0)).fade(opacity),
        );
    }
    command
}

pub fn story(sheet: &mut Sheet, panel: usize) -> Option<Command> {
    let mut area = sheet.panel(PANEL_TITLES[panel]);
    let command = continue_or_skip(sheet, &mut area);
    let ((picture, words), opacity) = (sheet.spread(area, 0.6), sheet.age / 0.3);
    sheet.ui.add(Node::art(sheet.starring(&art::PANELS[panel]), picture).fade(opacity));
    sheet.prose(&STORY.panels[panel], words, opacity);
    command
}
