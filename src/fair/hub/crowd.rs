//! The fairgoers on the promenade, and the guests among them.

use crate::gfx::ease::{scatter, wave};
use crate::gfx::{Color, Gfx, Pose, Rect, fairground};
use crate::play::Guest;
use crate::save::Standings;

/// A game's guests, from its scores.
pub type GuestList = fn(&Standings) -> Vec<Guest>;

/// In a fairgoer's own units.
const HEIGHT: f32 = 112.0;
const ELBOW_ROOM: f32 = 135.0;
const MARGIN: f32 = 60.0;
/// Each file is dimmer than what can be pressed, and the further one more so.
const SHADES: [Color; 2] = [Color::from_hex(0xb5a6d8), Color::from_hex(0xe6def5)];

/// Two files walk past each other. Where there are more than fit, they take turns to be on the screen.
pub fn draw(visitors: usize, guests: &[Guest], lane: Rect, is_cheering: bool, seconds: f32, gfx: &mut Gfx) {
    let (time, screen) = (gfx.idle(seconds), gfx.screen());
    let count = visitors + guests.len();
    for (file, shade) in SHADES.into_iter().enumerate() {
        let size = lane.h / HEIGHT * (0.88 + 0.12 * file as f32);
        let ground = lane.bottom() - 0.16 * lane.h * (1 - file) as f32;
        let in_file = (count + 1 - file) / 2;
        let round = (screen.w + 2.0 * MARGIN * size).max(in_file as f32 * ELBOW_ROOM * size);
        let way = if file == 0 { -1.0 } else { 1.0 };
        for place in 0..in_file {
            let who = 2 * place + file;
            let start =
                round * (place as f32 + 0.3 + 0.25 * scatter(who) + 0.3 * file as f32) / in_file as f32;
            let x = (start + way * 26.0 * size * time).rem_euclid(round) - MARGIN * size;
            let step = wave(time * (0.7 + 0.2 * scatter(who)) + gfx.idle(scatter(who + 40)));
            let pose =
                Pose::at(x, ground - 3.0 * size * step.abs()).turn(2.5 * step).stretch(way, 1.0).tint(shade);
            // Guests come first, so that with reduced motion they are the ones who are seen.
            match guests.get(who) {
                Some(guest) => gfx.sprite(guest.art, pose.size(size * guest.size)),
                None => fairground::visitor(gfx, who + who / 6, pose.size(size), is_cheering, seconds),
            }
        }
    }
}
