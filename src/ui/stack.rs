//! Screens that open over one another.

use super::Ui;

/// Only the top screen is shown. The first can never be closed.
pub struct Stack<Screen> {
    first: Screen,
    above: Vec<Screen>,
}

impl<Screen> Stack<Screen> {
    pub fn new(first: Screen) -> Self {
        Self { first, above: Vec::new() }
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

    /// How many screens are over the first.
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    pub fn push(&mut self, screen: Screen) {
        self.above.push(screen);
    }

    pub fn pop(&mut self) {
        self.above.pop();
    }

    pub fn pop_to_first(&mut self) {
        self.above.clear();
    }

    /// Lets Esc, a pad's B and the browser's Back close the top screen. Call it once that has been declared, so
    /// that the screen can take the press for a purpose of its own.
    pub fn pop_on_back(&mut self, ui: &mut Ui) {
        if !self.above.is_empty() && ui.back() {
            self.pop();
        }
    }
}
