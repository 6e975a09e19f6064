//! The child's name: choosing one, and fitting it into a line.

use super::wording;
use crate::games::growing_up::record::{Called, Child};
use crate::games::growing_up::rules::content::Content;
use crate::games::growing_up::rules::heritage::STYLES;
use crate::gfx::{Rect, TextStyle};
use crate::scene::Context;
use crate::sim::{Purpose, Stream};
use crate::text::{Person, Pronoun, Text, text};
use crate::ui::theme::{BODY, HEADING};

pub fn random_child(content: &Content, cx: &mut Context) -> Child {
    let mut chance = Stream::new(cx.fresh_seed(), Purpose::Cosmetics);
    let id: &String = chance.pick(&content.story.names);
    Child {
        name: wording::child_name(id).as_str().to_owned(),
        look: chance.below(STYLES),
        called: Called::They,
    }
}

impl Child {
    /// It is never blank.
    pub fn full_name(&self) -> String {
        match self.name.trim() {
            "" => text!(growing_up::unnamed).as_str().to_owned(),
            name => name.to_owned(),
        }
    }

    /// With the whole name.
    pub fn person(&self) -> Person {
        let pronoun = match self.called {
            Called::They => Pronoun::They,
            Called::He => Pronoun::He,
            Called::She => Pronoun::She,
        };
        Person { name: self.full_name(), pronoun }
    }

    /// With the name cut short, if it is wider than `width`.
    pub fn within(&self, width: f32) -> Person {
        Person { name: BODY.shortened(&self.full_name(), width), ..self.person() }
    }

    /// For a dialog. Only a name that is nearly as wide as a line is cut short.
    pub fn in_dialog(&self) -> Person {
        self.within(240.0)
    }

    /// `line` with as much of the name as there is room for.
    pub fn in_room(&self, line: impl Fn(&Person) -> Text, room: Rect, style: TextStyle) -> Text {
        let mut lines = [f32::MAX, 200.0, 150.0, 110.0].into_iter().map(|width| line(&self.within(width)));
        lines.find(|words| style.fits(words, room)).unwrap_or_else(|| line(&self.within(80.0)))
    }

    /// The same in a heading, which has one line of this width.
    pub fn in_heading(&self, line: impl Fn(&Person) -> Text, width: f32) -> Text {
        let style = HEADING.size(TextStyle::SMALLEST);
        self.in_room(line, Rect::new(0.0, 0.0, width, style.line_height()), style)
    }
}
