//! Heist's readings: the score, the lives, what the night asks for, and what the chain is worth.

use super::camera::Shot;
use super::layout::HudLayout;
use super::{art, folk, words};
use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::UNSEEN_TIMES;
use crate::games::abduction::heist::rules::night::{self, MOST_ALARM, Night, Theft};
use crate::games::abduction::heist::rules::{Heist, LIVES, Phase};
use crate::games::abduction::view::art::{CLOAK, UFO, WARNING};
use crate::gfx::palette::{CREAM, DUSK, GOLD, GREEN, INK, LILAC, ORANGE, RED, VIOLET};
use crate::gfx::{Align, Gfx, Pose, Rect, Vec2, vec2};
use crate::play::draw_tick;
use crate::sim::TICKS_PER_SECOND;
use crate::text::{self, Text, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui, icons};

/// The dawn's clock shows its seconds from this many.
const LAST_SECONDS: u32 = 10;

pub fn declare(heist: &Heist, shot: &Shot, layout: &HudLayout, ui: &mut Ui) {
    ui.big_number(text!(common::score), heist.score, layout.score, false);
    let mut corner = layout.lives;
    let plate = Rect { h: if heist.kit.0.is_empty() { 24.0 } else { corner.h }, ..corner };
    ui.add(Node::picture(plate.inset(-2.0), Look::Plate(INK.with_alpha(0.92))));
    let lives = corner.cut_top(24.0, 0.0);
    ui.add(Node::reading(text!(heist::lives), heist.lives, lives, Look::Unpainted));
    for life in 0..LIVES {
        let cell = lives.column(life as usize, LIVES as usize, 2.0);
        let look =
            if life < heist.lives { Look::Art((&UFO).into()) } else { Look::Tinted(&icons::CROSS, LILAC) };
        ui.add(Node::picture(if life < heist.lives { cell } else { cell.inset(4.0) }, look));
    }
    kit(&heist.kit.0, corner, ui);
    tonight(&heist.night, layout.night, ui);
    chain(heist, shot, layout.score, ui);
    ui.add(Node::described(words::bearings(heist), layout.night).id("bearings").running());
    if heist.is_suspected() {
        ui.add(Node::described(text!(heist::suspected), layout.message));
    }
    if let Some((words, color)) = words::message(heist) {
        ui.message(words, color, layout.message);
    }
}

fn kit(gadgets: &[Gadget], area: Rect, ui: &mut Ui) {
    for (slot, gadget) in gadgets.iter().enumerate() {
        ui.add(Node::art(art::gadget(*gadget), area.column(slot, 4, 1.0)));
    }
    if !gadgets.is_empty() {
        let names = text::list(gadgets.iter().map(|gadget| words::gadget(*gadget).name));
        ui.add(Node::reading(text!(heist::gadgets), names, area, Look::Unpainted));
    }
}

/// A tag beside the saucer, with the chain's length and what it would pay. The mirror's copy keeps still, at `fixed`.
fn chain(heist: &Heist, shot: &Shot, fixed: Rect, ui: &mut Ui) {
    let count = heist.chain.links.len();
    let top = shot.pose.place(Vec2::from(heist.saucer.hatch) + vec2(0.0, -40.0));
    let side = if top.x > 0.6 * ui.screen().w { -1.0 } else { 1.0 };
    let mut tag = Rect::new(top.x + side * (50.0 + 70.0 * shot.pose.size) - 44.0, top.y - 14.0, 88.0, 60.0);
    ui.add(Node::reading(text!(heist::chain), count, fixed, Look::Unpainted));
    if count == 0 || heist.phase != Phase::Playing {
        return;
    }
    let points = heist.worth();
    ui.add(Node::reading(text!(heist::worth), points, fixed, Look::Unpainted));
    let is_spoiled = heist.is_spoiled();
    let style = READING.outlined(2.5).align(if side > 0.0 { Align::Left } else { Align::Right });
    let length = text::reading(&text!(heist::chain), count);
    ui.add(Node::caption(length.clone(), tag.cut_top(18.0, 0.0), style.size(15.0).shrunk_to(&length, tag.w)));
    let worth = if is_spoiled {
        text!(heist::spoiled_worth, points)
    } else {
        Text::verbatim(format_args!("+{points}"))
    };
    if heist.chain.is_unseen && heist.night.theft == Theft::NotYet {
        let unseen = text!(heist::unseen, times = UNSEEN_TIMES);
        let style = style.size(15.0).color(CLOAK).shrunk_to(&unseen, tag.w);
        ui.add(Node::described(unseen.clone(), fixed));
        ui.add(Node::caption(unseen, Rect { y: tag.y + 24.0, h: 18.0, ..tag }, style));
    }
    let style = style.color(if is_spoiled { WARNING } else { GOLD }).shrunk_to(&worth, tag.w);
    ui.add(Node::caption(worth, tag.cut_top(24.0, 0.0), style));
}

