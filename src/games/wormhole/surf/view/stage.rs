//! The picture of a run of Surf, and how it answers each event.

use super::art::{self, DANGER, STEP_COLORS};
use super::camera::Shot;
use super::creature::Pursuer;
use super::rider::{self, Rider};
use super::wake::{Track, Wake};
use super::{sky, things, waves, words};
use crate::games::wormhole::rules::Power;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::beat::BEAT;
use crate::games::wormhole::surf::rules::meter::TOP;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::surf::rules::tunnel::COLUMN;
use crate::games::wormhole::surf::rules::{ECHO_LEAD, Event, Surf};
use crate::games::wormhole::view::flourishes::Flourishes;
use crate::games::wormhole::view::props;
use crate::gfx::palette::{CREAM, GOLD, LILAC, TEAL, WHITE};
use crate::gfx::{Color, Gfx, Pose, Vec2, vec2};
use crate::text::{Text, text};

/// Words that come sooner than this after others are set beside them.
const CROWDED_SECONDS: f32 = 0.7;

pub struct Stage {
    seconds: f32,
    flourishes: Flourishes,
    wake: Wake,
    twin_wake: Wake,
    rider: Rider,
    pursuer: Pursuer,
    /// When the last words were put up, and in which of their three rows.
    last_words: (f32, u8),
}

impl Stage {
    pub fn new() -> Self {
        Self {
            seconds: 0.0,
            flourishes: Flourishes::new(),
            wake: Wake::new(),
            twin_wake: Wake::new(),
            rider: Rider::new(),
            pursuer: Pursuer::new(),
            last_words: (f32::MIN, 0),
        }
    }

    /// Once a frame.
    pub fn follow(&mut self, surf: &Surf) {
        self.rider.follow(surf);
        self.pursuer.follow(surf);
        let Surf { ship, course, .. } = surf;
        let track = |side: Side, y: f32| Track {
            at: vec2(ship.x(), y),
            wave: course.tunnel.wall(side, ship.x(), ship.y),
            color: art::colors_at(ship.x(), &course.itinerary).wave(side),
            spray: surf.spray().min(1.0),
            multiplier: surf.meter.multiplier,
        };
        let side = Side::towards(ship.lean(&course.tunnel));
        let is_flying = surf.wreck.is_none();
        self.wake.follow(is_flying.then(|| track(side, ship.y)));
        let has_twin = is_flying && ship.ride == Some(Ride::Twins);
        self.twin_wake.follow(has_twin.then(|| track(side.opposite(), ship.twin)));
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.flourishes.animate(seconds);
        self.wake.animate(seconds);
        self.twin_wake.animate(seconds);
        self.rider.animate(seconds);
        self.pursuer.animate(seconds);
    }

    /// Words go ahead of the ship and towards the middle, where the waves do not clip them.
    fn say(&mut self, words: Text, ship: Vec2, color: Color) {
        let (then, row) = self.last_words;
        let row = if self.seconds - then < CROWDED_SECONDS { (row + 1) % 3 } else { 0 };
        self.last_words = (self.seconds, row);
        let across = (MIDDLE - ship.y).signum() * (130.0 + 44.0 * f32::from(row));
        self.flourishes.popups.add(words, ship + vec2(70.0 + 56.0 * f32::from(row), across), color);
    }

    pub fn react(&mut self, event: Event, surf: &Surf) {
        self.rider.react(event);
        self.pursuer.react(event);
        let ship = vec2(0.0, surf.ship.y);
        let flourishes = &mut self.flourishes;
        match event {
            // A magnet brings so many that their sparks would hide the ship.
            Event::Orb | Event::Star if surf.ship.has(Power::Magnet) => {}
            Event::Orb => flourishes.orb(ship),
            Event::Star => flourishes.particles.sparks(ship + Vec2::X * 26.0, 4, 260.0, GOLD),
            Event::Gained(power) => flourishes.power_up(ship, power),
            Event::Scraped(side) => flourishes.scrape(ship, side),
            Event::Destroyed(at) => flourishes.smash(vec2(at.x - surf.ship.x(), at.y)),
            Event::Wrecked(_) => flourishes.wreck(ship),
            Event::Chased(_) | Event::Blasted => flourishes.jolt(9.0),
            Event::Stepped { is_up: true } => {
                flourishes.ripple(ship, STEP_COLORS[surf.meter.multiplier as usize - 1])
            }
            Event::CameBack => flourishes.ripple(ship, WHITE),
            Event::Mounted(ride) => {
                flourishes.ripple(ship, TEAL);
                self.say(words::ride_name(ride), ship, TEAL);
            }
            Event::Dismounted { was_hit, .. } => {
                flourishes.particles.sparks(ship, 24, 520.0, TEAL);
                flourishes.jolt(if was_hit { 12.0 } else { 0.0 });
            }
            Event::WipedOut => self.say(text!(surf::wipeout), ship, DANGER),
            Event::Trick { trick, points, is_fresh } => {
                let color = if is_fresh { GOLD } else { LILAC };
                flourishes.particles.sparks(ship, if is_fresh { 10 } else { 3 }, 380.0, color);
                self.say(text!(surf::earned, what = words::trick_name(trick), points), ship, color);
            }
            Event::Escaped { points } => {
                for color in [WHITE, LILAC, CREAM] {
                    flourishes.particles.sparks(self.pursuer.mouth, 24, 1300.0, color);
                }
                flourishes.jolt(14.0);
                self.say(text!(surf::earned, what = text!(surf::escape), points), ship, GOLD);
            }
            Event::BrokeOut(side) => {
                for color in STEP_COLORS {
                    flourishes.particles.sparks(ship + Vec2::Y * 60.0 * side.sign(), 12, 1100.0, color);
                }
                flourishes.ripple(ship, WHITE);
                flourishes.jolt(16.0);
            }
            Event::Stepped { .. }
            | Event::Expiring
            | Event::Flipped
            | Event::EnergyLow
            | Event::EnergyOut
            | Event::Zone(_)
            | Event::Signed(_)
            | Event::Warned(_) => {}
        }
    }

