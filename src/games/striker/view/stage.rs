//! Draws the whole scene from the rules, and keeps the flourishes that follow events.

use super::hero::{Hero, Mood};
use super::layout::{Grounds, PLAYFIELD};
use super::tower::{self, AWARD_COLORS, Machine, PAD_AT};
use crate::games::striker::rules::puck::{self, BELL_POINTS};
use crate::games::striker::rules::{Event, Phase, SWING_TICKS, Striker, Style};
use crate::gfx::palette::{CREAM, GOLD, LAMPLIGHT};
use crate::gfx::{Face, Fill, Gfx, Particles, Pose, Sprite, TextStyle, Vec2, ease, fairground, sprite, vec2};
use crate::text::{Text, text};

pub static PLATFORM: Sprite = sprite!("striker/stage");
pub static BURST: Sprite = sprite!("striker/burst");
static POSTER: Sprite = sprite!("striker/poster");

const LONG_AGO: f32 = 1000.0;
const CALL_SECONDS: f32 = 1.35;

/// The barker's verdict on the strike that has just peaked.
pub fn verdict(rules: &Striker) -> Text {
    match (puck::points(rules.puck.peak), rules.tally().streak) {
        (0, _) => text!(striker::verdict_feeble),
        (1, _) => text!(striker::verdict_weak),
        (2, _) => text!(striker::verdict_fair),
        (3, _) => text!(striker::verdict_strong),
        (4, _) if rules.puck.peak > 0.95 => text!(striker::verdict_nearly),
        (4, _) => text!(striker::verdict_mighty),
        (_, ..2) => text!(striker::verdict_bell),
        (_, count) => text!(striker::verdict_streak, count),
    }
}

/// What is shown of the last strike.
#[derive(Default)]
struct Call {
    height: f32,
    verdict: Text,
}

/// Each `since_` is in seconds.
pub struct Stage {
    seconds: f32,
    since_hit: f32,
    since_bell: f32,
    since_award: f32,
    since_turn: f32,
    call: Call,
    particles: Particles,
    /// These are around the bell, wherever that is.
    bell_sparks: Particles,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            seconds: 0.0,
            since_hit: LONG_AGO,
            since_bell: LONG_AGO,
            since_award: LONG_AGO,
            since_turn: LONG_AGO,
            call: Call::default(),
            particles: Particles::new(),
            bell_sparks: Particles::new(),
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        for timer in [
            &mut self.seconds,
            &mut self.since_hit,
            &mut self.since_bell,
            &mut self.since_award,
            &mut self.since_turn,
        ] {
            *timer += seconds;
        }
        self.particles.advance(seconds);
        self.bell_sparks.advance(seconds);
    }

    pub fn react(&mut self, event: Event, rules: &Striker) {
        match event {
            Event::Hit => {
                self.since_hit = 0.0;
                self.particles.sparks(PAD_AT, 8, 420.0, CREAM);
            }
            Event::Awarded(points) => {
                self.since_award = 0.0;
                self.call = Call { height: rules.puck.peak, verdict: verdict(rules) };
                if points == BELL_POINTS {
                    self.since_bell = 0.0;
                    self.bell_sparks.sparks(
                        Vec2::ZERO,
                        24 + 6 * rules.tally().streak.min(6) as usize,
                        900.0,
                        GOLD,
                    );
                }
            }
            Event::Congratulated => {
                self.particles.confetti(vec2(PLAYFIELD.left() - 120.0, 0.0), 110, vec2(250.0, -2300.0));
                self.particles.confetti(vec2(PLAYFIELD.right() + 120.0, 0.0), 110, vec2(-250.0, -2300.0));
            }
            Event::TurnPassed => self.since_turn = 0.0,
            _ => {}
        }
    }

    pub fn draw(&self, rules: &Striker, blend: f32, grounds: Grounds, gfx: &mut Gfx) {
        let Grounds { pose: mut playfield, growth } = grounds;
        let screen = gfx.screen();
        let scenery = playfield.size.max(screen.w / 1500.0) * 0.92;
        fairground::backdrop(gfx, playfield.at.y - 95.0 * scenery, scenery, self.seconds);
        if !gfx.is_calm() {
            let thump = ease::quiver(self.since_hit, 14.0, 0.25);
            let ring = ease::quiver(self.since_bell, 17.0, 0.4);
            playfield.at += vec2(7.0 * ring, 6.0 * thump) * playfield.size;
        }
        gfx.group(playfield, |gfx| {
            self.crowd(rules, gfx);
            gfx.glow(vec2(80.0, 20.0), vec2(520.0, 110.0), LAMPLIGHT.with_alpha(0.5));
            gfx.sprite(&PLATFORM, Vec2::ZERO);
            if rules.style == Style::Timing {
                // Half a tick ahead on average, so that a press is judged by the nearest tick.
                let ahead = if rules.phase == Phase::Ready { blend - 0.5 } else { 0.0 };
                tower::meter(rules.meter.power_after(ahead), rules.tally().streak, growth, self.seconds, gfx);
            }
            self.machine(rules, blend, growth).draw(gfx);
            tower::bell_count(rules.tally().bells, growth, gfx);
            self.hero(rules, blend).draw(gfx);
            let pop = self.since_hit / 0.22;
            gfx.sprite(&BURST, Pose::from(PAD_AT).swell(0.5 + 0.6 * ease::out(pop)).fade(3.0 - 3.0 * pop));
            self.particles.draw(gfx);
            gfx.group(tower::bell_at(growth), |gfx| self.bell_sparks.draw(gfx));
            self.draw_call(growth, gfx);
        });
        fairground::foreground(gfx, scenery);
    }

    fn machine(&self, rules: &Striker, blend: f32, growth: f32) -> Machine {
        let puck = rules.puck;
        let (height, reached) = match rules.phase {
            Phase::Ready | Phase::Swinging(_) => (0.0, None),
            Phase::Rising => {
                let height = ease::lerp(puck.was, puck.height, blend);
                (height, Some(height))
            }
            // From the award on, show the exact peak that it was given for.
            Phase::Ringing(_) => (puck.peak, Some(puck.peak)),
            _ => (ease::lerp(puck.was, puck.height, blend), Some(puck.peak)),
        };
        Machine {
            growth,
            height,
            reached,
            since_hit: self.since_hit,
            since_bell: self.since_bell,
            seconds: self.seconds,
        }
    }

    fn hero(&self, rules: &Striker, blend: f32) -> Hero {
        let mood = match (rules.phase, puck::points(rules.puck.peak)) {
            (Phase::Swinging(_), _) => Mood::Straining,
            (Phase::Rising, _) if self.since_hit < 0.15 => Mood::Straining,
            (Phase::Rising, _) => Mood::Watching,
            (Phase::Congratulating, _) | (_, BELL_POINTS) => Mood::Joyful,
            (Phase::Falling | Phase::Resting(_), ..2) => Mood::Sheepish,
            _ => Mood::Keen,
        };
        let swing = match rules.phase {
            Phase::Swinging(left) => Some(((SWING_TICKS - left) as f32 + blend) / SWING_TICKS as f32),
            _ => None,
        };
        Hero {
            seat: rules.turn,
            mood,
            swing,
            since_hit: self.since_hit,
            since_turn: self.since_turn,
            seconds: self.seconds,
        }
    }

    fn crowd(&self, rules: &Striker, gfx: &mut Gfx) {
        // The better the strike, the more of them cheer.
        let cheers = match rules.phase {
            Phase::Congratulating => 6,
            _ if self.since_award < 1.7 => [0, 0, 0, 1, 3, 6][puck::points(self.call.height) as usize],
            _ => 0,
        };
        fairground::popcorn_cart(gfx, Pose::at(-490.0, -34.0));
        fairground::balloon_cart(gfx, Pose::at(630.0, -34.0), self.seconds);
        let spots =
            [(-245.0, 30.0), (400.0, 32.0), (-315.0, 0.0), (480.0, 2.0), (-395.0, 20.0), (560.0, 26.0)];
        for (who, (x, y)) in spots.into_iter().enumerate().rev() {
            fairground::visitor(gfx, who, Pose::at(x, y).size(1.1), who < cheers, self.seconds);
        }
    }

    /// The points, floating up from where they were earned, and the verdict over the striker.
    fn draw_call(&self, growth: f32, gfx: &mut Gfx) {
        let age = self.since_award;
        let Call { height, verdict } = &self.call;
        if age >= CALL_SECONDS {
            return;
        }
        let points = puck::points(*height);
        let style =
            TextStyle::new(Face::Title, 64.0).fill(Fill::lit(AWARD_COLORS[points as usize])).outlined(5.0);
        let pop = ease::overshoot(age / 0.2);
        let fade = (CALL_SECONDS - age) / 0.2;
        // Above the puck, unless that would hide the bell.
        let from = if *height > 0.75 {
            vec2(-112.0, tower::rail(*height, growth) + 20.0)
        } else {
            vec2(0.0, tower::rail(*height, growth) - 48.0)
        };
        let by_puck = Pose::from(from - Vec2::Y * 26.0 * ease::out(gfx.idle(age)));
        gfx.group(by_puck.swell(pop).fade(fade), |gfx| gfx.text(&format!("+{points}"), Vec2::ZERO, style));
        let over_striker = Pose::at(222.0, -278.0).turn(-5.0);
        gfx.group(over_striker.swell(pop).fade(fade), |gfx| {
            gfx.text(verdict, Vec2::ZERO, style.size(40.0).shrunk_to(verdict, 190.0))
        });
    }
}

