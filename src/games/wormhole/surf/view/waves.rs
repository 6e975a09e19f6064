//! The waves of the course, and all that is part of them: gaps, ramps, breakers, forks and currents.

use std::ops::Range;

use super::art::{self, DANGER};
use super::camera::Shot;
use crate::games::wormhole::rules::HEIGHT;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::beat::BEAT;
use crate::games::wormhole::surf::rules::ship::SURF_REACH;
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::surf::rules::tunnel::{COLUMN, HALF_WIDTH, Island, IslandKind, Surface, Tunnel};
use crate::games::wormhole::view::space::{self, VOID, Wall};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{GOLD, WHITE, mix};
use crate::gfx::{Color, Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::text::text;
use crate::ui::icons;

/// Between the points of an island's edge, or of a soft shape.
const STEP: f32 = 16.0;
/// From a wave to the middle of a ship that has just begun to surf it.
const SHALLOWS: f32 = SURF_REACH + 10.0;

pub fn draw(surf: &Surf, shot: &Shot, seconds: f32, gfx: &mut Gfx) {
    let tunnel = &surf.course.tunnel;
    let time = gfx.idle(seconds);
    currents(tunnel, shot, time, gfx);
    for side in Side::BOTH {
        let spray =
            surf.surfing.filter(|surfing| surfing.side == side).map_or(0.0, |surfing| surfing.closeness);
        let glow = 0.12 + 0.55 * spray + gfx.idle(0.05 * surf.meter.multiplier as f32 * shot.pulse());
        let color = shot.colors.wave(side);
        let height = &|x| tunnel.wave(side, x);
        for (span, is_gap) in lengths(tunnel, side, shot) {
            if is_gap {
                gap(side, span, shot, time, gfx);
                continue;
            }
            shallows(side, span.clone(), height, color, shot.distance, gfx);
            // The equaliser keeps its size while the camera moves.
            let view = Rect { y: -50.0, h: HEIGHT + 100.0, ..shot.view };
            space::wall(Wall { side, color, glow, span, height }, view, shot.distance, seconds, gfx);
        }
        ramps(tunnel, side, shot, gfx);
    }
    for island in &tunnel.islands {
        match island.kind {
            IslandKind::Fork => fork(island, shot, time, gfx),
            IslandKind::Curl => breaker(island, tunnel, shot, time, gfx),
        }
    }
}

/// Divides the view into the lengths that have a wave and those that are gaps.
fn lengths(tunnel: &Tunnel, side: Side, shot: &Shot) -> Vec<(Range<f32>, bool)> {
    let across = space::across(shot.view);
    let columns: Vec<_> =
        space::marks(across.start - COLUMN..across.end + COLUMN, shot.distance, COLUMN).collect();
    let is_gap = |x: f32| tunnel.surface(side, x + shot.distance) == Surface::Gap;
    let length =
        |run: &[f32]| (run[0] - COLUMN / 2.0 - 1.0..run[run.len() - 1] + COLUMN / 2.0 + 1.0, is_gap(run[0]));
    columns.chunk_by(|one, next| is_gap(*one) == is_gap(*next)).map(length).collect()
}

/// The water beside a wave in which a ship is surfing, edged with foam.
pub fn shallows(
    side: Side,
    span: Range<f32>,
    height: &dyn Fn(f32) -> f32,
    color: Color,
    distance: f32,
    gfx: &mut Gfx,
) {
    // It tapers away to each end, as it does beside a gap.
    let rung = |x: f32| {
        let depth = SHALLOWS * ease::out((x - span.start).min(span.end - x) / 70.0);
        [0.0, depth].map(|depth| vec2(x, height(x + distance) - side.sign() * depth))
    };
    let rungs: Vec<_> = space::marks(span.clone(), distance, STEP).map(rung).collect();
    gfx.ribbon(rungs.iter().copied(), Fill { top: color.with_alpha(0.3), foot: color.with_alpha(0.12) });
    let foam = rungs.iter().map(|[shore, edge]| [*edge, edge.lerp(*shore, 0.14)]);
    gfx.ribbon(foam, Fill::fading(mix(color, WHITE, 0.5).with_alpha(0.35)));
}

/// Torn ends, and a wind that blows out between them.
fn gap(side: Side, span: Range<f32>, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let outward = Vec2::Y * side.sign();
    let level = MIDDLE + side.sign() * HALF_WIDTH;
    let middle = vec2((span.start + span.end) / 2.0, level);
    gfx.glow(middle + outward * 50.0, vec2(0.75 * (span.end - span.start), 130.0), DANGER.with_alpha(0.6));
    for x in space::marks(span.start + 14.0..span.end - 14.0, shot.distance, 20.0) {
        let chance = scatter(((x + shot.distance) / 20.0).round() as usize);
        let share = (1.3 * time + chance).fract();
        let at = vec2(x, level) + outward * (170.0 * share - 90.0);
        gfx.line(
            &[at, at + outward * 34.0],
            2.5,
            mix(DANGER, WHITE, 0.5).with_alpha(0.8 * wave(share / 2.0)),
        );
    }
    for (x, towards) in [(span.start, 1.0), (span.end, -1.0)] {
        let tear = |step: u8| {
            vec2(x + towards * 9.0 * f32::from(step % 2), level) + outward * 14.0 * f32::from(step)
        };
        gfx.line(&(0..9).map(tear).collect::<Vec<_>>(), 6.0, DANGER);
        gfx.glow(vec2(x, level), Vec2::splat(34.0), WHITE);
    }
}

fn ramps(tunnel: &Tunnel, side: Side, shot: &Shot, gfx: &mut Gfx) {
    for x in space::marks(shot.view.x..shot.view.right() + BEAT, shot.distance, BEAT) {
        if tunnel.surface(side, x + shot.distance) == Surface::Ramp {
            let lip = vec2(x, tunnel.wave(side, x + shot.distance));
            gfx.glow(lip, Vec2::splat(80.0), GOLD.with_alpha(0.6));
            gfx.sprite(&art::KICKER, Pose::from(lip).stretch(1.0, side.sign()));
        }
    }
}

/// Chevrons that drift the way that the current does.
fn currents(tunnel: &Tunnel, shot: &Shot, time: f32, gfx: &mut Gfx) {
    const SPACING: f32 = 110.0;
    for x in space::marks(space::across(shot.view), shot.distance, COLUMN) {
        let Some(side) = tunnel.column(x + shot.distance).current else { continue };
        let stagger = (x + shot.distance) / COLUMN / 2.0;
        let color = shot.colors.wave(side);
        let [from, to] = [-1.0, 1.0].map(|end| MIDDLE + end * side.sign() * HALF_WIDTH);
        gfx.glow(vec2(x, ease::lerp(from, to, 0.7)), vec2(1.6 * COLUMN, 260.0), color.with_alpha(0.3));
        for row in 0..4 {
            let along = SPACING * (row as f32 + (1.4 * time + stagger).fract());
            let pose = Pose::at(x, from + side.sign() * along).size(1.7).turn(90.0 * side.sign());
            gfx.sprite(&icons::CHEVRON, pose.tint(color).fade(0.8 * wave(along / (8.0 * SPACING))));
        }
    }
}

/// Both edges of an island, as far as they are in view.
fn shores(island: &Island, shot: &Shot) -> [Vec<Vec2>; 2] {
    let across = space::across(shot.view);
    let span = (island.from - shot.distance - 1.0).max(across.start)
        ..(island.to - shot.distance + 1.0).min(across.end);
    let marks = space::marks(span, shot.distance, STEP);
    Side::BOTH.map(|side| marks.clone().map(|x| vec2(x, island.edge(side, x + shot.distance))).collect())
}

fn land([top, foot]: &[Vec<Vec2>; 2], colors: [Color; 2], depth: f32, gfx: &mut Gfx) {
    if top.len() < 2 {
        return;
    }
    let fill = Fill { top: mix(VOID, colors[0], depth), foot: mix(VOID, colors[1], depth) };
    gfx.ribbon(top.iter().zip(foot).map(|(top, foot)| [*top, *foot]), fill);
    for ((side, edge), color) in Side::BOTH.into_iter().zip([top, foot]).zip(colors) {
        // The glow narrows with the island, to its points.
        let reach = top.iter().zip(foot).map(|(top, foot)| (2.0 * (foot.y - top.y)).min(60.0));
        let glow = edge.iter().zip(reach).map(|(at, reach)| [*at, *at + Vec2::Y * side.sign() * reach]);
        gfx.ribbon(glow, Fill::fading(color.with_alpha(0.35)));
        space::bright_line(edge, side.opposite(), color, 0.3, gfx);
    }
    // The same bars as stand behind a wave show that it is solid.
    for (top, foot) in top.iter().zip(foot).filter(|(top, foot)| foot.y - top.y > 26.0) {
        let [from, to] = [*top + Vec2::Y * 11.0, *foot - Vec2::Y * 11.0];
        let rungs = [-3.0, 3.0].map(|across| [from, to].map(|end| end + Vec2::X * across));
        gfx.ribbon(
            rungs.into_iter(),
            Fill { top: colors[0].with_alpha(0.7), foot: colors[1].with_alpha(0.7) },
        );
    }
}

/// A sign stands before each way, with arrows that lead into it.
fn fork(island: &Island, shot: &Shot, time: f32, gfx: &mut Gfx) {
    land(&shores(island, shot), [shot.colors.floor, shot.colors.ceiling], 0.4, gfx);
    let rich = (island.side, &art::RICH_SIGN, text!(surf::rich), GOLD);
    let calm = (island.side.opposite(), &art::CALM_SIGN, text!(surf::calm), WHITE);
    for (way, sign, words, color) in [rich, calm] {
        let y = (island.spine(island.from) + MIDDLE + way.sign() * HALF_WIDTH) / 2.0;
        for arrow in 1..5 {
            let pose = shot.place(island.from - 2.0 * BEAT + 20.0 + 58.0 * arrow as f32, y).size(1.5);
            gfx.sprite(&icons::CHEVRON, pose.tint(color).fade(0.5 + 0.3 * wave(time - arrow as f32 / 5.0)));
        }
        // It makes way for the ship, so that it is not taken for a thing to hit.
        let x = island.from - 2.0 * BEAT;
        gfx.group(shot.place(x, y).turn(shot.upright()).fade((x - shot.distance) / 140.0), |gfx| {
            gfx.sprite(sign, Pose::at(0.0, -12.0));
            gfx.text(&words, Vec2::Y * 46.0, TextStyle::new(Face::Title, 30.0).color(color).outlined(4.0));
        });
    }
}

/// A sheet of water arches from the wave to the lip, and the ship flies in front of it.
fn breaker(island: &Island, tunnel: &Tunnel, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let side = island.side;
    let color = shot.colors.wave(side);
    let shores = shores(island, shot);
    let foot = |x: f32| vec2(x - 50.0, tunnel.wave(side, x - 50.0 + shot.distance));
    let presence =
        |x: f32| ((x + shot.distance - island.from).min(island.to - x - shot.distance) / 90.0).min(1.0);
    for pair in shores[side as usize].windows(2) {
        let [top, deep] = [0.5, 0.1].map(|alpha| color.with_alpha(alpha * presence(pair[0].x + STEP / 2.0)));
        gfx.ribbon(pair.iter().map(|lip| [*lip, foot(lip.x)]), Fill { top, foot: deep });
    }
    for x in space::marks(island.from - shot.distance..island.to - shot.distance, shot.distance, COLUMN / 2.0)
    {
        let lip = vec2(x, island.edge(side, x + shot.distance));
        let rib = |step: u8| {
            foot(x).lerp(lip, f32::from(step) / 6.0) - Vec2::X * 26.0 * wave(f32::from(step) / 12.0)
        };
        let shimmer = 0.2 + 0.12 * wave(time - (x + shot.distance) / 200.0);
        gfx.line(&(0..=6).map(rib).collect::<Vec<_>>(), 2.5, WHITE.with_alpha(shimmer * presence(x)));
    }
    land(&shores, [color; 2], 0.7, gfx);
    for x in [island.to - 2.0 * BEAT, island.to - BEAT, island.to - 24.0] {
        let pose = Pose::at(x - shot.distance, island.spine(x)).size(0.62).stretch(1.0, side.sign());
        gfx.sprite(
            &art::CURL,
            pose.tint(mix(color, WHITE, 0.6)).stretch(1.0, 1.0 + 0.08 * wave(time + x / 500.0)),
        );
    }
}
