//! Plain shapes. Their edges fade out over one pixel, which is smooth without multisampling.

use std::f32::consts::FRAC_PI_2;

use super::{Color, Gfx, Rect, Vec2, palette, vec2};

/// A colour, or a gradient from top to foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fill {
    pub top: Color,
    pub foot: Color,
}

impl Fill {
    pub const GOLD: Self = Self { top: palette::PALE_GOLD, foot: palette::DEEP_GOLD };

    /// From `color` to nothing.
    pub fn fading(color: Color) -> Self {
        Self { top: color, foot: color.with_alpha(0.0) }
    }

    /// `color`, lit from above.
    pub fn lit(color: Color) -> Self {
        Self { top: palette::mix(color, palette::WHITE, 0.25), foot: color }
    }

    pub(super) fn at(&self, share: f32) -> Color {
        palette::mix(self.top, self.foot, share)
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self { top: color, foot: color }
    }
}

/// A point of an outline, and the way out from it.
type Edge = (Vec2, Vec2);

impl Gfx {
    /// With hard edges, so that neighbours meet without a seam.
    pub fn rect(&mut self, area: Rect, fill: impl Into<Fill>) {
        self.quad(None, area, fill.into());
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, fill: impl Into<Fill>) {
        self.fill_convex(&self.rounded_edge(area, radius), fill.into());
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, fill: impl Into<Fill>) {
        self.rounded(
            Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius),
            radius,
            fill,
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.border(
            Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius),
            radius,
            width,
            color,
        );
    }

    /// A line of `width` along the edge of a rounded rectangle.
    pub fn border(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let mut edge = self.rounded_edge(area, radius);
        edge.push(edge[0]);
        self.stroke(&edge, width, color);
    }

    /// A convex polygon, with its corners given clockwise.
    pub fn polygon(&mut self, corners: &[Vec2], fill: impl Into<Fill>) {
        let count = corners.len();
        let edge = |index: usize| {
            mitre(corners[(index + count - 1) % count], corners[index], corners[(index + 1) % count])
        };
        self.fill_convex(&(0..count).map(edge).collect::<Vec<_>>(), fill.into());
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        let edge = |index: usize| {
            mitre(points[index.saturating_sub(1)], points[index], points[(index + 1).min(points.len() - 1)])
        };
        self.stroke(&(0..points.len()).map(edge).collect::<Vec<_>>(), width, color);
    }

    /// Fills between two paths, which are given as pairs of points across it. The first of each pair
    /// has the fill's top colour. Its edges are hard.
    pub fn ribbon(&mut self, rungs: impl ExactSizeIterator<Item = [Vec2; 2]>, fill: impl Into<Fill>) {
        let (pen, white, fill) = (self.pen, self.atlas.white(), fill.into());
        let mesh = self.mesh(None, 2 * rungs.len(), 6 * rungs.len());
        for (index, [top, foot]) in rungs.enumerate() {
            let this = mesh.vertices.len() as u16;
            mesh.vertices.extend([pen.vertex(top, white, fill.top), pen.vertex(foot, white, fill.foot)]);
            if index > 0 {
                mesh.indices.extend([this - 2, this - 1, this, this, this - 1, this + 1]);
            }
        }
    }

    fn rounded_edge(&self, area: Rect, radius: f32) -> Vec<Edge> {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
        let steps = ((radius * self.pen.detail).sqrt() * 1.2).clamp(1.0, 24.0) as usize;
        let (turn, reach) = (Vec2::from_angle(FRAC_PI_2 / steps as f32), area.size() / 2.0 - radius);
        let mut edge = Vec::with_capacity(4 * steps + 5);
        for mut outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let centre = area.center() + reach * (outward + outward.perp());
            for _ in 0..=steps {
                edge.push((centre + outward * radius, outward));
                outward = turn.rotate(outward);
            }
        }
        edge
    }

    fn fill_convex(&mut self, edge: &[Edge], fill: Fill) {
        let (pen, white, feather) = (self.pen, self.atlas.white(), 0.5 / self.pen.detail);
        let span = edge
            .iter()
            .fold(vec2(f32::MAX, f32::MIN), |span, (at, _)| vec2(span.x.min(at.y), span.y.max(at.y)));
        let mesh = self.mesh(None, 2 * edge.len(), 9 * edge.len());
        let (first, count) = (mesh.vertices.len() as u16, edge.len() as u16);
        for (index, &(at, outward)) in (0..).zip(edge) {
            let color = fill.at((at.y - span.x) / (span.y - span.x).max(0.001));
            mesh.vertices.push(pen.vertex(at - outward * feather, white, color));
            mesh.vertices.push(pen.vertex(at + outward * feather, white, color.with_alpha(0.0)));
            let (this, next) = (first + 2 * index, first + 2 * ((index + 1) % count));
            mesh.indices.extend([first, this, next, this, this + 1, next, next, this + 1, next + 1]);
        }
    }

    fn stroke(&mut self, path: &[Edge], width: f32, color: Color) {
        let (pen, white, feather) = (self.pen, self.atlas.white(), 0.5 / self.pen.detail);
        let (core, rim, clear) =
            ((width / 2.0 - feather).max(0.0), width / 2.0 + feather, color.with_alpha(0.0));
        let mesh = self.mesh(None, 4 * path.len(), 18 * path.len());
        for (index, &(at, outward)) in path.iter().enumerate() {
            let this = mesh.vertices.len() as u16;
            let across = [(-rim, clear), (-core, color), (core, color), (rim, clear)];
            mesh.vertices
                .extend(across.map(|(offset, color)| pen.vertex(at + outward * offset, white, color)));
            for lane in (this..this + 3).filter(|_| index > 0) {
                mesh.indices.extend([lane - 4, lane - 3, lane, lane, lane - 3, lane + 1]);
            }
        }
    }
}

/// The way out at a corner, lengthened so that both its sides move out by one unit.
fn mitre(before: Vec2, at: Vec2, after: Vec2) -> Edge {
    let [first, second] = [at - before, after - at].map(|side| -side.normalize_or_zero().perp());
    let outward = (first + second).normalize_or_zero();
    (at, outward / outward.dot(first).max(outward.dot(second)).max(0.4))
}
