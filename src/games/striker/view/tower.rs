//! Draws the machine: tower, bell, lever, puck and meter, in playfield units.

use crate::games::striker::rules::BELL_POWER;
use crate::games::striker::rules::meter::NOTCHES;
use crate::games::striker::rules::puck::{self, BANDS, BELL_POINTS, PEGS};
use crate::gfx::fairground::BULB;
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, LILAC, ORANGE, PALE_GOLD, RED, TEAL, WHITE, mix};
use crate::gfx::{Align, Color, Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, sprite, vec2};
use crate::ui::icons::STAR;

pub static TOWER: Sprite = sprite!("striker/tower");
pub static BELL: Sprite = sprite!("striker/bell");
pub static PUCK: Sprite = sprite!("striker/puck");
pub static LEVER: Sprite = sprite!("striker/lever");
pub static FULCRUM: Sprite = sprite!("striker/fulcrum");
static METER: Sprite = sprite!("striker/meter");
pub static FLAME: Sprite = sprite!("striker/flame");

/// The colour of each award, from 0 to 5.
pub const AWARD_COLORS: [Color; 6] = [LILAC, TEAL, GREEN, ORANGE, Color::from_hex(0xff7b8c), GOLD];
/// Heights at which the tower and the meter are plain, and can be lengthened.
const WAIST: f32 = -300.0;
const METER_WAIST: f32 = -290.0;
/// Where the mallet lands.
pub const PAD_AT: Vec2 = vec2(116.0, -56.0);

const UNLIT: [u32; 5] = [0x33246e, 0x0b4a66, 0x17552f, 0x7a3210, 0x7d1538];
const MOST_FLAMES: u32 = 5;
const NUMERAL: TextStyle = TextStyle::new(Face::Title, 34.0);
const NUMERALS: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

/// The y of a height on the rail.
pub fn rail(height: f32, growth: f32) -> f32 {
    -70.0 - (400.0 + growth) * height
}

pub fn bell_at(growth: f32) -> Vec2 {
    vec2(0.0, -518.0 - growth)
}

/// All that moves on the machine.
pub struct Machine {
    /// How much taller than its least the tower is.
    pub growth: f32,
    pub height: f32,
    /// The highest that the puck has been in this flight, or nothing before the hit.
    pub reached: Option<f32>,
    pub since_hit: f32,
    pub since_bell: f32,
    pub seconds: f32,
}

impl Machine {
    pub fn draw(&self, gfx: &mut Gfx) {
        let afterglow = (1.0 - self.since_bell / 1.6).max(0.0);
        gfx.glow(
            bell_at(self.growth),
            Vec2::splat(150.0 + 130.0 * afterglow),
            GOLD.with_alpha(0.35 + 0.6 * afterglow),
        );
        gfx.lengthened(&TOWER, Vec2::ZERO, WAIST, self.growth);
        self.bands(gfx);
        self.bulbs(gfx);
        self.bell(gfx);
        let kick = (1.0 - self.since_hit / 0.45).max(0.0);
        gfx.sprite(&LEVER, Pose::at(56.0, -40.0).turn(-5.0 + 15.0 * ease::out(kick)));
        gfx.sprite(&FULCRUM, vec2(56.0, -40.0));
        gfx.sprite(
            &PUCK,
            Pose::at(0.0, rail(self.height, self.growth)).stretch(1.0 - 0.25 * kick, 1.0 + 0.4 * kick),
        );
    }

    fn bands(&self, gfx: &mut Gfx) {
        let rail = |height| rail(height, self.growth);
        for (award, &top) in BANDS.iter().enumerate() {
            let foot = if award == 0 { 0.0 } else { BANDS[award - 1] };
            let band = Rect::new(-45.0, rail(top) + 1.5, 90.0, rail(foot) - rail(top) - 3.0);
            let lit = self.reached.is_some_and(|reached| puck::points(reached) as usize >= award);
            let color = AWARD_COLORS[award];
            gfx.rounded(
                band,
                4.0,
                if lit { Fill::lit(color) } else { Fill::lit(Color::from_hex(UNLIT[award])) },
            );
            let ink = if lit { INK } else { CREAM };
            gfx.text(NUMERALS[award], vec2(-25.0, band.center().y), NUMERAL.color(ink));
            for star in 0..award {
                let y = band.center().y + 21.0 * (star as f32 - (award - 1) as f32 / 2.0);
                gfx.sprite(&STAR, Pose::at(26.0, y).size(0.8).tint(if lit { WHITE } else { color }));
            }
        }
        let track = Rect::new(-4.5, rail(1.0), 9.0, rail(0.0) - rail(1.0));
        gfx.rect(track, INK);
        gfx.rounded(Rect { x: -2.0, w: 4.0, ..track }, 2.0, LILAC);
        if let Some(reached) = self.reached.filter(|reached| *reached > self.height) {
            let mark = [vec2(-45.0, rail(reached)), vec2(45.0, rail(reached))];
            gfx.line(&mark, 6.0, INK);
            gfx.line(&mark, 3.0, WHITE);
        }
    }

