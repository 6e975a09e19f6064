//! The picture of a raid.

use super::art::{self, Mood, WARNING};
use super::cast::{self, POLICE, RAY};
use super::layout::{self, PLAYFIELD};
use super::{markers, town};
use crate::games::abduction::rules::level::{Content, Twist};
use crate::games::abduction::rules::patrol::{Car, CarPlace};
use crate::games::abduction::rules::saucer::HATCH;
use crate::games::abduction::rules::thing::{Doing, Thing};
use crate::games::abduction::rules::{Event, Fate, HEIGHT, Phase, Raid, STREET, WIDTH};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, NIGHT, WHITE, mix};
use crate::gfx::{
    Color, Face, Fill, Gfx, Particles, Popups, Pose, Rect, Sprite, TextStyle, Vec2, sprite, vec2,
};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::Layout;

// The poster names its own, or the hub would have to download all the scenery.
static TOWNHOUSE: Sprite = sprite!("abduction/townhouse");
static FLATS: Sprite = sprite!("abduction/flats");

const ALTITUDE: f32 = HATCH - 22.0;
const ROAD: f32 = HEIGHT - 4.0;

pub struct Stage {
    seconds: f32,
    particles: Particles,
    popups: Popups,
    /// These stay in the middle of the view.
    banners: Popups,
    is_hidden: bool,
    /// How far the saucer's picture has faded, from 0 to 1.
    cloak: f32,
    /// The alien's face after the last catch.
    catch_mood: Mood,
    pub since_catch: f32,
    since_blow: f32,
    since_arriving: f32,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            seconds: 0.0,
            particles: Particles::new(),
            popups: Popups::default(),
            banners: Popups::default(),
            is_hidden: false,
            cloak: 0.0,
            catch_mood: Mood::Calm,
            since_catch: f32::MAX,
            since_blow: f32::MAX,
            since_arriving: f32::MAX,
        }
    }

    pub fn begin(&mut self, raid: &Raid) {
        self.is_hidden = raid.saucer.hidden;
        self.cloak = f32::from(self.is_hidden);
    }

    pub fn animate(&mut self, seconds: f32) {
        for clock in
            [&mut self.seconds, &mut self.since_catch, &mut self.since_blow, &mut self.since_arriving]
        {
            *clock += seconds;
        }
        ease::chase(&mut self.cloak, f32::from(self.is_hidden), 0.2, seconds);
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        self.banners.advance(seconds);
    }

    pub fn react(&mut self, event: Event, raid: &Raid) {
        let hatch = vec2(raid.saucer.x, HATCH);
        self.is_hidden = raid.saucer.hidden;
        match event {
            Event::Taken(kind) => {
                let (points, color, mood) =
                    if kind.is_person() { ("+1", GOLD, Mood::Glad) } else { ("-1", WARNING, Mood::Dismayed) };
                self.popups.add(
                    Text::verbatim(points),
                    hatch + vec2(if hatch.x > WIDTH / 2.0 { -90.0 } else { 90.0 }, 20.0),
                    color,
                );
                self.particles.sparks(hatch, 10, 380.0, color);
                self.catch_mood = mood;
                self.since_catch = 0.0;
            }
            Event::Blocked => {
                self.particles.sparks(vec2(hatch.x, raid.saucer.ray.unwrap_or(STREET)), 6, 260.0, RAY)
            }
            Event::Hid | Event::Showed => self.particles.sparks(hatch - Vec2::Y * 22.0, 8, 300.0, CREAM),
            Event::AllClear => self.banners.add(text!(abduction::all_clear), vec2(0.0, 300.0), RAY),
            Event::Entered(Phase::Completed(_)) => {
                self.particles.celebrate(PLAYFIELD, 50);
            }
            Event::Entered(Phase::Over(fate, _)) if fate != Fate::WentHome => {
                self.since_blow = 0.0;
                self.catch_mood = Mood::Dismayed;
                self.since_catch = 0.0;
            }
            Event::Entered(Phase::Playing) => self.since_arriving = 0.0,
            _ => {}
        }
    }

    pub fn draw(&self, raid: &Raid, blend: f32, gfx: &mut Gfx) {
        let x = ease::lerp(raid.saucer.before, raid.saucer.x, blend);
        let pose = layout::camera(x, gfx.screen());
        let view = pose.part_in(gfx.screen()).inset(-16.0);
        let level = raid.level();
        let time = gfx.idle(self.seconds);
        gfx.group(pose.moved(gfx.shake(self.since_blow, 12.0) * pose.size), |gfx| {
            town::behind(level, view, x - WIDTH / 2.0, self.seconds, gfx);
            let is_aloft = |thing: &&Thing| matches!(thing.doing, Doing::Rising | Doing::Falling);
            let things = &raid.crowd.things;
            // People are in front, as they are to the ray.
            for people in [false, true] {
                let standing =
                    things.iter().filter(|thing| !is_aloft(thing) && thing.kind.is_person() == people);
                for thing in standing {
                    draw_thing(thing, raid, blend, gfx);
                }
            }
            town::in_front(raid.content, level, gfx);
            if level.has(Twist::Fog) {
                town::fog(view, self.seconds, |x| raid.visibility(x), gfx);
            }
            if let Some(foot) = raid.saucer.ray {
                cast::ray(vec2(x, HATCH - 4.0), foot + 4.0, time, gfx);
            }
            for thing in things.iter().filter(is_aloft) {
                draw_thing(thing, raid, blend, gfx);
            }
            self.police(raid, view, blend, gfx);
            self.saucer(raid, x, gfx);
            self.particles.draw(gfx);
            self.popups.draw(44.0, gfx);
            self.banners.draw_at(44.0, |at| at + Vec2::X * view.center().x, gfx);
            markers::draw(raid, pose.part_in(gfx.screen()), time, gfx);
        });
        gfx.rect(gfx.screen(), NIGHT.with_alpha((1.0 - self.since_arriving / 0.4).max(0.0)));
    }

    fn saucer(&self, raid: &Raid, x: f32, gfx: &mut Gfx) {
        let time = gfx.idle(self.seconds);
        let mood = match raid.phase {
            Phase::Completed(_) | Phase::Ending => Mood::Glad,
            Phase::Over(..) => self.catch_mood,
            _ if self.since_catch < 0.7 => self.catch_mood,
            _ if raid.cargo().is_some_and(|cargo| !cargo.kind.is_person()) => Mood::Dismayed,
            _ if raid.patrol.is_near() => Mood::Hushed,
            _ => Mood::Calm,
        };
        let gulp = 0.16 * gfx.idle(ease::quiver(self.since_catch, 4.0, 0.4));
        let bank = if raid.phase == Phase::Playing { raid.saucer.velocity / 20.0 } else { 0.0 };
        let pose = Pose::at(x, ALTITUDE + 4.0 * wave(time / 2.2)).turn(bank + 4.0 * wave(time / 3.1));
        cast::saucer(pose.stretch(1.0 - gulp, 1.0 + gulp), mood, self.cloak, time, gfx);
    }

    /// The lights and the countdown, then the cars, and the agent who gets out if they have seen anything.
    fn police(&self, raid: &Raid, view: Rect, blend: f32, gfx: &mut Gfx) {
        let time = gfx.idle(self.seconds);
        let patrol = &raid.patrol;
        let (since, caught) = match (patrol.car, raid.phase) {
            (Car::Coming(left), Phase::Playing) => (-(left as f32), None),
            (Car::Passing(since), Phase::Playing) => (since as f32 + blend - 1.0, None),
            // It screeches on until it is in view.
            (Car::Passing(since), Phase::Over(_, ticks)) => {
                let stop = (since as f32).limited(40.0, patrol.passing_ticks() as f32 - 40.0);
                (ease::lerp(since as f32, stop, ease::out((ticks as f32 + blend) / 24.0)), Some(ticks))
            }
            _ => return gfx.prepare(|gfx| cast::car(Pose::at(0.0, 0.0), 0.0, 0.0, gfx)),
        };
        for CarPlace { x, heading } in patrol.places(since) {
            let is_to_come = (x - WIDTH / 2.0) * heading < 0.0;
            let outside = (x - WIDTH / 2.0).abs() - WIDTH / 2.0;
            if is_to_come || outside < 100.0 {
                // Red swings up into blue, and back.
                let swing = 0.5 + 0.5 * wave(1.4 * time);
                let at = vec2(
                    x.limited(view.x.max(-100.0), view.right().min(WIDTH + 100.0)),
                    ROAD - 90.0 - 70.0 * swing,
                );
                gfx.glow(at, vec2(290.0, 230.0), mix(POLICE[0], POLICE[1], swing).with_alpha(0.95));
            }
            // Gone by the time that it is safe to show, however wide the screen.
            cast::car(
                Pose::at(x, ROAD).stretch(heading, 1.0).fade((100.0 - outside) / 60.0),
                x * heading,
                time,
                gfx,
            );
            if let Some(ticks) = caught.filter(|_| outside < 0.0) {
                let roof = vec2(x, ROAD - 60.0);
                let saucer = vec2(raid.saucer.x, ALTITUDE);
                let beam =
                    [-1.0, 1.0].map(|side| [roof + Vec2::X * 5.0 * side, saucer + Vec2::X * 85.0 * side]);
                gfx.ribbon(
                    beam.into_iter(),
                    Fill { top: WHITE.with_alpha(0.7), foot: WHITE.with_alpha(0.15) },
                );
                gfx.glow(saucer, vec2(170.0, 120.0), WHITE.with_alpha(0.8));
                let agent = Pose::at(x + 40.0 * heading, ROAD).stretch((saucer.x - x).signum(), 1.0);
                gfx.sprite(&art::AGENT, agent.swell(ease::overshoot((ticks as f32 - 20.0) / 10.0)));
            }
        }
        if let (Some(count), Car::Coming(left)) = (patrol.countdown(), patrol.car) {
            let pop = 1.0 + 0.3 * gfx.idle(((left + 59) % 60) as f32 / 60.0).powi(4);
            gfx.group(Pose::at(view.center().x, 300.0).swell(pop), |gfx| {
                gfx.text(
                    &count.to_string(),
                    Vec2::ZERO,
                    TextStyle::new(Face::Title, 96.0).color(WARNING).outlined(7.0),
                );
            });
        }
    }

    pub fn draw_cover(&self, content: &Content, clear: Rect, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let time = gfx.idle(self.seconds);
        let foot = if screen.is_tall() { clear.bottom() } else { screen.h };
        let size = foot.min(1.5 * screen.w) / HEIGHT;
        let pose = Pose::at(clear.center().x - size * WIDTH / 2.0, foot - size * HEIGHT).size(size);
        gfx.group(pose, |gfx| {
            town::behind(content.level(0), pose.part_in(screen), 0.0, time, gfx);
            town::in_front(content, content.level(0), gfx);
            gfx.group(Pose::at(WIDTH / 2.0, 170.0).size(1.9), |gfx| {
                abduction((STREET - 170.0) / 1.9, time, gfx)
            });
        });
    }
}

