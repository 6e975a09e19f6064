//! The title screen's choices: a new child's name and look, or the life that is under way.

use super::child::random_child;
use super::download::{Download, Gate};
use super::figure::Figure;
use super::scenes::Book;
use super::{art, entries, room, wording};
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Called, Child, Edit, Family, Grown, Upbringing};
use crate::games::growing_up::rules::Page as LifePage;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::heritage::{Heritage, STYLES, style_of};
use crate::games::growing_up::sound;
use crate::gfx::palette::{CREAM, INK, ORANGE};
use crate::gfx::{Gfx, Pose, Rect, Sprite};
use crate::input::{Action, Device};
use crate::play::{self, Menu, MenuRequest, Music, Page};
use crate::scene::Context;
use crate::text::{Person, Text, reading, sentences, text};
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const NOTE_HEIGHT: f32 = 24.0;

pub struct GrowingUpMenu {
    seconds: f32,
    scenes: Download,
    /// The heritage that a challenge has set in place of the family's.
    invited: Option<Option<Heritage>>,
    /// The child whom a friend raised, until they have been offered.
    friends_child: Option<Child>,
}

/// Asks before a life is given up.
struct StartOver(Upbringing);

pub fn instructions(ui: &Ui) -> Text {
    match ui.device() {
        Device::Keyboard => {
            let [action, pause, mute] =
                [Action::Confirm, Action::Pause, Action::Mute].map(|action| ui.key(action));
            text!(growing_up::by_keyboard, arrows = ui.arrows(), action, pause, mute)
        }
        Device::Mouse => text!(growing_up::by_mouse),
        Device::Touch => text!(growing_up::by_touch),
        Device::Gamepad => text!(growing_up::by_gamepad),
    }
}

impl Menu for GrowingUpMenu {
    type Options = Option<Heritage>;
    type Record = Family;

    const HEIGHT: f32 = 2.0 * TOUCH + NOTE_HEIGHT;

    fn new() -> Self {
        Self { seconds: 0.0, scenes: Download::default(), invited: None, friends_child: None }
    }

    fn chosen(family: &Family) -> Option<Option<Heritage>> {
        Some(family.next_parent().and_then(Grown::bequest))
    }

    fn invite(&mut self, heritage: Option<Heritage>, details: &[String]) {
        self.invited = Some(heritage);
        // A link of the first edition does not say what the child looked like.
        self.friends_child = entries::child(details).filter(|_| details.len() > 2);
    }

