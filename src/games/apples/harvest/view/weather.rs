//! Each season's weather, the gusts, and the changes of light.

use super::art;
use crate::games::apples::harvest::rules::Harvest;
use crate::games::apples::harvest::rules::thing::WIDTH;
use crate::games::apples::harvest::rules::twist::Twist;
use crate::games::apples::view::scenery::Season;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{ORANGE, PALE_GOLD, WHITE, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};

static LEAF: Sprite = sprite!("apples/leaf");

const PETAL: Color = Color::from_hex(0xffc4dc);
const MOONLIGHT: Color = Color::from_hex(0x2c3070);

/// These ease towards what the rules say.
pub struct Weather {
    pub season: Season,
    /// Each is from 0 to 1.
    pub darkness: f32,
    pub toadstools: f32,
    /// How far the wind has carried what drifts.
    blown: f32,
    is_night: bool,
    has_toadstools: bool,
    wind: f32,
}

impl Weather {
    pub fn new(rules: &Harvest) -> Self {
        let season = rules.year.season();
        let mut weather = Self {
            season: Season { going: season, coming: season, share: 1.0 },
            darkness: 0.0,
            toadstools: 0.0,
            blown: 0.0,
            is_night: false,
            has_toadstools: false,
            wind: 0.0,
        };
        weather.follow(rules);
        weather.animate(9.0);
        weather
    }

    pub fn follow(&mut self, rules: &Harvest) {
        if self.season.coming != rules.year.season() {
            self.season = Season { going: self.season.coming, coming: rules.year.season(), share: 0.0 };
        }
        self.is_night = rules.light().is_some();
        self.has_toadstools = rules.year.has(Twist::Toadstools);
        self.wind = rules.wind();
    }

    pub fn animate(&mut self, seconds: f32) {
        self.season.share = (self.season.share + seconds / 1.2).min(1.0);
        ease::chase(&mut self.darkness, f32::from(self.is_night), 1.2, seconds);
        ease::chase(&mut self.toadstools, f32::from(self.has_toadstools), 0.3, seconds);
        self.blown += 4.0 * self.wind * seconds;
    }

    /// What the scenery is tinted with.
    pub fn light(&self) -> Color {
        mix(WHITE, MOONLIGHT, self.darkness)
    }

    /// Petals, thistledown, leaves or snow. It is small and pale, so that nobody takes it for a thing in play.
    pub fn draw(&self, view: Rect, seconds: f32, gfx: &mut Gfx) {
        if gfx.is_calm() {
            return;
        }
        let season = self.season.coming;
        let (count, fall) = [(18, 50.0), (14, -22.0), (14, 70.0), (46, 80.0)][season];
        for index in 0..count {
            let [across, down, own] = [0, 1, 2].map(|part| scatter(3 * index + part));
            let x = across * view.w + 30.0 * wave(own + seconds / 4.0) + self.blown + 12.0 * seconds;
            let y = down * view.h + fall * (0.6 + own) * seconds;
            let at = view.point() + vec2(x.rem_euclid(view.w), y.rem_euclid(view.h));
            let pose = Pose::from(at).turn(360.0 * own + 90.0 * seconds).fade(0.7 * self.season.share);
            match season {
                0 => gfx.sprite(&LEAF, pose.size(0.8).tint(PETAL)),
                1 => gfx.glow(at, Vec2::splat(13.0), PALE_GOLD.with_alpha(self.season.share)),
                2 => gfx.sprite(&LEAF, pose.tint(ORANGE)),
                _ => gfx.glow(at, Vec2::splat(7.0 + 7.0 * own), WHITE.with_alpha(self.season.share)),
            }
        }
    }
}

/// The cloud that draws breath at one side, and the streaks that it then blows.
pub fn gust(rules: &Harvest, blend: f32, gfx: &mut Gfx) {
    let Some((way, age)) = rules.year.gust().filter(|_| rules.crop.age.is_none()) else { return };
    let age = age as f32 + blend;
    let strength = ((age + 50.0) / 12.0).min((110.0 - age) / 12.0).min(1.0);
    let side = Pose::at(WIDTH / 2.0 - way * (WIDTH / 2.0 - 70.0), 330.0).stretch(way, 1.0).fade(strength);
    gfx.group(side, |gfx| {
        gfx.sprite(
            &art::GUST,
            Pose::at(0.0, 0.0).swell(if age < 0.0 { 1.2 + gfx.idle(age / 150.0) } else { 1.0 }),
        );
        for streak in (0..9).filter(|_| age >= 0.0) {
            let x = (gfx.idle(14.0 * age) + WIDTH * scatter(streak)) % (WIDTH - 160.0);
            gfx.rounded(Rect::new(x, 95.0 * streak as f32 - 220.0, 110.0, 6.0), 3.0, WHITE.with_alpha(0.7));
        }
    });
}