fn draw_thing(thing: &Thing, raid: &Raid, blend: f32, gfx: &mut Gfx) {
    let place = |thing: &Thing| vec2(thing.x_before, thing.y_before).lerp(vec2(thing.x, thing.y), blend);
    let at = place(thing);
    let seen = 0.1 + 0.9 * raid.visibility(thing.x);
    if let Some(walker) =
        raid.crowd.things.iter().find(|other| Some(other.id) == thing.walker && thing.is_solid())
    {
        let hand = place(walker) - Vec2::Y * 18.0;
        let collar = at + vec2(8.0 * thing.facing, -18.0);
        gfx.line(&[hand, hand.lerp(collar, 0.5) + Vec2::Y * 6.0, collar], 2.0, WARNING);
    }
    // It shrinks to fit through the hatch.
    let shrink =
        if thing.doing == Doing::Rising { ease::lerp(0.3, 1.0, (at.y - HATCH - 16.0) / 70.0) } else { 1.0 };
    cast::thing(thing, Pose::from(at).swell(shrink).fade(seen), blend, gfx);
}

/// A saucer at the origin, with someone dangling in a ray of this length.
fn abduction(length: f32, time: f32, gfx: &mut Gfx) {
    cast::ray(vec2(0.0, 18.0), length, time, gfx);
    let victim = Pose::at(0.0, 0.62 * length + 6.0 * wave(time / 2.5)).turn(18.0 * wave(time / 1.7));
    gfx.group(victim, |gfx| cast::person(4, Doing::Rising, false, 0.4 * time + 0.05, gfx));
    cast::saucer(
        Pose::at(0.0, 3.0 * wave(time / 2.2)).turn(4.0 * wave(time / 3.1)),
        Mood::Glad,
        0.0,
        time,
        gfx,
    );
}

pub fn poster(seconds: f32, gfx: &mut Gfx) {
    gfx.rect(Rect::new(-88.0, -182.0, 176.0, 182.0), Fill { top: NIGHT, foot: Color::from_hex(0x6a3f9f) });
    gfx.sprite(&TOWNHOUSE, Pose::at(-62.0, 0.0).size(0.34));
    gfx.sprite(&FLATS, Pose::at(60.0, 0.0).size(0.32));
    gfx.group(Pose::at(0.0, -128.0).size(0.9), |gfx| abduction(128.0 / 0.9, seconds, gfx));
}

pub fn showcase(seconds: f32, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, -122.0).size(1.15), |gfx| abduction(122.0 / 1.15, seconds, gfx));
}
