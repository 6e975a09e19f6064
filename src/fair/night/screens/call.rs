//! Before a go: a large face says whose it is, and the night waits for them.

use super::ring::{self, Gesture};
use super::{BUTTON, Pick};
use crate::fair::night::seat::{EXTENT, Seat};
use crate::fair::night::stage::corners;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::play::act::Script;
use crate::text::{Text, list, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

const SMALLEST_MAP: f32 = 130.0;

/// The act that is coming, or how far its download has got.
#[derive(Clone, Copy)]
pub enum Coming {
    Act(&'static Script),
    Late(f32),
    Failed,
}

struct Areas {
    round: Rect,
    title: Rect,
    faces: Rect,
    ringmaster: Rect,
    buttons: Rect,
}

impl Areas {
    fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP).centred(760.0, 780.0);
        let round = area.cut_top(if screen.is_tall() { TOUCH } else { 22.0 }, 0.0).centred(180.0, 22.0);
        if screen.is_tall() {
            let title = area.cut_top(92.0, 0.0);
            let buttons = area.cut_bottom(BUTTON + TOUCH + 2.0 * GAP, GAP).centred(300.0, area.h);
            let ringmaster = Rect { w: 96.0, ..{ area }.cut_bottom(130.0, 0.0) }.offset(vec2(0.0, -22.0));
            return Self { round, title, faces: area, ringmaster, buttons };
        }
        area = area.centred(area.w, 420.0);
        let mut side = area.cut_right(270.0, GAP).centred(270.0, 240.0);
        let title = side.cut_top(110.0, GAP);
        area.cut_bottom(20.0, 0.0);
        let ringmaster = Rect { w: 90.0, ..{ area }.cut_bottom(120.0, 0.0) }.offset(vec2(0.0, -22.0));
        Self { round, title, faces: area, ringmaster, buttons: side }
    }

    /// The feet and the scale of one of `count` players.
    fn stand(&self, index: usize, count: usize) -> Pose {
        let row = self.faces.centred(self.faces.w.min(130.0 * count as f32 + 150.0), self.faces.h);
        let place = row.column(index, count, 0.0);
        let size = Pose::fitting(EXTENT, Rect { h: (place.h - 16.0).min(380.0), ..place }).size;
        Pose::at(place.center().x, place.bottom() - if count > 1 { 34.0 } else { 4.0 }).size(size)
    }
}

/// `round` says how far the night has got.
pub fn screen(seats: &[Seat], round: Text, coming: Coming, ui: &mut Ui) -> Option<Pick> {
    let areas = Areas::new(ui.screen());
    let title = match seats {
        [seat] => text!(night::your_go, name = seat.name),
        _ => text!(night::together),
    };
    ui.title(title.clone());
    ui.add(Node::text(round, areas.round, READING.size(17.0).color(GOLD).outlined(2.0)).id("round"));
    let mut place = areas.title;
    if seats.len() > 1 && !matches!(coming, Coming::Failed) {
        let hint = match corners::prompt(0, seats.len(), ui) {
            Some(_) => text!(night::own_keys),
            None => text!(night::own_corners),
        };
        ui.add(Node::text(hint, place.cut_bottom(40.0, 0.0).centred(260.0, 40.0), BODY.outlined(2.0)));
    }
    let fits = |size: &f32| HEADING.size(*size).fits(&title, place.inset(3.0));
    let size = [44.0, 36.0, 30.0].into_iter().find(fits).unwrap_or(24.0);
    ui.add(Node::caption(title, place, HEADING.size(size).color(CREAM).outlined(4.0)));
    if seats.len() > 1 {
        heat(seats, &areas, ui);
    }
    let mut buttons = areas.buttons;
    let main = buttons.cut_top(BUTTON + GAP, GAP).centred(240.0, BUTTON + GAP);
    let pick = match coming {
        Coming::Act(script) => {
            // A screen reader has no time for this once the act has begun.
            let words = text!(night::coming, order = (script.order)(), explanation = (script.explanation)());
            ui.add(Node::described(words, areas.faces).id("coming"));
            ui.pick([(Node::primary(text!(night::ready), main).sign(&icons::PLAY).pulsing(true), Pick::Go)])
        }
        Coming::Late(share) => {
            let words = text!(night::fetching, percent = (100.0 * share) as u32);
            ui.add(
                Node::text(words, main.centred(main.w, TOUCH), BODY)
                    .look(Look::Gauge(BODY, share, GOLD))
                    .running(),
            );
            None
        }
        Coming::Failed => {
            ui.add(Node::notice(text!(waiting::failed), areas.title, Look::Badge(BODY.size(15.0))));
            ui.pick([(Node::primary(text!(waiting::try_again), main), Pick::Go)])
        }
    };
    let in_turn =
        (seats.len() > 1).then(|| Node::button(text!(night::one_at_a_time), buttons.centred(190.0, TOUCH)));
    pick.or(ui.pick(in_turn.map(|button| (button, Pick::OneAtATime))))
}

/// Each player's name, and their key or pad if they are not using the screen.
fn heat(seats: &[Seat], areas: &Areas, ui: &mut Ui) {
    let heads = areas.stand(0, seats.len()).place_rect(EXTENT).y;
    let room = Rect { h: heads - areas.faces.y, ..areas.faces };
    if room.h > SMALLEST_MAP && corners::prompt(0, seats.len(), ui).is_none() {
        corners::map(seats, room.inset(2.0 * GAP), ui);
    }
    let mut told = Vec::new();
    for (index, seat) in seats.iter().enumerate() {
        let feet = areas.stand(index, seats.len()).at;
        let width = (areas.faces.w / seats.len() as f32).min(130.0) - 4.0;
        let style = READING.size(16.0).outlined(2.0);
        let plate = Rect::new(feet.x - width / 2.0, feet.y + 4.0, width, 28.0);
        let prompt = corners::prompt(index, seats.len(), ui);
        ui.add(Node::picture(plate, Look::Plate(seat.color())));
        ui.add(Node::caption(
            style.clipped(prompt.as_ref().unwrap_or(&seat.name), width - 6.0),
            plate,
            style,
        ));
        told.push(prompt.map_or(seat.name.clone(), |key| text!(night::presses, name = seat.name, key)));
    }
    ui.add(Node::reading(text!(night::players), list(told), areas.faces, Look::Unpainted));
}

pub fn draw(seats: &[Seat], age: f32, seconds: f32, gfx: &mut Gfx) {
    let areas = Areas::new(gfx.screen());
    let spot = vec2(areas.faces.center().x, areas.stand(0, seats.len()).at.y);
    ring::draw(spot, seats[0].color(), seconds, gfx);
    if let [seat] = seats {
        gfx.glow(areas.faces.center(), Vec2::splat(0.7 * areas.faces.h), seat.color().with_alpha(0.75));
        ring::ringmaster(Gesture::Calling, areas.ringmaster, age, gfx);
    }
    for (index, seat) in seats.iter().enumerate() {
        let arrived = if gfx.is_calm() { 1.0 } else { ease::overshoot(age / 0.3 - 0.3 * index as f32) };
        let pose = areas.stand(index, seats.len()).swell(arrived);
        gfx.group(pose, |gfx| Seat::draw(seat.face, gfx.idle(0.9 * seconds + 0.3 * index as f32), gfx));
    }
}
