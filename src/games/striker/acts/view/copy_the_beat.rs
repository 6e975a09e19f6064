//! The strongman and the player at their drums, under the rhythm written out for each.

use super::mallet::Mallet;
use super::{FLOOR, LONG_AGO, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::copy_the_beat::{CopyTheBeat, Drummer, Event};
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::tower::PAD_AT;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, LAMPLIGHT, LILAC, RED, WHITE, mix};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, sprites, vec2};
use crate::play::act::{ActView, Moment, Script, start};
use crate::play::{Sign, draw_cross};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::copy_the_beat),
    explanation: || text!(acts_striker::copy_the_beat_how),
    picture: &[Sign::Drawn(portrait), Sign::Thing(&TOKEN), Sign::LeadsTo, PRESS, Sign::Thing(&DRUM)],
    start: start::<View>,
};

static DRUM: Sprite = sprite!("striker/circuit/pad");
static BODY: Sprite = sprite!("striker/rivals/strongman-body");
static HEAD: Sprite = sprite!("striker/rivals/strongman-head");
static ARM: Sprite = sprite!("striker/rivals/strongman-arm");
static TOKEN: Sprite = sprite!("striker/rivals/strongman-token");
static FACES: [Sprite; 3] = sprites!("striker/rivals/strongman-": "keen" "call" "sad");

const NECK: Vec2 = vec2(10.0, -172.0);
const SHOULDER: Vec2 = vec2(60.0, -152.0);
const HIS_ROW: Rect = Rect::new(-172.0, -186.0, 344.0, 56.0);
const OWN_ROW: Rect = Rect { y: -118.0, ..HIS_ROW };
/// Where the first and last beats are in a row.
const SPAN: [f32; 2] = [-92.0, 138.0];

struct View {
    mallet: Mallet,
    since_call: f32,
}

fn portrait(gfx: &mut Gfx) {
    let pose = Pose::at(2.0, 17.0).size(0.42);
    gfx.sprite(&HEAD, pose);
    gfx.sprite(&FACES[0], pose);
}

fn place(act: &CopyTheBeat, row: Rect, ticks: u32) -> Vec2 {
    let share = (ticks as f32 / act.length() as f32).min(1.1);
    vec2(SPAN[0] + (SPAN[1] - SPAN[0]) * share, row.center().y)
}

/// With a socket for each beat, and a needle at `now`.
fn draw_row(act: &CopyTheBeat, row: Rect, now: Option<u32>, is_lit: bool, gfx: &mut Gfx) {
    gfx.rounded(row.inset(-3.0), 31.0, if is_lit { GOLD } else { INK });
    gfx.rounded(row, 28.0, mix(DUSK, INK, 0.4));
    gfx.line(&[place(act, row, 0), place(act, row, act.length())], 3.0, LILAC.with_alpha(0.4));
    for at in act.beats.iter().map(|beat| place(act, row, *beat)) {
        gfx.circle(at, 11.0, INK);
        gfx.ring(at, 11.0, 3.0, CREAM);
    }
    if let Some(at) = now.map(|now| place(act, row, now)) {
        gfx.rounded(Rect::new(at.x - 2.5, row.y + 3.0, 5.0, row.h - 6.0), 2.5, WHITE);
    }
}

