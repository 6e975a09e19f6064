//! The hub: a booth for each game and the prize stall, in a fairground that shows what the player has done.

mod bandstand;
mod big_top;
mod booth;
mod captions;
mod close_up;
mod crowd;
mod daily;
mod grounds;
mod layout;
mod path;
mod pokes;
mod renown;
mod sign;
mod stroll;

pub use booth::Booth;
pub use crowd::GuestList;

use super::account::Account;
use super::figure::Figure;
use super::pay::Wages;
use super::{night, stall, ticket};
use crate::audio::{Songbook, Sound};
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Gfx, Pose, Rect, fairground};
use crate::play::{Guest, Medal, pause_corner};
use crate::route::Route;
use crate::save::{Daily, Standings, add_once};
use crate::scene::{Context, Scene, Transition};
use crate::text::{Text, list, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Feel, Layout, Look, Node, Role, Stack, Ui, icons};
use booth::Front;
use grounds::{Grounds, Owned};
use layout::HubLayout;
use pokes::Pokes;
use renown::Renown;
use stroll::Stroll;

static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/hub.json")));

enum Screen {
    Booths,
    Dailies,
    /// With its plot.
    CloseUp(usize, Owned),
}

pub struct Hub {
    booths: &'static [Booth],
    /// There are none until they have been downloaded.
    guest_lists: fn() -> Option<&'static [GuestList]>,
    /// These three are in the order of the booths.
    standings: Vec<Standings>,
    medals: Vec<Option<Medal>>,
    feels: Vec<Feel>,
    night: Standings,
    big_top: Feel,
    renown: Renown,
    guests: Option<Vec<Guest>>,
    account: Account,
    /// The tickets that this visit tells of having paid for older records.
    welcome: Option<u32>,
    /// What the bandstand has been asked to play.
    request: Option<Sound>,
    grounds: Grounds,
    pokes: Pokes,
    stroll: Stroll,
    screens: Stack<Screen>,
    seconds: f32,
}

impl Hub {
    pub fn new(
        booths: &'static [Booth],
        wages: &[Wages],
        guest_lists: fn() -> Option<&'static [GuestList]>,
        cx: &mut Context,
    ) -> Self {
        let mut account = Account::open(wages, None, cx);
        let welcome = account.purse.welcome.filter(|tickets| *tickets > 0 && !account.purse.is_welcome_told);
        if welcome.is_some() {
            account.edit(cx, &mut |purse| purse.is_welcome_told = true);
        }
        let mut ids = booths.iter().map(|booth| booth.game.id).chain([stall::ID]);
        let mut hub = Self {
            booths,
            guest_lists,
            standings: Vec::new(),
            medals: Vec::new(),
            feels: vec![Feel::default(); booths.len() + 1],
            night: Standings::default(),
            big_top: Feel::default(),
            renown: Renown::default(),
            guests: None,
            account,
            welcome,
            request: None,
            grounds: Grounds::new(),
            pokes: Pokes::new(),
            stroll: Stroll::from(ids.position(|id| Some(id) == cx.last_booth).unwrap_or(booths.len())),
            screens: Stack::new(Screen::Booths),
            seconds: 0.0,
        };
        hub.take_up_saves(cx);
        hub
    }

    fn layout(&self, screen: Rect) -> HubLayout {
        HubLayout::new(screen, self.booths.len() + 1)
    }

    fn front(&self, index: usize) -> Front {
        self.booths.get(index).map_or_else(Front::of_prize_stall, |booth| booth.front(self.medals[index]))
    }

    /// The games', and then that of tonight's show.
    fn dailies(&self) -> Vec<Daily> {
        self.standings.iter().chain([&self.night]).map(|standings| standings.daily.clone()).collect()
    }

    fn figure(&self) -> Figure {
        Figure(self.account.purse.figure)
    }

    /// Gives the prize for one of the fair's own feats.
    fn award(&mut self, prize: &str, cx: &mut Context) {
        if !self.account.purse.owns(prize) {
            self.account.edit(cx, &mut |purse| purse.buy(prize, 0));
            cx.notices.push(text!(prizes::feat_done));
        }
    }

    /// Guests are downloaded only once there is a score that could have brought one.
    fn invite_guests(&mut self) {
        if self.guests.is_none() && self.standings.iter().any(|standings| standings.best().is_some()) {
            self.guests = (self.guest_lists)()
                .map(|lists| lists.iter().zip(&self.standings).flat_map(|(list, each)| list(each)).collect());
        }
    }

