//! Fix the picture: the model stands in a gold frame, and the child's copy lies on the table.

use super::cards::MYSTERY;
use super::child::{Child, Mood};
use super::{burst, draw_room, paints};
use crate::audio::Audio;
use crate::games::growing_up::acts::rules::fix_the_picture::{
    Bot, CELLS, COLUMNS, Event, FixThePicture, ROWS,
};
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::palette::{CREAM, GOLD, INK};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::input::Action;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::play::{Sign, draw_cross, draw_tick};
use crate::text::{Text, text};
use crate::ui::Layout;

static CRAYON: Sprite = sprite!("growing-up/things/pencil");

pub const SCRIPT: Script = Script {
    order: || text!(acts_growing_up::fix_the_picture),
    explanation: || text!(acts_growing_up::fix_the_picture_explained),
    picture: &[
        Sign::Drawn(|gfx| draw_sign(true, gfx)),
        Sign::Press(Action::Confirm, None),
        Sign::LeadsTo,
        Sign::Drawn(|gfx| draw_sign(false, gfx)),
    ],
    start: start::<View>,
};

const CLOTH: Color = Color::from_hex(0x8a4a36);
const COPY: Rect = Rect::new(-159.0, -72.0, 318.0, 265.0);
const MODEL: Rect = Rect::new(-45.0, -191.0, 120.0, 100.0);
const FIRST_PIP: Vec2 = vec2(134.0, -112.0);
const PIP_PITCH: f32 = 36.0;
const DAB_SECONDS: f32 = 0.5;

#[derive(Default)]
struct View {
    /// The cell that was last picked, and how many seconds ago.
    dab: Option<(usize, f32)>,
}

fn cell_rect(picture: Rect, cell: usize) -> Rect {
    picture.cell(cell, (COLUMNS, ROWS), 0.0)
}

impl ActView for View {
    type Act = FixThePicture;
    type Bot = Bot;

    fn new(_: &FixThePicture) -> Self {
        Self::default()
    }

    fn react(&mut self, event: Event, act: &FixThePicture, audio: &mut Audio) -> Option<Text> {
        let (cell, sound) = match event {
            Event::Fixed(cell) => {
                (cell, SOUNDS.sound("dab").up_the_scale(act.mistakes - act.wrong_cells().count()))
            }
            Event::Smudged(cell) => (cell, SOUNDS.sound("smudge")),
        };
        self.dab = Some((cell, 0.0));
        audio.play(sound);
        None
    }

    fn animate(&mut self, seconds: f32) {
        self.dab = self.dab.map(|(cell, age)| (cell, age + seconds));
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        draw_room(CLOTH, moment.view, gfx);
    }

    fn draw(&self, act: &FixThePicture, moment: Moment, gfx: &mut Gfx) {
        let dab = self.dab.filter(|(_, age)| *age < DAB_SECONDS);
        let child = Child::feeling(if dab.is_some() { Mood::Delighted } else { Mood::Intent });
        Child { x: Child::X - 10.0, ..child }.draw(moment, gfx);
        draw_picture(&act.model, MODEL, Fill::GOLD, gfx);
        draw_tick(MODEL.point() + vec2(MODEL.w + 3.0, 5.0), 11.0, gfx);
        let jig = moment.since_win().map_or(0.0, |age| 5.0 * ease::quiver(gfx.idle(age), 2.5, 1.0));
        gfx.group(Pose::at(0.0, 0.0).turn(jig), |gfx| draw_picture(&act.copy, COPY, CREAM.into(), gfx));
        match moment.end {
            None => draw_pips(act, gfx),
            Some(_) => act.wrong_cells().for_each(|cell| draw_rings(cell, gfx)),
        }
        gfx.prepare(|gfx| gfx.sprite(&CRAYON, Vec2::ZERO));
        if let Some(cell) = act.smudged {
            draw_cross(cell_rect(COPY, cell).center(), 17.0, gfx);
        } else if let Some((cell, age)) = self.dab {
            let centre = cell_rect(COPY, cell).center();
            let scribble = 12.0 * ease::quiver(gfx.idle(age), 7.0, DAB_SECONDS);
            burst(centre, 60.0, age, gfx);
            let tip = Pose::from(centre + vec2(24.0 + scribble, -24.0));
            gfx.sprite(&CRAYON, tip.fade(4.0 * (1.0 - age / DAB_SECONDS)));
        }
    }

    fn targets(&self, act: &FixThePicture) -> Vec<Target> {
        let target = |cell: usize| {
            let row = cell / COLUMNS + 1;
            let column = cell % COLUMNS + 1;
            let label = text!(acts_growing_up::cell, row, column, paint = paints::name(act.copy[cell]));
            Target { label, rect: cell_rect(COPY, cell) }
        };
        (0..CELLS).map(target).collect()
    }
}

fn draw_picture(cells: &[usize], area: Rect, frame: Fill, gfx: &mut Gfx) {
    gfx.rounded(area.inset(-8.0), 9.0, INK);
    gfx.rounded(area.inset(-5.5), 6.5, frame);
    for (cell, paint) in cells.iter().enumerate() {
        paints::draw_cell(*paint, cell_rect(area, cell), gfx);
    }
}

/// A question mark for each mistake, which becomes a tick.
fn draw_pips(act: &FixThePicture, gfx: &mut Gfx) {
    let fixed = act.mistakes - act.wrong_cells().count();
    for pip in 0..act.mistakes {
        let centre = FIRST_PIP - Vec2::Y * PIP_PITCH * pip as f32;
        gfx.circle(centre, 17.0, INK);
        gfx.circle(centre, 14.5, CREAM);
        gfx.sprite(&MYSTERY, Pose::from(centre).size(0.42));
        if pip < fixed {
            draw_tick(centre, 15.5, gfx);
        }
    }
}

/// Shows a mistake that was missed, in both pictures.
fn draw_rings(cell: usize, gfx: &mut Gfx) {
    for rect in [COPY, MODEL].map(|picture| cell_rect(picture, cell)) {
        gfx.ring(rect.center(), 0.7 * rect.w, 8.0, INK);
        gfx.ring(rect.center(), 0.7 * rect.w, 4.0, GOLD);
    }
}

/// A tiny picture, with or without one odd cell.
fn draw_sign(is_wrong: bool, gfx: &mut Gfx) {
    let area = Rect::new(-21.0, -21.0, 42.0, 42.0);
    let odd = if is_wrong { 1 } else { 0 };
    for (cell, paint) in [2, 0, odd, 0, 0, 0, 3, 3, 3].into_iter().enumerate() {
        paints::draw_cell(paint, area.cell(cell, (3, 3), 0.0), gfx);
    }
    if is_wrong {
        gfx.ring(area.cell(2, (3, 3), 0.0).center(), 11.0, 3.0, GOLD);
    }
}
