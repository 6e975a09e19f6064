//! Keeps one mode's rules, clock, view and record in step.

use std::cell::RefCell;
use std::rc::Rc;

use super::about::About;
use super::clock::Clock;
use super::menu;
use super::session::{Drive, Interruption, Report, RunResult, Session, Show, StandIn};
use crate::audio::Timed;
use crate::gfx::Gfx;
use crate::play::contract::{
    CommandOf, ContentOf, Hold, Mode, Music, Request, Seen, SummaryOf, Teaching, View,
};
use crate::save::{Remembers, Sitting};
use crate::scene::Context;
use crate::sim::link::Link;
use crate::sim::{Bot, Code, Deeds, Recording, Reel, Rules, Run, Setup, Skill, Status, TICK};
use crate::text::Text;
use crate::ui::Ui;

/// A recording shows a screen that the player stopped at for this long.
const DWELL_TICKS: u32 = 50;
/// A frame that has lost this much is an interruption.
const STALL_SECONDS: f32 = 0.4;

/// A command that is waiting for its tick. See [`Request::Timed`].
struct TimedCommand<M: Mode> {
    age: f32,
    command: fn(f32) -> CommandOf<M>,
}

pub struct TypedSession<M: Mode> {
    about: About,
    setup: Setup,
    content: &'static ContentOf<M>,
    run: Run<M::Rules>,
    view: M::View,
    clock: Clock,
    is_interrupted: bool,
    /// Oldest first.
    timed_commands: Vec<TimedCommand<M>>,
    bot: Option<M::Bot>,
    ghost: Option<(Run<M::Rules>, Reel)>,
    record: Rc<RefCell<M::Record>>,
    sitting: Sitting,
    /// The summary that the record was last told of, and whether anything has happened since.
    remembered: SummaryOf<M>,
    has_news: bool,
}

impl<M: Mode> TypedSession<M> {
    pub fn new(
        about: About,
        setup: Setup,
        content: &'static ContentOf<M>,
        run: Run<M::Rules>,
        record: Rc<RefCell<M::Record>>,
        sitting: Sitting,
    ) -> Self {
        let view = M::View::new(Seen {
            rules: run.rules(),
            record: &record.borrow(),
            is_assisted: sitting.is_assisted,
        });
        let remembered = run.rules().summary();
        Self {
            about,
            setup,
            content,
            run,
            view,
            clock: Clock::default(),
            is_interrupted: false,
            timed_commands: Vec::new(),
            bot: None,
            ghost: None,
            record,
            sitting,
            remembered,
            has_news: true,
        }
    }

    /// The record is taken to know already of all that `run` has done.
    fn change_to(&mut self, run: Run<M::Rules>) {
        *self =
            Self::new(self.about, self.setup, self.content, run, self.record.clone(), self.sitting.clone());
    }

    fn apply(&mut self, command: CommandOf<M>, cx: &mut Context, ui: &mut Ui) {
        self.run.apply(command);
        self.react(cx, ui);
    }

    fn react(&mut self, cx: &mut Context, ui: &mut Ui) {
        for event in self.run.take_events() {
            self.has_news = true;
            self.view.react(event, self.run.rules(), cx, ui);
        }
    }

    /// Applies those that were given before the next tick. The frame ends `ticks_left` after this one.
    fn apply_timed(&mut self, ticks_left: f32, speed: f32, cx: &mut Context, ui: &mut Ui) {
        while let Some(&TimedCommand { age, command }) = self.timed_commands.first() {
            let after = ticks_left - age * speed / TICK;
            if after >= 1.0 {
                return;
            }
            self.timed_commands.remove(0);
            if !self.clock.is_near_run_up() || M::View::is_awaited(self.run.rules(), after) {
                self.apply(command(after), cx, ui);
            }
        }
    }

    fn follow_bot(&mut self, skill: Skill, cx: &mut Context, ui: &mut Ui) {
        let bot = self.bot.get_or_insert_with(|| M::Bot::new(skill, self.setup.seed));
        if let Some(command) = bot.act(self.run.rules()) {
            self.apply(command, cx, ui);
        }
    }

    fn follow_reel(&mut self, reel: &mut Reel, dwelt: &mut u32, cx: &mut Context, ui: &mut Ui) {
        *dwelt += 1;
        while (self.status() == Status::Running || *dwelt >= DWELL_TICKS)
            && let Some(command) = reel.due(self.run.recording().ticks)
        {
            *dwelt = 0;
            self.apply(command, cx, ui);
        }
        if self.status() == Status::Running {
            *dwelt = 0;
        }
    }
}

impl<M: Mode> Session for TypedSession<M> {}

