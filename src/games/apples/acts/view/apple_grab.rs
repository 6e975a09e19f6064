//! Each player's lane has a net in their colour, held up by a hedgehog, and their points at the top.

use super::{Cheer, TALLY_PITCH, art, hedgehog, orchard, tally};
use crate::audio::Audio;
use crate::games::apples::acts::rules::apple_grab::{
    AppleGrab, CHUTE_TOP, Event, Grabber, HOOP, REACH, SHUT_TICKS,
};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Color, Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::input::Action;
use crate::play::Sign;
use crate::play::act::{ActView, LANE, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_apples::apple_grab),
    explanation: || text!(acts_apples::apple_grab_explained),
    picture: &[Sign::Drawn(apple_in_net), Sign::Press(Action::Confirm, None), Sign::Bad(art(Kind::Carrot))],
    start: start::<View>,
};

const NET: Vec2 = vec2(0.0, HOOP);
const SIZE: f32 = 0.66;
const FEET: Vec2 = vec2(14.0, 156.0);
const SCORE: TextStyle = TextStyle::new(Face::Title, 26.0).color(CREAM).outlined(3.0);
/// How long a grabbed apple and its points stay in the net.
const HOLDING_SECONDS: f32 = 0.45;

struct View {
    cheer: Cheer,
    last_points: u32,
}

impl ActView for View {
    type Act = AppleGrab;
    type Bot = Grabber;

    fn new(_act: &AppleGrab) -> Self {
        Self { cheer: Cheer::new(), last_points: 0 }
    }

    fn react(&mut self, event: Event, act: &AppleGrab, audio: &mut Audio) -> Option<Text> {
        audio.play(match event {
            Event::Grabbed(points) => {
                self.cheer.raise(NET);
                self.last_points = points;
                SOUNDS.sound("catch").up_the_scale(act.quota.got)
            }
            Event::Fooled => SOUNDS.sound("wrong"),
            Event::Empty => SOUNDS.sound("toss"),
            Event::Missed => SOUNDS.sound("miss"),
        });
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.cheer.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        orchard::draw(orchard::MOONLIGHT, moment, gfx);
    }

    fn draw(&self, act: &AppleGrab, moment: Moment, gfx: &mut Gfx) {
        let chute = LANE.inset(3.0);
        gfx.rounded(chute, 16.0, Fill { top: NIGHT.with_alpha(0.6), foot: moment.color.with_alpha(0.3) });
        gfx.border(chute, 16.0, 2.0, moment.color.with_alpha(0.7));
        for (width, color) in [(9.0, INK), (4.0, CREAM)] {
            gfx.line(&[NET + Vec2::Y * REACH, vec2(0.0, FEET.y - 12.0)], width, color);
        }
        hedgehog(Pose::from(FEET).size(0.56), moment, gfx);
        gfx.glow(NET, Vec2::splat(1.8 * REACH), moment.color.with_alpha(0.7));
        for thing in &act.things {
            let y = thing.seen(moment.blend).y;
            let solid =
                ((y - CHUTE_TOP) / 15.0).min((FEET.y - y) / 45.0) * (1.0 - moment.since_end()).max(0.0);
            gfx.sprite(art(thing.kind), Pose::at(0.0, y).size(SIZE).fade(solid));
        }
        self.catch(act, moment, gfx);
        let opened = if moment.end.is_some() {
            moment.since_end() / 0.3
        } else {
            1.0 - act.shut as f32 / SHUT_TICKS as f32
        };
        gfx.group(Pose::from(NET).swell(0.65 + 0.35 * ease::smooth(opened)), |gfx| net(moment.color, gfx));
        let fit = (LANE.w - 4.0) / (TALLY_PITCH * act.quota.wanted as f32 + 10.0);
        gfx.rounded(Rect { h: 46.0, ..chute }, 15.0, NIGHT);
        gfx.text(&Text::verbatim(act.points), vec2(0.0, -181.0), SCORE);
        tally(act.quota, Kind::RedApple, Pose::at(0.0, -152.0).size(fit), &self.cheer, gfx);
        let shown = self.cheer.age / HOLDING_SECONDS;
        if shown < 1.5 {
            let pose = Pose::from(NET - Vec2::Y * (48.0 + 22.0 * gfx.idle(ease::out(shown))));
            let points = Text::verbatim(format!("+{}", self.last_points));
            gfx.group(pose.fade(3.0 - 2.0 * shown), |gfx| gfx.text(&points, Vec2::ZERO, SCORE.color(GOLD)));
        }
        self.cheer.particles.draw(gfx);
    }
}

impl View {
    /// What is in the net. The last thing stays there.
    fn catch(&self, act: &AppleGrab, moment: Moment, gfx: &mut Gfx) {
        let pose = Pose::from(NET).size(SIZE).turn(14.0 * gfx.idle(wave(2.5 * moment.since_end())));
        if act.quota.is_spoilt {
            gfx.sprite(art(Kind::Carrot), pose);
        } else if moment.since_win().is_some() {
            gfx.sprite(art(Kind::RedApple), pose);
        } else {
            gfx.sprite(art(Kind::RedApple), pose.swell(1.0 - ease::smooth(self.cheer.age / HOLDING_SECONDS)));
        }
    }
}

fn net(color: Color, gfx: &mut Gfx) {
    for offset in [-20.0, 0.0, 20.0_f32] {
        let half = (REACH * REACH - offset * offset).sqrt();
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(Vec2::normalize) {
            let middle = way.perp() * offset;
            gfx.line(&[middle - way * half, middle + way * half], 1.5, CREAM.with_alpha(0.6));
        }
    }
    gfx.ring(Vec2::ZERO, REACH + 2.0, 11.0, INK);
    gfx.ring(Vec2::ZERO, REACH + 2.0, 6.0, color);
}

fn apple_in_net(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).size(0.6), |gfx| {
        gfx.sprite(art(Kind::RedApple), Pose::at(0.0, 2.0).size(SIZE));
        net(GOLD, gfx);
    });
}
