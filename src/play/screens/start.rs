//! A game's start screen: its picture, one sentence and a large `Play`, with its own choices smaller.

use super::board::marked;
use super::common::{Edge, Pick, pause_corner, veil};
use crate::gfx::palette::{DUSK, GOLD, INK};
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::play::contract::{Caption, Medal, ModeInfo};
use crate::play::driver::About;
use crate::play::office::{MISSIONS_HEIGHT, ONE_MISSION_HEIGHT};
use crate::save::Entry;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING, NEWS, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const TITLE_HEIGHT: f32 = 48.0;
const RULES_HEIGHT: f32 = 42.0;
const INVITATION_HEIGHT: f32 = 42.0;
const PLAY_HEIGHT: f32 = 68.0;
const ICON: f32 = 48.0;
const COLUMN_WIDTH: f32 = 330.0;
const CARD_WIDTH: f32 = 100.0;
const CARD_HEIGHT: f32 = 88.0;
/// Upright, the missions take turns in one row if all three would leave the picture less than this.
const LEAST_PICTURE_HEIGHT: f32 = 300.0;

/// What the screen says of this visit.
pub struct Start {
    pub about: About,
    pub sentence: Text,
    /// The room for the mode's own choices, unless the occasion has made them.
    pub choices_height: Option<f32>,
    /// The modes to choose between, if there is a choice.
    pub modes: Vec<&'static ModeInfo>,
    /// The id of a later mode with no score yet, once the first has one.
    pub untried: Option<&'static str>,
    pub best: Option<Entry>,
    pub medal: Option<Medal>,
    pub seed: Option<u32>,
    /// The options, where the occasion has chosen them.
    pub options: Option<Caption>,
    pub invitation: Option<Text>,
    pub has_ghost: bool,
    /// Without one there are no missions, and nowhere to leave for.
    pub has_fair: bool,
}

struct Areas {
    /// From the title down to `Play`.
    column: Rect,
    /// What is left for the game's picture.
    cover: Rect,
    cards: Rect,
    missions: Rect,
}

impl Start {
    fn areas(&self, screen: Rect) -> Areas {
        let invitation = if self.invitation.is_some() { INVITATION_HEIGHT } else { 0.0 };
        let choices = self.choices_height.unwrap_or(0.0);
        let height = TITLE_HEIGHT + RULES_HEIGHT + invitation + choices + PLAY_HEIGHT + 2.0 * GAP;
        let cards_height = if self.modes.len() > 1 { CARD_HEIGHT } else { 0.0 };
        let mut cover = screen.inset(GAP);
        let (mut column, spare) = if screen.is_tall() {
            cover.cut_bottom(screen.h * 0.01, 0.0);
            (
                cover.centred(COLUMN_WIDTH + 20.0, cover.h),
                cover.h - height - cards_height - LEAST_PICTURE_HEIGHT,
            )
        } else {
            cover = cover.centred(820.0, 520.0);
            (cover.cut_right(COLUMN_WIDTH, GAP), cover.h - height)
        };
        let missions_height = match self.has_fair {
            true if spare >= MISSIONS_HEIGHT + GAP => MISSIONS_HEIGHT,
            true => ONE_MISSION_HEIGHT,
            false => 0.0,
        };
        let whole = height + GAP + missions_height;
        let missions = if screen.is_tall() {
            cover.cut_bottom(whole, 0.0);
            column = column.cut_bottom(whole, 0.0);
            column.cut_bottom(missions_height, GAP)
        } else if whole <= column.h {
            column = column.centred(column.w, whole);
            column.cut_bottom(missions_height, GAP)
        } else {
            column = column.centred(column.w, height);
            // It is narrower there, and may need a third line.
            cover.cut_bottom(missions_height + 12.0, GAP)
        };
        let cards = cover.cut_bottom(cards_height, 0.0);
        Areas { column, cover, cards, missions }
    }

    pub fn room_for_missions(&self, screen: Rect) -> Rect {
        self.areas(screen).missions
    }

    /// `picture` fills the screen, around the room that it is given.
    pub fn draw(&self, gfx: &mut Gfx, picture: impl FnOnce(Rect, &mut Gfx)) {
        let Areas { column, cover, .. } = self.areas(gfx.screen());
        picture(cover, gfx);
        if gfx.screen().is_tall() {
            veil(Edge::Below(column.y - 30.0), 80.0, gfx);
        } else {
            veil(Edge::RightOf(column.x - 70.0), 100.0, gfx);
        }
    }

