//! Joins Catch the Apple's rules to its picture, its sound and its controls.

mod art;
mod clinic;
mod cursor;
mod history;
mod hud;
mod profiles;
mod report;
mod scenery;
mod stage;

use super::bot::Picker;
use super::rules::{End, Event, Level, Mode, Orchard, POINTS, Touch, WINNING_SCORE};
use super::save::Register;
use super::sound::{self, SOUNDS};
use crate::audio::Sound;
use crate::gfx::{Color, Gfx, Rect};
use crate::input::Device;
use crate::play::{Ending, Game, Menu, Request, View, counted};
use crate::save::{NAME_BYTES, Settings};
use crate::scene::Context;
use crate::sim::{Code, TICKS_PER_SECOND};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Ui};
use clinic::Page;
use cursor::Cursor;
use stage::Stage;

const GREEN: Color = Color::from_hex(0x4fb35a);

pub struct ApplesView {
    register: Register,
    mode: Mode,
    /// The page of the training mode that is open.
    page: Option<Page>,
    stage: Stage,
    cursor: Cursor,
    sitting: Option<Sitting>,
}

/// What is recorded of a round of training beside what the rules know.
struct Sitting {
    /// The profile that began it, whatever another tab has chosen or deleted since.
    profile: u32,
    name: String,
    started: u32,
    /// The lowest game speed so far, in percent.
    pace: u32,
}

impl Sitting {
    fn to_bytes(&self) -> Vec<u8> {
        let numbers = [self.started, self.pace, self.profile];
        numbers.into_iter().flat_map(u32::to_le_bytes).chain(self.name.bytes()).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, name) = bytes.split_at_checked(12)?;
        let [started, pace, profile] =
            [0, 1, 2].map(|index| u32::from_le_bytes(numbers.as_chunks().0[index]));
        let name = str::from_utf8(name).ok().filter(|name| (1..=NAME_BYTES).contains(&name.len()));
        Some(Self {
            profile,
            name: name.map_or_else(|| Settings::seat_name(0), str::to_owned),
            started,
            pace,
        })
    }
}

fn controls(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Move the ring with {Arrows}, and press {Action} to catch.",
        Device::Mouse => "Click an apple to catch it.",
        Device::Touch => "Tap an apple to catch it. Use as many fingers as you like.",
        Device::Gamepad => "Move the ring with the stick or the d-pad, and press A to catch.",
    }
}

impl View for ApplesView {
    type Rules = Orchard;
    type Bot = Picker;
    type Progress = Register;

