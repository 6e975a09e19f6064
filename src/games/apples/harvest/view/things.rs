//! Draws what is falling, flying and lying in the field.

use super::art::{self, FALLING};
use crate::games::apples::harvest::rules::thing::{Coat, GROUND, Kind, RIPENING_LINE, Thing, Variety, WIDTH};
use crate::games::apples::harvest::rules::twist::{TOADSTOOLS, Twist};
use crate::games::apples::harvest::rules::{Harvest, ROOM};
use crate::games::apples::view::{ICE, WORM};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{GOLD, INK, LILAC, NIGHT, RED, TEAL, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, vec2};
use crate::sim::{Limited, TICK};

const EARTH: Color = Color::from_hex(0x7a4a2c);

/// All that falls behind the leaves. `darkness` is from 0 to 1.
pub fn falling(rules: &Harvest, finger: Vec2, darkness: f32, blend: f32, gfx: &mut Gfx) {
    if rules.things.iter().any(|thing| thing.coat == Coat::Blossom) {
        for dash in 0..12 {
            let dash = Rect::new(10.0 + 50.0 * dash as f32, RIPENING_LINE - 3.0, 30.0, 6.0);
            gfx.rect(dash, RED.with_alpha(0.45));
        }
    }
    // What can snap the string is never hidden by an apple, and leaves hide everything.
    let layers: [fn(Kind) -> bool; 3] =
        [|kind| !kind.snaps() && kind != Kind::Leaves, Kind::snaps, |kind| kind == Kind::Leaves];
    for is_in_layer in layers {
        for thing in rules.things.iter().filter(|thing| is_in_layer(thing.kind)) {
            let at = Vec2::from(thing.before.lerp(thing.at, blend));
            let beyond =
                rules.light().map_or(0.0, |light| ((at.distance(finger) - light) / 40.0).limited(0.0, 1.0));
            // An icicle comes too fast to be guessed at.
            let unlit = if thing.kind == Kind::Icicle { 0.0 } else { darkness * beyond };
            if thing.wait > 0.0 && thing.kind != Kind::Icicle {
                molehill(thing, gfx);
                continue;
            }
            if unlit > 0.0 {
                gfx.circle(at, 28.0, NIGHT.with_alpha(unlit));
                gfx.ring(at, 28.0, 4.0, LILAC.with_alpha(0.8 * unlit));
            }
            let seconds = (rules.ticks as f32 + blend) * TICK;
            gfx.group(Pose::from(at).fade(1.0 - unlit), |gfx| draw(thing, at, seconds, gfx));
        }
    }
}

/// Where something is about to be thrown up from.
fn molehill(thing: &Thing, gfx: &mut Gfx) {
    if thing.at.y >= GROUND && thing.wait < 0.9 {
        let heave = 22.0 * ease::out(1.0 - thing.wait / 0.9);
        gfx.circle(vec2(thing.at.x, GROUND + 34.0 - heave), 33.0, INK);
        gfx.circle(vec2(thing.at.x, GROUND + 34.0 - heave), 30.0, EARTH);
    }
}

