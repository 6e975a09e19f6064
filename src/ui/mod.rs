//! The one widget layer.
//!
//! Each frame a scene declares a flat list of [`Node`]s. Drawing, hit-testing, focus, the page
//! mirror and the tests all read that list. Input is matched against the list of the frame
//! before, which is the one that the player saw.

mod controls;
mod focus;
mod guard;
pub mod icons;
mod interaction;
mod layout;
mod mirror;
mod name;
mod node;
mod paint;
mod queries;
mod stack;
mod strokes;
pub mod theme;

pub use layout::Layout;
pub use mirror::Mirror;
pub use name::{printable, usable_name};
pub use node::{Look, Node, Role};
#[cfg(test)]
pub use paint::{Label, slider_label};
pub use queries::key_name;
pub use stack::Stack;
pub use strokes::Stroke;

use crate::audio::{Audio, FAIR};
use crate::gfx::{Gfx, Rect, ease};
use crate::input::{Device, Signal};
use crate::save::Keys;
use crate::text::Text;
use interaction::{Intent, Interaction};

/// How far a widget has eased towards being pointed at, and towards being held down.
#[derive(Clone, Copy, Default)]
pub struct Feel {
    pub attention: f32,
    pub press: f32,
}

pub struct Ui {
    screen: Rect,
    device: Device,
    title: Text,
    previous_title: Text,
    /// The name that this screen shares with others like it, and the one that the last screen had.
    series: Option<&'static str>,
    previous_series: Option<&'static str>,
    /// Whether Back closes this screen, and the ids of the titles of all such that are open, outermost first.
    is_panel: bool,
    panels: Vec<&'static str>,
    nodes: Vec<Node>,
    /// Seconds since the title last changed.
    age: f32,
    interaction: Interaction,
    feels: Vec<(String, Feel)>,
    announcements: Vec<Text>,
    /// Why the last thing typed was not taken, until the next is.
    complaint: Option<Text>,
    /// While set, a bot is playing: widgets are only pictures, and nothing is announced.
    pub spectating: bool,
    /// For prompts to name.
    pub keys: Keys,
}

impl Ui {
    pub fn new(device: Device) -> Self {
        Self {
            screen: Rect::default(),
            device,
            title: Text::default(),
            previous_title: Text::default(),
            series: None,
            previous_series: None,
            is_panel: false,
            panels: Vec::new(),
            nodes: Vec::new(),
            age: 0.0,
            interaction: Interaction::default(),
            feels: Vec::new(),
            announcements: Vec::new(),
            complaint: None,
            spectating: false,
            keys: Keys::default(),
        }
    }

    /// Works out what this frame's input means, and clears the list for the scene to fill.
    pub fn begin(&mut self, screen: Rect, signals: &[Signal], audio: &mut Audio) {
        // When a phone is turned, its controls move out from under the fingers.
        if std::mem::replace(&mut self.screen, screen).is_tall() != screen.is_tall() {
            self.interaction.release_all();
        }
        self.device = signals.iter().rev().find_map(Signal::device).unwrap_or(self.device);
        self.announcements.clear();
        self.interaction.read(signals, &self.nodes);
        for name in self.interaction.sounds(&self.nodes) {
            audio.play(FAIR.sound(name));
        }
        self.nodes.clear();
        self.previous_series = self.series.take();
        self.is_panel = false;
        self.interaction.in_action = false;
        self.interaction.awaits_key = false;
    }

    pub fn end(&mut self, seconds: f32) {
        self.age += seconds;
        if self.title != self.previous_title {
            self.previous_title.clone_from(&self.title);
            self.age = 0.0;
            self.complaint = None;
            self.interaction.let_go();
            if self.series.is_none() || self.series != self.previous_series {
                self.interaction.guard.note_new_screen();
            }
        }
        self.interaction.guard.end_frame(seconds);
        self.count_panels();
        self.interaction.settle(&self.nodes);
        let before = std::mem::take(&mut self.feels);
        for node in self.nodes.iter().filter(|node| node.role.is_control()) {
            let mut feel =
                before.iter().find(|(id, _)| *id == node.id).map_or(Feel::default(), |(_, feel)| *feel);
            let pointed_at = self.interaction.is_hovered(node) && self.device != Device::Touch;
            ease::chase(
                &mut feel.attention,
                f32::from(pointed_at || self.shows_focus_on(node)),
                0.15,
                seconds,
            );
            ease::chase(&mut feel.press, 0.0, 0.2, seconds);
            if self.interaction.is_held(node) {
                feel.press = 1.0;
            }
            self.feels.push((node.id.clone(), feel));
        }
    }

