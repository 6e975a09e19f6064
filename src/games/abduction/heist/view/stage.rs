//! The picture of a heist, and all that moves in it only to decorate.

use super::art::{self, BEAM};
use super::camera::{Camera, Shot};
use super::scenery::{self, is_in_view};
use super::{agents, dangling, folk, markers, mothership};
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::night::Theft;
use crate::games::abduction::heist::rules::pursuer::{Mind, Role};
use crate::games::abduction::heist::rules::street::LANDMARK;
use crate::games::abduction::heist::rules::{Event, Fate, Heist, LINGER_TICKS, Phase};
use crate::games::abduction::view::art::{CLOAK, HIDE_ICON, Mood, WARNING};
use crate::games::abduction::view::cast::{self, RAY};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, FESTIVE, GOLD, LILAC, NIGHT, RED, WHITE};
use crate::gfx::{Gfx, Particles, Popups, Pose, Rect, Vec2, vec2};
use crate::sim::{Point, TICK, point};
use crate::text::{Text, text};
use crate::ui::Layout;

/// From the saucer's hatch up to the mothership's.
const BERTH: f32 = 104.0;
const NOISE_SECONDS: f32 = 0.9;
/// The sky begins to lighten with this many ticks left.
const TWILIGHT_TICKS: f32 = 15.0 * 60.0;

/// Rings that spread from something that can be heard.
struct Noise {
    at: Vec2,
    radius: f32,
    age: f32,
}

pub struct Stage {
    seconds: f32,
    camera: Camera,
    goal: Camera,
    particles: Particles,
    popups: Popups,
    noises: Vec<Noise>,
    is_hidden: bool,
    /// How far the saucer's picture has faded, from 0 to 1.
    cloak: f32,
    /// The height of the mothership's hatch, which trails the saucer's.
    berth: f32,
    saucer_height: f32,
    since_link: f32,
    pub since_delivery: f32,
    since_blow: f32,
    since_dusk: f32,
}

impl Stage {
    pub fn new(heist: &Heist) -> Self {
        Self {
            seconds: 0.0,
            camera: Camera::on(heist),
            goal: Camera::on(heist),
            particles: Particles::new(),
            popups: Popups::default(),
            noises: Vec::new(),
            is_hidden: heist.saucer.is_hidden,
            cloak: f32::from(heist.saucer.is_hidden),
            berth: heist.saucer.hatch.y - BERTH,
            saucer_height: heist.saucer.hatch.y,
            since_link: f32::MAX,
            since_delivery: f32::MAX,
            since_blow: f32::MAX,
            since_dusk: f32::MAX,
        }
    }

    /// Notes what the camera and the cloak are to catch up with.
    pub fn follow(&mut self, heist: &Heist) {
        self.goal = Camera::on(heist);
        self.is_hidden = heist.saucer.is_hidden && heist.phase == Phase::Playing;
        self.saucer_height = heist.saucer.hatch.y;
    }

    pub fn shot(&self, heist: &Heist, blend: f32, screen: Rect) -> Shot {
        self.camera.shot(ease::lerp(heist.saucer.before.x, heist.saucer.hatch.x, blend), screen)
    }

    pub fn animate(&mut self, seconds: f32) {
        let clocks =
            [&mut self.since_link, &mut self.since_delivery, &mut self.since_blow, &mut self.since_dusk];
        for clock in clocks.into_iter().chain(self.noises.iter_mut().map(|noise| &mut noise.age)) {
            *clock += seconds;
        }
        self.seconds += seconds;
        self.noises.retain(|noise| noise.age < NOISE_SECONDS);
        self.camera.chase(self.goal, seconds);
        ease::chase(&mut self.cloak, f32::from(self.is_hidden), 0.2, seconds);
        ease::chase(&mut self.berth, self.saucer_height - BERTH, 0.5, seconds);
        self.particles.advance(seconds);
        self.popups.advance(seconds);
    }

    fn noise(&mut self, at: Point, radius: f32) {
        self.noises.push(Noise { at: Vec2::from(at) - Vec2::Y * 20.0, radius, age: 0.0 });
    }

    fn exclaim(&mut self, words: Text, at: Point) {
        self.popups.add(words, Vec2::from(at) - Vec2::Y * 50.0, CREAM);
        self.particles.sparks(at.into(), 8, 360.0, GOLD);
    }

