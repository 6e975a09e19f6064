//! Widgets that edit a value, and the panel that most screens stand on.

use super::interaction::Intent;
use super::name::{edited, without_last_character};
use super::theme::{AWNING, BODY, GAP, HEADING, LABEL, PADDING, READING, SMALL};
use super::{Layout, Look, Node, Role, Ui, paint};
use crate::gfx::palette::CREAM;
use crate::gfx::{Align, Color, Rect, Sprite};
use crate::text::{Text, text};

const SLIDER_STEP: u32 = 10;
const HEADING_HEIGHT: f32 = 36.0;

impl Ui {
    /// Adds a panel under the screen's title, and returns the room left on it.
    pub fn panel(&mut self, title: Text, mut area: Rect, color: Color) -> Rect {
        self.title(title.clone());
        self.add(Node::picture(area, Look::Panel(color)));
        area.cut_top(AWNING - PADDING, 0.0);
        let mut inside = area.inset(PADDING);
        let style = HEADING.shrunk_to(&title, inside.w);
        self.add(Node::caption(title, inside.cut_top(HEADING_HEIGHT, 2.0), style));
        inside
    }

    /// A panel in the middle of the dimmed screen, with this much room on it if the screen allows.
    pub fn dialog(&mut self, title: Text, width: f32, height: f32, color: Color) -> Rect {
        self.add(Node::picture(self.screen, Look::Shade));
        self.panel(
            title,
            self.screen.inset(6.0).centred(width + 2.0 * PADDING, Self::panel_height(height)),
            color,
        )
    }

    /// The height of a panel that has `room` on it.
    pub fn panel_height(room: f32) -> f32 {
        room + AWNING + HEADING_HEIGHT + 2.0 + PADDING
    }

    /// Adds every button, and gives back the value beside the one that was activated.
    pub fn pick<T>(&mut self, buttons: impl IntoIterator<Item = (Node, T)>) -> Option<T> {
        let mut picked = None;
        for (node, value) in buttons {
            if self.add(node) {
                picked = Some(value);
            }
        }
        picked
    }

    /// Adds a node that looks like a tile, with a picture over its label. Says whether it has just been pressed.
    pub fn picture_tile(&mut self, tile: Node, picture: &'static Sprite) -> bool {
        let label = tile.label.clone();
        let mut face = Rect { h: tile.rect.h - 4.0, ..tile.rect }.inset(3.0);
        let opacity = if tile.enabled { 1.0 } else { 0.45 };
        let is_pressed = self.add(tile);
        let words = face.cut_bottom(18.0, 0.0);
        self.add(Node::art(picture, face.inset(2.0)).fade(opacity));
        self.add(
            Node::caption(label.clone(), words, READING.size(17.0).outlined(2.0).shrunk_to(&label, words.w))
                .fade(opacity),
        );
        is_pressed
    }

    /// A row of buttons, of which the one for `chosen` is on.
    pub fn choice<T: Copy + PartialEq>(&mut self, area: Rect, options: &[(Text, T)], chosen: &mut T) {
        for (index, (label, option)) in options.iter().cloned().enumerate() {
            let rect = area.column(index, options.len(), GAP / 2.0);
            if self.add(Node::new(Role::Choice { on: option == *chosen }, label, rect, Look::Plain)) {
                *chosen = option;
            }
        }
    }

    /// Says whether the player has just changed it.
    pub fn checkbox(&mut self, label: Text, area: Rect, on: &mut bool) -> bool {
        let toggled = self
            .interaction
            .intents(&self.free_id(&label))
            .filter(|intent| **intent == Intent::Activate)
            .count()
            % 2
            == 1;
        *on ^= toggled;
        self.add(Node::new(Role::Checkbox { on: *on }, label, area, Look::Plain));
        toggled
    }

    /// A slider from `least` to 100 percent. Says whether the player has just changed it.
    pub fn slider(&mut self, label: Text, area: Rect, least: u32, percent: &mut u32) -> bool {
        let before = *percent;
        let step = SLIDER_STEP as f32;
        let track = paint::slider_track(area);
        for intent in self.interaction.intents(&self.free_id(&label)) {
            let wanted = match intent {
                Intent::Nudge(steps) => *percent as f32 + *steps as f32 * step,
                Intent::Slide(to) => least as f32 + (to.x - track.x) / track.w * (100 - least) as f32,
                Intent::Set(text) => text.parse().unwrap_or(*percent) as f32,
                _ => continue,
            };
            *percent = (((wanted / step).round() * step) as u32).clamp(least, 100);
        }
        let role = Role::Slider { least, step: SLIDER_STEP };
        self.add(Node { value: percent.to_string(), ..Node::new(role, label, area, Look::Plain) });
        // The mirror's slider already gives its own value.
        self.add(Node::caption(
            text!(common::percent, percent = *percent),
            Rect { h: 20.0, ..area },
            LABEL.align(Align::Right),
        ));
        *percent != before
    }

    /// A field for a name. Says whether the player has just changed it.
    pub fn name_field(&mut self, label: Text, area: Rect, name: &mut String) -> bool {
        let before = name.clone();
        for intent in self.interaction.intents(&self.free_id(&label)) {
            let wanted = match intent {
                Intent::Set(text) => text.clone(),
                Intent::Type(letter) => format!("{name}{letter}"),
                Intent::Erase => without_last_character(name).to_owned(),
                _ => continue,
            };
            (*name, self.complaint) = edited(name, &wanted);
        }
        self.add(Node { value: name.clone(), ..Node::new(Role::Field, label, area, Look::Plain) });
        *name != before
    }

    /// A passing message over play, on a badge just large enough, at the top of `room`.
    pub fn message(&mut self, words: Text, color: Color, mut room: Rect) {
        let style = BODY.size(15.0).color(color);
        let width = (style.width(&words) + 24.0).min(room.w);
        let height = style.wrap(&words, width - 12.0).len() as f32 * style.line_height() + 12.0;
        let strip = room.cut_top(height, 0.0);
        self.add(
            Node::new(Role::Text, words, strip.centred(width, height), Look::Badge(style)).id("message"),
        );
    }

    /// The one big number of a run. The mirror gives it with its name.
    pub fn big_number(&mut self, name: Text, value: u32, area: Rect, is_running: bool) {
        let digits = Text::verbatim(value);
        let style = HEADING.size(area.h.round()).color(CREAM).outlined(4.0).shrunk_to(&digits, area.w - GAP);
        self.add(Node { running: is_running, ..Node::reading(name, value, area, Look::Unpainted) });
        self.add(Node::caption(digits, area, style));
    }

    /// Small words at each end of a chart's axis.
    pub fn axis_labels(&mut self, area: Rect, start: Text, end: Text) {
        self.add(Node::caption(start, area, SMALL.align(Align::Left)));
        self.add(Node::caption(end, area, SMALL.align(Align::Right)));
    }

    /// Why the last thing typed into a field was not taken whole.
    pub fn complaint(&self) -> Option<Text> {
        self.complaint.clone()
    }
}
