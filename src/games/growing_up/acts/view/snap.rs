//! Snap! The pile is above, the player's own card is below, and a hand comes down when they tap.

use super::cards::{self, Card, MYSTERY};
use super::child::{Child, Mood};
use super::{BAIZE, burst, draw_room};
use crate::audio::Audio;
use crate::games::growing_up::acts::rules::snap::{self, Bot, Event, Snap};
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::palette::{GOLD, INK};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::sim::TICK;
use crate::text::{self, Text, text};
use crate::ui::Layout;
use crate::ui::theme::READING;

static HAND: Sprite = sprite!("acts/growing-up-slap");

pub const SCRIPT: Script = Script {
    order: || text!(acts_growing_up::snap),
    explanation: || text!(acts_growing_up::snap_explained),
    picture: &[Sign::Drawn(draw_twins), Sign::Press(Action::Confirm, None)],
    start: start::<View>,
};

const CARD: Vec2 = vec2(78.0, 88.0);
const PILE: Vec2 = vec2(0.0, -36.0);
const OWN: Vec2 = vec2(0.0, 102.0);
const BETWEEN: Vec2 = vec2(0.0, 32.0);
const TIME: Rect = Rect::new(-38.0, 126.0, 76.0, 26.0);
const LANDING_SECONDS: f32 = 0.12;

#[derive(Default)]
struct View {
    since_deal: f32,
}

fn card(card: snap::Card) -> Card {
    Card { is_double: card.is_double, ..Card::face_up(card.face, CARD) }
}

impl ActView for View {
    type Act = Snap;
    type Bot = Bot;

    fn new(_: &Snap) -> Self {
        Self::default()
    }

    fn react(&mut self, event: Event, act: &Snap, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Dealt => {
                self.since_deal = 0.0;
                audio.play(SOUNDS.sound("flip").up_the_scale(act.dealt / 2));
            }
            Event::Slapped => audio.play(SOUNDS.sound("slam")),
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.since_deal += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        draw_room(BAIZE, moment.view, gfx);
    }

    fn draw(&self, act: &Snap, moment: Moment, gfx: &mut Gfx) {
        // The face must not give the twin away.
        let mood = if act.dealt == 0 { Mood::Happy } else { Mood::Intent };
        Child { x: 0.0, size: 0.68, shirt: moment.color, mood }.draw(moment, gfx);
        let mat = card(act.own).rect_at(OWN).inset(-4.0);
        gfx.glow(OWN, CARD, moment.color.with_alpha(0.6));
        gfx.rounded(mat, 13.0, moment.color);
        card(act.own).draw(OWN, gfx);
        if moment.end.is_none() {
            draw_equals(BETWEEN - Vec2::X * 13.0, gfx);
            gfx.sprite(&MYSTERY, Pose::from(BETWEEN + Vec2::X * 18.0).size(0.56));
        }
        self.draw_pile(act, moment, gfx);
        let slap = moment.end.filter(|_| act.has_slapped).map(|(_, age)| age);
        let landed = ease::out(slap.unwrap_or(0.0) / LANDING_SECONDS);
        // It soon lifts, to show what it came down on.
        let opacity = slap.map_or(0.0, |age| (0.7 - age) / 0.2);
        gfx.sprite(
            &HAND,
            Pose::from(PILE).turn(-12.0).swell(1.6 - 0.6 * landed).tint(moment.color).fade(opacity),
        );
        if let Some(age) = moment.since_win() {
            burst(PILE, 62.0, age, gfx);
            gfx.rounded(TIME, 13.0, INK);
            let hundredths = (act.ticks as f32 * TICK * 100.0).round() as u32;
            let seconds = text::decimal(&format!("{}.{:02}", hundredths / 100, hundredths % 100));
            gfx.text(&text!(acts_growing_up::snap_time, seconds), TIME.center(), READING.color(GOLD));
        }
    }
}

impl View {
    fn draw_pile(&self, act: &Snap, moment: Moment, gfx: &mut Gfx) {
        let lying = |place: usize| Pose::from(PILE).turn(10.0 * ease::scatter(place) - 5.0);
        Card { turned: 0.0, ..card(act.own) }.draw(PILE, gfx);
        gfx.prepare(|gfx| act.pack.iter().for_each(|next| card(*next).draw(PILE, gfx)));
        for (place, dealt) in act.pack[..act.dealt].iter().enumerate() {
            let is_top = place + 1 == act.dealt;
            // It can be read from its first frame, since that is when the clock starts.
            let falling = if is_top && !gfx.is_calm() {
                1.0 - ease::out(self.since_deal / LANDING_SECONDS)
            } else {
                0.0
            };
            card(*dealt)
                .draw(lying(place).moved(Vec2::NEG_Y * 18.0 * falling).swell(1.0 + 0.15 * falling), gfx);
        }
        // A twin that was missed peeps out again.
        if let Some((_, age)) = moment.end.filter(|_| act.dealt == act.pack.len()) {
            let peep = ease::overshoot((age - 0.3) / 0.3);
            card(act.own).draw(Pose::from(PILE + vec2(14.0, -22.0) * peep).turn(14.0).swell(0.7 * peep), gfx);
        }
    }
}

fn draw_equals(centre: Vec2, gfx: &mut Gfx) {
    for y in [-7.0, 7.0] {
        let bar = Rect::new(-13.0, y - 3.5, 26.0, 7.0).offset(centre);
        gfx.rounded(bar.inset(-2.5), 6.0, INK);
        gfx.rounded(bar, 3.5, GOLD);
    }
}

fn draw_twins(gfx: &mut Gfx) {
    for x in [-16.0, 14.0] {
        gfx.group(Pose::at(x, 0.0).size(0.78), |gfx| cards::draw_sign(true, gfx));
    }
}
