//! Which card moved? The cat, who denies everything, leaves paw prints.

use super::cards::{self, Card, MYSTERY};
use super::child::{Child, Mood};
use super::{BAIZE, EDGE, TABLE, burst, draw_room, highlight};
use crate::audio::Audio;
use crate::games::growing_up::acts::rules::which_card_moved::{
    Bot, Event, LIGHTS_ON, LIGHTS_OUT, WhichCardMoved,
};
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross};
use crate::text::{Text, text};
use crate::ui::Layout;

static CAT: Sprite = sprite!("growing-up/cast/cat");
static PAW: Sprite = sprite!("growing-up/things/paw");

pub const SCRIPT: Script = Script {
    order: || text!(acts_growing_up::which_card_moved),
    explanation: || text!(acts_growing_up::which_card_moved_explained),
    picture: &[
        Sign::Drawn(|gfx| cards::draw_eye(1.0, gfx)),
        Sign::LeadsTo,
        Sign::Thing(&PAW),
        Sign::LeadsTo,
        Sign::Drawn(|gfx| cards::draw_sign(true, gfx)),
    ],
    start: start::<View>,
};

const CAT_AT: Vec2 = vec2(0.0, EDGE + 6.0);
const BADGE_AT: Vec2 = vec2(118.0, -146.0);
const FADE_TICKS: f32 = 16.0;
const PRINTS: usize = 4;

struct View;

fn place_rect(act: &WhichCardMoved, place: usize) -> Rect {
    TABLE.cell(place, act.shape, 8.0)
}

impl ActView for View {
    type Act = WhichCardMoved;
    type Bot = Bot;

    fn new(_: &WhichCardMoved) -> Self {
        Self
    }

    fn react(&mut self, event: Event, act: &WhichCardMoved, audio: &mut Audio) -> Option<Text> {
        audio.play(SOUNDS.sound(match event {
            Event::LightsOut => "return",
            Event::Pushed => "miaow",
            Event::LightsOn => "question",
            Event::Picked(place) if place == act.to => "match",
            Event::Picked(_) => "miss",
        }));
        None
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        draw_room(BAIZE, moment.view, gfx);
    }

    fn draw(&self, act: &WhichCardMoved, moment: Moment, gfx: &mut Gfx) {
        Child::feeling(if act.is_asking() { Mood::Startled } else { Mood::Intent }).draw(moment, gfx);
        // Caught out, the cat jumps.
        let hop = moment.since_win().map_or(0.0, |age| ease::quiver(gfx.idle(age), 1.5, 1.2).abs());
        gfx.sprite(&CAT, Pose::from(CAT_AT - Vec2::Y * 40.0 * hop).turn(20.0 * hop));
        let badge = Pose::from(BADGE_AT).size(1.4);
        gfx.sprite(&MYSTERY, badge.fade(f32::from(act.is_asking() && moment.end.is_none())));
        if act.ticks < LIGHTS_OUT {
            gfx.group(badge, |gfx| cards::draw_eye(1.0 - act.ticks as f32 / LIGHTS_OUT as f32, gfx));
        }
        for place in 0..act.shape.0 * act.shape.1 {
            gfx.rounded(place_rect(act, place).inset(3.0), 9.0, INK.with_alpha(0.2));
        }
        if moment.end.is_some() {
            highlight(place_rect(act, act.to), gfx);
        }
        for card in &act.cards {
            let rect = place_rect(act, card.place);
            Card::face_up(card.face, rect.size()).draw(rect.center(), gfx);
        }
        draw_answer(act, moment, gfx);
        draw_darkness(act, moment, gfx);
    }

    fn targets(&self, act: &WhichCardMoved) -> Vec<Target> {
        let cards = act.cards.iter().filter(|_| act.is_asking());
        cards
            .map(|card| Target { label: cards::name(card.face), rect: place_rect(act, card.place) })
            .collect()
    }
}

/// The card's ghost where it was, and prints from there to where it is.
fn draw_answer(act: &WhichCardMoved, moment: Moment, gfx: &mut Gfx) {
    let Some((_, age)) = moment.end else { return gfx.prepare(|gfx| draw_print(Vec2::ZERO.into(), gfx)) };
    let [from, to] = [act.from, act.to].map(|place| place_rect(act, place));
    for card in act.cards.iter().filter(|card| card.place == act.to) {
        Card::face_up(card.face, from.size()).draw(Pose::from(from.center()).fade(0.3), gfx);
    }
    let way = to.center() - from.center();
    for print in 0..PRINTS {
        let along = print as f32 / PRINTS as f32;
        let aside = way.perp().normalize() * if print % 2 == 0 { 10.0 } else { -10.0 };
        let pose = Pose::from(from.center() + way * along + aside).turn(way.perp().to_angle().to_degrees());
        draw_print(pose.swell(ease::overshoot((age - 0.4 * along) / 0.15)), gfx);
    }
    match act.picked {
        Some(place) if place == act.to => burst(to.center(), 90.0, age, gfx),
        Some(place) => draw_cross(place_rect(act, place).center(), 18.0, gfx),
        None => {}
    }
}

fn draw_print(pose: Pose, gfx: &mut Gfx) {
    gfx.sprite(&PAW, pose.size(0.48));
}

/// Nothing shows in it but eyes.
fn draw_darkness(act: &WhichCardMoved, moment: Moment, gfx: &mut Gfx) {
    let ticks = act.ticks as f32;
    let darkness = ease::smooth((ticks - LIGHTS_OUT as f32).min(LIGHTS_ON as f32 - ticks) / FADE_TICKS);
    if darkness == 0.0 {
        return;
    }
    gfx.rect(moment.view, NIGHT.with_alpha(darkness));
    let glance = 3.0 * ease::wave(gfx.idle(1.5 * moment.seconds));
    for (centre, color) in [(CAT_AT - Vec2::Y * 66.0, GOLD), (vec2(Child::X, EDGE - 52.0), CREAM)] {
        for side in [-14.0, 14.0] {
            gfx.circle(centre + Vec2::X * side, 10.0, color.with_alpha(darkness));
            gfx.circle(centre + Vec2::X * (side + glance), 4.5, INK.with_alpha(darkness));
        }
    }
}
