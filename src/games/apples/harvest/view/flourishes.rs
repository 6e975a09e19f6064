//! What follows an event and only decorates: apples flying to the basket, things knocked away, sparks and words.

use super::art::{self, FALLING, THREADED};
use super::things;
use crate::games::apples::harvest::rules::thing::{Coat, Kind, Thing, Variety, WIDTH};
use crate::games::apples::harvest::rules::touch::SHOOING_PAY;
use crate::games::apples::harvest::rules::twine::RIPE_BONUS;
use crate::games::apples::harvest::rules::{Event, Harvest, Haul};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{GOLD, GREEN, ORANGE, TEAL, WHITE};
use crate::gfx::{Color, Gfx, Particles, Popups, Pose, Sprite, Vec2, vec2};
use crate::text::{Text, text};

const FLIGHT_SECONDS: f32 = 0.55;
const WARNING: Color = Color::from_hex(0xff8f9c);

#[derive(Clone, Copy)]
enum Flight {
    ToBasket,
    /// Thrown at this velocity, to fall and fade.
    Flung(Vec2),
}

struct Flier {
    sprite: &'static Sprite,
    size: f32,
    from: Vec2,
    flight: Flight,
    /// In seconds. It waits while this is negative.
    age: f32,
}

pub struct Flourishes {
    fliers: Vec<Flier>,
    particles: Particles,
    popups: Popups,
    banners: Popups,
    captions: Popups,
}

