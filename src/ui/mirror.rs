//! Describes the screen to the page, where `web/mirror.js` keeps real elements over the canvas.

use serde::Serialize;

use super::{Node, Role, Ui};

/// The least time between two changes to a running value. Each costs the page a layout.
const RUNNING_SECONDS: f32 = 0.5;

#[derive(Serialize)]
struct Element {
    id: String,
    #[serde(flatten)]
    role: Role,
    label: String,
    value: String,
    enabled: bool,
    /// Left, top, width and height in CSS pixels.
    rect: [i32; 4],
}

#[derive(Default, Serialize)]
struct Page {
    title: String,
    focus: Option<String>,
    /// Whether keys play the game.
    in_action: bool,
    /// Percent.
    zoom: u32,
    elements: Vec<Element>,
    announcements: Vec<String>,
}

#[derive(Default)]
pub struct Mirror {
    shown: Page,
    since_running: f32,
}

impl Mirror {
    /// The page as JSON, if it has changed. `zoom` is CSS pixels to the layout unit.
    pub fn update(&mut self, ui: &Ui, zoom: f32, seconds: f32) -> Option<String> {
        self.since_running += seconds;
        let running_may_change = self.since_running >= RUNNING_SECONDS;
        if running_may_change {
            self.since_running = 0.0;
        }
        if self.is_up_to_date(ui, zoom, running_may_change) {
            return None;
        }
        let elements = ui.nodes.iter().filter(|node| node.role != Role::Picture).map(|node| {
            let held = self
                .shown
                .elements
                .iter()
                .find(|shown| node.running && !running_may_change && shown.id == node.id);
            Element {
                id: node.id.clone(),
                role: node.role.clone(),
                label: held.map_or(node.label.as_str(), |shown| &shown.label).to_owned(),
                value: node.value.clone(),
                enabled: node.enabled,
                rect: css_rect(node, zoom),
            }
        });
        self.shown = Page {
            title: ui.title.to_string(),
            focus: ui.interaction.focus.clone(),
            in_action: ui.interaction.in_action,
            zoom: (zoom * 100.0) as u32,
            elements: elements.collect(),
            announcements: ui.announcements.iter().map(|words| words.to_string()).collect(),
        };
        Some(serde_json::to_string(&self.shown).expect("a page is plain data"))
    }

    /// It usually is, and finding that out allocates nothing.
    fn is_up_to_date(&self, ui: &Ui, zoom: f32, running_may_change: bool) -> bool {
        let Page { title, focus, in_action, zoom: percent, elements, .. } = &self.shown;
        let mut shown = elements.iter();
        let mut matches = |node: &Node| {
            shown.next().is_some_and(|element| {
                (&element.id, &element.role, &element.value, element.enabled)
                    == (&node.id, &node.role, &node.value, node.enabled)
                    && element.rect == css_rect(node, zoom)
                    && (element.label == *node.label || node.running && !running_may_change)
            })
        };
        (title.as_str(), focus, *percent) == (ui.title.as_str(), &ui.interaction.focus, (zoom * 100.0) as u32)
            && *in_action == ui.interaction.in_action
            && ui.announcements.is_empty()
            && ui.nodes.iter().filter(|node| node.role != Role::Picture).all(&mut matches)
            && shown.next().is_none()
    }
}

fn css_rect(node: &Node, zoom: f32) -> [i32; 4] {
    [node.rect.x, node.rect.y, node.rect.w, node.rect.h].map(|units| (units * zoom).round() as i32)
}