    pub fn react(&mut self, event: Event, heist: &Heist) {
        let (hatch, end) = (Vec2::from(heist.saucer.hatch), heist.chain.end().at);
        match event {
            Event::Linked(kind) => {
                self.since_link = 0.0;
                let color = if heist.spoils(kind) { RED } else { RAY };
                self.particles.sparks(Vec2::from(end) - Vec2::Y * 40.0, 6, 300.0, color);
            }
            Event::Swatted(at) => self.exclaim(text!(heist::swat), at),
            Event::Snagged(at) => {
                self.since_blow = 0.15;
                self.exclaim(text!(heist::snag), at);
            }
            Event::Unmasked(at) => self.exclaim(text!(heist::unmasked), at - point(0.0, 50.0)),
            Event::Seen => self.popups.add(text!(heist::seen), hatch + vec2(-90.0, 90.0), WARNING),
            Event::Landed(kind, at) => {
                self.particles.sparks(at.into(), 3, 200.0, LILAC);
                if kind.is_person() {
                    self.noise(at, 110.0);
                }
            }
            Event::Clanged(at) => self.noise(at, 420.0),
            Event::Oompah => self.noise(end, 240.0),
            Event::Delivered { people, points, is_spoiled } => {
                self.since_delivery = 0.0;
                let color = if is_spoiled { WARNING } else { GOLD };
                self.popups.add(Text::verbatim(format_args!("+{points}")), hatch + Vec2::Y * 130.0, color);
                self.particles.confetti(hatch + Vec2::Y * 60.0, 4 * people as usize, vec2(0.0, -1300.0));
                self.particles.sparks(hatch, 12, 520.0, BEAM);
            }
            Event::OrderFilled { points } => {
                self.popups.add(text!(heist::order_bonus, points), hatch + Vec2::Y * 200.0, CREAM);
            }
            Event::Smoked => self.particles.sparks(end.into(), 24, 600.0, LILAC),
            Event::Entered(Phase::Caught { .. } | Phase::Wrenching(_)) => self.since_blow = 0.0,
            Event::Entered(Phase::Playing) if heist.night.theft == Theft::Aloft => {
                self.since_blow = 0.0;
                for side in [-1.0, 1.0] {
                    self.particles.confetti(
                        vec2(LANDMARK + 90.0 * side, 0.0),
                        50,
                        vec2(500.0 * side, -1900.0),
                    );
                }
            }
            Event::NightFell => *self = Self { since_dusk: 0.0, ..Self::new(heist) },
            _ => {}
        }
    }

    pub fn draw(&self, heist: &Heist, blend: f32, gfx: &mut Gfx) {
        let shot = self.shot(heist, blend, gfx.screen());
        let view = shot.view.inset(-24.0);
        let time = gfx.idle(self.seconds);
        let ticks = heist.night.ticks as f32 + if heist.phase == Phase::Playing { blend - 1.0 } else { 0.0 };
        let berth = vec2(ease::lerp(heist.mothership.before, heist.mothership.x, blend), self.berth);
        let setting = art::setting(heist.night.place.id);
        let is_pursued = heist.night.theft == Theft::NotYet;
        gfx.group(shot.drawing.moved(gfx.shake(self.since_blow, 10.0)), |gfx| {
            scenery::backdrop(&setting, dawn(heist), view, time, gfx);
            celebration(heist, view, time, gfx);
            scenery::landmark(&heist.night, ticks, tremor(heist, time), time, gfx);
            // Covers stop the lights, so they are drawn over them.
            for pursuer in heist.pursuers.iter().filter(|_| is_pursued) {
                agents::lights(pursuer, heist.night.clarity(), blend, gfx);
            }
            // Those out of view are drawn too, so that their art is not late.
            heist.street.covers.iter().for_each(|cover| scenery::cover(cover, &setting, 1.0, gfx));
            dangling::chain(heist, self.cloak, self.since_link, blend, time, gfx);
            self.saucer(heist, blend, time, gfx);
            // They are drawn again, thinly, so that what is behind them is dim but can still be steered.
            for cover in heist
                .street
                .covers
                .iter()
                .filter(|cover| is_pursued && (cover.centre.x - heist.saucer.hatch.x).abs() < 420.0)
            {
                scenery::cover(cover, &setting, 0.38, gfx);
            }
            mothership::beam(berth, heist.mothership.busy, time, gfx);
            mothership::delivery(&heist.last_delivery, berth, self.since_delivery, gfx);
            let gulp = 0.08 * gfx.idle(ease::quiver(self.since_delivery, 4.0, 1.0));
            mothership::ship(berth, heist.mothership.busy, gulp, gfx);
            street_life(heist, view, ticks, blend, gfx);
            scenery::weather(heist, view, self.seconds, gfx);
            self.warnings(heist, blend, gfx);
            self.particles.draw(gfx);
        });
        // They are kept on screen, since the camera soon leaves where they were earned.
        let room = gfx.screen().inset(84.0);
        self.popups.draw_at(
            30.0,
            |at| shot.pose.place(at).max(room.point()).min(room.point() + room.size()),
            gfx,
        );
        if heist.phase == Phase::Playing {
            markers::draw(heist, &shot, time, gfx);
        }
        gfx.rect(gfx.screen(), NIGHT.with_alpha((1.0 - self.since_dusk / 0.4).max(0.0)));
    }