fn tonight(night: &Night, area: Rect, ui: &mut Ui) {
    let faces = night.orders.iter().map(|order| order.kinds.len() as f32 * 24.0 + 12.0).sum::<f32>();
    let mut row = area.centred(faces + 164.0, area.h);
    ui.add(Node::picture(row, Look::Plate(INK.with_alpha(0.92))));
    ui.add(Node::reading(text!(abduction::night_label), night.number + 1, row, Look::Unpainted));

    let clock = row.cut_left(38.0, 0.0);
    let seconds = night.ticks_left.div_ceil(TICKS_PER_SECOND);
    ui.add(Node::picture(clock, Look::Own(paint_clock, night.ticks_left as f32)));
    ui.add(Node::reading(text!(heist::dawn_in), seconds, clock, Look::Unpainted).running());

    let (icon, color) = if night.is_short() { (&icons::PERSON, CREAM) } else { (&icons::CHECK, GREEN) };
    ui.add(Node::icon_picture(icon, color, row.cut_left(18.0, 0.0)));
    let tally = row.cut_left(56.0, 0.0);
    let (count, wanted) = (night.delivered, night.wanted());
    ui.add(Node::reading(
        text!(heist::delivered),
        text!(heist::so_many_of, count, wanted),
        tally,
        Look::Unpainted,
    ));
    // A theft makes up for any number.
    let figures = match night.theft {
        Theft::NotYet => Text::verbatim(format_args!("{count}/{wanted}")),
        _ => Text::verbatim(count),
    };
    ui.add(Node::caption(figures.clone(), tally, READING.color(color).shrunk_to(&figures, tally.w - 4.0)));

    let alarm = row.cut_right(48.0, 0.0);
    ui.add(Node::picture(alarm, Look::Own(paint_alarm, night.alarm as f32)));
    ui.add(Node::reading(text!(heist::alarm), night.alarm, alarm, Look::Unpainted));

    ui.add(Node::described(words::orders(night), row).id("orders"));
    for order in &night.orders {
        let card = row.cut_left(order.kinds.len() as f32 * 24.0 + 8.0, 4.0);
        let mut card = card.centred(card.w, 30.0);
        ui.add(Node::picture(card, Look::Plate(VIOLET)));
        card.cut_left(4.0, 0.0);
        for kind in order.kinds {
            let cell = card.cut_left(24.0, 0.0);
            ui.add(Node::picture(cell, Look::Own(paint_wanted, *kind as usize as f32)));
            if !order.missing.contains(kind) {
                ui.add(Node::picture(
                    cell,
                    Look::Own(|node, _, gfx| draw_tick(node.rect.center() + 6.0, 8.0, gfx), 0.0),
                ));
            }
        }
    }
}

fn paint_wanted(node: &Node, kind: f32, gfx: &mut Gfx) {
    gfx.group(Pose::from(node.rect.center() + Vec2::Y * 4.0).size(0.78), |gfx| {
        folk::portrait(Kind::PEOPLE[kind as usize], gfx)
    });
}

/// A moon in a ring that runs down, and then the last seconds.
fn paint_clock(node: &Node, ticks_left: f32, gfx: &mut Gfx) {
    let centre = node.rect.center();
    let seconds = (ticks_left as u32).div_ceil(TICKS_PER_SECOND);
    let is_late = seconds <= LAST_SECONDS;
    gfx.ring(centre, 13.0, 4.0, DUSK);
    gfx.arc(
        centre,
        13.0,
        0.0..(ticks_left / night::TICKS as f32).min(1.0),
        4.0,
        if is_late { ORANGE } else { LILAC },
    );
    if is_late {
        gfx.text(&seconds.to_string(), centre, READING.size(17.0).color(GOLD));
    } else {
        gfx.circle(centre, 7.5, CREAM);
        gfx.circle(centre + vec2(3.5, -2.5), 6.0, INK);
    }
}

/// A telephone, and a lamp for each step.
fn paint_alarm(node: &Node, alarm: f32, gfx: &mut Gfx) {
    let left = vec2(node.rect.x, node.rect.center().y);
    gfx.group(Pose::from(left + Vec2::X * 9.0).size(0.7).fade(0.55 + alarm), folk::handset);
    for step in 0..MOST_ALARM {
        let lamp = left + vec2(25.0 + 11.0 * (step % 2) as f32, 5.5 - 11.0 * (step / 2) as f32);
        if (step as f32) < alarm {
            gfx.circle(lamp, 5.0, RED);
        } else {
            gfx.ring(lamp, 3.5, 1.5, LILAC.with_alpha(0.5));
        }
    }
}
