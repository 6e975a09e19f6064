//! The game's own machine, beside a large meter.

use super::mallet::Mallet;
use super::{FLOOR, LONG_AGO, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::ring_it::RingIt;
use crate::games::striker::acts::rules::timing::TimingBot;
use crate::games::striker::rules::Event;
use crate::games::striker::rules::puck::BELL_POINTS;
use crate::games::striker::sound::{self, SOUNDS};
use crate::games::striker::view::tower::{Machine, PAD_AT, bell_at};
use crate::games::striker::view::{BELL, PLATFORM};
use crate::gfx::palette::GOLD;
use crate::gfx::{Color, Gfx, Pose, Rect, Vec2, ease};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::ring_it),
    explanation: || text!(acts_striker::ring_it_how),
    picture: &[Sign::Drawn(props::full_meter), PRESS, Sign::LeadsTo, Sign::Good(&BELL)],
    start: start::<View>,
};

const SUNSET: Color = Color::from_hex(0xc4557a);
const WELL: Rect = Rect::new(-156.0, -130.0, 42.0, 290.0);
/// In rails, after a second.
const FALL: f32 = 1.4;

struct View {
    mallet: Mallet,
}

impl ActView for View {
    type Act = RingIt;
    type Bot = TimingBot;

    fn new(_act: &RingIt) -> Self {
        Self { mallet: Mallet::new() }
    }

    fn react(&mut self, event: Event, _act: &RingIt, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Swung => self.mallet.waggle(audio),
            Event::Hit => self.mallet.hit(audio),
            Event::Awarded(BELL_POINTS) => {
                audio.play(SOUNDS.sound("bell"));
                self.mallet.sparks.sparks(bell_at(0.0), 36, 900.0, GOLD);
            }
            // The game's fanfare for a near miss would sound like a win.
            Event::Awarded(_) => {}
            _ => sound::play(event, audio),
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.mallet.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::fairground(SUNSET, moment, gfx);
    }

    fn draw(&self, act: &RingIt, moment: Moment, gfx: &mut Gfx) {
        let reached = act.puck.map(|puck| ease::lerp(puck.was, puck.height, moment.blend));
        let fallen = moment.end.map_or(0.0, |(_, seconds)| FALL * seconds * seconds);
        let machine = Machine {
            growth: 0.0,
            height: (reached.unwrap_or(0.0) - fallen).max(0.0),
            reached,
            since_hit: self.mallet.since_hit,
            since_bell: moment.since_win().unwrap_or(LONG_AGO),
            seconds: moment.seconds,
        };
        let shake = gfx.shake(machine.since_hit.min(machine.since_bell), 4.0);
        gfx.group(Pose::at(-28.0, FLOOR).size(0.62).moved(shake), |gfx| {
            gfx.sprite(&PLATFORM, Vec2::ZERO);
            machine.draw(gfx);
            self.mallet.draw_with_hero(0, moment, gfx);
            self.mallet.draw_burst(PAD_AT, gfx);
            self.mallet.sparks.draw(gfx);
        });
        let is_stopped = act.puck.is_some();
        let power =
            if is_stopped { act.gauge.meter.power() } else { props::shown_power(&act.gauge, moment.blend) };
        props::meter(WELL, power, act.gold_from, gfx);
        props::pointer(Pose::at(WELL.center().x, WELL.y - 17.0), moment.seconds, gfx);
    }
}
