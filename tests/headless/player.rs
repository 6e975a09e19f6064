//! Someone at the controls, who finds things by what they say.

use crate::app::App;
use crate::audio::Sound;
use crate::gfx::{Gfx, Rect, Sprite, Vec2, Viewport, vec2};
use crate::input::{Action, Contact, Device, Pointer, Press, Signal};
use crate::platform::{PageEvent, System};
use crate::route::Route;
use crate::save::tests::Memory;
use crate::scene::Picture;
use crate::text::{self, glossary, pseudo};
use crate::ui::{Node, Role};

/// What the mirror says while a first run holds still.
pub const WAITING: &str = "The game waits for any key or tap.";

pub struct Player {
    pub app: App,
    pub storage: Memory,
    pub viewport: Viewport,
    pub hertz: f32,
    pub heard: Vec<Sound>,
    pub announced: Vec<String>,
    /// Whether every screen that comes up is checked against the rules for layout.
    pub inspecting: bool,
    /// What the player has typed, and the names in their links. No catalogue has these.
    pub typed: Vec<String>,
    /// Unless this is set, a click that starts a first run is followed by a key that means nothing, to set it going.
    pub heeds_first_hold: bool,
    pub shared_picture: Option<Gfx>,
    heading: String,
    /// In another language, this frame's nodes before their labels were turned back into English.
    translated: Option<Vec<Node>>,
    undrawn_seconds: f32,
}

impl Player {
    pub fn open(route: &str) -> Self {
        Self::open_with(route, Memory::default(), System::default())
    }

    pub fn open_with(route: &str, storage: Memory, system: System) -> Self {
        Self::unstarted(route, storage, system, 1).started()
    }

    /// At a moment, in a time zone.
    pub fn open_at(route: &str, now: u32, utc_offset: fn(u32) -> i32) -> Self {
        let mut player = Self::unstarted(route, Memory::default(), System::default(), 1);
        player.app.cx.now = now;
        player.app.cx.utc_offset = utc_offset;
        player.started()
    }

    /// With luck of its own, as a real tab has.
    pub fn open_seeded(route: &str, storage: Memory, entropy: u32) -> Self {
        Self::unstarted(route, storage, System::default(), entropy).started()
    }

    fn started(mut self) -> Self {
        self.wait(0.5);
        self
    }

    fn unstarted(route: &str, storage: Memory, system: System, entropy: u32) -> Self {
        let mut app = App::new(route, Box::new(storage.clone()), system, entropy);
        app.art_is_ready = true;
        app.cx.utc_offset = |_| 0;
        let viewport = Viewport::new(vec2(1280.0, 720.0), 1.0);
        Self {
            app,
            storage,
            viewport,
            hertz: 60.0,
            heard: vec![],
            announced: vec![],
            inspecting: false,
            typed: names_in_link(route),
            heeds_first_hold: false,
            shared_picture: None,
            heading: String::new(),
            translated: None,
            undrawn_seconds: 0.0,
        }
    }

    /// With a save already stored for the game at `route`.
    pub fn with_save(route: &str, json: &str) -> Self {
        let storage = Memory::default();
        let game = route.trim_start_matches("#/").split(['/', '?']).next().unwrap();
        storage.put(&format!("sideshow.{game}"), json.as_bytes());
        Self::open_with(route, storage, System::default())
    }

    /// Closes the page and comes back to it at `route`.
    pub fn reopen(&self, route: &str) -> Self {
        Self::open_seeded(route, self.storage.clone(), self.storage.next_visit())
    }

    /// Returns to this tab from another.
    pub fn come_back(&mut self) {
        self.send(&[Signal::Page(PageEvent::StorageChanged)]);
    }

    pub fn go(&mut self, route: &str) {
        self.send(&[Signal::Page(PageEvent::Route(route.into()))]);
        self.wait(0.6);
    }

    #[track_caller]
    pub fn stored(&self, name: &str) -> serde_json::Value {
        serde_json::from_slice(&self.storage.get(&format!("sideshow.{name}")).expect("it is stored")).unwrap()
    }

    pub fn says(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    pub fn frame(&mut self, seconds: f32, signals: &[Signal]) {
        let before = self.heading().to_owned();
        for signal in signals {
            match signal {
                Signal::Page(PageEvent::Set(_, typed)) => self.typed.push(typed.clone()),
                Signal::Page(PageEvent::Route(route)) => self.typed.extend(names_in_link(route)),
                _ => {}
            }
        }
        self.app.cx.audio.tone = None;
        self.app.update(seconds, self.viewport, signals);
        self.heading = glossary::in_english(self.app.ui.heading());
        let has_changed = before != self.heading || !signals.is_empty();
        if pseudo::is_spoken() {
            // The scene's own words, such as points that float up, are there for about a second.
            self.undrawn_seconds += seconds;
            let is_drawn = has_changed || self.undrawn_seconds > 0.5;
            if is_drawn {
                self.undrawn_seconds = 0.0;
            }
            super::wording::check(self, is_drawn);
        }
        // So a test finds things by their English, whatever the language.
        self.translated = text::in_use().map(|_| self.app.ui.nodes().to_vec());
        if self.translated.is_some() {
            self.app.ui.words_mut().for_each(|words| *words = words.reworded(glossary::in_english(words)));
        }
        // A real shell would take a few frames over it.
        if let Some(picture) = self.app.take_picture() {
            self.shared_picture = Some(picture);
            self.app.cx.picture = Picture::Ready;
        }
        self.heard.append(&mut self.app.cx.audio.effects);
        self.announced.extend(self.app.ui.announcements().iter().map(|words| words.to_string()));
        if self.inspecting && has_changed {
            super::screens::inspect(self);
        }
    }

    /// Sends signals in no time at all, and lets the screen catch up.
    pub fn send(&mut self, signals: &[Signal]) {
        self.frame(0.0, signals);
        self.frame(0.0, &[]);
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * self.hertz).round() as u32 {
            self.frame(1.0 / self.hertz, &[]);
        }
    }