    /// A pair at each peg. They follow the puck, and otherwise a slow wave climbs them.
    fn bulbs(&self, gfx: &mut Gfx) {
        let rail = |height| rail(height, self.growth);
        let time = gfx.idle(self.seconds);
        for peg in 1..=PEGS {
            let height = peg as f32 / (PEGS + 1) as f32;
            let light = match self.reached {
                Some(reached) if reached >= height => 1.25,
                Some(_) => 0.0,
                None => 0.55 + 0.3 * ease::wave(time / 2.0 - height),
            };
            for x in [-57.0, 57.0] {
                gfx.circle(vec2(x, rail(height)), 4.5, mix(INK, RED, 0.5));
                gfx.sprite(&BULB, Pose::at(x, rail(height)).swell(light));
            }
        }
    }

    fn bell(&self, gfx: &mut Gfx) {
        // The bell's shudder is information, so it stays under reduced motion, smaller.
        let amount = if gfx.is_calm() { 0.3 } else { 1.0 };
        let swing = ease::quiver(self.since_bell, 5.0, 1.7);
        let shiver = ease::quiver(self.since_bell, 13.0, 1.2);
        gfx.group(
            Pose::at(0.0, -556.0 - self.growth)
                .turn(20.0 * swing * amount)
                .stretch(1.0 + 0.1 * shiver * amount, 1.0),
            |gfx| {
                gfx.sprite(&BELL, Vec2::ZERO);
                gfx.text(NUMERALS[BELL_POINTS as usize], vec2(0.0, 38.0), NUMERAL.color(INK));
            },
        );
        for ring in (0..3)
            .map(|ring| self.since_bell / 0.9 - 0.2 * ring as f32)
            .filter(|age| (0.0..1.0).contains(age))
        {
            let radius = 80.0 + 70.0 * ease::out(ring) * amount;
            for side in [-1.0, 1.0] {
                let arc = [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0]
                    .map(|step| bell_at(self.growth) + Vec2::from_angle(0.15 * step) * radius * side);
                gfx.line(&arc, 6.0, PALE_GOLD.with_alpha(1.0 - ring));
            }
        }
    }
}

/// The bells rung so far, beside the bell.
pub fn bell_count(bells: u32, growth: f32, gfx: &mut Gfx) {
    let at = bell_at(growth) + vec2(-128.0, -50.0);
    gfx.group(Pose::from(at).fade(f32::from(bells > 0)), |gfx| {
        gfx.sprite(&BELL, Pose::at(-18.0, -15.0).size(0.42));
        gfx.text(&bells.to_string(), vec2(4.0, 0.0), NUMERAL.size(30.0).align(Align::Left).outlined(3.0));
    });
}

/// The power meter, burning harder with each bell in a row. It grows by half as much as the tower.
pub fn meter(power: f32, streak: u32, growth: f32, seconds: f32, gfx: &mut Gfx) {
    let growth = growth / 2.0;
    let level = |power: f32| -52.0 - (276.0 + growth) * power;
    let time = gfx.idle(seconds);
    gfx.group(vec2(-132.0, 0.0), |gfx| {
        gfx.lengthened(&METER, Vec2::ZERO, METER_WAIST, growth);
        gfx.rounded(Rect::new(-15.0, level(1.0), 30.0, level(BELL_POWER) - level(1.0)), 3.0, GOLD);
        let top = mix(mix(TEAL, GOLD, 1.6 * power), RED, 3.0 * power - 2.0);
        gfx.rounded(
            Rect::new(-15.0, level(power), 30.0, level(0.0) - level(power)),
            3.0,
            Fill { top, foot: TEAL },
        );
        for y in (1..NOTCHES).map(|notch| level(notch as f32 / NOTCHES as f32)) {
            gfx.line(&[vec2(-15.0, y), vec2(15.0, y)], 2.0, CREAM.with_alpha(0.4));
        }
        for flame in 0..MOST_FLAMES {
            let flicker = 1.0 + 0.12 * ease::wave(1.7 * time + ease::scatter(flame as usize));
            let pose = Pose::at(0.0, -380.0 - growth - 30.0 * flame as f32).size(1.15).stretch(1.0, flicker);
            gfx.sprite(&FLAME, pose.swell(if flame < streak { 1.0 } else { 0.0 }));
        }
        gfx.group(vec2(0.0, level(power)), |gfx| {
            let glow = if power >= BELL_POWER { 1.0 } else { 0.0 };
            gfx.glow(Vec2::ZERO, Vec2::splat(70.0), GOLD.with_alpha(glow));
            for (grow, color) in [(3.0, INK), (0.0, WHITE)] {
                let (x, y) = (27.0 + grow, 3.5 + grow);
                gfx.polygon(
                    &[
                        vec2(-x, -y),
                        vec2(x, -y),
                        vec2(x + y, 0.0),
                        vec2(x, y),
                        vec2(-x, y),
                        vec2(-x - y, 0.0),
                    ],
                    color,
                );
            }
        });
    });
}
