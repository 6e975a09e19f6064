//! "People only!" Each catch hangs under the saucer, which climbs towards the finishing line.

use super::{
    BAD_COW, GOOD_PERSON, GROUND, HATCH, NUMBER, Star, aiming_line, figure, pointer, scenery, voice,
};
use crate::audio::Audio;
use crate::games::abduction::acts::rules::people_only::{Event, PeopleOnly, Snatcher, Visitor, WANTED};
use crate::games::abduction::rules::thing::{Doing, Kind};
use crate::games::abduction::sound::SOUNDS;
use crate::games::abduction::view::art::{self, Mood};
use crate::games::abduction::view::cast;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC};
use crate::gfx::{Color, Fill, Gfx, Popups, Pose, Rect, Vec2, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_abduction::people_only),
    explanation: || text!(acts_abduction::people_only_explained),
    picture: &[Sign::Press(Action::Confirm, Some(&art::RAY_ICON)), Sign::LeadsTo, GOOD_PERSON, BAD_COW],
    start: start::<View>,
};

const SKY: Color = Color::from_hex(0x2f7f9a);
const MANHOLE: Vec2 = vec2(0.0, GROUND);
/// The saucer starts at this height, and climbs a step for each catch.
const START: f32 = -18.0;
const STEP: f32 = 46.0;
const FINISH: f32 = START - STEP * WANTED as f32;
/// For a catch to come up.
const RISING_SECONDS: f32 = 0.3;
const POPPING_TICKS: f32 = 5.0;

struct View {
    star: Star,
    popups: Popups,
    since_shot: f32,
    since_catch: f32,
}

impl ActView for View {
    type Act = PeopleOnly;
    type Bot = Snatcher;

    fn new(_act: &PeopleOnly) -> Self {
        Self { star: Star::new(), popups: Popups::default(), since_shot: 1.0, since_catch: 1.0 }
    }

