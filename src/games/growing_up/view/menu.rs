//! The title screen's choices: a new child's name and look, or the life that is under way.

use super::album::Album;
use super::child::random_child;
use super::{art, entries, room, wording};
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Child, Edit, Family, LOOKS, Upbringing};
use crate::games::growing_up::rules::Page as LifePage;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::sound;
use crate::gfx::palette::{CREAM, DUSK, INK, ORANGE};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite};
use crate::input::{Action, Device};
use crate::play::{self, Menu, MenuRequest, Music, Page};
use crate::scene::Context;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const NOTE_HEIGHT: f32 = 24.0;

pub struct GrowingUpMenu {
    seconds: f32,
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
    type Options = ();
    type Record = Family;

    const HEIGHT: f32 = 2.0 * TOUCH + NOTE_HEIGHT;

    fn new() -> Self {
        Self { seconds: 0.0 }
    }

    fn choices(
        &mut self,
        area: Rect,
        family: &Family,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Family>> {
        if let Some(upbringing) = family.in_play() {
            return Vec::from_iter(life_under_way(family, upbringing, area, ui));
        }
        let mut child = family.child.clone().unwrap_or_else(|| random_child(editions::latest(), cx));
        let wants_album = new_child(&mut child, area, cx, ui);
        let mut requests = vec![MenuRequest::Edit(Edit::Offer(child))];
        if wants_album {
            requests.push(open_album(family));
        }
        requests
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    fn music(&self) -> Music {
        Music::of(sound::music(&LifePage::Home))
    }

    fn draw(&self, _options: &(), family: &Family, clear: Rect, gfx: &mut Gfx) {
        let stage = family.life.as_ref().map_or(Stage::Early, |life| life.stage);
        let look = family.child.as_ref().map_or(0, |child| child.look);
        let origin = Pose::fitting(room::FOCUS, clear);
        room::draw(stage, origin, gfx.screen(), gfx);
        room::child(stage, look, origin, self.seconds, f32::MAX, gfx);
    }

    /// The grown child at work, in a frame.
    fn draw_keepsake(&self, details: &[String], family: &Family, clear: Rect, gfx: &mut Gfx) {
        let [_, id, ..] = details else { return };
        let Some(career) = editions::latest().careers.iter().find(|career| career.id == *id) else { return };
        let picture = art::career(career);
        let look = entries::look(details, family).unwrap_or(0);
        let pose = Pose::fitting(picture.extent(), clear.inset(GAP));
        gfx.rect(gfx.screen(), Fill { top: DUSK, foot: INK });
        gfx.rounded(pose.place_rect(picture.extent()).inset(-6.0), 10.0, Fill::GOLD);
        gfx.sprite(art::starring(picture, look), pose);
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

/// At the newest portrait.
fn open_album(family: &Family) -> MenuRequest<Family> {
    MenuRequest::open(Album::at(family.album.last().map(|portrait| portrait.career.as_str())))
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
    ui.pick([
        (
            Node::button(text!(common::start_over), row.column(0, 2, GAP)),
            MenuRequest::open(StartOver(upbringing)),
        ),
        (Node::button(text!(growing_up::album), row.column(1, 2, GAP)), open_album(family)),
    ])
}

/// Lets the player name the child and choose a look. Says whether they want the album.
fn new_child(child: &mut Child, mut area: Rect, cx: &mut Context, ui: &mut Ui) -> bool {
    let mut row = area.cut_top(TOUCH, 0.0);
    let album = row.cut_right(TOUCH, GAP);
    let dice = row.cut_right(TOUCH, GAP / 2.0);
    ui.name_field(text!(growing_up::name_field), row, &mut child.name);
    if picture_button(text!(growing_up::another_name), &art::DICE, dice, ui) {
        let mut names = std::iter::repeat_with(|| random_child(editions::latest(), cx).name);
        child.name = names.find(|name| *name != child.name).unwrap_or_default();
    }
    let wants_album = picture_button(text!(growing_up::album), &art::ALBUM, album, ui);
    let note = area.cut_top(NOTE_HEIGHT, 0.0);
    ui.add(match ui.complaint() {
        Some(complaint) => Node::notice(complaint, note, Look::Text(SMALL.color(ORANGE))),
        None => Node::text(text!(growing_up::choose_child), note, SMALL),
    });
    for look in 0..LOOKS {
        let rect = area.column(look, LOOKS, GAP / 2.0);
        let label = text!(growing_up::look, number = look + 1);
        let tile = Node::new(Role::Choice { on: look == child.look }, label, rect, Look::Tile(CREAM));
        if ui.add(tile.numbered("look", look)) {
            child.look = look;
        }
        ui.add(Node::art(art::starring(&art::PORTRAIT, look), Rect { h: rect.h - 3.0, ..rect }.inset(3.0)));
    }
    wants_album
}

fn picture_button(label: Text, sprite: &'static Sprite, rect: Rect, ui: &mut Ui) -> bool {
    let pressed = ui.add(Node::button(label, rect).look(Look::Tile(CREAM)));
    ui.add(Node::art(sprite, Rect { h: rect.h - 3.0, ..rect }.inset(6.0)));
    pressed
}
