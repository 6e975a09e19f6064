//! The page on which Search is done.

use super::frame::{self, Frame, Picked, Target};
use super::reports::SearchReport;
use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::training::csv::KINDS;
use crate::games::apples::training::search::{self, GRIDS, Item, Round, SIDE};
use crate::games::apples::view::OBJECTS;
use crate::gfx::{Rect, vec2};
use crate::play::{Activity, MenuRequest, Page};
use crate::scene::Context;
use crate::text::text;
use crate::ui::{Layout, Look, Node, Ui};

pub struct Searching {
    frame: Frame,
    density: u8,
    items: Vec<Item>,
    /// Real ones, leaving out any pause.
    seconds: f64,
}

impl Searching {
    pub fn new(profile: &Profile, is_practice: bool, cx: &mut Context) -> Self {
        let density = if is_practice { 0 } else { profile.drills.choices.density };
        let items = search::deal(density, cx.fresh_seed());
        Self { frame: Frame::new(profile, is_practice, cx), density, items, seconds: 0.0 }
    }

    fn milliseconds(&self) -> u32 {
        (1000.0 * self.seconds) as u32
    }

    fn finish(&self, cx: &mut Context) -> Vec<MenuRequest<Register>> {
        let round = Round {
            is_plain: self.frame.choices.is_plain,
            scanning: self.frame.choices.scanning,
            ..Round::of(&self.items, self.density, self.frame.started, self.milliseconds())
        };
        cx.audio.play(SOUNDS.sound("round-over"));
        let mut requests = vec![
            MenuRequest::Close,
            MenuRequest::open(SearchReport::new(&self.frame, round, self.items.clone())),
        ];
        if !self.frame.is_practice {
            cx.has_made_something = true;
            let (owner, items) = (self.frame.owner.clone(), self.items.clone());
            requests.push(MenuRequest::Edit(Edit::Searched { owner, round, items }));
        }
        requests
    }
}

impl Page<Register> for Searching {
    fn activity(&self) -> Activity {
        self.frame.activity()
    }

    fn show(&mut self, _register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let places = match self.frame.begin(text!(training::search), cx, ui) {
            Ok(places) => places,
            Err(requests) => return requests,
        };
        // A frame in which the window was left may have been any length.
        self.seconds += f64::from(cx.seconds + if cx.focus_lost { 0.0 } else { cx.lost_seconds });
        let heading =
            if self.frame.is_practice { text!(training::practice) } else { text!(training::search) };
        places.say(text!(training::pick_all), heading, ui);
        let (field, across) = (places.field.inset(6.0), GRIDS[usize::from(self.density)] as usize);
        let cell = |index| field.cell(index, (across, across), 0.0);
        let side = cell(0).size().min_element().min(84.0);
        let mut targets = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let at = field.point() + field.size() * vec2(item.x as f32, item.y as f32) / SIDE as f32;
            let square = Rect::new(at.x - side / 2.0, at.y - side / 2.0, side, side);
            // A look-alike is ringed as an apple is, so that the round gives no hints.
            if item.pick.is_some() {
                ui.add(Node::picture(square, Look::Own(frame::paint_pick, 1.0)));
            }
            ui.add(Node::art(&OBJECTS[item.kind as usize], square.inset(0.06 * side)));
            let label = text!(
                training::object,
                name = text!(training::kind[KINDS[item.kind as usize]]),
                number = index + 1
            );
            targets.push(Target { label, rect: cell(index), is_picked: item.pick.is_some() });
        }
        for picked in self.frame.offer(&targets, across, Some(text!(common::done)), &places, cx, ui) {
            let now = self.milliseconds();
            match picked {
                Picked::Target(index) => search::pick(&mut self.items, index, now),
                Picked::Action => return self.finish(cx),
            }
        }
        Vec::new()
    }
}
