//! The settings pages, which open over any scene.

use super::import::{BACKUP, File, Offer};
use super::import_page::Question;
use super::waiting::DOWNLOAD_FAILED;
use super::{catalogue, export, keyboard, upkeep};
use crate::audio::FAIR;
use crate::gfx::{Rect, palette};
use crate::platform::{Errand, Lifespan};
use crate::save::{NOT_SAVING, Settings, TimeLimits};
use crate::scene::Context;
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP) + 12.0;
const NOTE_HEIGHT: f32 = 38.0;
const ASSISTED: &str = "Scores made at a lower speed, or with more time, are marked as assisted.";

pub struct SettingsPages {
    page: Page,
    /// Whether an import has left saves that can be put back.
    has_backup: bool,
}

enum Page {
    Main,
    /// With the role that is waiting for its key.
    Keys(Option<usize>),
    /// This looks like the main page, and lasts until every game is there to check its save.
    Checking {
        file: File,
        is_undo: bool,
    },
    Import(Question),
}

#[derive(PartialEq)]
pub enum Exit {
    Done,
    /// Saves have been replaced, so the scene underneath is out of date.
    Imported,
}

pub fn refusal(cause: &str) -> String {
    format!("That file {cause}. Nothing has changed.")
}

impl SettingsPages {
    pub fn new(cx: &Context) -> Self {
        Self { page: Page::Main, has_backup: cx.saves.text(BACKUP).is_some() }
    }

    /// Begins to import the text of a file.
    pub fn take_file(&mut self, text: &str, is_undo: bool, cx: &mut Context) {
        match File::read(text) {
            Ok(file) => self.page = Page::Checking { file, is_undo },
            Err(cause) => cx.notices.push(refusal(&cause)),
        }
    }

    pub fn note_failed_download(&mut self, cx: &mut Context) {
        if matches!(self.page, Page::Checking { .. }) {
            self.page = Page::Main;
            cx.notices.push(format!("{DOWNLOAD_FAILED} Nothing was imported."));
        }
    }

    /// `lifespan` is how long storage lasts, if not for good.
    pub fn show(&mut self, lifespan: Option<Lifespan>, cx: &mut Context, ui: &mut Ui) -> Option<Exit> {
        let is_open = match &mut self.page {
            Page::Main | Page::Checking { .. } => {
                self.check_file(cx);
                return self.main(lifespan, cx, ui);
            }
            Page::Keys(waiting) => keyboard::page(waiting, cx, ui),
            Page::Import(question) => match question.screen(ui) {
                Some(true) => return accept(question, cx, ui).then_some(Exit::Imported),
                answer => answer.is_none(),
            },
        };
        if !is_open {
            self.page = Page::Main;
        }
        None
    }

    fn check_file(&mut self, cx: &mut Context) {
        let Some(games) = matches!(self.page, Page::Checking { .. }).then(catalogue::every_inside).flatten()
        else {
            return;
        };
        if let Page::Checking { file, is_undo } = std::mem::replace(&mut self.page, Page::Main) {
            match Offer::new(file, &games, cx) {
                Ok(offer) => {
                    self.page =
                        Page::Import(Question { offer, is_undo, has_backup: self.has_backup, page: 0 })
                }
                Err(cause) => cx.notices.push(refusal(&cause)),
            }
        }
    }

