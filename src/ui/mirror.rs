//! Describes the screen to the page, where `web/mirror.js` keeps real elements over the canvas.

use serde::Serialize;

use super::{Role, Ui};

/// The least time between two changes to a running value.
const RUNNING_SECONDS: f32 = 0.25;

#[derive(PartialEq, Serialize)]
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

#[derive(Default, PartialEq, Serialize)]
struct Page {
    title: String,
    focus: Option<String>,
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
        let elements = ui.nodes.iter().filter(|node| node.role != Role::Picture).map(|node| {
            let held = self
                .shown
                .elements
                .iter()
                .find(|shown| node.running && !running_may_change && shown.id == node.id);
            Element {
                id: node.id.clone(),
                role: node.role.clone(),
                label: held.map_or(&node.label, |shown| &shown.label).clone(),
                value: node.value.clone(),
                enabled: node.enabled,
                rect: [node.rect.x, node.rect.y, node.rect.w, node.rect.h]
                    .map(|units| (units * zoom).round() as i32),
            }
        });
        let mut page = Page {
            title: ui.title.clone(),
            focus: ui.interaction.focus.clone(),
            zoom: (zoom * 100.0) as u32,
            elements: elements.collect(),
            announcements: ui.announcements.clone(),
        };
        let json = (page != self.shown).then(|| serde_json::to_string(&page).expect("a page is plain data"));
        // They are said once, and their going is no change.
        page.announcements.clear();
        self.shown = page;
        json
    }
}
