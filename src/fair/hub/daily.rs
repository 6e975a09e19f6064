//! The row and the page that lead to today's challenges.

use super::booth::Booth;
use crate::fair::night;
use crate::gfx::palette::{GOLD, LILAC, VIOLET};
use crate::gfx::{Align, Rect};
use crate::play::marked;
use crate::save::{self, Daily};
use crate::scene::{Context, date_of_day};
use crate::sim::calendar::DAY;
use crate::text::text;
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

pub enum Pick {
    /// The challenge of the game with this id.
    Play(&'static str),
    Close,
}

/// What is done today, the button, and the streak. Says whether the button is pressed.
pub fn row(dailies: &[Daily], mut row: Rect, cx: &Context, ui: &mut Ui) -> bool {
    let side = (row.w - 164.0) / 2.0 - 4.0;
    let look = Look::Badge(READING.size(14.0));
    let [left, right] =
        [row.cut_left(side, 4.0), row.cut_right(side, 4.0)].map(|rect| rect.centred(100.0, 32.0));
    let today = cx.today();
    // Tonight's show counts for the streak, but is not one of the games' challenges.
    let games = &dailies[..dailies.len() - 1];
    let done = games.iter().filter(|daily| daily.is_done(today)).count();
    let is_pressed = ui.add(Node::primary(text!(daily::title), row).first_choice(false));
    let done = text!(common::fraction, part = done, whole = games.len());
    ui.add(Node::reading(text!(hub::done), done, left, look));
    ui.add(Node::reading(text!(hub::streak), save::streak(dailies, today, cx.now / DAY), right, look));
    is_pressed
}

/// `dailies` are in the order of the booths, with that of tonight's show last.
pub fn page(booths: &[Booth], dailies: &[Daily], today: u32, ui: &mut Ui) -> Option<Pick> {
    let (width, columns) = if ui.screen().is_tall() { (310.0, 1) } else { (590.0, 2) };
    let rows = (dailies.len() + 1).div_ceil(columns);
    let grid = (columns, rows);
    let mut area = ui.dialog(text!(daily::title), width, 46.0 + (TOUCH + GAP + 4.0) * rows as f32, VIOLET);
    let date = date_of_day(today);
    let words = text!(daily::about, date);
    ui.add(Node::text(words, area.cut_top(42.0, GAP), SMALL));
    let mut picked = None;
    // Tonight's show is under a line, since it is not counted with the games.
    let last_cell = columns * rows - 1;
    let line = area.cell(last_cell - 1, grid, GAP).y - GAP / 2.0 - 1.0;
    ui.add(Node::picture(Rect { y: line, h: 2.0, ..area }, Look::Bar(LILAC.with_alpha(0.4))));
    let games = booths.iter().enumerate().map(|(place, booth)| (place, &booth.game, (booth.game.name)()));
    let challenges = games.chain([(last_cell - 1, &night::INFO, text!(night::show))]);
    for (index, ((place, game, name), daily)) in challenges.zip(dailies).enumerate() {
        let mut cell = area.cell(place, grid, GAP);
        let tile = cell.cut_left(170.0, GAP);
        if ui.add(
            Node::button(name.clone(), tile).look(Look::Tile(game.color)).first_choice(!daily.is_done(today)),
        ) {
            picked = Some(Pick::Play(game.id));
        }
        let face = Rect { h: tile.h - 4.0, ..tile }.inset(4.0);
        ui.add(Node::caption(
            name.clone(),
            face,
            READING.size(20.0).outlined(2.5).shrunk_to(&name, face.w - GAP),
        ));
        let style = BODY.size(15.0).align(Align::Left);
        let done = text!(daily::done);
        let state = match daily.best(today) {
            Some(best) => {
                Node::reading(done, marked(best.score, best.assisted), cell, Look::Text(style.color(GOLD)))
            }
            None if daily.is_done(today) => Node::text(done, cell, style.color(GOLD)),
            None => Node::text(text!(daily::not_yet), cell, style),
        };
        ui.add(state.numbered("state", index));
    }
    let back = Node::button(text!(common::back), area.cell(last_cell, grid, GAP).centred(150.0, TOUCH));
    ui.pick([(back, Pick::Close)]).or(picked)
}
