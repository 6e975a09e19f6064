//! Things drop out of sight into a big basket. At the end the apples jump out to be counted.

use super::{Cheer, art, emerged, hedgehog, orchard};
use crate::audio::Audio;
use crate::games::apples::acts::rules::count_them::{CHOICES, CountThem, Counter, Event, FLOOR};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::view::BASKET;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC};
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross, draw_tick};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::count_them),
    explanation: || text!(acts_apples::count_them_explained),
    picture: &[
        Sign::Good(art(Kind::RedApple)),
        Sign::Bad(art(Kind::Carrot)),
        Sign::LeadsTo,
        Sign::Drawn(digits),
    ],
    start: start::<View>,
};

const BASKET_FOOT: Vec2 = vec2(0.0, 118.0);
const ANSWERS: Rect = Rect::new(-166.0, 128.0, 332.0, 68.0);
const NUMBER: TextStyle = TextStyle::new(Face::Title, 46.0).color(INK);
const SMALL_NUMBER: TextStyle = TextStyle::new(Face::Title, 22.0).color(CREAM).outlined(3.0);

struct View(Cheer);

fn answer(place: usize) -> Rect {
    ANSWERS.column(place, CHOICES, 10.0)
}

impl ActView for View {
    type Act = CountThem;
    type Bot = Counter;

    fn new(_act: &CountThem) -> Self {
        Self(Cheer::new())
    }

    fn react(&mut self, event: Event, act: &CountThem, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Landed(Kind::Carrot) => audio.play(SOUNDS.sound("wrong")),
            Event::Landed(_) => {
                self.0.raise(vec2(0.0, FLOOR - 30.0));
                audio.play(SOUNDS.sound("catch"));
            }
            Event::Asked => return Some(text!(acts_apples::how_many)),
            Event::Picked => {
                audio.play(SOUNDS.sound("toss"));
                return Some(text!(acts_apples::there_were, count = act.apples()));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.0.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::SUNSET, moment, gfx);
    }

    fn draw(&self, act: &CountThem, moment: Moment, gfx: &mut Gfx) {
        let squash = 0.1 * self.0.bounce(gfx);
        let basket = Pose::from(BASKET_FOOT).size(1.5).stretch(1.0 + squash, 1.0 - squash);
        gfx.glow(BASKET_FOOT, vec2(140.0, 16.0), INK);
        hedgehog(Pose::at(140.0, BASKET_FOOT.y + 2.0).size(0.8), moment, gfx);
        gfx.sprite(&BASKET[0], basket);
        for thing in &act.falling {
            let y = thing.seen(moment.blend).y;
            let tumble = 25.0 * gfx.idle(wave(y / 500.0 + scatter(thing.id.into())));
            let solid = emerged(y).min((FLOOR - y) / 12.0);
            gfx.sprite(art(thing.kind), Pose::at(thing.x, y).size(0.85).turn(tumble).fade(solid));
        }
        recount(act, moment, gfx);
        gfx.sprite(&BASKET[1], basket);
        // The label on the basket asks the question.
        let label = Rect::new(-44.0, 68.0, 88.0, 42.0);
        gfx.rounded(label.inset(-2.5), 12.0, INK);
        gfx.rounded(label, 10.0, CREAM);
        gfx.sprite(art(Kind::RedApple), Pose::at(-18.0, 91.0).size(0.4));
        let total = if moment.end.is_some() { Text::verbatim(act.apples()) } else { Text::verbatim("?") };
        gfx.text(&total, vec2(20.0, 89.0), NUMBER.size(36.0));
        (0..CHOICES).for_each(|place| tile(act, place, moment, gfx));
        self.0.particles.draw(gfx);
    }

    fn targets(&self, act: &CountThem) -> Vec<Target> {
        let target = |place: usize| Target { label: Text::verbatim(act.least + place), rect: answer(place) };
        (0..CHOICES).filter(|_| act.is_asking()).map(target).collect()
    }
}

/// It is dull until it can be picked.
fn tile(act: &CountThem, place: usize, moment: Moment, gfx: &mut Gfx) {
    let tile = answer(place);
    let number = act.least + place;
    let is_answer = moment.end.is_some() && number == act.apples();
    let is_lit = is_answer || act.is_asking() && moment.end.is_none();
    let face = Rect::new(-tile.w / 2.0, -tile.h / 2.0, tile.w, tile.h);
    gfx.group(Pose::from(tile.center()).swell(if is_lit { 1.0 } else { 0.8 }), |gfx| {
        gfx.rounded(face.inset(-3.0), 17.0, INK);
        gfx.rounded(face, 14.0, if is_lit { Fill::GOLD } else { LILAC.with_alpha(0.65).into() });
        gfx.text(&Text::verbatim(number), Vec2::ZERO, NUMBER);
    });
    if act.picked == Some(place) {
        let mark = if is_answer { draw_tick } else { draw_cross };
        mark(vec2(tile.right() - 8.0, tile.y + 8.0), 13.0, gfx);
    }
}

/// In rows of up to five, clear of the verdict.
fn recount(act: &CountThem, moment: Moment, gfx: &mut Gfx) {
    let count = act.apples();
    for index in 0..count {
        let (row, column) = (index / 5, index % 5);
        let in_row = (count - 5 * row).min(5);
        let to = vec2(62.0 * (column as f32 - (in_row - 1) as f32 / 2.0), -82.0 + 60.0 * row as f32);
        let share = (moment.since_end() - 0.05 * index as f32) / 0.25;
        let at = vec2(0.0, FLOOR).lerp(to, if gfx.is_calm() { 1.0 } else { ease::overshoot(share) });
        gfx.group(Pose::from(at).fade(4.0 * share), |gfx| {
            gfx.sprite(art(Kind::RedApple), Pose::at(0.0, 0.0).size(0.66));
            gfx.text(&Text::verbatim(index + 1), vec2(0.0, 3.0), SMALL_NUMBER);
        });
    }
}

fn digits(gfx: &mut Gfx) {
    gfx.text(&Text::verbatim(123), Vec2::ZERO, SMALL_NUMBER.size(28.0).color(GOLD));
}
