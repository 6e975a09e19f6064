//! Draws the booth in which the player faces the rival, and keeps the flourishes that follow each strike.

use super::art::{MIRROR_BALL, PAD};
use super::cast::{self, Expression};
use super::flight::{Flight, LONG_AGO, PuckState};
use super::layout::{STAGE, ScreenLayout};
use super::moves::{self, Trick};
use crate::games::striker::circuit::rules::cues::{Call, HANDOVER};
use crate::games::striker::circuit::rules::metre::SECOND;
use crate::games::striker::circuit::rules::phrase::{Grade, Kind, Slip};
use crate::games::striker::circuit::rules::{Circuit, Event, Phase};
use crate::games::striker::view::BURST;
use crate::games::striker::view::hero::{Hero, LANDED, Mood};
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, LAMPLIGHT, LILAC, NIGHT, ORANGE, RED, mix};
use crate::gfx::{Color, Face, Fill, Gfx, Particles, Pose, Rect, TextStyle, Vec2, ease, vec2};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const RIVAL_AT: Vec2 = vec2(150.0, 0.0);
const HERO_X: f32 = -160.0;
/// Where the mallet lands.
const PAD_TOP: Vec2 = vec2(-24.0, -54.0);
/// The mallet's angle between strikes. It is up, so that a strike can land at once.
const POISED: f32 = 48.0;
const TRICK_BEATS: f32 = 6.0;
const REMARK_SECONDS: f32 = 0.7;
const BOARDS: Fill = Fill { top: Color::from_hex(0xb4764f), foot: Color::from_hex(0x7c4440) };

pub fn slip_name(slip: Slip) -> Text {
    match slip {
        Slip::Early => text!(circuit::early),
        Slip::Late => text!(circuit::late),
        Slip::Missed => text!(circuit::missed),
        Slip::Fooled => text!(circuit::fooled),
    }
}

/// The player and the pad that they strike. `down` is 1 with the mallet on it.
pub fn striker(hero: &Hero, down: f32, bob: f32, gfx: &mut Gfx) {
    gfx.sprite(&PAD, Pose::at(PAD_TOP.x, 0.0).stretch(1.0 + 0.1 * down, 1.0 - 0.14 * down));
    // Classic's striker stands at 252 and faces left.
    let pose = Pose::at(HERO_X + 252.0, 0.0).stretch(-1.0, 1.0 - 0.03 * bob);
    gfx.group(pose, |gfx| hero.draw_with_mallet_at(ease::lerp(POISED - 5.0 * bob, LANDED, down), gfx));
}

/// Each `since_` is in seconds.
pub struct Booth {
    pub since_swing: f32,
    since_hit: f32,
    since_slip: f32,
    since_arrival: f32,
    since_remark: f32,
    remark: Text,
    remark_color: Color,
    sparks: Particles,
}

