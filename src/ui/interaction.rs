//! Turns signals into what the player meant to do to which node.

use super::guard::{Guard, Source};
use super::strokes::{Holder, Strokes};
use super::{Node, Role, focus};
use crate::gfx::Vec2;
use crate::input::{Action, Contact, Device, Pointer, Press, Signal};
use crate::platform::PageEvent;
use crate::save::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Activate,
    /// Move a slider by this many steps.
    Nudge(i32),
    /// Move a slider to this point.
    Slide(Vec2),
    Set(String),
    Type(char),
    Erase,
    /// Enter was pressed in a field.
    Submit,
}

#[derive(Default)]
pub struct Interaction {
    pub focus: Option<String>,
    pub shortcuts: Vec<Action>,
    /// Where pointers went down in this frame, clear of every widget.
    pub taps: Vec<Vec2>,
    /// The keys and buttons that are down.
    pub held: Vec<Action>,
    /// The pointers that are down, oldest first, and where each is.
    pub down: Vec<(u64, Vec2)>,
    /// Whether the screen is one of action, where keys play the game unless Tab has taken the focus.
    pub in_action: bool,
    /// Whether the screen is waiting for a key to be chosen, and the one that was in this frame.
    pub awaits_key: bool,
    pub chosen_key: Option<Key>,
    /// The keys that have gone down in this frame, whatever they mean, and the pads that have been pressed.
    pub keys: Vec<Key>,
    pub pads: Vec<usize>,
    /// What the pointers did in this frame.
    pub pointers: Vec<Pointer>,
    pub mouse: Option<Vec2>,
    /// Whether the mouse has been pressed since anything else last gave a direction.
    pub steers_by_mouse: bool,
    /// Whether any key, button or pointer went down in this frame, other than as a stray repeat.
    pub has_press: bool,
    pub guard: Guard,
    pub strokes: Strokes,
    /// Keys and pointers that went down as stray repeats. Any still down when the guard drops are meant.
    stray_keys: Vec<Action>,
    stray_pointers: Vec<(u64, Vec2)>,
    /// Each pointer that is down on a node.
    grips: Vec<(u64, String)>,
    intents: Vec<(String, Intent)>,
    focus_moved: bool,
}

impl Interaction {
    pub fn read(&mut self, signals: &[Signal], nodes: &[Node]) {
        self.intents.clear();
        self.shortcuts.clear();
        self.pointers.clear();
        self.taps.clear();
        self.keys.clear();
        self.pads.clear();
        self.strokes.begin_frame();
        self.has_press = false;
        self.focus_moved = false;
        self.chosen_key = None;
        if !self.guard.is_watching() {
            self.has_press = !self.stray_keys.is_empty() || !self.stray_pointers.is_empty();
            self.held.append(&mut self.stray_keys);
            self.down.append(&mut self.stray_pointers);
        }
        let control = |id: &str| nodes.iter().find(|node| node.id == id && node.role.is_control());
        for signal in signals {
            match signal {
                Signal::Age(age) => self.strokes.age = *age,
                Signal::Key(key) => {
                    self.keys.push(*key);
                    self.chosen_key = self.chosen_key.or(self.awaits_key.then_some(*key));
                }
                Signal::PadPress(pad) => self.pads.push(*pad),
                // A key that is being chosen does nothing else.
                Signal::Press(press) if self.chosen_key.is_some() => {
                    if !self.admits_key(*press, nodes) {
                        self.chosen_key = None;
                    }
                }
                Signal::Press(press) => self.press(*press, nodes),
                Signal::Pointer(pointer) => self.point(*pointer, nodes),
                Signal::Typed(letter) => self.intend(self.focused(nodes), Intent::Type(*letter)),
                Signal::Page(PageEvent::Press(id)) => {
                    if let Some(node) = control(id)
                        && self.guard.admits(Source::Place(node.rect.center()), Some(node), nodes)
                    {
                        self.has_press = true;
                        self.intend(Some(node), Intent::Activate);
                        if node.instant {
                            self.strokes.press(None);
                        }
                    }
                }
                Signal::Page(PageEvent::Back) => self.shortcuts.push(Action::Back),
                Signal::Page(PageEvent::Set(id, value)) => {
                    self.guard.reset();
                    self.intend(control(id), Intent::Set(value.clone()))
                }
                Signal::Page(PageEvent::Focus(id)) if control(id).is_some() => {
                    self.guard.reset();
                    self.focus = Some(id.clone());
                }
                Signal::Release(action) => {
                    self.held.retain(|held| held != action);
                    self.stray_keys.retain(|held| held != action);
                    if *action == Action::Confirm {
                        self.strokes.release(Holder::Key);
                    }
                }
                Signal::OtherPress => self.has_press = true,
                Signal::FocusLost => self.release_all(),
                Signal::Page(_) => {}
            }
        }
    }

