//! Where the town, the HUD and the thumbs go on a screen of any shape.

use super::art;
use crate::games::abduction::rules::lane::Lane;
use crate::games::abduction::rules::{HEIGHT, STREET, WIDTH};
use crate::gfx::{Pose, Rect};
use crate::play::play_corner;
use crate::sim::Limited;
use crate::ui::Layout;
use crate::ui::theme::GAP;

pub const PLAYFIELD: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
/// However narrow the screen, it shows this much of the street.
const LEAST_VIEW: f32 = 350.0;
/// Under the town, for thumbs, and over it, for the part of the HUD that its sky has no room for.
const FOOT: f32 = 104.0;
const HEAD: f32 = 30.0;
const STEER: f32 = 66.0;
const RAY: f32 = 88.0;
const HIDE: f32 = 60.0;

/// Whether there is room beside the town.
pub fn has_sides(screen: Rect) -> bool {
    screen.w >= 1.6 * screen.h
}

/// The town's pose with the saucer at `x`. Where it is too wide for the screen it slides, in step with the saucer, from
/// showing one end to showing the other. It has no memory, so a replay and a resumed run look the same.
pub fn camera(x: f32, screen: Rect) -> Pose {
    if has_sides(screen) {
        return Pose::fitting(PLAYFIELD, screen);
    }
    let size = ((screen.h - FOOT - HEAD) / HEIGHT).min(screen.w / LEAST_VIEW).max(0.01);
    let spare_height = screen.h - FOOT - HEAD - HEIGHT * size;
    // The saucer overhangs each end of the street.
    let street = Lane::STREET;
    let whole = street.to - street.from + art::UFO.extent().w + GAP;
    let hidden = (whole - screen.w / size).max(0.0);
    let middle = WIDTH / 2.0 + hidden * ((x - street.from) / (street.to - street.from) - 0.5);
    Pose::at(screen.center().x - middle * size, HEAD + 0.6 * spare_height).size(size)
}

pub struct ScreenLayout {
    pub total: Rect,
    /// For the ten figures, in one row or two.
    pub figures: Rect,
    /// Under the saucer, for a level's name.
    pub title: Rect,
    pub lesson: Rect,
    /// A first run holds still, so its lesson may hide more of the town.
    pub first_lesson: Rect,
    /// Left and right.
    pub steering: [Rect; 2],
    pub ray: Rect,
    pub hide: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect, is_left_handed: bool) -> Self {
        let town = camera(WIDTH / 2.0, screen);
        let mut area = screen.inset(GAP);
        let square = |x, bottom: f32, side| Rect::new(x, bottom - side, side, side);
        let title = Rect { y: town.at.y + 118.0 * town.size, h: 26.0, ..area };
        let mut layout = if has_sides(screen) {
            let side = (town.at.x - GAP).limited(96.0, 160.0);
            let steer = (side / 2.0).min(STEER);
            let mut column = Rect { w: side - 4.0, ..area };
            let ray = square(area.right() - (side + RAY) / 2.0, area.bottom() - GAP, RAY);
            // In the sky beside the saucer, since the road is too thin and the roofs have people on them.
            let lesson = Rect::new(town.at.x, 2.0, (WIDTH / 2.0 - 70.0) * town.size, 94.0);
            Self {
                total: column.cut_top(56.0, 0.0),
                figures: column.cut_top(56.0, 0.0).centred(120.0, 56.0),
                title,
                lesson,
                first_lesson: Rect { w: lesson.w.min(screen.w / 2.0 - 100.0 - lesson.x), h: 190.0, ..lesson },
                steering: [0.0, steer].map(|x| square(area.x + x, area.bottom() - 2.0 * GAP, steer)),
                hide: square(ray.center().x - HIDE / 2.0, ray.y - 2.0 * GAP, HIDE),
                ray,
            }
        } else {
            let mut top = Rect { w: play_corner(screen).x - 4.0 - area.x, ..area.cut_top(44.0, 0.0) };
            let ray = square(area.right() - RAY, area.bottom(), RAY);
            let level = ray.center().y;
            let kerb = town.at.y + (STREET + 8.0) * town.size;
            // On the road, where there is nothing to catch.
            let lesson = Rect { y: kerb, h: (ray.y + 6.0 - kerb).max(46.0), ..area };
            Self {
                total: top.cut_left(74.0, 0.0),
                figures: top.centred(250.0, 30.0),
                title,
                lesson,
                first_lesson: lesson,
                steering: [0.0, STEER + 6.0].map(|x| square(area.x + x, level + STEER / 2.0, STEER)),
                hide: square(ray.x - 2.0 * GAP - HIDE, level + HIDE / 2.0, HIDE),
                ray,
            }
        };
        if is_left_handed {
            let mirrored = |rect: Rect| Rect { x: screen.w - rect.right(), ..rect };
            let [left, right] = layout.steering;
            layout.steering = [mirrored(right), mirrored(left)];
            layout.ray = mirrored(layout.ray);
            layout.hide = mirrored(layout.hide);
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Vec2;

    #[test]
    fn the_saucer_is_whole_wherever_it_is_on_a_screen_of_any_shape() {
        for (width, height) in
            [(360.0, 640.0), (390.0, 844.0), (700.0, 700.0), (640.0, 480.0), (640.0, 360.0)]
        {
            for x in [Lane::STREET.from, 200.0, 500.0, Lane::STREET.to] {
                let pose = camera(x, Rect::new(0.0, 0.0, width, height));
                let hull = pose.place_rect(art::UFO.extent().offset(Vec2::X * x));
                assert!(hull.x >= 0.0 && hull.right() <= width, "{hull:?} at {width} by {height}");
            }
        }
    }
}