    fn fairground(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        ui.title(text!(hub::title));
        let layout = self.layout(ui.screen());
        self.subtitle(layout.subtitle, ui);
        let mut transition = self.booths(&layout, cx, ui).map_or(Transition::Stay, Transition::Go);
        let big_top = Node::new(Role::Button, (night::INFO.name)(), layout.big_top, Look::Cell);
        if ui.add(big_top.first_choice(cx.last_booth == Some(night::INFO.id))) {
            cx.last_booth = Some(night::INFO.id);
            transition = Transition::Go(Route::game(night::INFO.id));
        }
        self.big_top = ui.feel((night::INFO.name)().id());
        if daily::row(&self.dailies(), layout.foot, cx, ui) {
            self.screens.push(Screen::Dailies);
        }
        let muted = cx.settings().muted;
        let (label, icon) =
            if muted { (text!(hub::unmute), &icons::MUTED) } else { (text!(hub::mute), &icons::SOUND) };
        if ui.add(Node::icon(label, icon, Rect::new(GAP, GAP, TOUCH, TOUCH)).id("sound")) {
            cx.change_settings(|settings| settings.muted = !muted);
        }
        if ui.add(Node::icon(text!(common::settings), &icons::SETTINGS, pause_corner(ui.screen()))) {
            transition = Transition::Settings;
        }
        if ui.add(Node::icon(text!(language::title), &icons::GLOBE, layout.globe)) {
            transition = Transition::Language;
        }
        self.figure_button(layout.figure_button, cx, ui);
        self.amusements(&layout, cx, ui);
        let width = |name: Text| booth::name_style(&name, layout.booths[0].0.size).width(&name);
        let name_widths: Vec<_> =
            (0..layout.booths.len()).map(|index| width(self.front(index).name)).collect();
        self.stroll.advance(&layout, &name_widths, ui.screen().size(), cx.seconds, cx.reduced_motion());
        transition
    }

    fn subtitle(&self, area: Rect, ui: &mut Ui) {
        let (words, color) = match self.welcome {
            Some(count) => (text!(hub::welcome, count), GOLD),
            None => (text!(hub::subtitle), CREAM),
        };
        let style = BODY.size(17.0).color(color).outlined(2.0).shrunk_to(&words, area.w);
        ui.add(Node::text(words, area, style));
    }

    /// Gives where the player has chosen to go. The figure follows their attention, and nothing waits for it.
    fn booths(&mut self, layout: &HubLayout, cx: &mut Context, ui: &mut Ui) -> Option<Route> {
        let mut route = None;
        for (index, (pose, words)) in layout.booths.iter().enumerate() {
            let game = self.booths.get(index).map(|booth| &booth.game);
            let id = game.map_or(stall::ID, |game| game.id);
            let area = pose.place_rect(booth::EXTENT);
            let button = Node::new(Role::Button, self.front(index).name, area, Look::Cell);
            if ui.add(button.id(id).first_choice(cx.last_booth == Some(id))) {
                cx.last_booth = Some(id);
                route = Some(game.map_or(Route::Prizes, |game| Route::game(game.id)));
            }
            self.feels[index] = ui.feel(id);
            let is_tapped = ui.taps().iter().any(|tap| words.contains(*tap));
            if is_tapped || self.feels[index].attention.max(self.feels[index].press) > 0.5 {
                self.stroll.head_for(index);
            }
            match self.booths.get(index) {
                Some(booth) => captions::declare(index, booth, &self.standings[index], *words, ui),
                None => ticket::badge(self.account.purse.tickets(), *words, ui),
            }
        }
        route
    }

    /// Each press brings the next figure, so that choosing one covers nothing.
    fn figure_button(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) {
        let figure = self.figure();
        let is_pressed =
            ui.add(Node::new(Role::Button, text!(hub::change_figure), area, Look::Tile(ticket::PINK)));
        ui.add(Node::picture(area, Look::Own(paint_portrait, f32::from(figure.0))));
        ui.add(Node::reading(text!(hub::your_figure), figure.name(), area, Look::Unpainted));
        if is_pressed {
            self.account.edit(cx, &mut |purse| purse.figure = figure.next().0);
            self.stroll.jump();
            ui.announce(figure.next().name());
        }
    }

    fn amusements(&mut self, layout: &HubLayout, cx: &mut Context, ui: &mut Ui) {
        if let Some((plot, Some(owned))) =
            self.grounds.declare(layout, ui).map(|plot| (plot, self.grounds.owned[plot].clone()))
        {
            self.set_off(plot, &owned, cx, ui);
            self.screens.push(Screen::CloseUp(plot, owned));
        }
        if let Some(thing) = self.pokes.declare(&layout.pokes, layout.title, cx, ui) {
            self.account.edit(cx, &mut |purse| add_once(&mut purse.poked, thing));
            if self.account.purse.poked.len() >= pokes::COUNT {
                self.award("monocle", cx);
            }
        }
        let names: Vec<Text> = self.guests.iter().flatten().map(|guest| guest.name.clone()).collect();
        if !names.is_empty() {
            let lane = layout.promenade;
            ui.add(Node::reading(text!(hub::in_the_crowd), list(names), lane, Look::Unpainted));
        }
    }

    fn set_off(&mut self, plot: usize, owned: &Owned, cx: &mut Context, ui: &mut Ui) {
        self.grounds.motors[plot].touch();
        cx.audio.play((owned.attraction.sound)());
        ui.announce(text!(prizes::acting[owned.id]));
    }

