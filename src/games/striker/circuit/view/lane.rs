//! Draws the lane, along which each note that the rival plays travels to the ring in exactly one bar.

use super::{art, cast, moves};
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::metre::Moment;
use crate::games::striker::circuit::rules::phrase::{Fate, Kind, Note, Phrase};
use crate::games::striker::view::{BELL, FLAME};
use crate::gfx::fairground::BULB;
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, NIGHT, ORANGE, WHITE, mix};
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::sim::Limited;
use crate::text::text;
use crate::ui::{Layout, icons};

/// A token's radius, as it is drawn.
const TOKEN: f32 = 22.0;

pub struct Lane<'a> {
    pub area: Rect,
    pub bout: &'a Bout,
    pub beat: f32,
    /// From 1 to 0 after the button goes down.
    pub press: f32,
}

impl Lane<'_> {
    pub fn ring(area: Rect) -> Vec2 {
        vec2(area.x + 0.14 * area.w, area.center().y)
    }

    /// Of the tokens.
    fn size(&self) -> f32 {
        0.3 * self.area.h / TOKEN
    }

    fn place(&self, beat: f32) -> Vec2 {
        let ring = Self::ring(self.area);
        let length = self.area.right() - 0.45 * self.area.h - ring.x;
        ring + Vec2::X * length * (beat - self.beat) / self.bout.metre.per_bar as f32
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        let Self { area, bout, beat, .. } = *self;
        let is_dark = bout.silence().contains(&beat);
        gfx.rect(area, Fill { top: NIGHT, foot: mix(NIGHT, INK, 0.9) });
        if !is_dark {
            self.beat_lines(gfx);
        }
        self.target(gfx);
        // Later notes go under earlier ones.
        let notes: Vec<_> = bout.notes_in_view(beat).collect();
        for (phrase, note) in notes.iter().filter(|(_, note)| note.kind == Kind::Hold) {
            self.string(phrase, note, gfx);
        }
        for (phrase, note) in notes.into_iter().rev() {
            self.token(phrase, note, 1.0, gfx);
        }
        // What was let pass or lost fades as it goes.
        if let Some(phrase) = bout.previous.as_ref().filter(|phrase| !phrase.is_silent) {
            for note in phrase.pattern().iter().filter(|note| note.fate != Fate::Met) {
                self.token(phrase, note, 0.2, gfx);
            }
        }
        self.rails(is_dark, gfx);
        // Every token that the bout can show is made ready.
        gfx.prepare(|gfx| {
            for phrase in bout.phrases() {
                self.token(phrase, &Note { beat, ..phrase.notes[0] }, 1.0, gfx);
            }
            gfx.sprite(&art::DUD, Pose::at(0.0, 0.0).size(self.size()));
        });
    }

    fn beat_lines(&self, gfx: &mut Gfx) {
        let per_bar = self.bout.metre.per_bar as i32;
        for beat in (-1..=per_bar).map(|ahead| self.beat.floor() as i32 + ahead + 1).filter(|beat| *beat >= 0)
        {
            let (width, opacity) = if beat % per_bar == 0 { (4.0, 0.6) } else { (2.0, 0.3) };
            let line = Rect::new(self.place(beat as f32).x - width / 2.0, self.area.y, width, self.area.h);
            if self.area.contains(line.center()) {
                gfx.rect(line, LILAC.with_alpha(opacity));
            }
        }
    }

    /// The ring, on a band that is as wide as the leeway.
    fn target(&self, gfx: &mut Gfx) {
        let ring = Self::ring(self.area);
        let metre = &self.bout.metre;
        let phrase = self.bout.phrase.as_ref();
        let leeway: Moment = phrase.map_or(0, |phrase| phrase.leeway);
        let beat = self.beat.limited(0.0, metre.start_of(self.bout.last_bar()));
        let reach = self.place(self.beat + metre.beat((metre.time(beat) + leeway) as f32) - beat).x - ring.x;
        let color = if phrase.is_some_and(|phrase| phrase.is_hot) { ORANGE } else { GOLD };
        gfx.rect(
            Rect::new(ring.x - reach, self.area.y, 2.0 * reach, self.area.h),
            mix(color, LILAC, 0.5).with_alpha(0.25),
        );
        let radius = TOKEN * self.size() + 4.0;
        gfx.circle(ring, radius, mix(NIGHT, CREAM, 0.7 * self.press));
        gfx.sprite(&icons::STAR, Pose::from(ring).size(radius / 22.0).tint(color).fade(0.45));
        let (width, color) = if self.bout.is_players_turn(self.beat) { (5.0, GOLD) } else { (3.0, LILAC) };
        gfx.ring(ring, radius + 2.0 * self.press, width, color);
    }

    /// From a hold to its release.
    fn string(&self, phrase: &Phrase, hold: &Note, gfx: &mut Gfx) {
        let release = phrase.notes.iter().find(|note| note.beat > hold.beat).expect("a hold has a release");
        let is_held = hold.fate == Fate::Met;
        let from = self.place(if is_held { hold.beat.max(self.beat) } else { hold.beat }).x.max(self.area.x);
        let to = self.place(release.beat.min(self.beat + self.bout.metre.per_bar as f32)).x;
        if release.fate == Fate::Pending && to > from {
            let band = Rect { x: from, w: to - from, ..self.area }.centred(to - from, 0.26 * self.area.h);
            let color = cast::color(self.bout.id_of(phrase.player));
            gfx.rounded(band, 4.0, Fill::lit(if is_held { GOLD } else { color }));
        }
    }

    fn token(&self, phrase: &Phrase, note: &Note, opacity: f32, gfx: &mut Gfx) {
        let at = self.place(note.beat);
        let age = self.beat + self.bout.metre.per_bar as f32 - note.beat;
        let is_gone = note.fate == Fate::Met && note.kind != Kind::Feint;
        if is_gone || age < 0.0 || at.x < self.area.x - TOKEN {
            return;
        }
        let opacity = if note.fate == Fate::Pending { opacity } else { opacity.min(0.35) };
        let pose = Pose::from(at)
            .size(self.size())
            .fade(opacity)
            .swell(1.0 + gfx.idle(0.45 * moves::landing(age.min(0.99))));
        let is_first = note.beat == phrase.notes[0].beat;
        gfx.group(pose, |gfx| {
            gfx.sprite(&FLAME, Pose::at(0.0, -12.0).size(1.25).fade(f32::from(phrase.is_hot)));
            match (note.kind, cast::puppet(self.bout.id_of(phrase.player))) {
                (Kind::Feint, _) => {
                    gfx.glow(Vec2::ZERO, Vec2::splat(1.7 * TOKEN), WHITE);
                    gfx.sprite(&art::DUD, Vec2::ZERO);
                }
                (Kind::Release, _) | (_, None) => release_mark(gfx),
                (_, Some(puppet)) => gfx.sprite(&puppet.token, Vec2::ZERO),
            }
            if is_first && !phrase.is_taken {
                gfx.ring(Vec2::ZERO, TOKEN + 3.0, 4.0, GOLD);
                let would_bank = self.bout.climb.height > 0
                    && self.bout.phrase.as_ref().is_some_and(|offered| offered.bar == phrase.bar);
                gfx.sprite(&BELL, Pose::at(-25.0, -29.0).size(0.38).fade(f32::from(would_bank)));
            }
            let place = vec2(if phrase.is_twice { -86.0 } else { -56.0 }, 0.0);
            gfx.sprite(
                &icons::MUTED,
                Pose::from(place).size(1.3).fade(f32::from(is_first && phrase.is_silent)),
            );
            if is_first && phrase.is_twice {
                let style = TextStyle::new(Face::Title, 24.0).color(WHITE).outlined(4.0);
                gfx.text(&text!(common::times, number = 2), vec2(-56.0, 0.0), style);
            }
        });
    }

    /// Gold edges with bulbs, which swell on the beat.
    fn rails(&self, is_dark: bool, gfx: &mut Gfx) {
        let area = self.area;
        let bulbs = (area.w / 32.0) as usize;
        let swell = if is_dark { 0.0 } else { 0.55 + gfx.idle(0.15 * moves::landing(self.beat)) };
        for y in [area.y, area.bottom()] {
            let rail = Rect::new(area.x, y - 4.5, area.w, 9.0);
            gfx.rect(rail, INK);
            gfx.rect(Rect { y: y - 2.5, h: 5.0, ..rail }, Fill::GOLD);
            for bulb in 0..bulbs {
                gfx.sprite(&BULB, Pose::from(rail.column(bulb, bulbs, 0.0).center()).swell(swell));
            }
        }
    }
}

/// An arrow that points up, as the finger must go.
pub fn release_mark(gfx: &mut Gfx) {
    gfx.circle(Vec2::ZERO, 18.0, INK);
    gfx.circle(Vec2::ZERO, 15.0, CREAM);
    gfx.polygon(&[vec2(0.0, -11.0), vec2(10.0, 1.0), vec2(-10.0, 1.0)], INK);
    gfx.rect(Rect::new(-3.5, 0.0, 7.0, 10.0), INK);
}