impl View {
    fn draw_rows(&self, act: &CopyTheBeat, moment: Moment, gfx: &mut Gfx) {
        let is_own_turn = act.is_players_turn();
        let badge = |row: Rect| vec2(row.x + 32.0, row.center().y);
        draw_row(act, HIS_ROW, act.call().filter(|now| *now <= act.length()), !is_own_turn, gfx);
        draw_row(act, OWN_ROW, act.answer(), is_own_turn, gfx);
        gfx.group(badge(HIS_ROW), portrait);
        gfx.sprite(&DRUM, Pose::from(badge(OWN_ROW) + Vec2::Y * 17.0).size(0.5));
        for (index, &beat) in act.beats.iter().enumerate() {
            let age = act.call().and_then(|now| now.checked_sub(beat));
            let pop = age.map_or(0.0, |ticks| 1.0 - ease::out(ticks as f32 / 16.0));
            gfx.sprite(&TOKEN, Pose::from(place(act, HIS_ROW, beat)).size(0.75).swell(1.0 + 0.6 * pop));
            let pop = if index + 1 == act.matched { self.mallet.down() } else { 0.0 };
            let own = Pose::from(place(act, OWN_ROW, beat)).size(0.75).swell(1.0 + 0.6 * pop);
            gfx.sprite(&TOKEN, own.fade(f32::from(index < act.matched)));
        }
        match (act.answer(), moment.since_loss()) {
            (Some(now), Some(_)) => draw_cross(place(act, OWN_ROW, now), 11.0, gfx),
            (None, _) if is_own_turn => {
                let under = place(act, OWN_ROW, 0) + Vec2::Y * 19.0;
                props::pointer(Pose::from(under).turn(180.0), moment.seconds, gfx);
            }
            _ => {}
        }
    }

    fn draw_strongman(&self, moment: Moment, gfx: &mut Gfx) {
        let effort = 1.0 - ease::smooth(self.since_call / 0.25);
        let is_loud = effort > 0.2 || moment.since_loss().is_some();
        let face = if moment.since_win().is_some() { 2 } else { usize::from(is_loud) };
        let head = Pose::from(NECK).turn(7.0 * effort);
        let pose = Pose::at(-122.0, FLOOR).size(0.7).stretch(-1.0 - 0.05 * effort, 1.0 - 0.06 * effort);
        gfx.group(pose, |gfx| {
            gfx.sprite(&BODY, Vec2::ZERO);
            gfx.sprite(&HEAD, head);
            gfx.frame_of(&FACES, face, head);
            gfx.sprite(&ARM, Pose::from(SHOULDER).turn(32.0 * (1.0 - effort)));
        });
    }
}

impl ActView for View {
    type Act = CopyTheBeat;
    type Bot = Drummer;

    fn new(_act: &CopyTheBeat) -> Self {
        Self { mallet: Mallet::new(), since_call: LONG_AGO }
    }

    fn react(&mut self, event: Event, act: &CopyTheBeat, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Called => {
                self.since_call = 0.0;
                audio.play(SOUNDS.sound("thump").transposed(-5));
                audio.play(SOUNDS.sound("peg"));
            }
            Event::TurnCame => audio.play(SOUNDS.sound("clear")),
            Event::Waggled => self.mallet.waggle(audio),
            Event::Matched => {
                self.mallet.hit(audio);
                audio.play(SOUNDS.sound("peg").up_the_scale(act.matched));
            }
            Event::Early => {
                self.mallet.hit(audio);
                return Some(text!(acts_striker::too_soon));
            }
            Event::Late => return Some(text!(acts_striker::too_late)),
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.mallet.animate(seconds);
        self.since_call += seconds;
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::big_top(RED, moment, gfx);
    }

    fn draw(&self, act: &CopyTheBeat, moment: Moment, gfx: &mut Gfx) {
        let spotlight = vec2(if act.is_players_turn() { 90.0 } else { -115.0 }, 85.0);
        gfx.glow(spotlight, vec2(135.0, 165.0), LAMPLIGHT.with_alpha(0.6));
        self.draw_strongman(moment, gfx);
        let down = self.mallet.down();
        gfx.group(Pose::at(-58.0, FLOOR).size(0.74), |gfx| {
            gfx.sprite(&DRUM, Pose::at(PAD_AT.x, 0.0).stretch(1.0 + 0.1 * down, 1.0 - 0.14 * down));
            self.mallet.draw_with_hero(3, moment, gfx);
            self.mallet.draw_burst(PAD_AT, gfx);
        });
        self.draw_rows(act, moment, gfx);
    }
}
