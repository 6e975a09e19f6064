//! The sizes and text styles that every screen shares, in layout units.

use crate::gfx::{Align, Color, Face, Fill, TextStyle, palette};

/// The least height and width of anything that can be pressed.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// Between a panel's edge and what it holds.
pub const PADDING: f32 = 14.0;
/// The height of a panel's awning.
pub const AWNING: f32 = 22.0;

pub const HEADING: TextStyle = TextStyle::new(Face::Title, 30.0).fill(Fill::GOLD).outlined(3.0);
pub const SUBHEADING: TextStyle = TextStyle::new(Face::Title, 19.0).color(palette::GOLD);
pub const READING: TextStyle = TextStyle::new(Face::Title, 20.0);
pub const BODY: TextStyle = TextStyle::new(Face::Text, 16.0);
pub const LABEL: TextStyle = BODY.align(Align::Left);
pub const SMALL: TextStyle = TextStyle::new(Face::Text, TextStyle::SMALLEST).color(palette::LILAC);

/// Marks what the player has yet to try.
pub const NEWS: Color = Color::from_hex(0x8ff0c8);