impl Booth {
    pub fn new() -> Self {
        Self {
            since_swing: LONG_AGO,
            since_hit: LONG_AGO,
            since_slip: LONG_AGO,
            since_arrival: LONG_AGO,
            since_remark: LONG_AGO,
            remark: Text::default(),
            remark_color: CREAM,
            sparks: Particles::new(),
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        for since in [
            &mut self.since_swing,
            &mut self.since_hit,
            &mut self.since_slip,
            &mut self.since_arrival,
            &mut self.since_remark,
        ] {
            *since += seconds;
        }
        self.sparks.advance(seconds);
    }

    pub fn react(&mut self, event: Event, rules: &Circuit) {
        match event {
            Event::RivalCame => self.since_arrival = 0.0,
            Event::Swung { .. } => self.since_swing = 0.0,
            Event::Whiffed(Some(slip)) => self.say(slip_name(slip), ORANGE),
            Event::Met { kind: Kind::Feint, .. } => self.say(text!(circuit::dodged), GREEN),
            Event::Met { grade, .. } => {
                self.since_hit = 0.0;
                let (words, color, sparks) = match grade {
                    Grade::Perfect => (text!(circuit::perfect), GOLD, 9),
                    Grade::Good => (text!(circuit::good), GREEN, 4),
                    Grade::Fair => (text!(circuit::fair), LILAC, 0),
                };
                self.sparks.sparks(PAD_TOP, sparks, 620.0, color);
                self.say(words, color);
            }
            Event::Slipped(slip) => {
                self.since_slip = 0.0;
                self.say(slip_name(slip), ORANGE);
            }
            Event::Decided if rules.bout.is_won() => self.sparks.celebrate(STAGE, 60),
            _ => {}
        }
    }

    fn say(&mut self, words: Text, color: Color) {
        self.remark = words;
        self.remark_color = color;
        self.since_remark = 0.0;
    }

    /// `now` is in moments.
    pub fn draw(
        &self,
        rules: &Circuit,
        flight: &Flight,
        now: f32,
        seconds: f32,
        layout: &ScreenLayout,
        gfx: &mut Gfx,
    ) {
        let bout = &rules.bout;
        let beat = bout.metre.beat(now);
        let is_dark = bout.silence().contains(&beat);
        // Nobody may give the beat away in the dark.
        let dancing = (rules.phase() == Phase::Playing && !is_dark && !gfx.is_calm()).then_some(beat);
        let performer = performer(rules, beat);
        let room = layout.stage.part_in(layout.booth);
        gfx.group(layout.stage, |gfx| {
            set(cast::color(bout.id_of(performer)), room, gfx);
            if rules.phase() == Phase::Playing {
                spotlight(if bout.is_players_turn(beat) { HERO_X + 40.0 } else { RIVAL_AT.x }, gfx);
            }
            if cast::puppet(&bout.rival().id).is_none() {
                gfx.sprite(
                    &MIRROR_BALL,
                    Pose::at(0.0, STAGE.y + 44.0)
                        .size(0.8)
                        .turn(8.0 * ease::wave(dancing.unwrap_or(0.0) / 2.0)),
                );
            }
            self.rival(rules, flight, performer, now, dancing, gfx);
            let is_holding = bout.held_since.is_some();
            let down = if is_holding { 1.0 } else { 1.0 - ease::smooth((self.since_swing - 0.04) / 0.12) };
            striker(&self.hero(rules, flight, seconds), down, dancing.map_or(0.0, moves::landing), gfx);
            gfx.rect(room, NIGHT.with_alpha(if is_dark { 0.8 } else { 0.0 }));
            let pop = self.since_hit / 0.2;
            gfx.sprite(&BURST, Pose::from(PAD_TOP).swell(0.5 + 0.6 * ease::out(pop)).fade(3.0 - 3.0 * pop));
            self.sparks.draw(gfx);
        });
        let age = self.since_remark;
        let pose = Pose::from(layout.stage.place(vec2(24.0, STAGE.y + 30.0)))
            .swell(0.7 + 0.3 * ease::overshoot(age / 0.12));
        let style = TextStyle::new(Face::Title, 28.0).fill(Fill::lit(self.remark_color)).outlined(3.5);
        if age < REMARK_SECONDS {
            gfx.group(pose.fade((REMARK_SECONDS - age) / 0.2), |gfx| {
                gfx.text(&self.remark, Vec2::ZERO, style)
            });
        }
    }

    fn hero(&self, rules: &Circuit, flight: &Flight, seconds: f32) -> Hero {
        let has_just_ended = flight.since_end < 1.4 || flight.at_the_moon().is_some();
        let mood = match (rules.phase(), flight.state) {
            (Phase::Verdict | Phase::Over, _) if rules.bout.is_won() => Mood::Joyful,
            (Phase::Verdict | Phase::Over, _) => Mood::Sheepish,
            _ if self.since_slip < 0.6 => Mood::Sheepish,
            (_, PuckState::Fallen) if has_just_ended => Mood::Sheepish,
            (_, PuckState::Banked(_)) if has_just_ended => Mood::Joyful,
            _ if self.since_swing < 0.14 || rules.bout.held_since.is_some() => Mood::Straining,
            _ if rules.bout.climb.rungs > 3 => Mood::Watching,
            _ => Mood::Keen,
        };
        Hero {
            seat: rules.turn(),
            mood,
            swing: None,
            since_hit: self.since_swing,
            since_turn: LONG_AGO,
            seconds,
        }
    }

    fn rival(
        &self,
        rules: &Circuit,
        flight: &Flight,
        number: usize,
        now: f32,
        dancing: Option<f32>,
        gfx: &mut Gfx,
    ) {
        let bout = &rules.bout;
        let (mut since, mut until) = (LONG_AGO, LONG_AGO);
        for (beat, _) in bout.calls().filter(|(_, call)| matches!(call, Call::Note(..))) {
            match (now - bout.metre.time(beat) as f32) / SECOND as f32 {
                seconds @ 0.0.. => since = since.min(seconds),
                seconds => until = until.min(-seconds),
            }
        }
        let raised = ease::smooth((since - 0.03) / 0.12) * (1.0 - 0.5 * ease::smooth((until - 0.08) / 0.15));
        let has_just_ended = flight.since_end < 1.2 || flight.at_the_moon().is_some();
        let expression = match (rules.phase(), flight.state) {
            (Phase::Verdict | Phase::Over, _) if bout.is_won() => Expression::Sad,
            (Phase::Verdict | Phase::Over, _) => Expression::Calling,
            _ if since < 0.16 => Expression::Calling,
            (_, PuckState::Banked(_)) if has_just_ended => Expression::Sad,
            (_, PuckState::Fallen) if has_just_ended => Expression::Calling,
            _ => Expression::Keen,
        };
        let arriving = gfx.idle(1.0 - ease::overshoot(self.since_arrival / 0.45));
        let puppet = |number| cast::puppet(bout.id_of(number));
        gfx.group(Pose::from(RIVAL_AT).swell(1.0 - arriving), |gfx| {
            if let Some(puppet) = puppet(number) {
                let start = bout.metre.start_of(bout.metre.bars() / 2);
                let share = (bout.metre.beat(now) - start) / TRICK_BEATS;
                let is_due = (0.0..1.0).contains(&share) && !gfx.is_calm();
                puppet.draw(
                    expression,
                    raised,
                    dancing,
                    &if is_due { (puppet.trick)(share) } else { Trick::none() },
                    gfx,
                );
            }
            for guest in bout.phrases().filter_map(|phrase| puppet(phrase.player)) {
                gfx.prepare(|gfx| guest.draw(expression, raised, None, &Trick::none(), gfx));
            }
        });
    }
}

/// The number of whoever is on stage. In Remix each steps up just before their phrase.
fn performer(rules: &Circuit, beat: f32) -> usize {
    let bout = &rules.bout;
    let mut phrases = bout.previous.iter().chain(bout.phrases());
    let first = phrases.next().map_or(bout.number, |phrase| phrase.player);
    phrases
        .filter(|phrase| beat + HANDOVER >= bout.metre.start_of(phrase.bar))
        .last()
        .map_or(first, |phrase| phrase.player)
}

/// A curtain in the rival's colour, and the boards.
fn set(color: Color, room: Rect, gfx: &mut Gfx) {
    const FOLD: f32 = 44.0;
    const BACK: f32 = -34.0;
    let folds = (room.w / FOLD).round();
    for fold in 0..folds as usize {
        let shade = if fold % 2 == 0 { 0.0 } else { 0.07 };
        let cloth = Fill { top: mix(color, NIGHT, 0.82 + shade), foot: mix(color, INK, 0.56 + shade) };
        gfx.rect(
            Rect::new(room.x + room.w * fold as f32 / folds, room.y, room.w / folds, BACK - room.y),
            cloth,
        );
    }
    gfx.rect(Rect { y: BACK, h: STAGE.bottom() - BACK, ..room }, BOARDS);
    for y in [BACK, -20.0, -3.0] {
        gfx.rect(Rect { y, h: 2.0, ..room }, INK.with_alpha(0.3));
    }
    let apron = Rect { y: STAGE.bottom(), h: room.bottom() - STAGE.bottom(), ..room };
    gfx.rect(apron, Fill { top: mix(color, NIGHT, 0.75), foot: NIGHT });
    gfx.rect(Rect { h: 5.0, ..apron }, Fill::GOLD);
    for x in [HERO_X, RIVAL_AT.x] {
        gfx.glow(vec2(x, -2.0), vec2(120.0, 20.0), NIGHT.with_alpha(0.8));
    }
}

/// On whoever's turn it is.
fn spotlight(x: f32, gfx: &mut Gfx) {
    let rungs = [-1.0, 1.0].map(|side| [vec2(x + 40.0 * side, STAGE.y), vec2(x + 112.0 * side, -6.0)]);
    gfx.ribbon(rungs.into_iter(), Fill { top: CREAM.with_alpha(0.4), foot: LAMPLIGHT.with_alpha(0.14) });
    gfx.glow(vec2(x, -6.0), vec2(150.0, 26.0), LAMPLIGHT.with_alpha(0.9));
}

/// A striped pole where the booth meets the sky, on a wide screen.
pub fn post(layout: &ScreenLayout, gfx: &mut Gfx) {
    let top = layout.lane.y - 6.0;
    let pole = Rect::new(layout.booth.right() - 4.0, top, 10.0, layout.booth.bottom() - top);
    gfx.rect(Rect { x: pole.x - 2.0, w: pole.w + 4.0, ..pole }, INK);
    let stripes = (pole.h / 22.0) as usize;
    for stripe in 0..stripes {
        gfx.rect(pole.row(stripe, stripes, 0.0), if stripe % 2 == 0 { RED } else { CREAM });
    }
    gfx.circle(vec2(pole.center().x, top), 11.0, INK);
    gfx.circle(vec2(pole.center().x, top), 8.5, Fill::GOLD);
}
