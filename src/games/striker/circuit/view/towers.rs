//! Draws the player's tower beside the rival's: what each has banked, what is at stake, and what it takes to win.

use super::cast::{self, Expression};
use crate::games::striker::circuit::rules::Circuit;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::view::{BELL, PUCK};
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT, RED};
use crate::gfx::{Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, ease, sprite, vec2};
use crate::play::draw_tick;
use crate::ui::Layout;
use crate::ui::icons::TROPHY;

static FLAG: Sprite = sprite!("striker/circuit/flag");

const WIDTH: f32 = 20.0;

/// The heights as they are shown, which trail after the true ones.
#[derive(Clone, Copy, Default)]
pub struct Levels {
    banked: f32,
    with_climb: f32,
    rival: f32,
}

impl Levels {
    pub fn of(bout: &Bout) -> Self {
        let banked = bout.banked as f32;
        Self { banked, with_climb: banked + bout.climb.height as f32, rival: bout.rival_height() as f32 }
    }

    pub fn chase(&mut self, goal: Self, seconds: f32) {
        ease::chase(&mut self.banked, goal.banked, 0.5, seconds);
        ease::chase(&mut self.with_climb, goal.with_climb, 0.25, seconds);
        ease::chase(&mut self.rival, goal.rival, 0.4, seconds);
    }
}

pub fn draw(levels: Levels, rules: &Circuit, area: Rect, gfx: &mut Gfx) {
    let bout = &rules.bout;
    let target = bout.target as f32;
    let [yours, theirs] = [0, 1].map(|side| area.column(side, 2, 0.0).centred(WIDTH, area.h));
    let y = |height: f32| area.bottom() - area.h * share_of_tower(height / target);
    let up_to = |tower: Rect, height: f32| Rect { y: y(height), h: area.bottom() - y(height), ..tower };
    let id = &bout.rival().id;
    for tower in [yours, up_to(theirs, target)] {
        gfx.rounded(tower.inset(-4.5), 9.0, INK);
        gfx.rounded(tower.inset(-2.5), 7.0, Fill::GOLD);
        gfx.rounded(tower, 5.0, NIGHT);
    }
    gfx.rounded(up_to(theirs, levels.rival), 5.0, Fill::lit(cast::color(id)));
    // What is at stake is striped, and what is banked is solid.
    let mut stripe = y(levels.banked);
    while stripe > y(levels.with_climb) + 1.0 {
        let height = (stripe - y(levels.with_climb)).min(5.0);
        gfx.rect(Rect { y: stripe - height, h: height, ..yours }, CREAM.with_alpha(0.8));
        stripe -= 9.0;
    }
    gfx.rounded(up_to(yours, levels.banked), 4.0, Fill::GOLD);

    let line = Rect::new(yours.x - 6.0, y(target) - 3.5, theirs.right() - yours.x + 12.0, 7.0);
    gfx.rounded(line, 3.5, INK);
    gfx.rounded(line.inset(2.0), 1.5, CREAM);
    gfx.sprite(&BELL, Pose::at(theirs.center().x, line.y - 30.0).size(0.38));
    if bout.is_won() {
        draw_tick(vec2(yours.x - 20.0, line.center().y), 13.0, gfx);
    } else {
        gfx.sprite(&FLAG, vec2(yours.x - 5.0, line.y + 4.0));
    }
    let style = TextStyle::new(Face::Title, 17.0).outlined(2.5);
    let words = bout.target.to_string();
    gfx.text(
        &words,
        vec2(theirs.center().x.min(area.right() - style.width(&words) / 2.0 - 2.0), line.y - 42.0),
        style,
    );
    gfx.text(&bout.banked.to_string(), vec2(yours.center().x, area.y - 22.0), style.color(GOLD));
    // In a party, the best so far is the one to beat.
    if let Some(best) =
        rules.earlier().iter().map(|played| played.height).max().filter(|_| rules.players() > 1)
    {
        gfx.sprite(&TROPHY, Pose::at(yours.x - 16.0, y(best as f32)).size(0.8).tint(GOLD));
        gfx.rect(Rect::new(yours.x - 6.0, y(best as f32) - 1.5, WIDTH + 10.0, 3.0), RED);
    }
    let expression = if bout.is_won() { Expression::Sad } else { Expression::Keen };
    cast::portrait(id, expression, Pose::at(theirs.center().x, y(levels.rival)).size(0.31), gfx);
    gfx.sprite(&PUCK, Pose::at(yours.center().x, y(levels.with_climb)).size(0.75));
}

/// The winning line stays put, and any lead over it is squeezed into the room above.
fn share_of_tower(share_of_target: f32) -> f32 {
    const LINE: f32 = 0.74;
    if share_of_target <= 1.0 { LINE * share_of_target } else { 1.0 - (1.0 - LINE) / share_of_target.powi(2) }
}
