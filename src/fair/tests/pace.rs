//! Bots at the real ticket office: what a minute pays, and how soon the prizes come. `docs/tickets.md` has the figures.

use std::rc::Rc;

use crate::app::{COUNTERS, WAGES};
use crate::fair::missions::Roster;
use crate::fair::prizes::CATALOGUE;
use crate::fair::{Purse, open_office};
use crate::gfx::Rect;
use crate::headless::recordings::every_mode;
use crate::input::Device;
use crate::platform::System;
use crate::play::office::{Arrival, Effort, Stage, Work};
use crate::play::{ModeDriver, Role, Session, StandIn};
use crate::save::Entry;
use crate::save::tests::Memory;
use crate::scene::Context;
use crate::sim::{Purpose, Recording, Reel, Skill, Status, Stream, TICK};
use crate::ui::Ui;

const MINUTE: u32 = 3600;
const SKILLS: [Skill; 3] = [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT];

#[derive(Clone, Copy)]
enum Way {
    Tries(Skill),
    /// Plays for five seconds, and then lets the run be lost, or leaves it if it will not end.
    GivesUp,
    /// Gives any command, three times a second.
    Mashes,
}

struct Played {
    seconds: f32,
    /// Leaving out missions.
    wage: u32,
    score: u32,
}

struct Fairgoer {
    cx: Context,
    ui: Ui,
    runs: u32,
    frames: u32,
    /// The tickets held at every ten seconds, each with its frame.
    ledger: Vec<(u32, u32)>,
}

/// The latest edition of each.
fn modes() -> Vec<Rc<dyn ModeDriver>> {
    let mut modes = every_mode();
    modes.reverse();
    modes.dedup_by_key(|mode| (mode.about().game.id, mode.about().mode.id));
    modes.reverse();
    modes
}

/// One command, picked at random, for the run's next tick.
fn any_command(session: &dyn Session, chance: &mut Stream) -> StandIn {
    let (ticks, commands) = (session.recording().ticks, session.about().command_count);
    let mut recording = Recording { ticks, packed: vec![] };
    recording.push(ticks, chance.below(commands as usize) as u32, commands);
    StandIn::Recording { reel: Reel::new(recording), dwelt: 1000 }
}

impl Fairgoer {
    fn new() -> Self {
        let mut cx = Context::new(Box::new(Memory::default()), System::default(), 1);
        cx.seconds = TICK;
        Self { cx, ui: Ui::new(Device::Mouse), runs: 0, frames: 0, ledger: Vec::new() }
    }

    fn purse(&mut self) -> Purse {
        self.cx.saves.load(Purse::NAME)
    }

