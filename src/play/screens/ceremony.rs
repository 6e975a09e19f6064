//! The moving part of the results: the score counts up, medals are won on the way, and a new best is cheered.

use super::medal;
use crate::audio::FAIR;
use crate::gfx::palette::{DUSK, GOLD, INK, NIGHT, RED};
use crate::gfx::{Face, Fill, Gfx, Particles, Pose, Rect, TextStyle, Vec2, ease, vec2};
use crate::play::contract::Medal;
use crate::play::scoring::Scores;
use crate::save::Entry;
use crate::scene::Context;
use crate::text::text;
use crate::ui::Layout;

/// The count begins after the first of these, and lasts for the second.
const WAIT_SECONDS: f32 = 0.15;
const COUNT_SECONDS: f32 = 1.1;
/// A medal that the score alone does not win comes this long after the one before.
const MEDAL_SECONDS: f32 = 0.2;
const CLICK_SECONDS: f32 = 0.07;

/// Where its parts go.
pub struct Places {
    pub medal: Rect,
    pub score: Rect,
    pub bar: Rect,
}

pub struct Ceremony {
    age: f32,
    /// What the picture has got to.
    shown: Entry,
    medal: Option<Medal>,
    since_medal: f32,
    since_click: f32,
    /// Since the count ended.
    since_end: Option<f32>,
    particles: Particles,
}

impl Ceremony {
    pub fn new() -> Self {
        Self {
            age: 0.0,
            shown: Entry::default(),
            medal: None,
            since_medal: f32::MAX,
            since_click: 0.0,
            since_end: None,
            particles: Particles::new(),
        }
    }

    /// How far the words that would give the end away have faded in.
    pub fn revealed(&self) -> f32 {
        self.since_end.map_or(0.0, |seconds| (seconds / 0.2).min(1.0))
    }

    pub fn advance(&mut self, scores: &Scores, places: &Places, screen: Rect, cx: &mut Context) {
        self.age += cx.seconds;
        self.since_medal += cx.seconds;
        self.since_click += cx.seconds;
        self.particles.advance(cx.seconds);
        if let Some(seconds) = &mut self.since_end {
            *seconds += cx.seconds;
            return;
        }
        let is_calm = cx.reduced_motion();
        let winner = scores.winner();
        let share =
            if is_calm || winner.score == 0 { 1.0 } else { (self.age - WAIT_SECONDS) / COUNT_SECONDS };
        self.count_to(share, winner, cx);

        let due = scores.goals().won(&self.shown);
        if is_calm {
            self.medal = due;
        } else if self.medal < due && self.since_medal >= MEDAL_SECONDS {
            let next = self.medal.map_or(0, |medal| medal as usize + 1);
            self.medal = Some(Medal::ALL[next]);
            self.since_medal = 0.0;
            self.particles.sparks(Pose::fitting(medal::EXTENT, places.medal).at, 10 + 8 * next, 620.0, GOLD);
            cx.audio.play(FAIR.sound("medal").up_the_scale(next));
        }
        if share >= 1.0 && self.medal == due {
            self.since_end = Some(if is_calm { f32::MAX } else { 0.0 });
            cx.audio.play(FAIR.sound(if scores.is_record { "record" } else { "results" }));
            if scores.is_record {
                self.particles.celebrate(screen, 70);
            }
        }
    }

    fn count_to(&mut self, share: f32, winner: &Entry, cx: &mut Context) {
        if share >= 1.0 {
            self.shown = winner.clone();
            return;
        }
        let eased = share.max(0.0) * (2.0 - share.max(0.0));
        let score = (eased * winner.score as f32) as u32;
        if score != self.shown.score && self.since_click >= CLICK_SECONDS {
            self.since_click = 0.0;
            cx.audio.play(FAIR.sound("move").up_the_scale((5.0 * share) as usize));
        }
        self.shown.score = score;
    }

