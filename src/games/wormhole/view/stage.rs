//! The picture of a Classic flight.

use super::art::{self, WONDERS, ZONE_COLORS, ZoneColors};
use super::flourishes::Flourishes;
use super::layout::{self, ScreenLayout};
use super::space::{self, Passage, Wall};
use super::{gauges, hud, props};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::{self, Side, ZONE_LENGTH};
use crate::games::wormhole::rules::zone::Content;
use crate::games::wormhole::rules::{AHEAD, BEHIND, Event, Flight, HEIGHT, UNITS_PER_LIGHT_YEAR};
use crate::games::wormhole::sound;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Align, Face, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::sim::Limited;
use crate::text::text;
use crate::ui::Layout;

/// The waves' glow beats once for this many cycles of the tone, which keeps it under three a second.
const CYCLES_PER_BEAT: f32 = 110.0;

pub struct Stage {
    seconds: f32,
    pub flourishes: Flourishes,
    since_near_miss: f32,
    /// The pitch of the tone, and the beats that it has made.
    pub hertz: f32,
    beats: f32,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            seconds: 0.0,
            flourishes: Flourishes::new(),
            since_near_miss: f32::MAX,
            hertz: 0.0,
            beats: 0.0,
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.since_near_miss += seconds;
        self.beats += seconds * self.hertz / CYCLES_PER_BEAT;
        self.flourishes.animate(seconds);
    }

    pub fn react(&mut self, event: Event, flight: &Flight) {
        let ship = vec2(0.0, flight.y);
        match event {
            Event::Orb => self.flourishes.orb(ship),
            Event::Scraped(side) => self.flourishes.scrape(ship, side),
            Event::Gained(power) => self.flourishes.power_up(ship, power),
            Event::Smashed(square) => self.flourishes.smash(vec2(square.x - flight.distance, square.y)),
            Event::NearMiss => {
                self.flourishes.cheer(text!(wormhole::near_miss), ship + vec2(10.0, -36.0), CREAM);
                self.since_near_miss = 0.0;
            }
            Event::Wrecked(_) => self.flourishes.wreck(ship),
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
        gfx.group(self.flourishes.shaken(pose, gfx), |gfx| {
            space::backdrop(&passage(flight.content, distance), view, distance, flight.boost(), gfx);
            best_marker(best, distance, view, -pose.degrees, gfx);
            self.course(flight, distance, -pose.degrees, gfx);
            for side in Side::BOTH {
                // The wave that is making the sound is the one that shines.
                let share = if lean * side.sign() > 0.0 { 1.0 } else { 0.3 };
                let beat = 0.75 + 0.25 * wave(gfx.idle(self.beats));
                self.wall(flight.content, side, view, distance, 3.3 * tone.level * share * beat, gfx);
            }
            if flight.wreck.is_some() {
                props::wreck(flight.loadout, ship, gfx);
            } else {
                self.tether(flight, ship, gfx);
                self.ship(flight, ship, gfx);
                gauges::draw(
                    &hud::dials(flight),
                    ship,
                    self.flourishes.since_scrape,
                    gfx.idle(self.seconds),
                    gfx,
                );
            }
            self.flourishes.draw(gfx);
        });
        self.flourishes.draw_words(pose, 70.0, gfx);
    }

    fn wall(&self, content: &Content, side: Side, view: Rect, distance: f32, glow: f32, gfx: &mut Gfx) {
        let color = colors(content, distance).wave(side);
        let height = &|x| tunnel::wave(content, side, x, distance);
        space::wall(
            Wall { side, color, glow, span: space::across(view), height },
            view,
            distance,
            self.seconds,
            gfx,
        );
    }

    /// Whatever has a right way up is turned by `upright`.
    fn course(&self, flight: &Flight, distance: f32, upright: f32, gfx: &mut Gfx) {
        let place = |x: f32, y: f32| props::in_sight(x - distance, y, AHEAD);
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
            props::debris(square, place(square.x, square.y), debris.nearest < 0.0, gfx);
        }
    }

    /// Threads from the ship to the wave that is pulling it, as bright as the pull is strong.
    fn tether(&self, flight: &Flight, ship: Vec2, gfx: &mut Gfx) {
        let side = if flight.pull() < 0.0 { Side::Ceiling } else { Side::Floor };
        let color =
            colors(flight.content, flight.distance).wave(side).with_alpha(flight.pull().abs() / 1400.0);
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
        props::auras(flight.powers, at, time, gfx);
        // A near miss earns a barrel roll.
        let roll = wave(0.25 + gfx.idle(ease::smooth(self.since_near_miss / 0.4)));
        let pose = props::attitude(at, flight.velocity / flight.speed(), flight.contact).stretch(1.0, roll);
        let burn = props::burn(flight.is_thrusting(), flight.energy);
        props::craft(flight.loadout, pose, burn + flight.boost(), time, gfx);
        if flight.is_thrusting() {
            props::jet(at, flight.thrust, time, gfx);
        }
    }

    /// One that has pulled ahead, or fallen behind, keeps to the edge of the playfield until it is wrecked.
    pub fn draw_ghost(&self, ghost: &Flight, flight: &Flight, blend: f32, gfx: &mut Gfx) {
        let place = |flight: &Flight| {
            vec2(flight.before.distance, flight.before.y).lerp(vec2(flight.distance, flight.y), blend)
        };
        let mut at = place(ghost) - Vec2::X * place(flight).x;
        if ghost.wreck.is_none() {
            at.x = at.x.limited(40.0 - BEHIND, AHEAD - 40.0);
        }
        gfx.group(ScreenLayout::new(gfx.screen()).playfield, |gfx| {
            props::ghost(ghost.loadout, at, ghost.wreck.is_some(), gfx.idle(self.seconds), gfx)
        });
    }

    pub fn draw_cover(&self, content: &Content, loadout: Loadout, clear: Rect, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let time = gfx.idle(self.seconds);
        let pose = layout::cover(screen, clear);
        let degrees = pose.degrees;
        let view = pose.part_in(screen);
        let distance = (120.0 * time) % (content.zones.len() as f32 * ZONE_LENGTH);
        gfx.group(pose, |gfx| {
            space::backdrop(&passage(content, distance), view, distance, 0.0, gfx);
            for side in Side::BOTH {
                self.wall(content, side, view, distance, 0.4, gfx);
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
            props::craft(loadout, ship.size(2.8), 0.8, time, gfx);
        });
    }
}

fn colors(content: &Content, x: f32) -> ZoneColors {
    let blend = tunnel::blend_at(x);
    ZONE_COLORS[content.zone_index(blend.before)]
        .turning(ZONE_COLORS[content.zone_index(blend.now)], blend.share)
}

fn passage(content: &Content, x: f32) -> Passage {
    let zone = tunnel::zone_number(x);
    Passage {
        zone,
        through: (x / ZONE_LENGTH).fract(),
        wonder: &WONDERS[content.zone_index(zone)],
        manner: Pose::at(0.0, 0.0).fade(0.25),
        colors: colors(content, x),
    }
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
        let style = TextStyle::new(Face::Title, 28.0).color(GOLD).outlined(3.0).align(Align::Right);
        gfx.text(&text!(common::best), vec2(-13.0, -24.0), style);
    });
}