    pub fn draw(&self, surf: &Surf, blend: f32, gfx: &mut Gfx) {
        let shot = &Shot::of(surf, blend, gfx.screen());
        let time = gfx.idle(self.seconds);
        gfx.group(self.flourishes.shaken(shot.playfield, gfx), |gfx| {
            sky::void(shot.view, gfx);
            sky::backdrop(surf, shot, gfx);
            waves::draw(surf, shot, self.seconds, gfx);
            if let Some(outside) = surf.outside {
                gfx.group(Pose::at(0.0, 0.0).fade(4.0 * shot.outside), |gfx| {
                    sky::stars(outside, shot, time, gfx)
                });
            } else if surf.meter.multiplier == TOP - 1 {
                sky::prepare_stars(gfx);
            }
            self.echoed_path(surf, shot, gfx);
            things::draw(surf, shot, time, gfx);
            sky::darkness(surf, shot, gfx);
            self.wake.draw(shot.distance, shot.ship, shot.view.x - 20.0, gfx);
            self.twin_wake.draw(shot.distance, Vec2::Y * surf.ship.twin, shot.view.x - 20.0, gfx);
            self.pursuer.draw(surf, shot, time, gfx);
            self.flourishes.draw(gfx);
            if shot.distance < BEAT {
                let pose = Pose::at(-shot.distance, 0.0).fade(1.0 - shot.distance / BEAT);
                gfx.group(pose, |gfx| rider::example(surf, gfx));
            }
            if surf.wreck.is_some() {
                props::wreck(surf.ship.loadout, shot.ship, gfx);
            } else {
                self.rider.draw(surf, shot, blend, time, gfx);
                self.rider.draw_gauges(surf, shot, self.flourishes.since_scrape, time, gfx);
            }
        });
        self.flourishes.draw_words(shot.playfield, 90.0, gfx);
    }

    /// Where there are echoes, the ship's own path lies ahead of it, which shows whose they are.
    fn echoed_path(&self, surf: &Surf, shot: &Shot, gfx: &mut Gfx) {
        let path: Vec<_> = self.wake.path().map(|at| at + Vec2::X * ECHO_LEAD).collect();
        let has_echo = |x: f32| (-1..=3).any(|on| surf.course.tunnel.column(x + COLUMN * on as f32).has_echo);
        // The dashes keep their places on the course, as the trail is added to and forgotten.
        for pair in path.windows(2).filter(|pair| pair[0].x % 40.0 < 22.0 && has_echo(pair[0].x)) {
            let dash = [pair[0], pair[1]].map(|at| at - Vec2::X * shot.distance);
            gfx.line(&dash, 2.5, STEP_COLORS[0].with_alpha(0.4));
        }
    }

    /// Every ship keeps to the beat, so a ghost is level with the player until it is wrecked.
    pub fn draw_ghost(&self, ghost: &Surf, surf: &Surf, blend: f32, gfx: &mut Gfx) {
        let shot = Shot::of(surf, blend, gfx.screen());
        let at = Vec2::from(ghost.before.at()).lerp(ghost.ship.at().into(), blend) - Vec2::X * shot.distance;
        gfx.group(shot.playfield, |gfx| {
            props::ghost(ghost.ship.loadout, at, ghost.wreck.is_some(), gfx.idle(self.seconds), gfx)
        });
    }
}
