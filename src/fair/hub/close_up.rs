//! One attraction, filling the screen, with the player's figure on it.

use super::grounds::Owned;
use crate::fair::figure::Figure;
use crate::fair::prizes::attractions::{EXTENT, Motor};
use crate::gfx::palette::LAMPLIGHT;
use crate::gfx::{Gfx, Pose, Rect, fairground, vec2};
use crate::text::text;
use crate::ui::theme::{GAP, HEADING, TOUCH};
use crate::ui::{Layout, Node, Ui, icons};

pub enum Pick {
    Again,
    Close,
}

struct Areas {
    title: Rect,
    picture: Rect,
    controls: Rect,
}

impl Areas {
    fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP).centred(screen.w, 620.0);
        let (title, controls) = if screen.is_tall() {
            (area.cut_top(96.0, 0.0).centred(area.w - 2.0 * TOUCH, 44.0), area.cut_bottom(116.0, 2.0 * GAP))
        } else {
            area = area.centred(800.0, 460.0);
            let mut side = area.cut_right(270.0, GAP).centred(270.0, 170.0);
            (side.cut_top(44.0, GAP), side)
        };
        Self { title, picture: area.inset(GAP), controls: controls.centred(300.0, 116.0) }
    }
}

/// Also gives the room for any further controls.
pub fn screen(owned: &Owned, ui: &mut Ui) -> (Option<Pick>, Rect) {
    let Areas { title, mut controls, .. } = Areas::new(ui.screen());
    ui.title(owned.name.clone());
    ui.add(Node::caption(
        owned.name.clone(),
        title,
        HEADING.size(38.0).shrunk_to(&owned.name, title.w - GAP),
    ));
    let act = controls.cut_bottom(60.0, GAP).centred(220.0, 60.0);
    let pick = ui.pick([
        (Node::primary(text!(prizes::act[owned.id]), act), Pick::Again),
        (Node::icon(text!(common::back), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)), Pick::Close),
    ]);
    (pick.or(ui.pressed_elsewhere().then_some(Pick::Again)), controls)
}

pub fn draw(owned: &Owned, motor: &Motor, figure: Figure, seconds: f32, gfx: &mut Gfx) {
    let screen = gfx.screen();
    let pose = Pose::fitting(EXTENT, Areas::new(screen).picture);
    let scenery = (screen.h / 720.0).min(screen.w / 560.0);
    fairground::backdrop(gfx, pose.at.y - 45.0 * pose.size, scenery, seconds);
    gfx.glow(pose.at, vec2(230.0, 40.0) * pose.size, LAMPLIGHT.with_alpha(0.55));
    let rider = |gfx: &mut Gfx| figure.draw(0.0, gfx);
    let show = motor.show(Some(&rider), gfx);
    gfx.group(pose, |gfx| (owned.attraction.draw)(&show, gfx));
    fairground::foreground(gfx, scenery);
}
