//! A recorded run, played back through the real rules. It reads and writes no save.

use super::driver::{self, Driver, StandIn};
use super::occasion::sender;
use super::view::Game;
use super::{board, pause_corner};
use crate::gfx::palette::{GOLD, NIGHT};
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::route::Route;
use crate::save::Settings;
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Reel, Status};
use crate::ui::theme::{BODY, GAP, HEADING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cue {
    Again,
    Play,
    Close,
}

pub struct Replay {
    driver: Box<dyn Driver>,
    stand_in: StandIn,
    haste: f32,
    /// With the score that the rules gave, whatever it claimed.
    pub(super) link: Link,
    /// The name in each seat. A link has only the winner's.
    pub(super) cast: Vec<String>,
    checksum: u32,
}

impl Replay {
    /// Runs it all first. There is none unless that comes to a proper end.
    pub fn new(mut driver: Box<dyn Driver>, mut link: Link) -> Option<Self> {
        let checksum = driver.skip_to_end_of(&link)?;
        let Status::Over(outcome) = driver.status() else { return None };
        (link.header.score, link.header.merit) = (outcome.scores.iter().copied().max()?, outcome.merit);
        let winner = outcome.scores.iter().position(|score| *score == link.header.score)?;
        let name = |seat| if seat == winner { sender(&link).name } else { Settings::seat_name(seat) };
        let cast = (0..outcome.scores.len()).map(name).collect();
        let stand_in = StandIn::Recording(Reel::new(link.recording.clone()?), 0);
        driver.rewind_to(&link).then_some(Self { driver, stand_in, haste: 1.0, link, cast, checksum })
    }

    /// `way_out` names the button that closes it. It deals with [`Cue::Again`] itself.
    pub(super) fn screen(&mut self, way_out: &str, cx: &mut Context, ui: &mut Ui) -> Option<Cue> {
        let is_spent = matches!(&self.stand_in, StandIn::Recording(reel, _) if reel.is_spent());
        if !(is_spent && matches!(self.driver.status(), Status::Over(_))) {
            cx.cast = Some(self.cast.clone());
            driver::spectate(&mut *self.driver, self.haste, &mut self.stand_in, cx, ui);
            cx.cast = None;
            return controls(self.driver.game(), &self.link, &mut self.haste, way_out, ui)
                .then_some(Cue::Close);
        }
        self.driver.animate(cx.seconds);
        let cue = end_card(self.driver.game(), &self.link, self.checksum, way_out, ui);
        if cue == Some(Cue::Again)
            && let Some(again) = Self::new(self.driver.stranger(), self.link.clone())
        {
            *self = Self { cast: std::mem::take(&mut self.cast), ..again };
        }
        cue
    }

    pub(super) fn challenge(&self) -> Route {
        Route::Challenge(self.link.clone())
    }
}

/// Says whether the player has closed the replay.
fn controls(game: &Game, link: &Link, haste: &mut f32, way_out: &str, ui: &mut Ui) -> bool {
    ui.title(&format!("{} replay", game.name));
    let mut plate =
        ui.screen().inset(4.0).cut_bottom(TOUCH + 30.0, 0.0).cut_right(3.0 * TOUCH + 2.0 * GAP, 0.0);
    ui.add(Node::picture(plate, Look::Plate(NIGHT.with_alpha(0.92))));
    let (entry, words) = (sender(link), plate.cut_top(22.0, 0.0));
    let score = format!(": {}", entry.score);
    let name = SMALL.shortened(&entry.name, words.w - GAP - SMALL.width(&score));
    ui.add(Node::text(format!("{name}{score}"), words, SMALL.color(GOLD)).id("sender"));
    ui.choice(plate.inset(4.0), &[("1x", 1.0), ("2x", 2.0), ("4x", 4.0)], haste);
    ui.add(Node::icon(way_out, &icons::BACK, pause_corner(ui.screen())))
}

fn end_card(game: &Game, link: &Link, checksum: u32, way_out: &str, ui: &mut Ui) -> Option<Cue> {
    let (entry, mut area) =
        (sender(link), ui.dialog("End of replay", 300.0, 104.0 + 2.0 * (TOUCH + GAP), game.color));
    let [lower, upper]: [Rect; 2] = [(); 2].map(|()| area.cut_bottom(TOUCH, GAP));
    ui.add(Node::text(BODY.shortened(&entry.name, area.w), area.cut_top(26.0, 0.0), BODY).id("sender"));
    let (score, style) = (board::score(&entry), HEADING.size(38.0));
    let style = style.shrunk_to(&format!("{}: {score}", game.score_name), area.w - GAP);
    ui.add(Node::reading(game.score_name, score, area.cut_top(48.0, 0.0), Look::Text(style)));
    ui.add(Node::reading("Checksum", checksum, area, Look::Text(SMALL)));
    let buttons = [
        (Node::primary(if game.has_ghosts { "Race the ghost" } else { "Play this run" }, upper), Cue::Play),
        (Node::button("Watch again", lower.column(0, 2, GAP)), Cue::Again),
        (Node::button(way_out, lower.column(1, 2, GAP)), Cue::Close),
    ];
    ui.pick(buttons)
}

impl Scene for Replay {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        match self.screen("Leave", cx, ui).or(ui.shortcut(Action::Back).then_some(Cue::Close)) {
            Some(Cue::Play) => Transition::Go(self.challenge()),
            Some(Cue::Close) => Transition::Go(Route::game(self.driver.game().id)),
            Some(Cue::Again) | None => Transition::Stay,
        }
    }

    fn is_playing(&self) -> bool {
        !matches!(self.driver.status(), Status::Over(_))
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.driver.draw(gfx);
    }
}
