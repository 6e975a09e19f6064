//! The night as a scene: which screen is up, and where each button leads.

mod company;
mod ending;
mod keeping;
mod performing;
mod setting_up;

pub use company::Company;

use super::invitation::Invitation;
use super::record::GuestBook;
use super::rules::programme::Booking;
use super::rules::{Kind, Night};
use super::screens::podium::Podium;
use super::screens::verdict::Verdict;
use super::screens::{Pick, call, interval, lobby, party, pause, tally};
use super::stage::Stage;
use super::{ALONE, BOARD, INFO, SOUNDS};
use crate::fair::account::Account;
use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::play::{Sheet, Table, pause_corner, question, table};
use crate::route::Route;
use crate::save::GameSave;
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Unreadable;
use crate::text::text;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node, Stack, Ui};

/// What fills the screen.
enum Phase {
    Lobby,
    Call,
    Interval,
    Act(Box<Stage>),
    Tally,
    Podium(Box<Podium>),
    Verdict(Box<Verdict>),
}

/// What may lie over it.
enum Panel {
    None,
    /// Offers a night that was left half way.
    Unfinished(Box<Night>),
    Players,
    Names,
    TopTen,
    Paused,
    /// Asks before the night is thrown away.
    Restart,
    Share(Box<Sheet>, Option<Box<Verdict>>),
}

/// Why the player has come.
enum Occasion {
    /// With the seed, if the route gives one.
    Free(Option<u32>),
    Demo(Option<u32>),
    /// With its date, and any friend who has sent it.
    Show(u32, Option<Invitation>),
}

struct BigTop {
    company: Company,
    acts: Vec<Booking>,
    occasion: Occasion,
    save: GameSave<GuestBook>,
    /// A demo has none.
    account: Option<Account>,
    /// In the lobby, it is the one that `Play` would begin.
    night: Night,
    /// Its acts, as far as a few rounds on.
    programme: Vec<Booking>,
    /// The faces that are picked in the lobby.
    party: Vec<u8>,
    phase: Phase,
    panels: Stack<Panel>,
    /// How many may play at once in this round.
    most_at_once: usize,
    has_download_failed: bool,
    /// Since the phase began, and since the scene did.
    age: f32,
    seconds: f32,
    exit: Transition,
}

pub fn open(route: Route, company: Company, cx: &mut Context) -> Result<Box<dyn Scene>, Unreadable> {
    let occasion = match route {
        Route::Game { demo: true, seed, .. } => Occasion::Demo(seed),
        Route::Game { seed, .. } => Occasion::Free(seed),
        Route::Challenge(link) | Route::Replay(link) => {
            let friend = Invitation::read(&link)?;
            Occasion::Show(friend.attempt.day, Some(friend))
        }
        Route::Daily(_) | Route::Hub | Route::Prizes => Occasion::Show(cx.today(), None),
    };
    Ok(Box::new(BigTop::new(company, occasion, cx)))
}

impl BigTop {
    fn is_demo(&self) -> bool {
        matches!(self.occasion, Occasion::Demo(_))
    }

