//! The album: the careers found so far, and hints at the rest.

use super::art;
use crate::games::growing_up::rules::content::CAREERS;
use crate::games::growing_up::save::Family;
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, DUSK, ORANGE};
use crate::input::Action;
use crate::ui::theme::{BODY, GAP, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const PHOTO: &str = "photo";

/// `chosen` is the career being looked at. Says whether the album is still open.
pub fn page(family: &Family, chosen: &mut usize, ui: &mut Ui) -> bool {
    let (tall, screen) = (ui.screen().is_tall(), ui.screen());
    let (width, height) = if tall { (320.0, 440.0) } else { ((screen.w - 150.0).min(680.0), 320.0) };
    let mut area = ui.dialog("Album", width, height, ORANGE);
    let photos = if tall { area.cut_top(200.0, GAP) } else { area.cut_left(area.w * 0.6, 2.0 * GAP) };
    let (back, found) = (
        area.cut_bottom(TOUCH, GAP).centred(150.0, TOUCH),
        CAREERS.iter().filter_map(|career| family.portrait(&career.id)).count(),
    );
    let shape = (5, CAREERS.len().div_ceil(5));
    let photos = photos.centred(photos.w, (photos.w / 5.0 + 4.0) * shape.1 as f32);

    *chosen = ui.activated(PHOTO).last().copied().unwrap_or(*chosen);
    for (index, career) in CAREERS.iter().enumerate() {
        let (rect, portrait) = (photos.cell(index, shape, GAP / 2.0), family.portrait(&career.id));
        let label = portrait.map_or_else(|| format!("Mystery {}", index + 1), |_| career.name.clone());
        let look = Look::Tile(if portrait.is_some() { CREAM } else { DUSK });
        ui.add(Node::new(Role::Choice { on: index == *chosen }, label, rect, look).numbered(PHOTO, index));
        let face = Rect { h: rect.h - 4.0, ..rect };
        ui.add(match portrait {
            Some(portrait) => {
                Node::art(art::starring(art::career(index), portrait.child.look), face.inset(5.0))
            }
            None => Node::art(&art::MYSTERY, face.inset(12.0)),
        });
    }

    let career = &CAREERS[*chosen];
    let (title, text) = match family.portrait(&career.id) {
        Some(portrait) => (career.name.as_str(), portrait.child.in_text(&career.ending)),
        None => ("Not found yet", career.hint.clone()),
    };
    ui.add(Node::reading(
        "Careers found",
        format!("{found} of {}", CAREERS.len()),
        area.cut_top(26.0, 0.0),
        Look::Text(BODY.size(14.0)),
    ));
    ui.add(Node::text(title, area.cut_top(30.0, 0.0), SUBHEADING).id("career"));
    ui.add(Node::notice(text, area, Look::Text(BODY.size(15.0))).id("about"));
    !(ui.add(Node::primary("Back", back)) || ui.shortcut(Action::Back))
}
