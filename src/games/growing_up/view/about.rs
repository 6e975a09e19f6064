//! What the parent knows of the child: traits, a dream and a keepsake, with what each does.

use super::figure::{Cutout, Figure};
use super::sheet::Sheet;
use super::{COLOR, art, wording};
use crate::games::growing_up::record::Family;
use crate::games::growing_up::rules::content::{Career, Stage};
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::palette::CREAM;
use crate::gfx::{Align, Pose, Rect, Sprite};
use crate::play::{MenuRequest, Page, Request};
use crate::scene::Context;
use crate::text::{Person, Text, list, sentences, text};
use crate::ui::theme::{GAP, LABEL, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Around a head, with room for whatever is worn on it.
const HEAD: Rect = Rect::new(-72.0, -84.0, 144.0, 152.0);
const ROW: f32 = 80.0;

struct Fact {
    /// Placed in [`HEAD`].
    picture: Vec<Cutout>,
    name: Text,
    effect: Text,
}

struct About(Vec<Fact>);

fn facts(life: &Life, child: &Person, look: usize) -> Vec<Fact> {
    let thing = |sprite: &'static Sprite| {
        vec![Cutout { art: sprite.into(), pose: Pose::fitting(sprite.extent(), HEAD.inset(12.0)) }]
    };
    let mut facts = Vec::new();
    for streak in &life.traits {
        let about = life.trait_of(*streak);
        let figure =
            Figure { face: Some("happy"), traits: vec![&about.id], ..Figure::plain(life.stage, look) };
        facts.push(if streak.is_known {
            let picture = figure.head(Pose::at(0.0, 0.0));
            Fact {
                picture,
                name: wording::trait_name(&about.id, child),
                effect: wording::effects(&about.effects),
            }
        } else {
            let name = text!(growing_up::unknown_trait);
            Fact { picture: thing(&art::MYSTERY), name, effect: text!(growing_up::keep_watching) }
        });
    }
    if let Some(dream) = life.dream() {
        let effect = outlook(life, dream);
        facts.push(Fact { picture: thing(&art::DREAM), name: wording::dream(dream, child), effect });
    }
    if let Some(keepsake) = life.heritage.map(|heritage| heritage.keepsake) {
        let picture = thing(art::keepsake(keepsake));
        facts.push(Fact {
            picture,
            name: wording::keepsake(keepsake),
            effect: wording::keepsake_rule(keepsake),
        });
    }
    facts
}

/// Whether the dream would come true as things stand, and what would help it.
fn outlook(life: &Life, dream: &Career) -> Text {
    let [first, second] = dream.stats.map(wording::stat);
    let needs = text!(growing_up::dream_needs, first, second);
    // The answer is the ending's to give.
    if life.stage == Stage::Adult {
        return needs;
    }
    let is_on_course = life.career().id == dream.id;
    let course =
        if is_on_course { text!(growing_up::dream_on_course) } else { text!(growing_up::dream_off_course) };
    let offered = life.timetable.offered().iter().filter(|activity| life.leads_to_dream(**activity));
    let activities = list(offered.map(|activity| wording::activity(life.activity(*activity))));
    sentences([course, needs, text!(growing_up::dream_leads, activities)])
}

fn picture(fact: &Fact, area: Rect, ui: &mut Ui) {
    for cutout in &fact.picture {
        ui.add(Cutout::within(Pose::fitting(HEAD, area), cutout.art, cutout.pose).node());
    }
}

/// A tile with the picture of each fact. The first edition has none.
pub fn button(sheet: &mut Sheet, rect: Rect) -> Option<Request<Command, Family>> {
    let facts =
        Some(facts(sheet.life, &sheet.child.person(), sheet.child.look)).filter(|facts| !facts.is_empty())?;
    let is_pressed = sheet.ui.add(Node::button(text!(growing_up::about), rect).look(Look::Tile(CREAM)));
    let face = Rect { h: rect.h - 4.0, ..rect }.inset(3.0);
    for (index, fact) in facts.iter().enumerate() {
        picture(fact, face.column(index, facts.len(), 0.0), sheet.ui);
    }
    is_pressed.then(|| Request::Open(Box::new(About(facts))))
}

impl Page<Family> for About {
    fn show(&mut self, _family: &Family, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        let Self(facts) = self;
        let (columns, width) = if ui.screen().is_tall() { (1, 320.0) } else { (2, 490.0) };
        let rows = facts.len().div_ceil(columns);
        let row = if columns == 1 { ROW } else { ROW + 24.0 };
        let mut area = ui.dialog(text!(growing_up::about), width, rows as f32 * row + TOUCH + GAP, COLOR);
        let back = Node::primary(text!(common::back), area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH));
        for (index, fact) in facts.iter().enumerate() {
            let mut cell = area.cell(index, (columns, rows), 4.0);
            let mount = cell.cut_left(64.0, GAP).centred(64.0, 64.0);
            ui.add(Node::picture(mount, Look::Plate(CREAM)));
            picture(fact, mount.inset(2.0), ui);
            let style = SUBHEADING.align(Align::Left).shrunk_to(&fact.name, cell.w);
            ui.add(Node::text(fact.name.clone(), cell.cut_top(20.0, 0.0), style).numbered("fact", index));
            ui.add(Node::text(fact.effect.clone(), cell, LABEL.size(14.0)).numbered("effect", index));
        }
        Vec::from_iter(ui.pick([(back, MenuRequest::Close)]))
    }
}
