//! Find the pair: numbered cards on the table, and one more that the child keeps hidden until the last.

use super::cards::{self, Card, MYSTERY, TURN_SECONDS};
use super::child::{Child, Mood};
use super::{BAIZE, TABLE, burst, draw_room, highlight};
use crate::audio::Audio;
use crate::games::growing_up::acts::rules::find_the_pair::{Bot, Event, FindThePair, Step};
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::palette::{CREAM, INK};
use crate::gfx::{Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross};
use crate::sim::TICK;
use crate::text::{Text, text};
use crate::ui::Layout;
use crate::ui::theme::READING;

pub const SCRIPT: Script = Script {
    order: || text!(acts_growing_up::find_the_pair),
    explanation: || text!(acts_growing_up::find_the_pair_explained),
    picture: &[
        Sign::Drawn(|gfx| cards::draw_eye(1.0, gfx)),
        Sign::Drawn(|gfx| cards::draw_sign(true, gfx)),
        Sign::LeadsTo,
        Sign::Drawn(|gfx| cards::draw_sign(false, gfx)),
        Sign::Press(Action::Confirm, None),
    ],
    start: start::<View>,
};

const HELD: Rect = Rect::new(-42.0, -194.0, 84.0, 100.0);
const EYE_AT: Vec2 = vec2(118.0, -146.0);
const SWAP_SECONDS: f32 = 0.9;

struct View;

fn card_rect(act: &FindThePair, card: usize) -> Rect {
    match act.count() {
        3 => TABLE.centred(TABLE.w, 150.0).column(card, 3, 12.0),
        4 => TABLE.centred(240.0, TABLE.h - 8.0).cell(card, (2, 2), 14.0),
        _ => TABLE.inset(4.0).cell(card, (3, 2), 14.0),
    }
}

impl ActView for View {
    type Act = FindThePair;
    type Bot = Bot;

    fn new(_: &FindThePair) -> Self {
        Self
    }

    fn react(&mut self, event: Event, act: &FindThePair, audio: &mut Audio) -> Option<Text> {
        let name = |card: usize| Some(cards::name(act.memory.faces[card]));
        let (sound, words) = match event {
            Event::Began(Step::Naming(card)) => (SOUNDS.sound("dab").up_the_scale(card), name(card)),
            Event::Began(Step::Ready | Step::TurningDown) => (SOUNDS.sound("flip"), None),
            Event::Began(Step::Swapping([first, second])) => (
                SOUNDS.sound("castle"),
                Some(text!(acts_growing_up::swap, first = first + 1, second = second + 1)),
            ),
            Event::Began(Step::Asking) => (
                SOUNDS.sound("question"),
                Some(text!(acts_growing_up::find, thing = cards::name(act.wanted()))),
            ),
            Event::Picked(card) => {
                (SOUNDS.sound(if act.memory.matched[card] { "match" } else { "miss" }), name(card))
            }
        };
        audio.play(sound);
        words
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        draw_room(BAIZE, moment.view, gfx);
    }

    fn draw(&self, act: &FindThePair, moment: Moment, gfx: &mut Gfx) {
        let seconds = (act.ticks as f32 + moment.blend) * TICK;
        let is_asking = act.step == Step::Asking;
        Child::feeling(if is_asking { Mood::Intent } else { Mood::Happy }).draw(moment, gfx);
        if is_asking {
            highlight(HELD, gfx);
        }
        let turned = if is_asking { seconds / TURN_SECONDS + f32::from(moment.end.is_some()) } else { 0.0 };
        Card { turned, ..Card::face_up(act.wanted(), HELD.size()) }.draw(HELD.center(), gfx);
        let question = Pose::from(if is_asking { EYE_AT } else { HELD.center() }).size(1.2);
        gfx.sprite(&MYSTERY, question.fade(f32::from(moment.end.is_none())));
        if act.is_showing() {
            let named = if let Step::Naming(card) = act.step { card + 1 } else { 0 };
            let left = 1.0 - named as f32 / (act.count() + 1) as f32;
            gfx.group(Pose::from(EYE_AT).size(1.4), |gfx| cards::draw_eye(left, gfx));
        }
        // The two that change places pass over the rest.
        let mut order: Vec<_> = (0..act.count()).collect();
        order.sort_by_key(|card| matches!(act.step, Step::Swapping(pair) if pair.contains(card)));
        order.into_iter().for_each(|card| draw_card(act, card, seconds, moment, gfx));
        (0..act.count()).for_each(|card| draw_number(act, card, gfx));
        match (act.picked.map(|card| card_rect(act, card).center()), moment.since_win()) {
            (Some(at), Some(age)) => [at, HELD.center()].into_iter().for_each(|at| burst(at, 90.0, age, gfx)),
            (Some(at), None) => draw_cross(at + vec2(30.0, 40.0), 18.0, gfx),
            (None, _) => {}
        }
    }

    fn targets(&self, act: &FindThePair) -> Vec<Target> {
        let target = |card: usize| Target {
            label: text!(growing_up::card, number = card + 1),
            rect: card_rect(act, card),
        };
        (0..act.count()).filter(|_| act.step == Step::Asking).map(target).collect()
    }
}

/// `seconds` are since the step began.
fn draw_card(act: &FindThePair, card: usize, seconds: f32, moment: Moment, gfx: &mut Gfx) {
    let rect = card_rect(act, card);
    let face = act.memory.faces[card];
    let is_answer = moment.end.is_some() && face == act.wanted();
    let age = moment.since_end();
    let turned = match act.step {
        Step::Ready | Step::Naming(_) => 1.0,
        Step::TurningDown => 1.0 - seconds / TURN_SECONDS,
        _ if act.picked == Some(card) => age / TURN_SECONDS,
        _ if is_answer => age / TURN_SECONDS - 2.0,
        _ => 0.0,
    };
    let mut pose = Pose::from(rect.center());
    if let Step::Swapping([one, other]) = act.step
        && (one == card || other == card)
    {
        let back = card_rect(act, one + other - card).center() - rect.center();
        let left = 1.0 - ease::smooth(seconds / SWAP_SECONDS);
        let lift = ease::wave(left / 2.0);
        pose = pose.moved(back * left + back.perp().normalize() * 34.0 * lift).swell(1.0 + 0.1 * lift);
    }
    if is_answer || act.step == Step::Naming(card) {
        highlight(rect, gfx);
    }
    Card { turned, ..Card::face_up(face, rect.size()) }.draw(pose, gfx);
}

/// It belongs to the place, and stays when the card moves.
fn draw_number(act: &FindThePair, card: usize, gfx: &mut Gfx) {
    let centre = card_rect(act, card).point() + Vec2::splat(10.0);
    gfx.circle(centre, 14.0, INK);
    gfx.text(&Text::verbatim(card + 1), centre, READING.color(CREAM));
}
