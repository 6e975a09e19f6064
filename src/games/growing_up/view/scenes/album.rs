//! The album: the careers found so far, and hints at the rest.

use super::art::CAREERS;
use super::wording;
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Family, Portrait};
use crate::games::growing_up::rules::content::Career;
use crate::games::growing_up::view::{art, entries};
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, DUSK, ORANGE};
use crate::play::{MenuRequest, Page};
use crate::save::Entry;
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{BODY, GAP, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const ACROSS: usize = 6;
const PHOTO: &str = "photo";

pub struct Album {
    careers: &'static [Career],
    /// The index of the career being looked at.
    chosen: Option<usize>,
}

impl Album {
    /// Open at the career that has this id.
    pub fn at(career: Option<&str>) -> Self {
        let content = editions::latest();
        Self { careers: &content.careers, chosen: career.and_then(|id| content.career_index(id)) }
    }
}

impl Page<Family> for Album {
    fn show(&mut self, family: &Family, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        let mut foot = photos(self.careers, family, &mut self.chosen, ui);
        let mut buttons = Vec::new();
        if let Some(portrait) = self.chosen.and_then(|career| family.portrait(&self.careers[career].id)) {
            let grown = portrait.grown.and_then(|id| family.grown(id));
            let entry = grown.map(|grown| entries::entry(grown, cx.settings())).unwrap_or_else(|| {
                let Portrait { score, assisted, seed, edition, .. } = *portrait;
                let details = entries::details(&portrait.child, &portrait.career, None);
                Entry {
                    name: cx.settings().player_name(0),
                    score,
                    assisted,
                    details,
                    seed,
                    edition,
                    ..Entry::default()
                }
            });
            let share = Node::button(text!(common::share), foot.cut_right((foot.w - GAP) / 2.0, GAP));
            buttons.push((share, MenuRequest::Share(entry)));
        }
        buttons.push((Node::primary(text!(common::back), foot.centred(150.0, TOUCH)), MenuRequest::Close));
        Vec::from_iter(ui.pick(buttons))
    }
}

/// Declares all but the buttons, and gives the row that is left for them.
fn photos(careers: &[Career], family: &Family, chosen: &mut Option<usize>, ui: &mut Ui) -> Rect {
    let screen = ui.screen();
    let tall = screen.is_tall();
    let (width, height) = if tall { (320.0, 470.0) } else { ((screen.w - 140.0).min(680.0), 320.0) };
    let mut area = ui.dialog(text!(growing_up::album), width, height, ORANGE);
    let photos = if tall { area.cut_top(230.0, GAP) } else { area.cut_left(area.w * 0.6, 2.0 * GAP) };
    let foot = area.cut_bottom(TOUCH, GAP);
    let shape = (ACROSS, careers.len().div_ceil(ACROSS));
    let photos = photos.centred(photos.w, (photos.w / ACROSS as f32 + 4.0) * shape.1 as f32);

    *chosen = ui.activated(PHOTO).last().copied().or(*chosen);
    for (index, career) in careers.iter().enumerate() {
        let rect = photos.cell(index, shape, GAP / 2.0);
        let portrait = family.portrait(&career.id);
        let label = match portrait {
            Some(portrait) => wording::career(&career.id, &portrait.child.person()),
            None => text!(growing_up::mystery, number = index + 1),
        };
        let look = Look::Tile(if portrait.is_some() { CREAM } else { DUSK });
        ui.add(
            Node::new(Role::Choice { on: Some(index) == *chosen }, label, rect, look).numbered(PHOTO, index),
        );
        let face = Rect { h: rect.h - 4.0, ..rect };
        ui.add(match portrait {
            Some(portrait) => {
                Node::art(art::starring(CAREERS.get(&career.id), portrait.child.look), face.inset(4.0))
            }
            None => Node::art(&art::MYSTERY, face.inset(12.0)),
        });
    }

    let found = careers.iter().filter_map(|career| family.portrait(&career.id)).count();
    ui.add(Node::reading(
        text!(growing_up::careers_found),
        text!(growing_up::found_of_all, found, all = careers.len()),
        area.cut_top(26.0, 0.0),
        Look::Text(BODY.size(14.0)),
    ));
    caption(chosen.map(|index| &careers[index]), family, area, ui);
    foot
}

/// What became of the child in the chosen photo, or a hint if its frame is empty.
fn caption(career: Option<&Career>, family: &Family, mut area: Rect, ui: &mut Ui) {
    let heading = area.cut_top(30.0, 0.0);
    let (title, text) = match career {
        Some(career) if let Some(portrait) = family.portrait(&career.id) => {
            let ending =
                portrait.child.in_room(|child| wording::career_ending(career, child), area, BODY.size(15.0));
            (wording::career(&career.id, &portrait.child.person()), ending)
        }
        Some(career) => (text!(growing_up::not_found), wording::career_hint(career)),
        None => (text!(growing_up::album_welcome), text!(growing_up::album_help)),
    };
    ui.add(Node::text(title, heading, SUBHEADING).id("career"));
    ui.add(Node::notice(text, area, Look::Text(BODY.size(15.0))).id("about"));
}