    fn react(&mut self, event: Event, act: &PeopleOnly, audio: &mut Audio) -> Option<Text> {
        if !matches!(event, Event::Popped(_)) {
            self.since_shot = 0.0;
            self.star.jolt();
        }
        match event {
            Event::Popped(kind) => audio.play(voice(kind)),
            Event::Blocked => audio.play(SOUNDS.sound("blocked")),
            Event::Taken { kind, .. } if kind.is_animal() => {
                self.since_catch = 0.0;
                return Some(text!(abduction::lifting[kind.id()]));
            }
            Event::Taken { points, .. } => {
                self.since_catch = 0.0;
                self.star.particles.sparks(MANHOLE - Vec2::Y * 60.0, 5, 200.0, GOLD);
                self.popups.add(Text::verbatim(format!("+{points}")), MANHOLE - Vec2::Y * 20.0, GOLD);
                audio.play(SOUNDS.sound("person").up_the_scale(act.taken.len()));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.star.animate(seconds);
        self.popups.advance(seconds);
        self.since_shot += seconds;
        self.since_catch += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        scenery::town(SKY, moment, gfx);
    }

    fn draw(&self, act: &PeopleOnly, moment: Moment, gfx: &mut Gfx) {
        let time = gfx.idle(moment.seconds);
        let risen = ease::out(self.since_catch / RISING_SECONDS);
        let saucer = vec2(0.0, START - STEP * (act.taken.len() as f32 + risen - 1.0));
        draw_track(act, moment, gfx);
        if act.taken.is_empty() {
            aiming_line(saucer, GROUND - 40.0, gfx);
        }
        if act.ticks == 0 {
            pointer(MANHOLE - Vec2::Y * 38.0, moment, gfx);
        }
        draw_manhole(act, moment, gfx);
        let ray = Pose::from(saucer).fade(2.0 - 2.0 * self.since_shot / RISING_SECONDS);
        gfx.group(ray, |gfx| cast::ray(Vec2::Y * HATCH, GROUND - saucer.y, time, gfx));
        for (index, catch) in act.taken.iter().enumerate().rev() {
            let hanging =
                saucer + vec2(3.0 * wave(time + index as f32 / 4.0), 14.0 + STEP * (index + 1) as f32);
            let at = if index + 1 == act.taken.len() { MANHOLE.lerp(hanging, risen) } else { hanging };
            gfx.glow(at - Vec2::Y * 24.0, Vec2::splat(40.0), cast::RAY.with_alpha(0.6));
            figure(catch.kind, catch.look, Doing::Rising, 0.3 * time, Pose::from(at).size(0.85), gfx);
        }
        let mood = if act.jam > 0 { Mood::Dismayed } else { Mood::Calm };
        self.star.draw(Pose::from(saucer).size(0.68), mood, 0.0, moment, gfx);
        self.popups.draw(30.0, gfx);
    }
}

/// In the player's colour, with a place for each person who is still wanted, and the points above the line.
fn draw_track(act: &PeopleOnly, moment: Moment, gfx: &mut Gfx) {
    let track = Rect::new(-42.0, FINISH, 84.0, GROUND + 12.0 - FINISH);
    gfx.rounded(track, 6.0, INK.with_alpha(0.45));
    gfx.rounded(track, 6.0, Fill { top: moment.color.with_alpha(0.5), foot: moment.color.with_alpha(0.1) });
    for square in 0..24 {
        let (column, row) = (square / 2, square % 2);
        let area = Rect::new(track.x + 7.0 * column as f32, FINISH - 7.0 * row as f32 - 7.0, 7.0, 7.0);
        gfx.rect(area, if (column + row) % 2 == 0 { CREAM } else { INK });
    }
    for wanted in act.taken.len()..WANTED {
        gfx.group(Pose::at(0.0, START - 46.0 - 37.0 * wanted as f32).size(0.8), |gfx| {
            gfx.circle(Vec2::ZERO, 21.0, LILAC);
            gfx.ring(Vec2::ZERO, 21.0, 2.5, GOLD);
            cast::head(&art::PEOPLE[4], gfx);
        });
    }
    if act.points > 0 {
        gfx.text(&act.points.to_string(), vec2(0.0, FINISH - 34.0), NUMBER.size(20.0));
    }
}

/// Whoever pops up wears the lid. Between times, a pair of eyes peeps from under it.
fn draw_manhole(act: &PeopleOnly, moment: Moment, gfx: &mut Gfx) {
    let disc = |at: Vec2| Pose::from(at).stretch(1.0, 0.27);
    gfx.group(disc(MANHOLE), |gfx| {
        gfx.circle(Vec2::ZERO, 40.0, LILAC);
        gfx.circle(Vec2::ZERO, 34.0, INK);
    });
    let mut lid = 19.0;
    if let Some(visitor) = act.visitor().filter(|_| moment.end.is_none()) {
        let now = act.ticks as f32 + moment.blend;
        let out = ease::out((now - visitor.from as f32).min(visitor.until as f32 - now) / POPPING_TICKS);
        let height = draw_visitor(visitor, out, gfx);
        lid = ease::lerp(lid, height, out);
    } else {
        gfx.rect(Rect::new(-30.0, GROUND - lid, 60.0, lid), INK);
        for x in [-8.0, 8.0] {
            gfx.circle(MANHOLE + vec2(x, -3.0), 6.0, CREAM);
            gfx.circle(MANHOLE + vec2(x + 2.0 * wave(0.6 * gfx.idle(moment.seconds)), -4.0), 3.0, INK);
        }
    }
    gfx.group(disc(MANHOLE - Vec2::Y * lid), |gfx| {
        gfx.circle(Vec2::Y * 5.0, 38.0, INK);
        gfx.circle(Vec2::ZERO, 34.0, Fill::lit(Color::from_hex(0x8f89b8)));
        gfx.ring(Vec2::ZERO, 20.0, 5.0, INK.with_alpha(0.4));
    });
    gfx.prepare(|gfx| {
        for visitor in &act.visitors {
            draw_visitor(*visitor, 1.0, gfx);
        }
    });
}

/// `out` goes from 0, in the hole, to 1. Returns how high they hold the lid when they are right out.
fn draw_visitor(visitor: Visitor, out: f32, gfx: &mut Gfx) -> f32 {
    let (size, height) = match visitor.kind {
        Kind::Person => (1.35, 92.0),
        Kind::Cow => (1.05, 62.0),
        _ => (1.6, 58.0),
    };
    let pose = Pose::from(MANHOLE).size(size).stretch(1.0, out);
    figure(visitor.kind, visitor.look, Doing::Staring, 0.0, pose, gfx);
    height
}