    const GAME: &'static Game = &Game {
        id: "apples",
        number: 3,
        name: "Catch the Apple",
        tagline: "Quick eyes, quick hands",
        rules: "Catch every apple before it lands, and let the look-alikes fall.",
        controls,
        color: GREEN,
        choices_height: 2.0 * (TOUCH + GAP),
        boards: &[
            ("easy", "Top ten: from Easy"),
            ("mid", "Top ten: from Mid"),
            ("hard", "Top ten: from Hard"),
            ("endless", "Top ten: Endless"),
        ],
        describe: |details| details.join(", "),
        boast: None,
        score_name: "Score",
        again: "Play again",
        saves_run: false,
        has_ghosts: false,
    };
    const STANDARD: Mode = Mode::From(Level::Easy);
    const LIVELIEST: Mode = Mode::Endless;

    fn new(register: Register) -> Self {
        let (mode, stage, cursor) = (Self::STANDARD, Stage::new(), Cursor::new());
        Self { register, mode, page: None, stage, cursor, sitting: None }
    }

    fn begin(&mut self, orchard: &Orchard) {
        self.mode = orchard.mode;
        self.stage.begin(orchard);
    }

    fn progress(&self) -> &Register {
        &self.register
    }

    /// Whoever is at this tab stays chosen.
    fn take_up(&mut self, register: Register) {
        let chosen = self.register.profile().and_then(|profile| register.find(profile.id));
        self.register = Register { chosen: chosen.map_or(register.chosen, |profile| profile.id), ..register };
    }

    fn losses(before: &Register, after: &Register) -> Vec<String> {
        profiles::losses(before, after)
    }

    fn choose(&mut self, mut area: Rect, _cx: &mut Context, ui: &mut Ui) -> bool {
        let (levels, others) = (area.cut_top(TOUCH, GAP), area.cut_top(TOUCH, 0.0));
        let button = |level| {
            (Node::button(hud::name(level), levels.column(level as usize, 3, GAP)), Mode::From(level))
        };
        let endless = (Node::button("Endless", others.column(0, 2, GAP)), Mode::Endless);
        let picked = ui.pick(Level::ALL.map(button).into_iter().chain([endless]));
        self.mode = picked.unwrap_or(Self::STANDARD);
        if ui.add(Node::button("Training", others.column(1, 2, GAP))) {
            self.page = Some(Page::Setup);
        }
        picked.is_some()
    }

    fn detour(&mut self, cx: &mut Context, ui: &mut Ui) -> Menu {
        let menu = clinic::show(&mut self.page, &mut self.register, cx, ui);
        if let Some(profile) = self.register.profile().filter(|_| menu == Menu::Play) {
            self.mode = Mode::Training(profile.plan());
        }
        menu
    }

    fn options(&self) -> Mode {
        self.mode
    }

    fn caption(mode: &Mode) -> Option<(&'static str, String)> {
        Some(match mode {
            Mode::From(level) => ("From", hud::name(*level).to_owned()),
            Mode::Endless => ("Mode", "Endless".to_owned()),
            Mode::Training(_) => ("Mode", "Training".to_owned()),
        })
    }

    fn can_score(mode: &Mode, score: u32) -> bool {
        score.is_multiple_of(POINTS) && (*mode == Mode::Endless || score <= WINNING_SCORE)
    }

    fn stake(&self, orchard: &Orchard) -> String {
        match orchard.drill {
            Some(_) => format!("{} of training", counted(orchard.ticks / TICKS_PER_SECOND, "second")),
            None => format!("a score of {}", orchard.score),
        }
    }

    fn board(mode: &Mode) -> Option<&'static str> {
        Self::GAME.boards.get(mode.code() as usize).map(|(id, _)| *id)
    }

    fn milestone(orchard: &Orchard) -> Option<(Mode, String)> {
        matches!(orchard.mode, Mode::From(_))
            .then(|| (Mode::From(orchard.level), hud::name(orchard.level).to_owned()))
    }

    fn conclude(&mut self, orchard: &Orchard, _cx: &mut Context) -> Option<Ending> {
        if let Some(drill) = &orchard.drill {
            let sitting = self.sitting.take()?;
            self.register.choose_or_restore(sitting.profile, &sitting.name);
            self.register.change(|profile| profile.record(drill, sitting.started, sitting.pace));
            self.page = Some(Page::Report(0.0));
            return None;
        }
        if orchard.end?.0 == End::Lost {
            let head_start = if let Mode::From(level) = orchard.mode { level.threshold() } else { 0 };
            return Some(Ending {
                head_start,
                ..Ending::new("Game over", "Too many apples hit the ground.")
            });
        }
        let tenths = orchard.ticks * 10 / TICKS_PER_SECOND;
        let lives = if orchard.lives == 1 { "1 life".to_owned() } else { format!("{} lives", orchard.lives) };
        let time = format!("{}.{} s", tenths / 10, tenths % 10);
        Some(Ending {
            details: vec![lives.clone(), time.clone()],
            ..Ending::new("You win", format!("In {time}, with {lives} left."))
        })
    }

    fn note_assisted(&mut self, speed: u32) {
        if let Some(sitting) = &mut self.sitting {
            sitting.pace = sitting.pace.min(speed);
        }
    }

    fn checkpoint(&mut self) -> Vec<u8> {
        self.sitting.as_ref().map(Sitting::to_bytes).unwrap_or_default()
    }

    fn resume(&mut self, memo: &[u8]) {
        self.sitting = Sitting::from_bytes(memo).filter(|_| matches!(self.mode, Mode::Training(_)));
    }

    fn interface(&mut self, orchard: &Orchard, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Touch>> {
        ui.in_action();
        if orchard.drill.is_some() && self.sitting.is_none() {
            let (profile, name) = match self.register.profile() {
                Some(profile) => (profile.id, profile.name.clone()),
                None => (cx.fresh_seed(), cx.settings().player_name(0)),
            };
            self.sitting = Some(Sitting { profile, name, started: cx.now, pace: 100 });
        }
        hud::declare(orchard, self.stage.news(), !self.register.taught && !ui.spectating, ui);
        let (playfield, mut touches) = (stage::playfield(ui.screen()), Vec::new());
        let taps = ui.taps().iter().map(|tap| playfield.point_at(*tap));
        for at in taps.chain(self.cursor.update(cx.seconds, ui)).filter(|_| !ui.spectating) {
            touches.extend(orchard.under(at.x, at.y, cx.blend, &touches));
            self.stage.tap(at);
        }
        touches.into_iter().map(Request::Command).collect()
    }

    fn react(&mut self, event: Event, orchard: &Orchard, cx: &mut Context, ui: &mut Ui) {
        self.register.taught |= matches!(event, Event::Caught(..)) && orchard.streak >= 2;
        sound::play(event, orchard, &mut cx.audio);
        self.stage.react(event, orchard);
        hud::narration(event, orchard).into_iter().for_each(|words| ui.announce(words));
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Sound {
        SOUNDS.sound(if self.page.is_some() || matches!(self.mode, Mode::Training(_)) {
            "practice"
        } else {
            "orchard"
        })
    }

    fn draw(&self, orchard: &Orchard, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(orchard, blend, gfx);
        gfx.group(stage::playfield(gfx.screen()), |gfx| self.cursor.draw(gfx));
    }

    fn draw_cover(&self, _mode: &Mode, clear: Rect, gfx: &mut Gfx) {
        self.stage.draw_cover(clear, gfx);
    }

    fn draw_poster(seconds: f32, gfx: &mut Gfx) {
        scenery::poster(seconds, gfx);
    }
}
