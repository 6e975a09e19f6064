//! Plain shapes. Their edges fade out over one pixel, which is smooth without multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use super::mesh::{CLEAR, Vertex, append, is_opaque};
use super::{Color, Gfx, Rect, Vec2, atlas, palette};
use crate::sim::Limited;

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
        self.quad(None, area, self.pen.shades(fill.into()));
    }

    /// A solid rectangle whose colour varies gently from place to place. Large glows would shade it all over again.
    pub fn shaded(&mut self, area: Rect, color_at: impl Fn(Vec2) -> Color) {
        const SIDE: u16 = 13;
        let pen = self.pen;
        let points = usize::from(SIDE * SIDE);
        let mesh = self.meshes.with_room(None, points, 6 * points);
        for (row, column) in (0..SIDE * SIDE).map(|point| (point / SIDE, point % SIDE)) {
            let at = area.point() + area.size() * Vec2::new(column.into(), row.into()) / f32::from(SIDE - 1);
            let color = pen.rgba(color_at(at));
            if row > 0 && column > 0 {
                mesh.join(mesh.next() - SIDE - 1, mesh.next() - 1, is_opaque([color; 2]));
            }
            append(&mut mesh.vertices, [Vertex { at: pen.place(at), uv: atlas::WHITE, color }]);
        }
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

    /// Part of a ring, with round ends. `turns` are clockwise from the top, and may run either way.
    pub fn arc(&mut self, centre: Vec2, radius: f32, turns: Range<f32>, width: f32, color: Color) {
        let sweep = turns.end - turns.start;
        if sweep == 0.0 {
            return;
        }
        let steps = (48.0 * sweep.abs()).ceil() as usize;
        let point = |step| {
            let outward = Vec2::from_angle(TAU * (turns.start + sweep * step as f32 / steps as f32 - 0.25));
            (centre + outward * radius, outward)
        };
        let path: Vec<_> = (0..=steps).map(point).collect();
        self.stroke(&path, width, color);
        for (end, _) in [path[0], path[steps]] {
            self.circle(end, width / 2.0, color);
        }
    }

    /// An outlined track that is gold for `share` of its length.
    pub fn progress_bar(&mut self, track: Rect, share: f32) {
        const OUTLINE: f32 = 2.0;
        let radius = track.h / 2.0;
        let outer =
            Rect::new(track.x - OUTLINE, track.y - OUTLINE, track.w + 2.0 * OUTLINE, track.h + 2.0 * OUTLINE);
        self.rounded(outer, radius + OUTLINE, palette::INK);
        self.rounded(track, radius, palette::CREAM.with_alpha(0.2));
        if share > 0.0 {
            self.rounded(Rect { w: (track.w * share.min(1.0)).max(track.h), ..track }, radius, Fill::GOLD);
        }
    }

    /// A line of `width` along the edge of a rounded rectangle.
    pub fn border(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let mut edge = self.rounded_edge(area, radius);
        edge.push(edge[0]);
        self.stroke(&edge, width, color);
    }

    /// A convex polygon, with its corners given clockwise.
    pub fn polygon(&mut self, corners: &[Vec2], fill: impl Into<Fill>) {
        let (Some(first), Some(last)) = (corners.first(), corners.last()) else { return };
        self.fill_convex(&mitred(corners, normal(*last, *first)), fill.into());
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(&mitred(points, Vec2::ZERO), width, color);
    }

    /// Fills between two paths, which are given as pairs of points across it. The first of each pair
    /// has the fill's top colour. Its edges are hard.
    pub fn ribbon(&mut self, rungs: impl ExactSizeIterator<Item = [Vec2; 2]>, fill: impl Into<Fill>) {
        let (pen, uv, [first, second]) = (self.pen, atlas::WHITE, self.pen.shades(fill.into()));
        let mesh = self.meshes.with_room(None, 2 * rungs.len(), 6 * rungs.len());
        let start = mesh.next();
        for [top, foot] in rungs {
            if mesh.next() > start {
                mesh.join(mesh.next() - 2, mesh.next(), is_opaque([first, second]));
            }
            append(
                &mut mesh.vertices,
                [
                    Vertex { at: pen.place(top), uv, color: first },
                    Vertex { at: pen.place(foot), uv, color: second },
                ],
            );
        }
    }

    fn rounded_edge(&self, area: Rect, radius: f32) -> Vec<Edge> {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
        let steps = ((radius * self.pen.detail).sqrt() * 1.2).limited(1.0, 24.0) as usize;
        let turn = Vec2::from_angle(FRAC_PI_2 / steps as f32);
        let reach = area.size() / 2.0 - radius;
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
        let pen = self.pen;
        let uv = atlas::WHITE;
        let feather = 0.5 / self.pen.detail;
        let [top, foot] = pen.shades(fill);
        let is_solid = is_opaque([top, foot]);
        let mut span = [f32::MAX, f32::MIN];
        if top != foot {
            for (at, _) in edge.iter() {
                span = [span[0].min(at.y), span[1].max(at.y)];
            }
        }
        let mesh = self.meshes.with_room(None, 2 * edge.len(), 9 * edge.len());
        let first = mesh.next();
        let end = mesh.next() + 2 * edge.len() as u16;
        for &(at, outward) in edge {
            let color = if top == foot {
                top
            } else {
                pen.rgba(fill.at((at.y - span[0]) / (span[1] - span[0]).max(0.001)))
            };
            let at = pen.place(at);
            let fringe = pen.aim(outward * feather);
            let this = mesh.next();
            let next = if this + 2 == end { first } else { this + 2 };
            append(
                &mut mesh.vertices,
                [Vertex { at: at - fringe, uv, color }, Vertex { at: at + fringe, uv, color: CLEAR }],
            );
            mesh.add([first, this, next], is_solid);
            mesh.join(this, next, false);
        }
    }

    fn stroke(&mut self, path: &[Edge], width: f32, color: Color) {
        let pen = self.pen;
        let uv = atlas::WHITE;
        let feather = 0.5 / self.pen.detail;
        let core = (width / 2.0 - feather).max(0.0);
        let rim = width / 2.0 + feather;
        let color = pen.rgba(color);
        let mesh = self.meshes.with_room(None, 4 * path.len(), 18 * path.len());
        let start = mesh.next();
        for &(at, outward) in path {
            let at = pen.place(at);
            let outward = pen.aim(outward);
            let this = mesh.next();
            append(
                &mut mesh.vertices,
                [
                    Vertex { at: at - outward * rim, uv, color: CLEAR },
                    Vertex { at: at - outward * core, uv, color },
                    Vertex { at: at + outward * core, uv, color },
                    Vertex { at: at + outward * rim, uv, color: CLEAR },
                ],
            );
            if this > start {
                mesh.join(this - 4, this, false);
                mesh.join(this - 3, this + 1, false);
                mesh.join(this - 2, this + 2, false);
            }
        }
    }
}