    fn count_panels(&mut self) {
        if !self.is_panel {
            return self.panels.clear();
        }
        match self.panels.iter().position(|id| *id == self.title.id()) {
            Some(place) => self.panels.truncate(place + 1),
            None => self.panels.push(self.title.id()),
        }
    }

    /// How many panels are open, one over another.
    pub fn panels(&self) -> usize {
        self.panels.len()
    }

    /// `over_panel` comes between the first panel and what is on it, or with no panel before everything.
    pub fn draw(&self, gfx: &mut Gfx, over_panel: impl FnOnce(&mut Gfx)) {
        let panel = self.nodes.iter().position(|node| matches!(node.look, Look::Panel(_)));
        let (back, front) = self.nodes.split_at(panel.map_or(0, |index| index + 1));
        let paint = |nodes: &[Node], gfx: &mut Gfx| {
            for node in nodes {
                paint::node(gfx, node, self.feel(&node.id), self.age);
            }
        };
        paint(back, gfx);
        over_panel(gfx);
        paint(front, gfx);
        if let Some(node) =
            self.focused().filter(|node| self.shows_focus_on(node) || node.role == Role::Field)
        {
            paint::focus(gfx, node);
        }
    }

    /// Names the screen. A new name sends the focus to the screen's first choice.
    pub fn title(&mut self, title: Text) {
        self.title = title;
    }

    /// Says that this screen is one of a series on which a press means the same, so that it can be hurried through.
    pub fn series(&mut self, name: &'static str) {
        self.series = Some(name);
    }

    /// Begins a new screen under the same title: the focus goes to its first choice, and nothing stays held.
    pub fn refocus(&mut self) {
        self.interaction.guard.note_new_screen();
        self.interaction.let_go();
    }

    /// Adds a node, and says whether the player has just activated it.
    pub fn add(&mut self, mut node: Node) -> bool {
        if self.spectating && node.role.is_control() {
            node.role = Role::Picture;
        }
        if node.role != Role::Picture && node.id == node.label.id() {
            node.id = self.free_id(&node.label);
        }
        let activated = node.accepts_input()
            && self.interaction.intents(&node.id).any(|intent| *intent == Intent::Activate);
        self.nodes.push(node);
        activated
    }

    /// The id for the next node with this label: that of its line, with a count if the screen has used it before.
    fn free_id(&self, label: &Text) -> String {
        let is_alike = |node: &&Node| node.role != Role::Picture && node.label.id() == label.id();
        match self.nodes.iter().filter(is_alike).count() {
            0 => label.id().to_owned(),
            earlier => format!("{}~{earlier}", label.id()),
        }
    }

    /// Says something to screen readers that the picture or the sound has just said.
    pub fn announce(&mut self, text: Text) {
        if !self.spectating {
            self.announcements.push(text);
        }
    }

    /// How many of the words and controls declared so far lie under `rect`.
    pub fn hidden_by(&self, rect: Rect) -> usize {
        let is_seen = |node: &&Node| {
            node.role.is_control() || !node.label.is_empty() && !matches!(node.look, Look::Unpainted)
        };
        self.nodes.iter().filter(is_seen).filter(|node| node.rect.overlaps(&rect)).count()
    }

    pub fn screen(&self) -> Rect {
        self.screen
    }

    /// The device that the player used last.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn feel(&self, id: &str) -> Feel {
        self.feels.iter().find(|(other, _)| other == id).map_or(Feel::default(), |(_, feel)| *feel)
    }

    pub fn focused(&self) -> Option<&Node> {
        self.interaction.focused(&self.nodes)
    }

    fn shows_focus_on(&self, node: &Node) -> bool {
        !self.device.is_pointer() && self.interaction.focus.as_ref() == Some(&node.id)
    }
}

#[cfg(test)]
impl Ui {
    /// Stands for the moment that a player takes to read a screen, in which no game time passes.
    pub fn pause_for_thought(&mut self) {
        self.interaction.guard.reset();
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn heading(&self) -> &Text {
        &self.title
    }

    pub fn announcements(&self) -> &[Text] {
        &self.announcements
    }

    /// All that this frame shows or announces through widgets.
    pub fn words_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let labels = self.nodes.iter_mut().map(|node| &mut node.label);
        labels.chain(&mut self.announcements)
    }
}