    fn saucer(&self, heist: &Heist, blend: f32, time: f32, gfx: &mut Gfx) {
        let mood = match heist.phase {
            Phase::Caught { .. } | Phase::Over(_) | Phase::Wrenching(_) => Mood::Dismayed,
            Phase::Dawn(_) if heist.night.is_short() => Mood::Dismayed,
            _ if heist.is_suspected() => Mood::Dismayed,
            _ if self.since_link.min(self.since_delivery - 0.7) < 0.7
                || heist.night.theft != Theft::NotYet =>
            {
                Mood::Glad
            }
            _ if self.is_hidden || heist.exposed().is_empty() => Mood::Hushed,
            _ => Mood::Calm,
        };
        let tug = gfx.idle(ease::quiver(self.since_link, 4.0, 0.4));
        let bank = if heist.phase == Phase::Playing { heist.saucer.velocity / 22.0 } else { 0.0 };
        let hatch = Vec2::from(heist.saucer.before.lerp(heist.saucer.hatch, blend));
        let pose = Pose::from(hatch + vec2(0.0, 7.0 * tug - 22.0) + 2.0 * tremor(heist, time));
        cast::saucer(pose.turn(bank + 3.0 * wave(time / 3.1)), mood, self.cloak, time, gfx);
    }

    /// What has been heard, what is being looked at, and whether nothing can be.
    fn warnings(&self, heist: &Heist, blend: f32, gfx: &mut Gfx) {
        if heist.phase == Phase::Playing && heist.night.theft == Theft::NotYet && heist.exposed().is_empty() {
            let over = Vec2::from(heist.saucer.before.lerp(heist.saucer.hatch, blend)) - Vec2::Y * 88.0;
            gfx.circle(over, 24.0, NIGHT);
            gfx.sprite(&HIDE_ICON, Pose::from(over).size(0.8).tint(CLOAK));
        }
        for Noise { at, radius, age } in &self.noises {
            let share = age / NOISE_SECONDS;
            for ring in [1.0, 0.7] {
                let spread = if gfx.is_calm() { 0.6 } else { ease::out(share) };
                gfx.ring(*at, ring * radius * spread, 4.0, CREAM.with_alpha(0.55 * (1.0 - share)));
            }
        }
        for pursuer in &heist.pursuers {
            let Mind::Watching(at) = pursuer.mind else { continue };
            // Sights close on it.
            let radius = ease::lerp(74.0, 34.0, pursuer.suspicion);
            for quarter in 0..4 {
                let start = quarter as f32 / 4.0 + 0.05;
                gfx.arc(at.into(), radius, start..start + 0.15, 6.0, RED);
            }
            if pursuer.suspicion >= 1.0 {
                gfx.glow(at.into(), Vec2::splat(190.0), WHITE.with_alpha(0.8));
            }
        }
    }
}

/// From 0, in the dead of night, to 1.
fn dawn(heist: &Heist) -> f32 {
    let twilight = (1.0 - heist.night.ticks_left as f32 / TWILIGHT_TICKS).max(0.0);
    match heist.phase {
        Phase::Dawn(ticks) => ease::lerp(0.6 * twilight, 1.0, ease::out(ticks as f32 * TICK)),
        Phase::Choosing(_) | Phase::Replacing(_) | Phase::Over(Fate::FellShort) => 1.0,
        _ => 0.6 * twilight,
    }
}

/// How far the headquarters has been shaken, as it is wrenched from the ground.
fn tremor(heist: &Heist, time: f32) -> Vec2 {
    let Phase::Wrenching(ticks) = heist.phase else { return Vec2::ZERO };
    vec2(4.0 * wave(9.0 * time), -4.0 - 2.0 * wave(7.0 * time)) * ticks as f32 / LINGER_TICKS as f32
}

/// Fireworks for the theft of the headquarters.
fn celebration(heist: &Heist, view: Rect, time: f32, gfx: &mut Gfx) {
    for rocket in (0..6).filter(|_| matches!(heist.night.theft, Theft::Aloft | Theft::Done)) {
        let centre = vec2(view.x + view.w * scatter(rocket), view.y * (0.3 + 0.5 * scatter(rocket + 6)));
        scenery::firework(centre, (time / 1.5 + rocket as f32 / 6.0 + 0.1).fract(), FESTIVE[rocket], gfx);
    }
}

/// Everyone and everything that is not on the chain, from the back to the front.
fn street_life(heist: &Heist, view: Rect, ticks: f32, blend: f32, gfx: &mut Gfx) {
    let pursuers = |is_due: fn(Role) -> bool, gfx: &mut Gfx| {
        for pursuer in heist.pursuers.iter().filter(|pursuer| is_due(pursuer.role)) {
            agents::pursuer(pursuer, heist.night.place.landmark, blend, gfx);
        }
    };
    scenery::furniture(&heist.street, gfx);
    // Vehicles go behind the people, so that nobody who can be lifted is hidden.
    pursuers(|role| !role.is_on_foot(), gfx);
    for is_due in [Kind::is_junk, Kind::is_person] {
        for being in heist.crowd.beings.iter().filter(|being| is_due(being.who.kind)) {
            // Those just out of sight are drawn too, so that their art is ready when they come.
            if is_in_view(being.at.x, 300.0, view) {
                folk::being(being, heist.night.is_ordered(being.who.kind), blend, gfx);
            }
        }
    }
    scenery::cabins(&heist.night, ticks, gfx);
    pursuers(Role::is_on_foot, gfx);
}
