//! The picture of one game's booth.

use crate::fair::ticket::PINK;
use crate::gfx::fairground::BULB;
use crate::gfx::palette::{CREAM, INK, LAMPLIGHT, NIGHT, mix};
use crate::gfx::{Color, Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, sprite, vec2};
use crate::play::{BoardInfo, Boards, GameInfo, Medal, ModeNames, Poster, has_score};
use crate::save::{Entry, Standings};
use crate::text::{Text, text};
use crate::ui::{Feel, Layout};

// It is in pieces, because one picture would shade all of its window too.
static AWNING: Sprite = sprite!("fair/booth-awning");
static POST: Sprite = sprite!("fair/booth-post");
static COUNTER: Sprite = sprite!("fair/booth-counter");
static PAINT: Sprite = sprite!("fair/booth-paint");
static FLAG: Sprite = sprite!("fair/flag");
/// The top edge of the awning, which is painted in the game's colour behind its cream stripes.
const ROOF: [(f32, f32); 6] =
    [(-111.0, -275.0), (-81.0, -288.0), (-49.0, -311.0), (49.0, -311.0), (81.0, -288.0), (111.0, -275.0)];

/// Around the middle of its foot.
pub const EXTENT: Rect = Rect::new(-118.0, -348.0, 236.0, 350.0);

/// All that the hub knows of a game.
pub struct Booth {
    pub game: GameInfo,
    pub poster: Poster,
    pub boards: Boards,
    pub lucky_boards: &'static [&'static str],
    pub mode_names: ModeNames,
}

/// The score to show under a booth.
pub struct Headline<'a> {
    /// Its place among the game's modes.
    pub mode: usize,
    pub entry: &'a Entry,
    pub medal: Option<Medal>,
}

impl Booth {
    /// The best on each board that has any.
    pub fn medals(&self, standings: &Standings) -> Vec<Medal> {
        let won = |board: &BoardInfo| board.goals.won(standings.entries(board.id).first()?);
        self.boards.into_iter().flatten().filter_map(won).collect()
    }

    /// The score with the best medal, since those of two boards cannot be compared. Within a mode, luck comes last.
    pub fn headline<'a>(&self, standings: &'a Standings) -> Option<Headline<'a>> {
        let of_mode = |mode: usize| {
            let firsts = self.boards[mode]
                .iter()
                .filter_map(|board| Some((board, standings.entries(board.id).first()?)));
            let (board, entry) = firsts.max_by_key(|(board, entry)| {
                (!self.lucky_boards.contains(&board.id), board.goals.won(entry), entry.score)
            })?;
            Some(Headline { mode, entry, medal: board.goals.won(entry) })
        };
        // Of equals the last is taken, which is then Classic.
        (0..self.boards.len()).rev().filter_map(of_mode).max_by_key(|headline| headline.medal)
    }

    /// The name of a later mode that has no score yet.
    pub fn untried_mode(&self, standings: &Standings) -> Option<Text> {
        let is_untried =
            |mode: &usize| !self.boards[*mode].is_empty() && !has_score(self.boards[*mode], standings);
        (1..self.boards.len()).find(is_untried).map(|mode| self.mode_names[mode]())
    }

    pub fn front(&self, medal: Option<Medal>) -> Front {
        let lit_rows = medal.map_or(0, |medal| medal as usize + 2);
        Front { name: (self.game.name)(), color: self.game.color, poster: self.poster, lit_rows }
    }
}

/// How a booth looks.
pub struct Front {
    pub name: Text,
    color: Color,
    poster: Poster,
    /// How many of the five pairs of bulbs on its posts are always lit.
    lit_rows: usize,
}

impl Front {
    pub fn of_prize_stall() -> Self {
        static POSTER: Sprite = sprite!("stall/poster");
        Self {
            name: text!(prizes::title),
            color: PINK,
            poster: |_, gfx| gfx.sprite(&POSTER, Vec2::ZERO),
            lit_rows: 0,
        }
    }
}

/// A booth that has the player's attention rises a little and lights its posts.
pub fn draw(
    Front { name, color, poster, lit_rows }: &Front,
    pose: Pose,
    feel: Feel,
    seconds: f32,
    gfx: &mut Gfx,
) {
    let time = gfx.idle(seconds);
    gfx.group(pose, |gfx| {
        gfx.glow(vec2(0.0, 6.0), vec2(150.0, 36.0), LAMPLIGHT.with_alpha(0.45 + 0.3 * feel.attention));
        gfx.glow(vec2(0.0, -170.0), vec2(230.0, 260.0), LAMPLIGHT.with_alpha(0.5 * feel.attention));
        gfx.glow(Vec2::ZERO, vec2(160.0, 16.0), NIGHT);
    });
    let swell = 1.0 + 0.035 * feel.attention;
    gfx.group(pose.stretch(swell + 0.02 * feel.press, swell - 0.04 * feel.press), |gfx| {
        gfx.group(vec2(0.0, -80.0), |gfx| poster(time, gfx));
        gfx.sprite(
            &FLAG,
            Pose::at(0.0, -336.0).tint(*color).stretch(0.92 + 0.08 * ease::wave(time * 0.9), 1.0),
        );
        let rungs = ROOF.into_iter().map(|(x, y)| [vec2(x, y), vec2(x, -274.0)]);
        gfx.ribbon(rungs, Fill { top: *color, foot: mix(*color, NIGHT, 0.08) });
        gfx.sprite(&PAINT, Pose::at(0.0, 0.0).tint(*color));
        for side in [1.0, -1.0] {
            gfx.sprite(&POST, Pose::at(0.0, 0.0).stretch(side, 1.0));
        }
        gfx.sprite(&AWNING, Vec2::ZERO);
        gfx.rect(Rect::new(-111.0, -72.0, 222.0, 68.0), Fill { top: *color, foot: mix(*color, NIGHT, 0.15) });
        gfx.sprite(&COUNTER, Vec2::ZERO);
        sign(name, pose.size, gfx);
        for row in 0..5 {
            let chase = 1.1 + 0.25 * ease::wave(time + row as f32 / 5.0);
            let lit = if row < *lit_rows { 1.0 } else { feel.attention };
            for x in [-94.0, 94.0] {
                gfx.sprite(&BULB, Pose::at(x, -232.0 + 30.0 * row as f32).swell(chase).fade(lit));
            }
        }
    });
}

/// Text may shrink only so far, so on a small booth the name may be wider than its board.
pub fn name_style(name: &str, size: f32) -> TextStyle {
    let style = TextStyle::new(Face::Title, 28.0).color(INK).shrunk_to(name, 170.0);
    style.size(style.size.max(TextStyle::SMALLEST / size))
}

fn sign(name: &str, size: f32, gfx: &mut Gfx) {
    let legible = name_style(name, size);
    let centre = vec2(0.0, -36.0);
    if legible.width(name) > 170.0 {
        let board =
            Rect::new(-legible.width(name) / 2.0 - 10.0, centre.y - 26.0, legible.width(name) + 20.0, 52.0);
        gfx.rounded(board, 10.0, INK);
        gfx.rounded(board.inset(3.0), 8.0, CREAM);
    }
    gfx.text(name, centre, legible);
}
