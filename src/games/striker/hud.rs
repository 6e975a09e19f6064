//! High Striker's readings and buttons, and its congratulations.

use super::layout::Plan;
use super::rules::{Command, Mode, Phase, SCORED_STRIKES, Striker};
use super::sound::SOUNDS;
use super::tower::AWARD_COLORS;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, NIGHT, RED};
use crate::gfx::{Align, Rect, Sprite, sprite, vec2};
use crate::play::{Request, Reset};
use crate::scene::Context;
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

static ROSETTE: Sprite = sprite!("striker/rosette");

pub fn readings(rules: &Striker, plan: &Plan, cx: &Context, ui: &mut Ui) {
    let tally = rules.tally();
    let style = READING.shrunk_to("Attempts: 000", plan.readings[0].w - 12.0);
    let values = [("Points", tally.points), ("Bells", tally.bells), ("Attempts", tally.attempts)];
    for ((name, value), rect) in values.into_iter().zip(plan.readings) {
        ui.add(Node::reading(name, value, rect, Look::Badge(style)));
    }
    card(&tally.scored, plan.card, ui);
    if rules.mode == Mode::Timing {
        let power = (100.0 * rules.meter.power()).round() as u32;
        ui.add(Node::reading("Power", power, plan.hint, Look::Unpainted).running());
    }
    if rules.tallies.len() > 1 {
        roster(rules, plan.roster, cx, ui);
    }
}

/// A slot for each scored strike, filled in as it is made.
fn card(scored: &[u32], area: Rect, ui: &mut Ui) {
    let rows = if area.h > TOUCH { 2 } else { 1 };
    let columns = SCORED_STRIKES / rows;
    let area = area.centred(area.w, 30.0 * rows as f32 + 4.0);
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.9))));
    let left = SCORED_STRIKES - scored.len();
    ui.add(Node::reading("Scored strikes left", left, area, Look::Unpainted));
    for strike in 0..SCORED_STRIKES {
        let row =
            Rect::new(area.x + 4.0, area.y + 4.0 + 30.0 * (strike / columns) as f32, area.w - 8.0, 26.0);
        let (slot, award) = (row.column(strike % columns, columns, 3.0), scored.get(strike));
        ui.add(Node::picture(slot, Look::Plate(award.map_or(DUSK, |award| AWARD_COLORS[*award as usize]))));
        if let Some(award) = award {
            ui.add(Node::caption(award.to_string(), slot, READING.size(17.0).color(INK)));
        }
    }
}

fn roster(rules: &Striker, first: Rect, cx: &Context, ui: &mut Ui) {
    for (seat, tally) in rules.tallies.iter().enumerate() {
        let (name, is_up) = (cx.player_name(seat), seat == rules.turn);
        // The player who is up stands out of the line, as well as turning gold.
        let mut row = first.offset(vec2(if is_up { -GAP } else { 0.0 }, (first.h + 3.0) * seat as f32));
        ui.add(Node::picture(row, Look::Plate(if is_up { GOLD } else { NIGHT.with_alpha(0.9) })));
        let words = format!("{name}: {}{}", tally.points, if is_up { ", to strike" } else { "" });
        ui.add(Node::described(words, row).id(format!("seat {seat}")));
        let style = BODY.size(14.0).color(if is_up { INK } else { CREAM });
        row.cut_left(GAP, 0.0);
        ui.add(Node::caption(tally.points.to_string(), row.cut_right(38.0, 0.0), style));
        ui.add(Node::caption(style.shortened(&name, row.w), row, style.align(Align::Left)));
    }
}

pub fn controls(rules: &Striker, plan: &Plan, ui: &mut Ui) -> Option<Request<Command>> {
    // Nobody watching can press them, and a replay's own controls need the room.
    if ui.spectating {
        return None;
    }
    let strike = Node::primary("Strike!", plan.strike).instant().enabled(rules.phase == Phase::Ready);
    let struck = ui.add(strike) || ui.pressed_elsewhere();
    if ui.add(Node::button("Clear", plan.clear)) {
        return Some(new_run("Clear"));
    }
    struck.then_some(Request::Command(Command::Strike))
}

fn new_run(button: &'static str) -> Request<Command> {
    Request::NewRun(Reset { button, sound: SOUNDS.sound("clear") })
}

pub fn congratulations(
    rules: &Striker,
    listening: bool,
    cx: &Context,
    ui: &mut Ui,
) -> Option<Request<Command>> {
    let height = Ui::panel_height(72.0 + GAP + TOUCH);
    // High up, to leave the striker in view.
    let screen = ui.screen();
    let top = if screen.is_tall() { 106.0 } else { 0.06 * screen.h };
    let mut area = ui.panel("Congratulations", Rect { y: top, ..screen.centred(290.0, height) }, RED);
    let row = area.cut_bottom(TOUCH, GAP);
    ui.add(Node::art(&ROSETTE, area.cut_left(62.0, GAP)));
    let tally = rules.tally();
    let who = if rules.tallies.len() > 1 || cx.cast.is_some() {
        cx.player_name(rules.turn)
    } else {
        "You".to_owned()
    };
    let who = BODY.shortened(&who, area.w);
    ui.add(Node::text(
        format!("{who} won a rosette: {} points in {} strikes!", tally.points, tally.attempts),
        area,
        BODY,
    ));
    ui.pick([
        (Node::primary("Go on", row.column(0, 2, GAP)).enabled(listening), Request::Command(Command::GoOn)),
        (Node::button("Start again", row.column(1, 2, GAP)).enabled(listening), new_run("Start again")),
    ])
}
