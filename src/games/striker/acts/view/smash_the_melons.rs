//! A belt that runs in front of the striker, with a mark where the mallet lands.

use super::mallet::Mallet;
use super::{FLOOR, PRESS, backdrop, props};
use crate::audio::Audio;
use crate::games::striker::acts::rules::smash_the_melons::{Event, REACH, SmashTheMelons, Thing};
use crate::games::striker::acts::rules::timing::TimingBot;
use crate::games::striker::sound::SOUNDS;
use crate::games::striker::view::BURST;
use crate::games::striker::view::tower::PAD_AT;
use crate::gfx::palette::{DUSK, GOLD, GREEN, INK, LILAC, ORANGE, RED, TEAL, WHITE, mix};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, start};
use crate::text::{Text, text};
use crate::ui::Layout;

pub const SCRIPT: Script = Script {
    order: || text!(acts_striker::smash_the_melons),
    explanation: || text!(acts_striker::smash_the_melons_how),
    picture: &[PRESS, Sign::LeadsTo, Sign::Good(&MELON), Sign::Bad(&BOMB)],
    start: start::<View>,
};

static MELON: Sprite = sprite!("acts/striker-melon");
static PULP: Sprite = sprite!("acts/striker-pulp");
static BOMB: Sprite = sprite!("acts/striker-bomb");

/// Where the mallet meets the belt.
const MARK: Vec2 = vec2(16.0, FLOOR - 62.0);
const ABOVE_MARK: Vec2 = vec2(MARK.x, MARK.y - 30.0);
const HERO_SIZE: f32 = 0.82;
const BELT_DEPTH: f32 = 30.0;
const ROLLER_PITCH: f32 = 40.0;

struct View {
    mallet: Mallet,
}

/// It falls on the mark from the top of the screen.
fn draw_spotlight(top: f32, gfx: &mut Gfx) {
    let beam =
        [(-10.0, top), (10.0, top), (REACH, MARK.y), (-REACH, MARK.y)].map(|(x, y)| vec2(MARK.x + x, y));
    gfx.polygon(&beam, Fill { top: GOLD.with_alpha(0.0), foot: GOLD.with_alpha(0.35) });
}

fn draw_belt(travel: f32, view: Rect, gfx: &mut Gfx) {
    let belt = Rect { y: MARK.y, h: BELT_DEPTH, ..view };
    let [first, last] = [view.x, view.right()].map(|x| (x / ROLLER_PITCH).floor() as i32);
    let rollers = (first..=last + 1).map(|roller| vec2(ROLLER_PITCH * roller as f32, belt.center().y));
    for at in rollers.clone().step_by(3) {
        gfx.rounded(Rect::new(at.x + 13.0, at.y, 14.0, FLOOR + 10.0 - at.y), 4.0, INK);
    }
    gfx.rect(belt.inset(-3.0), INK);
    gfx.rect(belt, Fill::lit(DUSK));
    let spoke = Vec2::from_angle(gfx.idle(travel) / 11.0) * 8.0;
    for at in rollers {
        gfx.circle(at, 11.0, Fill::lit(mix(LILAC, DUSK, 0.4)));
        gfx.line(&[at - spoke, at + spoke], 3.0, DUSK);
    }
    let mark = Rect { x: MARK.x - REACH, w: 2.0 * REACH, ..belt };
    gfx.rounded(mark.inset(-3.0), 8.0, INK);
    gfx.rounded(mark, 5.0, Fill::GOLD);
    for (radius, color) in [(13.0, RED), (8.5, WHITE), (4.0, RED)] {
        gfx.circle(mark.center(), radius, color);
    }
}

impl ActView for View {
    type Act = SmashTheMelons;
    type Bot = TimingBot;

    fn new(_act: &SmashTheMelons) -> Self {
        Self { mallet: Mallet::new() }
    }

    fn react(&mut self, event: Event, act: &SmashTheMelons, audio: &mut Audio) -> Option<Text> {
        match event {
            Event::Waggled => self.mallet.waggle(audio),
            Event::Whiffed => self.mallet.hit(audio),
            Event::Smashed => {
                self.mallet.hit(audio);
                self.mallet.sparks.sparks(ABOVE_MARK, 8, 700.0, RED);
                self.mallet.sparks.sparks(ABOVE_MARK, 3, 600.0, GREEN);
                audio.play(SOUNDS.sound("notch").up_the_scale(act.count(Thing::Pulp) as usize));
            }
            Event::Exploded => {
                self.mallet.hit(audio);
                self.mallet.sparks.sparks(ABOVE_MARK, 30, 800.0, ORANGE);
                audio.play(SOUNDS.sound("thump").transposed(-12));
                audio.play(SOUNDS.sound("swing").transposed(-12));
            }
        }
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.mallet.animate(seconds);
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        backdrop::big_top(TEAL, moment, gfx);
    }

    fn draw(&self, act: &SmashTheMelons, moment: Moment, gfx: &mut Gfx) {
        let ahead = moment.blend - 1.0;
        let since_blast = moment.since_loss().filter(|_| act.count(Thing::Blast) > 0);
        let soot = if since_blast.is_some() { mix(WHITE, INK, 0.62) } else { WHITE };
        let shake = gfx.shake(self.mallet.since_hit, if since_blast.is_some() { 12.0 } else { 3.0 });
        gfx.group(shake, |gfx| {
            draw_spotlight(moment.view.y, gfx);
            gfx.glow(ABOVE_MARK, vec2(70.0, 90.0), GOLD.with_alpha(0.55));
            let hero = Pose::from(MARK - PAD_AT * HERO_SIZE).size(HERO_SIZE).tint(soot);
            gfx.group(hero, |gfx| self.mallet.draw_with_hero(2, moment, gfx));
            draw_belt(act.travel(ahead), moment.view.inset(-12.0), gfx);
            gfx.prepare(|gfx| gfx.sprite(&PULP, MARK));
            for (place, thing) in act.things.iter().enumerate() {
                let pose = Pose::from(MARK + Vec2::X * act.x(place, ahead));
                match thing {
                    Thing::Melon => gfx.sprite(&MELON, pose),
                    Thing::Pulp => gfx.sprite(&PULP, pose),
                    Thing::Bomb => gfx.sprite(&BOMB, pose),
                    Thing::Blast => {}
                }
            }
            self.mallet.draw_burst(Pose::from(MARK).size(0.7), gfx);
            let blast = Pose::from(ABOVE_MARK).size(2.6);
            let (swell, fade) =
                since_blast.map_or((1.0, 0.0), |age| (ease::overshoot(age / 0.15), 3.0 - 4.0 * age));
            gfx.sprite(&BURST, blast.swell(swell).fade(fade));
            self.mallet.sparks.draw(gfx);
        });
        let smashed = act.count(Thing::Pulp);
        props::pips(&MELON, smashed, smashed + act.count(Thing::Melon), gfx);
    }
}
