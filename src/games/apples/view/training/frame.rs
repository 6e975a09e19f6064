//! What Follow and Search share while they are being done: the screen, pausing, and picking by any device or one switch.

use std::ops::Range;

use super::COLOR;
use crate::audio::FAIR;
use crate::games::apples::record::{Profile, Register};
use crate::games::apples::training::drills::{Choices, Exercise};
use crate::games::apples::training::scan::{DWELLS, Scanner};
use crate::gfx::ease::scatter;
use crate::gfx::palette::{CREAM, GOLD, INK, VIOLET, WHITE};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::input::Action;
use crate::play::{Activity, MenuRequest, ask, pause_button, pause_corner};
use crate::save::Owner;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, READING};
use crate::ui::{Layout, Look, Node, Role, Ui};

const ACTION_HEIGHT: f32 = 52.0;
const SIDE_WIDTH: f32 = 112.0;
const SKY: Fill = Fill { top: Color::from_hex(0xbfe6fa), foot: Color::from_hex(0xf2fbf4) };
const FOLIAGE: [Color; 2] = [Color::from_hex(0xe4f6d2), Color::from_hex(0xd3eebc)];
const LAWN: Fill = Fill { top: Color::from_hex(0xcdeab4), foot: Color::from_hex(0xa9d890) };
static TRUNK: Sprite = sprite!("apples/drill-trunk");
/// From the trunk's foot to its top, in its own units.
const TRUNK_HEIGHT: f32 = 298.0;

/// One round's circumstances, which stay as they were when it began.
pub struct Frame {
    pub owner: Owner,
    pub choices: Choices,
    pub is_practice: bool,
    pub started: u32,
    pub is_saved: bool,
    is_paused: bool,
    had_action: bool,
    answers: usize,
    scanner: Option<Scanner>,
}

pub struct Places {
    pub field: Rect,
    prompt: Rect,
    count: Rect,
    action: Rect,
}

/// Something in the field that can be picked.
pub struct Target {
    pub label: Text,
    pub rect: Rect,
    pub is_picked: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Picked {
    Target(usize),
    Action,
}

impl Frame {
    pub fn new(profile: &Profile, is_practice: bool, cx: &Context) -> Self {
        let choices = profile.drills.choices;
        Self {
            owner: Owner { id: profile.id, name: profile.name.clone() },
            choices,
            is_practice,
            started: cx.now,
            is_saved: false,
            is_paused: false,
            had_action: true,
            answers: 0,
            scanner: DWELLS[usize::from(choices.scanning)].map(Scanner::new),
        }
    }

    pub fn activity(&self) -> Activity {
        if self.is_paused { Activity::Paused } else { Activity::Playing { answers: self.answers } }
    }

    /// Fills the screen, and says where things go. While the round is paused there is nowhere, and its objects are hidden.
    pub fn begin(
        &mut self,
        title: Text,
        cx: &Context,
        ui: &mut Ui,
    ) -> Result<Places, Vec<MenuRequest<Register>>> {
        let mut places = Places::new(ui.screen());
        if self.choices.drill == Exercise::Follow {
            let side = places.field.size().min_element();
            places.field = places.field.centred(side, side);
        }
        let sky = if self.choices.is_plain { Look::Bar(CREAM) } else { Look::Own(paint_sky, 0.0) };
        ui.add(Node::picture(ui.screen(), sky));
        if !self.choices.is_plain {
            ui.add(Node::picture(places.field, Look::Own(paint_tree, 0.0)));
        }
        if !self.is_paused {
            ui.title(title);
            self.is_paused = pause_button(cx, ui) | ui.back();
            return Ok(places);
        }
        let words = match (self.is_practice, self.is_saved) {
            (true, _) => text!(training::practice_paused),
            (false, true) => text!(training::round_kept),
            (false, false) => text!(training::round_paused),
        };
        let answers = [(text!(pause::resume), true), (text!(common::leave), false)];
        let answer = ask(text!(pause::title), &[words], &answers, COLOR, ui);
        let is_switched = self.scanner.is_some() && ui.pressed_elsewhere();
        let goes_on = answer.or((is_switched || ui.back() || ui.shortcut(Action::Pause)).then_some(true));
        self.is_paused = goes_on != Some(true);
        Err(Vec::from_iter((goes_on == Some(false)).then_some(MenuRequest::Close)))
    }

