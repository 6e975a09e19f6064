//! The album: the careers found so far, and hints at the rest.

use super::art;
use crate::games::growing_up::record::{Family, Portrait};
use crate::games::growing_up::rules::content::CAREERS;
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, DUSK, ORANGE};
use crate::play::{MenuRequest, Page};
use crate::save::Entry;
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{BODY, GAP, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const PHOTO: &str = "photo";

pub struct Album {
    /// The career being looked at.
    chosen: Option<usize>,
}

impl Album {
    pub fn at(career: Option<usize>) -> Self {
        Self { chosen: career }
    }
}

impl Page<Family> for Album {
    fn show(&mut self, family: &Family, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        let mut foot = photos(family, &mut self.chosen, ui);
        let mut buttons = Vec::new();
        if let Some(portrait) = self.chosen.and_then(|career| family.portrait(&CAREERS[career].id)) {
            let Portrait { score, assisted, seed, .. } = *portrait;
            let details = vec![portrait.child.full_name(), portrait.career.clone()];
            let entry =
                Entry { name: cx.settings().player_name(0), score, merit: 0, assisted, details, seed };
            let share = Node::button(text!(common::share), foot.cut_right((foot.w - GAP) / 2.0, GAP));
            buttons.push((share, MenuRequest::Share(entry)));
        }
        buttons.push((Node::primary(text!(common::back), foot.centred(150.0, TOUCH)), MenuRequest::Close));
        Vec::from_iter(ui.pick(buttons))
    }
}

/// Declares all but the buttons, and gives the row that is left for them.
fn photos(family: &Family, chosen: &mut Option<usize>, ui: &mut Ui) -> Rect {
    let (tall, screen) = (ui.screen().is_tall(), ui.screen());
    let (width, height) = if tall { (320.0, 440.0) } else { ((screen.w - 150.0).min(680.0), 320.0) };
    let mut area = ui.dialog("Album", width, height, ORANGE);
    let photos = if tall { area.cut_top(200.0, GAP) } else { area.cut_left(area.w * 0.6, 2.0 * GAP) };
    let (foot, found) = (
        area.cut_bottom(TOUCH, GAP),
        CAREERS.iter().filter_map(|career| family.portrait(&career.id)).count(),
    );
    let shape = (5, CAREERS.len().div_ceil(5));
    let photos = photos.centred(photos.w, (photos.w / 5.0 + 4.0) * shape.1 as f32);

    *chosen = ui.activated(PHOTO).last().copied().or(*chosen);
    for (index, career) in CAREERS.iter().enumerate() {
        let (rect, portrait) = (photos.cell(index, shape, GAP / 2.0), family.portrait(&career.id));
        let label = portrait.map_or_else(|| format!("Mystery {}", index + 1), |_| career.name.clone());
        let look = Look::Tile(if portrait.is_some() { CREAM } else { DUSK });
        ui.add(
            Node::new(Role::Choice { on: Some(index) == *chosen }, label, rect, look).numbered(PHOTO, index),
        );
        let face = Rect { h: rect.h - 4.0, ..rect };
        ui.add(match portrait {
            Some(portrait) => {
                Node::art(art::starring(art::career(index), portrait.child.look), face.inset(5.0))
            }
            None => Node::art(&art::MYSTERY, face.inset(12.0)),
        });
    }

    ui.add(Node::reading(
        "Careers found",
        format!("{found} of {}", CAREERS.len()),
        area.cut_top(26.0, 0.0),
        Look::Text(BODY.size(14.0)),
    ));
    let (heading, career) = (area.cut_top(30.0, 0.0), chosen.map(|career| &CAREERS[career]));
    let (title, text) = match career.map(|career| (career, family.portrait(&career.id))) {
        Some((career, Some(portrait))) => {
            (career.name.as_str(), portrait.child.in_room(&career.ending, area, BODY.size(15.0)))
        }
        Some((career, None)) => ("Not found yet", career.hint.clone()),
        None => {
            ("Who will they be?", "Each child you raise may fill a frame. Choose one for a hint.".to_owned())
        }
    };
    ui.add(Node::text(title, heading, SUBHEADING).id("career"));
    ui.add(Node::notice(text, area, Look::Text(BODY.size(15.0))).id("about"));
    foot
}