    /// Waits until one of `labels` is showing and enabled, and says which.
    #[track_caller]
    pub fn wait_for<'a>(&mut self, labels: &[&'a str]) -> &'a str {
        for _ in 0..(300.0 * self.hertz) as u32 {
            if let Some(label) = labels.iter().find(|label| self.find(label).is_some_and(|node| node.enabled))
            {
                return label;
            }
            self.frame(1.0 / self.hertz, &[]);
        }
        panic!("never saw {labels:?}, only {:?}", self.labels());
    }

    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// In the language that is being spoken.
    pub fn nodes_as_shown(&self) -> &[Node] {
        self.translated.as_deref().unwrap_or(self.app.ui.nodes())
    }

    /// What a screen reader would find.
    pub fn labels(&self) -> Vec<&str> {
        self.app
            .ui
            .nodes()
            .iter()
            .filter(|node| node.role != Role::Picture)
            .map(|node| node.label.as_str())
            .collect()
    }

    pub fn find(&self, label: &str) -> Option<&Node> {
        self.app.ui.nodes().iter().find(|node| node.label == label && node.role != Role::Picture)
    }

    #[track_caller]
    pub fn expect(&self, labels: &[&str]) {
        for label in labels {
            assert!(self.find(label).is_some(), "no {label:?} among {:?}", self.labels());
        }
    }

    /// The number in a HUD value such as `Score: 20`.
    #[track_caller]
    pub fn reading(&self, name: &str) -> u32 {
        let value = self.labels().into_iter().find_map(|label| label.strip_prefix(name)?.strip_prefix(": "));
        value
            .unwrap_or_else(|| panic!("no {name} among {:?}", self.labels()))
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn focus(&self) -> &str {
        &self.app.ui.focused().expect("something has the focus").label
    }

    pub fn sounds(&self) -> Vec<&str> {
        self.heard.iter().map(|sound| sound.name()).collect()
    }

    #[track_caller]
    pub fn centre(&self, label: &str) -> Vec2 {
        self.expect(&[label]);
        self.find(label).unwrap().rect.center()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.wait_for(&[label]);
        self.click_at(self.centre(label));
        if !self.heeds_first_hold && self.find(WAITING).is_some() {
            self.send(&[Signal::OtherPress]);
        }
    }

    #[track_caller]
    pub fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    /// From the results, and back to them.
    #[track_caller]
    pub fn enter_name(&mut self, name: &str) {
        self.click("Top ten");
        self.set("Your name", name);
        self.click("Back");
    }

    /// A click that is meant, however soon it comes after the last.
    pub fn click_at(&mut self, at: Vec2) {
        self.app.ui.pause_for_thought();
        self.tap_at(at);
    }

    /// A click that may be a stray repeat of the last.
    pub fn tap_at(&mut self, at: Vec2) {
        self.send(&[mouse(Contact::Down, at), mouse(Contact::Up, at)]);
    }

    pub fn press(&mut self, action: Action) {
        self.app.ui.pause_for_thought();
        self.send(&[key(action, false)]);
    }

    pub fn hold(&mut self, action: Action, seconds: f32) {
        self.press(action);
        self.wait(seconds);
        self.send(&[Signal::Release(action)]);
    }

    /// Gives a field or a slider a value, as the page would.
    pub fn set(&mut self, label: &str, value: &str) {
        self.wait_for(&[label]);
        self.send(&[Signal::Page(PageEvent::Set(self.id_of(label), value.into()))]);
    }

    /// What the page knows a widget by.
    #[track_caller]
    pub fn id_of(&self, label: &str) -> String {
        self.expect(&[label]);
        self.find(label).unwrap().id.clone()
    }

    /// Where the screen shows any of these sprites, in CSS pixels.
    pub fn sees(&mut self, sprites: &[Sprite]) -> Vec<Rect> {
        let zoom = self.viewport.zoom;
        let mut drawn = self.picture().sprites;
        drawn.retain(|(sprite, _)| sprites.iter().any(|wanted| wanted.0 == sprite.0));
        drawn.iter().map(|(_, at)| Rect::new(at.x * zoom, at.y * zoom, at.w * zoom, at.h * zoom)).collect()
    }

    pub fn picture(&mut self) -> Gfx {
        let mut gfx = Gfx::new();
        self.app.draw(&mut gfx);
        gfx
    }
}

/// The sender's, and any child's.
fn names_in_link(route: &str) -> Vec<String> {
    let Ok(Route::Challenge(link) | Route::Replay(link)) = Route::parse(route) else { return Vec::new() };
    vec![link.name, String::from_utf8_lossy(&link.extra).into_owned()]
}

pub fn mouse(contact: Contact, at: Vec2) -> Signal {
    Signal::Pointer(Pointer { id: 0, device: Device::Mouse, contact, at })
}

pub fn key(action: Action, repeat: bool) -> Signal {
    Signal::Press(Press { action, device: Device::Keyboard, repeat, types: false })
}

pub fn finger(id: u64, contact: Contact, at: Vec2) -> Signal {
    Signal::Pointer(Pointer { id, device: Device::Touch, contact, at })
}
