//! What a scene can ask about this frame's input, beyond which node was activated.

use super::interaction::Intent;
use super::{Stroke, Ui, node};
use crate::gfx::{Rect, Vec2};
use crate::input::{self, Action, Pointer};
use crate::save::Key;
use crate::text::{Text, text};

pub fn key_name(key: Key) -> Text {
    if key.is_letter() { Text::verbatim(key.name()) } else { text!(keys::name[key.name()]) }
}

impl Ui {
    /// Says that this screen is one of action: arrows and Space play the game, and no widget has the
    /// focus until Tab gives it one.
    pub fn in_action(&mut self) {
        self.interaction.in_action = !self.spectating;
    }

    /// Whether `action` is down, or was pressed and let go within this frame.
    pub fn is_on(&self, action: Action) -> bool {
        self.is_held(action) || self.shortcut(action)
    }

    /// Of two opposite directions, the one that was pressed last, as -1 or 1. With neither, 0.
    pub fn axis(&self, less: Action, more: Action) -> f32 {
        let mut pressed = self.interaction.held.iter().chain(self.shortcuts());
        pressed
            .rfind(|action| [less, more].contains(action))
            .map_or(0.0, |last| if *last == less { -1.0 } else { 1.0 })
    }

    /// Whether `action` was pressed and no widget took it.
    pub fn shortcut(&self, action: Action) -> bool {
        self.interaction.shortcuts.contains(&action)
    }

    /// Says that this screen is a panel which Back closes, the browser's too, and whether it has just been pressed.
    pub fn back(&mut self) -> bool {
        self.is_panel = true;
        self.interaction.shortcuts.extract_if(.., |action| *action == Action::Back).count() > 0
    }

    /// Whether the latest press was the second of a double tap. The guard lets that through where it means the same.
    pub fn is_double_press(&self) -> bool {
        self.interaction.guard.is_double_press()
    }

    /// Whether Enter has just been pressed in the field with this label.
    pub fn submitted(&self, label: &Text) -> bool {
        self.interaction.intents(label.id()).any(|intent| *intent == Intent::Submit)
    }

    /// Whether any key, button or pointer has just gone down, whatever it meant. A stray repeat does not count.
    pub fn any_press(&self) -> bool {
        self.interaction.has_press
    }

    /// Every action pressed that no widget took, in order.
    pub fn shortcuts(&self) -> &[Action] {
        &self.interaction.shortcuts
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.interaction.held.contains(&action)
    }

    /// Which of the nodes made by [`Node::numbered`] were activated, in the order that they were.
    pub fn activated(&self, kind: &str) -> Vec<usize> {
        self.interaction.activations().filter_map(|id| node::number(id, kind)).collect()
    }

    /// Which of them has the focus.
    pub fn focused_number(&self, kind: &str) -> Option<usize> {
        node::number(self.interaction.focus.as_ref()?, kind)
    }

    /// Puts the focus back on the screen's first choice.
    pub fn focus_on_first_choice(&mut self) {
        self.interaction.focus = None;
    }

    pub fn focus_on(&mut self, kind: &str, number: usize) {
        self.interaction.focus = Some(node::numbered(kind, number));
    }

    /// All that the pointers did in this frame, for drags and strokes.
    pub fn pointers(&self) -> &[Pointer] {
        &self.interaction.pointers
    }

    pub fn is_down(&self, pointer: u64) -> bool {
        self.interaction.down.iter().any(|(id, _)| *id == pointer)
    }

    /// Whether one of those nodes is being pointed at, or is showing the focus.
    pub fn is_heeded(&self, kind: &str, number: usize) -> bool {
        self.feel(&node::numbered(kind, number)).attention > 0.5
    }

    /// What the action key and the pointers did in this frame, clear of every widget that is not instant.
    pub fn strokes(&self) -> &[Stroke] {
        &self.interaction.strokes.all
    }

    /// Whether a pointer went down clear of every widget.
    pub fn pressed_elsewhere(&self) -> bool {
        !self.taps().is_empty()
    }

    /// Where pointers went down in this frame, clear of every widget.
    pub fn taps(&self) -> &[Vec2] {
        &self.interaction.taps
    }

    /// Where the latest pointer to go down clear of every widget is, for as long as it stays down.
    pub fn held_at(&self) -> Option<Vec2> {
        let held = self.interaction.down.iter().rfind(|(id, _)| !self.interaction.is_gripping(*id));
        held.map(|(_, at)| *at).or(self.taps().last().copied())
    }

    /// Whether any pointer is down in `area`, wherever it began, so that a thumb can roll between buttons.
    pub fn is_pressing(&self, area: Rect) -> bool {
        self.interaction.down.iter().any(|(_, at)| area.contains(*at))
    }

    /// The name of the key that the player has chosen for an action, for a prompt to give.
    pub fn key(&self, action: Action) -> Text {
        input::key_for(action, &self.keys).map(key_name).unwrap_or_default()
    }

    /// The same for the four directions together.
    pub fn arrows(&self) -> Text {
        if self.keys.has_usual_arrows() {
            return text!(keys::arrows);
        }
        let [up, left, down, right] =
            [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| self.key(action));
        text!(keys::four, up, left, down, right)
    }

    /// Says that the next key pressed is being chosen, and means nothing else.
    pub fn await_key(&mut self) {
        self.interaction.awaits_key = true;
    }

    /// For telling several players apart.
    pub fn keys_pressed(&self) -> &[Key] {
        &self.interaction.keys
    }

    pub fn pads_pressed(&self) -> &[usize] {
        &self.interaction.pads
    }

    pub fn chosen_key(&self) -> Option<Key> {
        self.interaction.chosen_key
    }

    /// Where the mouse is, if that is what the player is steering with.
    pub fn mouse(&self) -> Option<Vec2> {
        self.interaction.mouse.filter(|_| self.interaction.steers_by_mouse)
    }
}
