//! The last page of a life: how things stand ever after, the two medals, and the keepsake.

use super::art::{CLOSE_MEDAL, DREAM_MEDAL};
use super::wording;
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::content::Bond;
use crate::games::growing_up::rules::memoir::Memoir;
use crate::games::growing_up::rules::teaching::CLOSE;
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{CREAM, DUSK, LILAC};
use crate::gfx::{Align, Sprite, ease};
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Look, Node};

struct Prize {
    sprite: &'static Sprite,
    is_won: bool,
    words: Text,
}

fn prizes(memoir: &Memoir, child: &Person) -> [Prize; 3] {
    let is_close = memoir.bond() == Bond::Close;
    let closeness = if is_close {
        text!(growing_up::close_medal, closeness = memoir.closeness)
    } else {
        text!(growing_up::no_close_medal, closeness = memoir.closeness, goal = CLOSE)
    };
    let dream = if memoir.has_dream_come_true() {
        text!(growing_up::dream_medal)
    } else {
        text!(growing_up::no_dream_medal, dream = wording::career(&memoir.dream, child))
    };
    let keepsake = memoir.keepsake();
    [
        Prize { sprite: &CLOSE_MEDAL, is_won: is_close, words: closeness },
        Prize { sprite: &DREAM_MEDAL, is_won: memoir.has_dream_come_true(), words: dream },
        Prize {
            sprite: art::keepsake(keepsake),
            is_won: true,
            words: text!(growing_up::keepsake_won, name = wording::keepsake(keepsake)),
        },
    ]
}

fn handed_on(memoir: &Memoir) -> Text {
    text!(growing_up::handed_on, rule = wording::keepsake_rule(memoir.keepsake()))
}

pub fn words(memoir: &Memoir, child: &Person) -> Text {
    let ever_after = wording::ever_after(memoir.bond(), memoir.is_brilliant(), child);
    sentences(
        [ever_after]
            .into_iter()
            .chain(prizes(memoir, child).map(|prize| prize.words))
            .chain([handed_on(memoir)]),
    )
}

pub fn page(sheet: &mut Sheet) -> Option<Command> {
    let memoir = sheet.life.memoir();
    let mut area = sheet.panel(text!(growing_up::ever_after_title));
    let command = sheet.onward(&mut area, Prompt::SeeScores, sheet.is_listening());
    sheet.footnote(handed_on(&memoir), &mut area);
    let (words, shelf) = sheet.spread(area, if sheet.is_tall() { 0.3 } else { 0.42 });
    sheet.prose(|child| wording::ever_after(memoir.bond(), memoir.is_brilliant(), child), words, 1.0);
    for (index, Prize { sprite, is_won, words }) in
        prizes(&memoir, &sheet.child.person()).into_iter().enumerate()
    {
        let mut row = shelf.row(index, 3, GAP / 2.0);
        let since = sheet.age - 0.35 * index as f32;
        let side = row.h.min(0.32 * row.w);
        let mount = row.cut_left(side, GAP).centred(side, side);
        sheet.ui.add(Node::picture(mount, Look::Plate(if is_won { CREAM } else { DUSK })));
        let degrees = if is_won && !sheet.cx.reduced_motion() {
            20.0 * ease::quiver(since.max(0.0), 3.0, 0.8)
        } else {
            0.0
        };
        let opacity = (since / 0.2).min(if is_won { 1.0 } else { 0.3 });
        sheet.ui.add(Node { degrees, ..Node::art(sprite, mount.inset(4.0)).fade(opacity) });
        let style = BODY.size(15.0).color(if is_won { CREAM } else { LILAC }).align(Align::Left);
        sheet.ui.add(Node::text(words, row, style));
    }
    command
}