/// The booth's window, where a striker rings the bell over and over.
pub fn poster(seconds: f32, gfx: &mut Gfx) {
    const SWING: f32 = 0.3;
    const FLIGHT: f32 = 0.7;
    let time = (seconds + 3.0) % 4.0;
    let since_hit = (time - SWING).rem_euclid(4.0);
    let since_bell = (time - SWING - FLIGHT).rem_euclid(4.0);
    let height = (1.0 - (since_hit / FLIGHT - 1.0).powi(2)).max(0.0);
    let reached = (since_hit < 2.0).then_some(if since_hit < FLIGHT { height } else { 1.0 });
    let mood = if since_bell < 1.4 { Mood::Joyful } else { Mood::Keen };
    gfx.sprite(&POSTER, Vec2::ZERO);
    gfx.group(Pose::at(-24.0, -8.0).size(0.27), |gfx| {
        Machine { growth: 0.0, height, reached, since_hit, since_bell, seconds }.draw(gfx)
    });
    let swing = (time < SWING).then_some(time / SWING);
    let hero = Hero { seat: 0, mood, swing, since_hit, since_turn: LONG_AGO, seconds };
    gfx.group(Pose::at(-33.0, -6.0).size(0.33), |gfx| hero.draw(gfx));
}

pub fn showcase(seconds: f32, gfx: &mut Gfx) {
    const SWING: f32 = 0.5;
    let time = (seconds + SWING + 1.0) % 2.0;
    let since_hit = (time - SWING).rem_euclid(2.0);
    let swing = (time < SWING).then_some(time / SWING);
    let mood = if swing.is_some() { Mood::Straining } else { Mood::Keen };
    let hero = Hero { seat: 0, mood, swing, since_hit, since_turn: LONG_AGO, seconds };
    gfx.group(Pose::at(-128.0, 0.0).size(0.62), |gfx| hero.draw(gfx));
}
