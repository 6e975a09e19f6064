//! The hub: a booth for each game, under the fairground's name.

use super::booth::{self, Booth};
use super::daily;
use super::layout::HubLayout;
use crate::audio::FAIR;
use crate::gfx::palette::{GOLD, INK, LAMPLIGHT};
use crate::gfx::{Align, Color, Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, ease, fairground, vec2};
use crate::play::{Medal, marked, pause_corner};
use crate::route::Route;
use crate::save::{self, Daily, Entry};
use crate::scene::{Context, Scene, Transition};
use crate::sim::calendar::DAY;
use crate::text::{reading, text};
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Feel, Layout, Look, Node, Role, Stack, Ui, icons};

#[derive(PartialEq)]
enum Screen {
    Booths,
    Dailies,
}

pub struct Hub {
    booths: &'static [Booth],
    /// These four are in the order of the booths.
    bests: Vec<Option<Entry>>,
    medals: Vec<Option<Medal>>,
    dailies: Vec<Daily>,
    feels: Vec<Feel>,
    screens: Stack<Screen>,
    seconds: f32,
}

impl Hub {
    pub fn new(booths: &'static [Booth], cx: &mut Context) -> Self {
        let mut hub = Self {
            booths,
            bests: Vec::new(),
            medals: Vec::new(),
            dailies: Vec::new(),
            feels: vec![Feel::default(); booths.len()],
            screens: Stack::new(Screen::Booths),
            seconds: 0.0,
        };
        hub.take_up_saves(cx);
        hub
    }

    /// Declares a booth and the words under it, and says whether it has been chosen.
    fn booth(&mut self, index: usize, layout: &HubLayout, ui: &mut Ui) -> bool {
        let game = self.booths[index].game;
        let (pose, mut words) = layout.booths[index];
        let button = Node::new(Role::Button, (game.name)(), pose.place_rect(booth::EXTENT), Look::Unpainted);
        let is_chosen = ui.add(button.id(game.id));
        self.feels[index] = ui.feel(game.id);
        // Where a tagline needs both lines, a best score takes its place.
        let is_roomy = words.w > 160.0;
        if is_roomy || self.bests[index].is_none() {
            let style = BODY.size(14.0).outlined(2.0);
            let tagline = (game.tagline)();
            let lines = style.wrap(&tagline, words.w).len();
            ui.add(Node::text(tagline, words.cut_top(19.0 * lines as f32, 0.0), style));
        }
        if let Some(best) = &self.bests[index] {
            best_score(index, best, self.medals[index], words, ui);
        }
        is_chosen
    }

    /// What is done today, the button, and the streak.
    fn daily_row(&mut self, mut row: Rect, cx: &Context, ui: &mut Ui) {
        let side = (row.w - 170.0) / 2.0 - 4.0;
        let look = Look::Badge(READING.size(14.0));
        let [left, right] =
            [row.cut_left(side, 4.0), row.cut_right(side, 4.0)].map(|rect| rect.centred(100.0, 32.0));
        let today = cx.today();
        let done = self.dailies.iter().filter(|daily| daily.is_done(today)).count();
        if ui.add(Node::primary(daily::title(), row).first_choice(false)) {
            self.screens.push(Screen::Dailies);
        }
        let done = text!(common::fraction, part = done, whole = self.booths.len());
        ui.add(Node::reading(text!(hub::done), done, left, look));
        ui.add(Node::reading(
            text!(hub::streak),
            save::streak(&self.dailies, today, cx.now / DAY),
            right,
            look,
        ));
    }

    fn draw_title(&self, area: Rect, gfx: &mut Gfx) {
        let name = text!(hub::sign);
        let style = TextStyle::new(Face::Title, area.h.round()).align(Align::Left);
        let unit = style.size / 100.0;
        let time = gfx.idle(self.seconds);
        gfx.glow(area.center(), vec2(380.0, 130.0) * unit, LAMPLIGHT.with_alpha(0.42));
        let rim = Color::from_hex(0xc2384f);
        let layers = [
            (6.0, TextStyle { outline: (8.0 * unit, INK), ..style.color(INK) }),
            (5.0, TextStyle { outline: (2.4 * unit, rim), ..style.color(rim) }),
            (0.0, style.fill(Fill::GOLD)),
        ];
        for (drop, layer) in layers {
            let mut x =
                area.center().x - (style.width(&name) + 4.0 * unit * (name.chars().count() - 1) as f32) / 2.0;
            for (index, letter) in name.split_inclusive(|_| true).enumerate() {
                let bob = 2.5 * ease::wave(time / 3.0 - index as f32 / 9.0);
                gfx.group(vec2(x, area.center().y + (drop + bob - 4.0) * unit), |gfx| {
                    gfx.text(letter, Vec2::ZERO, layer)
                });
                x += style.width(letter) + 4.0 * unit;
            }
        }
    }

