//! The family tree: everyone who has left home, and the choice of who raises the next child.

use super::art::{CAREERS, LEAVES};
use super::reader::Reader;
use super::{letter, wording};
use crate::games::growing_up::record::{Edit, Family, Grown};
use crate::games::growing_up::view::{COLOR, art};
use crate::gfx::palette::{CREAM, GREEN, INK, mix};
use crate::gfx::{Color, Rect, ease, vec2};
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::text::{Text, list, sentences, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const BARK: Color = Color::from_hex(0x9a6a4c);
const CANOPY: Color = Color::from_hex(0x2f7d4f);
const CLUMPS: usize = 36;
const AT_ONCE: usize = 4;
const PERSON: &str = "person";

pub struct Tree {
    /// A place in [`in_order`]. The page that has it is the one that shows.
    chosen: usize,
}

impl Tree {
    /// Open at whoever would raise the next child, or else at the end.
    pub fn new(family: &Family) -> Self {
        let everyone = in_order(family);
        let is_next = |grown: &&Grown| family.next_parent().is_some_and(|next| next.id == grown.id);
        Self { chosen: everyone.iter().position(is_next).unwrap_or(everyone.len().saturating_sub(1)) }
    }
}

/// Each is followed by all their descendants.
fn in_order(family: &Family) -> Vec<&Grown> {
    let mut ordered: Vec<&Grown> = Vec::new();
    for grown in &family.tree {
        let parent = ordered.iter().position(|other| Some(other.id) == grown.parent);
        ordered.insert(parent.map_or(ordered.len(), |parent| parent + 1), grown);
    }
    ordered
}

impl Page<Family> for Tree {
    fn show(&mut self, family: &Family, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        let is_tall = ui.screen().is_tall();
        let (width, height) = if is_tall { (320.0, 560.0) } else { (600.0, 330.0) };
        let mut area = ui.dialog(text!(growing_up::family_tree), width, height, COLOR);
        let everyone = in_order(family);
        self.chosen =
            ui.activated(PERSON).last().copied().unwrap_or(self.chosen).min(everyone.len().saturating_sub(1));
        let Some(&chosen) = everyone.get(self.chosen) else { return bare_tree(area, ui) };
        let shape = if is_tall { (2, 2) } else { (4, 1) };
        let buttons = area.cut_bottom((TOUCH + GAP / 2.0) * shape.1 as f32, GAP / 2.0);
        let mut note = area.cut_bottom(if is_tall { 72.0 } else { TOUCH }, GAP / 2.0);

        let first = self.chosen / AT_ONCE * AT_ONCE;
        bough(&everyone, self.chosen, family, area, ui);
        if everyone.len() > AT_ONCE {
            self.turn(first, everyone.len(), &mut note, ui);
        }
        ui.add(Node::notice(about(chosen, family), note, Look::Text(BODY.size(14.0))).id("about"));

        let place = |index| buttons.cell(index, shape, GAP / 2.0);
        let is_free = family.life.is_none();
        let choose = |parent| vec![MenuRequest::Edit(Edit::ChooseParent(parent)), MenuRequest::Close];
        let picked = ui.pick([
            (
                Node::primary(text!(growing_up::scrapbook), place(0)),
                vec![MenuRequest::open(Reader::of(chosen.id))],
            ),
            (
                Node::button(text!(growing_up::raise_the_next), place(1)).enabled(is_free),
                choose(Some(chosen.id)),
            ),
            (Node::button(text!(growing_up::new_family), place(2)).enabled(is_free), choose(None)),
            (Node::button(text!(common::back), place(3)), vec![MenuRequest::Close]),
        ]);
        picked.unwrap_or_default()
    }
}

impl Tree {
    /// The buttons to other pages, which take both ends of `row`.
    fn turn(&mut self, first: usize, count: usize, row: &mut Rect, ui: &mut Ui) {
        let earlier = Node::icon(
            text!(growing_up::earlier),
            &icons::CHEVRON,
            row.cut_left(TOUCH, 4.0).centred(TOUCH, TOUCH),
        );
        let later = Node::icon(
            text!(growing_up::later),
            &icons::CHEVRON,
            row.cut_right(TOUCH, 4.0).centred(TOUCH, TOUCH),
        );
        let buttons = [
            (Node { degrees: 180.0, ..earlier }.enabled(first > 0), first.saturating_sub(1)),
            (later.enabled(first + AT_ONCE < count), first + AT_ONCE),
        ];
        self.chosen = ui.pick(buttons).unwrap_or(self.chosen);
    }
}

fn bare_tree(mut area: Rect, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
    let back = Node::primary(text!(common::back), area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH));
    ui.add(Node::text(text!(growing_up::bare_tree), area.cut_bottom(80.0, GAP), BODY));
    ui.add(Node::art(&art::TREE, area.centred(200.0, 200.0)));
    Vec::from_iter(ui.pick([(back, MenuRequest::Close)]))
}

