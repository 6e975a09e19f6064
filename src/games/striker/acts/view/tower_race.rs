//! One lane: a slim tower that fills with the player's colour, its meter and a mallet.

use super::mallet::Mallet;
use super::{LONG_AGO, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::timing::TimingBot;
use crate::games::striker::acts::rules::tower_race::{Event, TowerRace};
use crate::games::striker::rules::puck::PEGS;
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::hero::MALLET;
use crate::games::striker::view::{BELL, PUCK};
use crate::gfx::fairground::BULB;
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::tower_race),
    explanation: || text!(acts_striker::tower_race_how),
    picture: &[Sign::Drawn(props::full_meter), PRESS, Sign::LeadsTo, Sign::Thing(&BELL)],
    start: start::<View>,
};

const TWILIGHT: Color = Color::from_hex(0x8a3d8f);
const TOWER: Rect = Rect::new(-10.0, -146.0, 46.0, 236.0);
const MIDDLE: f32 = TOWER.x + TOWER.w / 2.0;
const BELL_AT: Vec2 = vec2(MIDDLE, -193.0);
const PAD: Rect = Rect::new(-12.0, 144.0, 50.0, 9.0);
const WELL: Rect = Rect::new(-38.0, -10.0, 17.0, 158.0);
/// A strike with more power than this raises sparks.
const GOLD_FROM: f32 = 0.8;
const BULBS: u32 = 8;

struct View {
    mallet: Mallet,
}

fn rail(height: f32) -> f32 {
    ease::lerp(TOWER.bottom() - 16.0, TOWER.y + 14.0, height)
}

fn draw_tower(height: f32, color: Color, gfx: &mut Gfx) {
    let slot = TOWER.inset(9.0);
    let climbed = Rect { y: rail(height), h: slot.bottom() - rail(height), ..slot };
    gfx.rect(Rect::new(MIDDLE - 9.0, TOWER.bottom(), 18.0, PAD.y - TOWER.bottom()), mix(color, INK, 0.65));
    gfx.rounded(TOWER.inset(-3.0), 12.0, INK);
    gfx.rounded(TOWER, 9.0, Fill::lit(mix(color, INK, 0.3)));
    gfx.rounded(slot, 4.0, NIGHT);
    gfx.line(&[vec2(MIDDLE, slot.y), vec2(MIDDLE, slot.bottom())], 3.0, CREAM.with_alpha(0.35));
    gfx.rounded(climbed, 4.0, Fill { top: mix(color, CREAM, 0.6), foot: color });
    for share in (1..=BULBS).map(|bulb| bulb as f32 / BULBS as f32) {
        for at in [TOWER.x + 4.5, TOWER.right() - 4.5].map(|x| vec2(x, rail(share))) {
            gfx.circle(at, 2.5, INK);
            gfx.sprite(&BULB, Pose::from(at).size(0.8).fade(f32::from(height >= share)));
        }
    }
}

impl ActView for View {
    type Act = TowerRace;
    type Bot = TimingBot;

    fn new(_act: &TowerRace) -> Self {
        Self { mallet: Mallet::new() }
    }

    fn react(&mut self, event: Event, act: &TowerRace, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Notch(notch) => props::click(notch, audio),
            Event::Waggled => self.mallet.waggle(audio),
            Event::Hit { power } => {
                self.mallet.hit(audio);
                if power >= GOLD_FROM {
                    self.mallet.sparks.sparks(vec2(MIDDLE, rail(act.height())), 5, 190.0, GOLD);
                }
            }
            Event::Caught => {
                audio.play(SOUNDS.sound("peg").up_the_scale((act.height() * PEGS as f32) as usize))
            }
            Event::Rang => {
                audio.play(SOUNDS.sound("bell"));
                self.mallet.sparks.sparks(BELL_AT + Vec2::Y * 30.0, 16, 330.0, GOLD);
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.mallet.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::fairground(TWILIGHT, moment, gfx);
    }

    fn draw(&self, act: &TowerRace, moment: Moment, gfx: &mut Gfx) {
        let down = self.mallet.down();
        let swing = ease::quiver(gfx.idle(moment.since_win().unwrap_or(LONG_AGO)), 5.0, 1.7);
        gfx.glow(BELL_AT + Vec2::Y * 26.0, Vec2::splat(62.0), GOLD.with_alpha(0.4 + 0.5 * act.height()));
        draw_tower(act.height(), moment.color, gfx);
        gfx.sprite(&BELL, Pose::from(BELL_AT).size(0.72).turn(24.0 * swing));
        gfx.sprite(&PUCK, Pose::at(MIDDLE, rail(act.height())).stretch(1.0 - 0.2 * down, 1.0 + 0.3 * down));
        let pad = PAD.offset(Vec2::Y * 3.0 * down);
        gfx.rounded(pad.inset(-2.5), 7.0, INK);
        gfx.rounded(pad, 4.5, Fill::lit(moment.color));
        gfx.sprite(&MALLET, Pose::at(MIDDLE + 48.0, 120.0).size(0.38).turn(self.mallet.degrees()));
        self.mallet.draw_burst(Pose::from(pad.center()).size(0.45), gfx);
        // It is dim from a strike until the next swing.
        let light = if act.is_spent() { mix(CREAM, INK, 0.4) } else { CREAM };
        let power = props::shown_power(&act.gauge, moment.blend);
        gfx.group(Pose::at(0.0, 0.0).tint(light), |gfx| props::meter(WELL, power, GOLD_FROM, gfx));
        props::pointer(Pose::at(WELL.center().x, WELL.y - 11.0).size(0.65), moment.seconds, gfx);
        self.mallet.sparks.draw(gfx);
    }
}
