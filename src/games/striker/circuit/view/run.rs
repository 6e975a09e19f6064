//! Joins Circuit's rules to its picture, its sound and its one button.

use super::booth::{self, Booth};
use super::flight::Flight;
use super::lane::Lane;
use super::layout::ScreenLayout;
use super::punctuality::Punctuality;
use super::towers::{self, Levels};
use super::{cards, hud, lessons, sky};
use crate::audio::Timed;
use crate::games::striker::circuit::rules::metre::{MOMENTS_PER_TICK, Moment, SECOND};
use crate::games::striker::circuit::rules::phrase::RUNGS;
use crate::games::striker::circuit::rules::{Circuit, Command, Event, Phase};
use crate::games::striker::circuit::sound::{SOUNDS, Tune};
use crate::games::striker::record::Preferences;
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Vec2, ease};
use crate::play::{Hold, Music, Request, Seen, Teaching, View};
use crate::scene::Context;
use crate::text::{Text, sentences, text};
use crate::ui::Ui;
use crate::ui::theme::HEADING;

/// The least that is played again after an interruption, in seconds.
const LEAST_RUN_UP: f32 = 1.6;

pub struct CircuitView {
    tune: Tune,
    booth: Booth,
    flight: Flight,
    /// As they are shown, and as they are.
    levels: Levels,
    true_levels: Levels,
    punctuality: Punctuality,
    is_introduced: bool,
    seconds: f32,
}

/// The time being shown, in moments.
fn shown_time(rules: &Circuit, blend: f32) -> f32 {
    rules.bout.now as f32 + blend * MOMENTS_PER_TICK as f32
}

impl View for CircuitView {
    type Rules = Circuit;
    type Record = Preferences;

    fn new(run: Seen<Self>) -> Self {
        let bout = &run.rules.bout;
        Self {
            tune: Tune::new(bout),
            booth: Booth::new(),
            flight: Flight::new(bout),
            levels: Levels::of(bout),
            true_levels: Levels::of(bout),
            punctuality: Punctuality::default(),
            is_introduced: false,
            seconds: 0.0,
        }
    }

    fn interface(
        &mut self,
        run: Seen<Self>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Command, Preferences>> {
        let rules = run.rules;
        let layout = ScreenLayout::new(ui.screen());
        self.true_levels = Levels::of(&rules.bout);
        if !std::mem::replace(&mut self.is_introduced, true) && rules.phase() == Phase::Meeting {
            ui.announce(cards::in_words(rules, cx));
        }
        hud::readings(rules, &layout, cx, ui);
        cards::show(rules, &layout, cx, ui);
        let mut requests = hud::controls(rules, &layout, ui);
        // By then the verdict has been read.
        if rules.bout.now > rules.bout.metre.end() + 2 * SECOND {
            requests.extend(
                self.punctuality.take_verdict().filter(|_| !cx.settings().muted).map(Request::OfferTiming),
            );
        }
        requests
    }

    fn first_hold(rules: &Circuit) -> Hold {
        // A party waits for each player anyway.
        if rules.players() > 1 { Hold::Never } else { Hold::Here }
    }

    fn teaching(&self, run: Seen<Self>, is_new: bool, _cx: &Context, ui: &Ui) -> Teaching {
        let is_beaten =
            run.record.circuit.against(&run.rules.bout.rival().id).is_some_and(|best| best.stars > 0);
        lessons::teaching(run.rules, !is_beaten || run.rules.players() > 1, is_new, ui)
    }

    fn react(&mut self, event: Event, rules: &Circuit, cx: &mut Context, ui: &mut Ui) {
        let bout = &rules.bout;
        self.tune.play(event, bout, &mut cx.audio);
        self.booth.react(event, rules);
        self.flight.react(event, bout);
        match event {
            Event::RivalCame => {
                self.tune = Tune::new(bout);
                self.is_introduced = false;
            }
            Event::Swung { lateness: Some(lateness) } => {
                self.punctuality.note(lateness, cx.settings().game_speed)
            }
            Event::Slipped(slip) => ui.announce(booth::slip_name(slip)),
            Event::Fell(_) => ui.announce(text!(circuit::fell)),
            Event::Banked(climb) => {
                let moon = if climb.rungs == RUNGS { text!(circuit::moon) } else { Text::default() };
                let needed = (bout.target + 1).saturating_sub(bout.banked);
                let needed =
                    if needed > 0 { text!(circuit::needed, height = needed) } else { Text::default() };
                ui.announce(sentences([moon, text!(circuit::have_banked, height = climb.height), needed]));
            }
            Event::Decided => ui.announce(cards::in_words(rules, cx)),
            _ => {}
        }
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.booth.animate(seconds);
        self.flight.animate(seconds);
        self.levels.chase(self.true_levels, seconds);
    }

    /// It is heard only once the run is over.
    fn music(&self, _rules: &Circuit) -> Music {
        Music::of(SOUNDS.sound("remix"))
    }

    fn timed(&self, rules: &Circuit, blend: f32) -> Option<Timed> {
        Some(self.tune.timed(&rules.bout, shown_time(rules, blend)))
    }

    /// Back to before the rival played the phrase in hand, which may have been forgotten.
    fn run_up(rules: &Circuit) -> f32 {
        let bout = &rules.bout;
        let Some(phrase) = bout.phrase.as_ref().filter(|_| rules.phase() == Phase::Playing) else {
            return 0.0;
        };
        let from = bout.metre.time(bout.metre.start_of(phrase.bar) - 1.5);
        ((bout.now - from) as f32 / SECOND as f32).max(LEAST_RUN_UP)
    }

    fn is_awaited(rules: &Circuit, ticks: f32) -> bool {
        let Some(phrase) = &rules.bout.phrase else { return false };
        // A command cannot be dated as far back as it may have been given, so both times must do.
        let given = (ticks * MOMENTS_PER_TICK as f32) as Moment;
        [given, Command::moments(ticks)].into_iter().all(|after| phrase.awaits(rules.bout.now + after))
    }

    fn draw(&self, run: Seen<Self>, blend: f32, gfx: &mut Gfx) {
        let rules = run.rules;
        let bout = &rules.bout;
        let layout = ScreenLayout::new(gfx.screen());
        let now = shown_time(rules, blend);
        sky::draw(&self.flight, bout, &layout, self.seconds, gfx);
        towers::draw(self.levels, rules, layout.towers, gfx);
        self.booth.draw(rules, &self.flight, now, self.seconds, &layout, gfx);
        let press = 1.0 - ease::out(self.booth.since_swing / 0.2);
        Lane { area: layout.lane, bout, beat: bout.metre.beat(now), press }.draw(gfx);
        if layout.booth.w < gfx.screen().w {
            booth::post(&layout, gfx);
        }
        if rules.phase() == Phase::Playing {
            sky::draw_outcome(&self.flight, &layout, gfx);
        }
        if blend < 0.0 {
            let at = layout.stage.at - Vec2::Y * 200.0 * layout.stage.size;
            gfx.text(&text!(circuit::get_ready), at, HEADING.color(GOLD));
        }
    }
}
