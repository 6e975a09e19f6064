//! The picture of a game: what is falling, and what becomes of it.

use super::layout::Field;
use super::scenery::{self, Season};
use super::{art, hud};
use crate::games::apples::rules::object::{Kind, Object, Posture, SIDE};
use crate::games::apples::rules::{End, Event, Level, Orchard, POINTS};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, RED, TEAL, WHITE};
use crate::gfx::{Color, Gfx, Particles, Popups, Pose, Rect, Vec2, vec2};
use crate::text::{Text, text};
use crate::ui::Layout;

const SEASON_SECONDS: f32 = 0.9;
const EXIT_SECONDS: f32 = 0.6;
const MOST_IN_BASKET: usize = 9;
const WARNING: Color = Color::from_hex(0xff8f9c);

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    ToBasket,
    Bounce,
    Refused,
}

/// An object on its way out.
struct Leaver {
    object: Object,
    exit: Exit,
    age: f32,
}

/// Where something happened, and how long ago.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec2,
    age: f32,
}

/// The hedgehog's.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    AtEase,
    Cheering,
    Dismayed,
}

/// Each `since_` and `age` is in seconds.
pub struct Stage {
    /// Whether there is no scenery.
    pub is_plain: bool,
    seconds: f32,
    /// Each level has a season, which grows out of the last one's.
    level: Level,
    level_before: Level,
    since_level: f32,
    particles: Particles,
    popups: Popups,
    banners: Popups,
    leavers: Vec<Leaver>,
    taps: Vec<Spot>,
    fizz: Spot,
    harvest: Vec<Kind>,
    mood: Mood,
    since_mood: f32,
    since_drop: f32,
    /// As it was before the latest event. At nothing, there is nothing to lose.
    score: u32,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            is_plain: false,
            seconds: 0.0,
            level: Level::Easy,
            level_before: Level::Easy,
            since_level: f32::MAX,
            particles: Particles::new(),
            popups: Popups::default(),
            banners: Popups::default(),
            leavers: Vec::new(),
            taps: Vec::new(),
            fizz: Spot { at: Vec2::ZERO, age: f32::MAX },
            harvest: Vec::new(),
            mood: Mood::AtEase,
            since_mood: 0.0,
            since_drop: f32::MAX,
            score: 0,
        }
    }

    pub fn begin(&mut self, orchard: &Orchard) {
        self.score = orchard.score;
        self.level = orchard.level;
        self.level_before = orchard.level;
    }

    pub fn tap(&mut self, at: Vec2) {
        self.taps.push(Spot { at, age: 0.0 });
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.since_level += seconds;
        self.since_mood += seconds;
        self.since_drop += seconds;
        self.fizz.age += seconds;
        for leaver in &mut self.leavers {
            leaver.age += seconds;
        }
        for tap in &mut self.taps {
            tap.age += seconds;
        }
        for gone in self.leavers.extract_if(.., |leaver| leaver.age >= EXIT_SECONDS) {
            if gone.exit == Exit::ToBasket {
                self.harvest.push(gone.object.kind);
            }
        }
        self.harvest.truncate(MOST_IN_BASKET);
        self.taps.retain(|tap| tap.age < 0.25);
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        self.banners.advance(0.6 * seconds);
    }

    pub fn react(&mut self, event: Event, orchard: &Orchard, field: Field) {
        let at = |object: Object| field.spread(vec2(object.x, object.y));
        let middle = field.spread(vec2(SIDE / 2.0, 0.45 * SIDE));
        // Training keeps the screen quiet, and has no points to show.
        let is_game = orchard.drill.is_none();
        match event {
            Event::Caught(apple, points) => {
                self.leavers.push(Leaver { object: apple, exit: Exit::ToBasket, age: 0.0 });
                self.feel(Mood::Cheering);
                if is_game {
                    self.popups.add(Text::verbatim(format!("+{points}")), at(apple), GOLD);
                    self.particles.sparks(at(apple), 8, 420.0, GOLD);
                }
            }
            Event::Dropped(apple) => {
                self.leavers.push(Leaver { object: apple, exit: Exit::Bounce, age: 0.0 });
                let words = if is_game { text!(apples::life_lost) } else { text!(apples::missed) };
                self.popups.add(words, at(apple) - Vec2::Y * 70.0, WARNING);
                self.feel(Mood::Dismayed);
                self.since_drop = if is_game { 0.0 } else { f32::MAX };
            }
            Event::Fooled(object) => {
                self.leavers.push(Leaver { object, exit: Exit::Refused, age: 0.0 });
                let words = if is_game && self.score > 0 {
                    Text::verbatim(format!("-{POINTS}"))
                } else {
                    text!(apples::no_apple)
                };
                self.popups.add(words, at(object) - Vec2::Y * 40.0, WARNING);
                self.feel(Mood::Dismayed);
            }
            Event::Burst(bottle) => {
                self.fizz = Spot { at: at(bottle), age: 0.0 };
                self.popups.add(text!(apples::life_gained), at(bottle), CREAM);
                self.particles.sparks(at(bottle), 24, 800.0, TEAL);
            }
            Event::Destroyed(object) => self.particles.sparks(at(object), 10, 380.0, WHITE),
            Event::Reached(level) => {
                self.level_before = self.level;
                self.level = level;
                self.since_level = 0.0;
                self.banners.add(text!(apples::level_banner, level = hud::level_name(level)), middle, CREAM);
            }
            Event::Streak(multiple) => {
                self.banners.add(text!(apples::multiple_banner, multiple), middle, GOLD)
            }
            Event::Ended(End::Won) => {
                self.feel(Mood::Cheering);
                self.particles.celebrate(Rect::new(0.0, 0.0, SIDE, SIDE + field.drop()), 50);
            }
            Event::Ended(End::TimeUp) => self.banners.add(text!(apples::time_up), middle, CREAM),
            Event::Tossed | Event::Thawed | Event::Ended(End::Lost) => {}
        }
        self.score = orchard.score;
    }

    fn feel(&mut self, mood: Mood) {
        self.mood = mood;
        self.since_mood = 0.0;
    }

    fn season(&self) -> Season {
        let share = ease::smooth(self.since_level / SEASON_SECONDS);
        Season { going: self.level_before as usize, coming: self.level as usize, share }
    }

    pub fn draw(&self, orchard: &Orchard, blend: f32, gfx: &mut Gfx) {
        let field = Field::new(gfx.screen());
        let pose = field.pose;
        let size = orchard.size() * field.drawn(blend).size;
        let basket = field.basket(gfx.screen());
        let view = pose.part_in(gfx.screen()).inset(-8.0);
        gfx.group(pose.moved(gfx.shake(self.since_drop, 6.0) * pose.size), |gfx| {
            if self.is_plain {
                gfx.rect(view, CREAM);
            } else {
                let seconds = if orchard.drill.is_some() { 0.0 } else { self.seconds };
                scenery::behind(self.season(), view, field.drop(), seconds, gfx);
            }
            let falling = Pose::at(0.0, 0.0).size(size);
            gfx.prepare(|gfx| art::OBJECTS.iter().for_each(|sprite| gfx.sprite(sprite, falling)));
            let layer = |is_in_layer: fn(&Object) -> bool, gfx: &mut Gfx| {
                for object in orchard.objects.iter().filter(|object| is_in_layer(object)) {
                    self.object(object, field, size, blend, gfx);
                }
            };
            // Apples are on top, as they are to a touch. One that is frozen would never come out from the leaves.
            layer(|object| !object.kind.is_apple(), gfx);
            layer(|object| object.kind.is_apple() && object.frozen == 0, gfx);
            if self.is_plain {
                scenery::plain_edges(view, field.drop(), gfx);
            } else {
                scenery::in_front(self.season(), view, field.drop(), gfx);
            }
            layer(|object| object.frozen > 0, gfx);
            for leaver in &self.leavers {
                draw_leaver(leaver, field, size, basket, gfx);
            }
            self.corner(basket, gfx);
            self.bubbles(gfx);
            for Spot { at, age } in &self.taps {
                gfx.ring(
                    field.spread(*at),
                    14.0 + 30.0 * gfx.idle(ease::out(4.0 * age)),
                    4.0,
                    WHITE.with_alpha(1.0 - 4.0 * age),
                );
            }
            self.particles.draw(gfx);
            self.popups.draw(38.0, gfx);
            self.banners.draw(84.0, gfx);
        });
    }

    fn object(&self, object: &Object, field: Field, size: f32, blend: f32, gfx: &mut Gfx) {
        let Posture { y, radians } = object.seen(blend);
        // Ice trembles as it is about to melt.
        let tremble =
            if (1..40).contains(&object.frozen) { 4.0 * wave(9.0 * gfx.idle(self.seconds)) } else { 0.0 };
        let pose = Pose::from(field.spread(vec2(object.x, y))).size(size);
        if object.kind == Kind::Bottle {
            gfx.glow(pose.at, Vec2::splat(110.0), WHITE);
        }
        gfx.sprite(&art::OBJECTS[object.kind as usize], pose.turn(radians.to_degrees()));
        gfx.sprite(&art::ICE, pose.turn(tremble).fade(object.frozen as f32 / 20.0));
    }

    /// The basket, with the harvest so far, and the hedgehog.
    fn corner(&self, at: Vec2, gfx: &mut Gfx) {
        gfx.group(at, |gfx| {
            gfx.glow(vec2(40.0, -2.0), vec2(190.0, 18.0), INK.with_alpha(0.5));
            gfx.sprite(&art::basket(gfx)[0], Vec2::ZERO);
            for (index, kind) in self.harvest.iter().enumerate().rev() {
                let (row, column) =
                    [(0, 1), (0, 2), (0, 0), (0, 3), (1, 1), (1, 0), (1, 2), (2, 0), (2, 1)][index];
                let at = vec2(30.0 * column as f32 + 15.0 * row as f32 - 45.0, -58.0 - 20.0 * row as f32);
                gfx.sprite(
                    &art::OBJECTS[*kind as usize],
                    Pose::from(at).size(0.48).turn(50.0 * scatter(index) - 25.0),
                );
            }
            gfx.sprite(&art::basket(gfx)[1], Vec2::ZERO);
            let mood = if self.since_mood < 0.8 { self.mood } else { Mood::AtEase };
            let hop = if mood == Mood::Cheering {
                16.0 * gfx.idle(wave(self.since_mood.min(0.3) / 0.6))
            } else {
                0.0
            };
            let pose = Pose::at(116.0, -hop).stretch(1.0, 1.0 + 0.02 * wave(gfx.idle(self.seconds) / 2.0));
            gfx.frame_of(&art::HEDGEHOG, mood as usize, pose);
        });
    }

    fn bubbles(&self, gfx: &mut Gfx) {
        let Spot { at, age } = self.fizz;
        if age >= 1.2 || gfx.is_calm() {
            return;
        }
        for bubble in (0..36).map(|bubble| 3 * bubble) {
            let out = Vec2::from_angle(6.3 * scatter(bubble)) * 330.0 * scatter(bubble + 1) * ease::out(age);
            let pose = Pose::from(at + out - Vec2::Y * 90.0 * age * age)
                .size(2.0)
                .swell(0.3 + 0.7 * scatter(bubble + 2));
            gfx.sprite(&art::BUBBLE, pose.fade(3.0 * (1.2 - age)));
        }
    }

    pub fn draw_cover(&self, clear: Rect, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let time = gfx.idle(self.seconds);
        let height = clear.bottom();
        let size = height.min(1.15 * screen.w) / SIDE;
        let drop = height / size - SIDE;
        let pose = Pose::at(clear.center().x - size * SIDE / 2.0, 0.0).size(size);
        let view = pose.part_in(screen);
        let season = Season { going: 0, coming: 0, share: 1.0 };
        gfx.group(pose, |gfx| {
            scenery::behind(season, view, drop, time, gfx);
            for (index, kind) in [0, 1, 2, 0].into_iter().enumerate() {
                let fallen = (0.3 + 0.27 * ((3 * index) % 4) as f32 + time / 9.0).fract();
                let pose = Pose::at(130.0 + 113.0 * index as f32, -90.0 + (780.0 + drop) * fallen).size(1.3);
                gfx.sprite(&art::OBJECTS[kind], pose.turn(25.0 * wave(fallen + scatter(index))));
            }
            scenery::in_front(season, view, drop, gfx);
            gfx.group(Pose::at(SIDE / 2.0 - 50.0, SIDE + drop - 4.0).size(1.3), |gfx| {
                self.corner(Vec2::ZERO, gfx)
            });
        });
    }
}