    /// Stalls and fairgoers: beside the last row of booths, or where that fills the screen, beside the button.
    fn draw_crowd(&self, layout: &HubLayout, gfx: &mut Gfx) {
        let cheering = self.feels.iter().any(|feel| feel.attention > 0.5);
        let Some((last, words)) = layout.booths.last() else { return };
        let screen = gfx.screen();
        let beside = last.at.x - gfx.screen().center().x + booth::EXTENT.right() * last.size;
        let in_front = screen.w / 2.0 - beside < 90.0 * layout.size;
        let (edge, size) = if in_front {
            (layout.foot.w / 2.0 - 10.0, ((screen.h - words.bottom()) / 150.0).min(layout.size))
        } else {
            (beside, layout.size)
        };
        let ground = if in_front { screen.h - 34.0 * size } else { last.at.y };
        // `out` is from that edge, and is squeezed where there is not room for it all.
        let spread = ((screen.w / 2.0 - edge) / (370.0 * size)).clamp(0.72, 1.0) * size;
        let at = |side: f32, out: f32, down: f32| {
            Pose::at(screen.center().x + side * (edge + out * spread), ground + down * size).size(size)
        };
        // In front, these would stand tall enough to hide the booths' words.
        if !in_front {
            fairground::lamp(gfx, at(-1.0, 75.0, -40.0));
            fairground::lamp(gfx, at(1.0, 75.0, -40.0));
            fairground::popcorn_cart(gfx, at(-1.0, 325.0, 8.0));
            fairground::balloon_cart(gfx, at(1.0, 335.0, 8.0), self.seconds);
        }
        let spots = [
            (-1.0, 205.0, 0.0),
            (1.0, 215.0, 4.0),
            (-1.0, 125.0, 16.0),
            (1.0, 130.0, 18.0),
            (-1.0, 46.0, 26.0),
            (1.0, 46.0, 28.0),
        ];
        for ((side, out, down), who) in spots.into_iter().zip([3, 5, 2, 4, 0, 1]) {
            fairground::visitor(gfx, who, at(side, out, down), cheering, self.seconds);
        }
    }
}

/// `Best: N` at the top of `room`, after the booth's best medal.
fn best_score(booth: usize, best: &Entry, medal: Option<Medal>, room: Rect, ui: &mut Ui) {
    const MEDAL: f32 = 24.0;
    let words = reading(&text!(common::best), marked(best.score, best.assisted));
    let indent = if medal.is_some() { MEDAL + 2.0 } else { 0.0 };
    let style = READING.size(16.0).color(GOLD).outlined(2.0).shrunk_to(&words, room.w - indent);
    let lines = style.wrap(&words, room.w - indent);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 1.0;
    let mut row = Rect { h: 19.0 * lines.len() as f32, ..room.centred(indent + width, room.h) };
    if let Some(medal) = medal {
        let place = Rect::new(row.x, row.center().y - MEDAL / 2.0, MEDAL, MEDAL);
        ui.add(Node::art(medal.badge(), place));
        ui.add(
            Node::reading(text!(medal::label), medal.name(), place, Look::Unpainted).numbered("medal", booth),
        );
    }
    row.cut_left(indent, 0.0);
    ui.add(Node::text(words, row, style).numbered("best", booth));
}

impl Scene for Hub {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.seconds += cx.seconds;
        cx.audio.music = Some(FAIR.sound("waltz"));
        cx.audio.interlude = None;
        if *self.screens.top() == Screen::Dailies {
            let pick = daily::page(self.booths, &self.dailies, cx.today(), ui);
            self.screens.pop_if_closed(matches!(pick, Some(daily::Pick::Close)), ui);
            if let Some(daily::Pick::Play(game)) = pick {
                return Transition::Go(Route::Daily(game.to_owned()));
            }
            return Transition::Stay;
        }
        ui.title(text!(hub::title));
        let layout = HubLayout::new(ui.screen(), self.booths.len());
        let subtitle = text!(hub::subtitle);
        ui.add(Node::text(subtitle, layout.subtitle, BODY.size(17.0).outlined(2.0)));

        let mut transition = Transition::Stay;
        for (index, booth) in self.booths.iter().enumerate() {
            if self.booth(index, &layout, ui) {
                transition = Transition::Go(Route::game(booth.game.id));
            }
        }

        self.daily_row(layout.foot, cx, ui);
        let muted = cx.settings().muted;
        let (label, icon) =
            if muted { (text!(hub::unmute), &icons::MUTED) } else { (text!(hub::mute), &icons::SOUND) };
        if ui.add(Node::icon(label, icon, Rect::new(GAP, GAP, TOUCH, TOUCH)).id("sound")) {
            cx.change_settings(|settings| settings.muted = !muted);
        }
        if ui.add(Node::icon(text!(common::settings), &icons::SETTINGS, pause_corner(ui.screen()))) {
            transition = Transition::Settings;
        }
        transition
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        let standings: Vec<_> = self.booths.iter().map(|booth| cx.saves.peek(booth.game.id)).collect();
        self.bests = standings.iter().map(|each| each.best().cloned()).collect();
        self.medals =
            self.booths.iter().zip(&standings).map(|(booth, each)| booth.best_medal(each)).collect();
        self.dailies = standings.into_iter().map(|each| each.daily).collect();
    }

    fn draw(&self, gfx: &mut Gfx) {
        let layout = HubLayout::new(gfx.screen(), self.booths.len());
        fairground::backdrop(gfx, layout.horizon, layout.size, self.seconds);
        self.draw_title(layout.title, gfx);
        for (index, (pose, _)) in layout.booths.iter().enumerate() {
            booth::draw(&self.booths[index], *pose, self.feels[index], self.seconds, gfx);
        }
        fairground::foreground(gfx, layout.size);
        self.draw_crowd(&layout, gfx);
    }
}
