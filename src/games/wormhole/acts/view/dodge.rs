//! Dodge: the tunnel, its rows of debris, and how far there is to go.

use super::chase::{self, SCALE};
use super::{DART, PLANET, UP, finish_line, puff, sky};
use crate::audio::Audio;
use crate::games::wormhole::acts::rules::craft::MIDDLE;
use crate::games::wormhole::acts::rules::dodge::{self, Dodge, Event};
use crate::games::wormhole::acts::rules::pilot::Pilot;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::{self, ZONE_COLORS, ZoneColors};
use crate::games::wormhole::view::flourishes::Flourishes;
use crate::games::wormhole::view::props;
use crate::games::wormhole::view::space::{self, Wall};
use crate::gfx::ease::wave;
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Pose, Rect, Vec2, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::{Layout, icons};

pub const SCRIPT: Script = Script {
    order: || text!(acts_wormhole::dodge),
    explanation: || text!(acts_wormhole::dodge_explained),
    picture: &[Sign::Drawn(chase::steering_sign), Sign::Bad(&art::DEBRIS[1]), Sign::Good(&art::FLAG)],
    start: start::<DodgeView>,
};

const COLORS: ZoneColors = ZONE_COLORS[0];

struct DodgeView {
    flourishes: Flourishes,
}

impl ActView for DodgeView {
    type Act = Dodge;
    type Bot = Pilot<Dodge>;

    fn new(_act: &Dodge) -> Self {
        Self { flourishes: Flourishes::new() }
    }

    fn react(&mut self, event: Event, act: &Dodge, audio: &mut Audio) -> Option<Text> {
        let ship = vec2(0.0, act.craft.at.y);
        match event {
            Event::Steered => audio.play(puff()),
            Event::Scraped(side) => {
                self.flourishes.scrape(ship, side);
                audio.play(SOUNDS.sound("scrape"));
            }
            Event::Passed(row) => {
                self.flourishes.particles.sparks(ship, 8, 380.0, GOLD);
                audio.play(SOUNDS.sound("near-miss").up_the_scale(row));
            }
            Event::Wrecked => {
                self.flourishes.wreck(ship);
                audio.play(SOUNDS.sound("crash"));
                return Some(text!(wormhole::debris));
            }
            Event::Finished => {
                self.flourishes.particles.confetti(ship, 50, Vec2::X * 1500.0);
                audio.play(SOUNDS.sound("overdrive"));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.flourishes.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        sky(COLORS, 170.0, moment, gfx);
        gfx.sprite(&PLANET, Pose::at(50.0, -30.0 + 9.0 * gfx.idle(moment.seconds)).size(0.8).fade(0.22));
    }

    fn draw(&self, act: &Dodge, moment: Moment, gfx: &mut Gfx) {
        let distance = chase::place(&act.craft, moment).x;
        let view = chase::playfield().part_in(moment.view).inset(-20.0);
        gfx.group(self.flourishes.shaken(chase::playfield(), gfx), |gfx| {
            course(act, distance, moment, gfx);
            for side in Side::BOTH {
                let height = &|x| dodge::wave(side, x, distance);
                let wall =
                    Wall { side, color: COLORS.wave(side), glow: 0.4, span: space::across(view), height };
                space::wall(wall, view, distance, moment.seconds, gfx);
            }
            match moment.since_loss() {
                Some(age) => chase::wreck(DART, &act.craft, age, gfx),
                None => chase::ship(DART, &act.craft, moment, gfx),
            }
            self.flourishes.draw(gfx);
        });
        progress(distance / act.finish, gfx);
    }

    fn steered_x(&self, act: &Dodge) -> f32 {
        chase::steered_x(&act.craft)
    }
}

fn course(act: &Dodge, distance: f32, moment: Moment, gfx: &mut Gfx) {
    let finish = chase::in_sight(act.finish - distance, MIDDLE).turn(-UP).size(1.0 / SCALE);
    gfx.group(finish, |gfx| finish_line(0.0, 140.0, 14.0, gfx));
    let beckon = 5.0 * wave(1.5 * gfx.idle(moment.seconds));
    for gap in &act.gaps {
        gfx.group(chase::in_sight(gap.x - distance, gap.y), |gfx| {
            gfx.glow(Vec2::ZERO, Vec2::splat(70.0), GOLD.with_alpha(0.4));
            for along in [-14.0, 14.0] {
                gfx.sprite(&icons::CHEVRON, Pose::at(along + beckon, 0.0).size(2.2).tint(GOLD));
            }
        });
    }
    for debris in &act.debris {
        let square = debris.at(distance);
        props::debris(square, chase::in_sight(square.x - distance, square.y), debris.nearest < 0.0, gfx);
    }
}

/// A little ship on its way to a flag.
fn progress(share: f32, gfx: &mut Gfx) {
    let track = Rect::new(-85.0, -174.0, 160.0, 10.0);
    gfx.progress_bar(track, share);
    gfx.sprite(&art::FLAG, Pose::at(track.right(), track.bottom()).size(0.85));
    gfx.sprite(&art::SHIPS[0], Pose::at(track.x + share * track.w, track.center().y).size(0.6));
}
