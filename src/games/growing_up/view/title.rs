//! The title screen's choices: a new child's name and look, or the life that is under way.

use super::art;
use crate::games::growing_up::rules::content::STORY;
use crate::games::growing_up::save::{Child, Family, LOOKS};
use crate::gfx::palette::{CREAM, ORANGE};
use crate::gfx::{Rect, Sprite};
use crate::scene::Context;
use crate::sim::{Purpose, Stream};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const NOTE_HEIGHT: f32 = 24.0;
pub const HEIGHT: f32 = 2.0 * TOUCH + NOTE_HEIGHT;

#[derive(Clone, Copy)]
pub enum Detour {
    Album,
    StartOver,
}

pub fn random_child(cx: &mut Context) -> Child {
    let mut chance = Stream::new(cx.fresh_seed(), Purpose::Cosmetics);
    Child { name: chance.pick(&STORY.names).clone(), look: chance.below(LOOKS) }
}

pub fn choices(family: &mut Family, mut area: Rect, cx: &mut Context, ui: &mut Ui) -> Option<Detour> {
    let child = family.child.get_or_insert_with(|| random_child(cx));
    if let Some(life) = &family.life {
        let row = area.cut_bottom(TOUCH, GAP);
        let next = family
            .waiting
            .first()
            .map(|next| format!(" {} is next.", BODY.shortened(&next.child.full_name(), 110.0)));
        let words =
            format!("{{name}} is waiting for you. {}.{}", life.stage.name(), next.unwrap_or_default());
        ui.add(Node::text(child.in_room(&words, area, BODY), area, BODY));
        let buttons = [("Start over", Detour::StartOver), ("Album", Detour::Album)].into_iter().enumerate();
        return ui.pick(
            buttons.map(|(index, (label, detour))| (Node::button(label, row.column(index, 2, GAP)), detour)),
        );
    }
    let mut row = area.cut_top(TOUCH, 0.0);
    let (album, dice) = (row.cut_right(TOUCH, GAP), row.cut_right(TOUCH, GAP / 2.0));
    ui.name_field("Child's name", row, &mut child.name, true);
    if picture_button("Another name", &art::DICE, dice, ui) {
        let mut names = std::iter::repeat_with(|| random_child(cx).name);
        child.name = names.find(|name| *name != child.name).unwrap_or_default();
    }
    let wants_album = picture_button("Album", &art::ALBUM, album, ui);
    let note = area.cut_top(NOTE_HEIGHT, 0.0);
    ui.add(match ui.complaint() {
        Some(complaint) => Node::notice(complaint, note, Look::Text(SMALL.color(ORANGE))),
        None => Node::text("Choose a name and a look.", note, SMALL),
    });
    for look in 0..LOOKS {
        let rect = area.column(look, LOOKS, GAP / 2.0);
        if ui.add(Node::new(
            Role::Choice { on: look == child.look },
            format!("Look {}", look + 1),
            rect,
            Look::Tile(CREAM),
        )) {
            child.look = look;
        }
        ui.add(Node::art(art::starring(&art::PORTRAIT, look), Rect { h: rect.h - 3.0, ..rect }.inset(3.0)));
    }
    wants_album.then_some(Detour::Album)
}

fn picture_button(label: &str, sprite: &'static Sprite, rect: Rect, ui: &mut Ui) -> bool {
    let pressed = ui.add(Node::button(label, rect).look(Look::Tile(CREAM)));
    ui.add(Node::art(sprite, Rect { h: rect.h - 3.0, ..rect }.inset(6.0)));
    pressed
}
