//! The settings pages, which open over any scene.

use super::import::{self, BACKUP};
use super::import_page::{self, Answer, Asking};
use super::languages::Languages;
use super::replacement::File;
use super::timing::TimingPage;
use super::waiting::download_failed;
use super::{catalogue, export, keyboard, language_page, upkeep};
use crate::audio::FAIR;
use crate::gfx::{Rect, palette};
use crate::platform::{Errand, Lifespan};
use crate::save::{Settings, TimeLimits, not_saving};
use crate::scene::Context;
use crate::text::{sentences, text};
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Stack, Ui, icons};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP) + 12.0;
const NOTE_HEIGHT: f32 = 38.0;

pub struct SettingsPages {
    pages: Stack<Page>,
    /// Whether one page was opened by itself, so that closing it leaves the settings too.
    is_alone: bool,
    /// A file that is waiting until every game is there to check its save.
    unchecked: Option<Unchecked>,
    /// Whether an import has left saves that can be put back.
    has_backup: bool,
}

enum Page {
    Main,
    /// With the role that is waiting for its key.
    Keys(Option<usize>),
    Import(Box<dyn Asking>),
    Timing(TimingPage),
    Language,
}

struct Unchecked {
    file: File,
    is_undo: bool,
}

#[derive(PartialEq)]
pub enum Exit {
    Done,
    /// Saves have been replaced, so the scene underneath is out of date.
    Imported,
}

impl SettingsPages {
    pub fn new(cx: &Context) -> Self {
        Self::at(Page::Main, cx)
    }

    pub fn at_timing(cx: &Context) -> Self {
        Self::at(Page::Timing(TimingPage::new()), cx)
    }

    pub fn at_language(cx: &Context) -> Self {
        Self::at(Page::Language, cx)
    }

    fn at(first: Page, cx: &Context) -> Self {
        Self {
            is_alone: !matches!(first, Page::Main),
            pages: Stack::new(first),
            unchecked: None,
            has_backup: cx.saves.text(BACKUP).is_some(),
        }
    }

    /// Begins to import the text of a file.
    pub fn take_file(&mut self, text: &str, is_undo: bool, cx: &mut Context) {
        match import::read(text) {
            Ok(_) if self.is_alone => cx.notices.push(text!(import::settings_closed)),
            Ok(file) => {
                self.pages.pop_to_first();
                self.unchecked = Some(Unchecked { file, is_undo });
            }
            Err(refusal) => cx.notices.push(refusal),
        }
    }

    pub fn note_failed_download(&mut self, cx: &mut Context) {
        if self.unchecked.take().is_some() {
            cx.notices.push(sentences([download_failed(), text!(import::nothing_imported)]));
        }
    }

