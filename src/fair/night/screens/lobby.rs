//! The first screen: pick faces and play. The daily show has one of its own, with nothing to pick.

use super::party::{self, FACES_HEIGHT};
use super::ring::{self, Gesture};
use super::{BUTTON, Pick, halves, marks};
use crate::fair::night::invitation::Invitation;
use crate::fair::night::record::{GuestBook, Try};
use crate::gfx::palette::LAMPLIGHT;
use crate::gfx::{Gfx, Rect, Sprite, sprite, vec2};
use crate::input::Action;
use crate::play::{pause_corner, short_name};
use crate::scene::date_of_day;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, HEADING, TOUCH};
use crate::ui::{Layout, Node, Ui, icons};

static EAR: Sprite = sprite!("night/ear");

const HEIGHT: f32 = FACES_HEIGHT + 2.0 * TOUCH + BUTTON + 3.0 * GAP;

pub struct Choices {
    pub pick: Option<Pick>,
    pub face: Option<u8>,
    pub is_by_ear: bool,
}

struct Poster {
    title: Rect,
    ringmaster: Rect,
    speech: Rect,
}

impl Poster {
    fn new(screen: Rect) -> Self {
        let (mut area, _) = halves(screen, HEIGHT);
        area.cut_top(if screen.is_tall() && area.h < 330.0 { 38.0 } else { TOUCH + GAP }, 0.0);
        let title = area.cut_top(46.0, 0.0);
        area.cut_bottom(if screen.is_tall() { 4.0 } else { 20.0 }, 0.0);
        area = area.cut_bottom(area.h.min(270.0), 0.0);
        let ringmaster = area.cut_left(0.48 * area.w, GAP);
        Self { title, ringmaster, speech: Rect { h: area.h.min(150.0), ..area } }
    }

    fn declare(title: Text, speech: Text, ui: &mut Ui) {
        let poster = Self::new(ui.screen());
        ui.title(title.clone());
        let style = HEADING.size(42.0).outlined(4.0).shrunk_to(&title, poster.title.w - GAP);
        ui.add(Node::caption(title, poster.title, style));
        ring::speech(speech, poster.speech, ui);
    }
}

pub fn draw(seconds: f32, gfx: &mut Gfx) {
    let place = Poster::new(gfx.screen()).ringmaster;
    ring::draw(vec2(place.center().x, place.bottom()), LAMPLIGHT, seconds, gfx);
    ring::ringmaster(Gesture::Calling, place, seconds, gfx);
}

fn leave(ui: &mut Ui) -> Option<Pick> {
    let back = Node::icon(text!(common::leave), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH));
    ui.pick([(back, Pick::Leave)]).or(ui.shortcut(Action::Back).then_some(Pick::Leave))
}

pub fn screen(playing: &[u8], book: &GuestBook, ui: &mut Ui) -> Choices {
    let speech = match playing.len() {
        0 => text!(night::pick_a_face),
        1 => text!(night::rules_alone),
        count => text!(night::rules, count),
    };
    Poster::declare(text!(night::name), speech, ui);
    let (_, mut area) = halves(ui.screen(), HEIGHT);
    let face = party::faces(playing, book, area.cut_top(FACES_HEIGHT, GAP), ui);
    let options = area.cut_top(TOUCH, GAP);
    let mut row = area.cut_top(BUTTON, GAP);
    let [left, right] =
        [row.cut_left(48.0, GAP), row.cut_right(48.0, GAP)].map(|place| place.centred(48.0, 48.0));
    let names = Node::button(text!(night::names), options.column(0, 2, 2.0 * GAP)).sign(&icons::PERSON);
    let names = ui.pick([(names.enabled(!playing.is_empty()), Pick::Names)]);
    let mut is_by_ear = book.is_by_ear;
    let mut by_ear = options.column(1, 2, 2.0 * GAP);
    ui.add(Node::art(&EAR, by_ear.cut_left(24.0, 6.0)));
    ui.checkbox(text!(night::by_ear), by_ear, &mut is_by_ear);
    let play = Node::primary(text!(play::play), row).sign(&icons::PLAY);
    let pick = ui.pick([
        (Node::icon(text!(board::top_ten), &icons::TROPHY, left), Pick::TopTen),
        (play.enabled(!playing.is_empty()).pulsing(!playing.is_empty()), Pick::Go),
        (Node::icon(text!(common::settings), &icons::SETTINGS, right), Pick::Settings),
        (Node::button(text!(night::show), area.centred(220.0, TOUCH)).sign(&icons::STAR), Pick::Show),
    ]);
    Choices { pick: pick.or(names).or(leave(ui)), face, is_by_ear }
}

/// `first` is the player's own first try at that day's show, if they have had it.
pub fn show(day: u32, first: Option<Try>, friend: Option<&Invitation>, ui: &mut Ui) -> Option<Pick> {
    let speech = if first.is_some() { text!(night::show_again) } else { text!(night::show_rules) };
    Poster::declare(text!(night::show), speech, ui);
    let (_, area) = halves(ui.screen(), HEIGHT);
    let rows = 1 + usize::from(friend.is_some());
    let mut area = area.centred(area.w, 30.0 + rows as f32 * (marks::HEIGHT + GAP) + BUTTON + GAP);
    ui.add(Node::text(date_of_day(day), area.cut_top(30.0, 0.0), BODY.size(18.0).outlined(2.0)).id("date"));
    let tries = friend.map(|friend| (short_name(&friend.name), friend.attempt));
    for (row, (name, attempt)) in
        tries.into_iter().chain(first.map(|first| (text!(night::first_try), first))).enumerate()
    {
        marks::declare(name, attempt, row, area.cut_top(marks::HEIGHT, GAP), ui);
    }
    if first.is_none() {
        marks::declare_to_come(area.cut_top(marks::HEIGHT, GAP), ui);
    }
    let mut row = area.cut_bottom(BUTTON, 0.0);
    let share = first.map(|_| {
        Node::icon(text!(common::share), &icons::SHARE, row.cut_right(48.0, GAP).centred(48.0, 48.0))
    });
    let play = Node::primary(text!(play::play), row.centred(220.0, BUTTON)).sign(&icons::PLAY).pulsing(true);
    let mut corner = pause_corner(ui.screen());
    if !ui.screen().is_tall() {
        corner.x = 2.0 * GAP + TOUCH;
    }
    let settings = Node::icon(text!(common::settings), &icons::SETTINGS, corner);
    let pick = ui.pick(
        [(play, Pick::Go)]
            .into_iter()
            .chain(share.map(|share| (share, Pick::Share)))
            .chain([(settings, Pick::Settings)]),
    );
    pick.or(leave(ui))
}
