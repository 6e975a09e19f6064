//! The plain facts of one edition of one mode.

use crate::play::contract::{GameInfo, Mode, ModeInfo};
use crate::route::Route;
use crate::save::Entry;
use crate::sim::link::{Header, Link};
use crate::sim::{Code, Rules, Setup};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct About {
    pub game: GameInfo,
    pub mode: &'static ModeInfo,
    pub edition: u8,
    pub revision: u16,
    /// The codes of the daily challenge's options, and of the demo's.
    pub standard: u32,
    pub liveliest: u32,
    pub encore: Option<fn() -> Text>,
    /// Whether a run is saved in the record as it goes.
    pub saves_run: bool,
    #[cfg(test)]
    pub command_count: u32,
}

impl About {
    pub fn of<M: Mode>(game: GameInfo, edition: u8) -> Self {
        Self {
            game,
            mode: M::INFO,
            edition,
            revision: M::Rules::REVISION,
            standard: M::STANDARD.code(),
            liveliest: M::LIVELIEST.code(),
            encore: M::ENCORE.map(|encore| encore.button),
            saves_run: M::SAVED_RUN.is_some(),
            #[cfg(test)]
            command_count: <<M::Rules as Rules>::Command as crate::sim::Counted>::COUNT,
        }
    }

    pub fn setup(&self, options: u32, seed: u32) -> Setup {
        Setup { game: self.game.number, mode: self.mode.number, edition: self.edition, options, seed }
    }

    /// This mode's start screen. Classic's route names no mode.
    pub fn route(&self, seed: Option<u32>) -> Route {
        let mode = (self.mode.number != 0).then(|| self.mode.id.to_owned());
        Route::Game { id: self.game.id.to_owned(), demo: false, mode, seed }
    }

    /// A challenge to beat an entry.
    pub fn link_to(&self, entry: &Entry) -> Link {
        let Entry { score, merit, assisted, seed, options, .. } = *entry;
        Link {
            header: Header {
                score,
                merit,
                assisted,
                ..Header::new(self.setup(options, seed), self.revision)
            },
            name: entry.name.clone(),
            extra: self.mode.pack(&entry.details),
            recording: None,
        }
    }
}
