//! What is said before and after a tune: who the rival is, their patter, and who won.

use super::art;
use super::booth::RIVAL_AT;
use super::layout::ScreenLayout;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::{Circuit, Phase};
use crate::games::striker::record::career::MOST_STARS;
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, NIGHT};
use crate::gfx::{Gfx, Pose, Rect, vec2};
use crate::scene::Context;
use crate::text::{Text, sentences, text};
use crate::ui::theme::{BODY, GAP, HEADING};
use crate::ui::{Layout, Look, Node, Ui};

pub const CARD_HEIGHT: f32 = 112.0;

struct Card {
    title: Text,
    line: Text,
    patter: Text,
    stars: Option<u8>,
}

fn card(rules: &Circuit, cx: &Context) -> Option<Card> {
    let bout = &rules.bout;
    let id = &bout.rival().id;
    let name = text!(circuit::rival_name[id]);
    let heights = text!(circuit::heights, yours = bout.banked, theirs = bout.target);
    Some(match rules.phase() {
        Phase::Playing => return None,
        Phase::Meeting if rules.players() > 1 => {
            let line = text!(circuit::step_up, name = BODY.clipped(&cx.player_name(rules.turn()), 150.0));
            Card { title: name, line, patter: text!(circuit::idea[id]), stars: None }
        }
        Phase::Meeting => {
            let is_rematch = rules.played.last().is_some_and(|played| played.stars == 0);
            let patter = if is_rematch { text!(circuit::again[id]) } else { text!(circuit::hello[id]) };
            Card { title: name, line: text!(circuit::idea[id]), patter, stars: None }
        }
        _ if bout.is_won() => Card {
            title: text!(circuit::won),
            line: heights,
            patter: text!(circuit::beaten[id]),
            stars: Some(bout.stars()),
        },
        _ => Card {
            title: text!(circuit::lost, name),
            line: heights,
            patter: text!(circuit::gloat[id]),
            stars: None,
        },
    })
}

/// The same, for a screen reader.
pub fn in_words(rules: &Circuit, cx: &Context) -> Text {
    let Some(Card { title, line, patter, stars }) = card(rules, cx) else { return Text::default() };
    let last = match stars {
        Some(count) => text!(circuit::star_count, count),
        None if rules.phase() == Phase::Meeting => text!(circuit::needed, height = rules.bout.target + 1),
        None => Text::default(),
    };
    sentences([title, line, patter, last])
}

pub fn show(rules: &Circuit, layout: &ScreenLayout, cx: &Context, ui: &mut Ui) {
    let Some(Card { title, line, patter, stars }) = card(rules, cx) else { return };
    let plate = { layout.room }.cut_bottom(CARD_HEIGHT, 0.0).centred(330.0, CARD_HEIGHT);
    ui.add(Node::picture(plate, Look::Plate(NIGHT.with_alpha(0.9))));
    let mut area = plate.inset(GAP);
    let style = HEADING.shrunk_to(&title, area.w);
    ui.add(Node::text(title, area.cut_top(34.0, 0.0), style).id("card"));
    if let Some(count) = stars {
        let row = area.cut_bottom(42.0, 0.0);
        feats(&rules.bout, row, ui);
        ui.add(Node::described(text!(circuit::star_count, count), row));
    }
    ui.add(Node::text(line, area, BODY.size(15.0)).id("card line"));
    // The lane has no notes meanwhile.
    let bubble = layout.lane.inset(1.0);
    ui.add(Node::picture(bubble, Look::Own(paint_bubble, layout.stage.place(RIVAL_AT).x - 50.0)));
    ui.add(Node::text(patter, bubble.inset(GAP), BODY.size(15.0).color(INK)).id("patter"));
}

/// Each star beside what it is for.
fn feats(bout: &Bout, row: Rect, ui: &mut Ui) {
    let feats = [
        (text!(circuit::star_for_win), true),
        (text!(circuit::star_for_no_fall), !bout.has_fallen),
        (text!(circuit::star_for_moon), bout.has_rung_moon),
    ];
    let paint = |node: &Node, is_won: f32, gfx: &mut Gfx| {
        art::star(Pose::from(node.rect.center()), is_won > 0.0, gfx)
    };
    for (column, (name, is_won)) in feats.into_iter().enumerate() {
        let mut cell = row.column(column, MOST_STARS.into(), 0.0);
        ui.add(Node::picture(cell.cut_top(24.0, 0.0), Look::Own(paint, is_won.into())));
        let style = BODY.size(14.0).color(if is_won { GOLD } else { LILAC }).shrunk_to(&name, cell.w);
        ui.add(Node::caption(name, cell, style));
    }
}

pub fn paint_stars(node: &Node, count: f32, gfx: &mut Gfx) {
    let side = node.rect.h;
    let row = node.rect.centred(side * f32::from(MOST_STARS), side);
    for star in 0..MOST_STARS {
        let at = row.column(star.into(), MOST_STARS.into(), 0.0).center();
        art::star(Pose::from(at).size(side / 28.0), f32::from(star) < count, gfx);
    }
}

/// With a tail at `x`, which points at the rival.
fn paint_bubble(node: &Node, x: f32, gfx: &mut Gfx) {
    let foot = node.rect.bottom() - 6.0;
    let tail = |grown: f32| {
        [
            vec2(x - 16.0 - grown, foot),
            vec2(x + 8.0 + grown, foot),
            vec2(x + 16.0 + grown, foot + 24.0 + 2.0 * grown),
        ]
    };
    let body = node.rect.inset(3.0);
    gfx.polygon(&tail(3.0), INK);
    gfx.rounded(body.inset(-3.0), 19.0, INK);
    gfx.rounded(body, 16.0, CREAM);
    gfx.polygon(&tail(0.0), CREAM);
}
