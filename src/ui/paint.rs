//! How each node is drawn.

use super::theme::{AWNING, LABEL};
use super::{Feel, Layout, Look, Node, Role, icons};
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, LILAC, NIGHT, WHITE, mix};
use crate::gfx::{Color, Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, character_starts, ease, vec2};
use crate::sim::Limited;

const OUTLINE: f32 = 2.5;
/// The thickness of a button, which it loses when pressed.
const LIP: f32 = 4.0;
const FIELD_PADDING: f32 = 12.0;
const SIGN_GAP: f32 = 6.0;

const PAPER: Fill = Fill { top: WHITE, foot: Color::from_hex(0xf6dfb4) };
const HOLLOW: Fill = Fill { top: Color::from_hex(0x54399c), foot: Color::from_hex(0x422b86) };

/// `age` is the time since the screen opened, over which its panels spring into place.
pub fn node(gfx: &mut Gfx, node: &Node, feel: Feel, age: f32) {
    if matches!(node.look, Look::Unpainted | Look::Cell) {
        return;
    }
    // The same few units of swell, whatever the node's size.
    let pulse = if node.pulsing { ease::wave(gfx.idle(age) * 0.9) * 7.0 / node.rect.w } else { 0.0 };
    let about_centre = Pose::at(0.0, 0.0).turn(node.degrees).swell(1.0 + pulse).fade(node.opacity);
    let at = node.rect.center() - about_centre.place(node.rect.center());
    gfx.group(about_centre.moved(at), |gfx| still(gfx, node, feel, age));
}

fn still(gfx: &mut Gfx, node: &Node, feel: Feel, age: f32) {
    let rect = node.rect;
    match (node.look, &node.role) {
        (Look::Unpainted | Look::Cell, _) => {}
        (Look::Tile(color), role) => {
            if *role == (Role::Choice { on: true }) {
                gfx.rounded(rect.inset(-3.0), 15.0, GOLD);
            }
            button(gfx, node, feel, Fill::lit(color), INK);
        }
        (Look::Thumb(color, icon), _) => thumb(gfx, node, feel, color, icon),
        (Look::Own(paint, number), _) => paint(node, number, gfx),
        (Look::Shade, _) => gfx.rect(rect, NIGHT.with_alpha(0.55)),
        (Look::Panel(color), _) => panel(gfx, rect, color, age),
        (Look::Plate(color), _) => gfx.rounded(rect, 10.0, color),
        (Look::Bar(color), _) => gfx.rounded(rect, 1.5, color),
        (Look::Art(art), _) => gfx.sprite(art, Pose::fitting(art.sprite.extent(), rect)),
        (Look::Drawing(draw), _) => {
            gfx.group(Pose::from(rect.center()).size(rect.size().min_element() / 48.0), draw)
        }
        (Look::Tinted(icon, color), _) => gfx.sprite(icon, Pose::fitting(icon.extent(), rect).tint(color)),
        (Look::Text(style), _) => gfx.paragraph(&node.label, rect, style),
        (Look::Badge(style), _) => {
            gfx.rounded(rect, 12.0, NIGHT.with_alpha(0.9));
            gfx.border(rect, 12.0, 1.5, if node.role == Role::Notice { GOLD } else { HOLLOW.top });
            gfx.paragraph(&node.label, rect.inset(6.0), style);
        }
        (Look::Gauge(style, share, color), _) => gauge(gfx, node, style, share, color),
        (Look::Primary, _) | (_, Role::Choice { on: true }) => button(gfx, node, feel, Fill::GOLD, INK),
        (_, Role::Choice { on: false }) => button(gfx, node, feel, HOLLOW, CREAM),
        (_, Role::Checkbox { on }) => checkbox(gfx, node, *on, feel),
        (_, Role::Slider { least, .. }) => slider(gfx, node, *least, feel),
        (_, Role::Field | Role::Link) => field(gfx, node),
        (Look::Plain | Look::Icon(_), _) => button(gfx, node, feel, PAPER, INK),
    }
}

/// A light ring on a dark one, so that it shows against anything.
pub fn focus(gfx: &mut Gfx, node: &Node) {
    let radius = match (node.look, &node.role) {
        // The scene shows the focus on what it draws itself.
        (Look::Unpainted, _) => return,
        (Look::Cell, _) => node.rect.h / 5.0,
        (Look::Primary | Look::Plain | Look::Icon(_) | Look::Thumb(..), Role::Button) => node.rect.h,
        _ => 15.0,
    };
    gfx.border(node.rect.inset(-2.5), radius, 5.5, INK);
    gfx.border(node.rect.inset(-2.5), radius, 3.0, WHITE);
    if node.role == Role::Field {
        let (text, style) = field_text(node);
        let x = node.rect.x + FIELD_PADDING + style.width(text);
        gfx.rect(Rect::new(x + 1.0, node.rect.center().y - 10.0, 1.5, 20.0), INK);
    }
}

