//! Joins High Striker's rules to its picture, its sound and its controls.

use serde::{Deserialize, Serialize};

use super::bot::StrikerBot;
use super::layout::{PLAYFIELD, Plan};
use super::puck::BELL_POINTS;
use super::rules::{Command, Event, MOST_PLAYERS, Mode, Options, Phase, SCORED_STRIKES, Striker};
use super::stage::{self, Stage};
use super::{hud, sound};
use crate::audio::Sound;
use crate::gfx::{Gfx, Pose, Rect, palette};
use crate::input::Device;
use crate::play::{DEAF_SECONDS, Ending, Game, Request, View, counted};
use crate::save::{Progress, merge_value};
use crate::scene::Context;
use crate::sim::{Rules, Status};
use crate::ui::theme::{BODY, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const MODE_NOTE_HEIGHT: f32 = 26.0;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Preferences {
    mode: Mode,
    players: usize,
    /// Whether the hint about the meter has been followed.
    taught: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { mode: Mode::Timing, players: 1, taught: false }
    }
}

impl Progress for Preferences {
    fn is_valid(&self) -> bool {
        (1..=MOST_PLAYERS).contains(&self.players)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.mode, &before.mode, &mut stored.mode);
        merge_value(&self.players, &before.players, &mut stored.players);
        stored.taught |= self.taught;
    }
}

pub struct StrikerView {
    preferences: Preferences,
    stage: Stage,
    /// Real seconds for which the congratulations have been showing.
    congratulating: f32,
}

fn controls(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Press {Action} or Enter to strike. {Pause} pauses and {Mute} mutes.",
        Device::Mouse => "Click anywhere, or press {Action}, to strike.",
        Device::Touch => "Tap anywhere to strike.",
        Device::Gamepad => "Press A to strike. Start pauses.",
    }
}

impl View for StrikerView {
    type Rules = Striker;
    type Bot = StrikerBot;
    type Progress = Preferences;

    const GAME: &'static Game = &Game {
        id: "striker",
        number: 0,
        name: "High Striker",
        tagline: "Ring the bell",
        rules: "Ten strikes to send the puck as high as you can: the bell is worth 5 points.",
        controls,
        color: palette::RED,
        choices_height: 2.0 * TOUCH + MODE_NOTE_HEIGHT,
        boards: &[("timing", "Top ten: Timing"), ("lucky", "Top ten: Lucky")],
        describe: |_| String::new(),
        boast: None,
        score_name: "Score",
        again: "Play again",
        saves_run: false,
        has_ghosts: false,
    };
    const STANDARD: Options = Options { mode: Mode::Timing, players: 1 };
    const ENCORE: Option<(&'static str, Command)> = Some(("Keep striking", Command::GoOn));

    fn new(preferences: Preferences) -> Self {
        Self { preferences, stage: Stage::new(), congratulating: 0.0 }
    }

    fn progress(&self) -> &Preferences {
        &self.preferences
    }

    fn take_up(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    fn choose(&mut self, mut area: Rect, _cx: &mut Context, ui: &mut Ui) -> bool {
        let Preferences { mode, players, .. } = &mut self.preferences;
        ui.choice(area.cut_top(TOUCH, 0.0), &[("Timing", Mode::Timing), ("Lucky", Mode::Lucky)], mode);
        let note = if *mode == Mode::Timing {
            "Catch the meter at the top."
        } else {
            "No meter: it is all down to luck."
        };
        ui.add(Node::text(note, area.cut_top(MODE_NOTE_HEIGHT, 0.0), SMALL).id("mode"));
        ui.choice(
            area.cut_top(TOUCH, 0.0),
            &[("1 player", 1), ("2 players", 2), ("3 players", 3), ("4 players", 4)],
            players,
        );
        false
    }

    fn options(&self) -> Options {
        Options { mode: self.preferences.mode, players: self.preferences.players }
    }

    fn alone(options: Options) -> Options {
        Options { players: 1, ..options }
    }

    fn caption(options: &Options) -> Option<(&'static str, String)> {
        Some(("Mode", ["Timing", "Lucky"][options.mode as usize].to_owned()))
    }

    fn can_score(_options: &Options, score: u32) -> bool {
        score <= BELL_POINTS * SCORED_STRIKES as u32
    }

    fn stake(&self, rules: &Striker) -> String {
        let points = counted(rules.tallies.iter().map(|tally| tally.points).sum(), "point");
        match &rules.tallies[..] {
            [tally] => format!("{points} from {}", counted(tally.attempts, "strike")),
            all => format!("the tallies of all {} players, {points} together", all.len()),
        }
    }

    /// Speed makes no difference to luck.
    fn is_against_the_clock(rules: &Striker) -> bool {
        rules.mode == Mode::Timing && rules.status() == Status::Running
    }

    fn board(options: &Options) -> Option<&'static str> {
        Some(Self::GAME.boards[options.mode as usize].0)
    }

    fn conclude(&mut self, _rules: &Striker, _cx: &mut Context) -> Option<Ending> {
        Some(Ending::new("Results", ""))
    }

    fn interface(&mut self, rules: &Striker, cx: &mut Context, ui: &mut Ui) -> Vec<Request<Command>> {
        let plan = Plan::new(ui.screen());
        hud::readings(rules, &plan, cx, ui);
        if rules.phase == Phase::Congratulating {
            self.congratulating += cx.seconds;
            return hud::congratulations(rules, self.congratulating >= DEAF_SECONDS, cx, ui)
                .into_iter()
                .collect();
        }
        self.congratulating = 0.0;
        if rules.mode == Mode::Timing
            && rules.phase == Phase::Ready
            && !self.preferences.taught
            && !ui.spectating
        {
            let hint = Node::text("Strike when the meter is full!", plan.hint, BODY);
            ui.add(hint.look(Look::Badge(BODY)));
        }
        hud::controls(rules, &plan, ui).into_iter().collect()
    }

    fn react(&mut self, event: Event, rules: &Striker, cx: &mut Context, ui: &mut Ui) {
        sound::play(event, &mut cx.audio);
        self.stage.react(event, rules);
        match event {
            Event::Awarded(points) => {
                self.preferences.taught |= rules.mode == Mode::Timing && points >= 3;
                let bell = if points == BELL_POINTS { " The bell rings." } else { "" };
                ui.announce(format!(
                    "{}{bell} Plus {points} makes {}.",
                    stage::verdict(rules),
                    rules.tally().points
                ));
            }
            Event::Congratulated => {
                ui.announce(format!("Congratulations on reaching {} points!", rules.tally().points))
            }
            Event::TurnPassed => ui.announce(format!("{} to strike.", cx.player_name(rules.turn))),
            _ => {}
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.stage.animate(seconds);
    }

    fn music(&self) -> Sound {
        sound::SOUNDS.sound("march")
    }

    fn draw(&self, rules: &Striker, blend: f32, gfx: &mut Gfx) {
        self.stage.draw(rules, blend, Plan::new(gfx.screen()).playfield, gfx);
    }

    fn draw_cover(&self, options: &Options, clear: Rect, gfx: &mut Gfx) {
        // The last player chosen steps up, so that choosing players shows who they are.
        let mut rules = Striker::new(options, 0);
        rules.turn = options.players - 1;
        self.stage.draw(&rules, 0.5, Pose::fitting(PLAYFIELD.inset(-16.0), clear), gfx);
    }

    fn draw_poster(seconds: f32, gfx: &mut Gfx) {
        stage::poster(seconds, gfx);
    }
}