/// A few people, each joined by a branch to the one before if that is their parent. A place that is left over after
/// whoever raises the next child shows that child to come.
fn bough(everyone: &[&Grown], chosen: usize, family: &Family, area: Rect, ui: &mut Ui) {
    let is_tall = ui.screen().is_tall();
    let first = chosen / AT_ONCE * AT_ONCE;
    let slot =
        |index: usize| area.cell(index - first, if is_tall { (1, AT_ONCE) } else { (AT_ONCE, 1) }, 0.0);
    let is_heir_to_come = |index: usize| {
        index == everyone.len() && family.next_parent().map(|it| it.id) == everyone.last().map(|it| it.id)
    };
    let follows = |index: usize| match everyone.get(index) {
        Some(grown) => index > 0 && grown.parent == Some(everyone[index - 1].id),
        None => is_heir_to_come(index),
    };
    ui.add(Node::picture(area, Look::Plate(CANOPY)));
    let side = 0.3 * area.size().min_element().min(300.0);
    for clump in 0..CLUMPS {
        let spread = vec2(ease::scatter(2 * clump), (clump as f32 + 0.5) / CLUMPS as f32);
        let room = area.inset(0.62 * side);
        let centre = room.point() + room.size() * if is_tall { spread } else { vec2(spread.y, spread.x) };
        let place = Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side).inset(-0.08 * side);
        ui.add(Node { degrees: 360.0 * ease::scatter(2 * clump + 1), ..Node::art(&LEAVES, place) });
    }
    for index in first..first + AT_ONCE {
        for (half, _) in
            [follows(index), follows(index + 1)].into_iter().enumerate().filter(|(_, is_joined)| *is_joined)
        {
            let branch = if is_tall {
                slot(index).row(half, 2, 0.0).centred(24.0, f32::MAX)
            } else {
                slot(index).column(half, 2, 0.0).centred(f32::MAX, 24.0)
            };
            ui.add(Node::picture(branch, Look::Bar(BARK)));
        }
    }
    for index in first..first + AT_ONCE {
        // Upright, they hang to either side of the trunk in turn.
        let sway = vec2(if index.is_multiple_of(2) { -28.0 } else { 28.0 }, 0.0);
        let rect = if is_tall {
            slot(index).centred(240.0, slot(index).h - 18.0).offset(sway)
        } else {
            slot(index).inset(10.0)
        };
        if let Some(grown) = everyone.get(index) {
            person(grown, index, index == chosen, rect, ui);
        } else if is_heir_to_come(index) {
            let bud = slot(index).centred(56.0, 56.0);
            ui.add(Node::picture(bud, Look::Plate(CREAM)));
            ui.add(Node::art(&art::MYSTERY, bud.inset(8.0)).pulsing(true));
        }
    }
}

fn person(grown: &Grown, index: usize, on: bool, rect: Rect, ui: &mut Ui) {
    let career = wording::career(&grown.memoir.career, &grown.child.person());
    let label = text!(growing_up::child_and_career, child = grown.child.person(), career = career.clone());
    let look = Look::Tile(if on { CREAM } else { mix(CREAM, GREEN, 0.45) });
    ui.add(Node::new(Role::Choice { on }, label, rect, look).numbered(PERSON, index));
    let mut face = Rect { h: rect.h - 4.0, ..rect }.inset(5.0);
    let is_wide = face.w > 2.0 * face.h;
    let picture = if is_wide { face.cut_left(face.h, 4.0) } else { face.cut_top(face.h - 38.0, 0.0) };
    ui.add(Node::art(art::starring(CAREERS.get(&grown.memoir.career), grown.child.look), picture));
    for (row, medal) in letter::medals(&grown.memoir).enumerate() {
        ui.add(Node::art(
            medal,
            Rect::new(rect.right() - 26.0, rect.y + 2.0 + 26.0 * row as f32, 26.0, 26.0),
        ));
    }
    if is_wide {
        face.cut_right(20.0, 0.0);
    }
    let style = READING.size(18.0).color(INK);
    ui.add(Node::caption(
        style.clipped(&Text::verbatim(grown.child.full_name()), face.w),
        face.row(0, 2, 0.0),
        style,
    ));
    ui.add(Node::caption(career, face.row(1, 2, 0.0), BODY.size(14.0).color(INK)));
}

fn about(grown: &Grown, family: &Family) -> Text {
    let memoir = &grown.memoir;
    let number = grown.heritage().map_or(0, |heritage| heritage.place.generation) + 1;
    let lineage = match grown.parent.and_then(|id| family.grown(id)) {
        Some(parent) => text!(growing_up::heir_of, parent = parent.child.within(80.0), number),
        None => text!(growing_up::generation, number),
    };
    let traits = list(memoir.traits.iter().map(|id| wording::trait_name(id, &grown.child.person())));
    sentences([
        lineage,
        text!(growing_up::how_they_turned_out, traits, score = memoir.score, closeness = memoir.closeness),
    ])
}
