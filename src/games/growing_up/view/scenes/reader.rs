//! A scrapbook opened from the family tree: its leaves, and then the letter.

use super::{letter, scrapbook};
use crate::audio::Sound;
use crate::games::growing_up::record::Family;
use crate::games::growing_up::rules::Page as LifePage;
use crate::games::growing_up::sound::{self, SOUNDS};
use crate::games::growing_up::view::entries;
use crate::games::growing_up::view::sheet::bare_page;
use crate::gfx::Rect;
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

pub struct Reader {
    grown: u32,
    leaf: usize,
    /// Seconds since a leaf was turned.
    age: f32,
}

impl Reader {
    pub fn of(grown: u32) -> Self {
        Self { grown, leaf: 0, age: 0.0 }
    }
}

impl Page<Family> for Reader {
    fn show(&mut self, family: &Family, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        // An import in another tab may have replaced the tree.
        let Some(grown) = family.grown(self.grown) else { return vec![MenuRequest::Close] };
        self.age += cx.seconds;
        ui.title(text!(growing_up::scrapbook_of, child = grown.child.person()));
        ui.series("scrapbook");
        ui.add(Node::picture(ui.screen(), Look::Shade));
        let mut area = bare_page(ui.screen());
        let row: Rect = area.cut_bottom(TOUCH, GAP / 2.0).centred(380.0, TOUCH);
        let leaves = grown.memoir.photos.len();
        if self.leaf < leaves {
            scrapbook::leaf(
                grown,
                self.leaf,
                if cx.reduced_motion() { f32::MAX } else { self.age },
                area,
                ui,
            );
        } else {
            letter::show(grown, area, self.age / 0.3, ui);
        }
        let request = ui.pick([
            (Node::button(text!(common::back), row.column(0, 3, GAP)), MenuRequest::Close),
            (
                Node::button(text!(common::share), row.column(1, 3, GAP)),
                MenuRequest::Share(entries::entry(grown, cx.settings())),
            ),
        ]);
        if ui.add(Node::primary(text!(growing_up::turn_over), row.column(2, 3, GAP))) {
            self.leaf = (self.leaf + 1) % (leaves + 1);
            self.age = 0.0;
            cx.audio.play(SOUNDS.sound("page"));
        }
        Vec::from_iter(request)
    }

    fn music(&self) -> Option<Sound> {
        Some(sound::music(&LifePage::Leaving))
    }
}
