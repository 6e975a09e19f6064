//! The pages of Training, which are a download of their own.

mod catch_report;
mod chart;
mod export;
mod follow;
mod form;
mod frame;
mod history;
mod print;
mod profiles;
mod reports;
mod search;

pub use profiles::losses;

use super::art::COLOR;
use crate::audio::Sound;
use crate::games::apples::record::Register;
use crate::platform::Deferred;
use crate::play::{MenuRequest, Page, ask};
use crate::scene::Context;
use crate::text::text;
use crate::ui::Ui;

#[derive(Clone, Copy)]
pub enum Entrance {
    Form,
    /// On the latest round of Catch.
    Report,
}

type Opener = fn(Entrance) -> Box<dyn Page<Register>>;

static DEFERRED: Deferred<Opener> = Deferred::new("apples-training", |entrance| match entrance {
    Entrance::Form => Box::new(form::Training),
    Entrance::Report => Box::new(catch_report::Report::new()),
});

/// Waits for the download, and is then the page that it leads to.
pub struct Gate {
    entrance: Entrance,
    page: Option<Box<dyn Page<Register>>>,
    has_failed: bool,
}

impl Gate {
    pub fn to(entrance: Entrance) -> Box<dyn Page<Register>> {
        Box::new(Self { entrance, page: None, has_failed: false })
    }
}

impl Page<Register> for Gate {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        self.has_failed |= cx.has_download_failed;
        if self.page.is_none() && !self.has_failed {
            self.page = DEFERRED.get().map(|open| open(self.entrance));
        }
        if let Some(page) = &mut self.page {
            return page.show(register, cx, ui);
        }
        let words =
            if self.has_failed { text!(training::not_downloaded) } else { text!(training::downloading) };
        Vec::from_iter(
            ask(text!(training::wait), &[words], &[(text!(common::back), ())], COLOR, ui)
                .map(|()| MenuRequest::Close),
        )
    }

    fn music(&self) -> Option<Sound> {
        self.page.as_ref()?.music()
    }
}