    fn play(&mut self, mode: &dyn ModeDriver, way: Way, seed: u32) -> Played {
        let Self { cx, ui, runs, frames, ledger } = self;
        let about = mode.about();
        let mut office =
            open_office(&Arrival { about: *about, modes: Vec::new(), save: None }, COUNTERS, WAGES, cx)
                .unwrap();
        let mut session = mode.start(about.setup(about.standard, seed), Role::Watching).unwrap();
        let board = mode.board(about.standard).map(|id| about.mode.board(id));
        *runs += 1;
        let mut effort = Effort::new(runs.to_string(), *runs, true, 0);
        let mut chance = Stream::new(seed, Purpose::Bot);
        let (mut stand_in, most_seconds) = match way {
            Way::Tries(skill) => (StandIn::Bot(skill), f32::INFINITY),
            Way::GivesUp => (StandIn::Bot(Skill::NOVICE), 60.0),
            Way::Mashes => (any_command(&*session, &mut chance), 1200.0),
        };
        let mut seconds = 0.0;
        while session.result().is_none() && seconds < most_seconds {
            ui.begin(Rect::new(0.0, 0.0, 640.0, 360.0), &[], &mut cx.audio);
            // On a page that waits, most commands make no sense, so one is tried in every frame.
            if matches!(way, Way::Mashes) && (chance.below(20) == 0 || session.status() == Status::Waiting) {
                stand_in = any_command(&*session, &mut chance);
            }
            if *frames % 600 == 0 {
                ledger.push((*frames, cx.saves.load::<Purse>(Purse::NAME).tickets()));
            }
            *frames += 1;
            let has_given_up = matches!(way, Way::GivesUp) && seconds > 5.0;
            session.advance(1.0, Some(&mut stand_in).filter(|_| !has_given_up), cx, ui);
            cx.audio.effects.clear();
            seconds += TICK;
            effort.advance(TICK, session.recording().packed.len());
            let stage = Stage::Playing(Rect::default());
            office.follow(Some(Work { effort: &effort, deeds: session.deeds(), board, stage }), cx, ui);
        }
        let mut entry = Entry::default();
        let stage = session.result().map_or(Stage::Stopped, |result| {
            (entry.score, entry.merit) = (result.outcome.scores[0], result.outcome.merit);
            Stage::Scored { entry: &entry, head_start: result.ending.head_start }
        });
        office.follow(Some(Work { effort: &effort, deeds: session.deeds(), board, stage }), cx, ui);
        office.follow(None, cx, ui);
        let stored = serde_json::to_value(cx.saves.load::<Purse>(Purse::NAME)).unwrap();
        let mut payments = stored["payments"].as_array().unwrap().iter();
        let wage = payments.find(|payment| payment["run"] == effort.run && payment["mission"].is_null());
        let wage = wage.map_or(0, |payment| payment["tickets"].as_u64().unwrap() as u32);
        // Nobody waits a minute for a run that will not end.
        let is_left = matches!(way, Way::GivesUp) && session.result().is_none();
        Played { seconds: if is_left { 5.0 } else { seconds }, wage, score: entry.score }
    }

    fn swap_missions(&mut self, mode: &dyn ModeDriver) {
        let counter = COUNTERS.iter().find(|counter| counter.game == mode.about().game.id).unwrap();
        let roster = Roster::new(counter.missions.json, mode.about().mode.id);
        self.cx.saves.edit(Purse::NAME, |purse: &mut Purse| {
            let mut log = purse.log(counter.game);
            log.swap(&log.open[self.runs as usize % 3].id.clone(), &roster);
            purse.set_log(log);
        });
    }
}

fn tickets_a_minute(mode: &dyn ModeDriver, way: Way, seeds: u32) -> f32 {
    let mut fairgoer = Fairgoer::new();
    let runs: Vec<_> = (0..seeds).map(|seed| fairgoer.play(mode, way, seed)).collect();
    60.0 * runs.iter().map(|run| run.wage).sum::<u32>() as f32
        / runs.iter().map(|run| run.seconds).sum::<f32>()
}

fn check_rates(seeds: u32) {
    let ways: Vec<_> = SKILLS.map(Way::Tries).into_iter().chain([Way::GivesUp, Way::Mashes]).collect();
    let mut table = Vec::new();
    for mode in modes() {
        let rates: Vec<_> = ways.iter().map(|way| tickets_a_minute(&*mode, *way, seeds)).collect();
        println!("{} {}: {rates:.1?}", mode.about().game.id, mode.about().mode.id);
        table.push(rates);
    }
    for rates in &table {
        assert!(rates[0] < rates[2] && rates[3].max(rates[4]) < rates[0], "{rates:?}");
    }
    for skill in 0..SKILLS.len() {
        let column = || table.iter().map(|rates| rates[skill]);
        let ratio = column().fold(0.0, f32::max) / column().fold(f32::MAX, f32::min);
        println!("highest over lowest: {ratio:.2}");
        assert!(ratio <= 1.5);
    }
}

#[test]
#[ignore = "slow"]
fn no_mode_pays_half_as_much_again_as_another_and_trying_pays_best() {
    check_rates(30);
}

