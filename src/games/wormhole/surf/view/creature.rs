//! The creature of a chase, and its attacks.

use super::art::{self, DANGER};
use super::camera::Shot;
use crate::games::wormhole::surf::rules::beat::BEAT;
use crate::games::wormhole::surf::rules::chase::{BITE, MOST_LEAD};
use crate::games::wormhole::surf::rules::itinerary::Creature;
use crate::games::wormhole::surf::rules::thing::{Danger, Hazard, MIDDLE};
use crate::games::wormhole::surf::rules::tunnel::HALF_WIDTH;
use crate::games::wormhole::surf::rules::{Cause, Event, Surf};
use crate::games::wormhole::view::art::ENERGY;
use crate::games::wormhole::view::props;
use crate::games::wormhole::view::space::{self, VOID};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, WHITE, mix};
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::sim::Limited;
use crate::text::Text;

const SIZE: f32 = 1.15;
const LOB_SECONDS: f32 = 0.5;
/// A blast is drawn as firing from this far before the ship comes to it.
const FIRES_EARLY: f32 = 40.0;

/// Where one of a creature's two limbs is hinged, and the degrees between which it swings.
struct Limb {
    hinge: Vec2,
    swing: [f32; 2],
}

/// In the order of the creatures.
const LIMBS: [Limb; 3] = [
    Limb { hinge: vec2(-48.0, -44.0), swing: [-35.0, 12.0] },
    Limb { hinge: vec2(-60.0, -88.0), swing: [-50.0, -20.0] },
    Limb { hinge: vec2(-66.0, -92.0), swing: [-50.0, 0.0] },
];

pub struct Pursuer {
    /// Where its mouth is, and where that is going.
    pub mouth: Vec2,
    goal: Vec2,
    since_warning: f32,
    /// How much spray it has been getting, and is getting now.
    wetness: f32,
    spray: f32,
}

impl Pursuer {
    const OFF_SCREEN: Vec2 = vec2(-800.0, MIDDLE);

    pub fn new() -> Self {
        Self {
            mouth: Self::OFF_SCREEN,
            goal: Self::OFF_SCREEN,
            since_warning: f32::MAX,
            wetness: 0.0,
            spray: 0.0,
        }
    }

    /// It follows the ship, but lines up with a blast that it has aimed.
    pub fn follow(&mut self, surf: &Surf) {
        let is_aimed = |hazard: &&Hazard| {
            matches!(hazard.danger, Danger::Blast(_)) && hazard.at.x + hazard.half_length() > surf.ship.x()
        };
        let y = surf.course.hazards.iter().find(is_aimed).map_or(surf.ship.y, |blast| blast.at.y);
        self.spray = (1.5 * surf.spray()).min(1.0);
        self.goal = match (surf.chase, surf.wreck.map(|wreck| wreck.cause)) {
            (None, _) => Self::OFF_SCREEN,
            (_, Some(Cause::Caught(_))) => vec2(30.0, surf.ship.y),
            (Some(chase), _) => vec2(-chase.lead, y.limited(MIDDLE - 150.0, MIDDLE + 150.0)),
        };
    }

