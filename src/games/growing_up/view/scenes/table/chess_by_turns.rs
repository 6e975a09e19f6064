//! Chess by turns: four buttons, and all that the board shows in words.

use super::chess::pressed_headings;
use super::round_layout::RoundLayout;
use crate::games::growing_up::rules::chess::Chess;
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::round::Move;
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, DUSK, INK, TEAL};
use crate::text::{Text, list, sentences, text};
use crate::ui::theme::GAP;
use crate::ui::{Layout, Look, Node, Ui, icons};

const WAY: &str = "way";

fn name(heading: Heading) -> Text {
    match heading {
        Heading::Up => text!(growing_up::up),
        Heading::Right => text!(growing_up::right),
        Heading::Down => text!(growing_up::down),
        Heading::Left => text!(growing_up::left),
    }
}

/// As in "Up 3, Left 2".
fn way_to(chess: &Chess, (column, row): Square) -> Text {
    let (across, down) = (column - chess.square.0, row - chess.square.1);
    let legs =
        [(Heading::Up, -down), (Heading::Down, down), (Heading::Left, -across), (Heading::Right, across)];
    let legs = legs.into_iter().filter(|(_, squares)| *squares > 0);
    list(legs.map(|(heading, squares)| text!(growing_up::change, stat = name(heading), change = squares)))
}

/// A way that he has been before is said to be so, since nobody can hold a maze in mind by ear.
fn opening(chess: &Chess, heading: Heading) -> Text {
    let has_been = chess.trail.contains(&heading.step(chess.square));
    if has_been { text!(growing_up::way_taken, way = name(heading)) } else { name(heading) }
}

pub fn bearings(chess: &Chess) -> Text {
    if chess.square == chess.maze.goal {
        return text!(growing_up::checkmate);
    }
    let ways = list(chess.maze.openings(chess.square).map(|heading| opening(chess, heading)));
    text!(growing_up::bearings, ways, king = way_to(chess, chess.maze.goal))
}

/// The arrow keys move him too. A closed way keeps its button, so that the focus never jumps.
pub fn controls(chess: &Chess, layout: &RoundLayout, ui: &mut Ui) -> Vec<Move> {
    let biscuits =
        chess.biscuits.iter().map(|biscuit| text!(growing_up::biscuit_at, way = way_to(chess, *biscuit)));
    ui.add(
        Node::described(
            sentences([text!(growing_up::by_turns_help)].into_iter().chain(biscuits)),
            layout.board,
        )
        .id("board"),
    );
    let shape = if layout.tools.is_tall() { (2, 2) } else { (4, 1) };
    let pad =
        Rect { y: layout.tools.y, ..layout.tools.centred(66.0 * shape.0 as f32, 56.0 * shape.1 as f32) };
    for (index, heading) in Heading::ALL.into_iter().enumerate() {
        let is_open = chess.maze.openings(chess.square).any(|opening| opening == heading);
        let label = if is_open {
            opening(chess, heading)
        } else {
            text!(growing_up::way_closed, way = name(heading))
        };
        let rect = pad.cell(index, shape, GAP / 2.0);
        let button = Node::button(label, rect).look(Look::Tile(if is_open { TEAL } else { DUSK }));
        ui.add(button.numbered(WAY, index).steers().first_choice(index == 0));
        let arrow = Node::icon_picture(
            &icons::ARROW,
            if is_open { INK } else { CREAM.with_alpha(0.3) },
            rect.centred(26.0, 26.0),
        );
        ui.add(Node { degrees: 90.0 * index as f32 - 90.0, ..arrow });
    }
    let tapped = ui.activated(WAY).into_iter().map(|index| Heading::ALL[index]);
    tapped.chain(pressed_headings(ui)).map(Move::Steer).collect()
}