impl Flourishes {
    pub fn new() -> Self {
        Self {
            fliers: Vec::new(),
            particles: Particles::new(),
            popups: Popups::default(),
            banners: Popups::default(),
            captions: Popups::default(),
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.fliers.iter_mut().for_each(|flier| flier.age += seconds);
        self.fliers.retain(|flier| flier.age < FLIGHT_SECONDS);
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        self.banners.advance(0.55 * seconds);
        self.captions.advance(0.35 * seconds);
    }

    pub fn banner(&mut self, words: Text, y: f32, color: Color) {
        self.banners.add(words, vec2(WIDTH / 2.0, y), color);
    }

    /// Low down, where it hides little.
    pub fn caption(&mut self, words: Text) {
        self.captions.add(words, vec2(WIDTH / 2.0, 900.0), WHITE);
    }

    pub fn react(&mut self, event: &Event, rules: &Harvest) {
        match event {
            Event::Threaded(apple, _) => self.threaded(apple, rules),
            Event::Banked(haul) => self.banked(haul, rules),
            Event::Snapped { by, twine } => {
                for bead in &twine.beads {
                    self.fling(art::apple(bead.variety), THREADED, bead.at.into());
                }
                self.fling(art::of(by.kind), FALLING, by.at.into());
                self.particles.sparks(by.at.into(), 16, 700.0, WARNING);
                self.say(text!(harvest::snap), by.at.into(), WARNING);
            }
            Event::Shielded(by) => {
                self.fling(art::of(by.kind), FALLING, by.at.into());
                self.fling(&art::ACORN, FALLING, rules.finger.into());
                self.say(text!(harvest::saved), by.at.into(), TEAL);
            }
            Event::Took(thing) => {
                let color = if thing.kind == Kind::Leaves { ORANGE } else { TEAL };
                self.particles.sparks(thing.at.into(), 22, 650.0, color);
            }
            Event::Cracked(thing) | Event::Popped(thing) => {
                self.particles.sparks(thing.at.into(), 9, 380.0, WHITE)
            }
            Event::Ripened(apple) => self.particles.sparks(apple.at.into(), 5, 300.0, GOLD),
            Event::Shooed(crow) => self.say(text!(harvest::shoo, points = SHOOING_PAY), crow.at.into(), GOLD),
            Event::Stolen(bead) => {
                self.fling(art::apple(bead.variety), THREADED, bead.at.into());
                self.say(text!(harvest::stolen), bead.at.into(), WARNING);
            }
            Event::Fell(apple) => {
                self.fling(art::of(apple.kind), FALLING, apple.at.into());
                self.particles.sparks(things::resting_place(rules.fallen - 1), 6, 260.0, WARNING);
            }
            Event::Vanished(thing) => self.fling(art::of(thing.kind), FALLING, thing.at.into()),
            Event::TreeSneezed => {
                self.banner(text!(harvest::bumper_crop), 900.0, GOLD);
                for x in [0.0, WIDTH / 2.0, WIDTH] {
                    self.particles.confetti(vec2(x, 0.0), 40, vec2(WIDTH / 2.0 - x, 500.0));
                }
            }
            _ => {}
        }
    }

    fn threaded(&mut self, apple: &Thing, rules: &Harvest) {
        let is_golden = apple.kind == Kind::Apple(Variety::Golden);
        self.particles.sparks(apple.at.into(), if is_golden { 24 } else { 2 }, 380.0, GOLD);
        if is_golden {
            self.say(
                text!(apples::multiple_banner, multiple = rules.twine.multiple()),
                apple.at.into(),
                GOLD,
            );
        } else if apple.coat == Coat::Ripe {
            self.say(text!(harvest::ripe, points = RIPE_BONUS), apple.at.into(), GOLD);
        }
    }

    fn banked(&mut self, Haul { twine, pay, cleared }: &Haul, rules: &Harvest) {
        // It is whipped in head first, and a long one takes no longer than a middling one.
        let stagger = (0.5 / twine.count() as f32).min(0.04);
        for (index, bead) in twine.beads.iter().rev().enumerate() {
            let (sprite, age) = (art::apple(bead.variety), -stagger * index as f32);
            self.fliers.push(Flier {
                sprite,
                size: THREADED,
                from: bead.at.into(),
                flight: Flight::ToBasket,
                age,
            });
        }
        let at = Vec2::from(twine.head);
        self.say(Text::verbatim(format!("+{}", twine.worth())), at, GOLD);
        if let Some(points) = *pay {
            self.say(text!(harvest::order_paid, points), at + Vec2::Y * 60.0, GOLD);
        }
        for number in rules.fallen..rules.fallen + cleared {
            self.fling(&art::WINDFALL, FALLING, things::resting_place(number));
            self.particles.sparks(things::resting_place(number), 10, 420.0, GREEN);
        }
        if let Some(praise) = praise(twine.count()) {
            self.banner(praise, 760.0, GOLD);
            self.particles.sparks(at, 30, 900.0, GOLD);
        }
    }

    fn fling(&mut self, sprite: &'static Sprite, size: f32, from: Vec2) {
        let velocity = vec2(500.0 * scatter(self.fliers.len() + from.x as usize) - 250.0, -380.0);
        self.fliers.push(Flier { sprite, size, from, flight: Flight::Flung(velocity), age: 0.0 });
    }

    fn say(&mut self, words: Text, at: Vec2, color: Color) {
        self.popups.add(words, at.clamp(vec2(130.0, 130.0), vec2(WIDTH - 130.0, 940.0)), color);
    }

    /// `basket` is where that is in the field's units.
    pub fn draw(&self, basket: Vec2, gfx: &mut Gfx) {
        for &Flier { sprite, size, from, flight, age } in &self.fliers {
            let (age, share) = (age.max(0.0), age.max(0.0) / FLIGHT_SECONDS);
            let pose = Pose::from(from).size(size);
            let pose = match flight {
                _ if gfx.is_calm() => pose.fade(0.6 - 0.6 * share),
                Flight::ToBasket => {
                    let swing = vec2(110.0, -70.0) * wave(share / 2.0);
                    pose.moved((basket - from) * ease::smooth(share) + swing).turn(300.0 * share)
                }
                Flight::Flung(velocity) => {
                    let moved = velocity * age + Vec2::Y * 1000.0 * age * age;
                    pose.moved(moved).turn(velocity.x * age).fade(0.8 - 0.8 * share)
                }
            };
            gfx.sprite(sprite, pose);
        }
        self.particles.draw(gfx);
        self.popups.draw(46.0, gfx);
        self.banners.draw(70.0, gfx);
        self.captions.draw(34.0, gfx);
    }
}

fn praise(apples: u32) -> Option<Text> {
    match apples {
        ..12 => None,
        12..20 => Some(text!(harvest::fine)),
        20..32 => Some(text!(harvest::splendid)),
        32.. => Some(text!(harvest::prize)),
    }
}
