//! A run, its clock and its view, kept in step. This is the only part of a scene that knows a game's types.

use super::clock::Clock;
use super::driver::{Driver, StandIn, Terms};
use super::view::{CommandOf, Ending, Game, Menu, OptionsOf, Overtaken, Request, Reset, View};
use crate::gfx::{Gfx, Rect};
use crate::save::{Entry, Progress, Record, Standings};
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Bot, Code, Reel, Rules, Run, Skill, Status};
use crate::ui::Ui;

/// A recording shows a screen that the player stopped at for this long.
const DWELL_TICKS: u32 = 50;

pub struct Session<V: View> {
    view: V,
    run: Run<V::Rules>,
    clock: Clock,
    bot: Option<V::Bot>,
    /// Someone else's run on the same course, which keeps pace with this one.
    ghost: Option<(Run<V::Rules>, Reel)>,
    /// The view's progress when it was last saved. Another tab may since have changed what is stored.
    saved: V::Progress,
}

/// A challenge to beat an entry that was played on the standard options.
pub fn link_to<V: View>(entry: &Entry) -> Link {
    let Entry { score, merit, assisted, seed, .. } = *entry;
    let (game, revision, options) = (V::GAME.number, V::Rules::REVISION, V::STANDARD.code());
    Link {
        header: Header { game, revision, seed, options, score, merit, assisted },
        name: entry.name.clone(),
        extra: V::pack_details(&entry.details),
        recording: None,
    }
}

impl<V: View> Session<V> {
    pub fn boxed() -> Box<dyn Driver> {
        let (saved, run) = (V::Progress::default(), Run::new(&V::STANDARD, 0));
        Box::new(Self {
            view: V::new(saved.clone()),
            run,
            clock: Clock::default(),
            bot: None,
            ghost: None,
            saved,
        })
    }

    fn options(&self, terms: Terms) -> Option<OptionsOf<V>> {
        match terms {
            Terms::Chosen => Some(self.view.options()),
            Terms::Standard => Some(V::STANDARD),
            Terms::Liveliest => Some(V::LIVELIEST),
            Terms::Coded(code) => Code::from_code(code),
            Terms::Challenge(code) => Code::from_code(code).map(V::alone),
        }
    }

    fn start(&mut self, run: Run<V::Rules>) {
        self.view = V::new(self.view.progress().clone());
        self.view.begin(run.rules());
        (self.run, self.clock, self.bot, self.ghost) = (run, Clock::default(), None, None);
    }

    fn unplayed(link: &Link) -> Option<Run<V::Rules>> {
        Some(Run::new(&Code::from_code(link.header.options)?, link.header.seed))
    }

    fn apply(&mut self, command: CommandOf<V>, cx: &mut Context, ui: &mut Ui) {
        self.run.apply(command);
        self.react(cx, ui);
    }

    fn react(&mut self, cx: &mut Context, ui: &mut Ui) {
        for event in self.run.take_events() {
            self.view.react(event, self.run.rules(), cx, ui);
        }
    }

    fn stand_in(&mut self, stand_in: &mut StandIn, cx: &mut Context, ui: &mut Ui) {
        let StandIn::Recording(reel, dwelt) = stand_in else {
            let bot = self.bot.get_or_insert_with(|| V::Bot::new(Skill::EXPERT, self.run.seed));
            return bot.act(self.run.rules()).into_iter().for_each(|command| self.apply(command, cx, ui));
        };
        *dwelt += 1;
        while (self.status() == Status::Running || *dwelt >= DWELL_TICKS)
            && let Some(command) = reel.due(self.run.recording().ticks)
        {
            *dwelt = 0;
            self.apply(command, cx, ui);
        }
        *dwelt *= u32::from(self.status() != Status::Running);
    }
}