    /// `choices` declares the mode's own choices in the room that it is given.
    pub fn screen(self, ui: &mut Ui, choices: &mut dyn FnMut(Rect, &mut Ui)) -> Option<Pick> {
        let About { game, mode, .. } = self.about;
        let Areas { mut column, cover, cards, .. } = self.areas(ui.screen());
        let name = (game.name)();
        ui.title(name.clone());
        let style = HEADING.size(42.0).outlined(4.0).shrunk_to(&name, column.w - GAP);
        ui.add(Node::caption(name, column.cut_top(TITLE_HEIGHT, 0.0), style));
        let rules = column.cut_top(RULES_HEIGHT, 0.0);
        ui.add(Node::text(self.sentence.clone(), rules, BODY.outlined(2.0)));
        ui.add(Node::described((mode.controls)(ui), rules).id("controls"));
        if let Some(invitation) = self.invitation.clone() {
            ui.add(Node::text(
                invitation,
                column.cut_top(INVITATION_HEIGHT, 0.0),
                BODY.size(15.0).color(GOLD),
            ));
        }
        column.cut_top(GAP, 0.0);
        let mut row = column.cut_bottom(PLAY_HEIGHT, GAP);
        if self.choices_height.is_some() {
            choices(column, ui);
        }
        let card = self.cards(cards, ui);
        let ghost = self.has_ghost.then(|| {
            let rect = { cover }.cut_bottom(TOUCH, 0.0).centred(200.0, TOUCH);
            (Node::button(text!(play::race_your_ghost), rect).sign(&icons::GHOST), Pick::RaceGhost)
        });
        let left = row.cut_left(ICON, GAP).centred(ICON, ICON);
        let right = row.cut_right(ICON, GAP).centred(ICON, ICON);
        let pick = ui.pick(ghost.into_iter().chain([
            (Node::icon(text!(board::top_ten), &icons::TROPHY, left), Pick::TopTen),
            (Node::primary(text!(play::play), row).sign(&icons::PLAY).pulsing(true), Pick::Play),
            (Node::icon(text!(common::settings), &icons::SETTINGS, right), Pick::Settings),
        ]));
        let leave = Node::icon(text!(common::leave), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH));
        let leaves = self.has_fair && (ui.add(leave) | ui.shortcut(Action::Back));
        self.badges(cover, ui);
        pick.or(card).or(leaves.then_some(Pick::Leave))
    }

    fn cards(&self, room: Rect, ui: &mut Ui) -> Option<Pick> {
        let count = self.modes.len();
        let row = room.centred(CARD_WIDTH * count as f32, CARD_HEIGHT);
        let mut pick = None;
        for (index, mode) in self.modes.iter().enumerate().filter(|_| count > 1) {
            let on = mode.id == self.about.mode.id;
            let look = Look::Tile(if on { self.about.game.color } else { DUSK });
            let card = Node::new(Role::Choice { on }, (mode.name)(), row.column(index, count, GAP), look);
            let place = card.rect;
            if ui.picture_tile(card, mode.emblem) {
                pick = Some(Pick::Mode(mode.id));
            }
            if !on && self.untried == Some(mode.id) {
                new_tag(place, ui);
            }
        }
        pick
    }

    fn badges(&self, cover: Rect, ui: &mut Ui) {
        let right_edge =
            if ui.screen().is_tall() { pause_corner(ui.screen()).right() } else { cover.right() };
        let badges = [
            self.best.as_ref().map(|best| reading(&text!(common::best), marked(best.score, best.assisted))),
            self.seed.map(|seed| reading(&text!(play::seed), seed)),
            self.options.as_ref().map(|options| reading(&options.name, &options.value)),
        ];
        for (row, words) in badges.into_iter().flatten().enumerate() {
            let style = READING.size(16.0);
            let width = style.width(&words) + 24.0;
            let rect = Rect::new(right_edge - width, cover.y + 6.0 + 36.0 * row as f32, width, 30.0);
            ui.add(Node::new(Role::Text, words, rect, Look::Badge(style)));
            if let Some(medal) = self.medal.filter(|_| row == 0) {
                let place = Rect::new(rect.x - 28.0, rect.y - 2.0, 34.0, 34.0);
                ui.add(Node::art(medal.badge(), place));
                ui.add(Node::reading(text!(medal::label), medal.name(), place, Look::Unpainted));
            }
        }
    }
}

/// On the top right corner of a card.
fn new_tag(card: Rect, ui: &mut Ui) {
    let (words, style) = (text!(play::new), READING.size(15.0).color(INK));
    let width = style.width(&words) + 14.0;
    let tag = Rect::new(card.right() + 8.0 - width, card.y - 8.0, width, 20.0);
    ui.add(Node::picture(tag.inset(-2.0), Look::Plate(INK)));
    ui.add(Node::picture(tag, Look::Plate(NEWS)));
    ui.add(Node::caption(words, tag, style));
}
