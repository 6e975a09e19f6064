//! The inside of the big top, and its ringmaster.

use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LAMPLIGHT, NIGHT, PALE_GOLD, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, fairground, sprite, sprites, vec2};
use crate::sim::Limited;
use crate::text::Text;
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role, Ui};

static CURTAIN: Sprite = sprite!("night/curtain");
static AUDIENCE: Sprite = sprite!("night/audience");
static RINGMASTER: [Sprite; 3] = sprites!("night/": "ringmaster" "ringmaster-call" "ringmaster-cheer");
pub static POINT: Sprite = sprite!("night/point");

const CANVAS: [Color; 2] = [Color::from_hex(0x2a2470), Color::from_hex(0x4a2a80)];
const SAWDUST: Fill = Fill { top: Color::from_hex(0x6e3466), foot: Color::from_hex(0x1d1142) };

#[derive(Clone, Copy)]
pub enum Gesture {
    Poised,
    Calling,
    Cheering,
}

/// Fills the screen. Whoever has the spotlights stands at `spot`.
pub fn draw(spot: Vec2, light: Color, seconds: f32, gfx: &mut Gfx) {
    let (screen, time) = (gfx.screen(), gfx.idle(seconds));
    let wall = spot.y - 34.0;
    // The stripes run up to a pole far above the screen.
    let stripes = (screen.w / 50.0) as usize | 1;
    for stripe in 0..stripes {
        let edge = |side: usize| {
            let across = (stripe + side) as f32 / stripes as f32 - 0.5;
            [vec2(screen.w * (0.5 + across), 0.0), vec2(screen.w * (0.5 + 1.9 * across), wall)]
        };
        let cloth = CANVAS[stripe % 2];
        gfx.ribbon([edge(0), edge(1)].into_iter(), Fill { top: mix(cloth, NIGHT, 0.6), foot: cloth });
    }
    gfx.rect(Rect::new(0.0, wall, screen.w, (screen.h - wall).max(0.0)), SAWDUST);
    gfx.tiles(&AUDIENCE, screen, Pose::at(0.0, wall + 2.0).size(0.8));
    for side in [-1.0, 1.0] {
        let lamp = vec2(spot.x + side * 230.0, -30.0);
        let aim = spot + Vec2::X * 16.0 * wave(time / 4.0 + side / 4.0);
        let beam = [-85.0, 85.0].map(|reach| [lamp, aim + Vec2::X * reach]);
        gfx.ribbon(beam.into_iter(), Fill { top: PALE_GOLD.with_alpha(0.2), foot: light.with_alpha(0.06) });
    }
    gfx.glow(spot, vec2(230.0, 52.0), mix(light, LAMPLIGHT, 0.5).with_alpha(0.9));
    fairground::festoon(gfx, [vec2(-10.0, 2.0), vec2(screen.w + 10.0, 2.0)], 26.0, 0.8, time);
    let size = (screen.w / 900.0).limited(0.36, 0.8);
    for (x, side) in [(0.0, 1.0), (screen.w, -1.0)] {
        gfx.sprite(&CURTAIN, Pose::at(x, 0.0).size(size).stretch(side, (wall + 10.0) / 400.0 / size));
    }
}

/// She stands on the foot of `area`, and bounces when `since` is small.
pub fn ringmaster(gesture: Gesture, area: Rect, since: f32, gfx: &mut Gfx) {
    let size = Pose::fitting(RINGMASTER[0].extent(), area).size;
    let tall = 1.0 + gfx.idle(0.015 * wave(since / 1.2) + 0.16 * ease::quiver(since, 2.5, 0.6));
    let pose = Pose::at(area.center().x, area.bottom()).size(size);
    gfx.frame_of(&RINGMASTER, gesture as usize, pose.stretch(1.0 / tall, tall));
}

/// What she says, in a balloon whose tail points left and down.
pub fn speech(words: Text, room: Rect, ui: &mut Ui) {
    let style = READING.size(18.0).color(INK);
    let style = if style.fits(&words, room.inset(7.0)) { style } else { style.size(15.0) };
    let lines = style.wrap(&words, room.w - 16.0).len() as f32;
    let balloon =
        room.centred(style.snug_width(&words, room.w - 16.0) + 18.0, lines * style.line_height() + 14.0);
    let balloon = Rect { x: room.x, ..balloon };
    ui.add(Node::picture(balloon, Look::Own(paint_balloon, 0.0)));
    ui.add(Node::new(Role::Text, words, balloon.inset(6.0), Look::Text(style)).id("ringmaster"));
}

fn paint_balloon(node: &Node, _: f32, gfx: &mut Gfx) {
    let (rect, root) = (node.rect, vec2(node.rect.x + 4.0, node.rect.center().y));
    gfx.rounded(rect.inset(-2.5), 16.0, INK);
    gfx.polygon(&[root - Vec2::Y * 11.0, root + Vec2::Y * 11.0, root + vec2(-22.0, 12.0)], INK);
    gfx.polygon(&[root - Vec2::Y * 7.0, root + Vec2::Y * 8.0, root + vec2(-15.0, 9.0)], CREAM);
    gfx.rounded(rect, 14.0, Fill { top: CREAM, foot: mix(CREAM, GOLD, 0.25) });
}