fn panel(gfx: &mut Gfx, rect: Rect, color: Color, age: f32) {
    // Only the rim of its shadow shows.
    gfx.border(rect.inset(3.0).offset(vec2(0.0, 6.0)), 16.0, 12.0, NIGHT.with_alpha(0.45));
    gfx.rounded(rect, 18.0, Fill { top: DUSK, foot: mix(INK, DUSK, 0.2) });
    gfx.border(rect, 18.0, 6.0, INK);
    gfx.border(rect, 18.0, 2.5, GOLD);
    let stripes = (rect.w / 60.0) as usize * 2 + 1;
    let awning = Rect::new(rect.x - 3.0, rect.y - 2.0, rect.w + 6.0, AWNING);
    for index in 0..stripes {
        let unfurled = if gfx.is_calm() { 1.0 } else { ease::overshoot(age / 0.2 - 0.04 * index as f32) };
        let stripe = Rect { h: AWNING * (0.5 + 0.5 * unfurled), ..awning.column(index, stripes, 0.0) };
        let cloth = if index % 2 == 0 { color } else { CREAM };
        gfx.rounded(stripe.inset(-1.0), 13.0, INK);
        gfx.rounded(stripe.inset(1.0), 11.0, Fill { top: cloth, foot: mix(cloth, INK, 0.15) });
    }
    let pole = Rect::new(awning.x - 2.0, awning.y - 3.0, awning.w + 4.0, 11.0);
    gfx.rounded(pole, 6.0, INK);
    gfx.rounded(pole.inset(2.0), 4.0, Fill::GOLD);
}

