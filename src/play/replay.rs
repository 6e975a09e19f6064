//! A recorded run, played back through the real rules. It reads and writes no save.

use std::rc::Rc;

use super::driver::{self, ModeDriver, Role, Session, StandIn};
use super::screens::replay::{self, Cue};
use super::screens::sender;
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::save::Settings;
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Reel, Status};
use crate::text::{Text, text};
use crate::ui::Ui;

pub struct Replay {
    mode: Rc<dyn ModeDriver>,
    session: Box<dyn Session>,
    stand_in: StandIn,
    haste: f32,
    /// With the score that the rules gave, whatever it claimed.
    pub link: Link,
    /// The name in each seat. A link has only the winner's.
    pub cast: Vec<String>,
    checksum: u32,
}

impl Replay {
    /// Runs it all first. There is none unless that comes to a proper end.
    pub fn new(mode: Rc<dyn ModeDriver>, mut link: Link) -> Option<Self> {
        let recording = link.recording.clone()?;
        let mut trial = mode.start(link.header.setup(), Role::Watching)?;
        let checksum = trial.skip_to_end_of(&recording)?;
        let outcome = trial.result()?.outcome;
        link.header.score = outcome.scores.iter().copied().max()?;
        link.header.merit = outcome.merit;

        let winner = outcome.scores.iter().position(|score| *score == link.header.score)?;
        let name = |seat| if seat == winner { sender(&link).name } else { Settings::seat_name(seat) };
        let cast = (0..outcome.scores.len()).map(name).collect();
        let session = mode.start(link.header.setup(), Role::Watching)?;
        let stand_in = StandIn::Recording { reel: Reel::new(recording), dwelt: 0 };
        Some(Self { mode, session, stand_in, haste: 1.0, link, cast, checksum })
    }

    /// `way_out` names the button that closes it. It deals with [`Cue::Again`] itself.
    pub fn screen(&mut self, way_out: Text, cx: &mut Context, ui: &mut Ui) -> Option<Cue> {
        let about = *self.mode.about();
        let is_spent = matches!(&self.stand_in, StandIn::Recording { reel, .. } if reel.is_spent());
        if self.is_playing() || !is_spent {
            cx.cast = Some(self.cast.clone());
            driver::spectate(&mut *self.session, self.haste, &mut self.stand_in, cx, ui);
            cx.cast = None;
            return replay::controls(&about, &sender(&self.link), &mut self.haste, way_out, ui);
        }
        self.session.animate(cx.seconds);
        let cue = replay::end_card(&about, &sender(&self.link), self.checksum, way_out, ui);
        if cue == Some(Cue::Again)
            && let Some(again) = Self::new(self.mode.clone(), self.link.clone())
        {
            *self = Self { cast: std::mem::take(&mut self.cast), ..again };
        }
        cue
    }

    pub fn challenge(&self) -> Route {
        Route::Challenge(self.link.clone())
    }
}

impl Scene for Replay {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        match self.screen(text!(common::leave), cx, ui).or(ui.shortcut(Action::Back).then_some(Cue::Close)) {
            Some(Cue::Play) => Transition::Go(self.challenge()),
            Some(Cue::Close) => Transition::Go(self.mode.about().route(None)),
            Some(Cue::Again) | None => Transition::Stay,
        }
    }

    fn is_playing(&self) -> bool {
        !matches!(self.session.status(), Status::Over(_))
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.session.draw(gfx);
    }
}
