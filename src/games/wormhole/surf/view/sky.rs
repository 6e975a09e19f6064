//! What surrounds the course: deep space within the wormhole, the dark, and the stars outside it.

use super::art;
use super::camera::Shot;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::beat::{BEAT, LEG_BEATS, leg_at};
use crate::games::wormhole::surf::rules::outside::{Outside, SKIN};
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::view::layout::FADE;
use crate::games::wormhole::view::space::{self, Passage, VOID};
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{PALE_GOLD, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, vec2};

/// The sky outside, from the wormhole's skin outwards.
const DAWN: [Color; 3] = [Color::from_hex(0xf0709a), Color::from_hex(0x5b35b8), Color::from_hex(0x17145e)];
const DOLPHIN_SIZE: f32 = 1.1;

pub fn backdrop(surf: &Surf, shot: &Shot, gfx: &mut Gfx) {
    let number = leg_at(shot.distance);
    let leg = surf.course.itinerary.leg(number);
    let passage = Passage {
        zone: number as usize,
        through: (shot.distance / BEAT / LEG_BEATS as f32).fract(),
        wonder: if leg.creature.is_some() { &art::GALAXY } else { &art::LANDMARKS[leg.zone] },
        manner: Pose::at(0.0, 0.0).turn(shot.upright()).fade(if leg.creature.is_some() { 0.2 } else { 0.34 }),
        colors: shot.colors,
    };
    let streak = surf.ship.boost() + 0.12 * (surf.meter.multiplier - 1) as f32;
    space::backdrop(&passage, shot.view, shot.distance, streak, gfx);
}

/// In a dark zone, hides all that the spray has not lit.
pub fn darkness(surf: &Surf, shot: &Shot, gfx: &mut Gfx) {
    let depth = surf.darkness() * (1.0 - shot.outside);
    if depth == 0.0 {
        return;
    }
    let night = VOID.with_alpha(0.96 * depth);
    let [lit, dark] = [shot.sight - 2.0 * FADE, shot.sight + FADE];
    // The edge of the light is round, as if it came from the ship.
    let rungs = |from: f32, to: f32| {
        (0..17).map(move |step| {
            let y = shot.view.y + shot.view.h * step as f32 / 16.0;
            let bend = (y - shot.ship.y).powi(2) / 1500.0;
            [vec2(from - bend, y), vec2(to - bend, y)]
        })
    };
    gfx.ribbon(rungs(dark, lit), Fill::fading(night));
    gfx.ribbon(rungs(dark, shot.view.right() + 300.0), night);
    gfx.glow(shot.ship, Vec2::splat(shot.sight), PALE_GOLD.with_alpha(0.22 * depth * surf.light));
}

/// Drawn over the far side of the wave that the ship has broken through.
pub fn stars(outside: Outside, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let side = outside.side;
    let view = shot.view;
    let out = |x: f32, height: f32| vec2(x, MIDDLE + side.sign() * (SKIN + height));
    let flown = gfx.idle(shot.distance - outside.from);
    let depth = (shot.edge(side) - MIDDLE).abs().max(SKIN + 560.0) - SKIN;
    for (band, [from, to]) in [[0.0, 150.0], [150.0, depth]].into_iter().enumerate() {
        let rungs = [view.x, view.right()].map(|x| [out(x, from), out(x, to)]);
        gfx.ribbon(rungs.into_iter(), Fill { top: DAWN[band], foot: DAWN[band + 1] });
    }
    for star in 0..90 {
        let x =
            view.x + (scatter(3 * star) * view.w - flown * 0.2 * scatter(3 * star + 1)).rem_euclid(view.w);
        let radius = (3.0 + 6.0 * scatter(star).powi(3)) * (1.0 + 0.25 * wave(time + scatter(star + 7)));
        gfx.glow(out(x, 30.0 + (depth - 30.0) * scatter(3 * star + 2)), Vec2::splat(radius), WHITE);
    }
    let upright = shot.upright();
    gfx.sprite(&art::GALAXY, Pose::from(out(220.0 - 0.08 * flown, 370.0)).turn(upright).fade(0.75));
    gfx.sprite(&art::PLANET, Pose::from(out(680.0 - 0.2 * flown, 220.0)).turn(upright).fade(0.85));
    for (place, x) in [-110.0, 90.0, 300.0, 500.0].into_iter().enumerate() {
        let turns = 0.55 * time + 0.37 * place as f32 + 0.2;
        let pose =
            Pose::from(out(x + 30.0 * wave(turns / 3.0), 70.0 + 62.0 * wave(turns))).size(DOLPHIN_SIZE);
        gfx.sprite(
            &art::DOLPHIN,
            pose.turn(side.sign() * 32.0 * wave(turns + 0.25)).stretch(1.0, -side.sign()),
        );
    }
    let skin: Vec<_> = space::marks(space::across(view), shot.distance, 20.0)
        .map(|x| out(x, 5.0 + 5.0 * wave((x + shot.distance) / BEAT)))
        .collect();
    gfx.ribbon(skin.iter().map(|at| [*at, out(at.x, -60.0)]), Fill::fading(shot.colors.wave(side)));
    space::bright_line(&skin, side, shot.colors.wave(side), 1.0, gfx);
}

/// So that none of it is late when the ship breaks out.
pub fn prepare_stars(gfx: &mut Gfx) {
    gfx.prepare(|gfx| {
        gfx.sprite(&art::GALAXY, Vec2::ZERO);
        gfx.sprite(&art::PLANET, Vec2::ZERO);
        gfx.sprite(&art::DOLPHIN, Pose::at(0.0, 0.0).size(DOLPHIN_SIZE));
    });
}

/// What a camera that has drawn back sees beyond the waves.
pub fn void(view: Rect, gfx: &mut Gfx) {
    for (top, foot) in
        [(view.y, 0.0), (2.0 * MIDDLE, view.bottom())].into_iter().filter(|(top, foot)| top < foot)
    {
        gfx.rect(Rect { y: top, h: foot - top, ..view }, VOID);
    }
}