fn normal(from: Vec2, to: Vec2) -> Vec2 {
    (from - to).normalize_or_zero().perp()
}

/// Each point with its way out, lengthened so that both its sides move out by one unit.
/// `closing` is the normal of the side from the last point to the first, or zero if there is none.
fn mitred(points: &[Vec2], closing: Vec2) -> Vec<Edge> {
    /// Keeps a sharp corner's spike short.
    const LEAST_SPREAD: f32 = 0.32;
    let mut edge = Vec::with_capacity(points.len());
    let mut before = closing;
    for (index, &at) in points.iter().enumerate() {
        let after = points.get(index + 1).map_or(closing, |next| normal(at, *next));
        let spread = (1.0 + before.dot(after)).limited(LEAST_SPREAD, 2.0);
        append(&mut edge, [(at, (before + after) / spread)]);
        before = after;
    }
    edge
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_moves_both_its_sides_out_by_one_and_an_end_moves_one() {
        let path = [Vec2::ZERO, Vec2::X * 5.0, Vec2::splat(5.0), Vec2::Y * 5.0];
        let ways =
            |closing| mitred(&path, closing).into_iter().map(|(_, way)| way.to_array()).collect::<Vec<_>>();
        assert_eq!(ways(Vec2::ZERO), [[0.0, -1.0], [1.0, -1.0], [1.0, 1.0], [0.0, 1.0]]);
        assert_eq!(ways(Vec2::NEG_X), [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]);
    }
}
