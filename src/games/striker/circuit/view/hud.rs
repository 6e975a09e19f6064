//! Circuit's readings and its one button.

use super::art::LIVES;
use super::layout::ScreenLayout;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::rules::{self, Circuit, Command, Options, Phase};
use crate::games::striker::record::Preferences;
use crate::games::striker::view::{BELL, FLAME, PUCK};
use crate::gfx::palette::{CREAM, GOLD, NIGHT, ORANGE};
use crate::gfx::{Color, Rect, Sprite};
use crate::play::Request;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING};
use crate::ui::{Layout, Look, Node, Ui};

pub fn readings(rules: &Circuit, layout: &ScreenLayout, cx: &Context, ui: &mut Ui) {
    let bout = &rules.bout;
    if ui.screen().is_tall() {
        // Whoever holds the next bell passes behind these.
        let plate = Rect { h: layout.standing.bottom() + 2.0 - layout.height.y, ..layout.height };
        ui.add(Node::picture(plate, Look::Plate(NIGHT.with_alpha(0.75))));
    }
    ui.big_number(text!(circuit::height), rules.height(), layout.height, false);
    let mut standing = layout.standing;
    let style = READING.size(17.0).color(GOLD).outlined(2.0);
    let first_line = standing.cut_top(22.0, 2.0);
    ui.add(match bout.number.checked_sub(RIVALS) {
        None => Node::reading(text!(circuit::rival), bout.number + 1, first_line, Look::Text(style)),
        Some(round) => Node::reading(text!(circuit::remix), round + 1, first_line, Look::Text(style)),
    });
    let style = style.color(CREAM);
    match rules.options {
        Options::Tour => {
            let row = standing.centred(26.0 * rules::LIVES as f32, 24.0);
            ui.add(Node::reading(text!(circuit::lives), rules.lives(), row, Look::Unpainted));
            for life in 0..rules::LIVES {
                ui.add(Node::art(
                    &LIVES[usize::from(life < rules.lives())],
                    row.column(life, rules::LIVES, 2.0),
                ));
            }
        }
        Options::Practice { .. } => _ = ui.add(Node::text(text!(circuit::practice), standing, style)),
        Options::Match { .. } => {
            let name = style.clipped(&cx.player_name(rules.turn()), standing.w);
            ui.add(Node::text(name, standing, style).id("turn"));
        }
    }
    for (name, value) in [(text!(circuit::to_beat), bout.target), (text!(circuit::this_bout), bout.banked)] {
        ui.add(Node::reading(name, value, layout.towers, Look::Unpainted));
    }
    ui.add(Node::reading(text!(circuit::climb), bout.climb.height, layout.towers, Look::Unpainted).running());
    if rules.phase() == Phase::Playing {
        prompt(rules, layout.choice, ui);
    }
}

/// In the warm-up the player is told a beat beforehand.
pub fn is_time_to_answer(bout: &Bout) -> bool {
    bout.is_players_turn(bout.beat()) || bout.is_players_turn(bout.beat() + 1.0)
}

/// What the bar now being played is for.
fn prompt(rules: &Circuit, area: Rect, ui: &mut Ui) {
    let bout = &rules.bout;
    let Some(phrase) = &bout.phrase else {
        if bout.climb.height > 0 {
            let words = text!(circuit::last_chord, height = bout.climb.height);
            sign(words, Some(&BELL), GOLD, area.centred(260.0, area.h), ui);
        }
        return;
    };
    let beat = bout.beat();
    if phrase.rung.is_none() {
        let words = if is_time_to_answer(bout) { text!(circuit::your_turn) } else { text!(circuit::listen) };
        return sign(words, None, CREAM, area.centred(230.0, area.h), ui);
    }
    if phrase.is_taken || beat < bout.metre.start_of(phrase.bar) {
        return;
    }
    let (picture, color) = if phrase.is_hot { (&FLAME, ORANGE) } else { (&PUCK, CREAM) };
    let going_on = text!(circuit::go_on, height = phrase.worth);
    if bout.climb.height == 0 {
        return sign(going_on, Some(picture), color, area.centred(area.w / 2.0, area.h), ui);
    }
    sign(going_on, Some(picture), color, area.column(0, 2, GAP), ui);
    sign(text!(circuit::bank, height = bout.climb.height), Some(&BELL), GOLD, area.column(1, 2, GAP), ui);
}

fn sign(words: Text, picture: Option<&'static Sprite>, color: Color, mut area: Rect, ui: &mut Ui) {
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.9))));
    if let Some(picture) = picture {
        ui.add(Node::art(picture, area.cut_left(34.0, 0.0).inset(4.0)));
    }
    let style = READING.size(17.0).color(color).shrunk_to(&words, area.w - GAP);
    ui.add(Node::text(words, area, style));
}

pub fn controls(rules: &Circuit, layout: &ScreenLayout, ui: &mut Ui) -> Vec<Request<Command, Preferences>> {
    // Nobody watching can press it, and a replay's own controls need the room.
    if ui.spectating {
        return Vec::new();
    }
    let opacity = if rules.phase() == Phase::Verdict { 0.35 } else { 1.0 };
    ui.add(Node::primary(text!(striker::strike), layout.strike).instant().fade(opacity));
    let requests = ui.strokes().iter().map(|stroke| Request::Timed {
        age: stroke.age,
        command: if stroke.is_down {
            |ticks| Command::Strike(Command::moments(ticks))
        } else {
            |ticks| Command::Release(Command::moments(ticks))
        },
    });
    requests.collect()
}