    pub fn draw(&self, scores: &Scores, places: &Places, gfx: &mut Gfx) {
        let screen = gfx.screen();
        let arrived = if gfx.is_calm() { 1.0 } else { ease::out(self.age / 0.2) };
        gfx.rect(
            screen,
            Fill { top: NIGHT.with_alpha(0.9 * arrived), foot: DUSK.with_alpha(0.86 * arrived) },
        );
        let pose = Pose::fitting(medal::EXTENT, places.medal);
        let cheer = self.since_end.filter(|_| scores.is_record);
        let strength = if cheer.is_some() {
            1.0
        } else {
            self.medal.map_or(0.0, |medal| 0.25 + 0.2 * medal as u8 as f32)
        };
        medal::rays(pose.at, 0.6 * screen.size().max_element(), strength, self.age, gfx);
        self.particles.draw(gfx);

        let to_come = Medal::ALL.into_iter().filter(|medal| Some(*medal) <= scores.medal());
        gfx.prepare(|gfx| to_come.for_each(|medal| gfx.sprite(medal.art(), pose)));
        let jolt = 0.22 * gfx.idle(ease::quiver(self.since_medal, 2.5, 0.4));
        let sway = 3.0 * ease::wave(gfx.idle(self.age) / 3.0);
        medal::draw(
            self.medal,
            scores.about.game.color,
            scores.about.mode.emblem,
            pose.swell(arrived + jolt).turn(sway),
            gfx,
        );
        if let Some(seconds) = cheer {
            stamp(pose.place(vec2(0.0, 74.0)), seconds, gfx);
        }
        self.draw_score(scores, places.score, gfx);
        self.draw_bar(scores, places.bar, gfx);
    }

    fn draw_score(&self, scores: &Scores, area: Rect, gfx: &mut Gfx) {
        let style = TextStyle::new(Face::Title, area.h.round()).fill(Fill::GOLD).outlined(4.0);
        let style = style.shrunk_to(&scores.winner().score.to_string(), area.w - 8.0);
        let thump = self.since_end.map_or(0.0, |seconds| 0.16 * ease::quiver(seconds, 2.5, 0.4));
        gfx.group(Pose::from(area.center()).swell(1.0 + thump), |gfx| {
            gfx.text(&self.shown.score.to_string(), Vec2::ZERO, style)
        });
    }

    /// The way to the next medal, which waits at its end.
    fn draw_bar(&self, scores: &Scores, mut area: Rect, gfx: &mut Gfx) {
        let next = scores.goals().next(&self.shown).unwrap_or(Medal::Diamond);
        let share = scores.goals().of(next).progress(&self.shown);
        let end = area.cut_right(area.h, -4.0);
        gfx.progress_bar(area.centred(area.w, 12.0), share);
        for medal in Medal::ALL {
            gfx.sprite(
                medal.badge(),
                Pose::fitting(medal.badge().extent(), end).fade(f32::from(medal == next)),
            );
        }
    }
}

/// It comes down on the medal like a rubber stamp.
fn stamp(at: Vec2, seconds: f32, gfx: &mut Gfx) {
    let words = text!(results::new_best);
    let style = TextStyle::new(Face::Title, 24.0).outlined(2.5).shrunk_to(&words, 112.0);
    let half = vec2(style.width(&words) / 2.0 + 16.0, 18.0);
    let plate = Rect::new(-half.x, -half.y, 2.0 * half.x, 2.0 * half.y);
    let landed = ease::out(seconds / 0.18);
    gfx.group(Pose::from(at).turn(-6.0).swell(2.6 - 1.6 * landed).fade(landed), |gfx| {
        gfx.rounded(plate.inset(-3.0), 11.0, INK);
        gfx.rounded(plate, 8.0, Fill::lit(RED));
        gfx.border(plate.inset(3.0), 6.0, 1.5, GOLD);
        gfx.text(&words, Vec2::ZERO, style);
    });
}