    fn main(&mut self, lifespan: Option<Lifespan>, cx: &mut Context, ui: &mut Ui) -> Option<Exit> {
        let tall = ui.screen().is_tall();
        let (width, columns, rows) = if tall { (310.0, 2.0, 3) } else { (590.0, 1.0, 1) };
        let buttons_height = rows as f32 * (TOUCH + 4.0) - 4.0;
        let mut area = ui.dialog(
            "Settings",
            width,
            columns * COLUMN_HEIGHT + NOTE_HEIGHT + GAP + buttons_height,
            palette::VIOLET,
        );
        let (buttons, note) = (area.cut_bottom(buttons_height, GAP / 2.0), area.cut_bottom(NOTE_HEIGHT, 0.0));
        let first = if tall {
            area.cut_top(COLUMN_HEIGHT - 12.0, 0.0)
        } else {
            area.cut_left(area.w / 2.0 - 16.0, 32.0)
        };
        sound(first, cx, ui);
        assists(area, cx, ui);
        let words = match (&self.page, lifespan) {
            (Page::Checking { .. }, _) => "Downloading the games, to check that file…",
            _ if cx.saves.is_failing() => NOT_SAVING,
            (_, Some(lifespan)) => upkeep::warning(lifespan),
            (_, None) => ASSISTED,
        };
        ui.add(Node::text(words, note, SMALL));

        let grid = if tall { (2, 3) } else { (5 + usize::from(self.has_backup), 1) };
        let place = |index| buttons.cell(index, grid, 4.0);
        if ui.add(Node::button("Export save", place(0))) {
            export::export(cx);
        }
        cx.errands.extend(ui.add(Node::button("Import save", place(1))).then_some(Errand::ChooseFile));
        if ui.add(Node::button("Keys", place(2))) {
            self.page = Page::Keys(None);
        }
        if cx.system.can_fill_screen && ui.add(Node::button("Fullscreen", place(3))) {
            cx.errands.push(Errand::ToggleFullscreen);
        }
        if self.has_backup && ui.add(Node::button("Undo import", place(4))) {
            self.take_file(&cx.saves.text(BACKUP).unwrap_or_default(), true, cx);
        }
        let done = match (self.has_backup, tall) {
            (true, _) => place(5),
            (false, true) => buttons.row(2, 3, 4.0),
            (false, false) => place(4),
        };
        (ui.add(Node::primary("Done", done)) | ui.back()).then_some(Exit::Done)
    }
}

/// Says whether the question is over. If another tab has since given it more to lose, it is asked again.
fn accept(question: &mut Question, cx: &mut Context, ui: &mut Ui) -> bool {
    let games = catalogue::every_inside().expect("they were all there to check the file");
    let offer = Offer::new(question.offer.file.clone(), &games, cx).expect("the file has been checked");
    if !offer.loses_the_same_as(&question.offer) {
        (question.offer, question.page) = (offer, 0);
        cx.notices.push("Your saves have changed in another tab. Please look again.".to_owned());
        ui.refocus();
        return false;
    }
    let outcome = match (offer.accept(cx), question.is_undo) {
        (true, true) => "Your saves have been put back.",
        (true, false) => "The save is imported.",
        (false, _) => "Storage is blocked or full, so nothing was imported.",
    };
    cx.has_made_something = true;
    cx.notices.push(outcome.to_owned());
    cx.reload_settings();
    true
}

fn sound(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut music_volume, mut effects_volume, mut muted, .. } = *cx.settings();
    if ui.slider("Music volume", area.cut_top(TOUCH, GAP), 0, &mut music_volume) {
        cx.change_settings(|settings| settings.music_volume = music_volume);
    }
    if ui.slider("Effects volume", area.cut_top(TOUCH, GAP), 0, &mut effects_volume) {
        cx.change_settings(|settings| settings.effects_volume = effects_volume);
        cx.audio.play(FAIR.sound("press"));
    }
    if ui.checkbox("Mute", area.cut_top(TOUCH, GAP), &mut muted) {
        cx.change_settings(|settings| settings.muted = muted);
    }
}

fn assists(mut area: Rect, cx: &mut Context, ui: &mut Ui) {
    let Settings { mut game_speed, mut time_limits, .. } = *cx.settings();
    let mut reduced_motion = cx.reduced_motion();
    if ui.checkbox("Reduced motion", area.cut_top(TOUCH, GAP), &mut reduced_motion) {
        cx.change_settings(|settings| settings.reduced_motion = Some(reduced_motion));
    }
    if ui.slider("Game speed", area.cut_top(TOUCH, GAP), Settings::SLOWEST, &mut game_speed) {
        cx.change_settings(|settings| settings.game_speed = game_speed);
    }
    let mut row = area.cut_top(TOUCH, 0.0);
    let choices = row.cut_right(164.0, 0.0);
    ui.add(Node::text("Time limits", row, LABEL));
    ui.choice(
        choices,
        &[("1x", TimeLimits::Normal), ("3x", TimeLimits::Triple), ("Off", TimeLimits::Off)],
        &mut time_limits,
    );
    if time_limits != cx.settings().time_limits {
        cx.change_settings(|settings| settings.time_limits = time_limits);
    }
}