impl<M: Mode> Drive for TypedSession<M> {
    /// This comes before the frame's ticks, so that a command meets the state that was on screen.
    fn take_input(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Interruption> {
        let requests = {
            let seen = Seen {
                rules: self.run.rules(),
                record: &*self.record.borrow(),
                is_assisted: self.sitting.is_assisted,
            };
            self.view.interface(seen, cx, ui)
        };
        if ui.spectating {
            return None;
        }
        for request in requests {
            match request {
                Request::Command(command) => self.apply(command, cx, ui),
                Request::Timed { age, command } => self.timed_commands.push(TimedCommand { age, command }),
                Request::OfferTiming(late) => return Some(Interruption::OfferTiming(late)),
                Request::NewRun(reset) => return Some(Interruption::NewRun(reset)),
                Request::Share(entry) => return Some(Interruption::Share(entry)),
                Request::Open(page) => return Some(Interruption::Open(menu::for_page(page, &self.record))),
            }
        }
        None
    }

    fn advance(&mut self, haste: f32, mut stand_in: Option<&mut StandIn>, cx: &mut Context, ui: &mut Ui) {
        let game_speed = cx.settings().game_speed as f32 / 100.0;
        let speed = haste * game_speed;
        let has_stalled =
            stand_in.is_none() && cx.lost_seconds > STALL_SECONDS && !self.clock.is_running_up();
        if std::mem::take(&mut self.is_interrupted) || has_stalled {
            self.clock.run_up(M::View::run_up(self.run.rules()));
        }
        self.view.animate(speed * cx.seconds);
        let due = self.clock.advance(speed * cx.seconds);
        for left in (1..=due).rev() {
            self.apply_timed(left as f32 + self.clock.blend(), speed, cx, ui);
            match &mut stand_in {
                Some(StandIn::Bot(skill)) => self.follow_bot(*skill, cx, ui),
                Some(StandIn::Recording { reel, dwelt }) => self.follow_reel(reel, dwelt, cx, ui),
                None => {}
            }
            self.run.tick();
            self.react(cx, ui);
        }
        self.apply_timed(self.clock.blend(), speed, cx, ui);
        if let Some((ghost, reel)) = &mut self.ghost {
            ghost.follow(reel, self.run.recording().ticks);
        }
        cx.blend = self.clock.blend();
        cx.audio.tone = self.view.tone(self.run.rules());
        // While a first run holds still, its tune is made ready at the speed that it will have.
        let speed = haste.max(1.0) * game_speed;
        let is_still = haste == 0.0 || self.status() != Status::Running;
        let timed = self.view.timed(self.run.rules(), cx.blend);
        cx.audio.timed = timed.map(|timed| Timed { speed, is_still, ..timed });
    }

    fn interrupt(&mut self) {
        self.is_interrupted = true;
        self.timed_commands.clear();
    }

    fn skip_to_first_hold(&mut self) -> bool {
        while M::View::first_hold(self.run.rules()) == Hold::Later && self.status() == Status::Running {
            self.run.tick();
        }
        self.run.take_events();
        M::View::first_hold(self.run.rules()) == Hold::Here
    }

    fn skip_to_end_of(&mut self, recording: &Recording) -> Option<u32> {
        let (run, checksum) =
            Run::replay(self.content, self.setup.options, self.setup.seed, recording).ok()?;
        self.change_to(run);
        Some(checksum)
    }

    fn add_ghost(&mut self, link: &Link) {
        if let (Some(options), Some(recording)) = (Code::from_code(link.header.options), &link.recording) {
            self.ghost =
                Some((Run::new(self.content, &options, link.header.seed), Reel::new(recording.clone())));
        }
    }

    fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui) {
        if let Some(encore) = M::ENCORE {
            self.apply(encore.command, cx, ui);
        }
    }

    fn restart_round(&mut self, cx: &mut Context, ui: &mut Ui) -> bool {
        let start = M::SAVED_RUN.and_then(|saved| (saved.round_start)(self.run.rules(), cx.settings()));
        let Some(start) = start else { return false };
        self.change_to(Run::carrying_on(start.rules));
        self.apply(start.command, cx, ui);
        true
    }

    fn set_sitting(&mut self, sitting: Sitting) {
        self.sitting = sitting;
        self.has_news = true;
    }

    fn update_record(&mut self) {
        // Rules need not report their end as an event.
        if std::mem::take(&mut self.has_news) || matches!(self.status(), Status::Over(_)) {
            let summary = self.run.rules().summary();
            self.record.borrow_mut().remember(&summary, &self.remembered, &self.sitting);
            self.remembered = summary;
        }
    }

    fn result(&self) -> Option<RunResult> {
        let Status::Over(outcome) = self.status() else { return None };
        let ending = M::ending(self.run.rules(), &self.record.borrow());
        let link = Link { extra: M::INFO.pack(&ending.details), ..self.link() };
        let board = M::board(self.setup.edition, &Code::from_code(self.setup.options)?);
        Some(RunResult { outcome, board, ending, link })
    }
}

impl<M: Mode> Report for TypedSession<M> {
    fn about(&self) -> &About {
        &self.about
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn status(&self) -> Status {
        self.run.rules().status()
    }

    fn recording(&self) -> &Recording {
        self.run.recording()
    }

    fn deeds(&self) -> &Deeds {
        self.run.deeds()
    }

    fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    fn stake(&self) -> Text {
        M::stake(self.run.rules())
    }

    fn saved_run_loss(&self) -> Option<Text> {
        Some((M::SAVED_RUN?.loss)(self.run.rules(), &self.record.borrow()))
    }

    fn is_against_the_clock(&self) -> bool {
        M::is_against_the_clock(self.run.rules())
    }

    fn has_more_time(&self) -> bool {
        M::has_more_time(self.run.rules())
    }

    fn milestone(&self) -> Option<u32> {
        M::milestone(self.run.rules()).map(|options| options.code())
    }
}

impl<M: Mode> Show for TypedSession<M> {
    fn animate(&mut self, seconds: f32) {
        self.view.animate(seconds);
    }

    fn teaching(&self, is_new: bool, cx: &Context, ui: &Ui) -> Teaching {
        let rules = self.run.rules();
        let seen = Seen { rules, record: &*self.record.borrow(), is_assisted: self.sitting.is_assisted };
        self.view.teaching(seen, is_new, cx, ui)
    }

    fn music(&self) -> Music {
        self.view.music(self.run.rules())
    }

    fn draw(&self, gfx: &mut Gfx) {
        let rules = self.run.rules();
        let seen = Seen { rules, record: &*self.record.borrow(), is_assisted: self.sitting.is_assisted };
        self.view.draw(seen, self.clock.blend(), gfx);
        if let Some((ghost, _)) = &self.ghost {
            self.view.draw_ghost(ghost.rules(), rules, self.clock.blend(), gfx);
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.view.draw_over_panel(gfx);
    }
}