fn draw_leaver(&Leaver { object, exit, age }: &Leaver, field: Field, size: f32, basket: Vec2, gfx: &mut Gfx) {
    let from = field.spread(vec2(object.x, object.y));
    let share = age / EXIT_SECONDS;
    let degrees = object.radians.to_degrees();
    let still = Pose::from(from).size(size).turn(degrees).fade(2.0 - 2.0 * share);
    let pose = match exit {
        _ if gfx.is_calm() => still.fade(0.5),
        Exit::ToBasket => {
            let at =
                from.lerp(basket - Vec2::Y * 60.0, ease::smooth(share)) - Vec2::Y * 70.0 * wave(share / 2.0);
            Pose::from(at).size(size).turn(degrees + 300.0 * share).swell(1.2 - 0.75 * ease::out(3.0 * share))
        }
        Exit::Bounce => {
            still.moved(Vec2::Y * (-30.0 - 40.0 * wave(share / 2.0))).turn(degrees + 80.0 * share)
        }
        Exit::Refused => still.moved(Vec2::X * 12.0 * ease::quiver(age, 9.0, 0.4)),
    };
    gfx.sprite(&art::OBJECTS[object.kind as usize], pose);
    if exit == Exit::Refused {
        let strength = (2.0 - 2.0 * share).min(1.0);
        for slant in [-1.0, 1.0] {
            let arm = vec2(24.0, 24.0 * slant);
            gfx.line(&[from - arm, from + arm], 11.0, RED.with_alpha(strength));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::apples::rules::Options;
    use crate::gfx::Viewport;
    use crate::sim::Rules;

    fn picture(stage: &Stage, orchard: &Orchard) -> Vec<Vec2> {
        let mut gfx = Gfx::new();
        gfx.begin(Viewport::new(vec2(390.0, 844.0), 1.0), false);
        stage.draw(orchard, 1.0, &mut gfx);
        gfx.vertices().into_iter().map(|(at, _)| at).collect()
    }

    fn with_one_object(level: Level) -> Orchard {
        let mut orchard = Orchard::new(&(), &Options::From(level), 7);
        while orchard.objects.is_empty() {
            orchard.tick(&mut Vec::new());
        }
        orchard
    }

    #[test]
    fn a_frozen_apple_is_drawn_over_the_leaves_and_a_falling_one_under_them() {
        let stage = Stage::new();
        let mut orchard = with_one_object(Level::Easy);
        let apple = orchard.objects.remove(0);
        let bare = picture(&stage, &orchard);
        let [falling, frozen] = [0, 100].map(|ticks| {
            orchard.objects = vec![Object { frozen: ticks, ..apple }];
            picture(&stage, &orchard).iter().zip(&bare).take_while(|(with, without)| with == without).count()
        });
        assert!(falling < frozen, "the apple comes after {falling} vertices, and frozen after {frozen}");
    }

    #[test]
    fn a_look_alike_is_said_to_cost_points_only_when_there_are_some() {
        let [broke, rich] = [Level::Easy, Level::Mid].map(|level| {
            let mut stage = Stage::new();
            let orchard = with_one_object(level);
            stage.begin(&orchard);
            stage.react(
                Event::Fooled(orchard.objects[0]),
                &orchard,
                Field::new(Rect::new(0.0, 0.0, SIDE, SIDE)),
            );
            stage.popups.texts()
        });
        assert_eq!([broke, rich], [["No apple"], ["-10"]]);
    }
}