    fn choices(
        &mut self,
        area: Rect,
        family: &Family,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Family>> {
        self.scenes.poll(cx);
        let mut requests = Vec::new();
        if let Some(upbringing) = family.in_play() {
            requests.extend(life_under_way(family, upbringing, area, ui));
        } else {
            let heritage = self.invited.or_else(|| Self::chosen(family)).flatten();
            let offered = self.friends_child.take().or_else(|| family.child.clone());
            let mut child = offered.unwrap_or_else(|| random_child(editions::latest(), cx));
            new_child(&mut child, heritage, family, area, cx, ui);
            requests.push(MenuRequest::Edit(Edit::Offer(child)));
        }
        requests.extend(books(ui).map(|book| MenuRequest::open(Gate::to(book))));
        requests
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    fn music(&self) -> Music {
        Music::of(sound::music(&LifePage::Home))
    }

    fn draw(&self, heritage: &Option<Heritage>, family: &Family, clear: Rect, gfx: &mut Gfx) {
        let stage = family.life.as_ref().map_or(Stage::Early, |life| life.stage);
        let child = family.child.clone().unwrap_or_default();
        let look = if family.life.is_some() { child.look } else { child.born_to(*heritage).look };
        let origin = Pose::fitting(room::FOCUS, clear);
        room::draw(stage, origin, gfx.screen(), gfx);
        if let Some(heritage) = heritage.filter(|_| family.life.is_none()) {
            let parent = art::starring(&art::PARENT, heritage.look);
            gfx.group(origin, |gfx| gfx.sprite(parent, Pose::at(-105.0, 44.0)));
            room::grandparent(heritage, origin, self.seconds, gfx);
        }
        room::child(&Figure::plain(stage, look), origin, self.seconds, f32::MAX, gfx);
    }

    fn draw_keepsake(&self, details: &[String], family: &Family, clear: Rect, gfx: &mut Gfx) {
        if let Some(scenes) = self.scenes.get() {
            (scenes.draw_keepsake)(details, family, clear, gfx);
        }
    }
}

impl Page<Family> for StartOver {
    fn show(&mut self, family: &Family, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Family>> {
        let Self(upbringing) = self;
        // After another tab's change, the question could be about someone else.
        if !family.in_play().is_some_and(|in_play| in_play.is_same_child(upbringing)) {
            return vec![MenuRequest::Close];
        }
        let loss = entries::childhood_loss(&upbringing.child);
        match play::question(text!(pause::start_over), loss, text!(common::start_over), ORANGE, ui) {
            Some(true) => vec![MenuRequest::Edit(Edit::EndLife), MenuRequest::Close],
            Some(false) => vec![MenuRequest::Close],
            None => Vec::new(),
        }
    }
}

/// `Album` and `Family tree`, which stand under `Leave`.
fn books(ui: &mut Ui) -> Option<Book> {
    let place = |row: f32| Rect::new(GAP, GAP + row * (TOUCH + GAP), TOUCH, TOUCH + 3.0);
    let wants_album = picture_button(text!(growing_up::album), &art::ALBUM, place(1.0), ui);
    let wants_tree = picture_button(text!(growing_up::family_tree), &art::TREE, place(2.0), ui);
    wants_album.then_some(Book::Album).or(wants_tree.then_some(Book::Tree))
}

fn life_under_way(
    family: &Family,
    upbringing: Upbringing,
    mut area: Rect,
    ui: &mut Ui,
) -> Option<MenuRequest<Family>> {
    let row = area.cut_bottom(TOUCH, GAP);
    let stage = wording::stage(upbringing.life.stage);
    let next =
        family.waiting.first().map(|next| text!(growing_up::next_child, child = next.child.within(110.0)));
    let line = |child: &Person| {
        sentences([text!(growing_up::waiting_for_you, child, stage), next.clone().unwrap_or_default()])
    };
    ui.add(Node::text(upbringing.child.in_room(line, area, BODY), area, BODY));
    ui.pick([(
        Node::button(text!(common::start_over), row.centred(170.0, TOUCH)),
        MenuRequest::open(StartOver(upbringing)),
    )])
}

/// Lets the player choose a name, a pronoun and a look. An heir has the parent's colouring, in any hairstyle.
fn new_child(
    child: &mut Child,
    heritage: Option<Heritage>,
    family: &Family,
    mut area: Rect,
    cx: &mut Context,
    ui: &mut Ui,
) {
    let mut row = area.cut_top(TOUCH, 0.0);
    let pronoun = row.cut_right(60.0, GAP / 2.0);
    let dice = row.cut_right(TOUCH, GAP / 2.0);
    ui.name_field(text!(growing_up::name_field), row, &mut child.name);
    if picture_button(text!(growing_up::another_name), &art::DICE, dice, ui) {
        let mut names = std::iter::repeat_with(|| random_child(editions::latest(), cx).name);
        child.name = names.find(|name| *name != child.name).unwrap_or_default();
    }
    choose_pronoun(&mut child.called, pronoun, ui);
    let note = area.cut_top(NOTE_HEIGHT, 0.0);
    let words = match (heritage, family.parent_with(heritage)) {
        (Some(heritage), Some(parent)) => {
            text!(
                growing_up::heir_of,
                parent = parent.child.within(110.0),
                number = heritage.place.generation + 1
            )
        }
        (Some(heritage), None) => text!(growing_up::friends_heir, number = heritage.place.generation + 1),
        (None, _) => text!(growing_up::choose_child),
    };
    ui.add(match ui.complaint() {
        Some(complaint) => Node::notice(complaint, note, Look::Text(SMALL.color(ORANGE))),
        None => Node::text(words, note, SMALL),
    });
    for style in 0..STYLES {
        let look = Child { look: style, ..Child::default() }.born_to(heritage).look;
        let rect = area.column(style, STYLES, GAP / 2.0);
        let label = text!(growing_up::look, number = style + 1);
        let tile =
            Node::new(Role::Choice { on: style == style_of(child.look) }, label, rect, Look::Tile(CREAM));
        if ui.add(tile.numbered("look", style)) {
            child.look = style;
        }
        ui.add(Node::art(art::starring(&art::PORTRAIT, look), Rect { h: rect.h - 3.0, ..rect }.inset(3.0)));
    }
}

/// One button, which goes round the three.
fn choose_pronoun(called: &mut Called, rect: Rect, ui: &mut Ui) {
    let word = |called| match called {
        Called::They => text!(growing_up::they),
        Called::He => text!(growing_up::he),
        Called::She => text!(growing_up::she),
    };
    let label = |called| reading(&text!(growing_up::pronoun), word(called));
    if ui.add(Node::button(label(*called), rect).look(Look::Tile(CREAM)).id("pronoun")) {
        *called = Called::ALL[(*called as usize + 1) % Called::ALL.len()];
        ui.announce(label(*called));
    }
    let style = READING.size(18.0).color(INK).shrunk_to(&word(*called), rect.w - GAP);
    ui.add(Node::caption(word(*called), Rect { h: rect.h - 3.0, ..rect }, style));
}

fn picture_button(label: Text, sprite: &'static Sprite, rect: Rect, ui: &mut Ui) -> bool {
    let pressed = ui.add(Node::button(label, rect).look(Look::Tile(CREAM)));
    ui.add(Node::art(sprite, Rect { h: rect.h - 3.0, ..rect }.inset(6.0)));
    pressed
}
