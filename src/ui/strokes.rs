//! Follows the one button of a game that is played in time, whatever serves as that button.

/// The button going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub is_down: bool,
    /// Seconds before this frame.
    pub age: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Key,
    Pointer(u64),
}

#[derive(Default)]
pub struct Strokes {
    /// This frame's, in order.
    pub all: Vec<Stroke>,
    /// That of the signal being read.
    pub age: f32,
    /// What pressed last. Two thumbs may take turns, and the lifting of the other means nothing.
    holder: Option<Holder>,
}

impl Strokes {
    pub fn begin_frame(&mut self) {
        self.all.clear();
        self.age = 0.0;
    }

    /// A screen reader's press has no holder, and no release.
    pub fn press(&mut self, holder: Option<Holder>) {
        self.holder = holder;
        self.all.push(Stroke { is_down: true, age: self.age });
    }

    pub fn release(&mut self, holder: Holder) {
        if self.holder.take_if(|held| *held == holder).is_some() {
            self.all.push(Stroke { is_down: false, age: self.age });
        }
    }
}
