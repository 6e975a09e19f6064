//! What has been done of the daily challenges, and the page that leads to today's.

use super::catalogue::GAMES;
use crate::gfx::Align;
use crate::gfx::palette::{GOLD, VIOLET};
use crate::input::Action;
use crate::route::Route;
use crate::save::Daily;
use crate::sim::calendar::{self, DAY};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Days in a row with any challenge done, up to today. A streak is not broken until today is over.
pub fn streak(games: &[Daily], today: u32) -> u32 {
    let last = if games.iter().any(|daily| daily.run_from(today).is_some()) {
        today
    } else {
        today.saturating_sub(1)
    };
    let mut first = last.saturating_add(1);
    while let Some(earlier) = games.iter().filter_map(|daily| daily.run_from(first.checked_sub(1)?)).min() {
        first = earlier;
    }
    last.saturating_add(1) - first
}

/// Gives the challenge chosen, or the hub to go back.
pub fn page(games: &[Daily], now: u32, ui: &mut Ui) -> Option<Route> {
    let (width, columns) = if ui.screen().is_tall() { (310.0, 1) } else { (590.0, 2) };
    let grid = (columns, (GAMES.len() + 1).div_ceil(columns));
    let mut area = ui.dialog("Today's challenge", width, 46.0 + (TOUCH + GAP + 4.0) * grid.1 as f32, VIOLET);
    let words = format!(
        "One run of each game for {}, the same for everyone. It changes at midnight UTC.",
        calendar::date(now)
    );
    ui.add(Node::text(words, area.cut_top(42.0, GAP), SMALL));
    let mut picked = None;
    for (index, (game, daily)) in GAMES.iter().zip(games).enumerate() {
        let mut cell = area.cell(index, grid, GAP);
        if ui.add(
            Node::button(game.name, cell.cut_left(170.0, GAP)).first_choice(daily.best(now / DAY).is_none()),
        ) {
            picked = Some(Route::Daily(game.id.to_owned()));
        }
        let style = BODY.size(15.0).align(Align::Left);
        let state = match daily.best(now / DAY) {
            Some((best, assisted)) => Node::reading(
                "Done",
                format!("{best}{}", if assisted { " (assisted)" } else { "" }),
                cell,
                Look::Text(style.color(GOLD)),
            ),
            None => Node::text("Not yet", cell, style),
        };
        ui.add(state.numbered("state", index));
    }
    let back = ui.add(Node::button("Back", area.cell(GAMES.len(), grid, GAP).cut_left(170.0, 0.0)));
    picked.or((back || ui.shortcut(Action::Back)).then_some(Route::Hub))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_runs_across_games_and_lasts_until_a_whole_day_is_missed() {
        let mut games = [Daily::default(), Daily::default()];
        for (game, day) in [(0, 96), (0, 98), (0, 99), (1, 101), (1, 100), (0, 101), (0, 102)] {
            games[game].note(day, day, game == 1);
        }
        assert_eq!([0, 95, 97, 101, 102, 103, 104].map(|today| streak(&games, today)), [0, 0, 1, 4, 5, 5, 0]);
        assert_eq!(
            [games[0].best(102), games[1].best(101), games[1].best(102)],
            [Some((102, false)), Some((101, true)), None]
        );
    }
}
