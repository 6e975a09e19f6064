//! The corner, key and pad that each player has in an act that is played together.

use super::layout::StageLayout;
use crate::fair::night::seat::Seat;
use crate::gfx::palette::{CREAM, INK, NIGHT};
use crate::gfx::{Pose, Rect};
use crate::input::{Action, Device};
use crate::play::{Sign, lesson_picture};
use crate::save::{Key, Keys};
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role, Ui, key_name};

/// Far apart, from left to right. The last two stand in for any that the player has given to pausing or muting.
const KEYS: [&str; 6] = ["A", "C", "N", "L", "Q", "O"];

pub fn key(index: usize, count: usize, chosen: &Keys) -> Key {
    let [.., pause, mute] = chosen.0;
    let free: Vec<_> =
        KEYS.iter().filter_map(|name| Key::named(name)).filter(|key| ![pause, mute].contains(key)).collect();
    free[if index + 1 == count { 3 } else { index }]
}

/// The name of a player's key or pad, unless they are using the screen.
pub fn prompt(index: usize, count: usize, ui: &Ui) -> Option<Text> {
    match ui.device() {
        Device::Touch => None,
        Device::Gamepad => Some(text!(night::pad, number = index + 1)),
        Device::Keyboard | Device::Mouse => Some(key_name(key(index, count, &ui.keys))),
    }
}

/// A small picture of the screen in the middle of `room`, which shows whose corner will be where.
pub fn map(seats: &[Seat], room: Rect, ui: &mut Ui) {
    let screen = ui.screen();
    let (layout, small) = (StageLayout::new(screen, true), Pose::fitting(screen, room));
    ui.add(Node::picture(small.place_rect(screen).inset(-6.0), Look::Plate(CREAM)));
    ui.add(Node::picture(small.place_rect(screen).inset(-3.0), Look::Plate(NIGHT)));
    for (index, seat) in seats.iter().enumerate() {
        let corner = small.place_rect(layout.corner(index, seats.len())).inset(-3.0);
        ui.add(Node::picture(corner, Look::Plate(seat.color())));
        ui.add(seat.portrait(corner.inset(2.0)));
    }
}

/// Says whether this player has just pressed.
pub fn declare(seat: &Seat, index: usize, count: usize, layout: &StageLayout, ui: &mut Ui) -> bool {
    let corner = layout.corner(index, count);
    let button = Node::new(Role::Button, seat.name.clone(), corner, Look::Tile(seat.color()));
    let is_touched = ui.add(button.numbered("corner", index).instant());
    let mut face = Rect { h: corner.h - 4.0, ..corner }.inset(5.0);
    if let Some(prompt) = prompt(index, count, ui) {
        let place = face.cut_right(0.48 * face.w, 0.0).centred(52.0, 36.0);
        ui.add(Node::picture(place, Look::Plate(CREAM)));
        ui.add(Node::caption(
            prompt.clone(),
            place,
            READING.size(24.0).color(INK).shrunk_to(&prompt, place.w - 4.0),
        ));
        ui.add(seat.portrait(face));
    } else {
        let hand = face.cut_right(0.36 * face.w, 0.0);
        ui.add(seat.portrait(face));
        lesson_picture(&[Sign::Press(Action::Confirm, None)], hand.centred(48.0, 48.0), 1.0, ui);
    }
    is_touched
        || !ui.spectating
            && (ui.keys_pressed().contains(&key(index, count, &ui.keys))
                || ui.pads_pressed().contains(&index))
}
