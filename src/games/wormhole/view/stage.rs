//! The picture of a flight: the ship, what it meets, and the flourishes.

use super::art::{self, ENERGY, POWER_COLORS};
use super::layout::{FADE, ScreenLayout, TUNNEL};
use super::{gauges, hud, space};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::{self, Side};
use crate::games::wormhole::rules::zone::Content;
use crate::games::wormhole::rules::{
    AHEAD, BEHIND, Event, FATAL_CONTACT, Flight, HEIGHT, MAGNET_RANGE, Power, UNITS_PER_LIGHT_YEAR,
    WARNING_TICKS,
};
use crate::games::wormhole::sound;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, LILAC, ORANGE, RED, WHITE, mix};
use crate::gfx::{Color, Face, Gfx, Particles, Popups, Pose, Rect, TextStyle, Vec2, vec2};
use crate::text::{Text, text};
use crate::ui::Layout;

/// The waves' glow beats once for this many cycles of the tone, which keeps it under three a second.
const CYCLES_PER_BEAT: f32 = 110.0;

/// A ring that spreads from a place.
struct Ripple {
    at: Vec2,
    color: Color,
    age: f32,
}

/// What last shook the picture.
#[derive(Default)]
struct Blow {
    strength: f32,
    age: f32,
}

pub struct Stage {
    seconds: f32,
    particles: Particles,
    popups: Popups,
    ripples: Vec<Ripple>,
    blow: Blow,
    since_near_miss: f32,
    since_scrape: f32,
    /// The pitch of the tone, and the beats that it has made.
    pub hertz: f32,
    beats: f32,
}