    pub fn release_all(&mut self) {
        self.grips.clear();
        self.down.clear();
        self.held.clear();
        self.stray_keys.clear();
        self.stray_pointers.clear();
        self.steers_by_mouse = false;
    }

    /// Makes sure that the focus is on a node of the new list.
    pub fn settle(&mut self, nodes: &[Node]) {
        if self.focused(nodes).is_none() {
            self.focus = focus::first_choice(nodes).filter(|_| !self.in_action).map(|node| node.id.clone());
        }
    }

    pub fn is_gripping(&self, pointer: u64) -> bool {
        self.grips.iter().any(|(id, _)| *id == pointer)
    }

    pub fn let_go(&mut self) {
        self.focus = None;
        self.held.clear();
        self.grips.clear();
    }

    pub fn intents(&self, id: &str) -> impl Iterator<Item = &Intent> {
        self.intents.iter().filter(move |(other, _)| other == id).map(|(_, intent)| intent)
    }

    pub fn activations(&self) -> impl Iterator<Item = &str> {
        self.intents.iter().filter(|(_, intent)| *intent == Intent::Activate).map(|(id, _)| id.as_str())
    }

    /// The names of the sounds that answer this frame's input.
    pub fn sounds(&self, nodes: &[Node]) -> impl Iterator<Item = &'static str> {
        let clicked = nodes.iter().any(|node| !node.instant && self.was_activated(node));
        [("press", clicked), ("move", self.focus_moved)]
            .into_iter()
            .filter_map(|(name, due)| due.then_some(name))
    }

    pub fn focused<'a>(&self, nodes: &'a [Node]) -> Option<&'a Node> {
        nodes.iter().find(|node| node.role.is_control() && Some(&node.id) == self.focus.as_ref())
    }

    pub fn is_hovered(&self, node: &Node) -> bool {
        node.enabled && self.mouse.is_some_and(|at| node.rect.contains(at))
    }

    pub fn is_held(&self, node: &Node) -> bool {
        self.was_activated(node) || self.grips.iter().any(|(_, id)| *id == node.id)
    }

    fn was_activated(&self, node: &Node) -> bool {
        self.intents(&node.id).any(|intent| *intent == Intent::Activate)
    }

    fn intend(&mut self, node: Option<&Node>, intent: Intent) {
        self.intents.extend(node.filter(|node| node.enabled).map(|node| (node.id.clone(), intent)));
    }

    /// Only the keys that change screens are guarded. Any other is a sign that the player is looking.
    fn admits_key(&mut self, press: Press, nodes: &[Node]) -> bool {
        let target = match press.action {
            Action::Confirm => self.focused(nodes),
            Action::Back | Action::Pause => None,
            _ => {
                self.guard.reset();
                return true;
            }
        };
        self.guard.admits(Source::Key(Press { repeat: false, ..press }), target, nodes)
    }

    fn press(&mut self, press: Press, nodes: &[Node]) {
        let focused = self.focused(nodes);
        let is_typing = press.types && focused.is_some_and(|node| node.role == Role::Field);
        if !press.repeat && !is_typing && !self.admits_key(press, nodes) {
            return self.stray_keys.push(press.action);
        }
        self.has_press |= !press.repeat || press.action.is_direction();
        self.steers_by_mouse &= !press.action.is_direction();
        // A direction that was held through a change of screen counts again once it repeats.
        if (!press.repeat || press.action.is_direction()) && !self.held.contains(&press.action) {
            self.held.push(press.action);
        }
        if press.action == Action::Confirm && !press.repeat && focused.is_none_or(|node| node.instant) {
            self.strokes.press(Some(Holder::Key));
        }
        match (press.action, focused.map(|node| &node.role)) {
            _ if is_typing => {}
            (action, _)
                if action.is_direction() && (self.in_action || focused.is_some_and(|node| node.steers)) =>
            {
                self.focus.take_if(|_| self.in_action);
                if !press.repeat {
                    self.shortcuts.push(action);
                }
            }
            (Action::Next | Action::Previous, None) => self.move_focus(focus::first_choice(nodes)),
            (Action::Erase, _) => self.intend(focused, Intent::Erase),
            (Action::Left, Some(Role::Slider { .. })) => self.intend(focused, Intent::Nudge(-1)),
            (Action::Right, Some(Role::Slider { .. })) => self.intend(focused, Intent::Nudge(1)),
            (Action::Up, _) => {
                self.move_focus(focused.and_then(|from| focus::towards(nodes, from, Vec2::NEG_Y)))
            }
            (Action::Down, _) => {
                self.move_focus(focused.and_then(|from| focus::towards(nodes, from, Vec2::Y)))
            }
            (Action::Left, _) => {
                self.move_focus(focused.and_then(|from| focus::towards(nodes, from, Vec2::NEG_X)))
            }
            (Action::Right, _) => {
                self.move_focus(focused.and_then(|from| focus::towards(nodes, from, Vec2::X)))
            }
            (Action::Next, _) => self.move_focus(focused.and_then(|from| focus::in_order(nodes, from, true))),
            (Action::Previous, _) => {
                self.move_focus(focused.and_then(|from| focus::in_order(nodes, from, false)))
            }
            // From here on, a held key must act only once.
            _ if press.repeat => {}
            (Action::Confirm | Action::Back, Some(Role::Field)) => {
                if press.action == Action::Confirm {
                    self.intend(focused, Intent::Submit);
                }
                self.move_focus(focus::first_choice(nodes));
                // The focus has moved under the key, so a second press would mean something else.
                self.guard.note_new_screen();
            }
            (Action::Confirm, Some(_)) => self.intend(focused, Intent::Activate),
            (action, _) => self.shortcuts.push(action),
        }
    }

    fn move_focus(&mut self, to: Option<&Node>) {
        if let Some(node) = to {
            self.focus = Some(node.id.clone());
            self.focus_moved = true;
        }
    }

    /// Whether a pointer is a stray repeat, which is followed until it lifts but does nothing.
    fn is_stray(&mut self, pointer: Pointer, under: Option<&Node>, nodes: &[Node]) -> bool {
        let was_stray = self.stray_pointers.extract_if(.., |(id, _)| *id == pointer.id).count() > 0;
        let is_stray = match pointer.contact {
            Contact::Down => !self.guard.admits(Source::Place(pointer.at), under, nodes),
            _ => was_stray,
        };
        if is_stray && matches!(pointer.contact, Contact::Down | Contact::Move) {
            self.stray_pointers.push((pointer.id, pointer.at));
        }
        is_stray
    }

    fn point(&mut self, pointer: Pointer, nodes: &[Node]) {
        if pointer.device == Device::Mouse {
            self.mouse = Some(pointer.at);
        }
        let under = nodes.iter().rfind(|node| node.role.is_control() && node.rect.contains(pointer.at));
        if self.is_stray(pointer, under, nodes) {
            return;
        }
        self.pointers.push(pointer);
        match pointer.contact {
            Contact::Down if under.is_none_or(|node| node.instant) => {
                self.strokes.press(Some(Holder::Pointer(pointer.id)))
            }
            Contact::Up | Contact::Cancel => self.strokes.release(Holder::Pointer(pointer.id)),
            _ => {}
        }
        if pointer.contact != Contact::Move {
            self.down.retain(|(id, _)| *id != pointer.id);
            if pointer.contact == Contact::Down {
                self.down.push((pointer.id, pointer.at));
            }
        }
        self.down.iter_mut().filter(|(id, _)| *id == pointer.id).for_each(|(_, at)| *at = pointer.at);
        if pointer.contact == Contact::Down {
            self.has_press = true;
            self.steers_by_mouse = pointer.device == Device::Mouse;
            self.grip(pointer, under, nodes);
        }
        let Some(grip) = self.grips.iter().position(|(id, _)| *id == pointer.id) else { return };
        let gripped = nodes.iter().find(|node| node.id == self.grips[grip].1 && node.role.is_control());
        match (gripped, pointer.contact) {
            (None, _) | (_, Contact::Cancel) => {}
            (Some(Node { role: Role::Slider { .. }, .. }), _) => {
                self.intend(gripped, Intent::Slide(pointer.at))
            }
            (Some(node), Contact::Down) if node.instant => self.intend(gripped, Intent::Activate),
            (Some(node), Contact::Up) if !node.instant && node.rect.contains(pointer.at) => {
                self.guard.note_release();
                self.intend(gripped, Intent::Activate)
            }
            _ => {}
        }
        if matches!(pointer.contact, Contact::Up | Contact::Cancel) {
            self.grips.remove(grip);
        }
    }

    /// A pointer gives the focus only to what keys can then edit. Were a click on `Clear` to take
    /// it, the next Space would clear again instead of striking.
    fn grip(&mut self, pointer: Pointer, under: Option<&Node>, nodes: &[Node]) {
        self.grips.retain(|(id, _)| *id != pointer.id);
        self.grips.extend(under.filter(|node| node.enabled).map(|node| (pointer.id, node.id.clone())));
        if under.is_none() {
            self.taps.push(pointer.at);
        }
        let is_editable = |node: &&Node| matches!(node.role, Role::Field | Role::Link | Role::Slider { .. });
        if let Some(node) = under.filter(is_editable) {
            self.focus = Some(node.id.clone());
        } else if self.focused(nodes).filter(is_editable).is_some() {
            self.focus = focus::first_choice(nodes).map(|node| node.id.clone());
        }
    }
}