    /// `lifespan` is how long storage lasts, if not for good.
    pub fn show(
        &mut self,
        lifespan: Option<Lifespan>,
        languages: &mut Languages,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Option<Exit> {
        self.check_file(cx);
        let is_closed = match self.pages.top_mut() {
            Page::Main => return self.main(lifespan, cx, ui),
            Page::Keys(waiting) => keyboard::page(waiting, cx, ui),
            Page::Timing(page) => page.show(cx, ui),
            Page::Language => language_page::page(languages, cx, ui),
            Page::Import(question) => match question.show(cx, ui) {
                Some(Answer::Accepted) => return Some(Exit::Imported),
                answer => answer.is_some(),
            },
        };
        if self.is_alone {
            return (is_closed | ui.back()).then_some(Exit::Done);
        }
        self.pages.pop_if_closed(is_closed, ui);
        None
    }

    fn check_file(&mut self, cx: &mut Context) {
        if self.unchecked.is_some()
            && let (Some(ask), Some(_)) = (import_page::DEFERRED.get(), catalogue::every_game())
            && let Some(Unchecked { file, is_undo }) = self.unchecked.take()
        {
            match ask(file, is_undo, cx) {
                Ok(question) => self.pages.push(Page::Import(question)),
                Err(refusal) => cx.notices.push(refusal),
            }
        }
    }

    fn main(&mut self, lifespan: Option<Lifespan>, cx: &mut Context, ui: &mut Ui) -> Option<Exit> {
        let tall = ui.screen().is_tall();
        let (width, columns) = if tall { (310.0, 2.0) } else { (590.0, 1.0) };
        // On a wide screen `Language` is beside the heading, and not among them.
        let count = 6 + usize::from(self.has_backup) + usize::from(tall);
        let rows = if tall { count.div_ceil(2) } else { 1 };
        let buttons_height = rows as f32 * (TOUCH + 4.0) - 4.0;
        let mut area = ui.dialog(
            text!(common::settings),
            width,
            columns * COLUMN_HEIGHT + NOTE_HEIGHT + GAP + buttons_height,
            palette::VIOLET,
        );
        let corner = Rect::new(area.right() - 140.0, area.y - TOUCH, 140.0, TOUCH);
        let buttons = area.cut_bottom(buttons_height, GAP / 2.0);
        let note = area.cut_bottom(NOTE_HEIGHT, 0.0);
        let first = if tall {
            area.cut_top(COLUMN_HEIGHT - 12.0, 0.0)
        } else {
            area.cut_left(area.w / 2.0 - 16.0, 32.0)
        };
        comforts(first, cx, ui);
        assists(area, cx, ui);
        let words = match lifespan {
            _ if self.unchecked.is_some() => text!(settings::checking),
            _ if cx.saves.is_failing() => not_saving(),
            Some(lifespan) => upkeep::warning(lifespan),
            None => text!(settings::assisted),
        };
        ui.add(Node::text(words, note, SMALL));

        let grid = (if tall { 2 } else { count }, rows);
        let place = |index| buttons.cell(index, grid, 4.0);
        if ui.add(Node::button(text!(settings::export), place(0))) {
            export::export(cx);
        }
        if ui.add(Node::button(text!(settings::import), place(1))) {
            cx.errands.push(Errand::ChooseFile);
        }
        if ui.add(Node::button(text!(keys::title), place(2))) {
            self.unchecked = None;
            self.pages.push(Page::Keys(None));
        }
        if ui.add(Node::button(text!(timing::title), place(3))) {
            self.unchecked = None;
            self.pages.push(Page::Timing(TimingPage::new()));
        }
        let language = Node::button(text!(language::title), if tall { place(4) } else { corner });
        if ui.add(language.sign(&icons::GLOBE)) {
            self.unchecked = None;
            self.pages.push(Page::Language);
        }
        let next = 4 + usize::from(tall);
        if cx.system.can_fill_screen && ui.add(Node::button(text!(settings::fullscreen), place(next))) {
            cx.errands.push(Errand::ToggleFullscreen);
        }
        if self.has_backup && ui.add(Node::button(text!(settings::undo_import), place(next + 1))) {
            self.take_file(&cx.saves.text(BACKUP).unwrap_or_default(), true, cx);
        }
        let done = if tall && !self.has_backup { buttons.row(rows - 1, rows, 4.0) } else { place(count - 1) };
        (ui.add(Node::primary(text!(common::done), done)) | ui.back()).then_some(Exit::Done)
    }
}

fn comforts(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut music_volume, mut effects_volume, mut muted, mut left_handed, .. } = *cx.settings();
    if ui.slider(text!(settings::music_volume), area.cut_top(TOUCH, GAP), 0, &mut music_volume) {
        cx.change_settings(|settings| settings.music_volume = music_volume);
    }
    if ui.slider(text!(settings::effects_volume), area.cut_top(TOUCH, GAP), 0, &mut effects_volume) {
        cx.change_settings(|settings| settings.effects_volume = effects_volume);
        cx.audio.play(FAIR.sound("press"));
    }
    let mut row = area.cut_top(TOUCH, GAP);
    if ui.checkbox(text!(settings::mute), row.cut_left(92.0, 4.0 * GAP), &mut muted) {
        cx.change_settings(|settings| settings.muted = muted);
    }
    if ui.checkbox(text!(settings::left_handed), row, &mut left_handed) {
        cx.change_settings(|settings| settings.left_handed = left_handed);
    }
}

fn assists(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut game_speed, mut time_limits, .. } = *cx.settings();
    let mut reduced_motion = cx.reduced_motion();
    if ui.checkbox(text!(settings::reduced_motion), area.cut_top(TOUCH, GAP), &mut reduced_motion) {
        cx.change_settings(|settings| settings.reduced_motion = Some(reduced_motion));
    }
    if ui.slider(text!(settings::game_speed), area.cut_top(TOUCH, GAP), Settings::SLOWEST, &mut game_speed) {
        cx.change_settings(|settings| settings.game_speed = game_speed);
    }
    let mut row = area.cut_top(TOUCH, 0.0);
    let choices = row.cut_right(164.0, 0.0);
    ui.add(Node::text(text!(settings::time_limits), row, LABEL));
    ui.choice(
        choices,
        &[
            (text!(common::times, number = 1), TimeLimits::Normal),
            (text!(common::times, number = 3), TimeLimits::Triple),
            (text!(settings::no_limits), TimeLimits::Off),
        ],
        &mut time_limits,
    );
    if time_limits != cx.settings().time_limits {
        cx.change_settings(|settings| settings.time_limits = time_limits);
    }
}