impl<V: View> Driver for Session<V> {
    fn game(&self) -> &'static Game {
        V::GAME
    }

    fn revision(&self) -> u16 {
        V::Rules::REVISION
    }

    fn stranger(&self) -> Box<dyn Driver> {
        Self::boxed()
    }

    fn load(&mut self, cx: &mut Context) -> Standings {
        let Record { standings, progress, .. } = cx.saves.load::<Record<V::Progress>>(V::GAME.id);
        (self.view, self.saved) = (V::new(progress.clone()), progress);
        standings
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) -> Standings {
        let record = cx.saves.edit(V::GAME.id, |record: &mut Record<V::Progress>| {
            if self.has_unsaved_progress() {
                self.view.progress().merge_into(&self.saved, &mut record.progress);
            }
            change(&mut record.standings);
        });
        if record.progress != *self.view.progress() {
            self.view.take_up(record.progress);
        }
        self.saved = self.view.progress().clone();
        record.standings
    }

    fn has_unsaved_progress(&self) -> bool {
        *self.view.progress() != self.saved
    }

    fn board(&self, terms: Terms) -> Option<&'static str> {
        V::board(&self.options(terms)?)
    }

    fn begin(&mut self, terms: Terms, seed: u32, cx: &Context) {
        self.start(Run::new(&V::assist(self.options(terms).unwrap_or(V::STANDARD), cx.settings()), seed));
    }

    fn rewind_to(&mut self, link: &Link) -> bool {
        Self::unplayed(link).map(|run| self.start(run)).is_some()
    }

    fn skip_to_end_of(&mut self, link: &Link) -> Option<u32> {
        let (run, checksum) =
            Run::replay(link.header.options, link.header.seed, link.recording.as_ref()?).ok()?;
        self.start(run);
        Some(checksum)
    }

    fn add_ghost(&mut self, link: &Link) {
        self.ghost = Self::unplayed(link).zip(link.recording.clone().map(Reel::new));
    }

    fn status(&self) -> Status {
        self.run.rules().status()
    }

    fn link(&self) -> Link {
        let (seed, options) = (self.run.seed, self.run.options.code());
        let header =
            Header { game: V::GAME.number, revision: V::Rules::REVISION, seed, options, ..Header::default() };
        Link { header, recording: Some(self.run.recording().clone()), ..Link::default() }
    }

    fn link_to(&self, entry: &Entry) -> Link {
        link_to::<V>(entry)
    }

    fn is_on(&self, terms: Terms, cx: &Context) -> bool {
        let code = |options| V::assist(options, cx.settings()).code();
        self.options(terms).map(code) == Some(code(self.run.options.clone()))
    }

    fn caption(&self, terms: Terms) -> Option<(&'static str, String)> {
        V::caption(&self.options(terms)?)
    }

    fn can_score(&self, link: &Link) -> bool {
        Code::from_code(link.header.options).is_some_and(|options| V::can_score(&options, link.header.score))
    }

    fn stake(&self) -> String {
        self.view.stake(self.run.rules())
    }

    fn is_against_the_clock(&self) -> bool {
        V::is_against_the_clock(self.run.rules())
    }

    fn milestone(&self) -> Option<(u32, String)> {
        V::milestone(self.run.rules()).map(|(options, name)| (options.code(), name))
    }

    fn choose(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> bool {
        self.view.choose(area, cx, ui)
    }

    fn detour(&mut self, cx: &mut Context, ui: &mut Ui) -> Menu {
        self.view.detour(cx, ui)
    }

    /// This comes before the frame's ticks, so that a command meets the state that was on screen.
    fn take_input(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Reset> {
        for request in self.view.interface(self.run.rules(), cx, ui) {
            match request {
                _ if ui.spectating => {}
                Request::Command(command) => self.apply(command, cx, ui),
                Request::NewRun(reset) => return Some(reset),
            }
        }
        None
    }

    fn advance(&mut self, haste: f32, mut stand_in: Option<&mut StandIn>, cx: &mut Context, ui: &mut Ui) {
        let seconds = haste * cx.seconds * cx.settings().game_speed as f32 / 100.0;
        self.view.animate(seconds);
        for _ in 0..self.clock.advance(seconds) {
            if let Some(stand_in) = &mut stand_in {
                self.stand_in(stand_in, cx, ui);
            }
            self.run.tick();
            self.react(cx, ui);
        }
        if let Some((ghost, reel)) = &mut self.ghost {
            ghost.follow(reel, self.run.recording().ticks);
        }
        (cx.blend, cx.audio.tone) = (self.clock.blend(), self.view.tone(self.run.rules()));
    }

    fn encore(&self) -> Option<&'static str> {
        V::ENCORE.map(|(label, _)| label)
    }

    fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui) {
        V::ENCORE.into_iter().for_each(|(_, command)| self.apply(command, cx, ui));
    }

    fn conclude(&mut self, cx: &mut Context) -> Option<(Ending, Vec<u8>)> {
        let ending = self.view.conclude(self.run.rules(), cx)?;
        let packed = V::pack_details(&ending.details);
        Some((ending, packed))
    }

    fn unpack_details(&self, bytes: &[u8]) -> Option<Vec<String>> {
        V::unpack_details(bytes)
    }

    fn assisted(&self) -> bool {
        self.view.assisted()
    }

    fn note_assisted(&mut self, speed: u32) {
        self.view.note_assisted(speed);
    }

    fn saved_seed(&self) -> Option<u32> {
        self.view.saved_seed()
    }

    fn take_overtaken(&mut self) -> Option<Overtaken> {
        self.view.take_overtaken()
    }

    fn restart_round(&mut self, cx: &mut Context, ui: &mut Ui) -> bool {
        let Some((options, command)) = V::round_start(self.run.rules(), cx.settings()) else { return false };
        self.start(Run::new(&options, self.run.seed));
        self.apply(command, cx, ui);
        true
    }

    fn abandon(&mut self) {
        self.view.abandon();
    }

    fn checkpoint(&mut self) -> Vec<u8> {
        self.view.checkpoint()
    }

    fn resume(&mut self, memo: &[u8]) {
        self.view.resume(memo);
    }

    fn animate(&mut self, seconds: f32) {
        self.view.animate(seconds);
    }

    fn play_music(&self, cx: &mut Context) {
        (cx.audio.music, cx.audio.interlude) = (Some(self.view.music()), self.view.interlude());
    }

    fn draw(&self, gfx: &mut Gfx) {
        self.view.draw(self.run.rules(), self.clock.blend(), gfx);
        if let Some((ghost, _)) = &self.ghost {
            self.view.draw_ghost(ghost.rules(), self.run.rules(), self.clock.blend(), gfx);
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        self.view.draw_over_panel(gfx);
    }

    fn draw_cover(&self, terms: Terms, clear: Rect, gfx: &mut Gfx) {
        self.view.draw_cover(&self.options(terms).unwrap_or(V::STANDARD), clear, gfx);
    }
}
