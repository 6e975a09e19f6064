//! What every page is given to declare itself with, and the parts that most pages share.

use super::figure::Figure;
use super::prompt::Prompt;
use super::{art, room};
use crate::games::growing_up::record::Child;
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::palette::{CREAM, GOLD, ORANGE};
use crate::gfx::{Art, Color, Pose, Rect, Sprite};
use crate::play::{DEAF_SECONDS, pause_corner};
use crate::scene::Context;
use crate::text::{Person, Text};
use crate::ui::theme::{BODY, GAP, PADDING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Unlike the gold of the prompt, which may be just below it.
const FOOTNOTE: Color = Color::from_hex(0x9fe8f0);

pub struct Sheet<'a> {
    pub life: &'a Life,
    pub child: &'a Child,
    pub is_assisted: bool,
    /// Real seconds for which this page has been showing.
    pub age: f32,
    pub cx: &'a mut Context,
    pub ui: &'a mut Ui,
}

/// All the room that a page can have, clear of the pause button.
pub fn bare_page(screen: Rect) -> Rect {
    let mut area = screen.inset(GAP);
    if screen.is_tall() {
        area.cut_top(pause_corner(screen).bottom() + GAP, 0.0);
        area.centred(400.0, 640.0)
    } else {
        area.cut_top(10.0, 0.0);
        area.centred((screen.w - 2.0 * (TOUCH + 2.0 * GAP)).min(660.0), 430.0)
    }
}

impl Sheet<'_> {
    pub fn is_tall(&self) -> bool {
        self.ui.screen().is_tall()
    }

    pub fn starring(&self, sprite: &'static Sprite) -> Art {
        art::starring(sprite, self.child.look)
    }

    /// Whether a page that came unasked has been up for long enough to take input.
    pub fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    /// A large panel, clear of the pause button. Returns the room on it.
    pub fn panel(&mut self, title: Text) -> Rect {
        self.panel_about_child(|_| title.clone())
    }

    /// The same, with the child's name in its title.
    pub fn panel_about_child(&mut self, title: impl Fn(&Person) -> Text) -> Rect {
        self.panel_within(title, 1.0)
    }

    /// A page with no panel, for something that is its own paper. Returns the room on it.
    pub fn bare(&mut self, title: Text) -> Rect {
        self.ui.title(title);
        bare_page(self.ui.screen())
    }

    /// A panel for a page with little on it.
    pub fn card(&mut self, title: Text) -> Rect {
        self.panel_within(|_| title.clone(), 0.8)
    }

    fn panel_within(&mut self, title: impl Fn(&Person) -> Text, share: f32) -> Rect {
        let screen = self.ui.screen();
        let mut area = screen.inset(6.0);
        let rect = if screen.is_tall() {
            area.cut_top(pause_corner(screen).bottom(), 0.0);
            area.centred(420.0, if share < 1.0 { 580.0 * share } else { 680.0 })
        } else {
            area.centred((screen.w - 2.0 * (TOUCH + 2.0 * GAP)).min(700.0 * share), 430.0 * share)
        };
        self.ui.panel(self.child.in_heading(title, rect.w - 2.0 * PADDING), rect, ORANGE)
    }

    /// Splits `area` into room for a picture, which takes `share` of it, and room for words.
    pub fn spread(&self, mut area: Rect, share: f32) -> (Rect, Rect) {
        let picture = if self.is_tall() {
            area.cut_top(area.h * share, GAP)
        } else {
            area.cut_left(area.w * share, 2.0 * GAP)
        };
        (picture, area)
    }

    /// A warm ground for a cut-out picture, which would be lost on the dark panel.
    pub fn mount(&mut self, area: Rect) -> Rect {
        let mount = area.centred(area.h * 1.9, area.w * 1.25);
        self.ui.add(Node::picture(mount, Look::Plate(room::wall(self.life.stage))));
        mount.inset(0.05 * mount.size().min_element())
    }

    /// The child as they are now, as large as fits.
    pub fn figure(&mut self, area: Rect) {
        let pose = Pose::fitting(art::CHILD[self.life.stage as usize].extent(), area);
        for cutout in Figure::of(self.life, self.child.look).cutouts(pose, self.idle()) {
            self.ui.add(cutout.node());
        }
    }

    /// The time for motion that only decorates, which stands still if the player has asked for less.
    pub fn idle(&self) -> f32 {
        if self.cx.reduced_motion() { 0.0 } else { self.age }
    }

    /// Text as large as fits in `area`, with as much of the name as there is room for.
    pub fn prose(&mut self, line: impl Fn(&Person) -> Text, area: Rect, opacity: f32) {
        let text = self.child.in_room(line, area, SMALL);
        let style = [19.0, 17.0, 16.0, 15.0]
            .map(|size| BODY.size(size))
            .into_iter()
            .find(|style| style.fits(&text, area))
            .unwrap_or(SMALL.color(CREAM));
        self.ui.add(Node::text(text, area, style).fade(opacity));
    }

    /// Takes what it needs from the foot of `area` for a line on what the page means for play.
    pub fn footnote(&mut self, words: Text, area: &mut Rect) {
        let style = BODY.size(14.0).color(FOOTNOTE).outlined(2.0);
        let height = style.wrap(&words, area.w).len() as f32 * style.line_height();
        self.ui.add(Node::text(words, area.cut_bottom(height, GAP / 2.0), style));
    }

    /// Takes the foot of `area` for a pulsing prompt, its button, and any `other` button.
    /// A press anywhere counts as the first.
    pub fn prompt<T>(
        &mut self,
        area: &mut Rect,
        prompt: Prompt,
        onward: T,
        other: Option<(Text, T)>,
        enabled: bool,
    ) -> Option<T> {
        let mut row = area.cut_bottom(TOUCH, GAP / 2.0);
        let other_rect = other.as_ref().map(|_| row.cut_left(92.0, GAP));
        let words =
            if self.is_tall() { area.cut_bottom(24.0, 0.0) } else { row.cut_left(row.w - 140.0, GAP) };
        let style = BODY.size(15.0).color(GOLD).outlined(2.0);
        self.ui.add(Node::text(prompt.words(self.ui), words, style).id("prompt").pulsing(true));
        let pressed = self.ui.add(Node::primary(prompt.button(), row).enabled(enabled))
            || enabled && self.ui.pressed_elsewhere();
        let other = other
            .zip(other_rect)
            .map(|((label, value), rect)| (Node::button(label, rect).enabled(enabled), value));
        self.ui.pick(other).or(pressed.then_some(onward))
    }

    /// The prompt of a page that goes by itself after `seconds`, and that page's opacity.
    /// Reading is a time limit too, so the settings stretch it or take it away.
    pub fn pass(&mut self, area: &mut Rect, seconds: f32) -> (Option<Command>, f32) {
        const FADE_SECONDS: f32 = 0.35;
        self.ui.series("week");
        let stretch = self.cx.settings().time_limits.stretch();
        let left = stretch.map_or(f32::MAX, |stretch| seconds * stretch as f32 - self.age);
        let hurried = self.onward(area, if stretch.is_some() { Prompt::Hurry } else { Prompt::GoOn }, true);
        (hurried.or((left <= 0.0).then_some(Command::Next)), self.age.min(left) / FADE_SECONDS)
    }

    /// The usual prompt, on a page where there is nothing to do but go on.
    pub fn onward(&mut self, area: &mut Rect, prompt: Prompt, enabled: bool) -> Option<Command> {
        self.prompt(area, prompt, Command::Next, None, enabled)
    }
}
