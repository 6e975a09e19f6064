//! The page that leads to today's challenges.

use super::catalogue::GAMES;
use crate::gfx::Align;
use crate::gfx::palette::{GOLD, VIOLET};
use crate::play::marked;
use crate::route::Route;
use crate::save::Daily;
use crate::sim::calendar::{self, DAY};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Gives the challenge chosen, or the hub to go back.
pub fn page(games: &[Daily], today: u32, ui: &mut Ui) -> Option<Route> {
    let (width, columns) = if ui.screen().is_tall() { (310.0, 1) } else { (590.0, 2) };
    let grid = (columns, (GAMES.len() + 1).div_ceil(columns));
    let mut area = ui.dialog("Today's challenge", width, 46.0 + (TOUCH + GAP + 4.0) * grid.1 as f32, VIOLET);
    let words = format!(
        "One run of each game for {}, the same for everyone. It changes at midnight.",
        calendar::date(today * DAY)
    );
    ui.add(Node::text(words, area.cut_top(42.0, GAP), SMALL));
    let mut picked = None;
    for (index, (game, daily)) in GAMES.iter().zip(games).enumerate() {
        let mut cell = area.cell(index, grid, GAP);
        if ui.add(Node::button(game.name, cell.cut_left(170.0, GAP)).first_choice(!daily.is_done(today))) {
            picked = Some(Route::Daily(game.id.to_owned()));
        }
        let style = BODY.size(15.0).align(Align::Left);
        let state = match daily.best(today) {
            Some(best) => {
                Node::reading("Done", marked(best.score, best.assisted), cell, Look::Text(style.color(GOLD)))
            }
            None if daily.is_done(today) => Node::text("Done", cell, style.color(GOLD)),
            None => Node::text("Not yet", cell, style),
        };
        ui.add(state.numbered("state", index));
    }
    let back = ui.add(Node::button("Back", area.cell(GAMES.len(), grid, GAP).cut_left(170.0, 0.0)));
    picked.or((back || ui.back()).then_some(Route::Hub))
}
