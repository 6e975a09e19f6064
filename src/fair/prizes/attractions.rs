//! How each attraction is drawn, at rest and when it has been touched.

use crate::audio::Sound;
use crate::fair::fireworks::burst;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{FESTIVE, GOLD, INK, LAMPLIGHT, TEAL, WHITE};
use crate::gfx::{Gfx, Pose, Rect, Sprite, Vec2, sprite, sprites, vec2};
use crate::sim::Limited;

/// Around the middle of its foot.
pub const EXTENT: Rect = Rect::new(-124.0, -262.0, 248.0, 264.0);
/// How long an attraction shows off when it is touched.
pub const ACT_SECONDS: f32 = 5.0;

pub struct Attraction {
    pub draw: fn(&Show, &mut Gfx),
    pub sound: fn() -> Sound,
}

/// One moment of an attraction.
pub struct Show<'a> {
    /// In seconds, which pass more quickly during an act.
    pub time: f32,
    /// From 0 at rest to 1 at the height of an act.
    pub thrill: f32,
    /// Draws whoever is riding, around their feet.
    pub rider: Option<&'a dyn Fn(&mut Gfx)>,
    /// Whether it is seen from across the fair, where fireworks are only their bursts.
    pub is_far_off: bool,
}

impl Show<'_> {
    pub const AT_REST: Self = Self { time: 0.0, thrill: 0.0, rider: None, is_far_off: false };

    fn rider(&self, pose: Pose, gfx: &mut Gfx) {
        if let Some(rider) = self.rider {
            gfx.group(pose.size(0.72), rider);
        }
    }
}

/// What moves an attraction on.
#[derive(Clone, Copy)]
pub struct Motor {
    time: f32,
    since_touch: f32,
}

impl Motor {
    pub const IDLE: Self = Self { time: 0.0, since_touch: ACT_SECONDS };

    pub fn touch(&mut self) {
        // An act that is under way carries on from its height.
        self.since_touch = 0.4 * self.thrill();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.since_touch += seconds;
        self.time += seconds * (1.0 + 1.5 * self.thrill());
    }

    fn thrill(&self) -> f32 {
        (self.since_touch / 0.4).min(ACT_SECONDS - self.since_touch).limited(0.0, 1.0)
    }

    /// With reduced motion an act is one still picture.
    pub fn show<'a>(&self, rider: Option<&'a dyn Fn(&mut Gfx)>, gfx: &Gfx) -> Show<'a> {
        let is_acting = self.since_touch < ACT_SECONDS;
        let thrill = if gfx.is_calm() { f32::from(is_acting) } else { ease::smooth(self.thrill()) };
        Show { time: gfx.idle(self.time), thrill, rider, is_far_off: false }
    }
}

pub fn carousel(show: &Show, gfx: &mut Gfx) {
    static PARTS: [Sprite; 2] = sprites!("attractions/": "carousel" "carousel-roof");
    static MOUNTS: [Sprite; 3] = sprites!("attractions/mount-": "horse" "swan" "dragon");
    gfx.sprite(&PARTS[0], Vec2::ZERO);
    for seat in 0..6 {
        let turns = show.time / 12.0 + seat as f32 / 6.0;
        // Only the near half is drawn, narrowing as it turns away.
        let facing = wave(turns + 0.25).max(0.0);
        let saddle = -68.0 + (5.0 + 7.0 * show.thrill) * wave(4.0 * turns + seat as f32 / 2.0);
        gfx.group(Pose::at(88.0 * wave(turns), 0.0).stretch(facing.sqrt(), 1.0).fade(4.0 * facing), |gfx| {
            gfx.rect(Rect::new(-3.5, -162.0, 7.0, 140.0), INK);
            gfx.rect(Rect::new(-1.5, -162.0, 3.0, 140.0), GOLD);
            if seat % 3 == 0 {
                show.rider(Pose::at(-6.0, saddle + 12.0), gfx);
            }
            gfx.sprite(&MOUNTS[seat % 3], vec2(0.0, saddle));
        });
    }
    gfx.sprite(&PARTS[1], Vec2::ZERO);
}

pub fn bandstand(show: &Show, gfx: &mut Gfx) {
    static STAND: Sprite = sprite!("attractions/bandstand");
    static NOTE: Sprite = sprite!("attractions/note");
    static PLAYERS: [Sprite; 3] = sprites!("attractions/player-": "tuba" "drum" "trumpet");
    gfx.sprite(&STAND, Vec2::ZERO);
    for (index, player) in PLAYERS.iter().enumerate() {
        let beat = wave(0.9 * show.time + index as f32 / 3.0);
        let pose = Pose::at(59.0 * (index as f32 - 1.0), -44.0 - 12.0 * show.thrill * beat.abs());
        gfx.sprite(player, pose.turn(4.0 * beat).stretch(1.0 - 0.04 * beat, 1.0 + 0.04 * beat));
    }
    for note in 0..9 {
        let risen = (show.time / 3.0 + scatter(note)).fract();
        let at = vec2(24.0 * (note as f32 - 4.0) + 10.0 * wave(2.0 * risen), -120.0 - 130.0 * risen);
        let opacity = if note % 3 == 0 { 1.0 } else { show.thrill };
        gfx.sprite(
            &NOTE,
            Pose::from(at).size(1.3).tint(FESTIVE[note % 6]).fade(opacity * 3.0 * (1.0 - risen)),
        );
    }
}

