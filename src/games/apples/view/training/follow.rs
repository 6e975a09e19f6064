//! The page on which Follow is done.

use super::frame::{self, Frame, Picked, Places, Target};
use super::reports::FollowReport;
use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::training::follow::{self, CELL, Phase, Round, SIDE, Staircase, Swarm, TRIALS};
use crate::games::apples::view::{OBJECTS, WORM};
use crate::gfx::{Gfx, Pose, Rect, Vec2};
use crate::play::{Activity, MenuRequest, Page, draw_cross, draw_tick};
use crate::scene::Context;
use crate::sim::TICK;
use crate::text::{Text, text};
use crate::ui::{Look, Node, Ui};

const PRACTICE_TRIALS: usize = 3;
const PRACTICE_SPEED: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The apples are still and unmarked, until the player is ready.
    Waiting,
    Running,
    Answering,
    Answered,
}

pub struct Following {
    frame: Frame,
    staircase: Staircase,
    stage: Stage,
    swarm: Swarm,
    /// Both are places in the swarm's list.
    marks: Vec<usize>,
    picks: Vec<usize>,
    /// The part of a tick that has passed.
    blend: f32,
    /// The game speed setting, in percent.
    pace: u32,
}

impl Following {
    pub fn new(profile: &Profile, is_practice: bool, cx: &mut Context) -> Self {
        let frame = Frame::new(profile, is_practice, cx);
        let speed = if is_practice { frame.choices.speed.min(PRACTICE_SPEED) } else { frame.choices.speed };
        Self {
            staircase: Staircase::new(speed),
            stage: Stage::Waiting,
            swarm: Swarm::new(speed, cx.fresh_seed()),
            marks: Vec::new(),
            picks: Vec::new(),
            blend: 0.0,
            pace: cx.settings().game_speed,
            frame,
        }
    }

    fn trials(&self) -> usize {
        if self.frame.is_practice { PRACTICE_TRIALS } else { TRIALS }
    }

    fn begin_trial(&mut self, cx: &mut Context, ui: &mut Ui) {
        self.swarm = Swarm::new(self.staircase.speed, cx.fresh_seed());
        self.marks = follow::marks(self.frame.choices.marked, cx.fresh_seed());
        self.picks.clear();
        self.stage = Stage::Running;
        cx.audio.play(SOUNDS.sound("toss"));
        ui.refocus();
    }

    fn run(&mut self, cx: &Context, ui: &mut Ui) {
        self.blend += cx.seconds * self.pace as f32 / 100.0 / TICK;
        while self.blend >= 1.0 && self.swarm.phase() != Phase::Stopped {
            self.blend -= 1.0;
            self.swarm.tick();
        }
        if self.swarm.phase() == Phase::Stopped {
            (self.stage, self.blend) = (Stage::Answering, 1.0);
            ui.announce(self.prompt());
        }
    }

    fn pick(&mut self, apple: usize) {
        if self.picks.contains(&apple) {
            return self.picks.retain(|other| *other != apple);
        }
        // One pick too many takes the place of the oldest.
        self.picks.push(apple);
        self.picks.drain(..self.picks.len().saturating_sub(self.marks.len()));
    }

    fn right(&self) -> usize {
        self.picks.iter().filter(|apple| self.marks.contains(apple)).count()
    }

    fn answer(&mut self, cx: &mut Context, ui: &mut Ui) {
        self.staircase.note(self.frame.choices.marked, self.right() as u8);
        self.stage = Stage::Answered;
        cx.audio.play(SOUNDS.sound(if self.right() == self.marks.len() { "streak" } else { "miss" }));
        ui.announce(self.prompt());
        ui.refocus();
    }

    fn round(&self) -> Round {
        Round::of(&self.staircase, self.frame.started, self.frame.choices.is_plain, self.pace)
    }

    fn prompt(&self) -> Text {
        let count = self.frame.choices.marked;
        match self.stage {
            Stage::Waiting | Stage::Running => text!(training::watch, count),
            Stage::Answering => text!(training::which, count),
            Stage::Answered if self.right() == self.marks.len() => text!(training::all_right),
            Stage::Answered => text!(training::some_right, right = self.right(), all = count),
        }
    }

    /// The room of each apple, in the order of the swarm's list.
    fn cells(&self, places: &Places) -> Vec<Rect> {
        let field = Pose::fitting(Rect::new(0.0, 0.0, SIDE, SIDE), places.field);
        let cell = |at: Vec2| field.place_rect(Rect::new(at.x - CELL / 2.0, at.y - CELL / 2.0, CELL, CELL));
        self.swarm.apples.iter().map(|apple| cell(apple.before.lerp(apple.at, self.blend).into())).collect()
    }

