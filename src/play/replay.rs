//! A recorded run, played back through the real rules. It reads and writes no save.

use super::occasion::sender;
use super::session::Session;
use super::view::{Game, OptionsOf, View};
use super::{board, pause_corner};
use crate::gfx::palette::{GOLD, NIGHT};
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::route::Route;
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Code, Reel, Rules, Run, Status};
use crate::ui::theme::{BODY, GAP, HEADING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

/// A screen that the player stopped on is shown for this long.
const DWELL_TICKS: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cue {
    Again,
    Play,
    Close,
}

pub struct Replay<V: View> {
    session: Session<V>,
    reel: Reel,
    dwelt: u32,
    /// With the score that the rules gave, whatever it claimed.
    link: Link,
    checksum: u32,
}

impl<V: View> Replay<V> {
    /// Runs it all first. There is none unless that comes to a proper end.
    pub fn new(mut link: Link) -> Option<Self> {
        let (recording, header) = (link.recording.clone()?, &mut link.header);
        let (run, checksum) = Run::<V::Rules>::replay(header.options, header.seed, &recording).ok()?;
        let Status::Over(outcome) = run.rules().status() else { return None };
        (header.score, header.merit) = (outcome.scores.into_iter().max()?, outcome.merit);
        let run = Run::new(&OptionsOf::<V>::from_code(header.options)?, header.seed);
        Some(Self {
            session: Session::new(V::Progress::default(), run),
            reel: Reel::new(recording),
            dwelt: 0,
            link,
            checksum,
        })
    }

    pub fn into_link(self) -> Link {
        self.link
    }

    /// `way_out` names the button that closes it. It deals with [`Cue::Again`] itself.
    pub(super) fn screen(&mut self, way_out: &str, cx: &mut Context, ui: &mut Ui) -> Option<Cue> {
        self.session.play_music(cx);
        if self.reel.is_spent() && matches!(self.session.run.rules().status(), Status::Over(_)) {
            self.session.view.animate(cx.seconds);
            let cue = end_card(V::GAME, &self.link, self.checksum, way_out, ui);
            if let Some(again) =
                cue.filter(|cue| *cue == Cue::Again).and_then(|_| Self::new(self.link.clone()))
            {
                *self = again;
            }
            return cue;
        }
        let (reel, dwelt) = (&mut self.reel, &mut self.dwelt);
        self.session.spectate(cx, ui, &mut |run| {
            let is_running = run.rules().status() == Status::Running;
            *dwelt = if is_running { 0 } else { (*dwelt + 1) % DWELL_TICKS };
            let most = if is_running { usize::MAX } else { usize::from(*dwelt == 0) };
            std::iter::from_fn(|| reel.due(run.recording().ticks)).take(most).collect()
        });
        controls(V::GAME, &self.link, &mut self.session.haste, way_out, ui).then_some(Cue::Close)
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
    ui.add(Node::icon(way_out, &icons::BACK, pause_corner(ui.screen()))) || ui.shortcut(Action::Back)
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
    ui.pick(buttons).or(ui.shortcut(Action::Back).then_some(Cue::Close))
}

impl<V: View> Scene for Replay<V> {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        match self.screen("Leave", cx, ui) {
            Some(Cue::Play) => Transition::Go(self.challenge()),
            Some(Cue::Close) => Transition::Go(Route::game(V::GAME.id)),
            Some(Cue::Again) | None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.session.draw(gfx);
    }
}
