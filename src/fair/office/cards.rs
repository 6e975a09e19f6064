//! The open missions as cards: all three where there is room, and otherwise one at a time.

use crate::fair::ticket::TICKET;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK, LILAC};
use crate::gfx::{Align, Color, Gfx, Rect};
use crate::play::ModeInfo;
use crate::play::office::MISSIONS_HEIGHT;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const GAP: f32 = 4.0;
const TURN_SECONDS: f32 = 4.0;
const DONE: Color = Color::from_hex(0x27733f);
const PLATE: Color = Color::from_hex(0x3d2985);

pub struct Card {
    pub words: Text,
    pub mode: &'static ModeInfo,
    /// What keeps it from advancing now, such as the name of the mode that it is for.
    pub condition: Option<Text>,
    pub progress: u32,
    pub goal: u32,
    pub tickets: u32,
}

#[derive(Default)]
pub struct Cards {
    /// Where they take turns, the one that the player has turned to.
    turned_to: Option<usize>,
    /// On the results, where they turn by themselves.
    seconds: f32,
}

impl Cards {
    /// Gives the place of any that the player asks to swap.
    pub fn with_swaps(&mut self, cards: &[Card], mut area: Rect, ui: &mut Ui) -> Option<usize> {
        let buttons = area.cut_right(TOUCH, GAP);
        let mut swapped = None;
        for (row, (place, rect)) in self.show(cards, area, true, ui).into_iter().enumerate() {
            let card = &cards[place];
            let rect = Rect { x: buttons.x, w: TOUCH, ..rect }.centred(TOUCH, TOUCH);
            let label = text!(missions::swap, mission = card.words);
            let button = Node::new(Role::Button, label, rect, Look::Thumb(DUSK, &icons::SWAP));
            if !card.is_done() && ui.add(button.numbered("swap", row)) {
                swapped = Some(place);
                self.turned_to = swapped;
            }
        }
        swapped
    }

    pub fn as_results(&mut self, cards: &[Card], area: Rect, seconds: f32, ui: &mut Ui) {
        self.seconds += seconds;
        self.turned_to = Some((first_to_show(cards) + (self.seconds / TURN_SECONDS) as usize) % cards.len());
        self.show(cards, area, false, ui);
    }

    /// Gives the place of each card that is showing, and where it is.
    fn show(&mut self, cards: &[Card], area: Rect, has_buttons: bool, ui: &mut Ui) -> Vec<(usize, Rect)> {
        let row = |place| area.row(place, cards.len(), GAP);
        let shown = if area.h >= MISSIONS_HEIGHT {
            for (place, card) in cards.iter().enumerate() {
                ui.add(Node::picture(row(place), Look::Plate(card.color())));
                let bar = card.face(row(place), ui);
                ui.add(Node::picture(bar, Look::Own(paint_bar, card.share())));
            }
            (0..cards.len()).map(|place| (place, row(place))).collect()
        } else {
            vec![(self.one_at_a_time(cards, area, has_buttons, ui), area)]
        };
        for (place, card) in cards.iter().enumerate() {
            ui.add(Node::described(card.in_words(), row(place)).numbered("mission", place));
        }
        shown
    }

    /// The card has a bar for each of the three, and may be a button that turns to the next.
    fn one_at_a_time(&mut self, cards: &[Card], area: Rect, has_buttons: bool, ui: &mut Ui) -> usize {
        let shown = self.turned_to.unwrap_or_else(|| first_to_show(cards));
        ui.add(Node::picture(area, Look::Plate(cards[shown].color())));
        let mut face = area;
        if has_buttons {
            if ui.add(Node::new(Role::Button, text!(missions::next), area, Look::Cell)) {
                self.turned_to = Some((shown + 1) % cards.len());
            }
            ui.add(Node::icon_picture(
                &icons::CHEVRON,
                LILAC,
                face.cut_right(16.0, -4.0).centred(16.0, 16.0),
            ));
        }
        let bars = cards[shown].face(face, ui);
        for (place, card) in cards.iter().enumerate() {
            let bar = bars.column(place, cards.len(), 8.0);
            if place == shown {
                ui.add(Node::picture(bar.inset(-1.5), Look::Plate(CREAM)));
            }
            ui.add(Node::picture(bar, Look::Own(paint_bar, card.share())));
        }
        shown
    }
}

fn first_to_show(cards: &[Card]) -> usize {
    cards
        .iter()
        .position(Card::is_done)
        .or(cards.iter().position(|card| card.condition.is_none()))
        .unwrap_or(0)
}

impl Card {
    fn is_done(&self) -> bool {
        self.progress >= self.goal
    }

    fn share(&self) -> f32 {
        self.progress as f32 / self.goal as f32
    }

    fn color(&self) -> Color {
        if self.is_done() { DONE } else { PLATE }
    }

    fn title(&self) -> Text {
        self.condition
            .as_ref()
            .map_or_else(|| self.words.clone(), |condition| reading(condition, &self.words))
    }

    pub fn in_words(&self) -> Text {
        let (mission, count) = (self.title(), self.tickets);
        if self.is_done() {
            text!(missions::done, mission, count)
        } else {
            text!(missions::open, mission, count, progress = self.progress, goal = self.goal)
        }
    }

    /// Declares the picture, the words and the reward, and gives the room for a bar.
    fn face(&self, card: Rect, ui: &mut Ui) -> Rect {
        let mut inside = card.inset(2.0);
        let picture = inside.cut_left(30.0, 2.0).centred(26.0, 26.0);
        ui.add(match self.is_done() {
            true => Node::icon_picture(&icons::CHECK, CREAM, picture),
            false => Node::art(self.mode.emblem, picture),
        });
        self.reward(inside.cut_right(42.0, 2.0), ui);
        let bar = Rect { y: inside.bottom() - 5.0, h: 4.0, ..inside };
        inside.cut_bottom(5.0, 0.0);
        let style =
            BODY.size(14.0).align(Align::Left).color(if self.condition.is_none() { CREAM } else { LILAC });
        // Where the condition does not fit, the emblem and the colour must do.
        let words =
            Some(self.title()).filter(|title| style.fits(title, inside)).unwrap_or(self.words.clone());
        ui.add(Node::caption(words, inside, style));
        bar
    }

    fn reward(&self, mut area: Rect, ui: &mut Ui) {
        let style = READING.size(14.0);
        let fraction = text!(common::fraction, part = self.progress, whole = self.goal);
        if self.goal > 1 && !self.is_done() && style.width(&fraction) <= area.w {
            area = area.centred(area.w, 38.0);
            ui.add(Node::caption(fraction, area.cut_bottom(15.0, 0.0), style.color(GOLD)));
        }
        let ticket = area.centred(38.0, 23.0);
        ui.add(Node::art(&TICKET, ticket));
        ui.add(Node::caption(Text::verbatim(self.tickets), ticket, style.size(16.0).outlined(2.5)));
    }
}

fn paint_bar(node: &Node, share: f32, gfx: &mut Gfx) {
    gfx.rounded(node.rect, 2.0, INK);
    if share > 0.0 {
        gfx.rounded(Rect { w: (share * node.rect.w).max(4.0), ..node.rect }, 2.0, GOLD);
    }
}