pub fn fireworks(show: &Show, gfx: &mut Gfx) {
    static ROCKETS: Sprite = sprite!("attractions/fireworks");
    let sky = if show.is_far_off { Pose::at(0.0, 150.0).swell(1.6) } else { Pose::at(0.0, 0.0) };
    for shell in 0..6 {
        // No shell bursts more than once a second, and each swells gently, so nothing flashes.
        let clock = show.time / 3.2 + 0.45 + 0.37 * shell as f32;
        let opacity = if shell < 3 { 1.0 } else { show.thrill };
        gfx.group(sky.fade(opacity), |gfx| {
            burst(7 * clock as usize + shell, clock.fract(), show.thrill, gfx)
        });
    }
    if !show.is_far_off {
        gfx.sprite(&ROCKETS, Pose::at(0.0, 0.0).size(0.85).turn(3.0 * show.thrill * wave(2.0 * show.time)));
        show.rider(Pose::at(-84.0, 0.0), gfx);
    }
}

pub fn balloon(show: &Show, gfx: &mut Gfx) {
    static PARTS: [Sprite; 3] = sprites!("attractions/": "balloon" "balloon-flame" "balloon-basket");
    let lift = 5.0 + 5.0 * wave(show.time / 5.0) + 36.0 * show.thrill;
    gfx.group(Pose::at(8.0 * wave(show.time / 9.0), -lift).turn(2.5 * wave(show.time / 6.0)), |gfx| {
        gfx.sprite(&PARTS[0], Vec2::ZERO);
        gfx.glow(vec2(0.0, -140.0), Vec2::splat(110.0), LAMPLIGHT.with_alpha(show.thrill));
        gfx.sprite(&PARTS[1], Pose::at(0.0, -84.0).swell(0.8 + 0.1 * wave(show.time) + 0.9 * show.thrill));
        show.rider(Pose::at(0.0, -14.0), gfx);
        gfx.sprite(&PARTS[2], Vec2::ZERO);
    });
}

pub fn swingboat(show: &Show, gfx: &mut Gfx) {
    static PARTS: [Sprite; 2] = sprites!("attractions/": "swingboat-frame" "swingboat");
    gfx.sprite(&PARTS[0], Vec2::ZERO);
    let degrees = (9.0 + 30.0 * show.thrill) * wave(show.time / 4.5 + 0.1);
    gfx.group(Pose::at(0.0, -215.0).turn(degrees), |gfx| {
        show.rider(Pose::at(0.0, 172.0), gfx);
        gfx.sprite(&PARTS[1], Vec2::ZERO);
    });
}

pub fn fountain(show: &Show, gfx: &mut Gfx) {
    static PARTS: [Sprite; 2] = sprites!("attractions/": "fountain" "duck");
    let height = 48.0 + 58.0 * show.thrill;
    gfx.sprite(&PARTS[0], Vec2::ZERO);
    for jet in [-1.0, -0.55, 0.55, 1.0_f32] {
        let on_jet = |share: f32| {
            let fall = 116.0 * share.powi(3);
            vec2(
                jet * (78.0 + 22.0 * show.thrill) * share,
                -150.0 - 4.0 * height * share * (1.0 - share) + fall,
            )
        };
        let path: Vec<_> = (0..=14).map(|step| on_jet(step as f32 / 14.0)).collect();
        gfx.line(&path, 5.0, TEAL.with_alpha(0.7));
        for drop in 0..4 {
            gfx.circle(on_jet((show.time / 2.2 + 0.25 * drop as f32 + jet.abs()).fract()), 3.5, WHITE);
        }
    }
    // In an act, one duck rides the spout.
    let afloat = vec2(55.0, -34.0).lerp(vec2(0.0, -150.0 - 0.72 * height), show.thrill);
    for (at, way) in [(afloat, -1.0), (vec2(-55.0, -34.0), 1.0)] {
        let bob = wave(show.time / 2.0 + way / 4.0);
        gfx.sprite(&PARTS[1], Pose::from(at + vec2(9.0, 2.0) * bob).turn(7.0 * bob).stretch(way, 1.0));
    }
    show.rider(Pose::at(-104.0, 8.0), gfx);
}

pub fn ghost_train(show: &Show, gfx: &mut Gfx) {
    static PARTS: [Sprite; 3] = sprites!("attractions/": "ghost-house" "ghost-car" "ghost");
    gfx.sprite(&PARTS[0], Vec2::ZERO);
    // It comes out of one doorway and goes in at the other.
    let gone = (show.time / 6.0 + 0.3).fract();
    let out = (6.0 * gone.min(1.0 - gone)).min(1.0);
    let car = Pose::at(ease::lerp(-62.0, 62.0, 1.4 * gone - 0.2), -10.0).swell(0.6 + 0.4 * out).fade(out);
    gfx.group(car, |gfx| {
        show.rider(Pose::at(-6.0, -10.0), gfx);
        gfx.sprite(&PARTS[1], Vec2::ZERO);
    });
    let haunt = vec2(40.0 * wave(show.time / 5.0), 8.0 * wave(show.time / 2.0)) * show.thrill;
    gfx.sprite(&PARTS[2], Pose::from(vec2(0.0, -175.0) + haunt).size(1.8).swell(0.22 + 0.78 * show.thrill));
}