fn button(gfx: &mut Gfx, node: &Node, feel: Feel, fill: Fill, ink: Color) {
    let size = node.rect.size();
    let body = Rect::new(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
    let is_tile = matches!(node.look, Look::Tile(_));
    let radius = if is_tile || matches!(node.role, Role::Choice { .. }) { 12.0 } else { size.y / 2.0 };
    let swell = 1.0 + (3.0 * feel.attention - 2.0 * feel.press) / size.x;
    let sunk = LIP * if node.enabled { feel.press } else { 1.0 };
    // Lilac would brighten a tile.
    let dull = if is_tile { NIGHT } else { LILAC };
    let dim =
        |color| if node.enabled { mix(color, WHITE, 0.15 * feel.attention) } else { mix(color, dull, 0.65) };
    gfx.group(Pose::from(node.rect.center()).swell(swell), |gfx| {
        let whole = Rect { y: body.y + sunk, h: body.h - sunk, ..body };
        gfx.rounded(whole, radius, INK);
        gfx.rounded(whole.inset(OUTLINE), radius - OUTLINE, mix(fill.foot, INK, 0.4));
        let face = Rect { h: body.h - LIP, ..whole }.inset(OUTLINE);
        gfx.rounded(face, radius - OUTLINE, Fill { top: dim(fill.top), foot: dim(fill.foot) });
        if let Look::Icon(icon) = node.look {
            return gfx.sprite(icon, Pose::from(face.center()).size(size.y / 49.0).tint(ink));
        }
        if !is_tile {
            label(gfx, node, face.center(), ink);
        }
        // The choice that is on has a tick as well as its colour.
        if node.role == (Role::Choice { on: true }) {
            let corner = vec2(whole.right() - 8.0, whole.y + 5.0);
            gfx.circle(corner, 8.0, INK);
            gfx.sprite(&icons::CHECK, Pose::from(corner).size(0.45).tint(CREAM));
        }
    });
}

/// Where a button's words go, and in what style.
pub struct Label {
    pub style: TextStyle,
    /// Around the middle of the button's face.
    pub room: Rect,
    /// The side of the sign before the words, if it has one and there is room for it.
    sign_side: Option<f32>,
}

impl Label {
    /// Words that are too long shrink first, then push out the sign, and only then take two lines.
    pub fn of(node: &Node) -> Self {
        let style = TextStyle::new(Face::Title, (node.rect.h * 0.44).round());
        let height = node.rect.h - 14.0;
        let around = |width: f32| Rect::new(-width / 2.0, -height / 2.0, width, height);
        let side = 1.05 * style.size;
        let beside_sign = node.rect.w - 24.0 - side - SIGN_GAP;
        if node.sign.is_some() && style.size(TextStyle::SMALLEST).width(&node.label) <= beside_sign + 12.0 {
            let room = around(beside_sign + 12.0).offset(Vec2::X * (side + SIGN_GAP) / 2.0);
            return Self { style: style.shrunk_to(&node.label, beside_sign), room, sign_side: Some(side) };
        }
        Self {
            style: style.shrunk_to(&node.label, node.rect.w - 16.0),
            room: around(node.rect.w - 8.0),
            sign_side: None,
        }
    }
}

fn label(gfx: &mut Gfx, node: &Node, centre: Vec2, ink: Color) {
    let Label { style, room, sign_side } = Label::of(node);
    gfx.paragraph(&node.label, room.offset(centre), style.color(ink));
    if let Some((sign, side)) = node.sign.zip(sign_side) {
        let at = centre - Vec2::X * (style.width(&node.label) + SIGN_GAP) / 2.0;
        gfx.sprite(sign, Pose::from(at).size(side / sign.extent().w).tint(ink));
    }
}

fn thumb(gfx: &mut Gfx, node: &Node, feel: Feel, color: Color, icon: &'static Sprite) {
    let radius = node.rect.size().min_element() / 2.0 - 2.0;
    let lit = mix(color, WHITE, 0.35 * feel.press + 0.1 * feel.attention);
    gfx.group(Pose::from(node.rect.center()).swell(1.0 - 0.07 * feel.press), |gfx| {
        gfx.circle(Vec2::ZERO, radius, Fill::lit(lit.with_alpha(color.a)));
        gfx.ring(Vec2::ZERO, radius - 1.0, OUTLINE, CREAM.with_alpha(0.7));
        gfx.sprite(icon, Pose::at(0.0, 0.0).size(1.15 * radius / icon.extent().w).tint(CREAM));
    });
}

fn gauge(gfx: &mut Gfx, node: &Node, style: TextStyle, share: f32, color: Color) {
    gfx.rounded(node.rect, 12.0, NIGHT.with_alpha(0.9));
    gfx.border(node.rect, 12.0, 1.5, HOLLOW.top);
    let mut inside = node.rect.inset(4.0);
    let track = inside.cut_bottom(9.0, 0.0).centred(inside.w - 8.0, 7.0);
    gfx.paragraph(&node.label, inside, style);
    gfx.rounded(track, 4.0, HOLLOW);
    if share > 0.0 {
        gfx.rounded(Rect { w: (track.w * share).limited(3.0, track.w), ..track }, 4.0, Fill::lit(color));
    }
}

fn checkbox(gfx: &mut Gfx, node: &Node, on: bool, feel: Feel) {
    let mut rect = node.rect;
    let square = rect.cut_right(34.0, 0.0).centred(32.0, 32.0).inset(2.0 * feel.press - feel.attention);
    gfx.paragraph(&node.label, rect, LABEL);
    gfx.rounded(square, 9.0, if on { INK } else { LILAC });
    gfx.rounded(square.inset(OUTLINE), 7.0, if on { Fill::GOLD } else { NIGHT.into() });
    gfx.sprite(&icons::CHECK, Pose::from(square.center()).size(0.8).tint(INK).fade(f32::from(on)));
}

/// The stretch over which a slider's knob travels.
pub fn slider_track(rect: Rect) -> Rect {
    Rect::new(rect.x + 11.0, rect.bottom() - 17.0, rect.w - 22.0, 8.0)
}

/// It leaves room for the value.
pub fn slider_label(rect: Rect) -> Rect {
    Rect { w: rect.w - 48.0, h: 20.0, ..rect }
}

fn slider(gfx: &mut Gfx, node: &Node, least: u32, feel: Feel) {
    let share = (node.value.parse().unwrap_or(least) - least) as f32 / (100 - least) as f32;
    let track = slider_track(node.rect);
    gfx.paragraph(&node.label, slider_label(node.rect), LABEL);
    gfx.rounded(track.inset(-2.0), 6.0, NIGHT);
    gfx.rounded(track, 4.0, HOLLOW);
    gfx.rounded(Rect { w: track.w * share, ..track }, 4.0, Fill::GOLD);
    let knob = track.point() + track.size() * vec2(share, 0.5);
    let radius = 11.0 + feel.attention + feel.press;
    gfx.circle(knob, radius, INK);
    gfx.circle(knob, radius - OUTLINE, PAPER);
}

fn field(gfx: &mut Gfx, node: &Node) {
    gfx.rounded(node.rect, 12.0, INK);
    gfx.rounded(node.rect.inset(OUTLINE), 10.0, CREAM);
    let start = node.rect.point() + Vec2::new(FIELD_PADDING, node.rect.h / 2.0);
    let (text, style) = field_text(node);
    if text.is_empty() {
        gfx.text(&node.label, start, style.color(Color::from_hex(0x6b5f8a)));
    }
    gfx.text(text, start, style);
}

/// The end of a field's text, as much as fits.
fn field_text(node: &Node) -> (&str, TextStyle) {
    let style = LABEL.color(INK);
    let endings = character_starts(&node.value).rev().map(|index| &node.value[index..]);
    (
        endings
            .take_while(|text| style.width(text) <= node.rect.w - 2.0 * FIELD_PADDING)
            .last()
            .unwrap_or(""),
        style,
    )
}