impl Stage {
    pub fn new() -> Self {
        let mut particles = Particles::new();
        particles.force = vec2(-900.0, 0.0);
        Self {
            seconds: 0.0,
            particles,
            popups: Popups::default(),
            ripples: Vec::new(),
            blow: Blow::default(),
            since_near_miss: f32::MAX,
            since_scrape: f32::MAX,
            hertz: 0.0,
            beats: 0.0,
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.blow.age += seconds;
        self.since_near_miss += seconds;
        self.since_scrape += seconds;
        self.beats += seconds * self.hertz / CYCLES_PER_BEAT;
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        for ripple in &mut self.ripples {
            ripple.age += seconds;
        }
        self.ripples.retain(|ripple| ripple.age < 0.5);
    }

    pub fn cheer(&mut self, words: Text, at: Vec2, color: Color) {
        self.popups.add(words, at, color);
        self.particles.sparks(at, 12, 420.0, color);
    }

    pub fn react(&mut self, event: Event, flight: &Flight) {
        let ship = vec2(0.0, flight.y);
        match event {
            Event::Orb => self.particles.sparks(ship + Vec2::X * 26.0, 3, 200.0, ENERGY),
            Event::Scraped(side) => {
                self.particles.sparks(ship + Vec2::Y * 12.0 * side.sign(), 6, 460.0, GOLD);
                self.blow = Blow { strength: 4.0, age: 0.0 };
                self.since_scrape = 0.0;
            }
            Event::Gained(power) => {
                self.cheer(hud::power_name(power), ship + vec2(40.0, -40.0), POWER_COLORS[power as usize]);
                self.ripples.push(Ripple { at: ship, color: POWER_COLORS[power as usize], age: 0.0 });
            }
            Event::Smashed(square) => {
                let at = vec2(square.x - flight.distance, square.y);
                self.particles.sparks(at, 26, 700.0, LILAC);
                self.ripples.push(Ripple { at, color: ORANGE, age: 0.0 });
                self.blow = Blow { strength: 10.0, age: 0.0 };
            }
            Event::NearMiss => {
                self.cheer(text!(wormhole::near_miss), ship + vec2(10.0, -36.0), CREAM);
                self.since_near_miss = 0.0;
            }
            Event::Wrecked(_) => {
                self.particles.force = Vec2::ZERO;
                [GOLD, ORANGE, CREAM]
                    .into_iter()
                    .for_each(|color| self.particles.sparks(ship, 16, 620.0, color));
                self.ripples.push(Ripple { at: ship, color: CREAM, age: 0.0 });
                self.blow = Blow { strength: 16.0, age: 0.0 };
            }
            Event::EnergyLow | Event::EnergyOut | Event::Expiring(_) | Event::Zone(_) => {}
        }
    }

    /// `best` is in light years.
    pub fn draw(&self, flight: &Flight, blend: f32, best: u32, gfx: &mut Gfx) {
        let distance = ease::lerp(flight.before.distance, flight.distance, blend);
        let ship = vec2(0.0, ease::lerp(flight.before.y, flight.y, blend));
        let pose = ScreenLayout::new(gfx.screen()).playfield;
        let view = pose.part_in(gfx.screen()).inset(-20.0);
        let tone = sound::tone(flight);
        let lean = flight.lean();
        gfx.group(pose.moved(gfx.shake(self.blow.age, self.blow.strength) * pose.size), |gfx| {
            space::backdrop(flight.content, view, distance, flight.boost(), gfx);
            best_marker(best, distance, view, -pose.degrees, gfx);
            self.course(flight, distance, -pose.degrees, gfx);
            for side in Side::BOTH {
                // The wave that is making the sound is the one that shines.
                let share = if lean * side.sign() > 0.0 { 1.0 } else { 0.3 };
                let beat = 0.75 + 0.25 * wave(gfx.idle(self.beats));
                space::wall(
                    flight.content,
                    side,
                    view,
                    distance,
                    3.3 * tone.level * share * beat,
                    self.seconds,
                    gfx,
                );
            }
            if flight.wreck.is_some() {
                wreck(flight.loadout, ship, gfx);
            } else {
                self.tether(flight, ship, gfx);
                self.ship(flight, ship, gfx);
                gauges::draw(flight, ship, self.since_scrape, gfx.idle(self.seconds), gfx);
            }
            if !gfx.is_calm() {
                for Ripple { at, color, age } in &self.ripples {
                    gfx.ring(
                        *at,
                        20.0 + 130.0 * ease::out(2.0 * age),
                        8.0,
                        color.with_alpha(1.0 - 2.0 * age),
                    );
                }
            }
            self.particles.draw(gfx);
        });
        let legible = gfx.screen().inset(70.0);
        let place =
            |at| pose.place(at).clamp(legible.point(), legible.point() + legible.size().max(Vec2::ZERO));
        self.popups.draw_at((30.0 * pose.size).round(), place, gfx);
    }

    /// Whatever has a right way up is turned by `upright`.
    fn course(&self, flight: &Flight, distance: f32, upright: f32, gfx: &mut Gfx) {
        let place = |x: f32, y: f32| {
            let outside = (x - distance - AHEAD).max(distance - x - BEHIND);
            Pose::at(x - distance, y).fade(1.0 - outside / FADE)
        };
        for pickup in &flight.course.pickups {
            let pose =
                place(pickup.x, pickup.y).swell(1.1 + 0.1 * wave(gfx.idle(self.seconds) + pickup.x / 300.0));
            gfx.sprite(
                pickup.power.map_or(&art::ORB, |power| &art::POWERS[power as usize]),
                pose.turn(upright),
            );
        }
        for debris in &flight.course.debris {
            let square = debris.at(distance);
            let pose = place(square.x, square.y)
                .turn(square.radians.to_degrees())
                .swell(square.half / art::DEBRIS_HALF);
            gfx.group(pose, |gfx| {
                // The one that ended the flight is picked out.
                let glow = if debris.nearest < 0.0 { RED } else { LILAC.with_alpha(0.35) };
                gfx.glow(Vec2::ZERO, Vec2::splat(120.0), glow);
                gfx.sprite(&art::DEBRIS[(square.half * 97.0) as usize % art::DEBRIS.len()], Vec2::ZERO);
            });
        }
    }

    /// Threads from the ship to the wave that is pulling it, as bright as the pull is strong.
    fn tether(&self, flight: &Flight, ship: Vec2, gfx: &mut Gfx) {
        let side = if flight.pull() < 0.0 { Side::Ceiling } else { Side::Floor };
        let color = space::colors(flight.content, flight.distance)
            .wave(side)
            .with_alpha(flight.pull().abs() / 1400.0);
        for thread in [-1.0, 0.0, 1.0] {
            let end = vec2(
                34.0 * thread,
                tunnel::wave(flight.content, side, flight.distance + 34.0 * thread, flight.distance),
            );
            let point = |step: u8| {
                let along = f32::from(step) / 16.0;
                let ripple = wave(3.0 * along - 2.0 * gfx.idle(self.seconds) + thread / 3.0);
                (ship + Vec2::X * 10.0 * thread).lerp(end, along) + Vec2::X * 5.0 * ripple * wave(along / 2.0)
            };
            gfx.line(&(0..=16).map(point).collect::<Vec<_>>(), 2.0, color);
        }
    }

    fn ship(&self, flight: &Flight, at: Vec2, gfx: &mut Gfx) {
        let time = gfx.idle(self.seconds);
        for power in Power::ALL {
            let left = flight.powers[power as usize];
            let color = POWER_COLORS[power as usize];
            let strength = (left as f32 / WARNING_TICKS as f32).min(1.0).sqrt()
                * if left < WARNING_TICKS { 0.65 + 0.35 * wave(2.5 * time) } else { 1.0 };
            if power == Power::Overdrive {
                gfx.glow(at - Vec2::X * 40.0, vec2(150.0, 70.0), color.with_alpha(0.7 * strength));
            } else if left > 0 {
                let closing = (time * 0.8).fract();
                gfx.ring(
                    at,
                    MAGNET_RANGE * (1.0 - 0.8 * closing),
                    3.0,
                    color.with_alpha(0.5 * strength * (0.3 + closing)),
                );
            }
        }
        // A near miss earns a barrel roll.
        let roll = wave(0.25 + gfx.idle(ease::smooth(self.since_near_miss / 0.4)));
        let pose = Pose::from(at)
            .turn((flight.velocity / flight.speed()).atan().to_degrees() * 0.45)
            .stretch(1.0, roll);
        let burn = if flight.is_thrusting() {
            1.2
        } else if flight.energy > 0.0 {
            0.6
        } else {
            0.0
        };
        let hurt = mix(WHITE, RED, flight.contact as f32 / FATAL_CONTACT as f32);
        craft(flight.loadout, pose.tint(hurt), burn + flight.boost(), time, gfx);
        if flight.is_thrusting() {
            let away = -flight.thrust.sign();
            let jet = Pose::from(at + vec2(-4.0, 12.0 * away)).turn(-70.0 * away).swell(0.62);
            gfx.sprite(&art::FLAME, jet.stretch(1.0 + 0.15 * wave(11.0 * time), 1.0));
        }
    }

    /// One that has pulled ahead, or fallen behind, keeps to the edge of the playfield until it is wrecked.
    pub fn draw_ghost(&self, ghost: &Flight, flight: &Flight, blend: f32, gfx: &mut Gfx) {
        let place = |flight: &Flight| {
            vec2(flight.before.distance, flight.before.y).lerp(vec2(flight.distance, flight.y), blend)
        };
        let mut at = place(ghost) - Vec2::X * place(flight).x;
        if ghost.wreck.is_none() {
            at.x = at.x.clamp(40.0 - BEHIND, AHEAD - 40.0);
        }
        gfx.group(ScreenLayout::new(gfx.screen()).playfield, |gfx| {
            let pose =
                Pose::from(at).tint(ENERGY).fade(0.45).turn(if ghost.wreck.is_some() { 28.0 } else { 0.0 });
            let burn = if ghost.wreck.is_some() { 0.0 } else { 0.6 };
            craft(ghost.loadout, pose, burn, gfx.idle(self.seconds), gfx);
        });
    }

    pub fn draw_cover(&self, content: &Content, loadout: Loadout, clear: Rect, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let time = gfx.idle(self.seconds);
        let (size, degrees) =
            if screen.is_tall() { (screen.w / TUNNEL, -90.0) } else { (screen.h / HEIGHT, 0.0) };
        let about_ship = Pose::from(clear.center()).size(size).turn(degrees);
        let pose = about_ship.moved(about_ship.place(Vec2::NEG_Y * HEIGHT / 2.0) - about_ship.at);
        let view = pose.part_in(screen);
        let distance = (120.0 * time) % (content.zones.len() as f32 * tunnel::ZONE_LENGTH);
        gfx.group(pose, |gfx| {
            space::backdrop(content, view, distance, 0.0, gfx);
            for side in Side::BOTH {
                space::wall(content, side, view, distance, 0.4, time, gfx);
            }
            for orb in 0..7 {
                let x = 640.0 - (120.0 * time + 64.0 * orb as f32).rem_euclid(448.0);
                let pose =
                    Pose::at(x - 90.0, HEIGHT / 2.0 + 70.0 * wave(orb as f32 / 7.0)).size(1.3).turn(-degrees);
                gfx.sprite(&art::ORB, pose.fade((x - 192.0).min(640.0 - x) / 60.0));
            }
            gfx.sprite(&art::DEBRIS[1], Pose::at(150.0, 170.0).size(0.8).turn(20.0 + 12.0 * time));
            gfx.sprite(&art::DEBRIS[0], Pose::at(-130.0, 430.0).size(0.6).turn(-9.0 * time));
            let ship =
                Pose::at(0.0, HEIGHT / 2.0 + 22.0 * wave(time / 4.0)).turn(6.0 * wave(time / 4.0 + 0.25));
            craft(loadout, ship.size(2.8), 0.8, time, gfx);
        });
    }
}

/// A ship with its engine burning this hard.
fn craft(loadout: Loadout, pose: Pose, burn: f32, time: f32, gfx: &mut Gfx) {
    gfx.group(pose, |gfx| {
        gfx.glow(Vec2::ZERO, vec2(70.0, 46.0), LILAC.with_alpha(0.35));
        let flicker = 0.9 + 0.2 * scatter((time * 20.0) as usize);
        gfx.sprite(&art::FLAME, Pose::at(-30.0, 0.0).stretch(burn * flicker, 1.0));
        gfx.sprite(&art::SHIPS[usize::from(loadout.model)], Vec2::ZERO);
    });
}

fn wreck(loadout: Loadout, at: Vec2, gfx: &mut Gfx) {
    gfx.glow(at, Vec2::splat(110.0), ORANGE);
    craft(loadout, Pose::from(at).turn(28.0).tint(Color::from_hex(0x7a5a6a)), 0.0, 0.0, gfx);
}

/// A dashed line across the tunnel where the best flight ended.
fn best_marker(best: u32, distance: f32, view: Rect, upright: f32, gfx: &mut Gfx) {
    let along = best as f32 * UNITS_PER_LIGHT_YEAR;
    let x = along - distance;
    if best == 0 || x < view.x - 100.0 || x > view.right() {
        return;
    }
    gfx.glow(vec2(x, HEIGHT / 2.0), vec2(40.0, 320.0), GOLD.with_alpha(0.4));
    for dash in 2..22 {
        gfx.rect(Rect::new(x - 2.0, 25.0 * dash as f32, 4.0, 14.0), GOLD);
    }
    let foot = vec2(x, tunnel::middle(along) + tunnel::half_width(along) - 40.0);
    gfx.group(Pose::from(foot).turn(upright), |gfx| {
        gfx.sprite(&art::FLAG, Vec2::ZERO);
        let style = TextStyle::new(Face::Title, 28.0).color(GOLD).outlined(3.0);
        gfx.text(&text!(common::best), vec2(-40.0, -24.0), style);
    });
}
