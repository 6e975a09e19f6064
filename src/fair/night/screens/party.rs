//! Who is playing: the faces to pick from, and the page of names.

use super::Pick;
use crate::fair::figure::Figure;
use crate::fair::night::INFO;
use crate::fair::night::record::{GuestBook, Member};
use crate::fair::night::seat::Seat;
use crate::gfx::palette::{CREAM, DUSK, GOLD, ORANGE};
use crate::gfx::{Rect, Sprite, sprite};
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

pub static LITTLE: Sprite = sprite!("night/little");
pub const FACES_HEIGHT: f32 = 164.0;

/// Gives any face that is pressed.
pub fn faces(playing: &[u8], book: &GuestBook, area: Rect, ui: &mut Ui) -> Option<u8> {
    let mut pressed = None;
    for face in 0..Figure::COUNT as u8 {
        let member = book.member(face);
        let (seat, on) = (Seat::of(&member), playing.contains(&face));
        let tile = area.cell(face.into(), (4, 2), GAP);
        let look = Look::Tile(if on { seat.color() } else { DUSK });
        if ui.add(Node::new(Role::Choice { on }, seat.name.clone(), tile, look).numbered("face", face.into()))
        {
            pressed = Some(face);
        }
        let mut inside = Rect { h: tile.h - 4.0, ..tile }.inset(3.0);
        let style = READING.size(15.0).outlined(2.0);
        ui.add(Node::caption(
            style.clipped(&seat.name, inside.w - 2.0),
            inside.cut_bottom(16.0, -4.0),
            style,
        ));
        ui.add(seat.portrait(inside).fade(if on { 1.0 } else { 0.6 }));
        if member.is_little && on {
            ui.add(Node::art(&LITTLE, Rect::new(inside.right() - 20.0, inside.bottom() - 24.0, 20.0, 20.0)));
        }
        if member.wins > 0 {
            let corner = Rect::new(inside.x, inside.y + 1.0, 18.0, 16.0);
            ui.add(Node::icon_picture(&icons::TROPHY, GOLD, corner));
            let count = Text::verbatim(member.wins.min(99));
            ui.add(Node::caption(
                count,
                Rect { y: corner.bottom(), w: 20.0, ..corner },
                style.size(14.0).color(CREAM),
            ));
            let words = text!(night::has_won, name = seat.name, count = member.wins);
            ui.add(Node::described(words, corner).numbered("wins", face.into()));
        }
    }
    pressed
}

/// For joining and leaving between rounds. Also gives any face that is pressed.
pub fn players(playing: &[u8], book: &GuestBook, ui: &mut Ui) -> (Option<Pick>, Option<u8>) {
    let mut area = ui.dialog(text!(night::players), 320.0, FACES_HEIGHT + 30.0 + TOUCH + GAP, INFO.color);
    let row = area.cut_bottom(TOUCH, GAP);
    ui.add(Node::text(text!(night::join_or_leave), area.cut_top(24.0, 6.0), SMALL));
    let face = faces(playing, book, area, ui);
    let pick = ui.pick([
        (Node::button(text!(night::names), row.column(0, 2, GAP)), Pick::Names),
        (Node::primary(text!(common::done), row.column(1, 2, GAP)), Pick::Close),
    ]);
    (pick, face)
}

/// Also gives any member whom the player has just changed.
pub fn names(playing: &[u8], book: &GuestBook, ui: &mut Ui) -> (Option<Pick>, Option<Member>) {
    let columns = if ui.screen().is_tall() || playing.len() < 4 { 1 } else { 2 };
    let rows = playing.len().div_ceil(columns).max(1);
    let (width, height) = (if columns == 1 { 320.0 } else { 590.0 }, rows as f32 * (TOUCH + 4.0));
    let mut area = ui.dialog(text!(night::names), width, height + 40.0 + TOUCH, INFO.color);
    let done = area.cut_bottom(TOUCH, 0.0).centred(160.0, TOUCH);
    let note = area.cut_bottom(40.0, 4.0);
    let mut changed = None;
    for (index, &face) in playing.iter().enumerate() {
        let mut row = area.row(index / columns, rows, 4.0).column(index % columns, columns, 16.0);
        let mut member = book.member(face);
        let seat = Seat::of(&member);
        ui.add(seat.portrait(row.cut_left(34.0, 4.0)));
        let switch = row.cut_right(104.0, GAP);
        let is_renamed = ui.name_field(Seat::usual_name(face), row, &mut member.name);
        let on = member.is_little;
        let label = text!(night::is_little, name = Seat::usual_name(face));
        let is_switched =
            ui.add(Node::new(Role::Choice { on }, label, switch, Look::Tile(if on { ORANGE } else { DUSK })));
        let mut face = Rect { h: switch.h - 4.0, ..switch }.inset(7.0);
        ui.add(Node::art(&LITTLE, face.cut_left(26.0, 0.0)));
        ui.add(Node::caption(text!(night::little), face, READING.size(18.0).outlined(2.0)));
        member.is_little ^= is_switched;
        if is_renamed || is_switched {
            changed = Some(member);
        }
    }
    match ui.complaint() {
        Some(complaint) => ui.add(Node::notice(complaint, note, Look::Text(SMALL.color(ORANGE)))),
        None => ui.add(Node::text(text!(night::little_means), note, SMALL)),
    };
    (ui.pick([(Node::primary(text!(common::done), done), Pick::Close)]), changed)
}
