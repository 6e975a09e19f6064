//! Fetches the scenes, from the start screen on, and waits for them if they are wanted sooner.

use super::COLOR;
use super::scenes::{Book, DEFERRED, Scenes};
use crate::games::growing_up::record::Family;
use crate::play::{MenuRequest, Page, ask};
use crate::scene::Context;
use crate::text::text;
use crate::ui::Ui;

#[derive(Default)]
pub struct Download {
    scenes: Option<&'static Scenes>,
    /// Asking again would start afresh, so after a failure that is left to the player.
    has_failed: bool,
}

impl Download {
    pub fn get(&self) -> Option<&'static Scenes> {
        self.scenes
    }

    pub fn poll(&mut self, cx: &Context) -> Option<&'static Scenes> {
        self.has_failed |= cx.has_download_failed;
        if self.scenes.is_none() && !self.has_failed {
            self.scenes = DEFERRED.get();
        }
        self.scenes
    }

    /// Says why there is a wait, and whether the player has pressed `Back`.
    pub fn wait(&mut self, can_go_back: bool, ui: &mut Ui) -> bool {
        let words =
            if self.has_failed { text!(growing_up::not_downloaded) } else { text!(growing_up::downloading) };
        let retry = self.has_failed.then(|| (text!(waiting::try_again), false));
        let answers: Vec<_> =
            retry.into_iter().chain(can_go_back.then(|| (text!(common::back), true))).collect();
        let answer = ask(text!(growing_up::wait), &[words], &answers, COLOR, ui);
        self.has_failed &= answer.is_none();
        answer == Some(true)
    }
}

/// Waits for the scenes, and is then the book that it leads to.
pub struct Gate {
    book: Book,
    download: Download,
    page: Option<Box<dyn Page<Family>>>,
}

impl Gate {
    pub fn to(book: Book) -> Self {
        Self { book, download: Download::default(), page: None }
    }
}

impl Page<Family> for Gate {
    fn show(&mut self, family: &Family, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        match self.download.poll(cx) {
            Some(scenes) => {
                self.page.get_or_insert_with(|| (scenes.open)(self.book, family)).show(family, cx, ui)
            }
            None => Vec::from_iter(self.download.wait(true, ui).then_some(MenuRequest::Close)),
        }
    }
}
