//! A player as the screens show them.

use super::record::Member;
use crate::fair::figure::Figure;
use crate::gfx::palette::{GOLD, ORANGE, RED, VIOLET};
use crate::gfx::{Color, Gfx, Pose, Rect};
use crate::play::short_name;
use crate::text::{Text, text};
use crate::ui::{Look, Node};

/// One for each face, so that a player's colour is theirs all night.
const COLORS: [Color; Figure::COUNT] = [
    Color::from_hex(0xf56fae),
    RED,
    Color::from_hex(0x22b3b8),
    Color::from_hex(0x4fb35a),
    Color::from_hex(0x4a86e8),
    VIOLET,
    ORANGE,
    GOLD,
];
/// From the top of the head to the feet.
pub const EXTENT: Rect = Rect::new(-32.0, -88.0, 64.0, 90.0);

#[derive(Clone)]
pub struct Seat {
    pub face: u8,
    pub name: Text,
}

impl Seat {
    /// Someone who has given no name goes by that of their face.
    pub fn of(member: &Member) -> Self {
        let name = match member.name.trim() {
            "" => Self::usual_name(member.face),
            name => short_name(name),
        };
        Self { face: member.face, name }
    }

    pub fn usual_name(face: u8) -> Text {
        text!(night::face[(face + 1).to_string()])
    }

    pub fn color(&self) -> Color {
        COLORS[usize::from(self.face)]
    }

    /// Around the feet. The prizes that the device's owner wears are left off, so that nobody is harder to tell.
    pub fn draw(face: u8, strides: f32, gfx: &mut Gfx) {
        let worn = std::mem::take(&mut gfx.outfit);
        Figure(face).draw(strides, gfx);
        gfx.outfit = worn;
    }

    pub fn portrait(&self, area: Rect) -> Node {
        Node::picture(area, Look::Own(paint_portrait, f32::from(self.face)))
    }
}

fn paint_portrait(node: &Node, face: f32, gfx: &mut Gfx) {
    gfx.group(Pose::fitting(EXTENT, node.rect), |gfx| Seat::draw(face as u8, 0.0, gfx));
}
