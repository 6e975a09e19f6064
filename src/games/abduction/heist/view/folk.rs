//! People, animals and clutter: in the street, in the air, and as small portraits.

use super::art;
use crate::games::abduction::heist::rules::being::{Being, DIAL_TICKS, Doing, FADE_TICKS};
use crate::games::abduction::heist::rules::kind::{Kind, Who};
use crate::games::abduction::view::art::{ALARM, ANIMALS, CLUTTER};
use crate::games::abduction::view::cast::{self, Expression, Gait};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, RED};
use crate::gfx::{Face, Gfx, Pose, TextStyle, Vec2, vec2};
use crate::sim::TICK;
use crate::ui::icons;

/// An animal's frame for when it is off the ground.
pub const LIFTED: usize = 2;
/// From the feet to the middle of a puppet.
pub const WAIST: f32 = 28.0;

/// About its feet. `step` is an animal's frame.
pub fn figure(who: Who, gait: Gait, step: usize, time: f32, gfx: &mut Gfx) {
    match who.kind {
        Kind::Dog | Kind::Cat | Kind::Cow => {
            gfx.frame_of(&ANIMALS[who.kind as usize - Kind::Dog as usize], step, Pose::at(0.0, 0.0));
        }
        Kind::Bin => gfx.sprite(&CLUTTER[0], Vec2::ZERO),
        _ => gfx.group(vec2(0.0, -WAIST), |gfx| cast::puppet(&art::body(who), gait, time, gfx)),
    }
}

/// Small enough for a badge around the origin.
pub fn portrait(kind: Kind, gfx: &mut Gfx) {
    cast::head(art::body(Who { kind, look: 0 }).sprite, gfx);
}

fn gait(being: &Being, time: f32) -> Gait {
    let kind = being.who.kind;
    let is_moving = being.at.x != being.before.x;
    match being.doing {
        Doing::Roaming if kind == Kind::Clown => Gait { hertz: 0.8, legs: 30.0, raised: 30.0, ..Gait::STILL },
        Doing::Roaming if kind == Kind::Sleeper => {
            Gait { hertz: 0.8, raised: 70.0, arms: 0.0, ..Gait::STROLL }
        }
        Doing::Roaming if is_moving && kind.pace() > 100.0 => Gait::JOG,
        Doing::Roaming if is_moving && kind.is_in_band() => Gait { legs: 55.0, arms: 8.0, ..Gait::STROLL },
        Doing::Roaming if is_moving => Gait::STROLL,
        Doing::Staring(_) | Doing::Dialling => Gait::STARE,
        Doing::Fleeing | Doing::Phoning(_) => Gait::FLIGHT,
        Doing::Hurrying => Gait { raised: 140.0, arms: 25.0, lean: 0.0, ..Gait::JOG },
        Doing::Riding(_) => Gait { hertz: 1.2, arms: 20.0, raised: 130.0, ..Gait::STILL },
        Doing::Falling(_) => Gait::FLAILING,
        // They shake their fists.
        Doing::Annoyed if being.since > 25 || kind == Kind::Granny => {
            Gait { hertz: 3.0, arms: 22.0, raised: 140.0, face: Expression::Startled, ..Gait::STILL }
        }
        Doing::Annoyed => Gait::dizzy(time),
        _ => Gait::STILL,
    }
}

pub fn being(being: &Being, is_ordered: bool, blend: f32, gfx: &mut Gfx) {
    let at = Vec2::from(being.before.lerp(being.at, blend));
    let time = (being.age as f32 + blend) * TICK + f32::from(being.who.look);
    let since = being.since as f32 + blend;
    let has_landed = matches!(being.doing, Doing::Annoyed | Doing::Sitting);
    let squash = if has_landed { 0.3 * ease::quiver(since * TICK, 3.0, 0.4) } else { 0.0 };
    let (degrees, step) = match being.doing {
        Doing::Falling(_) => (40.0 * wave(1.4 * time), LIFTED),
        Doing::Rolling => (14.0 * since, 0),
        Doing::Sitting => (-14.0, 0),
        Doing::Bolting => (5.0 * wave(4.0 * time), (9.0 * time) as usize % 2),
        _ => (0.0, (3.0 * time) as usize % 2),
    };
    gfx.group(Pose::from(at).fade(being.age as f32 / FADE_TICKS as f32), |gfx| {
        if is_ordered {
            gfx.glow(vec2(0.0, -26.0), vec2(56.0, 66.0), GOLD.with_alpha(0.75));
        }
        gfx.group(Pose::at(0.0, 0.0).stretch(being.facing * (1.0 + squash), 1.0 - squash), |gfx| {
            // It turns about its middle.
            gfx.group(Pose::at(0.0, -18.0).turn(degrees), |gfx| {
                gfx.group(vec2(0.0, 18.0), |gfx| figure(being.who, gait(being, time), step, time, gfx));
            });
        });
        let over_head = art_top(being.who) - 16.0;
        gfx.group(Pose::at(0.0, over_head), |gfx| thought(being, is_ordered, since, gfx));
    });
}

fn art_top(who: Who) -> f32 {
    if who.kind.is_person() { art::body(who).sprite.extent().y - 15.0 } else { -40.0 }
}

/// What floats over their head.
fn thought(being: &Being, is_ordered: bool, since: f32, gfx: &mut Gfx) {
    let time = gfx.idle(being.age as f32 * TICK);
    let pop = ease::overshoot(since / 8.0);
    match being.doing {
        _ if being.is_witness() => {
            let dialled = if being.doing == Doing::Dialling { since / DIAL_TICKS as f32 } else { 0.0 };
            gfx.circle(vec2(0.0, -6.0), 21.0, INK);
            gfx.circle(vec2(0.0, -6.0), 18.0, CREAM);
            gfx.arc(vec2(0.0, -6.0), 21.0, 0.0..dialled, 6.0, RED);
            gfx.group(Pose::at(0.0, -6.0).turn(12.0 * wave(2.5 * time)), handset);
        }
        _ if is_ordered => gfx.sprite(&icons::STAR, Pose::at(0.0, 3.0 * wave(time)).tint(GOLD)),
        Doing::Staring(_) => gfx.sprite(&ALARM, Pose::at(0.0, 12.0).swell(pop)),
        Doing::Annoyed if being.since > 25 => {
            gfx.text("#@!", Vec2::ZERO, TextStyle::new(Face::Title, 24.0).color(RED).outlined(3.0));
        }
        Doing::Roaming if being.who.kind == Kind::Sleeper => {
            for bubble in 0..3 {
                let age = (0.5 * time + bubble as f32 / 3.0).fract();
                gfx.ring(
                    vec2(14.0 * age, 10.0 - 28.0 * age),
                    3.0 + 4.0 * age,
                    2.0,
                    LILAC.with_alpha(1.0 - age),
                );
            }
        }
        _ => {}
    }
}

/// Small enough for a badge around the origin.
pub fn handset(gfx: &mut Gfx) {
    gfx.sprite(&art::HANDSET, Pose::at(0.0, 14.0).swell(0.66));
}
