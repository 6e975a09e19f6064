//! High Striker's readings and buttons, and its congratulations.

use super::layout::ScreenLayout;
use super::tower::AWARD_COLORS;
use crate::games::striker::record::Preferences;
use crate::games::striker::rules::{Command, Phase, SCORED_STRIKES, Striker, Style};
use crate::games::striker::sound::SOUNDS;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, NIGHT, RED};
use crate::gfx::{Align, Rect, Sprite, sprite, vec2};
use crate::input::{Action, Device};
use crate::play::{Request, Reset};
use crate::scene::Context;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

static ROSETTE: Sprite = sprite!("striker/rosette");

pub fn instructions(ui: &Ui) -> Text {
    let action = ui.key(Action::Confirm);
    match ui.device() {
        Device::Keyboard => {
            text!(striker::by_keyboard, action, pause = ui.key(Action::Pause), mute = ui.key(Action::Mute))
        }
        Device::Mouse => text!(striker::by_mouse, action),
        Device::Touch => text!(striker::by_touch),
        Device::Gamepad => text!(striker::by_gamepad),
    }
}

pub fn readings(rules: &Striker, layout: &ScreenLayout, cx: &Context, ui: &mut Ui) {
    let tally = rules.tally();
    ui.big_number(text!(striker::points), tally.points, layout.points, false);
    let under_points = Rect { y: layout.points.bottom(), h: 18.0, ..layout.points };
    ui.add(Node::caption(text!(striker::points), under_points, READING.size(16.0).color(GOLD).outlined(2.0)));
    ui.add(Node::reading(text!(striker::bells), tally.bells, under_points, Look::Unpainted));
    ui.add(Node::reading(text!(striker::attempts), tally.attempts, layout.card, Look::Unpainted));
    card(&tally.scored, layout.card, ui);
    if rules.style == Style::Timing {
        let power = (100.0 * rules.meter.power()).round() as u32;
        ui.add(Node::reading(text!(striker::power), power, layout.lesson, Look::Unpainted).running());
    }
    if rules.tallies.len() > 1 {
        roster(rules, layout.roster, cx, ui);
    }
}

/// A slot for each scored strike, filled in as it is made.
fn card(scored: &[u32], area: Rect, ui: &mut Ui) {
    let rows = if area.h > TOUCH { 2 } else { 1 };
    let columns = SCORED_STRIKES / rows;
    let area = area.centred(area.w.min(380.0), 30.0 * rows as f32 + 4.0);
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.9))));
    let left = SCORED_STRIKES - scored.len();
    ui.add(Node::reading(text!(striker::strikes_left), left, area, Look::Unpainted));
    for strike in 0..SCORED_STRIKES {
        let row =
            Rect::new(area.x + 4.0, area.y + 4.0 + 30.0 * (strike / columns) as f32, area.w - 8.0, 26.0);
        let slot = row.column(strike % columns, columns, 3.0);
        let award = scored.get(strike);
        ui.add(Node::picture(slot, Look::Plate(award.map_or(DUSK, |award| AWARD_COLORS[*award as usize]))));
        if let Some(award) = award {
            ui.add(Node::caption(Text::verbatim(award), slot, READING.size(17.0).color(INK)));
        }
    }
}

fn roster(rules: &Striker, first: Rect, cx: &Context, ui: &mut Ui) {
    for (seat, tally) in rules.tallies.iter().enumerate() {
        let name = cx.player_name(seat);
        let is_up = seat == rules.turn;
        // The player who is up stands out of the line, as well as turning gold.
        let mut row = first.offset(vec2(if is_up { -GAP } else { 0.0 }, (first.h + 3.0) * seat as f32));
        ui.add(Node::picture(row, Look::Plate(if is_up { GOLD } else { NIGHT.with_alpha(0.9) })));
        let words = if is_up {
            text!(striker::seat_to_strike, name, points = tally.points)
        } else {
            reading(&name, tally.points)
        };
        ui.add(Node::described(words, row).numbered("seat", seat));
        let style = BODY.size(14.0).color(if is_up { INK } else { CREAM });
        row.cut_left(GAP, 0.0);
        ui.add(Node::caption(Text::verbatim(tally.points), row.cut_right(38.0, 0.0), style));
        ui.add(Node::caption(style.clipped(&name, row.w), row, style.align(Align::Left)));
    }
}

pub fn controls(
    rules: &Striker,
    layout: &ScreenLayout,
    cx: &Context,
    ui: &mut Ui,
) -> Option<Request<Command, Preferences>> {
    // Nobody watching can press them, and a replay's own controls need the room.
    if ui.spectating {
        return None;
    }
    let strike =
        Node::primary(text!(striker::strike), layout.strike).instant().enabled(rules.phase == Phase::Ready);
    let struck = ui.add(strike) || ui.pressed_elsewhere();
    // It lies away from the thumb that strikes.
    let corner = layout.corners[usize::from(cx.settings().left_handed)];
    if ui.add(Node::icon(text!(striker::clear), &icons::BROOM, corner)) {
        return Some(new_run(text!(striker::clear)));
    }
    struck.then_some(Request::Command(Command::Strike))
}

fn new_run(button: Text) -> Request<Command, Preferences> {
    Request::NewRun(Reset { button, sound: SOUNDS.sound("clear") })
}

pub fn congratulations(
    rules: &Striker,
    listening: bool,
    cx: &Context,
    ui: &mut Ui,
) -> Option<Request<Command, Preferences>> {
    let height = Ui::panel_height(72.0 + GAP + TOUCH);
    // High up, to leave the striker in view.
    let screen = ui.screen();
    let top = if screen.is_tall() { (0.15 * screen.h).max(106.0) } else { 0.06 * screen.h };
    let mut area =
        ui.panel(text!(striker::congratulations), Rect { y: top, ..screen.centred(290.0, height) }, RED);
    let row = area.cut_bottom(TOUCH, GAP);
    ui.add(Node::art(&ROSETTE, area.cut_left(62.0, GAP)));
    let points = rules.tally().points;
    let count = rules.tally().attempts;
    let words = if rules.tallies.len() > 1 || cx.cast.is_some() {
        let name = BODY.clipped(&cx.player_name(rules.turn), area.w);
        text!(striker::rosette_for, name, points, count)
    } else {
        text!(striker::rosette, points, count)
    };
    ui.add(Node::text(words, area, BODY));
    ui.pick([
        (
            Node::primary(text!(common::go_on), row.column(0, 2, GAP)).sign(&icons::PLAY).enabled(listening),
            Request::Command(Command::GoOn),
        ),
        (
            Node::button(text!(striker::start_again), row.column(1, 2, GAP)).enabled(listening),
            new_run(text!(striker::start_again)),
        ),
    ])
}