    fn draw(&self, cells: &[Rect], ui: &mut Ui) {
        let shows_worms = self.stage == Stage::Answered
            || self.stage == Stage::Running && self.swarm.phase() == Phase::Marking;
        for (apple, cell) in cells.iter().enumerate() {
            let (has_worm, is_picked) =
                (shows_worms && self.marks.contains(&apple), self.picks.contains(&apple));
            if is_picked || has_worm && self.stage == Stage::Running {
                ui.add(Node::picture(*cell, Look::Own(frame::paint_pick, 6.0)));
            }
            ui.add(Node::picture(*cell, Look::Own(paint_apple, has_worm.into())));
            if is_picked && self.stage == Stage::Answered {
                ui.add(Node::picture(*cell, Look::Own(paint_verdict, has_worm.into())));
            }
        }
    }
}

impl Page<Register> for Following {
    fn activity(&self) -> Activity {
        self.frame.activity()
    }

    fn show(&mut self, _register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let places = match self.frame.begin(text!(training::follow), cx, ui) {
            Ok(places) => places,
            Err(requests) => {
                // Nobody can keep track through a pause, so the trial is given again.
                if self.stage == Stage::Running {
                    self.stage = Stage::Waiting;
                }
                return requests;
            }
        };
        if self.stage == Stage::Running {
            self.run(cx, ui);
        }
        let done = self.staircase.trials.len();
        let number = done + usize::from(self.stage != Stage::Answered);
        let count = if self.frame.is_practice {
            text!(training::practice_trial, number, all = self.trials())
        } else {
            text!(training::trial, number, all = self.trials())
        };
        places.say(self.prompt(), count, ui);
        let cells = self.cells(&places);
        self.draw(&cells, ui);

        let order = if self.stage == Stage::Answering { self.swarm.left_to_right() } else { Vec::new() };
        let target = |(place, apple): (usize, &usize)| Target {
            label: text!(training::numbered_apple, number = place + 1),
            rect: cells[*apple],
            is_picked: self.picks.contains(apple),
        };
        let targets: Vec<_> = order.iter().enumerate().map(target).collect();
        let action = match self.stage {
            Stage::Waiting => Some(text!(training::ready)),
            Stage::Running => None,
            Stage::Answering => (self.picks.len() == self.marks.len()).then(|| text!(common::done)),
            Stage::Answered => Some(text!(training::next)),
        };
        let mut requests = Vec::new();
        for picked in self.frame.offer(&targets, 1, action, &places, cx, ui) {
            match (picked, self.stage) {
                (Picked::Target(place), Stage::Answering) => self.pick(order[place]),
                (Picked::Action, Stage::Answering) if self.picks.len() == self.marks.len() => {
                    self.answer(cx, ui);
                    // It is saved with its last answer, and not only when the report is asked for.
                    if self.staircase.trials.len() == TRIALS {
                        cx.has_made_something = true;
                        let (owner, staircase) = (self.frame.owner.clone(), self.staircase.clone());
                        requests.push(MenuRequest::Edit(Edit::Followed {
                            owner,
                            round: self.round(),
                            staircase,
                        }));
                        self.frame.is_saved = true;
                    }
                }
                (Picked::Action, Stage::Answered) if done == self.trials() => {
                    let report = FollowReport::new(&self.frame, self.round(), self.staircase.trials.clone());
                    requests.extend([MenuRequest::Close, MenuRequest::open(report)]);
                }
                (Picked::Action, Stage::Waiting | Stage::Answered) => self.begin_trial(cx, ui),
                _ => {}
            }
        }
        requests
    }
}

fn paint_apple(node: &Node, has_worm: f32, gfx: &mut Gfx) {
    let pose = Pose::from(node.rect.center() + Vec2::Y * 0.04 * node.rect.h)
        .size((node.rect.w / 0.96).round() / 100.0);
    gfx.sprite(&OBJECTS[Kind::RedApple as usize], pose);
    gfx.prepare(|gfx| gfx.sprite(&WORM, pose));
    if has_worm > 0.0 {
        gfx.sprite(&WORM, pose);
    }
}

fn paint_verdict(node: &Node, is_right: f32, gfx: &mut Gfx) {
    let draw = if is_right > 0.0 { draw_tick } else { draw_cross };
    draw(node.rect.center() + node.rect.size() * 0.3, 0.22 * node.rect.w, gfx);
}
