//! The picture of one game's booth.

use crate::gfx::fairground::BULB;
use crate::gfx::palette::{CREAM, INK, LAMPLIGHT, NIGHT};
use crate::gfx::{Face, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, sprite, vec2};
use crate::play::{BoardInfo, Boards, GameInfo, Medal, Poster};
use crate::save::Standings;
use crate::ui::{Feel, Layout};

static FRAME: Sprite = sprite!("fair/booth");
static PAINT: Sprite = sprite!("fair/booth-paint");
static FLAG: Sprite = sprite!("fair/flag");

/// Around the middle of its foot.
pub const EXTENT: Rect = Rect::new(-118.0, -348.0, 236.0, 350.0);

/// All that the hub knows of a game.
pub struct Booth {
    pub game: GameInfo,
    pub poster: Poster,
    pub boards: Boards,
}

impl Booth {
    pub fn best_medal(&self, standings: &Standings) -> Option<Medal> {
        let won = |board: &BoardInfo| board.goals.won(standings.entries(board.id).first()?);
        self.boards.into_iter().flatten().filter_map(won).max()
    }
}

/// A booth that has the player's attention rises a little and lights its posts.
pub fn draw(Booth { game, poster, .. }: &Booth, pose: Pose, feel: Feel, seconds: f32, gfx: &mut Gfx) {
    let time = gfx.idle(seconds);
    gfx.group(pose, |gfx| {
        gfx.glow(vec2(0.0, 6.0), vec2(260.0, 60.0), LAMPLIGHT.with_alpha(0.45 + 0.3 * feel.attention));
        gfx.glow(vec2(0.0, -170.0), vec2(230.0, 260.0), LAMPLIGHT.with_alpha(0.5 * feel.attention));
        gfx.glow(Vec2::ZERO, vec2(170.0, 18.0), NIGHT);
    });
    let swell = 1.0 + 0.035 * feel.attention;
    gfx.group(pose.stretch(swell + 0.02 * feel.press, swell - 0.04 * feel.press), |gfx| {
        gfx.group(vec2(0.0, -80.0), |gfx| poster(time, gfx));
        gfx.sprite(
            &FLAG,
            Pose::at(0.0, -336.0).tint(game.color).stretch(0.92 + 0.08 * ease::wave(time * 0.9), 1.0),
        );
        gfx.sprite(&PAINT, Pose::at(0.0, 0.0).tint(game.color));
        gfx.sprite(&FRAME, Vec2::ZERO);
        sign(&(game.name)(), pose.size, gfx);
        for row in 0..5 {
            let chase = 1.1 + 0.25 * ease::wave(time + row as f32 / 5.0);
            for x in [-94.0, 94.0] {
                gfx.sprite(&BULB, Pose::at(x, -232.0 + 30.0 * row as f32).swell(chase).fade(feel.attention));
            }
        }
    });
}

/// On a small booth the name gets a wider board, since text may shrink only so far.
fn sign(name: &str, size: f32, gfx: &mut Gfx) {
    let style = TextStyle::new(Face::Title, 28.0).color(INK).shrunk_to(name, 170.0);
    let legible = style.size(style.size.max(TextStyle::SMALLEST / size));
    let centre = vec2(0.0, -36.0);
    if legible.width(name) > 170.0 {
        let board =
            Rect::new(-legible.width(name) / 2.0 - 10.0, centre.y - 26.0, legible.width(name) + 20.0, 52.0);
        gfx.rounded(board, 10.0, INK);
        gfx.rounded(board.inset(3.0), 8.0, CREAM);
    }
    gfx.text(name, centre, legible);
}
