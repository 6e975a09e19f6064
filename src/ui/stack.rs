//! Screens that open over one another.

use super::Ui;

/// Only the top screen is shown. The first can never be closed.
pub struct Stack<Screen> {
    first: Screen,
    above: Vec<Screen>,
    changes: u32,
}

impl<Screen> Stack<Screen> {
    pub fn new(first: Screen) -> Self {
        Self { first, above: Vec::new(), changes: 0 }
    }

    pub fn top(&self) -> &Screen {
        self.above.last().unwrap_or(&self.first)
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        self.above.last_mut().unwrap_or(&mut self.first)
    }

    pub fn top_down(&self) -> impl Iterator<Item = &Screen> {
        self.above.iter().rev().chain([&self.first])
    }

    /// How many times it has been pushed or popped. While this stays the same, so does the top screen.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    pub fn push(&mut self, screen: Screen) {
        self.above.push(screen);
        self.changes += 1;
    }

    pub fn pop(&mut self) {
        self.above.pop();
        self.changes += 1;
    }

    pub fn pop_to_first(&mut self) {
        self.above.clear();
        self.changes += 1;
    }

    /// Pops the top screen if its own button has closed it, or on Esc, a pad's B or the browser's Back. Call it in every
    /// frame, once that screen has been declared and has had the chance to take the press for itself.
    pub fn pop_if_closed(&mut self, is_closed: bool, ui: &mut Ui) {
        if ui.back() || is_closed {
            self.pop();
        }
    }
}