    fn close_up(&mut self, plot: usize, owned: &Owned, cx: &mut Context, ui: &mut Ui) {
        let (pick, row) = close_up::screen(owned, ui);
        let is_again = matches!(pick, Some(close_up::Pick::Again));
        if is_again {
            self.set_off(plot, owned, cx, ui);
        }
        if owned.id == "bandstand" {
            let of_games = self.account.purse.heard.iter().map(String::as_str);
            let heard: Vec<_> =
                self.renown.tunes().into_iter().map(|tune| tune.name()).chain(of_games).collect();
            self.request = bandstand::choose_tune(&heard, is_again, row, cx, ui).or(self.request);
        }
        self.screens.pop_if_closed(matches!(pick, Some(close_up::Pick::Close)), ui);
    }

    /// The figure passes behind the booths of any nearer row.
    fn draw_booths(&self, layout: &HubLayout, gfx: &mut Gfx) {
        let depth = self.stroll.depth(gfx);
        let behind = layout.booths.iter().filter(|(pose, _)| pose.at.y <= depth).count();
        let draw = |index: usize, gfx: &mut Gfx| {
            booth::draw(&self.front(index), layout.booths[index].0, self.feels[index], self.seconds, gfx);
        };
        (0..behind).for_each(|index| draw(index, gfx));
        self.stroll.draw(self.figure(), layout, self.seconds, gfx);
        (behind..layout.booths.len()).for_each(|index| draw(index, gfx));
    }
}

fn paint_portrait(node: &Node, figure: f32, gfx: &mut Gfx) {
    let feet = Pose::at(node.rect.center().x, node.rect.bottom() - 7.0).size(0.39);
    gfx.group(feet, |gfx| Figure(figure as u8).draw(0.0, gfx));
}

impl Scene for Hub {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.seconds += cx.seconds;
        cx.audio.music = self.request.or_else(|| self.renown.tunes().pop());
        cx.audio.interlude = None;
        self.account.dress(cx);
        self.grounds.advance(&self.account, cx.seconds);
        self.invite_guests();
        match self.screens.top() {
            Screen::Booths => return self.fairground(cx, ui),
            Screen::CloseUp(plot, owned) => self.close_up(*plot, &owned.clone(), cx, ui),
            Screen::Dailies => {
                let pick = daily::page(self.booths, &self.dailies(), cx.today(), ui);
                self.screens.pop_if_closed(matches!(pick, Some(daily::Pick::Close)), ui);
                if let Some(daily::Pick::Play(game)) = pick {
                    cx.last_booth = Some(game);
                    return Transition::Go(Route::Daily(game.to_owned()));
                }
            }
        }
        Transition::Stay
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.account.reload(cx);
        self.standings = self.booths.iter().map(|booth| cx.saves.peek(booth.game.id)).collect();
        let won: Vec<_> =
            self.booths.iter().zip(&self.standings).map(|(booth, each)| booth.medals(each)).collect();
        self.medals = won.iter().map(|medals| medals.iter().copied().max()).collect();
        self.night = cx.saves.peek(night::INFO.id);
        let alone = self.night.best().and_then(|best| night::BOARD.goals.won(best));
        self.renown = Renown::of(won.iter().flatten().chain(&alone));
        self.guests = None;
        if self.medals.iter().all(|medal| *medal >= Some(Medal::Silver)) {
            self.award("crown", cx);
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        if let Screen::CloseUp(plot, owned) = self.screens.top() {
            return close_up::draw(owned, &self.grounds.motors[*plot], self.figure(), self.seconds, gfx);
        }
        let layout = self.layout(gfx.screen());
        let lights = [
            sign::light(layout.title, self.pokes.since_sign()),
            big_top::light(layout.big_top, self.big_top),
        ];
        fairground::moonless_backdrop(gfx, layout.horizon, layout.size, &lights, self.seconds);
        self.renown.draw_sky(&layout, self.seconds, gfx);
        self.pokes.draw_sky(&layout.pokes, self.seconds, gfx);
        big_top::draw_tent(&layout, self.big_top, gfx);
        self.grounds.draw(&layout, false, gfx);
        sign::draw(layout.title, self.seconds, self.pokes.since_sign(), gfx);
        path::draw(&layout, gfx);
        self.draw_booths(&layout, gfx);
        self.renown.draw_strings(&layout, self.seconds, gfx);
        big_top::draw_board(&layout, self.big_top, self.seconds, gfx);
        // Upright, the buttons at the foot would hide it.
        if !gfx.screen().is_tall() {
            fairground::foreground(gfx, layout.size);
        }
        let is_cheering = self.feels.iter().any(|feel| feel.attention > 0.5);
        let guests = self.guests.as_deref().unwrap_or_default();
        self.renown.draw_lamps(&layout, gfx);
        crowd::draw(self.renown.visitors(), guests, layout.promenade, is_cheering, self.seconds, gfx);
        self.grounds.draw(&layout, true, gfx);
        self.pokes.draw_ground(&layout.pokes, self.seconds, gfx);
    }
}