    pub fn react(&mut self, event: Event) {
        if matches!(event, Event::Warned(_) | Event::Chased(_)) {
            self.since_warning = 0.0;
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_warning += seconds;
        ease::chase(&mut self.wetness, self.spray, 0.3, seconds);
        ease::chase(&mut self.mouth.x, self.goal.x, 0.25, seconds);
        ease::chase(&mut self.mouth.y, self.goal.y, 0.4, seconds);
    }

    pub fn draw(&self, surf: &Surf, shot: &Shot, time: f32, gfx: &mut Gfx) {
        for hazard in &surf.course.hazards {
            match hazard.danger {
                Danger::Blast(half) => self.blast(hazard, half.into(), shot, time, gfx),
                Danger::Mine => self.mine(hazard, shot, time, gfx),
                _ => {}
            }
        }
        let Some(chase) = surf.chase else { return };
        static_behind(self.mouth.x - 40.0, shot, time, gfx);
        let nearness = 1.0 - (chase.lead - BITE) / (MOST_LEAD - BITE);
        gfx.glow(self.mouth, Vec2::splat(170.0), DANGER.with_alpha(0.8 * nearness));
        let roar = gfx.idle(0.16 * (1.0 - ease::out(self.since_warning / 0.6)));
        // Spray in its face squashes it, and makes it shudder.
        let flinch = Vec2::new(-0.16, 0.08) * self.wetness;
        let shudder = Vec2::Y * 4.0 * self.wetness * wave(2.5 * time);
        let pose = Pose::from(self.mouth + shudder).size(SIZE).stretch(1.0 + flinch.x, 1.0 + flinch.y);
        let pose = pose.swell(1.0 + roar).tint(mix(WHITE, ENERGY, 0.7 * self.wetness));
        gfx.group(pose, |gfx| figure(chase.creature, 1.3 * time, gfx));
    }

    /// It is thrown from the mouth, to a ring that is there from the start.
    fn mine(&self, hazard: &Hazard, shot: &Shot, time: f32, gfx: &mut Gfx) {
        let goal = vec2(hazard.at.x - shot.distance, hazard.at.y);
        let share =
            if goal.x < 0.0 || gfx.is_calm() { 1.0 } else { ease::out(self.since_warning / LOB_SECONDS) };
        gfx.ring(goal, 30.0, 3.0, DANGER);
        gfx.glow(goal, Vec2::splat(64.0), props::halo(hazard.nearest < 0.0));
        let pose = Pose::from(self.mouth.lerp(goal, share)).swell(1.0 + 0.7 * wave(share / 2.0));
        gfx.sprite(&art::MINE, pose.turn(shot.upright() + 12.0 * wave(time + hazard.at.x / 200.0)));
    }

    /// A striped box marks it until the ship draws level. Then it fires.
    fn blast(&self, hazard: &Hazard, half: Vec2, shot: &Shot, time: f32, gfx: &mut Gfx) {
        let top = (hazard.at.y - half.y).max(MIDDLE - HALF_WIDTH);
        let foot = (hazard.at.y + half.y).min(MIDDLE + HALF_WIDTH);
        let area = Rect::new(hazard.at.x - half.x - shot.distance, top, 2.0 * half.x, foot - top);
        if area.x > FIRES_EARLY {
            let sight = [self.mouth, vec2(area.x, area.center().y)];
            gfx.line(&sight, 2.0, DANGER.with_alpha(0.5));
            return warning(area, shot.upright(), gfx);
        }
        let strength = (1.0 + area.right() / (0.5 * BEAT)).limited(0.0, 1.0);
        gfx.group(Pose::at(0.0, 0.0).fade(strength), |gfx| {
            gfx.glow(area.center(), area.size() * vec2(0.8, 1.1), DANGER);
            let bolts = (area.h / 50.0).ceil() as usize;
            for bolt in 0..bolts {
                let y = area.y + area.h * (bolt as f32 + 0.5) / bolts as f32;
                let corner = |step: usize| {
                    let chance = scatter(97 * bolt + step + (12.0 * time) as usize);
                    let swing =
                        if (step + bolt).is_multiple_of(2) { 1.0 } else { -1.0 } * (4.0 + 18.0 * chance);
                    vec2(area.x + area.w * step as f32 / 9.0, y + swing)
                };
                let ahead = (0..=9).map(corner).filter(|at| at.x > self.mouth.x + 20.0);
                let points: Vec<_> = [self.mouth].into_iter().chain(ahead).collect();
                for (width, color) in [(20.0, GOLD.with_alpha(0.25)), (9.0, GOLD), (4.0, WHITE)] {
                    gfx.line(&points, width, color);
                }
            }
        });
    }
}

/// With its mouth at the origin.
pub fn figure(creature: Creature, time: f32, gfx: &mut Gfx) {
    let Limb { hinge, swing: [least, most] } = LIMBS[creature as usize];
    for side in [1.0, -1.0] {
        let degrees = ease::lerp(least, most, 0.5 + 0.5 * wave(time + 0.2 * side));
        gfx.group(Pose::at(0.0, 0.0).stretch(1.0, side), |gfx| {
            gfx.sprite(&art::LIMBS[creature as usize], Pose::from(hinge).turn(degrees))
        });
    }
    gfx.sprite(&art::CREATURES[creature as usize], Vec2::ZERO);
}

pub fn warning(area: Rect, upright: f32, gfx: &mut Gfx) {
    gfx.rounded(area, 14.0, DANGER.with_alpha(0.2));
    for x in space::marks(area.x + 12.0..area.right() - 36.0, -area.x, 34.0) {
        gfx.line(&[vec2(x, area.bottom() - 6.0), vec2(x + 26.0, area.y + 6.0)], 8.0, DANGER.with_alpha(0.4));
    }
    gfx.border(area, 14.0, 4.0, DANGER);
    gfx.group(Pose::at(area.x + 30.0, area.center().y).turn(upright), |gfx| {
        gfx.circle(Vec2::ZERO, 24.0, INK);
        gfx.circle(Vec2::ZERO, 21.0, DANGER);
        gfx.text(&Text::verbatim("!"), Vec2::ZERO, TextStyle::new(Face::Title, 36.0).color(CREAM));
    });
}

/// The tunnel dissolves behind the creature.
fn static_behind(front: f32, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let [top, foot] = [MIDDLE - 300.0, MIDDLE + 300.0];
    let back = shot.view.x.min(front - 160.0);
    gfx.rect(Rect::new(back, top, front - 160.0 - back, foot - top), VOID.with_alpha(0.85));
    let rungs = [top, foot].map(|y| [vec2(front - 160.0, y), vec2(front, y)]);
    gfx.ribbon(rungs.into_iter(), Fill::fading(VOID.with_alpha(0.85)));
    for speck in 0..90 {
        let drift = (scatter(3 * speck) + time * (0.4 + scatter(3 * speck + 1))).fract();
        let at = vec2(front - 420.0 * drift, top + (foot - top) * scatter(3 * speck + 2));
        let area = Rect::new(at.x - 30.0, at.y, 8.0 + 40.0 * scatter(speck), 5.0);
        gfx.rect(area, if speck % 3 == 0 { LILAC } else { WHITE }.with_alpha(0.55 * wave(drift / 2.0)));
    }
}