/// Around the origin. It is at `at` in the field.
fn draw(thing: &Thing, at: Vec2, seconds: f32, gfx: &mut Gfx) {
    let own_time = seconds + 9.0 * scatter(thing.id as usize);
    let pose = Pose::at(0.0, 0.0).size(FALLING);
    let rocking = pose.turn(gfx.idle(10.0 * wave(own_time / 2.0)));
    let sprite = art::of(thing.kind);
    match thing.kind {
        Kind::Apple(variety) => {
            gfx.glow(Vec2::ZERO, Vec2::splat(90.0), GOLD.with_alpha(f32::from(variety == Variety::Golden)));
            gfx.sprite(sprite, rocking);
            coat(thing.coat, rocking, gfx);
        }
        // Its wriggle is all that gives it away, so it stays under reduced motion.
        Kind::Maggoty(_) => {
            let wriggle = wave(2.5 * own_time);
            let pose = pose.turn(18.0 * wriggle).stretch(1.0 + 0.1 * wriggle, 1.0 - 0.1 * wriggle);
            gfx.sprite(sprite, pose);
            gfx.sprite(&WORM, pose.swell((0.6 + 2.0 * wave(own_time / 1.1)).limited(0.0, 1.0)));
        }
        Kind::LookAlike(_) => gfx.sprite(sprite, pose.turn(40.0 + gfx.idle(70.0 * own_time))),
        Kind::Icicle if thing.wait > 0.0 => {
            let track = Rect::new(-14.0, 0.0, 28.0, GROUND - at.y);
            gfx.rect(track, Fill::fading(RED.with_alpha(0.45)));
            gfx.sprite(sprite, pose.turn(gfx.idle(7.0 * wave(8.0 * own_time))));
        }
        Kind::Spider => {
            gfx.line(&[vec2(0.0, -at.y), Vec2::ZERO], 2.5, WHITE.with_alpha(0.8));
            gfx.sprite(sprite, rocking);
        }
        Kind::Wasp | Kind::Crow => {
            let (frames, hertz) =
                if thing.kind == Kind::Wasp { (&art::WASP, 14.0) } else { (&art::CROW, 6.0) };
            let facing = if thing.at.x < thing.before.x { -1.0 } else { 1.0 };
            let frame = gfx.idle(hertz * own_time) as usize % 2;
            gfx.frame_of(
                frames,
                frame,
                Pose::at(0.0, gfx.idle(4.0 * wave(2.0 * own_time))).stretch(facing, 1.0),
            );
        }
        Kind::Magnet | Kind::Acorn => {
            gfx.glow(Vec2::ZERO, Vec2::splat(100.0), WHITE);
            gfx.ring(Vec2::ZERO, 48.0, 5.0, TEAL);
            gfx.sprite(sprite, rocking);
        }
        Kind::Leaves => gfx.sprite(sprite, rocking.size(1.0)),
        Kind::Icicle => gfx.sprite(sprite, pose),
    }
}

fn coat(coat: Coat, pose: Pose, gfx: &mut Gfx) {
    match coat {
        Coat::Bare => {}
        Coat::Blossom => gfx.sprite(&art::BLOSSOM, pose.moved(vec2(18.0, -22.0))),
        Coat::Ripe => gfx.ring(Vec2::ZERO, 40.0, 5.0, GOLD),
        Coat::Ice => gfx.sprite(&ICE, pose),
        Coat::CrackedIce => gfx.sprite(&art::CRACKED_ICE, pose),
        Coat::Bubble => gfx.sprite(&art::BUBBLE, pose),
    }
}

/// Has everything rasterised that could appear at no notice.
pub fn prepare(gfx: &mut Gfx) {
    gfx.prepare(|gfx| {
        for sprite in [&art::GOLDEN, &art::CRACKED_ICE, &art::ICICLE, &art::WINDFALL, &WORM] {
            gfx.sprite(sprite, Pose::at(0.0, 0.0).size(FALLING));
        }
    });
}

/// Where the fallen apple with this number lies.
pub fn resting_place(number: u32) -> Vec2 {
    vec2(WIDTH * (number as f32 + 0.5) / ROOM as f32, GROUND + 18.0)
}

/// The toadstools, and a shadow for each apple that there is room for. `since_bounce` is for each toadstool.
pub fn ground(rules: &Harvest, grown: f32, since_bounce: [f32; 2], seconds: f32, gfx: &mut Gfx) {
    let grown = if gfx.is_calm() { f32::from(rules.year.has(Twist::Toadstools)) } else { grown };
    for (x, since) in TOADSTOOLS.into_iter().zip(since_bounce) {
        let squash = gfx.idle(0.3 * ease::quiver(since, 5.0, 0.5));
        gfx.sprite(&art::TOADSTOOL, Pose::at(x, GROUND + 40.0).stretch(1.0 + squash, grown * (1.0 - squash)));
    }
    let is_nearly_full = rules.fallen + 3 >= ROOM;
    if is_nearly_full {
        let alarm = RED.with_alpha(0.65 + 0.2 * wave(gfx.idle(1.5 * seconds)));
        gfx.rect(
            Rect::new(0.0, GROUND - 190.0, WIDTH, 235.0),
            Fill { top: alarm.with_alpha(0.0), foot: alarm },
        );
    }
    for number in 0..ROOM {
        let nest = Pose::from(resting_place(number)).size(FALLING);
        let windfall = nest.moved(Vec2::Y * -11.0).turn(40.0 * scatter(number as usize) - 20.0);
        gfx.sprite(&art::NEST, nest);
        gfx.sprite(&art::WINDFALL, windfall.fade(f32::from(number < rules.fallen)));
    }
}