    /// Declares what can be picked, and gives what has been. A scan goes through `row` targets at a time.
    pub fn offer(
        &mut self,
        targets: &[Target],
        row: usize,
        action: Option<Text>,
        places: &Places,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Picked> {
        // An action that has just become possible is what is wanted next.
        if !std::mem::replace(&mut self.had_action, action.is_some()) && action.is_some() {
            ui.focus_on("action", 0);
        }
        let picked = match &mut self.scanner {
            Some(scanner) => offer_scan(scanner, targets, row, action, places, cx, ui),
            None => offer_buttons(targets, action, places, ui),
        };
        self.answers += picked.len();
        picked
    }
}

fn offer_scan(
    scanner: &mut Scanner,
    targets: &[Target],
    row: usize,
    action: Option<Text>,
    places: &Places,
    cx: &mut Context,
    ui: &mut Ui,
) -> Vec<Picked> {
    // The whole screen is the switch, since many switches click where the pointer happens to be.
    ui.in_action();
    let count = targets.len();
    let rows = (0..count).step_by(row).map(|first| first..first + row);
    let last = action.is_some().then_some(count..count + 1);
    // A single action comes first, as it is what is wanted next. After rows it comes last.
    let groups: Vec<Range<usize>> =
        if row == 1 { last.into_iter().chain(rows).collect() } else { rows.chain(last).collect() };
    scanner.set_groups(groups);
    let is_pressed = ui.shortcut(Action::Confirm) || ui.pressed_elsewhere();
    let picked = if is_pressed { scanner.press() } else { None };
    if scanner.advance(cx.seconds) {
        cx.audio.play(FAIR.sound("move"));
    }
    let lit = scanner.lit();
    let rect = |thing: usize| targets.get(thing).map_or(places.action, |target| target.rect);
    if let Some(label) = action.clone() {
        ui.add(Node::picture(places.action, Look::Plate(GOLD)));
        ui.add(Node::caption(label, places.action, READING.color(INK)));
    }
    if let Some(area) = lit.clone().map(rect).reduce(|area, other| area.combine_with(other)) {
        ui.add(Node::picture(area, Look::Own(paint_highlight, 0.0)));
        let name = match targets.get(lit.start) {
            Some(_) if lit.len() > 1 => text!(training::row, number = 1 + lit.start / row),
            Some(target) => target.label.clone(),
            None => action.unwrap_or_default(),
        };
        ui.add(Node::reading(text!(training::lit), name, area, Look::Unpainted));
    }
    Vec::from_iter(picked.map(|thing| if thing < count { Picked::Target(thing) } else { Picked::Action }))
}

fn offer_buttons(targets: &[Target], action: Option<Text>, places: &Places, ui: &mut Ui) -> Vec<Picked> {
    if targets.is_empty() && action.is_none() {
        // Otherwise the focus would go to `Pause`.
        ui.in_action();
    }
    for (index, Target { label, rect, is_picked }) in targets.iter().enumerate() {
        let node = Node::new(Role::Checkbox { on: *is_picked }, label.clone(), *rect, Look::Cell);
        ui.add(node.numbered("target", index).first_choice(index == 0));
    }
    let is_done =
        action.is_some_and(|label| ui.add(Node::primary(label, places.action).numbered("action", 0)));
    ui.activated("target").into_iter().map(Picked::Target).chain(is_done.then_some(Picked::Action)).collect()
}

impl Places {
    fn new(screen: Rect) -> Self {
        let mut field = screen.inset(6.0);
        let pause = pause_corner(screen);
        if screen.is_tall() {
            let mut top = field.cut_top(pause.bottom() - 6.0, 0.0);
            top.cut_right(pause.w, 0.0);
            top.cut_left(pause.w, 0.0);
            let prompt = field.cut_top(44.0, GAP);
            let action = field.cut_bottom(ACTION_HEIGHT + GAP, 2.0 * GAP).centred(200.0, ACTION_HEIGHT);
            return Self { field, prompt, count: top.inset(GAP), action };
        }
        // The field stays in the middle, or Search would favour one side.
        let mut left = field.cut_left(SIDE_WIDTH, GAP);
        let action = field.cut_right(SIDE_WIDTH, GAP).cut_bottom(ACTION_HEIGHT, 0.0);
        Self { field, count: left.cut_top(44.0, 0.0), prompt: left.centred(left.w, 150.0), action }
    }

    pub fn say(&self, prompt: Text, count: Text, ui: &mut Ui) {
        ui.add(Node::text(count, self.count, READING.size(18.0).color(INK)).id("count"));
        ui.add(Node::text(prompt, self.prompt, BODY.size(18.0).color(INK)).id("prompt"));
    }
}

/// A ring round something that has been picked, this much larger than its node.
pub fn paint_pick(node: &Node, grown: f32, gfx: &mut Gfx) {
    let radius = node.rect.w.min(node.rect.h) / 2.0 + grown;
    gfx.circle(node.rect.center(), radius, WHITE);
    gfx.ring(node.rect.center(), radius - 1.5, 4.5, VIOLET);
}

fn paint_highlight(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.border(node.rect.inset(-1.0), 14.0, 9.0, INK);
    gfx.border(node.rect.inset(-1.0), 14.0, 4.5, GOLD);
}

fn paint_sky(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.rect(node.rect, SKY);
}

/// Pale, so that every object stands out, and the same on both sides, so that neither draws the eye.
fn paint_tree(node: &Node, _: f32, gfx: &mut Gfx) {
    let area = node.rect;
    let screen = gfx.screen();
    // Where there is room, the roots show above the button.
    let ground = (screen.bottom() - ACTION_HEIGHT - 3.0 * GAP).max(area.bottom());
    gfx.rect(Rect::new(screen.x, ground - 16.0, screen.w, screen.h), LAWN);
    gfx.sprite(&TRUNK, Pose::at(area.center().x, ground).size((ground - area.center().y) / TRUNK_HEIGHT));
    let radius = 0.13 * area.w.min(area.h);
    let inner = area.inset(0.9 * radius);
    for (grown, color) in [(4.0, Color::from_hex(0xa9d890)), (0.0, FOLIAGE[0])] {
        let tufts = (inner.size() / (1.3 * radius)).ceil();
        for (column, row) in
            (0..=tufts.x as u32).flat_map(|column| (0..=tufts.y as u32).map(move |row| (column, row)))
        {
            let share = vec2(column as f32, row as f32) / tufts;
            if share.min_element() == 0.0 || share.max_element() == 1.0 {
                gfx.circle(inner.point() + inner.size() * share, radius + grown, color);
            }
        }
    }
    gfx.rect(inner, FOLIAGE[0]);
    for leaf in 0..16 {
        let offset = inner.size() * vec2(0.03 + 0.47 * scatter(2 * leaf), scatter(2 * leaf + 1) - 0.5);
        for side in [Vec2::ONE, vec2(-1.0, 1.0)] {
            gfx.arc(inner.center() + offset * side, 0.4 * radius, 0.33..0.67, 4.0, FOLIAGE[1]);
        }
    }
}