    fn book(&self) -> &GuestBook {
        &self.save.record
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0.0);
    }

    fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Call | Phase::Interval | Phase::Act(_) | Phase::Tally)
    }

    fn is_paused(&self) -> bool {
        self.panels.top_down().any(|panel| matches!(panel, Panel::Paused))
    }

    fn show_phase(&mut self, cx: &mut Context, ui: &mut Ui) {
        let pick = match &mut self.phase {
            Phase::Lobby => self.lobby(cx, ui),
            Phase::Podium(podium) => podium.screen(self.age, cx, ui),
            Phase::Verdict(verdict) => verdict.screen(self.age, cx, ui),
            Phase::Call | Phase::Interval | Phase::Act(_) | Phase::Tally => return self.perform(cx, ui),
        };
        match pick {
            Some(Pick::Go) if matches!(self.phase, Phase::Lobby) => self.begin(cx, ui),
            Some(Pick::Go) => {
                self.back_to_lobby(cx);
                self.begin(cx, ui);
            }
            Some(pick) => self.follow(pick, cx),
            None => {}
        }
    }

    fn show_panel(&mut self, cx: &mut Context, ui: &mut Ui) {
        let pick = match self.panels.top() {
            Panel::None => return,
            Panel::Unfinished(night) => return self.offer_unfinished(&night.clone(), cx, ui),
            Panel::Players => {
                let (pick, face) = party::players(&self.playing(), self.book(), ui);
                face.into_iter().for_each(|face| self.toggle(face, cx, ui));
                pick
            }
            Panel::Names => {
                let (pick, member) = party::names(&self.playing(), self.book(), ui);
                member.into_iter().for_each(|member| self.change_member(member, cx));
                pick
            }
            Panel::TopTen => self.top_ten(ui),
            Panel::Paused => pause::screen(self.explanation(), !self.is_first_try(), ui),
            Panel::Restart => self.confirm_restart(cx, ui),
            Panel::Share(sheet, _) => sheet.screen(cx, ui).then_some(Pick::Close),
        };
        if let Some(pick) = pick.or(ui.back().then_some(Pick::Close)) {
            self.follow(pick, cx);
        }
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context) {
        match pick {
            Pick::Close => self.panels.pop(),
            Pick::Names => self.panels.push(Panel::Names),
            Pick::Players => self.panels.push(Panel::Players),
            Pick::TopTen => self.panels.push(Panel::TopTen),
            Pick::Restart => self.panels.push(Panel::Restart),
            Pick::Share => self.share(cx),
            Pick::Menu => self.back_to_lobby(cx),
            Pick::Show => self.exit = Transition::Go(Route::Daily(INFO.id.to_owned())),
            Pick::Settings => self.exit = Transition::Settings,
            Pick::Leave => self.exit = Transition::Go(Route::Hub),
            Pick::Go | Pick::OneAtATime => {}
        }
    }

    fn top_ten(&self, ui: &mut Ui) -> Option<Pick> {
        let mut area = ui.dialog(text!(board::top_ten), 310.0, 230.0 + TOUCH, INFO.color);
        let back = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
        let entries = self.save.standings.entries(BOARD.id);
        table(
            Table { mode: &ALONE, title: (BOARD.title)(), goals: &BOARD.goals, entries, fresh: &[] },
            area,
            ui,
        );
        ui.pick([(Node::primary(text!(common::back), back), Pick::Close)])
    }

    fn confirm_restart(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let loss = text!(pause::run_lost, stake = self.stake(&self.night));
        if !question(text!(pause::start_over), loss, text!(pause::restart), INFO.color, ui)? {
            return Some(Pick::Close);
        }
        let id = self.night.id;
        self.edit(cx, &mut |save| save.record.close(id));
        self.back_to_lobby(cx);
        self.begin(cx, ui);
        None
    }

    /// The band quickens as the night goes on. It is silent for an act that is played by ear against the clock.
    fn play_music(&self, cx: &mut Context) {
        let tune = match &self.phase {
            Phase::Act(stage) if stage.needs_quiet() => None,
            Phase::Lobby => Some("galop"),
            Phase::Podium(_) | Phase::Verdict(_) => Some("lap-of-honour"),
            _ => Some(["galop", "galop-quick", "galop-wild"][self.night.level() as usize]),
        };
        // The tune runs on unheard, so that it does not begin again after every such act.
        cx.audio.is_music_hushed = tune.is_none();
        cx.audio.music = tune.map(|name| SOUNDS.sound(name)).or(cx.audio.music);
        cx.audio.interlude = None;
        cx.audio.paused = self.is_paused();
    }

    /// Three bots play a night to its podium, again and again.
    fn run_demo(&mut self, cx: &mut Context, ui: &mut Ui) {
        const PODIUM_SECONDS: f32 = 9.0;
        ui.spectating = true;
        self.show_phase(cx, ui);
        ui.spectating = false;
        if matches!(self.phase, Phase::Podium(_)) && self.age > PODIUM_SECONDS {
            self.back_to_lobby(cx);
            self.begin(cx, ui);
        }
        ui.title(text!(play::demo, game = (INFO.name)()));
        let corner = self.stage().map_or(pause_corner(ui.screen()), |stage| stage.pause_place(ui.screen()));
        let button = Rect { x: corner.x - 20.0, w: corner.w + 20.0, ..corner };
        if ui.add(Node::primary(text!(play::play), button)) {
            self.exit = Transition::Go(Route::game(INFO.id));
        } else if ui.shortcut(Action::Back) {
            self.exit = Transition::Go(Route::Hub);
        }
    }

    fn stage(&self) -> Option<&Stage> {
        if let Phase::Act(stage) = &self.phase { Some(stage) } else { None }
    }

    fn draw_card(&self, verdict: Option<&Verdict>, area: Rect, gfx: &mut Gfx) {
        match (verdict, &self.phase) {
            (Some(verdict), _) => verdict.draw_card(area, gfx),
            (None, Phase::Verdict(verdict)) => verdict.draw_card(area, gfx),
            (None, Phase::Podium(podium)) => podium.draw_card(area, gfx),
            (None, _) => {}
        }
    }
}

impl Scene for BigTop {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if !self.is_paused() {
            self.age += cx.seconds;
            self.seconds += cx.seconds;
        }
        match self.panels.top() {
            _ if self.is_demo() => self.run_demo(cx, ui),
            Panel::None => self.show_phase(cx, ui),
            _ => self.show_panel(cx, ui),
        }
        // Until the night begins, only the first act's game is fetched.
        let rounds = self.programme.get(self.night.round..).unwrap_or_default();
        self.company.fetch(if self.is_under_way() { rounds } else { &rounds[..rounds.len().min(1)] });
        if let Some(account) = &mut self.account {
            account.dress(cx);
        }
        self.play_music(cx);
        std::mem::replace(&mut self.exit, Transition::Stay)
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.follow_other_tabs(cx);
        self.rename_performers();
    }

    fn is_playing(&self) -> bool {
        self.is_under_way() && !self.is_paused() && !self.is_demo()
    }

    fn draw(&self, gfx: &mut Gfx) {
        match (self.panels.top(), &self.phase) {
            (Panel::Share(_, verdict), _) => {
                Sheet::draw(gfx, |area, gfx| self.draw_card(verdict.as_deref(), area, gfx))
            }
            (_, Phase::Lobby) => lobby::draw(self.seconds, gfx),
            (_, Phase::Call) => call::draw(&self.seats(), self.age, self.seconds, gfx),
            (_, Phase::Interval) => interval::draw(&self.night, self.age, self.seconds, gfx),
            (_, Phase::Tally) => tally::draw(&self.night, self.age, self.seconds, gfx),
            (_, Phase::Podium(podium)) => podium.draw(self.age, gfx),
            (_, Phase::Verdict(verdict)) => verdict.draw(self.age, gfx),
            (_, Phase::Act(stage)) => {
                stage.draw(gfx);
                if self.night.kind == Kind::Alone {
                    interval::lives(
                        self.night.lives(),
                        None,
                        stage.layout(gfx.screen()).badge.centred(120.0, 26.0),
                        gfx,
                    );
                }
            }
        }
    }

    fn draw_picture(&self, gfx: &mut Gfx) {
        if let Panel::Share(_, verdict) = self.panels.top() {
            self.draw_card(verdict.as_deref(), gfx.screen().inset(GAP), gfx);
        }
    }
}