#[test]
fn the_welcome_knows_how_long_a_released_run_takes() {
    for mode in every_mode().iter().filter(|mode| (mode.about().mode.number, mode.about().edition) == (0, 1))
    {
        let wages = WAGES.iter().find(|wages| wages.game == mode.about().game.id).unwrap();
        let board = mode.board(mode.about().standard).unwrap();
        let runs: Vec<_> =
            (0..6).map(|seed| Fairgoer::new().play(&**mode, Way::Tries(Skill::NOVICE), seed)).collect();
        let taken: f32 = runs.iter().map(|run| run.seconds).sum();
        let thought: u32 = runs.iter().map(|run| (wages.past.run_seconds)(board, run.score)).sum();
        println!(
            "{board}: {taken} s, thought to be {thought}, for {}",
            runs.iter().map(|run| run.score).sum::<u32>()
        );
        assert!((0.66..1.5).contains(&(thought as f32 / taken)), "{board}");
    }
}

/// The minutes at which a player can buy each prize, cheapest first. They are a novice for an hour and average after
/// that. They stay five minutes at each mode in turn, take ten seconds between runs, and swap a mission on leaving.
fn minutes_to_each_prize(first_mode: usize, count: usize) -> Vec<f32> {
    let mut prices: Vec<_> = CATALOGUE.prizes.iter().filter_map(|prize| prize.price).collect();
    prices.sort_unstable();
    let totals: Vec<u32> = (1..=count.min(prices.len())).map(|count| prices[..count].iter().sum()).collect();
    let mut fairgoer = Fairgoer::new();
    for mode in modes().iter().cycle().skip(first_mode) {
        let arrived = fairgoer.frames;
        while fairgoer.frames < arrived + 5 * MINUTE {
            let skill = if fairgoer.frames < 60 * MINUTE { Skill::NOVICE } else { Skill::AVERAGE };
            fairgoer.play(&**mode, Way::Tries(skill), fairgoer.runs);
            fairgoer.frames += MINUTE / 6;
        }
        fairgoer.swap_missions(&**mode);
        let minute = |total: &u32| {
            let (frame, _) = fairgoer.ledger.iter().find(|(_, tickets)| tickets >= total)?;
            Some(*frame as f32 / MINUTE as f32)
        };
        if let Some(minutes) = totals.iter().map(minute).collect() {
            return minutes;
        }
    }
    unreachable!("the modes go round for ever")
}

#[test]
fn a_novice_has_a_first_prize_within_five_minutes_of_any_mode() {
    for (place, mode) in modes().iter().enumerate() {
        let minutes = minutes_to_each_prize(place, 1)[0];
        println!("{} {}: {minutes:.1}", mode.about().game.id, mode.about().mode.id);
        assert!(minutes <= 5.0);
    }
}

#[test]
#[ignore = "slow"]
fn prizes_come_in_most_sittings_and_the_last_after_some_ten_hours() {
    const SITTING: f32 = 20.0;
    let minutes = minutes_to_each_prize(0, usize::MAX);
    let last = minutes[minutes.len() - 1];
    let mut sittings: Vec<_> = minutes.iter().map(|minute| (minute / SITTING) as u32).collect();
    sittings.dedup();
    let all = (last / SITTING).ceil();
    println!(
        "first {:.1}, tenth {:.0}, last {last:.0}; {} of {all} sittings",
        minutes[0],
        minutes[9],
        sittings.len()
    );
    assert!((8.5..11.5).contains(&(last / 60.0)) && sittings.len() as f32 > 0.7 * all);
}

#[test]
fn a_feat_wins_its_prize_once_and_says_so() {
    let circuit = modes().into_iter().find(|mode| mode.about().mode.id == "circuit").unwrap();
    let mut fairgoer = Fairgoer::new();
    for seed in 0..2 {
        fairgoer.play(&*circuit, Way::Tries(Skill::EXPERT), seed);
    }
    assert_eq!(fairgoer.purse().owned().collect::<Vec<_>>(), ["golden-hammer"]);
    assert_eq!(fairgoer.cx.notices.iter().filter(|notice| notice.id() == "prizes.feat_done").count(), 1);
}
